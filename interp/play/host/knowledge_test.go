package host_test

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/testkit"
)

const adventure = `
[dungeon.crypt]
region = "danmark"
rooms.fork.exits = { north = "spikes", east = "treasury" }
rooms.fork.actions.dig = { text = "dig", wound = 2 }
rooms.spikes.enter = { then = "sphinx" }
rooms.treasury.enter = { meet = "warden", then = "zircon" }
[event.sphinx]
text = "It asks."
choices.red = { text = "Red", who = "one", test = 5, fail = { wound = 3 }, then = "sphinx" }
choices.blue = { text = "Blue", earn = 50, mark = "answered" }
[monster.warden]
level = 2
traits = ["wakeful"]
reactions = "flee"
[trait.wakeful]
text = "It never sleeps."
[item.zircon]
kind = "trinket"
change = { how = "reroll", uses = 1 }
[monster.heron]
level = 2
reactions = "flee"
[patch.region.danmark.rows]
2 = "heron"
3 = "sphinx"
`

func TestAnAdventureIsUnknownUntilItIsMet(t *testing.T) {
	c := brew(t, adventure)
	const in = "goto danmark|enter crypt|"
	for name, test := range map[string][]string{
		"an event":        {"look sphinx|look sphinz|rules sphinx", `!It asks|Blue|did you mean "sphinx`},
		"a row":           {"look danmark", `Heron`, `not yet met`, `!Sphinx`},
		"a foe in a room": {"look warden|look wakeful|meet wardem", `!level 2|sleeps|"warden"\?`},
		"one that was met": {
			in + "go east||look warden|look wakeful", `Warden.*level 2`, `look wakeful Wakeful It never sleeps`,
		},
		"a foe of a table": {"look heron", `Heron.*level 2`},
		"an item's power":  {"orders", `!zircon`},
		"an unseen room":   {in + "go treasury", `is not an exit from here`, `!comes to Treasury`},
		"a room's own action": {in + "look|dig|look",
			`look .*dig \(in a room\) Dig\. room> dig.*look .*takes 2 wounds`},
		"a menu":              {in + "go north", `1 red \[Enter\] Red 2 blue`},
		"a choice not taken":  {in + "go north|look sphinx", `look sphinx Sphinx It asks`, `!50|answered|takes 3`},
		"a choice once taken": {in + "force 6|go north|red|look sphinx", `Red.*takes 3 wounds`, `!50|answered`},
	} {
		g := newTable(t, "warrior")
		g.shows(name+": "+g.play(c, test[0]), test[1:]...)
	}
	odds, _ := weigh(t, c, 1, "warrior", "trigger sphinx|odds")
	red, blue := odds.of(t, "red"), odds.of(t, "blue")
	blue.ID = red.ID
	if red != blue || !red.Unseen {
		t.Errorf("a riddle that is not marked secret is weighed as %+v and %+v", red, blue)
	}
}

// A tabber types some lines, and then keeps what Tab offers after some words.
type tabber struct {
	script
	offered map[string][]string
}

func (t *tabber) ReadLine(prompt string, complete func(string) []string) (string, error) {
	for typed := range t.offered {
		t.offered[typed] = complete(typed)
	}
	return t.script.ReadLine(prompt, complete)
}

func TestTabOffersOnlyWhatIsKnown(t *testing.T) {
	c := brew(t, adventure)
	input := &tabber{
		script{"goto danmark", "enter crypt"}, map[string][]string{
			"look ": nil, "go ": nil, "meet ": nil, "trigger ": nil, "ask ": nil,
		},
	}
	s := &host.Sitting{Console: &host.Console{Input: input, Screen: jsonl.New(io.Discard)}, Store: forgetful{&memory{}}}
	if err := s.Begin(c, testkit.Lineup(t, c, "warrior")); err != nil {
		t.Fatal(err)
	}
	for typed, words := range input.offered {
		for _, secret := range []string{"sphinx", "warden", "wakeful", "zircon", "treasury"} {
			if len(words) == 0 || slices.Contains(words, secret) {
				t.Errorf("after %q, Tab offers %v", typed, words)
			}
		}
	}
	got := input.offered["go "]
	if !slices.Equal(got, []string{"east", "fork", "north"}) || !slices.Contains(input.offered["look "], "heron") {
		t.Errorf("after go, Tab offers %v, and after look %v", got, input.offered["look "])
	}
}

// TestLookingNamesNothingOfTheBarrow looks at every entry that is open before the party has gone in.
func TestLookingNamesNothingOfTheBarrow(t *testing.T) {
	c := testkit.Bundled(t, "barrow")
	var typed []string
	for _, entry := range c.Entries() {
		if e := entry.Heading(); e.Pack.ID == "barrow" {
			typed = append(typed, "look "+e.Key())
		}
	}
	g := newTable(t, "warrior")
	shown := g.play(c, "later|"+strings.Join(typed, "|"))
	shown = regexp.MustCompile(`look \S+|called "[^"]*"`).ReplaceAllString(shown, "")
	g.shows(shown, `Stolen fires`, `!(?i)svala|swallow|hoskuld|rowers|bird.door|sailed\b[^.]|beacon`)
}
