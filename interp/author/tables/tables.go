// Package tables reads the roll tables that people already have: pasted text, Markdown,
// spreadsheets, and the JSON of other programs. Every reader gives the same rows. It knows
// no game, and leaves what a row means to the importer.
package tables

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"norn/interp/core/dice"
)

// A Place is a line of a file, or a row of one of a workbook's sheets.
type Place struct {
	Sheet string
	Line  int
}

// A Note is something that the author must look at.
type Note struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// A Routine is something that was done many times and needs no looking at, such as "row kept as text". It is counted,
// and not noted each time. The words before and after the bar are for one and for many.
type Routine string

// The routines of reading a file.
const (
	numberedList Routine = "list with no rolls is numbered from 1|lists with no rolls are numbered from 1"
)

// Notef returns a note on a place.
func (p Place) Notef(format string, args ...any) Note {
	note := Note{max(p.Line, 1), fmt.Sprintf(format, args...)}
	if p.Sheet != "" {
		note.Message = "sheet " + p.Sheet + ": " + note.Message
	}
	return note
}

// Error makes a note the reason why a file cannot be read at all.
func (n Note) Error() string { return strconv.Itoa(n.Line) + ": " + n.Message }

// A Table has at least one row. Its Dice are those that the file states, if any.
type Table struct {
	Title, About, Dice string
	// Heading is that of the column with the rows' text, if there is one.
	Heading string
	// Within lists the collections, the headings or the sheet that the table is under, the outermost first.
	Within []string
	// Anchors lists the ids by which a link can name the table.
	Anchors []string
	// DrawsAll is set if a roll gives every row that has it, as in Foundry.
	DrawsAll bool
	Rows     []Row
}

// A Row is one result. One from a list of monsters has no rolls.
type Row struct {
	Place
	Rolls []dice.Range
	Text  string
	Cells []Cell
	// Links lists the links that were in its words.
	Links []Link
}

// A Cell is what a row has under a heading, beside its text. Its Key is what the heading
// stands for, or empty.
type Cell struct{ Key, Heading, Text string }

// A File is all that has been read.
type File struct {
	Tables []*Table
	Notes  []Note
	// Routines counts what needs no note.
	Routines map[Routine]int

	// doubtfulHeadings holds the first rows of the lists that have no rolls.
	doubtfulHeadings []record
	// byName finds tables by their anchors and their titles. Find makes it.
	byName map[string][]*Table
}

func (f *File) notef(at Place, format string, args ...any) {
	f.Notes = append(f.Notes, at.Notef(format, args...))
}

// A Pattern is a regular expression that is compiled when first used, so that a launch does not pay for it.
type Pattern func() *regexp.Regexp

// Compile returns the pattern of an expression.
func Compile(expression string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Tidy puts text on one line, with single spaces.
func Tidy(s string) string { return strings.Join(strings.Fields(s), " ") }
