package host_test

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/play/odds"
	"norn/interp/testkit"
	"norn/saves"
)

type prospect struct {
	ID                           string
	Win, Lasting, Wounds, Reward float64
	LoseHero                     float64 `json:"lose_hero"`
	Runs                         int
	Unseen                       bool
}

type advice struct {
	Options   []prospect
	Best, Why string
}

func (a advice) of(t *testing.T, id string) prospect {
	t.Helper()
	i := slices.IndexFunc(a.Options, func(p prospect) bool { return p.ID == id })
	if i < 0 {
		t.Fatalf("%q is not weighed in %+v", id, a)
	}
	return a.Options[i]
}

func weighOptions(g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet, error) {
	return odds.Weigh(context.Background(), g, q, progress)
}

// weigh plays some lines, and returns the last odds, and the lines of JSON but for sheets and prompts.
func weigh(t *testing.T, c *game.Content, seed uint64, party, typed string) (odds advice, rest []string) {
	t.Helper()
	var out bytes.Buffer
	s := &host.Sitting{
		Console: &host.Console{Input: new(script(strings.Split(typed, "|"))), Screen: jsonl.New(&out)},
		Store:   forgetful{&memory{}},
		Odds:    weighOptions,
		Setup:   saves.Setup{Seed: seed},
	}
	if err := s.Begin(c, testkit.Lineup(t, c, party)); err != nil {
		t.Fatal(err)
	}
	for written := range bytes.Lines(out.Bytes()) {
		var l struct {
			Type, Kind string
			Data       json.RawMessage
		}
		err := json.Unmarshal(written, &l)
		if l.Kind == "sheet" {
			err = json.Unmarshal(l.Data, &odds)
		} else if l.Type != "prompt" && l.Kind != "progress" {
			rest = append(rest, string(written))
		}
		if err != nil || l.Type == "error" {
			t.Fatalf("%v: %s", err, written)
		}
	}
	return odds, rest
}

const gambles = `
[event.chasm]
text = "A chasm."
choices.leap = { text = "Leap", test = { roll = "save", need = 4 }, pass = { earn = 6 }, fail = { wound = 9 } }
choices.twin = { text = "Leap too", test = { roll = "save", need = 4 }, pass = { earn = 6 }, fail = { wound = 9 } }
choices.bleed = { text = "Bleed, and be healed", wound = 2, then = "salve" }
choices.round = { text = "Go round", earn = 1 }
[event.salve]
heal = 2

[event.riddle]
choices.left = { secret = true, wound = 9 }
choices.right = { secret = true, earn = 9, mark = "solved" }

[event.descent]
then = "cave"
[dungeon.cave.rooms.mouth]
exits = { north = "pit", east = "nook" }
actions.dig = { text = "dig", wound = 2 }
[dungeon.cave.rooms.pit]
enter = { wound = 9 }
[dungeon.cave.rooms.nook]
enter = { earn = 9 }
`

// asGame loads some TOML as a game's own pack, which is open to players.
func asGame(t *testing.T, toml string) *game.Content {
	t.Helper()
	const manifest = "id = 'brew'\nformat = 1\ngame = true\nextends = ['4ar']"
	return testkit.Homebrew(t, map[string]string{"pack.toml": manifest, "a.toml": toml})
}

func TestOddsAtAChoice(t *testing.T) {
	odds, _ := weigh(t, asGame(t, gambles), 1, "warrior", "trigger chasm|odds")
	leap, twin := odds.of(t, "leap"), odds.of(t, "twin")
	if math.Abs(leap.LoseHero-0.5) > 0.125 || math.Abs(leap.Wounds-9*leap.LoseHero) > 1e-9 ||
		leap.Reward < 6*(1-leap.LoseHero) ||
		leap.Runs >= 400 {
		t.Errorf("a d6 of 4 or more, for 6 or a death, is weighed as %+v", leap)
	}
	twin.ID = leap.ID
	if twin != leap {
		t.Errorf("two like options did not share their dice: %+v and %+v", leap, twin)
	}
	if bleed := odds.of(t, "bleed"); bleed.Wounds != 2 || bleed.LoseHero != 0 {
		t.Errorf("two wounds that are healed are weighed as %+v", bleed)
	}
	if odds.Best != "round" || !strings.Contains(odds.Why, "loses a hero 0%") {
		t.Errorf("it picks %s: %s", odds.Best, odds.Why)
	}
}

func TestOddsWeighWhatARoomOffers(t *testing.T) {
	odds, _ := weigh(t, asGame(t, gambles), 1, "warrior", "trigger descent|odds")
	if dig := odds.of(t, "dig"); dig.Wounds != 2 {
		t.Errorf("an action of two wounds is weighed as %+v", dig)
	}
}

func TestOddsSeeNothingHidden(t *testing.T) {
	c := asGame(t, gambles)
	odds, _ := weigh(t, c, 1, "warrior", "trigger descent|odds")
	pit, nook := odds.of(t, "go north"), odds.of(t, "go east")
	nook.ID = pit.ID
	if nook != pit || !pit.Unseen || pit.LoseHero > 0 {
		t.Errorf("two unseen rooms are weighed as %+v and %+v", pit, nook)
	}
	odds, _ = weigh(t, c, 1, "warrior", "trigger riddle|odds")
	wrong, right := odds.of(t, "left"), odds.of(t, "right")
	right.ID = wrong.ID
	if right != wrong || !wrong.Unseen || odds.Best != "" || !strings.Contains(odds.Why, "guess") {
		t.Errorf("a riddle's answers are weighed as %+v and %+v, and it picks %s", wrong, right, odds.Best)
	}
	one, _ := weigh(t, c, 1, "warrior", "trigger chasm|odds")
	other, _ := weigh(t, c, 2, "warrior", "trigger chasm|odds")
	if !slices.Equal(one.Options, other.Options) {
		t.Errorf("the dice to come have changed the odds: %+v and %+v", one, other)
	}
}

func TestAskingTheOddsChangesNothing(t *testing.T) {
	for id, typed := range map[string]string{
		"4ar":   "force 6 6|meet trolls|odds|||||state",
		"raids": "hero Al 0 15 0 0 0|raid 2 a fort|odds|try tactics al|assault|state",
	} {
		odds, asked := weigh(t, testkit.Bundled(t, id), 4, "", typed)
		_, unasked := weigh(t, testkit.Bundled(t, id), 4, "", strings.Replace(typed, "odds|", "", 1))
		if len(odds.Options) < 2 || !slices.Equal(asked, unasked) {
			t.Errorf("%s: with %+v:\n%s\nand without:\n%s", id, odds, asked, unasked)
		}
	}
}
