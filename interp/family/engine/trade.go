package engine

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// tradeMenu adds what each hero can buy, if they may, and what they can sell.
func (v *Visit) tradeMenu(m *session.Menu, buys, sells bool) {
	buys, sells = buys && m.Wants("buy"), sells && m.Wants(v.rules.Words.Sell)
	for _, h := range v.state.Party {
		if buys && h.IsHero() {
			for _, item := range v.rules.Items.All {
				if item.ForSale() {
					v.addPurchase(m, h, item, item.Price)
				}
			}
		}
		if sells && h.IsHero() {
			for _, gear := range h.Gear {
				v.addSale(m, h, gear)
			}
		}
	}
}

func (v *Visit) addPurchase(m *session.Menu, h *state.Hero, item *rules.Item, price int) {
	g, tried := v.game, &v.tried
	*tried = state.Gear{Item: item}
	cost := max(v.traits.Most(rules.Price, price, &roll.Scene{Hero: h, Gear: tried}), 0)
	barred := g.Money.cannotAfford(h, cost)
	advised := barred.None() && h.Carries(item) == 0 && (item.Type == rules.SupplyKind || v.wants(h, tried))
	if m.Advised && !advised {
		return
	}
	if barred.None() {
		barred = v.fitter.CannotCarry(h, tried)
	}
	if !barred.None() && !m.Whole {
		return
	}
	option := session.Option{Move: session.Move{Verb: "buy", Target: item.ID, Hero: h.ID, Order: session.ItemFirst}, About: facts.OfferBuy, Group: "buy ITEM HERO", Cost: cost, Barred: barred}
	option.Do = func() {
		g.Money.Pay(h, cost)
		v.traits.Admit(&item.Carrier)
		if v.base.Reach(&item.Head, ""); item.Type == rules.PartyKind {
			g.Gear.Find(item)
		} else {
			g.Gear.take(h, &state.Gear{Item: item, Paid: cost})
		}
	}
	if option.Open() && advised {
		option.Advice = rules.AdviseAlways
	}
	m.Add(option)
}

// addSale never offers more than was paid, unless the item has gained something for good.
func (v *Visit) addSale(m *session.Menu, h *state.Hero, gear *state.Gear) {
	advised := !gear.Working() && !v.wants(h, gear) || gear.Price > 0 && gear.Item.Whole.Stats == 0
	if m.Advised && !advised {
		return
	}
	value := max(v.traits.Most(rules.Sale, gear.Worth(), &roll.Scene{Hero: h, Gear: gear}), 0)
	if gear.Paid > 0 && !slices.ContainsFunc(gear.Gained, func(gained state.Gained) bool { return gained.Trait.Lasts == "" }) {
		value = min(value, gear.Paid)
	}
	option, earned := itemOption(v.rules.Words.Sell, facts.OfferSell, h, gear), value
	option.Cost, option.Do = value, func() {
		v.game.Gear.Remove(gear)
		v.state.Add(h, v.rules.Party.Money, earned)
		tell(v.base, facts.MoneyMoved{Hero: h, Gear: gear, Amount: earned})
	}
	if gear.Worth() == 0 || gear.Stuck() {
		option.Barred = refuseFor(facts.NotTraded, &gear.Item.Entry)
	} else if advised {
		option.Advice = rules.AdviseAlways
	}
	m.Add(option)
}

// wants reports whether an item is better than what a hero uses, or is their only
// weapon for close combat.
func (v *Visit) wants(h *state.Hero, gear *state.Gear) bool {
	otherBlade := slices.ContainsFunc(h.Gear, func(other *state.Gear) bool { return other != gear && other.Item.Melee })
	fit := v.fitter.Fit(h, gear)
	return !gear.Item.Locked && (fit == outfit.Better || fit == outfit.Usable && gear.Item.Melee && !otherBlade)
}
