package interp_test

import (
	"maps"
	"slices"
	"testing"

	"norn/interp/author/cases"
	"norn/interp/author/packs"
	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/testkit"
)

// runCases runs a pack's cases, and returns how many there were.
func runCases(t *testing.T, c *game.Content, observe func(*pack.Head, string)) (n int) {
	t.Helper()
	p := c.Chosen[0]
	for _, name := range p.Cases {
		var faults pack.Faults
		all, unread := cases.Read(c, p.ReadCase(name, &faults))
		for _, one := range all {
			faults = append(faults, one.Run(c, observe).Faults...)
		}
		n += len(all)
		if len(faults)+len(unread) > 0 {
			t.Error(append(faults, unread...))
		}
	}
	return n
}

func TestRuleCases(t *testing.T) {
	for _, id := range slices.DeleteFunc(packs.Bundled().IDs(), func(id string) bool { return id == "base" }) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if runCases(t, testkit.Bundled(t, id), nil) == 0 {
				t.Error("the pack has no cases")
			}
		})
	}
}

func TestEveryRulingOfRagnarokHasACase(t *testing.T) {
	c := testkit.Bundled(t, "4ar")
	shown := map[*game.Ruling]bool{}
	for _, name := range c.Game().Cases {
		all, _ := cases.Read(c, c.Game().ReadCase(name, &pack.Faults{}))
		for _, one := range all {
			for _, ruling := range one.Rulings {
				shown[ruling] = true
			}
		}
	}
	for _, ruling := range c.Rulings.All {
		if !shown[ruling] {
			t.Errorf("no case shows %s", ruling.ID)
		}
	}
}

// parts lists all that play should be able to reach in a game's own pack.
func parts(c *game.Content) []string {
	var keys []string
	for _, entry := range c.Entries() {
		e := entry.About()
		if e.Pack != c.Game() || c.Binder.OnlyModel(entry) && c.Copied(e.Key()) || e.Kind == c.Sheets.Name {
			continue
		}
		var wanted []string
		switch entry := entry.(type) {
		case *game.Table:
			wanted = rollsOf(entry.Rows)
		case *rules.Region:
			wanted = rollsOf(entry.Rows)
		case *rules.Monster, *rules.Item, *rules.Event, *rules.Town, *rules.Class:
			wanted = []string{""}
		case *rules.Quest:
			wanted = []string{state.QuestDone}
			if !entry.Main {
				wanted = append(wanted, state.QuestFailed)
			}
		}
		if carrier, ok := entry.(interface{ ActionList() []*rules.Action }); ok {
			for _, action := range carrier.ActionList() {
				wanted = append(wanted, action.ID)
			}
		}
		if e.Script.Script != nil {
			wanted = append(wanted, e.Script.Hooks...)
		}
		for _, part := range wanted {
			keys = append(keys, sim.ReachKey(&e.Head, part))
		}
	}
	return keys
}

func rollsOf(rows pack.Rows[game.Results]) (parts []string) {
	for _, row := range rows {
		for _, result := range row.Result {
			parts = append(parts, result.Part)
		}
	}
	return parts
}

func TestCasesAndRandomCampaignsReachEverything(t *testing.T) {
	for _, id := range testkit.Games() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			plan := testkit.Plan(t, id, "", sim.Random)
			plan.Runs = 300
			if plan.Lineup == nil {
				plan.Runs = 20
			}
			result := plan.Campaign(t.Context())
			for _, failure := range result.Failures {
				t.Errorf("%s\nnorn sim campaign --game %s --policy random --seed 1 --replay %d", failure.Message, id,
					failure.Run)
			}
			reached := maps.Clone(result.Reached)
			runCases(t, plan.Content, func(e *pack.Head, part string) { reached[sim.ReachKey(e, part)] = true })
			for _, key := range parts(plan.Content) {
				if !reached[key] {
					t.Errorf("never reached: %s", key)
				}
			}
		})
	}
}
