package odds

import (
	"errors"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/adviser"
	"norn/interp/play/sheets"
)

// These bound one play-out: the turns that an option can force after its own, the turns of a venture in a game with no
// party, and the questions in all.
const maxForced, maxVenture, maxQuestions = 3, 150, 50_000

// A fork plays a copy of the game. It takes one given option, and then follows the adviser.
type fork struct {
	game *game.Game
	// engine is nil in a game with no party.
	engine         *engine.Engine
	adviser        *adviser.Adviser
	rewind         func()
	tape           []session.TapeItem
	question, line string
	// label is that of the option's button, and name is what the figures call the option.
	label, name string
	// offered lists the question's other options, if the fork has no line of its own.
	offered []offer

	// sum adds up the play-outs, and worths says what each was worth.
	sum    Prospect
	worths []float64

	playOut
}

// A playOut is what a fork keeps of the run under way.
type playOut struct {
	taken bool
	limit int
	// before is how things stood at the question, and result is what has come of it.
	before outlook
	result Prospect
	// ended is set once a script has called game:outcome, and idle if nothing is left to do towards that.
	ended, idle bool
}

var errAstray = errors.New("the turn could not be played again up to this question")

func newFork(g *game.Game, at session.Position, question, line string) (*fork, error) {
	f := &fork{game: game.New(g.Content, 0, nil), tape: at.Tape, question: question, line: line}
	f.engine, f.adviser, f.sum.ID = engine.Of(f.game), adviser.New(f.game), line
	f.game.Skipped = g.Skipped
	f.game.Unrecorded = true
	f.game.SetPlayer(f)
	f.game.Ventured = f.ventured
	snapshot, err := game.WithoutChronicle(at.Snapshot)
	if err == nil {
		err = f.game.Restore(snapshot)
	}
	if err == nil {
		f.rewind = f.game.Checkpoint()
	}
	return f, err
}

// Answer implements session.Player.
func (f *fork) Answer(q *session.Question) session.Answer {
	if !f.taken {
		return f.take(q)
	} else if f.game.Questions() > f.limit {
		f.game.Stop(errNothing)
	}
	answer := f.adviser.Advise(q).Answer
	if answer.Option == nil && !q.Default.Given() {
		f.idle = f.idle || q.Free
		answer.Option = &q.Options()[0]
	}
	f.adviser.Note(q, answer)
	return answer
}

// take answers the question that is being weighed, and has fresh dice from there on. They are the same for every
// option.
func (f *fork) take(q *session.Question) session.Answer {
	if f.line == "" && q.ID == f.question {
		for _, o := range q.Options()[1:] {
			f.offered = append(f.offered, offer{o.Line(), sheets.For(f.game).Option(q, &o).Label})
		}
	}
	answer, found := q.Find(f.line)
	if !found || q.ID != f.question {
		f.game.Stop(errAstray)
	}
	stream := 2 * uint64(len(f.worths))
	f.game.Reseed(dice.NewGenerator(0, stream))
	f.game.Progress.Flavour = dice.NewGenerator(0, stream+1)
	f.taken, f.limit = true, f.game.Questions()+maxQuestions
	if f.engine != nil {
		f.before = outlookOf(f.engine)
		f.engine.StopAtUnknown = f.stopShort
	}
	return answer
}

// stopShort ends a play-out at something that the party has not seen.
func (f *fork) stopShort() {
	last := f.engine.Encounters.Last
	// What follows a fight may be unknown, but the figures of the fight itself are whole.
	fought := last != nil && last != f.before.past && !last.Open()
	f.sum.Unseen = f.sum.Unseen || !fought
	f.ended = true
	f.engine.CutTurnShort()
}

func (f *fork) ventured(won bool, reward int) {
	if f.taken && f.engine == nil {
		f.ended = true
		f.result = Prospect{Win: new(one(won)), Reward: float64(reward), worth: winWorth*one(won) + float64(reward)}
		f.game.EndTurn()
	}
}

// playOnce plays the option out once more, and adds that to the sums.
func (f *fork) playOnce() error {
	f.playOut = playOut{}
	f.adviser.Memory = adviser.Memory{}
	f.rewind()
	play := f.playVenture
	if f.engine != nil {
		f.engine.StopAtUnknown = nil
		play = f.playForced
	}
	err := f.game.Replay(f.tape)
	if err == nil {
		err = play()
	}
	if err == nil {
		f.sum.add(&f.result)
		f.worths = append(f.worths, f.result.worth)
	}
	return err
}

// playVenture plays a game with no party until a script calls game:outcome.
func (f *fork) playVenture() (err error) {
	for turns := 0; err == nil && !f.ended; turns++ {
		if turns == maxVenture || f.idle || f.game.Result() != "" {
			return errNothing
		}
		err = f.game.Play(f.game.Turn)
	}
	return err
}

// playForced plays whatever the option has left the party bound to do, such as the roll that follows running away.
func (f *fork) playForced() (err error) {
	f.engine.State.Others = nil // What another party would do meanwhile is not weighed.
	var won *float64
	if last := f.engine.Encounters.Last; last != nil && last != f.before.past {
		won = new(one(last.Outcome == state.Won))
	}
	for turns := 0; err == nil && turns < maxForced && f.isForced(); turns++ {
		err = f.game.Play(f.game.Turn)
	}
	f.result = f.before.compare(f.engine, won)
	return err
}

func (f *fork) isForced() bool {
	s := f.engine.State
	if f.ended || f.game.Result() != "" || s.Fighters() == 0 {
		return false
	} else if len(s.Next) > 0 {
		_, newPhase := f.game.Content.Find(s.Next[0]).(*rules.Phase)
		return !newPhase
	}
	return s.Owed && s.Town == nil && s.Journey == nil && s.CurrentDungeon() == nil
}
