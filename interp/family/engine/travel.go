package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Travel moves the party about the map.
type Travel struct {
	kit
	// eventful is set once a journey has met with anything.
	eventful bool
}

func (t *Travel) mapDefault() session.Option {
	switch s := t.state; {
	case s.Goal != nil && !s.Owed && len(view.Path(t.traits, s.Goal)) > 0 && t.cannotMakeFor(s.Goal).None() &&
		t.forfeit(view.Path(t.traits, s.Goal)[0].Cost) == nil:
		return offer("onward", facts.OfferGoal, func() { t.travelTowards(s.Goal) })
	case s.Region.Rows == nil:
		return session.Option{}
	}
	return offer("explore", facts.OfferExplore, t.Explore)
}

// Explore rolls on the table of the region that the party is in.
func (t *Travel) Explore() {
	s := t.state
	if !s.Owed {
		s.Goal = nil
	}
	s.Owed = false
	s.NoteMove()
	if s.Resting {
		t.StartOuting()
	}
	t.engine.Story.RollTable(&s.Region.Table, 0)
}

func (t *Travel) mapMenu(m *session.Menu) {
	here, owed := t.state.Region, allowed
	if here.Rows != nil {
		m.Add(offer("explore", facts.OfferExplore, t.Explore))
	}
	t.engine.Dungeons.entrances(m)
	if t.state.Owed {
		owed = refuseFor(facts.MustExplore, &here.Entry)
	}
	for i, route := range here.Routes {
		option := session.Option{
			Move:     session.Move{Verb: "travel", Target: route.To.ID},
			About:    facts.OfferLand,
			Barred:   cmp.Or(owed, t.cannotPay(route.Cost)),
			Do:       func() { t.setOut(route) },
			Forfeits: t.forfeit(route.Cost),
		}
		if route.Sea {
			option.About = facts.OfferSea
		}
		if slices.ContainsFunc(here.Routes[:i], func(other rules.Route) bool { return other.To == route.To }) {
			option.Detail = route.By()
		}
		if !view.CanReach(t.traits, route.To) {
			option.Barred = whyClosed(route.To)
		}
		m.Add(option)
	}
	trades := t.traits.Allows(rules.ToTrade, &roll.Scene{})
	t.engine.Town.tradeMenu(m, trades, trades)
	if m.WithHidden && m.Wants("travel") {
		t.farMenu(m, owed)
	}
	if m.WantsReasons() {
		bar(m, refuse(facts.NotInTown), slices.DeleteFunc(t.engine.Town.verbs(), func(verb string) bool {
			return trades && (verb == "buy" || verb == t.rules.Words.Sell)
		})...)
		bar(m, refuse(facts.NoJourney), "onward")
	}
}

func whyClosed(region *rules.Region) session.Refusal {
	return cmp.Or(session.Because(region.Closed), refuseFor(facts.WayClosed, &region.Entry))
}

// farMenu adds the regions that are not neighbours.
func (t *Travel) farMenu(m *session.Menu, owed session.Refusal) {
	ways := view.Ways(t.traits, nil)
	for _, far := range t.rules.Regions.All {
		option := session.Option{
			Move:   session.Move{Verb: "travel", Target: far.ID},
			About:  facts.OfferFar,
			Group:  "travel REGION",
			Barred: owed,
			Hidden: true,
			Do:     func() { t.travelTowards(far) },
		}
		switch {
		case slices.ContainsFunc(t.state.Region.Routes, func(route rules.Route) bool { return route.To == far }):
			continue
		case far == t.state.Region:
			option.Barred = refuseFor(facts.AlreadyThere, &far.Entry)
		case !view.CanReach(t.traits, far):
			option.Barred = whyClosed(far)
		case ways[far].To == nil:
			option.Barred = refuseFor(facts.NoRoute, &far.Entry)
		case slices.ContainsFunc(t.state.Region.Routes, func(route rules.Route) bool { return route.Cost != nil }):
			option.Barred = cmp.Or(owed, t.cannotMakeFor(far))
			option.Forfeits = t.forfeit(view.Path(t.traits, far)[0].Cost)
		}
		m.Add(option)
	}
}

func (t *Travel) roadMenu(m *session.Menu) {
	if m.WantsReasons() {
		bar(m, refuse(facts.OnJourney), "explore", "travel")
		bar(m, refuse(facts.NotInTown), t.engine.Town.verbs()...)
	}
}

// travelTowards sets out for a region that may be far, and goes on until something happens.
func (t *Travel) travelTowards(goal *rules.Region) {
	t.setOut(view.Path(t.traits, goal)[0])
	if t.state.Region != goal && t.state.Fighters() > 0 {
		t.state.Goal = goal
		t.keepTravelling()
	}
}

func (t *Travel) setOut(route rules.Route) {
	if t.state.Resting {
		t.StartOuting()
	}
	t.state.Journey = &state.Journey{To: route.To, Sea: route.Sea}
	t.state.Goal = nil
	t.game.Tell(facts.SetOut{Route: route})
	t.pay(route.Cost)
	if t.state.Journey != nil && t.state.Fighters() > 0 {
		t.journeyRoll()
	}
}

func (t *Travel) onward() {
	t.journeyRoll()
	t.keepTravelling()
}

// keepTravelling keeps a party with a far goal moving while nothing has happened to it.
func (t *Travel) keepTravelling() {
	for range maxRerolls {
		switch s := t.state; {
		case s.Goal == nil || t.eventful || s.Fighters() == 0 || s.Town != nil || len(s.Next) > 0 ||
			t.turn.destination.given:
			return
		case s.Journey != nil:
			t.journeyRoll()
		case s.Owed:
			t.Explore()
			return
		default:
			return
		}
	}
}

func (t *Travel) journeyRoll() {
	s := t.state
	table, to := t.rules.Travel.Land, s.Journey.To
	if s.Journey.Sea {
		table = t.rules.Travel.Sea
	}
	t.eventful = false
	s.NoteMove()
	if table == nil {
		t.endJourney(true)
		return
	}
	t.engine.Story.RollTable(table, 0)
	t.eventful = t.eventful || s.Journey == nil && s.Region != to
}

// endJourney ends a journey at its destination, which the party must then explore, or else back at its origin. With no
// journey under way, the party stays where it is.
func (t *Travel) endJourney(there bool) {
	if s := t.state; there && s.Journey != nil {
		t.MoveTo(s.Journey.To, true)
	} else {
		t.MoveTo(s.Region, there)
	}
}

// MoveTo puts the party in a region, wherever it was.
func (t *Travel) MoveTo(region *rules.Region, owed bool) {
	s := t.state
	first := !slices.Contains(s.Trail, region.ID)
	if n := len(s.Trail); n == 0 || s.Trail[n-1] != region.ID {
		s.Trail = append(s.Trail, region.ID)
	}
	s.LeaveDungeons()
	s.Region = region
	s.Journey = nil
	s.Town = nil
	s.Owed = owed && region.Rows != nil
	if s.Goal == region {
		s.Goal = nil
	}
	t.game.NoteReached(&region.Head, "")
	t.game.Tell(facts.Arrived{Region: region})
	if first {
		tellText(t.game, &region.Entry)
	}
	t.engine.Hooks.fire(rules.Arrived, &roll.Scene{}, nil)
	for _, q := range s.Quests {
		t.engine.Quests.reachStep(q)
	}
}

// StartOuting has the party set out, at the start or from a town.
func (t *Travel) StartOuting() {
	t.state.Resting = false
	t.state.Outings++
	t.game.Tell(facts.ChapterBegun{Outing: t.state.Outings})
	t.engine.Hooks.fire(rules.OutingStart, &roll.Scene{}, nil)
}
