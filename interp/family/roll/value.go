package roll

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/script"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Applied is a modifier that applies, and the trait that has it.
type Applied struct {
	*rules.Modifier
	From   *rules.Carrier
	holder *state.Holder
	gained *rules.Trait
	gear   *state.Gear
	// fold is how often what it adds counts.
	fold int
}

// Modifiers appends those that apply to a stat in a scene. A scene about no hero
// has every member's, unless it is about a foe.
func (f *InForce) Modifiers(found []Applied, st rules.Stat, s *Scene) []Applied {
	if !f.Touches(st) {
		return found
	}
	var room [4]Held
	held, want := room[:0], st.Mask()
	if s.Hero == nil && s.Foe == nil {
		held = f.OfParty(held, want)
	} else {
		held = f.OfWorld(held, want)
	}
	if s.Hero != nil && f.members.Meets(want) {
		held = OfHero(held, want, s.Hero)
	}
	if s.How&rules.ByShot != 0 && s.Gear != nil && !s.Gear.Working() {
		by := Held{Holder: &s.Gear.Holder, Hero: s.Hero, Gear: s.Gear}
		held = ofGained(Of(held, want, &s.Gear.Item.Carrier, &by), want, &by)
	}
	if s.Foe != nil && f.foes.Meets(want) {
		held = OfFoe(held, want, s.Foe)
	}
	for i := range held {
		b := &held[i]
		if b.Gear != nil && f.Idle(b.Gear, st, s) {
			continue
		}
		for j := range b.Modifiers {
			if m := &b.Modifiers[j]; m.Touches(st) && f.Applies(&m.When, &m.Unless, s) {
				fold := 1
				if m.Per != nil {
					fold = f.count(cmp.Or(b.Hero, s.Hero), m.Per)
				}
				found = append(found, Applied{m, b.Carrier, b.Holder, b.Gained, b.Gear, fold})
			}
		}
	}
	return found
}

// Idle reports whether an item has no say in a stat: a weapon changes only its
// own attacks, and some items give nothing to a hero who runs.
func (f *InForce) Idle(gear *state.Gear, st rules.Stat, s *Scene) bool {
	if gear != s.Gear && (st == f.Rules.Attack.Stat || st == rules.HeroDamage || st == rules.HeroAttacks || st == rules.HeroShots) {
		return gear.IsWeapon()
	}
	return s.How&rules.InParting != 0 && slices.ContainsFunc(f.Rules.Run.Without, gear.Is)
}

// Most returns a base value as modifiers change it, with any dice that they have at their highest.
func (f *InForce) Most(st rules.Stat, base int, s *Scene) int {
	if !f.Touches(st) {
		return base
	}
	return f.most(st, base, s)
}

func (f *InForce) most(st rules.Stat, base int, s *Scene) int {
	var room [4]Applied
	if found := f.Modifiers(room[:0], st, s); len(found) > 0 {
		return peak(base, found, f.Vars(s))
	}
	return base
}

func peak(base int, found []Applied, vars dice.Vars) int {
	return combine(base, found, func(_ Applied, e *dice.Expr) int {
		_, highest := e.Bounds(vars)
		return highest
	})
}

// Vars returns what "level" and "count" stand for in a scene.
func (f *InForce) Vars(s *Scene) (v dice.Vars) {
	if s.Hero != nil {
		v.Level = f.Level(s.Hero)
	}
	if s.Foe != nil {
		v.Count = s.Foe.Left
	}
	return v
}

// combine sets, adds, multiplies and raises to any least, in that order.
func combine(base int, found []Applied, amount func(Applied, *dice.Expr) int) int {
	if i := lastSet(found); i >= 0 {
		base = amount(found[i], &found[i].Set)
	}
	for _, m := range found {
		if m.Add.Given() {
			base += m.fold * amount(m, &m.Add)
		}
	}
	base = multiply(base, found)
	for _, m := range found {
		if m.AtLeast > 0 {
			base = max(base, m.AtLeast)
		}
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

// Forbidder returns a trait that forbids a deed, or nil.
func (f *InForce) Forbidder(deed rules.Stat, s *Scene) *rules.Carrier {
	var room [4]Applied
	for _, m := range f.Modifiers(room[:0], deed, s) {
		if m.Forbids(deed) {
			return m.From
		}
	}
	return nil
}

// Banner returns a trait that forbids a hero an item, or nil.
func (f *InForce) Banner(h *state.Hero, gear *state.Gear) *rules.Carrier {
	var room [4]Applied
	for _, m := range f.Modifiers(room[:0], rules.Bans, &Scene{Hero: h}) {
		if gear.Among(m.Forbid) {
			return m.From
		}
	}
	return nil
}

// Forbids reports whether anything forbids a deed.
func (f *InForce) Forbids(deed rules.Stat, s *Scene) bool {
	return f.Touches(deed) && f.Forbidder(deed, s) != nil
}

// Allows reports whether something allows a deed, and nothing forbids it.
func (f *InForce) Allows(deed rules.Stat, s *Scene) bool { return f.Touches(deed) && f.allows(deed, s) }

func (f *InForce) allows(deed rules.Stat, s *Scene) bool {
	var room [4]Applied
	found := f.Modifiers(room[:0], deed, s)
	return len(found) > 0 && !slices.ContainsFunc(found, func(m Applied) bool { return m.Forbids(deed) })
}

// Level returns a hero's level as curses and the like leave it. A condition on the level,
// in a modifier to the level, sees the true one.
func (f *InForce) Level(h *state.Hero) int {
	if !f.Touches(rules.HeroLevel) || f.levelling {
		return h.TrueLevel
	}
	f.levelling = true
	level := f.own(rules.HeroLevel, h.TrueLevel, h)
	f.levelling = false
	return max(level, 0)
}

// MaxLife returns a hero's life when unhurt. A condition on life, in a modifier to it, goes
// by that of the class alone.
func (f *InForce) MaxLife(h *state.Hero) int {
	life := h.Class.LifeAt(h.TrueLevel)
	if f.Touches(rules.HeroLife) && !f.measuring {
		f.measuring = true
		life = f.own(rules.HeroLife, life, h)
		f.measuring = false
	}
	return max(life, 1)
}

// Life returns the life that a hero has left.
func (f *InForce) Life(h *state.Hero) int { return max(f.MaxLife(h)-h.Wounds-h.Scars.Sum(), 0) }

// own returns a value that is about a hero alone, in which "level" is the true one.
func (f *InForce) own(st rules.Stat, base int, h *state.Hero) int {
	var room [2]Applied
	return peak(base, f.Modifiers(room[:0], st, &Scene{Hero: h}), dice.Vars{Level: h.TrueLevel})
}
