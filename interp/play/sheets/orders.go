package sheets

import (
	"cmp"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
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

// ordered confirms a standing order.
func (n Narrator) ordered(move session.Move) string {
	switch {
	case move.Hero != "":
		h := n.state.Member(move.Hero)
		return n.Say("ordered", with("hero", h.Name), with("order", n.OrderName(h, move.Target)))
	case move.Verb == "orders":
		return n.Say("ordered_spare", with("who", n.SpareName(move.Detail)))
	}
	power := state.First(n.rules.Changers(), func(c *rules.Carrier) bool { return c.ID == move.Target })
	return n.Say("ordered_asking", with("power", power.Name), with("when", n.Say("asking_"+move.Detail)))
}

// OrderName names one of a hero's standing orders.
func (n Narrator) OrderName(h *state.Hero, order string) string {
	for _, trait := range roll.OfHero(rules.Offers.Mask(), h) {
		if action := trait.Actions[order]; action != nil {
			return action.Label
		}
	}
	if id := "order_is_" + order; phrase.SourceOf(id) != nil {
		return n.Say(id)
	}
	return text.Title(order)
}

// SpareName names whoever takes the leftover blows.
func (n Narrator) SpareName(who string) string {
	if h := n.state.Member(who); h != nil {
		return h.Name
	}
	return n.Say("spare_" + strings.ReplaceAll(who, "-", "_"))
}
