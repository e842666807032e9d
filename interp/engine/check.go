package engine

import (
	"slices"
	"strings"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/text"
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

// leadsTo lists the tables and events that an entry plays at once. It also reports
// whether it plays all of them, or only one.
func leadsTo(entry game.Described) (next []game.Described, all bool) {
	switch entry := entry.(type) {
	case *game.Table:
		for _, row := range entry.Rows {
			next = append(next, row.Result.Described)
		}
	case *Event:
		for _, ref := range entry.Then {
			next = append(next, ref.Described)
		}
		all = true
	}
	return next, all
}

// checkLoops finds tables and events that lead back to themselves. That is a fault
// if there is no way out, and otherwise worth a warning.
func (r *Rules) checkLoops(b *pack.Binder) {
	ends := map[game.Described]bool{nil: true}
	entries := r.Content.Entries()
	for changed := true; changed; {
		changed = false
		for _, entry := range entries {
			if ends[entry] {
				continue
			}
			next, all := leadsTo(entry)
			endless := slices.DeleteFunc(slices.Clone(next), func(e game.Described) bool { return ends[e] })
			if len(endless) == 0 || !all && len(endless) < len(next) {
				ends[entry], changed = true, true
			}
		}
	}
	visited := map[game.Described]bool{nil: true}
	var visit func(trail []game.Described)
	visit = func(trail []game.Described) {
		last := trail[len(trail)-1]
		visited[last] = true
		next, _ := leadsTo(last)
		for _, entry := range next {
			if i := slices.Index(trail, entry); i >= 0 {
				reportLoop(b, append(slices.Clone(trail[i:]), entry), ends[entry])
			} else if !visited[entry] {
				visit(append(trail, entry))
			}
		}
	}
	for _, entry := range entries {
		if !visited[entry] {
			visit([]game.Described{entry})
		}
	}
}

func reportLoop(b *pack.Binder, loop []game.Described, hasWayOut bool) {
	path := strings.Join(text.Each(loop, func(e game.Described) string { return e.Heading().ID }), " → ")
	last := loop[len(loop)-2]
	at := last.Heading().Node.Pos
	if table, ok := last.(*game.Table); ok {
		i := slices.IndexFunc(table.Rows, func(row pack.Row[game.Ref]) bool { return row.Result.Described == loop[0] })
		at = table.Rows[i].Node.Pos
	}
	if hasWayOut {
		b.Warnf(at, "these tables can loop: %s; play stops with an error if they go %d deep", path, maxDepth)
	} else {
		b.Addf(at, "these tables loop without end: %s; give one of them a row that leads elsewhere", path)
	}
}
