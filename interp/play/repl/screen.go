// Package repl is the front for a person at a terminal or a pipe: it reads lines, and shows
// play as text.
package repl

import (
	"encoding/json"
	"fmt"
	"io"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/view"
	"norn/interp/play/host"
	"norn/interp/play/sheets"
)

// A Screen shows play as text.
type Screen struct {
	*sheets.Printer
	out io.Writer
	// status is the state of the party as it was last shown.
	status string
	// explained holds the commands that have been listed with their text.
	explained map[string]bool
	// told holds the text of the rooms entered since the last prompt, which that need not repeat.
	told map[string]bool
	// entering is set from a room's name to its text.
	entering bool
}

// NewScreen returns a screen.
func NewScreen(out io.Writer, style sheets.Style) *Screen {
	return &Screen{Printer: sheets.NewPrinter(out, style), out: out, explained: map[string]bool{}, told: map[string]bool{}}
}

func tintOf(kind string) sheets.Tint {
	switch kind {
	case "death", "end":
		return sheets.Bold + ";" + sheets.Red
	case "wound":
		return sheets.Red
	case "encounter", "arrive", "town", "victory", "dungeon", "room", "leave":
		return sheets.Bold
	case "money", "award", "heal", "level", "find":
		return sheets.Green
	case "quest", "deed", session.NoticeKind:
		return sheets.Yellow
	case "round", "trace":
		return sheets.Faint
	}
	return sheets.Untinted
}

// Event implements host.Screen.
func (s *Screen) Event(e session.Event) {
	if e.Kind == "award" {
		e.Text = "  " + e.Text
	}
	if s.entering {
		s.told[e.Text] = true
	}
	s.entering = e.Kind == "room"
	s.Print(e.Text, tintOf(e.Kind))
}

// Error implements host.Screen.
func (s *Screen) Error(message string) { s.Print(message, sheets.Red) }

// State implements host.Screen.
func (s *Screen) State(state json.RawMessage) { fmt.Fprintln(s.out, text.Escaped(string(state))) }

// View implements host.Screen.
func (s *Screen) View(v view.View) { s.Sheet(sheets.View(v)) }

// End implements host.Screen.
func (s *Screen) End(result string) {
	if result != host.Quit {
		s.Print("The game is "+result+".", sheets.Bold)
	}
}
