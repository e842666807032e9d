package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/importer"
	"norn/interp/author/packs"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

func (a *app) importCommand() *cobra.Command {
	var options importer.Options
	var patch string
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a pasted table, a CSV or a TSV into TOML",
		Long:  "Turn a table pasted from a book or forum, or a spreadsheet's CSV or TSV, into TOML on standard output. What could not be turned into rules is kept as text, and listed on standard error.",
		Args:  cobra.ExactArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return a.importFile(args[0], patch, options) },
	}
	cmd.Flags().StringVar(&options.ID, "id", "", "the table's id, if the file has no title (default: the file's name)")
	cmd.Flags().BoolVar(&options.Region, "region", false, "write a new region, not a table")
	cmd.Flags().StringVar(&patch, "patch", "", "replace the rows of this region or table of the game")
	return uses(cmd, "game pack json")
}

func (a *app) importFile(path, patch string, options importer.Options) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return usagef("there is no file %s", path)
	}
	file, err := packs.ReadFile(path, pack.MaxFileSize)
	if err != nil {
		return fmt.Errorf("%s:1: %w", path, err)
	}
	if options.Content, err = a.load(a.packs); err != nil {
		return err
	}
	r := rules.Of(options.Content)
	if r == nil {
		return usagef("%s has no monsters to import", options.Content.Game().Name)
	}
	if patch != "" {
		if options.Patch, err = options.Content.Pick(patch, r.Regions.Name, options.Content.Tables.Name); err != nil {
			return usagef("--patch: %w", err)
		}
	}
	if options.ID == "" {
		options.ID = text.Fold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	imported, err := importer.Read(file, options)
	if err != nil {
		return fmt.Errorf("%s:%w", path, err)
	}
	if a.json {
		return a.writeJSON(imported)
	}
	fmt.Fprint(a.stdout, imported.TOML)
	for _, note := range imported.Notes {
		a.remark("%s:%d: %s", path, note.Line, note.Message)
	}
	fmt.Fprintf(a.stderr, "%s, %s, %s to look at\n", text.Count(imported.Rows, "row"), text.Count(imported.Foes, "foe"), text.Count(len(imported.Notes), "note"))
	return nil
}
