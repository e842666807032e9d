package host_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/testkit"
	"norn/saves"
)

// memory is a store with no disk.
type memory struct{ file []byte }

func (*memory) Place() string { return "memory" }

func (m *memory) Write(save *saves.Save) (err error) {
	m.file, err = saves.Encode(save)
	return err
}

func (m *memory) Move(string, bool, *saves.Save) (string, error) { return "", errors.ErrUnsupported }
func (m *memory) Export(string, string, bool) (string, error)    { return "", errors.ErrUnsupported }

// A script types its lines, and then leaves.
type script []string

func (s *script) ReadLine(string, func(string) []string) (string, error) {
	if len(*s) == 0 {
		return "", io.EOF
	}
	line := (*s)[0]
	*s = (*s)[1:]
	return line, nil
}

type line struct {
	Type, Kind, Text, ID, Result string
	Data                         struct {
		Hero        string
		Faces       []int
		Modifiers   []struct{ Amount int }
		Total, Need int
		Passed      *bool
		Fumble      bool
		Under       bool
	}
	Options []struct{ ID, Verb, Hero, Target string }
	View    json.RawMessage
}

// sit plays lines through JSON lines, in a new game or in the store's.
func sit(t *testing.T, c *game.Content, store *memory, party string, typed ...string) (lines []line) {
	t.Helper()
	var out bytes.Buffer
	s := &host.Sitting{
		Console: &host.Console{Input: new(script(typed)), Screen: jsonl.New(&out)},
		Store:   store,
		Setup:   saves.Setup{Game: saves.Pack{ID: "g"}, Seed: 3, Settings: map[string]string{"wipe-ends-game": "true"}},
	}
	save, err := saves.Decode(store.file)
	if err == nil {
		err = s.Resume(c, save)
	} else {
		err = s.Begin(c, testkit.Lineup(t, c, party))
	}
	for written := range bytes.Lines(out.Bytes()) {
		lines = append(lines, line{})
		err = errors.Join(err, json.Unmarshal(written, &lines[len(lines)-1]))
	}
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

// CI also runs this as WebAssembly, under Node.
func TestAWholeGameIsPlayedWithNoTerminalAndNoDisk(t *testing.T) {
	c, store := testkit.Bundled(t, "4ar"), &memory{}
	before := sit(t, c, store, "", make([]string, 40)...)
	again := sit(t, c, store, "")
	stopped, resumed := before[len(before)-2], again[len(again)-2]
	if stopped.Type != "prompt" || !reflect.DeepEqual(stopped, resumed) {
		t.Errorf("it stopped at %+v, and went on at %+v", stopped, resumed)
	}
	rest, tests := sit(t, c, store, "", make([]string, 2000)...), 0
	if end := rest[len(rest)-1].Result; end != game.Won && end != game.Lost {
		t.Errorf("the game ends as %q", end)
	}
	for _, l := range rest {
		d, sum := l.Data, 0
		if d.Passed == nil || len(d.Faces) == 0 {
			continue
		}
		for _, face := range d.Faces {
			sum += face
		}
		for _, m := range d.Modifiers {
			sum += m.Amount
		}
		tests++
		if sum != d.Total || *d.Passed != (d.Total >= d.Need != d.Under && !d.Fumble) ||
			l.Kind == "defence" && d.Hero == "" {
			t.Fatalf("the data does not add up: %+v", l)
		}
	}
	if tests < 40 {
		t.Errorf("only %d tests had data", tests)
	}
}

func TestAnOptionSaysWhoDoesWhatToWhom(t *testing.T) {
	lines := sit(t, testkit.Bundled(t, "4ar"), &memory{}, "warrior:1:Al,skald:1:Bo", "force 6 6 6 6 6", "meet bear",
		"fight")
	options := lines[len(lines)-2].Options
	want := (struct{ ID, Verb, Hero, Target string }{"al attack", "attack", "al", ""})
	if !slices.Contains(options, want) {
		t.Errorf("%+v is not among %+v", want, options)
	}
	for _, l := range lines {
		for _, o := range l.Options {
			to, travels := strings.CutPrefix(o.ID, "travel ")
			if o.Verb == "" || travels && (o.Verb != "travel" || o.Target != to) {
				t.Errorf("an option is %+v", o)
			}
		}
	}
}

func TestTheViewHidesWhatAPlayerMayNotSee(t *testing.T) {
	c := testkit.Homebrew(t, map[string]string{
		"a.toml": `
[quest.hunt]
script = "s"
escort = "traitor"
steps = [{ id = "go", text = "Ask around", enter = "town" }, { id = "end", text = "SECRET", defeat = "bear" }]
[class.traitor]
name = "SECRET"
role = "escort"
life = 3
names = "aliases"
[names.aliases]
list = ["Pilgrim"]
[town.town]`,
		"scripts/s.lua": `return { quest_start = function(self) self.store.plot = "SECRET" game.store.plot = ` +
			`"SECRET" end }`,
	})
	lines := sit(t, c, &memory{}, "warrior:1:Al", "trigger hunt", "view")
	seen := string(lines[len(lines)-3].View)
	for _, want := range []string{
		`"party":[{"id":"al"`, `"foes":[]`, `"place":{`, `"task":"Ask around"`, `"map":{`, "Pilgrim",
	} {
		if !strings.Contains(seen, want) {
			t.Errorf("the view lacks %s: %s", want, seen)
		}
	}
	if hidden := regexp.MustCompile(`SECRET|traitor|generator|flavour`).FindString(seen); hidden != "" {
		t.Errorf("the view has %s: %s", hidden, seen)
	}
}
