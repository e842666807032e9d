package state

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/family/rules"
)

// A Holder is anything that can gain traits and count their uses.
type Holder struct {
	Gained []Gained `json:"traits,omitempty"`
	// Used counts what has been spent of each limit, under "SPAN/POOL". The limits are those of powers, and others such
	// as the levels bought in one visit. An item's powers are counted on the item.
	Used   Tally         `json:"used,omitempty"`
	Stores script.Stores `json:"stores,omitempty"`
}

// Gained is a trait that was gained in play.
type Gained struct {
	Trait   *rules.Trait `json:"id"`
	Waiting bool         `json:"waiting,omitempty"`
	// Late is set on a foe's trait that lasts for a round, if it was gained after the foe's turn in that round.
	Late bool `json:"-"`
}

// HasGained reports whether a gained trait, or one that it has, has a tag.
func (b *Holder) HasGained(tag string) bool {
	return slices.ContainsFunc(b.Gained, func(gained Gained) bool { return gained.Trait.Holds(tag) })
}

// Grant gives a holder a trait, and reports whether it is new.
func (s *State) Grant(b *Holder, t *rules.Trait) bool {
	if !t.Stacks && b.HasGained(t.ID) || len(b.Gained) >= rules.MaxParts {
		return false
	}
	e := s.Encounter
	late := t.Lasts == rules.OneRound && e != nil && e.Struck && slices.ContainsFunc(e.Foes, func(f *Foe) bool {
		return &f.Holder == b
	})
	b.Gained = append(b.Gained, Gained{t, t.Waits && e != nil, late})
	return true
}

// Drop takes away the gained traits that match, with their stores. It needs the game because a running script may have
// such a store open.
func (b *Holder) Drop(g *game.Game, match func(Gained) bool) {
	b.Gained = slices.DeleteFunc(b.Gained, func(gained Gained) bool {
		matches := match(gained)
		if matches && gained.Trait.Script.Script != nil {
			g.DropStore(script.Store{In: &b.Stores, Name: gained.Trait.Key()})
		}
		return matches
	})
}

// DropOne takes away one copy of a gained trait. Its store goes with the last.
func (b *Holder) DropOne(g *game.Game, t *rules.Trait) {
	is := func(gained Gained) bool { return gained.Trait == t }
	if i := slices.IndexFunc(b.Gained, is); i >= 0 && slices.ContainsFunc(b.Gained[i+1:], is) {
		b.Gained = slices.Delete(b.Gained, i, i+1)
	} else {
		b.Drop(g, is)
	}
}

// Revoke takes away the gained traits that have a tag.
func (b *Holder) Revoke(g *game.Game, tag string) {
	b.Drop(g, func(gained Gained) bool { return gained.Trait.Is(tag) })
}

// EndSpans ends the holder's traits that last for some spans of time, and refills the uses that are counted by them. A
// Late trait stays until its foe's next turn.
func (b *Holder) EndSpans(g *game.Game, spans ...rules.Span) {
	roundOnly := !slices.Contains(spans, rules.OneTurn)
	b.Drop(g, func(gained Gained) bool {
		return !gained.Waiting && slices.Contains(spans, gained.Trait.Lasts) && (!gained.Late || !roundOnly)
	})
	maps.DeleteFunc(b.Used, func(key string, _ int) bool {
		span, _, _ := strings.Cut(key, "/")
		return slices.Contains(spans, rules.Span(span))
	})
}

// EndSpans ends some spans of time for every holder in play.
func (s *State) EndSpans(g *game.Game, spans ...rules.Span) {
	s.EachHolder(func(b *Holder) { b.EndSpans(g, spans...) })
}

// EachHolder visits everything in play that has gained traits or spent uses.
func (s *State) EachHolder(visit func(*Holder)) {
	s.World.ifLaden(visit)
	s.Common.eachHolder(visit)
	for _, h := range s.Party {
		h.eachHolder(visit)
	}
	for _, quest := range s.Quests {
		quest.ifLaden(visit)
	}
	if s.Encounter != nil {
		for _, f := range s.Encounter.Foes {
			f.ifLaden(visit)
		}
	}
}

func (b *Belongings) eachHolder(visit func(*Holder)) {
	b.ifLaden(visit)
	for _, gear := range b.Gear {
		gear.ifLaden(visit)
	}
}

func (b *Holder) ifLaden(visit func(*Holder)) {
	if len(b.Gained)+len(b.Used) > 0 {
		visit(b)
	}
}
