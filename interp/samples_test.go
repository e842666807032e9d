package interp_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
	"norn/saves"
)

var writeSamples = flag.Bool("samples", false, "write the sample saves of the present format, where there are none")

const samples = "../saves/samples"

// A sample is a save named GAME.MOMENT.QUESTION.json, for the question that it stands at.
func TestEverySampleSaveOpensWholeAndPlaysOn(t *testing.T) {
	for format := 1; format <= saves.Format; format++ {
		for _, id := range testkit.Games() {
			if id == "4ad" && format == 1 {
				continue // It is younger.
			}
			c := testkit.Bundled(t, id)
			for seed := uint64(1); *writeSamples && format == saves.Format && seed < 12; seed++ {
				writeSample(t, c, seed)
			}
			paths, _ := filepath.Glob(fmt.Sprintf("%s/%d/%s.*.json", samples, format, id))
			if len(paths) < 2 || len(paths) < 3 && c.Rulebook != nil {
				t.Errorf("%s lacks samples of format %d; write them with -samples", id, format)
			}
			for _, path := range paths {
				t.Run(path, func(t *testing.T) {
					t.Parallel()
					playSample(t, c, path)
				})
			}
		}
	}
}

func playSample(t *testing.T, c *game.Content, path string) {
	file, _ := os.ReadFile(path)
	save, err := saves.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	g := game.New(c, save.Seed, save.Settings)
	if err := g.Restore(save.Snapshot); err != nil || g.Missing != nil {
		t.Fatal(err, g.Missing)
	}
	var before, after any
	kept, _ := g.Snapshot()
	if errors.Join(json.Unmarshal(save.Snapshot, &before), json.Unmarshal(kept, &after)) != nil ||
		!holds(after, before) {
		t.Fatalf("the state has lost something:\n%s\n%s", save.Snapshot, kept)
	}
	bot, s, asked := sim.NewBot(g, sim.Careful, dice.NewGenerator(1, 1)), &seat{}, 0
	s.answer = func(q *session.Question) session.Answer {
		asked++
		if asked == 1 && (!strings.HasSuffix(path, "."+q.ID+".json") || s.notices != nil) {
			t.Errorf("it opens at %s, with %v", q.ID, s.notices)
		}
		if c.Rulebook == nil && asked > 100 {
			g.Stop(errEnough)
		}
		return bot.Answer(q)
	}
	s.at(g)
	g.Resume(save.Position)
	if err := g.Run(); err != nil && !errors.Is(err, errEnough) || asked == 0 {
		t.Errorf("after %d questions: %v", asked, err)
	}
}

// holds reports whether some JSON has all of another. It may have further keys.
func holds(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := whole.(map[string]any)
		for key, value := range part {
			if !holds(fields[key], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := whole.([]any)
		return slices.EqualFunc(items, part, holds)
	}
	return reflect.DeepEqual(whole, part)
}

// momentOf names the kind of moment that a game is at, if it is one to keep a sample of.
func momentOf(base *game.Game, q *session.Question) string {
	g := engine.Of(base)
	switch {
	case base.Questions() < 150:
	case g == nil && q.Free:
		return "prompt"
	case g == nil && len(base.Position().Tape) > 2, slices.Contains([]string{"ode", "nominate"}, q.ID):
		return "script"
	case g == nil:
	case facts.InFight(q) && g.State.Encounter.Round > 1 && (g.State.Phase != nil || g.State.Region.ID == "olympos"):
		return "finale"
	case facts.InFight(q) && g.State.Encounter.Round > 1:
		return "fight"
	case q.ID == facts.RoomPrompt:
		return "room"
	case q.ID == facts.Approach{}.Kind():
		return "foes"
	case q.ID == facts.MapPrompt:
		return "map"
	}
	return ""
}

// writeSample plays a game, and saves it at each kind of moment that has no sample yet.
func writeSample(t *testing.T, c *game.Content, seed uint64) {
	id := c.Game().ID
	g := game.New(c, seed, nil)
	bot := sim.NewBot(g, sim.Careful, dice.NewGenerator(seed, 8))
	sit(g, func(q *session.Question) session.Answer {
		stem := fmt.Sprintf("%s/%d/%s.%s.", samples, saves.Format, id, momentOf(g, q))
		if there, _ := filepath.Glob(stem + "*"); there == nil && momentOf(g, q) != "" {
			file, err := saves.Encode(&saves.Save{
				Setup:    saves.Setup{Game: saves.Pack{ID: id}, Seed: seed},
				Summary:  sheets.For(g).Summary(),
				Position: g.Position(),
			})
			if err = errors.Join(err, os.MkdirAll(filepath.Dir(stem), 0o755),
				os.WriteFile(stem+q.ID+".json", file, 0o644)); err != nil {
				t.Fatal(err)
			}
		}
		if c.Rulebook == nil && g.Questions() > 400 {
			g.Stop(errEnough)
		}
		return bot.Answer(q)
	})
	if err := g.Run(); err != nil && !errors.Is(err, errEnough) {
		t.Fatal(err)
	}
}
