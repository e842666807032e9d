package saga_test

import (
	"errors"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/play/saga"
	"norn/interp/testkit"
)

// A witness is a bot whose game is chronicled.
type witness struct {
	*sim.Bot
	game *game.Game
}

func (w witness) Word(fact session.Fact) session.Event {
	saga.Record(w.game, fact)
	return session.Event{}
}

func (witness) Hear(session.Event) {}

func (w witness) Answer(q *session.Question) session.Answer {
	if w.game.Questions() > 4000 {
		w.game.Stop(errors.ErrUnsupported)
	}
	return w.Bot.Answer(q)
}

func told(g *game.Game) (story string) {
	for _, block := range saga.Chronicle(g).Blocks {
		story += block.Heading + block.Text + "\n"
	}
	return story
}

func TestALongGameIsToldSteadily(t *testing.T) {
	for _, id := range []string{"4ar", "4at", "4ad"} {
		for seed := range uint64(6) {
			g := game.New(testkit.Bundled(t, id), seed, nil)
			g.Unrecorded = true
			g.SetPlayer(witness{
				sim.NewBot(g, []sim.Policy{sim.Careful, sim.Careful, sim.Stand}[seed%3], dice.NewGenerator(seed, 5)), g,
			})
			if err := g.Run(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
				t.Fatal(err)
			}
			thrown, story := g.Thrown(), told(g)
			if len(story) < 200 || story != told(g) || g.Thrown() != thrown || strings.ContainsAny(story, "{}<>|") {
				t.Errorf("%s, seed %d: the telling is not steady, or has marks left in it:\n%s", id, seed, story)
			}
		}
	}
}

func TestTheTelling(t *testing.T) {
	c := testkit.Homebrew(t, map[string]string{"a.toml": `
[monster.rats]
level = 1
count = "1d6"
reactions = "fight"
[monster.newts]
like = "rats"
[patch.rules.voice]
fight = ["{foes} {foes:loses|lose}< {where}>."]
fights = ["{count} wins over {foes}<, most by {hero}>."]
slain = ["{hero} slays {foes}< with {weapon}>."]
brink = ["{heroes} {heroes:lives|live}."]
saved = ["{hero} is saved."]
death = ["{hero} {end}<, against {foes}>."]
epitaph = ["{hero} felled {foes}."]
nouns.rats = ["a rat", "rats"]`})
	won := func(foe string, count int, hero string) game.Deed {
		return game.Deed{
			Kind: "victory", Foe: "monster." + foe, Foes: count, Hero: hero, Entry: "item.hand-axe", How: "slain",
		}
	}
	near := func(hero string) game.Deed { return game.Deed{Kind: "brink", Hero: hero, Foe: "monster.rats", Foes: 3} }
	dies := game.Deed{
		Kind: "death", Hero: "Bo", Entry: "class.skald", How: "cause.battle", Foe: "monster.rats", Foes: 3, Score: 1,
	}
	for want, deeds := range map[string][]game.Deed{
		"A rat loses.":             {won("rats", 1, "Al")},
		"Twenty rats lose.":        {won("rats", 20, "Al")},
		"One of the Newts loses.":  {won("newts", 1, "Al")},
		"Two wins over five rats.": {won("rats", 2, "Al"), won("rats", 3, "Bo")},
		"Three wins over four rats and two of the Newts, most by Al.": {
			won("rats", 1, "Al"), won("newts", 2, "Bo"), won("rats", 3, "Al"),
		},
		"Al and Bo live. {x} slays three rats with a hand axe.": {
			near("Al"), near("Bo"), won("rats", 3, "{x}"),
		},
		"Al lives.\nBo fell in battle, against three rats. Bo felled one foe.": {near("Al"), near("Bo"), dies},
		"A rat loses.\nIt rained\nA rat loses.": {
			won("rats", 1, "Al"), {Kind: "note", Text: "It rained"}, won("rats", 1, "Al"),
		},
		"Saga 1\nThey get the better of Bear and Vættir. The party rests: Inn.": {
			{Kind: "chapter", Text: "saga 1"}, {Kind: "foes", Text: "Bear"}, {Kind: "foes", Text: "Vættir"},
			{Kind: "town", Text: "The party rests: Inn."},
		},
	} {
		g := game.New(c, 1, nil)
		g.Progress.Chronicle = deeds
		if told(g) != want+"\n" {
			t.Errorf("got %q, want %q", told(g), want)
		}
	}
}
