package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/author/cases"
	"norn/interp/author/packs"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/play/repl"
	"norn/saves"
	"norn/saves/disk"
)

// A launcher is one call of `norn play`.
type launcher struct {
	*app
	dice, pace, advice string
	ironman            bool
	parties            int
	keeper             disk.Keeper
	sitting            host.Sitting
}

// playCommand returns `norn play`, and makes the root command play too.
func (a *app) playCommand(root *cobra.Command) *cobra.Command {
	p := &launcher{app: a}
	cmd := &cobra.Command{
		Use:               "play [NAME]",
		Short:             "Open the save NAME, or start a game under that name",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: a.completeSaves,
		RunE:              func(_ *cobra.Command, args []string) error { return p.play(args) },
	}
	for _, c := range []*cobra.Command{root, cmd} {
		c.Flags().StringVar(&p.dice, "dice", "auto", "manual: roll real dice and type the faces")
		c.Flags().StringVar(&p.pace, "pace", "", "steady, brisk or full (default: steady in a terminal, else full)")
		c.Flags().StringVar(&p.advice, "advice", "", "off, show or follow (default: show in a terminal, else off)")
		c.Flags().BoolVar(&p.ironman, "ironman", false, "play with no undo")
		c.Flags().IntVar(&p.parties, "parties", 1, "2: two players each make a party, and take turns in one world")
	}
	root.RunE = cmd.RunE
	const all = "game pack set party seed saves json"
	uses(root, all)
	return uses(cmd, all)
}

func (p *launcher) play(args []string) error {
	if p.dice != "auto" && p.dice != "manual" {
		return usagef("--dice is manual or auto, not %q", p.dice)
	}
	if p.pace != "" && !slices.Contains(host.Paces(), p.pace) {
		return usagef("--pace is %s, not %q", text.Or(host.Paces()), p.pace)
	}
	if p.advice != "" && !slices.Contains(host.AdviceModes(), p.advice) {
		return usagef("--advice is %s, not %q", text.Or(host.AdviceModes()), p.advice)
	}
	name := ""
	if len(args) > 0 {
		name = disk.NameOf(args[0])
		if err := disk.CheckName(name); err != nil {
			return usageError{err}
		}
	}
	p.warnIfHomeless()
	ctx, signals := catchSignals()
	defer signals.release()
	input, screen := p.front(ctx)
	p.keeper.Folder = p.folder()
	p.sitting = host.Sitting{
		Console: &host.Console{Input: input, Screen: screen, Person: !p.json},
		Store:   &p.keeper, Load: loadSetup, Odds: signals.weighOptions, WriteCase: cases.Write,
	}

	if p.atTerminal() && !p.json {
		p.sitting.UsualPace, p.sitting.UsualAdvice = host.Steady, host.AdviceShow
	}
	err := p.open(name)
	input.Close()
	interrupted := ctx.Err() != nil
	if interrupted && !p.json {
		fmt.Fprintln(p.stdout) // The prompt's line is still open.
	}
	if errors.Is(err, host.ErrQuit) {
		p.sitting.End(host.Quit)
		return nil
	}
	if slot := p.keeper.Slot; slot != nil {
		slot.Close()
		if err == nil && p.sitting.Unsaved() {
			return errors.New("norn: the last answers could not be saved")
		} else if err == nil && (!p.json || interrupted) {
			p.sayWhereSaved()
		}
	}
	return err
}

func (p *launcher) sayWhereSaved() {
	name := p.keeper.Slot.Name
	words := shellWord(name)
	if p.keeper.Folder != disk.DefaultFolder() {
		words += " --saves " + shellWord(string(p.keeper.Folder))
	}
	say, command := p.sitting.Phrases.Say, func(verb string) string { return "norn " + verb + " " + words }
	saved := say("saved_to_go_on", phrase.With("name", name), phrase.With("command", command("play")))
	if g := p.sitting.Game(); g != nil && g.Result() != "" {
		saved = say("saved_finished", phrase.With("name", name))
	}
	p.remark("%s\n%s", saved, say("saved_story", phrase.With("command", command("chronicle"))))
}

func (p *launcher) open(name string) (err error) {
	if name == "" {
		if name, err = p.offerLast(); err != nil {
			return err
		}
	}
	if name != "" && p.keeper.Folder.Has(name) {
		return p.resume(name)
	}
	return p.begin(name)
}

// offerLast returns the save that the player wants to continue, if any. Flags that
// describe a new game mean that they want none.
func (p *launcher) offerLast() (string, error) {
	if slices.ContainsFunc([]string{"party", "parties", "seed", "pack", "set", "ironman"}, p.flags.Changed) {
		return "", nil
	}
	list, _ := p.keeper.Folder.List() // A folder that cannot be read has nothing to continue.
	wanted := p.game
	if source, err := packs.Find(p.game); p.game != "" && err == nil {
		wanted = source.ID()
	}
	i := slices.IndexFunc(list, func(l disk.Listing) bool {
		return l.Save == nil || l.Save.Result == "" && (p.game == "" || l.Save.Game.ID == wanted)
	})
	if i < 0 {
		return "", nil
	}
	last := list[i].Name
	if list[i].Save != nil {
		last += ": " + list[i].Save.Summary
		p.speakAs(&list[i].Save.Setup)
	}
	say := p.sitting.Phrases.Say
	choice, err := p.sitting.Choose("continue", say("ask_continue"),
		host.SideOption{Word: "continue", Label: say("label_continue"), Text: last},
		host.SideOption{Word: "new", Label: say("label_new_game"), Text: say("offer_new_game")})
	if choice == "continue" {
		return list[i].Name, nil
	}
	return "", err
}

// speakAs has the console use the phrases of a save's packs. A bundled game has Norn's own, and so is not loaded.
func (p *launcher) speakAs(setup *saves.Setup) {
	if setup.Game.Path == "" && setup.Packs == nil {
		return
	}
	if c, err := loadSetup(setup); err == nil {
		p.sitting.UsePhrases(c.Phrases)
	}
}

func (p *launcher) begin(name string) error {
	c, err := p.load(p.packs)
	if err == nil && p.atTerminal() && !p.json && p.packs == nil {
		c, err = p.offerInstalled(c)
	}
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
	if err := host.CheckParties(c, p.parties); err != nil {
		return usagef("--parties: %w", err)
	}
	p.sitting.Parties = p.parties
	p.sitting.Setup = saves.Setup{
		Settings: settings, Seed: p.chosenSeed(), Manual: p.dice == "manual", Ironman: p.ironman, Pace: p.pace,
		Advice: p.advice,
	}
	p.sitting.Setup.Game, p.sitting.Setup.Packs = packsOf(c)
	if name == "" {
		p.keeper.Slot, err = p.keeper.Folder.CreateNumbered(c.Game().ID)
	} else {
		p.keeper.Slot, err = p.keeper.Folder.Create(name)
	}
	if err != nil {
		return err
	}
	return p.sitting.Begin(c, lineup)
}

// front returns the input and the screen that suit the streams: a terminal's, a pipe's, or JSON lines. The input ends
// when the context does.
func (a *app) front(ctx context.Context) (repl.Input, host.Screen) {
	stoppable := func(input repl.Input) repl.Input { return repl.Stoppable{Input: input, Stop: ctx.Done()} }
	if a.json {
		return stoppable(repl.NewPiped(a.stdin, io.Discard, true)), jsonl.New(a.stdout)
	} else if !a.atTerminal() || a.plain {
		return stoppable(repl.NewPiped(a.stdin, a.stdout, a.atTerminal())), a.screen()
	}
	editor := repl.NewEditor(filepath.Join(string(a.folder()), ".history"))
	pager := &repl.Pager{Input: stoppable(editor), Out: a.stdout, Height: a.height, Redraws: a.escapes(a.stdout)}
	screen := repl.NewScreen(pager, a.style())
	screen.Redraws = pager.Redraws
	return pager, screen
}

// atTerminal reports whether a person both types and reads at one.
func (a *app) atTerminal() bool {
	stdin, _ := a.stdin.(io.Writer) // A file is both.
	return terminal(stdin) != nil && terminal(a.stdout) != nil
}
