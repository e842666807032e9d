package game

import (
	"cmp"
	"encoding/json"

	"norn/interp/core/dice"
	"norn/interp/core/session"
)

// A companion plays a game that has only commands.
type companion struct{ *Game }

// maxRerolls is the most times that a row of "reroll" is rolled again.
const maxRerolls = 1000

// commandPrompt is the id of the free prompt of a game that has only commands.
const commandPrompt = "command"

func (c companion) Turn(first bool) {
	if first {
		c.RunOpening()
		return
	}
	c.Ask(&session.Question{
		ID:   commandPrompt,
		Text: c.Content.Opening.Prompt,
		Free: true,
		Menu: func(m *session.Menu) { c.Commands(m, commandPrompt) },
	})
}

func (companion) Saved() (json.RawMessage, error)         { return nil, nil }
func (companion) Restore(json.RawMessage) error           { return nil }
func (companion) Asides(*session.Question, *session.Menu) {}
func (companion) Spellings(string) []string               { return nil }
func (companion) Words() []string                         { return nil }

func (companion) Checkpoint() func() { return func() {} }

// A Rolled is a roll in a game that has only commands. Only a script can give it a modifier.
type Rolled struct {
	What     string     `json:"what"`
	Dice     *dice.Expr `json:"dice"`
	Throw    dice.Throw `json:"faces"`
	Vars     dice.Vars  `json:"-"`
	Modifier int        `json:"modifier"`
	Total    int        `json:"total"`
	// Table and Result are set for a roll on a table.
	Table  *Table    `json:"table"`
	Result Described `json:"result"`
}

func (r Rolled) Kind() string {
	if r.Table != nil {
		return "table"
	}
	return "amount"
}

func (c companion) Roll(e *dice.Expr, p dice.Purpose, v dice.Vars) (int, dice.Throw) {
	throw := e.Throw(c.Session, &p)
	total, _ := e.Total(throw, v)
	if len(throw) > 0 {
		c.Tell(Rolled{What: cmp.Or(p.What, p.ID), Dice: e, Throw: throw, Vars: v, Total: total})
	}
	return total, throw
}

func (c companion) Pick(t *Table, modifier int) Described {
	for range maxRerolls {
		if result := c.pick(t, modifier); result != Described(Reroll) {
			return result
		}
	}
	return nil
}

func (c companion) pick(t *Table, modifier int) Described {
	throw := t.Roll.Throw(c.Session, &dice.Purpose{ID: t.Purpose, What: t.Name})
	total, _ := t.Roll.Total(throw, dice.Vars{})
	row := t.Rows.For(total + modifier)
	c.Tell(Rolled{
		What:     t.Name,
		Dice:     &t.Roll,
		Throw:    throw,
		Modifier: modifier,
		Total:    total + modifier,
		Table:    t,
		Result:   row.Result.Described,
	})
	c.NoteReached(&t.Head, row.Range.String())
	return row.Result.Described
}
