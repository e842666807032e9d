package interp_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/play/saga"
	"norn/interp/testkit"
)

// sharedMoor is a game in which nothing is left to the dice. Each region has one thing to find.
const sharedMoor = `
[patch.class.hunter]
life = 90
attack = 90

[patch.monster.moor-wolf]
once = true

[patch.region.moor]
land = ["den"]
rows = { 1-6 = "purse" }

[region.den]
roll = "1d6"
rows = { 1-6 = "moor-wolf" }

[event.purse]
earn = 5

[event.bog]
lost_by = "bog"

[cause.bog]
fate = "dead"

[event.bounty]
then = "wolf-pelt"

[quest.wolf-pelt]
reward = { earn = 100 }
steps = [{ id = "wolf", text = "Beat the wolf.", region = "den", site = "moor-wolf" }]

[event.triumph]
finish = "won"

[patch.quest.the-hunt]
steps = [{ id = "never", text = "Linger.", until = { money = "9999+" } }]
`

// A recorder is a player who also keeps the chronicle.
type recorder struct {
	*seat
	game *game.Game
}

func (r recorder) Word(fact session.Fact) session.Event {
	saga.Record(r.game, fact)
	return session.Event{}
}

// playForTwo types lines at the free prompts of Al's party and Bo's. It returns the game, and whose each prompt was.
func playForTwo(t *testing.T, lines ...string) (g *engine.Engine, turns string) {
	t.Helper()
	c, faults := testkit.Load(supplement("shared", `"minimal"`, sharedMoor, ""))
	if c == nil {
		t.Fatal(faults)
	}
	base := game.New(c, 1, nil)
	g = engine.Of(base)
	g.State.Lineup = testkit.Lineup(t, c, "hunter:1:Al")
	g.State.SeatParties(2)
	base.SetPlayer(recorder{game: base, seat: &seat{answer: func(q *session.Question) session.Answer {
		switch {
		case q.ID == "party":
			return mustMatch(t, q, "hunter:1:Bo")
		case !q.Free:
			return session.Answer{}
		}
		turns += fmt.Sprint(g.State.Number)
		if len(lines) == 0 {
			base.Stop(errEnough)
		}
		line := lines[0]
		lines = lines[1:]
		if line == "undo" {
			base.Undo()
		}
		return mustMatch(t, q, line)
	}}})
	if err := base.Run(); err != nil && !errors.Is(err, errEnough) {
		t.Fatal(err)
	}
	return g, turns
}

func TestWhoseTurnItIs(t *testing.T) {
	for lines, want := range map[string]string{
		"explore;explore;explore":     "1212",
		"march al;explore;travel den": "1121",
		"explore;undo":                "121",
		"trigger bog;explore;explore": "1222",
	} {
		if _, got := playForTwo(t, strings.Split(lines, ";")...); got != want {
			t.Errorf("%s gave the turns %s, want %s", lines, got, want)
		}
	}
}

func TestEachPartyHasItsOwnPlaceAndMoney(t *testing.T) {
	g, _ := playForTwo(t, "explore", "travel den")
	var got []string
	for _, c := range g.State.Companies() {
		got = append(got, fmt.Sprint(c.Party[0].Name, " ", c.Region.ID, " ", c.Party[0].Counters["silver"]))
	}
	if want := []string{"Al moor 5", "Bo den 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatOnePartySlaysIsGoneForBoth(t *testing.T) {
	g, _ := playForTwo(t, "travel den", "trigger bounty", "travel den", "explore", "explore")
	first, second := g.State.Companies()[0], g.State.Companies()[1]
	if first.Party[0].Career.Felled != 1 || second.Party[0].Career.Felled != 0 {
		t.Errorf("Al felled %d, and Bo %d", first.Party[0].Career.Felled, second.Party[0].Career.Felled)
	}
	if first.Ended["wolf-pelt"] != "" || second.Ended["wolf-pelt"] != "done" {
		t.Errorf("the quests are %v and %v", first.Ended, second.Ended)
	}
	als, bos, _ := strings.Cut(fmt.Sprint(saga.Chronicle(g.Game).Blocks), "party 2")
	if strings.Contains(als, "Bo ") || strings.Contains(bos, "Al ") || !strings.Contains(bos, "already slain") {
		t.Errorf("the stories are %s and %s", als, bos)
	}
}

func TestHowAGameOfTwoEnds(t *testing.T) {
	for lines, want := range map[string]string{
		"trigger bog":                 "",
		"trigger bog;trigger bog":     "The tale ends here",
		"explore;trigger triumph":     "won by party 2 (Bo's company)",
		"trigger bog;trigger triumph": "won by party 2",
	} {
		g, _ := playForTwo(t, strings.Split(lines, ";")...)
		if got := saga.Ending(g.Game); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s ends with %q, want %q", lines, got, want)
		}
	}
}

func TestTwoCarefulPartiesPlayToAnEnd(t *testing.T) {
	for _, id := range []string{"4ar", "4at"} {
		c, wins := testkit.Bundled(t, id), 0
		for seed := range uint64(8) {
			g := newGame(t, c, seed)
			g.Unrecorded = true
			engine.Of(g).State.SeatParties(2)
			g.SetPlayer(scribe{sim.NewBot(g, sim.Careful, dice.NewGenerator(seed, 3)), g, map[string]string{}, 9000})
			if err := g.Run(); err != nil {
				t.Fatalf("%s, seed %d: %v", id, seed, err)
			} else if g.Result() == game.Won {
				wins++
			}
		}
		if wins < 6 {
			t.Errorf("%s was won in %d games of 8", id, wins)
		}
	}
}
