package session_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"norn/interp/core/dice"
	"norn/interp/core/session"
)

// pig is a toy game. In each turn the player rolls a die into a pot as often as they like, and then banks it.
type pig struct {
	*session.Session `json:"-"`
	Score            int
	Notes            []string
	// rollWord is the id of the option that rolls, which a later version of the rules may have renamed.
	rollWord string
	renames  map[string]string
}

func newPig(seed uint64) *pig {
	g := &pig{rollWord: "roll"}
	g.Session = session.New(g, seed)
	return g
}

func (g *pig) Turn() {
	pot := 0
	for banked, first := false, true; !banked; first = false {
		q := &session.Question{ID: "pot", Free: first}
		q.Default = session.Option{Move: session.Move{Verb: "bank"}, Do: func() { banked = true }}
		q.Menu = func(m *session.Menu) {
			m.Add(session.Option{Move: session.Move{Verb: g.rollWord}, Do: func() {
				pot += g.Faces(&dice.Purpose{ID: "pot"}, 6, 1)[0]
				g.Tell(session.Notice{Text: "pot " + strconv.Itoa(pot)})
			}})
			m.Add(session.Option{Move: session.Move{Verb: "cheat"}, Do: func() {
				g.Score += 100
				g.Fail(errCaught)
			}})
		}
		g.Decide(q).Do()
	}
	g.Score += pot
}

func (*pig) Result() string                       { return "" }
func (g *pig) Snapshot() (json.RawMessage, error) { return json.Marshal(g) }
func (g *pig) Restore(s json.RawMessage) error    { return json.Unmarshal(s, g) }
func (*pig) Spellings(string) []string            { return nil }
func (g *pig) Renames(word string) []string       { return strings.Fields(g.renames[word]) }

func (g *pig) Asides(_ *session.Question, m *session.Menu) {
	m.Add(session.Option{
		Move: session.Move{Verb: "note"}, Hidden: true, Aside: true, Kept: true,
		Parse: func(words string) (func(), error) { return func() { g.Notes = append(g.Notes, words) }, nil },
	})
}

var errCaught, errNoMoreLines = errors.New("caught"), errors.New("no more lines")

// A typist is a player who types some lines, and stops the game when they run out.
type typist struct {
	game  *pig
	lines []string
	heard []string
}

func (p *typist) Answer(q *session.Question) session.Answer {
	if len(p.lines) == 0 {
		p.game.Stop(errNoMoreLines)
	}
	line := p.lines[0]
	p.lines = p.lines[1:]
	if line == "undo" {
		p.game.Undo()
	}
	answer, err := q.Match(line)
	if err != nil {
		p.game.Stop(err)
	}
	return answer
}

func (*typist) Word(f session.Fact) session.Event {
	return session.Event{Text: f.(session.Notice).Text}
}
func (p *typist) Hear(e session.Event) { p.heard = append(p.heard, e.Text) }

// play types some lines, which are separated by bars, and returns what was heard.
func (g *pig) play(t *testing.T, lines string, want error) []string {
	t.Helper()
	p := &typist{game: g, lines: strings.FieldsFunc(lines, func(r rune) bool { return r == '|' })}
	g.SetPlayer(p)
	if err := g.Run(); !errors.Is(err, want) {
		t.Fatalf("%s: got %v, want %v", lines, err, want)
	}
	return p.heard
}

// reopened returns a game that goes on from where another stands, by way of JSON.
func reopened(t *testing.T, from *pig) *pig {
	t.Helper()
	saved, err := json.Marshal(from.Position())
	var position session.Position
	if err := errors.Join(err, json.Unmarshal(saved, &position)); err != nil {
		t.Fatal(err)
	}
	g := newPig(0)
	g.Resume(position)
	return g
}

func TestAGameGoesOnFromTheMiddleOfATurn(t *testing.T) {
	g := newPig(1)
	g.Force([]int{2, 3, 4, 5})
	g.play(t, "roll|bank|roll|roll", errNoMoreLines)
	g = reopened(t, g)
	heard := g.play(t, "roll|bank", errNoMoreLines)
	if want := []string{"pot 7", "pot 12"}; g.Score != 14 || !slices.Equal(heard, want) {
		t.Errorf("got a score of %d after %v, want 14 after %v", g.Score, heard, want)
	}
}

func TestSavingChangesNoDie(t *testing.T) {
	straight, saved := newPig(7), newPig(7)
	straight.play(t, strings.Repeat("roll|", 20)+"bank", errNoMoreLines)
	for range 20 {
		saved.play(t, "roll", errNoMoreLines)
		saved = reopened(t, saved)
	}
	saved.play(t, "bank", errNoMoreLines)
	if saved.Score != straight.Score || saved.Score < 20 {
		t.Errorf("the saved game scored %d, and the other %d", saved.Score, straight.Score)
	}
}

func TestUndoTakesBackALineAndItsDice(t *testing.T) {
	g := newPig(1)
	g.Force([]int{6, 1})
	heard := g.play(t, "roll|bank|undo|undo|roll|roll|bank", errNoMoreLines)
	if want := []string{"pot 6", "pot 6", "pot 7"}; g.Score != 7 || !slices.Equal(heard, want) {
		t.Errorf("got a score of %d after %v, want 7 after %v", g.Score, heard, want)
	}
}

func TestAFailureTakesBackTheTurnAndKeepsItsNotes(t *testing.T) {
	g := newPig(1)
	g.Force([]int{4, 5})
	g.play(t, "roll|bank|roll|note so far so good|cheat", errCaught)
	g.play(t, "bank", errNoMoreLines)
	if g.Score != 4 || !slices.Equal(g.Notes, []string{"so far so good"}) {
		t.Errorf("got a score of %d and the notes %q", g.Score, g.Notes)
	}
}

func TestAReplayFollowsARenameAndDropsWhatItCannotFollow(t *testing.T) {
	g := newPig(1)
	g.Force([]int{3, 4})
	g.play(t, "roll|note kept|roll", errNoMoreLines)

	renamed := reopened(t, g)
	renamed.rollWord, renamed.renames = "throw", map[string]string{"roll": "throw"}
	renamed.play(t, "bank", errNoMoreLines)
	if renamed.Score != 7 || renamed.DroppedAnswers() != nil {
		t.Errorf("with the rename, got a score of %d and dropped %v", renamed.Score, renamed.DroppedAnswers())
	}

	changed := reopened(t, g)
	changed.rollWord = "throw"
	changed.play(t, "", errNoMoreLines)
	if len(changed.DroppedAnswers()) != 2 || !slices.Equal(changed.Notes, []string{"kept"}) {
		t.Errorf("with none, dropped %v and kept the notes %q", changed.DroppedAnswers(), changed.Notes)
	}
}
