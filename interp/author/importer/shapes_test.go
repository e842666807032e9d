package importer_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"norn/interp/author/importer"
	"norn/interp/author/tables"
	"norn/interp/testkit"
)

// A sample is a file with phrases, between tildes, that its import must have. One that begins with ! must be absent.
type sample struct{ name, file, want string }

func checkSamples(t *testing.T, game string, samples []sample) {
	t.Helper()
	options := importer.Options{Content: testkit.Bundled(t, game), ID: "t"}
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			imported, err := importer.Read(s.name, []byte(s.file), options)
			got := tables.Tidy(shown(imported))
			if err != nil {
				got = "REFUSED " + err.Error()
			}
			for want := range strings.SplitSeq(s.want, "~") {
				phrase, absent := strings.CutPrefix(want, "!")
				if strings.Contains(got, phrase) == absent || err != nil && !strings.Contains(s.want, "REFUSED") {
					t.Fatalf("want %q of\n%s", want, got)
				}
			}
			manifest := fmt.Sprintf("id = 'brew'\nformat = 1\nextends = [%q]", game)
			c, faults := testkit.Load(testkit.Source("brew", map[string]string{
				"pack.toml": manifest, "a.toml": imported.TOML,
			}))
			if c == nil && !strings.Contains(s.name, "gap") {
				t.Error(faults)
			}
		})
	}
}

func TestWordsStayWords(t *testing.T) {
	const words = "![monster.~!choices.~!wound =~!share =~!earn =~!test =~!meet =~!then =~!= settlement"
	var samples []sample
	for _, row := range []string{
		"He or she is either very old or badly dressed.",
		"You can squeeze through a gap that is 3 or more hands wide.",
		"You can see a tower, or perhaps a mill.",
		"You may carry a sword or axe.",
		"Each hero must make a will save or drop their torch.",
		"A well: a) mossy b) deep",
		"A jar that holds 4 gold teeth.",
		"A blade honed on it deals 1d4 damage.",
		"6 opals worth 20 fame each",
		"You find 3 fame seekers.",
		"If the chest is opened, each hero takes 1 wound.",
		"The lid may be lifted. Each hero takes 1 wound.",
		"Each hero takes 1 wound per day without water.",
		"Spell Scroll (Level 1)",
		"1d3 scrolls of flight, level 2",
		"Fireball, level 3 spell",
		"A hero who rests here gains a level 2 blessing.",
		"Carry medicine to a starving settlement",
		"Wolves",
	} {
		samples = append(samples, sample{row, "1) " + row + "\n2) Rain\n3) Snow", words})
	}
	checkSamples(t, "4ar", append(samples,
		sample{"names", "Ship names\n1) Wolves\n2) Bear", words},
		sample{"loot.csv", "Roll,Loot\n1,Bear\n2,\"Prayer strip, level 1\"", words},
		sample{"spells.csv", "Roll,Spell,Level\n1,Sleep,1\n2,Bear,2", words + "~Sleep, level 1"},
		sample{"only sometimes.md", "# A\n1. If it rains, see [[#B]]\n2. Mud\n# B\n1. Ice\n2. Fog", words},
	))
}

func TestFormsThatMeanOneThing(t *testing.T) {
	checkSamples(t, "4ar", []sample{
		{"encounters", "Encounters at sea\n1) Bear\n2) Fog\n3) Imp (Level 2)", "1 = bear~[monster.imp]"},
		{"a wound", "1-6) A rockfall. Each hero takes 1 wound.", "who = each wound = 1"},
		{"a save in words", "1-6) Save versus level 4 or be sick.", "test = 4 fail = { say = Be sick. }~give its fail"},
		{"two ways", "1-6) You may ford the stream, or go round.", "choices.ford]~choices.go]"},
		{
			"roll twice", "1-2) Rain\n3) Snow\n4) Roll twice",
			"then = [t-once, t-once]~[table.t-once.rows] 1-2 = t-rain 3 = t-snow 4 = reroll",
		},
		{"twice elsewhere", "Day\n1-6) Roll twice on the Night table\n\nNight\n1-6) Fog", "then = [night, night]"},
		{
			"a block link.md", "# Port\n|d2|Result|\n|-|-|\n|1|Gulls|\n|2|`dice: [[Port#^cargo]]`|\n\n" +
				"|d2|Result|\n|-|-|\n|1|Tar|\n|2|Fish|\n^cargo", "2 = cargo~name = Cargo~!^",
		},
		{
			"an oracle link.yaml", "oracles:\n  sea:\n    name: Sea\n    contents:\n      sky:\n        name: Sky\n" +
				"        dice: 1d2\n        rows: &sky\n        - {min: 1, max: 1, text: Clear}\n" +
				"        - {min: 2, max: 2, text: 'A [storm](id:mine/oracles/sea/storm)'}\n" +
				"      storm:\n        name: Storm\n        rows:\n        - roll: {min: 1, max: 6}\n" +
				"          text: Hail", "text = A storm then = [storm]",
		},
		{
			"a loose link.md", "|d2|Result|\n|-|-|\n|1-2|`dice: [[Far#^ore]]`|",
			"text = Ore~not a table of this file: ore",
		},
	})
	checkSamples(t, "4ad", []sample{
		{
			"bribes", "1) d6 Gnomes, level 5. Reactions (d6): 1-2 ask for bribe (d6 gp per gnome), 3-6 fight.\n" +
				"2) d6 Newts, level 2. Reactions (d6): 1-5 bribe (5 gp x newt), 6 offer food and rest.",
			"1-2 = bribe-each d6~1-5 = bribe-each 5, 6 = food-and-rest~NOTES END",
		},
		{
			"HCL", "1) 2d6 Moths. Level HCL+1, max 4, no treasure.\n2) Hag (HCL-1), HCL+3 life",
			"level = HCL+1 modifiers = [{ to = foe_base_level, set = 4, when = { min_party_level = 4 } }]~" +
				"level = HCL-1 life = HCL+3",
		},
	})
}

func TestShapesThatPeopleHave(t *testing.T) {
	checkSamples(t, "4ar", []sample{
		{"a bare list", "Smells:\nTar\nMoss\n2 old boots\nBrine", "name = Smells roll = 1d4~3 = smells-2-old-boots"},
		{"a column.csv", "Keeper\na miller\ntwo sisters\nnobody", "name = Keeper roll = 1d3~as its heading: Keeper"},
		{"uneven lists.csv", "Men,Ships\nArn,Gull\nBo,Tern\nCai,", "name = Men roll = 1d3~name = Ships roll = 1d2"},
		{"sparse.csv", "Roll,Copper,Gold\n1,3d6,\n2,3d6,\n3,,1d6", "roll = 1d3~1-2 = t-copper~text = Gold: 1d6."},
		{
			"blanks.csv", "d3,Day,Night\n1,Sun,Moon\n2,,Owl\n3,Rain,",
			"[table.day.rows] 1 = day-sun 2 = nothing~3 = nothing",
		},
		{
			"an empty heading.md", "| | | |\n|-|-|-|\n|**d2**|**Smell**|**Sound**|\n|1|Tar|Drip|\n|2|Smoke|Hum|",
			"name = Smell roll = 1d2~name = Sound roll = 1d2",
		},
		{
			"rolls in mid-row",
			"d6 Newts. Level 2. A hero who is\n1\nbitten is slow.\n\nd6 Imps. Level 3.\n2\nNo treasure.",
			"1 = newts 2 = imps~A hero who is bitten is slow.~level = 3 treasure = none",
		},
		{
			"rolls in mid-row, run together", "d6 Newts. Level 2.\n1\nNo treasure.\nd6 Imps. Level 3.\n2\nNo treasure.",
			"REFUSED 2: the roll 1 stands in the middle of its row",
		},
		{
			"levels are no rolls",
			"1) Knight. Level 4. Treasure +1.\n2) Hag. Level 5. No treasure.\n3) Ghoul. Level 6. Life 2.", "roll = 1d3",
		},
		{"counts are no rolls", "1 A gang of 3 Thieves\n2 A pack of 4 Dogs", "roll = 1d2"},
		{
			"two dice.md", "|dice: 1d6;1d6|Result|\n|-|-|\n|1-3;1-6|Sleet|\n|4-6;1-6|Sun|",
			"roll = d66~31-36 = t-sleet 41-46",
		},
		{"a d44", "Sky (d44)\n11-14 Rain\n21-34 Snow\n41-44 Sun", "roll = 1d4x10+1d4~!no row"},
		{"a true d44", "Sky (d44)\n1-20 Rain\n21-44 Sun", "roll = 1d44~!no row"},
		{
			"markup.json",
			`{"formula":"1d2","results":[{"range":[1.0,1.0],"description":"<p>You are &amp;Reference[Dazed]. ` +
				`[[/r 2d4#Eels]] eels. A [[/save ability=dex dc=12 format=long]].</p>"},` +
				`{"range":[2,2],"description":"@UUID[Compendium.a.b.Item.q7TinFunnel00001]"}]}`,
			"text = You are Dazed. 2d4 eels. A dex save, DC 12.~has no label~!@UUID",
		},
		{
			"5etools.json", `{"table":[{"name":"Cave","colLabels":["{@dice d4}","Sight"],"rows":[` +
				`["1-3","{@dice 1d6} {@creature bat|MM|bats}, {@dc 12}"],["4","{@b {@item rope|PHB}}"]]}]}`,
			"name = Cave roll = 1d4~text = 1d6 bats, DC 12~text = rope",
		},
		{
			"drawn together.yml", "name: Kit\nformula: 1d1\nresults:\n- {range: [1, 1], text: Whistle}\n" +
				"- {range: [1, 1], text: Candles}", "1-2 = kit-all~then = [kit-whistle, kit-candles]~!no row",
		},
		{
			"names that differ.md", "# Ash\n## Port\n1. Tar\n2. Salt\n# Reef\n## Port\n1. Fish\n2. Kelp",
			"name = Ash Port~name = Reef Port",
		},
		{
			"a gap comes first", "Smells (d4)\n1 Save vs level 2 or faint.\n2 Moss\n4 Moss",
			"NOTES 2: on 1d4, there is no row for 3~| 1: 2 rows are kept as text; 1 row is read as an effect END",
		},
		{"damaged.yaml", "a: [1,\nb: }", "REFUSED~this YAML is damaged"},
		{"aliases.yaml", aliasBomb(), "REFUSED~past the limit"},
	})
}

func TestAnEmptyCellThatChangesARowIsNoted(t *testing.T) {
	checkSamples(t, "4ar", []sample{
		{"gap.csv", "Roll,Name,Level\n,Imps,3\n2,Gnats,1\n3,Oafs,5", "Imps has no roll"},
		{"level.csv", "d2,Name,Count,Level\n1,Imps,d6,n/a\n2,Oafs,1,5", "Imps has a foe's numbers~![monster.imps]"},
		{"event.csv", "d2,Name,Count,Level\n1,Rain,,\n2,Oafs,1,5", "!foe's numbers"},
		{"html.csv", "d2,Name,Level\n1,<b>Imps</b>&nbsp;,3\n2,Oafs & <Co>,5", "name = Imps level~name = Oafs & <Co>"},
	})
}

func aliasBomb() string {
	bomb := "a0: &a0 x\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	return bomb
}

// edited returns a workbook of one sheet, S, after a change.
func edited(t *testing.T, rows string, change func(*excelize.File) error) string {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(workbook(t, "S\n"+rows)))
	if err == nil {
		err = change(book)
	}
	if err != nil {
		t.Fatal(err)
	}
	file, _ := book.WriteToBuffer()
	return file.String()
}

// withXML returns a workbook with some text of its parts replaced.
func withXML(t *testing.T, book, old, replacement string) string {
	t.Helper()
	from, _ := zip.NewReader(strings.NewReader(book), int64(len(book)))
	var file bytes.Buffer
	to := zip.NewWriter(&file)
	for _, part := range from.File {
		content, _ := fs.ReadFile(from, part.Name)
		written, _ := to.Create(part.Name)
		_, _ = written.Write(bytes.ReplaceAll(content, []byte(old), []byte(replacement)))
	}
	if err := to.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestWorkbooks(t *testing.T) {
	merge := func(from, to string) func(*excelize.File) error {
		return func(book *excelize.File) error { return book.MergeCell("S", from, to) }
	}
	sky := workbook(t, "S\nd3|Result\n1|Rain\n2|Fog\n3|Hail")
	checkSamples(t, "4ar", []sample{
		{"a merged name", edited(t, "d3|Result\n1|Rain\n2\n3|Sun", merge("C3", "C4")), "1-2 = s-rain 3 = s-sun"},
		{"a merged level", edited(t, "Name|Level\nImp|3\nRat", merge("C3", "C4")), "name = Rat level = 3"},
		{"a merged roll", edited(t, "d2|Result\n1|Rain\n|and wind\n2|Sun", merge("B3", "B4")), "text = Rain. and wind"},
		{
			"a formula", edited(t, "Name|Level\nImp|3\nRat", func(book *excelize.File) error {
				return book.SetCellFormula("S", "C4", "C3+1")
			}), "no stored value was read as empty, in C4",
		},
		{
			"a hidden sheet", withXML(t, workbook(t, "A\n1-6|Rain", "B\n1-6|Secret"), `name="B"`,
				`name="B" state="hidden"`),
			"!Secret~sheet B: this sheet is hidden",
		},
		{
			"lists", workbook(t, "Keeper\nIt is kept by...\na miller\nnobody"),
			"name = Keeper text = It is kept by... roll = 1d2",
		},
		{"a bare ampersand", withXML(t, sky, "Fog", "Fog & mist"), "REFUSED~damaged"},
		{"a sheet cut short", withXML(t, sky, "</sheetData>", ""), "REFUSED~damaged"},
		{
			"one long text, used often",
			workbook(t, "S\n"+strings.Repeat("1|"+strings.Repeat("word ", 6000)+"\n", 300)),
			"REFUSED~8 MB of text",
		},
	})
}
