// Package repl plays with a person at a terminal or a pipe: it reads lines, and shows play as text.
package repl

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/view"
	"norn/interp/play/host"
	"norn/interp/play/printer"
	"norn/interp/play/sheets"
)

// A Screen shows play as text.
type Screen struct {
	*printer.Printer
	out io.Writer
	// status is the state of the party as it was last shown.
	status string
	// explained holds the commands that have been listed with their text.
	explained map[string]bool
	// told holds the text of the rooms entered since the last prompt, which that need not repeat.
	told map[string]bool
	// last is the last event.
	last session.Event
	// seen is what brief prompts have shown.
	seen seen
}

// NewScreen returns a screen.
func NewScreen(out io.Writer, style printer.Style) *Screen {
	return &Screen{
		Printer:   printer.New(out, style),
		out:       out,
		explained: map[string]bool{},
		told:      map[string]bool{},
		seen:      newSeen(),
	}
}

func tintOf(e session.Event) printer.Tint {
	return cmp.Or(map[string]printer.Tint{
		sheets.Hit:   printer.Green,
		sheets.Miss:  printer.Faint,
		sheets.Wound: printer.Red,
		sheets.Dire:  printer.Bold + ";" + printer.Red,
		sheets.Find:  printer.Yellow,
		sheets.Good:  printer.Cyan,
		sheets.Scene: printer.Bold,
	}[e.Tone], map[string]printer.Tint{
		"deed": printer.Magenta, session.NoticeKind: printer.Magenta, "trace": printer.Faint,
	}[e.Kind])
}

// Event implements host.Screen.
func (s *Screen) Event(e session.Event) {
	if e.Kind == "award" {
		e.Text = "  " + e.Text
	}
	before := s.last
	s.last = e
	if s.seen.repeats(e, before) {
		return
	} else if before.Kind == "room" {
		s.told[e.Text] = true
	}
	s.seen.events++
	if e.Moment == "" {
		s.Print(e.Text, tintOf(e))
		return
	}
	fmt.Fprintln(s.out)
	s.Headline(e.Moment, printer.Tint(strings.TrimSuffix(string(printer.Bold+";"+tintOf(e)), ";")))
	s.Print(e.Text, tintOf(e))
}

// Error implements host.Screen.
func (s *Screen) Error(message string) { s.Print(message, printer.Red) }

// State implements host.Screen.
func (s *Screen) State(state json.RawMessage) { fmt.Fprintln(s.out, text.Escaped(string(state))) }

// View implements host.Screen.
func (s *Screen) View(v view.View) { s.Sheet(sheets.View(v)) }

// End implements host.Screen.
func (s *Screen) End(result string) {
	if result != host.Quit {
		s.Print("The game is "+result+".", printer.Bold)
	}
}
