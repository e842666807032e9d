package workshop

import (
	"context"
	"errors"
	"fmt"

	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A foe is fought foeRuns times, and each of the game's own rivalRuns times.
const foeRuns, rivalRuns = 1000, 100

// weigh plays fights as `norn sim fight` and `norn tune` do, with a careful party that does not run.
func weigh(c *game.Content, w *Weighing) (*Ranking, error) {
	r := rules.Of(c)
	if r == nil || r.Monsters.Get(w.Foe) == nil || w.Like != "" && r.Monsters.Get(w.Like) == nil {
		return nil, fmt.Errorf("there is no monster %q", w.Foe)
	}
	ctx, foe := context.Background(), r.Monsters.Get(w.Foe) // The page stops the work by ending its worker.
	plan := sim.Plan{
		Content: c, Lineup: r.ReadyLineup(min(max(w.Level, 1), r.Levels.Cap)), Policy: sim.Careful, Bold: true,
		Seed: 1, Runs: foeRuns, Jobs: 1,
	}
	if w.Like != "" {
		return tune(ctx, &plan, foe, r.Monsters.Get(w.Like))
	}
	result := plan.Fight(ctx, foe)
	if result.Errors > 0 {
		return nil, errors.New(result.Failures[0].Message)
	}
	plan.Runs = rivalRuns
	return &Ranking{
		Won: result.Share(state.Won).Value, LosesHero: result.Deadly().Value, Wounds: result.Wounds.Mean().Value,
		Rivals: plan.Rivals(ctx, foe),
	}, nil
}

func tune(ctx context.Context, plan *sim.Plan, foe, like *rules.Monster) (*Ranking, error) {
	tuning, err := plan.Tune(ctx, foe, like)
	if err != nil {
		return nil, err
	} else if tuning.Patch == "" {
		return nil, fmt.Errorf("no change to its level, count, life and attacks makes it about as dangerous as %s; "+
			"change its special rules, or choose another foe", like.Name)
	}
	after := tuning.After
	return &Ranking{Won: after.Won, LosesHero: after.LosesHero, Wounds: after.LifeLost, Patch: tuning.Patch}, nil
}
