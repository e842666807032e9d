// Package repl plays with a person at a terminal or a pipe: it reads lines, and shows play as text.
package repl

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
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
	out     io.Writer
	phrases *phrase.Book
	// Redraws is set if the screen can erase what it has shown. draft counts the lines that are to be erased.
	Redraws bool
	draft   int
	// fightNumbers holds the place in the menu of each row that this turn's fights have offered, by its name.
	fightNumbers map[string]int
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
		Printer:      printer.New(out, style),
		out:          out,
		explained:    map[string]bool{},
		told:         map[string]bool{},
		seen:         newSeen(),
		fightNumbers: map[string]int{},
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
func (s *Screen) Error(message string) {
	s.eraseDraft()
	s.Print(message, printer.Red)
}

// State implements host.Screen.
func (s *Screen) State(state json.RawMessage) { fmt.Fprintln(s.out, text.Escaped(string(state))) }

// View implements host.Screen.
func (s *Screen) View(v view.View) { s.Sheet(sheets.Outside(s.phrases).View(v)) }

// End implements host.Screen.
func (s *Screen) End(result string) {
	if result != host.Quit {
		s.Print(sheets.Outside(s.phrases).Result(result), printer.Bold)
	}
}

// UsePhrases implements host.Screen.
func (s *Screen) UsePhrases(book *phrase.Book) {
	s.phrases = book
	if pager, is := s.out.(*Pager); is {
		pager.phrases = book
	}
}

// Sheet implements host.Screen.
func (s *Screen) Sheet(sheet game.Sheet) {
	s.eraseDraft()
	s.Printer.Sheet(sheet)
}

// Progress implements host.Screen. A screen that cannot erase waits for the finished sheet.
func (s *Screen) Progress(sheet game.Sheet) {
	if !s.Redraws {
		return
	}
	s.eraseDraft()
	var drawn strings.Builder
	s.To(&drawn).Sheet(sheet)
	s.draft = strings.Count(drawn.String(), "\n")
	fmt.Fprint(s.unpaged(), drawn.String())
}

func (s *Screen) eraseDraft() {
	if s.draft > 0 {
		fmt.Fprint(s.unpaged(), ansi.CursorUp(s.draft)+ansi.EraseScreenBelow)
		s.draft = 0
	}
}

// unpaged returns the screen's output, for lines that will be erased and so need not be paged.
func (s *Screen) unpaged() io.Writer {
	if pager, is := s.out.(*Pager); is {
		return pager.Out
	}
	return s.out
}
