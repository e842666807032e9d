package sim

import (
	"encoding/json"
	"math"
	"slices"
)

// z95 is the number of standard errors in a 95% interval.
const z95 = 1.96

// An Estimate is a figure with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Share estimates a proportion, with Wilson's interval.
func Share(hits, runs int) Estimate {
	if runs == 0 {
		return Estimate{High: 1}
	}
	n, p := float64(runs), float64(hits)/float64(runs)
	centre := (p + z95*z95/(2*n)) / (1 + z95*z95/n)
	spread := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n)) / (1 + z95*z95/n)
	return Estimate{p, max(centre-spread, 0), min(centre+spread, 1)}
}

// A Measure sums whole numbers, so that its figures do not depend on the order in
// which runs finish.
type Measure struct {
	n, sum int
	// squares is a float so that it cannot overflow. It is exact up to 2^53.
	squares float64
	// counts holds how often each small value came up. The last is for all greater.
	counts [histogramSize]int
}

const histogramSize = 21

func (m *Measure) add(value int) {
	m.n++
	m.sum += value
	m.squares += float64(value) * float64(value)
	m.counts[min(max(value, 0), histogramSize-1)]++
}

func (m *Measure) merge(other *Measure) {
	m.n += other.n
	m.sum += other.sum
	m.squares += other.squares
	for i, count := range other.counts {
		m.counts[i] += count
	}
}

// Mean estimates the average.
func (m *Measure) Mean() Estimate {
	if m.n == 0 {
		return Estimate{}
	}
	n, mean := float64(m.n), float64(m.sum)/float64(m.n)
	spread := z95 * math.Sqrt(max(m.squares-n*mean*mean, 0)/max(n-1, 1)/n)
	return Estimate{mean, mean - spread, mean + spread}
}

// Histogram counts each value from 0 up. A 21st count is of 20 and more.
func (m *Measure) Histogram() []int {
	counts := slices.Clone(m.counts[:])
	for len(counts) > 0 && counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

// MarshalJSON implements json.Marshaler.
func (m *Measure) MarshalJSON() ([]byte, error) {
	mean := m.Mean()
	return json.Marshal(struct {
		Mean      float64 `json:"mean"`
		Low       float64 `json:"low"`
		High      float64 `json:"high"`
		Histogram []int   `json:"histogram"`
	}{mean.Value, mean.Low, mean.High, m.Histogram()})
}

// A Losses is what some runs cost the party, and what they brought it.
type Losses struct {
	Wounds Measure `json:"wounds"`
	Deaths Measure `json:"deaths"`
	Money  Measure `json:"money"`
}

func (t *Losses) merge(other *Losses) {
	t.Wounds.merge(&other.Wounds)
	t.Deaths.merge(&other.Deaths)
	t.Money.merge(&other.Money)
}

// Deadly estimates the share of runs in which a hero was lost.
func (t *Losses) Deadly() Estimate { return Share(t.Deaths.n-t.Deaths.counts[0], t.Deaths.n) }

// A Failure is a run that failed or never ended.
type Failure struct {
	Run     int    `json:"run"`
	Message string `json:"message"`
	// Replay is the command that plays it again, which the caller fills in.
	Replay string `json:"replay"`
}

// maxFailures is how many failures a result keeps: those of the first runs.
const maxFailures = 5

// A Result is what came of some runs. Those that failed count only as errors.
type Result struct {
	Runs     int            `json:"runs"`
	Outcomes map[string]int `json:"outcomes"`
	Errors   int            `json:"errors"`
	Failures []Failure      `json:"failures,omitempty"`
	Losses
	// Length is a fight's rounds, a dungeon's rooms, or a campaign's turns.
	Length Measure `json:"length"`
	// Rows holds the losses of a region, by the rolls of each row.
	Rows map[string]*Losses `json:"rows,omitempty"`
	// Causes counts a campaign's lost heroes by cause, and Killers by monster.
	Causes  map[string]int `json:"causes,omitempty"`
	Killers map[string]int `json:"killers,omitempty"`
	// Endings counts the campaigns that were won and those that were lost, each by the reason for it.
	Endings map[string]map[string]int `json:"endings,omitempty"`
	// DeathsByRoom counts the heroes lost in a dungeon, by room or by shape.
	DeathsByRoom map[string]int `json:"deaths_by_room,omitempty"`
	// Marks counts, for each mark, the runs of a dungeon that ended with it set.
	Marks map[string]int `json:"marks,omitempty"`
	// Reached holds the KIND.ID of each entry that came into play, and "KIND.ID PART"
	// for each of their rows, hooks, actions and endings.
	Reached map[string]bool `json:"-"`
}

func newResult() *Result {
	return &Result{
		Outcomes:     map[string]int{},
		Rows:         map[string]*Losses{},
		Causes:       map[string]int{},
		Killers:      map[string]int{},
		Endings:      map[string]map[string]int{},
		DeathsByRoom: map[string]int{},
		Marks:        map[string]int{},
		Reached:      map[string]bool{},
	}
}

// Share estimates how often runs had an outcome.
func (r *Result) Share(outcome string) Estimate { return Share(r.Outcomes[outcome], r.Runs) }

func (r *Result) row(rolls string) *Losses {
	if r.Rows[rolls] == nil {
		r.Rows[rolls] = &Losses{}
	}
	return r.Rows[rolls]
}

func (r *Result) countEnding(result, reason string, runs int) {
	if r.Endings[result] == nil {
		r.Endings[result] = map[string]int{}
	}
	r.Endings[result][reason] += runs
}

func (r *Result) fail(failures ...Failure) {
	r.Failures = append(r.Failures, failures...)
	slices.SortFunc(r.Failures, func(a, b Failure) int { return a.Run - b.Run })
	r.Failures = r.Failures[:min(len(r.Failures), maxFailures)]
}

func (r *Result) merge(other *Result) {
	r.Runs += other.Runs
	r.Errors += other.Errors
	r.fail(other.Failures...)
	r.Losses.merge(&other.Losses)
	r.Length.merge(&other.Length)
	for rolls, toll := range other.Rows {
		r.row(rolls).merge(toll)
	}
	for _, pair := range [][2]map[string]int{
		{r.Outcomes, other.Outcomes}, {r.Causes, other.Causes}, {r.Killers, other.Killers},
		{r.DeathsByRoom, other.DeathsByRoom}, {r.Marks, other.Marks},
	} {
		for key, n := range pair[1] {
			pair[0][key] += n
		}
	}
	for result, reasons := range other.Endings {
		for reason, n := range reasons {
			r.countEnding(result, reason, n)
		}
	}
	for key := range other.Reached {
		r.Reached[key] = true
	}
}
