package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/manual"
	"norn/interp/author/packs"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

func (a *app) newCommand() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "new DIR",
		Short: "Write a small pack that already plays, or copy a bundled game",
		Args:  cobra.ExactArgs(1),
		RunE:  func(_ *cobra.Command, args []string) error { return a.newPack(args[0], from) },
	}
	cmd.Flags().StringVar(&from, "from", "",
		"copy this bundled pack whole, as the start of a port; minimal is the smallest game, "+
			"and phrases is every sentence that Norn says")
	return uses(cmd, "game")
}

func (a *app) newPack(dir, from string) error {
	source, err := a.modelOf(from)
	if err != nil {
		return err
	}
	if from != "" && from != phrasesPack {
		a.warnUnused("game", "with --from")
	}
	if files, err := os.ReadDir(dir); len(files) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return usagef("%s is already there and not empty; choose another name", dir)
	}
	whole, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	id := packs.NewID(filepath.Base(whole))
	if from == phrasesPack {
		return a.newPhrases(dir, id)
	}
	if err := copyPack(source, dir, id); err != nil {
		return err
	}
	if err := writeEditorFiles(dir); err != nil {
		return err
	}
	quoted, flag := shellWord(dir), "--pack"
	if manifest, _ := fs.ReadFile(source.Files, pack.ManifestName); bytes.Contains(manifest, []byte("\ngame = true")) {
		flag = "--game"
	}
	fmt.Fprintf(a.stdout, "Wrote the pack %s. Next:\n  norn check %s\n  norn test %[2]s\n  norn play %s %[2]s\n", id,
		quoted, flag)
	return nil
}

// modelOf returns the pack that a new one is a copy of: the one named, or else the game's starter.
func (a *app) modelOf(from string) (pack.Source, error) {
	if from == "" {
		source, found := packs.Starter(cmp.Or(a.game, defaultGame))
		if !found {
			return source, usagef("--game: there is a starter for %s, and none for %q%s",
				strings.Join(packs.Games(), ", "), a.game, text.Hint(a.game, packs.Games()))
		}
		return source, nil
	}
	source, found := packs.Bundled().Bundled(from)
	if !found && from != phrasesPack {
		return source, usagef("--from: there is no bundled pack %q%s", from,
			text.Hint(from, append(packs.Bundled().IDs(), phrasesPack)))
	}
	return source, nil
}

func copyPack(source pack.Source, dir, id string) error {
	files, err := packs.Copy(source, id, text.Title(id))
	for name, content := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		err = cmp.Or(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, content, 0o644))
	}
	return err
}

// writeEditorFiles puts the schema and the annotations where editors find them.
func writeEditorFiles(dir string) error {
	c, err := load(defaultGame, nil)
	if err != nil {
		return err
	}
	schema, err := manual.Schema(c)
	if err == nil {
		err = os.Mkdir(filepath.Join(dir, "editor"), 0o755)
	}
	for name, content := range map[string]string{
		"editor/pack.schema.json": schema,
		"editor/norn.lua":         manual.Annotations(c),
		".taplo.toml": "# Has TOML editors check and complete this pack's keys.\n[schema]\npath = " +
			"\"editor/pack.schema.json\"\n",
		".luarc.json": strings.ReplaceAll(
			"{ 'runtime.version': 'Lua 5.1', 'workspace.library': ['editor'] }\n", "'", `"`),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return err
}
