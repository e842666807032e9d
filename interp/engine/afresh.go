package engine

import "slices"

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

// SetOut starts afresh with a new party, for a simulated fight or exploration.
func (g *Game) SetOut(lineup []Recruit, region *Region) {
	g.ForgetScripts()
	g.State = State{Party: g.Party[:0], Fallen: g.Fallen[:0], Lineup: lineup, Region: region, Home: region}
	g.Game.State.Begun, g.Game.State.Stores, g.Game.State.Result = true, nil, ""
	if g.spare, g.Last = g.Last, nil; len(g.foesInPlay) > 0 {
		g.spareFoe = g.foesInPlay[0]
	}
	g.abandonTurn()
	g.changed()
	if c := g.start; c != nil && c.region == region && slices.Equal(c.lineup, lineup) {
		g.rewind(c)
	} else {
		thrown := g.Thrown()
		// A party that took dice or a script to make may come out otherwise next time.
		if g.Muster(lineup); g.Thrown() == thrown && !g.ScriptsRan() {
			g.start = g.checkpoint()
		}
	}
	g.startOuting()
}

func (g *Game) checkpoint() *checkpoint {
	if len(g.Common.Gear)+len(g.Common.Counters) > 0 {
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
