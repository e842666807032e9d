package main

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"norn/content"
	"norn/interp/engine"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/scripts"
)

// defaultGame is played when no flag and no pack names another.
const defaultGame = "4ar"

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
	json, plain        bool
}

func library() pack.Library { return pack.Library{Content: content.Files, Scripts: scripts.Files} }

func (a *app) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.game, "game", "", "the game: 4ar, 4at, raids, warclan, or a path (default: what --pack extends, else 4ar)")
	flags.StringArrayVar(&a.packs, "pack", nil, "a homebrew folder or zip to lay on the game; repeatable")
	flags.StringArrayVar(&a.set, "set", nil, "a house rule, as KEY=VALUE; repeatable (see norn show setting)")
	flags.StringVar(&a.party, "party", "", "classes with optional levels and names, as in warrior,dvergr:3,skald:1:Egil")
	flags.Uint64Var(&a.seed, "seed", 0, "the same seed and input give the same output (default: random)")
	flags.StringVar(&a.saves, "saves", "", "the folder for saves (default: the user's data folder)")
	flags.BoolVar(&a.json, "json", false, "write machine-readable output")
	flags.BoolVar(&a.plain, "plain", false, "for screen readers: no colour, columns, drawings or line editing")
	_ = root.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(library().IDs(), cobra.ShellCompDirectiveDefault)) // The flag exists.
}

// chosenSeed returns --seed, or a random one.
func (a *app) chosenSeed() uint64 {
	if a.flags.Changed("seed") {
		return a.seed
	}
	return rand.Uint64()
}

// sources finds a game and packs. Naming one that is not there is a wrong call.
func sources(gameName string, packs []string) ([]pack.Source, error) {
	var found []pack.Source
	for i, name := range append([]string{gameName}, packs...) {
		source, err := pack.Open(name)
		if _, bundled := library().Bundled(name); i == 0 || err != nil || bundled && !source.HasManifest() {
			source, err = library().Find(name)
		}
		switch {
		case name == "" && i == 0:
		case errors.Is(err, fs.ErrNotExist):
			return nil, usageError{err}
		case err != nil:
			return nil, err
		default:
			found = append(found, source)
		}
	}
	if len(found) == 0 {
		return sources(defaultGame, nil)
	}
	return found, nil
}

// loadFaults loads a game and packs. The content is nil if it has faults.
func loadFaults(gameName string, packs []string) (*game.Content, pack.Faults, error) {
	found, err := sources(gameName, packs)
	if err != nil {
		return nil, nil, err
	}
	c, faults := engine.Load(library(), found, defaultGame)
	return c, faults, nil
}

// load is loadFaults for those who want only content that can be played.
func load(gameName string, packs []string) (*game.Content, error) {
	c, faults, err := loadFaults(gameName, packs)
	if err == nil && c == nil {
		err = faults
	}
	return c, err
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
func (a *app) lineup(c *game.Content) ([]engine.Recruit, error) {
	rules := engine.RulesOf(c)
	switch {
	case !a.flags.Changed("party"):
		return nil, nil
	case rules == nil:
		return nil, usagef("--party: %s is played with no party", c.Game().Name)
	}
	lineup, err := rules.ReadLineup(a.party)
	if err != nil {
		return nil, usagef("--party: %w", err)
	}
	return lineup, nil
}

func (a *app) writeJSON(value any) error { return json.NewEncoder(a.stdout).Encode(value) }
