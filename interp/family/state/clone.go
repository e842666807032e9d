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

// A shelf holds copies, and the lists that point to them.
type shelf[T any] struct {
	copies []T
	lists  []*T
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
	p.heroes.clear()
	p.gear.clear()
	p.counts = p.counts[:0]
	c.Party, c.Fallen, c.Retired = p.heroes.clone(s.Party, p.detachHero), p.heroes.clone(s.Fallen, p.detachHero), p.heroes.clone(s.Retired, p.detachHero)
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

func (s *shelf[T]) clear() { s.copies, s.lists = s.copies[:0], s.lists[:0] }

// clone copies what a list points to. Detach gives a copy its own slices and maps.
func (s *shelf[T]) clone(list []*T, detach func(*T)) []*T {
	if list == nil {
		return nil
	}
	if len(s.copies)+len(list) > cap(s.copies) { // Earlier copies stay where they are.
		size := 2*cap(s.copies) + len(list)
		s.copies, s.lists = make([]T, 0, size), make([]*T, 0, size)
	}
	from := len(s.lists)
	for _, item := range list {
		s.copies = append(s.copies, *item)
		s.lists = append(s.lists, &s.copies[len(s.copies)-1])
		detach(s.lists[len(s.lists)-1])
	}
	return slices.Clip(s.lists[from:])
}

func cloneEach[T any](list []*T, detach func(*T)) []*T { return new(shelf[T]).clone(list, detach) }

func (b *Holder) detach() {
	if b.Gained != nil || b.Used != nil || b.Stores != nil {
		b.Gained, b.Used, b.Stores = slices.Clone(b.Gained), slices.Clone(b.Used), maps.Clone(b.Stores)
	}
}

func (p *Pool) detach(b *Belongings) {
	b.Holder.detach()
	b.Counters, b.Gear = p.tally(b.Counters), p.gear.clone(b.Gear, (*Gear).detach)
}

// tally copies one, with room for another name.
func (p *Pool) tally(t Tally) Tally {
	from := len(p.counts)
	p.counts = append(append(p.counts, t...), Count{})
	return p.counts[from : from+len(t) : len(p.counts)]
}

func (p *Pool) detachHero(h *Hero) {
	p.detach(&h.Belongings)
	h.Scars, h.Former = p.tally(h.Scars), slices.Clone(h.Former)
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
