package rules

import (
	"slices"

	"norn/interp/core/pack"
)

// A surveyor lays the rooms of a written dungeon on squared paper.
type surveyor struct {
	*Dungeon
	// taken holds the squares in use, by level.
	taken  map[int]map[Square]bool
	placed map[*Room]bool
	// right is a column beyond every room.
	right int
}

// longestPassage is the most squares that are drawn to join two doors which face each other.
const longestPassage = 30

// farthest is the most squares from the corner that a room can be put.
const farthest = 1000

// survey lays out a dungeon in which some room has an outline, or several exits on a side. Any other is drawn as boxes.
func (d *Dungeon) survey(b *pack.Binder) {
	d.Grid = nil
	if !slices.ContainsFunc(d.Written, (*Room).needsSquares) {
		return
	}
	for _, room := range d.Written {
		if room.At != nil && (len(room.At) != 2 || slices.Min(room.At) < -farthest || slices.Max(room.At) > farthest) {
			b.Addf(room.Node.At("at"), "at takes two numbers from -%d to %[1]d, as in at = [4, 0]", farthest)
			return
		}
		if !room.draw(b) {
			return
		}
	}
	s := surveyor{Dungeon: d, taken: map[int]map[Square]bool{}, placed: map[*Room]bool{}}
	for _, room := range d.Written {
		if !s.placed[room] {
			s.place(b, room, Square{s.right, 0}, East)
			s.spread(b, room)
		}
	}
	for _, room := range d.Written {
		for i := range room.Ways {
			s.join(room, &room.Ways[i])
		}
	}
	s.frame()
}

func (r *Room) needsSquares() bool {
	return r.Outline != "" || r.At != nil ||
		slices.ContainsFunc(r.Ways, func(way Way) bool { return way.Direction.Number() > 1 })
}

// spread places every room that can be reached from one, each beside the room that first leads to it.
func (s *surveyor) spread(b *pack.Binder, start *Room) {
	for queue := []*Room{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, way := range from.Ways {
			to := s.Rooms[way.To]
			if s.placed[to] {
				continue
			}
			to.Level = from.Level + map[Direction]int{Up: -1, Down: 1}[way.Direction.Side()]
			push, landing := way.Direction, to.Floor[0]
			if push.IsStairs() {
				push = East
			} else {
				facing := wall(to.Floor, push.Back())
				landing = facing[len(facing)/2]
			}
			if back := to.wayBack(from, way); back != nil {
				landing = back.At
			}
			s.place(b, to, way.At.Step(way.Direction).minus(landing), push)
			queue = append(queue, to)
		}
	}
}

// place moves a room by some squares, and then on in a direction until it is clear of the others. A room with `at` goes
// just there.
func (s *surveyor) place(b *pack.Binder, room *Room, by Square, push Direction) {
	if s.taken[room.Level] == nil {
		s.taken[room.Level] = map[Square]bool{}
	}
	taken := s.taken[room.Level]
	clashes := func(at Square) bool { return taken[at.plus(by)] }
	if room.At != nil {
		by = Square(room.At)
		if slices.ContainsFunc(room.Floor, clashes) {
			b.Warnf(room.Node.At("at"), "%s lies on top of another room; move one of them", room.ID)
		}
	}
	for room.At == nil && slices.ContainsFunc(room.Floor, clashes) {
		by = by.Step(push)
	}
	room.move(by)
	for _, at := range room.Floor {
		taken[at] = true
		s.right = max(s.right, at[0]+3)
	}
	s.placed[room] = true
}

func (r *Room) move(by Square) {
	for i := range r.Floor {
		r.Floor[i] = r.Floor[i].plus(by)
	}
	for i := range r.Ways {
		r.Ways[i].At = r.Ways[i].At.plus(by)
	}
}

// join draws a passage from an exit to the door that faces it, if there is rock between them. The passage is part of
// the farther room, so that it gives away no secret door.
func (s *surveyor) join(from *Room, way *Way) {
	to := s.Rooms[way.To]
	back := to.wayBack(from, *way)
	if back == nil {
		return
	}
	way.Door = way.Door || back.Door
	var passage []Square
	at := way.At.Step(way.Direction)
	for ; !s.taken[from.Level][at] && len(passage) <= longestPassage; at = at.Step(way.Direction) {
		passage = append(passage, at)
	}
	if at != back.At || passage == nil || to.Level != from.Level {
		return
	}
	for _, at := range passage {
		s.taken[from.Level][at] = true
	}
	to.Floor = append(to.Floor, passage...)
	back.At = passage[0]
}

// frame moves the rooms so that the top left square is [0, 0], and gives the dungeon its size.
func (s *surveyor) frame() {
	least, most := s.Written[0].Floor[0], s.Written[0].Floor[0]
	for _, room := range s.Written {
		for _, at := range room.Floor {
			least = Square{min(least[0], at[0]), min(least[1], at[1])}
			most = Square{max(most[0], at[0]), max(most[1], at[1])}
		}
	}
	for _, room := range s.Written {
		room.move(Square{}.minus(least))
	}
	s.Grid = []int{most[0] - least[0] + 1, most[1] - least[1] + 1}
}
