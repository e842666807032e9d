package state

import (
	"maps"
	"slices"
)

// Clone returns a copy that shares only what is frozen: entries, and what is inside stores.
func (s *State) Clone() *State {
	c := *s
	c.Party, c.Fallen, c.Quests = cloneEach(s.Party, (*Hero).detach), cloneEach(s.Fallen, (*Hero).detach), cloneEach(s.Quests, (*Quest).detach)
	c.Inside, c.Delves, c.Marks = cloneEach(s.Inside, (*Delve).detach), cloneEach(s.Delves, (*Delve).detach), slices.Clone(s.Marks)
	c.Retired = cloneEach(s.Retired, (*Hero).detach)
	c.Common.detach()
	c.World.detach()
	c.Lineup, c.Held, c.Trail, c.Slain, c.Next = slices.Clone(s.Lineup), slices.Clone(s.Held), slices.Clone(s.Trail), slices.Clone(s.Slain), slices.Clone(s.Next)
	c.Ended, c.Replaced, c.Asking = maps.Clone(s.Ended), maps.Clone(s.Replaced), maps.Clone(s.Asking)
	if s.Journey != nil {
		c.Journey = new(*s.Journey)
	}
	if s.Encounter != nil {
		c.Encounter = new(*s.Encounter)
		c.Encounter.Foes = cloneEach(s.Encounter.Foes, (*Foe).detach)
	}
	return &c
}

// cloneEach copies what a list points to. Detach gives a copy its own slices and maps.
func cloneEach[T any](list []*T, detach func(*T)) []*T {
	if list == nil {
		return nil
	}
	copies, clones := make([]T, len(list)), make([]*T, len(list))
	for i, item := range list {
		copies[i], clones[i] = *item, &copies[i]
		detach(clones[i])
	}
	return clones
}

func (b *Holder) detach() {
	b.Gained, b.Used, b.Stores = slices.Clone(b.Gained), slices.Clone(b.Used), maps.Clone(b.Stores)
}

func (b *Belongings) detach() {
	b.Holder.detach()
	b.Counters, b.Gear = slices.Clone(b.Counters), cloneEach(b.Gear, (*Gear).detach)
}

func (h *Hero) detach() {
	h.Belongings.detach()
	h.Scars, h.Former = slices.Clone(h.Scars), slices.Clone(h.Former)
}

func (q *Quest) detach() {
	q.Holder.detach()
	q.Places = maps.Clone(q.Places)
}

func (d *Delve) detach() {
	d.Rooms = maps.Clone(d.Rooms)
	for id, seen := range d.Rooms {
		room := *seen
		room.Floor, room.Made, room.Tags = slices.Clone(room.Floor), slices.Clone(room.Made), slices.Clone(room.Tags)
		if w := room.Waiting; w != nil {
			room.Waiting = &Waiting{w.Monster, cloneEach(w.Foes, (*Foe).detach), w.Steady, maps.Clone(w.Rows)}
		}
		d.Rooms[id] = &room
	}
}
