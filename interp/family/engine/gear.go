package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxGear bounds the items of a hero, and those of the party.
const MaxGear = 100

// An Outfitter decides who has which item, and where.
type Outfitter struct {
	kit
	// LeavesLoot has the items won in a fight left behind, for a simulated one that ends there.
	LeavesLoot bool
}

// worth rates a weapon, a shield or armour against others of its kind.
func worth(gear *state.Gear) int {
	attack, _ := gear.Item.Attack.Bounds(dice.Vars{})
	defence, _ := gear.Item.Defence.Bounds(dice.Vars{})
	return 4*(attack+defence) + 3*(len(gear.Gained)+len(gear.Item.Traits)) + min(len(gear.Item.Modifiers), 2)
}

// A Fit is how well an item suits a hero.
type Fit uint8

// The hero could only carry it, could use it, or would do better with it than they do now.
const (
	Useless Fit = iota
	Usable
	Better
)

// Fit rates an item for a hero.
func (o *Outfitter) Fit(h *state.Hero, gear *state.Gear) Fit {
	place := gear.PlaceOfUse()
	if place == "" || !o.cannotPlace(h, gear, place).None() {
		return Useless
	}
	rival, gain := h.Rival(gear, place), worth(gear)
	if off := h.In(state.OffHand); off != nil && gear.Item.Hands > 1 {
		gain -= worth(off)
	}
	if rival == nil || worth(rival) < gain && (place != state.MainHand || gear.Item.Melee) {
		return Better
	}
	return Usable
}

// banned says why a hero may not use an item.
func (o *Outfitter) banned(h *state.Hero, gear *state.Gear) session.Refusal {
	var room [4]roll.Applied
	for _, m := range o.traits.Modifiers(room[:0], rules.Bans, &roll.Scene{Hero: h}) {
		if gear.Among(m.Forbid) {
			return session.Refusal{Why: Banned, Who: h.Name, What: m.From.Name}
		}
	}
	return allowed
}

// cannotPlace says why an item cannot go in a place as things stand. Whatever is in that
// place would be put away.
func (o *Outfitter) cannotPlace(h *state.Hero, gear *state.Gear, place string) session.Refusal {
	if gear.Place == place {
		return refuse(InUseAlready)
	}
	switch main, off, rival := h.In(state.MainHand), h.In(state.OffHand), h.Rival(gear, place); {
	case gear.Place == state.Thrown || gear.Place == state.SetAside:
		return refuse(OutOfReach)
	case gear.Stuck(), rival != nil && rival.Item.Locked:
		return refuse(PlaceLocked)
	case place == state.MainHand && off != nil && off.Item.Locked && (gear.Item.Hands > 1 || off.IsWeapon() && !gear.Item.Melee):
		return refuseFor(Stuck, &off.Item.Entry)
	case place != state.OffHand:
	case main != nil && main != gear && main.Item.Hands > 1:
		return refuseFor(NeedsBothHands, &main.Item.Entry)
	case !gear.IsWeapon():
	case !gear.Item.Can("offhand") || !o.traits.Allows(rules.ToUseOffhand, &roll.Scene{Hero: h}):
		return refuseHero(NotForOffhand, h)
	case main == nil || main == gear || !main.Item.Melee:
		return refuse(MainHandFirst)
	}
	return o.banned(h, gear)
}

// Place moves an item, and puts away whatever cannot stay in use with it. Outside a
// fight, that is how the hero's gear stays.
func (o *Outfitter) Place(h *state.Hero, gear *state.Gear, place string) {
	if rival := h.Rival(gear, place); rival != nil && place != "" {
		rival.Place = ""
	}
	gear.Place = place
	if off := h.In(state.OffHand); off != nil && place == state.MainHand {
		if off.Place = ""; o.cannotPlace(h, off, state.OffHand).None() {
			off.Place = state.OffHand
		}
	}
	for _, gear := range h.Gear {
		if !o.state.Fighting() && gear.Place != state.SetAside && gear.Place != state.Thrown {
			gear.ReturnsTo = gear.Place
		}
	}
}

// isFree reports whether an item's place is free, and the hero may use it there.
func (o *Outfitter) isFree(h *state.Hero, gear *state.Gear) bool {
	place := gear.PlaceOfUse()
	return place != "" && h.Rival(gear, place) == nil && o.cannotPlace(h, gear, place).None()
}

// use puts an item to use if its place is free.
func (o *Outfitter) use(h *state.Hero, gear *state.Gear) {
	if o.isFree(h, gear) {
		o.Place(h, gear, gear.PlaceOfUse())
	}
}

// raiseShield has a free off hand take a shield.
func (o *Outfitter) raiseShield(h *state.Hero) {
	for _, gear := range h.Gear {
		if gear.Item.Type == rules.ShieldKind {
			o.use(h, gear)
		}
	}
}

// draw puts the hero's best weapon for close combat in the main hand, if they have one.
func (o *Outfitter) draw(h *state.Hero) {
	if best := o.bestWeapon(h); best != nil {
		o.Place(h, best, state.MainHand)
	}
}

func (o *Outfitter) bestWeapon(h *state.Hero) (best *state.Gear) {
	for _, gear := range h.Gear {
		if gear.Item.Melee && o.cannotPlace(h, gear, state.MainHand).None() && (best == nil || worth(gear) > worth(best)) {
			best = gear
		}
	}
	return best
}

// obeyBans puts away what a hero may no longer use, and sheds what they cannot carry.
func (o *Outfitter) obeyBans(h *state.Hero) {
	stowed := false
	for _, gear := range h.Gear {
		if !gear.InUse() || gear.Item.Locked || o.banned(h, gear).None() {
			continue
		}
		stowed = true
		o.Place(h, gear, "")
		if tell(o.base, GearMoved{GearBanned, h, gear}); gear.IsWeapon() && h.In(state.MainHand) == nil {
			o.draw(h)
		}
	}
	for _, gear := range h.Gear {
		if stowed && gear.Guards() && gear.ReturnsTo == "" && !o.overloaded(h).None() {
			o.Remove(gear)
			o.askWhoTakes(gear)
		}
	}
}

// tidyAfterFight puts gear back as it was. Thrown weapons are lost if the party ran.
func (o *Outfitter) tidyAfterFight(ran bool) {
	for _, h := range o.state.Party {
		h.Acted, h.Unaided = false, false
		var lost []*state.Gear
		for _, gear := range h.Gear {
			if gear.Place == state.Thrown && ran {
				lost = append(lost, gear)
			}
			gear.Place = gear.ReturnsTo
		}
		for _, gear := range lost {
			tell(o.base, GearMoved{GearLeftBehind, h, gear})
			o.Remove(gear)
		}
	}
}

// overloaded says which limit a hero is past, with one further item or none.
func (o *Outfitter) overloaded(h *state.Hero, further ...*state.Gear) session.Refusal {
	if len(h.Gear)+len(further) > MaxGear {
		return session.Refusal{Why: TooManyItems, Who: h.Name, Need: MaxGear}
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
				return session.Refusal{Why: TooManyOfThat, Who: h.Name, Need: limit}
			}
		}
	}
	if weapons > o.rules.Gear.Weapons {
		return session.Refusal{Why: TooManyWeapons, Who: h.Name, Need: o.rules.Gear.Weapons}
	}
	if spare > o.rules.Gear.Spare {
		return refuseHero(TooMuchArmour, h)
	}
	return allowed
}

// trying makes a change to a hero's gear, says which limit that passes, and undoes it.
func (o *Outfitter) trying(h *state.Hero, change func()) session.Refusal {
	gear := h.Gear
	before := make([][2]string, len(gear))
	for i := range gear {
		before[i] = [2]string{gear[i].Place, gear[i].ReturnsTo}
	}
	h.Gear = slices.Clip(gear)
	change()
	problem := o.overloaded(h)
	for i := range gear {
		gear[i].Place, gear[i].ReturnsTo = before[i][0], before[i][1]
	}
	h.Gear = gear
	return problem
}

// cannotCarry says why a hero cannot take an item.
func (o *Outfitter) cannotCarry(h *state.Hero, gear *state.Gear) session.Refusal {
	if !h.IsHero() {
		return refuseHero(TakesNoGear, h)
	}
	// A shield or armour takes no room if it would be put to use.
	tried := state.Gear{Item: gear.Item, Holder: gear.Holder}
	if tried.Guards() && !tried.Item.Locked && o.isFree(h, &tried) {
		tried.ReturnsTo = tried.PlaceOfUse()
	}
	return o.overloaded(h, &tried)
}
