package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/importer"
	"norn/interp/author/packs"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/saves/disk"
)

// An importCall is one use of the command import.
type importCall struct {
	*app
	importer.Options
	patch, into string
}

func (a *app) importCommand() *cobra.Command {
	call := &importCall{app: a}
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a table that you already have into TOML",
		Long: "Turn tables into TOML on standard output: text pasted from a book or a blog, Markdown, CSV, TSV, an " +
			".xlsx workbook, or the JSON or YAML of Foundry, Datasworn or 5etools. A row's words stay words, unless " +
			"their form can mean only one thing. What needs your attention is listed on standard error.",
		Example: "  norn import marsh.md --into my-pack",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return call.run(args[0]) },
	}
	cmd.Flags().StringVar(&call.ID, "id", "", "the table's id, if the file has no title (default: the file's name)")
	cmd.Flags().BoolVar(&call.Region, "region", false, "write a new region, not a table")
	cmd.Flags().StringVar(&call.patch, "patch", "", "replace the rows of this region or table of the game")
	cmd.Flags().StringVar(&call.into, "into", "", "write a new file in this pack's folder, and check the pack")
	return uses(cmd, "game pack json")
}

func (c *importCall) run(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return usagef("there is no file %s", path)
	}
	file, err := packs.ReadFile(path, pack.MaxFileSize)
	if err != nil {
		return fmt.Errorf("%s:1: %w", path, err)
	}
	if err := c.prepare(); err != nil {
		return err
	}
	c.ID = cmp.Or(c.ID, text.Fold(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
	imported, err := importer.Read(path, file, c.Options)
	if err != nil {
		return fmt.Errorf("%s:%w", path, err)
	}
	if c.json && c.into == "" {
		return c.writeJSON(imported)
	}
	written := ""
	if c.into == "" {
		fmt.Fprint(c.stdout, imported.TOML)
	} else if written, err = c.writeInto(imported.TOML); err != nil {
		return err
	}
	if c.json {
		return c.report(imported, written)
	}
	for _, note := range imported.Notes {
		c.remark("%s:%d: %s", path, note.Line, note.Message)
	}
	fmt.Fprintf(c.stderr, "%s, %s, %s to look at\n", text.Count(imported.Rows, "row"), text.Count(imported.Foes, "foe"),
		text.Count(len(imported.Notes), "note"))
	if c.into == "" {
		return nil
	}
	c.remark("Wrote %s", written)
	return c.check(nil)
}

// prepare loads what the import is for.
func (c *importCall) prepare() (err error) {
	if c.flags.Changed("into") {
		source, err := packs.Find(c.into)
		info, missing := os.Stat(source.Path)
		if err != nil || missing != nil || !info.IsDir() || !source.HasManifest() {
			return usagef("--into: %q is not the folder of a pack; make one with: norn new %s", c.into,
				shellWord(cmp.Or(c.into, "my-pack")))
		}
		c.into = source.Path
		c.packs = append(c.packs, c.into)
	}
	if c.Content, err = c.load(c.packs); err != nil {
		if _, faulty := errors.AsType[pack.Faults](err); faulty && c.into != "" {
			return fmt.Errorf(
				"%w\nNothing was imported: mend %s first, so that the new ids can be kept apart from its own", err,
				c.into)
		}
		return err
	}
	r := rules.Of(c.Content)
	if r == nil {
		return usagef("%s has no monsters to import", c.Content.Game().Name)
	}
	if c.patch != "" {
		if c.Patch, err = c.Content.Whole().Pick(c.patch, r.Regions.Name, c.Content.Tables.Name); err != nil {
			return usagef("--patch: %w", err)
		}
	}
	return nil
}

// writeInto writes a file under the first name that is free, and returns its path.
func (c *importCall) writeInto(toml string) (string, error) {
	stem := cmp.Or(text.Fold(text.Clip(c.ID, 60)), "imported")
	for n, name := 2, stem; ; n, name = n+1, stem+"-"+strconv.Itoa(n) {
		path := filepath.Join(c.into, name+".toml")
		err := disk.WriteNew(path, toml)
		if _, taken := errors.AsType[disk.TakenError](err); !taken {
			return path, err
		}
	}
}

// report writes an import and the check of its pack as one JSON value.
func (c *importCall) report(imported importer.Import, written string) error {
	content, faults, err := loadFaults(c.game, c.packs)
	if err == nil {
		err = c.writeJSON(struct {
			importer.Import
			File   string      `json:"file"`
			OK     bool        `json:"ok"`
			Faults []jsonFault `json:"faults"`
		}{imported, written, content != nil, jsonFaults(faults)})
	}
	if err == nil && content == nil {
		return errReported
	}
	return err
}
