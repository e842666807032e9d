package view

import (
	"slices"

	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Passable says whether the party can see an exit of a room, and whether it can take it.
func Passable(f *roll.InForce, room *state.Room, way rules.Way) (seen, open bool) {
	exit := way.Exit
	switch {
	case !room.Knows(way):
		return false, false
	case exit == nil || way.Back && room.Taken.Has(way.Direction):
		return true, true
	}
	_, open = f.MembersFitting(&exit.When, &exit.Unless, roll.Scene{}, f.State.Party)
	return open || exit.Closed != "", open
}

// Walk returns the shortest path through known rooms to a wanted room, and that room. Unless bold is set, the path
// avoids foes that the party has run from. The room is nil if there is no path.
func Walk(f *roll.InForce, bold bool, wanted func(*state.Room) bool) (path []rules.Way, end *state.Room) {
	type step struct {
		from *state.Room
		way  rules.Way
	}
	d := f.State.CurrentDungeon()
	here := f.State.Room()
	came := map[*state.Room]step{here: {}}
	for queue := []*state.Room{here}; len(queue) > 0; queue = queue[1:] {
		room := queue[0]
		if wanted(room) {
			for end = room; room != here; room = came[room].from {
				path = append(path, came[room].way)
			}
			slices.Reverse(path)
			return path, end
		}
		for _, way := range room.Ways() {
			next := d.Rooms[way.To]
			_, known := came[next]
			if known || next == nil || !room.Taken.Has(way.Direction) || next.Waiting != nil && !bold {
				continue
			}
			if _, open := Passable(f, room, way); open {
				came[next] = step{room, way}
				queue = append(queue, next)
			}
		}
	}
	return nil, nil
}

// WalkTo returns a path as Walk does. It avoids foes if it can, and otherwise passes them.
func WalkTo(f *roll.InForce, wanted func(*state.Room) bool) ([]rules.Way, *state.Room) {
	if path, end := Walk(f, false, wanted); end != nil {
		return path, end
	}
	return Walk(f, true, wanted)
}

// Onward returns the way to the nearest open exit that has yet to be taken, and through it.
func Onward(f *roll.InForce, bold bool) []rules.Way {
	var untried rules.Way
	path, end := Walk(f, bold, func(room *state.Room) bool {
		for _, untried = range room.Ways() {
			if _, open := Passable(f, room, untried); open && !room.Taken.Has(untried.Direction) {
				return true
			}
		}
		return false
	})
	if end == nil {
		return nil
	}
	return append(path, untried)
}
