package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// These are the runs for a first look at a change, for a second look at a change that may do, and for the figures that
// are reported. TuneRuns is the most that a search spends in all.
const (
	glanceRuns, closerRuns, finalRuns = 120, 1500, 10_000
	TuneRuns                          = 200_000
)

// A Danger is what a fight with some foes costs a careful party that does not run.
type Danger struct {
	Won, LosesHero, LifeLost float64
	// score sums the danger up in one number.
	score float64
}

// A Tuning is what a search has found.
type Tuning struct {
	// Patch is the change, as TOML. It is empty if none will do.
	Patch                 string
	Changed               bool
	Before, After, Target Danger
}

// A knob is one of a monster's numbers, with the values that it could take. The first is its present value. Next come
// values ever further towards the target, and then a few the other way.
type knob struct {
	key     string
	values  []dice.Expr
	towards int
}

// A setting picks a value for each knob.
type setting [4]int

// A tuner searches the settings of one monster.
type tuner struct {
	Plan
	ctx     context.Context
	monster *rules.Monster
	knobs   [4]knob
	target  Danger
	// sign is 1 if the foe must be made worse, and -1 if milder.
	sign  float64
	known map[[5]int]Danger
	spent int
	err   error
}

// Tune looks for the smallest change to a monster's level, count, life and attacks that makes
// it about as dangerous as another. The size of a change is the sum of its shares of each
// number, and a little for each key, more if that goes against the rest.
func (p *Plan) Tune(ctx context.Context, monster, like *rules.Monster) (Tuning, error) {
	if monster.Members != nil {
		return Tuning{}, fmt.Errorf("%s is a group of other monsters; tune one of its members", monster.ID)
	}
	t := &tuner{Plan: *p, ctx: ctx, monster: monster, known: map[[5]int]Danger{}, sign: 1}
	t.Bold = true
	t.target = t.fight(like, finalRuns)
	found := Tuning{Target: t.target, Before: t.fight(monster, finalRuns)}
	if found.Before.score > t.target.score {
		t.sign = -1
	}
	for i, e := range numbersOf(monster) {
		towards := ladder(*e, int(t.sign), []int{12, 30, 20, 6}[i])
		t.knobs[i] = knob{
			[]string{"level", "count", "life", "attacks"}[i],
			slices.Concat(towards, ladder(*e, -int(t.sign), []int{2, 2, 2, 0}[i])[1:]), len(towards),
		}
	}
	best := setting{}
	will := t.matches(found.Before)
	found.After = found.Before
	if !will {
		best, will = t.search()
		found.After = t.fight(t.variant(best), finalRuns)
		found.Changed = true
	}
	if will {
		found.Patch = t.patch(best)
	}
	return found, cmp.Or(t.err, ctx.Err())
}

func numbersOf(m *rules.Monster) [4]*dice.Expr {
	return [...]*dice.Expr{&m.Level, &m.Count, &m.Life, &m.Attacks}
}

// ladder lists an expression, followed by up to some number of steps away from it. Below the least that its dice allow,
// the steps are plain numbers.
func ladder(e dice.Expr, step, most int) []dice.Expr {
	values := []dice.Expr{e}
	for len(values) <= most && mean(&e) > 0 {
		next := e.Plus(step)
		if lowest, _ := next.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1}); lowest < 1 && step < 0 {
			next = new(dice.Expr).Plus(int(math.Ceil(mean(&e))) - 1)
		}
		e = next
		if mean(&e) < 1 {
			break
		}
		values = append(values, e)
	}
	return values
}

func (t *tuner) variant(s setting) *rules.Monster {
	m := new(*t.monster)
	for i, e := range numbersOf(m) {
		*e = t.knobs[i].values[s[i]]
	}
	return m
}

func (t *tuner) size(s setting) (size float64) {
	for i, k := range t.knobs {
		if s[i] > 0 {
			size += 0.15 + 0.3*one(s[i] >= k.towards) + math.Abs(mean(&k.values[s[i]])/mean(&k.values[0])-1)
		}
	}
	return size
}

func (t *tuner) fight(m *rules.Monster, runs int) Danger {
	const lossWorth, deathWorth = 3, 4
	t.Runs, t.spent = runs, t.spent+runs
	r := t.Fight(t.ctx, m)
	if r.Errors > 0 && t.err == nil {
		t.err = errors.New(r.Failures[0].Message)
	}
	d := Danger{Won: r.Share(state.Won).Value, LosesHero: r.Deadly().Value, LifeLost: r.Wounds.Mean().Value}
	d.score = d.LifeLost + lossWorth*(1-d.Won) + deathWorth*r.Deaths.Mean().Value
	return d
}

func (t *tuner) try(s setting, runs int) Danger {
	key := [5]int{s[0], s[1], s[2], s[3], runs}
	if _, known := t.known[key]; !known {
		t.known[key] = t.fight(t.variant(s), runs)
	}
	return t.known[key]
}

// off returns how far past the target a danger lies, in the direction of the search. At 1 it is only just close enough.
func (t *tuner) off(d Danger) float64 {
	return t.sign * (d.score - t.target.score) / max(0.13*t.target.score, 0.15)
}

func (t *tuner) matches(d Danger) bool {
	return math.Abs(t.off(d)) <= 1 && math.Abs(d.LifeLost-t.target.LifeLost) <= max(0.15*t.target.LifeLost, 0.15)
}

// search takes each setting of the other knobs, smallest first, and finds the best value of one knob by bisection.
func (t *tuner) search() (best setting, found bool) {
	const near = 3 // How far off a first look may be, and still be worth a second.
	free := 0
	if t.knobs[1].towards > t.knobs[0].towards && mean(&t.monster.Count) > 2 {
		free = 1
	}
	bound := math.Inf(1)
	for _, s := range t.lines(free) {
		if t.size(s) >= bound || t.spent > TuneRuns-2*finalRuns || t.err != nil || t.ctx.Err() != nil {
			break
		}
		at := func(i int) setting { s[free] = i; return s }
		end := sort.Search(t.knobs[free].towards, func(i int) bool { return t.size(at(i)) >= bound })
		if t.off(t.try(at(end-1), glanceRuns)) < -near || t.off(t.try(at(0), glanceRuns)) > near {
			continue
		}
		for i := sort.Search(end, func(i int) bool { return t.off(t.try(at(i), glanceRuns)) >= -near }); i < end &&
			t.off(t.try(at(i), glanceRuns)) <= near; i++ {
			if closer := t.try(at(i), closerRuns); t.matches(closer) {
				best = at(i)
				bound = t.size(at(i))
				found = true
				break
			} else if t.off(closer) > 1 || t.spent > TuneRuns-2*finalRuns {
				break
			}
		}
	}
	return best, found
}

// lines lists the settings that leave one knob at its present value, smallest change first.
func (t *tuner) lines(free int) []setting {
	all := []setting{{}}
	for i, k := range t.knobs {
		for _, s := range all {
			for s[i] = 1; i != free && s[i] < len(k.values); s[i]++ {
				all = append(all, s)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b setting) int { return cmp.Compare(t.size(a), t.size(b)) })
	return all
}

func (t *tuner) patch(s setting) string {
	patch := "[patch.monster." + t.monster.ID + "]\n"
	for i, k := range t.knobs {
		value := k.values[s[i]].String()
		if _, plain := k.values[s[i]].Fixed(); !plain {
			value = pack.Quote(value)
		}
		if s[i] > 0 {
			patch += k.key + " = " + value + "\n"
		}
	}
	return patch
}
