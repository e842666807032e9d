package interp_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/testkit"
)

const (
	imp    = "[monster.imp]\nlevel = 3\nreactions = \"fight\"\n"
	region = "[region.moor]\nland = [\"alba\"]\nroll = \"1d6\"\n[region.moor.rows]\n"
	quest  = "[quest.q]\n[[quest.q.steps]]\nid = \"a\"\ntext = \"t\"\n"
)

// Each check of the loader has a fixture: a file, the line blamed, and part of the message.
func TestEveryCheckNamesItsLine(t *testing.T) {
	scripted := imp + `script = "s"`
	for _, tt := range []struct {
		toml, lua, manifest string
		line                int
		want                string
	}{
		{toml: "[counter.c]\nmax = 5\n[event.e]\nwhen = { counter = { c = '9+' } }", line: 4,
			want: "warning: c is never 9+"},
		{toml: "[counter.c]\n[monster.imp]\nlevel = 'c'\nreactions = 'fight'", line: 3, want: "there is no hero here"},
		{toml: "[counter.c]\nstart = 6\nmax = 5", line: 2, want: "start is above max"},
		{toml: "[table.t]\nfrom = 'nothing-has-this'", line: 2, want: "nothing has the tag"},
		{toml: imp + "lief = 2", line: 4, want: `unknown key "lief"; did you mean "life"?`},
		{toml: "[monster.imp]\nLevel = 3\nreactions = \"fight\"", line: 2, want: `did you mean "level"?`},
		{toml: "[monster.imp]\nreactions = \"fight\"", line: 1, want: "level is missing"},
		{toml: "[patch.rules.phrases]\nround_begn = 'Go.'", line: 2, want: `did you mean "round_begun"?`},
		{toml: "[patch.rules.phrases]\nround_begun = 'Round {rond}.'", line: 2, want: `did you mean "round"?`},
		{toml: "[patch.rules.phrases]\nround_begun = 'Round {round.'", line: 2, want: "a stray {"},
		{toml: imp + "icon = 'wolf-hed'", line: 4, want: `did you mean "wolf-head"?`},
		{toml: imp + "image = '../cave.png'", line: 4, want: "not inside this pack"},
		{toml: imp + "image = 'a.toml'", line: 4, want: "not a PNG, JPEG or WebP image"},
		{toml: "[monstr.imp]", line: 1, want: `did you mean "monster"?`},
		{toml: "[monster.Imp]\nlike = \"bear\"", line: 1, want: `as in "imp"`},
		{toml: "[monster]\nlevel = 3", line: 2, want: "belongs to an entry"},
		{toml: "level = 3", line: 1, want: "needs a heading"},
		{toml: imp + `page = "4"`, line: 4, want: "leave out the quotes"},
		{toml: imp + "name = 4", line: 4, want: `write "4"`},
		{toml: imp + "life = 1.5", line: 4, want: "must be a whole number or dice"},
		{toml: imp + "hp = 2", line: 4, want: `did you mean "life"? For example: life = 4`},
		{toml: "[monster.imp]\nhd = 3\nreactions = 'fight'", line: 2, want: `did you mean "level"?`},
		{toml: imp + "loot = '2d6 gold'", line: 4, want: `did you mean "treasure"?`},
		{toml: "[item.ring]\nkind = 'trinket'\nlevel = 3", line: 3, want: "it is a key of monster entries"},
		{toml: "[item.ring]\nkind = 'trinket'\nheal = 3", line: 3, want: "actions.use = { heal = 3 }"},
		{toml: "[dungeon.d.rooms.a]\nmonster = 'bear'", line: 2, want: `enter = { meet = "bear" }`},
		{toml: "[enemy.imp]\n[table.t]\nrows = { 1-6 = 'imp' }", line: 1, want: `did you mean "monster"?`},
		{toml: imp + `text = "It calls "come" to you."`, line: 4, want: `a quote inside the text`},
		{toml: imp + `reward = { say = "It calls "come".", share = 1 }`, line: 4, want: `a quote inside the text`},
		{toml: imp + `text = 'It's here'`, line: 4, want: `text = "It's here"`},
		{toml: imp + `text = "Up \ down"`, line: 4, want: "a backslash inside text"},
		{toml: imp + `text = "C:\Users"`, line: 4, want: "a backslash inside text"},
		{toml: imp + "text = \"\"\"\nA \\d\n\"\"\"", line: 5, want: "a backslash inside text"},
		{toml: "[event.e]\nmeet = bear\npass = { share = 1 }", line: 2, want: `write meet = "bear"`},
		{toml: imp + "life = 0", line: 4, want: "must be 1 or more"},
		{toml: imp + `count = "2000"`, line: 4, want: "the limit is 1000"},
		{toml: imp + `count = "2d"`, line: 4, want: "bad dice"},
		{toml: imp + `count = "1001d6"`, line: 4, want: "the limit is 1000 dice"},
		{toml: imp + "count = 1d6", line: 4, want: `write count = "1d6"`},
		{toml: imp + "once = True", line: 4, want: "write once = true"},
		{toml: imp + "name = “Imp”", line: 4, want: "curly quotes"},
		{toml: imp + `name = "Imp`, line: 4, want: "closing quote"},
		{toml: imp + "name =", line: 4, want: "has no value"},
		{toml: imp + "a stray line", line: 4, want: "start a comment with #"},
		{toml: imp + "level = 4", line: 4, want: "set twice"},
		{toml: imp + imp, line: 4, want: "[patch.monster.imp]"},
		{toml: "[quest.q.steps]\nid = \"a\"\n[quest.q.steps]\nid = \"b\"", line: 3, want: "double brackets"},
		{toml: "[monster.my imp]", line: 1, want: "this heading is not TOML"},
		{toml: "a" + strings.Repeat(".a", 32) + " = 1", line: 1, want: "the limit is 32 levels"},
		{toml: strings.Repeat("#", pack.MaxFileSize+1), line: 1, want: "the limit is 4 MB"},
		{toml: imp + `treasure = "lots"`, line: 4, want: `or "none"`},
		{toml: imp + `rank = "legnd"`, line: 4, want: `did you mean "legend"?`},
		{toml: imp + `original = ["life"]`, line: 4, want: `no key "life"`},
		{toml: "[monster.imp]\nlevel = 3\nreactions = \"bribe\"", line: 3, want: "needs an amount"},
		{toml: "[monster.imp]\nlevel = 3\nreactions = \"fight to the death\"", line: 3, want: `"fight-to-the-death"`},
		{toml: "[monster.imp]\nlevel = 3\nreactions = { 1-5 = \"fight\" }", line: 3, want: "no row for a roll of 6"},
		{toml: "[monster.wolves]\nlevel = 3", line: 1, want: "write [patch.monster.wolves]"},
		{toml: "[patch.monster.wolfs]\nlevel = 3", line: 1, want: `did you mean "wolves"?`},
		{toml: "[patch.monstr.wolves]\nlevel = 3", line: 1, want: `no kind "monstr"`},
		{toml: "[monster.imp]\nlike = \"wolfs\"", line: 2, want: `did you mean "wolves"?`},
		{toml: "[monster.imp]\nlike = 3", line: 2, want: "like takes the id"},
		{toml: "[monster.a]\nlike = \"b\"\n[monster.b]\nlike = \"a\"", line: 4, want: "loop"},
		{toml: region + "1-5 = \"bear\"", line: 4, want: "no row for a roll of 6"},
		{toml: region + "1-4 = \"bear\"\n4-6 = \"bear\"", line: 6, want: "rows 1-4 and 4-6 overlap"},
		{toml: region + "1-6 = \"bear\"\n7 = \"bear\"", line: 6, want: "row 7 cannot be rolled"},
		{toml: region + "6-1 = \"bear\"", line: 5, want: "runs backwards"},
		{toml: region + "1-5 = \"bear\"\n6+ = \"bear\"", line: 6, want: `write "6+"`},
		{toml: region + "1-6 = \"beer\"", line: 5, want: `did you mean "bear"?`},
		{toml: region + "1-6 = \"imp\"\n" + imp + "[event.imp]", line: 5, want: `write "monster.imp" or "event.imp"`},
		{toml: "[region.moor]\nland = [\"alba\"]", line: 1, want: "rows is missing"},
		{toml: "[region.moor]\nrows = { 2-12 = \"bear\" }", line: 1, want: "no route joins moor"},
		{toml: "[patch.region.alba]\nland.add = [\"alba\"]", line: 2, want: "to itself"},
		{toml: "[patch.region.alba]\nat = [1]", line: 2, want: "two numbers"},
		{
			toml: "[table.a]\nrows = { 1-6 = \"b\" }\n[table.b]\nrows = { 1-6 = \"a\" }",
			line: 4,
			want: "loop without end: a → b → a",
		},
		{toml: "[table.a]\nrows = { 1 = \"a\", 2-6 = \"bear\" }", line: 2, want: "warning: these tables can loop"},
		{toml: imp, line: 1, want: "warning: monster.imp is unused"},
		{toml: imp + `modifiers = [{ to = "atack", add = 1 }]`, line: 4, want: `did you mean "attack"?`},
		{toml: imp + `modifiers = [{ add = 1 }]`, line: 4, want: "to is missing"},
		{toml: imp + `modifiers = [{ to = "attack" }]`, line: 4, want: "does nothing"},
		{toml: imp + `modifiers = [{ to = "attack", auto = "win" }]`, line: 4, want: "use pass or fail"},
		{toml: imp + `modifiers = [{ to = "price", add = "1d6" }]`, line: 4, want: "cannot be changed by dice"},
		{toml: imp + `modifiers = [{ to = "price", times = "half" }]`, line: 4, want: "a fraction"},
		{toml: imp + `modifiers = [{ forbid = "sheild" }]`, line: 4, want: `did you mean "shield"?`},
		{
			toml: imp + `modifiers = [{ to = "attack", add = 1, when = { foe = "sword" } }]`,
			line: 4,
			want: `no monster, rank or trait has the id or tag "sword"`,
		},
		{toml: imp + `modifiers = [{ allow = "guard", when = { setting = "nope" } }]`, line: 4, want: "no setting"},
		{toml: imp + `change = { how = "reroll", to = "atack" }`, line: 4, want: `no roll "atack"`},
		{toml: imp + `actions.Go = { text = "go" }`, line: 4, want: "cannot be typed"},
		{toml: imp + `actions.go = { uses = "1d6" }`, line: 4, want: "uses are not rolled"},
		{
			toml: imp + `modifiers = [{ to = "attacks", add = 1 }]`,
			line: 4,
			want: `write "hero_attacks" or "foe_attacks"`,
		},
		{toml: imp + `modifiers = [{ to = "amount", add = 1 }]`, line: 4, want: `cannot change "amount"`},
		{
			toml: imp + `modifiers = [{ allow = "guard", when = { outnumbering = false } }]`,
			line: 4,
			want: "write unless",
		},
		{toml: imp + `on.wounding = { wound = 1 }`, line: 4, want: `did you mean "wounding_blow"?`},
		{toml: imp + `on.fight_start = { heal = 1 }`, line: 4, want: "say who this falls on"},
		{
			toml: imp + `actions.freeze = { target = "foe", grant = "frozen" }`,
			line: 4,
			want: "warning: on a foe, frozen stops the heroes",
		},
		{toml: imp + `reward = { give = "goats" }`, line: 4, want: "name it under then"},
		{toml: imp + `reward = { heal = 1, lasting = "mortal" }`, line: 4, want: "add wound"},
		{toml: imp + `reward = { finish = true }`, line: 4, want: `use "won" or "lost"`},
		{toml: imp + `on.foe_turn = { who = "foe", earn = 1 }`, line: 4, want: "earn cannot happen to a foe"},
		{toml: imp + `actions.oil = { target = "weapon", heal = 1 }`, line: 4, want: "heal cannot happen to a weapon"},
		{toml: imp + `reward = { save = 4, then = "bear" }`, line: 4, want: "save does nothing here"},
		{toml: imp + `reward = { take = "swrod" }`, line: 4, want: `did you mean "sword"?`},
		{toml: imp + `actions.quit = { at = "map" }`, line: 4, want: `"quit" is one of Norn's own`},
		{toml: "[fate.undo]\nplaces = 1", line: 1, want: `"undo" is one of Norn's own`},
		{
			toml: "[sheet.save]\nscript = 's'",
			lua:  "return { show = function() end }",
			line: 1,
			want: `"save" is one of Norn's own`,
		},
		{
			toml: "[monster.imp]\nlevel = 3\nreactions = { 2-6 = \"flee 1d6\", 1 = \"bribe 1\" }",
			line: 3,
			want: "flee takes no amount",
		},
		{toml: "[table.a]\nroll = \"70d100\"\nrows = \"bear\"", line: 3, want: "the limit is 100000 steps"},
		{toml: "[trait.a]\nlasts = \"week\"", line: 2, want: "not a length of time"},
		{toml: "[trait.a]\ntraits = [\"a\"]", line: 2, want: "loop"},
		{toml: "[class.a]\nlife = \"2d6\"", line: 2, want: "not rolled"},
		{toml: "[roll.a]\ndice = 4", line: 2, want: "needs dice"},
		{toml: "[quest.q]\nsteps = []", line: 2, want: "at least one step"},
		{toml: quest, line: 2, want: "warning: this step has no goal"},
		{toml: quest + `rolls = "9+"`, line: 2, want: "site is missing"},
		{toml: quest + `site = "bear"`, line: 2, want: "region is missing"},
		{toml: quest + "site = \"bear\"\nregion = \"alba\"\nrolls = \"13+\"", line: 7, want: "never rolls 13+"},
		{toml: quest + `enter = "town"`, line: 5, want: `no town has the id or tag "town"`},
		{
			toml: quest + "enter = \"hall\"\n[[quest.q.steps]]\nid = \"a\"\ntext = \"t\"\nenter = \"hall\"",
			line: 7,
			want: "two steps",
		},
		{toml: "[setting.s]\ndefault = \"x\"\nvalues = [\"y\"]", line: 2, want: "not among the values"},
		{toml: "[rules.fihgt]", line: 1, want: "no rules called"},
		{toml: "[record.monster]", line: 1, want: "already a kind"},
		{toml: "[record.gem]\nfields = { cost = \"numbr\" }", line: 2, want: `did you mean "number"?`},
		{toml: "[record.gem]\nfields = { cost = \"number\" }\n[gem.ruby]", line: 3, want: "cost is missing"},
		{
			toml: "[record.gem]\nfields = { cost = \"number\" }\n[gem.ruby]\ncost = \"x\"",
			line: 4,
			want: "cost must be a whole number",
		},
		{toml: "[command.c]", line: 1, want: "script is missing"},
		{toml: scripted, line: 4, want: "no script scripts/s.lua"},
		{toml: "[event.e]\nscript = \"s\"", lua: "return {}", line: 2, want: "has no hook run"},
		{
			toml: scripted,
			lua:  "local s = {}\nfunction s:after_defense() end\nreturn s",
			line: 2,
			want: `did you mean "after_defence"?`,
		},
		{toml: scripted, lua: "return { before_hero_wounded = 3 }", line: 1, want: "must be a function"},
		{toml: scripted, lua: "local s = {}\n\nlocal t", line: 3, want: "add `return`"},
		{toml: scripted, lua: "local s = {}\nif 1 != 2 then end", line: 2, want: "~="},
		{toml: scripted, lua: "local s = {}\nfunction s:before_hero_wounded()", line: 2, want: "an `end`"},
		{
			toml: scripted,
			lua:  "local s = {}\nfunction s.before_hero_wounded(harm)\n  return self.store\nend\nreturn s",
			line: 2,
			want: "with a colon",
		},
		{toml: scripted, lua: "local s = {}\ncount = 1", line: 2, want: "count is not a local"},
		{toml: scripted, lua: "\n\nerror('boom')", line: 2, want: "boom"},
		{
			toml: scripted,
			lua:  "return { before_hero_wounded = function() os.exit() end }",
			line: 1,
			want: "warning: os does not exist",
		},
		{
			toml: scripted,
			lua:  "local n = 0\nreturn { before_hero_wounded = function() n = n + 1 end }",
			line: 2,
			want: "warning: n is forgotten",
		},
		{toml: scripted, lua: "--" + strings.Repeat("-", pack.MaxScriptSize), line: 1, want: "the limit is 64 KB"},
		{manifest: "id = \"brew\"\nformat = 2", line: 2, want: "reads pack format 1"},
		{manifest: "format = 1", line: 1, want: "id is missing"},
		{manifest: "id = \"brew\"\nformat = 1\nextends = [\"4arr\"]", line: 3, want: `did you mean "4ar"?`},
		{manifest: "id = \"brew\"\nformat = 1\nextends = [\"brew\"]", line: 3, want: "loop"},
		{manifest: "id = \"brew\"\nformat = 1\nextends = [\"4ar\", \"4at\"]", line: 3, want: "different games"},
		{manifest: "id = \"brew\"\nformat = 1\nremove = [\"bear\"]", line: 3, want: `"KIND.bear"`},
		{manifest: "id = \"brew\"\nformat = 1\nremove = [\"monster.bear\"]", line: 3, want: "still names it"},
		{manifest: "id = \"brew\"\nformat = 1\ngame = true", line: 1, want: "nothing to play"},
		{manifest: "id = \"brew\"\nformat = 1\ngame = true\nextends = [\"base\"]", line: 1, want: "at least one class"},
		{
			toml: imp + `modifiers = [{ to = "reaction", auto = "fail" }]`,
			line: 4,
			want: "warning: auto does nothing to a reaction roll",
		},
		{
			toml: imp + `modifiers = [{ to = "foe_level", dice = 2 }]`,
			line: 4,
			want: "warning: auto, die, dice, without and perilous do nothing to foe_level",
		},
		{toml: imp + `modifiers = [{ allow = "sword" }]`, line: 4, want: "warning: allow does nothing for items"},
		{
			toml: "[patch.class.skald]\nforbid.add = [\n\"bow\",\n\"wand\",\n]",
			line: 4,
			want: `"wand" is neither a deed nor`,
		},
		{
			toml: "[patch.trait.child-of-a-jotunn]\n\nactions.smite.unless.hero.add = [\"dazd\"]",
			line: 3,
			want: `no class or trait has the id or tag "dazd"`,
		},
	} {
		t.Run(tt.want, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{"a.toml": tt.toml}
			if tt.lua != "" {
				files["scripts/s.lua"] = tt.lua
			}
			if tt.manifest != "" {
				files[pack.ManifestName] = tt.manifest
			}
			c, faults := testkit.Load(testkit.Source("brew", files))
			errors := slices.DeleteFunc(faults.Sorted(), func(f pack.Fault) bool { return f.Warning })
			if len(errors) > 1 && tt.manifest == "" {
				t.Errorf("one mistake gives several faults:\n%v", errors)
			}
			for _, fault := range faults {
				if strings.Contains(fault.Error(), tt.want) && fault.Line == tt.line && (c == nil) != fault.Warning {
					return
				}
			}
			t.Errorf("want line %d; got\n%v", tt.line, faults)
		})
	}
}

func TestAllFaultsAreReportedAtOnceButOneSyntaxErrorForEachFile(t *testing.T) {
	_, faults := testkit.Load(testkit.Source("brew", map[string]string{
		"a.toml": region + "1-3 = \"imp\"\n4-6 = \"elf\"\n[monster.imp]\nlevel = 3\nlief = 2\nreactions = \"fihgt\"",
		"b.toml": "[monster.elf]\nlevel = 1d6\nname = “Elf”",
	}))
	got := text.Each(faults.Sorted(), func(f pack.Fault) string { return f.Pos.String() })
	if want := []string{"brew/a.toml:9", "brew/a.toml:10", "brew/b.toml:2"}; !slices.Equal(got, want) {
		t.Errorf("want faults at %v; got\n%v", want, faults)
	}
}

func TestThousandsOfFaultsAreAllReported(t *testing.T) {
	for _, entry := range []string{
		"[event.e%d]\nthen = 'x%[1]d'\n", "[event.e%d]\nlike = 'x%[1]d'\n", "[event.e%d]\nk%[1]d = 1\n",
		"[event.e%d]\nthen = 'e%[1]d'\n",
	} {
		var toml strings.Builder
		for i := range 5000 {
			fmt.Fprintf(&toml, entry, i)
		}
		_, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": toml.String()}))
		if got := len(slices.DeleteFunc(faults, func(f pack.Fault) bool { return f.Warning })); got != 5000 {
			t.Errorf("%q: %d faults", entry, got)
		}
	}
}

func TestPacksMergeByOneRule(t *testing.T) {
	first := testkit.Source("first", map[string]string{"a.toml": `
[patch.monster.wolves]
level = 4
tags.add = ["beast"]
[monster.dire-wolves]
like = "wolves"
tags.add = ["dire"]
[patch.region.vestfold]
land.remove = ["gotaland"]
rows.11 = "dire-wolves"`})
	second := testkit.Source("second", map[string]string{"a.toml": "[patch.monster.wolves]\nlevel = 5"})
	c, faults := testkit.Load(first, second)
	if len(faults) != 1 || !strings.Contains(faults[0].Error(),
		`warning: the packs "first" (at first/a.toml:2) and "second" both set monster.wolves.level`) {
		t.Fatal(faults)
	}
	r := rules.Of(c)
	dire, vestfold := r.Monsters.Get("dire-wolves"), r.Regions.Get("vestfold")
	got := fmt.Sprint(&dire.Level, dire.Tags, len(vestfold.Routes))
	for total := 10; total <= 12; total++ {
		got += " " + vestfold.Rows.For(total).Result[0].To.Heading().ID
	}
	if want := "5 [beast dire] 3 kings-hall dire-wolves kings-hall"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOneBadRouteIsOneFault(t *testing.T) {
	const isles = "[region.a]\nrows = \"bear\"\nland = [\"b\"%s]\n[region.b]\nrows = \"bear\"\nland = \"c\"\n" +
		"[region.c]\nrows = \"bear\""
	for route, want := range map[string]string{
		`, "albba"`: `did you mean "alba"?`, "": "no route joins a, or the 2 regions joined to it,",
	} {
		_, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": fmt.Sprintf(isles, route)}))
		if len(faults) != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("want only %q; got\n%v", want, faults)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "[table.t]\nname = \"Trölls\"\nroll = \"1d3+1\"\n[table.t.rows]\n2-3 = \"bear\"\n4 = \"wolves\"\n"
	utf16 := []byte{0xff, 0xfe}
	for _, r := range clean {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for name, saved := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": string(utf16),
		"en dash": strings.ReplaceAll(clean, "2-3", "2–3"),
		"zeros":   strings.ReplaceAll(clean, "2-3", "02-03"), "dice": strings.ReplaceAll(clean, "1d3+1", "1 + 1D3×1"),
	} {
		table := testkit.Homebrew(t, map[string]string{"a b/c.TOML": saved}).Tables.Get("t")
		if table.Name != "Trölls" || table.Rows[0].Range.String() != "2-3" || len(table.Rows) != 2 {
			t.Errorf("%s: got %q, %v", name, table.Name, table.Rows[0].Range)
		}
	}
}

func TestAFileInAnotherEncodingIsNamedWithHowToSaveIt(t *testing.T) {
	for saved, line := range map[string]int{
		"[table.t]\nname = \"Tr\xf6lls\"\n": 2, "\ufeff\r\n\r\n# it\x92s": 3, "#\x00\n\x00": 1,
	} {
		_, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": saved}))
		if len(faults) != 1 || faults[0].Line != line || !strings.Contains(faults[0].Message, "Save As") {
			t.Errorf("%q gave %v", saved, faults)
		}
	}
}

func TestDashesInTextAreLeftAlone(t *testing.T) {
	const written = "Roll: 1 – 3 = safe, 4–6 = ambush"
	table := testkit.Homebrew(t, map[string]string{
		"a.toml": "[table.t]\ntext = \"" + written + "\"\nrows = { 1–3 = \"bear\", 4 – 6 = \"wolves\" }",
	}).Tables.Get("t")
	if table.Text != written || len(table.Rows) != 2 {
		t.Errorf("got %q, and %d rows", table.Text, len(table.Rows))
	}
}

func TestARowBelowZeroCanBePatched(t *testing.T) {
	toml := "[table.t]\nroll = \"1d6-2\"\nrows = { \"2 or less\" = \"bear\", 3-4 = \"wolves\" }\n" +
		"[patch.table.t.rows]\n0 = \"trolls\""
	rows := testkit.Homebrew(t, map[string]string{"a.toml": toml}).Tables.Get("t").Rows
	got := rows.For(-1).Result[0].To.Heading().ID + rows.For(0).Result[0].To.Heading().ID +
		rows.For(1).Result[0].To.Heading().ID
	if got != "beartrollsbear" {
		t.Errorf("got %s", got)
	}
}

func benchmarkLoad(b *testing.B, copies int) {
	files := map[string]string{}
	for n := range copies * 160 { // About the bytes of Ragnarök for each copy.
		files[fmt.Sprint(n/20, ".toml")] += fmt.Sprintf("[region.r%d]\ntext = %q\nland = [\"alba\"]\n"+
			"[region.r%[1]d.rows]\n2-6 = \"m%[1]d\"\n7-12 = \"settlement\"\n"+
			"[monster.m%[1]d]\nlike = \"trolls\"\nlevel = 4\ntext = %[2]q\nmodifiers = [{ to = \"attack\", add = 1, "+
			"when = { item = \"sword\" } }]\n", n, strings.Repeat("Word ", 40))
	}
	for b.Loop() {
		if c, faults := testkit.Load(testkit.Source("big", files)); c == nil {
			b.Fatal(faults)
		}
	}
}

func BenchmarkLoadRagnarok(b *testing.B) { benchmarkLoad(b, 0) }
func BenchmarkLoadTenTimes(b *testing.B) { benchmarkLoad(b, 9) }
