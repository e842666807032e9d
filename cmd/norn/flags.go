package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/packs"
	"norn/interp/core/game"
)

// usedFlags is the annotation that lists the shared flags which a command can use.
const usedFlags = "flags"

func (a *app) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&a.game, "game", "",
		"the game: 4ar, 4at, 4ad, raids, warclan, or a path (default: what --pack extends, else 4ar)")
	flags.StringArrayVar(&a.packs, "pack", nil, "a homebrew folder, zip or installed id to lay on the game; repeatable")
	flags.StringArrayVar(&a.set, "set", nil, "a house rule, as KEY=VALUE; repeatable (see norn show setting)")
	flags.StringVar(&a.party, "party", "",
		"classes with optional levels and names, as in warrior,dvergr:3,skald:1:Egil")
	flags.Uint64Var(&a.seed, "seed", 0, "the same seed and input give the same output (default: random)")
	flags.StringVar(&a.saves, "saves", "", "the folder for saves (default: the user's data folder)")
	flags.BoolVar(&a.json, "json", false, "write machine-readable output")
	flags.BoolVar(&a.plain, "plain", false, "for screen readers: no colour, columns, drawings or line editing")
	// The flag exists.
	_ = root.RegisterFlagCompletionFunc("game",
		cobra.FixedCompletions(packs.Bundled().IDs(), cobra.ShellCompDirectiveDefault))
}

// uses says which of the shared flags a command can use, besides --plain, and returns it.
func uses(cmd *cobra.Command, flags string) *cobra.Command {
	cmd.Annotations = map[string]string{usedFlags: flags}
	return cmd
}

// checkFlags refuses a game or a pack that does not exist. A flag that the command cannot use is only a warning, since
// shell scripts pass the same flags to every command.
func (a *app) checkFlags(cmd *cobra.Command) error {
	used, listed := cmd.Annotations[usedFlags]
	if !listed {
		return nil
	}
	if a.game != "" || len(a.packs) > 0 {
		if _, err := sources(a.game, a.packs); err != nil {
			return err
		}
	}
	for _, name := range []string{"game", "pack", "set", "party", "seed", "saves", "json"} {
		if !slices.Contains(strings.Fields(used), name) {
			a.warnUnused(name, "in "+cmd.CommandPath())
		}
	}
	return nil
}

// warnUnused warns if a flag was given.
func (a *app) warnUnused(flag, where string) {
	if a.flags.Changed(flag) {
		a.remark("norn: warning: --%s does nothing %s", flag, where)
	}
}

// checkValues refuses a --set or a --party that some content has no place for.
func (a *app) checkValues(c *game.Content) error {
	_, err := a.settings(c)
	if err == nil {
		_, err = a.lineup(c)
	}
	return err
}
