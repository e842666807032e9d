package tables

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/core/text"
)

const (
	copyIt   = "copy the table's text, paste it into a text file, and import that"
	resaveIt = "save it as .xlsx or .csv, and import that"
)

// foreign lists the formats that are not read, by how they begin or by their extension.
var foreign = []struct{ marks, what, cure string }{
	{"%PDF .pdf", "a PDF", copyIt},
	{
		"\xd0\xcf\x11\xe0 .xls .doc", "an old Excel or Word file, or one with a password",
		"save it as .xlsx or as plain text, with no password, and import that",
	},
	{`{\rtf`, "rich text (RTF)", "save it as plain text, and import that"},
	{"\x89PNG \xff\xd8\xff GIF8 RIFF", "a picture", "type its table into a text file, and import that"},
	{"SQLite", "a database", "export its table as CSV or JSON, and import that"},
	{"\x1f\x8b 7z\xbc\xaf Rar!\x1a", "an archive", "unpack it, and import the file inside"},
	{".toml", "TOML already", "put it in your pack's folder, and run norn check"},
}

var (
	controlCodes = Compile(`\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\x{e000}-\x{e002}]`)
	markup       = Compile(`(?i)^\s*<(?:(!doctype html|html|head|body|table|div|meta|[uo]l|p\b|h\d)|\?xml)`)
	markdownSign = Compile(`(?m)^(?:#{1,6} |[>| :]*-+[ :]*\|[-| :]*$)`)
	quotes       = strings.NewReplacer("“", `"`, "”", `"`, "’", "'", "‘", "'", "\f", "\n")
)

// Read reads a file of any format that it knows, and names any other. Its error is a Note.
func Read(name string, file []byte) (*File, error) {
	f := &File{Routines: map[Routine]int{}}
	err := f.read(strings.ToLower(filepath.Ext(name)), file)
	f.Tables = slices.DeleteFunc(f.Tables, func(t *Table) bool { return t.Rows == nil })
	if err == nil && len(f.Tables) == 0 {
		err = Place{}.Notef(`found no rows; paste lines such as "7) 1d3 Imps, level 6", or save a spreadsheet with ` +
			`the columns name and level`)
	}
	f.noteHeadings()
	f.takeLinks()
	f.nameApart()
	return f, err
}

func unread(what, cure string) error {
	return Place{}.Notef("this is %s, which Norn does not read; %s", what, cure)
}

func (f *File) read(extension string, file []byte) error {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return f.readZipped(file)
	}
	for _, format := range foreign {
		for mark := range strings.FieldsSeq(format.marks) {
			if mark == extension || mark[0] != '.' && bytes.HasPrefix(file, []byte(mark)) {
				return unread(format.what, format.cure)
			}
		}
	}
	source, err := text.Decode(file)
	if err != nil {
		return Place{Line: err.Line}.Notef("%v; if it is not text at all, %s", err, copyIt)
	}
	source = text.Spaces(source)
	if extension == ".yaml" || extension == ".yml" {
		return f.readYAML(source)
	} else if isJSON(extension, source) {
		return f.readJSON(source)
	}
	source = clean(source)
	switch tag := markup().FindStringSubmatch(source); {
	case extension == ".md", extension == ".markdown":
		return f.readMarkdown(source)
	case tag != nil && tag[1] != "":
		return unread("a web page (HTML)", "open it in a browser, "+copyIt)
	case tag != nil:
		return unread("XML", "export its table as CSV, and import that")
	case extension != ".csv" && extension != ".tsv" && markdownSign().MatchString(source):
		return f.readMarkdown(source)
	}
	if isGrid, err := f.readSeparated(source); isGrid {
		return err
	}
	lines := linesOf(source)
	switch {
	case !isList(lines):
		rest, err := f.readPasted(lines)
		f.loose(1, rest)
		return err
	case extension == ".csv" || extension == ".tsv":
		return f.readLists(recordsOf(source, likelySeparator(source)), "")
	}
	return f.readTextLists(lines)
}

// clean straightens quotes, drops control codes, and turns the markup of other programs into words.
func clean(source string) string {
	return withoutMarkup(controlCodes().ReplaceAllString(quotes.Replace(source), ""))
}
