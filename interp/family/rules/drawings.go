package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A drawing is a room's outline as it was read.
type drawing struct {
	floor []Square
	gaps  []gap
}

// A gap is a sign in a drawing that stands for an exit, with the square of floor that it leads from.
type gap struct {
	sign rune
	side Direction
	at   Square
}

// readDrawing reads an outline. Its error goes on from the words "this outline".
func readDrawing(outline string) (d drawing, err error) {
	signs := map[Square]rune{}
	var marks []Square
	for y, line := range strings.Split(outline, "\n") {
		for x, c := range []rune(line) {
			switch at := (Square{x, y}); {
			case c == ' ' || c == '.':
			case x > maxGrid || y > maxGrid:
				return d, fmt.Errorf("is too large; the limit is %d squares each way", maxGrid)
			case c == '#':
				signs[at], d.floor = c, append(d.floor, at)
			case strings.ContainsRune("^+o", c):
				signs[at], marks = c, append(marks, at)
			default:
				return d, fmt.Errorf("has a %q; draw with # for floor, ^ for the way in, + for a door, o for an "+
					"opening, and spaces or dots for rock", c)
			}
		}
	}
	for _, mark := range marks {
		from := slices.DeleteFunc([]Direction{North, East, South, West}, func(side Direction) bool {
			return signs[mark.Step(side.Back())] != '#'
		})
		if len(from) != 1 {
			return d, fmt.Errorf("has a %c on its line %d that does not stand beside just one square of floor; move it",
				signs[mark], mark[1]+1)
		}
		d.gaps = append(d.gaps, gap{signs[mark], from[0], mark.Step(from[0].Back())})
	}
	return d, nil
}

// wall lists the outermost squares of some floor on one side, from the left or the top.
func wall(floor []Square, side Direction) []Square {
	step := Square{}.Step(side)
	along := int(side) % 2
	outward := func(at Square) int { return at[0]*step[0] + at[1]*step[1] }
	sorted := slices.SortedFunc(slices.Values(floor), func(a, b Square) int {
		return cmp.Or(a[along]-b[along], outward(b)-outward(a))
	})
	return slices.CompactFunc(sorted, func(a, b Square) bool { return a[along] == b[along] })
}

// draw gives a room its floor, and each of its exits a square, as if the room lay at the top left. It reports whether
// that could be done.
func (r *Room) draw(b *pack.Binder) bool {
	drawn, err := readDrawing(cmp.Or(r.Outline, r.plainOutline()))
	if err == nil && drawn.floor == nil {
		err = errors.New("has no floor; draw that with #")
	}
	for side := North; err == nil && side < Up; side++ {
		err = r.placeExits(drawn, side)
	}
	if err != nil {
		b.Addf(r.Node.At("outline"), "this outline %v", err)
		return false
	}
	r.Floor = drawn.floor
	for i, way := range r.waysOn(Up) {
		way.At = r.Floor[i%len(r.Floor)]
	}
	for i, way := range r.waysOn(Down) {
		way.At = r.Floor[len(r.Floor)-1-i%len(r.Floor)]
	}
	return true
}

// plainOutline returns a rectangle with room for the room's exits, and for the rooms beyond them.
func (r *Room) plainOutline() string {
	const least = 3
	across := least * max(len(r.waysOn(North)), len(r.waysOn(South)), 1)
	down := least * max(len(r.waysOn(East)), len(r.waysOn(West)), 1)
	return strings.Repeat(strings.Repeat("#", across)+"\n", down)
}

// placeExits puts the exits of one side where the drawing shows them. If it shows none there, they are spread along the
// wall.
func (r *Room) placeExits(drawn drawing, side Direction) error {
	ways, squares := r.waysOn(side), wall(drawn.floor, side)
	gaps := slices.DeleteFunc(slices.Clone(drawn.gaps), func(g gap) bool { return g.side != side || g.sign == '^' })
	slices.SortStableFunc(gaps, func(a, b gap) int { return a.at[side%2] - b.at[side%2] })
	if len(gaps) > 0 && len(gaps) != len(ways) || len(ways) > len(squares) {
		return fmt.Errorf("shows %s to the %s, but the room has %d there; make them agree", text.Count(len(gaps),
			"exit"),
			side, len(ways))
	}
	for i, way := range ways {
		way.At = squares[(2*i+1)*len(squares)/(2*len(ways))]
		if len(gaps) > 0 {
			way.At = gaps[i].at
			way.Door = way.Door || gaps[i].sign == '+'
		}
	}
	return nil
}
