package engine

import (
	"slices"

	"norn/interp/core/session"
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
	// Outcome is how the foe was defeated.
	Outcome string
}

// attackWithHands makes a hero's attacks: those of the main hand, then one with a
// weapon in the other. One of the hands may throw its weapon instead.
func (f *Fight) attackWithHands(h *state.Hero, wanted *state.Foe, throwing string) {
	e := f.state.Encounter
	wielding := func(hand string) roll.Scene {
		if gear := h.In(hand); hand == throwing && gear != nil {
			return roll.Scene{Hero: h, Foe: f.traits.Target(wanted), Gear: gear, How: rules.ByThrow}
		}
		return f.traits.Wielding(h, f.traits.Target(wanted), hand)
	}
	s := wielding(state.MainHand)
	if s.How == 0 {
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
	if off := h.In(state.OffHand); off != nil && off.IsWeapon() && e.Open() && h.Active() {
		if s = wielding(state.OffHand); s.How != 0 {
			s.How |= rules.WithOffhand
			f.attack(&s, 1)
		}
	}
}

// attack makes one attack roll, and reports whether a hook has granted another.
func (f *Fight) attack(s *roll.Scene, number int) (again bool) {
	t := roll.Test{Scene: *s}
	f.dice.Roll(f.traits.Aim(&t))
	a := Attack{Scene: *s, Number: number, Fumble: t.Fumble, Wounds: f.traits.WoundsOf(&t)}
	f.dice.Settle(&t, func() session.Fact { return facts.Attacked{Test: t, Wounds: a.Wounds, Falls: falls(s.Foe, a.Wounds)} })
	if a.Wounds > 0 {
		f.land(&a)
	}
	if s.How&rules.ByThrow != 0 {
		s.Gear.Place = state.Thrown
	}
	if f.traits.MayHear(rules.AfterAttack) && s.Hero.Active() {
		a = revise(&f.game.Hooks, rules.AfterAttack, s, a)
	}
	return a.Again
}

// falls returns how many foes some wounds would fell.
func falls(foe *state.Foe, wounds int) int { return min((foe.Hurt+wounds)/foe.Life, foe.Left) }

// land deals an attack's wounds, with whatever traits add to them.
func (f *Fight) land(a *Attack) {
	rolled := a.Wounds
	a.Wounds = f.dice.Value(rules.HeroDamage, a.Wounds, &a.Scene)
	if f.traits.MayHear(rules.AttackDamage) {
		*a = revise(&f.game.Hooks, rules.AttackDamage, &a.Scene, *a)
	}
	if a.Wounds != rolled {
		tell(f.base, facts.DamageChanged{Scene: a.Scene, Wounds: a.Wounds})
	}
	f.Hurt(Hit{Scene: a.Scene, Wounds: a.Wounds})
}

// Hurt wounds a foe, pays for those who fall, and tests the morale of the rest.
func (f *Fight) Hurt(hit Hit) {
	e, foe := f.state.Encounter, hit.Foe
	if e.Open() && foe.Stands() && hit.Wounds > 0 && f.traits.MayHear(rules.BeforeFoeWounded) {
		hit = revise(&f.game.Hooks, rules.BeforeFoeWounded, &hit.Scene, hit)
	} else if hit.Wounds <= 0 {
		return
	}
	if !e.Open() || !foe.Stands() {
		return
	}
	if hit.Rout {
		f.Overcome(hit.Hero, state.Routed)
		return
	}
	wounds := max(hit.Wounds, 0)
	fallen := falls(foe, wounds)
	foe.Left, foe.Hurt = foe.Left-fallen, (foe.Hurt+wounds)%foe.Life
	if fallen > 0 {
		if e.LastBlow = state.BlowBy(hit.Hero, hit.Gear, state.Slain); hit.Hero != nil {
			hit.Hero.Career.Felled += fallen
		}
		tell(f.base, facts.FoesFell{Scene: hit.Scene, Count: fallen})
		f.game.Money.Award(hit.Hero, foe, fallen)
	}
	if foe.Stands() {
		f.waver(e, foe, hit.Hero)
		return
	}
	foe.Hurt, hit.Outcome = 0, state.Slain
	if foe.Monster.Once {
		f.state.Slain.Add(foe.Monster.ID, 1)
	}
	if !slices.ContainsFunc(e.Foes, func(other *state.Foe) bool { return other.Stands() && !other.Summoned }) {
		depart(e, state.Won)
	}
	revise(&f.game.Hooks, rules.FoeDefeated, &hit.Scene, hit)
}

// waver weakens foes who have lost more than half, and tests their morale once it is time.
func (f *Fight) waver(e *state.Encounter, foe *state.Foe, by *state.Hero) {
	if lost, whole := foe.Losses(); 2*lost > whole && !foe.Weakened && foe.Monster.Rank.Weakens > 0 {
		foe.Weakened = true
		tell(f.base, facts.FoeWeakened{Foe: foe})
	}
	if e.Steady || foe.Summoned || f.traits.UntilMorale(foe) > 0 {
		return
	}
	e.Steady = true
	if t := f.traits.MoraleTest(foe); !f.dice.Test(&t) {
		f.Overcome(by, state.Routed)
	}
}

// HealFoe heals the one in front.
func (f *Fight) HealFoe(foe *state.Foe, n int) {
	if healed := min(n, foe.Hurt); healed > 0 {
		foe.Hurt -= healed
		tell(f.base, facts.FoeHealed{Foe: foe, Wounds: healed})
	}
}

// Overcome defeats every foe that stands, to a hero's credit if there is one.
func (f *Fight) Overcome(by *state.Hero, outcome string) {
	e := f.state.Encounter
	if !e.Open() {
		return
	}
	standing := e.Standing()
	e.LastBlow = state.BlowBy(by, nil, outcome)
	for _, foe := range standing {
		if !foe.Summoned {
			f.game.Money.Award(by, foe, foe.Left)
		}
	}
	depart(e, state.Won)
	for _, foe := range standing {
		s := roll.Scene{Hero: by, Foe: foe}
		revise(&f.game.Hooks, rules.FoeDefeated, &s, Hit{Scene: s, Outcome: outcome})
	}
}
