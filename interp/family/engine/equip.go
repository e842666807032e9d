package engine

import (
	"cmp"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// menu adds the ways to rearrange gear between encounters. They are many, and
// never what moves the game on, so only putting on something better is listed.
func (o *Outfitter) menu(m *session.Menu) {
	if !m.Wants("equip", "offhand", "stow", "drop", "pass") {
		return
	}
	for _, h := range o.state.Party {
		for _, gear := range h.Gear {
			if h.IsHero() && (m.WithHidden || o.improves(h, gear)) {
				o.itemMenu(m, h, gear)
			}
		}
	}
}

func (o *Outfitter) improves(h *state.Hero, gear *state.Gear) bool {
	return !gear.InUse() && !gear.Item.Locked && o.fitter.Fit(h, gear) == outfit.Better
}

// itemOption returns an option about one of a hero's items.
func itemOption(verb string, what session.Fact, h *state.Hero, gear *state.Gear) session.Option {
	return session.Option{
		Move:  session.Move{Verb: verb, Target: h.Handle(gear), Hero: h.ID, Order: session.ItemFirst},
		About: what,
		Group: verb + " ITEM HERO",
	}
}

func (o *Outfitter) itemMenu(m *session.Menu, h *state.Hero, gear *state.Gear) {
	stuck := allowed
	if gear.Stuck() {
		stuck = refuseFor(facts.Stuck, &gear.Item.Entry)
	}
	if gear.PlaceOfUse() != "" {
		m.Add(o.equipOption(h, gear))
	}
	if !m.WithHidden {
		return
	}
	if gear.IsWeapon() {
		m.Add(o.moving(itemOption("offhand", facts.OfferOffhand, h, gear), h, gear, state.OffHand,
			o.fitter.CannotPlace(h, gear, state.OffHand)))
	}
	if gear.InUse() {
		m.Add(o.moving(itemOption("stow", facts.OfferStow, h, gear), h, gear, "", stuck))
	}
	drop := itemOption("drop", facts.OfferDrop, h, gear)
	drop.Barred = stuck
	drop.Hidden = true
	drop.Do = func() {
		o.Remove(gear)
		o.game.Tell(facts.GearMoved{How: facts.GearDropped, Hero: h, Gear: gear})
	}
	m.Add(drop)
	for _, to := range o.state.Party {
		if to != h && to.Fights() {
			pass := itemOption("pass", facts.OfferPass, h, gear)
			pass.Detail = to.ID
			pass.Group = "pass ITEM HERO HERO"
			pass.Hidden = true
			pass.Barred = cmp.Or(stuck, o.fitter.CannotCarry(to, gear))
			pass.Do = func() {
				o.Remove(gear)
				o.giveTo(to, gear)
			}
			m.Add(pass)
		}
	}
}

// moving completes an option so that it moves an item to a place. The option is barred if that would overload the
// item's owner.
func (o *Outfitter) moving(
	option session.Option, h *state.Hero, gear *state.Gear, place string, barred session.Refusal,
) session.Option {
	move := func() {
		o.fitter.Place(h, gear, place)
		if place == state.MainHand {
			o.fitter.RaiseShield(h)
		}
	}
	if barred.None() {
		barred = o.fitter.Trying(h, move)
	}
	option.Barred = barred
	option.Hidden = true
	option.Do = func() {
		move()
		o.game.Tell(facts.GearMoved{How: facts.GearReadied, Hero: h, Gear: gear})
	}
	return option
}

// equipOption has a hero hold or wear an item. It is listed, and advised, only if the item is better than what they
// use.
func (o *Outfitter) equipOption(h *state.Hero, gear *state.Gear) session.Option {
	place := gear.PlaceOfUse()
	equip := o.moving(itemOption("equip", facts.OfferEquip, h, gear), h, gear, place,
		o.fitter.CannotPlace(h, gear, place))
	if equip.Open() && o.improves(h, gear) {
		equip.Advice = rules.AdviseAlways
		equip.Hidden = false
	}
	return equip
}
