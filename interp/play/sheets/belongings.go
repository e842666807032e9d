package sheets

import (
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// ofBelongings words the facts of gear, money and other counters.
func (n Narrator) ofBelongings(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.Counted:
		change := either(f.By < 0, "counter_down", "counter_up")
		return n.Say(change, with("who", n.whose(f.Hero)),
			with("amount", n.counted(f.Counter, strconv.Itoa(max(f.By, -f.By)))), with("now", f.Now))
	case facts.HaulChanged:
		return n.Say("haul_changed", with("amount", n.Money(f.Amount)), with("causes", n.causes(rules.TreasureMoney,
			&f.Scene)))
	case facts.Earned:
		return n.earned(f)
	case facts.Awarded:
		return n.Say("awarded", with("hero", f.Hero.Name), with("amount", n.Money(f.Amount)))
	case facts.MoneyMoved:
		return n.moneyMoved(f)
	case facts.DemandMet:
		return n.Say("demand_met", with("price", n.demand(f.Demand)))
	case facts.GearMoved:
		return n.gearMoved(f)
	case facts.Found:
		return n.Say("found", with("item", n.Proper(f.Item.Name)))
	}
	return ""
}

func (n Narrator) moneyMoved(f facts.MoneyMoved) string {
	switch who := n.whose(f.Hero); {
	case f.Gear != nil:
		return n.Say("sold", with("hero", who), with("item", f.Gear.Title(n.Book)), with("amount", n.Money(f.Amount)))
	case f.Amount < 0:
		return n.Say("money_paid", with("who", who), with("amount", n.Money(-f.Amount)))
	default:
		return n.Say("money_gained", with("who", who), with("amount", n.Money(f.Amount)))
	}
}

func (n Narrator) earned(f facts.Earned) string {
	source := f.Why
	if f.Treasure || f.Surviving {
		source = n.Say(either(f.Treasure, "earned_treasure", "earned_surviving"))
	}
	last := 0
	var gains []string
	for i, h := range f.Heroes {
		if f.Amounts[i] > 0 {
			last = f.Amounts[i]
			gains = append(gains, n.Say("earned_share", with("hero", h.Name), with("amount", n.Money(last))))
		}
	}
	if len(gains) > 1 && f.Even {
		return n.Say("earned_each", with("source", source), with("amount", n.Money(last)))
	}
	return n.sayIf(gains != nil, "earned_shares", with("source", source), with("shares", phrase.And(gains)))
}

func (n Narrator) demand(d facts.Demand) string {
	switch {
	case d.InWounds:
		return n.Say("demand_wounds", with("wounds", d.Each))
	case d.InAll:
		return n.Money(d.Each)
	}
	return n.Say("demand_each", with("amount", n.Money(d.Each)))
}

func (n Narrator) gearMoved(f facts.GearMoved) string {
	who, item := n.whose(f.Hero), f.Gear.Title(n.Book)
	if f.How == facts.GearReadied {
		item = n.using(view.MemberOf(n.traits, f.Hero))
	}
	var told string
	switch {
	case f.How == facts.GearTooMuch:
		told = n.Say("too_much_gear", with("who", who), with("limit", outfit.MaxGear), with("item", item))
	case f.Price > 0:
		told = n.Say("bought", with("who", who), with("item", item), with("price", n.Money(f.Price)))
	default:
		told = n.Say("gear_"+strings.ReplaceAll(string(f.How), "-", "_"), with("who", who), with("item", item))
	}
	if f.How == facts.GearTaken && f.Hero != nil && !f.Gear.InUse() && !n.Cards && n.engine.Fitter.Fit(f.Hero,
		f.Gear) == outfit.Better {
		return sentences(told, n.Say("equip_hint", with("line", "equip "+f.Hero.Handle(f.Gear)+" "+f.Hero.ID)))
	}
	return told
}
