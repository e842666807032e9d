package engine

import (
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

// An Outfitter hands items out, and takes them away.
type Outfitter struct {
	kit
	// LeavesLoot is set in a simulation that ends with the fight. The items won in it are then not handed out.
	LeavesLoot bool
}

// obeyBans puts away what a hero may no longer use, and sheds what they cannot carry.
func (o *Outfitter) obeyBans(h *state.Hero) {
	stowed := false
	for _, gear := range h.Gear {
		if !gear.InUse() || gear.Item.Locked || o.fitter.Banned(h, gear).None() {
			continue
		}
		stowed = true
		o.fitter.Place(h, gear, "")
		o.game.Tell(facts.GearMoved{How: facts.GearBanned, Hero: h, Gear: gear})
		if gear.IsWeapon() && h.In(state.MainHand) == nil {
			o.fitter.Draw(h)
		}
	}
	for _, gear := range h.Gear {
		if stowed && gear.Guards() && gear.ReturnsTo == "" && !o.fitter.Overloaded(h).None() {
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
			o.game.Tell(facts.GearMoved{How: facts.GearLeftBehind, Hero: h, Gear: gear})
			o.Remove(gear)
		}
	}
}
