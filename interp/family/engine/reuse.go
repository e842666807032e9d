package engine

import "slices"

// reuse is what a simulator keeps from one run to the next, so that a fight allocates
// next to nothing. A test holds that it changes no result.
type reuse struct {
	// LeavesLoot has the items won in a fight left behind, for a run that ends there.
	LeavesLoot bool

	start           *checkpoint
	pooledEncounter *Encounter
	pooledFoe       *Foe
}

// A checkpoint is a party as it was mustered. A simulator goes back to it, which is
// many times quicker than mustering again.
type checkpoint struct {
	lineup []Recruit
	region *Region
	party  []*Hero
	heroes []Hero
	gear   []Gear
	world  aura
}

// Restart starts afresh with a new party, for a simulated fight or exploration.
func (g *Game) Restart(lineup []Recruit, region *Region) {
	g.ForgetScripts()
	g.unasked = 0
	g.State = State{Party: g.Party[:0], Fallen: g.Fallen[:0], Lineup: lineup, Region: region, Home: region}
	g.Base.Begun, g.Base.Stores, g.Base.Result = true, nil, ""
	g.pooledEncounter, g.Last = g.Last, nil
	if len(g.foesInPlay) > 0 {
		g.pooledFoe = g.foesInPlay[0]
	}
	g.clearTurn()
	g.changed()
	if c := g.start; c != nil && c.region == region && slices.Equal(c.lineup, lineup) {
		g.rewind(c)
	} else {
		thrown := g.Thrown()
		// A party that took dice or a script to make may come out otherwise next time.
		g.muster(lineup)
		if g.Thrown() == thrown && !g.ScriptsRan() {
			g.start = g.checkpoint()
		}
	}
	g.startOuting()
}

func (g *Game) checkpoint() *checkpoint {
	laden := false
	g.eachHolder(func(*Holder) { laden = true })
	if laden || len(g.Common.Gear)+len(g.Common.Counters)+len(g.Quests)+len(g.Fallen)+len(g.Replaced)+g.pot > 0 ||
		slices.ContainsFunc(g.Party, func(h *Hero) bool { return len(h.Scars) > 0 }) {
		return nil
	}
	c := &checkpoint{lineup: slices.Clone(g.Lineup), region: g.Region, party: slices.Clone(g.Party), world: *g.worldAura()}
	for _, h := range g.Party {
		h.aura()
		saved := *h
		saved.Gear, saved.Counters = slices.Clone(h.Gear), slices.Clone(h.Counters)
		c.heroes = append(c.heroes, saved)
		for _, gear := range h.Gear {
			c.gear = append(c.gear, *gear)
		}
	}
	return c
}

// rewind puts the same heroes and gear back as they were, so that their auras hold.
func (g *Game) rewind(c *checkpoint) {
	gear := c.gear
	for i, h := range c.party {
		carried, counters, scars := h.Gear[:0], h.Counters[:0], h.Scars[:0]
		*h = c.heroes[i]
		h.Gear, h.Counters, h.Scars, h.traits.version = append(carried, h.Gear...), append(counters, h.Counters...), scars, g.version
		for _, item := range h.Gear {
			*item, gear = gear[0], gear[1:]
		}
	}
	g.Party, g.traits = append(g.Party, c.party...), c.world
	g.traits.version = g.version
}
