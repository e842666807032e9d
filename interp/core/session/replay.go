package session

import (
	"slices"
	"strings"
)

// A replayMode says what becomes of events while a tape is replayed.
type replayMode uint8

const (
	live   replayMode = iota
	silent            // The player has seen them.
	recap             // The last few are told when the replay ends.
)

// take removes the item at an index from the part of the tape that the replay has yet to use, and returns it.
func (s *Session) take(i int) TapeItem {
	entry := s.pending[i]
	if i == 0 {
		s.pending = s.pending[1:]
	} else {
		s.pending = slices.Delete(s.pending, i, i+1)
	}
	return entry
}

// Replaying reports whether answers are coming from a tape, and not from the player.
func (s *Session) Replaying() bool { return s.replay != live }

// replayAnswer answers a question from the tape. The first answer that no longer fits ends the replay.
func (s *Session) replayAnswer(q *Question) (Answer, bool) {
	if s.replay != live {
		if i := slices.IndexFunc(s.pending, TapeItem.isAnswer); i >= 0 {
			if choice, found := s.findRecorded(q, s.pending[i]); found {
				choice.Auto = s.take(i).Auto
				return choice, true
			}
		}
		s.carryKept()
	}
	for len(s.carried) > 0 {
		line := s.carried[0]
		s.carried = s.carried[1:]
		if choice, found := q.Find(line); found {
			return choice, true
		}
	}
	s.goLive(q.ID)
	return Answer{}, false
}

// findRecorded returns the answer that an item of the tape stands for, following any ids that a pack has renamed.
func (s *Session) findRecorded(q *Question, answer TapeItem) (Answer, bool) {
	if answer.Question != q.ID && !slices.Contains(s.game.Renames(answer.Question), q.ID) {
		return Answer{}, false
	}
	if choice, found := q.Find(answer.Line); found {
		return choice, true
	}
	words := strings.Fields(answer.Line)
	for i, word := range words {
		for _, renamed := range s.game.Renames(word) {
			words[i] = renamed
			if choice, found := q.Find(strings.Join(words, " ")); found {
				return choice, true
			}
		}
		words[i] = word
	}
	return Answer{}, false
}

// findAside returns the answer for a line that can be typed at any question, such as a note.
func (s *Session) findAside(line string) (Answer, bool) { return (&Question{session: s}).Find(line) }

// isKept reports whether an item of the tape is a Kept aside.
func (s *Session) isKept(e TapeItem) bool {
	if !e.isAnswer() {
		return false
	}
	choice, found := s.findAside(e.Line)
	return found && choice.Option.Kept
}

// keptLines returns the lines of the Kept asides on a tape.
func (s *Session) keptLines(tape []TapeItem) (lines []string) {
	for _, e := range tape {
		if s.isKept(e) {
			lines = append(lines, e.Line)
		}
	}
	return lines
}

// carryKept takes the Kept asides off a tape that can be followed no further, so that they are not lost with it.
func (s *Session) carryKept() {
	s.carried = append(s.carried, s.keptLines(s.pending)...)
	s.pending = slices.DeleteFunc(s.pending, s.isKept)
}

// DroppedAnswers returns the answers that the last replay had to drop, because the rules no longer lead to their
// questions.
func (s *Session) DroppedAnswers() []TapeItem { return s.droppedAnswers }

// goLive ends a replay, and hands play back to the player. question is the id of the question that has been reached, or
// "" at the end of the turn.
func (s *Session) goLive(question string) {
	if s.replay == live {
		return
	}
	recaps := s.replay == recap && s.listener != nil
	s.replay = live
	if recaps {
		for _, event := range s.recent {
			s.listener.Hear(event)
		}
	}
	if !slices.ContainsFunc(s.pending, TapeItem.isAnswer) {
		return
	}
	s.droppedAnswers = slices.DeleteFunc(slices.Clone(s.pending), func(e TapeItem) bool { return !e.isAnswer() })
	s.pending = slices.DeleteFunc(s.pending, TapeItem.isAnswer)
	if question == "" {
		s.Notify("replay_ends_sooner")
	} else {
		s.Notify("replay_resumes")
	}
}
