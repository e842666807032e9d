package sheets

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// goals returns the regions where open quests lead.
func (n Narrator) goals() []*rules.Region {
	var goals []*rules.Region
	for _, e := range n.state.Quests {
		if region := e.Region(); region != nil {
			goals = append(goals, region)
		}
	}
	return goals
}

// mapHeight leaves room at 24 rows for the title, the key and the prompt.
const mapHeight = 20

// Map draws the map in a width, and lists the routes. With a width of 0 it only lists.
func (n Narrator) Map(width int) game.Sheet {
	if n.state.CurrentDungeon() != nil {
		return n.dungeonMap(width)
	}
	sheet := game.Sheet{Title: text.Capital(n.rules.Words.World)}
	regions := []*rules.Region{n.state.Region}
	if width > 0 {
		sheet.Blocks = append(sheet.Blocks, game.Block{Drawing: n.draw(min(width, 100)-1, mapHeight)})
		sheet.Text(n.keyToSigns("@", "sign_party", "*", "sign_goal", "...", "sign_land", "~~~", "sign_sea"))
	} else {
		regions = n.rules.Regions.All
	}
	sheet.Text(n.Say("party_is_at", with("place", n.Where(view.PlaceOf(n.state)))))
	var rows [][]string
	for _, region := range regions {
		if len(region.Routes) > 0 {
			rows = append(rows, []string{region.Name, n.routes(region)})
		}
	}
	for _, e := range n.state.Quests {
		if region := e.Region(); region != nil {
			rows = append(rows, []string{e.Quest.Name, region.Name + ": " + n.way(region)})
		}
	}
	sheet.Table(nil, rows)
	return sheet
}

// way describes the route to a region: "sail to A, walk to B".
func (n Narrator) way(to *rules.Region) string {
	legs := text.Each(view.Path(n.traits, to), func(r rules.Route) string {
		return n.Say(either(r.Sea, "leg_sea", "leg_land"), with("place", n.Proper(r.To.Name)))
	})
	return cmp.Or(commas(legs...), n.Say(either(to == n.state.Region, "way_here", "way_none")))
}

func (w wording) routes(region *rules.Region) string {
	by := func(sea bool, id string) string {
		routes := state.Only(region.Routes, func(r rules.Route) bool { return r.Sea == sea })
		places := text.Each(routes, func(r rules.Route) string {
			return w.Proper(r.To.Name) +
				bracketed(w.toll(r.Cost))
		})
		return w.sayIf(len(places) > 0, id, with("places", phrase.And(places)))
	}
	return strings.Join(given(by(false, "routes_land"), by(true, "routes_sea")), "; ")
}

// toll words what a route costs, or returns "" if that is nothing.
func (w wording) toll(toll rules.Toll) string {
	due := state.Only(toll, func(cost rules.Priced[rules.Counter]) bool { return cost.Price > 0 && !cost.What.Hidden })
	return w.And(text.Each(due, func(cost rules.Priced[rules.Counter]) string {
		return w.counted(cost.What, strconv.Itoa(cost.Price))
	}))
}

// A canvas is a grid of terminal cells. A wide character leaves the next cell empty.
type canvas struct {
	cells    [][]string
	lettered [][]bool
}

func (n Narrator) draw(width, height int) []string {
	c := canvas{}
	for range height {
		c.cells = append(c.cells, slices.Repeat([]string{" "}, width))
		c.lettered = append(c.lettered, make([]bool, width))
	}
	layout := view.Layout(n.rules)
	margin := min(6, width/8)
	scale := func(x, y float64) (float64, float64) {
		return float64(margin) + x/100*float64(width-1-2*margin), y / 100 * float64(height-1)
	}
	cell := func(region *rules.Region) (int, int) {
		x, y := scale(layout[region].X, layout[region].Y)
		return int(math.Round(x)), int(math.Round(y))
	}
	c.coasts(n.rules.Map.Land, scale)
	shown := slices.DeleteFunc(slices.Clone(n.rules.Regions.All), func(r *rules.Region) bool {
		_, placed := layout[r]
		return !placed
	})
	for i, from := range shown {
		for _, route := range from.Routes {
			if slices.Index(shown, route.To) > i {
				x0, y0 := cell(from)
				x1, y1 := cell(route.To)
				c.line(x0, y0, x1, y1, map[bool]string{false: ".", true: "~"}[route.Sea])
			}
		}
	}
	for _, region := range shown {
		label := text.Clip(text.Plain(strings.ReplaceAll(region.Name, "\n", " ")), min(18, width/3))
		if slices.Contains(n.goals(), region) {
			label += "*"
		}
		if region == n.state.Region {
			label = "@" + label
		}
		x, y := cell(region)
		c.label(x, y, " "+label+" ")
	}
	lines := text.Each(c.cells, func(row []string) string { return strings.TrimRight(strings.Join(row, ""), " ") })
	return strings.Split(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n")
}

func (c *canvas) line(x0, y0, x1, y1 int, mark string) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	along := func(from, to, step int) int { return from + int(math.Round(float64((to-from)*step)/float64(steps))) }
	for step := range steps {
		c.cells[along(y0, y1, step)][along(x0, x1, step)] = mark
	}
}

// label writes some text centred on a cell, or on the nearest row that has room for it.
func (c *canvas) label(x, y int, label string) {
	width := displaywidth.String(label)
	x = max(min(x-width/2, len(c.cells[0])-width), 0)
	for try := range 2 * len(c.cells) {
		row := y + (try+1)/2*(1-2*(try%2))
		if row < 0 || row >= len(c.cells) || x+width > len(c.cells[0]) ||
			slices.Contains(c.lettered[row][x:x+width], true) {
			continue
		}
		for i := x; i < x+width; i++ {
			c.cells[row][i] = ""
			c.lettered[row][i] = true
		}
		c.cells[row][x] = label
		return
	}
}
