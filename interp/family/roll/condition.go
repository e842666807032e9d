package roll

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Applies reports whether the condition when holds, and the condition unless does not. An absent condition is passed
// over.
func (f *InForce) Applies(when, unless *rules.Condition, s *Scene) bool {
	return (!when.Given || f.Holds(when, s)) && (!unless.Given || !f.Holds(unless, s))
}

// Holds reports whether a condition holds in a scene.
func (f *InForce) Holds(c *rules.Condition, s *Scene) bool {
	switch e := f.State.Encounter; {
	case c.Manner != 0 && c.Manner&s.How == 0,
		c.PartyLevel > 0 && f.State.PartyLevel() < c.PartyLevel,
		c.Round > 0 && (e == nil || e.Round != c.Round),
		c.MaxRound != nil && (e == nil || e.Round > *c.MaxRound),
		c.Level > 0 && (s.Hero == nil || f.Level(s.Hero) < c.Level):
		return false
	}
	return f.tagsHold(c, s) && f.storyHolds(c, s)
}

// tagsHold tests the keys of a condition that ask what someone or somewhere is.
func (f *InForce) tagsHold(c *rules.Condition, s *Scene) bool {
	switch now := f.State; {
	case c.Foe != nil && !has(c.Foe, s.Foe != nil, s.Foe.Is),
		c.Hero != nil && !has(c.Hero, s.Hero != nil, s.Hero.Is),
		c.Holding != nil && !has(c.Holding, s.Hero != nil, s.Hero.Holding),
		c.Item != nil && !has(c.Item, true, s.Gear.Is),
		c.Party != nil && !has(c.Party, true, f.PartyHas),
		c.Region != nil && !has(c.Region, now.Here() != nil, func(tag string) bool {
			return now.Region.Is(tag) || tag == rules.HomeTag && now.Region == now.Home
		}),
		c.Town != nil && !has(c.Town, now.AtTown() != nil, func(tag string) bool { return now.AtTown().Is(tag) }),
		c.Table != nil && !has(c.Table, s.Table != nil, func(tag string) bool { return s.Table.Is(tag) }),
		c.Outcome != nil && !has(c.Outcome, now.Encounter != nil, func(outcome string) bool {
			return now.Encounter.Outcome == outcome
		}),
		c.Outnumbering && !f.Outnumbering(),
		c.Rule != nil && f.Game.Setting(c.Rule) != c.Value:
		return false
	}
	return true
}

// storyHolds tests the keys of a condition that ask what has happened, and how the party stands.
func (f *InForce) storyHolds(c *rules.Condition, s *Scene) bool {
	now, delve := f.State, f.State.CurrentDungeon()
	return has(c.Room, delve != nil, delve.Is) &&
		has(c.Place, s.Hero != nil, func(places dice.Range) bool { return f.standsAt(s.Hero, places) }) &&
		has(c.Left, true, now.Left) &&
		has(c.Marked, true, now.Marked) &&
		has(c.Carrying, true, now.Carrying) &&
		has(c.Quest, true, now.Meets) &&
		(c.Money == nil || c.Money.Has(now.Total(f.Rules.Party.Money))) &&
		(c.MoneyEach == nil || c.MoneyEach.Has(f.moneyEach())) &&
		(c.Life == nil || s.Hero != nil && c.Life.Has(f.Life(s.Hero))) &&
		(c.FoeLife == nil || s.Foe != nil && c.FoeLife.Has(s.Foe.LifeLeft())) &&
		!slices.ContainsFunc(c.Counts, func(t rules.CountTest) bool {
			return !t.Within.Has(f.counterValue(s.Hero, t.Counter))
		}) &&
		f.numbersHold(c, s) && f.anyHolds(c.Any, s)
}

// numbersHold tests the keys of a condition that count a hero's items, and the party's members.
func (f *InForce) numbersHold(c *rules.Condition, s *Scene) bool {
	if c.Carries == nil && c.Members == nil {
		return true
	}
	for word, within := range c.Carries {
		isMeant := func(gear *state.Gear) bool { return gear.Is(word) || gear.Item.Type == word }
		if s.Hero == nil || !within.Has(count(s.Hero.Gear, isMeant)) {
			return false
		}
	}
	for tag, within := range c.Members {
		if !within.Has(count(f.Present(), func(h *state.Hero) bool { return h.Is(tag) })) {
			return false
		}
	}
	return true
}

// moneyEach returns the party's money as split among the heroes who take part, rounded up.
func (f *InForce) moneyEach() int {
	heroes := max(count(f.Present(), (*state.Hero).IsHero), 1)
	return (f.State.Total(f.Rules.Party.Money) + heroes - 1) / heroes
}

func count[T any](list []T, wanted func(T) bool) (n int) {
	for _, item := range list {
		if wanted(item) {
			n++
		}
	}
	return n
}

func (f *InForce) anyHolds(list []rules.Condition, s *Scene) bool {
	for i := range list {
		if f.Holds(&list[i], s) {
			return true
		}
	}
	return len(list) == 0
}

// counterValue returns a hero's counter, or the sum for the whole party if h is nil.
func (f *InForce) counterValue(h *state.Hero, c *rules.Counter) int {
	if h == nil {
		return f.State.Total(c)
	}
	return f.State.Count(h, c)
}

// standsAt reports whether a member has one of some places in the marching order. Those
// below 0 count from the back.
func (f *InForce) standsAt(h *state.Hero, places dice.Range) bool {
	line := f.Present()
	i := slices.Index(line, h)
	if places.High < 0 {
		return i >= 0 && places.Has(i-len(line))
	}
	return i >= 0 && places.Has(i+1)
}

// MembersFitting reports whether when holds and unless does not, in a scene that may have no hero. If it has none and
// the conditions ask about a hero, they are tried for each of some members, and the members who fit are returned.
func (f *InForce) MembersFitting(
	when, unless *rules.Condition, s Scene, members []*state.Hero,
) (fitting []*state.Hero, applies bool) {
	if s.Hero != nil || !when.Personal && !unless.Personal {
		return nil, f.Applies(when, unless, &s)
	}
	for _, s.Hero = range members {
		if s.Hero.Fights() && f.Applies(when, unless, &s) {
			fitting = append(fitting, s.Hero)
		}
	}
	return fitting, fitting != nil
}

// HoldsForAnyone reports whether a condition holds now, outside any roll. A condition about a hero holds if any member
// meets it.
func (f *InForce) HoldsForAnyone(c *rules.Condition) bool {
	_, applies := f.MembersFitting(c, &rules.Condition{}, Scene{}, f.State.Party)
	return applies
}

// has tests one key of a condition. The key holds if it asks for nothing, or if its subject is present and is one of
// the things asked for.
func has[T any](asked []T, present bool, is func(T) bool) bool {
	return len(asked) == 0 || present && slices.ContainsFunc(asked, is)
}
