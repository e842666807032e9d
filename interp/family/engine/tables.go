package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
)

// A RowResult is the result of a roll on a table, while hooks may still change it.
type RowResult struct {
	Table  *game.Table
	Total  int
	Entry  game.Described // Nil if nothing happens.
	Reroll bool
}

// rollRow rolls on a table, and returns the entry that the roll gives, or nil. An open quest's site overrides a hook, a
// hook overrides a lasting change to the table, and that overrides the printed row.
func (s *Story) rollRow(table *game.Table, modifier int) game.Described {
	waiting := s.engine.Dungeons.waiting()
	if waiting != nil && s.state.Encounter == nil && waiting.Rows[table.ID] != "" {
		if entry := s.rules.Content.Find(waiting.Rows[table.ID]); entry != nil {
			return entry
		}
	}
	hasSite := s.state.SiteAt(table, dice.Range{Low: -dice.Open, High: dice.Open}) != nil
	if !hasSite && !slices.ContainsFunc(table.Rows, s.canStand) {
		s.game.Tell(facts.TableSpent{Table: table})
		return nil
	}
	for range maxRerolls {
		total := 0
		if hasSite || !table.Drawn {
			total = s.rollOn(table, modifier)
		}
		if result := s.rowResult(table, total); !result.Reroll {
			return result.Entry
		}
	}
	s.game.Fail(blame(&table.Entry, "every roll on %s is rolled again; leave a row that can stand", table.ID))
	return nil
}

// canStand reports whether a row has a result that would not be rolled again.
func (s *Story) canStand(row pack.Row[game.Results]) bool {
	return slices.ContainsFunc(s.traits.Open(row.Result),
		func(r game.Result) bool { return r.To.About() != game.Reroll })
}

// rollOn rolls a table's own dice, and returns a total that has a row.
func (s *Story) rollOn(table *game.Table, modifier int) int {
	t := roll.Test{
		Scene: roll.Scene{Table: table}, For: roll.For{Purpose: table.Purpose, Name: table.Name},
		Roll: &s.rules.TableRoll, Dice: &table.Roll,
	}
	t.Add(modifier, "modifier", &table.Entry)
	s.dice.RollAndTell(&t)
	return table.Within(t.Total)
}

// draw picks one of the results that are open.
func (s *Story) draw(table *game.Table, open game.Results) game.Result {
	return s.game.Draw(table, open, func(die *dice.Expr, among game.Results) int {
		t := roll.Test{
			Scene: roll.Scene{Table: table}, For: roll.For{Purpose: table.DrawPurpose(), Name: table.Name},
			Roll: &s.rules.Draw, Dice: die, Among: among,
		}
		s.dice.RollAndTell(&t)
		return t.Total
	})
}

func (s *Story) rowResult(table *game.Table, total int) RowResult {
	if site := s.state.SiteAt(table, dice.Range{Low: total, High: total}); site != nil {
		return RowResult{Entry: site}
	}
	open := s.traits.Open(table.Rows.For(total).Result)
	if len(open) == 0 {
		return RowResult{Reroll: true}
	}
	entry := s.state.CurrentEntry(s.rules.Content, s.draw(table, open).To.Described)
	if entry == nil {
		return RowResult{Reroll: true}
	}
	result := RowResult{Table: table, Total: total, Entry: entry}
	if hook := rules.TableResult.Name(); table.Script.Hears(hook) {
		s.engine.Hooks.callEntry(&table.Entry, hook, &result)
	}
	s.engine.Hooks.fire(rules.TableResult, &roll.Scene{}, &result)
	if result.Entry != entry && result.Entry != nil {
		s.game.Tell(facts.RowChanged{Entry: result.Entry})
	}
	return result
}

// RollTable rolls on a table, and plays what it gives.
func (s *Story) RollTable(table *game.Table, modifier int) {
	entry := s.rollRow(table, modifier)
	if entry == nil {
		return
	}
	s.turn.rows = append(s.turn.rows, RowResult{Table: table, Entry: entry})
	if table.Encounter {
		s.engine.Encounters.MeetRow(entry)
	} else {
		s.Play(entry)
	}
	s.turn.rows = s.turn.rows[:len(s.turn.rows)-1]
}

// rowsPlaying maps each table whose row is being played to the KIND.ID that it last gave.
func (s *Story) rowsPlaying() map[string]string {
	rows := map[string]string{}
	for _, row := range s.turn.rows {
		rows[row.Table.ID] = row.Entry.Heading().Key()
	}
	return rows
}
