package roll

import (
	"cmp"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"slices"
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

// A search is for the modifiers of a stat. It visits what OfHero and OfFoe would, but
// without listing that, since every roll makes several.
type search struct {
	*InForce
	stat rules.Stat
	// These say whose traits are being looked at.
	holder *state.Holder
	hero   *state.Hero
	gear   *state.Gear
}

// Modifiers appends those that apply to a stat in a scene. A scene about no hero
// has every member's, unless it is about a foe.
func (f *InForce) Modifiers(found []Applied, st rules.Stat, s *Scene) []Applied {
	q, want := search{InForce: f, stat: st}, st.Mask()
	if f.world.Meets(want) {
		found = q.ofWorld(found, s)
	}
	switch {
	case !f.members.Meets(want):
	case s.Hero != nil:
		found = q.ofHero(found, s, s.Hero)
	case s.Foe == nil:
		for _, h := range f.State.Party {
			found = q.ofHero(found, s, h)
		}
	}
	if foe := s.Foe; foe != nil && f.foes.Meets(want) {
		q.holder, q.hero, q.gear = &foe.Holder, nil, nil
		found = q.ofHolder(q.of(found, s, foe.Monster.Rank.Carried, nil), s, &foe.Monster.Carrier)
	}
	return found
}

func (q *search) ofWorld(found []Applied, s *Scene) []Applied {
	var room [4]Held
	for _, b := range q.InForce.ofWorld(room[:0], q.stat.Mask()) {
		if q.holder, q.gear = b.Holder, b.Gear; b.Gear == nil || !q.Idle(b.Gear, q.stat, s) {
			found = q.of(found, s, b.Carried[:len(b.Modifiers)], b.Gained)
		}
	}
	return found
}

// ofHero counts a weapon that is being shot as in use, wherever it is kept, and last.
func (q *search) ofHero(found []Applied, s *Scene, h *state.Hero) []Applied {
	q.holder, q.hero, q.gear = &h.Holder, h, nil
	found = q.ofHolder(found, s, &h.Class.Carrier)
	for _, gear := range h.Gear {
		if (gear.Item.Whole.Stats&q.stat.Bit() != 0 || len(gear.Gained) > 0) && gear.Working() {
			found = q.ofGear(found, s, gear)
		}
	}
	if s.How&rules.ByShot != 0 && s.Gear != nil && !s.Gear.Working() {
		found = q.ofGear(found, s, s.Gear)
	}
	return found
}

func (q *search) ofGear(found []Applied, s *Scene, gear *state.Gear) []Applied {
	if q.Idle(gear, q.stat, s) {
		return found
	}
	q.holder, q.gear = &gear.Holder, gear
	return q.ofHolder(found, s, &gear.Item.Carrier)
}

// ofHolder looks at what the holder is, and then at what it has gained.
func (q *search) ofHolder(found []Applied, s *Scene, is *rules.Carrier) []Applied {
	if is.Whole.Stats&q.stat.Bit() != 0 {
		found = q.of(found, s, is.Carried, nil)
	}
	for _, gained := range q.holder.Gained {
		if !gained.Waiting && gained.Trait.Whole.Stats&q.stat.Bit() != 0 {
			found = q.of(found, s, gained.Trait.Carried, gained.Trait)
		}
	}
	return found
}

func (q *search) of(found []Applied, s *Scene, modifiers []*rules.Modifier, gained *rules.Trait) []Applied {
	for _, m := range modifiers {
		if !m.Touches(q.stat) || !q.Applies(&m.When, &m.Unless, s) {
			continue
		}
		found = append(found, Applied{})
		a := &found[len(found)-1]
		if a.Modifier, a.holder, a.gained, a.gear, a.fold = m, q.holder, gained, q.gear, 1; m.Per != nil {
			a.fold = q.count(cmp.Or(q.hero, s.Hero), m.Per)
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
