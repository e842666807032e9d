package state

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/family/rules"
)

// A grid says which squares of a dungeon are still rock.
type grid struct {
	width, height int
	used          []bool
}

// grid returns the dungeon's grid. The square beyond each untried exit counts as taken, to keep it for the room there.
func (d *DungeonState) grid() grid {
	g := grid{width: d.Dungeon.Grid[0], height: d.Dungeon.Grid[1]}
	g.used = make([]bool, g.width*g.height)
	for _, room := range d.Rooms {
		for _, at := range room.Floor {
			g.use(at)
		}
		for _, way := range room.Made {
			g.use(way.At.Step(way.Direction))
		}
	}
	return g
}

func (g grid) free(at rules.Square) bool {
	return 0 <= at[0] && at[0] < g.width && 0 <= at[1] && at[1] < g.height && !g.used[at[1]*g.width+at[0]]
}

func (g grid) use(at rules.Square) {
	if g.free(at) {
		g.used[at[1]*g.width+at[0]] = true
	}
}

// Make adds a room of some shape beyond an exit of another room, or as the entrance if that room is nil. The shape is
// turned to face that way, mirrored if more of it then fits, and cut where it still does not fit.
func (d *DungeonState) Make(shape *rules.Shape, from *Room, heading rules.Direction) *Room {
	g := d.grid()
	id := strconv.Itoa(len(d.Rooms) + 1)
	start := rules.Square{g.width / 2, g.height - 1}
	back := []rules.Way(nil)
	if from != nil {
		way := &from.Made[slices.IndexFunc(from.Made, func(w rules.Way) bool { return w.Direction == heading })]
		start, way.To = way.At.Step(heading), id
		back = []rules.Way{{Direction: heading.Back(), To: from.ID, Door: way.Door, Secret: way.Secret, At: start}}
	}
	room := g.lay(shape, start, heading, 1)
	mirrored := g.lay(shape, start, heading, -1)
	if cmp.Or(len(mirrored.Made)-len(room.Made), len(mirrored.Floor)-len(room.Floor)) > 0 {
		room = mirrored
	}
	room.ID = id
	room.Made = append(room.Made, back...)
	d.add(room)
	return room
}

// lay returns what fits of a shape: the floor that is joined to its first square, and the
// exits that have rock beyond them.
func (g grid) lay(shape *rules.Shape, start rules.Square, heading rules.Direction, mirror int) *Room {
	place := func(at rules.Square) rules.Square {
		x, y := at[0]*mirror, at[1]
		for range heading {
			x, y = -y, x
		}
		return rules.Square{start[0] + x, start[1] + y}
	}
	wanted := make(map[rules.Square]bool, len(shape.Floor))
	for _, at := range shape.Floor {
		wanted[place(at)] = g.free(place(at))
	}
	room := &Room{Shape: shape, Floor: []rules.Square{start}}
	for i := 0; i < len(room.Floor); i++ {
		for side := range rules.Up {
			if next := room.Floor[i].Step(side); wanted[next] && next != start {
				wanted[next] = false
				room.Floor = append(room.Floor, next)
			}
		}
	}
	for _, way := range shape.Ways {
		way.At = place(way.At)
		way.Direction = rules.Direction((int(way.Direction)*mirror + int(heading) + 4) % 4)
		if g.opens(room, way) {
			room.Made = append(room.Made, way)
		}
	}
	return room
}

// opens reports whether a room could have an exit at some square and direction. The square must be on its floor, with
// rock beyond.
func (g grid) opens(room *Room, way rules.Way) bool {
	beyond := way.At.Step(way.Direction)
	return g.free(beyond) && slices.Contains(room.Floor, way.At) && !slices.Contains(room.Floor, beyond) &&
		!slices.ContainsFunc(room.Made, func(other rules.Way) bool {
			return other.Direction == way.Direction || other.At.Step(other.Direction) == beyond
		})
}

// Breach gives a made room a secret door that the party has found. It needs a wall that has no exit, with rock beyond.
func (d *DungeonState) Breach(room *Room) (way rules.Way, made bool) {
	g := d.grid()
	for side := range rules.Up {
		for _, at := range slices.Backward(room.Floor) {
			if way := (rules.Way{Direction: side, Door: true, Secret: true, At: at}); g.opens(room, way) {
				room.Made = append(room.Made, way)
				room.Found.Add(side)
				return way, true
			}
		}
	}
	return way, false
}
