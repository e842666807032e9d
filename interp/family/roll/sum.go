package roll

import "norn/interp/family/rules"

// sum is gather for the commonest roll, whose modifiers are all the hero's own, and Plain. For
// any other it reports false, and leaves the test as it was.
func (f *InForce) sum(t *Test) bool {
	bit := t.Roll.Stat.Bit()
	if t.Hero == nil || (f.world.Stats|f.foes.Stats|rules.OtherRolls.Bit())&bit != 0 || t.How&(rules.ByShot|rules.InParting) != 0 || t.Without != nil || t.terms.n > 0 {
		return false
	}
	h := t.Hero
	if h.Class.Whole.Stats&bit != 0 && !f.sumOf(t, &h.Class.Carrier) {
		return t.unsum()
	}
	for _, gained := range h.Gained {
		if trait := gained.Trait; trait.Whole.Stats&bit != 0 && !gained.Waiting && (trait.Lasts == rules.OneRoll || !f.sumOf(t, &trait.Carrier)) {
			return t.unsum()
		}
	}
	for _, gear := range h.Gear {
		idle := gear.Item.Whole.Stats&bit == 0 || !gear.Working() || bit&rules.OfWeapons != 0 && gear != t.Gear && gear.IsWeapon()
		if len(gear.Gained) > 0 || !idle && !f.sumOf(t, &gear.Item.Carrier) {
			return t.unsum()
		}
	}
	return true
}

// unsum takes back what sum has added, and returns false.
func (t *Test) unsum() bool {
	t.Bonus, t.terms = 0, terms{}
	return false
}

// sumOf adds a carrier's modifiers, and reports whether each was Plain, and no Set came too late to be first.
func (f *InForce) sumOf(t *Test, c *rules.Carrier) bool {
	for _, m := range c.Carried {
		if !m.Touches(t.Roll.Stat) || m.When.Given && !f.Holds(&m.When, &t.Scene) || m.Unless.Given && f.Holds(&m.Unless, &t.Scene) {
			continue
		}
		if m.Plain == nil || m.Plain == &m.Set && t.terms.n > 0 {
			return false
		}
		n, fixed := m.Plain.Fixed()
		if !fixed {
			n = m.Plain.Value(f.Vars(&t.Scene))
		}
		t.Add(n, m.Label, &m.From.Entry)
	}
	return true
}
