package rules

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

func checkStep(b *pack.Binder, quest *Quest, step *Step, n *pack.Node) {
	tags := rulesOf(b).tags()
	tags.check(b, n, "defeat", "monster", "rank", "trait")
	tags.check(b, n, "replaces", "monster", "trait")
	tags.check(b, n, "enter", "town")
	has := func(key string) bool { return n.Get(key) != nil }
	switch unscripted := quest.Node.Get("script") == nil; {
	case unscripted && has("site") && !has("replaces") && !has("region"):
		b.Missingf(n.Pos, "region is missing; say where the site is found")
	case unscripted && !slices.ContainsFunc([]string{"site", "region", "defeat", "enter", "until"}, has):
		b.Warnf(n.Pos,
			"this step has no goal, so only a script can finish it; give it a region, site, defeat, enter or until")
	case step.Region != nil:
		lowest, highest := step.Region.Roll.Bounds(dice.Vars{})
		if !step.Region.Roll.Explodes() && !step.Rolls.Overlaps(dice.Range{Low: lowest, High: highest}) {
			b.Addf(n.At("rolls"), "%s rolls %s, which never rolls %s; choose from %d to %d", step.Region.ID,
				&step.Region.Roll, step.Rolls, lowest, highest)
		}
	}
}

// checkPlaces checks the tags that are not those of carriers.
func (r *Rules) checkPlaces(b *pack.Binder) {
	tags := r.tags()
	for _, quest := range r.Quests.All {
		for i, step := range quest.Steps {
			checkStep(b, quest, &step, quest.Node.Get("steps").Each()[i])
		}
	}
	for _, town := range r.Towns.All {
		for i := range town.Recruits {
			tags.check(b, town.Node.Get("recruits").Each()[i], "classes", "class")
		}
	}
}

// checkRoutes checks that every region is joined to the largest part of the map, and reports one fault for each other
// part. It reports none while any route names a missing region, since that route may be the link.
func (r *Rules) checkRoutes(b *pack.Binder) {
	var parts [][]*Region
	seen := map[*Region]bool{}
	for _, start := range r.Regions.All {
		if slices.ContainsFunc(slices.Concat(start.Land, start.Sea), func(link Link) bool { return link.To == nil }) {
			return
		}
		if seen[start] || start.Waypoint {
			continue
		}
		part := []*Region{start}
		seen[start] = true
		for i := 0; i < len(part); i++ {
			for _, route := range part[i].Routes {
				if !seen[route.To] {
					seen[route.To] = true
					part = append(part, route.To)
				}
			}
		}
		parts = append(parts, part)
	}
	slices.SortStableFunc(parts, func(a, b []*Region) int { return len(b) - len(a) })
	for _, part := range parts[min(len(parts), 1):] {
		with := ""
		if len(part) > 1 {
			with = ", or the " + text.Count(len(part)-1, "region") + " joined to it,"
		}
		b.Missingf(part[0].Node.Pos,
			`no route joins %s%s to the rest of the map; add land = ["NEIGHBOUR"] or sea = ["NEIGHBOUR"]`, part[0].ID,
			with)
	}
}

// refuseLevels records a fault if dice that stand for one hero's number name the level of the party or of a foe.
func refuseLevels(b *pack.Binder, n *pack.Node, key string, e *dice.Expr) {
	if e.ReadsPartyLevel() {
		b.Addf(n.At(key), "%s is fixed before there is a party, so it cannot use the party's level; use a modifier",
			key)
	} else if e.ReadsFoeLevel() {
		b.Addf(n.At(key), "%s holds when there is no foe, so it cannot use the foe's level; use a modifier", key)
	}
}

// refuseVariables records a fault if dice that are worked out as the pack loads depend on how a game stands.
func refuseVariables(b *pack.Binder, n *pack.Node, key string, e *dice.Expr) {
	refuseLevels(b, n, key, e)
	if e.ReadsGame() && !e.ReadsPartyLevel() && !e.ReadsFoeLevel() {
		b.Addf(n.At(key), `%s is fixed before there is a party, so it cannot use a counter; use a modifier, such as `+
			`{ to = %[1]q, add = "COUNTER" }`, key)
	}
}

// An idleKey is a key that does nothing if something holds, and the reason or the cure.
type idleKey struct {
	key  string
	idle bool
	why  string
}

// warnIdle warns of each key that a table has to no purpose. A key that came from another pack by like is let pass.
func warnIdle(b *pack.Binder, n *pack.Node, keys ...idleKey) {
	for _, k := range keys {
		if value := n.Get(k.key); k.idle && value != nil && value.File.Pack.Sees(n.File.Pack) {
			b.Warnf(value.Pos, "%s does nothing here: %s", k.key, k.why)
		}
	}
}

func warnIdleWeight(b *pack.Binder, n *pack.Node) {
	warnIdle(b, n, idleKey{"weight", n.Get("tags") == nil,
		"it says how often a table draws this entry by its tag; add tags"})
}
