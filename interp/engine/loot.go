package engine

import (
	"slices"
	"strings"

	"norn/interp/dice"
	"norn/interp/session"
)

// treasure makes some treasure rolls. Money goes in the pot.
func (g *Game) treasure(rolls Treasure) {
	for i := 0; i < len(rolls) && g.Rules.Foes.Treasure != nil && g.Fighters() > 0; i++ {
		g.rollTable(g.Rules.Foes.Treasure, g.amount(&rolls[i], "treasure", "treasure modifier", dice.Vars{}))
	}
}

// find brings an item into play, for the party to take or leave.
func (g *Game) find(item *Item) {
	if g.LeavesLoot && g.Encounter != nil && g.Encounter.Outcome == Won {
		return
	}
	gear := &Gear{Item: item}
	if g.Reach(&item.Head, ""); item.Unique {
		g.Recordf("find", "The party gains %s.", item.Name)
		g.tellText(&item.Entry)
	}
	if item.Type == PartyKind {
		g.Common.Gear = append(g.Common.Gear, gear)
		g.changed()
		return
	}
	g.offer(gear)
}

// offer asks who takes an item. By default it is whoever it suits best.
func (g *Game) offer(gear *Gear) {
	q := session.Question{ID: "take", Default: session.Option{ID: "leave", Text: "leave it", Do: func() {}}}
	q.Menu = func(m *session.Menu) { g.takeMenu(m, gear) }
	best := -1
	for _, h := range g.Party {
		if suits := g.suits(h, gear); h.Proper() && suits > best && g.cannotCarry(h, gear) == "" {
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
	rival, worth := h.rival(gear, place), gear.Worth()
	if off := h.In(OffHand); off != nil && gear.Item.Hands > 1 {
		worth -= off.Worth()
	}
	if rival == nil || rival.Worth() < worth && (place != MainHand || gear.Item.Can("melee")) {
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
	if g.give(h, gear); !g.Heard() {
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

// gearMenu adds the ways to rearrange gear between encounters. They are many, and
// never what moves the game on, so only putting on something better is listed.
func (g *Game) gearMenu(m *session.Menu) {
	for _, h := range g.Party {
		for _, gear := range h.Gear {
			if h.Proper() && (m.Whole || g.improves(h, gear)) {
				g.itemMenu(m, h, gear)
			}
		}
	}
}

func (g *Game) improves(h *Hero, gear *Gear) bool {
	return !gear.InUse() && !gear.Item.Locked && g.suits(h, gear) == 2
}

func (g *Game) itemMenu(m *session.Menu, h *Hero, gear *Gear) {
	words := " " + h.handle(gear) + " " + h.ID
	stuck := ""
	if gear.Item.Locked && gear.InUse() {
		stuck = gear.Item.Name + " cannot be put away"
	}
	move := func(verb, does, place, barred string) {
		do := func() {
			g.place(h, gear, place)
			for _, other := range h.Gear {
				if other.Item.Type == ShieldKind && place == MainHand {
					g.use(h, other)
				}
			}
		}
		if barred == "" {
			barred = g.trying(h, do)
		}
		option := session.Option{ID: verb + words, Group: verb + " ITEM HERO", Text: does, Barred: barred, Hidden: true, Do: func() {
			do()
			g.Tellf("gear", "%s now uses: %s.", h.Name, h.Using())
		}}
		if verb == "equip" && barred == "" && g.improves(h, gear) {
			option.Advice, option.Hidden = AdviseAlways, false
		}
		m.Add(option)
	}
	if place := gear.homePlace(); place != "" {
		move("equip", "hold or wear an item", place, g.cannotPlace(h, gear, place))
	}
	if gear.Item.Type == WeaponKind {
		move("offhand", "hold a second weapon", OffHand, g.cannotPlace(h, gear, OffHand))
	}
	if gear.InUse() {
		move("stow", "put an item away", "", stuck)
	}
	m.Add(session.Option{ID: "drop" + words, Group: "drop ITEM HERO", Text: "throw an item away", Barred: stuck, Hidden: true, Do: func() {
		g.takeAway(gear)
		g.Tellf("gear", "%s drops: %s.", h.Name, gear.Title())
	}})
	for _, to := range g.Party {
		if to == h || !to.Fights() {
			continue
		}
		option := session.Option{ID: "pass" + words + " " + to.ID, Group: "pass ITEM HERO HERO", Text: "hand an item from one hero to another", Barred: stuck, Hidden: true}
		if stuck == "" {
			option.Barred = g.cannotCarry(to, gear)
		}
		option.Do = func() {
			g.takeAway(gear)
			g.receive(to, gear)
		}
		m.Add(option)
	}
}

// Using lists what a hero has in hand and wears.
func (h *Hero) Using() string {
	var titles []string
	for _, place := range []string{MainHand, OffHand, Worn} {
		for _, gear := range h.Gear {
			if gear.Place == place {
				titles = append(titles, gear.Title())
			}
		}
	}
	if titles == nil {
		return "nothing"
	}
	return strings.Join(titles, ", ")
}
