package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/saves"
)

func (a *app) packsCommand() *cobra.Command {
	list := func(*cobra.Command, []string) error { return a.listPacks() }
	cmd := uses(&cobra.Command{
		Use: "packs", Short: "List, add and remove installed homebrew", Args: cobra.NoArgs, RunE: list,
	}, "json")
	cmd.AddCommand(
		uses(&cobra.Command{Use: "list", Short: "List the installed packs", Args: cobra.NoArgs, RunE: list}, "json"),
		uses(&cobra.Command{
			Use:   "add PATH",
			Short: "Check a folder or a zip, and install it, so that --pack ID finds it anywhere",
			Args:  cobra.ExactArgs(1),
			RunE:  func(_ *cobra.Command, args []string) error { return a.addPack(args[0]) },
		}, "saves"),
		uses(&cobra.Command{
			Use: "remove ID", Short: "Delete an installed pack", Args: cobra.ExactArgs(1),
			ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
				return packs.InstalledIDs(), cobra.ShellCompDirectiveNoFileComp
			},
			RunE: func(_ *cobra.Command, args []string) error { return a.removePack(args[0]) },
		}, "saves"))
	return cmd
}

type listedPack struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Text    string   `json:"text"`
	Authors []string `json:"authors"`
	Extends []string `json:"extends"`
	Game    bool     `json:"game"`
	Path    string   `json:"path"`
}

func (a *app) listPacks() error {
	listed, rows := []listedPack{}, [][]string{}
	for _, id := range packs.InstalledIDs() {
		if source, is := packs.Installed(id); is {
			m := source.Manifest()
			listed = append(listed, listedPack{
				id, m.Name, m.Version, m.Text, append([]string{}, m.Authors...), append([]string{}, m.Extends...),
				m.Game, source.Whole,
			})
			if m.Game {
				m.Extends = []string{"a whole game"}
			}
			rows = append(rows, []string{
				id, cmp.Or(m.Name, "damaged; add it again"), m.Version, strings.Join(m.Extends, ", "),
			})
		}
	}
	if a.json {
		return a.writeJSON(listed)
	}
	var sheet game.Sheet
	sheet.Table([]string{"Id", "Name", "Version", "For"}, rows)
	a.screen().Sheet(sheet)
	fmt.Fprintf(a.stdout, "%s in %s\n", text.Count(len(listed), "pack"), text.Plain(packs.Home()))
	if len(listed) == 0 {
		fmt.Fprintln(a.stdout, "To install a folder or a zip: norn packs add PATH")
	}
	return nil
}

func (a *app) addPack(path string) error {
	source, err := packs.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	c, faults := loadSources([]pack.Source{source})
	if c == nil {
		return fmt.Errorf("%w\nNothing was installed", faults)
	}
	added := c.Chosen[0]
	if packs.Bundled().Reserves(added.ID) {
		return fmt.Errorf("%s: %q is the id of one of Norn's own games; give the pack another", added.Pos(), added.ID)
	}
	for _, base := range c.Packs {
		if _, is := packs.Installed(base.ID); base != added && !base.Source.Bundled && !is {
			return fmt.Errorf("%s: it extends %s, which is not installed; first run: norn packs add %s", added.Pos(),
				base.ID, shellWord(base.Source.Opened))
		}
	}
	_, replaces := packs.Installed(added.ID)
	edits, err := packs.Install(source, func(copied pack.Source) error {
		if c, faults := loadSources([]pack.Source{copied}); c == nil {
			return faults
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%s:1: nothing was installed: %w", path, err)
	}
	if len(faults) > 0 {
		a.remark("%v", faults)
	}
	did := map[bool]string{false: "Installed", true: "Replaced"}[replaces]
	flag := map[bool]string{false: "pack", true: "game"}[added.Game]
	fmt.Fprintf(a.stdout, "%s %s. To play: norn --%s %s\n", did,
		text.Plain(strings.TrimSpace(added.Name+" "+added.Version)), flag, added.ID)
	a.sayEditsKept(edits)
	if using := a.savesUsing(added.ID); replaces && using != nil {
		fmt.Fprintf(a.stdout, "These saves use it, and go on with the new one: %s.\n", text.Plain(text.And(using)))
	}
	return nil
}

func (a *app) removePack(id string) error {
	if !slices.Contains(packs.InstalledIDs(), id) {
		return usagef("no pack %q is installed%s", id, text.Hint(id, packs.InstalledIDs()))
	}
	using := a.savesUsing(id)
	edits, err := packs.Remove(id)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Removed %s.\n", id)
	a.sayEditsKept(edits)
	if using != nil {
		fmt.Fprintf(a.stdout, "These saves use it, and are kept; add it again to play them whole: %s.\n",
			text.Plain(text.And(using)))
	}
	if needing := installedOn(id); needing != nil {
		fmt.Fprintf(a.stdout, "These packs extend it: %s.\n", text.And(needing))
	}
	return nil
}

// sayEditsKept says where a pack that is no longer installed has been put, if it had files that exist nowhere else.
func (a *app) sayEditsKept(edits packs.Edits) {
	const mostNamed = 20
	files := edits.Files
	if len(files) > mostNamed {
		files = append(files[:mostNamed:mostNamed], strconv.Itoa(len(files)-mostNamed)+" more")
	}
	if files != nil {
		fmt.Fprintf(a.stdout, "The copy that was installed had files of its own, so it is kept in %s: %s.\n",
			text.Plain(edits.KeptIn), text.Plain(text.And(files)))
	}
}

// savesUsing lists the saves that would open with an installed pack.
func (a *app) savesUsing(id string) (names []string) {
	list, _ := a.folder().List() // A folder that cannot be read has none.
	for _, l := range list {
		if l.Save != nil && slices.ContainsFunc(append(l.Save.Packs, l.Save.Game), func(saved saves.Pack) bool {
			return saved.ID == id && (saved.Path == filepath.Join(packs.Home(), id) || isGone(saved))
		}) {
			names = append(names, l.Name)
		}
	}
	return names
}

// installedOn lists the installed packs that extend some pack.
func installedOn(base string) (ids []string) {
	for _, id := range packs.InstalledIDs() {
		source, is := packs.Installed(id)
		if !is || source.Manifest().Game || packs.Bundled().Reserves(id) {
			continue
		}
		if bases := packs.Bases(source); slices.Contains(bases, base) || bases == nil && base == defaultGame {
			ids = append(ids, id)
		}
	}
	return ids
}

// offerInstalled lets the player add to a new game the installed packs that fit it.
func (p *launcher) offerInstalled(c *game.Content) (*game.Content, error) {
	const start = "start"
	p.sitting.UsePhrases(c.Phrases)
	say := c.Phrases.Say
	for left := installedOn(c.Game().ID); len(left) > 0; {
		chosen := phrase.And(text.Each(c.Chosen, func(p *pack.Pack) string { return p.Name }))
		answers := []host.SideOption{{Word: start, Label: say("label_start"), Text: say("offer_start",
			phrase.With("packs", chosen))}}
		for _, id := range left {
			source, _ := packs.Installed(id)
			m := source.Manifest()
			if id == start {
				id += "-pack"
			}
			does := text.Clip(say("offer_add_pack", phrase.With("pack", m.Name), phrase.With("about", m.Text)), 120)
			answers = append(answers, host.SideOption{Word: id, Label: m.Name, Text: does})
		}
		word, err := p.sitting.Choose("packs", say("ask_packs"), answers...)
		if word == start || err != nil {
			return c, err
		}
		i := slices.IndexFunc(answers, func(a host.SideOption) bool { return a.Word == word }) - 1
		with := append(slices.Clone(p.packs), filepath.Join(packs.Home(), left[i]))
		if more, err := load(cmp.Or(p.game, defaultGame), with); err != nil {
			p.sitting.Remark("%v\n%s cannot be added to this game.", err, left[i])
		} else {
			c, p.packs = more, with
		}
		left = slices.Delete(left, i, i+1)
	}
	return c, nil
}
