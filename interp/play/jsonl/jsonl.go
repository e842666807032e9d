// Package jsonl shows play to programs, as one JSON object to a line.
package jsonl

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/view"
	"norn/interp/play/host"
	"norn/interp/play/printer"
)

// A Screen writes JSON lines.
type Screen struct {
	out     io.Writer
	phrases *phrase.Book
}

// New returns a screen.
func New(out io.Writer) *Screen { return &Screen{out: out} }

type line struct {
	Type   string          `json:"type"`
	Kind   string          `json:"kind,omitempty"`
	Text   string          `json:"text,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
	Why    []string        `json:"why,omitempty"`
	Tone   string          `json:"tone,omitempty"`
	Moment string          `json:"moment,omitempty"`
	State  json.RawMessage `json:"state,omitempty"`
	View   *view.View      `json:"view,omitempty"`
	Result string          `json:"result,omitempty"`
}

type prompt struct {
	Type    string       `json:"type"`
	ID      string       `json:"id"`
	Text    string       `json:"text"`
	Notes   []string     `json:"notes,omitempty"`
	Options []option     `json:"options"`
	Default string       `json:"default,omitempty"`
	Advice  *host.Advice `json:"advice,omitempty"`
}

type option struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Verb    string `json:"verb"`
	Hero    string `json:"hero,omitempty"`
	Target  string `json:"target,omitempty"`
	Label   string `json:"label"`
	Cost    int    `json:"cost,omitempty"`
	Warning string `json:"warning,omitempty"`
}

// Write writes a value on a line, with nothing in it that could steer a terminal.
func Write(out io.Writer, value any) error {
	written, err := json.Marshal(value)
	if err == nil {
		_, err = io.WriteString(out, text.Escaped(string(written))+"\n")
	}
	return err
}

// write writes a line, and drops any error: if nobody is reading, the end of the input follows.
func (s *Screen) write(l line) { _ = Write(s.out, l) }

// Event implements host.Screen.
func (s *Screen) Event(e session.Event) {
	if e.Data == nil {
		e.Data = json.RawMessage("{}")
	}
	s.write(line{
		Type:   "event",
		Kind:   e.Kind,
		Text:   text.Plain(e.Text),
		Data:   e.Data,
		Why:    e.Why,
		Tone:   e.Tone,
		Moment: text.Plain(e.Moment),
	})
}

// Error implements host.Screen.
func (s *Screen) Error(message string) { s.write(line{Type: "error", Text: text.Plain(message)}) }

// State implements host.Screen.
func (s *Screen) State(state json.RawMessage) { s.write(line{Type: "state", State: state}) }

// View implements host.Screen.
func (s *Screen) View(v view.View) { s.write(line{Type: "view", View: &v}) }

// End implements host.Screen.
func (s *Screen) End(result string) { s.write(line{Type: "end", Result: result}) }

// Width implements host.Screen.
func (*Screen) Width() int { return printer.DefaultWidth }

// Sheet implements host.Screen.
func (s *Screen) Sheet(sheet game.Sheet) { s.writeSheet("sheet", sheet) }

// Progress implements host.Screen.
func (s *Screen) Progress(sheet game.Sheet) { s.writeSheet("progress", sheet) }

// UsePhrases implements host.Screen.
func (s *Screen) UsePhrases(book *phrase.Book) { s.phrases = book }

func (s *Screen) writeSheet(kind string, sheet game.Sheet) {
	var drawn strings.Builder
	printer.New(&drawn, printer.Style{}).Sheet(sheet)
	data, _ := json.Marshal(sheet) // It holds only text.
	if sheet.Figures != nil {
		data = slices.Concat(bytes.TrimSuffix(data, []byte("}")), []byte(","), sheet.Figures[1:])
	}
	s.Event(session.Event{Kind: kind, Text: strings.Trim(drawn.String(), "\n"), Data: data})
}

// Prompt implements host.Screen.
func (s *Screen) Prompt(p host.Prompt) (rows []host.Row) {
	written := prompt{
		Type:    "prompt",
		ID:      p.ID,
		Text:    text.Plain(p.Text),
		Notes:   text.Each(p.Notes, text.Plain),
		Options: []option{},
		Default: p.Default,
		Advice:  p.Advice,
	}
	if p.Warning != "" {
		written.Notes = append(written.Notes, text.Plain(p.Warning))
	}
	for _, o := range p.Options {
		written.Options = append(written.Options, option{
			o.ID, text.Plain(cmp.Or(o.Full(), o.ID)), cmp.Or(o.Verb, "choose"), o.Hero, o.Target,
			text.Plain(o.Label), o.Cost, text.Plain(o.Warning),
		})
		rows = append(rows, host.Row{o})
	}
	for _, form := range p.Forms {
		if form.Given() {
			written.Notes = append(written.Notes,
				text.Plain(s.phrases.Say("note_form", phrase.With("usage", form.Usage),
					phrase.With("does", form.Text))))
		}
	}
	_ = Write(s.out, written) // As in write.
	return rows
}
