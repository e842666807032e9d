package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/play/printer"
)

func (a *app) tuneCommand() *cobra.Command {
	s := &simulator{app: a, policy: string(sim.Careful)}
	var like string
	cmd := &cobra.Command{
		Use:     "tune FOE --like OTHER",
		Short:   "Print the smallest patch that makes a foe about as dangerous as another",
		Example: "  norn tune bog-mother --like grendel --pack frisia >> frisia/tuned.toml",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return s.tune(args[0], like) },
	}
	cmd.Flags().StringVar(&like, "like", "", "the monster to match")
	cmd.Flags().IntVar(&s.jobs, "jobs", runtime.GOMAXPROCS(0), "on how many threads, up to one for each core")
	return uses(cmd, "game pack set party seed")
}

func (s *simulator) tune(foe, like string) error {
	if like == "" {
		return usagef("say which monster to match, as in: norn tune %s --like OTHER", shellWord(foe))
	}
	s.runs, s.seed = sim.TuneRuns, s.chosenSeed()
	plan, err := s.plan(s.game, s.orThisFolder(s.packs), s.set)
	if err != nil {
		return err
	}
	monster, err := subject[rules.Monster](plan, "monster", foe)
	if err != nil {
		return err
	}
	other, err := subject[rules.Monster](plan, "monster", like)
	if err != nil {
		return err
	}
	sim.TuneCollector()
	ctx, stop := interruptible()
	defer stop()
	done := s.showProgress(plan)
	tuning, err := plan.Tune(ctx, monster, other)
	done()
	if err != nil {
		return fmt.Errorf("norn: %s was not tuned: %w", monster.ID, err)
	}
	s.showTuning(tuning, monster, other)
	if tuning.Patch == "" {
		return fmt.Errorf("norn: no change to the level, count, life and attacks of %s makes it about as dangerous "+
			"as %s; change its special rules, or try another --party", monster.ID, other.ID)
	}
	if !tuning.Changed {
		return nil
	}
	if patched := s.patchIn(plan.Content, monster); patched != "" {
		return fmt.Errorf("%s:1: this file patches %s already, so nothing was added to it; change those lines to:\n%s",
			patched, monster.ID, tuning.Patch)
	}
	fmt.Fprint(s.stdout, tuning.Patch)
	return nil
}

// patchIn returns the pack file that standard output is being appended to, if that file already has a patch of the
// monster. A second patch would leave the file unreadable.
func (s *simulator) patchIn(c *game.Content, monster *rules.Monster) (path string) {
	out, isFile := s.stdout.(*output).Writer.(*os.File)
	if !isFile {
		return ""
	}
	written, err := out.Stat()
	if err != nil {
		return ""
	}
	for _, file := range c.Patching(monster.Kind, monster.ID) {
		if info, err := os.Stat(file.Path); err == nil && os.SameFile(info, written) {
			return file.Path
		}
	}
	return ""
}

func (s *simulator) showTuning(t sim.Tuning, monster, other *rules.Monster) {
	row := func(name string, d sim.Danger) []string {
		return []string{name, text.Percent(d.Won), text.Percent(d.LosesHero), fmt.Sprintf("%.2f", d.LifeLost)}
	}
	rows := [][]string{
		row(monster.Name+", before", t.Before), row(monster.Name+", after", t.After), row(other.Name, t.Target),
	}
	var sheet game.Sheet
	if !t.Changed || t.Patch == "" {
		rows = slices.Delete(rows, 1, 2)
	}
	sheet.Table([]string{"Foe", "Won", "Loses a hero", "Life lost"}, rows)
	if !t.Changed {
		sheet.Text("It is about as dangerous already, so the patch is empty.")
	}
	sheet.Text(fmt.Sprintf("These are for a careful party that does not run. The same patch comes of --seed %d.",
		s.seed))
	printer.New(s.stderr, printer.Style{Plain: s.plain}).Sheet(sheet)
}
