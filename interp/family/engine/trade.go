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

// tradeMenu adds the game's wares, if the party may buy them, and what each hero has, if they may sell it.
func (v *TownVisit) tradeMenu(m *session.Menu, buys, sells bool) {
	if buys {
		v.buyMenu(m, v.rules.Wares)
	}
	if !sells || !m.Wants(v.rules.Words.Sell) {
		return
	}
	for _, h := range v.state.Heroes() {
		for _, gear := range h.Gear {
			v.addSale(m, h, gear)
		}
	}
}

// addSale adds the option to sell an item. The price is never more than was paid for it, unless the item has gained a
// permanent trait.
func (v *TownVisit) addSale(m *session.Menu, h *state.Hero, gear *state.Gear) {
	advised := !gear.Working() && !v.isUseful(h, gear) || gear.Price > 0 && gear.Item.Whole.Stats == 0
	if m.Advised && !advised {
		return
	}
	value := max(v.traits.MaxValue(rules.Sale, gear.Worth(), &roll.Scene{Hero: h, Gear: gear}), 0)
	if gear.Paid > 0 && !slices.ContainsFunc(gear.Gained, func(gained state.Gained) bool {
		return gained.Trait.Lasts == ""
	}) {
		value = min(value, gear.Paid)
	}
	option := itemOption(v.rules.Words.Sell, facts.Sale{Value: value}, h, gear)
	earned := value
	option.Do = func() {
		v.engine.Gear.Remove(gear)
		v.state.Add(h, v.rules.Party.Money, earned)
		v.game.Tell(facts.MoneyMoved{Hero: h, Gear: gear, Amount: earned})
	}
	if gear.Worth() == 0 || gear.Stuck() {
		option.Barred = refuseFor(facts.NotTraded, &gear.Item.Entry)
	} else if advised {
		option.Advice = rules.AdviseAlways
	}
	m.Add(option)
}

// isUseful reports whether an item is better than what a hero uses, or is their only
// weapon for close combat.
func (v *TownVisit) isUseful(h *state.Hero, gear *state.Gear) bool {
	otherBlade := slices.ContainsFunc(h.Gear, func(other *state.Gear) bool { return other != gear && other.Item.Melee })
	fit := v.fitter.Fit(h, gear)
	return !gear.Item.Locked && (fit == outfit.Better || fit == outfit.Usable && gear.Item.Melee && !otherBlade)
}
