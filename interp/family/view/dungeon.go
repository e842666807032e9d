package view

import (
	"slices"

	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Dungeon is the rooms of a dungeon that the party has seen, in the order that it saw them.
type Dungeon struct {
	Named
	// Grid is its width and height in squares, if it is drawn square by square.
	Grid  []int  `json:"grid,omitempty"`
	Rooms []Room `json:"rooms"`
}

// A Room is a room that the party has seen.
type Room struct {
	Named
	// Number counts the rooms in the order that they were seen, from 1.
	Number int `json:"number"`
	// A written room has a place among the others, At [x, y] on a Level that is 0 at the
	// entrance and higher further down. One that was made or outlined has the squares of its Floor.
	At    rules.Square   `json:"at"`
	Level int            `json:"level"`
	Floor []rules.Square `json:"floor,omitempty"`
	Exits []Exit         `json:"exits"`
	// Outlined is set for a written room that has a floor.
	Outlined bool `json:"-"`

	Here     bool `json:"here,omitempty"`
	WayOut   bool `json:"way_out,omitempty"`
	Searched bool `json:"searched,omitempty"`
	// Foes names the foes that the party ran from in this room.
	Foes string `json:"foes,omitempty"`
}

// An Exit is an exit that the party can see. Where it leads is known only once it has been taken.
type Exit struct {
	Way rules.Direction `json:"way"`
	To  string          `json:"to,omitempty"`
	// At is the square that it leads from.
	At     rules.Square `json:"at"`
	Door   bool         `json:"door,omitempty"`
	Secret bool         `json:"secret,omitempty"`
	// Closed says why it cannot be taken.
	Closed string `json:"closed,omitempty"`
}

func namedRoom(room *state.Room) Named { return Named{room.ID, room.Name(), room.Chamber().Text} }

// DungeonOf returns what has been seen of the dungeon that the party is in, or nil.
func DungeonOf(f *roll.InForce) *Dungeon { return Explored(f, f.State.CurrentDungeon()) }

// Explored returns what has been seen of any dungeon, which may be nil.
func Explored(f *roll.InForce, d *state.DungeonState) *Dungeon {
	if d == nil {
		return nil
	}
	seen := &Dungeon{
		Named: named(&d.Dungeon.Entry),
		Rooms: each(d.InOrder(), func(room *state.Room) Room { return RoomOf(f, d, room) }),
	}
	seen.Grid = d.Dungeon.Grid
	if seen.Grid == nil {
		seen.layOut()
	}
	return seen
}

// RoomOf returns what can be seen of a room of a dungeon. It leaves the room's position unset.
func RoomOf(f *roll.InForce, d *state.DungeonState, room *state.Room) Room {
	seen := Room{
		Named:    namedRoom(room),
		Number:   room.Number,
		Floor:    room.Floor,
		Exits:    []Exit{},
		Here:     room == f.State.Room(),
		WayOut:   room.IsWayOut(),
		Searched: room.Searched,
	}
	if room.Waiting != nil {
		seen.Foes = room.Waiting.Monster.Name
	}
	if room.Written != nil {
		seen.Floor, seen.Level = room.Written.Floor, room.Written.Level
		seen.Outlined = seen.Floor != nil
	}
	if seen.Floor != nil {
		seen.At = seen.Floor[0]
	}
	for _, way := range room.Ways() {
		visible, open := Passable(f, room, way)
		exit := Exit{Way: way.Direction, At: way.At, Door: way.Door, Secret: way.Secret}
		if room.Taken.Has(way.Direction) && d.Rooms[way.To] != nil {
			exit.To = way.To
		}
		if visible && !open {
			exit.Closed = way.Exit.Closed
		}
		if visible {
			seen.Exits = append(seen.Exits, exit)
		}
	}
	return seen
}

// Whole returns a written dungeon with nothing hidden, for its author.
func Whole(d *rules.Dungeon) *Dungeon {
	whole := &Dungeon{Named: named(&d.Entry), Rooms: each(d.Written, func(room *rules.Room) Room {
		return Room{
			Named:    named(&room.Entry),
			Floor:    room.Floor,
			Level:    room.Level,
			Outlined: room.Floor != nil,
			WayOut:   room == d.Written[0] || room.Is(rules.WayOutTag),
			Exits: each(room.Ways, func(way rules.Way) Exit {
				return Exit{Way: way.Direction, To: way.To, At: way.At, Door: way.Door, Secret: way.Secret,
					Closed: way.Exit.Closed}
			}),
		}
	})}
	for i := range whole.Rooms {
		whole.Rooms[i].Number = i + 1
	}
	whole.Grid = d.Grid
	if whole.Grid == nil {
		whole.layOut()
	}
	return whole
}

// layOut gives each written room a position beside the room that first led to it. If that position is taken, the room
// goes further on in the same direction.
func (d *Dungeon) layOut() {
	type place struct {
		at    rules.Square
		level int
	}
	byID := map[string]*Room{}
	placed := map[*Room]bool{}
	taken := map[place]bool{}
	for i := range d.Rooms {
		byID[d.Rooms[i].ID] = &d.Rooms[i]
	}
	var queue []*Room
	apart := 0 // Where to put a room that no known exit leads to.
	put := func(room *Room, p place, way rules.Direction) {
		for taken[p] {
			p.at = p.at.Step(way)
		}
		room.At = p.at
		room.Level = p.level
		placed[room] = true
		taken[p] = true
		queue = append(queue, room)
		apart = max(apart, p.at[0]+2)
	}
	for i := range d.Rooms {
		if !placed[&d.Rooms[i]] {
			put(&d.Rooms[i], place{at: rules.Square{apart, 0}}, rules.East)
		}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, exit := range queue[0].Exits {
				next := byID[exit.To]
				p := place{queue[0].At.Step(exit.Way), queue[0].Level}
				way := exit.Way
				if way >= rules.Up {
					p.level += 2*int(way-rules.Up) - 1
					way = rules.East
				}
				if next != nil && !placed[next] {
					put(next, p, way)
				}
			}
		}
	}
}

// GoalMet reports whether the party is in a dungeon that has a goal, and has met it.
func GoalMet(f *roll.InForce) bool {
	d := f.State.CurrentDungeon()
	return d != nil && d.Dungeon.Goal.Given && f.HoldsForAnyone(&d.Dungeon.Goal)
}

// WayIn returns the square of a room with a floor at which a way out is drawn: in a made room its first, and in an
// outlined one a square of its bottom row that has no exit.
func (r *Room) WayIn() rules.Square {
	free := state.Only(r.Floor, func(at rules.Square) bool {
		return !slices.Contains(r.Floor, at.Step(rules.South)) &&
			!slices.ContainsFunc(r.Exits, func(e Exit) bool { return e.At == at && e.Way.Side() == rules.South })
	})
	if !r.Outlined || len(free) == 0 {
		return r.Floor[0]
	}
	return free[len(free)/2]
}
