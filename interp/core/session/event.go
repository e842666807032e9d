package session

import (
	"encoding/json"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
)

// A Fact is something that happened, or that is asked or offered, as plain data. The
// rules deal only in facts, and a listener finds the words.
type Fact interface {
	// Kind says in a word what sort of fact it is.
	Kind() string
}

// An Event is a fact in words. One with no text is not shown.
type Event struct {
	Kind, Text string
	// Why explains a roll: each modifier's source and page.
	Why []string
	// Tone says in a word how the event went for the party. Moment is a headline, for an event that deserves one.
	// Either may be empty.
	Tone, Moment string
	// Hint is worth showing with the next prompt.
	Hint string
	// Introduces is the description of some foes, if the event is their appearance. A screen may skip it the second
	// time.
	Introduces string
	// Roll is the result of the roll, if the event is a roll.
	Roll Sight
	// Dice holds the dice of a roll. Icon and Image are the picture of what the event brings into view, as in
	// game.Picture.
	Dice        []dice.Die
	Icon, Image string
	// Data is the fact, for a program.
	Data json.RawMessage
}

// A Listener is a Player that is also told what happens.
type Listener interface {
	// Word puts a fact into words. It is called at once, even in a replay, so it sees the game as the fact left it.
	Word(Fact) Event
	// Hear is given those events that the player has yet to see.
	Hear(Event)
}

// A Notice is a remark of Norn's own.
type Notice struct {
	Text string `json:"text"`
}

// A Refused is why a line was taken back.
type Refused struct {
	Text string `json:"text"`
}

// The kinds of Notice and Refused.
const (
	NoticeKind  = "notice"
	RefusedKind = "refused"
)

func (Notice) Kind() string  { return NoticeKind }
func (Refused) Kind() string { return RefusedKind }

// Tell reports a fact to the listener, if there is one.
func (s *Session) Tell(fact Fact) {
	if s.listener == nil {
		return
	}
	e := s.listener.Word(fact)
	if e.Text == "" {
		return
	}
	if e.Roll.Of != "" && !s.Unrecorded {
		s.turn.noteRoll(e.Roll)
	}
	s.recent = append(s.recent, e)
	if s.replay == live {
		s.listener.Hear(e)
	}
}

// Recent returns the events since the last typed answer.
func (s *Session) Recent() []Event { return s.recent }

// Notify tells the listener, if there is one, a Notice in the words of a phrase.
func (s *Session) Notify(id string, slots ...phrase.Slot) {
	if s.listener != nil {
		s.Tell(Notice{s.Phrases.Say(id, slots...)})
	}
}
