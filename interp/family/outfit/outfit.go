// Package outfit is the rules of carrying: which item a hero may have, where it goes, and how
// well it suits them. It asks nothing and tells nothing.
package outfit

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxGear bounds the items of a hero, and those of the party.
const MaxGear = 100

// A Fitter knows what each hero can carry and use.
type Fitter struct{ Traits *roll.InForce }

// worth rates a weapon, a shield or armour against others of its kind.
func worth(gear *state.Gear) int {
	attack, _ := gear.Item.Attack.Bounds(dice.Vars{})
	defence, _ := gear.Item.Defence.Bounds(dice.Vars{})
	return 4*(attack+defence) + 3*(len(gear.Gained)+len(gear.Item.Traits)) + min(len(gear.Item.Modifiers), 2)
}

// A Fit is how well an item suits a hero.
type Fit uint8

// The fits, from worst to best: the hero could only carry the item, could use it, or would do better with it than now.
const (
	Useless Fit = iota
	Usable
	Better
)

// Fit rates an item for a hero.
func (o Fitter) Fit(h *state.Hero, gear *state.Gear) Fit {
	place := gear.PlaceOfUse()
	if place == "" || !o.CannotPlace(h, gear, place).None() {
		return Useless
	}
	rival := h.Rival(gear, place)
	gain := worth(gear)
	if off := h.In(state.OffHand); off != nil && gear.Item.Hands > 1 {
		gain -= worth(off)
	}
	if rival == nil || worth(rival) < gain && (place != state.MainHand || gear.Item.Melee) {
		return Better
	}
	return Usable
}

// Banned says why a hero may not use an item.
func (o Fitter) Banned(h *state.Hero, gear *state.Gear) session.Refusal {
	if by := o.Traits.BannedBy(h, gear); by != nil {
		return session.Refusal{Why: facts.Banned, Who: h.Name, What: by.Name}
	}
	return session.Refusal{}
}

// CannotPlace says why an item cannot go in a place as things stand. Whatever is in that
// place would be put away.
func (o Fitter) CannotPlace(h *state.Hero, gear *state.Gear, place string) session.Refusal {
	if gear.Place == place {
		return session.Refusal{Why: facts.InUseAlready}
	}
	switch main, off, rival := h.In(state.MainHand), h.In(state.OffHand), h.Rival(gear, place); {
	case gear.Place == state.Thrown || gear.Place == state.SetAside:
		return session.Refusal{Why: facts.OutOfReach}
	case gear.Stuck(), rival != nil && rival.Item.Locked:
		return session.Refusal{Why: facts.PlaceLocked}
	case place == state.MainHand && off != nil && off.Item.Locked &&
		(gear.Item.Hands > 1 || off.IsWeapon() && !gear.Item.Melee):
		return session.Refusal{Why: facts.Stuck, What: off.Item.Name}
	case place != state.OffHand:
	case main != nil && main != gear && main.Item.Hands > 1:
		return session.Refusal{Why: facts.NeedsBothHands, What: main.Item.Name}
	case !gear.IsWeapon():
	case !gear.Item.Can("offhand") || !o.Traits.Allows(rules.ToUseOffhand, &roll.Scene{Hero: h}):
		return session.Refusal{Why: facts.NotForOffhand, Who: h.Name}
	case main == nil || main == gear || !main.Item.Melee:
		return session.Refusal{Why: facts.MainHandFirst}
	}
	return o.Banned(h, gear)
}

// Place moves an item to a hand, the body or the pack, and puts away whatever cannot be used with it. A move made in a
// fight is undone afterwards.
func (o Fitter) Place(h *state.Hero, gear *state.Gear, place string) {
	if rival := h.Rival(gear, place); rival != nil && place != "" {
		rival.Place = ""
	}
	gear.Place = place
	if off := h.In(state.OffHand); off != nil && place == state.MainHand {
		off.Place = ""
		if o.CannotPlace(h, off, state.OffHand).None() {
			off.Place = state.OffHand
		}
	}
	for _, gear := range h.Gear {
		if !o.Traits.State.Fighting() && gear.Place != state.SetAside && gear.Place != state.Thrown {
			gear.ReturnsTo = gear.Place
		}
	}
}

// isFree reports whether an item's place is free, and the hero may use it there.
func (o Fitter) isFree(h *state.Hero, gear *state.Gear) bool {
	place := gear.PlaceOfUse()
	return place != "" && h.Rival(gear, place) == nil && o.CannotPlace(h, gear, place).None()
}

// Use puts an item to use if its place is free.
func (o Fitter) Use(h *state.Hero, gear *state.Gear) {
	if o.isFree(h, gear) {
		o.Place(h, gear, gear.PlaceOfUse())
	}
}

// RaiseShield has a free off hand take a shield.
func (o Fitter) RaiseShield(h *state.Hero) {
	for _, gear := range h.Gear {
		if gear.Item.Type == rules.ShieldKind {
			o.Use(h, gear)
		}
	}
}

// Draw puts the hero's best weapon for close combat in the main hand, if they have one.
func (o Fitter) Draw(h *state.Hero) {
	if best := o.BestWeapon(h); best != nil {
		o.Place(h, best, state.MainHand)
	}
}

// BestWeapon returns the best weapon for close combat that a hero could draw, or nil.
func (o Fitter) BestWeapon(h *state.Hero) (best *state.Gear) {
	for _, gear := range h.Gear {
		if gear.Item.Melee && o.CannotPlace(h, gear, state.MainHand).None() &&
			(best == nil || worth(gear) > worth(best)) {
			best = gear
		}
	}
	return best
}

// Overloaded says which limit on gear a hero is past, counting any further item that is given.
func (o Fitter) Overloaded(h *state.Hero, further ...*state.Gear) session.Refusal {
	if len(h.Gear)+len(further) > MaxGear {
		return session.Refusal{Why: facts.TooManyItems, Who: h.Name, Need: MaxGear}
	}
	weapons, spare := 0, 0
	for i, all := range [...][]*state.Gear{h.Gear, further} {
		for _, gear := range all {
			if gear.IsWeapon() {
				weapons++
			} else if gear.Guards() && gear.ReturnsTo == "" {
				spare++
			}
			if limit := gear.Item.Limit; limit > 0 && h.Carries(gear.Item)+i > limit {
				return session.Refusal{Why: facts.TooManyOfThat, Who: h.Name, Need: limit}
			}
		}
	}
	if weapons > o.Traits.Rules.Gear.Weapons {
		return session.Refusal{Why: facts.TooManyWeapons, Who: h.Name, Need: o.Traits.Rules.Gear.Weapons}
	}
	if spare > o.Traits.Rules.Gear.Spare {
		return session.Refusal{Why: facts.TooMuchArmour, Who: h.Name}
	}
	return session.Refusal{}
}

// Trying makes a change to a hero's gear, undoes it, and says which limit on gear the change would pass.
func (o Fitter) Trying(h *state.Hero, change func()) session.Refusal {
	gear := h.Gear
	before := make([][2]string, len(gear))
	for i := range gear {
		before[i] = [2]string{gear[i].Place, gear[i].ReturnsTo}
	}
	h.Gear = slices.Clip(gear)
	change()
	problem := o.Overloaded(h)
	for i := range gear {
		gear[i].Place = before[i][0]
		gear[i].ReturnsTo = before[i][1]
	}
	h.Gear = gear
	return problem
}

// CannotCarry says why a hero cannot take an item.
func (o Fitter) CannotCarry(h *state.Hero, gear *state.Gear) session.Refusal {
	if !h.IsHero() {
		return session.Refusal{Why: facts.TakesNoGear, Who: h.Name}
	}
	// A shield or armour takes no room if it would be put to use.
	tried := state.Gear{Item: gear.Item, Holder: gear.Holder}
	if tried.Guards() && !tried.Item.Locked && o.isFree(h, &tried) {
		tried.ReturnsTo = tried.PlaceOfUse()
	}
	return o.Overloaded(h, &tried)
}

// Burdens reports whether merely carrying an item would lower a hero's defence.
func (o Fitter) Burdens(h *state.Hero, gear *state.Gear) (burdens bool) {
	defence := func() int { return o.Traits.MaxValue(o.Traits.Rules.Defence.Stat, 0, &roll.Scene{Hero: h}) }
	before := defence()
	_ = o.Trying(h, func() {
		h.Gear = append(h.Gear, &state.Gear{Item: gear.Item})
		burdens = defence() < before
	})
	return burdens
}
