package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A simulator is one call of `norn sim`.
type simulator struct {
	*app
	runs, jobs, replay int
	policy             string
	brief, compare     bool
	// call is the command and its arguments, for the line that replays a run.
	call []string
	// told is the play of a replayed run, for --json.
	told []string
}

func (a *app) simCommand() *cobra.Command {
	s := &simulator{app: a}
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play a fight, a region, a dungeon or whole campaigns many times, and count",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return usagef("say what to simulate: sim fight FOE, sim region ID, sim dungeon ID or sim campaign")
		},
	}
	flags := cmd.PersistentFlags()
	flags.IntVar(&s.runs, "runs", 0, "how many to play (default: 10000, or 1000 dungeons, or 200 campaigns)")
	flags.IntVar(&s.jobs, "jobs", runtime.GOMAXPROCS(0), "on how many threads, up to one for each core")
	flags.StringVar(&s.policy, "policy", string(sim.Careful), "how to play: "+text.Or(sim.Policies()))
	flags.BoolVar(&s.compare, "compare", false, "play the same seeds without --pack and --set too, side by side")
	flags.BoolVar(&s.brief, "brief", false, "leave out a fight's sweep of levels and its rank among the game's foes")
	flags.IntVar(&s.replay, "replay", 0, "play only the run with this number, and tell all of it")
	type studier func(context.Context, *sim.Plan, []string) (*sim.Report, error)
	add := func(use, short string, args, runs int, study studier) {
		cmd.AddCommand(uses(&cobra.Command{
			Use:   use,
			Short: short,
			Args:  cobra.ExactArgs(args),
			RunE: func(sub *cobra.Command, args []string) error {
				s.call = append([]string{"norn", "sim", sub.Name()}, args...)
				if !s.flags.Changed("runs") {
					s.runs = runs
				}
				if sub.Name() != "fight" {
					s.warnUnused("brief", "in "+sub.CommandPath())
				}
				return s.simulate(args, study)
			},
		}, "game pack set party seed json"))
	}
	add("fight FOE", "How a fresh party fares against a foe", 1, 10_000, s.fight)
	add("region ID", "The danger and reward of one roll in a region", 1, 10_000, s.region)
	add("dungeon ID", "The chance to come through a dungeon, where heroes die, and what is never reached", 1, 1000,
		s.dungeon)
	add("campaign", "How often the game is won, how long it takes, and what is never met", 0, 200, s.campaign)
	return cmd
}

func subject[T any](plan *sim.Plan, kind, typed string) (*T, error) {
	if plan.Content.Rulebook == nil {
		return nil, usagef("%s has no fights or regions; try sim campaign --policy random", plan.Content.Game().Name)
	}
	entry, err := plan.Content.Whole().Pick(typed, kind)
	if err != nil {
		return nil, usageError{err}
	}
	return any(entry).(*T), nil
}

func (s *simulator) fight(ctx context.Context, plan *sim.Plan, args []string) (*sim.Report, error) {
	monster, err := subject[rules.Monster](plan, "monster", args[0])
	if err != nil {
		return nil, err
	}
	return plan.StudyFight(ctx, monster, !s.brief && !s.compare && plan.Replay == nil), nil
}

func (s *simulator) region(ctx context.Context, plan *sim.Plan, args []string) (*sim.Report, error) {
	region, err := subject[rules.Region](plan, "region", args[0])
	if err != nil {
		return nil, err
	}
	if region.Rows == nil {
		return nil, usagef("%s has no table to roll on", region.Name)
	}
	return plan.StudyRegion(ctx, region), nil
}

func (s *simulator) dungeon(ctx context.Context, plan *sim.Plan, args []string) (*sim.Report, error) {
	kind := "dungeon"
	if r := rules.Of(plan.Content); r != nil {
		kind = r.Dungeons.Name
	}
	dungeon, err := subject[rules.Dungeon](plan, kind, args[0])
	if err != nil {
		return nil, err
	}
	return plan.StudyDungeon(ctx, dungeon), nil
}

func (s *simulator) campaign(ctx context.Context, plan *sim.Plan, _ []string) (*sim.Report, error) {
	return plan.StudyCampaign(ctx), nil
}

func (s *simulator) plan(gameName string, packs, set []string) (*sim.Plan, error) {
	plan := &sim.Plan{Seed: s.seed, Runs: s.runs, Jobs: min(s.jobs, runtime.GOMAXPROCS(0)), Only: s.replay}
	var err error
	if plan.Policy, err = sim.ParsePolicy(s.policy); err != nil {
		return nil, usagef("--policy: %w", err)
	}
	if plan.Content, err = load(gameName, packs); err != nil {
		return nil, err
	}
	if plan.Settings, err = readSettings(plan.Content, set); err != nil {
		return nil, err
	}
	plan.Lineup, err = s.lineup(plan.Content)
	if r := rules.Of(plan.Content); r != nil && plan.Lineup == nil {
		plan.Lineup = r.ReadyLineup(1)
	} else if r == nil {
		plan.Policy = sim.Random // With no party there is nothing to be careful of.
	}
	if s.replay > 0 && s.json {
		plan.Replay = func(line string) { s.told = append(s.told, text.Plain(line)) }
	} else if s.replay > 0 {
		plan.Replay = func(line string) { fmt.Fprintln(s.stdout, text.Plain(line)) }
	}
	return plan, err
}

func (s *simulator) simulate(
	args []string, study func(context.Context, *sim.Plan, []string) (*sim.Report, error),
) error {
	switch {
	case s.runs < 1 || s.jobs < 1 || s.replay < 0:
		return usagef("--runs, --jobs and --replay must be 1 or more")
	case s.compare && len(s.packs)+len(s.set) == 0:
		return usagef("--compare needs a --pack or a --set to play with and without")
	}
	s.seed = s.chosenSeed()
	sim.TuneCollector()
	ctx, stop := interruptible()
	defer stop()
	run := func(gameName string, packs, set []string) (*sim.Report, *game.Content, error) {
		plan, err := s.plan(gameName, packs, set)
		if err != nil {
			return nil, nil, err
		}
		defer s.showProgress(plan)()
		report, err := study(ctx, plan, args)
		return report, plan.Content, err
	}
	report, c, err := run(s.game, s.packs, s.set)
	if err != nil {
		return err
	}
	if s.compare {
		if report.Without, _, err = run(c.Game().Source.Opened, nil, nil); err != nil {
			return fmt.Errorf("without the packs: %w", err)
		}
	}
	return s.report(report)
}

func (s *simulator) report(report *sim.Report) (err error) {
	for i, failure := range report.Failures {
		report.Failures[i].Replay = s.replayLine(failure.Run)
	}
	if s.json {
		err = s.writeJSON(struct {
			*sim.Report
			Play []string `json:"play,omitempty"`
		}{report, s.told})
	} else {
		s.screen().Sheet(report.Sheet())
		for _, failure := range report.Failures {
			fmt.Fprintf(s.stdout, "%s\n    %s\n", text.Plain(failure.Message), failure.Replay)
		}
	}
	if err == nil && report.Errors > 0 {
		return errReported
	}
	return err
}

func (s *simulator) replayLine(run int) string {
	words := slices.Clone(s.call)
	s.flags.Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			values = list.GetSlice()
		}
		if slices.Contains([]string{"game", "pack", "set", "party", "policy"}, flag.Name) {
			for _, value := range values {
				words = append(words, "--"+flag.Name, value)
			}
		}
	})
	return fmt.Sprintf("%s --seed %d --replay %d", strings.Join(text.Each(words, shellWord), " "), s.seed, run)
}

// showProgress draws a bar on a terminal, until the function that it returns is called.
func (s *simulator) showProgress(plan *sim.Plan) (done func()) {
	if !s.escapes(s.stderr) || plan.Replay != nil {
		return func() {}
	}
	progress := mpb.New(mpb.WithOutput(s.stderr), mpb.WithWidth(50))
	bar := progress.AddBar(int64(plan.Runs), mpb.BarRemoveOnComplete(),
		mpb.AppendDecorators(decor.CountersNoUnit("%d of %d")))
	plan.Progress = bar.IncrBy
	return func() {
		bar.Abort(true)
		progress.Wait()
	}
}
