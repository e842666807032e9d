package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

func (f *Fight) runMenu(m *session.Menu) {
	option := offer("run", facts.OfferRun, func() { f.flee(false) })
	option.Barred = f.cannotRun()
	m.Add(option)
	option.Verb, option.Hidden = "flee", true
	m.Add(option)
}

func (f *Fight) cannotRun() session.Refusal {
	switch {
	case !f.turn.mayRun:
		return refuse(facts.TooLateToRun)
	case !f.canRun():
		return refuse(facts.NoRunning)
	}
	return allowed
}

func (f *Fight) canRun() bool {
	holds := func(foe *state.Foe) bool { return foe.Stands() && f.traits.Forbids(rules.ToRun, &roll.Scene{Foe: foe}) }
	return !f.traits.Touches(rules.ToRun) ||
		!f.traits.Forbids(rules.ToRun, &roll.Scene{}) && !slices.ContainsFunc(f.state.Encounter.Foes, holds)
}

// RunningCost returns the money that the heroes would lose in all by running.
func (f *Fight) RunningCost() (cost int) {
	for _, h := range f.state.Heroes() {
		cost += min(f.rules.Run.Cost, f.engine.Money.Of(h))
	}
	return min(cost, f.engine.Money.Of(nil))
}

// flee has the party run. Unless the escape is clean, each hero pays the cost of running and risks a parting blow. With
// no foes to run from, a party in a dungeon just goes back one room.
func (f *Fight) flee(clean bool) {
	e := f.state.Encounter
	if !e.Open() || e.Left() == 0 {
		f.engine.Dungeons.flee(nil)
		return
	}
	e.Running = true
	if clean {
		f.game.Tell(facts.RanAway{})
	} else {
		f.game.Tell(facts.RanAway{Cost: f.RunningCost()})
		for _, h := range f.state.Heroes() {
			f.engine.Money.Pay(h, f.rules.Run.Cost)
		}
		f.dealPartingBlows(e)
	}
	e.Outcome = cmp.Or(e.Outcome, state.Ran)
}

// dealPartingBlows has each hero roll to escape. Depending on the game's rules, either each hero who fails defends
// against one blow, or each foe deals one blow and those that fall on escaped heroes are dropped.
func (f *Fight) dealPartingBlows(e *state.Encounter) {
	var away []*state.Hero
	for _, h := range f.state.Party {
		if !h.Fights() || !h.Active() || !e.Open() {
			continue
		}
		if t := f.traits.EscapeTest(h); t.Need > 0 && f.dice.Test(&t) {
			away = append(away, h)
		} else if t.Foe != nil && f.rules.Run.Parting != rules.EachFoe {
			f.Defend(h, t.Foe, rules.InParting)
		}
	}
	if f.rules.Run.Parting != rules.EachFoe {
		return
	}
	f.turn.blows = nil
	for _, foe := range e.Foes {
		for range f.traits.Attackers(foe, foe.Left) * min(f.traits.FoeAttacks(foe), 1) {
			f.turn.blows = append(f.turn.blows, pendingBlow{foe: foe})
		}
	}
	f.assignBlows()
	f.turn.blows = slices.DeleteFunc(f.turn.blows, func(b pendingBlow) bool { return slices.Contains(away, b.hero) })
	f.rollBlows(e, rules.InParting)
}

// chase gives each hero who is able one attack on foes who are fleeing.
func (f *Fight) chase(e *state.Encounter) {
	e.Steady = true
	f.game.Tell(facts.Chased{})
	for _, h := range f.state.Party {
		s := f.traits.Wielding(h, f.traits.Target(nil), state.MainHand)
		if e.Open() && h.Waits() && s.How != 0 && !f.traits.Forbids(rules.ToAct, &s) {
			s.How |= rules.InChase
			f.attack(&s, 1)
		}
	}
}
