package sim

import (
	"errors"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A fork is the player of a copy of the game. It takes one given option, and then plays carefully.
type fork struct {
	game           *game.Game
	question, line string
	run            int
	// bot plays once the option has been taken.
	bot   Bot
	taken bool
	// before is how things stood at the question.
	before outlook
	sum    Prospect
	// ended is set once a script has called game:outcome.
	ended bool
}

// An outlook is what odds compares, before and after.
type outlook struct {
	heroes []outlookOfHero
	// past is the last encounter with foes, if that was over.
	past                           *state.Encounter
	money, finds, marks, questsMet int
}

type outlookOfHero struct {
	*state.Hero
	wounds, burdens int
}

var errAstray = errors.New("the turn could not be played again up to this question")

// Answer implements session.Player.
func (f *fork) Answer(q *session.Question) session.Answer {
	if f.taken {
		if f.game.Questions() > f.bot.limit {
			f.game.Stop(errEndless)
		}
		return f.bot.Answer(q)
	}
	choice, found := q.Find(f.line)
	if !found || q.ID != f.question {
		f.game.Stop(errAstray)
	}
	f.taken = true
	f.bot.begin(f.game, Careful, 0, f.run)
	if g := engine.Of(f.game); g != nil {
		f.before = outlookOf(g)
		g.StopAtUnknown = f.stopShort
	}
	return choice
}

func (f *fork) stopShort() {
	g := engine.Of(f.game)
	// What follows a fight may be unknown, but the figures of the fight itself are whole.
	fought := g.Encounters.Last != nil && g.Encounters.Last != f.before.past && !g.Encounters.Last.Open()
	f.sum.Unseen = f.sum.Unseen || !fought
	g.CutTurnShort()
}

func (f *fork) weigh(position session.Position) (Prospect, error) {
	f.game.SetPlayer(f)
	if err := f.game.Restore(position.Snapshot); err != nil {
		return Prospect{}, err
	}
	f.game.Ventured = func(won bool, reward int) {
		if f.taken && engine.Of(f.game) == nil {
			f.ended = true
			f.sum.Win += one(won)
			f.sum.Reward += float64(reward)
			f.game.EndTurn()
		}
	}
	rewind := f.game.Checkpoint()
	for f.run = range playOuts {
		f.taken, f.ended = false, false
		rewind()
		if err := f.playOut(position.Tape); err != nil {
			return Prospect{}, err
		}
	}
	p := f.sum
	for _, figure := range []*float64{
		&p.Win, &p.LoseHero, &p.LoseAll, &p.Lasting, &p.Wounds, &p.Reward, &p.Finds, &p.deaths, &p.progress,
	} {
		*figure /= playOuts
	}
	p.ID, p.Runs = f.line, playOuts
	return p, nil
}

// playOut plays to the end of the turn. In a game with no party, it plays until a script calls game:outcome.
func (f *fork) playOut(tape []session.TapeItem) error {
	g := engine.Of(f.game)
	if g != nil {
		g.StopAtUnknown = nil
	}
	err := f.game.Replay(tape)
	for turns := 0; g == nil && err == nil && !f.ended; turns++ {
		if turns == companionTurns || f.bot.idle || f.game.Result() != "" {
			return errNoOdds
		}
		err = f.game.Play(f.game.Turn)
	}
	if err == nil && g != nil {
		f.count(g)
	}
	return err
}

func outlookOf(g *engine.Engine) outlook {
	s := g.State
	o := outlook{money: standingOf(g).money, finds: len(s.Common.Gear), marks: len(s.Marks)}
	if last := g.Encounters.Last; !last.Open() {
		o.past = last
	}
	for _, h := range s.Party {
		o.heroes = append(o.heroes, outlookOfHero{h, h.Career.Wounds, burdens(h)})
	}
	for _, heroes := range [...][]*state.Hero{s.Party, s.Fallen} {
		for _, h := range heroes {
			o.finds += len(h.Gear) + h.TrueLevel
		}
	}
	for _, ending := range s.Ended {
		o.questsMet += map[string]int{state.QuestDone: 1, state.QuestFailed: -1}[ending]
	}
	return o
}

// burdens counts what a hero suffers from that will outlast an encounter.
func burdens(h *state.Hero) int {
	n := h.Scars.Sum()
	for _, gained := range h.Gained {
		t := gained.Trait
		if !t.Hidden && (t.Lasting() || t.Lasts == rules.OneGame || t.Lasts == rules.OneOuting || t.Waits) &&
			traitWorth(t) < 0 {
			n++
		}
	}
	return n
}

// count adds a play-out to the sums. With no foes in it, to win is to come through unharmed.
func (f *fork) count(g *engine.Engine) {
	after, p := outlookOf(g), &f.sum
	deaths, wounds, burdened := 0, 0, false
	for _, h := range f.before.heroes {
		deaths += int(one(h.Fate != nil))
		wounds += h.Career.Wounds - h.wounds
		burdened = burdened || h.Fate == nil && burdens(h.Hero) > h.burdens
	}
	won := deaths+wounds == 0 && !burdened
	if last := g.Encounters.Last; last != nil && last != f.before.past {
		won = last.Outcome == state.Won
	}
	result := f.game.Result()
	p.Win += one(won && result == "" || result == game.Won)
	p.LoseHero += one(deaths > 0)
	p.LoseAll += one(deaths > 0 && g.State.Fighters() == 0)
	p.Lasting += one(burdened)
	p.Wounds += float64(wounds)
	p.deaths += float64(deaths)
	p.Reward += float64(after.money - f.before.money)
	p.Finds += float64(after.finds - f.before.finds)
	p.progress += markWorth*float64(after.marks-f.before.marks) + levelWorth*
		float64(after.questsMet-f.before.questsMet) + gameWorth*(one(result == game.Won)-one(result == game.Lost))/10
}
