package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// A Shape is a room of a dungeon that is made as it is explored.
type Shape struct {
	Chamber
	Outline string `toml:"outline,required" doc:"Its drawing, with the way in at the bottom: # is floor, and beside the floor stand ^ (the way in), + (a door) and o (an opening), at most one to each side. It is turned to fit, and cut where it does not."`

	// Floor and Ways are reckoned from the square that the party comes in by, heading north.
	Floor []Square
	Ways  []Way
}

// Check implements pack.Checker.
func (s *Shape) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("outline") != nil {
		if err := s.read(); err != nil {
			b.Addf(n.At("outline"), "this outline %v", err)
		}
	}
}

func (s *Shape) read() error {
	drawn, marks := map[Square]rune{}, []Square{}
	for y, line := range strings.Split(s.Outline, "\n") {
		for x, c := range []rune(line) {
			switch at := (Square{x, y}); {
			case c == ' ' || c == '.':
			case x > maxGrid || y > maxGrid:
				return fmt.Errorf("is too large; the limit is %d squares each way", maxGrid)
			case c == '#':
				drawn[at], s.Floor = c, append(s.Floor, at)
			case strings.ContainsRune("^+o", c):
				drawn[at], marks = c, append(marks, at)
			default:
				return fmt.Errorf("has a %q; draw with # for floor, ^ for the way in, + for a door, o for an "+
					"opening, and spaces or dots for rock", c)
			}
		}
	}
	var origin *Square
	for _, mark := range marks {
		from := slices.DeleteFunc([]Direction{North, East, South, West}, func(d Direction) bool {
			return drawn[mark.Step(d.Back())] != '#'
		})
		switch {
		case len(from) != 1:
			return fmt.Errorf("has a %c on its line %d that does not stand beside just one square of floor; move it",
				drawn[mark], mark[1]+1)
		case (drawn[mark] == '^') != (from[0] == South), drawn[mark] == '^' && origin != nil:
			return errors.New("needs one ^ under its floor, for the way in, and no other exit on that side")
		case drawn[mark] == '^':
			origin = new(mark.Step(North))
		case slices.ContainsFunc(s.Ways, func(w Way) bool { return w.Direction == from[0] }):
			return fmt.Errorf("has two exits to the %s; keep one to each side", from[0])
		default:
			s.Ways = append(s.Ways, Way{Direction: from[0], Door: drawn[mark] == '+', At: mark.Step(from[0].Back())})
		}
	}
	if origin == nil {
		return errors.New("needs a ^ under its floor, for the way in")
	}
	for i, at := range s.Floor {
		s.Floor[i] = Square{at[0] - origin[0], at[1] - origin[1]}
	}
	for i, way := range s.Ways {
		s.Ways[i].At = Square{way.At[0] - origin[0], way.At[1] - origin[1]}
	}
	return nil
}

func (d *Dungeon) checkShapes(b *pack.Binder, n *pack.Node) {
	d.Entrances = cmp.Or(d.Entrances, d.Shapes)
	if d.Grid == nil {
		d.Grid = []int{40, 40}
	}
	if len(d.Grid) != 2 || slices.Min(d.Grid) < 1 || slices.Max(d.Grid) > maxGrid {
		b.Addf(n.At("grid"), "grid takes a width and a height from 1 to %d, as in grid = [20, 28]", maxGrid)
	}
	for _, table := range []*game.Table{d.Shapes, d.Entrances} {
		for i := 0; table != nil && i < len(table.Rows); i++ {
			row := table.Rows[i]
			_, is := row.Result.Described.(*Shape)
			if !is && row.Result.Described != nil && row.Result.About() != game.Reroll {
				b.Addf(row.Node.Pos,
					"%s takes its rooms from this table, so each row must name a [shape.ID]; %s is not one", d.ID,
					row.Result.Heading().Key())
			}
		}
	}
}
