package state

import (
	"norn/interp/core/dice"
	"norn/interp/family/rules"
)

// Counts holds the values of counters, by id. A counter that has been spent stays in it as 0, which tells it from one
// that has yet to be given its start.
type Counts map[string]int

// A Limit is a counter that has just reached an end of its range, whose effect has yet to be played. Hero is the id of
// the hero whose counter it is, unless it is shared.
type Limit struct {
	Counter *rules.Counter
	Effect  *rules.Effect
	Hero    string
}

// counts returns what holds a counter: the hero's counts, or the party's if the counter is shared or h is nil.
func (s *State) counts(h *Hero, c *rules.Counter) *Counts {
	if c.Shared || h == nil {
		return &s.Common.Counters
	}
	return &h.Counters
}

// Count returns a hero's counter, or the party's if it is shared.
func (s *State) Count(h *Hero, c *rules.Counter) int { return (*s.counts(h, c))[c.ID] }

// Set gives a counter a value, within its range. Unlike Add, it sets off none of the counter's effects.
func (s *State) Set(h *Hero, c *rules.Counter, n int) {
	counts := s.counts(h, c)
	if *counts == nil {
		*counts = Counts{}
	}
	(*counts)[c.ID] = min(max(n, 0), c.Most())
}

// Add changes a hero's counter, or the party's if it is shared. If that brings it to 0 or to its max, the effect for
// that is added to Reached.
func (s *State) Add(h *Hero, c *rules.Counter, n int) {
	before := s.Count(h, c)
	now := min(max(before+n, 0), c.Most())
	if now == before {
		return
	}
	s.Set(h, c, now)
	reached := Limit{Counter: c, Effect: c.EffectOf(before, n)}
	if h != nil && !c.Shared {
		reached.Hero = h.ID
	}
	if reached.Effect != nil && (c.Shared || h != nil) {
		s.Reached = append(s.Reached, reached)
	}
}

// StartCounters gives a hero, or the party if h is nil, the start of each counter that they have never had.
func (s *State) StartCounters(r *rules.Rules, h *Hero) {
	for _, c := range r.Counters.All {
		if c.Start == 0 || c.Shared != (h == nil) || h != nil && !h.IsHero() {
			continue
		}
		if _, had := (*s.counts(h, c))[c.ID]; !had {
			s.Set(h, c, c.Start)
		}
	}
}

// Total sums a counter over the party and its members.
func (s *State) Total(c *rules.Counter) int {
	sum := s.Count(nil, c)
	for _, h := range s.Party {
		sum += h.Counters[c.ID]
	}
	return sum
}

// VarsOf returns the variables of dice that are about one hero, who counts as being of some level.
func (s *State) VarsOf(h *Hero, level int) dice.Vars {
	return dice.Vars{Level: level, Own: h.Counters, Shared: s.Common.Counters}
}
