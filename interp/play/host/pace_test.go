package host_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/play/host"
	"norn/interp/play/printer"
	"norn/interp/play/repl"
	"norn/interp/testkit"
	"norn/saves"
)

// read plays lines at a pace, and returns what a terminal would show.
func read(t *testing.T, c *game.Content, setup saves.Setup, party string, typed ...string) string {
	t.Helper()
	var out bytes.Buffer
	input := repl.NewPiped(strings.NewReader(strings.Join(typed, "\n")+"\n"), &out, false)
	s := &host.Sitting{
		Console: &host.Console{Input: input, Screen: repl.NewScreen(&out, printer.Style{}), Person: true},
		Store:   forgetful{&memory{}},
		Setup:   setup,
	}
	if err := s.Begin(c, testkit.Lineup(t, c, party)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

type forgetful struct{ *memory }

func (forgetful) Write(*saves.Save) error { return nil }

var prompts, turns = regexp.MustCompile(`(?m)^[a-z-]+> `), regexp.MustCompile(`(?m)^(map|road|town|room)> `)

func TestATurnIsShort(t *testing.T) {
	for _, id := range []string{"4ar", "4at", "4ad"} {
		c := testkit.Bundled(t, id)
		var steady, brisk string
		for seed := range uint64(8) {
			steady += read(t, c, saves.Setup{Seed: seed, Pace: host.Steady}, "", make([]string, 300)...)
			brisk += read(t, c, saves.Setup{Seed: seed, Pace: host.Brisk}, "", make([]string, 150)...)
		}
		if lines, n := strings.Count(steady, "\n"), len(turns.FindAllString(steady, -1)); lines > 60*n {
			t.Errorf("%s prints %d lines in %d turns", id, lines, n)
		}
		warned := strings.Count(strings.Join(strings.Fields(brisk), " "), "Press Enter again")
		if asked, n := len(prompts.FindAllString(brisk, -1))-warned, len(turns.FindAllString(brisk, -1)); asked > 3*n {
			t.Errorf("%s has %d prompts in %d brisk turns", id, asked, n)
		}
	}
}

func TestABriskGameShowsEveryRollOfASteadyOne(t *testing.T) {
	c, rolls := testkit.Bundled(t,
		"4ar"), regexp.MustCompile(`(?m)^\S+ \w+, \d.* against \d+: (safe|a miss|1 foe falls)\.$`)
	full := rolls.FindAllString(read(t, c, saves.Setup{Seed: 5}, "", make([]string, 60)...), -1)
	brisk := rolls.FindAllString(read(t, c, saves.Setup{Seed: 5, Pace: host.Brisk}, "", make([]string, 90)...), -1)
	if len(full) < 20 || len(brisk) < len(full) || !slices.Equal(full, brisk[:len(full)]) {
		t.Errorf("at the full pace:\n%q\nand brisk:\n%q", full, brisk)
	}
}

func TestWhatAPaceChanges(t *testing.T) {
	c := testkit.Homebrew(t, map[string]string{"a.toml": `
[monster.dummy]
level = 4
count = 4
reactions = "fight-to-the-death"
[monster.brute]
like = "dummy"
count = 1
[monster.hide]
like = "brute"
modifiers = [{ to = "foe_toughness", set = 2 }]
[event.stall]
shop = { prices = { sword = 5, helmet = 50 } }`})
	const two, four = "warrior:1:Al,wyrd:1:Bo", "warrior:1:Al,warrior:1:Bo,warrior:1:Cy,warrior:1:Di"
	for _, test := range []struct {
		name, pace, party, typed, want, never string
	}{
		{"a note reprints nothing", host.Steady, two, "note rain|quit", `Noted.\nmap> quit`, ""},
		{
			"nor does equipping", host.Steady, two, "give sword al|equip sword al|quit",
			`now uses: Sword, Shield.\nmap> quit`, "",
		},
		{"menu shows all", host.Steady, two, "menu", `(?s)map> menu.*level 1 Warrior.*roll on this region`, ""},
		{
			"no word wins a prefix by its age", host.Steady, two, "v|st|ma",
			`(?s)valhalla or view.*stow; type more.*map or march`, "Nobody is there",
		},
		{
			"the first Enter only warns", host.Steady, "warrior:1:Al",
			"set al life 1|set al fame 20|force 2|meet brute|fight||", `(?s)may yet save Al.*change> \n.*Al is lost`,
			"",
		},
		{
			"at any pace", host.Full, "warrior:1:Al", "set al life 1|set al fame 20|force 2|meet brute|fight|",
			`may yet`, "is lost",
		},
		{
			"auto goes on after a change", host.Steady, "warrior:1:Al",
			"set al fame 20|force 1 2 5 5|meet brute|auto|keep", `(?s)change> keep.*Round 2.*1 foe falls`, `round>`,
		},
		{
			"a burning hero puts out the flames", host.Steady, two, "grant al burning|force 6 1 6 1|meet brute|fight|",
			`Al acts: `, `Al attacks`,
		},
		{
			"a hero can wait", host.Full, two, "force 6 1|meet brute|fight|al wait", `(?s)\d HERO wait.*Al holds back`,
			"",
		},
		{"flee is run", host.Full, two, "meet brute|flee", `The party runs`, ""},
		{
			"the shop asks what, for whom, and whether to use it", host.Steady, two,
			"set al fame 9|trigger stall|buy|sword|al|",
			`(?s)2 sword +5 fame.*Not Bo: that costs 5.*in place of: Spear.*Al now uses: Sword`, `3 sword`,
		},
		{
			"the shop lets one look", host.Steady, two, "set al fame 9|trigger stall|buy|look sword|helmet|sword|al|",
			`(?s)buy> look sword.*Source.*buy> helmet\nThat costs 50.*Al now uses: Sword`, "",
		},
		{
			"the number to reach knows a tough foe", host.Full, "warrior:1:Al",
			"force 5|meet hide|fight|dice manual|fight", `needs 7\+`, "",
		},
		{
			"four faces answer four rolls", host.Full, four, "dice manual|meet dummy|fight|4 5 2 6|3",
			`(?s)Al 4\+, Bo 4\+, Cy 4\+, Di 4\+.*Al defends, 4 .*safe.*Bo defends, 5 ` +
				`.*Cy defends, 2 .*wound.*The 6 explodes.*Di defends, 6\+3 `, "",
		},
		{
			"a six in the middle keeps the rest", host.Full, four, "dice manual|meet dummy|fight|6 5 2 4|1",
			`(?s)Al defends, 6\+1 .*Bo defends, 5 .*Cy defends, 2 .*Di defends, 4 `, "",
		},
		{
			"too many faces cost nothing", host.Full, four, "dice manual|meet dummy|fight|4 4 4 4 4|5 5 5 5",
			`(?s)need only 4.*Al defends, 5 `, `Al defends, 4 `,
		},
		{"Norn rolls one", host.Full, four, "dice manual|meet dummy|fight|roll", `(?s)dice> roll\n.*Al defends, \d`,
			""},
		{"a free roll takes real dice", host.Steady, two, "dice manual|roll 2d6+1|3 4", `3\+4 \+1 = 8`, ""},
		{
			"stats count", host.Full, "warrior:1:Al", "force 4 5|meet brute|fight|fight|stats",
			`Al +level 1 Warrior +1 +0 +fair: 4.50 in 2 rolls`, "",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			shown := read(t, c, saves.Setup{Seed: 3, Pace: test.pace}, test.party, strings.Split(test.typed, "|")...)
			if !regexp.MustCompile(test.want).MatchString(shown) ||
				test.never != "" && regexp.MustCompile(test.never).MatchString(shown) {
				t.Errorf("want %s, and never %s, in:\n%s", test.want, test.never, shown)
			}
		})
	}
}

func TestASaveOpensWithARecap(t *testing.T) {
	c, store := testkit.Bundled(t, "4ar"), &memory{}
	sit(t, c, store, "warrior:1:Al", "note It rained")
	first := sit(t, c, store, "")[0]
	if first.Kind != "recap" || !strings.Contains(first.Text, "It rained") ||
		!strings.Contains(first.Text, "Al: Kattegatt") {
		t.Errorf("it opens with %+v", first)
	}
}
