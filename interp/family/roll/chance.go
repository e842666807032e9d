package roll

import "norn/interp/core/dice"

// Chance returns the probability that a test would pass, leaving hooks aside.
func (f *InForce) Chance(t Test) float64 { return f.ChanceOf(f.Preview(&t)) }

// ChanceOf returns the probability that a test would pass, once Preview has added its modifiers.
func (f *InForce) ChanceOf(t *Test) (chance float64) {
	if t.Auto != nil && t.Passed {
		return 1
	} else if t.Auto != nil {
		return 0
	}
	// The totals come lowest first, so only those short of the need are visited.
	odds, short := f.Odds(t.Dice), 0.0
	for i, outcome := range odds {
		total := outcome.Total + t.Bonus
		if t.Times != nil {
			total = multiply(total, t.Times)
		}
		if fumble := i == 0 && t.Roll.Fumbles; total >= t.Need && (t.Under || !fumble) {
			break
		} else if !fumble || !t.Under {
			short += outcome.Chance
		}
	}
	if t.Under || len(odds) == 0 {
		return short
	}
	return max(1-short, 0)
}

// Odds returns the distribution of some dice, or none if they are too many.
func (f *InForce) Odds(e *dice.Expr) dice.Odds {
	odds, known := f.odds[e.Key()]
	if !known {
		odds, _ = e.QuickOdds()
		f.odds[e.Key()] = odds
	}
	return odds
}
