package luaapi

import (
	"cmp"

	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

func (g api) defineGear() {
	c := script.Define[*state.Gear](g.Game.API, "Item", "One item that somebody has.")
	c.Field("id", "string", "Its kind's id.", func(gear *state.Gear) any { return g.Game.IDFor(gear.Item) })
	c.Field("kind", "string", "Weapon, shield, armour, trinket, supply or party.", func(gear *state.Gear) any {
		return gear.Item.Type
	})
	c.Field("title", "string", "Its name with its gained traits.", func(gear *state.Gear) any {
		return gear.Title(g.Game.Phrases)
	})
	c.Field("price", "integer", "The base of what it sells for.", func(gear *state.Gear) any { return gear.Worth() })
	c.Field("in_use", "boolean", "Whether it is in hand or worn.", func(gear *state.Gear) any { return gear.InUse() })
	c.Field("stuck", "boolean", "Whether it is locked on.", func(gear *state.Gear) any { return gear.Stuck() })
	c.Field("owner", "Hero?", "Who carries it.", func(gear *state.Gear) any { return g.State.Owner(gear) })
	c.Field("handle", "string", "The word that names it among its owner's gear.", func(gear *state.Gear) any {
		if h := g.State.Owner(gear); h != nil {
			return h.Handle(gear)
		}
		return g.Game.IDFor(gear.Item)
	})
	c.Field("name", "string", "Its own name, or else its kind's.", func(gear *state.Gear) any {
		return cmp.Or(gear.Name, gear.Item.Name)
	})
	c.Action("ask_name", "text: string, suggestion: string", "Has the player name it.",
		func(gear *state.Gear, call script.Call) {
			q := &session.Question{ID: "name", Text: call.Arg(1).Text(), Mode: session.ScriptQuestion, TakesRest: true}
			gear.Name = g.Game.AskName(q, call.Arg(2).Text())
		})
	c.Action("remove", "", "Takes it out of the game.", func(gear *state.Gear, _ script.Call) { g.Gear.Remove(gear) })
	c.Action("hand_on", "", "Takes it from a member or a lost hero, and asks who takes it. If nobody does, it is gone.",
		func(gear *state.Gear, _ script.Call) {
			if gear.Item.Type != rules.PartyKind {
				g.Gear.HandOn(gear)
			}
		})
	c.Action("set_aside", "", "Leaves it behind until the encounter ends.", func(gear *state.Gear, call script.Call) {
		if g.State.Encounter == nil || g.State.Encounter.Closing {
			call.Failf("an item can be set aside only in an encounter that has not ended")
		}
		gear.Place = state.SetAside
	})
	defineTraits(g, c, "the item", func(gear *state.Gear) *state.Holder { return &gear.Holder }, (*state.Gear).Is)
}
