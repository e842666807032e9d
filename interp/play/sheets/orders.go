package sheets

import (
	"cmp"
	"norn/interp/core/game"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Orders shows the player's standing preferences, and how to change them.
func (n Narrator) Orders() game.Sheet {
	sheet := game.Sheet{Title: n.Say("orders_title")}
	var rows, asking [][]string
	for _, h := range state.Only(n.state.Party, (*state.Hero).Fights) {
		rows = append(rows, []string{"orders " + h.ID, cmp.Or(h.Order, engine.AttackOrder),
			commas(engine.Orders(h)...)})
	}
	if n.rules.Foes.Spare != rules.Weakest {
		spare := n.Say("orders_spare", with("words", commas(state.SpareSturdiest, state.SpareInOrder, state.SpareAsk)))
		rows = append(rows, []string{"orders spare", cmp.Or(n.state.Spare, state.SpareSturdiest), spare})
	}
	sheet.Table(n.each("column_type", "column_now", "column_choices"), rows)
	sheet.Text(n.Say("orders_note"))
	for _, c := range n.rules.Changers() {
		if n.game.Knows(c.Key()) && n.rules.CanMeet(c) {
			asking = append(asking, []string{"ask " + c.ID, n.state.AskingFor(c.ID), c.Text})
		}
	}
	sheet.Table(n.each("column_type", "column_now", "column_changing"), asking)
	sheet.Text(n.sayIf(asking != nil, "orders_asking"))
	return sheet
}
