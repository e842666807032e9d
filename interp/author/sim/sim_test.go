package sim_test

import (
	"context"
	"encoding/json"
	"math"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/testkit"
)

// A duel is a level 1 warrior with spear and shield against a group of foes, worked
// out exactly and apart from the engine.
type duel struct {
	level, damage, count int
	known                map[[3]int]float64
}

// atLeast is the chance that an exploding d6 shows n or more.
func atLeast(n int) float64 {
	if n <= 6 {
		return min(float64(7-n)/6, 1)
	}
	return atLeast(n-6) / 6
}

// wins is the chance to win with some blows still to come in this round.
func (d *duel) wins(life, foes, blows int) float64 {
	key := [3]int{life, foes, blows}
	if p, ok := d.known[key]; ok || life <= 0 {
		return p
	}
	if blows > 0 && blows < foes {
		safe := atLeast(d.level)
		d.known[key] = safe*d.wins(life, foes, blows-1) + (1-safe)*d.wins(life-d.damage, foes, blows-1)
		return d.known[key]
	}
	// A round in which nothing happens repeats, so it is summed as a series.
	safe, miss := atLeast(d.level), 1-atLeast(d.level-1)
	unhurt := math.Pow(safe, float64(foes))
	round := unhurt * d.hits(life, foes)
	for first := range foes {
		round += math.Pow(safe, float64(first)) * (1 - safe) * d.wins(life-d.damage, foes, foes-first-1)
	}
	round /= 1 - unhurt*miss
	d.known[key] = round
	if blows == 0 {
		d.known[key] = d.hits(life, foes) + miss*round
	}
	return d.known[key]
}

// hits is the chance to kill with this attack, and to win from there.
func (d *duel) hits(life, foes int) float64 {
	p := atLeast(foes*d.level - 1)
	for kills := 1; kills < foes; kills++ {
		after := d.wins(life, foes-kills, foes-kills)
		if 2*(d.count-foes) <= d.count && 2*(d.count-foes+kills) > d.count {
			after = (1 + after) / 2
		}
		p += (atLeast(kills*d.level-1) - atLeast((kills+1)*d.level-1)) * after
	}
	return p
}

func TestSimulatedRatesMatchExactOdds(t *testing.T) {
	for _, tt := range []struct {
		foe           string
		level, damage int
		counts        map[int]float64
		want          float64
	}{
		{"wolves", 3, 1, map[int]float64{2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}, 0.4947},
		{"trolls", 6, 2, map[int]float64{1: 12, 2: 12, 3: 12}, 0.3500},
	} {
		exact := 0.0
		for count, ways := range tt.counts {
			exact += ways / 36 * (&duel{tt.level, tt.damage, count, map[[3]int]float64{}}).wins(7, count, count)
		}
		plan := testkit.Plan(t, "4ar", "warrior", sim.Stand)
		plan.Runs = 60_000
		got := plan.Fight(t.Context(), rules.Of(plan.Content).Monsters.Get(tt.foe)).Share(state.Won).Value
		if math.Abs(exact-tt.want) > 0.00005 || math.Abs(got-exact) > 0.008 { // Four standard errors.
			t.Errorf("%s: simulated %.4f, exact %.4f, want %.4f", tt.foe, got, exact, tt.want)
		}
	}
}

func TestTheSameSeedGivesTheSameCountsOnAnyThreads(t *testing.T) {
	for _, party := range []string{"warrior,dvergr", "wyrd,bastard:3,skald"} {
		plan := testkit.Plan(t, "4ar", party, sim.Careful)
		rules, results := rules.Of(plan.Content), map[string]bool{}
		for _, plan.Jobs = range []int{1, 5} {
			plan.Runs = 1000
			all := []*sim.Result{
				plan.Fight(t.Context(), rules.Monsters.Get("werewolves")),
				plan.Region(t.Context(), rules.Regions.Get("danmark")),
			}
			plan.Runs = 5
			written, _ := json.Marshal(append(all, plan.Campaign(t.Context())))
			results[string(written)] = true
		}
		if len(results) != 1 {
			t.Errorf("%s: the counts differ: %v", party, results)
		}
	}
}

func TestCarefulWinsAFairShare(t *testing.T) {
	for id, bounds := range map[string][2]float64{"4ar": {0.9, 1}, "4at": {0.8, 0.99}, "4ad": {0.6, 0.95}} {
		plan := testkit.Plan(t, id, "", sim.Careful)
		plan.Runs = 60
		result := plan.Campaign(t.Context())
		if won := result.Share(state.Won).Value; won < bounds[0] || won > bounds[1] || result.Errors > 0 {
			t.Errorf("%s: won %.2f, with failures %v", id, won, result.Failures)
		}
	}
}

func TestAnInterruptedStudyReportsWhatItHas(t *testing.T) {
	plan := testkit.Plan(t, "4ar", "", sim.Stand)
	ctx, interrupt := context.WithCancel(t.Context())
	plan.Runs, plan.Progress = 1<<30, func(int) { interrupt() }
	report := plan.StudyFight(ctx, rules.Of(plan.Content).Monsters.Get("bear"), true)
	if !report.Partial || report.Runs == 0 || report.Runs != report.Outcomes[state.Won]+report.Outcomes[state.Lost] {
		t.Errorf("partial %v, %d runs, outcomes %v", report.Partial, report.Runs, report.Outcomes)
	}
}
