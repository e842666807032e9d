package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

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
	drawn, err := readDrawing(s.Outline)
	if err != nil {
		return err
	}
	s.Floor = drawn.floor
	var origin *Square
	for _, gap := range drawn.gaps {
		switch {
		case (gap.sign == '^') != (gap.side == South), gap.sign == '^' && origin != nil:
			return errors.New("needs one ^ under its floor, for the way in, and no other exit on that side")
		case gap.sign == '^':
			origin = &gap.at
		case slices.ContainsFunc(s.Ways, func(w Way) bool { return w.Direction == gap.side }):
			return fmt.Errorf("has two exits to the %s; keep one to each side", gap.side)
		default:
			s.Ways = append(s.Ways, Way{Direction: gap.side, Door: gap.sign == '+', At: gap.at})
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
		if table != nil {
			b.Later(func() { d.checkShapeTable(b, table) }) // A table draws by tag only once it has been checked.
		}
	}
}

func (d *Dungeon) checkShapeTable(b *pack.Binder, table *game.Table) {
	for _, row := range table.Rows {
		for _, result := range row.Result {
			if _, is := result.To.Described.(*Shape); !is && result.To.Described != nil &&
				result.To.About() != game.Reroll {
				b.Addf(row.Node.Pos,
					"%s takes its rooms from this table, so each row must name a [shape.ID]; %s is not one", d.ID,
					result.To.Heading().Key())
			}
		}
	}
}
