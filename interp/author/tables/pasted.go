package tables

import (
	"slices"
	"strings"
	"unicode"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// Bullet begins each item of a list inside a row's text.
const Bullet = "•"

// A line is one of running text.
type line struct {
	number int
	text   string
	// heading is set if it is known to be one, and inner if it is known to belong to the row above.
	heading, inner bool
}

func (l line) place() Place { return Place{Line: l.number} }

var (
	bullet = Compile(`^[-*+•·▪◦] +`)
	// In a book that has lost its line breaks, "11-12)" starts a row after a full stop.
	runOnRow   = Compile(`\. +(\d{1,2}(?:-\d{1,2})?\) )`)
	lastRow    = Compile(` (\d{1,2}(?:-\d{1,2})?\))$`)
	pageNumber = Compile(`(?i)^(?:page |- ?)?\d{1,3}(?: ?-)?$`)
	rowStart   = Compile(`^[(\[]?(` + rollList + `)(?: ?([):\]|=]|\.\))|(\.)(?:\s|$)| *(\t)| +(-) |(-)\pL| )`)
	dashedRow  = Compile(`^(\d{1,4}(?:-\d{1,4})?)(?: ?(-) |(,) )`)
)

func linesOf(source string) (lines []line) {
	for i, whole := range strings.Split(text.Dashes(source), "\n") {
		whole = strings.Trim(strings.ReplaceAll(whole, "**", ""), " \t>")
		if whole != "" && (whole[0] < '0' || whole[0] > '9') && !pageNumber().MatchString(whole) {
			whole = bullet().ReplaceAllString(whole, Bullet+" ")
		}
		lines = append(lines, splitRunOn(line{number: i + 1, text: strings.Trim(whole, "*")})...)
	}
	return lines
}

// splitRunOn breaks a line before each row that starts in the middle of it.
func splitRunOn(whole line) (lines []line) {
	if strings.Count(whole.text, ")") > strings.Count(whole.text, "(") && strings.LastIndex(whole.text, ")") > 6 {
		whole.text = runOnRow().ReplaceAllString(lastRow().ReplaceAllString(whole.text, "\n$1"), ".\n$1")
	}
	for whole.text = range strings.SplitSeq(whole.text, "\n") {
		lines = append(lines, whole)
	}
	return lines
}

// A start is how a line would begin a row: its rolls, the mark after them if any, and the rest.
type start struct {
	rolls      []dice.Range
	mark, rest string
}

// startsOf lists the ways to read a line as a row, the likeliest first. "1 - 2 Imps" has two.
func startsOf(l line, after int) (starts []start) {
	written := strings.TrimPrefix(l.text, Bullet+" ")
	if l.heading || l.inner || written == "" || unicode.IsLetter(rune(written[0])) && written[0] < 0x80 {
		return nil
	}
	for _, pattern := range []Pattern{rowStart, dashedRow} {
		m := pattern().FindStringSubmatch(written)
		if m == nil {
			continue
		}
		s := start{ReadRolls(m[1], after), strings.Join(m[2:], ""), written[len(m[0]):]}
		if len(m) > 6 && m[6] != "" {
			s.rest = written[strings.LastIndex(m[0], "-")+1:]
		}
		s.rest = strings.TrimSpace(s.rest)
		if s.rolls != nil {
			starts = append(starts, s)
		}
		if s.rolls != nil && s.mark != "" {
			break
		}
	}
	return starts
}

// A paste is running text that is being read into tables.
type paste struct {
	*File
	table *Table
	// mark is the punctuation that follows the rolls of the present table's rows. marked is set if any line has some.
	mark   string
	marked bool
	// ones is set while every row has been numbered 1.
	ones bool
	// paragraphs is set once a row has had more than one.
	paragraphs bool
	// body is the lines of the last row, or those above the first. It has "" between paragraphs.
	body []string
	// cut, unless it is 0, is where in the body a heading or a new page begins.
	cut int
}

// readPasted returns any lines at the end that belong to no row.
func (f *File) readPasted(lines []line) (rest []string, err error) {
	lines = rollsToFront(lines)
	p := paste{File: f, marked: slices.ContainsFunc(lines, hasMarkedRoll)}
	lines = p.numberBullets(lines)
	for i, l := range lines {
		s, isRow := p.rowAt(lines[i:])
		switch {
		case len(l.text) < 10 && pageNumber().MatchString(l.text) && !p.endsOn("level", "treasure"):
			if p.table == nil && !p.marked && l.text == "1" && p.cutsRow(lines[i+1:]) {
				return nil, l.place().Notef("the roll 1 stands in the middle of its row, as a PDF copies it, and " +
					"nothing shows where each row ends; put an empty line between the rows")
			}
			if !p.loneRoll(lines[i:]) {
				f.notef(Place{Line: l.number}, "%q is left out, as a page number", l.text)
				p.cut = len(p.body)
			}
		case isRow:
			p.startRow(l.number, s)
		case l.heading:
			p.endTable(l.number)
			p.body = []string{l.text}
		default:
			p.add(l.text)
		}
	}
	if p.table == nil {
		return p.body, nil
	}
	p.endTable(lines[len(lines)-1].number + 1)
	return nil, nil
}

// cutsRow reports whether the lines above the first roll are the start of its row, and not a title.
func (p *paste) cutsRow(below []line) bool {
	if len(p.body) == 0 || p.body[len(p.body)-1] == "" {
		return false
	}
	last := p.body[len(p.body)-1]
	wraps := len(below) > 0 && startsLow(below[0].text) && len(last) > 40 &&
		!strings.ContainsAny(last[len(last)-1:], ".:)")
	return wraps || mentionsLevel().MatchString(strings.Join(p.body, " "))
}

// rollsToFront mends a table whose rolls a PDF has copied into the middle of their rows. It does so only if each row is
// a paragraph with one roll on a line of its own, and the rolls run on.
func rollsToFront(lines []line) []line {
	var mended []line
	rows, amid, top := 0, 0, 0
	for from := 0; from < len(lines); {
		length := slices.IndexFunc(lines[from:], func(l line) bool { return l.text == "" })
		if length < 0 {
			length = len(lines) - from - 1
		}
		paragraph := slices.Clone(lines[from : from+length+1])
		from += length + 1
		isLone := func(l line) bool { return isRoll(l.text) }
		if at := slices.IndexFunc(paragraph, isLone); at >= 0 {
			rolls := ReadRolls(paragraph[at].text, top)
			if rolls == nil || slices.ContainsFunc(paragraph[at+1:], isLone) || rows > 0 && rolls[0].Low != top+1 {
				return lines
			}
			if at > 0 && rows > 0 {
				amid++
			}
			rows++
			top = rolls[len(rolls)-1].High
			roll := paragraph[at]
			copy(paragraph[1:at+1], paragraph[:at])
			paragraph[0] = roll
		}
		mended = append(mended, paragraph...)
	}
	if amid == 0 || slices.ContainsFunc(lines, hasMarkedRoll) {
		return lines
	}
	return mended
}

// hasMarkedRoll reports whether a line begins with a roll and some punctuation, as "3)" does.
func hasMarkedRoll(l line) bool {
	starts := startsOf(l, 0)
	return starts != nil && starts[0].mark != ""
}

// numberBullets numbers a list that has no rolls, if the line above it is a heading or states dice.
func (p *paste) numberBullets(lines []line) []line {
	n, stated := 0, false
	for i, l := range lines {
		item, is := strings.CutPrefix(l.text, Bullet+" ")
		switch starts := startsOf(l, 0); {
		case l.text == "" || l.inner:
		case !is || starts != nil && (starts[0].mark != "" || n == 0):
			n = 0
			stated = starts == nil && len(l.text) < 80 &&
				(l.heading || (i < 3 || lines[i-1].text == "") && diceIn(l.text) != "")
		case stated:
			n++
			if n == 1 {
				p.Routines[numberedList]++
			}
			lines[i].text = dice.Range{Low: n, High: n}.String() + ") " + item
		}
	}
	return lines
}

// loneRoll starts a row at a number that stands alone on its line, as happens when a table is copied from a page. It
// tells such numbers from page numbers by their order.
func (p *paste) loneRoll(lines []line) bool {
	rolls := ReadRolls(lines[0].text, p.table.top())
	if p.marked || rolls == nil || p.table == nil && rolls[0].Low > 2 ||
		p.table != nil && (p.mark != "\n" || !p.table.follows(rolls) && rolls[0].Low > 2) {
		return false
	}
	p.startRow(lines[0].number, start{rolls: rolls, mark: "\n"})
	return true
}

// rowAt reports whether the first of some lines starts a row.
func (p *paste) rowAt(lines []line) (start, bool) {
	starts := startsOf(lines[0], p.table.top())
	if rolls := ReadRolls(lines[0].text, p.table.top()); starts == nil && rolls != nil && !p.marked && !lines[0].inner {
		starts = []start{{rolls: rolls, mark: "\n"}}
	}
	if starts == nil {
		return start{}, false
	}
	s := starts[0]
	for _, l := range lines[1:min(len(lines), 8)] {
		if next := startsOf(l, 0); len(starts) == 1 || next != nil {
			if len(starts) > 1 && next[0].rolls[0].Low <= s.rolls[len(s.rolls)-1].High &&
				next[0].rolls[0].Low > s.rolls[0].Low {
				s = starts[1]
			}
			break
		}
	}
	if len(starts) > 1 && s.mark == "" && p.mark == starts[1].mark &&
		strings.Contains(lines[0].text[:len(lines[0].text)-len(starts[1].rest)], "-") && p.table.top() > 0 &&
		s.rolls[0].High > 6 && p.table.top() < 6 {
		s = starts[1]
	}
	return s, !p.continues(s, lines[0].text)
}

// continues reports whether what looks like a row only goes on with a wrapped sentence, as
// "5-6 fight." does, or "4)" after an open bracket.
func (p *paste) continues(s start, whole string) bool {
	if p.table == nil {
		return s.mark == "" && (p.marked && s.rolls[0].Low > 2 ||
			startsLow(s.rest) && len(p.body) > 0 && len(p.body[len(p.body)-1]) > 60)
	}
	tail := p.tail()
	sentence := tail[strings.LastIndex(tail, ".")+1:]
	next := p.table.follows(s.rolls)
	alike := s.mark == p.mark
	switch {
	case p.endsOn("level"), strings.Count(sentence, "(") > strings.Count(sentence, ")") &&
		strings.Count(whole, ")") > strings.Count(whole, "(") && (!next || !alike || startsLow(s.rest) || s.rest == ""):
		return true
	case strings.Contains(sentence, "reaction") && s.mark != ")" && (!alike || !next || s.mark == "") &&
		(startsLow(s.rest) || !next && s.rolls[0].High <= 6 && !alike):
		return true
	case s.mark != "":
		return s.mark == "," && !alike
	case startsLow(s.rest) && (strings.Contains(sentence, "level") || !alike || !next && !startsLow(p.body[0])):
		return true
	}
	return !next && !alike
}

// tail returns the end of the body, in lower case: enough to see how its last sentence stands.
func (p *paste) tail() string {
	return strings.ToLower(strings.TrimSpace(strings.Join(p.body[max(len(p.body)-8, 0):], " ")))
}

func (p *paste) endsOn(endings ...string) bool {
	tail := p.tail()
	return p.table != nil && slices.ContainsFunc(endings, func(ending string) bool {
		return strings.HasSuffix(tail, ending)
	})
}

func (p *paste) add(text string) {
	if strings.Trim(text, "-=_* ") == "" {
		text = ""
	}
	if text != "" || len(p.body) > 0 && p.body[len(p.body)-1] != "" {
		p.body = append(p.body, text)
	}
}

// cutHeading takes from the last row's body the lines that stand above a new table: those after
// a page number or an empty line, or else a last short one.
func (p *paste) cutHeading() []string {
	for len(p.body) > 1 && p.body[len(p.body)-1] == "" {
		p.body = p.body[:len(p.body)-1]
	}
	cut := p.cut
	for i := len(p.body) - 1; i > 0 && (cut == 0 || cut >= len(p.body)); i-- {
		if p.body[i] == "" && (i < len(p.body)-2 ||
			!onlyHeadings(strings.Fields(asideDice().ReplaceAllString(p.body[i+1], ""))) ||
			!slices.Contains(p.body[:i], "")) {
			cut = i
		}
	}
	last := p.body[len(p.body)-1]
	if (cut == 0 || cut >= len(p.body)) && len(last) < 40 && !startsLow(last) && !strings.HasSuffix(last, ".") {
		cut = len(p.body) - 1
	}
	heading := p.body[min(cut, len(p.body)):]
	words := strings.ToLower(strings.Join(heading, " "))
	if cut == 0 || strings.Contains(words, "reactions") || strings.Contains(words, ", level ") {
		return nil
	}
	p.body = p.body[:len(p.body)-len(heading)]
	return heading
}

func (p *paste) startRow(number int, s start) {
	one := s.rolls[0] == dice.Range{Low: 1, High: 1}
	if one && p.ones && p.table != nil {
		s.rolls = []dice.Range{{Low: p.table.top() + 1, High: p.table.top() + 1}}
	}
	p.ones = one && (p.ones || p.table == nil || p.table.restartedBy(s.rolls))
	heading := p.body
	if p.table != nil && p.table.restartedBy(s.rolls) {
		heading = p.cutHeading()
		p.finishRow()
		p.table.unfold(p.mark)
		p.table = nil
	}
	if p.table == nil {
		p.table = titled(slices.DeleteFunc(heading, func(l string) bool { return l == "" })...)
		p.mark = s.mark
		p.Tables = append(p.Tables, p.table)
	} else {
		p.finishRow()
	}
	p.table.Rows = append(p.table.Rows, Row{Place: Place{Line: number}, Rolls: s.rolls})
	p.body, p.cut = []string{s.rest}, 0
}

func (p *paste) finishRow() {
	p.table.Rows[len(p.table.Rows)-1].Text = Tidy(strings.Join(p.body, " "))
	cut := slices.Index(p.body, "")
	p.paragraphs = p.paragraphs || cut > 0 && cut < len(p.body)-1 && p.cut == 0
}

var (
	goesOn     = Compile(`(?i)^ *(?:reactions?|treasure|level|life|\d+ life|` + Bullet + `|(?-i:\p{Ll}))`)
	secondRoll = Compile(`(\S+)\s+(\d{1,3}(?:-\d{1,3})?)([).:]?) `)
	// takesNumber matches a word after which a number is no roll.
	takesNumber = Compile(`(?i)^\(?(?:level|lvl\.?|life|hp|attacks?|damage|treasure|reactions?|dc|max|of|to|or|and|` +
		`for|with|by|at|on|in|is|are|has|holds|takes?|than|page|room|about|the):?$`)
)

// unfold makes one column of a table that was printed in two, as in "1 Rain 3 Snow" and "2 Fog 4 Hail". Each roll of
// the second column must have the same mark after it as those of the first.
func (t *Table) unfold(mark string) {
	if stated, err := dice.Parse(t.Dice); err == nil {
		if _, highest := stated.Bounds(dice.Vars{}); t.top() >= highest {
			return
		}
	}
	whole := &Table{Rows: slices.Clone(t.Rows)}
	for i, row := range t.Rows {
		matches := secondRoll().FindAllStringSubmatchIndex(row.Text, -1)
		at := slices.IndexFunc(matches, func(m []int) bool {
			rolls := ReadRolls(row.Text[m[4]:m[5]], whole.top())
			return rolls != nil && whole.follows(rolls) && row.Text[m[6]:m[7]] == strings.Trim(mark, "\t-") &&
				!takesNumber().MatchString(row.Text[m[2]:m[3]]) && startsLow(row.Text[m[1]:]) == startsLow(row.Text)
		})
		if at < 0 && (i < 2 || i < len(t.Rows)-1) || len(t.Rows) < 2 {
			return
		} else if at >= 0 {
			m := matches[at]
			whole.Rows[i].Text = row.Text[:m[3]]
			whole.Rows = append(whole.Rows, Row{
				Place: row.Place, Rolls: ReadRolls(row.Text[m[4]:m[5]], whole.top()), Text: row.Text[m[1]:],
			})
		}
	}
	t.Rows = whole.Rows
}

// endTable comes before a heading.
func (p *paste) endTable(number int) {
	after := p.body
	if p.table != nil {
		// What follows the last row after an empty line is no part of it, unless rows have paragraphs here.
		cut := slices.Index(append(p.body, ""), "")
		after = p.body[cut:]
		if p.paragraphs || cut < 2 && p.body[0] == "" || goesOn().MatchString(strings.Join(after, " ")) {
			after, cut = nil, len(p.body)
		}
		p.body = p.body[:cut]
		p.finishRow()
		p.table.unfold(p.mark)
	}
	p.loose(number-1, after)
	p.table, p.ones = nil, false
}

var mentionsLevel = Compile(`(?i)[,.:(] ?(?:(?:level|lvl\.?) ?:? ?\d|(?:level )?HCL\b)`)

// loose deals with text that belongs to no table. A paragraph that gives a level becomes a row with no roll.
func (f *File) loose(number int, lines []string) {
	var rows []Row
	var rest []string
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(strings.Join(lines, "\n"), "\n"+Bullet, "\n\n"),
		"\n\n") {
		paragraph = Tidy(strings.TrimPrefix(paragraph, Bullet))
		switch {
		case mentionsLevel().MatchString(paragraph):
			rows = append(rows, Row{Place: Place{Line: number}, Text: paragraph})
		case rows != nil:
			rows[len(rows)-1].Text = Tidy(rows[len(rows)-1].Text + " " + paragraph)
		case paragraph != "":
			rest = append(rest, paragraph)
		}
	}
	f.Tables = append(f.Tables, &Table{Rows: rows})
	if rest != nil {
		f.notef(Place{Line: number}, "this belongs to no table, and was not imported: %s", strings.Join(rest, " "))
	}
}
