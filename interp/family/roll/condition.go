package roll

import (
	"slices"

	"norn/interp/family/rules"
)

// Applies reports whether when holds and unless does not.
func (f *InForce) Applies(when, unless *rules.Condition, s *Scene) bool {
	return (!when.Given || f.Holds(when, s)) && (!unless.Given || !f.Holds(unless, s))
}

// Holds reports whether a condition holds in a scene.
func (f *InForce) Holds(c *rules.Condition, s *Scene) bool {
	switch e := f.State.Encounter; {
	case c.Manner != 0 && c.Manner&s.How == 0,
		c.PartyLevel > 0 && f.State.PartyLevel() < c.PartyLevel,
		c.Round > 0 && (e == nil || e.Round != c.Round),
		c.MaxRound > 0 && (e == nil || e.Round > c.MaxRound),
		c.Level > 0 && (s.Hero == nil || f.levelOf(s.Hero) < c.Level):
		return false
	}
	return !c.Tagged || f.tagsHold(c, s)
}

func (f *InForce) tagsHold(c *rules.Condition, s *Scene) bool {
	if !has(c.Foe, s.Foe != nil, s.Foe.Is) {
		return false
	}
	now := f.State
	town, region := now.AtTown(), now.Here()
	return has(c.Hero, s.Hero != nil, s.Hero.Is) &&
		has(c.Holding, s.Hero != nil, s.Hero.Holding) &&
		has(c.Item, true, s.Gear.Is) &&
		has(c.Party, true, f.PartyHas) &&
		has(c.Region, region != nil, func(tag string) bool { return region.Is(tag) || tag == rules.HomeTag && region == now.Home }) &&
		has(c.Town, town != nil, func(tag string) bool { return town.Is(tag) }) &&
		has(c.Table, s.Table != nil, func(tag string) bool { return s.Table.Is(tag) }) &&
		has(c.Outcome, now.Encounter != nil, func(outcome string) bool { return now.Encounter.Outcome == outcome }) &&
		(!c.Outnumbering || now.Outnumbering()) &&
		(c.Rule == nil || f.Base.Setting(c.Rule) == c.Value)
}

// has reports whether no tag is asked for, or something present has one of them.
func has(tags []string, present bool, is func(string) bool) bool {
	return len(tags) == 0 || present && slices.ContainsFunc(tags, is)
}
