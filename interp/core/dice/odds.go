package dice

import (
	"fmt"
	"maps"
	"slices"
)

// An Outcome is a total and its probability.
type Outcome struct {
	Total  int     `json:"total"`
	Chance float64 `json:"chance"`
}

// Odds lists the possible totals of an expression, lowest first.
type Odds []Outcome

const (
	// negligible is where the endless tail of an exploding die is cut.
	negligible = 1e-15
	// These bound the multiplications of one distribution: to about a second, and a
	// few milliseconds.
	maxWork      = 30_000_000
	maxQuickWork = 100_000
)

// Odds works out the distribution of e, unless that would take too long.
func (e *Expr) Odds(v Vars) (Odds, error) { return e.odds(v, maxWork) }

// QuickOdds is Odds for the dice of tables, of which a pack may have thousands.
func (e *Expr) QuickOdds() (Odds, error) { return e.odds(Vars{}, maxQuickWork) }

func (e *Expr) odds(v Vars, limit int) (Odds, error) {
	sum, work := Odds{{e.fixed, 1}}, 0
	add := func(a, b Odds) Odds {
		work += len(a) * len(b)
		if work > limit {
			return nil
		}
		return a.plus(b)
	}
	for i := range e.terms {
		t := &e.terms[i]
		part := Odds{{t.value(v), 1}}
		if t.count > 0 {
			one := t.one()
			part = one
			if t.best {
				part = one.bestOf(t.count)
			} else {
				for range t.count - 1 {
					part = add(part, one)
				}
			}
		}
		for j := range part {
			part[j].Total = t.scale(part[j].Total)
		}
		sum = add(sum, part)
	}
	if work > limit {
		return nil, fmt.Errorf("%s has too many totals for exact odds: the limit is %d steps", e, limit)
	}
	return sum, nil
}

// one returns the odds of a single die of the term.
func (t *term) one() Odds {
	var odds Odds
	switch {
	case t.sides == d66:
		for n := range 36 {
			odds = append(odds, Outcome{n/6*10 + n%6 + 11, 1.0 / 36})
		}
	case t.explode:
		for base, p := 0, 1/float64(t.sides); p > negligible; base, p = base+t.sides, p/float64(t.sides) {
			for face := 1; face < t.sides; face++ {
				odds = append(odds, Outcome{base + face, p})
			}
		}
	default:
		for face := 1; face <= t.sides; face++ {
			odds = append(odds, Outcome{face, 1 / float64(t.sides)})
		}
	}
	return odds
}

func (o Odds) bestOf(n int) Odds {
	best := make(Odds, len(o))
	var atMost, allBelow float64
	for i, outcome := range o {
		atMost += outcome.Chance
		all := 1.0
		for range n {
			all *= atMost
		}
		best[i], allBelow = Outcome{outcome.Total, all - allBelow}, all
	}
	return best
}

func (o Odds) plus(other Odds) Odds {
	chances := make(map[int]float64, len(o)+len(other))
	for _, a := range o {
		for _, b := range other {
			chances[a.Total+b.Total] += a.Chance * b.Chance
		}
	}
	sum := make(Odds, 0, len(chances))
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		sum = append(sum, Outcome{total, chances[total]})
	}
	return sum
}

// Within returns the chance of a total in r.
func (o Odds) Within(r Range) float64 {
	chance := 0.0
	for _, outcome := range o {
		if r.Has(outcome.Total) {
			chance += outcome.Chance
		}
	}
	return chance
}

// Mean returns the average total.
func (o Odds) Mean() float64 {
	mean := 0.0
	for _, outcome := range o {
		mean += float64(outcome.Total) * outcome.Chance
	}
	return mean
}
