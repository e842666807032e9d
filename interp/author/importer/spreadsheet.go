package importer

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// columnOf returns the key that a column's heading stands for, or "".
func columnOf(heading string) string {
	heading = text.Fold(heading)
	for _, names := range [][]string{
		{"roll", "rolls", "row", "d6", "1d6", "2d6", "3d6", "d66", "d100", "die", "dice"},
		{"name", "monster", "foe", "creature", "result", "encounter"},
		{"count", "number", "no", "appearing", "qty", "quantity"},
		{"level", "lvl", "lv"}, {"life", "hp", "lives"}, {"attacks", "attack"}, {"damage"}, {"treasure", "loot"},
		{"reactions", "reaction"}, {"rank", "type"}, {"text", "description", "notes", "note", "special"},
	} {
		if slices.Contains(names, heading) {
			return names[0]
		}
	}
	return ""
}

// A record is one row of cells, and its line.
type record struct {
	line  int
	cells []string
}

func records(source string, separator rune) ([]record, error) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	var all []record
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		for i, cell := range cells {
			if formula, ok := strings.CutPrefix(strings.TrimSpace(cell), `="`); ok { // How a spreadsheet is told that 2-4 is no date.
				cell = strings.TrimSuffix(formula, `"`)
			}
			cells[i] = strings.TrimPrefix(strings.Join(strings.Fields(text.Dashes(cell)), " "), "'")
		}
		if strings.Trim(strings.Join(cells, ""), "-: ") != "" {
			all = append(all, record{line, cells})
		}
	}
}

func isHeader(r record) bool {
	keys := text.Each(r.cells, columnOf)
	return slices.Contains(keys, "name") && (slices.Contains(keys, "level") || slices.Contains(keys, "roll"))
}

// readSpreadsheet reads CSV or TSV, and reports false if the source has no row of headings.
func (im *importer) readSpreadsheet(source string) (tables []*table, isSheet bool, err error) {
	for _, separator := range "\t,;|" {
		all, err := records(source, separator)
		header := slices.IndexFunc(all, isHeader)
		if err != nil || header < 0 {
			continue
		}
		t := &table{}
		for _, above := range all[:header] {
			if line := strings.TrimSpace(strings.Join(above.cells, " ")); !strings.HasPrefix(line, "sep=") {
				im.notef(above.line, "this line is above the headings, and was not imported: %s", text.Clip(line, 70))
			}
		}
		for _, r := range all[header+1:] {
			if isHeader(r) {
				continue
			}
			read, err := im.readRecord(all[header].cells, r)
			if err != nil {
				return nil, true, refusal{r.line, err.Error()}
			}
			if read != nil {
				t.rows = append(t.rows, read)
			}
		}
		if t.rows == nil {
			return nil, true, nil
		}
		return []*table{t}, true, nil
	}
	return nil, false, nil
}

var date = regexp.MustCompile(`(?i)^\d+[-/. ](\pL{3}|\d+[-/.]\d+)|^\pL{3}[- ]\d+$|^\d+/\d+$`)

func (im *importer) readRecord(headings []string, r record) (*row, error) {
	cells := map[string]string{}
	var prose []string
	for i, cell := range r.cells {
		heading := "more"
		if i < len(headings) && headings[i] != "" {
			heading = headings[i]
		}
		switch key := columnOf(heading); {
		case cell == "" || slices.Contains([]string{"-", "n/a", "na", "null", "#n/a"}, strings.ToLower(cell)):
		case key == "text":
			prose = append(prose, cell)
		case key == "" || cells[key] != "":
			prose = append(prose, heading+": "+cell)
		default:
			cells[key] = cell
		}
	}
	read := &row{line: r.line}
	if written := wholeWithZeros.ReplaceAllString(cells["roll"], "$1"); date.MatchString(written) {
		return nil, fmt.Errorf("the roll %q looks like a date, which is what spreadsheets make of 2-4; format the column as text, and type it again", written)
	} else if rolls, err := dice.ParseRange(written); err == nil {
		read.rolls = &rolls
	} else if written != "" && cells["level"] != "" && cells["name"] != "" {
		return nil, err
	}
	if cells["name"] == "" || cells["level"] == "" && read.rolls == nil {
		im.notef(r.line, "this line has no name, or neither a roll nor a level, and was not imported: %s", text.Clip(strings.Join(r.cells, " "), 70))
		return nil, nil
	}
	if cells["level"] == "" {
		read.foe, read.prose = im.readFoe(strings.Join(append([]string{cells["name"]}, append(prose, leftovers(cells)...)...), ". "), r.line)
		return read, nil
	}
	var err error
	read.foe, err = im.foeOf(cells, &prose, r.line)
	read.prose = strings.Join(prose, " ")
	return read, err
}

// leftovers lists the cells that mean nothing in a row with no level.
func leftovers(cells map[string]string) []string {
	var left []string
	for _, key := range []string{"rank", "count", "life", "attacks", "damage", "treasure", "reactions"} {
		if cells[key] != "" {
			left = append(left, key+": "+cells[key])
		}
	}
	return left
}

func (im *importer) foeOf(cells map[string]string, prose *[]string, line int) (*foe, error) {
	f := &foe{name: cells["name"]}
	if rank := im.rank(cells["rank"]); rank != "" {
		f.set("rank", `"`+rank+`"`)
	} else if cells["rank"] != "" {
		*prose = append(*prose, "Type: "+cells["rank"]+".")
	}
	for _, key := range []string{"count", "level", "life", "attacks", "damage"} {
		if cells[key] != "" && !im.setAmount(f, key, cells[key], line) {
			return nil, fmt.Errorf("the %s %q is neither a whole number nor dice such as 1d6+2", key, cells[key])
		}
	}
	if read := treasure(cells["treasure"]); read != "" {
		f.set("treasure", read)
	} else if cells["treasure"] != "" {
		*prose = append(*prose, "Treasure: "+cells["treasure"]+".")
	}
	if written := strings.TrimSuffix(cells["reactions"], "."); written != "" && !im.setReactions(f, written, line) {
		*prose = append(*prose, "Reactions: "+written+".")
	}
	return f, nil
}
