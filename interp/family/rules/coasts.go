package rules

import (
	"strconv"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// MapRules is [rules.map].
type MapRules struct {
	Land   []Outline `toml:"land" doc:"The coast of each piece of land, as \"x,y x,y …\" in the units of a region's at."`
	Credit string    `toml:"credit" doc:"Where those coasts come from."`
}

// An Outline is a closed line of [x, y] points.
type Outline [][2]float64

// Read implements pack.Reader.
func (o *Outline) Read(b *pack.Binder, n *pack.Node) {
	const margin = 100
	if !b.Expect(n, pack.String) {
		return
	}
	for point := range strings.FieldsSeq(n.Str) {
		across, down, _ := strings.Cut(point, ",")
		x, errX := strconv.ParseFloat(across, 64)
		y, errY := strconv.ParseFloat(down, 64)
		if inside := min(x, y) >= -margin && max(x, y) <= 100+margin; errX != nil || errY != nil || !inside {
			b.Addf(n.Pos, "%q is not a point of a coast; write two numbers from -100 to 200, as in 12.5,40",
				text.Clip(point, 20))
			return
		}
		*o = append(*o, [2]float64{x, y})
	}
}

// Shape implements pack.Reader.
func (*Outline) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "outline", Types: []pack.Type{pack.String}}
}
