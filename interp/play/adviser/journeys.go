package adviser

import (
	"math"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
	"norn/interp/family/worth"
)

// mostTraining is the most turns for which the party puts off what the game turns on.
const mostTraining = 400

// onMap advises where to go: towards rest if the party is hurt, or else towards the nearest goal.
func (a *Adviser) onMap(q *session.Question) Advice {
	next, quest := a.heading()
	if next == nil && q.Default.About == facts.OfferExplore {
		return Advice{}
	} else if next == nil {
		return a.advise(offering(a.options(q), facts.OfferExplore), Explore, "")
	}
	journey := first(a.options(q), func(o *session.Option) bool {
		return (o.About == facts.OfferLand || o.About == facts.OfferSea) && o.Target == next.ID && o.Detail == "" &&
			o.Forfeits == nil
	})
	if quest == nil {
		return a.advise(journey, SeekRest, "")
	}
	return a.advise(journey, FollowQuest, quest.Quest.Name)
}

// heading returns the neighbour to travel to, or nil to stay and explore. If that is for a quest, it returns the quest.
func (a *Adviser) heading() (*rules.Region, *state.Quest) {
	f := a.engine.Traits
	restHere := view.TownChance(f, f.State.Region) > 0
	if a.hurt() && restHere {
		return nil, nil
	}
	quest, path := a.nearestGoal(true)
	if quest == nil && !slices.ContainsFunc(f.State.Quests, func(q *state.Quest) bool { return q.Quest.Main }) {
		quest, path = a.nearestGoal(false)
	}
	goalHere := quest != nil && path == nil
	if path != nil {
		return path[0].To, quest
	} else if goalHere && !a.hurt() || restHere {
		return nil, nil
	}
	for _, route := range f.State.Region.Routes {
		if view.CanReach(f, route.To) && view.TownChance(f, route.To) > 0 && (!route.Sea || !goalHere) {
			return route.To, nil
		}
	}
	return nil, nil
}

// nearestGoal returns the nearest of the main quests, or of the others, that the party is ready for. It also returns
// the way there, which is nil if the party is there already. No sea is crossed for a quest that the game can do
// without.
func (a *Adviser) nearestGoal(main bool) (quest *state.Quest, way []rules.Route) {
	s := a.engine.State
	for _, q := range s.Quests {
		region := q.Region()
		if q.Quest.Main != main || region == nil || !a.isReadyFor(q) {
			continue
		}
		if region == s.Region {
			return q, nil
		}
		path := view.Path(a.engine.Traits, region)
		sails := slices.ContainsFunc(path, func(r rules.Route) bool { return r.Sea })
		if path != nil && (main || !sails) && (way == nil || len(path) < len(way)) {
			quest, way = q, path
		}
	}
	return quest, way
}

// greatFoe returns the monster that a quest's step leads to, or nil.
func greatFoe(step *rules.Step) *rules.Monster {
	monster, _ := step.Site.Described.(*rules.Monster)
	return monster
}

// isReadyFor reports whether the party is fit for a quest's step, and of a level to face any foe that is known to wait
// there. For a main quest it is ready in the end, however little it has grown.
func (a *Adviser) isReadyFor(q *state.Quest) bool {
	g, m := a.engine, greatFoe(q.Step())
	if m == nil {
		return q.Quest.Main || q.Step().Site.Described == nil && a.wear() <= tired
	}
	levels := 0
	for _, h := range g.State.Party {
		levels += h.TrueLevel
	}
	wanted := 0.0
	if a.game.Knows(m.Key()) {
		blows := worth.Mean(&m.Count) * worth.Mean(&m.Attacks) * worth.Mean(&m.Damage)
		blows *= worth.Mean(&m.Life) * worth.Mean(&m.Level)
		wanted = min(math.Cbrt(blows)/2, float64(g.Rules.Levels.Cap)-0.75)
	}
	seasoned := float64(levels) >= wanted*float64(g.Rules.Party.Size) || q.Quest.Main && a.Memory.Turns > mostTraining
	return seasoned && a.wear() <= tired
}
