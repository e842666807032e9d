package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"norn/interp/author/manual"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// phrasesPack is the value of --from that writes out every phrase.
const phrasesPack = "phrases"

// newPhrases writes a pack that patches every phrase of a game with its present words.
func (a *app) newPhrases(dir, id string) error {
	c, err := a.load(nil)
	if err != nil {
		return err
	}
	manifest := fmt.Sprintf("id = %s\nname = %s\nformat = %d\nextends = [%s]\n"+
		"# The language of the phrases, such as \"it\". It sets their plural rules, and the language of pages.\n"+
		"language = %s\n", pack.Quote(id), pack.Quote(text.Title(id)), pack.Format, pack.Quote(c.Game().ID),
		pack.Quote(c.Phrases.Language()))
	err = errors.Join(os.MkdirAll(dir, 0o755),
		os.WriteFile(filepath.Join(dir, pack.ManifestName), []byte(manifest), 0o644),
		os.WriteFile(filepath.Join(dir, "phrases.toml"), []byte(manual.Phrases(c.Phrases)), 0o644))
	if err != nil {
		return err
	}
	words := shellWord(dir)
	if a.game != "" {
		words += " --game " + shellWord(a.game)
	}
	fmt.Fprintf(a.stdout, "Wrote the pack %s. Change the words in its phrases.toml, and then:\n"+
		"  norn check %s\n  norn play --pack %[2]s\n", id, words)
	return nil
}
