package roll

import (
	"cmp"
	"slices"

	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Applied is a modifier that applies, with the holder, the gained trait, the item and the hero that it comes from.
type Applied struct {
	*rules.Modifier
	holder *state.Holder
	gained *rules.Trait
	gear   *state.Gear
	hero   *state.Hero
	// multiple is how many times the modifier's `add` counts. It is 1 unless the modifier has `per`.
	multiple int
}

// Modifiers lists the modifiers that apply to a stat in a scene. A scene about no hero has every member's, unless it is
// about a foe. A weapon that is being shot counts as in use, wherever it is kept.
func (f *InForce) Modifiers(st rules.Stat, s *Scene) (found []Applied) {
	if !f.Touches(st) {
		return nil
	}
	w := walk{st.Mask(), func(trait ActiveTrait) { found = f.appendModifiers(found, trait, st, s) }}
	w.world(f)
	if s.Hero != nil || s.Foe == nil {
		w.members(f, s.Hero)
	}
	if s.Hero != nil && s.How&rules.ByShot != 0 && s.Gear != nil && !s.Gear.Working() {
		w.item(s.Hero, s.Gear)
	}
	if s.Foe != nil && f.foes.Meets(w.want) {
		w.foe(s.Foe)
	}
	return found
}

// appendModifiers appends those of one trait's modifiers that apply to a stat in a scene.
func (f *InForce) appendModifiers(found []Applied, trait ActiveTrait, st rules.Stat, s *Scene) []Applied {
	if trait.Gear != nil && f.HasNoSay(trait.Gear, st, s) {
		return found
	}
	for i := range trait.Modifiers {
		m := &trait.Modifiers[i]
		if !m.Touches(st) || !f.Applies(&m.When, &m.Unless, s) {
			continue
		}
		applied := Applied{Modifier: m, holder: trait.Holder, gained: trait.Gained, gear: trait.Gear,
			hero: trait.Hero, multiple: 1}
		if m.Per != nil {
			applied.multiple = f.counterValue(cmp.Or(trait.Hero, s.Hero), m.Per)
		}
		if found == nil {
			found = make([]Applied, 0, 3) // Few rolls have more, so this saves growing it.
		}
		found = append(found, applied)
	}
	return found
}

// HasNoSay reports whether an item has no say in a stat: a weapon changes only its
// own attacks, and some items give nothing to a hero who runs.
func (f *InForce) HasNoSay(gear *state.Gear, st rules.Stat, s *Scene) bool {
	if gear != s.Gear && st.Bit()&rules.OfWeapons != 0 {
		return gear.IsWeapon()
	}
	return s.How&rules.InParting != 0 && slices.ContainsFunc(f.Rules.Run.Without, gear.Is)
}
