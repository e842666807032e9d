package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/manual"
	"norn/interp/author/packs"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// starterPack is the bundled pack that a new one begins as.
const starterPack = "starter"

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
	source, bundled := packs.Bundled().Bundled(cmp.Or(from, starterPack))
	if !bundled && from != phrasesPack {
		return usagef("--from: there is no bundled pack %q%s", from, text.Hint(from, append(packs.Bundled().IDs(),
			phrasesPack)))
	}
	if from == "" && cmp.Or(a.game, defaultGame) != defaultGame {
		return usagef("the starter pack extends %s; for another game, change its extends afterwards, or copy that "+
			"game with --from %s", defaultGame, a.game)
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
	id := text.Fold(filepath.Base(whole))
	if !text.IsID(id) {
		id = "my-pack"
	} else if _, taken := packs.Bundled().Bundled(id); taken {
		id = "my-" + id
	}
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

var manifestID = regexp.MustCompile(`(?m)^id = .*\nname = .*$`)

func copyPack(source pack.Source, dir, id string) error {
	if err := os.CopyFS(dir, source.Files); err != nil {
		return err
	}
	if _, err := fs.Stat(source.Scripts, "."); err == nil {
		if err := os.CopyFS(filepath.Join(dir, "scripts"), source.Scripts); err != nil {
			return err
		}
	}
	manifest, err := fs.ReadFile(source.Files, pack.ManifestName)
	if err != nil {
		return err
	}
	named := manifestID.ReplaceAllLiteral(manifest,
		[]byte("id = "+pack.Quote(id)+"\nname = "+pack.Quote(text.Title(id))))
	return os.WriteFile(filepath.Join(dir, pack.ManifestName), named, 0o644)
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
