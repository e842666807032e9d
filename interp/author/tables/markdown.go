package tables

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	segments "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"norn/interp/core/text"
)

var (
	frontMatter = Compile(`(?s)^---\n[\w-]+:.*?\n---\n`)
	// These are Obsidian's: a link, which may be one that rolls, a callout, and the name that it gives to a block.
	wikiLink    = Compile(`!?\[\[([^\]|\\\n]*)(?:\\?\|([^\]\n]*))?\]\]`)
	rollingLink = Compile("`dice: *(\\d)?d?" + `\[\[([^\]|\n]*)[^\]\n]*\]\]` + "[^`\n]*`")
	callout     = Compile(`\[![\w-]+\][-+]?`)
	blockName   = Compile(`(?m)(?:^| )\^([\w-]+) *$`)
	listMarker  = Compile(`(\d+[.)])\s*$`)
)

// A document is Markdown that is being read. Its tables are grids, and all else is running text.
type document struct {
	*File
	source []byte
	// starts holds where each line begins.
	starts   []int
	pending  []line
	headings []heading
}

// A heading is one of a document's, with its level: 1 for "#".
type heading struct {
	line
	level int
}

func (f *File) readMarkdown(source string) error {
	source = frontMatter().ReplaceAllStringFunc(source, func(matter string) string {
		return strings.Repeat("\n", strings.Count(matter, "\n"))
	})
	names := blockNames(source)
	source = withoutObsidian(text.Dashes(source))
	d := &document{File: f, source: []byte(source)}
	at := 0
	for l := range strings.Lines(source) {
		d.starts = append(d.starts, at)
		at += len(l)
	}
	err := d.read(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(segments.NewReader(d.source)),
		0)
	if err != nil {
		return err
	}
	rest, err := d.readPasted(d.pending)
	d.loose(len(d.starts), rest)
	d.placeTables(names)
	return err
}

// blockNames returns Obsidian's names of blocks, such as ^cargo, as lines.
func blockNames(source string) (names []line) {
	for i, whole := range strings.Split(source, "\n") {
		if m := blockName().FindStringSubmatch(whole); m != nil {
			names = append(names, line{number: i + 1, text: m[1]})
		}
	}
	return names
}

// withoutObsidian turns Obsidian's links into words and marks, and drops its callouts and its names of blocks.
func withoutObsidian(source string) string {
	targetOf := func(link string) string { return link[strings.LastIndexAny(link, "#^")+1:] }
	source = replaceEach(rollingLink, source, func(m []string) string {
		times, _ := strconv.Atoi(m[1]) // With no number, it is once.
		return text.Title(targetOf(m[2])) +
			strings.Repeat(Link{Target: targetOf(m[2]), ToTable: true}.mark(), max(times, 1))
	})
	source = replaceEach(wikiLink, source, func(m []string) string {
		return cmp.Or(m[2], targetOf(m[1])) + Link{Target: targetOf(m[1])}.mark()
	})
	return callout().ReplaceAllString(blockName().ReplaceAllString(source, ""), "")
}

// placeTables gives each table the headings that it is under, and the name of its block. That name is on or just after
// its last row, and is its title if it has no other.
func (d *document) placeTables(names []line) {
	for _, t := range d.Tables {
		if t.Rows == nil {
			continue
		}
		var under []heading
		for _, h := range d.headings {
			if h.number < t.Rows[0].Line {
				under = append(slices.DeleteFunc(under, func(other heading) bool { return other.level >= h.level }), h)
			}
		}
		t.Within = text.Each(under, func(h heading) string { return headed(h.text, nil).Title })
		last := t.Rows[len(t.Rows)-1].Line
		at, _ := slices.BinarySearchFunc(names, last, func(l line, number int) int { return l.number - number })
		if at < len(names) && names[at].number <= last+2 {
			t.Anchors = append(t.Anchors, names[at].text)
			t.Title = cmp.Or(t.Title, text.Title(names[at].text))
		}
	}
}

// lineAt returns the number of the line that an offset is in, and where that begins.
func (d *document) lineAt(offset int) (number, start int) {
	number, _ = slices.BinarySearch(d.starts, offset+1)
	return number, d.starts[number-1]
}

// read reads a block that lies within so many lists.
func (d *document) read(block ast.Node, depth int) error {
	switch block.(type) {
	case *extended.Table:
		return d.readTable(block)
	case *ast.ListItem:
		depth++
	}
	if block.Lines().Len() > 0 {
		d.readLines(block, depth)
		return nil
	}
	for child := block.FirstChild(); child != nil; child = child.NextSibling() {
		if err := d.read(child, depth); err != nil {
			return err
		}
	}
	return nil
}

func (d *document) readLines(block ast.Node, depth int) {
	first := block.Lines().At(0).Start
	number, start := d.lineAt(first)
	words := string(block.Lines().Value(d.source))
	switch block.Kind() {
	case ast.KindHTMLBlock:
		words = Tidy(withoutHTML(words))
		if words != "" {
			d.notef(Place{Line: number}, "this is HTML, and was not imported: %s", words)
		}
		return
	case ast.KindHeading, ast.KindParagraph, ast.KindTextBlock:
		words = d.plain(block)
	}
	if h, is := block.(*ast.Heading); is {
		d.headings = append(d.headings, heading{line{number: number, text: words}, h.Level})
	}
	opens := block.Parent().Kind() == ast.KindListItem && block.PreviousSibling() == nil
	if marker := listMarker().FindSubmatch(d.source[start:first]); opens && marker != nil {
		words = string(marker[1]) + " " + words
	} else if opens {
		words = Bullet + " " + words
	}
	// A list inside a row belongs to it, but one under a bare name is a table.
	inner := depth > 1 && slices.ContainsFunc(d.pending[max(len(d.pending)-2, 0):], func(l line) bool {
		return l.inner || startsOf(l, 0) != nil
	})
	for i, l := range strings.Split(strings.TrimSpace(words), "\n") {
		read := line{number: number + i, text: strings.TrimSpace(l), inner: inner}
		read.heading = block.Kind() == ast.KindHeading && startsOf(read, 0) == nil
		d.pending = append(d.pending, splitRunOn(read)...)
	}
	d.pending = append(d.pending, line{number: number})
}

// plain returns the words of a block, without their markup.
func (d *document) plain(parent ast.Node) string {
	var words strings.Builder
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			words.Write(util.ResolveEntityNames(
				util.ResolveNumericReferences(util.UnescapePunctuations(n.Value(d.source)))))
			if n.SoftLineBreak() || n.HardLineBreak() {
				words.WriteByte('\n')
			}
		case *ast.AutoLink:
			words.Write(n.Label(d.source))
		case *ast.RawHTML:
			words.WriteString(withoutHTML(string(n.Segments.Value(d.source))))
		case *ast.Link:
			words.WriteString(d.plain(n) + linkTo(string(n.Destination)))
		case *ast.CodeSpan:
			words.WriteString(strings.TrimPrefix(d.plain(n), "dice: "))
		default:
			words.WriteString(d.plain(n))
		}
	}
	return words.String()
}

func (d *document) readTable(table ast.Node) error {
	var records []record
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		end := 0
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, d.plain(cell))
			if cell.Lines().Len() > 0 {
				end = cell.Lines().At(0).Stop
			}
		}
		number, _ := d.lineAt(max(end-1, 0))
		// Markdown drops the cells past the last heading.
		if extra, _, _ := bytes.Cut(d.source[end:], []byte("\n")); end > 0 {
			cells = append(cells, strings.ReplaceAll(string(extra), "|", " "))
		}
		records = append(records, recordOf(Place{Line: number}, cells))
	}
	b := &block{
		header: records[0], records: slices.DeleteFunc(records[1:], func(r record) bool { return r.filled() == nil }),
	}
	if isRoll(b.header.cell(0)) {
		b.header, b.records = record{Place: b.header.Place}, slices.Insert(b.records, 0, b.header)
	} else if b.header.filled() == nil && len(b.records) > 1 && !slices.ContainsFunc(b.records[0].cells, isRoll) &&
		(b.records[0].heads(b.records[1]) || isRoll(b.records[1].cell(0))) {
		b.header = b.records[0]
		b.records = b.records[1:]
	}
	above, err := d.readPasted(d.pending)
	if err != nil {
		return err
	}
	above = slices.DeleteFunc(above, func(l string) bool { return l == "" })
	model := titled(above...)
	i := slices.IndexFunc(d.pending, func(l line) bool { return l.heading && len(above) > 0 && l.text == above[0] })
	if i >= 0 {
		model = headed(above[0], above[1:])
	}
	d.pending = nil
	return d.readBlock(b, *model)
}

// headed starts a table whose title is known, however long that is.
func headed(title string, about []string) *Table {
	t := titled(about...)
	t.About = Tidy(t.Title + " " + t.About)
	t.Title = strings.Trim(Tidy(asideDice().ReplaceAllString(title, " ")), ":- ")
	t.Dice = cmp.Or(t.Dice, diceIn(title))
	return t
}
