// Package testkit loads packs for the tests of other packages.
package testkit

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"norn/interp/author/packs"
	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family"
	"norn/interp/family/rules"
)

// Games lists the bundled games.
func Games() []string { return []string{"4ar", "4at", "4ad", "raids", "warclan"} }

// Bundled loads a bundled pack, which must have no fault and no warning.
func Bundled(t testing.TB, id string) *game.Content {
	t.Helper()
	source, _ := packs.Bundled().Bundled(id)
	c, faults := family.Load(packs.Bundled(), []pack.Source{source}, id)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return c
}

// Source makes a pack of some files. Unless they include a manifest, it extends 4ar.
func Source(id string, files map[string]string) pack.Source {
	folder := fstest.MapFS{pack.ManifestName: {Data: []byte("id = \"" + id + "\"\nformat = 1\nextends = [\"4ar\"]\n")}}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(strings.TrimPrefix(text, "\n"))}
	}
	lua, _ := fs.Sub(folder, "scripts") // The path is valid.
	return pack.Source{Path: id, ScriptPath: id + "/scripts", Opened: id, Whole: id, Files: folder, Scripts: lua}
}

// Load loads such packs, and returns their faults.
func Load(sources ...pack.Source) (*game.Content, pack.Faults) {
	return family.Load(packs.Bundled(), sources, "4ar")
}

// Homebrew loads one such pack, which must have no fault.
func Homebrew(t testing.TB, files map[string]string) *game.Content {
	t.Helper()
	c, faults := Load(Source("brew", files))
	if c == nil {
		t.Fatal(faults)
	}
	return c
}

// Lineup reads a party, or returns the ready one for "". A game with no party has none.
func Lineup(t testing.TB, c *game.Content, party string) []rules.Recruit {
	t.Helper()
	rules := rules.Of(c)
	if rules == nil {
		return nil
	}
	if party == "" {
		return rules.ReadyLineup(1)
	}
	lineup, err := rules.ReadLineup(party)
	if err != nil {
		t.Fatal(err)
	}
	return lineup
}

// Plan returns a seeded plan for a bundled game, with no runs yet.
func Plan(t testing.TB, id, party string, policy sim.Policy) *sim.Plan {
	t.Helper()
	c := Bundled(t, id)
	return &sim.Plan{Content: c, Lineup: Lineup(t, c, party), Policy: policy, Seed: 1, Jobs: 2}
}
