package adviser

import (
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// These measures were found by trying others on the bundled games.
const (
	// These are levels of wear, which is wounds as a share of the life that is left. Past the first the party rests,
	// and past the second it seeks no great foe.
	worn, tired = 0.5, 0.15
	// badlyHurt is the share of their life at which a hero is healed.
	badlyHurt = 0.35
)

// seeksFate reports whether a hero has more to gain by being lost than by living.
func (a *Adviser) seeksFate(h *state.Hero) bool { return a.worth.Sought(h) != nil }

// adviseForFate returns the advice to take an option so that a hero may meet the fate that they seek.
func (a *Adviser) adviseForFate(option *session.Option, h *state.Hero) Advice {
	advice := a.advise(option, SeekFate, h.Name)
	advice.Why = a.worth.Sought(h).Why
	return advice
}

func (a *Adviser) needsHealing(h *state.Hero) bool {
	f := a.engine.Traits
	return h.Wounds > 1 && float64(f.Life(h)) <= badlyHurt*float64(f.MaxLife(h)) && !a.seeksFate(h)
}

// patient returns the hero whom an option would heal, if they are hurt enough for that. Otherwise it returns nil.
func (a *Adviser) patient(o *session.Option, isHurt func(*state.Hero) bool) *state.Hero {
	if o.Advice != rules.AdviseHeal {
		return nil
	}
	healed := a.engine.Actions.Heals(o)
	if _, is := o.About.(facts.Using); !is {
		healed = a.engine.State.Party
		if target := a.engine.State.Member(o.Target); target != nil {
			healed = []*state.Hero{target}
		}
	}
	return state.First(healed, isHurt)
}

// heal advises the first option that would heal the weakest of those who are hurt enough.
func (a *Adviser) heal(options []session.Option, isHurt func(*state.Hero) bool, lesson Lesson) Advice {
	var option *session.Option
	var weakest *state.Hero
	for i := range options {
		h := a.patient(&options[i], isHurt)
		if h != nil && (weakest == nil || a.engine.Traits.Life(h) < a.engine.Traits.Life(weakest)) {
			option, weakest = &options[i], h
		}
	}
	if option == nil {
		return Advice{}
	}
	return a.advise(option, lesson, weakest.Name)
}

func (a *Adviser) hurt() bool { return a.wear() > worn }

// wear returns the party's wounds as a share of the life that it has left.
func (a *Adviser) wear() float64 {
	wounds, life := 0, 0
	for _, h := range a.engine.State.Party {
		if !a.seeksFate(h) {
			wounds += h.Wounds
			life += a.engine.Traits.Life(h)
		}
	}
	return float64(wounds) / float64(max(life, 1))
}

// toSave advises help, or a change of a die, for a hero who is at stake. Money is spent only on a life.
func (a *Adviser) toSave(q *session.Question, h *state.Hero, fatal bool) Advice {
	if !q.Grave || q.Whose != "" && a.seeksFate(h) {
		return Advice{}
	}
	lesson, name := SpareWound, ""
	if fatal {
		lesson = SaveLife
	}
	if h != nil {
		name = h.Name
	}
	return a.advise(first(a.advised(q), func(o *session.Option) bool {
		return o.Advice != "" &&
			(o.Cost == 0 || fatal)
	}), lesson, name)
}
