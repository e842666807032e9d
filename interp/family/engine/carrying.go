package engine

import (
	"slices"
	"strconv"
)

// maxGear bounds the items of a hero, and those of the party.
const maxGear = 100

// overloaded says which limit a hero is past, with one further item or none, or returns "".
func (g *Game) overloaded(h *Hero, further ...*Gear) string {
	if len(h.Gear)+len(further) > maxGear {
		return h.Name + " can carry only " + strconv.Itoa(maxGear) + " items"
	}
	weapons, spare := 0, 0
	for i, all := range [...][]*Gear{h.Gear, further} {
		for _, gear := range all {
			if gear.Item.Type == WeaponKind {
				weapons++
			} else if gear.guards() && gear.usual == "" {
				spare++
			}
			if limit := gear.Item.Limit; limit > 0 && h.carries(gear.Item)+i > limit {
				return h.Name + " can carry only " + strconv.Itoa(limit) + " of that"
			}
		}
	}
	if weapons > g.Rules.Gear.Weapons {
		return h.Name + " can carry only " + strconv.Itoa(g.Rules.Gear.Weapons) + " weapons"
	}
	if spare > g.Rules.Gear.Spare {
		return h.Name + " has no room for more spare armour"
	}
	return ""
}

func (h *Hero) carries(item *Item) (n int) {
	for _, gear := range h.Gear {
		if gear.Item == item {
			n++
		}
	}
	return n
}

// trying makes a change to a hero's gear, says which limit that passes, and undoes it.
func (g *Game) trying(h *Hero, change func()) string {
	gear := h.Gear
	before := make([][2]string, len(gear))
	for i := range gear {
		before[i] = [2]string{gear[i].Place, gear[i].usual}
	}
	h.Gear = slices.Clip(gear)
	change()
	problem := g.overloaded(h)
	for i := range gear {
		gear[i].Place, gear[i].usual = before[i][0], before[i][1]
	}
	h.Gear = gear
	g.regeared(h)
	return problem
}

// cannotCarry says why a hero cannot take an item, or returns "".
func (g *Game) cannotCarry(h *Hero, gear *Gear) string {
	if !h.IsHero() {
		return h.Name + " takes no gear"
	}
	// A shield or armour takes no room if it would be put to use.
	tried := Gear{Item: gear.Item, Holder: gear.Holder}
	if tried.guards() && !tried.Item.Locked && g.fits(h, &tried) {
		tried.usual = tried.homePlace()
	}
	return g.overloaded(h, &tried)
}
