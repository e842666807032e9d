package session

import (
	"encoding/json"
	"slices"

	"norn/interp/core/dice"
)

// Undo reaches back maxUndo typed lines, or fewer if their snapshots pass maxUndoSize bytes.
const maxUndo, maxUndoSize = 200, 128 << 20

// A TapeItem is a die, an answer, or the mark of a roll that the player has come back to.
type TapeItem struct {
	Purpose string `json:"die,omitempty"`
	Whose   string `json:"whose,omitempty"`
	Sides   int    `json:"sides,omitempty"`
	Face    int    `json:"face,omitempty"`
	// Ahead marks a face that was typed for a roll still to come.
	Ahead bool `json:"ahead,omitempty"`

	Question string `json:"question,omitempty"`
	Line     string `json:"answer,omitempty"`
	Auto     bool   `json:"auto,omitempty"`
	Free     bool   `json:"free,omitempty"`

	// Reopened is the number of a roll within the turn, counting from 1.
	Reopened int `json:"reopened,omitempty"`
}

func (e TapeItem) isAnswer() bool { return e.Question != "" }

// A Position is a game at any moment: the snapshot at the start of the turn, and
// the tape since.
type Position struct {
	Snapshot json.RawMessage `json:"snapshot"`
	Tape     []TapeItem      `json:"tape"`
	// Opening and Generator are the generator at the start and the end of the tape.
	Opening   dice.Generator `json:"opening"`
	Generator dice.Generator `json:"generator"`
	// Forced holds faces that an author has set for the next dice.
	Forced []int `json:"forced,omitempty"`
	// Past is an earlier turn, if it has rolls that could still be changed.
	Past *Past `json:"past,omitempty"`
	// Carried holds the lines of Kept asides that are to be said again, since their own question was taken back.
	Carried []string `json:"carried,omitempty"`
	// Seen is what the player had been shown of the turn. It is empty if that is not known.
	Seen []Sight `json:"seen,omitempty"`
}

// Position returns the present moment.
func (s *Session) Position() Position {
	if s.resume != nil {
		return *s.resume
	}
	p := Position{
		Snapshot: s.turn.snapshot, Tape: slices.Concat(s.turn.tape, s.pending),
		Opening: s.turn.opening, Generator: s.generator, Forced: s.forced, Carried: s.carried, Seen: s.seen,
	}
	if s.past != nil && s.past.turn != s.turn {
		p.Past = s.past.whole()
	}
	return p
}

// Resume has the next Run go on from p, telling again what led to its question.
func (s *Session) Resume(p Position) { s.resume, s.replay = &p, recap }

// Rewinding reports whether the next turn will be one that was played before.
func (s *Session) Rewinding() bool { return s.resume != nil }

// Inherit takes over the undo history of another session of the same game, as after a reload.
func (s *Session) Inherit(from *Session) { s.marks, s.steps = from.marks, from.steps }

func (s *Session) record(e TapeItem) {
	if !s.Unrecorded {
		s.turn.tape = append(s.turn.tape, e)
	}
}

func (s *Session) mark() {
	s.marks = append(s.marks, s.Position())
	s.steps++
	first, size := len(s.marks)-1, 0
	for ; first > 0 && len(s.marks)-first < maxUndo; first-- {
		size += s.marks[first-1].sizeBeside(s.marks[first])
		if size > maxUndoSize {
			break
		}
	}
	s.marks = slices.Delete(s.marks, 0, first)
}

// sizeBeside returns the bytes of the snapshots that p does not share with the next position.
func (p Position) sizeBeside(next Position) (size int) {
	if len(p.Snapshot) > 0 && len(next.Snapshot) > 0 && &p.Snapshot[0] != &next.Snapshot[0] {
		size = len(p.Snapshot)
	}
	if p.Past != nil {
		size += len(p.Past.Snapshot)
	}
	return size
}

// CanUndo reports whether Undo has a line to take back.
func (s *Session) CanUndo() bool { return len(s.marks) > 0 }

// UndoesTo returns the position that Undo would go back to. There must be one.
func (s *Session) UndoesTo() Position { return s.marks[len(s.marks)-1] }

// Steps counts the lines typed in this session, less those that were undone.
func (s *Session) Steps() int { return s.steps }

// Undo takes back the last typed line and all that it caused, dice included. It
// does not return.
func (s *Session) Undo() {
	last := s.marks[len(s.marks)-1]
	s.marks = s.marks[:len(s.marks)-1]
	s.steps--
	panic(unwind{to: &last})
}

// LastTurn returns the turn that the last typed line belongs to, or the present
// turn if it has begun.
func (s *Session) LastTurn() Position {
	if len(s.turn.tape) > 0 || s.previous == nil {
		return Position{Snapshot: s.turn.snapshot, Tape: s.turn.tape}
	}
	return Position{Snapshot: s.previous.snapshot, Tape: s.previous.tape}
}
