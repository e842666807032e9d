package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"norn/interp/author/importer"
	"norn/interp/core/pack"
	"norn/interp/family/rules"
	"norn/interp/play/sheets"
	"norn/interp/testkit"
)

func TestPastedTablesAndSpreadsheetsBecomeAPack(t *testing.T) {
	options := importer.Options{Content: testkit.Bundled(t, "4ar"), ID: "marsh"}
	const csv = "Roll,Name,Rank,Count,Level,Life,Attacks,Treasure,Reactions,Notes\n" +
		"1-3,Mud trolls,,1d3,5,,,+1,\"1 riddle, 2-4 bribe 1d6, 5-6 fight\",\n4-5,Fen " +
		"queen,legend,,1d6+3,4,2,none,fight to the death,She sings.\n6,Settlement\n"
	for name, file := range map[string]string{
		"a book": "1–3) 1d3 Mud trolls, level 5,\ntreasure +1\n\n48\n\nReactions: 1 riddle, 2-4 bribe (1d6 fame\n" +
			"per character),\n5-6 fight. 4-5)\n\n" +
			"Legend – Fen queen, level 1d6+3*, 4 life, 2 attacks, no treasure She sings. Reactions: always fight to " +
			"the death.\n6) You reach a small Settlement",
		"a forum": "1-3. 1D3 Mud trolls, level 5, treasure +1\nReactions (d6): 1 riddle, 2-4 bribe (1d6 each), " +
			"5-6 fight\n" +
			"4-5. Fen queen, level 1d6 + 3 legend, 4 life, 2 attacks, no treasure. She sings.\nReactions: fight to " +
			"the death\n6 Settlement",
		"CSV": csv,
		"TSV": "\ufeffMy marsh\r\n\r\n" + strings.NewReplacer(", ", ", ", ",", "\t", "\n", "\r\n").Replace(csv),
	} {
		imported, err := importer.Read("a", []byte(file), options)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		c := testkit.Homebrew(t, map[string]string{"a.toml": imported.TOML})
		rows := c.Tables.Get("marsh").Rows
		trolls, queen := rows.For(3).Result[0].To.Described.(*rules.Monster),
			rows.For(5).Result[0].To.Described.(*rules.Monster)
		got := sheets.StatLine(c, trolls) + trolls.Reactions.For(2).Node.Str + sheets.StatLine(c, queen) + queen.Text +
			queen.Reactions[0].Result.ID + rows.For(6).Result[0].To.Heading().Key()
		want := "Mortal, level 5, 1d3 appear, a treasure roll at +1.bribe 1d6" +
			"Legend, level 1d6+3, 4 life, 2 attacks, no " +
			"treasure.She sings.fight-to-the-deathtown.settlement"
		if got != want || !strings.Contains(fmt.Sprint(imported.Notes),
			"kept as text, with no effect on play: She sings.") {
			t.Errorf("%s:\n got %s\nwant %s\n%v", name, got, want, imported.Notes)
		}
	}
}

func TestANumberAloneOnALineIsKeptOrNoted(t *testing.T) {
	imported, err := importer.Read("a", []byte("1-6) Imps, level\n4\nReactions: flee\n48"),
		importer.Options{Content: testkit.Bundled(t, "4ar")})
	if err != nil || !strings.Contains(imported.TOML, "level = 4") ||
		!strings.Contains(fmt.Sprint(imported.Notes), `"48" is left out`) {
		t.Errorf("%v\n%s%v", err, imported.TOML, imported.Notes)
	}
}

func TestWhatIsAmbiguousIsRefused(t *testing.T) {
	options := importer.Options{Content: testkit.Bundled(t, "4ar")}
	for file, want := range map[string]string{
		"roll,name,level\n2-Apr,Imps,3": `2: the roll "2-Apr" looks like a date`,
		"name,level\nImps,high":         `2: the level "high"`,
		"Just a story.":                 "1: found no rows",
	} {
		if _, err := importer.Read("a", []byte(file), options); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	options := importer.Options{Content: testkit.Bundled(f, "4ar")}
	f.Add("Marsh\n2) 1d3 Imps, level 3\nReactions: 1 flee, 2+ fight.\n7\n3-12) Nothing")
	f.Add("Imps, level 0d6 settlement")
	f.Add("roll;name;level\n1-6;Imps;3")
	f.Fuzz(func(t *testing.T, file string) {
		imported, err := importer.Read("a", []byte(file), options)
		if err != nil {
			return
		}
		var faults pack.Faults
		pack.Parse(&pack.File{Text: imported.TOML}, &faults)
		if faults != nil {
			t.Errorf("%v\n%s", faults, imported.TOML)
		}
	})
}
