package sheets

import (
	"cmp"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

func (n Narrator) encounterOffer(q *session.Question, o *session.Option, offer facts.Offer) Offer {
	switch h := n.state.Member(o.Hero); offer {
	case facts.OfferPay:
		return n.paying(q.About.(facts.Bribe).Demand, n.Say("label_pay"), n.Say("offer_pay"))
	case facts.OfferEnter:
		if toll := q.About.(facts.Gate).Toll; toll != nil {
			return n.paying(*toll, n.Say("label_pay_toll"), n.Say("offer_pay_toll"))
		}
		return Offer{Label: n.Say("label_enter"), Text: n.Say("offer_enter")}
	case facts.OfferRefuse:
		return Offer{Label: n.Say("label_refuse"), Text: cmp.Or(q.About.(facts.Bribe).Refusal, n.Say("offer_refuse"))}
	case facts.OfferRun:
		return n.running()
	case facts.OfferTarget:
		return Offer{Label: h.Name, Text: n.Say("offer_life", with("life", n.healthOf(h)))}
	case facts.OfferHero, facts.OfferHeroAndLife:
		if h == nil {
			return Offer{} // A script may offer one who has been let go.
		}
		chance := ""
		if who, is := q.About.(facts.Who); is && who.Effect.Test != nil {
			chance = Percent(n.traits.EffectTestChance(who.Effect.Test, h))
		}
		return Offer{Label: h.Name, Text: n.Say("offer_hero", with("title", n.Title(h)),
			with("life", n.healthOf(h)), with("chance", chance))}
	default:
		return Offer{}
	}
}

// paying words an option that meets a demand.
func (n Narrator) paying(d facts.Demand, label, does string) Offer {
	switch {
	case d.InWounds:
		return Offer{Label: label, Text: does, Warning: n.Say("warning_wounds", with("wounds", d.Each))}
	case !d.InAll:
		d.Each *= len(n.state.Heroes())
	}
	return Offer{Label: label, Text: n.priced(does, d.Each), Cost: d.Each}
}

func (n Narrator) running() Offer {
	var odds, frail []string
	faced, run := view.PartingBlows(n.traits), &n.rules.Run
	for _, h := range state.Only(n.state.Party, (*state.Hero).Fights) {
		t := n.traits.EscapeTest(h)
		odds = append(odds, h.Name+" "+Percent(n.traits.Chance(t)))
		if faced[h] > 0 && n.traits.Life(h) <= faced[h]*n.traits.WorstDamage(&t.Scene) {
			frail = append(frail, h.Name)
		}
	}
	parting := cmp.Or(n.sayIf(run.Parting == rules.EachFoe, "run_each_foe"),
		n.sayIf(run.Need == 0, "run_each_hero"))
	escapes := n.sayIf(run.Need > 0, "run_odds", with("chances", commas(odds...)))
	return Offer{
		Label: n.Say("label_run"),
		Text:  n.Say("offer_run", with("cost", n.Price(run.Cost))) + bracketed(parting, escapes),
		Cost:  n.engine.Fight.RunningCost(),
		Warning: n.sayIf(frail != nil, "warning_parting", with("heroes", phrase.Or(frail)),
			with("warning", run.Warning)),
	}
}
