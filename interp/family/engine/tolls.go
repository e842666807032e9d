package engine

import (
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// payers lists the heroes who pay a counter for a journey. It is one nil hero if the counter is shared.
func (t *Travel) payers(c *rules.Counter) []*state.Hero {
	if c.Shared {
		return []*state.Hero{nil}
	}
	return t.state.Heroes()
}

// cannotPay says why the party cannot set out on a route with some cost. A counter with an effect for running out may
// be spent to the end.
func (t *Travel) cannotPay(toll rules.Toll) session.Refusal {
	for _, cost := range toll {
		for _, h := range t.payers(cost.What) {
			if have := t.state.Count(h, cost.What); have < cost.Price && cost.What.On.Empty == nil {
				return session.Refusal{Why: facts.TooFewForRoute, What: cost.What.Name, Need: cost.Price, Have: have}
			}
		}
	}
	return allowed
}

// forfeit returns the loss of the game, if paying for a route would bring it.
func (t *Travel) forfeit(toll rules.Toll) session.Fact {
	for _, cost := range toll {
		for _, h := range t.payers(cost.What) {
			if cost.What.IsLostBy(t.state.Count(h, cost.What), -cost.Price) {
				return facts.GameForfeit{}
			}
		}
	}
	return nil
}

func (t *Travel) pay(toll rules.Toll) {
	for _, cost := range toll {
		for _, h := range t.payers(cost.What) {
			t.engine.Party.AddToCounter(h, cost.What, -cost.Price)
		}
	}
	t.engine.Story.PlayLimits()
}

// cannotMakeFor says why the party cannot pay for the first leg of the way to a region that it can reach.
func (t *Travel) cannotMakeFor(goal *rules.Region) session.Refusal {
	return t.cannotPay(view.Path(t.traits, goal)[0].Cost)
}
