package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/cases"
	"norn/interp/author/packs"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

func (a *app) testCommand() *cobra.Command {
	t := &tester{app: a, loaded: map[string]*game.Content{}}
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run rule cases",
		Long: "Run case files or folders. A path inside a pack is run with that pack. With no path, run the cases " +
			"of the chosen packs.",
		RunE: func(_ *cobra.Command, paths []string) error { return t.test(paths) },
	}
	cmd.Flags().BoolVarP(&t.verbose, "verbose", "v", false,
		"show what scripts print, and what happened in each case that fails")
	return uses(cmd, "game pack json")
}

type tester struct {
	*app
	verbose        bool
	loaded         map[string]*game.Content // By the pack that encloses a file.
	passed, failed int
	faults         pack.Faults
}

func (t *tester) test(paths []string) error {
	if len(paths) == 0 {
		if err := t.testChosen(); err != nil {
			return err
		}
	}
	for _, path := range paths {
		if err := t.testPath(path); err != nil {
			return err
		}
	}
	if len(paths) > 0 && len(t.loaded) == 0 {
		return usagef("there is no case file in %s", text.Or(paths))
	}
	if t.json {
		if err := t.writeJSON(struct {
			Passed   int         `json:"passed"`
			Failed   int         `json:"failed"`
			Failures []jsonFault `json:"failures"`
		}{t.passed, t.failed, jsonFaults(t.faults)}); err != nil {
			return err
		}
	} else {
		fmt.Fprintf(t.stdout, "%d passed, %d failed\n", t.passed, t.failed)
	}
	if t.failed > 0 {
		return errReported
	}
	return nil
}

// testChosen runs the cases of the packs given, or else of the game. The game's own
// are not run under homebrew, which may well change what they expect.
func (t *tester) testChosen() error {
	c, err := t.load(t.orThisFolder(t.packs))
	if err != nil {
		return err
	}
	chosen := c.Chosen
	if t.game != "" && len(chosen) > 1 {
		chosen = chosen[1:]
	}
	for _, p := range chosen {
		t.testPack(c, p)
	}
	return nil
}

func (t *tester) testPack(c *game.Content, p *pack.Pack) {
	for _, name := range p.Cases {
		var faults pack.Faults
		if file := p.ReadCase(name, &faults); file != nil {
			t.testFile(c, file)
		}
		t.report(cases.Verdict{Faults: faults}, false)
	}
}

func (t *tester) testPath(path string) error {
	if _, err := os.Stat(path); err != nil {
		return usagef("there is no case file or folder at %s", path)
	}
	if source, err := packs.Open(path); err == nil && source.HasManifest() &&
		(source.Path == filepath.Clean(path) || strings.HasSuffix(path, ".zip")) {
		c, err := t.content(path)
		if err == nil {
			t.testPack(c, c.Chosen[slices.IndexFunc(c.Chosen, func(p *pack.Pack) bool {
				return p.Source.Whole == source.Whole
			})])
		}
		return err
	}
	return filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name != path && entry.IsDir() && pack.Litter(entry.Name()) {
			return fs.SkipDir
		}
		if _, err := os.Stat(filepath.Join(name, pack.ManifestName)); err == nil {
			if err := t.testPath(name); err != nil {
				return err
			}
			return fs.SkipDir
		}
		if entry.IsDir() || name != path &&
			(pack.Litter(entry.Name()) || !strings.EqualFold(filepath.Ext(name), ".toml")) {
			return nil
		}
		return t.testLooseFile(name)
	})
}

func (t *tester) testLooseFile(name string) error {
	c, err := t.content(enclosingPack(name))
	if err != nil {
		return err
	}
	source, err := packs.ReadFile(name, pack.MaxFileSize)
	if err != nil {
		return fmt.Errorf("%s:1: %w", name, err)
	}
	var faults pack.Faults
	if file := (&pack.File{Path: name}); file.Decode(source, &faults) {
		t.testFile(c, file)
	}
	t.report(cases.Verdict{Faults: faults}, false)
	return nil
}

// enclosingPack returns the pack in whose cases folder a file is, or "".
func enclosingPack(file string) string {
	whole, _ := filepath.Abs(file) // Failing that, the file is taken to be in no pack.
	for dir, up := filepath.Dir(whole), filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		up = filepath.Join(up, "..")
		if _, err := os.Stat(filepath.Join(up, pack.ManifestName)); err == nil && filepath.Base(dir) == "cases" {
			return up
		}
	}
	return ""
}

func (t *tester) content(enclosing string) (*game.Content, error) {
	if c := t.loaded[enclosing]; c != nil {
		return c, nil
	}
	packs := t.packs
	if enclosing != "" {
		packs = append([]string{enclosing}, packs...)
	}
	c, err := t.load(packs)
	t.loaded[enclosing] = c
	return c, err
}

func (t *tester) testFile(c *game.Content, file *pack.File) {
	all, faults := cases.Read(c, file)
	t.report(cases.Verdict{Faults: faults}, false)
	for _, one := range all {
		t.report(one.Run(c, nil), true)
	}
}

// report counts and prints a verdict. A verdict on a whole file, and not on one case, counts only if it has faults.
func (t *tester) report(v cases.Verdict, isCase bool) {
	if len(v.Faults) == 0 {
		if isCase {
			t.passed++
		}
		t.showLog(v.Printed)
		return
	}
	t.failed++
	t.faults = append(t.faults, v.Faults...)
	if t.json {
		return
	}
	for _, fault := range v.Faults {
		fmt.Fprintln(t.stdout, text.Plain(fault.Error()))
	}
	if v.Calls != "" {
		fmt.Fprintln(t.stdout, text.Plain(strings.TrimPrefix(v.Calls, "\n")))
	}
	t.showLog(v.Log)
}

// showLog writes lines that only --verbose asks for.
func (t *tester) showLog(lines []string) {
	if !t.verbose || t.json {
		return
	}
	for _, line := range lines {
		fmt.Fprintln(t.stdout, "    "+text.Plain(line))
	}
}
