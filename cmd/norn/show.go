package main

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/play/sheets"
)

func (a *app) showCommand() *cobra.Command {
	return uses(&cobra.Command{
		Use:   "show [KIND [ID]]",
		Short: "Look content up, with the pack and line that set each value",
		Args:  cobra.MaximumNArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			c, err := a.load(a.packs)
			if err != nil {
				return err
			}
			return a.show(c, args)
		},
	}, "game pack json")
}

func (a *app) show(c *game.Content, args []string) error {
	kinds := text.Each(c.Binder.Kinds(), func(k *pack.Kind) string { return k.Name })
	switch {
	case len(args) == 0:
		return a.showKinds(c)
	case args[0] == "rules":
		return a.showRules(c, args[1:])
	case slices.Contains(kinds, args[0]) && len(args) == 1:
		return a.showEntries(c.Binder.Kind(args[0]))
	case slices.Contains(kinds, args[0]):
		kinds = args[:1]
	case len(args) == 2 || len(c.Whole().Search(args[0])) == 0:
		return usagef("there is no kind of entry %q%s", args[0], text.Hint(args[0], kinds))
	}
	entry, err := c.Whole().Pick(args[len(args)-1], kinds...)
	if err != nil {
		return usageError{err}
	}
	shown := sheets.Show(c, entry)
	if a.json {
		return a.writeJSON(shown)
	}
	a.screen().Sheet(shown.Sheet())
	return nil
}

func (a *app) showRules(c *game.Content, names []string) error {
	var sections []sheets.Shown
	known := text.Each(c.Sections, func(s game.Section) string { return s.Name })
	if len(names) > 0 && !slices.Contains(known, names[0]) {
		return usagef("there are no rules called %q%s", names[0], text.Hint(names[0], known))
	}
	for _, name := range known {
		if node := c.Root.Get("rules").Get(name); node != nil && (len(names) == 0 || names[0] == name) {
			sections = append(sections, sheets.Show(c, &game.Entry{Head: pack.Head{
				Kind: "rules", ID: name, Pack: c.Game(), Node: node,
			}}))
		}
	}
	if a.json {
		return a.writeJSON(append([]sheets.Shown{}, sections...))
	}
	for _, shown := range sections {
		a.screen().Sheet(shown.Sheet())
	}
	return nil
}

func (a *app) showKinds(c *game.Content) error {
	counts := map[string]int{}
	sheet := game.Sheet{Title: c.Game().Name}
	var rows [][]string
	for _, kind := range c.Binder.Kinds() {
		counts[kind.Name] = len(kind.Entries)
		if len(kind.Entries) > 0 {
			rows = append(rows, []string{kind.Name, strconv.Itoa(len(kind.Entries)), kind.Doc})
		}
	}
	if a.json {
		return a.writeJSON(counts)
	}
	sheet.Table([]string{"Kind", "Entries", ""}, rows)
	sheet.Text("`norn show KIND` lists a kind's entries, `norn show KIND ID` prints one, and `norn show rules` " +
		"prints the game's numbers.")
	a.screen().Sheet(sheet)
	return nil
}

type listedEntry struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Pack     string `json:"pack"`
	Original bool   `json:"original"`
}

func (a *app) showEntries(kind *pack.Kind) error {
	listed := []listedEntry{}
	var rows [][]string
	for _, entry := range kind.Entries {
		e := entry.(game.Described).About()
		listed = append(listed, listedEntry{e.ID, e.Name, e.Pack.ID, e.Original.Whole})
		about := e.Name
		if setting, ok := entry.(*game.Setting); ok {
			about = e.Text + " Default: " + setting.Default.Word() + "."
		}
		rows = append(rows, []string{e.ID, about, sheets.Source(nil, e)})
	}
	if a.json {
		return a.writeJSON(listed)
	}
	var sheet game.Sheet
	sheet.Table(nil, rows)
	a.screen().Sheet(sheet)
	return nil
}
