// Package printer lays text and sheets out in columns of characters, for a terminal or for plain text.
package printer

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/clipperhouse/displaywidth"

	"norn/interp/core/game"
	"norn/interp/core/text"
)

// DefaultWidth is the columns of a screen that does not say.
const DefaultWidth = 80

// A Style says how text is drawn.
type Style struct {
	// Width returns the terminal's columns. Nil means 80.
	Width  func() int
	Colour bool
	// Plain is for screen readers: no drawings, and no columns.
	Plain bool
}

// A Printer lays text and sheets out in columns of characters. Everything written to it is
// stripped of control characters, and wrapped.
type Printer struct {
	out   io.Writer
	style Style
}

// New returns a printer.
func New(out io.Writer, style Style) *Printer { return &Printer{out, style} }

// To returns a printer of the same style that writes elsewhere.
func (p *Printer) To(out io.Writer) *Printer { return New(out, p.style) }

// A Tint is an SGR code.
type Tint string

// The tints.
const (
	Untinted Tint = ""
	Bold     Tint = "1"
	Faint    Tint = "2"
	Red      Tint = "31"
	Green    Tint = "32"
	Yellow   Tint = "33"
	Cyan     Tint = "36"
	Magenta  Tint = "35"
)

func (p *Printer) columns() int {
	if p.style.Width == nil || p.style.Width() < 20 {
		return DefaultWidth
	}
	return min(p.style.Width(), 100)
}

// Width returns the room for a drawing, or 0 if none should be drawn.
func (p *Printer) Width() int {
	if p.style.Plain || p.columns() < 50 {
		return 0
	}
	return p.columns()
}

func (p *Printer) tinted(s string, with Tint) string {
	if !p.style.Colour || with == Untinted || s == "" {
		return s
	}
	return "\x1b[" + string(with) + "m" + s + "\x1b[0m"
}

// wrap breaks text at spaces. An id stays whole unless it is wider than the line, so its hyphens are hidden from
// ansi.Wrap, which would break at them.
func wrap(s string, width int) []string {
	const unbreakableHyphen = "\u2011"
	wrapped := ansi.Wrap(strings.ReplaceAll(text.Plain(s), "-", unbreakableHyphen), width, "")
	return strings.Split(strings.ReplaceAll(wrapped, unbreakableHyphen, "-"), "\n")
}

// Print writes wrapped text. Each line keeps its indentation, and if it has any, hangs further in.
func (p *Printer) Print(s string, with Tint) {
	for paragraph := range strings.SplitSeq(text.Plain(s), "\n") {
		body := strings.TrimLeft(paragraph, " ")
		if displaywidth.String(paragraph) <= p.columns() {
			fmt.Fprintln(p.out, paragraph[:len(paragraph)-len(body)]+p.tinted(body, with))
			continue
		}
		indent := paragraph[:min(len(paragraph)-len(body), 4)]
		for i, line := range wrap(body, p.columns()-2*len(indent)) {
			fmt.Fprintln(p.out, strings.Repeat(indent, min(i, 1)+1)+p.tinted(line, with))
		}
	}
}

// Flow writes short items on as few indented lines as hold them, and breaks none.
func (p *Printer) Flow(items []string, with Tint) {
	line := ""
	for i, item := range items {
		line += "  " + item
		if i == len(items)-1 || displaywidth.String(line+"  "+items[i+1]) > p.columns() {
			p.Print(line, with)
			line = ""
		}
	}
}

// Headline writes a headline in the middle of a rule, or with no room for one as it is.
func (p *Printer) Headline(headline string, with Tint) {
	headline = strings.Join(strings.Fields(text.Plain(headline)), " ")
	if spare := min(p.Width(), 72) - displaywidth.String(headline) - 2; spare >= 4 {
		headline = strings.Repeat("=", spare/2) + " " + headline + " " + strings.Repeat("=", spare-spare/2)
	}
	p.Print(headline, with)
}

// braille matches the dots with which a map draws its coasts.
var braille = regexp.MustCompile(`\p{Braille}+`)

// Sheet writes a sheet.
func (p *Printer) Sheet(sheet game.Sheet) {
	if sheet.Title != "" {
		p.Print(sheet.Title, Bold)
	}
	for i, block := range sheet.Blocks {
		if i > 0 && sheet.Blocks[i-1].Heading == "" &&
			(block.Text == "" || sheet.Blocks[i-1].Text == "" || block.Kind != "" || sheet.Blocks[i-1].Kind != "") {
			fmt.Fprintln(p.out)
		}
		switch {
		case block.Heading != "":
			p.Print(block.Heading, Bold)
		case block.Text != "":
			p.Print(block.Text, Untinted)
		case block.Rows != nil:
			p.Table(block.Columns, block.Rows, Untinted)
		default:
			fmt.Fprintln(p.out, braille.ReplaceAllString(strings.Join(block.Drawing, "\n"), p.tinted("$0", Cyan)))
		}
	}
}

// Table lines cells up, and wraps the widest columns until all fit.
func (p *Printer) Table(columns []string, rows [][]string, firstColumn Tint) {
	all := rows
	if columns != nil {
		all = append([][]string{columns}, rows...)
	}
	widths := p.fit(all)
	if p.style.Plain || widths == nil {
		p.list(columns, rows)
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
				piece, with := "", Untinted
				if n < len(cell) {
					piece = cell[n]
				}
				if i == 0 && columns != nil {
					with = Faint
				} else if j == 0 {
					with = firstColumn
				}
				line.WriteString("  " + p.tinted(piece, with) +
					strings.Repeat(" ", max(widths[j]-displaywidth.String(piece), 0)))
			}
			fmt.Fprintln(p.out, strings.TrimRight(line.String(), " "))
		}
	}
}

// fit returns the widths of a table's columns, or nil if they cannot fit.
func (p *Printer) fit(rows [][]string) []int {
	const narrowest = 6
	var widths []int
	for _, row := range rows {
		for j, cell := range row {
			if j == len(widths) {
				widths = append(widths, 1)
			}
			widths[j] = min(max(widths[j], displaywidth.String(text.Plain(cell))), p.columns())
		}
	}
	over := 2*len(widths) - p.columns()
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
func (p *Printer) list(columns []string, rows [][]string) {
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
		p.Print(strings.Join(parts, "; "), Untinted)
	}
}
