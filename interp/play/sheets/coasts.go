package sheets

import (
	"math"
	"slices"

	"norn/interp/family/rules"
)

// A braille cell has so many dots across and down.
const dotsAcross, dotsDown = 2, 4

// coasts draws the edge of some land in braille. Scale turns a point of the map into cells.
func (c *canvas) coasts(land []rules.Outline, scale func(x, y float64) (float64, float64)) {
	dry := make([][]bool, len(c.cells)*dotsDown)
	for y := range dry {
		dry[y] = make([]bool, len(c.cells[0])*dotsAcross)
		for _, outline := range land {
			crossings := crossings(outline, scale, (float64(y)+0.5)/dotsDown-0.5)
			for i := 1; i < len(crossings); i += 2 {
				from := int(math.Round((crossings[i-1] + 0.5) * dotsAcross))
				to := int(math.Round((crossings[i] + 0.5) * dotsAcross))
				for x := max(from, 0); x < min(max(to, from+1), len(dry[y])); x++ {
					dry[y][x] = true
				}
			}
		}
	}
	wet := func(x, y int) bool { return y >= 0 && y < len(dry) && x >= 0 && x < len(dry[y]) && !dry[y][x] }
	for row, cells := range c.cells {
		for column := range cells {
			var dots rune
			for bit, dot := range [...][2]int{{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {0, 3}, {1, 3}} {
				if x, y := column*dotsAcross+dot[0], row*dotsDown+dot[1]; dry[y][x] &&
					(wet(x-1, y) || wet(x+1, y) || wet(x, y-1) || wet(x, y+1)) {
					dots |= 1 << bit
				}
			}
			if dots != 0 {
				cells[column] = string('\u2800' + dots)
			}
		}
	}
}

// crossings lists, from the left, where an outline crosses a level line.
func crossings(outline rules.Outline, scale func(x, y float64) (float64, float64), y float64) (xs []float64) {
	for i, point := range outline {
		next := outline[(i+1)%len(outline)]
		x0, y0 := scale(point[0], point[1])
		if x1, y1 := scale(next[0], next[1]); (y0 <= y) != (y1 <= y) {
			xs = append(xs, x0+(y-y0)/(y1-y0)*(x1-x0))
		}
	}
	slices.Sort(xs)
	return xs
}
