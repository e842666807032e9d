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
}

// Heading implements game.Holder.
func (b *Bearing) Heading() *pack.Head { return &b.Head }

// An aura is the traits in force on a hero, a foe, or the party and the world. It
// is rebuilt when the game's version has moved on, and never changed in place.
type aura struct {
	list         []Bearing
	stats, hooks uint64
	version      int
}

// changed must follow any change to who has which traits and gear, or where they are.
func (g *Game) changed() { g.version++ }

func (a *aura) add(c *Carrier, holder Bearing) {
	for _, holder.part = range c.parts {
		a.list = append(a.list, holder)
		a.stats |= holder.stats
		a.hooks |= holder.hooks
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
	*a = aura{version: h.game.version, list: make([]Bearing, 0, max(len(a.list), 8))}
	holder := Bearing{bearer: &h.Bearer, hero: h}
	a.add(&h.Class.Carrier, holder)
	a.addGained(holder)
	a.addGear(h, h.Gear)
}

func (g *Game) foeAura(f *Foe) *aura {
	a := &f.traits
	if a.version != g.version {
		*a = aura{version: g.version, list: make([]Bearing, 0, len(f.Monster.Rank.parts)+len(f.Monster.parts))}
		holder := Bearing{bearer: &f.Bearer, foe: f}
		a.add(&f.Monster.Rank.Carrier, holder)
		a.add(&f.Monster.Carrier, holder)
		a.addGained(holder)
	}
	return a
}

func (g *Game) worldAura() *aura {
	if g.traits.version != g.version {
		g.rebuildAura()
	}
	return &g.traits
}

func (g *Game) rebuildAura() {
	a := &g.traits
	*a = aura{version: g.version, list: make([]Bearing, 0, len(a.list))}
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
	g.anyStats = a.stats
	for _, h := range g.Party {
		g.anyStats |= h.aura().stats
	}
}

// auras returns the auras that bear on a scene. One about no hero has every
// member's, unless it is about a foe.
func (g *Game) auras(s *scene, room []*aura) []*aura {
	room = append(room, g.worldAura())
	if s.hero != nil {
		room = append(room, s.hero.aura())
	} else if s.foe == nil {
		for _, h := range g.Party {
			room = append(room, h.aura())
		}
	}
	if s.foe != nil {
		room = append(room, g.foeAura(s.foe))
	}
	return room
}

// An applied is a modifier that applies, and the trait that has it.
type applied struct {
	*Modifier
	from *Bearing
}

// modifiers appends those that apply to a stat in a scene.
func (g *Game) modifiers(st stat, s *scene, found []applied) []applied {
	var room [8]*aura
	bit := st.bit()
	for _, a := range g.auras(s, room[:0]) {
		if a.stats&bit == 0 {
			continue
		}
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
	var room [8]applied
	found := g.modifiers(st, s, room[:0])
	if len(found) == 0 {
		return base
	}
	vars := g.vars(st, s)
	return combine(base, found, func(m applied, e *dice.Expr) int { return g.amount(e, "amount", m.Label, vars) })
}

// most returns the highest that value could give, without rolling.
func (g *Game) most(st stat, base int, s *scene) int {
	var room [8]applied
	found := g.modifiers(st, s, room[:0])
	if len(found) == 0 {
		return base
	}
	vars := g.vars(st, s)
	return combine(base, found, func(_ applied, e *dice.Expr) int {
		_, highest := e.Bounds(vars)
		return highest
	})
}

func (g *Game) vars(st stat, s *scene) (v dice.Vars) {
	if s.hero != nil && (st == heroLevel || st == heroLife) {
		v.Level = s.hero.TrueLevel
	} else if s.hero != nil {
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

// forbidder returns a trait that forbids what is has, or nil.
func (g *Game) forbidder(s *scene, is func(tag string) bool) *Bearing {
	var room [8]applied
	for _, m := range g.modifiers(permits, s, room[:0]) {
		if slices.ContainsFunc(m.Forbid, is) {
			return m.from
		}
	}
	return nil
}

func (g *Game) forbids(deed string, s *scene) bool {
	return g.forbidder(s, func(tag string) bool { return tag == deed }) != nil
}

func (g *Game) allows(deed string, s *scene) bool {
	var room [8]applied
	allowed := false
	for _, m := range g.modifiers(permits, s, room[:0]) {
		if slices.Contains(m.Forbid, deed) {
			return false
		}
		allowed = allowed || slices.Contains(m.Allow, deed)
	}
	return allowed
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
	g.changed()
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
		delete(b.Stores, gained.Trait.Key())
		g.changed()
		return true
	})
}

func (g *Game) revoke(b *Bearer, tag string) {
	g.drop(b, func(gained Gained) bool { return gained.Trait.Is(tag) })
}

// eachBearer visits everything in play that can have gained traits or spent uses.
func (g *Game) eachBearer(visit func(*Bearer)) {
	some := func(b *Bearer) {
		if len(b.Gained)+len(b.Used) > 0 {
			visit(b)
		}
	}
	belongings := func(b *Belongings) {
		some(&b.Bearer)
		for _, gear := range b.Gear {
			some(&gear.Bearer)
		}
	}
	some(&g.World)
	belongings(&g.Common)
	for _, h := range g.Party {
		belongings(&h.Belongings)
	}
	for _, errand := range g.Quests {
		some(&errand.Bearer)
	}
	if g.Encounter != nil {
		for _, f := range g.Encounter.Foes {
			some(&f.Bearer)
		}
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
