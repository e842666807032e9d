package adviser

import (
	"cmp"
	"math"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
	"norn/interp/family/worth"
)

// These are shares of a hero's life that a fight may be expected to take, and were found by trying others on the
// bundled games.
const (
	// dangerous is where a fight is worth a power. While a greater foe lies ahead, a hero's last use of one is kept
	// until pressing.
	dangerous, pressing = 0.45, 0.9
	worthPaying         = 1.0
	// deadly is where the party runs, and hopeless where it runs even from a foe that the game turns on.
	deadly, hopeless = 1.5, 12
	// committed multiplies those once blows have been taken, since running then saves less.
	committed = 1.3
)

// danger returns view.Danger for the fight under way, leaving out the heroes who seek a fate.
func (a *Adviser) danger(turnsFirst float64) float64 {
	return view.Danger(a.engine.Traits, turnsFirst, a.seeksFate)
}

// isDecisive reports whether the foes under way are ones that the game turns on, and so must be faced some time.
func (a *Adviser) isDecisive() bool {
	s := a.engine.State
	return slices.ContainsFunc(s.Quests, func(q *state.Quest) bool {
		return q.Quest.Main && slices.ContainsFunc(q.Step().Defeat, s.Encounter.Monster.Holds)
	})
}

// dangerLimit returns the danger at which the party runs. Running is a danger of its own to the frail.
func (a *Adviser) dangerLimit() float64 {
	if a.Bold {
		return math.Inf(1)
	} else if a.isDecisive() {
		return hopeless
	}
	f, limit := a.engine.Traits, deadly
	foe := f.Pursuer()
	for _, h := range f.State.Party {
		if foe != nil && f.Life(h) <= f.WorstDamage(&roll.Scene{Hero: h, Foe: foe}) && !a.seeksFate(h) {
			limit += 0.5
		}
	}
	return limit
}

func (a *Adviser) beforeFight(q *session.Question) Advice {
	switch {
	case q.About == facts.Approach{} && a.danger(0) > deadly:
		return a.advise(offering(a.options(q), facts.OfferAwait), Await, "")
	case q.About == facts.Engage{} && a.danger(1) > a.dangerLimit():
		return a.run(a.options(q))
	}
	return Advice{}
}

// run advises the safest way to run that is on offer: one with no parting blow, or else an action made for running.
func (a *Adviser) run(options []session.Option) Advice {
	runs := func(how string) *session.Option {
		return first(options, func(o *session.Option) bool {
			using, is := o.About.(facts.Using)
			return is && using.Action.Run == how && o.Cost == 0
		})
	}
	return a.advise(cmp.Or(runs("clean"), runs("pursued"), offering(options, facts.OfferRun)), Run, "")
}

func (a *Adviser) atBribe(q *session.Question) Advice {
	options := a.options(q)
	if gift := a.firstAdvised(q, options, isAlwaysAdvised); gift.Given() {
		return gift
	} else if a.engine.State.Encounter.Left() == 0 {
		return a.advise(offering(options, facts.OfferPay), PayDemand, "")
	} else if a.danger(1) > worthPaying {
		return a.advise(offering(options, facts.OfferPay), PayFoes, "")
	}
	return Advice{}
}

func (a *Adviser) inRound(q *session.Question) Advice {
	danger := a.danger(0)
	ignored := make([]string, 0, 2)
	if danger <= dangerous {
		ignored = append(ignored, rules.AdviseDanger)
	}
	if !slices.ContainsFunc(a.engine.State.Party, a.needsHealing) {
		ignored = append(ignored, rules.AdviseHeal)
	}
	options := a.advised(q, ignored...)
	advice := a.firstAdvised(q, options, func(o *session.Option) bool {
		return isAlwaysAdvised(o) || o.Advice == rules.AdviseDanger && (danger > pressing || !a.isWorthSaving(o)) ||
			a.patient(o, a.needsHealing) != nil
	})
	if advice.Lesson == Heal {
		advice.About = a.patient(advice.Option, a.needsHealing).Name
	}
	if !advice.Given() && danger > committed*a.dangerLimit() {
		advice = a.run(a.options(q))
		options = a.advised(q, ignored...)
	}
	advice = or(advice, func() Advice { return a.advise(first(options, a.drawsWeapon), DrawWeapon, "") })
	return or(advice, func() Advice { return a.pickTarget(q) })
}

// isWorthSaving reports whether an option would use up a power that may be needed against a greater foe ahead.
func (a *Adviser) isWorthSaving(o *session.Option) bool {
	s := a.engine.State
	using, is := o.About.(facts.Using)
	if !is || s.Encounter.Monster.Rank.Single {
		return false
	}
	if uses, fixed := using.Action.Uses.Fixed(); !using.Action.Spends && (uses != 1 || !fixed) {
		return false
	}
	if d := s.CurrentDungeon(); d != nil {
		return d.Dungeon.Goal.Given && !view.GoalMet(a.engine.Traits)
	}
	return slices.ContainsFunc(s.Quests, func(q *state.Quest) bool {
		return q.Quest.Main && q.Region() == s.Region && greatFoe(q.Step()) != nil
	})
}

// drawsWeapon reports whether an option arms a hero who has nothing to fight with.
func (a *Adviser) drawsWeapon(o *session.Option) bool {
	if o.About != facts.OfferSwap || a.engine.Traits.Armed(a.engine.State.Member(o.Hero)) {
		return false
	}
	weapon := a.engine.Rules.Items.Get(o.Target)
	return weapon != nil && weapon.Can("melee")
}

// pickTarget advises an attack on the group that does the most harm for the life that it has left, if the default
// would pick a much milder one. Summoned foes vanish with the others, and so are not picked.
func (a *Adviser) pickTarget(q *session.Question) Advice {
	const muchWorse = 1.5
	f, e := a.engine.Traits, a.engine.State.Encounter
	if len(e.Foes) < 2 {
		return Advice{}
	}
	harm := func(foe *state.Foe) float64 {
		blows := float64(f.Attackers(foe, foe.Left)*f.FoeAttacks(foe)) * worth.Mean(&foe.Monster.Damage)
		return blows / float64(max(foe.LifeLeft(), 1))
	}
	usual := f.Target(nil)
	worst := usual
	for _, foe := range f.Targets() {
		if !foe.Summoned && harm(foe) > max(harm(worst), muchWorse*harm(usual)) {
			worst = foe
		}
	}
	if worst == usual {
		return Advice{}
	}
	return a.advise(first(a.options(q), func(o *session.Option) bool {
		return o.About == facts.OfferAttack && o.Target == e.Handle(worst)
	}), PickTarget, worst.Monster.Name)
}
