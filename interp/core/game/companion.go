package game

import (
	"cmp"
	"encoding/json"
	"fmt"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A companion plays a game that has only commands.
type companion struct{ *Game }

// commandPrompt is the id of such a game's free prompt.
const commandPrompt = "command"

func (c companion) Turn(first bool) {
	if first {
		c.RunOpening()
		return
	}
	c.Ask(&session.Question{ID: commandPrompt, Text: c.Content.Opening.Prompt, Free: true, Menu: c.Commands}).Do()
}

func (companion) Saved() (json.RawMessage, error)         { return nil, nil }
func (companion) Restore(json.RawMessage) error           { return nil }
func (companion) Asides(*session.Question, *session.Menu) {}
func (companion) Spellings(string) []string               { return nil }
func (companion) Words() []string                         { return nil }
func (companion) Whereabouts() string                     { return "" }

func (c companion) Roll(e *dice.Expr, p dice.Purpose, v dice.Vars) (int, dice.Throw) {
	throw := e.Throw(c.Session, &p, nil)
	total, _ := e.Total(throw, v)
	if len(throw) > 0 {
		line := fmt.Sprintf("%s, %s: %s", text.Capital(cmp.Or(p.What, p.ID)), e, dice.Equals(e.Show(throw, v), total))
		c.Tell(session.Event{Kind: "amount", Text: line, Why: []string{"Dice: " + e.String()}})
	}
	return total, throw
}

func (c companion) Pick(t *Table, modifier int) Described {
	throw := t.Roll.Throw(c.Session, &dice.Purpose{ID: t.Purpose, What: t.Name}, nil)
	total, _ := t.Roll.Total(throw, dice.Vars{})
	row := t.Rows.For(total + modifier)
	sum := t.Roll.Show(throw, dice.Vars{})
	if modifier != 0 {
		sum += fmt.Sprintf(" %+d modifier", modifier)
	}
	line := fmt.Sprintf("%s, %s: %s: %s", t.Name, &t.Roll, dice.Equals(sum, total+modifier), row.Result.About().Name)
	c.Tell(session.Event{Kind: "table", Text: line, Why: []string{fmt.Sprintf("Dice: %s (%s, %s)", &t.Roll, t.Name, t.Source())}})
	c.Reach(&t.Head, row.Range.String())
	return row.Result.Described
}
