package interp_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/packs"
	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/state"
	"norn/interp/testkit"
)

func edges(t *testing.T, more ...pack.Source) *game.Content {
	t.Helper()
	return testPack(t, "edges", more...)
}

// testPack loads one of the packs in testdata.
func testPack(t *testing.T, id string, more ...pack.Source) *game.Content {
	t.Helper()
	source, err := packs.Open("testdata/" + id)
	if err != nil {
		t.Fatal(err)
	}
	c, faults := testkit.Load(append([]pack.Source{source}, more...)...)
	if c == nil {
		t.Fatal(faults)
	}
	return c
}

func TestTheCasesOfEdges(t *testing.T) {
	if runCases(t, edges(t), nil) == 0 {
		t.Error("the pack has no cases")
	}
}

// typeLines plays some lines at free prompts, and defaults elsewhere, with the hunters Al
// and Bo. The line "undo" is an undo.
func typeLines(t *testing.T, c *game.Content, lines ...string) (*engine.Engine, error) {
	t.Helper()
	g := game.New(c, 1, nil)
	engine.Of(g).State.Lineup = testkit.Lineup(t, c, "hunter:1:Al,hunter:1:Bo")
	sit(g, func(q *session.Question) session.Answer {
		if len(lines) == 0 && q.Free {
			g.Stop(errEnough)
		}
		if len(lines) == 0 || !q.Free && !strings.HasPrefix(lines[0], q.ID+">") {
			return session.Answer{}
		}
		line := strings.TrimPrefix(lines[0], q.ID+">")
		lines = lines[1:]
		if line == "undo" {
			g.Undo()
		}
		return mustMatch(t, q, line)
	})
	err := g.Run()
	if errors.Is(err, errEnough) {
		err = nil
	}
	return engine.Of(g), err
}

func TestWhatWouldGoOnForEverIsStopped(t *testing.T) {
	forks := "[event.fork-30]\n"
	for i := range 30 {
		forks += fmt.Sprintf("[event.fork-%d]\nthen = ['fork-%d', 'fork-%[2]d']\n", i, i+1)
	}
	for want, lines := range map[string][]string{
		"again is played without end":     {"trigger again"},
		"the limit is 10000 entries":      {"trigger fork-0"},
		"at echo; the limit is 32 deep":   {"grant al echo", "meet ogre"},
		"cannot end; the limit is 1000 r": {"grant al blunt", "grant bo blunt", "meet post"},
	} {
		blunt := testkit.Source("blunt", map[string]string{
			pack.ManifestName: "id = \"blunt\"\nformat = 1\nextends = [\"edges\"]",
			"a.toml":          forks + "[trait.blunt]\nmodifiers = [{ to = \"attack\", auto = \"fail\" }]",
		})
		if _, err := typeLines(t, edges(t, blunt), lines...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", lines, err, want)
		}
	}
}

func TestAMisspeltWordFailsAScript(t *testing.T) {
	for call, want := range map[string]string{
		`use.hero:has("huntr")`:                   `did you mean "hunter"?`,
		`use.hero:revoke("charn")`:                `did you mean "charm"?`,
		`party:carries("bom")`:                    `did you mean "bomb"?`,
		`use.hero:test({ need = 1 }):is("mele")`:  `did you mean "melee"?`,
		`game:confirm({ id = "dice", text = 1 })`: "choose another id",
	} {
		c := edges(t, testkit.Source("slip", map[string]string{
			pack.ManifestName: "id = \"slip\"\nformat = 1\nextends = [\"edges\"]",
			"a.toml":          "[trait.slip]\nactions.slip = { at = \"map\", script = \"s\" }",
			"scripts/s.lua":   "return { run = function(_, use) " + call + " end }",
		}))
		if _, err := typeLines(t, c, "grant al slip", "al slip"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", call, err, want)
		}
	}
}

func TestALostHerosThrownWeaponComesBackWithThem(t *testing.T) {
	g, err := typeLines(t, edges(t), "give dart al", "meet doom", "round>al throw", "try recall", "undo",
		"try recall")
	if al := g.State.Member("al"); err != nil || !al.Active() || al.In(state.MainHand).Title(nil) != "Dart" {
		t.Errorf("Al has %+v (%v)", al.Gear, err)
	}
}

// A simulator skips text, the tape and much else. It must come to the same game.
func TestAnUnheardGameIsTheSameGame(t *testing.T) {
	for _, id := range []string{"4ar", "4at"} {
		c := testkit.Bundled(t, id)
		for seed := range uint64(6) {
			var ends [2]string
			for i := range ends {
				g := newGame(t, c, seed)
				bot := sim.NewBot(g, sim.Careful, dice.NewGenerator(seed, 8))
				g.Unrecorded = i == 0
				if g.Unrecorded {
					g.SetPlayer(bot)
				} else {
					sit(g, bot.Answer)
				}
				if err := g.Run(); err != nil {
					t.Fatal(err)
				}
				g.Progress.Chronicle = nil
				for _, h := range slices.Concat(engine.Of(g).State.Fallen, engine.Of(g).State.Party) {
					h.Epitaph = ""
				}
				ends[i] = string(moment(t, g))
			}
			if ends[0] != ends[1] {
				t.Errorf("%s, seed %d:\n%s\n%s", id, seed, ends[0], ends[1])
			}
		}
	}
}

func TestRollsThatShareAMasksLastBitKeepTheirOwnModifiers(t *testing.T) {
	var rolls strings.Builder
	for i := range 70 {
		fmt.Fprintf(&rolls, "[roll.r%d]\n", i)
	}
	c := testkit.Homebrew(t, map[string]string{
		"a.toml": rolls.String() +
			"[patch.class.warrior]\nmodifiers = [{ to = 'r68', add = 2 }, { to = 'r69', add = 5 }]",
	})
	g := engine.Of(game.New(c, 1, nil))
	h := g.Party.Enlist(g.Rules.Classes.Get("warrior"), "Al", 1)
	for id, want := range map[string]int{"r0": 0, "r67": 0, "r68": 2, "r69": 5} {
		got := g.Traits.Preview(&roll.Test{Scene: roll.Scene{Hero: h}, Roll: g.Rules.Rolls.Get(id)}).Bonus
		if got != want {
			t.Errorf("%s has %+d, want %+d", id, got, want)
		}
	}
}
