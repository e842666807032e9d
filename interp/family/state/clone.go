package state

import (
	"maps"
	"slices"
)

// A Pool is memory that clones are made in, one after another. Each spoils the one before.
type Pool struct {
	heroes shelf[Hero]
	gear   shelf[Gear]
	counts []Count
}

// A shelf holds copies, and a list that points to each.
type shelf[T any] struct {
	all  []*T
	used int
}

// Clone returns a copy that shares only what is frozen: entries, and what is inside stores.
func (s *State) Clone() *State {
	c := new(State)
	s.CopyTo(c, new(Pool))
	return c
}

// CopyTo makes another state a clone, in a pool.
func (s *State) CopyTo(c *State, p *Pool) {
	*c = *s
	p.heroes.used, p.gear.used, p.counts = 0, 0, p.counts[:0]
	c.Party, c.Fallen, c.Retired = p.members(s.Party), p.members(s.Fallen), p.members(s.Retired)
	c.Quests, c.Inside, c.Delves = cloneEach(s.Quests, (*Quest).detach), cloneEach(s.Inside, (*Delve).detach), cloneEach(s.Delves, (*Delve).detach)
	p.detach(&c.Common)
	c.World.detach()
	c.Lineup, c.Held, c.Trail, c.Slain, c.Next = slices.Clone(s.Lineup), slices.Clone(s.Held), slices.Clone(s.Trail), slices.Clone(s.Slain), slices.Clone(s.Next)
	c.Marks, c.Ended, c.Replaced, c.Asking = slices.Clone(s.Marks), maps.Clone(s.Ended), maps.Clone(s.Replaced), maps.Clone(s.Asking)
	if s.Journey != nil {
		c.Journey = new(*s.Journey)
	}
	if s.Encounter != nil {
		c.Encounter = new(*s.Encounter)
		c.Encounter.Foes = cloneEach(s.Encounter.Foes, (*Foe).detach)
	}
}

// copy makes shallow copies of what a list points to.
func (s *shelf[T]) copy(list []*T) []*T {
	if list == nil {
		return nil
	}
	for len(s.all) < s.used+len(list) {
		s.all = append(s.all, new(T))
	}
	copies := s.all[s.used : s.used+len(list) : s.used+len(list)]
	for i, item := range list {
		*copies[i] = *item
	}
	s.used += len(list)
	return copies
}

// cloneEach copies what a list points to. Detach gives a copy its own slices and maps.
func cloneEach[T any](list []*T, detach func(*T)) []*T {
	copies := slices.Clone(list)
	for i, item := range list {
		copies[i] = new(*item)
		detach(copies[i])
	}
	return copies
}

func (b *Holder) detach() {
	b.Gained, b.Used, b.Stores = slices.Clone(b.Gained), slices.Clone(b.Used), maps.Clone(b.Stores)
}

func (b *Holder) bare() bool { return b.Gained == nil && b.Used == nil && b.Stores == nil }

func (p *Pool) members(list []*Hero) []*Hero {
	copies := p.heroes.copy(list)
	for _, h := range copies {
		p.detach(&h.Belongings)
		h.Scars, h.Former = p.tally(h.Scars), slices.Clone(h.Former)
	}
	return copies
}

func (p *Pool) detach(b *Belongings) {
	if !b.bare() {
		b.Holder.detach()
	}
	b.Counters, b.Gear = p.tally(b.Counters), p.gear.copy(b.Gear)
	for _, gear := range b.Gear {
		if !gear.bare() {
			gear.detach()
		}
	}
}

// tally copies one, with room for another name.
func (p *Pool) tally(t Tally) Tally {
	from := len(p.counts)
	if len(t) > 0 {
		p.counts = append(p.counts, t...)
	}
	p.counts = append(p.counts, Count{})
	return p.counts[from : from+len(t) : len(p.counts)]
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
