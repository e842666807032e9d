package interp_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

var update = flag.Bool("update", false, "write testdata/words.golden afresh")

// A fact or a key of effects that had no words would never be told to a player.
func TestEveryFactAndKeyOfEffectsInWords(t *testing.T) {
	const path = "testdata/words.golden"
	got := "# Facts\n" + factsInWords(t) + "\n# Keys of effects\n" + keysInWords(t)
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(path); got != string(want) {
		t.Errorf("the words are not those of %s; run this test with -update, and read the difference", path)
	}
}

// factTypes lists the types of fact that the engine tells.
func factTypes(t *testing.T) (names []string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "family/facts/events.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, declaration := range file.Decls {
		if f, is := declaration.(*ast.FuncDecl); is && f.Name.Name == "Kind" {
			names = append(names, fmt.Sprint(f.Recv.List[0].Type))
		}
	}
	return slices.Sorted(slices.Values(names))
}

// A scribe is a bot that notes the first words that each type of fact is given.
type scribe struct {
	*sim.Bot
	game  *game.Game
	words map[string]string
	// patience is how many questions it answers.
	patience int
}

func (s scribe) Word(fact session.Fact) session.Event {
	if name := reflect.TypeOf(fact).Name(); s.words[name] == "" {
		s.words[name] = sheets.For(s.game).Event(fact).Text
	}
	return session.Event{}
}

func (scribe) Hear(session.Event) {}

func (s scribe) Answer(q *session.Question) session.Answer {
	if s.game.Questions() > s.patience {
		s.game.Stop(errEnough)
	}
	return s.Bot.Answer(q)
}

func factsInWords(t *testing.T) (written string) {
	t.Helper()
	words := map[string]string{}
	for _, id := range []string{"caves", "4ar", "4at", "4ad", "barrow"} {
		c := load(t, id)
		for seed := range uint64(16) {
			g := newGame(t, c, seed)
			g.Unrecorded = true
			s := scribe{sim.NewBot(g, []sim.Policy{sim.Careful, sim.Random}[seed%2], dice.NewGenerator(seed, 3)), g,
				words, 1500}
			g.SetPlayer(s)
			if err := g.Run(); err != nil && !errors.Is(err, errEnough) {
				t.Fatal(err)
			}
			for _, rare := range rareFacts(g) {
				s.Word(rare)
			}
		}
	}
	for _, name := range factTypes(t) {
		if words[name] == "" && !slices.Contains(onlyChronicled, name) {
			t.Errorf("the fact %s has no words, or no game told it", name)
		}
		written += name + ": " + cmp.Or(words[name], "(only in the chronicle)") + "\n"
	}
	return written
}

// onlyChronicled lists the facts that repeat what the screen has just shown, for the sake of the chronicle.
var onlyChronicled = []string{"AtBrink", "Chose", "Parted"}

// rareFacts returns the facts that bots do not bring about.
func rareFacts(g *game.Game) []session.Fact {
	al := &state.Hero{Name: "Al"}
	monster := rules.Of(g.Content).Monsters.All[0]
	foe := &state.Foe{Monster: monster, Count: 1, Left: 1, Life: 3}
	return []session.Fact{
		facts.FoeWounded{Foe: foe, Wounds: 2, By: &monster.Entry},
		facts.LimitReached{Of: facts.OfQuests, Limit: 9}, facts.Renamed{Hero: al, Name: "Bo"},
		facts.Edited{Hero: al, Key: "life", Value: 3}, facts.TableSpent{Table: g.Content.Tables.All[0]},
		facts.Chased{}, facts.PlayPassed{Number: 2, Founder: "Al"}, facts.PartyOut{Number: 1, Founder: "Al"},
		facts.FoundDead{Monster: rules.Of(g.Content).Monsters.All[0]},
	}
}

func keysInWords(t *testing.T) (written string) {
	t.Helper()
	c := testPack(t, "caves")
	wordsOf := func(e rules.Effect) string {
		event := &rules.Event{Entry: game.Entry{Name: "It"}, Effect: e}
		return strings.Trim(fmt.Sprint(sheets.RulesOf(c.Whole(), event, true)), "[]{} ")
	}
	// These keys are read from the fields that they are resolved into.
	resolved := map[string]string{"add": "Changes", "choices": "Options"}
	for field := range reflect.TypeFor[rules.Effect]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		var examples []string
		eachEffect(c, func(e *rules.Effect) {
			without := *e
			if e.Keys().Get(key) != nil {
				reflect.ValueOf(&without).Elem().FieldByName(cmp.Or(resolved[key], field.Name)).SetZero()
			}
			if wordsOf(without) != wordsOf(*e) {
				examples = append(examples, wordsOf(*e))
			}
		})
		if key != "" && examples == nil {
			t.Errorf("the key %s has no words in sheets/effects.go, or no effect in testdata/caves has it", key)
		} else if key != "" {
			written += key + ": " + slices.MinFunc(examples, func(a, b string) int { return len(a) - len(b) }) + "\n"
		}
	}
	return written
}

// eachEffect visits every effect that is written in some content.
func eachEffect(c *game.Content, visit func(*rules.Effect)) {
	entries := c.Entries()
	for _, d := range rules.Of(c).Dungeons.All {
		for _, room := range d.Written {
			entries = append(entries, room)
		}
	}
	for _, entry := range entries {
		for _, owned := range rules.EffectsOf(entry) {
			owned.Effect.Walk(visit)
		}
	}
}
