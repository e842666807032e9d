package roll

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
)

// Open returns those of a roll's results that can be picked now: each that is not used up, and whose conditions hold.
// A result that is rolled again can be picked.
func (f *InForce) Open(results game.Results) game.Results {
	isClosed := func(result game.Result) bool { return !f.isOpen(result) }
	if !slices.ContainsFunc(results, isClosed) {
		return results
	}
	return slices.DeleteFunc(slices.Clone(results), isClosed)
}

func (f *InForce) isOpen(result game.Result) bool {
	if result.To.About() != game.Reroll && f.State.CurrentEntry(f.Rules.Content, result.To.Described) == nil {
		return false
	}
	if event, is := result.To.Described.(*rules.Event); is && result.ByTag && !f.appliesToAnyone(&event.When,
		&event.Unless) {
		return false
	}
	return f.appliesToAnyone(rules.ConditionOf(result.When), rules.ConditionOf(result.Unless))
}

func (f *InForce) appliesToAnyone(when, unless *rules.Condition) bool {
	_, applies := f.MembersFitting(when, unless, Scene{}, f.State.Party)
	return applies
}

// Prospects lists the results of a table with the chance that each now has on a first roll, leaving hooks aside.
func (f *InForce) Prospects(table *game.Table) []game.Prospect {
	return table.Prospects(f.Odds(&table.Roll), func(results game.Results) game.Results {
		return f.Game.NextDraw(table, f.Open(results))
	})
}

// Expect lists what a roll on a table could give, leaving hooks aside. It is empty if the table would be rolled again.
func (f *InForce) Expect(t *Test) (entries []game.Described) {
	var results game.Results
	if t.Among != nil {
		results = game.Results{t.Among.At(t.Total)}
	} else {
		total := t.Table.Within(t.Total)
		if site := f.State.SiteAt(t.Table, dice.Range{Low: total, High: total}); site != nil {
			return []game.Described{site}
		}
		results = f.Game.NextDraw(t.Table, f.Open(t.Table.Rows.For(total).Result))
	}
	for _, result := range results {
		entries = append(entries, cmp.Or(f.State.CurrentEntry(f.Rules.Content, result.To.Described),
			result.To.Described))
	}
	return entries
}
