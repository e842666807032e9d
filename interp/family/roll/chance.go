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
	odds, short := f.OddsWith(t.Dice, t.Vars), 0.0
	for i, outcome := range odds {
		total := outcome.Total + t.Bonus
		if t.Times != nil {
			total = multiply(total, t.Times)
		}
		if fumble := i == 0 && t.Roll.Fumbles; total >= t.Need && (t.Under || !fumble) ||
			outcome.Total >= t.Critical() {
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

// Odds returns the distribution of some dice that no one hero rolls, or none if they are too many.
func (f *InForce) Odds(e *dice.Expr) dice.Odds { return f.OddsWith(e, f.Vars(e, &Scene{})) }

// OddsWith returns the distribution of some dice with given variables.
func (f *InForce) OddsWith(e *dice.Expr, vars dice.Vars) dice.Odds {
	if e.Varies() {
		odds, _ := e.Odds(vars)
		return odds
	}
	odds, known := f.odds[e.Key()]
	if !known {
		odds, _ = e.QuickOdds()
		f.odds[e.Key()] = odds
	}
	return odds
}

// Critical returns the total of a test's dice that passes whatever it needs, or dice.Open if none does.
func (t *Test) Critical() int {
	if !t.Roll.Crits || t.Under {
		return dice.Open
	}
	_, highest := t.Dice.Bounds(t.Vars)
	return highest
}
