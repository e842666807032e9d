package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/script"
)

// An applied is a modifier that applies, and the trait that has it.
type applied struct {
	*Modifier
	from *HeldTrait
}

// modifiers appends those that apply to a stat in a scene. A scene about no hero
// has every member's, unless it is about a foe.
func (g *Game) modifiers(st stat, s *scene, found []applied) []applied {
	if !g.touches(st) {
		return found
	}
	// After touches, the auras of all who are in play are fresh.
	found = g.traits.collect(g, st, s, found)
	if s.hero != nil {
		found = s.hero.aura().collect(g, st, s, found)
	}
	if s.foe != nil {
		return g.foeAura(s.foe).collect(g, st, s, found)
	}
	if s.hero == nil {
		for _, h := range g.Party {
			found = h.traits.collect(g, st, s, found)
		}
	}
	return found
}

func (a *aura) collect(g *Game, st stat, s *scene, found []applied) []applied {
	if a.stats&st.bit() == 0 {
		return found
	}
	return a.scan(g, st, s, found)
}

func (a *aura) scan(g *Game, st stat, s *scene, found []applied) []applied {
	bit := st.bit()
	for i := range a.list {
		b := &a.list[i]
		if b.stats&bit == 0 || b.gear != nil && g.idle(b.gear, st, s) {
			continue
		}
		for j := range b.Modifiers {
			m := &b.Modifiers[j]
			if m.stats&bit != 0 && (st < 63 || slices.Contains(m.targets, st)) && g.applies(&m.When, &m.Unless, s) {
				found = append(found, applied{m, b})
			}
		}
	}
	return found
}

// idle reports whether an item has no say in a stat: a weapon changes only its
// own attacks, and some items give nothing to a hero who runs.
func (g *Game) idle(gear *Gear, st stat, s *scene) bool {
	if gear != s.gear && (st == g.Rules.Attack.stat || st == heroDamage || st == heroAttacks || st == heroShots) {
		return gear.Item.Type == WeaponKind
	}
	return s.how&inParting != 0 && slices.ContainsFunc(g.Rules.Run.Without, gear.Is)
}

// value returns a base value as modifiers change it, rolling any dice that they have.
func (g *Game) value(st stat, base int, s *scene) int {
	if g.anyStats&st.bit() == 0 {
		return base
	}
	return g.modified(st, base, s)
}

func (g *Game) modified(st stat, base int, s *scene) int {
	var room [4]applied
	found := g.modifiers(st, s, room[:0])
	if len(found) == 0 {
		return base
	}
	vars := s.vars()
	return combine(base, found, func(m applied, e *dice.Expr) int { return g.amount(e, "amount", m.Label, vars) })
}

// most returns the highest that value could give, without rolling.
func (g *Game) most(st stat, base int, s *scene) int {
	if g.anyStats&st.bit() == 0 {
		return base
	}
	return g.mostModified(st, base, s)
}

func (g *Game) mostModified(st stat, base int, s *scene) int {
	var room [4]applied
	if found := g.modifiers(st, s, room[:0]); len(found) > 0 {
		return peak(base, found, s.vars())
	}
	return base
}

func peak(base int, found []applied, vars dice.Vars) int {
	return combine(base, found, func(_ applied, e *dice.Expr) int {
		_, highest := e.Bounds(vars)
		return highest
	})
}

func (s *scene) vars() (v dice.Vars) {
	if s.hero != nil {
		v.Level = s.hero.Level()
	}
	if s.foe != nil {
		v.Count = s.foe.Left
	}
	return v
}

// combine sets, adds and multiplies, in that order.
func combine(base int, found []applied, amount func(applied, *dice.Expr) int) int {
	if i := lastSet(found); i >= 0 {
		base = amount(found[i], &found[i].Set)
	}
	for _, m := range found {
		if m.Add.Given() {
			base += amount(m, &m.Add)
		}
	}
	return multiply(base, found)
}

func lastSet(found []applied) int {
	i := len(found) - 1
	for i >= 0 && !found[i].Set.Given() {
		i--
	}
	return i
}

// multiply applies every multiplier, and rounds once.
func multiply(n int, found []applied) int {
	over, under, up := 1, 1, false
	for _, m := range found {
		if m.Times.Under > 0 && max(over, under) < dice.MaxNumber {
			over, under, up = over*m.Times.Over, under*m.Times.Under, up || m.Rounding == "up"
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

// forbidder returns a trait that forbids a deed, or nil.
func (g *Game) forbidder(deed stat, s *scene) *HeldTrait {
	if !g.touches(deed) {
		return nil
	}
	var room [4]applied
	for _, m := range g.modifiers(deed, s, room[:0]) {
		if m.forbids&deed.bit() != 0 {
			return m.from
		}
	}
	return nil
}

func (g *Game) forbids(deed stat, s *scene) bool {
	return g.anyStats&deed.bit() != 0 && g.forbidder(deed, s) != nil
}

func (g *Game) allows(deed stat, s *scene) bool {
	if !g.touches(deed) {
		return false
	}
	var room [4]applied
	return len(g.modifiers(deed, s, room[:0])) > 0 && !g.forbids(deed, s)
}
