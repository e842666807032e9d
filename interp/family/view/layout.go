package view

import (
	"cmp"
	"math"
	"slices"

	"norn/interp/family/rules"
)

// A Point is a place on the map, from 0 to 100 each way.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Layout places every region but the waypoints. One without coordinates goes in the
// clearest spot near its neighbours.
func Layout(r *rules.Rules) map[*rules.Region]Point {
	at := map[*rules.Region]Point{}
	spots := newSpots()
	put := func(region *rules.Region, p Point) {
		at[region] = p
		for i := range spots {
			s := &spots[i]
			s.room = min(s.room, math.Hypot(s.X-p.X, 1.5*(s.Y-p.Y))) // Names are wider than they are tall.
		}
	}
	for _, region := range r.Regions.All {
		if len(region.At) == 2 {
			put(region, Point{float64(region.At[0]), float64(region.At[1])})
		}
	}
	for _, region := range r.Regions.All {
		if len(region.At) != 2 && !region.Waypoint {
			put(region, slices.MaxFunc(spots, func(a, b spot) int {
				return cmp.Compare(a.suits(region, at), b.suits(region, at))
			}).Point)
		}
	}
	return at
}

// A spot is a place where a region could go, with its distance from the nearest other region.
type spot struct {
	Point
	room float64
}

func newSpots() (spots []spot) {
	const enough = 20
	for x := 0.0; x <= 100; x += 5 {
		for y := 0.0; y <= 100; y += 5 {
			spots = append(spots, spot{Point{x, y}, enough})
		}
	}
	return spots
}

// suits rates a spot for a region: clear of all others, and then near its neighbours.
func (s spot) suits(region *rules.Region, at map[*rules.Region]Point) float64 {
	toNeighbours := math.Hypot(s.X-50, s.Y-50) / 100
	for _, route := range region.Routes {
		if p, placed := at[route.To]; placed {
			toNeighbours += math.Hypot(s.X-p.X, s.Y-p.Y)
		}
	}
	return 100*s.room - toNeighbours
}
