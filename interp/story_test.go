package interp_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
)

func TestTheCavesCases(t *testing.T) {
	if runCases(t, testPack(t, "caves"), nil) == 0 {
		t.Error("the pack has no cases")
	}
}

func TestCheckReadsTheStory(t *testing.T) {
	const rooms = "[dungeon.d]\nregion = 'alba'\n[dungeon.d.rooms.a]\n"
	const event = "[patch.region.alba.rows]\n2 = 'e'\n[event.e]\n"
	const shape = "[dungeon.d]\nregion = 'alba'\nshapes = 't'\n[table.t]\nrows = 's'\n[shape.s]\n"
	for _, tt := range []struct {
		toml  string
		line  int
		fault bool
		want  string
	}{
		{rooms + "[dungeon.d.rooms.b]", 4, false, "the room b cannot be reached"},
		{
			rooms + "exits.north = 'b'\n[dungeon.d.rooms.b]\nexits.south = { to = 'c', one_way = true }\n" +
				"[dungeon.d.rooms.c]", 4, true, "two exits clash",
		},
		{rooms + "exits.north = 'bb'", 4, true, `d has no room "bb"`},
		{rooms + "exits.nroth = 'a'", 4, true, `did you mean "north"?`},
		{
			rooms + "exits.up = { to = 'b', when = { marked = 'ajar' } }\n[dungeon.d.rooms.b]", 4, false,
			`the mark "ajar" is asked for, but never set`,
		},
		{
			rooms + "exits.up = { to = 'b', when = { carrying = 'k' } }\n[dungeon.d.rooms.b]\n[item.k]", 4, false,
			`"k" is asked for, but never given`,
		},
		{
			rooms +
				"exits.up = { to = 'b', when = { carrying = 'k' } }\n[dungeon.d.rooms.b]\nsearch.then = 'k'\n[item.k]",
			4, false, "what opens the way to it lies only beyond",
		},
		{rooms + "again.go = 'a'", 4, true, "these rooms loop without end"},
		{rooms + "enter.go = 'z'", 4, true, `no dungeon has a room "z"`},
		{
			rooms + "enter = { when = { room = 'drak' }, heal = 1 }", 4, true,
			`no room or dungeon has the id or tag "drak"`,
		},
		{"[dungeon.d]\nregion = 'alba'", 1, true, "a dungeon needs a room"},
		{shape + "outline = '#'", 7, true, "needs a ^"},
		{shape + "outline = \"#x\\n^\"", 7, true, "has a 'x'"},
		{shape + "outline = \"++\\n##\\n^\"", 7, true, "two exits to the north"},
		{event + "choices.a.then = 'e'\nchoices.b = { then = 'e' }", 4, true, "no way out"},
		{event + "choices.a.cost = 1", 4, false, "may have no way out"},
		{event + "chance = '1 in 2'\npass.then = 'e'\nfail.then = 'e'", 3, true, "these events loop without end"},
		{event + "chance = '1 in 2'\npass.then = 'e'", 3, false, "these events can loop"},
		{event + "chance = 'often'", 4, true, `a chance is written like "2 in 6"`},
		{event + "chance = '6 in 2'", 4, true, "more than certain"},
		{event + "test = 4\nmeet = 'bear'", 5, true, "only one of test, chance and meet"},
		{event + "pass = { heal = 1 }", 4, true, "pass follows a test"},
		{event + "add = { fmae = 1 }", 4, true, `did you mean "fame"?`},
		{event + "when = { quest = 'skull-cup.fnid' }", 4, true, `did you mean "find"?`},
		{event + "shop = { sells = 'k' }\n[item.k]", 4, true, "has no price of its own"},
		{"[patch.monster.bear]\non.town_enter = { who = 'each', heal = 1 }", 2, false, "this trigger can never fire"},
		{
			"[patch.class.warrior]\non.town_enter = { when = { foe = 'bear' }, heal = 1 }", 2, false,
			"this trigger can never fire",
		},
	} {
		_, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": tt.toml}))
		if len(faults) != 1 || faults[0].Line != tt.line || faults[0].Warning == tt.fault ||
			!strings.Contains(faults[0].Message, tt.want) {
			t.Errorf("%s\nwant %q at line %d; got\n%v", tt.toml, tt.want, tt.line, faults)
		}
	}
}

func TestRulesDescribeThemselves(t *testing.T) {
	c := testPack(t, "caves")
	for key, want := range map[string]string{
		"event.ferry": "2. Swim for it (once per game): Each hero rolls 4 or more (on a failure, that hero " +
			"takes 1 wound).",
		"event.luck": "there is a chance of 2 in 6 (if it comes up, each hero earns 1 silver) (if not, each " +
			"hero takes 1 wound); then Rich.",
		"monster.rat-king": "On the foe's turn: If the foe's life is 2 or less: more foes join the fight: Rats (1d3).",
		"trait.giant":      "The money in a treasure is multiplied by 3; the money in a treasure is at least 10.",
		"trait.narrow": "Shots can be made in every round; a weapon that is put away can be shot, if the hero's " +
			"place is 1 from the back.",
	} {
		if said := fmt.Sprint(sheets.RulesOf(c.Whole(), c.Find(key), true)); !strings.Contains(said, want) {
			t.Errorf("%s is described as\n%s\nwant\n%s", key, said, want)
		}
	}
}

func TestTheMapGivesNothingAway(t *testing.T) {
	c := testPack(t, "caves", testkit.Source("calm", map[string]string{
		"pack.toml": "id = 'calm'\nformat = 1\nextends = ['caves']",
		"a.toml":    "[patch.monster.bear]\nreactions = 'flee'",
	}))
	g, err := typeLines(t, c, "trigger sea-cave", "go north", "drop key al")
	if err != nil {
		t.Fatal(err)
	}
	seen, _ := json.Marshal(view.Of(g.Traits))
	drawn, said := sheets.For(g.Game).Map(80), fmt.Sprint(sheets.For(g.Game).Map(0))
	for _, secret := range []string{"niche", "hoard", "pool", "east", "doom"} {
		if all := strings.ToLower(string(seen) + said + fmt.Sprint(drawn)); strings.Contains(all, secret) {
			t.Errorf("%q is given away in %s", secret, all)
		}
	}
	const want = `
   [   @Gallery>x   ]
            |
            |
 ?-[     Mouth      ]`
	got := "\n" + strings.Join(drawn.Blocks[0].Drawing, "\n")
	if got != want || !strings.Contains(said, "down (a door; An iron grate is locked)") {
		t.Errorf("the map is%s\n%s", got, said)
	}
}

func TestADungeonIsStudied(t *testing.T) {
	c := testkit.Homebrew(t, map[string]string{"a.toml": `
[dungeon.d.rooms.a]
exits = { north = "b", east = { to = "c", when = { money = "1000+" } } }
[dungeon.d.rooms.b]
enter.chance = "1 in 4"
enter.pass = { lost_by = "drowned" }
enter.choices = { loop = { go = "a" }, fee = { cost = 1000 } }
[dungeon.d.rooms.c]`})
	for _, policy := range []sim.Policy{sim.Careful, sim.Random, sim.Stand} {
		plan := &sim.Plan{Content: c, Lineup: testkit.Lineup(t, c, "warrior"), Policy: policy, Runs: 2000, Jobs: 2}
		r := plan.StudyDungeon(t.Context(), rules.Of(c).Dungeons.Get("d"))
		if r.Errors > 0 || r.Won.Value < 0.71 || r.Won.Value > 0.79 || r.DeathsByRoom["b"] != r.Outcomes["lost"] ||
			fmt.Sprint(r.Unreached) != "[dungeon.d.c dungeon.d.b.enter.fee]" {
			t.Errorf("%s: %v, deaths %v, never reached %v, %v", policy, r.Outcomes, r.DeathsByRoom, r.Unreached,
				r.Failures)
		}
	}
}

// corridor returns a dungeon of some rooms in a row.
func corridor(rooms int) map[string]string {
	var toml strings.Builder
	toml.WriteString("[dungeon.long]\nregion = 'alba'\n")
	for n := range rooms {
		fmt.Fprintf(&toml,
			"[dungeon.long.rooms.r%d]\ntext = 'A bare room, much like the last.'\nsearch = { share = 1 }\n", n)
		if n > 0 {
			fmt.Fprintf(&toml, "exits.south = 'r%d'\n", n-1)
		}
	}
	return map[string]string{"a.toml": toml.String()}
}

func BenchmarkLoadThousandRooms(b *testing.B) {
	files := corridor(1000)
	for b.Loop() {
		testkit.Homebrew(b, files)
	}
}

// A move is a whole recorded turn, to and fro by the entrance, with its prompt worded.
func benchmarkMove(b *testing.B, rooms int) {
	c := testkit.Homebrew(b, corridor(rooms))
	g, lines := game.New(c, 1, nil), []string{"trigger long"}
	engine.Of(g).State.Lineup = testkit.Lineup(b, c, "warrior,warrior")
	sit(g, func(q *session.Question) session.Answer {
		sheets.For(g).Notes(q)
		if len(lines) == 0 {
			lines = []string{"go north", "go south"}
		}
		choice, _ := q.Match(lines[0])
		lines = lines[1:]
		return choice
	})
	for b.Loop() {
		if err := g.Play(g.Turn); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMoveAmongTenRooms(b *testing.B)      { benchmarkMove(b, 10) }
func BenchmarkMoveAmongThousandRooms(b *testing.B) { benchmarkMove(b, 1000) }

func TestADungeonCanRunOverSeveralFiles(t *testing.T) {
	files := map[string]string{
		"a.toml": "[dungeon.d.rooms.cellar]",
		"b.toml": "[dungeon.d]\nregion = 'alba'\n[dungeon.d.rooms.hall]\nexits.down = 'cellar'",
	}
	if d := rules.Of(testkit.Homebrew(t, files)).Dungeons.Get("d"); len(d.Written) != 2 || d.Written[0].ID != "hall" {
		t.Errorf("it has %d rooms, and begins at %s", len(d.Written), d.Written[0].ID)
	}
	files["c.toml"] = "[dungeon.d.rooms.hall]\ntext = 'Again.'"
	_, faults := testkit.Load(testkit.Source("brew", files))
	if len(faults) != 1 || !strings.Contains(faults[0].Message, "already defined") {
		t.Errorf("a room written twice gives %v", faults)
	}
}
