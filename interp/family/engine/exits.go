package engine

import (
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

const goVerb = "go"

func (d *Dungeons) goOption(way rules.Way) session.Option {
	return session.Option{
		Move:  session.Move{Verb: goVerb, Target: way.Direction.String()},
		About: facts.Going{Way: way},
		Do:    func() { d.takeExit(way) },
	}
}

// roomDefault returns the first step to the nearest open exit that has yet to be taken, or
// else leaving.
func (d *Dungeons) roomDefault() session.Option {
	if path := view.Onward(d.traits, false); path != nil {
		return d.goOption(path[0])
	}
	return offer("leave", facts.OfferLeaveDungeon, d.leave)
}

func (d *Dungeons) menu(m *session.Menu) {
	room := d.state.Room()
	for _, way := range room.Ways() {
		if seen, open := view.Passable(d.traits, room, way); seen {
			option := d.goOption(way)
			if !open {
				option.Barred = session.Because(way.Exit.Closed)
			}
			m.Add(option)
			option.Move = game.Verb(option.Target)
			option.Hidden = true
			m.Add(option)
		}
	}
	search := offer("search", facts.OfferSearch, d.search)
	if room.Searched {
		search.Barred = refuse(facts.SearchedAlready)
	} else if d.traits.Forbids(rules.ToSearch, &roll.Scene{}) {
		search.Barred = refuse(facts.NoSearching)
	}
	m.Add(search)
	if !m.Advised && m.Wants("leave") { // Finding the way out takes a search of the whole dungeon.
		m.Add(d.leaveOption())
	}
	if m.WithHidden {
		m.Add(session.Option{
			Move:   game.Verb(goVerb),
			About:  facts.OfferGoFar,
			Group:  "go ROOM",
			Tail:   "ROOM",
			Hidden: true,
			Parse:  d.readGoal,
		})
	}
	if m.WantsReasons() {
		bar(m, refuse(facts.LeaveFirst), "explore", "travel", "onward")
		bar(m, refuse(facts.NotInTown), state.Without(d.engine.Town.verbs(), "leave")...)
	}
}

// leaveOption is barred while no way out is known and one may yet be found. So a party is never shut in.
func (d *Dungeons) leaveOption() session.Option {
	option := offer("leave", facts.OfferLeaveDungeon, d.leave)
	if view.Onward(d.traits, false) == nil {
		return option
	}
	if _, out := view.Walk(d.traits, true, (*state.Room).IsWayOut); out == nil {
		option.Barred = refuse(facts.NoWayOut)
	}
	dungeon := d.state.CurrentDungeon().Dungeon
	if dungeon.Remade && (!dungeon.Goal.Given || !d.traits.HoldsForAnyone(&dungeon.Goal)) {
		option.Forfeits = facts.DungeonForfeit{Dungeon: dungeon}
	}
	return option
}

// readGoal reads the name of a room that the party has seen, and gives away no other. A rule case or a tape may also
// name the room beyond an untried exit.
func (d *Dungeons) readGoal(typed string) (func(), error) {
	delve := d.state.CurrentDungeon()
	here := d.state.Room()
	id := text.Fold(typed)
	var known []string
	for _, way := range here.Ways() {
		seen, open := view.Passable(d.traits, here, way)
		beyond := delve.Dungeon.Rooms[way.To]
		named := id != "" && (way.To == id || beyond != nil && text.Fold(beyond.Name) == id)
		switch {
		case !seen:
		case !named || !here.Taken.Has(way.Direction) && !d.game.KnowsAll && !d.game.Replaying():
			known = append(known, way.Direction.String())
		case open:
			return func() { d.takeExit(way) }, nil
		default:
			return nil, session.Because(way.Exit.Closed)
		}
	}
	rooms := state.Only(delve.InOrder(), func(room *state.Room) bool {
		return room.ID == id || text.Fold(room.Name()) == id
	})
	if new(rules.Direction).UnmarshalText([]byte(id)) != nil && len(rooms) == 0 && id != "" {
		rooms = state.Only(delve.InOrder(), func(room *state.Room) bool {
			return strings.HasPrefix(room.ID, id) || strings.HasPrefix(text.Fold(room.Name()), id)
		})
	}
	if len(rooms) != 1 {
		return nil, phrase.New("no_such_exit", phrase.Typed(typed)).Suggesting("", known)
	}
	switch path, end := view.WalkTo(d.traits, func(room *state.Room) bool { return room == rooms[0] }); end {
	case nil:
		return nil, session.Refusal{Why: facts.NoRoute, What: rooms[0].Name()}
	case here:
		return nil, session.Refusal{Why: facts.AlreadyThere, What: here.Name()}
	default:
		return func() { d.walk(path) }, nil
	}
}

// entrances adds the dungeons that can be entered from the region.
func (d *Dungeons) entrances(m *session.Menu) {
	for _, dungeon := range d.state.Region.Dungeons {
		m.Add(session.Option{
			Move:  session.Move{Verb: "enter", Target: dungeon.ID},
			About: facts.OfferDelve,
			Do:    func() { d.Enter(dungeon, nil) },
		})
	}
}
