package interp_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/testkit"
)

// raidsChronicle types lines at the free prompt, takes every other default, and returns the chronicle.
func raidsChronicle(t *testing.T, c *game.Content, lines []string) string {
	t.Helper()
	g := game.New(c, 1, nil)
	sit(g, func(q *session.Question) session.Answer {
		if !q.Free {
			return session.Answer{}
		}
		if len(lines) == 0 {
			g.Stop(errEnough)
		}
		line := lines[0]
		lines = lines[1:]
		return mustMatch(t, q, line)
	})
	if err := g.Run(); !errors.Is(err, errEnough) {
		t.Fatal(err)
	}
	var told strings.Builder
	for _, deed := range g.Progress.Chronicle {
		told.WriteString(deed.Text + "\n")
	}
	return told.String()
}

// The scenes, passages and keepers' lines are records, which the test of every table's rows does not see.
func TestRaidsTellEveryLineOfTheirTables(t *testing.T) {
	c := testkit.Bundled(t, "raids")
	lines := []string{"hero Ulf", "settle Eikdal", "silver ulf 1000"}
	for _, entry := range c.Entries() {
		if e := entry.About(); e.Kind == "upgrade" {
			lines = append(lines, "build "+e.ID+" Bersi")
		}
	}
	// A bonus of 100 against a rating of 1 always passes, and one of -100 against 10 always fails.
	play := func(begin string, bonus int, skills, end string) {
		lines = append(lines, begin+" Dorestad")
		for skill := range strings.FieldsSeq(skills) {
			lines = append(lines, fmt.Sprint("bonus ", bonus), "try "+skill)
		}
		lines = append(lines, fmt.Sprint("bonus ", bonus), end)
	}
	const ashore = "tactics planning treachery scouting navigation"
	for _, luck := range []struct{ rating, bonus int }{{1, 100}, {10, -100}, {5, 0}} {
		for range 30 {
			raid := fmt.Sprint("raid ", luck.rating)
			play(raid, luck.bonus, ashore, "assault")
			play(raid, luck.bonus, "navigation", "withdraw")
			play(raid, luck.bonus, "", "assault")
		}
	}
	// Lost defences burn the upgrades, so they come last.
	for _, luck := range []struct{ rating, bonus int }{{1, 100}, {10, -100}} {
		for range 10 {
			play(fmt.Sprint("defend ", luck.rating), luck.bonus, ashore, "stand")
		}
	}
	told := raidsChronicle(t, c, lines)
	fill := strings.NewReplacer("{hero}", "Ulf", "{home}", "Eikdal", "{keeper}", "Bersi", "{enemy}", "Dorestad")
	keys := map[string][]string{
		"scene": {"text", "pass", "fail"}, "passage": {"lines"}, "upgrade": {"helps", "guards", "welcomes"},
	}
	for _, entry := range c.Entries() {
		e := entry.About()
		for _, key := range keys[e.Kind] {
			value := e.Node.Get(key)
			for _, line := range append([]*pack.Node{value}, value.Items...) {
				if !strings.Contains(told, fill.Replace(line.Str)) {
					t.Errorf("%s never tells %q", e.Key(), line.Str)
				}
			}
		}
	}
	if strings.ContainsAny(told, "{}") {
		t.Error("a slot was left unfilled")
	}
}
