package engine

import (
	"cmp"
	"strings"

	"norn/interp/core/session"
)

// gearMenu adds the ways to rearrange gear between encounters. They are many, and
// never what moves the game on, so only putting on something better is listed.
func (g *Game) gearMenu(m *session.Menu) {
	for _, h := range g.Party {
		for _, gear := range h.Gear {
			if h.IsHero() && (m.Whole || g.improves(h, gear)) {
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
	move := func(verb, does, place, barred string) session.Option {
		option := g.moveOption(h, gear, place, barred)
		option.ID, option.Group, option.Text = verb+words, verb+" ITEM HERO", does
		return option
	}
	if place := gear.homePlace(); place != "" {
		equip := move("equip", "hold or wear an item", place, g.cannotPlace(h, gear, place))
		if equip.Barred == "" && g.improves(h, gear) {
			equip.Advice, equip.Hidden = AdviseAlways, false
		}
		m.Add(equip)
	}
	if gear.Item.Type == WeaponKind {
		m.Add(move("offhand", "hold a second weapon", OffHand, g.cannotPlace(h, gear, OffHand)))
	}
	if gear.InUse() {
		m.Add(move("stow", "put an item away", "", stuck))
	}
	m.Add(session.Option{ID: "drop" + words, Group: "drop ITEM HERO", Text: "throw an item away", Barred: stuck, Hidden: true, Do: func() {
		g.takeAway(gear)
		g.Tellf("gear", "%s drops: %s.", h.Name, gear.Title())
	}})
	for _, to := range g.Party {
		if to != h && to.Fights() {
			m.Add(g.passOption("pass"+words, gear, to, stuck))
		}
	}
}

// moveOption moves an item to a place, unless that would overload its owner.
func (g *Game) moveOption(h *Hero, gear *Gear, place, barred string) session.Option {
	move := func() {
		g.place(h, gear, place)
		if place == MainHand {
			g.raiseShield(h)
		}
	}
	if barred == "" {
		barred = g.trying(h, move)
	}
	return session.Option{Barred: barred, Hidden: true, Do: func() {
		move()
		g.Tellf("gear", "%s now uses: %s.", h.Name, h.Using())
	}}
}

// raiseShield has a free off hand take a shield.
func (g *Game) raiseShield(h *Hero) {
	for _, gear := range h.Gear {
		if gear.Item.Type == ShieldKind {
			g.use(h, gear)
		}
	}
}

func (g *Game) passOption(begun string, gear *Gear, to *Hero, stuck string) session.Option {
	return session.Option{
		ID: begun + " " + to.ID, Group: "pass ITEM HERO HERO", Text: "hand an item from one hero to another",
		Barred: cmp.Or(stuck, g.cannotCarry(to, gear)), Hidden: true,
		Do: func() {
			g.takeAway(gear)
			g.receive(to, gear)
		},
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
