package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/cases"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/repl"
	"norn/interp/session"
	"norn/interp/sim"
	"norn/interp/text"
	"norn/saves"
)

// A player is one call of `norn play`.
type player struct {
	*app
	dice    string
	ironman bool
	seat    repl.Seat
}

// playCommand returns `norn play`, and makes the root command play too.
func (a *app) playCommand(root *cobra.Command) *cobra.Command {
	p := &player{app: a}
	cmd := &cobra.Command{
		Use:               "play [NAME]",
		Short:             "Open the save NAME, or start a game under that name",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSaves,
		RunE:              func(_ *cobra.Command, args []string) error { return p.play(args) },
	}
	for _, c := range []*cobra.Command{root, cmd} {
		c.Flags().StringVar(&p.dice, "dice", "auto", "manual: roll real dice and type the faces")
		c.Flags().BoolVar(&p.ironman, "ironman", false, "play with no undo")
	}
	root.RunE = cmd.RunE
	return cmd
}

func (p *player) play(args []string) error {
	if p.dice != "auto" && p.dice != "manual" {
		return usagef("--dice is manual or auto, not %q", p.dice)
	}
	name := ""
	if len(args) > 0 {
		name = args[0]
		if err := saves.CheckName(name); err != nil {
			return usageError{err}
		}
	}
	p.seat = repl.Seat{Console: p.console(), Folder: p.folder(), Odds: sim.Odds, WriteCase: cases.Write}
	p.seat.Load = func() (*game.Content, error) { return load(p.seat.Setup.Game, p.seat.Setup.Packs) }
	defer p.guard(p.seat.Console)()

	err := p.open(name)
	if errors.Is(err, repl.ErrQuit) {
		p.seat.End("quit")
		return nil
	}
	if slot := p.seat.Slot; slot != nil {
		slot.Close()
		if err == nil && p.seat.Unsaved() {
			fmt.Fprintln(p.stderr, "Warning: the last answers could not be saved.")
		} else if err == nil && !p.json {
			fmt.Fprintf(p.stderr, "Saved as %s. To go on: norn play %[1]s\nTo read its story: norn chronicle %[1]s\n", slot.Name)
		}
	}
	return err
}

func (p *player) open(name string) (err error) {
	if name == "" {
		if name, err = p.offerLast(); err != nil {
			return err
		}
	}
	if name != "" && p.seat.Folder.Has(name) {
		return p.resume(name)
	}
	return p.begin(name)
}

// offerLast returns the save that the player wants to continue, if any. Flags that
// describe a new game mean that they want none.
func (p *player) offerLast() (string, error) {
	if slices.ContainsFunc([]string{"party", "seed", "pack", "set", "ironman"}, p.flags.Changed) {
		return "", nil
	}
	list, _ := p.seat.Folder.List() // A folder that cannot be read has nothing to continue.
	i := slices.IndexFunc(list, func(l saves.Listing) bool {
		return l.Save == nil || l.Save.Result == "" && (p.game == "" || l.Save.Game == p.game)
	})
	if i < 0 {
		return "", nil
	}
	last := list[i].Name
	if list[i].Save != nil {
		last += ": " + list[i].Save.Summary
	}
	choice, err := p.seat.Choose("continue", "Continue your last game?",
		session.Option{ID: "continue", Text: last}, session.Option{ID: "new", Text: "start a new game, and keep that one"})
	if choice == "continue" {
		return list[i].Name, nil
	}
	return "", err
}

// remember notes the packs of some content in a way that works from any folder.
func (p *player) remember(c *game.Content) {
	setup := &p.seat.Setup
	setup.Game, setup.Packs = "", nil
	for _, loaded := range c.Packs {
		name := loaded.ID
		if !loaded.Source.Bundled {
			whole, _ := filepath.Abs(loaded.Source.Opened) // Failing that, the path stays as given.
			name = cmp.Or(whole, loaded.Source.Opened)
		}
		if loaded == c.Game() {
			setup.Game = name
		} else if !loaded.Source.Bundled || !c.Game().Sees(loaded) {
			setup.Packs = append(setup.Packs, name)
		}
	}
}

func (p *player) begin(name string) error {
	c, err := load(p.game, p.packs)
	if err != nil {
		return err
	}
	settings, err := p.settings(c)
	if err != nil {
		return err
	}
	lineup, err := p.lineup(c)
	if err != nil {
		return err
	}
	p.seat.Setup = saves.Setup{Settings: settings, Seed: p.chosenSeed(), Manual: p.dice == "manual", Ironman: p.ironman}
	p.remember(c)
	if p.seat.Slot, err = p.seat.Folder.Open(cmp.Or(name, p.seat.Folder.FreeName(c.Game().ID))); err != nil {
		return err
	}
	return p.seat.Begin(c, lineup)
}

func (p *player) resume(name string) (err error) {
	if p.seat.Slot, err = p.seat.Folder.Open(name); err != nil {
		return err
	}
	save, notice, err := p.seat.Slot.Read()
	if err != nil {
		return err
	}
	if p.seat.Setup = save.Setup; notice != "" {
		p.seat.Notice("%s", notice)
	}
	c, err := p.loadSaved()
	if err != nil {
		return err
	}
	missing, err := repl.Missing(c, save.Position)
	if err != nil {
		return fmt.Errorf("%s:1: %w", p.seat.Slot.Path(), err)
	}
	if len(missing) > 0 {
		if err := p.agree("This game uses "+text.And(missing)+", which its packs no longer have.",
			"drop what is missing; a party in a missing region goes home"); err != nil {
			return err
		}
	}
	if err := p.amend(c); err != nil {
		return err
	}
	return p.seat.Resume(c, save.Position)
}

// loadSaved loads a save's packs. Those given with --game and --pack are added, and
// take the place of any that has their id or has moved.
func (p *player) loadSaved() (*game.Content, error) {
	setup := &p.seat.Setup
	gone := func(name string) bool {
		_, err := library().Find(name)
		return errors.Is(err, os.ErrNotExist)
	}
	if gone(setup.Game) {
		if p.game == "" {
			return nil, fmt.Errorf("%s:1: this save's game is no longer at %s; say where it is with --game", p.seat.Slot.Path(), setup.Game)
		}
		setup.Game = p.game
	}
	kept := slices.DeleteFunc(slices.Clone(setup.Packs), gone)
	if lost := slices.DeleteFunc(slices.Clone(setup.Packs), func(name string) bool { return !gone(name) }); len(lost) > len(p.packs) {
		if err := p.agree("This game uses the pack "+text.And(lost)+", which is missing. If it has moved, stop and say where with --pack.",
			"play on without it"); err != nil {
			return nil, err
		}
	}
	given := text.Each(p.packs, pack.IDAt)
	kept = slices.DeleteFunc(kept, func(name string) bool { return slices.Contains(given, pack.IDAt(name)) })
	c, err := load(setup.Game, append(kept, p.packs...))
	if err == nil {
		p.remember(c)
	}
	return c, err
}

// agree asks before going on with a game that has lost something.
func (p *player) agree(problem, remedy string) error {
	choice, _ := p.seat.Choose("missing", problem,
		session.Option{ID: "stop", Text: "leave the save as it is"}, session.Option{ID: "continue", Text: remedy})
	if choice == "continue" {
		return nil
	}
	p.seat.End("quit")
	return fmt.Errorf("%s:1: %s The save is untouched", p.seat.Slot.Path(), problem)
}

// amend applies the flags that can change a game under way.
func (p *player) amend(c *game.Content) error {
	setup := &p.seat.Setup
	given, err := p.settings(c)
	if err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(setup.Settings)) {
		if kept, err := c.ReadSettings(map[string]string{key: setup.Settings[key]}); err != nil {
			p.seat.Notice("A house rule of this game is dropped: %v", err)
		} else if given[key] == "" {
			maps.Copy(given, kept)
		}
	}
	setup.Settings, setup.Ironman = given, setup.Ironman || p.ironman
	if p.flags.Changed("dice") {
		setup.Manual = p.dice == "manual"
	}
	if p.flags.Changed("party") || p.flags.Changed("seed") {
		fmt.Fprintln(p.stderr, "This save has its own party and dice, so --party and --seed do nothing.")
	}
	return nil
}

// console returns the input and screen that suit the streams.
func (a *app) console() *repl.Console {
	in, out := terminal(a.stdin), terminal(a.stdout)
	switch {
	case a.json:
		return &repl.Console{Input: repl.NewPiped(a.stdin, io.Discard, true), Screen: repl.NewJSON(a.stdout)}
	case in != nil && out != nil && !a.plain:
		return &repl.Console{Input: repl.NewEditor(filepath.Join(string(a.folder()), ".history")), Screen: a.screen()}
	}
	return &repl.Console{Input: repl.NewPiped(a.stdin, a.stdout, in != nil && out != nil), Screen: a.screen()}
}
