package sim

import (
	"math"
	"slices"

	"norn/interp/family/rules"
	"norn/interp/family/view"
)

// heading returns the neighbour to travel to, or nil to stay and explore: towards
// rest if hurt, or else towards the nearest goal that the game turns on.
func (b *Bot) heading() *rules.Region {
	g := b.game
	restHere := view.TownChance(g.Traits, g.State.Region) > 0
	if b.hurt() && restHere {
		return nil
	}
	var nearest []rules.Route
	goalHere, weary := false, false
	for _, q := range g.State.Quests {
		region := q.Region()
		if !q.Quest.Main || region == nil {
			continue
		}
		if foe := greatFoe(q.Step()); foe != nil && !b.seasoned(foe) {
			continue
		} else if foe != nil && b.wear() > tired {
			weary = true
			continue
		}
		goalHere = goalHere || region == g.State.Region
		if path := view.Path(g.Traits, region); path != nil && (nearest == nil || len(path) < len(nearest)) {
			nearest = path
		}
	}
	if !goalHere && nearest != nil {
		return nearest[0].To
	}
	if goalHere && !b.hurt() || weary && restHere {
		return nil
	}
	if restHere {
		return b.wander()
	}
	for _, route := range g.State.Region.Routes {
		if view.CanReach(g.Traits, route.To) && view.TownChance(g.Traits, route.To) > 0 && (!route.Sea || !goalHere) {
			return route.To
		}
	}
	return nil
}

// wander now and then picks a neighbour, by land if any is, so that no one table is the whole game.
func (b *Bot) wander() *rules.Region {
	const stays = 100
	if routes := b.game.State.Region.Routes; len(routes) > 0 && b.whim.Face(stays) == 1 {
		route := routes[b.whim.Face(len(routes))-1]
		if (!route.Sea || !slices.ContainsFunc(routes, func(r rules.Route) bool { return !r.Sea })) &&
			view.CanReach(b.game.Traits, route.To) {
			return route.To
		}
	}
	return nil
}

// greatFoe returns the monster that a quest's step leads to, or nil.
func greatFoe(step *rules.Step) *rules.Monster {
	monster, _ := step.Site.Described.(*rules.Monster)
	return monster
}

// seasoned reports whether the party is of a level to seek a monster out, or has trained long enough.
func (b *Bot) seasoned(m *rules.Monster) bool {
	const mostTraining = 300
	g, levels := b.game, 0
	for _, h := range g.State.Party {
		levels += h.TrueLevel
	}
	blows := mean(&m.Count) * mean(&m.Attacks) * mean(&m.Damage) * mean(&m.Life) * mean(&m.Level)
	wanted := min(math.Cbrt(blows)/3, float64(g.Rules.Levels.Cap)-0.75)
	if float64(levels) >= wanted*float64(g.Rules.Party.Size) || b.trained > mostTraining {
		return true
	}
	b.trained++
	return false
}
