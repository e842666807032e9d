package engine

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// mostBlows counts the most blows that the foes can deal in a round.
func (g *Game) mostBlows() (n int) {
	for _, f := range g.Encounter.Foes {
		n += f.Left * g.FoeAttacks(f)
	}
	return n
}

// Risk returns the wounds that a hero can expect from the foes' next turn, and the
// most that one blow can deal.
func (g *Game) Risk(h *Hero) (expected float64, worst int) {
	f := g.pursuer()
	if f == nil {
		return 0, 1
	}
	s := scene{hero: h, foe: f, how: inFoeTurn}
	worst = g.worstDamage(&s)
	return float64(g.mostBlows()) / float64(len(g.Party)) * (1 - g.chance(*g.brace(&Test{scene: s}))) * float64(worst), worst
}

// Strength returns the wounds that a hero can expect to deal in a round.
func (g *Game) Strength(h *Hero) float64 {
	s := g.wielding(h, g.target(nil), MainHand, "")
	t := *g.aim(&Test{scene: s})
	t.need *= max(g.most(foeToughness, 1, &s), 1)
	once := g.chance(t)
	t.need *= 2
	return (once*float64(g.most(heroDamage, 1, &s)) + g.chance(t)) * float64(g.most(heroAttacks, 1, &s))
}

// peril says what is gravely at stake in the fight, or returns "".
func (g *Game) peril() string {
	var frail, urgent []string
	g.inNextRound(func() {
		line := g.members(g.exposed)
		for _, h := range line {
			if h.Life() <= (g.mostBlows()+len(line)-1)/len(line)*g.worstDamage(&scene{hero: h, foe: g.pursuer()}) {
				frail = append(frail, h.Name)
			}
		}
	})
	for _, h := range g.Party {
		for _, b := range h.aura().list {
			if i := slices.IndexFunc(b.actions, func(a *Action) bool { return a.Urgent }); i >= 0 {
				urgent = append(urgent, fmt.Sprintf("%s: %s; see %s %s.", h.Name, b.Name, h.ID, b.actions[i].ID))
			}
		}
	}
	if frail != nil {
		urgent = append(urgent, "The foes' next turn could kill "+text.Or(frail)+".")
	}
	return strings.Join(urgent, " ")
}

// TownChance returns the chance that exploring a region finds a place to rest.
func (g *Game) TownChance(region *Region) float64 {
	if region.Rows == nil {
		return 0
	}
	chance := 0.0
	for _, outcome := range g.odds(&region.Roll) {
		if town, ok := g.expect(&region.Table, outcome.Total).(*Town); ok && !town.Roadside {
			chance += outcome.Chance
		}
	}
	return chance
}

// chance returns the probability that a test would pass, leaving hooks aside.
func (g *Game) chance(t Test) float64 {
	if t.dice == nil {
		t.dice = &t.kind.Dice
	}
	t.judged = true
	g.prepare(&t, false)
	if t.auto != nil {
		if t.Passed {
			return 1
		}
		return 0
	}
	chance := 0.0
	for i, outcome := range g.odds(t.dice) {
		if outcome.Chance < 1e-6 && t.dice.Explodes() && i > 0 && chance > 0 {
			break // The rest of the tail cannot show in a percentage.
		}
		if t.passes(multiply(outcome.Total+t.bonus, t.times)) && (i > 0 || !t.kind.Fumbles) {
			chance += outcome.Chance
		}
	}
	return chance
}

// odds returns the distribution of some dice, or none if they are too many.
func (g *Game) odds(e *dice.Expr) dice.Odds {
	odds, known := g.knownOdds[e.Key()]
	if !known {
		odds, _ = e.QuickOdds()
		g.knownOdds[e.Key()] = odds
	}
	return odds
}

// needs says what the dice of a test must show, as "hits on 4+", leaving hooks aside.
// One that is not rolled is sure or hopeless.
func (g *Game) needs(t Test, on, sure, hopeless string) string {
	t.dice, t.judged = &t.kind.Dice, true
	g.prepare(&t, false)
	if t.auto != nil {
		if t.Passed {
			return sure
		}
		return hopeless
	}
	face, _ := t.dice.Bounds(t.vars)
	if t.kind.Fumbles {
		face++
	}
	return fmt.Sprintf("%s %d+", on, max(face, t.need-t.bonus))
}

// inNextRound looks at the fight as it will be when the foes next attack.
func (g *Game) inNextRound(look func()) {
	g.Encounter.Round++
	look()
	g.Encounter.Round--
}

// exposed reports whether any foe that attacks may strike a member.
func (g *Game) exposed(h *Hero) bool {
	return slices.ContainsFunc(g.Encounter.Foes, func(f *Foe) bool {
		return f.Left > 0 && g.FoeAttacks(f) > 0 && !g.forbids(toBeTargeted, &scene{hero: h, foe: f})
	})
}
