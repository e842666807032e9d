package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

func (p *Purse) rollDemand(use rules.ReactionUse, foes int) facts.Demand {
	d := facts.Demand{
		Each: max(p.dice.Amount(new(use.Amount), roll.For{Role: roll.Price, Purpose: "bribe"},
			dice.Vars{Count: foes}), 0),
		InWounds: use.InWounds,
	}
	d.InAll = use.Per != "hero" && !d.InWounds
	if d.InAll && use.Per == "foe" {
		d.Each *= max(foes, 1)
	}
	return d
}

// cannotPayDemand says why the party cannot meet a demand.
func (p *Purse) cannotPayDemand(d facts.Demand) session.Refusal {
	heroes := p.state.Heroes()
	if d.InAll {
		return p.cannotAfford(nil, d.Each)
	}
	if !d.InWounds && (p.rules.Party.Money.Shared || p.traits.Allows(rules.ToPool, &roll.Scene{})) {
		if total := d.Each * len(heroes); p.Of(nil) < total {
			return session.Refusal{Why: facts.PartyTooPoor, Need: total, Have: p.Of(nil)}
		}
		return allowed
	}
	short := state.Only(heroes, func(h *state.Hero) bool {
		return d.InWounds && p.traits.Life(h) <= d.Each || !d.InWounds && p.Of(h) < d.Each
	})
	switch who := p.game.Phrases.And(text.Each(short, func(h *state.Hero) string { return h.Name })); {
	case len(short) == 0:
		return allowed
	case d.InWounds:
		return session.Refusal{Why: facts.WouldKill, Who: who}
	default:
		return session.Refusal{Why: facts.TooPoor, Who: who}
	}
}

func (p *Purse) payDemand(d facts.Demand) {
	lack := 0
	for _, h := range p.state.Heroes() {
		switch {
		case d.InAll:
			lack = d.Each
		case d.InWounds:
			h.Wounds += d.Each
			h.Career.Wounds += d.Each
		default:
			lack += d.Each - p.Pay(h, d.Each)
		}
	}
	p.Pay(nil, lack)
	p.game.Tell(facts.DemandMet{Demand: d})
}

// Bribe puts a demand to the party, and reports whether it paid. An action taken
// instead counts as not paying, and may settle the encounter itself.
func (p *Purse) Bribe(b facts.Bribe) (paid bool) {
	pay := offer("pay", facts.OfferPay, func() {
		p.payDemand(b.Demand)
		paid = true
	})
	pay.Barred = p.cannotPayDemand(b.Demand)
	if by := p.traits.ForbiddenBy(rules.ToBribe, &roll.Scene{Foe: p.traits.FoeOf(&roll.Scene{})}); by != nil {
		pay.Barred = refuseFor(facts.NoBribes, &by.Entry)
	}
	m := session.Menu{WithHidden: true, Options: []session.Option{offer("refuse", facts.OfferRefuse, func() {}), pay}}
	p.engine.Actions.menu(&m, facts.BribeQuestion)
	if !slices.ContainsFunc(m.Options[1:], func(o session.Option) bool { return o.Open() }) {
		p.game.Tell(facts.Unaffordable{Demand: b, Why: pay.Barred})
	}
	p.game.Ask(offering(questionAbout(b), m.Options...))
	return paid
}
