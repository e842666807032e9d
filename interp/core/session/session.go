// Package session stands between a game's rules and whoever plays them. The
// rules ask questions, throw dice and tell facts; a player answers and listens.
// The session keeps the tape of the turn, and with it can resume, undo and
// rewind. It knows no game and no Lua.
package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
)

// A Playable is a game's rules, as a session sees them. The rules are straight-line code that blocks in Decide and
// Faces.
type Playable interface {
	// Turn plays from one free prompt to the next.
	Turn()
	// Result is "" until the game is over.
	Result() string
	// Snapshot and Restore save and load the game between turns.
	Snapshot() (json.RawMessage, error)
	Restore(json.RawMessage) error
	// Asides adds what can be typed at any question.
	Asides(*Question, *Menu)
	// Spellings lists the other folded names of an id.
	Spellings(id string) []string
	// Renames lists the ids that a word of an old tape may stand for now.
	Renames(word string) []string
}

// A Player answers questions: a terminal, a rule case, a bot. Instead of returning
// it may call the session's Stop, Undo or Reopen.
type Player interface {
	Answer(*Question) Answer
}

// A Session records and replays one game while it is being played.
type Session struct {
	// Phrases words the session's own notices.
	Phrases *phrase.Book
	// Manual has every die asked for, as the question "dice".
	Manual bool
	// Ironman rules out whatever would take back a die that has been seen.
	Ironman bool
	// Unrecorded keeps no snapshot and no tape, for bots that never look back.
	Unrecorded bool

	game     Playable
	spell    func(id string) []string
	player   Player
	listener Listener
	roller   dice.FaceSource // The player, if it supplies the dice.

	turn *turn
	// previous is the turn before, or the one that was abandoned on a failure.
	previous, abandoned *turn
	generator           dice.Generator
	forced              []int
	// questions counts every question that has been asked, and thrown every die.
	questions, thrown int
	// answers counts the calls of Decide.
	answers int

	// pending is the part of the tape that a replay has not used yet.
	pending []TapeItem
	replay  replayMode
	recent  []Event
	marks   []Position
	steps   int
	past    *Past
	resume  *Position
	// droppedAnswers holds the answers that the last replay could not use.
	droppedAnswers []TapeItem
	// carried holds the lines of Kept asides whose own question is gone. They are said again at the next question.
	carried []string
	// seen is how the game stands on the player's screen, from NoteSeen until the next answer.
	seen []Sight
}

// A turn is a snapshot and all that happened since.
type turn struct {
	snapshot json.RawMessage
	opening  dice.Generator
	tape     []TapeItem
	// prelude is the length of the tape before the answer to the free prompt.
	prelude int
	rolls   int
	// kept holds the lines of the Kept asides that have been typed since the free prompt.
	kept []string
	// rollSights is how each roll went, and rollCounts counts the rolls of each sort.
	rollSights []Sight
	rollCounts map[string]int
}

// New returns a session for a game that has not begun.
func New(game Playable, seed uint64) *Session {
	return &Session{game: game, spell: game.Spellings, generator: dice.NewGenerator(seed, 0), turn: &turn{}}
}

// SetPlayer sets who answers the game's questions. A player that is also a dice.FaceSource supplies every die.
func (s *Session) SetPlayer(seat Player) {
	s.player = seat
	s.listener, _ = seat.(Listener)
	s.roller, _ = seat.(dice.FaceSource)
}

// HasListener reports whether the player is a Listener.
func (s *Session) HasListener() bool { return s.listener != nil }

// Reseed replaces the generator, and drops the dice that were already decided.
func (s *Session) Reseed(source dice.Generator) {
	s.generator = source
	s.pending = nil
	s.forced = nil
}

// Questions counts the questions asked so far.
func (s *Session) Questions() int { return s.questions }

// Answers counts the decisions made so far. Asides and real dice are not decisions.
func (s *Session) Answers() int { return s.answers }

// TapeLength counts the dice and the answers of the turn so far.
func (s *Session) TapeLength() int { return len(s.turn.tape) }

// Thrown counts the dice thrown so far.
func (s *Session) Thrown() int { return s.thrown }

// An unwind is the panic that leaves a turn midway. Nothing but run recovers
// it, and run recovers nothing else, so that a real bug stays loud.
type unwind struct {
	err error
	to  *Position
}

// EndTurn abandons the rest of the turn, and keeps what it has done so far.
func (s *Session) EndTurn() { panic(unwind{}) }

// Stop makes Run return err, and leaves the game as it stands.
func (s *Session) Stop(err error) { panic(unwind{err: err}) }

// Fail puts the game back to the turn's free prompt, keeping the Kept asides. Run then returns err, unless that is nil.
// Fail does not return.
func (s *Session) Fail(err error) {
	if s.Unrecorded {
		s.Stop(err)
	}
	t := s.turn
	s.abandoned = t
	panic(unwind{err, &Position{
		Snapshot: t.snapshot, Tape: slices.Clone(t.tape[:t.prelude]), Opening: t.opening, Generator: t.opening,
		Forced: s.forced, Carried: slices.Concat(t.kept, s.carried, s.keptLines(s.pending)),
	}})
}

// Refuse takes back the last typed answer, and tells the player why. With none to
// take back, the turn fails.
func (s *Session) Refuse(reason string) {
	if len(s.marks) == 0 {
		s.Fail(errors.New(reason))
	}
	if s.listener != nil {
		s.listener.Hear(s.listener.Word(Refused{reason}))
	}
	s.Undo()
}

// Run plays until the game is over, or until it is stopped or fails. After a
// failure it may be called again.
func (s *Session) Run() error {
	for s.resume != nil || s.game.Result() == "" {
		if err := s.Play(s.game.Turn); err != nil {
			return err
		}
	}
	return s.begin()
}

// Play plays one turn of the given rules.
func (s *Session) Play(rules func()) error {
	if err := s.begin(); err != nil || s.game.Result() != "" {
		return err
	}
	return s.run(rules)
}

// Replay plays a turn that begins as a tape says, in a game that is Unrecorded and stands
// as it did when that tape began.
func (s *Session) Replay(tape []TapeItem) error {
	s.pending = slices.Clone(tape)
	s.replay = silent
	s.turn.rolls = 0
	return s.run(s.game.Turn)
}

// run calls the rules. It is the one place where a panic that leaves a turn midway is recovered.
func (s *Session) run(rules func()) (err error) {
	defer func() {
		switch u := recover().(type) {
		case nil:
			s.finishTurn()
			s.dropAhead()
		case unwind:
			err = u.err
			if u.to != nil {
				s.resume, s.replay = u.to, silent
			} else if err == nil {
				s.finishTurn()
			}
		default:
			panic(u)
		}
	}()
	rules()
	return nil
}

// finishTurn ends any replay. Kept asides that it had no place for are carried out now, since the game may be over.
func (s *Session) finishTurn() {
	s.carryKept()
	for _, line := range s.carried {
		if choice, found := s.findAside(line); found {
			choice.Option.Do()
		}
	}
	s.carried = nil
	s.goLive("")
}

// begin takes the turn's snapshot, or goes back to an earlier one.
func (s *Session) begin() error {
	if p := s.resume; p != nil {
		s.resume = nil
		s.recent = nil
		s.droppedAnswers = nil
		s.past = p.Past
		s.previous, s.abandoned = s.abandoned, nil
		s.carried = slices.Clone(p.Carried)
		s.seen = nil
		s.turn = &turn{snapshot: p.Snapshot, opening: p.Opening}
		s.generator = p.Generator
		s.forced = p.Forced
		s.pending = append([]TapeItem(nil), p.Tape...)
		return s.game.Restore(p.Snapshot)
	}
	s.pending = nil
	if s.Unrecorded {
		return nil
	}
	snapshot, err := s.game.Snapshot()
	s.previous = s.turn
	s.turn = &turn{snapshot: snapshot, opening: s.generator}
	return err
}

// Decide gets a question answered, by the tape or the player, and returns the option chosen without carrying it out.
// Rules call their game's Ask, which is built on Decide.
func (s *Session) Decide(q *Question) *Option {
	q.session, q.Spell = s, s.spell
	s.answers++
	for {
		choice := s.answer(q)
		if !choice.Option.Aside {
			return choice.Option
		}
		q.Moot = false
		choice.Option.Do()
		if q.Moot && q.Default.Given() {
			return &q.Default
		}
	}
}

func (s *Session) answer(q *Question) Answer {
	s.questions++
	if q.Free {
		s.turn.prelude = len(s.turn.tape)
		s.turn.kept = nil
	}
	choice, replayed := s.replayAnswer(q)
	if !replayed {
		if !q.BetweenRolls && !q.Grave && len(s.pending) > 0 {
			s.dropAhead()
		}
		choice = s.player.Answer(q)
		if choice.Option == nil {
			if !q.Default.Given() {
				s.Stop(fmt.Errorf("the question %q has no default, and got no answer", q.ID))
			}
			choice.Option = &q.Default
		}
	}
	if s.Unrecorded {
		s.recent = s.recent[:0]
		return choice
	}
	if !choice.Auto && !replayed {
		s.mark()
	}
	s.seen = nil
	if q.ID == DiceQuestion && !choice.Option.Aside {
		return choice // The faces go on the tape as dice.
	}
	if !q.ChangesRoll && !choice.Option.Kept {
		s.LockRolls()
	}
	if !choice.Auto && !choice.Option.Aside {
		s.recent = nil
	}
	if choice.Option.Kept {
		s.turn.kept = append(s.turn.kept, choice.Line())
	}
	s.record(TapeItem{Question: q.ID, Line: choice.Line(), Auto: choice.Auto, Free: q.Free})
	return choice
}
