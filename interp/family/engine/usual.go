package engine

import "slices"

// A usual is what a hero's own traits add to an attack or a defence made in one
// way. Most rolls are just like the last, and a simulator makes millions, so the
// hero's aura remembers it for as long as that aura holds.
type usual struct {
	known bool
	gear  *Gear
	how   manner
	bonus int
}

// usualFor returns where a test's bonus may be remembered, or nil if anything but
// the hero's own traits could change it, or if its terms are to be shown.
func (g *Game) usualFor(t *Test) *usual {
	if t.hero == nil || t.foe == nil || t.kind.stat > g.Rules.Defence.stat || g.Heard() || g.touches(heroLevel) ||
		(g.traits.stats|g.foeAura(t.foe).stats)&t.kind.stat.bit() != 0 {
		return nil
	}
	return &t.hero.aura().usual[t.kind.stat-g.Rules.Attack.stat]
}

// steady reports whether an aura's modifiers to a roll are mere numbers, which
// depend on nothing but the weapon and the manner.
func (a *aura) steady(st stat) bool {
	for i := range a.list {
		b := &a.list[i]
		fickle := func(m Modifier) bool {
			return m.stats&st.bit() != 0 && (!m.steady || b.gained != nil && b.gained.Lasts == aRoll)
		}
		if b.stats&st.bit() != 0 && slices.ContainsFunc(b.Modifiers, fickle) {
			return false
		}
	}
	return true
}

// steady reports whether a condition asks about nothing but the weapon, the manner
// and the hero's level.
func (c *Condition) steady() bool {
	return !c.Outnumbering && c.Round+c.MaxRound+c.PartyLevel+len(c.Foe)+len(c.Party)+len(c.Region)+len(c.Town)+len(c.Table)+len(c.Outcome) == 0
}
