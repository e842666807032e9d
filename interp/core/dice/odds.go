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
	// negligible is the probability at which the endless tail of an exploding die is cut off.
	negligible = 1e-15
	// These are the most multiplications for one distribution: about a second's worth for Odds, and a few milliseconds'
	// for QuickOdds.
	maxWork      = 30_000_000
	maxQuickWork = 100_000
)

// Odds works out the distribution of e, unless that would take too long.
func (e *Expr) Odds(v Vars) (Odds, error) { return e.odds(v, maxWork) }

// QuickOdds works out a distribution as Odds does, but gives up much sooner. It is for the dice of tables, of which a
// pack may have thousands.
func (e *Expr) QuickOdds() (Odds, error) { return e.odds(Vars{}, maxQuickWork) }

// TableOdds returns the distribution of dice that loading has accepted for a table, with any variables at their least.
func (e *Expr) TableOdds() Odds {
	odds, _ := e.odds(Vars{PartyLevel: 1}, maxQuickWork)
	return odds
}

func (e *Expr) odds(v Vars, limit int) (Odds, error) {
	c := calculator{v, limit}
	odds := c.sum(e)
	if c.left < 0 {
		return nil, fmt.Errorf("%s has too many totals for exact odds: the limit is %d steps", e, limit)
	}
	return odds, nil
}

// A calculator works out odds until it has no steps left.
type calculator struct {
	vars Vars
	left int
}

func (c *calculator) sum(e *Expr) Odds {
	sum := Odds{{e.fixed, 1}}
	for i := range e.terms {
		t := &e.terms[i]
		sum = c.join(sum, c.term(t), func(a, b int) int { return a + t.scale(b) })
	}
	return sum
}

func (c *calculator) term(t *term) Odds {
	odds := Odds{{t.value(c.vars), 1}}
	switch {
	case t.factors != nil:
		odds[0].Total = 1
		for i := range t.product() {
			odds = c.join(odds, c.sum(&t.product()[i]), multiply)
		}
	case t.keep == 1 && !t.lowest:
		odds = c.one(t).bestOf(t.count)
	case t.keep > 0:
		odds = c.kept(t)
	case t.count > 0:
		one := c.one(t)
		odds = one
		for range t.count - 1 {
			odds = c.join(odds, one, func(a, b int) int { return a + b })
		}
	}
	return odds
}

// join returns the distribution of two rolls that are combined by some operation.
func (c *calculator) join(first, second Odds, total func(a, b int) int) Odds {
	c.left -= len(first) * len(second)
	if c.left < 0 {
		return nil
	}
	chances := make(map[int]float64, len(first)+len(second))
	for _, a := range first {
		for _, b := range second {
			chances[total(a.Total, b.Total)] += a.Chance * b.Chance
		}
	}
	return oddsOf(chances)
}

func oddsOf(chances map[int]float64) Odds {
	odds := make(Odds, 0, len(chances))
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		odds = append(odds, Outcome{total, chances[total]})
	}
	return odds
}

// kept returns the distribution of a handful in which only some dice count. For each face in turn, starting with the
// face that is kept first, it tries every number of dice that could show it.
func (c *calculator) kept(t *term) Odds {
	faces := c.one(t)
	slices.SortFunc(faces, func(a, b Outcome) int { return t.order(a.Total, b.Total) })
	dealt := make([]Odds, t.count+1) // The sums so far, by how many dice have a face.
	dealt[0] = Odds{{0, 1}}
	for _, face := range faces {
		for now := t.count; now > 0 && c.left >= 0; now-- {
			chances, ways := map[int]float64{}, 1.0
			for before := now; before >= 0; before-- {
				c.left -= 1 + len(dealt[before])
				for _, sum := range dealt[before] {
					chances[sum.Total+face.Total*(min(now, t.keep)-min(before, t.keep))] += sum.Chance * ways
				}
				ways *= face.Chance * float64(t.count-before+1) / float64(now-before+1)
			}
			dealt[now] = oddsOf(chances)
		}
	}
	return dealt[t.count]
}

// one returns the odds of a single die of the term.
func (c *calculator) one(t *term) Odds {
	var odds Odds
	switch {
	case t.isD66():
		for n := range 36 {
			odds = append(odds, Outcome{n/6*10 + n%6 + 11, 1.0 / 36})
		}
	case t.explodesAt > 0:
		return c.exploding(t)
	default:
		for face := 1; face <= t.sides; face++ {
			odds = append(odds, Outcome{face, 1 / float64(t.sides)})
		}
	}
	return odds
}

// exploding returns the odds of one die that explodes. A total comes from a face that does not explode, or from one
// that does with a lower total after it.
func (c *calculator) exploding(t *term) (odds Odds) {
	chances := []float64{0}
	for total, last := 1, 0; total-last <= t.sides && c.left >= 0; total++ {
		ways := 0.0
		if total < t.explodesAt {
			ways = 1
		}
		for face := t.explodesAt; face <= min(t.sides, total); face++ {
			ways += chances[total-face]
		}
		c.left -= t.sides - t.explodesAt
		chances = append(chances, ways/float64(t.sides))
		if chances[total] > negligible {
			odds = append(odds, Outcome{total, chances[total]})
			last = total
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
		best[i] = Outcome{outcome.Total, all - allBelow}
		allBelow = all
	}
	return best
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
