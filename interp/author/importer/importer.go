// Package importer gives meaning to the rows that package tables has read, and writes them as
// pack TOML. A row's words stay words, unless their form can mean only one thing. The notes list what needs the author.
package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// An Import is what a file came to.
type Import struct {
	TOML  string        `json:"toml"`
	Notes []tables.Note `json:"notes"`
	Rows  int           `json:"rows"`
	Foes  int           `json:"foes"`
}

// Options says where the import is going.
type Options struct {
	// Content is the game that it is for, with any pack that it will join.
	Content *game.Content
	// ID names a table that has no title.
	ID string
	// Patch, if set, is the region or table whose rows are replaced.
	Patch game.Described
	// Region makes a region, not a table. It then needs a route.
	Region bool
}

// keys are those of a TOML table, with their values as they are written.
type keys [][2]string

func (k *keys) set(key, value string) {
	*k = append(slices.DeleteFunc(*k, func(kv [2]string) bool { return kv[0] == key }), [2]string{key, value})
}

func (k *keys) get(key string) string {
	for _, kv := range *k {
		if kv[0] == key {
			return kv[1]
		}
	}
	return ""
}

func (k *keys) join(between string) string {
	return strings.Join(text.Each(*k, func(kv [2]string) string { return kv[0] + " = " + kv[1] }), between)
}

func (k *keys) inline() string { return "{ " + k.join(", ") + " }" }

type importer struct {
	Options
	Import
	rules *rules.Rules
	file  *tables.File
	tableState
	// at is the row that is being read.
	at tables.Place
	// ids holds the id of each table of the file. named maps names to the game's monsters.
	ids   map[*tables.Table]string
	named map[string]game.Described
	// defined maps the text of each entry written to its id, so that a repeat is shared.
	defined map[string]string
	// taken holds each id that is in use, with the last number that was put after it.
	taken   map[string]int
	entries strings.Builder
	// gaps holds the notes that come first, and routines counts what needs no note.
	gaps       []tables.Note
	routines   map[tables.Routine]int
	looseLinks []looseLink
}

// A tableState is what is known of the table that is being written.
type tableState struct {
	current *tables.Table
	// table is its id.
	table   string
	subject subject
	// namesakes lists the rows that stay words, though they name the game's own monsters.
	namesakes []string
	// copyID is the id of the copy that a row such as "roll twice" rolls on. rollsOnCopy is set by each such row.
	copyID      string
	rollsOnCopy bool
}

// Read imports a file. The content must be of a game that has monsters.
func Read(name string, file []byte, options Options) (Import, error) {
	read, err := tables.Read(name, file)
	if err != nil {
		return Import{}, err
	}
	if options.Patch != nil && len(read.Tables) > 1 {
		return Import{},
			read.Tables[1].Rows[0].Notef("a second table starts here, and a patch takes one; split the file")
	}
	im := &importer{
		Options:  options,
		rules:    rules.Of(options.Content),
		file:     read,
		routines: read.Routines,
		ids:      map[*tables.Table]string{},
		named:    map[string]game.Described{},
		defined:  map[string]string{},
		taken:    map[string]int{},
	}
	im.Notes = read.Notes
	for _, m := range slices.Backward(im.rules.Monsters.All) {
		im.named[text.Fold(m.Name)] = m
	}
	for _, t := range read.Tables {
		im.ids[t] = im.idOf(t)
	}
	var out strings.Builder
	for _, t := range read.Tables {
		im.tableState = tableState{current: t, table: im.ids[t]}
		im.subject = im.subjectOf(t)
		written, err := im.write(t)
		if err != nil {
			return Import{}, err
		}
		out.WriteString(written)
	}
	im.TOML = strings.TrimPrefix(out.String()+im.entries.String(), "\n")
	if len(im.TOML) > pack.MaxFileSize {
		im.gapf("the TOML is over the limit for one file, which is %d MB; import the tables in parts",
			pack.MaxFileSize>>20)
	}
	im.orderNotes()
	return im.Import, nil
}

func (im *importer) idOf(t *tables.Table) string {
	switch {
	case im.Patch != nil:
		return im.Patch.Heading().ID
	case !slices.ContainsFunc(t.Rows, func(r tables.Row) bool { return r.Rolls != nil }):
		return im.ID
	}
	id := im.freeID(cmp.Or(t.Title, im.ID), im.kind())
	if t.Title == "" && im.taken[text.Fold(im.ID)] > 1 {
		t.Title = text.Title(id)
	}
	return id
}

func (im *importer) kind() string {
	if im.Region {
		return "region"
	}
	return "table"
}

// freeID returns an id for a name that no entry of the game or of this file has.
func (im *importer) freeID(name, otherwise string) string {
	ascii := strings.Map(func(r rune) rune {
		if r > 'z' {
			return '-'
		}
		return r
	}, text.Fold(text.Clip(name, 60)))
	stem := cmp.Or(text.Fold(ascii), otherwise)
	id := stem
	for n := max(im.taken[stem], 1); im.taken[id] > 0 || im.Content.Find(id) != nil || id == game.Reroll.ID; {
		n++
		id = stem + "-" + strconv.Itoa(n)
		im.taken[stem] = n
	}
	im.taken[id] = 1
	return id
}

// define writes an entry, unless one just like it has been written, and returns its id. Its parts
// are tables inside it, by their keys.
func (im *importer) define(kind, name string, own keys, parts keys) string {
	body := own.join("\n") + "\n"
	same := kind + body + parts.join("")
	if im.defined[same] == "" {
		im.defined[same] = im.freeID(name, kind)
		fmt.Fprintf(&im.entries, "\n[%s.%s]\n%s", kind, im.defined[same], body)
		for _, part := range parts {
			fmt.Fprintf(&im.entries, "\n[%s.%s.%s]\n%s\n", kind, im.defined[same], part[0], part[1])
		}
	}
	return im.defined[same]
}

func comment(s string) string {
	if s == "" {
		return ""
	}
	return "\n# " + strings.ReplaceAll(text.Plain(s), "\n", "\n# ") + "\n"
}
