package view

import (
	"slices"

	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Map is the regions that can be travelled.
type Map struct {
	Regions []Region `json:"regions"`
	// Trail lists the regions in the order that they were reached.
	Trail []string `json:"trail,omitempty"`
	// Dungeon is set while the party is in one.
	Dungeon *Dungeon `json:"dungeon,omitempty"`
}

// A Region is one place on the map.
type Region struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// At is where the pack puts it, if it does.
	At   []int    `json:"at,omitempty"`
	Land []string `json:"land,omitempty"`
	Sea  []string `json:"sea,omitempty"`
	// Closed is set while the party cannot travel there.
	Closed bool `json:"closed,omitempty"`
}

// MapOf returns the map. A waypoint is on it only if the pack gives it a place.
func MapOf(f *roll.InForce) Map {
	shown := state.Only(f.Rules.Regions.All, func(r *rules.Region) bool { return !r.Waypoint || r.At != nil })
	return Map{Trail: f.State.Trail, Dungeon: DungeonOf(f), Regions: each(shown, func(r *rules.Region) Region {
		seen := Region{ID: r.ID, Name: r.Name, At: r.At, Closed: !CanReach(f, r)}
		for _, route := range r.Routes {
			if route.Sea {
				seen.Sea = append(seen.Sea, route.To.ID)
			} else {
				seen.Land = append(seen.Land, route.To.ID)
			}
		}
		return seen
	})}
}

// CanReach reports whether the party may travel to a region.
func CanReach(f *roll.InForce, r *rules.Region) bool {
	return !r.OpenWhen.Given || f.Holds(&r.OpenWhen, &roll.Scene{})
}

// Path returns the shortest way to a region, by land where that is as short. It is
// nil if there is none, or if the party is there.
func Path(f *roll.InForce, to *rules.Region) (path []rules.Route) {
	for ways := Ways(f, to); ways[to].To != nil; to = ways[to].To {
		path = append(path, *ways[to].To.RouteTo(to, ways[to].Sea))
	}
	slices.Reverse(path)
	return path
}

// Ways maps each region within reach to the first route back from it towards the party. If goal is not nil, it may stop
// once it has found that region.
func Ways(f *roll.InForce, goal *rules.Region) map[*rules.Region]rules.Route {
	back := map[*rules.Region]rules.Route{f.State.Region: {}}
	for queue := []*rules.Region{f.State.Region}; len(queue) > 0 && back[goal].To == nil; queue = queue[1:] {
		for _, route := range queue[0].Routes {
			if _, known := back[route.To]; !known && CanReach(f, route.To) {
				back[route.To] = rules.Route{To: queue[0], Sea: route.Sea}
				queue = append(queue, route.To)
			}
		}
	}
	return back
}

// TownChance returns the chance that exploring a region finds a place to rest.
func TownChance(f *roll.InForce, region *rules.Region) (chance float64) {
	if region.Rows == nil {
		return 0
	}
	for _, outcome := range f.Odds(&region.Roll) {
		entries := f.Expect(&roll.Test{Scene: roll.Scene{Table: &region.Table}, Total: outcome.Total})
		for _, entry := range entries {
			if town, is := entry.(*rules.Town); is && !town.Roadside {
				chance += outcome.Chance / float64(len(entries))
			}
		}
	}
	return chance
}
