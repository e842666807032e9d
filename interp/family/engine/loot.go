package engine

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/session"
)

// treasure makes some treasure rolls. Money goes in the pot.
func (g *Game) treasure(rolls Treasure) {
	table := g.Rules.Foes.Treasure
	for i := range rolls {
		if table != nil && g.Fighters() > 0 {
			g.rollTable(table, g.amount(&rolls[i], "treasure", "treasure modifier", dice.Vars{}))
		}
	}
}

// find brings an item into play, for the party to take or leave.
func (g *Game) find(item *Item) {
	if g.LeavesLoot && g.Encounter != nil && g.Encounter.Outcome == Won {
		return
	}
	gear := &Gear{Item: item}
	g.Reach(&item.Head, "")
	if item.Unique {
		g.Recordf("find", "The party gains %s.", item.Name)
		g.tellText(&item.Entry)
	}
	if item.Type == PartyKind {
		g.keepInCommon(gear)
		return
	}
	g.offer(gear)
}

func (g *Game) keepInCommon(gear *Gear) {
	if len(g.Common.Gear) >= maxGear {
		g.Tellf("gear", "The party can carry only %d items, and leaves: %s.", maxGear, gear.Title())
		return
	}
	g.Common.Gear = append(g.Common.Gear, gear)
	g.changed()
}

// offer asks who takes an item. By default it is whoever it suits best.
func (g *Game) offer(gear *Gear) {
	q := session.Question{ID: "take", Default: session.Option{ID: "leave", Text: "leave it", Do: func() {}}}
	q.Menu = func(m *session.Menu) { g.takeMenu(m, gear) }
	best := -1
	for _, h := range g.Party {
		if suits := g.suits(h, gear); h.IsHero() && suits > best && g.cannotCarry(h, gear) == "" {
			best, q.Default = suits, g.takeOption(h, gear)
		}
	}
	if g.Heard() {
		q.Text = "Who takes this: " + gear.Title() + "?"
		q.Notes = func() []string { return []string{gear.Item.Summary()} }
	}
	if best >= 0 || len(q.Options()) > 1 {
		g.Ask(&q).Do()
	}
}

// suits rates an item for a hero: 2 if it is better than what they use, 1 if they
// could use it, and 0 if they could only carry it.
func (g *Game) suits(h *Hero, gear *Gear) int {
	place := gear.homePlace()
	if place == "" || g.cannotPlace(h, gear, place) != "" {
		return 0
	}
	rival, worth := h.rival(gear, place), gear.worth()
	if off := h.In(OffHand); off != nil && gear.Item.Hands > 1 {
		worth -= off.worth()
	}
	if rival == nil || rival.worth() < worth && (place != MainHand || gear.Item.Can("melee")) {
		return 2
	}
	return 1
}

func (g *Game) takeOption(h *Hero, gear *Gear) session.Option {
	uses := [...]string{"can only carry it", "keeps it as a spare", "has a use for it"}
	if gear.homePlace() == "" {
		uses[0] = "carries it"
	}
	return session.Option{ID: h.ID, Text: uses[g.suits(h, gear)], Do: func() { g.receive(h, gear) }}
}

func (g *Game) takeMenu(m *session.Menu, gear *Gear) {
	for _, h := range g.Heroes() {
		option := g.takeOption(h, gear)
		option.Barred = g.cannotCarry(h, gear)
		m.Add(option)
		for _, old := range h.Gear {
			if option.Barred == "" || old.InUse() || old.guards() != gear.guards() || (old.Item.Type == WeaponKind) != (gear.Item.Type == WeaponKind) {
				continue
			}
			without := func() {
				h.Gear = slices.DeleteFunc(slices.Clone(h.Gear), func(other *Gear) bool { return other == old })
			}
			copied := *gear
			if g.trying(h, func() { without(); g.give(h, &copied) }) == "" {
				m.Add(session.Option{
					ID: h.ID + " drop " + h.handle(old), Group: "HERO drop ITEM", Text: "make room for it",
					Do: func() { without(); g.receive(h, gear) },
				})
			}
		}
	}
	m.Add(session.Option{ID: "leave", Text: "leave it", Do: func() {}})
}

// receive gives an item, and tells how to use it if it was not put to use.
func (g *Game) receive(h *Hero, gear *Gear) {
	g.give(h, gear)
	if !g.Heard() {
		return
	}
	hint := ""
	if !gear.InUse() && g.suits(h, gear) == 2 {
		hint = " To use it: equip " + h.handle(gear) + " " + h.ID
	}
	g.Tellf("gear", "%s takes: %s.%s", h.Name, gear.Title(), hint)
}

// Summary describes an item by its numbers, or else by its text.
func (it *Item) Summary() string {
	if it.Text != "" {
		return it.Text
	}
	parts := []string{it.Type}
	if it.Attack.Given() {
		parts = append(parts, "attack "+it.Attack.String())
	}
	if it.Defence.Given() {
		parts = append(parts, "defence "+it.Defence.String())
	}
	return strings.Join(parts, ", ")
}

// bestow gives a hero an item, or offers it round if they cannot carry it. With wear,
// even a locked one goes on.
func (g *Game) bestow(h *Hero, item *Item, wear bool) *Gear {
	gear := &Gear{Item: item}
	g.Reach(&item.Head, "")
	switch {
	case item.Type == PartyKind:
		g.keepInCommon(gear)
	case !h.Active() || g.cannotCarry(h, gear) != "":
		g.offer(gear)
	default:
		g.receive(h, gear)
		if wear && g.cannotPlace(h, gear, gear.homePlace()) == "" {
			g.place(h, gear, gear.homePlace())
		}
	}
	return gear
}
