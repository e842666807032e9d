package pages

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// A Chart is a map, in the units of its SVG.
type Chart struct {
	// Land is the path of the coasts.
	Land   string  `json:"land"`
	Credit string  `json:"credit"`
	Routes []leg   `json:"routes"`
	Trail  []leg   `json:"-"`
	Places []place `json:"places"`
}

type leg struct {
	From view.Point `json:"from"`
	To   view.Point `json:"to"`
	Sea  bool       `json:"sea"`
}

type place struct {
	view.Point
	ID            string `json:"id"`
	Name          string `json:"name"`
	Visited, Here bool   `json:"-"`
	// Graves counts the heroes who were lost there.
	Graves int `json:"-"`
}

// NewChart draws a game's map, with the regions of a journey in the order reached and
// the heroes lost in each. A game of one region has none.
func NewChart(r *rules.Rules, trail []string, graves map[string]int) *Chart {
	c := &Chart{Credit: r.Map.Credit}
	at := view.Layout(r)
	if len(at) < 2 {
		return nil
	}
	scale := func(x, y float64) view.Point { return view.Point{X: math.Round(70 + x*7.6), Y: math.Round(50 + y*5.2)} }
	for region, p := range at {
		at[region] = scale(p.X, p.Y)
	}
	var land strings.Builder
	for _, outline := range r.Map.Land {
		for i, point := range outline {
			p := scale(point[0], point[1])
			fmt.Fprintf(&land, "%c%.0f %.0f", "ML"[min(i, 1)], p.X, p.Y)
		}
		land.WriteString("Z")
	}
	c.Land = land.String()
	for i, region := range r.Regions.All {
		p, placed := at[region]
		if !placed {
			continue
		}
		c.Places = append(c.Places, place{
			p, region.ID, region.Name, slices.Contains(trail, region.ID),
			len(trail) > 0 && trail[len(trail)-1] == region.ID, graves[region.ID],
		})
		for _, route := range region.Routes {
			if to, placed := at[route.To]; placed && slices.Index(r.Regions.All, route.To) > i {
				c.Routes = append(c.Routes, leg{p, to, route.Sea})
			}
		}
	}
	for i := 1; i < len(trail); i++ {
		origin := r.Regions.Get(trail[i-1])
		end := r.Regions.Get(trail[i])
		from, placedFrom := at[origin]
		to, placedTo := at[end]
		travelled := placedFrom && placedTo && slices.ContainsFunc(origin.Routes, func(route rules.Route) bool {
			return route.To == end
		})
		if step := (leg{From: from, To: to}); travelled && !slices.Contains(c.Trail, step) {
			c.Trail = append(c.Trail, step)
		}
	}
	return c
}
