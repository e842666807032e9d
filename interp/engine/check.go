package engine

import (
	"slices"

	"norn/interp/dice"
	"norn/interp/pack"
)

func checkStep(b *pack.Binder, quest *Quest, step *Step, n *pack.Node) {
	tags := rulesOf(b).tags()
	tags.check(b, n.Pos, slices.Concat(step.Defeat, step.Replaces), "monster", "trait")
	tags.check(b, n.Pos, step.Enter, "town")
	has := func(key string) bool { return n.Get(key) != nil }
	switch unscripted := quest.Node.Get("script") == nil; {
	case unscripted && has("site") && !has("replaces") && !has("region"):
		b.Missingf(n.Pos, "region is missing; say where the site is found")
	case unscripted && !slices.ContainsFunc([]string{"site", "region", "defeat", "enter"}, has):
		b.Warnf(n.Pos, "this step has no goal, so only a script can finish it; give it a region, site, defeat or enter")
	case step.Region != nil:
		if lowest, highest := step.Region.Roll.Bounds(dice.Vars{}); !step.Region.Roll.Explodes() && !step.Rolls.Overlaps(dice.Range{Low: lowest, High: highest}) {
			b.Addf(n.At("rolls"), "%s rolls %s, which never rolls %s; choose from %d to %d", step.Region.ID, &step.Region.Roll, step.Rolls, lowest, highest)
		}
	}
}

// checkPlaces checks the tags and conditions that are not those of carriers.
func (r *Rules) checkPlaces(b *pack.Binder) {
	tags := r.tags()
	for _, quest := range r.Quests.All {
		for i, step := range quest.Steps {
			checkStep(b, quest, &step, quest.Node.Get("steps").Each()[i])
		}
	}
	for _, town := range r.Towns.All {
		for i := range town.Recruits {
			tags.check(b, town.Node.At("recruits"), town.Recruits[i].Classes, "class")
			town.Recruits[i].When.compile(b, town.Node.At("recruits"))
		}
	}
	for _, region := range r.Regions.All {
		region.OpenWhen.compile(b, region.Node.At("open_when"))
	}
}

// checkRoutes checks that every region is joined to the largest part of the map.
func (r *Rules) checkRoutes(b *pack.Binder) {
	var mainland map[*Region]bool
	seen := map[*Region]bool{}
	for _, start := range r.Regions.All {
		if seen[start] || start.Waypoint {
			continue
		}
		part := map[*Region]bool{start: true}
		for queue := []*Region{start}; len(queue) > 0; queue = queue[1:] {
			seen[queue[0]] = true
			for _, route := range queue[0].Routes {
				if !part[route.To] {
					part[route.To], queue = true, append(queue, route.To)
				}
			}
		}
		if len(part) > len(mainland) {
			mainland = part
		}
	}
	for _, region := range r.Regions.All {
		misnamed := len(region.Land)+len(region.Sea) < len(region.Node.Get("land").Each())+len(region.Node.Get("sea").Each())
		if !mainland[region] && !region.Waypoint && !misnamed {
			b.Missingf(region.Node.Pos, `no route joins %s to the rest of the map; add land = ["NEIGHBOUR"] or sea = ["NEIGHBOUR"]`, region.ID)
		}
	}
}
