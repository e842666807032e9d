package state

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares only what never changes: entries, and what is inside stores.
func (s *State) Clone() *State {
	c := *s
	c.Company.detach()
	c.Others = cloneEach(s.Others, (*Company).detach)
	c.Delves = cloneEach(s.Delves, (*DungeonState).detach)
	c.Reached = slices.Clone(s.Reached)
	c.Marks = slices.Clone(s.Marks)
	c.Slain = maps.Clone(s.Slain)
	c.Replaced = maps.Clone(s.Replaced)
	if s.Encounter != nil {
		c.Encounter = new(*s.Encounter)
		c.Encounter.Foes = cloneEach(s.Encounter.Foes, (*Foe).detach)
	}
	return &c
}

func (c *Company) detach() {
	c.Party = cloneEach(c.Party, (*Hero).detach)
	c.Fallen = cloneEach(c.Fallen, (*Hero).detach)
	c.Retired = cloneEach(c.Retired, (*Hero).detach)
	c.Quests = cloneEach(c.Quests, (*Quest).detach)
	c.Inside = cloneEach(c.Inside, (*DungeonState).detach)
	c.Common.detach()
	c.World.detach()
	c.Lineup = slices.Clone(c.Lineup)
	c.HeldDice = slices.Clone(c.HeldDice)
	c.Trail = slices.Clone(c.Trail)
	c.Next = slices.Clone(c.Next)
	c.Ended = maps.Clone(c.Ended)
	c.Asking = maps.Clone(c.Asking)
	if c.Journey != nil {
		c.Journey = new(*c.Journey)
	}
}

// cloneEach copies what a list points to. Detach gives a shallow copy its own slices and maps.
func cloneEach[T any](list []*T, detach func(*T)) []*T {
	copies := slices.Clone(list)
	for i, item := range list {
		copies[i] = new(*item)
		detach(copies[i])
	}
	return copies
}

func (b *Holder) detach() {
	b.Gained = slices.Clone(b.Gained)
	b.Used = maps.Clone(b.Used)
	b.Stores = maps.Clone(b.Stores)
}

func (b *Belongings) detach() {
	b.Holder.detach()
	b.Counters = maps.Clone(b.Counters)
	b.Gear = cloneEach(b.Gear, (*Gear).detach)
}

func (h *Hero) detach() {
	h.Belongings.detach()
	h.Scars = maps.Clone(h.Scars)
	h.Former = slices.Clone(h.Former)
}

func (f *Foe) detach() {
	f.Holder.detach()
	f.Hoard = slices.Clone(f.Hoard)
}

func (q *Quest) detach() {
	q.Holder.detach()
	q.Places = maps.Clone(q.Places)
}

func (d *DungeonState) detach() {
	d.Rooms = maps.Clone(d.Rooms)
	for id, seen := range d.Rooms {
		room := *seen
		room.Floor = slices.Clone(room.Floor)
		room.Made = slices.Clone(room.Made)
		room.Tags = slices.Clone(room.Tags)
		if w := room.Waiting; w != nil {
			room.Waiting = &Waiting{w.Monster, cloneEach(w.Foes, (*Foe).detach), w.Steady, maps.Clone(w.Rows)}
		}
		d.Rooms[id] = &room
	}
}
