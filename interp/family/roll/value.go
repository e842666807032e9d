package roll

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/script"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxValue returns a base value as modifiers change it, with any dice that they have at their highest.
func (f *InForce) MaxValue(st rules.Stat, base int, s *Scene) int {
	found := f.Modifiers(st, s)
	if len(found) == 0 {
		return base
	}
	return combine(base, found, func(m *Applied, e *dice.Expr) int {
		_, highest := e.Bounds(f.varsFor(m, e, s))
		return highest
	})
}

// Rolls reports whether any modifier to a value has dice.
func (f *InForce) Rolls(st rules.Stat, s *Scene) bool {
	return slices.ContainsFunc(f.Modifiers(st, s), func(m Applied) bool { return m.Add.Rolled() || m.Set.Rolled() })
}

// combine applies modifiers to a base value, in the order set, add, times, at_least.
func combine(base int, found []Applied, amount func(*Applied, *dice.Expr) int) int {
	if i := lastSet(found); i >= 0 {
		base = amount(&found[i], &found[i].Set)
	}
	least := 0
	for i := range found {
		m := &found[i]
		least = max(least, m.AtLeast)
		if m.Add.Given() {
			base += m.multiple * amount(m, &m.Add)
		}
	}
	base = multiply(base, found)
	if least > 0 {
		return max(base, least)
	}
	return base
}

func lastSet(found []Applied) int {
	i := len(found) - 1
	for i >= 0 && !found[i].Set.Given() {
		i--
	}
	return i
}

// multiply applies every multiplier, and rounds once.
func multiply(n int, found []Applied) int {
	over, under, up := 1, 1, false
	for i := range found {
		if m := found[i].Modifier; m.Times.Under > 0 && max(over, under) < dice.MaxNumber {
			over *= m.Times.Over
			under *= m.Times.Under
			up = up || m.Rounding == "up"
		}
	}
	n = min(n, script.MaxNumber) * over
	if up {
		n += under - 1
	}
	if under > 1 {
		n /= under
	}
	return min(n, script.MaxNumber)
}

// ForbiddenBy returns a trait that forbids a deed, or nil.
func (f *InForce) ForbiddenBy(deed rules.Stat, s *Scene) *rules.Carrier {
	for _, m := range f.Modifiers(deed, s) {
		if m.Forbids(deed) {
			return m.From
		}
	}
	return nil
}

// BannedBy returns a trait that forbids a hero an item, or nil.
func (f *InForce) BannedBy(h *state.Hero, gear *state.Gear) *rules.Carrier {
	for _, m := range f.Modifiers(rules.Bans, &Scene{Hero: h}) {
		if gear.Among(m.Forbid) {
			return m.From
		}
	}
	return nil
}

// Forbids reports whether anything forbids a deed.
func (f *InForce) Forbids(deed rules.Stat, s *Scene) bool {
	return f.ForbiddenBy(deed, s) != nil
}

// Allows reports whether something allows a deed, and nothing forbids it.
func (f *InForce) Allows(deed rules.Stat, s *Scene) bool {
	found := f.Modifiers(deed, s)
	return len(found) > 0 && !slices.ContainsFunc(found, func(m Applied) bool { return m.Forbids(deed) })
}

// Level returns a hero's level after modifiers. If such a modifier has a condition on the level, the condition sees the
// unmodified level.
func (f *InForce) Level(h *state.Hero) int {
	if !f.Touches(rules.HeroLevel) || f.levelling {
		return h.TrueLevel
	}
	f.levelling = true
	level := f.heroValue(rules.HeroLevel, h.TrueLevel, h)
	f.levelling = false
	return max(level, 0)
}

// MaxLife returns a hero's life when unhurt. If a modifier to it has a condition on life, the condition goes by the
// class's life alone.
func (f *InForce) MaxLife(h *state.Hero) int {
	life := h.Class.Life.Value(f.State.VarsOf(h, h.TrueLevel))
	if f.Touches(rules.HeroLife) && !f.measuring {
		f.measuring = true
		life = f.heroValue(rules.HeroLife, life, h)
		f.measuring = false
	}
	return max(life, 1)
}

// Life returns the life that a hero has left.
func (f *InForce) Life(h *state.Hero) int { return max(f.MaxLife(h)-h.Wounds-h.Scars.Sum(), 0) }

// heroValue returns a hero's level or life as modifiers change it. In their dice, "level" is the unmodified level.
func (f *InForce) heroValue(st rules.Stat, base int, h *state.Hero) int {
	s := Scene{Hero: h}
	return combine(base, f.Modifiers(st, &s), func(_ *Applied, e *dice.Expr) int {
		_, highest := e.Bounds(f.WithGame(dice.Vars{Level: h.TrueLevel}, e, &s))
		return highest
	})
}
