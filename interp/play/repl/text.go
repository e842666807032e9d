package repl

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

const defaultWidth = 80

// A Style says how text is drawn.
type Style struct {
	// Width returns the terminal's columns. Nil means 80.
	Width  func() int
	Colour bool
	// Plain is for screen readers: no drawings, and no columns.
	Plain bool
}

// Text is the screen of a terminal or a pipe. Everything written to it is stripped
// of control characters, and wrapped.
type Text struct {
	out   io.Writer
	style Style
	// status is the state of the party as it was last shown.
	status string
	// explained holds the commands that have been listed with their text.
	explained map[string]bool
}

// NewText returns a screen that writes text.
func NewText(out io.Writer, style Style) *Text {
	return &Text{out: out, style: style, explained: map[string]bool{}}
}

// A tint is an SGR code.
type tint string

const (
	untinted tint = ""
	bold     tint = "1"
	faint    tint = "2"
	red      tint = "31"
	green    tint = "32"
	yellow   tint = "33"
	cyan     tint = "36"
)

func tintOf(kind string) tint {
	switch kind {
	case game.DeathDeed, "end":
		return bold + ";" + red
	case "wound":
		return red
	case "encounter", "arrive", "town", "victory":
		return bold
	case "money", "award", "heal", "level", "find":
		return green
	case "quest", "deed", session.Notice:
		return yellow
	case "round", "trace":
		return faint
	}
	return untinted
}

func (t *Text) columns() int {
	if t.style.Width == nil || t.style.Width() < 20 {
		return defaultWidth
	}
	return min(t.style.Width(), 100)
}

// Width implements Screen.
func (t *Text) Width() int {
	if t.style.Plain || t.columns() < 50 {
		return 0
	}
	return t.columns()
}

func (t *Text) tinted(s string, with tint) string {
	if !t.style.Colour || with == untinted || s == "" {
		return s
	}
	return "\x1b[" + string(with) + "m" + s + "\x1b[0m"
}

// wrap breaks at spaces, so that an id stays whole unless it is wider than the line.
func wrap(s string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text.Plain(s), "\n") {
		if ansi.StringWidth(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && ansi.StringWidth(line+" "+word) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines = append(lines, line)
			}
			pieces := strings.Split(ansi.Hardwrap(word, width, true), "\n")
			lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
		}
		lines = append(lines, line)
	}
	return lines
}

// print writes wrapped text. Each line keeps its indentation, and if it has any, hangs further in.
func (t *Text) print(s string, with tint) {
	for paragraph := range strings.SplitSeq(text.Plain(s), "\n") {
		body := strings.TrimLeft(paragraph, " ")
		if ansi.StringWidth(paragraph) <= t.columns() {
			fmt.Fprintln(t.out, paragraph[:len(paragraph)-len(body)]+t.tinted(body, with))
			continue
		}
		indent := paragraph[:min(len(paragraph)-len(body), 4)]
		for i, line := range wrap(body, t.columns()-2*len(indent)) {
			fmt.Fprintln(t.out, strings.Repeat(indent, min(i, 1)+1)+t.tinted(line, with))
		}
	}
}

// Event implements Screen.
func (t *Text) Event(e session.Event) {
	if e.Kind == "award" {
		e.Text = "  " + e.Text
	}
	t.print(e.Text, tintOf(e.Kind))
}

// Error implements Screen.
func (t *Text) Error(message string) { t.print(message, red) }

// State implements Screen.
func (t *Text) State(state json.RawMessage) { fmt.Fprintln(t.out, text.Escaped(string(state))) }

// End implements Screen.
func (t *Text) End(result string) {
	if result != resultQuit {
		t.print("The game is "+result+".", bold)
	}
}

// Sheet implements Screen.
func (t *Text) Sheet(sheet game.Sheet) {
	if sheet.Title != "" {
		t.print(sheet.Title, bold)
	}
	for i, block := range sheet.Blocks {
		if i > 0 && sheet.Blocks[i-1].Heading == "" && (block.Text == "" || sheet.Blocks[i-1].Text == "") {
			fmt.Fprintln(t.out)
		}
		switch {
		case block.Heading != "":
			t.print(block.Heading, bold)
		case block.Text != "":
			t.print(block.Text, untinted)
		case block.Rows != nil:
			t.table(block.Columns, block.Rows, untinted)
		default:
			fmt.Fprintln(t.out, strings.Join(block.Drawing, "\n"))
		}
	}
}

// table lines cells up, and wraps the widest columns until all fit.
func (t *Text) table(columns []string, rows [][]string, firstColumn tint) {
	all := rows
	if columns != nil {
		all = append([][]string{columns}, rows...)
	}
	widths := t.fit(all)
	if t.style.Plain || widths == nil {
		t.list(columns, rows)
		return
	}
	for i, row := range all {
		cells, height := make([][]string, len(row)), 1
		for j, cell := range row {
			cells[j] = wrap(cell, widths[j])
			height = max(height, len(cells[j]))
		}
		for n := range height {
			var line strings.Builder
			for j, cell := range cells {
				piece, with := "", untinted
				if n < len(cell) {
					piece = cell[n]
				}
				if i == 0 && columns != nil {
					with = faint
				} else if j == 0 {
					with = firstColumn
				}
				line.WriteString("  " + t.tinted(piece, with) + strings.Repeat(" ", max(widths[j]-ansi.StringWidth(piece), 0)))
			}
			fmt.Fprintln(t.out, strings.TrimRight(line.String(), " "))
		}
	}
}

// fit returns the widths of a table's columns, or nil if they cannot fit.
func (t *Text) fit(rows [][]string) []int {
	const narrowest = 6
	var widths []int
	for _, row := range rows {
		for j, cell := range row {
			if j == len(widths) {
				widths = append(widths, 1)
			}
			widths[j] = min(max(widths[j], ansi.StringWidth(text.Plain(cell))), t.columns())
		}
	}
	over := 2*len(widths) - t.columns()
	for _, width := range widths {
		over += width
	}
	for ; over > 0; over-- {
		widest := slices.Index(widths, slices.Max(widths))
		widths[widest]--
		if widths[widest] < narrowest {
			return nil
		}
	}
	return widths
}

// list writes a table as sentences.
func (t *Text) list(columns []string, rows [][]string) {
	for _, row := range rows {
		var parts []string
		for j, cell := range row {
			if cell != "" && j > 0 && j < len(columns) {
				cell = columns[j] + " " + cell
			}
			if cell != "" {
				parts = append(parts, strings.TrimSpace(cell))
			}
		}
		t.print(strings.Join(parts, "; "), untinted)
	}
}
