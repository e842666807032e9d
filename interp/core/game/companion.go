package game

import (
	"cmp"
	"encoding/json"
	"slices"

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
func (companion) OutlivesLoss() bool                      { return false }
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
	// Among counts the results of a row that has several, in place of Result.
	Among int `json:"-"`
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
	results := t.Rows[0].Result
	if !t.Drawn {
		rolled := c.throwOn(t, &t.Roll, t.Purpose, modifier)
		results = t.Rows.For(rolled.Total).Result
		rolled.Among = len(results)
		if len(results) < 2 {
			rolled.Result = append(slices.Clip(results), Result{To: RowRef{Ref{Reroll}}})[0].To.Described
		}
		c.Tell(rolled)
	}
	switch {
	case len(results) == 0 && t.Drawn:
		return nil
	case len(results) == 0:
		return Reroll
	}
	return c.Draw(t, results, func(die *dice.Expr, among Results) int {
		rolled := c.throwOn(t, die, t.DrawPurpose(), 0)
		rolled.Result = among.At(rolled.Total).To.Described
		c.Tell(rolled)
		return rolled.Total
	}).To.Described
}

func (c companion) throwOn(t *Table, roll *dice.Expr, purpose string, modifier int) Rolled {
	throw := roll.Throw(c.Session, &dice.Purpose{ID: purpose, What: t.Name})
	total, _ := roll.Total(throw, dice.Vars{})
	return Rolled{What: t.Name, Dice: roll, Throw: throw, Modifier: modifier, Total: total + modifier, Table: t}
}
