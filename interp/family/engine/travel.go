package engine

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
)

func (g *Game) mapDefault() session.Option {
	switch {
	case g.Goal != nil && !g.Owed && len(g.Path(g.Goal)) > 0:
		return session.Option{ID: "onward", Text: "go on towards " + g.Goal.Name, Do: func() { g.travel(g.Goal) }}
	case g.Region.Rows == nil:
		return session.Option{}
	}
	return g.exploreOption()
}

func (g *Game) exploreOption() session.Option {
	return session.Option{ID: "explore", Text: "roll on this region's table", Do: g.Explore}
}

// Explore rolls on the table of the region that the party is in.
func (g *Game) Explore() {
	if !g.Owed {
		g.Goal = nil
	}
	g.Owed = false
	if g.Resting {
		g.startOuting()
	}
	g.rollTable(&g.Region.Table, 0)
}

func (g *Game) mapMenu(m *session.Menu) {
	if g.Region.Rows != nil {
		m.Add(g.exploreOption())
	}
	owed := ""
	if g.Owed {
		owed = "the party must explore " + g.Region.Name + " once before it moves on"
	}
	for _, route := range g.Region.Routes {
		option := session.Option{ID: "travel " + route.To.ID, Text: "by " + route.By(), Barred: owed, Do: func() { g.setOut(route) }}
		if slices.IndexFunc(g.Region.Routes, func(other Route) bool { return other.To == route.To }) < slices.Index(g.Region.Routes, route) {
			option.ID += " " + route.By()
		}
		if !g.CanReach(route.To) {
			option.Barred = route.To.Closed
		}
		m.Add(option)
	}
	verbs := g.townVerbs
	if g.allows(toTrade, &scene{}) {
		for _, h := range g.Heroes() {
			g.tradeMenu(m, h, true, true)
		}
		verbs = func() []string {
			return slices.DeleteFunc(g.townVerbs(), func(verb string) bool { return verb == "buy" || verb == g.Rules.Words.Sell })
		}
	}
	if !m.Whole {
		return
	}
	ways := g.ways(nil)
	for _, far := range g.Rules.Regions.All {
		if slices.ContainsFunc(g.Region.Routes, func(route Route) bool { return route.To == far }) {
			continue
		}
		option := session.Option{ID: "travel " + far.ID, Group: "travel REGION", Text: "make for a far region", Barred: owed, Hidden: true, Do: func() { g.travel(far) }}
		switch {
		case far == g.Region:
			option.Barred = "the party is already in " + far.Name
		case !g.CanReach(far):
			option.Barred = far.Closed
		case ways[far].To == nil:
			option.Barred = "no route leads to " + far.Name
		}
		m.Add(option)
	}
	g.bar(m, "the party is not in a town", verbs()...)
	g.bar(m, "the party is not on a journey; explore, or travel", "onward")
}

func (g *Game) roadMenu(m *session.Menu) {
	g.bar(m, "a journey cannot be broken off; go onward", "explore", "travel")
	g.bar(m, "the party is not in a town", g.townVerbs()...)
}

// bar explains commands that belong to another prompt.
func (g *Game) bar(m *session.Menu, why string, verbs ...string) {
	if m.Whole {
		for _, verb := range verbs {
			m.Add(session.Option{ID: verb, Barred: why, Hidden: true, Parse: func(string) (func(), error) { return nil, nil }})
		}
	}
}

// CanReach reports whether the party may travel to a region.
func (g *Game) CanReach(r *Region) bool { return !r.OpenWhen.given || g.holds(&r.OpenWhen, &scene{}) }

// Path returns the shortest way to a region, by land where that is as short. It is
// nil if there is none, or if the party is there.
func (g *Game) Path(to *Region) (path []Route) {
	for ways := g.ways(to); ways[to].To != nil; to = ways[to].To {
		path = append(path, Route{to, ways[to].Sea})
	}
	slices.Reverse(path)
	return path
}

// ways maps the regions within reach to the route back towards the party. It may stop
// once it has found a goal, which may be nil.
func (g *Game) ways(goal *Region) map[*Region]Route {
	back := map[*Region]Route{g.Region: {}}
	for queue := []*Region{g.Region}; len(queue) > 0 && back[goal].To == nil; queue = queue[1:] {
		for _, route := range queue[0].Routes {
			if _, known := back[route.To]; !known && g.CanReach(route.To) {
				back[route.To], queue = Route{queue[0], route.Sea}, append(queue, route.To)
			}
		}
	}
	return back
}

// travel makes for a region that may be far, and goes on until something happens.
func (g *Game) travel(goal *Region) {
	g.setOut(g.Path(goal)[0])
	if g.Region != goal && g.Fighters() > 0 {
		g.Goal = goal
		g.pressOn()
	}
}

func (g *Game) setOut(route Route) {
	if g.Resting {
		g.startOuting()
	}
	g.Journey, g.Goal = &Journey{To: route.To, Sea: route.Sea}, nil
	g.changed()
	g.Tellf("travel", "The party sets out for %s, by %s.", route.To.Name, route.By())
	g.journeyRoll()
}

func (g *Game) onward() {
	g.journeyRoll()
	g.pressOn()
}

// pressOn keeps a party with a far goal moving while nothing has happened to it.
func (g *Game) pressOn() {
	for range maxRerolls {
		switch {
		case g.Goal == nil || g.eventful || g.Fighters() == 0 || g.Town != nil || len(g.Next) > 0:
			return
		case g.Journey != nil:
			g.journeyRoll()
		case g.Owed:
			g.Explore()
			return
		default:
			return
		}
	}
}

func (g *Game) journeyRoll() {
	table, to := g.Rules.Travel.Land, g.Journey.To
	if g.Journey.Sea {
		table = g.Rules.Travel.Sea
	}
	g.eventful = false
	if table == nil {
		g.endJourney(true)
		return
	}
	g.rollTable(table, 0)
	g.eventful = g.eventful || g.Journey == nil && g.Region != to
}

// endJourney lands at the destination, where a roll is owed, or back at the origin,
// where none is. With no journey under way, both are where the party stands.
func (g *Game) endJourney(there bool) {
	if there && g.Journey != nil {
		g.moveTo(g.Journey.To, true)
	} else {
		g.moveTo(g.Region, there)
	}
}

// moveTo puts the party in a region, wherever it was.
func (g *Game) moveTo(region *Region, owed bool) {
	first := !slices.Contains(g.Trail, region.ID)
	if n := len(g.Trail); n == 0 || g.Trail[n-1] != region.ID {
		g.Trail = append(g.Trail, region.ID)
	}
	g.Region, g.Journey, g.Town, g.Owed = region, nil, nil, owed && region.Rows != nil
	if g.Goal == region {
		g.Goal = nil
	}
	g.changed()
	g.Reach(&region.Head, "")
	g.Recordf("arrive", "The party comes to %s.", region.Name)
	if first {
		g.tellText(&region.Entry)
	}
	g.fire(arrived, &scene{}, nil)
	g.questsOnArrival()
}

// PlaceParty puts the party in a region, and runs no hook.
func (g *Game) PlaceParty(region *Region) {
	g.Region, g.Trail = region, []string{region.ID}
	g.changed()
}

func (g *Game) startOuting() {
	g.Resting, g.Outings = false, g.Outings+1
	if g.Heard() {
		g.Write(game.ChapterDeed, g.sayf("%s %d", g.Rules.Words.Outing, g.Outings))
	}
	g.fire(outingStart, &scene{}, nil)
}
