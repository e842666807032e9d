package tables

import (
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// A Link is a reference in a row to something else, which may be a table of the same file.
type Link struct {
	// Target is the id or the title that it names. It is empty for a link to the row's own table.
	Target string
	// ToTable is set if its form says that it is a roll on a table.
	ToTable bool
	// Unlabelled is set if it has no words that a player could read.
	Unlabelled bool
}

// While a file is being read, a link stays inside its words, between two characters that clean has taken out of the
// file. So it goes wherever those words go, in any format.
var markedLink = Compile(`\x{e000}([01])([01])([^\x{e001}]*)\x{e001}`)

// mark returns a link as it stands among words. Its target is written so that no reader changes it.
func (l Link) mark() string {
	flag := map[bool]string{false: "0", true: "1"}
	return "\ue000" + flag[l.ToTable] + flag[l.Unlabelled] + hex.EncodeToString([]byte(l.Target)) + "\ue001"
}

// cutLinks returns some words without their links, and the links.
func cutLinks(words string) (bare string, links []Link) {
	if !strings.Contains(words, "\ue000") {
		return words, nil
	}
	for _, m := range markedLink().FindAllStringSubmatch(words, -1) {
		target, _ := hex.DecodeString(m[3]) // mark wrote it.
		links = append(links, Link{string(target), m[1] == "1", m[2] == "1"})
	}
	return Tidy(markedLink().ReplaceAllString(words, "")), links
}

// takeLinks moves each link from its row's words to the row's Links, and drops any that is not in a row.
func (f *File) takeLinks() {
	for i := range f.Notes {
		f.Notes[i].Message, _ = cutLinks(f.Notes[i].Message)
	}
	for _, t := range f.Tables {
		for _, words := range []*string{&t.Title, &t.About, &t.Heading} {
			*words, _ = cutLinks(*words)
		}
		for i := range t.Rows {
			t.Rows[i].takeLinks()
		}
	}
}

func (r *Row) takeLinks() {
	all := []*string{&r.Text}
	for i := range r.Cells {
		r.Cells[i].Heading, _ = cutLinks(r.Cells[i].Heading)
		all = append(all, &r.Cells[i].Text)
	}
	for _, words := range all {
		var links []Link
		*words, links = cutLinks(*words)
		r.Links = append(r.Links, links...)
	}
}

// Find returns the one table that a link's target names, or nil. An id may have more in front of it than the table's
// anchor has, such as the name of its file.
func (f *File) Find(target string) *Table {
	if f.byName == nil {
		f.indexTables()
	}
	for path := strings.Split(anchorOf(target), "/"); len(path) > 0; path = path[1:] {
		if found := f.byName["#"+strings.Join(path, "/")]; len(found) == 1 {
			return found[0]
		}
	}
	if found := f.byName[strings.TrimSuffix(text.Fold(target), "-table")]; len(found) == 1 {
		return found[0]
	}
	return nil
}

func (f *File) indexTables() {
	f.byName = map[string][]*Table{}
	for _, t := range f.Tables {
		names := text.Each(t.Anchors, func(anchor string) string { return "#" + anchorOf(anchor) })
		if t.Title != "" {
			names = append(names, strings.TrimSuffix(text.Fold(t.Title), "-table"))
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			f.byName[name] = append(f.byName[name], t)
		}
	}
}

// anchorOf returns an id without its scheme, and without the parts that only say how Datasworn nests its tables.
func anchorOf(id string) string {
	path := strings.Split(strings.ToLower(id[strings.LastIndex(id, ":")+1:]), "/")
	return strings.Join(slices.DeleteFunc(path, func(part string) bool {
		return part == "oracles" || part == "collections" || part == "contents"
	}), "/")
}

// nameApart changes the titles that several tables share. Each is given what it is within, from the first level at
// which they differ, and failing that a number.
func (f *File) nameApart() {
	for _, alike := range f.byTitle() {
		shared := 0
		for !slices.ContainsFunc(alike, func(t *Table) bool {
			return shared == len(t.Within) || t.Within[shared] != alike[0].Within[shared]
		}) {
			shared++
		}
		for _, t := range alike {
			t.Title, _ = cutLinks(Tidy(strings.Join(slices.Compact(append(slices.Clone(t.Within[shared:]), t.Title)),
				" ")))
		}
	}
	for _, alike := range f.byTitle() {
		for i, t := range alike[1:] {
			t.Title += " " + strconv.Itoa(i+2)
		}
	}
}

// byTitle returns each group of tables that share a title.
func (f *File) byTitle() (groups [][]*Table) {
	byTitle := map[string][]*Table{}
	for _, t := range f.Tables {
		byTitle[strings.ToLower(t.Title)] = append(byTitle[strings.ToLower(t.Title)], t)
	}
	for title, alike := range byTitle {
		if title != "" && len(alike) > 1 {
			groups = append(groups, alike)
		}
	}
	return groups
}
