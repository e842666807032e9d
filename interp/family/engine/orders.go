package engine

import (
	"slices"
	"strings"

	"norn/interp/core/session"
)

// The standing orders that every hero can have. Any action's word is one too.
const (
	attackOrder = "attack"
	throwOrder  = "throw"
	drawOrder   = "draw"
)

// StandingOrder returns what a hero does in a round unless told otherwise.
func (h *Hero) StandingOrder() string {
	if h.Order == "" {
		return attackOrder
	}
	return h.Order
}

// followOrder has a hero follow their standing order, or attack if they cannot.
func (g *Game) followOrder(h *Hero) {
	if h.Order != "" && g.followSpecialOrder(h) {
		return
	}
	g.act(Use{Hero: h, Action: attackOrder}, func() { g.attackWithHands(h, nil, "") })
}

func (g *Game) followSpecialOrder(h *Hero) bool {
	if best := g.bestWeapon(h); best != nil && !g.Armed(h) {
		g.act(Use{Hero: h, Action: "swap"}, func() { g.swap(h, best, nil) })
		return true
	}
	var m session.Menu
	g.heroMenu(&m, h)
	g.actionMenu(&m, fightOption)
	i := slices.IndexFunc(m.Options, func(o session.Option) bool { return strings.HasPrefix(o.ID+" ", h.ID+" "+h.Order+" ") })
	if i >= 0 {
		m.Options[i].Do()
	}
	return i >= 0
}

// ordersMenu adds the player's preferences, which can be changed at any prompt.
func (g *Game) ordersMenu(m *session.Menu) {
	add := func(id, group, does string, set func()) {
		m.Add(session.Option{ID: id, Group: group, Text: does, Hidden: true, Aside: true, Kept: true, Do: func() {
			set()
			g.Tellf("orders", "From now on: %s.", id[strings.Index(id, " ")+1:])
		}})
	}
	spare := []string{SpareSturdiest, SpareInOrder, SpareAsk}
	for _, h := range g.members((*Hero).Fights) {
		spare = append(spare, h.ID)
		for _, order := range g.Orders(h) {
			add("orders "+h.ID+" "+order, "orders HERO ORDER", "set what a hero does when you press Enter in a fight", func() {
				h.Order = order
				if order == attackOrder {
					h.Order = ""
				}
			})
		}
	}
	for _, who := range spare {
		add("orders spare "+who, "orders spare WHO", "set who takes leftover blows", func() { g.Spare = who })
	}
	for _, c := range g.Rules.Changers() {
		for _, when := range []string{AskAlways, AskMatters, AskNever} {
			add("ask "+c.ID+" "+when, "ask POWER WHEN", "set when you are offered a change of a die", func() { g.SetAsking(c.ID, when) })
		}
	}
}

// Orders lists the standing orders that a hero could have.
func (g *Game) Orders(h *Hero) []string {
	orders := []string{attackOrder, drawOrder, throwOrder}
	for _, b := range h.aura().list {
		for _, a := range b.actions {
			if (slices.Contains(a.At, fightOption) || slices.Contains(a.At, anyTime)) && !slices.Contains(orders, a.ID) {
				orders = append(orders, a.ID)
			}
		}
	}
	return orders
}

// SetAsking sets when the player is asked about a trait that changes dice.
func (g *Game) SetAsking(id, when string) {
	if g.Asking == nil {
		g.Asking = map[string]string{}
	}
	g.Asking[id] = when
	if when == AskMatters {
		delete(g.Asking, id)
	}
}
