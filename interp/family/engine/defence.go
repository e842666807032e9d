package engine

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/session"
)

// A Blow is a foe's attack once it is resolved, as hooks see it.
type Blow struct {
	scene
	Wounds int
	Fumble bool
}

func (g *Game) worstDamage(s *scene) int {
	most, fixed := s.foe.Monster.Damage.Fixed()
	if !fixed {
		_, most = s.foe.Monster.Damage.Bounds(dice.Vars{Level: s.foe.Level, Count: s.foe.Left})
	}
	return g.most(foeDamage, most, s)
}

// brace makes a test of a scene a defence.
func (g *Game) brace(t *Test) *Test {
	threat := g.threat(&t.scene)
	t.kind, t.judged, t.need, t.against = &g.Rules.Defence.Roll, true, threat+1, threat
	return t
}

// defend has a hero defend against one blow.
func (g *Game) defend(h *Hero, f *Foe, how manner) {
	var t Test
	s := &t.scene
	s.hero, s.foe, s.how = h, f, how
	worst, life := g.worstDamage(s), h.Life()
	if life <= worst {
		g.offerAid(h, worst)
		life = h.Life()
		if !h.Active() || f.Left == 0 {
			return
		}
	}
	g.brace(&t)
	t.failure = (*Game).failedDefence
	t.failureIsGrave, t.fumbleIsGrave = life <= worst, g.Rules.Defence.FumbleWound != nil && g.scars(h)
	if g.Heard() {
		t.levelTerms = g.levelTerms(s, foeThreat, foeLevel)
	}
	g.roll(&t)
	wounds := 0
	if t.Passed {
		g.settle(&t, "safe")
	} else {
		wounds = g.suffer(&t)
	}
	if g.mayHear(afterDefence) || g.mayHear(woundingBlow) || g.mayHear(fumbledDefence) {
		g.hearBlow(&Blow{scene: *s, Wounds: wounds, Fumble: t.Fumble})
	}
}

func (g *Game) failedDefence(t *Test) string {
	switch {
	case t.failureIsGrave:
		return "a blow that could kill"
	case !t.grave():
		return "hit, with no lasting harm"
	case g.Rules.Defence.FumbleWound != nil:
		return "a " + strings.ToLower(g.Rules.Defence.FumbleWound.Name)
	}
	return "hit, with much at stake"
}

// hearBlow runs the hooks that follow a blow, for as long as the hero stands.
func (g *Game) hearBlow(b *Blow) {
	if b.hero.Active() {
		hear(g, afterDefence, &b.scene, b)
	}
	if b.hero.Active() && b.Wounds > 0 {
		hear(g, woundingBlow, &b.scene, b)
	}
	if b.hero.Active() && b.Fumble {
		hear(g, fumbledDefence, &b.scene, b)
	}
}

// suffer deals the wounds of a failed defence. If nothing can come between the roll
// and the wounds, both are told in one line.
func (g *Game) suffer(t *Test) int {
	s, m := &t.scene, t.foe.Monster
	rolled := func(found applied) bool { return found.Add.Rolled() || found.Set.Rolled() }
	atOnce := g.Heard() && !m.Damage.Rolled() && !g.hears(beforeHeroWounded, s) && !g.hears(afterRoll, s) &&
		!slices.ContainsFunc(g.modifiers(fumbleWounds, s, g.modifiers(foeDamage, s, nil)), rolled)
	if !atOnce {
		g.settle(t, "hit")
	}
	if !s.hero.Active() {
		return 0
	}
	harm := Harm{scene: *s, Kind: g.Rules.Defence.FumbleWound, Fumble: t.Fumble}
	if t.Fumble {
		harm.Lasting = g.value(fumbleWounds, 1, s)
	}
	printed := g.amount(&m.Damage, "damage", g.about(m, &m.Damage, "damage"), dice.Vars{Level: s.foe.Level, Count: s.foe.Left})
	harm.Wounds = g.value(foeDamage, max(printed, harm.Lasting), s)
	harm.Lasting = min(harm.Lasting, harm.Wounds)
	if harm.Kind == nil || harm.Lasting > 0 && !g.scars(s.hero) {
		harm.Lasting = 0
	}
	if atOnce && harm.Wounds > 0 {
		g.settle(t, harm.describe()+", "+strconv.Itoa(max(s.hero.Life()-harm.Wounds, 0))+" life left")
	} else if atOnce {
		g.settle(t, "hit, but unharmed")
	}
	return g.wound(&harm, atOnce)
}

// aidQuestion is asked before a blow that could kill, if anyone can help.
const aidQuestion = "aid"

func (g *Game) offerAid(h *Hero, worst int) {
	for g.touches(offers) && !h.unaided && h.Life() <= worst {
		options := []session.Option{{ID: "no", Text: "take the chance, for the rest of this round", Do: func() { h.unaided = true }}}
		options = append(options, g.anyTimeActions(h)...)
		if len(options) == 1 {
			return
		}
		g.choose(&session.Question{ID: aidQuestion, Grave: true, Whose: h.ID, Text: g.sayf("The next blow could kill %s (%s). Help first?", h.Name, h.Health())}, options...)
	}
}
