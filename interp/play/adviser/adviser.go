// Package adviser is the careful player. It advises people, and it plays for the simulator and for `odds`. It knows no
// game: what is worth having is said by the packs. It sees only what the party knows, throws no die, changes nothing
// in the game, and has no advice where it could only guess.
package adviser

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/worth"
)

// An Adviser follows one game.
type Adviser struct {
	Memory Memory
	// Bold keeps it from advising a party to run.
	Bold bool

	game *game.Game
	// engine is nil for a game that is played by commands alone.
	engine *engine.Engine
	worth  worth.Appraiser
	menu   session.Menu
}

// New returns an adviser for a game.
func New(g *game.Game) *Adviser {
	a := &Adviser{game: g, engine: engine.Of(g)}
	if a.engine != nil {
		a.worth.InForce = a.engine.Traits
	}
	return a
}

// Advice is an answer that is better than the default. The zero Advice is none, and as an answer takes the default.
type Advice struct {
	session.Answer
	// Lesson is the reason, and About names the hero, quest or fate that it speaks of.
	Lesson Lesson
	About  string
	// Why is the pack's own reason, which takes the place of the lesson's words.
	Why string
}

// Given reports whether there is any advice.
func (a Advice) Given() bool { return a.Option != nil }

// Advise returns what a player out to win would answer, if that is not the default. It remembers nothing: Note does.
func (a *Adviser) Advise(q *session.Question) Advice {
	advice := a.view(q)
	if advice.Given() && advice.Option.Move == q.Default.Move && advice.Words == "" {
		return Advice{}
	}
	return advice
}

func (a *Adviser) view(q *session.Question) Advice {
	switch about := q.About.(type) {
	case facts.Between, facts.Shopping:
		return a.between(q)
	case facts.Choosing:
		return a.choose(q)
	case facts.Approach, facts.Engage:
		return a.beforeFight(q)
	case facts.Round:
		return a.inRound(q)
	case facts.Bribe:
		return a.atBribe(q)
	case facts.Gate:
		return a.atGate(q)
	case facts.Split:
		return a.atSplit(q)
	case facts.Aid:
		return a.toSave(q, about.Hero, true)
	case roll.Changing:
		return a.toSave(q, about.Hero, about.Fatal())
	}
	if q.Advice.Given() {
		advice := a.advise(first(a.options(q), func(o *session.Option) bool { return o.Move == q.Advice }),
			PackSaysSo, "")
		advice.Why = q.Why
		return a.unlessMuted(q, advice)
	} else if q.Free && a.Memory.Dawdling < maxDawdling {
		return a.firstAdvised(q, a.advised(q), isAlwaysAdvised)
	}
	return Advice{}
}

// advise returns the advice to take an option, which may be nil. It copies the option out of the adviser's menu.
func (a *Adviser) advise(option *session.Option, lesson Lesson, about string) Advice {
	if option == nil || a.isMuted(string(lesson)) {
		return Advice{}
	}
	return Advice{Answer: session.Answer{Option: new(*option)}, Lesson: lesson, About: about}
}

// firstAdvised returns the advice to take the first wanted option, for the reason that its pack or its kind gives. It
// passes over those that the player has turned down.
func (a *Adviser) firstAdvised(q *session.Question, options []session.Option,
	wanted func(*session.Option) bool) Advice {
	for i := range options {
		if o := &options[i]; o.Open() && wanted(o) {
			advice := a.advise(o, lessonOf(o), "")
			if using, is := o.About.(facts.Using); is {
				advice.Why = using.Action.Why
			}
			if advice = a.unlessMuted(q, advice); advice.Given() {
				return advice
			}
		}
	}
	return Advice{}
}

func isAlwaysAdvised(o *session.Option) bool { return o.Advice == rules.AdviseAlways }

// options lists a question's options. The list is overwritten by the next call.
func (a *Adviser) options(q *session.Question) []session.Option {
	a.menu.Advised = false
	return q.Fill(&a.menu)
}

// advised lists a question's options as options does, but may leave out long lists that have no advice, or only the
// values of advice that are ignored.
func (a *Adviser) advised(q *session.Question, ignored ...string) []session.Option {
	a.menu.Advised = true
	a.menu.Ignores = append(a.menu.Ignores[:0], ignored...)
	return q.Fill(&a.menu)
}

func first(options []session.Option, wanted func(*session.Option) bool) *session.Option {
	for i := range options {
		if option := &options[i]; option.Open() && wanted(option) {
			return option
		}
	}
	return nil
}

func offering(options []session.Option, offer facts.Offer) *session.Option {
	return first(options, func(o *session.Option) bool { return o.About == offer })
}

// or returns the first of two pieces of advice that is given. It asks for the second only if it must.
func or(advice Advice, otherwise func() Advice) Advice {
	if advice.Given() {
		return advice
	}
	return otherwise()
}

// Peek lets the adviser read what the party has yet to meet in rooms. It is for an author's simulation, which should
// reach all of an adventure, and never for a player.
func (a *Adviser) Peek() { a.worth.Peeks = true }
