package adviser

import (
	"math"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/worth"
)

// choose advises at an entry's own question. Unless the pack advises a choice, it is silent while any is unknown.
func (a *Adviser) choose(q *session.Question) Advice {
	const clearlyBetter = 0.25
	options := a.options(q)
	if ending := Retiring(options); ending != nil {
		return a.adviseChoice(q, ending, PackSaysSo)
	}
	var best *session.Option
	most, unknown := math.Inf(-1), false
	for i := range options {
		o, rating := &options[i], a.Rate(&options[i])
		unknown = unknown || !a.worth.Knows(choiceOf(o))
		if o.Move == q.Default.Move {
			rating += clearlyBetter
		}
		if rating > most {
			best, most = o, rating
		}
	}
	switch usual := choiceOf(&options[0]); {
	case choiceOf(best).Advice != "" && most > 0:
		return a.adviseChoice(q, best, PackSaysSo)
	case unknown:
		return Advice{}
	case a.Memory.Taken[choiceOf(best).Key] == 0 && a.Memory.Taken[usual.Key] > 0 && mayRepeat(usual):
		return a.adviseChoice(q, best, TryAnother)
	}
	return a.adviseChoice(q, best, BestChoice)
}

func choiceOf(o *session.Option) *rules.Choice { return o.About.(facts.Alternative).Choice }

func (a *Adviser) adviseChoice(q *session.Question, o *session.Option, lesson Lesson) Advice {
	advice := a.advise(o, lesson, "")
	advice.Why = choiceOf(o).Why
	return a.unlessMuted(q, advice)
}

// Retiring returns a choice that ends the game and that its pack advises, if one is among some options.
func Retiring(options []session.Option) *session.Option {
	return first(options, func(o *session.Option) bool {
		alternative, is := o.About.(facts.Alternative)
		return is && alternative.Choice.Finish != "" && alternative.Choice.Advice == rules.AdviseAlways
	})
}

// Rate says what one of an entry's choices is worth, as far as that is known.
func (a *Adviser) Rate(o *session.Option) float64 {
	alternative := o.About.(facts.Alternative)
	c := alternative.Choice
	rating := -a.worth.Money(float64(o.Cost))
	if a.worth.Knows(c) {
		rating += a.worth.Played(&c.Effect, alternative.Heroes)
	}
	switch {
	case c.Secret && !a.game.Knows(c.Key):
	case c.Advice == rules.AdviseNever, c.Advice == rules.AdviseHeal && !a.hurt():
		rating -= 3 * worth.Hero
	case c.Advice != "" && (c.Advice != rules.AdviseDanger || a.hurt()):
		rating += worth.Hero
	}
	if repeats := float64(a.Memory.Taken[c.Key]); mayRepeat(c) && !a.isRemade() {
		rating -= repeats * repeats
	}
	return rating
}

// mayRepeat reports whether a choice may bring its question round again, and so is worth less each time.
func mayRepeat(c *rules.Choice) bool { return c.Then != nil || c.Run != "" || c.Go != "" || c.Leave }

// isRemade reports whether the party is among rooms that are made afresh, where a question comes again by chance.
func (a *Adviser) isRemade() bool {
	d := a.engine.State.CurrentDungeon()
	return d != nil && d.Dungeon.Remade && a.Memory.Asked < patience
}
