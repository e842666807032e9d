package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/script"
	"norn/interp/core/session"
)

func (g *Game) defineGear() {
	c := script.Define[*Gear](g.API, "Item", "One item that somebody has.")
	c.Field("id", "string", "Its kind's id.", func(gear *Gear) any { return gear.Item.ID })
	c.Field("kind", "string", "Weapon, shield, armour, trinket, supply or party.", func(gear *Gear) any { return gear.Item.Type })
	c.Field("title", "string", "Its name with its gained traits.", func(gear *Gear) any { return gear.Title() })
	c.Field("in_use", "boolean", "Whether it is in hand or worn.", func(gear *Gear) any { return gear.InUse() })
	c.Field("stuck", "boolean", "Whether it is locked on.", func(gear *Gear) any { return gear.InUse() && gear.Item.Locked })
	c.Field("owner", "Hero?", "Who carries it.", func(gear *Gear) any { return g.owner(gear) })
	c.Field("handle", "string", "The word that names it among its owner's gear.", func(gear *Gear) any {
		if h := g.owner(gear); h != nil {
			return h.handle(gear)
		}
		return gear.Item.ID
	})
	c.Field("name", "string", "Its own name, or else its kind's.", func(gear *Gear) any { return cmp.Or(gear.Name, gear.Item.Name) })
	c.Action("ask_name", "text: string, suggestion: string", "Has the player name it.", func(gear *Gear, call script.Call) {
		gear.Name = g.AskName(&session.Question{ID: "name", Text: call.Arg(1).Text()}, call.Arg(2).Text(), true)
	})
	c.Action("remove", "", "Takes it out of the game.", func(gear *Gear, _ script.Call) { g.takeAway(gear) })
	c.Action("set_aside", "", "Leaves it behind until the encounter ends.", func(gear *Gear, call script.Call) {
		if g.Encounter == nil || g.Encounter.closing {
			call.Failf("an item can be set aside only in an encounter that has not ended")
		}
		gear.Place = setAside
		g.changed()
	})
	defineTraits(g, c, "the item", func(gear *Gear) *Holder { return &gear.Holder }, (*Gear).Is)
}

func (g *Game) owner(gear *Gear) *Hero {
	if i := slices.IndexFunc(g.Party, func(h *Hero) bool { return slices.Contains(h.Gear, gear) }); i >= 0 {
		return g.Party[i]
	}
	return nil
}
