package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/state"
	"norn/interp/play/host"
	"norn/saves"
)

func (p *launcher) resume(name string) (err error) {
	if p.keeper.Slot, err = p.keeper.Folder.Open(name); err != nil {
		return err
	}
	save, notice, err := p.keeper.Slot.Read()
	if err != nil {
		return err
	}
	p.sitting.Setup = save.Setup
	if notice != "" {
		p.sitting.Remark("%s", notice)
	}
	c, problems, err := p.loadSaved()
	if err != nil {
		return err
	}
	if err := cmp.Or(p.checkValues(c), p.amend(c)); err != nil {
		return err
	}
	return p.sitting.Resume(c, save, problems...)
}

// loadSaved loads a save's packs, with those of the flags. It leaves out any that is missing, and says so in a problem.
func (p *launcher) loadSaved() (c *game.Content, problems []string, err error) {
	setup := &p.sitting.Setup
	changed, err := p.relocate(setup, p.keeper.Slot.Path())
	if err != nil {
		return nil, nil, err
	} else if changed {
		p.sitting.SaveSoon()
	}
	for _, saved := range state.Only(setup.Packs, isGone) {
		problems = append(problems, "This game uses the pack "+saved.ID+" (at "+saved.Name()+"), which is missing, "+
			"and would go on without it. If it has moved, stop and say where with --pack.")
	}
	setup.Packs = slices.DeleteFunc(setup.Packs, isGone)
	c, err = loadSetup(setup)
	if err != nil && problems != nil {
		return nil, nil, fmt.Errorf("%s:1: %s\n%w", p.keeper.Slot.Path(), strings.Join(problems, " "), err)
	} else if err != nil {
		return nil, nil, err
	}
	setup.Game, setup.Packs = packsOf(c)
	return c, problems, nil
}

// relocate points a save at the packs of --game and --pack. A pack with the id of one of the save's takes its place,
// and any other is added.
func (a *app) relocate(setup *saves.Setup, path string) (changed bool, err error) {
	before := setup.Game
	had := slices.Clone(setup.Packs)
	for i := range setup.Packs {
		followToInstalled(&setup.Packs[i])
	}
	followToInstalled(&setup.Game)
	switch source, err := packs.Find(a.game); {
	case a.game != "" && err == nil && source.ID() == before.ID:
		if before.Path != "" {
			setup.Game = savedPack(before.ID, source)
		}
	case isGone(setup.Game):
		return false, fmt.Errorf("%s:1: this save's game, %s, is no longer at %s; say where it is with --game", path,
			before.ID, before.Name())
	case a.game != "":
		a.remark("This save is a game of %s, so --game does nothing.", before.ID)
	}
	given, err := findAll(packs.Find, a.packs)
	for _, source := range given {
		added := savedPack(source.ID(), source)
		if i := slices.IndexFunc(setup.Packs, func(saved saves.Pack) bool { return saved.ID == added.ID }); i < 0 {
			setup.Packs = append(setup.Packs, added)
		} else {
			setup.Packs[i] = added
		}
	}
	return setup.Game != before || !slices.Equal(setup.Packs, had), err
}

// followToInstalled replaces each pack of a save that is gone with the installed pack of the same id, if there is one.
func followToInstalled(saved *saves.Pack) {
	if source, installed := packs.Installed(saved.ID); installed && isGone(*saved) {
		*saved = savedPack(saved.ID, source)
	}
}

func isGone(saved saves.Pack) bool {
	_, err := packs.Find(saved.Name())
	return errors.Is(err, fs.ErrNotExist)
}

// amend applies the flags that can change a game under way.
func (p *launcher) amend(c *game.Content) error {
	setup := &p.sitting.Setup
	given, err := p.settings(c)
	if err != nil {
		return err
	}
	for key, value := range setup.Settings {
		given[key] = cmp.Or(given[key], value)
	}
	setup.Settings = given
	setup.Ironman = setup.Ironman || p.ironman
	setup.Pace = cmp.Or(p.pace, setup.Pace)
	setup.Advice = cmp.Or(p.advice, setup.Advice)
	if p.flags.Changed("dice") {
		setup.Manual = p.dice == "manual"
	}
	if slices.ContainsFunc([]string{"set", "ironman", "dice", "pace", "advice"}, p.flags.Changed) {
		p.sitting.SaveSoon()
	}
	if p.flags.Changed("party") || p.flags.Changed("seed") {
		p.remark("This save has its own party and dice, so --party and --seed do nothing.")
	}
	if p.flags.Changed("parties") {
		p.remark("This save has its own parties, so --parties does nothing.")
	}
	return nil
}

// packsOf names the packs of some content in a way that works from any folder.
func packsOf(c *game.Content) (gamePack saves.Pack, homebrew []saves.Pack) {
	for _, loaded := range host.Homebrew(c) {
		homebrew = append(homebrew, savedPack(loaded.ID, loaded.Source))
	}
	return savedPack(c.Game().ID, c.Game().Source), homebrew
}

// loadSetup loads just the packs that a save names, whatever is in the working folder.
func loadSetup(setup *saves.Setup) (*game.Content, error) {
	found, err := findAll(findSaved, append([]string{setup.Game.Name()}, text.Each(setup.Packs, saves.Pack.Name)...))
	if err != nil {
		return nil, errors.New(err.Error()) // The save is at fault, and not the call.
	}
	c, faults := loadSources(found)
	if c == nil {
		return nil, faults
	}
	return c, nil
}

// findSaved finds a pack by its whole path, or by the id of a bundled one.
func findSaved(name string) (pack.Source, error) {
	if source, bundled := packs.Bundled().Bundled(name); bundled {
		return source, nil
	}
	return packs.Find(name)
}

func savedPack(id string, source pack.Source) saves.Pack {
	if source.Bundled {
		return saves.Pack{ID: id}
	}
	whole, _ := filepath.Abs(source.Opened) // Failing that, the path stays as given.
	return saves.Pack{ID: id, Path: cmp.Or(whole, source.Opened)}
}
