package engine

import (
	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Outfit gives a new hero gear. The first weapon is held, and all that can be worn is.
func (o *Outfitter) Outfit(h *state.Hero, items []*rules.Item) {
	for _, item := range items {
		o.game.NoteReached(&item.Head, "")
		o.traits.AddToMask(&item.Carrier)
		if gear := (&state.Gear{Item: item}); item.Type == rules.PartyKind {
			o.state.Common.Gear = append(o.state.Common.Gear, gear)
		} else {
			h.Gear = append(h.Gear, gear)
		}
	}
	for _, weapons := range [...]bool{true, false} {
		for _, gear := range h.Gear {
			if gear.IsWeapon() == weapons {
				o.fitter.Use(h, gear)
			}
		}
	}
}

// OfferFound brings an item into play, for the party to take or leave.
func (o *Outfitter) OfferFound(item *rules.Item) {
	if e := o.state.Encounter; o.LeavesLoot && e != nil && e.Outcome == state.Won {
		return
	}
	if item.Unique {
		o.game.Tell(facts.Found{Item: item})
		tellText(o.game, &item.Entry)
	}
	o.Give(nil, item, false)
}

// Give gives a hero an item. If h is nil, or cannot carry the item, the player is asked who takes it. If wear is set,
// the hero puts it on even if it is locked.
func (o *Outfitter) Give(h *state.Hero, item *rules.Item, wear bool) *state.Gear {
	gear, common := &state.Gear{Item: item}, &o.state.Common
	o.traits.AddToMask(&item.Carrier)
	o.game.NoteReached(&item.Head, "")
	if item.Worth.Rolled() {
		gear.Price = o.dice.Amount(&item.Worth, roll.For{
			Role: roll.Worth, Purpose: "price", Name: item.Name,
		}, dice.Vars{})
	}
	switch {
	case item.Type == rules.PartyKind && len(common.Gear) >= outfit.MaxGear:
		o.game.Tell(facts.GearMoved{How: facts.GearTooMuch, Hero: nil, Gear: gear})
	case item.Type == rules.PartyKind:
		common.Gear = append(common.Gear, gear)
		if !item.Unique {
			o.game.Tell(facts.GearMoved{How: facts.GearTaken, Gear: gear})
		}
	case h == nil || !h.Active() || !o.fitter.CannotCarry(h, gear).None():
		o.askWhoTakes(gear)
	default:
		o.giveTo(h, gear)
		if wear && o.fitter.CannotPlace(h, gear, gear.PlaceOfUse()).None() {
			o.fitter.Place(h, gear, gear.PlaceOfUse())
		}
	}
	return gear
}

// giveTo has a hero take an item that they have room for.
func (o *Outfitter) giveTo(h *state.Hero, gear *state.Gear) {
	o.addToGear(h, gear)
	o.game.Tell(facts.GearMoved{How: facts.GearTaken, Hero: h, Gear: gear})
}

// addToGear adds an item to a hero's gear, and puts it to use if its place is free.
func (o *Outfitter) addToGear(h *state.Hero, gear *state.Gear) {
	gear.Place, gear.ReturnsTo = "", ""
	h.Gear = append(h.Gear, gear)
	if !gear.Item.Locked {
		o.fitter.Use(h, gear)
	}
}

// Remove takes an item from whoever has it. An empty hand draws another weapon.
func (o *Outfitter) Remove(gear *state.Gear) {
	h := o.state.Owner(gear)
	if h == nil {
		o.state.Common.Gear = state.Without(o.state.Common.Gear, gear)
		for _, lost := range o.state.Fallen {
			lost.Gear = state.Without(lost.Gear, gear)
		}
		return
	}
	h.Gear = state.Without(h.Gear, gear)
	if gear.ReturnsTo == state.MainHand && !o.state.Fighting() {
		o.fitter.Draw(h)
	}
}

// HandOn takes an item from a member or a lost hero, and asks who takes it instead. If nobody does, it is gone.
func (o *Outfitter) HandOn(gear *state.Gear) {
	o.Remove(gear)
	o.askWhoTakes(gear)
}

// takeAll removes the items that have one of some ids, tags or kinds, from a hero, or from the party's common gear if h
// is nil. It counts each off left, and stops at zero.
func (o *Outfitter) takeAll(h *state.Hero, words []string, left *int) {
	from := &o.state.Common
	if h != nil {
		from = &h.Belongings
	}
	for _, gear := range from.Gear {
		if *left > 0 && gear.Among(words) {
			*left--
			o.Remove(gear)
			o.game.Tell(facts.GearMoved{How: facts.GearLost, Hero: h, Gear: gear})
		}
	}
}

// askWhoTakes asks who takes an item. The default is the hero whom it suits best.
func (o *Outfitter) askWhoTakes(gear *state.Gear) {
	q := questionAbout(facts.Take{Gear: gear})
	leave := offer("leave", facts.OfferLeaveItem, func() {})
	q.Default = leave
	q.Menu = func(m *session.Menu) {
		for _, h := range o.state.Heroes() {
			o.takeMenu(m, h, gear)
		}
		m.Add(leave)
	}
	var best *state.Hero
	for _, h := range o.traits.Present() {
		if o.fitter.CannotCarry(h, gear).None() && (best == nil || o.claim(h, gear) > o.claim(best, gear)) {
			best, q.Default = h, o.takeOption(h, gear)
		}
	}
	if best != nil || len(q.Options()) > 1 {
		o.game.Ask(q)
	}
}

// claim rates a hero as the taker of an item. One who would do better with it comes first, and then one whom it would
// not burden. A supply is of no use to one who is forbidden it.
func (o *Outfitter) claim(h *state.Hero, gear *state.Gear) int {
	switch fit := o.fitter.Fit(h, gear); {
	case fit != outfit.Better && o.fitter.Burdens(h, gear):
		return -2
	case gear.PlaceOfUse() == "" && !o.fitter.Banned(h, gear).None():
		return -1
	default:
		return int(fit)
	}
}

func (o *Outfitter) takeOption(h *state.Hero, gear *state.Gear) session.Option {
	return session.Option{
		Move:   session.Move{Hero: h.ID},
		About:  facts.OfferTake,
		Barred: o.fitter.CannotCarry(h, gear),
		Do:     func() { o.giveTo(h, gear) },
	}
}

// takeMenu adds the option for a hero to take an item. If the hero has no room, it adds the ways to drop something for
// it.
func (o *Outfitter) takeMenu(m *session.Menu, h *state.Hero, gear *state.Gear) {
	option := o.takeOption(h, gear)
	m.Add(option)
	for _, old := range h.Gear {
		if option.Open() || old.InUse() || old.Guards() != gear.Guards() || old.IsWeapon() != gear.IsWeapon() {
			continue
		}
		drop := func() { h.Gear = state.Without(h.Gear, old) }
		if o.fitter.Trying(h, func() { drop(); o.addToGear(h, new(*gear)) }).None() {
			m.Add(session.Option{
				Move:  session.Move{Hero: h.ID, Verb: "drop", Target: h.Handle(old), Order: session.HeroFirst},
				About: facts.OfferMakeRoom, Group: "HERO drop ITEM", Do: func() { drop(); o.giveTo(h, gear) },
			})
		}
	}
}
