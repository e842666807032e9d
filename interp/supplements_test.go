package interp_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"norn/interp/author/packs"
	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
)

func TestTheSupplementsCases(t *testing.T) {
	if runCases(t, testPack(t, "supplements"), nil) == 0 {
		t.Error("the pack has no cases")
	}
}

// supplement makes a pack for a game from one file of TOML, and perhaps one of cases.
func supplement(id, game, toml, cases string) pack.Source {
	return testkit.Source(id, map[string]string{
		pack.ManifestName: fmt.Sprintf("id = %q\nformat = 1\nextends = [%s]", id, game),
		"a.toml":          toml,
		"cases/a.toml":    cases,
	})
}

func mustLoad(t testing.TB, sources ...pack.Source) *game.Content {
	t.Helper()
	c, faults := testkit.Load(sources...)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return c
}

func TestStrangersMayShareAnID(t *testing.T) {
	const ghouls = "[monster.ghouls]\nlevel = %d\nreactions = 'fight'\n[patch.region.moor.rows]\n1.add = ['ghouls']\n"
	const meeting = "[[case]]\nname = '%s %s'\nparty = [{ name = 'Al', class = 'hunter' }]\ndo = ['%[1]s']\n" +
		"dice = { table = [%[2]s] }\nexpect = { foes.level = %d }\n"
	c := mustLoad(t,
		supplement("both", `"first", "second"`, "[patch.region.moor.rows]\n2 = 'second/ghouls'\n3 = 'first/ghouls'",
			fmt.Sprintf(meeting, "explore", "1, 2", 4)+fmt.Sprintf(meeting, "explore", "1, 3", 7)+
				fmt.Sprintf(meeting, "explore", "2", 7)+fmt.Sprintf(meeting, "meet first/ghouls", "", 4)),
		supplement("first", `"minimal"`, fmt.Sprintf(ghouls, 4), ""),
		supplement("second", `"minimal"`, fmt.Sprintf(ghouls, 7), ""))
	if n := runCases(t, c, nil); n != 4 {
		t.Errorf("%d cases were run", n)
	}
}

func TestAThirdPackMustSayWhichNamesakeItMeans(t *testing.T) {
	const ghouls = "[monster.ghouls]\nlevel = 4\nreactions = 'fight'\n[patch.region.moor.rows]\n1.add = ['ghouls']\n"
	for toml, want := range map[string]string{
		"[patch.monster.ghouls]\nlevel = 9":                     `write "first/ghouls" or "second/ghouls"`,
		"[patch.region.moor.rows]\n1.remove = ['ghouls']":       "is ambiguous",
		"[patch.region.moor.rows]\n2.remove = ['first/ghouls']": "nothing is removed",
		"[patch.region.moor.rows]\n1.remove = ['first/ghouls']": "wild-dogs second/ghouls",
	} {
		c, faults := testkit.Load(supplement("first", `"minimal"`, ghouls, ""), supplement("second", `"minimal"`,
			ghouls, ""),
			supplement("both", `"first", "second"`, toml, ""))
		got := faults.Error()
		if c != nil {
			results := rules.Of(c).Regions.Get("moor").Rows.For(1).Result
			got += strings.Join(text.Each(results, func(r game.Result) string { return r.To.Heading().ID }), " ")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", toml, got, want)
		}
	}
}

func TestACaseMeansItsOwnPacksEntries(t *testing.T) {
	const toml = "[counter.dread]\nstart = %d\n[monster.ghouls]\nlevel = %[1]d\nreactions = 'fight'\n" +
		"[patch.region.moor.rows]\n1.add = ['ghouls']\n"
	c, _ := testkit.Load(supplement("first", `"minimal"`, fmt.Sprintf(toml, 2), ""),
		supplement("second", `"minimal"`, fmt.Sprintf(toml, 5), "[[case]]\nname = 'a'\ndo = ['meet ghouls']\n"+
			"party = [{ name = 'Al', class = 'hunter' }]\n"+
			"expect = { foes.id = 'ghouls', foes.level = 5, Al.dread = 5 }"))
	c.Chosen = c.Chosen[1:]
	if runCases(t, c, nil) != 1 {
		t.Error("the case was not run")
	}
}

// vigil is a whole game with one hero, sanity and a clock.
const vigil = `
[counter.coins]
[counter.sanity]
start = 6
worth = 2
on.empty = { lost_by = "madness" }
[counter.days]
shared = true
start = %d
on.empty = { finish = "lost", reason = "The last day ends." }
[cause.madness]
fate = "dead"
[rank.horror]
[class.scholar]
life = 6
[patch.rules.party]
money = "coins"
size = 1
[patch.rules.foes]
rank = "horror"
[patch.rules.world]
modifiers = [{ forbid = "new-party" }]
on.game_start = { then = "rite" }
[quest.rite]
main = true
reward = { finish = "won" }
steps = [{ id = "house", text = "Shut the gate.", region = "hills", site = "house" }]
[region.valley]
roll = "1d6"
land = [{ to = "hills", cost = { days = 3 } }]
rows = { 1-6 = "witness" }
[region.hills]
roll = "1d6"
rows = { 1-6 = "witness" }
[event.witness]
choices.follow = { text = "Follow him", add = { days = -3 } }
choices.wait = { text = "Wait", add = { sanity = -1 } }
[dungeon.house]
goal = { marked = "shut" }
rooms.gate.actions.chant = { text = "chant", test = 5, pass = { mark = "shut" }, fail = { add = { sanity = -2 } } }
`

func TestAdviceCopesWithAClockAndWithSanity(t *testing.T) {
	endings := func(days int) map[string]map[string]int {
		c := mustLoad(t, testkit.Source("vigil", map[string]string{
			pack.ManifestName: "id = 'vigil'\nformat = 1\ngame = true\nextends = ['base']",
			"a.toml":          fmt.Sprintf(vigil, days),
		}))
		plan := sim.Plan{Content: c, Lineup: testkit.Lineup(t, c, ""), Policy: sim.Careful, Seed: 1, Runs: 200, Jobs: 1}
		return plan.Campaign(t.Context()).Endings
	}
	// Sanity allows three chants, and at least one of those passes in 70% of games.
	if got := endings(40); got[game.Won]["quest.rite"] < 120 ||
		got[game.Won]["quest.rite"]+got[game.Lost]["cause.madness"] != 200 {
		t.Errorf("with time to spare, the endings are %v", got)
	}
	// With three days, the journey and the witness would each end the game, and so are never chosen.
	if got := endings(3); got[game.Lost]["cause.madness"] != 200 {
		t.Errorf("with no time, the endings are %v", got)
	}
}

func TestAPackMayNotDefineAgainWhatItExtends(t *testing.T) {
	_, faults := testkit.Load(supplement("mine", `"minimal"`, "[monster.wild-dogs]\nlevel = 1\nreactions = 'fight'",
		""))
	if !faults.Failed() || !strings.Contains(faults[0].Message, "[patch.monster.wild-dogs]") {
		t.Errorf("got %v", faults)
	}
}

func TestAnIDInAListMeansThatEntryThoughOthersHaveItAsATag(t *testing.T) {
	c := testkit.Homebrew(t, map[string]string{"a.toml": "[table.t]\nrows = { 1-6 = 'settlement' }"})
	if results := c.Tables.Get("t").All(); len(results) != 1 || results[0].To.Heading().ID != "settlement" {
		t.Errorf("got %v", results)
	}
}

func TestAPackAddedToAGameUnderWay(t *testing.T) {
	const charm = "[item.charm]\nname = %q\n[patch.region.moor.rows]\n1.add = ['charm']\n"
	first := supplement("first", `"minimal"`, fmt.Sprintf(charm, "Old charm")+
		"2.add = ['spend']\n[counter.luck]\nstart = 3\n[event.spend]\nadd = { luck = -3 }", "")
	second := supplement("second", `"minimal"`, fmt.Sprintf(charm, "New charm")+
		"[counter.nerve]\nstart = 5\n[patch.region.moor]\non.arrive = { add = { nerve = -1 } }", "")
	before, err := typeLines(t, mustLoad(t, first), "give charm al", "trigger spend")
	if err != nil {
		t.Fatal(err)
	}
	after := game.New(mustLoad(t, first, second), 1, nil)
	saved, err := before.Game.Snapshot()
	if err := cmp.Or(err, after.Restore(saved)); err != nil {
		t.Fatal(err)
	}
	g := engine.Of(after)
	al := g.State.Member("al")
	luck, nerve := al.Counters["luck"], al.Counters["nerve"]
	if name := al.Gear[0].Title(nil); name != "Old charm" || luck != 0 || nerve != 5 {
		t.Errorf("Al has the %s, %d luck and %d nerve", name, luck, nerve)
	}
}

func TestTheExampleSupplementPlaysBesideAnother(t *testing.T) {
	vaults, _ := packs.Bundled().Bundled("candle-vaults")
	starter, _ := packs.Starter("4ad")
	c := mustLoad(t, vaults, starter)
	var ids []string
	for _, result := range c.Tables.Get("minions").Rows.For(2).Result[1:] {
		ids = append(ids, result.To.Heading().ID)
	}
	if got := strings.Join(ids, " "); got != "wax-folk mire-kobolds" {
		t.Errorf("a 2 has gained %s", got)
	}
}

// strangers returns Darkness and some supplements, which all have the same ids and add to the same tables.
func strangers(count int) []pack.Source {
	darkness, _ := packs.Bundled().Bundled("4ad")
	vaults, _ := packs.Bundled().Bundled("candle-vaults")
	sources := []pack.Source{darkness}
	for i := range count {
		id := fmt.Sprint("vaults-", i)
		files, _ := packs.Copy(vaults, id, id)
		written := map[string]string{}
		for name, content := range files {
			written[name] = string(content)
		}
		sources = append(sources, testkit.Source(id, written))
	}
	return sources
}

func BenchmarkSupplements(b *testing.B) {
	for _, count := range []int{0, 5, 10, 20} {
		sources := strangers(count)
		b.Run(fmt.Sprint("load/", count), func(b *testing.B) {
			for b.Loop() {
				mustLoad(b, sources...)
			}
		})
		for _, foe := range []string{"zombies", "hobgoblins"} { // Only the second has treasure.
			b.Run(fmt.Sprint(foe, "/", count), func(b *testing.B) {
				benchmarkFightTurn(b, mustLoad(b, sources...), foe)
			})
		}
	}
}

// benchmarkFightTurn plays whole recorded turns, each of which is one fight by a fresh party, with every prompt worded.
func benchmarkFightTurn(b *testing.B, c *game.Content, foe string) {
	g := game.New(c, 1, nil)
	engine.Of(g).State.Lineup = testkit.Lineup(b, c, "warrior:4,warrior:4,dwarf:4,barbarian:4")
	sit(g, func(q *session.Question) session.Answer {
		sheets.For(g).Notes(q)
		return session.Answer{}
	})
	err := g.Play(g.Turn)
	engine.Of(g).State.Next = []string{"monster." + foe}
	rewind := g.Checkpoint()
	for err == nil && b.Loop() {
		rewind()
		err = g.Play(g.Turn)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func TestATagIsEnoughInDarkness(t *testing.T) {
	const homebrew = `
[trait.frost]
tags = ["spell"]
actions.frost = { text = "freeze", target = "foe", wound = 2, spends = true }
[item.tonic]
kind = "supply"
tags = ["alchemical", "magic"]
price = 7
actions.sip = { text = "heal 1", at = "any", heal = 1, spends = true }
[item.pike]
kind = "weapon"
tags = ["plain"]
price = 8
[item.pavise]
kind = "shield"
price = 9`
	const cases = `
[[case]]
name = "An elf with a shield casts no spell"
party = [{ name = "Al", class = "elf", gear = ["sword", "pavise"], traits = ["frost"] }]
do = ["meet ogre"]
answers = { round = ["al frost", "(stop)"] }
expect = { refused = "may not" }
[[case]]
name = "No spell touches a living statue"
party = [{ name = "Al", class = "wizard", traits = ["frost"] }]
do = ["meet living-statue"]
answers = { round = ["al frost", "(stop)"] }
expect = { refused = "may not" }
[[case]]
name = "A spell is found on a scroll, which keeps through a rest and is cast once"
party = [{ name = "Al", class = "warrior", gear = ["sword"] }]
do = ["trigger scrolls", "town", "leave", "meet hobgoblins"]
answers = { round = ["al frost"] }
dice = { table = [1], spell = [7], count = [2], treasure = [1, 1, 1] }
expect = { Al.gear = ["sword"], foes.outcome = "won" }
[[case]]
name = "The alchemist and the armoury have their new wares, and a barbarian uses no magic"
party = [{ name = "Al", class = "barbarian", gear = ["sword"], gold = 50, wounds = 2 }]
do = ["trigger an-alchemist", "al sip", "trigger an-armoury"]
answers = { shop = ["buy tonic al"], more-racks = ["pike"] }
expect = { refused = "may not", party.gold = 43, Al.gear = ["tonic", "pike"] }`
	runCases(t, mustLoad(t, supplement("mine", `"4ad"`, homebrew, cases)), nil)
}
