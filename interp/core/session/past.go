package session

import (
	"encoding/json"
	"slices"

	"norn/interp/core/dice"
)

// A Past is a turn that has rolled dice since the last question, with those of its rolls that could still be changed.
type Past struct {
	Snapshot json.RawMessage `json:"snapshot"`
	Tape     []TapeItem      `json:"tape"`
	Opening  dice.Generator  `json:"opening"`
	Rolls    []PastRoll      `json:"rolls"`

	// turn takes the place of Snapshot, Tape and Opening while the turn is in memory.
	turn *turn
}

// whole returns the past as plain data.
func (p *Past) whole() *Past {
	if p.turn == nil {
		return p
	}
	return &Past{Snapshot: p.turn.snapshot, Tape: p.turn.tape, Opening: p.turn.opening, Rolls: p.Rolls}
}

// A PastRoll is a roll that could still be changed.
type PastRoll struct {
	// Text describes it, and Hint, if set, is worth showing with the next prompt.
	Text string `json:"text"`
	Hint string `json:"hint,omitempty"`
	// Number counts the rolls of its turn, and Tape is the length of the tape once its dice were thrown.
	Number int `json:"number"`
	Tape   int `json:"tape"`
}

// MayReopen reports whether a player could come back to a roll, or did on the tape being replayed.
func (s *Session) MayReopen() bool {
	return !s.Unrecorded || slices.ContainsFunc(s.pending, func(e TapeItem) bool { return e.Reopened > 0 })
}

// Reopened is called by the rules once a roll's dice are thrown, and reports whether the player has come back to change
// that roll. If about is not nil, PastRolls lists the roll in its words.
func (s *Session) Reopened(about Fact) bool {
	s.turn.rolls++
	mark := TapeItem{Reopened: s.turn.rolls}
	if about != nil && s.listener != nil && !s.Unrecorded && !s.Ironman {
		if s.past == nil {
			s.past = &Past{turn: s.turn}
		}
		e := s.listener.Word(about)
		s.past.Rolls = append(s.past.Rolls, PastRoll{e.Text, e.Hint, mark.Reopened, len(s.turn.tape)})
	}
	i := slices.Index(s.pending, mark)
	if i >= 0 {
		s.record(s.take(i))
	}
	return i >= 0
}

// PastRolls lists the rolls that Reopen can go back to.
func (s *Session) PastRolls() []PastRoll {
	if s.past == nil || s.Ironman {
		return nil
	}
	return s.past.Rolls
}

// LockRolls puts every roll so far beyond the reach of Reopen.
func (s *Session) LockRolls() { s.past = nil }

// AtRoll returns the position of a roll that the player has come back to, with none of the dice that came after it.
func (s *Session) AtRoll(roll PastRoll) Position {
	past := s.past.whole()
	thrown := min(max(roll.Tape, 0), len(past.Tape))
	tape := slices.Concat(past.Tape[:thrown], []TapeItem{{Reopened: roll.Number}})
	return Position{Snapshot: past.Snapshot, Tape: tape, Opening: past.Opening}
}

// Reopen rewinds to a roll. The dice after it keep their faces, and notes are kept. It does not return.
func (s *Session) Reopen(roll PastRoll) {
	s.mark()
	at := s.AtRoll(roll)
	later := slices.Concat(s.past.whole().Tape[len(at.Tape)-1:], s.pending)
	if s.past.turn != s.turn {
		later = append(later, s.turn.tape...)
	}
	at.Carried = s.keptLines(later)
	at.Tape = append(at.Tape, slices.DeleteFunc(later, func(e TapeItem) bool { return e.Purpose == "" })...)
	at.Generator, at.Forced = s.generator, s.forced
	panic(unwind{to: &at})
}
