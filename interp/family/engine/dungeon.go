package engine

import (
	"cmp"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Dungeons takes the party into dungeons, from room to room, and out again.
type Dungeons struct {
	kit
	// retreats counts the times that the party has run from a room.
	retreats int
}

// A destination is where the party is to be put. If back is set, that is the room that it came from. Otherwise it is a
// written room, or outside the dungeon if room is nil.
type destination struct {
	given, back bool
	room        *rules.Room
}

// Enter puts the party in a dungeon's entrance, or in one of its rooms if that is not nil.
func (d *Dungeons) Enter(dungeon *rules.Dungeon, at *rules.Room) {
	if d.state.Town != nil {
		d.engine.Town.leave()
	}
	// An effect may both lead to a dungeon and name a room in it. The party then goes in only once.
	d.state.Next = state.Without(d.state.Next, dungeon.Key())
	delve := d.state.Known(dungeon)
	first := delve == nil
	if first {
		delve = &state.DungeonState{Dungeon: dungeon}
	}
	d.game.NoteReached(&dungeon.Head, "")
	d.game.Tell(facts.DungeonEntered{Dungeon: dungeon, First: first})
	if first {
		tellText(d.game, &dungeon.Entry)
	}
	room := delve.Rooms["1"]
	if dungeon.Written != nil {
		room = delve.See(cmp.Or(at, dungeon.Written[0]))
	} else if room == nil {
		room = delve.Make(d.rollShape(dungeon.Entrances), nil, rules.North)
	}
	delve.At = room.ID
	room.From = ""
	d.engine.Travel.eventful = true
	d.state.GoInto(delve)
	d.state.NoteMove()
	d.engine.Hooks.fire(rules.DungeonEnter, &roll.Scene{}, nil)
	d.visit(delve, room)
}

func (d *Dungeons) rollShape(table *game.Table) *rules.Shape {
	shape, is := d.engine.Story.rollRow(table, 0).(*rules.Shape)
	if !is {
		d.game.Fail(blame(&table.Entry, "%s gave no shape for a room; leave it rows that name shapes", table.ID))
	}
	d.game.NoteReached(&shape.Head, "")
	return shape
}

// isStillIn reports whether the party is alive and in a dungeon, with nothing to take it elsewhere.
func (d *Dungeons) isStillIn(delve *state.DungeonState) bool {
	return d.state.CurrentDungeon() == delve && d.state.Fighters() > 0 && !d.turn.destination.given
}

// visit puts the party in a room, and plays it.
func (d *Dungeons) visit(delve *state.DungeonState, room *state.Room) {
	if !d.isStillIn(delve) {
		return
	}
	blind := d.engine.StopAtUnknown != nil && room.Written != nil
	again := cmp.Or(room.Chamber().Again, delve.Dungeon.EveryRoom.Again)
	if blind && room.Waiting == nil && (!room.Cleared || again != nil) {
		d.engine.StopAtUnknown()
	}
	plan := room.Chamber()
	every := &delve.Dungeon.EveryRoom
	flights := d.retreats
	d.engine.Story.guardAgainstLoop(&plan.Entry, 1)
	d.game.NoteReached(&delve.Dungeon.Head, plan.Key())
	d.game.Learn(plan.Key())
	delve.At = room.ID
	d.game.Tell(facts.RoomEntered{Room: room, Fresh: !room.Cleared})
	if !room.Cleared {
		tellText(d.game, &plan.Entry)
	}
	d.engine.Hooks.fire(rules.RoomEnter, &roll.Scene{}, nil)
	waiting := room.Waiting
	answers := d.game.Answers()
	switch {
	case !d.isStillIn(delve):
		return
	case blind:
	case !room.Cleared:
		d.engine.Story.Apply(cmp.Or(plan.Enter, every.Enter), &plan.Entry, Use{})
	case waiting == nil:
		d.engine.Story.Apply(again, &plan.Entry, Use{})
	}
	// If the room's effect has not brought back the foes that the party ran from, they are met now, unless the player
	// answered a question that avoided them.
	if waiting != nil && room.Waiting == waiting && d.retreats == flights {
		if d.isStillIn(delve) && d.game.Answers() == answers {
			d.engine.Encounters.Meet(waiting.Monster)
		} else {
			room.Waiting = nil
		}
	}
	room.Cleared = room.Cleared || d.retreats == flights && d.state.Fighters() > 0
	d.engine.Money.splitPot()
	d.engine.Quests.checkConditions()
}

// takeExit has the party go through an exit of its room.
func (d *Dungeons) takeExit(way rules.Way) {
	delve := d.state.CurrentDungeon()
	from := d.state.Room()
	if way.Door && !from.Taken.Has(way.Direction) {
		d.engine.Story.Apply(delve.Dungeon.Door, &delve.Dungeon.Entry, Use{})
		if !d.isStillIn(delve) {
			return
		}
	}
	to := delve.Rooms[way.To]
	if delve.Dungeon.Written != nil {
		to = delve.See(delve.Dungeon.Rooms[way.To])
	} else if to == nil {
		to = delve.Make(d.rollShape(delve.Dungeon.Shapes), from, way.Direction)
	}
	d.visit(delve, from.Cross(way.Direction, to))
}

// walk takes some exits in turn, and reports whether nothing turned the party aside. Any foes on the way end it.
func (d *Dungeons) walk(path []rules.Way) bool {
	delve := d.state.CurrentDungeon()
	lastFoes := d.engine.Encounters.Last
	for _, way := range path {
		d.engine.Story.unasked = 0 // A walk has its own end.
		if _, open := view.Passable(d.traits, d.state.Room(), way); !open {
			return false
		}
		d.takeExit(way)
		if !d.isStillIn(delve) || len(d.state.Next) > 0 || d.state.Town != nil || d.engine.Encounters.Last != lastFoes {
			return false
		}
	}
	return true
}

// leave walks to the nearest way out, if there is one, and out.
func (d *Dungeons) leave() {
	if path, _ := view.WalkTo(d.traits, (*state.Room).IsWayOut); d.walk(path) {
		d.comeOut(true)
	}
}

// comeOut takes the party out. A dungeon with no goal is done unless the party has run from it.
func (d *Dungeons) comeOut(willingly bool) {
	dungeon := d.state.CurrentDungeon().Dungeon
	hooks := &d.engine.Hooks
	s := &roll.Scene{}
	done := d.traits.HoldsForAnyone(&dungeon.Goal) && (willingly || dungeon.Goal.Given)
	// The dungeon's own traits hear of it too, though the party is then outside.
	onDone := hooks.listeners(rules.DungeonDone, s)
	onLeaving := hooks.listeners(rules.DungeonLeave, s)
	d.game.Tell(facts.DungeonLeft{Dungeon: dungeon, Done: done})
	if done {
		d.game.NoteReached(&dungeon.Head, state.QuestDone)
	}
	d.state.ComeOut()
	if done {
		hooks.run(onDone, rules.DungeonDone, s, nil)
		d.engine.Quests.siteVisited(dungeon)
	}
	hooks.run(onLeaving, rules.DungeonLeave, s, nil)
}

// flee has the party fall back from its room, if it is in one, and leaves any foes there.
func (d *Dungeons) flee(from *state.Encounter) {
	room := d.state.Room()
	if room == nil {
		return
	}
	if from.Left() > 0 {
		room.Waiting = &state.Waiting{
			Monster: from.Monster, Foes: from.Standing(), Steady: from.Steady, Rows: d.engine.Story.rowsPlaying(),
		}
	}
	d.retreats++
	if !d.turn.destination.given {
		d.turn.destination = destination{given: true, back: true}
	}
}

// waiting returns the foes that were left in the party's room, or nil.
func (d *Dungeons) waiting() *state.Waiting {
	if room := d.state.Room(); room != nil {
		return room.Waiting
	}
	return nil
}

// Send makes a written room the party's destination, or the outside if id is empty. The party moves once the present
// effect is over. If several dungeons have such a room, the present dungeon's is taken, or else that of the pack which
// sends it.
func (d *Dungeons) Send(id string, by *pack.Pack) {
	d.turn.destination = destination{given: true}
	rooms, delve := d.rules.RoomsCalled(id), d.state.CurrentDungeon()
	if len(rooms) == 0 {
		return
	}
	d.turn.destination.room = cmp.Or(
		state.First(rooms, func(room *rules.Room) bool { return delve != nil && delve.Dungeon == room.Dungeon }),
		state.First(rooms, func(room *rules.Room) bool { return room.Pack == by }), rooms[0])
}

// moveToDestination moves the party to its destination, and on to any that arriving there sets.
func (d *Dungeons) moveToDestination() {
	for d.turn.destination.given && d.state.Fighters() > 0 {
		to := d.turn.destination
		delve := d.state.CurrentDungeon()
		here := d.state.Room()
		if here != nil {
			d.engine.Story.guardAgainstLoop(&here.Chamber().Entry, turnsWorth)
		}
		d.turn.destination = (destination{})
		switch {
		case to.room != nil && (delve == nil || delve.Dungeon != to.room.Dungeon):
			d.Enter(to.room.Dungeon, to.room)
		case delve == nil:
		case to.room != nil:
			room := delve.See(to.room)
			if room != here {
				room.From = here.ID
			}
			d.visit(delve, room)
		case to.back && delve.Rooms[here.From] != nil:
			d.visit(delve, delve.Rooms[here.From])
		default:
			d.comeOut(!to.back)
		}
	}
}

// search finds a room's secret exits, and plays its search.
func (d *Dungeons) search() {
	delve := d.state.CurrentDungeon()
	room := d.state.Room()
	if d.engine.StopAtUnknown != nil && room.Written != nil {
		d.engine.StopAtUnknown()
	}
	plan, found := room.Chamber(), false
	room.Searched = true
	for _, way := range room.Ways() {
		if !room.Knows(way) {
			room.Found.Add(way.Direction)
			found = true
			d.game.Tell(facts.ExitFound{Way: &way.Direction})
		}
	}
	e := cmp.Or(plan.Search, delve.Dungeon.EveryRoom.Search)
	o := contextOf(&plan.Entry, Use{})
	if e != nil && d.engine.Story.applies(e, &o) {
		d.engine.Story.play(e, o)
	} else if !found {
		d.game.Tell(facts.ExitFound{})
	}
}

// changeRoom plays the keys of an effect that change the party's room.
func (d *Dungeons) changeRoom(e *rules.Effect) {
	room := d.state.Room()
	if room == nil {
		return
	}
	for _, tag := range e.TagRoom {
		if !room.Has(tag) && len(room.Tags) < rules.MaxParts {
			room.Tags = append(room.Tags, tag)
		}
	}
	if e.SecretDoor && room.Shape != nil {
		found := facts.ExitFound{}
		if way, made := d.state.CurrentDungeon().Breach(room); made {
			found.Way = &way.Direction
		}
		d.game.Tell(found)
	}
}
