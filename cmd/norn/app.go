package main

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"norn/content"
	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family"
	"norn/interp/family/rules"
)

// defaultGame is played when no flag and no pack names another.
const defaultGame = content.DefaultGame

// An app is one call of the program: its streams, and the flags that every command takes.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	flags          *pflag.FlagSet
	// started is set once the call is known to be well formed.
	started bool

	game, party, saves string
	packs, set         []string
	seed               uint64
	json, plain, force bool
}

// chosenSeed returns --seed, or a random one.
func (a *app) chosenSeed() uint64 {
	if a.flags.Changed("seed") {
		return a.seed
	}
	return rand.Uint64()
}

// sources finds a game and packs by name. A name that is not found is a usage error.
func sources(gameName string, names []string) ([]pack.Source, error) {
	if len(names) == 0 {
		gameName = cmp.Or(gameName, defaultGame)
	}
	games, missingGame := findAll(packs.Find,
		slices.DeleteFunc([]string{gameName}, func(name string) bool { return name == "" }))
	homebrew, missingPack := findAll(packs.Find, names)
	return append(games, homebrew...), cmp.Or(missingGame, missingPack)
}

func findAll(find func(string) (pack.Source, error), names []string) ([]pack.Source, error) {
	found := make([]pack.Source, len(names))
	for i, name := range names {
		var err error
		if found[i], err = find(name); errors.Is(err, fs.ErrNotExist) {
			return nil, usageError{err}
		} else if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// orThisFolder returns the packs that were named. If no game and no pack was named, it returns the pack in the working
// folder, if there is one.
func (a *app) orThisFolder(packs []string) []string {
	if _, err := os.Stat(pack.ManifestName); err == nil && len(packs) == 0 && a.game == "" {
		return []string{"."}
	}
	return packs
}

// loadFaults loads a game and packs. The content is nil if it has faults.
func loadFaults(gameName string, names []string) (*game.Content, pack.Faults, error) {
	found, err := sources(gameName, names)
	if err != nil {
		return nil, nil, err
	}
	c, faults := loadSources(found)
	return c, faults, nil
}

// loadSources loads packs that have been found. It holds a large, untouched buffer meanwhile. That counts as heap, and
// so keeps the collector from running while a game of the usual size loads, which would take a fifth of a launch.
func loadSources(found []pack.Source) (*game.Content, pack.Faults) {
	defer runtime.KeepAlive(make([]byte, 32<<20))
	return family.Load(packs.Bundled(), found, defaultGame)
}

// load loads a game and packs, and returns their faults as an error.
func load(gameName string, packs []string) (*game.Content, error) {
	c, faults, err := loadFaults(gameName, packs)
	if err == nil && c == nil {
		err = faults
	}
	return c, err
}

// load loads --game with some packs, and checks the other flags against them.
func (a *app) load(packs []string) (*game.Content, error) {
	c, err := load(a.game, packs)
	if err != nil {
		return nil, err
	}
	return c, a.checkValues(c)
}

// settings reads --set.
func (a *app) settings(c *game.Content) (map[string]string, error) {
	return readSettings(c, a.set)
}

func readSettings(c *game.Content, pairs []string) (map[string]string, error) {
	chosen := map[string]string{}
	for _, pair := range pairs {
		key, value, paired := strings.Cut(pair, "=")
		if !paired {
			return nil, usagef("--set takes KEY=VALUE, as in --set %s=true", key)
		}
		chosen[key] = value
	}
	settings, err := c.ReadSettings(chosen)
	if err != nil {
		return nil, usagef("--set: %w", err)
	}
	return settings, nil
}

// lineup reads --party. It is nil if the flag was left out.
func (a *app) lineup(c *game.Content) ([]rules.Recruit, error) {
	r := rules.Of(c)
	switch {
	case !a.flags.Changed("party"):
		return nil, nil
	case r == nil:
		return nil, usagef("--party: %s is played with no party", c.Game().Name)
	}
	lineup, err := r.ReadLineup(a.party)
	if err != nil {
		return nil, usagef("--party: %w", err)
	}
	return lineup, nil
}
