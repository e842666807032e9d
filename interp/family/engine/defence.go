package engine

import (
	"slices"

	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Blow is a foe's attack once it is resolved, as hooks see it.
type Blow struct {
	roll.Scene
	Wounds int
	Fumble bool
}

// Defend has a hero defend against one blow.
func (f *Fight) Defend(h *state.Hero, foe *state.Foe, how rules.Manner) {
	t := roll.Test{Scene: roll.Scene{Hero: h, Foe: foe, How: how}}
	worst := f.traits.WorstDamage(&t.Scene)
	life := f.traits.Life(h)
	if life <= worst {
		f.offerAid(h, worst)
		life = f.traits.Life(h)
		if !h.Active() || !foe.Stands() {
			return
		}
	}
	t.FailureIsGrave = life <= worst
	t.FumbleIsGrave = f.rules.Defence.FumbleWound != nil && f.traits.CanScar(h)
	f.dice.Roll(f.traits.AsDefence(&t))
	wounds := 0
	if t.Passed {
		f.dice.Report(&t, facts.Defended{Test: t})
	} else {
		wounds = f.takeBlow(&t)
	}
	f.afterBlow(rules.AfterDefence, &t, wounds)
	if wounds > 0 {
		f.afterBlow(rules.WoundingBlow, &t, wounds)
	}
	if t.Fumble {
		f.afterBlow(rules.FumbledDefence, &t, wounds)
	}
}

// afterBlow runs a hook that follows a blow, if the hero stands.
func (f *Fight) afterBlow(h rules.Hook, t *roll.Test, wounds int) {
	if t.Hero.Active() {
		revise(&f.engine.Hooks, h, &t.Scene, Blow{t.Scene, wounds, t.Fumble})
	}
}

// takeBlow deals the wounds of a failed defence, and returns them.
func (f *Fight) takeBlow(t *roll.Test) int {
	s := &t.Scene
	monster := t.Foe.Monster
	atOnce := f.nothingBetween(&t.Scene)
	if !atOnce {
		f.dice.Report(t, facts.Defended{Test: *t})
		if !s.Hero.Active() {
			return 0
		}
	}
	w := facts.Wounds{LastingKind: f.rules.Defence.FumbleWound}
	if t.Fumble {
		w.Lasting = f.dice.Value(rules.FumbleWounds, 1, s)
	}
	printed := f.dice.Amount(&monster.Damage, roll.For{
		Role: roll.FoeDamage, Purpose: "damage", Name: monster.Name,
	}, f.traits.FoeVars(&monster.Damage, s))
	w.Wounds = f.dice.Value(rules.FoeDamage, max(printed, w.Lasting), s)
	w.Lasting = f.engine.Party.lastingWounds(s.Hero, w)
	if atOnce {
		f.dice.Report(t, facts.Defended{Test: *t, Wounds: w, Dealt: true})
	}
	return f.engine.Party.Wound(&Harm{Scene: *s, Wounds: w, Fumble: t.Fumble, told: atOnce})
}

// nothingBetween reports whether the wounds of a failed defence follow from it with no further die and no hook. If so,
// the roll and its wounds are told as one fact.
func (f *Fight) nothingBetween(s *roll.Scene) bool {
	return !s.Foe.Monster.Damage.Rolled() && !f.traits.Rolls(rules.FoeDamage, s) &&
		!f.traits.Rolls(rules.FumbleWounds, s) &&
		!f.engine.Hooks.hears(rules.BeforeHeroWounded, s) && !f.engine.Hooks.hears(rules.AfterRoll, s)
}

// offerAid asks for help before a blow that could kill, if anyone can give it.
func (f *Fight) offerAid(h *state.Hero, worst int) {
	for !h.Unaided && f.traits.Life(h) <= worst {
		help := f.engine.Actions.atAnyTime(h)
		if len(help) == 0 {
			return
		}
		q := questionAbout(facts.Aid{Hero: h})
		q.Grave, q.Whose = true, h.ID
		f.game.Ask(offering(q, slices.Insert(help, 0, offer("no", facts.OfferNoAid, func() { h.Unaided = true }))...))
	}
}
