package engine

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/dice"
	"norn/interp/text"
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
	for _, h := range g.Party {
		if f := g.pursuer(); f != nil && h.Life() <= (g.mostBlows()+len(g.Party)-1)/len(g.Party)*g.worstDamage(&scene{hero: h, foe: f}) {
			frail = append(frail, h.Name)
		}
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

// needs says what the dice of a test must show, as "4+", leaving hooks aside.
func (g *Game) needs(t Test) string {
	t.dice, t.judged = &t.kind.Dice, true
	g.prepare(&t, false)
	if t.auto != nil {
		if t.Passed {
			return "sure"
		}
		return "never"
	}
	face, _ := t.dice.Bounds(t.vars)
	if t.kind.Fumbles {
		face++
	}
	return fmt.Sprintf("%d+", max(face, t.need-t.bonus))
}
