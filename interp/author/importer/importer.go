// Package importer turns tables that people already have into pack TOML: text pasted
// from a book or a forum, or a spreadsheet's CSV or TSV. Whatever it cannot turn
// into rules it keeps as text and lists, so that nothing is lost unnoticed.
package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A Note is something that the author must look at.
type Note struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// An Import is what a file came to.
type Import struct {
	TOML  string `json:"toml"`
	Notes []Note `json:"notes"`
	Rows  int    `json:"rows"`
	Foes  int    `json:"foes"`
}

// Options says where the import is going.
type Options struct {
	// Content is the game that it is for.
	Content *game.Content
	// ID names the table, unless the file has a title.
	ID string
	// Patch, if set, is the region or table whose rows are replaced.
	Patch game.Described
	// Region makes a region, not a table. It then needs a route.
	Region bool
}

// A table is one list of rows, as read.
type table struct {
	title, about string
	rows         []*row
}

// A row is one result, with a foe if it describes one. It may have no rolls.
type row struct {
	line  int
	rolls *dice.Range
	foe   *foe
	// prose is what could not be read as a rule.
	prose string
}

// A foe is a monster's keys as TOML values, in order.
type foe struct {
	name string
	keys [][2]string
}

func (f *foe) set(key, value string) {
	f.keys = append(slices.DeleteFunc(f.keys, func(kv [2]string) bool { return kv[0] == key }), [2]string{key, value})
}

func (f *foe) has(key string) bool {
	return slices.ContainsFunc(f.keys, func(kv [2]string) bool { return kv[0] == key })
}

type importer struct {
	Options
	Import
	rules *rules.Rules
	// defined maps the text of each entry written to its id, so that a repeat is shared.
	defined map[string]string
	taken   map[string]bool
	entries strings.Builder
}

// A refusal says why a file cannot be imported at all.
type refusal Note

func (r refusal) Error() string { return strconv.Itoa(r.Line) + ": " + r.Message }

func (im *importer) notef(line int, format string, args ...any) {
	im.Notes = append(im.Notes, Note{line, fmt.Sprintf(format, args...)})
}

var controlCodes = regexp.MustCompile(`\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f]`)

// Read imports a file. The content must be of a game that has monsters.
func Read(file []byte, options Options) (Import, error) {
	im := &importer{Options: options, rules: rules.Of(options.Content), defined: map[string]string{}, taken: map[string]bool{}}
	im.Notes = []Note{}
	source := strings.NewReplacer("“", `"`, "”", `"`, "’", "'", "‘", "'", "\f", "\n").Replace(text.Decode(file))
	source = controlCodes.ReplaceAllString(source, "")
	tables, isSheet, err := im.readSpreadsheet(source)
	if !isSheet {
		tables = im.readPasted(source)
	}
	if err == nil && len(tables) == 0 {
		err = refusal{1, `found no rows; paste lines such as "7) 1d3 Imps, level 6", or save a spreadsheet with the columns name and level`}
	}
	if err == nil && im.Patch != nil && len(tables) > 1 {
		err = refusal{tables[1].rows[0].line, "a second table starts here, and a patch takes one; split the file"}
	}
	if err != nil {
		return Import{}, err
	}
	var out strings.Builder
	for _, t := range tables {
		out.WriteString(im.write(t))
	}
	slices.SortStableFunc(im.Notes, func(a, b Note) int { return a.Line - b.Line })
	im.TOML = strings.TrimPrefix(out.String()+im.entries.String(), "\n")
	return im.Import, nil
}

// freeID returns an id for a name that no entry of the game or of this file has.
func (im *importer) freeID(name, otherwise string) string {
	ascii := strings.Map(func(r rune) rune {
		if r > 'z' {
			return '-'
		}
		return r
	}, text.Fold(text.Clip(name, 40)))
	stem := cmp.Or(text.Fold(ascii), otherwise)
	id := stem
	for n := 2; im.taken[id] || im.Content.Find(id) != nil; n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	im.taken[id] = true
	return id
}

func (im *importer) define(kind, name, body string) string {
	if im.defined[kind+body] == "" {
		im.defined[kind+body] = im.freeID(name, kind)
		fmt.Fprintf(&im.entries, "\n[%s.%s]\n%s", kind, im.defined[kind+body], body)
	}
	return im.defined[kind+body]
}

func (im *importer) write(t *table) string {
	var rows strings.Builder
	var span []dice.Range
	for _, r := range t.rows {
		id := im.entryOf(r)
		if r.rolls == nil {
			continue
		}
		if slices.ContainsFunc(span, r.rolls.Overlaps) {
			im.notef(r.line, "the roll %s already has a row, so this one is written as a comment", r.rolls)
			rows.WriteString("# ")
		}
		span = append(span, *r.rolls)
		fmt.Fprintf(&rows, "%s = %s\n", pack.Key(r.rolls.String()), pack.Quote(id))
		im.Rows++
	}
	switch {
	case span == nil:
		return comment(strings.TrimSpace(t.title + "\n" + t.about))
	case im.Patch != nil:
		heading := "[patch." + im.Patch.Heading().Key()
		return comment(strings.TrimSpace(t.title+"\n"+t.about)) + "\n" + heading + ".rows]\n" + rows.String()
	}
	kind, name := "table", cmp.Or(t.title, text.Title(im.ID))
	if im.Region {
		kind = "region"
	}
	id := im.freeID(name, kind)
	head := fmt.Sprintf("\n[%s.%s]\nname = %s\n", kind, id, pack.Quote(name))
	if t.about != "" {
		head += "text = " + pack.Quote(t.about) + "\n"
	}
	head += "roll = " + pack.Quote(im.rollFor(span, t.rows[0].line)) + "\n"
	if im.Region {
		head += "land = [" + pack.Quote(im.rules.FirstRegion().ID) + "] # Name its real neighbours, under land or sea.\n"
	} else if slices.ContainsFunc(t.rows, func(r *row) bool { return r.foe != nil }) {
		head += "encounter = true\n"
	}
	return head + fmt.Sprintf("\n[%s.%s.rows]\n", kind, id) + rows.String()
}

func comment(s string) string {
	if s == "" {
		return ""
	}
	return "\n# " + strings.ReplaceAll(text.Plain(s), "\n", "\n# ") + "\n"
}

// rollFor guesses the dice from the rows, and notes any roll that has none.
func (im *importer) rollFor(span []dice.Range, line int) string {
	lowest := slices.MinFunc(span, func(a, b dice.Range) int { return a.Low - b.Low }).Low
	top := slices.MaxFunc(span, func(a, b dice.Range) int { return a.High - b.High })
	highest := top.High
	if highest == dice.Open {
		highest = max(top.Low, 6)
	}
	roll := "1d" + strconv.Itoa(min(max(highest, 2), dice.MaxSides))
	switch {
	case lowest >= 11 && highest <= 66:
		roll = "d66"
	case lowest >= 3 && highest > 12 && highest <= 18:
		roll = "3d6"
	case lowest != 1 && highest <= 12 && (lowest > 1 || highest > 6):
		roll = "2d6"
	}
	e, _ := dice.Parse(roll) // Each of those is well formed.
	odds, _ := e.Odds(dice.Vars{})
	odds = slices.DeleteFunc(odds, func(o dice.Outcome) bool {
		return slices.ContainsFunc(span, func(r dice.Range) bool { return r.Has(o.Total) })
	})
	if len(odds) > 0 {
		im.notef(line, "on %s, there is no row for %s; add what is missing", roll, text.Clip(text.Or(text.Each(odds, func(o dice.Outcome) string { return strconv.Itoa(o.Total) })), 60))
	}
	return roll
}

// entryOf writes what a row leads to, and returns its id.
func (im *importer) entryOf(r *row) string {
	if r.foe == nil {
		return im.placeOf(r)
	}
	if !r.foe.has("reactions") {
		r.foe.set("reactions", `"fight"`)
		im.notef(r.line, "%s has no reactions that could be read, so it always fights", r.foe.name)
	}
	body := "name = " + pack.Quote(r.foe.name) + "\n"
	if r.prose != "" {
		body += "text = " + pack.Quote(r.prose) + "\n"
		im.notef(r.line, "%s: kept as text, with no effect on play: %s", r.foe.name, text.Clip(r.prose, 70))
	}
	for _, kv := range r.foe.keys {
		body += kv[0] + " = " + kv[1] + "\n"
	}
	im.Foes++
	return im.define("monster", r.foe.name, body)
}

// placeOf returns the entry of the game that a row names, or else makes an event of it.
func (im *importer) placeOf(r *row) string {
	id := text.Fold(r.prose)
	if entry := im.Content.Find(id); entry != nil {
		return id
	}
	opening, _, _ := strings.Cut(r.prose, ".")
	opening, gate, _ := strings.Cut(opening, "Reactions:")
	for _, town := range im.rules.Towns.All {
		if strings.HasSuffix("-"+text.Fold(opening), "-"+town.ID) {
			im.notef(r.line, "taken as the game's own %s; check it against: %s", town.ID, text.Clip(cmp.Or(strings.TrimSpace(gate), r.prose), 70))
			im.entries.WriteString(comment("Line " + strconv.Itoa(r.line) + ": " + r.prose))
			return town.ID
		}
	}
	im.notef(r.line, "kept as an event that only shows its text: %s", text.Clip(r.prose, 70))
	words := strings.Fields(opening)
	name := cmp.Or(strings.Trim(strings.Join(words[:min(len(words), 6)], " "), ",;:"), "Nothing")
	return im.define("event", name, "name = "+pack.Quote(name)+"\ntext = "+pack.Quote(r.prose)+"\n")
}
