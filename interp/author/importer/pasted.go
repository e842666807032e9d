package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

var (
	// A row starts "7)", "7.", "7:" or "7" and a tab. In a book that has lost its line
	// breaks, "11-12)" also starts one after a full stop.
	rowStart   = regexp.MustCompile(`^\(?(\d{1,3}(?: ?- ?\d{1,3}|\+| or less| or more)?)(?:[):]|\.(?:\s|$)|\t)\s*`)
	runOnRow   = regexp.MustCompile(`\. +(\d{1,2}(?:-\d{1,2})?\) )`)
	lastRow    = regexp.MustCompile(` (\d{1,2}(?:-\d{1,2})?\))$`)
	bareRow    = regexp.MustCompile(`^(\d{1,2}(?:-\d{1,2}|\+)?) +(\d*[dD]\d|\pL)`)
	pageNumber = regexp.MustCompile(`(?i)^(?:page |- ?)?\d{1,3}(?: ?-)?$`)
)

// A paste is a table being read line by line.
type paste struct {
	tables []*table
	// body is the text of the last row so far. Its paragraphs end in a line break.
	body []byte
	// afterPage is where in the body the text after a page number starts, or -1.
	afterPage int
	last      *row
}

func (im *importer) readPasted(source string) []*table {
	lines := strings.Split(text.Dashes(source), "\n")
	start := rowStart
	if !anyMatch(lines, rowStart) {
		start = bareRow
	}
	p := paste{afterPage: -1}
	for i, whole := range lines {
		for line := range strings.SplitSeq(splitRunOn(strings.Trim(whole, " \t*>")), "\n") {
			start := start
			if p.last != nil && bareRow.MatchString(line) && strings.HasPrefix(line, strconv.Itoa(p.last.rolls.High+1)+" ") && !statLine.MatchString(line) {
				start = bareRow // The next number, though it lacks its bracket.
			}
			match := start.FindStringSubmatchIndex(line)
			switch {
			case pageNumber.MatchString(line) && !p.endsOn("level", "treasure"):
				im.notef(i+1, "%q is left out, as a page number", line)
				p.afterPage = len(p.body)
			case match != nil && !p.midReactions(line, start):
				rest := line[match[1]:]
				if start == bareRow {
					rest = line[match[4]:]
				}
				im.startRow(&p, i+1, line[match[2]:match[3]], rest)
			case line == "":
				p.body = append(p.body, "\n"...)
			default:
				p.body = append(p.body, " "+line...)
			}
		}
	}
	if p.last == nil && statLine.Match(p.body) {
		p.last = &row{line: 1}
		p.tables = []*table{{rows: []*row{p.last}}}
	}
	im.finishRow(&p)
	return p.tables
}

// splitRunOn puts a line break before each row that starts in the middle of a line.
func splitRunOn(line string) string {
	if strings.Count(line, ")") > strings.Count(line, "(") {
		line = lastRow.ReplaceAllString(line, "\n$1")
	}
	return runOnRow.ReplaceAllString(line, ".\n$1")
}

func anyMatch(lines []string, pattern *regexp.Regexp) bool {
	for _, line := range lines {
		if pattern.MatchString(strings.Trim(line, " \t*>")) {
			return true
		}
	}
	return false
}

// midReactions reports whether a line that looks like a row only continues a wrapped
// sentence, as "5-6 fight." and "4) ..." after an open bracket do.
func (p *paste) midReactions(line string, start *regexp.Regexp) bool {
	body := p.tail()
	open := strings.Count(body, "(") > strings.Count(body, ")") && !p.endsOn(".")
	wrapped := p.endsOn(",", ":", "level")
	return p.last != nil && (open && strings.Contains(line, ")") || wrapped && (start == bareRow || !strings.Contains(line, ")")))
}

// tail returns the end of the body, in lower case: enough to see how its last sentence stands.
func (p *paste) tail() string {
	return strings.ToLower(strings.TrimSpace(string(p.body[max(len(p.body)-500, 0):])))
}

func (p *paste) endsOn(endings ...string) bool {
	tail := p.tail()
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(tail, ending) })
}

// cutHeading takes from the body the text that stands above a new table.
func (p *paste) cutHeading() string {
	body, cut := string(p.body), p.afterPage
	if p.last == nil {
		return body
	}
	if cut < 0 || strings.TrimSpace(body[cut:]) == "" {
		cut = strings.LastIndex(strings.TrimRight(body, "\n "), "\n")
	}
	if cut <= 0 || strings.Contains(body[cut:], "Reactions") || statLine.MatchString(body[cut:]) {
		return ""
	}
	p.body = p.body[:cut]
	return body[cut:]
}

func (im *importer) startRow(p *paste, line int, rolls, rest string) {
	r, err := dice.ParseRange(rolls)
	if err != nil {
		im.notef(line, "%v; the line is kept with the row before", err)
		p.body = append(p.body, " "+rolls+" "+rest...)
		return
	}
	if p.last == nil || r.Low <= p.last.rolls.Low && r.Low <= 3 {
		heading := p.cutHeading()
		im.finishRow(p)
		p.tables = append(p.tables, titled(heading))
	} else {
		im.finishRow(p)
	}
	p.last, p.body, p.afterPage = &row{line: line, rolls: &r}, []byte(rest), -1
	t := p.tables[len(p.tables)-1]
	t.rows = append(t.rows, p.last)
}

var rollInTitle = regexp.MustCompile(`\s*\(\d*[dD]\d+\)`)

// titled starts a table from the text above it. A few words are its title; more are
// its description, which in a book begins with the name.
func titled(heading string) *table {
	words := strings.Fields(rollInTitle.ReplaceAllString(heading, ""))
	if len(words) <= 5 {
		return &table{title: strings.Trim(strings.Join(words, " "), "#: ")}
	}
	t := &table{about: strings.Join(words, " ")}
	if first, rest, split := strings.Cut(strings.TrimSpace(heading), "\n"); split && len(strings.Fields(first)) <= 5 {
		t.title, t.about = titled(first).title, strings.Join(strings.Fields(rest), " ")
	} else if words[1] == text.Capital(words[1]) {
		t.title, t.about = words[0], strings.Join(words[1:], " ")
	}
	return t
}

func (im *importer) finishRow(p *paste) {
	if p.last != nil {
		p.last.foe, p.last.prose = im.readFoe(strings.Join(strings.Fields(string(p.body)), " "), p.last.line)
	}
}
