package tables

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// isList reports whether some lines are plain lists with no rolls, and are neither tables nor wrapped prose.
func isList(lines []line) bool {
	const wrapsAt, longest = 55, 200
	items, starts, bullets := 0, 0, 0
	for i, l := range lines {
		found := startsOf(l, 0)
		wraps := len(l.text) > wrapsAt && i+1 < len(lines) && startsLow(lines[i+1].text) && !startsLow(l.text)
		switch {
		case l.text == "":
			continue
		case found != nil && found[0].mark != "", isRoll(l.text), mentionsLevel().MatchString(l.text):
			return false
		case strings.HasPrefix(l.text, Bullet):
			bullets++
		case wraps, len(l.text) > longest:
			return false
		case found != nil:
			starts++
		}
		items++
	}
	return (items >= 3 || bullets >= 2) && 3*starts <= items && (starts == 0 || !countsUp(lines))
}

// countsUp reports whether the first line that could be a row has the roll 1, as a table's would.
func countsUp(lines []line) bool {
	i := slices.IndexFunc(lines, func(l line) bool { return startsOf(l, 0) != nil })
	return startsOf(lines[i], 0)[0].rolls[0].Low == 1
}

// paragraphsOf splits some things at each gap in the numbers of their lines.
func paragraphsOf[T any](all []T, lineOf func(T) int) (paragraphs [][]T) {
	for i, item := range all {
		if i == 0 || lineOf(item) > lineOf(all[i-1])+1 {
			paragraphs = append(paragraphs, nil)
		}
		paragraphs[len(paragraphs)-1] = append(paragraphs[len(paragraphs)-1], item)
	}
	return paragraphs
}

// readTextLists reads each paragraph of some lines as a table, numbered from 1. A line is its title if it stands alone
// above it, states dice, ends in a colon, or has bullets under it.
func (f *File) readTextLists(lines []line) error {
	lines = slices.DeleteFunc(lines, func(l line) bool { return strings.Trim(l.text, "-=_* ") == "" })
	var above []string
	for _, items := range paragraphsOf(lines, func(l line) int { return l.number }) {
		first := items[0].text
		bulleted := slices.IndexFunc(items, func(l line) bool { return strings.HasPrefix(l.text, Bullet) })
		titles := max(bulleted, 0)
		if bulleted < 0 && (len(items) == 1 || strings.HasSuffix(first, ":") || statesDice().MatchString(first)) {
			titles = 1
		}
		above = append(above, text.Each(items[:titles], func(l line) string { return l.text })...)
		if titles == len(items) {
			continue
		}
		t := titled(above...)
		above = nil
		for _, l := range items[titles:] {
			item, begins := strings.CutPrefix(l.text, Bullet+" ")
			if bulleted >= 0 && !begins && t.Rows != nil {
				t.Rows[len(t.Rows)-1].Text += " " + item
			} else {
				next := dice.Range{Low: t.top() + 1, High: t.top() + 1}
				t.Rows = append(t.Rows, Row{Place: Place{Line: l.number}, Rolls: []dice.Range{next}, Text: item})
			}
		}
		f.Tables = append(f.Tables, t)
		f.Routines[numberedList]++
	}
	if f.Tables == nil && len(lines) > 0 {
		return lines[0].place().Notef("these lines have no rolls, and an empty line lies between each two, so they " +
			"may be prose; number them, or take out the empty lines")
	}
	f.loose(lines[len(lines)-1].number, above)
	return nil
}

var statesDice = Compile(`(?i)[(\[]` + statedDice + `[)\]]$|^(?:roll )?1?d\d+:? \p{Lu}`)

// readLists reads a sheet that has no column of rolls. Its first row has the headings, as in a Markdown table, and so
// does the first after each empty row.
func (f *File) readLists(records []record, sheet string) error {
	var blocks []*block
	var above []record
	records = slices.DeleteFunc(records, func(r record) bool { return r.filled() == nil })
	for _, group := range paragraphsOf(records, func(r record) int { return r.Line }) {
		for len(group) > 1 && len(group[0].filled()) == 1 && len(group[1].filled()) > 1 {
			above = append(above, group[0])
			group = group[1:]
		}
		switch {
		case len(group) == 1:
			above = append(above, group...)
		case len(above) == 1 && len(above[0].filled()) == len(group[0].filled()) && len(group[0].filled()) > 1:
			blocks = append(blocks, &block{header: above[0], records: group})
			above = nil
		default:
			blocks = append(blocks, &block{above: above, header: group[0], records: group[1:]})
			above = nil
		}
	}
	for _, r := range above {
		f.notef(r.Place, "this belongs to no table, and was not imported: %s", r)
	}
	for _, b := range blocks {
		if heading := b.header.String(); keyOf(b.header.filled()[0]) == "" && !endsAsHeading().MatchString(heading) {
			f.doubtfulHeadings = append(f.doubtfulHeadings, b.header)
		}
	}
	return f.readBlocks(blocks, sheet)
}

var endsAsHeading = Compile(`(?:[:?…]|\.\.\.)$`)

// noteHeadings makes one note of all the first rows that were taken as headings, and might be results.
func (f *File) noteHeadings() {
	if len(f.doubtfulHeadings) > 0 {
		f.notef(f.doubtfulHeadings[0].Place,
			"a list's first row is taken as its heading: %s; if that is a result, put "+
				"a heading above it", text.Clip(text.And(text.Each(f.doubtfulHeadings, record.String)), 300))
	}
}
