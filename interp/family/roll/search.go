package roll

import (
	"cmp"
	"slices"

	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Applied is a modifier that applies, and whose it is.
type Applied struct {
	*rules.Modifier
	holder *state.Holder
	gained *rules.Trait
	gear   *state.Gear
	// fold is how often what it adds counts.
	fold int
}

// Modifiers appends those that apply to a stat in a scene. A scene about no hero has every
// member's, unless it is about a foe. It visits what OfHero and OfFoe would, but without listing
// that, since every roll makes several searches.
func (f *InForce) Modifiers(found []Applied, st rules.Stat, s *Scene) []Applied {
	bit := st.Bit()
	if f.world.Stats&bit != 0 {
		found = f.fromWorld(found, st, s)
	}
	switch {
	case f.members.Stats&bit == 0:
	case s.Hero != nil:
		found = f.fromHero(found, st, s, s.Hero)
	case s.Foe == nil:
		for _, h := range f.State.Party {
			found = f.fromHero(found, st, s, h)
		}
	}
	if foe := s.Foe; foe != nil && f.foes.Stats&bit != 0 {
		by := source{holder: &foe.Holder}
		if rank := foe.Monster.Rank; rank.Whole.Stats&bit != 0 {
			found = f.fromList(found, st, s, &by, rank.Carried)
		}
		if foe.Monster.Whole.Stats&bit != 0 {
			found = f.fromList(found, st, s, &by, foe.Monster.Carried)
		}
		if len(foe.Gained) > 0 {
			found = f.fromGained(found, st, s, &by)
		}
	}
	return found
}

// A source is whose traits a search for modifiers is looking at.
type source struct {
	holder *state.Holder
	hero   *state.Hero
	gear   *state.Gear
	gained *rules.Trait
}

func (f *InForce) fromWorld(found []Applied, st rules.Stat, s *Scene) []Applied {
	var room [4]Held
	for _, b := range f.ofWorld(room[:0], st.Mask()) {
		if b.Gear == nil || !f.Idle(b.Gear, st, s) {
			found = f.fromList(found, st, s, &source{b.Holder, nil, b.Gear, b.Gained}, b.Carried[:len(b.Modifiers)])
		}
	}
	return found
}

// fromHero counts a weapon that is being shot as in use, wherever it is kept, and last.
func (f *InForce) fromHero(found []Applied, st rules.Stat, s *Scene, h *state.Hero) []Applied {
	bit := st.Bit()
	if h.Class.Whole.Stats&bit != 0 {
		found = f.fromList(found, st, s, &source{holder: &h.Holder, hero: h}, h.Class.Carried)
	}
	if len(h.Gained) > 0 {
		found = f.fromGained(found, st, s, &source{holder: &h.Holder, hero: h})
	}
	for _, gear := range h.Gear {
		if (gear.Item.Whole.Stats&bit != 0 || len(gear.Gained) > 0) && gear.Working() {
			found = f.fromGear(found, st, s, h, gear)
		}
	}
	if s.How&rules.ByShot != 0 && s.Gear != nil && !s.Gear.Working() {
		found = f.fromGear(found, st, s, h, s.Gear)
	}
	return found
}

func (f *InForce) fromGear(found []Applied, st rules.Stat, s *Scene, h *state.Hero, gear *state.Gear) []Applied {
	if f.Idle(gear, st, s) {
		return found
	}
	by := source{holder: &gear.Holder, hero: h, gear: gear}
	if found = f.fromList(found, st, s, &by, gear.Item.Carried); len(gear.Gained) > 0 {
		found = f.fromGained(found, st, s, &by)
	}
	return found
}

func (f *InForce) fromGained(found []Applied, st rules.Stat, s *Scene, by *source) []Applied {
	for _, gained := range by.holder.Gained {
		if by.gained = gained.Trait; !gained.Waiting && gained.Trait.Whole.Stats&st.Bit() != 0 {
			found = f.fromList(found, st, s, by, gained.Trait.Carried)
		}
	}
	return found
}

func (f *InForce) fromList(found []Applied, st rules.Stat, s *Scene, by *source, modifiers []*rules.Modifier) []Applied {
	for _, m := range modifiers {
		if !m.Touches(st) || m.When.Given && !f.Holds(&m.When, s) || m.Unless.Given && f.Holds(&m.Unless, s) {
			continue
		}
		found = append(found, Applied{})
		a := &found[len(found)-1]
		if a.Modifier, a.holder, a.gained, a.gear, a.fold = m, by.holder, by.gained, by.gear, 1; m.Per != nil {
			a.fold = f.count(cmp.Or(by.hero, s.Hero), m.Per)
		}
	}
	return found
}

// Idle reports whether an item has no say in a stat: a weapon changes only its
// own attacks, and some items give nothing to a hero who runs.
func (f *InForce) Idle(gear *state.Gear, st rules.Stat, s *Scene) bool {
	if gear != s.Gear && st.Bit()&rules.OfWeapons != 0 {
		return gear.IsWeapon()
	}
	return s.How&rules.InParting != 0 && slices.ContainsFunc(f.Rules.Run.Without, gear.Is)
}
