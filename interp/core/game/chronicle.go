package game

import (
	"encoding/json"
	"errors"
	"fmt"

	"norn/interp/core/session"
)

// A Deed is one line of the chronicle.
type Deed struct {
	Kind  string `json:"kind"`
	Text  string `json:"text"`
	Place string `json:"place,omitempty"`
}

// The kinds of deed that a chronicle sets apart.
const (
	ChapterDeed = "chapter"
	NoteDeed    = "note"
	DeathDeed   = "death"
	// FoesDeed is a lesser victory. Its text is only the name of the defeated.
	FoesDeed = "foes"
)

// Recordf tells an event and writes it in the chronicle, if anybody listens.
func (g *Game) Recordf(kind, format string, args ...any) {
	if g.Heard() {
		line := fmt.Sprintf(format, args...)
		g.Write(kind, line)
		g.Tell(session.Event{Kind: kind, Text: line})
	}
}

// Write writes in the chronicle without telling, if anybody listens.
func (g *Game) Write(kind, line string) {
	if g.Heard() {
		g.Base.Chronicle = append(g.Base.Chronicle, Deed{kind, line, g.Engine.Whereabouts()})
	}
}

// WithoutChronicle returns a snapshot with its chronicle left out, for a copy of the
// game that needs none.
func WithoutChronicle(snapshot json.RawMessage) (json.RawMessage, error) {
	var state map[string]json.RawMessage
	if err := json.Unmarshal(snapshot, &state); err != nil {
		return nil, err
	}
	delete(state, "chronicle")
	return json.Marshal(state)
}

// Asides implements session.Game.
func (g *Game) Asides(q *session.Question, m *session.Menu) {
	add := func(m *session.Menu) {
		if m.Whole {
			m.Add(session.Option{ID: "note", Tail: "TEXT", Text: "write your own line in the chronicle", Hidden: true, Aside: true, Kept: true, Parse: g.note})
		}
		g.Engine.Asides(q, m)
	}
	if q.Free {
		g.GiveWay(m, add)
	} else {
		add(m)
	}
}

func (g *Game) note(line string) (func(), error) {
	if line == "" {
		return nil, errors.New("type the note after the word, as in: note It rained all day")
	}
	return func() {
		g.Write(NoteDeed, line)
		g.Tellf(NoteDeed, "Noted.")
	}, nil
}
