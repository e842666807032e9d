package engine

import (
	"slices"

	"norn/interp/dice"
	"norn/interp/pack"
	"norn/interp/script"
)

// A Bearing is a trait in force: a carrier, with its parameters and its holder.
// It is the self of a hook.
type Bearing struct {
	part
	bearer *Bearer
	hero   *Hero
	gear   *Gear
	foe    *Foe
	errand *Errand
	// gained is the trait that it came with, if that was gained in play.
	gained *Trait
	// stats and hooks are the carrier's, kept here so that an aura is searched in one sweep of memory.
	stats, hooks uint64
}

// Heading implements game.Holder.
func (b *Bearing) Heading() *pack.Head { return &b.Head }

// An aura is the traits in force on a hero, a foe, or the party and the world. It
// is rebuilt when the game's version has moved on, and never changed in place.
type aura struct {
	list         []Bearing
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

// retraited is changed, for a change to one bearer's traits.
func (g *Game) retraited(b *Bearer) {
	if i := slices.IndexFunc(g.Party, func(h *Hero) bool { return &h.Bearer == b }); i >= 0 {
		g.regeared(g.Party[i])
	} else if i := slices.IndexFunc(g.foesInPlay, func(f *Foe) bool { return &f.Bearer == b }); i >= 0 {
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

func (a *aura) add(c *Carrier, holder Bearing) {
	for _, holder.part = range c.parts {
		holder.stats, holder.hooks = holder.statsAt(a.partyLevel), holder.Carrier.hooks
		a.list = append(a.list, holder)
		a.stats, a.hooks = a.stats|holder.stats, a.hooks|holder.hooks
	}
}

func (a *aura) addGained(holder Bearing) {
	for _, gained := range holder.bearer.Gained {
		if !gained.Waiting {
			holder.gained = gained.Trait
			a.add(&gained.Trait.Carrier, holder)
		}
	}
}

func (a *aura) addGear(owner *Hero, all []*Gear) {
	for _, gear := range all {
		if gear.Working() {
			holder := Bearing{bearer: &gear.Bearer, hero: owner, gear: gear}
			a.add(&gear.Item.Carrier, holder)
			a.addGained(holder)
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
	*a = aura{usual: &[2]usual{}, version: h.game.version, partyLevel: h.game.PartyLevel(), list: make([]Bearing, 0, max(len(a.list)+1, len(h.Class.parts)+len(h.Gained)+len(h.Gear)))}
	holder := Bearing{bearer: &h.Bearer, hero: h}
	a.add(&h.Class.Carrier, holder)
	a.addGained(holder)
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
	*a = aura{version: g.version, partyLevel: g.PartyLevel(), list: slices.Grow(a.list[len(a.list):], len(f.Monster.Rank.parts)+len(f.Monster.parts))}
	holder := Bearing{bearer: &f.Bearer, foe: f}
	a.add(&f.Monster.Rank.Carrier, holder)
	a.add(&f.Monster.Carrier, holder)
	a.addGained(holder)
}

func (g *Game) worldAura() *aura {
	if g.traits.version != g.version {
		g.rebuildAura()
	}
	return &g.traits
}

func (g *Game) rebuildAura() {
	a := &g.traits
	*a = aura{version: g.version, partyLevel: g.PartyLevel(), list: make([]Bearing, 0, len(a.list))}
	world := Bearing{bearer: &g.World}
	a.add(&g.Rules.World.Carrier, world)
	if g.Phase != nil {
		a.add(&g.Phase.Carrier, world)
	}
	if region := g.Here(); region != nil {
		a.add(&region.Carrier, world)
	}
	if town := g.town(); town != nil {
		a.add(&town.Carrier, world)
	}
	a.addGained(world)
	a.addGained(Bearing{bearer: &g.Common.Bearer})
	a.addGear(nil, g.Common.Gear)
	for _, errand := range g.Quests {
		a.add(&errand.Quest.Carrier, Bearing{bearer: &errand.Bearer, errand: errand})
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

// An applied is a modifier that applies, and the trait that has it.
type applied struct {
	*Modifier
	from *Bearing
}

// modifiers appends those that apply to a stat in a scene. A scene about no hero
// has every member's, unless it is about a foe.
func (g *Game) modifiers(st stat, s *scene, found []applied) []applied {
	if !g.touches(st) {
		return found
	}
	// After touches, the auras of all who are in play are fresh.
	found = g.traits.collect(g, st, s, found)
	if s.hero != nil {
		found = s.hero.aura().collect(g, st, s, found)
	}
	if s.foe != nil {
		return g.foeAura(s.foe).collect(g, st, s, found)
	}
	for i := 0; s.hero == nil && i < len(g.Party); i++ {
		found = g.Party[i].traits.collect(g, st, s, found)
	}
	return found
}

func (a *aura) collect(g *Game, st stat, s *scene, found []applied) []applied {
	if a.stats&st.bit() == 0 {
		return found
	}
	return a.scan(g, st, s, found)
}

func (a *aura) scan(g *Game, st stat, s *scene, found []applied) []applied {
	bit := st.bit()
	for i := range a.list {
		b := &a.list[i]
		if b.stats&bit == 0 || b.gear != nil && g.idle(b.gear, st, s) {
			continue
		}
		for j := range b.Modifiers {
			m := &b.Modifiers[j]
			if m.stats&bit != 0 && (st < 63 || slices.Contains(m.targets, st)) && g.applies(&m.When, &m.Unless, s) {
				found = append(found, applied{m, b})
			}
		}
	}
	return found
}

// idle reports whether an item has no say in a stat: a weapon changes only its
// own attacks, and some items give nothing to a hero who runs.
func (g *Game) idle(gear *Gear, st stat, s *scene) bool {
	if gear != s.gear && (st == g.Rules.Attack.stat || st == heroWounds || st == heroAttacks || st == heroShots) {
		return gear.Item.Type == WeaponKind
	}
	return s.how&inParting != 0 && slices.ContainsFunc(g.Rules.Run.Without, gear.Is)
}

// value returns a base value as modifiers change it, rolling any dice that they have.
func (g *Game) value(st stat, base int, s *scene) int {
	if g.anyStats&st.bit() == 0 {
		return base
	}
	return g.modified(st, base, s)
}

func (g *Game) modified(st stat, base int, s *scene) int {
	var room [4]applied
	found := g.modifiers(st, s, room[:0])
	if len(found) == 0 {
		return base
	}
	vars := s.vars()
	return combine(base, found, func(m applied, e *dice.Expr) int { return g.amount(e, "amount", m.Label, vars) })
}

// most returns the highest that value could give, without rolling.
func (g *Game) most(st stat, base int, s *scene) int {
	if g.anyStats&st.bit() == 0 {
		return base
	}
	return g.mostModified(st, base, s)
}

func (g *Game) mostModified(st stat, base int, s *scene) int {
	var room [4]applied
	if found := g.modifiers(st, s, room[:0]); len(found) > 0 {
		return peak(base, found, s.vars())
	}
	return base
}

func peak(base int, found []applied, vars dice.Vars) int {
	return combine(base, found, func(_ applied, e *dice.Expr) int {
		_, highest := e.Bounds(vars)
		return highest
	})
}

func (s *scene) vars() (v dice.Vars) {
	if s.hero != nil {
		v.Level = s.hero.Level()
	}
	if s.foe != nil {
		v.Count = s.foe.Left
	}
	return v
}

// combine sets, adds and multiplies, in that order.
func combine(base int, found []applied, amount func(applied, *dice.Expr) int) int {
	if i := lastSet(found); i >= 0 {
		base = amount(found[i], &found[i].Set)
	}
	for _, m := range found {
		if m.Add.Given() {
			base += amount(m, &m.Add)
		}
	}
	return multiply(base, found)
}

func lastSet(found []applied) int {
	i := len(found) - 1
	for i >= 0 && !found[i].Set.Given() {
		i--
	}
	return i
}

// multiply applies every multiplier, and rounds once.
func multiply(n int, found []applied) int {
	over, under, up := 1, 1, false
	for _, m := range found {
		if m.Times.Under > 0 && max(over, under) < dice.MaxNumber {
			over, under, up = over*m.Times.Over, under*m.Times.Under, up || m.Round == "up"
		}
	}
	if n = min(n, script.MaxNumber) * over; up {
		n += under - 1
	}
	if under > 1 {
		n /= under
	}
	return min(n, script.MaxNumber)
}

// forbidder returns a trait that forbids a deed, or nil.
func (g *Game) forbidder(deed stat, s *scene) *Bearing {
	if !g.touches(deed) {
		return nil
	}
	var room [4]applied
	for _, m := range g.modifiers(deed, s, room[:0]) {
		if m.forbids&deed.bit() != 0 {
			return m.from
		}
	}
	return nil
}

func (g *Game) forbids(deed stat, s *scene) bool {
	return g.anyStats&deed.bit() != 0 && g.forbidder(deed, s) != nil
}

func (g *Game) allows(deed stat, s *scene) bool {
	if !g.touches(deed) {
		return false
	}
	var room [4]applied
	return len(g.modifiers(deed, s, room[:0])) > 0 && !g.forbids(deed, s)
}

// PartyHas reports whether the world, the party, its items or its quests have a tag.
func (g *Game) PartyHas(tag string) bool {
	return slices.ContainsFunc(g.worldAura().list, func(b Bearing) bool { return b.Is(tag) })
}

// grant gives a trait, and reports whether it is new.
func (g *Game) grant(b *Bearer, t *Trait) bool {
	if !t.Stacks && b.hasGained(t.ID) || len(b.Gained) >= maxParts {
		return false
	}
	b.Gained = append(b.Gained, Gained{t, t.Waits && g.Encounter != nil})
	g.Reach(&t.Head, "")
	g.retraited(b)
	return true
}

func (b *Bearer) hasGained(tag string) bool {
	return slices.ContainsFunc(b.Gained, func(gained Gained) bool { return gained.Trait.Holds(tag) })
}

// drop takes away the gained traits that match, with their stores.
func (g *Game) drop(b *Bearer, match func(Gained) bool) {
	if len(b.Gained) == 0 {
		return
	}
	b.Gained = slices.DeleteFunc(b.Gained, func(gained Gained) bool {
		if !match(gained) {
			return false
		}
		if len(b.Stores) > 0 {
			delete(b.Stores, gained.Trait.Key())
		}
		g.retraited(b)
		return true
	})
}

func (g *Game) revoke(b *Bearer, tag string) {
	g.drop(b, func(gained Gained) bool { return gained.Trait.Is(tag) })
}

// eachBearer visits everything in play that can have gained traits or spent uses.
func (g *Game) eachBearer(visit func(*Bearer)) {
	g.World.ifLaden(visit)
	g.Common.eachBearer(visit)
	for _, h := range g.Party {
		h.eachBearer(visit)
	}
	for _, errand := range g.Quests {
		errand.ifLaden(visit)
	}
	if g.Encounter != nil {
		for _, f := range g.Encounter.Foes {
			f.ifLaden(visit)
		}
	}
}

func (b *Belongings) eachBearer(visit func(*Bearer)) {
	b.ifLaden(visit)
	for _, gear := range b.Gear {
		gear.ifLaden(visit)
	}
}

func (b *Bearer) ifLaden(visit func(*Bearer)) {
	if len(b.Gained)+len(b.Used) > 0 {
		visit(b)
	}
}

// lapse ends the traits, and refills the uses, that go by some spans of time.
func (g *Game) lapse(spans ...Span) {
	g.eachBearer(func(b *Bearer) { g.lapseOn(b, spans...) })
}

func (g *Game) lapseOn(b *Bearer, spans ...Span) {
	g.drop(b, func(gained Gained) bool { return !gained.Waiting && slices.Contains(spans, gained.Trait.Lasts) })
	for i := 0; i < len(spans) && len(b.Used) > 0; i++ {
		b.Used.forget(string(spans[i]) + "/")
	}
}
