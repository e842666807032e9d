package host_test

import (
	"bytes"
	"errors"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/play/host"
	"norn/interp/play/printer"
	"norn/interp/play/repl"
	"norn/interp/testkit"
	"norn/saves"
)

// A table is a game that can be left, and taken up again under other rules.
type table struct {
	*testing.T
	store memory
	setup saves.Setup
	party string
	// reloaded is what `reload` finds.
	reloaded *game.Content
}

func newTable(t *testing.T, party string) *table {
	return &table{T: t, party: party, setup: saves.Setup{Game: saves.Pack{ID: "4ar"}, Seed: 3}}
}

func brew(t *testing.T, toml string, manifest ...string) *game.Content {
	t.Helper()
	head := "id = 'brew'\nformat = 1\nextends = ['4ar']\n" + strings.Join(manifest, "\n")
	return testkit.Homebrew(t, map[string]string{"pack.toml": head, "a.toml": toml})
}

// play types some lines, set apart by |, and returns what was shown with its lines joined.
func (t *table) play(c *game.Content, typed string, settings ...string) string {
	t.Helper()
	var out bytes.Buffer
	input := repl.NewPiped(strings.NewReader(strings.ReplaceAll(typed, "|", "\n")+"\n"), &out, false)
	s := &host.Sitting{
		Console: &host.Console{Input: input, Screen: repl.NewScreen(&out, printer.Style{}), Person: true},
		Store:   &t.store, Setup: t.setup, Odds: weighOptions,
		Load: func(*saves.Setup) (*game.Content, error) { return t.reloaded, nil },
	}
	save, err := saves.Decode(t.store.file)
	if err != nil {
		err = s.Begin(c, testkit.Lineup(t, c, t.party))
	} else {
		s.Setup = save.Setup
		if settings != nil {
			s.Setup.Settings = map[string]string{settings[0]: settings[1]}
			s.SaveSoon()
		}
		err = s.Resume(c, save)
	}
	if _, declined := errors.AsType[host.Declined](err); err != nil && !declined {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

// shows checks that what was shown matches each pattern, or for one that begins with ! that it does not.
func (t *table) shows(shown string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		body, never := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile(body).MatchString(shown) == never {
			t.Errorf("want %s, in:\n%s", pattern, shown)
		}
	}
}

const ogre = `
[setting.fierce]
default = false
[monster.ogre]
level = 3
life = 40
rank = "legend"
reactions = "fight-to-the-death"
modifiers = [{ to = "foe_level", add = 3, when = { setting = "fierce" } }]
`

// inRoundTwo has a warrior with a shield defend twice with a 3, which is safe against level 3 and not against 6.
const inRoundTwo = "force 3 2 3|meet ogre|fight|note first|fight|note second"

func TestAChangedTurnIsAskedAboutOnce(t *testing.T) {
	g := newTable(t, "warrior:1:Al")
	g.play(brew(t, ogre), inRoundTwo)
	saved, harder := g.store.file, brew(t, strings.Replace(ogre, "level = 3", "level = 6", 1))
	g.shows(g.play(harder, "stop"), `against 3: safe.*against 6: takes 1 wound`, `life 7/7.*life 5/7`, `missing> stop$`)
	if !bytes.Equal(g.store.file, saved) {
		t.Error("the save was written before the player had agreed")
	}
	g.shows(g.play(harder, "continue"), `missing> continue.*round>`)
	g.shows(g.play(harder, "chronicle"), `!missing>`, `first.*second`)
}

func TestATurnThatComesOutTheSameIsNotAskedAbout(t *testing.T) {
	g := newTable(t, "warrior:1:Al")
	g.play(brew(t, ogre), inRoundTwo)
	g.shows(g.play(brew(t, ogre+"name = 'Brute'\ntext = 'Large.'\n[patch.monster.bear]\nlevel = 9"), "quit"),
		`!missing>`, `!played again`)
}

func TestNotesOutlastTheAnswersThatAreDropped(t *testing.T) {
	for name, changed := range map[string]string{
		"the foe flees":   strings.Replace(ogre, "fight-to-the-death", "flee", 1),
		"the foe is gone": "",
		"the game ends":   ogre + "on.fight_start = { finish = 'won' }",
	} {
		g := newTable(t, "warrior:1:Al")
		g.play(brew(t, ogre), inRoundTwo)
		g.shows(g.play(brew(t, changed), "continue|explore"), `missing> continue`, `!missing>.*missing>`)
		if file := string(g.store.file); !strings.Contains(file, "first") || !strings.Contains(file, "second") {
			t.Errorf("if %s, a note is lost:\n%s", name, file)
		}
	}
}

func TestReloadAndUndoAskBeforeTheyChangeATurn(t *testing.T) {
	g := newTable(t, "warrior:1:Al")
	g.reloaded = brew(t, strings.Replace(ogre, "level = 3", "level = 6", 1))
	g.shows(g.play(brew(t, ogre), inRoundTwo+"|reload|stop|party"), `missing> stop.*not reloaded.*party.*7/7`)
	g.shows(g.play(brew(t, ogre), "force 6 1|run|reload|undo|stop"),
		`Reloaded.*map> undo.*since that line.*missing> stop`, `!Undone`)
}

func TestAHouseRuleHoldsFromTheNextTurn(t *testing.T) {
	g, c := newTable(t, "warrior:1:Al"), brew(t, ogre)
	g.play(c, inRoundTwo)
	g.shows(g.play(c, "quit", "fierce", "true"), `hold from the next`, `Ogre: level 3`, `!missing>`, `!level 6`)
	g.shows(g.play(c, "force 6 1|run|meet ogre"), `Ogre: level 3.*map> meet ogre.*Ogre: level 6`, `!missing>`)
	g.shows(g.play(c, "quit"), `Ogre: level 6`, `!missing>`, `!house rules`)
}

func TestAnOlderSaveSaysThatItsTurnWasPlayedAgain(t *testing.T) {
	for name, pattern := range map[string]string{"4ar.fight.round": `played again`, "4ar.map.map": `!played again`} {
		file, err := os.ReadFile("../../../saves/samples/2/" + name + ".json")
		if err != nil && runtime.GOOS == "js" {
			t.Skip("there is no disk")
		}
		g := &table{T: t, store: memory{file}}
		g.shows(g.play(testkit.Bundled(t, "4ar"), "quit"), pattern, `!missing>`)
	}
}

const vault = `
[dungeon.d]
region = "danmark"
rooms.a.exits.north = "vault"
rooms.vault = { enter = { earn = 10, then = "idol" }, exits.north = "c" }
rooms.c.enter = { then = "idol" }
[event.idol]
choices.take = { once = true, earn = 100, then = "idol" }
choices.leave = { default = true }
`

func TestASaveFollowsRenamedRoomsEventsAndChoices(t *testing.T) {
	renamed := strings.NewReplacer("vault", "hoard", "idol", "statue", "take", "grab").Replace(vault)
	for _, declared := range []string{
		`"room.vault" = "hoard", "event.idol" = "statue", "choice.take" = "grab"`,
		`"dungeon.d.rooms.vault" = "hoard", "event.idol" = "statue", "event.idol.choices.take" = "grab"`,
	} {
		after := brew(t, renamed, "renamed = {"+declared+"}")
		midTurn, later := newTable(t, "warrior"), newTable(t, "warrior")
		midTurn.play(brew(t, vault), "goto danmark|enter d|go north|take")
		midTurn.shows(midTurn.play(after, "grab"), `statue> grab`, `!missing>`, `!grab.*\+100`)
		later.play(brew(t, vault), "goto danmark|enter d|go north|take|leave|go south")
		later.shows(later.play(after, "go hoard|go north|grab"), `back to`, `statue> grab`, `!missing>`, `!\+10`)
	}
	g := newTable(t, "warrior")
	g.play(brew(t, vault), "goto danmark|enter d|go north|leave|go south")
	g.shows(g.play(brew(t, renamed), "stop"), `uses the room "vault"`)
	_, faults := testkit.Load(testkit.Source("brew", map[string]string{
		"pack.toml": "id = 'brew'\nformat = 1\nrenamed = { 'room.vault' = 'horde' }", "a.toml": renamed,
	}))
	g.shows(faults.Report(), `no save can follow the rename of room.vault`)
}

func TestChangeReachesOnlyTheRollsSinceTheLastQuestion(t *testing.T) {
	const settled = `change No roll is left`
	c := brew(t, ogre+"[monster.hare]\nlevel = 1\nreactions = { 1-5 = 'flee', 6 = 'fight' }")
	for _, test := range []struct{ name, pace, typed, want string }{
		{"a reaction", host.Steady, "force 6|meet hare|change", `change 1 Reaction`},
		{"past a note", host.Steady, "force 6|meet hare|note x|change 1|keep|chronicle", `change> keep.*chronicle.* x`},
		{"a finished encounter", host.Steady, "force 1|meet hare|change", settled},
		{
			"a fight that the pace played", host.Brisk, "force 6 5 5 5 5 5 5|meet hare|change",
			`change (No roll|Rolls.*Treasure)`,
		},
		{"past an offer", host.Steady, "force 5 1|meet ogre|fight|keep|change", `change> keep.*change 1 Al defends, 5`},
	} {
		g := newTable(t, "warrior:1:Al,skald:1:Bo,wyrd:1:Cy")
		g.setup.Pace = test.pace
		if test.name == "past an offer" {
			c = brew(t, ogre+"attacks = 3")
		}
		g.shows(test.name+": "+g.play(c, test.typed), test.want, `!change Rolls.*Reaction.*Treasure`)
	}
	g := newTable(t, "skald,wyrd")
	g.setup.Ironman = true
	g.shows(g.play(c, "force 6|meet bear|change|change 1"), `change 1 This is an ironman game`, "!type `change`")
}

func TestABriskGameIsTheSameIfItIsReopened(t *testing.T) {
	c := testkit.Bundled(t, "barrow")
	const first, then = "|later|||run||leif heal yrsa||||||yrsa attack", ""
	whole, parted := newTable(t, ""), newTable(t, "")
	whole.setup.Seed, whole.setup.Pace = 112, host.Brisk
	parted.setup = whole.setup
	whole.play(c, first+"|"+then+strings.Repeat("|", 20))
	warned := false
	for line := range strings.SplitSeq(first+"|"+then+strings.Repeat("|", 20), "|") {
		if warned {
			line = "|" + line // Each sitting gives a warning afresh.
		}
		shown := parted.play(c, line)
		warned = !warned && strings.Contains(shown, "Press Enter again")
	}
	if !bytes.Equal(whole.store.file, parted.store.file) {
		t.Errorf("in one sitting:\n%s\nand in many:\n%s", whole.store.file, parted.store.file)
	}
}

func TestPlayIsNotRewritten(t *testing.T) {
	c := asGame(t, `
[dungeon.d]
region = "danmark"
remade = true
rooms.a.exits = { north = "b", east = "side" }
rooms.side.text = "Dust."
rooms.b = { again = { meet = { monster = "rat" } }, exits.north = "c" }
rooms.c.text = "Deep."
[monster.rat]
level = 1
treasure = "none"
reactions = "fight"
[event.shortcut]
then = "dungeon.d"
go = "c"
[event.despair]
choices.on = {}
choices.give-up = { finish = "lost" }
[event.stall]
shop = { prices = { sword = 5 } }`)
	const in = "goto danmark|enter d|"
	for name, test := range map[string][]string{
		"a dungeon is entered once": {"trigger shortcut", `Deep`, `!goes (back )?into.*goes (back )?into`},
		"a walk stops after a fight": {
			in + "go north|go north|force 5 5|go a|||look", `Rat.*room> look B`, `!go a.*back to A`,
		},
		"leaving for good is asked": {
			in + "leave||leave|yes", `for good\. Do you mean to\?.*confirm> .*room> leave.*confirm> yes.*map>`,
		},
		"giving up is asked": {
			"trigger despair|give up||give up|yes", `confirm> .*despair> give up.*confirm> yes.*game is lost`,
		},
		"undo works inside a purchase": {
			"set al fame 9|trigger stall|buy|sword|undo|undo", `for> undo Undone.*buy> undo Undone.*shop>`,
		},
		"names differ": {"party", `Al level.* Al 2 level`},
	} {
		g := newTable(t, "warrior:1:Al")
		if name == "names differ" {
			g.party = "warrior:1:Al,skald:1:Al"
		}
		g.shows(name+": "+g.play(c, test[0]), test[1:]...)
	}
}

func TestALimitIsSaidAloud(t *testing.T) {
	g := newTable(t, "warrior")
	shown := g.play(testkit.Bundled(t, "4ar"), strings.Repeat("enlist warrior|", 24)+"quit")
	g.shows(shown, `Warrior is left out, since a party can have only 24 members`)
}
