package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/session"
)

func (g *Game) runOption() session.Option {
	option := session.Option{ID: RunOption, Text: "run away"}
	if cost := g.Rules.Run.Cost; cost > 0 && g.Heard() {
		option.Text += ", at " + g.money(cost) + " each"
	}
	if g.Heard() {
		option.Text += g.escapeOdds()
	}
	if !g.Encounter.mayRun {
		option.Barred = "the party can run only at the start of its turn, before anyone acts"
	} else if !g.canRun() {
		option.Barred = "there is no running from this fight"
	}
	return option
}

func (g *Game) canRun() bool {
	if !g.touches(toRun) {
		return true
	}
	holds := func(f *Foe) bool { return f.Left > 0 && g.forbids(toRun, &scene{foe: f}) }
	return !g.forbids(toRun, &scene{}) && !slices.ContainsFunc(g.Encounter.Foes, holds)
}

func (g *Game) escape(h *Hero) Test {
	return Test{scene: scene{hero: h, foe: g.pursuer()}, kind: &g.Rules.Run.Roll, need: g.Rules.Run.Need, what: "running"}
}

// pursuer returns the foe who deals parting blows, or nil if none attacks.
func (g *Game) pursuer() *Foe {
	for _, f := range g.Encounter.Foes {
		if f.Left > 0 && g.FoeAttacks(f) > 0 {
			return f
		}
	}
	return nil
}

// run has each hero escape, or defend against one parting blow.
func (g *Game) run(e *Encounter) {
	e.running = true
	g.Tellf("run", "The party runs.")
	for _, h := range g.Party {
		if h.IsHero() {
			g.pay(h, g.Rules.Run.Cost)
		}
	}
	for _, h := range g.Party {
		if !h.Fights() || !h.Active() || e.Outcome != "" {
			continue
		}
		if t := g.escape(h); !g.test(&t, "gets away", "is caught") && t.foe != nil {
			g.defend(h, t.foe, inParting)
		}
	}
	e.Outcome = cmp.Or(e.Outcome, Ran)
}
