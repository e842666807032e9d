package repl

import (
	"encoding/json"
	"io"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A Screen is where play is shown: as text, or as JSON lines.
type Screen interface {
	Event(session.Event)
	Error(message string)
	Sheet(game.Sheet)
	State(json.RawMessage)
	// Prompt shows a question, and returns what each number now stands for.
	Prompt(p Prompt) []Row
	End(result string)
	// Width is the room for a drawing, or 0 if none should be drawn.
	Width() int
}

// A Prompt is a question as it is put on screen.
type Prompt struct {
	*session.Question
	// Members and Common are the state of the party.
	Members [][]string
	Common  string
	// Hints are the seat's own notes.
	Hints []string
	// Only, if set, narrows the options to those that the player has begun to type.
	Only []session.Option
	// Again is set when nothing has happened since the question was last shown.
	Again bool
	// InFight is set if the notes show the state of the party.
	InFight bool
}

func (p *Prompt) notes() []string {
	if p.Notes == nil {
		return p.Hints
	}
	return append(p.Notes(), p.Hints...)
}

// A Row is one numbered line of a prompt: an option, or a group of them.
type Row []session.Option

// JSON is the screen of --json, which writes one object to a line.
type JSON struct{ out io.Writer }

// NewJSON returns a screen that writes JSON lines.
func NewJSON(out io.Writer) *JSON { return &JSON{out} }

type jsonLine struct {
	Type   string          `json:"type"`
	Kind   string          `json:"kind,omitempty"`
	Text   string          `json:"text,omitempty"`
	State  json.RawMessage `json:"state,omitempty"`
	Result string          `json:"result,omitempty"`
}

type jsonPrompt struct {
	Type    string       `json:"type"`
	ID      string       `json:"id"`
	Text    string       `json:"text"`
	Notes   []string     `json:"notes,omitempty"`
	Options []jsonOption `json:"options"`
	Default string       `json:"default,omitempty"`
}

type jsonOption struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// WriteJSON writes a value on a line, with nothing in it that could steer a terminal.
func WriteJSON(out io.Writer, value any) error {
	line, err := json.Marshal(value)
	if err == nil {
		_, err = io.WriteString(out, text.Escaped(string(line))+"\n")
	}
	return err
}

// write drops errors: with nobody reading, the end of input follows.
func (j *JSON) write(line any) { _ = WriteJSON(j.out, line) }

// Event implements Screen.
func (j *JSON) Event(e session.Event) {
	j.write(jsonLine{Type: "event", Kind: e.Kind, Text: text.Plain(e.Text)})
}

// Error implements Screen.
func (j *JSON) Error(message string) { j.write(jsonLine{Type: "error", Text: text.Plain(message)}) }

// State implements Screen.
func (j *JSON) State(state json.RawMessage) { j.write(jsonLine{Type: "state", State: state}) }

// End implements Screen.
func (j *JSON) End(result string) { j.write(jsonLine{Type: "end", Result: result}) }

// Width implements Screen.
func (*JSON) Width() int { return defaultWidth }

// Sheet implements Screen.
func (j *JSON) Sheet(sheet game.Sheet) {
	var drawn strings.Builder
	NewText(&drawn, Style{}).Sheet(sheet)
	j.Event(session.Event{Kind: "sheet", Text: strings.Trim(drawn.String(), "\n")})
}

// Prompt implements Screen.
func (j *JSON) Prompt(p Prompt) []Row {
	line := jsonPrompt{Type: "prompt", ID: p.ID, Text: text.Plain(p.Text), Notes: text.Each(p.notes(), text.Plain), Options: []jsonOption{}, Default: p.Default.ID}
	var rows []Row
	for _, option := range p.Options() {
		if option.Text == "" {
			option.Text = option.ID
		}
		line.Options, rows = append(line.Options, jsonOption{option.ID, text.Plain(option.Text)}), append(rows, Row{option})
	}
	for _, option := range p.AllOptions() {
		if option.Form {
			line.Notes = append(line.Notes, "Or type "+option.Usage()+": "+text.Plain(option.Text)+".")
		}
	}
	j.write(line)
	return rows
}
