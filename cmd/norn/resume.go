package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/repl"
	"norn/interp/session"
	"norn/interp/text"
	"norn/saves"
)

func (p *player) resume(name string) (err error) {
	if p.seat.Slot, err = p.seat.Folder.Open(name); err != nil {
		return err
	}
	save, notice, err := p.seat.Slot.Read()
	if err != nil {
		return err
	}
	p.seat.Setup = save.Setup
	if notice != "" {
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

// loadSaved loads a save's packs. Those given with --pack are added. They, and a --game,
// take the place of any that has their id.
func (p *player) loadSaved() (*game.Content, error) {
	setup := &p.seat.Setup
	gameName := setup.Game.Name()
	switch {
	case p.game != "" && (pack.IDAt(p.game) == setup.Game.ID || p.game == setup.Game.ID) && setup.Game.Path != "":
		gameName = p.game
	case isGone(setup.Game):
		return nil, fmt.Errorf("%s:1: this save's game, %s, is no longer at %s; say where it is with --game", p.seat.Slot.Path(), setup.Game.ID, gameName)
	case p.game != "" && p.game != setup.Game.ID:
		fmt.Fprintf(p.stderr, "This save is a game of %s, so --game does nothing.\n", text.Plain(setup.Game.ID))
	}
	var kept, lost []string
	given := text.Each(p.packs, pack.IDAt)
	for _, saved := range setup.Packs {
		switch {
		case slices.Contains(given, saved.ID):
		case isGone(saved):
			lost = append(lost, saved.ID+" (at "+saved.Name()+")")
		default:
			kept = append(kept, saved.Name())
		}
	}
	if lost != nil {
		problem := "This game uses the pack " + text.And(lost) + ", which is missing. If it has moved, stop and say where with --pack."
		if err := p.agree(problem, "play on without it"); err != nil {
			return nil, err
		}
	}
	c, err := load(gameName, append(kept, p.packs...))
	if err == nil {
		setup.Game, setup.Packs = packsOf(c)
	}
	return c, err
}

func isGone(saved saves.Pack) bool {
	_, err := library().Find(saved.Name())
	return errors.Is(err, fs.ErrNotExist)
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

// packsOf names the packs of some content in a way that works from any folder.
func packsOf(c *game.Content) (gamePack saves.Pack, homebrew []saves.Pack) {
	for _, loaded := range c.Packs {
		saved := saves.Pack{ID: loaded.ID}
		if !loaded.Source.Bundled {
			whole, _ := filepath.Abs(loaded.Source.Opened) // Failing that, the path stays as given.
			saved.Path = cmp.Or(whole, loaded.Source.Opened)
		}
		if loaded == c.Game() {
			gamePack = saved
		} else if !loaded.Source.Bundled || !c.Game().Sees(loaded) {
			homebrew = append(homebrew, saved)
		}
	}
	return gamePack, homebrew
}

func loadSetup(setup *saves.Setup) (*game.Content, error) {
	return load(setup.Game.Name(), text.Each(setup.Packs, saves.Pack.Name))
}
