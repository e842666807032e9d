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
	"norn/interp/family/worth"
)

// A change is tried for firstRuns, and then four times as often for as long as it is in doubt, up to mostRuns. The
// figures that are reported rest on finalRuns. TuneRuns is the most that a search spends in all.
const (
	firstRuns, mostRuns, finalRuns = 32, 2048, 5000
	TuneRuns                       = 100_000
)

// A Danger is what a fight with some foes costs a careful party that does not run.
type Danger struct {
	Won, LosesHero, LifeLost float64
	// score sums the danger up in one number, and doubt is the most by which that is likely to be off.
	score, doubt float64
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
	known map[setting]Danger
	spent int
	err   error
}

// Tune looks for the smallest change to a monster's level, count, life and attacks that makes
// it about as dangerous as another. The size of a change is the sum of its shares of each
// number, and a little for each key, more if that goes against the rest. A change of level counts most. No number
// is raised past what the game's own foes have: those of the same rank if that will do, or else any.
func (p *Plan) Tune(ctx context.Context, monster, like *rules.Monster) (Tuning, error) {
	if monster.Members != nil {
		return Tuning{}, fmt.Errorf("%s is a group of other monsters; tune one of its members", monster.ID)
	}
	t := &tuner{Plan: *p, ctx: ctx, monster: monster, known: map[setting]Danger{}, sign: 1}
	t.Bold = true
	t.target = t.fight(like, finalRuns)
	found := Tuning{Target: t.target, Before: t.fight(monster, finalRuns)}
	if found.Before.score > t.target.score {
		t.sign = -1
	}
	best := setting{}
	will := t.matches(found.Before)
	found.After, found.Changed = found.Before, !will
	for _, rank := range []*rules.Rank{monster.Rank, nil} {
		if !will {
			t.setKnobs(rank)
			best, will = t.search()
		}
	}
	if found.Changed {
		found.After = t.fight(t.variant(best), finalRuns)
	}
	if will && !found.Changed {
		t.setKnobs(nil)
	}
	if will {
		found.Patch = t.patch(best)
	}
	return found, cmp.Or(t.err, ctx.Err())
}

// setKnobs gives each number the values that the game's own foes allow it. With a rank, only foes of that rank count.
func (t *tuner) setKnobs(rank *rules.Rank) {
	clear(t.known)
	for i, e := range numbersOf(t.monster) {
		most := worth.Mean(e)
		for _, m := range rules.Of(t.Content).Monsters.All {
			if t.Content.Game().Sees(m.Pack) && (rank == nil || m.Rank == rank) {
				most = max(most, worth.Mean(numbersOf(m)[i]))
			}
		}
		within := func(values []dice.Expr) []dice.Expr {
			return slices.DeleteFunc(values, func(value dice.Expr) bool { return worth.Mean(&value) > most })
		}
		towards := within(ladder(*e, int(t.sign), []int{12, 30, 20, 6}[i]))
		away := within(ladder(*e, -int(t.sign), []int{2, 2, 2, 0}[i]))[1:]
		t.knobs[i] = knob{[]string{"level", "count", "life", "attacks"}[i], slices.Concat(towards, away), len(towards)}
	}
}

func numbersOf(m *rules.Monster) [4]*dice.Expr {
	return [...]*dice.Expr{&m.Level, &m.Count, &m.Life, &m.Attacks}
}

// ladder lists an expression, followed by up to some number of steps away from it. Below the least that its dice allow,
// the steps are plain numbers.
func ladder(e dice.Expr, step, most int) []dice.Expr {
	values := []dice.Expr{e}
	for len(values) <= most && worth.Mean(&e) > 0 {
		next := e.Plus(step)
		if lowest, _ := next.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1}); lowest < 1 && step < 0 {
			next = new(dice.Expr).Plus(int(math.Ceil(worth.Mean(&e))) - 1)
		}
		e = next
		if worth.Mean(&e) < 1 {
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
	const perKey, against = 0.15, 0.3
	// One more level changes a foe's nature more than one more foe, or one more point of life, does.
	weights := [...]float64{4, 0.5, 0.5, 1}
	for i, k := range t.knobs {
		if s[i] > 0 {
			size += perKey + weights[i]*math.Abs(math.Log(worth.Mean(&k.values[s[i]])/worth.Mean(&k.values[0])))
		}
		if s[i] >= k.towards {
			size += against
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
	d.doubt = max(r.Wounds.Mean().High-d.LifeLost, 0.1*d.score/math.Sqrt(float64(runs))) * d.score / max(d.LifeLost,
		0.01)
	return d
}

// try fights a setting until it is clear whether that is near enough to the target.
func (t *tuner) try(s setting) Danger {
	d, known := t.known[s]
	for runs := firstRuns; !known; runs *= 4 {
		d = t.fight(t.variant(s), runs)
		known = runs >= mostRuns || math.Abs(t.off(d)) > 1+1.5*d.doubt/t.tolerance()
	}
	t.known[s] = d
	return d
}

// tolerance is how far from the target a danger may be.
func (t *tuner) tolerance() float64 { return max(0.13*t.target.score, 0.15) }

// off returns how far past the target a danger lies, in the direction of the search. At 1 it is only just close enough.
func (t *tuner) off(d Danger) float64 {
	return t.sign * (d.score - t.target.score) / t.tolerance()
}

func (t *tuner) matches(d Danger) bool {
	return math.Abs(t.off(d)) <= 1 && math.Abs(d.LifeLost-t.target.LifeLost) <= max(0.15*t.target.LifeLost, 0.15)
}

// search takes each setting of the other knobs, smallest first, and finds the best value of one knob by bisection.
func (t *tuner) search() (best setting, found bool) {
	free := 0
	for i, k := range t.knobs[:3] {
		if k.towards >= t.knobs[free].towards {
			free = i
		}
	}
	bound := math.Inf(1)
	for _, s := range t.lines(free) {
		if t.size(s) >= bound || t.spent > TuneRuns-2*finalRuns || t.err != nil || t.ctx.Err() != nil {
			break
		}
		at := func(i int) setting { s[free] = i; return s }
		end := sort.Search(t.knobs[free].towards, func(i int) bool { return t.size(at(i)) >= bound })
		if t.off(t.try(at(end-1))) < -1 || t.off(t.try(at(0))) > 1 {
			continue
		}
		i := sort.Search(end, func(i int) bool { return t.off(t.try(at(i))) >= -1 })
		for ; i < end && t.off(t.try(at(i))) <= 1 && t.size(at(i)) < bound; i++ {
			if t.matches(t.try(at(i))) {
				best, bound, found = at(i), t.size(at(i)), true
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
