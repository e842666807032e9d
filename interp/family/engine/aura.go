package engine

import (
	"iter"
	"slices"

	"norn/interp/core/pack"
)

// A HeldTrait is a trait in force: a carrier, with its parameters and its holder.
// It is the self of a hook.
type HeldTrait struct {
	part
	holder *Holder
	hero   *Hero
	gear   *Gear
	foe    *Foe
	quest  *ActiveQuest
	// gained is the trait that it came with, if that was gained in play.
	gained *Trait
	// stats and hooks are the carrier's, kept here so that an aura is searched in one sweep of memory.
	stats, hooks uint64
}

// Heading implements game.Holder.
func (b *HeldTrait) Heading() *pack.Head { return &b.Head }

// An aura is the traits in force on a hero, a foe, or the party and the world. It
// is rebuilt when the game's version has moved on, and never changed in place.
type aura struct {
	list         []HeldTrait
	stats, hooks uint64
	// usual is a hero's, for attack and defence. A copy of the aura shares it.
	usual *[2]usual
	// partyLevel is the party's as of that version.
	version, partyLevel int
}

// changed must follow any change to who has which level, traits and gear, or where they are.
func (g *Game) changed() {
	g.version++
	g.goStale()
}

// goStale assumes that anything may be touched or heard, until the next refresh.
func (g *Game) goStale() { g.stale, g.anyStats, g.anyHooks = true, ^uint64(0), ^uint64(0) }

// regeared is changed, for a change to one hero's gear alone.
func (g *Game) regeared(h *Hero) {
	h.traits.version = 0
	g.goStale()
}

// retraited is changed, for a change to one holder's traits.
func (g *Game) retraited(b *Holder) {
	if i := slices.IndexFunc(g.Party, func(h *Hero) bool { return &h.Holder == b }); i >= 0 {
		g.regeared(g.Party[i])
	} else if i := slices.IndexFunc(g.foesInPlay, func(f *Foe) bool { return &f.Holder == b }); i >= 0 {
		g.foesInPlay[i].traits.version = 0
		g.goStale()
	} else {
		g.changed()
	}
}

// touches reports whether anything in play may change a stat. Most of the time
// nothing does, so value, most and forbids test anyStats first, and are inlined.
func (g *Game) touches(st stat) bool {
	if g.stale {
		g.refresh()
	}
	return g.anyStats&st.bit() != 0
}

// refresh gathers what all the auras in play change and hear.
func (g *Game) refresh() {
	g.stale, g.anyStats, g.anyHooks = false, 0, 0
	g.include(g.worldAura())
	for _, h := range g.Party {
		g.include(h.aura())
	}
	for _, f := range g.foesInPlay {
		g.include(g.foeAura(f))
	}
	if g.leaving != nil {
		g.include(g.leaving.aura())
	}
}

func (g *Game) include(a *aura) { g.anyStats, g.anyHooks = g.anyStats|a.stats, g.anyHooks|a.hooks }

func (a *aura) add(c *Carrier, held HeldTrait) {
	for _, held.part = range c.parts {
		held.stats, held.hooks = held.statsAt(a.partyLevel), held.Carrier.hooks
		a.list = append(a.list, held)
		a.stats, a.hooks = a.stats|held.stats, a.hooks|held.hooks
	}
}

// having lists the traits that touch a stat.
func (a *aura) having(st stat) iter.Seq[*HeldTrait] {
	return func(yield func(*HeldTrait) bool) {
		if a.stats&st.bit() == 0 {
			return
		}
		for i := range a.list {
			if b := &a.list[i]; b.stats&st.bit() != 0 && !yield(b) {
				return
			}
		}
	}
}

func (a *aura) addGained(held HeldTrait) {
	for _, gained := range held.holder.Gained {
		if !gained.Waiting {
			held.gained = gained.Trait
			a.add(&gained.Trait.Carrier, held)
		}
	}
}

func (a *aura) addGear(owner *Hero, all []*Gear) {
	for _, gear := range all {
		if gear.working() {
			held := HeldTrait{holder: &gear.Holder, hero: owner, gear: gear}
			a.add(&gear.Item.Carrier, held)
			a.addGained(held)
		}
	}
}

func (h *Hero) aura() *aura {
	if h.traits.version != h.game.version {
		h.rebuildAura()
	}
	return &h.traits
}

func (h *Hero) rebuildAura() {
	a := &h.traits
	*a = aura{usual: &[2]usual{}, version: h.game.version, partyLevel: h.game.partyLevel(), list: make([]HeldTrait, 0, max(len(a.list)+1, len(h.Class.parts)+len(h.Gained)+len(h.Gear)))}
	held := HeldTrait{holder: &h.Holder, hero: h}
	a.add(&h.Class.Carrier, held)
	a.addGained(held)
	a.addGear(h, h.Gear)
}

func (g *Game) foeAura(f *Foe) *aura {
	if f.traits.version != g.version {
		g.rebuildFoeAura(f)
	}
	return &f.traits
}

func (g *Game) rebuildFoeAura(f *Foe) {
	a := &f.traits
	*a = aura{version: g.version, partyLevel: g.partyLevel(), list: slices.Grow(a.list[len(a.list):], len(f.Monster.Rank.parts)+len(f.Monster.parts))}
	held := HeldTrait{holder: &f.Holder, foe: f}
	a.add(&f.Monster.Rank.Carrier, held)
	a.add(&f.Monster.Carrier, held)
	a.addGained(held)
}

func (g *Game) worldAura() *aura {
	if g.traits.version != g.version {
		g.rebuildAura()
	}
	return &g.traits
}

func (g *Game) rebuildAura() {
	a := &g.traits
	*a = aura{version: g.version, partyLevel: g.partyLevel(), list: make([]HeldTrait, 0, len(a.list))}
	world := HeldTrait{holder: &g.World}
	a.add(&g.Rules.World.Carrier, world)
	if g.Phase != nil {
		a.add(&g.Phase.Carrier, world)
	}
	if region := g.here(); region != nil {
		a.add(&region.Carrier, world)
	}
	if town := g.town(); town != nil {
		a.add(&town.Carrier, world)
	}
	a.addGained(world)
	a.addGained(HeldTrait{holder: &g.Common.Holder})
	a.addGear(nil, g.Common.Gear)
	for _, quest := range g.Quests {
		a.add(&quest.Quest.Carrier, HeldTrait{holder: &quest.Holder, quest: quest})
	}
}

// partyAuras appends the world's aura and every member's.
func (g *Game) partyAuras(room []*aura) []*aura {
	room = append(room, g.worldAura())
	for _, h := range g.Party {
		room = append(room, h.aura())
	}
	return room
}

// partyHas reports whether the world, the party, its items or its quests have a tag.
func (g *Game) partyHas(tag string) bool {
	return slices.ContainsFunc(g.worldAura().list, func(b HeldTrait) bool { return b.Is(tag) })
}
