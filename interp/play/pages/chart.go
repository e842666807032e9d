package pages

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// Travels is what a map of regions shows of a game. The zero Travels shows none.
type Travels struct {
	// Trail lists the regions in the order that they were reached, and Graves counts the heroes lost in each.
	Trail  []string
	Graves map[string]int
	// Goals lists the regions that open quests lead to.
	Goals []*rules.Region
	// Line, if set, returns the line that a tap on a region sends, and the words for that.
	Line func(*rules.Region) (line, name string)
}

// Chart draws a game's regions. It returns nil for a game of one region.
func Chart(r *rules.Rules, travels Travels) *Map {
	layout, book := view.Layout(r), r.Content.Phrases
	if len(layout) < 2 {
		return nil
	}
	var c canvas
	c.open("chart", book.Say("export_map"), image.Rect(0, 0, 900, 620))
	c.WriteString(`<rect class="water" width="900" height="620"/><path class="land" d="`)
	for _, outline := range r.Map.Land {
		for i, point := range outline {
			p := onChart(view.Point{X: point[0], Y: point[1]})
			c.draw([]string{"M%d %d", "L%d %d"}[min(i, 1)], p.X, p.Y)
		}
		c.WriteString("Z")
	}
	c.WriteString(`"/>`)
	c.drawRoutes(r, layout, travels.Trail)
	for _, region := range r.Regions.All {
		if at, placed := layout[region]; placed {
			c.drawRegion(region, onChart(at), &travels)
		}
	}
	c.WriteString("</svg>")
	notes := []string{book.Say("export_map_key")}
	if len(travels.Trail) > 0 {
		notes = append(notes, book.Say("export_trail_key"))
	}
	if len(travels.Goals) > 0 {
		notes = append(notes, book.Say("export_goal_key"))
	}
	return &Map{c.String(), strings.TrimSpace(strings.Join(append(notes, r.Map.Credit), " "))}
}

func onChart(p view.Point) image.Point {
	return image.Pt(int(math.Round(70+p.X*7.6)), int(math.Round(50+p.Y*5.2)))
}

func (c *canvas) drawRoutes(r *rules.Rules, layout map[*rules.Region]view.Point, trail []string) {
	travelled := map[[2]string]bool{}
	for i := 1; i < len(trail); i++ {
		travelled[[2]string{trail[i-1], trail[i]}] = true
	}
	for i, region := range r.Regions.All {
		from, placed := layout[region]
		for _, route := range region.Routes {
			if to, both := layout[route.To]; placed && both && slices.Index(r.Regions.All, route.To) > i {
				taken := travelled[[2]string{region.ID, route.To.ID}] || travelled[[2]string{route.To.ID, region.ID}]
				a, b := onChart(from), onChart(to)
				c.draw(`<line class="`+classes("route", map[string]bool{"sea": route.Sea,
					"trail": taken})+`" x1="%d" y1="%d" x2="%d" y2="%d"/>`, a.X, a.Y, b.X, b.Y)
			}
		}
	}
}

func (c *canvas) drawRegion(region *rules.Region, at image.Point, travels *Travels) {
	here := len(travels.Trail) > 0 && travels.Trail[len(travels.Trail)-1] == region.ID
	line, name := "", ""
	if travels.Line != nil {
		line, name = travels.Line(region)
	}
	c.group(classes("place", map[string]bool{"here": here, "visited": slices.Contains(travels.Trail, region.ID)}),
		line, name)
	c.draw(`<circle class="reach" cx="%d" cy="%d" r="30"/><circle class="dot" cx="%d" cy="%d" r="%d"/>`, at.X, at.Y,
		at.X, at.Y, map[bool]int{true: 10, false: 6}[here])
	c.text("name", at.Sub(image.Pt(0, 15)), region.Name)
	if slices.Contains(travels.Goals, region) {
		c.text("goal", at.Add(image.Pt(20, 8)), "★")
	}
	if graves := travels.Graves[region.ID]; graves > 0 {
		c.text("graves", at.Add(image.Pt(0, 26)), "† "+strconv.Itoa(graves))
	}
	c.WriteString("</g>")
}
