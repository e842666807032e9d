package engine

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// The standing orders that every hero can have. Any action's word is one too.
const (
	AttackOrder = "attack"
	throwOrder  = "throw"
	drawOrder   = "draw"
	waitOrder   = "wait"
	swapVerb    = "swap"
)

// heroMenu adds what any hero can do with their action.
func (f *Fight) heroMenu(m *session.Menu, h *state.Hero) {
	if !m.WithHidden && !h.Waits() || !m.Wants(h.ID) {
		return
	}
	if m.Advised {
		if !f.traits.Armed(h) {
			f.swapMenu(m, h)
		}
		return
	}
	f.eachTarget(func(word string, foe *state.Foe) {
		move := session.Move{Hero: h.ID, Verb: AttackOrder, Target: word, Order: session.DetailFirst}
		attack := session.Option{Move: move, About: facts.OfferAttack, Group: "HERO attack"}
		if f.traits.Touches(rules.ToMelee) && f.traits.Wielding(h, foe, state.MainHand).How == 0 {
			attack.Barred = refuseHero(facts.CannotReach, h)
		}
		f.addMove(m, h, attack, func() { f.attackWithHands(h, foe, "") })
		hand, barred := f.throwingHand(h)
		move.Verb = throwOrder
		f.addMove(m, h, session.Option{Move: move, About: facts.OfferThrow, Group: "HERO throw", Barred: barred},
			func() { f.attackWithHands(h, foe, hand) })
		if off := h.In(state.OffHand); hand == state.MainHand && off != nil && off.Item.Can("thrown") {
			move.Detail = "offhand"
			f.addMove(m, h, session.Option{Move: move, About: facts.OfferThrowOffhand, Group: "HERO throw"}, func() {
				f.attackWithHands(h, foe, state.OffHand)
			})
		}
	})
	f.swapMenu(m, h)
	wait := session.Move{Hero: h.ID, Verb: waitOrder, Order: session.HeroFirst}
	option := session.Option{Move: wait, About: facts.OfferWait, Group: "HERO wait"}
	f.addMove(m, h, option, func() { f.game.Tell(facts.TurnLost{Hero: h}) })
}

// addMove adds an option that takes a hero's action.
func (f *Fight) addMove(m *session.Menu, h *state.Hero, option session.Option, do func()) {
	if !h.Waits() {
		option.Barred = refuseHero(facts.HasActed, h)
	}
	verb := option.Verb
	option.Do = func() { f.act(Use{Hero: h, Action: verb}, do) }
	m.Add(option)
}

func (f *Fight) swapMenu(m *session.Menu, h *state.Hero) {
	add := func(target, detail string, barred session.Refusal, main, off *state.Gear) {
		if m.WithHidden || barred.None() {
			move := session.Move{Hero: h.ID, Verb: swapVerb, Target: target, Detail: detail, Order: session.HeroFirst}
			f.addMove(m, h, session.Option{Move: move, About: facts.OfferSwap, Group: "HERO swap", Barred: barred},
				func() { f.swap(h, main, off) })
		}
	}
	if m.WithHidden {
		best := f.fitter.BestWeapon(h)
		barred := allowed
		if best == nil {
			barred = refuseHero(facts.NoOtherWeapon, h)
		}
		add("", "", barred, best, nil)
	}
	for _, main := range h.Gear {
		if !main.IsWeapon() {
			continue
		}
		barred := f.fitter.CannotPlace(h, main, state.MainHand)
		add(h.Handle(main), "", barred, main, nil)
		for _, off := range h.Gear {
			if m.WithHidden && off != main && (off.Item.Type == rules.ShieldKind || off.Item.Can("offhand")) &&
				(barred.None() || main.Place == state.MainHand) {
				var why session.Refusal
				_ = f.fitter.Trying(h, func() {
					f.fitter.Place(h, main, state.MainHand)
					why = f.fitter.CannotPlace(h, off, state.OffHand)
				})
				add(h.Handle(main), h.Handle(off), why, main, off)
			}
		}
	}
}

// swap puts one item in each of a hero's hands. If off is nil, the off hand takes a shield if it can.
func (f *Fight) swap(h *state.Hero, main, off *state.Gear) {
	f.fitter.Place(h, main, state.MainHand)
	if off != nil {
		f.fitter.Place(h, off, state.OffHand)
	}
	f.fitter.RaiseShield(h)
	f.game.Tell(facts.GearMoved{How: facts.GearReadied, Hero: h, Gear: main})
}

// eachTarget visits the default target, with an empty word. If there are several targets, it then visits each with the
// word that names it.
func (f *Fight) eachTarget(visit func(word string, foe *state.Foe)) {
	visit("", f.traits.Target(nil))
	if e := f.state.Encounter; len(e.Foes) > 1 && len(f.traits.Targets()) > 1 {
		for _, foe := range f.traits.Targets() {
			visit(e.Handle(foe), foe)
		}
	}
}

func (f *Fight) throwingHand(h *state.Hero) (hand string, barred session.Refusal) {
	if f.traits.Forbids(rules.ToThrow, &roll.Scene{Hero: h}) {
		return "", refuseHero(facts.MayNotThrow, h)
	}
	for _, hand := range [...]string{state.MainHand, state.OffHand} {
		if gear := h.In(hand); gear != nil && gear.Item.Can("thrown") {
			return hand, allowed
		}
	}
	return "", refuseHero(facts.NothingToThrow, h)
}

// followOrders has each hero who is left follow their standing order, or attack if they cannot. It stops early if a foe
// joins who gives the player something new to do.
func (f *Fight) followOrders() {
	offering := f.foesWithActions()
	for _, h := range f.state.Party {
		if f.foesWithActions() > offering {
			return
		}
		if f.state.Encounter.Open() && h.Waits() && (h.Order == "" || !f.followOrder(h)) {
			f.act(Use{Hero: h, Action: AttackOrder}, func() { f.attackWithHands(h, nil, "") })
		}
	}
}

// foesWithActions counts the groups of foes who stand, and whose monster has actions.
func (f *Fight) foesWithActions() (n int) {
	for _, foe := range f.state.Encounter.Foes {
		if foe.Stands() && foe.Monster.Whole.Meets(rules.Offers.Mask()) {
			n++
		}
	}
	return n
}

func (f *Fight) followOrder(h *state.Hero) bool {
	if best := f.fitter.BestWeapon(h); best != nil && !f.traits.Armed(h) && h.Order != waitOrder {
		f.act(Use{Hero: h, Action: swapVerb}, func() { f.swap(h, best, nil) })
		return true
	}
	var m session.Menu
	f.heroMenu(&m, h)
	f.engine.Actions.menu(&m, atFight)
	i := slices.IndexFunc(m.Options, func(o session.Option) bool { return o.Hero == h.ID && o.Verb == h.Order })
	if i >= 0 {
		m.Options[i].Do()
	}
	return i >= 0
}

// ordersMenu adds the player's preferences, which can be changed at any prompt.
func (f *Fight) ordersMenu(m *session.Menu) {
	if !m.Wants("orders", "ask") {
		return
	}
	add := func(move session.Move, what facts.Offer, group string, set func()) {
		m.Add(session.Option{Move: move, About: what, Group: group, Hidden: true, Aside: true, Kept: true, Do: func() {
			set()
			f.game.Tell(facts.Ordered{Move: move})
		}})
	}
	spare := []string{state.SpareSturdiest, state.SpareInOrder, state.SpareAsk}
	for _, h := range state.Only(f.state.Party, (*state.Hero).Fights) {
		spare = append(spare, h.ID)
		for _, order := range Orders(h) {
			add(session.Move{Verb: "orders", Hero: h.ID, Target: order}, facts.OfferOrder, "orders HERO ORDER", func() {
				h.Order = order
				if order == AttackOrder {
					h.Order = ""
				}
			})
		}
	}
	if f.rules.Foes.Spare == rules.Weakest {
		spare = nil
	}
	for _, who := range spare {
		add(session.Move{Verb: "orders", Target: "spare", Detail: who}, facts.OfferSpare, "orders spare WHO",
			func() { f.state.Spare = who })
	}
	for _, c := range f.rules.Changers() {
		if !f.game.Knows(c.Key()) && !f.game.Replaying() {
			continue
		}
		for _, when := range []string{state.AskAlways, state.AskMatters, state.AskNever} {
			add(session.Move{Verb: "ask", Target: c.ID, Detail: when}, facts.OfferAsking, "ask POWER WHEN", func() {
				f.state.SetAsking(c.ID, when)
			})
		}
	}
}

// Orders lists the standing orders that a hero could have.
func Orders(h *state.Hero) []string {
	orders := []string{AttackOrder, drawOrder, throwOrder, waitOrder}
	for _, b := range roll.OfHero(rules.Offers.Mask(), h) {
		for _, a := range b.ActionList() {
			if (a.OfferedAt(atFight) || a.OfferedAt(rules.AnyTime)) && !slices.Contains(orders, a.ID) {
				orders = append(orders, a.ID)
			}
		}
	}
	return orders
}
