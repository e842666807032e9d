package game

import (
	"encoding/json"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
)

// A Deed is one happening in the chronicle. What its fields mean depends on its kind.
type Deed struct {
	Kind string `json:"kind"`
	// Party is the number of the party whose deed it is, in a game with several.
	Party int `json:"party,omitempty"`
	// Text is a player's or a pack's own words, or a whole line from a save of format 1.
	Text string `json:"text,omitempty"`
	// Place is the id of the region. Towards is the id of the region at the far end of a journey.
	Place   string `json:"place,omitempty"`
	Towards string `json:"towards,omitempty"`
	// Inside is the KIND.ID of a place within that region.
	Inside string `json:"inside,omitempty"`
	// Hero is the name that the hero had at the time. Entry and Foe are each a KIND.ID.
	Hero  string `json:"hero,omitempty"`
	Entry string `json:"entry,omitempty"`
	Foe   string `json:"foe,omitempty"`
	How   string `json:"how,omitempty"`
	Count int    `json:"count,omitempty"`
	Score int    `json:"score,omitempty"`
	// Foes is how many of that foe there were.
	Foes int `json:"foes,omitempty"`
}

// These facts hold words that a pack or the player wrote.
type (
	// A Narration is told to the player.
	Narration struct {
		Text string `json:"text"`
		// Of is the entry whose own text it is, if any.
		Of *Entry `json:"-"`
	}
	// A Chronicled is told, and written in the chronicle.
	Chronicled struct {
		Text string `json:"text"`
	}
	// A Chapter begins a chapter of the chronicle.
	Chapter struct {
		Text string `json:"text"`
	}
	// A Note is a line that the player writes in the chronicle.
	Note struct {
		Text string `json:"text"`
	}
)

func (Narration) Kind() string  { return "story" }
func (Chronicled) Kind() string { return "deed" }
func (Chapter) Kind() string    { return "chapter" }
func (Note) Kind() string       { return "note" }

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

var noteOffer session.Fact = session.Phrased{
	Label: phrase.New("label_note"),
	Text:  phrase.New("offer_note"),
}

// Asides implements session.Game.
func (g *Game) Asides(q *session.Question, m *session.Menu) {
	add := func(m *session.Menu) {
		m.Add(session.Option{
			Move:   session.Move{Verb: "note"},
			Tail:   "TEXT",
			About:  noteOffer,
			Hidden: true,
			Aside:  true,
			Kept:   true,
			Parse:  g.note,
		})
		g.Engine.Asides(q, m)
	}
	switch {
	case !m.WithHidden: // Every aside is hidden.
	case q.Free:
		g.AddUnlessTaken(m, add)
	default:
		add(m)
	}
}

func (g *Game) note(line string) (func(), error) {
	if line == "" {
		return nil, phrase.New("note_empty")
	}
	return func() { g.Tell(Note{line}) }, nil
}
