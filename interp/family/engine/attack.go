package engine

import (
	"slices"

	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// maxAttacks bounds one hero's attacks in a round, whatever traits say.
const maxAttacks = 100

// An Attack is one attack roll of a hero's, as hooks see it.
type Attack struct {
	roll.Scene
	// Number counts the hero's attacks with that hand in this action, from 1.
	Number, Wounds int
	Fumble         bool
	// Again has the hero make one more attack with that hand.
	Again bool
}

// A Hit is wounds dealt to a foe, or its defeat, as hooks see it.
type Hit struct {
	roll.Scene
	Wounds int
	// Rout has the foes flee instead, as if their morale had failed.
	Rout bool
	// Morale has the foes who are left test their morale, whether or not it is due.
	Morale bool
	// Outcome is how the foe was defeated.
	Outcome string
}

// attackWithHands makes a hero's attacks: those of the main hand, then one with a
// weapon in the other. One of the hands may throw its weapon instead.
func (f *Fight) attackWithHands(h *state.Hero, wanted *state.Foe, throwing string) {
	e := f.state.Encounter
	s := roll.Scene{Hero: h, Foe: f.traits.Target(wanted)}
	if !f.wield(&s, state.MainHand, throwing) {
		return
	}
	attacks := f.dice.Value(rules.HeroAttacks, 1, &s)
	for n := 1; n <= min(attacks, maxAttacks) && e.Open() && h.Active() && (n == 1 || s.How != rules.ByThrow); n++ {
		if n > 1 {
			s.Foe = f.traits.Target(wanted)
		}
		if f.attack(&s, n) {
			attacks++
		}
	}
	if attacks > maxAttacks && e.Open() && h.Active() && s.How != rules.ByThrow {
		f.game.Tell(facts.LimitReached{Limit: maxAttacks, Of: facts.OfAttacks})
	}
	if off := h.In(state.OffHand); off != nil && off.IsWeapon() && e.Open() && h.Active() {
		s.Foe = f.traits.Target(wanted)
		if f.wield(&s, state.OffHand, throwing) {
			s.How |= rules.WithOffhand
			f.attack(&s, 1)
		}
	}
}

// wield fills in the weapon and the manner of an attack with one hand, and reports whether the attack can be made. If
// that hand is the throwing one, its weapon is thrown.
func (f *Fight) wield(s *roll.Scene, hand, throwing string) bool {
	if hand == throwing && s.Hero.In(hand) != nil {
		s.Gear = s.Hero.In(hand)
		s.How = rules.ByThrow
		return true
	}
	return f.traits.Wield(s, hand)
}

// attack makes one attack roll, and reports whether a hook has granted another.
func (f *Fight) attack(s *roll.Scene, number int) (again bool) {
	t := roll.Test{Scene: *s}
	f.dice.Roll(f.traits.AsAttack(&t))
	wounds := f.traits.WoundsOf(&t)
	f.dice.Report(&t, facts.Attacked{Test: t, Wounds: wounds, Falls: falls(s.Foe, wounds)})
	if wounds > 0 {
		wounds, again = f.dealWounds(&t, number, wounds)
	}
	if s.How&rules.ByThrow != 0 {
		s.Gear.Place = state.Thrown
	}
	if s.Hero.Active() {
		again = revise(&f.engine.Hooks, rules.AfterAttack, s, Attack{*s, number, wounds, t.Fumble, again}).Again
	}
	return again
}

// falls returns how many foes some wounds would fell.
func falls(foe *state.Foe, wounds int) int { return min((foe.Hurt+wounds)/foe.Life, foe.Left) }

// dealWounds deals an attack's wounds, with whatever traits add to them, and returns what they came to.
func (f *Fight) dealWounds(t *roll.Test, number, rolled int) (wounds int, again bool) {
	wounds = f.dice.Value(rules.HeroDamage, rolled, &t.Scene)
	a := revise(&f.engine.Hooks, rules.AttackDamage, &t.Scene, Attack{t.Scene, number, wounds, t.Fumble, false})
	wounds, again = a.Wounds, a.Again
	if wounds != rolled {
		f.game.Tell(facts.DamageChanged{Scene: t.Scene, Wounds: wounds})
	}
	f.Hurt(&t.Scene, wounds)
	return wounds, again
}

// Hurt wounds a group of foes. The scene's hero earns the award for those that fall, and the rest test their morale.
func (f *Fight) Hurt(s *roll.Scene, wounds int) {
	e, foe := f.state.Encounter, s.Foe
	if wounds <= 0 || !e.Open() || !foe.Stands() {
		return
	}
	hit := revise(&f.engine.Hooks, rules.BeforeFoeWounded, s, Hit{Scene: *s, Wounds: wounds})
	wounds = hit.Wounds
	if !e.Open() || !foe.Stands() {
		return
	}
	if hit.Rout {
		f.Overcome(s.Hero, state.Routed)
		return
	}
	fallen := falls(foe, max(wounds, 0))
	foe.Left -= fallen
	foe.Hurt += max(wounds, 0) - fallen*foe.Life
	if fallen > 0 {
		e.LastBlow.Set(s.Hero, s.Gear, state.Slain)
		if s.Hero != nil {
			s.Hero.Career.Felled += fallen
		}
		f.game.Tell(facts.FoesFell{Scene: *s, Count: fallen})
		f.engine.Money.Award(s.Hero, foe, fallen)
	}
	if foe.Stands() {
		f.weakenAndTestMorale(e, foe, s.Hero, hit.Morale)
		return
	}
	foe.Hurt = 0
	if foe.Monster.Once {
		f.state.Slain.Add(foe.Monster.ID, 1)
	}
	f.winIfClear(e)
	revise(&f.engine.Hooks, rules.FoeDefeated, s, Hit{Scene: *s, Wounds: wounds, Outcome: state.Slain})
}

// winIfClear wins an encounter in which no foe stands that must be beaten.
func (f *Fight) winIfClear(e *state.Encounter) {
	if !slices.ContainsFunc(e.Foes, func(foe *state.Foe) bool {
		return foe.Stands() && (!foe.Summoned || f.traits.Allows(rules.ToLinger, &roll.Scene{Foe: foe}))
	}) {
		endWithoutFoes(e, state.Won)
	}
}

// Dismiss takes a group of foes out of the encounter, with no award and no hook.
func (f *Fight) Dismiss(foe *state.Foe) {
	if e := f.state.Encounter; e != nil && slices.Contains(e.Foes, foe) {
		foe.Left, foe.Hurt = 0, 0
		if e.Open() {
			f.winIfClear(e)
		}
	}
}

// weakenAndTestMorale weakens foes who have lost more than half, and tests their morale once it is time. A forced test
// does not take the place of that one, unless they fall together.
func (f *Fight) weakenAndTestMorale(e *state.Encounter, foe *state.Foe, by *state.Hero, forced bool) {
	if lost, whole := foe.Losses(); 2*lost > whole && !foe.Weakened && foe.Monster.Rank.Weakens > 0 {
		foe.Weakened = true
		f.game.Tell(facts.FoeWeakened{Foe: foe})
	}
	due := !e.Steady && !foe.Summoned && f.traits.UntilMorale(foe) <= 0
	if !due && !forced {
		return
	}
	e.Steady = e.Steady || due
	if t := f.traits.MoraleTest(foe); !f.dice.Test(&t) {
		f.Overcome(by, state.Routed)
	}
}

// HealFoe heals the foe at the front of a group, which is the only one that can be wounded.
func (f *Fight) HealFoe(foe *state.Foe, n int) {
	if healed := min(n, foe.Hurt); healed > 0 {
		foe.Hurt -= healed
		f.game.Tell(facts.FoeHealed{Foe: foe, Wounds: healed})
	}
}

// Overcome defeats every foe that stands, to a hero's credit if there is one.
func (f *Fight) Overcome(by *state.Hero, outcome string) {
	e := f.state.Encounter
	if !e.Open() {
		return
	}
	standing := e.Standing()
	e.LastBlow.Set(by, nil, outcome)
	for _, foe := range standing {
		if !foe.Summoned {
			f.engine.Money.Award(by, foe, foe.Left)
		}
	}
	endWithoutFoes(e, state.Won)
	for _, foe := range standing {
		s := roll.Scene{Hero: by, Foe: foe}
		revise(&f.engine.Hooks, rules.FoeDefeated, &s, Hit{Scene: s, Outcome: outcome})
	}
}
