package workshop_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"norn/interp/author/workshop"
	"norn/interp/testkit"
)

// begin returns a bench that holds a copy of a bundled pack, and the files of that.
func begin(t *testing.T, from string) (*workshop.Bench, map[string]workshop.PackFile) {
	t.Helper()
	b := &workshop.Bench{}
	copied := b.Do(&workshop.Task{Copy: &workshop.Copy{From: from, Name: `My "own" pack`}})
	if copied.Error != "" {
		t.Fatal(copied.Error)
	}
	b.Do(&workshop.Task{Changed: copied.Opened.Files})
	return b, copied.Opened.Files
}

func TestEveryModelIsCopiedAsAPackThatPlays(t *testing.T) {
	for _, model := range workshop.KitOf(testkit.Bundled(t, "4ar"), "").Models {
		b, _ := begin(t, model.ID)
		report := b.Do(&workshop.Task{Check: true}).Report
		offer := b.Do(&workshop.Task{Offer: true}).Offer
		if len(report.Faults) > 0 || offer == nil || offer.Title != `My "own" pack` ||
			offer.Zips["my-own-pack"] == nil {
			t.Errorf("%s has the faults %v, or no offer", model.ID, report.Faults)
		}
	}
}

func TestAPackWithAFaultStillListsTheGamesEntries(t *testing.T) {
	b, _ := begin(t, "starter")
	broken := map[string]workshop.PackFile{"more/a.toml": {Text: new("[monster.imp]\nlike = 'bear'\nlief = 2")}}
	report := b.Do(&workshop.Task{Changed: broken, Check: true}).Report
	hasTrolls := slices.ContainsFunc(report.Others, func(l workshop.Listed) bool { return l.ID == "trolls" })
	if got := fmt.Sprint(report.Faults); report.Plays || !hasTrolls || !strings.Contains(got,
		"more/a.toml 3 unknown key") {
		t.Errorf("got %s", got)
	}
	if outcome := b.Do(&workshop.Task{Book: true}); !strings.Contains(outcome.Error, "has faults") {
		t.Errorf("got %+v", outcome)
	}
	mended := b.Do(&workshop.Task{Removed: []string{"more/a.toml"}, Check: true, Listed: true}).Report
	if !mended.Plays || mended.Others != nil {
		t.Errorf("got %v, and %d entries again", mended.Faults, len(mended.Others))
	}
}

func TestTheChancesOfRowsAndTheirGaps(t *testing.T) {
	rolls := &workshop.Rolls{Dice: "2d6", Rows: []string{"2-3", "7", "nonsense", "10+"}}
	spread := new(workshop.Bench).Do(&workshop.Task{Chances: rolls}).Spread
	if got := fmt.Sprintf("%.3f %v", spread.Chances, spread.Gaps); got != "[0.083 0.167 0.000 0.167] [4-6 8-9]" {
		t.Errorf("got %s", got)
	}
}
