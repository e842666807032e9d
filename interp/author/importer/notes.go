package importer

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/text"
)

// The routines of giving rows a meaning.
const (
	textRow     tables.Routine = "row is kept as text|rows are kept as text"
	effectRow   tables.Routine = "row is read as an effect|rows are read as effects"
	choiceRow   tables.Routine = "row is read as a choice|rows are read as choices"
	fightingFoe tables.Routine = "foe has no reactions, and always fights|foes have no reactions, and always fight"
	assumedDice tables.Routine = "table states no dice, and has the die that fits|" +
		"tables state no dice, and have the dice that fit"
)

func (im *importer) notef(format string, args ...any) {
	im.Notes = append(im.Notes, im.at.Notef(format, args...))
}

// gapf notes something that stops the pack from playing, or a roll that has no row. Such notes come first.
func (im *importer) gapf(format string, args ...any) {
	im.gaps = append(im.gaps, im.at.Notef(format, args...))
}

// orderNotes puts the gaps first, then the other notes in the order of the file, and last one that counts the routine.
func (im *importer) orderNotes() {
	im.noteLooseLinks()
	if im.file.Tables[0].Rows[0].Sheet == "" {
		slices.SortStableFunc(im.Notes, func(a, b tables.Note) int { return a.Line - b.Line })
	}
	im.Notes = slices.Compact(slices.Concat([]tables.Note{}, im.gaps, im.Notes))
	var counts []string
	for _, routine := range slices.Sorted(maps.Keys(im.routines)) {
		words, many, _ := strings.Cut(string(routine), "|")
		if im.routines[routine] > 1 {
			words = many
		}
		counts = append(counts, strconv.Itoa(im.routines[routine])+" "+words)
	}
	if counts != nil {
		im.Notes = append(im.Notes, tables.Place{}.Notef("%s", strings.Join(counts, "; ")))
	} else if im.Notes == nil {
		im.Notes = []tables.Note{} // JSON has a list either way.
	}
}

// noteNamesakes says once for a table that many of its rows have the names of the game's monsters, and stay words.
func (im *importer) noteNamesakes() {
	if 4*len(im.namesakes) >= len(im.current.Rows) {
		im.notef("this table is not plainly one of encounters, so %s stays words; to have the game's own, put "+
			`"encounters" in its title`, text.Clip(text.And(im.namesakes), 70))
	}
}

// noteLooseLinks makes one note of all the links to tables that the file does not have.
func (im *importer) noteLooseLinks() {
	if im.looseLinks == nil {
		return
	}
	targets := text.Each(im.looseLinks, func(l looseLink) string { return l.target })
	im.at = im.looseLinks[0].at
	im.notef("only the words are kept of %s to what is not a table of this file: %s; to roll on one, import it and "+
		"name it in the row's then", text.Count(len(targets), "link"),
		text.Clip(text.And(slices.Compact(slices.Sorted(slices.Values(targets)))), 300))
}
