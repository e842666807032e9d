package engine

import (
	"cmp"
	"math"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// buyVerb begins the line of every purchase.
const buyVerb = "buy"

// buyMenu adds the ways to buy some wares. `buy ITEM HERO` buys at once, and a shorter line asks for the rest.
func (v *TownVisit) buyMenu(m *session.Menu, wares []rules.Ware) {
	if len(wares) == 0 || !m.Wants(buyVerb) {
		return
	}
	if !m.Advised {
		browse := offer(buyVerb, facts.OfferBrowse, func() { v.askWare(wares) })
		browse.Group = buyVerb
		m.Add(browse)
	}
	if m.WithHidden {
		for _, ware := range wares {
			option := v.wareOption(ware)
			option.Move = session.Move{Verb: buyVerb, Target: ware.What.ID}
			option.Group = "buy ITEM"
			option.Hidden = true
			m.Add(option)
		}
	}
	if !m.WithHidden && !m.Advised {
		return
	}
	for _, h := range v.state.Heroes() {
		for _, ware := range wares {
			advised := v.advisesBuying(h, ware)
			if m.Advised && !advised {
				continue
			}
			option := v.purchase(h, ware)
			option.Hidden = !m.Advised
			if advised && option.Open() {
				option.Advice = rules.AdviseAlways
			}
			m.Add(option)
		}
	}
}

// priceFor returns what a hero would pay for a ware.
func (v *TownVisit) priceFor(h *state.Hero, ware rules.Ware) int {
	return max(v.traits.MaxValue(rules.Price, ware.Price, &roll.Scene{Hero: h, Gear: &state.Gear{Item: ware.What}}), 0)
}

// advisesBuying reports whether a careful player would buy a ware for a hero.
func (v *TownVisit) advisesBuying(h *state.Hero, ware rules.Ware) bool {
	if h.Carries(ware.What) > 0 || v.priceFor(h, ware) > v.engine.Money.Of(h) {
		return false
	}
	gear := &state.Gear{Item: ware.What}
	return ware.What.Type == rules.SupplyKind && v.fitter.Banned(h, gear).None() || v.isUseful(h, gear)
}

// purchase returns the option by which a hero buys a ware.
func (v *TownVisit) purchase(h *state.Hero, ware rules.Ware) session.Option {
	item, cost := ware.What, v.priceFor(h, ware)
	return session.Option{
		Move:  session.Move{Verb: buyVerb, Target: item.ID, Hero: h.ID, Order: session.ItemFirst},
		About: facts.OfferBuy, Group: "buy ITEM HERO", Cost: cost,
		Barred: cmp.Or(v.stall.cannotSell(sale{h, item}), v.engine.Money.cannotAfford(h, cost),
			v.fitter.CannotCarry(h, &state.Gear{Item: item})),
		Do: func() {
			if v.stall != nil {
				v.stall.sold = append(v.stall.sold, sale{h, item})
			}
			v.traits.AddToMask(&item.Carrier)
			v.game.NoteReached(&item.Head, "")
			if item.Type == rules.PartyKind {
				v.engine.Money.Spend(h, cost)
				v.engine.Gear.OfferFound(item)
				return
			}
			gear := &state.Gear{Item: item, Paid: cost}
			v.engine.Money.Pay(h, cost)
			v.engine.Gear.addToGear(h, gear)
			v.game.Tell(facts.GearMoved{How: facts.GearTaken, Hero: h, Gear: gear, Price: cost})
		},
	}
}

// wareOption returns the option that picks a ware, and goes on to ask whom it is for. It is barred if nobody can buy.
func (v *TownVisit) wareOption(ware rules.Ware) session.Option {
	option := session.Option{Move: game.Verb(ware.What.ID), Do: func() { v.askBuyer(ware) }}
	about := facts.Ware{Item: ware.What, Lowest: math.MaxInt}
	option.Barred = refuse(facts.TakesNoGear)
	for _, h := range v.state.Heroes() {
		purchase := v.purchase(h, ware)
		about.Lowest = min(about.Lowest, purchase.Cost)
		about.Highest = max(about.Highest, purchase.Cost)
		if !option.Open() {
			option.Barred = purchase.Barred
		}
	}
	about.Lowest = min(about.Lowest, about.Highest)
	option.About = about
	return option
}

// buyNothing is the way out of each question of a purchase.
var buyNothing = offer(game.CancelOption, facts.OfferBuyNothing, func() {})

// askWare asks what to buy. It is asked even if nothing can be bought, since it shows the prices.
func (v *TownVisit) askWare(wares []rules.Ware) {
	options := []session.Option{buyNothing}
	for _, ware := range wares {
		options = append(options, v.wareOption(ware))
	}
	q := questionAbout(facts.Buying{})
	game.Offer(q, options, session.Move{})
	v.game.Ask(q)
}

// askBuyer asks whom a ware is for. It offers first those who have most use for it.
func (v *TownVisit) askBuyer(ware rules.Ware) {
	gear := &state.Gear{Item: ware.What}
	heroes := slices.SortedStableFunc(slices.Values(v.state.Heroes()), func(a, b *state.Hero) int {
		return cmp.Compare(v.fitter.Fit(b, gear), v.fitter.Fit(a, gear))
	})
	var options []session.Option
	for _, h := range heroes {
		purchase := v.purchase(h, ware)
		options = append(options, session.Option{
			Move: session.Move{Hero: h.ID}, About: facts.OfferBuyer, Cost: purchase.Cost, Barred: purchase.Barred,
			Do: func() {
				purchase.Do()
				v.askToEquip(h, ware.What)
			},
		})
	}
	v.game.Ask(offering(questionAbout(facts.BuyingFor{Gear: gear}), append(options, buyNothing)...))
}

// askToEquip asks whether a hero uses what they have just bought, if that is not in use already.
func (v *TownVisit) askToEquip(h *state.Hero, item *rules.Item) {
	if len(h.Gear) == 0 {
		return
	}
	gear := h.Gear[len(h.Gear)-1]
	if gear.Item != item || gear.PlaceOfUse() == "" {
		return
	}
	equip := v.engine.Gear.equipOption(h, gear)
	if !equip.Open() {
		return
	}
	options := []session.Option{offer("yes", facts.OfferUseNow, equip.Do), offer("no", facts.OfferCarry, func() {})}
	if equip.Advice == "" {
		slices.Reverse(options)
	}
	v.game.Ask(offering(questionAbout(facts.Equipping{Hero: h, Gear: gear}), options...))
}
