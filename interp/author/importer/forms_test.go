package importer_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"norn/interp/author/importer"
	"norn/interp/author/tables"
	"norn/interp/core/text"
	"norn/interp/testkit"
)

func workbook(t testing.TB, sheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	for _, sheet := range sheets {
		lines := strings.Split(sheet, "\n")
		_, err := book.NewSheet(lines[0])
		for i := 1; i < len(lines) && err == nil; i++ {
			err = book.SetSheetRow(lines[0], fmt.Sprintf("B%d", i+1), new(strings.Split(lines[i], "|")))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func zipOf(t *testing.T, name string, size int) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	if err == nil {
		_, err = part.Write(make([]byte, size))
	}
	if err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

// shown is an import's TOML on one line and with no quotes, and then its notes.
func shown(imported importer.Import) string {
	notes := text.Each(imported.Notes, tables.Note.Error)
	return tables.Tidy(strings.ReplaceAll(imported.TOML, `"`, "")) + " NOTES " + strings.Join(notes, " | ") + " END"
}

func TestTablesAsPeopleWriteThem(t *testing.T) {
	options := importer.Options{Content: testkit.Bundled(t, "4ar"), ID: "t"}
	const clean, pair = "NOTES END", "roll = 1d6 [table.t.rows] 1-4 = wolves 5-6 = bear NOTES END"
	// Each want is phrases that must all be there. With "gap", the pack may have a fault.
	for _, test := range []struct{ name, file, want string }{
		{"stated dice", "Heath (d4+d8)\n2-6) Wolves\n7-12) Bear", "[table.heath] name = Heath roll = d4+d8~" + clean},
		{"a stated die with a gap", "Heath (d6)\n1-3) Wolves\n4-5) Bear", "roll = 1d6~no row for 6"},
		{
			"dice in a sentence", "Heath\nRoll 2d4 whenever the party makes its camp here.\n2-4) Wolves\n5-8) Bear",
			"name = Heath text = Roll 2d4 whenever~roll = 2d4",
		},
		{"a row past the dice", "Heath (d6)\n1-6) Wolves\n7+) Bear", "roll = 1d6 modified = true~cannot roll 7+"},
		{"0 on a d10", "1-9) Wolves\n0) Bear", "roll = 1d10~10 = bear"},
		{
			"00 on a d100", "01 - 49 Wolves\n50 - 99 Bear\n00 Trolls",
			"roll = 1d100~1-49 = wolves 50-99 = bear 100 = trolls",
		},
		{"00 first", "00-49: Wolves\n50-99: Bear", "1-49 = wolves 100 = wolves 50-99 = bear"},
		{"d66", "11-36 Wolves\n41-66 Bear", "roll = d66~" + clean},
		{
			"a class", "Who is there (d6)\n1-3) Warrior\n4-6) Danmark",
			"1-3 = who-is-there-warrior~4-6 = who-is-there-danmark",
		},
		{
			"another table", "Day\n1-3) Roll on the Night table\n4-6) Roll again\n\nNight\n1-6) Bear",
			"1-3 = night 4-6 = reroll",
		},
		{
			"an index.csv", "No.,Name,Level,Reactions\n1,Imp,3,fight\n2,Hound,4,fight\n3,Witch,5,fight",
			"roll = 1d3~2 = hound~name = Hound level = 4 reactions",
		},
		{"a count.csv", "No.,Name,Level,Reactions\n3,Imp,1,fight\n1d6,Hound,2,fight", "name = Imp count = 3 level = 1"},
		{"any index.csv", "Idx,Thing\n1,Wolves\n2,Bear", "1 = wolves 2 = bear"},
		{"no headings.csv", "1-4,Wolves\n5-6,Bear", pair},
		{
			"treasure.csv", "roll,name,level,treasure,reactions\n1-3,Worm,6,double treasure,fight\n4-5,Lord,5,4 " +
				"treasure rolls,fight\n6,Imp,2,a gold ring,fight",
			"treasure = [0, 0] r~treasure = [0, 0, 0, 0] r~Treasure: a gold ring.",
		},
		{
			"a bribe in goods", "1-6) Imps, level 3. Reactions: 1-3 bribe (2 cheeses), 4-6 fight.",
			"text = Reactions: 1-3 bribe (2 cheeses)~is written as",
		},
		{
			"dashes", "Cellar\n\n1 - 2d6 Mites, level 2. Reactions: fight.\n\n2 - 3 Imps, level 3. Reactions: " +
				"flee.\n\n3-6 - Vat troll, level 5, 4 life. Reactions: fight.",
			"1 = mites 2 = imps 3-6 = vat-troll~count = 2d6~count = 3~life = 4~" + clean,
		},
		{
			"bare numbers", "d6 Encounter\n1 2d6 Mites, level 2,\n2 life. Reactions: 1-4 flee,\n5-6 fight.\n2-6 Bear",
			"roll = 1d6~1 = mites 2-6 = bear~life = 2 reactions = { 1-4 = flee, 5-6 = fight } " + clean,
		},
		{"cells on their own lines", "1-4\nWolves\n5\nBear\n6\nBear", "1-4 = wolves 5-6 = bear " + clean},
		{
			"ranges of counts",
			"1) 2-8 Rats, level 2\n2) 1-3 Hags, level 5\n3) 2-7 Bats, level 1\n4) 1-7 Cats, level 1",
			"count = 2d4~count = 1d3~count = 1d6+1~no real dice make 1-7",
		},
		{
			"lists of rolls.csv", "d6,Result\n1-2,Wolves\n\"3, 4\",Bear\n5 or 6,Trolls",
			"roll = 1d6~1-2 = wolves 3-4 = bear 5-6 = trolls " + clean,
		},
		{
			"lists of rolls", "1, 3, 5) Wolves\n2 or 4) Bear\n6) Trolls",
			"1 = wolves 3 = wolves 5 = wolves 2 = bear 4 = bear 6 = trolls " + clean,
		},
		{
			"two tables.md", "## Dawn\n| d6 | Encounter |\n|---|---|\n| 1-3 | Wolves |\n| 4-6 | Bear |\n\n## Dusk\n" +
				"| d4 | Encounter |\n|---|---|\n| 1-4 | **Trolls** |",
			"[table.dawn.rows] 1-3 = wolves 4-6 = bear [table.dusk] name = Dusk roll = 1d4~" + clean,
		},
		{
			"side by side.md",
			"| d6 | Result | d6 | Result |\n|-|-|-|-|\n| 1-2 | Wolves | 5 | Bear |\n| 3-4 | Trolls | 6 | Wolves |",
			"1-2 = wolves 3-4 = trolls 5 = bear 6 = wolves " + clean,
		},
		{
			"a column each.md", "| d2 | Dawn | Dusk |\n|-|-|-|\n| 1 | Wolves | Bear |\n| 2 | Trolls | Wolves |",
			"[table.dawn.rows] 1 = wolves 2 = trolls~[table.dusk.rows] 1 = bear 2 = wolves",
		},
		{
			"two columns of text", "1-2 Wolves 5 Bear\n3-4 Trolls 6 Wolves",
			"1-2 = wolves 3-4 = trolls 5 = bear 6 = wolves " + clean,
		},
		{
			"a blog", "Here is my table, and I hope that you like it.\n\nSwamp (d6)\n\n1-4. Wolves\n5-6. Bear\n\n" +
				"Thanks for reading!", "name = Swamp~5-6 = bear NOTES~Thanks for reading!",
		},
		{"a tag in brackets", "1-6) Ghost (Level 4, undead)", "name = Ghost tags = [undead] level = 4"},
		{
			"a d100 and a d1000", "01-50 Wolves\n51-00 Bear\n001-500 Trolls\n501-000 Bear",
			"51-100 = bear [table.t-2]~roll = 1d1000~501-1000 = bear",
		},
		{
			"a stat line",
			"1-6) Salt king. Level 5 undead, 6 life, 2 attacks, treasure +2. Reactions (d6) 1-4 flee, 5-6 fight.",
			"name = Salt king tags = [undead] level = 5 life = 6 attacks = 2 treasure = 2 reactions = { 1-4 = flee, " +
				"5-6 = fight } " + clean,
		},
		{
			"stats after prose",
			"1-6) Salt king, level 5, very old, life 6. He deals 2 damage to ships. Reactions: fight",
			"text = very old. He deals 2 damage to ships. level = 5 life = 6 r",
		},
		{"a level first", "1-6) 2d6 level 3 rats", "name = Rats count = 2d6 level = 3"},
		{"no foe", "1-6) You find a level 3 scroll of flight in a tube", "[event."},
		{
			"a save", "1-6) Each hero must save versus level 3 cold or take a wound.",
			"who = each test = 3 save_against = cold fail = { wound = 1 }",
		},
		{
			"a trap", "1-6) Dart trap, level 4. A random hero takes 1d3 wounds.",
			"wounds. NOTES",
		},
		{
			"a save of the game's", "1-6) Save vs. L5 fire or lose 2 life. On a success, gain 3 fame.",
			"test = { need = 5, roll = fire } fail = { wound = 2 } pass = { earn = 3 }",
		},
		{"a chance", "1-6) There is a 2 in 6 chance to find 3d6 gold.", "3d6 gold. NOTES"},
		{
			"a choice", "1-6) A ferry. You may pay 2 fame to cross, or swim and save vs level 4 or take 1 wound.",
			"choices.pay] text = Pay 2 fame to cross cost = 2~choices.swim]~test = 4 fail = { wound = 1 }",
		},
		{
			"a listed choice.md", "1. A well.\n   - Drink, and heal 2 wounds\n   - Walk on\n2. Bear",
			"choices.drink]~heal = 2~choices.walk]",
		},
		{
			"thousands", "1-3) You find 1,000 fame.\n4-6) 2d6 Wolves",
			"share = 1000~meet = { monster = wolves, count = 2d6 }",
		},
		{"a comma at the end", "1. Wolves,\n2. Bear,\n3. Trolls", "1 = wolves 2 = bear 3 = trolls"},
		{
			"Obsidian.md", "---\ntags: [a]\n---\n| `dice: 1d6` | Encounter |\n|---|---|\n| 1–4 | " +
				"[[Beasts#Wolves|Wolves]] |\n| 5-6 | [Bear](b.html) |\n^hills",
			"[table.hills.rows] 1-4 = wolves 5-6 = bear " + clean,
		},
		{"an extra cell.md", "| d2 | Result |\n|-|-|\n| 1-2 | Mist | and rain |", "text = Mist. and rain"},
		{"min and max.csv", "Min,Max,Result\n1,4,Wolves\n5,6,Bear", pair},
		{"bullets.md", "- 1-4: Wolves\n- 5-6: Bear", pair},
		{"bold numbers", "**1-4.** Wolves\n**5-6.** Bear", pair},
		{
			"all ones.md", "# A\n1. Wolves\n1. Bear\n1. Trolls\n# B\n1. Bear\n1. Wolves",
			"[table.a.rows] 1 = wolves 2 = bear 3 = trolls~[table.b.rows] 1 = bear 2 = wolves",
		},
		{
			"no numbers.md", "## Beasts (d2)\n- Wolves\n- Bear",
			"name = Beasts roll = 1d2 [table.beasts.rows] 1 = wolves 2 = bear~numbered from 1",
		},
		{
			"Foundry.json", `{"name":"Tarn","formula":"1d6","results":[{"text":"@UUID[Actor.x]{Wolves}","range":[1,` +
				`4]},{"name":"","description":"<p>Bear</p>","range":[5,6]}]}`,
			"[table.tarn] name = Tarn roll = 1d6 [table.tarn.rows] 1-4 = wolves 5-6 = bear " + clean,
		},
		{
			"Datasworn.json", "{\"oracles\":{\"a\":{\"name\":\"Wilds\",\"contents\":{\"b\":{\"name\":\"Beast\"," +
				"\"dice\":\"1d100\",\"rows\":[\n{\"min\":1,\"max\":50,\"text\":\"[Wolves](id:x/y)\"},\n" +
				"{\"roll\":{\"min\":51,\"max\":100},\"text\":\"Bear\"},\n{\"roll\":null,\"text\":\"Never\"}]}}}}}",
			"[table.beast.rows] 1-50 = wolves 51-100 = bear~4: this row has no roll~Never",
		},
		{
			"a workbook", workbook(t, "Dawn (d6)\nRoll|Result\n1-4|Wolves\n5-6|Bear", "Dusk\n1-6|Imps, level 3",
				"Credits\nBy me"), "name = Dawn roll = 1d6 [table.dawn.rows] 1-4 = wolves~[table.dusk.rows] 1-6 = " +
				"imps~1 foe has no reactions~sheet Credits~By me",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			imported, err := importer.Read(test.name, []byte(test.file), options)
			for want := range strings.SplitSeq(test.want, "~") {
				if got := tables.Tidy(shown(imported)); err != nil || !strings.Contains(got, want) {
					t.Fatalf("want %q in (%v)\n%s", want, err, got)
				}
			}
			c, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": imported.TOML}))
			if c == nil && !strings.Contains(test.name, "gap") {
				t.Error(faults)
			}
		})
	}
}

func TestAnyOtherFormatIsNamed(t *testing.T) {
	options := importer.Options{Content: testkit.Bundled(t, "4ar")}
	for file, want := range map[string]string{
		"%PDF-1.7\n1) Wolves":                             "a PDF",
		`{\rtf1 1) Wolves}`:                               "RTF",
		"\xd0\xcf\x11\xe0\xa1":                            "old Excel",
		"<!DOCTYPE html><p>1) Wolves":                     "web page",
		`{"a": 1}`:                                        "no table in this JSON",
		"{\"a\":\n[1,,]}":                                 "2: this JSON is damaged",
		"PK\x03\x04":                                      "damaged",
		"\x01\x02\x03\x00\x00\x00\x07":                    "not text at all",
		zipOf(t, "word/document.xml", 1):                  "a Word document",
		zipOf(t, "content.xml", 1):                        "OpenDocument",
		zipOf(t, "a.txt", 1):                              "a zip",
		zipOf(t, "xl/workbook.xml", tables.MaxUnpacked+1): "the limit, which is 32 MB",
	} {
		if _, err := importer.Read("a", []byte(file), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// Each # in a phrase becomes a word that is found nowhere else.
var phrases = strings.Split("#|# #|2d6 #, level 3|#. Level 4 #|1-7 #, level 2|level 5|4 life|2 # attacks|treasure "+
	"+1 #|double treasure|# treasure|Reactions: #|"+
	"Reactions: 1-2 flee #, 3-4 bribe (3 #), 6 #|Reactions (d6) 1-6 fight, 2 #|save vs level 3 # or take 2 wounds|# "+
	"trap, level 2|You may # or #|a) # b) # c) heal 2|"+
	"1,000 gp #|Wolves|(#)|# settlement|2 in 6 chance of # and take 1 damage|Legend - #, level 6|Roll again|0 life",
	"|")

func TestNoWordIsLostAndWhatIsWrittenLoads(t *testing.T) {
	options := importer.Options{Content: testkit.Bundled(t, "4ar"), ID: "t"}
	rapid.Check(t, func(t *rapid.T) {
		var words []string
		cell := func() string {
			written := strings.Join(rapid.SliceOfN(rapid.SampledFrom(phrases), 1, 4).Draw(t, "phrases"),
				rapid.SampledFrom([]string{", ", ". ", " "}).Draw(t, "between"))
			for strings.Contains(written, "#") {
				words = append(words, fmt.Sprintf("zq%c%cz", 'a'+len(words)/26, 'a'+len(words)%26))
				written = strings.Replace(written, "#", words[len(words)-1], 1)
			}
			return written
		}
		form := rapid.SampledFrom([][3]string{
			{"", "%d) %s %s\n"}, {"", "%d - %s\n%s\n"}, {"# T\n", "%d. %s\n   - %s\n"}, {
				"| d6 | Result | Weather |\n|-|-|-|\n", "| %d | %s | %s |\n",
			},
			{"roll,name,level,reactions\n", "%d,%q,3,%q\n"}, {"roll;name;level;treasure\n", "%d;%s;2;%s\n"},
			{`{"results":[{"range":[4,4],"text":"Bear"}`, `,{"range":[%d,%[1]d],"name":%q,"description":%q}`, "]}"},
		}).Draw(t, "form")
		file := form[0]
		for roll := range 3 {
			file += fmt.Sprintf(form[1], roll+1, cell(), cell())
		}
		imported, err := importer.Read("a", []byte(file+form[2]), options)
		if err != nil {
			t.Fatalf("%v\n%s", err, file)
		}
		got := strings.ToLower(shown(imported))
		for _, word := range words {
			if !strings.Contains(got, word) {
				t.Fatalf("%s is lost from\n%s\nin\n%s", word, file, got)
			}
		}
		owned := strings.Contains(got, "cannot be") || strings.Contains(got, "no row for")
		c, faults := testkit.Load(testkit.Source("brew", map[string]string{"a.toml": imported.TOML}))
		if c == nil && !owned {
			t.Fatalf("%s\n%v", file, faults)
		}
	})
}

func benchmarkImport(b *testing.B, count int) {
	var file strings.Builder
	for table := range count {
		fmt.Fprintf(&file, "\nTable %d (d1000)\n", table)
		for row := 1; row < 1000; row += 2 {
			fmt.Fprintf(&file, "%d) 1d6 Imps of %c%[3]d, level 3, treasure +1. Reactions: 1-2 flee, 3-6 fight.\n%d) "+
				"The party finds cairn %[3]d of table %[2]c.\n", row, 'A'+table, row, row+1)
		}
	}
	options := importer.Options{Content: testkit.Bundled(b, "4ar")}
	for b.Loop() {
		imported, err := importer.Read("a", []byte(file.String()), options)
		if err != nil || imported.Rows != 1000*count {
			b.Fatal(imported.Rows, err)
		}
	}
}

func BenchmarkImportThousandRows(b *testing.B) { benchmarkImport(b, 1) }
func BenchmarkImportTenTables(b *testing.B)    { benchmarkImport(b, 10) }
