package engine

import (
	"cmp"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A stall is a shop, with what the party has bought there so far.
type stall struct {
	*rules.Shop
	sold []sale
}

type sale struct {
	buyer *state.Hero
	item  *rules.Item
}

// cannotSell says why a stall, which may be nil, will not make a sale.
func (s *stall) cannotSell(next sale) session.Refusal {
	if s == nil {
		return allowed
	}
	alike := state.Only(s.sold, func(made sale) bool { return made.item == next.item })
	own := state.Only(alike, func(made sale) bool { return made == next })
	switch stock, limited := s.Stocked[next.item]; {
	case limited && len(alike) >= stock, s.OneWare && len(alike) < len(s.sold):
		return refuseFor(facts.SoldOut, &next.item.Entry)
	case s.Each > 0 && len(own) >= s.Each:
		return refuseHero(facts.HasTheirShare, next.buyer)
	}
	return allowed
}

// shop lets the party trade until it has done.
func (v *TownVisit) shop(shop *rules.Shop, from *game.Entry) {
	defer func(outer *stall) { v.stall = outer }(v.stall)
	v.stall = &stall{Shop: shop}
	for _, ware := range shop.Goods {
		v.game.Learn(ware.What.Key())
	}
	for _, hireling := range shop.Hirelings {
		v.game.Learn(hireling.What.Key())
	}
	done := false
	q := questionAbout(facts.Shopping{From: from, Shop: shop})
	q.Default = offer("leave", facts.OfferLeaveShop, func() { done = true })
	q.Menu = func(m *session.Menu) {
		v.buyMenu(m, shop.Goods)
		for _, h := range v.state.Party {
			v.shopMenu(m, shop, h)
		}
		for _, hireling := range shop.Hirelings {
			option := session.Option{
				Move:   session.Move{Verb: "hire", Target: hireling.What.ID},
				About:  facts.OfferHire,
				Group:  "hire CLASS [NAME]",
				Cost:   hireling.Price,
				Barred: cmp.Or(v.cannotRecruit(hireling.What), v.engine.Money.cannotAfford(nil, hireling.Price)),
			}
			m.Add(v.engine.Party.naming(option, func(name string) {
				v.engine.Money.Charge(hireling.Price)
				v.engine.Party.Join(rules.Recruit{Class: hireling.What, Level: 1, Name: name})
			}))
		}
		v.engine.Gear.menu(m)
	}
	v.engine.Money.splitPot()
	for !done && v.state.Fighters() > 0 {
		v.game.Ask(q)
	}
}

func (v *TownVisit) shopMenu(m *session.Menu, shop *rules.Shop, h *state.Hero) {
	if shop.Healing > 0 {
		m.Add(v.healOption(h, shop.Healing))
	}
	for i := 0; shop.Buys && i < len(h.Gear); i++ {
		v.addSale(m, h, h.Gear[i])
	}
}

// healOption heals as many wounds as the party can pay for.
func (v *TownVisit) healOption(h *state.Hero, price int) session.Option {
	money := &v.engine.Money
	wounds := min(h.Wounds, money.Of(nil)/price)
	option := session.Option{
		Move:   session.Move{Verb: "heal", Target: h.ID},
		About:  facts.Healing{Wounds: wounds},
		Group:  "heal HERO",
		Cost:   wounds * price,
		Advice: rules.AdviseHeal,
	}
	option.Barred = money.cannotAfford(nil, price)
	if h.Wounds == 0 {
		option.Barred = refuseHero(facts.NoWounds, h)
	}
	option.Do = func() {
		money.Charge(wounds * price)
		v.engine.Party.Heal(h, wounds)
	}
	return option
}
