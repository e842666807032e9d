package interp_test

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"norn/interp/author/book"
	"norn/interp/author/packs"
	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/testkit"
)

// Whatever a pack holds, it is refused with its lines, or else can be shown and played
// with no more than a script's failure.
func FuzzAPack(f *testing.F) {
	effects, _ := os.ReadFile("testdata/edges/effects.toml")
	for entry := range strings.SplitSeq(string(effects), "\n\n[monster") {
		f.Add("[monster"+entry, "return {}")
	}
	for _, path := range []string{"base/traits.toml", "base/rules.toml", "minimal/game.toml"} {
		file, _ := fs.ReadFile(packs.Bundled().Content, path)
		for entry := range strings.SplitSeq(string(file), "\n\n") {
			f.Add(strings.ReplaceAll("\n"+entry, "\n[", "\n[patch."), "return {}")
		}
	}
	f.Add(string(effects), "return {}")
	f.Add("[patch.region.moor]\nrows = { 1–2 = 'e', \"3+\" = 'm' }\ntags.add = ['x']\n[event.e]\nscript = 's'\n"+
		"[monster.m]\nlike = 'wild-dogs'\nscript = 's'",
		"local s = {}\nfunction s:run() game:meet('m') party:join('hunter'):give('x') end\n"+
			"function s:after_defence(b) b.hero:wound(game:roll('1d3', 'x')) b.foe:slay(1) self.store.t = { "+
			"b.wounds } end\nreturn s")
	f.Fuzz(func(t *testing.T, toml, lua string) {
		manifest := "id = \"brew\"\nformat = 1\nextends = [\"minimal\"]"
		c, faults := testkit.Load(testkit.Source("brew", map[string]string{
			pack.ManifestName: manifest, "a.toml": toml, "scripts/s.lua": lua,
		}))
		for _, fault := range faults {
			if fault.Line < 1 || strings.Contains(fault.Error(), "\n") {
				t.Errorf("this is not one line with its place: %q", fault.Error())
			}
		}
		if c == nil {
			return
		}
		_, err := (&book.Book{
			Content: c, Subject: c.Chosen[0], Includes: func(e *game.Entry) bool { return e.Pack.ID == "brew" },
		}).HTML()
		if err != nil {
			t.Error(err)
		}
		tryOut(t, c)
	})
}

// tryOut brings each of a pack's entries into a game, and plays at random between them.
func tryOut(t *testing.T, c *game.Content) {
	var lines []string
	verbs := map[string]string{
		"monster": "meet %", "item": "give % al", "trait": "grant al %", "class": "enlist %", "region": "goto %",
	}
	for _, entry := range c.Entries() {
		if e := entry.Heading(); e.Pack.ID == "brew" && verbs[e.Kind] != "" {
			lines = append(lines, strings.Replace(verbs[e.Kind], "%", e.ID, 1))
		} else if e.Pack.ID == "brew" {
			lines = append(lines, "trigger "+e.Key())
		}
	}
	g := game.New(c, 1, nil)
	class := rules.Of(c).Playable()[0]
	engine.Of(g).State.Lineup = []rules.Recruit{{Class: class, Level: 1, Name: "Al"}, {Class: class, Level: 1}}
	bot := sim.NewBot(g, sim.Random, dice.NewGenerator(1, 1))
	sit(g, func(q *session.Question) session.Answer {
		if g.Questions() > 150 {
			g.Stop(errEnough)
		}
		wordAll(t, g, q)
		for ; q.Free && len(lines) > 0; lines = lines[1:] {
			if choice, err := q.Match(lines[0]); err == nil {
				lines = lines[1:]
				return choice
			}
		}
		return bot.Answer(q)
	})
	for range 20 { // A pack's own failure takes the turn back, and play goes on.
		if err := g.Run(); err == nil || errors.Is(err, errEnough) {
			break
		}
	}
	if _, err := g.Snapshot(); err != nil {
		t.Error(err)
	}
}
