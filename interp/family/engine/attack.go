package engine

import (
	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// maxAttacks bounds one hero's attacks in a round, whatever traits say.
const maxAttacks = 100

// An Attack is one attack roll of a hero's, as hooks see it.
type Attack struct {
	scene
	// Number counts the hero's attacks with that hand in this action, from 1.
	Number, Wounds int
	Fumble         bool
	// Again has the hero make one more attack with that hand.
	Again bool
}

// attackWithHands makes a hero's attacks: those of the main hand, then one with a
// weapon in the other. One of the hands may throw its weapon instead.
func (g *Game) attackWithHands(h *Hero, wanted *Foe, throwing string) {
	e := g.Encounter
	able := func() bool { return e.Outcome == "" && h.Active() }
	s := g.wielding(h, g.target(wanted), MainHand, throwing)
	attacks := g.value(heroAttacks, 1, &s)
	for n := 1; n <= min(attacks, maxAttacks) && able(); n++ {
		s.foe = g.target(wanted)
		if g.nthAttack(&s, n) {
			attacks++
		}
		if s.how&byThrow != 0 {
			break
		}
	}
	if off := h.In(OffHand); off != nil && off.Item.Type == WeaponKind && able() {
		s = g.wielding(h, g.target(wanted), OffHand, throwing)
		s.how |= withOffhand
		g.attack(s)
	}
}

// wielding returns how a hero would attack with a hand. A weapon that only shoots
// counts for nothing once the foes have closed in.
func (g *Game) wielding(h *Hero, f *Foe, hand, throwing string) scene {
	s := scene{hero: h, foe: f, gear: h.In(hand), how: inMelee}
	switch {
	case s.gear == nil:
	case hand == throwing:
		s.how = byThrow
	case s.gear.Item.shot && g.allows(toShootAnyway, &s) && !g.forbids(toShoot, &s):
		// A weapon that serves both ways is shot only if that hits more easily.
		shot := s
		shot.how = byShot
		if attack := g.Rules.Attack.stat; !s.gear.Item.melee || g.most(attack, 0, &shot) > g.most(attack, 0, &s) {
			return shot
		}
	case !s.gear.Item.melee:
		s.gear = nil
	}
	return s
}

// Armed reports whether a hero holds something to attack with in this fight.
func (g *Game) Armed(h *Hero) bool { return g.wielding(h, g.target(nil), MainHand, "").gear != nil }

// aim makes a test of a scene an attack.
func (g *Game) aim(t *Test) *Test {
	level := g.foeLevel(t.foe, t.foe.Level, &t.scene)
	t.kind, t.judged, t.need, t.against = &g.Rules.Attack.Roll, true, level, level
	if t.gear == nil && t.how&byPower == 0 {
		g.addTerm(t, g.Rules.Attack.Unarmed, unarmedTag, &g.Rules.Attack.Entry)
	}
	return t
}

func (g *Game) attack(s scene) { g.nthAttack(&s, 1) }

// nthAttack makes one attack roll, and reports whether a hook has granted another.
func (g *Game) nthAttack(s *scene, n int) (again bool) {
	var t Test
	t.hero, t.foe, t.gear, t.how = s.hero, s.foe, s.gear, s.how
	g.aim(&t)
	t.levelTerms = g.levelTerms(s, foeLevel)
	g.roll(&t)
	a := Attack{scene: *s, Number: n, Fumble: t.Fumble, Wounds: g.woundsOf(&t)}
	verdict := ""
	if g.Heard() {
		verdict = a.verdict(t.Passed)
	}
	g.settle(&t, verdict)
	if a.Wounds > 0 {
		g.land(&a)
	}
	if s.how&byThrow != 0 {
		s.gear.Place = thrown
		g.changed()
	}
	if g.mayHear(afterAttack) && s.hero.Active() {
		hear(g, afterAttack, s, &a)
	}
	return a.Again
}

// woundsOf returns the wounds of an attack roll: one for each time that it reaches
// the foe's level, as the foe's toughness counts them.
func (g *Game) woundsOf(t *Test) int {
	if !t.Passed || t.foe == nil || t.kind != &g.Rules.Attack.Roll {
		return 0
	}
	if t.auto != nil {
		t.Total = t.need
	}
	return t.Total / (t.need * max(g.most(foeToughness, 1, &t.scene), 1))
}

func (a *Attack) verdict(hit bool) string {
	switch falls := min((a.foe.Hurt+a.Wounds)/a.foe.Life, a.foe.Left); {
	case !hit:
		return "a miss"
	case a.Wounds == 0:
		return "too light a blow to count"
	case a.foe.Life > 1:
		return text.Count(a.Wounds, "wound")
	case falls == 1:
		return "one falls"
	default:
		return text.Count(falls, "foe") + " fall"
	}
}

// land deals an attack's wounds, with whatever traits add to them.
func (g *Game) land(a *Attack) {
	rolled := a.Wounds
	a.Wounds = g.value(heroDamage, a.Wounds, &a.scene)
	if g.mayHear(attackDamage) {
		hear(g, attackDamage, &a.scene, a)
	}
	if a.Wounds != rolled && g.Heard() {
		sources := text.Each(g.modifiers(heroDamage, &a.scene, nil), func(m applied) string { return " (" + m.Label + ")" })
		g.Tellf("attack", "That makes %s%s.", text.Count(a.Wounds, "wound"), text.And(sources))
	}
	g.hurt(&Hit{scene: a.scene, Wounds: a.Wounds})
}

// A Hit is wounds dealt to a foe, or its defeat.
type Hit struct {
	scene
	Wounds int
	// Rout has the foes flee instead, as if their morale had failed.
	Rout bool
	// How is how the foe was defeated.
	How string
}

// The ways to defeat a foe that the engine itself knows.
const (
	slain  = "slain"
	routed = "routed"
)

// hurt wounds a foe, pays for those who fall, and tests the morale of the rest.
func (g *Game) hurt(hit *Hit) {
	e, f := g.Encounter, hit.foe
	if e == nil || e.Outcome != "" || f.Left == 0 || hit.Wounds <= 0 {
		return
	}
	if g.mayHear(beforeFoeWounded) {
		hear(g, beforeFoeWounded, &hit.scene, hit)
		if e.Outcome != "" || f.Left == 0 {
			return
		}
	}
	if hit.Rout {
		g.overcome(e, hit.hero, routed)
		return
	}
	wounds := f.Hurt + max(hit.Wounds, 0)
	fallen := min(wounds/f.Life, f.Left)
	f.Left, f.Hurt = f.Left-fallen, wounds%f.Life
	if f.Left == 0 && f.Life > 1 && g.Heard() {
		g.Tellf("fall", "%s falls.", f.Monster.Name)
	}
	g.award(hit.hero, f, fallen)
	if f.Left > 0 {
		g.waver(e, f, hit.hero)
		return
	}
	f.Hurt, hit.How = 0, slain
	if f.Monster.Once {
		g.Slain.Add(f.Monster.ID, 1)
	}
	g.winIfOver(e)
	hear(g, foeDefeated, &hit.scene, hit)
}

func (g *Game) healFoe(f *Foe, n int) {
	if healed := min(n, f.Hurt); healed > 0 {
		f.Hurt -= healed
		if g.Heard() {
			g.Tellf("heal", "%s heals %d (%d/%d).", f.Monster.Name, healed, f.Life-f.Hurt, f.Life)
		}
	}
}

func (g *Game) winIfOver(e *Encounter) {
	for _, f := range e.Foes {
		if f.Left > 0 && !f.Summoned {
			return
		}
	}
	g.depart(e)
	e.Outcome = Won
}

// award pays a hero for overcoming some foes.
func (g *Game) award(h *Hero, f *Foe, foes int) {
	award := &f.Monster.Rank.Award
	if h == nil || foes == 0 || !award.Given() {
		return
	}
	if earned := g.earn(h, foes*g.amount(award, "reward", "award", dice.Vars{Level: f.Level})); earned > 0 && g.Heard() {
		g.Tellf("award", "%s +%s.", h.Name, g.money(earned))
	}
}

// overcome defeats every foe that stands, to a hero's credit if there is one.
func (g *Game) overcome(e *Encounter, by *Hero, how string) {
	if e.Outcome != "" {
		return
	}
	standing := make([]*Foe, 0, 4)
	for _, f := range e.Foes {
		if f.Left > 0 {
			standing = append(standing, f)
		}
		if !f.Summoned {
			g.award(by, f, f.Left)
		}
	}
	g.depart(e)
	e.Outcome = Won
	for _, f := range standing {
		hit := Hit{scene: scene{hero: by, foe: f}, How: how}
		hear(g, foeDefeated, &hit.scene, &hit)
	}
}
