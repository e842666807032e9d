package sheets

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// prospects lists a table's results with their chances.
func (r reader) prospects(table *game.Table) []game.Prospect {
	switch n := r.playing; {
	case n == nil:
		return table.Prospects(table.Roll.TableOdds(), nil)
	case n.engine == nil:
		return table.Prospects(table.Roll.TableOdds(),
			func(all game.Results) game.Results { return n.game.NextDraw(table, all) })
	default:
		return n.traits.Prospects(table)
	}
}

// addResults lists what a table can give. Of a deck in play it lists the cards that are left, and then names the rest.
func (r reader) addResults(sheet *game.Sheet, table *game.Table) {
	var lines [][]string
	var drawn []string
	face := 0
	prospects := r.prospects(table)
	for _, p := range prospects {
		rolls := p.Rolls
		if table.Drawn {
			rolls = dice.Range{Low: face + 1, High: face + p.Weight}
		}
		switch line := []string{r.within(rolls), text.Percent(p.Chance), text.Capital(r.result(p.Result))}; {
		case r.playing != nil && len(r.playing.game.Undrawn(table, game.Results{p.Result})) == 0:
			drawn = append(drawn, r.name(p.To.Described))
		case table.Drawn && p.Chance == 0:
			line[0] = "-"
			lines = append(lines, line)
		default:
			face = rolls.High
			lines = append(lines, line)
		}
	}
	die := table.Roll.String()
	if table.Drawn {
		die = new(dice.OneDie(max(face, 1))).String()
	}
	if table.Deck && r.playing != nil {
		sheet.Text(r.Say("deck_left", with("left", len(lines)), with("cards", len(prospects)),
			with("drawn", phrase.And(drawn))))
	}
	sheet.Table([]string{die, r.Say("column_chance"), r.Say("column_result")}, lines)
	shared := slices.ContainsFunc(table.Rows, func(row pack.Row[game.Results]) bool { return len(row.Result) > 1 })
	sheet.Text(r.sayIf(shared && !table.Drawn, "table_shared_rolls"))
}

// result names one result of a table, with a foe's rank and level, and any weight and condition.
func (r reader) result(result game.Result) string {
	name := r.name(result.To.Described)
	if !r.knows(result.To.Heading().Key()) {
		return name
	}
	var remarks []string
	if m, is := result.To.Described.(*rules.Monster); is {
		remarks = append(remarks, commas(r.Common(m.Rank.Name), r.foeLevel(m)))
	}
	when, unless := rules.ConditionOf(result.When), rules.ConditionOf(result.Unless)
	hidden := func(c *rules.Condition) bool { return c.Given && r.rules.Spoils(c.Keys(), r.knows) }
	remarks = append(remarks, r.sayIf(result.Weight > 1, "result_weight", with("weight", result.Weight)))
	if !hidden(when) && !hidden(unless) {
		remarks = append(remarks, r.guard(when, unless))
	}
	return name + bracketed(remarks...)
}

// tableVerdict says what a roll on a table gives.
func (n Narrator) tableVerdict(t *roll.Test) string {
	entries := n.traits.Expect(t)
	printed := t.Table.Rows.For(t.Total).Result
	switch {
	case t.Table.Drawn && t.Among == nil && n.state.SiteAt(t.Table, dice.Range{Low: t.Total, High: t.Total}) == nil:
		return n.Say("verdict_no_site")
	case len(entries) > 1:
		return n.oneOf(len(entries))
	case len(entries) == 1:
		return n.entryName(entries[0])
	case len(printed) == 1 && n.state.CurrentEntry(n.rules.Content, printed[0].To.Described) == nil:
		return n.Say("verdict_row_gone", with("result", printed[0].To.About().Name))
	}
	return n.entryName(game.Reroll)
}

func (w wording) oneOf(count int) string { return w.Say("verdict_one_of", with("count", count)) }

// ofTables words the facts of decks and of draws.
func (n Narrator) ofTables(fact session.Fact) string {
	switch f := fact.(type) {
	case game.Shuffled:
		return n.Say("deck_shuffled", with("deck", f.Table.Name))
	case game.Drew:
		return n.Say("drew", with("table", f.Table.Name), with("result", n.entryName(f.Result)))
	}
	return ""
}

// Decks says of each deck how much of it is left.
func (n Narrator) Decks(decks []view.Count) []string {
	return text.Each(decks, func(deck view.Count) string {
		return n.Say("deck_count", with("deck", deck.Name), with("left", deck.Count), with("cards", deck.Of))
	})
}
