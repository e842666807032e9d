package tables

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// The keys that a heading can stand for.
const (
	rollKey, lowKey, highKey, weightKey, nameKey = "roll", "min", "max", "weight", "name"

	Count       = "count"
	Level       = "level"
	Life        = "life"
	Attacks     = "attacks"
	Damage      = "damage"
	Treasure    = "treasure"
	Reactions   = "reactions"
	Rank        = "rank"
	Tags        = "tags"
	Description = "text"
)

var headings = [][]string{
	{rollKey, "rolls", "row", "die", "dice", "die-roll", "dice-roll", "range", "roll-range", "percentile"},
	{lowKey, "low", "from", "floor", "minimum", "roll-min", "min-roll"}, {
		highKey, "high", "to", "ceiling", "maximum", "roll-max", "max-roll",
	}, {weightKey},
	{
		nameKey, "monster", "monsters", "foe", "creature", "enemy", "result", "results", "encounter", "encounters",
		"event", "outcome", "entry",
	},
	{Count, "number", "no", "appearing", "no-appearing", "number-appearing", "qty", "quantity"},
	{Level, "lvl", "lv"}, {Life, "hp", "lives", "life-points", "hit-points"}, {Attacks, "attack"}, {Damage, "dmg"},
	{Treasure, "loot"},
	{Reactions, "reaction"}, {Rank, "type"}, {Tags, "tag"}, {
		Description, "description", "notes", "note", "special", "effect", "details",
	},
}

// keyOf returns what a heading stands for, or "".
func keyOf(heading string) string {
	if len(heading) > 40 {
		return ""
	}
	bare := text.Fold(anyDice().ReplaceAllString(heading, ""))
	for _, names := range headings {
		if slices.Contains(names, bare) && (names[0] != nameKey || bare != "result" || diceIn(heading) == "") {
			return names[0]
		}
	}
	if diceIn(heading) != "" && (bare == "" || bare == "result" || strings.HasPrefix(bare, "roll")) {
		return rollKey
	}
	return ""
}

func onlyHeadings(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return keyOf(word) == "" })
}

// A record is one row of cells.
type record struct {
	Place
	cells []string
	// goesOn is set if its roll is a cell that is merged with the one above.
	goesOn bool
}

func recordOf(at Place, cells []string) record {
	for i, cell := range cells {
		// How a spreadsheet is told that 2-4 is no date.
		if formula, is := strings.CutPrefix(strings.TrimSpace(cell), `="`); is {
			cell = strings.TrimSuffix(formula, `"`)
		}
		cells[i] = strings.TrimPrefix(Tidy(text.Dashes(fromHTML(cell))), "'")
		if strings.Trim(cells[i], "-: ") == "" ||
			slices.Contains([]string{"n/a", "na", "null", "#n/a"}, strings.ToLower(cells[i])) {
			cells[i] = ""
		}
	}
	return record{Place: at, cells: cells}
}

func (r record) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// filled returns the cells that are not empty, or nil if there are none.
func (r record) filled() (cells []string) {
	for _, cell := range r.cells {
		if cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (r record) String() string { return strings.Join(r.filled(), " ") }

func isRoll(cell string) bool { return cell != "" && ReadRolls(cell, 0) != nil }

var rowLike = Compile(`^\d+[^\ddD]`)

// heads reports whether a record is a row of headings, given the one that follows it.
func (r record) heads(next record) bool {
	if cells := r.filled(); len(cells) < 2 || rowLike().MatchString(cells[0]) || slices.ContainsFunc(cells, isRoll) {
		return false
	}
	keys := text.Each(r.cells, keyOf)
	for i, key := range keys {
		rolls := ReadRolls(next.cell(i), 0)
		if (key == rollKey || key == lowKey || key == weightKey) &&
			(rolls != nil || date().MatchString(next.cell(i))) || key == "" && rolls != nil && rolls[0].Low == 1 &&
			len(next.filled()) > 1 && slices.Contains(keys, nameKey) {
			return true
		}
	}
	return slices.Contains(keys, nameKey) &&
		(slices.Contains(keys, Level) || slices.Contains(keys, rollKey) || slices.ContainsFunc(next.cells, isRoll))
}

// A block is the records under one row of headings, and the lines above that.
type block struct {
	above   []record
	header  record
	records []record
	// labelsAll is set if no column is the result, so each cell is given with its heading. blanksAreRows is set if an
	// empty cell beside a roll is a row where nothing happens.
	labelsAll, blanksAreRows bool
}

// blocksOf splits records at each row of headings. With none, they are one block if they have rolls.
func blocksOf(all []record) (blocks []*block, headed bool) {
	all = slices.DeleteFunc(all, func(r record) bool { return r.filled() == nil })
	b := &block{}
	for i, r := range all {
		if !r.heads(all[min(i+1, len(all)-1)]) {
			b.records = append(b.records, r)
			continue
		}
		cut := len(b.records)
		for cut > 0 && (!headed || len(b.records[cut-1].filled()) == 1 && !isRoll(b.records[cut-1].String())) {
			cut--
		}
		if headed && cut == len(b.records) && slices.Equal(r.cells, b.header.cells) {
			continue
		}
		next := &block{above: b.records[cut:], header: r}
		b.records = b.records[:cut]
		blocks = append(blocks, next)
		b = next
		headed = true
	}
	first := slices.IndexFunc(all, func(r record) bool { return len(r.filled()) > 1 && isRoll(r.filled()[0]) })
	if !headed && first >= 0 {
		b = &block{above: all[:first], records: all[first:]}
		if first > 0 && len(all[first-1].filled()) > 1 {
			b.above = all[:first-1]
			b.header = all[first-1]
		}
		blocks = []*block{b}
	}
	return blocks, headed
}

// A column is a heading, and what it stands for.
type column struct {
	index        int
	key, heading string
}

// columns leaves out those that are empty, and finds the rolls if no heading names them.
func (f *File) columns(b *block) (columns []column) {
	width := len(slices.MaxFunc(slices.Concat(b.records, []record{b.header}), func(x, y record) int {
		return len(x.cells) - len(y.cells)
	}).cells)
	for i := range width {
		c := column{i, keyOf(b.header.cell(i)), b.header.cell(i)}
		if slices.ContainsFunc(b.records, func(r record) bool { return r.cell(i) != "" }) {
			columns = append(columns, c)
		}
	}
	has := func(key string) bool {
		return slices.ContainsFunc(columns, func(c column) bool { return c.key == key })
	}
	paired := has(lowKey) && has(highKey)
	rolled := has(rollKey)
	for i, c := range columns {
		rolls := slices.ContainsFunc(b.records, func(r record) bool {
			return isRoll(r.cell(c.index)) || date().MatchString(r.cell(c.index))
		})
		switch {
		case c.key == rollKey && !rolls && i > 0, (c.key == lowKey || c.key == highKey) && (!paired || rolled),
			c.key == weightKey && (paired || rolled):
			columns[i].key = ""
		case c.key == "" && rolls && diceIn(c.heading) != "" && len(columns) > 1:
			columns[i].key = rollKey
		}
	}
	for i, c := range columns {
		again := i > 0 && columns[0].key == rollKey && c.heading == columns[0].heading && (c.heading != "" || i > 1)
		if (again || !has(rollKey) && !has(lowKey) &&
			(c.key == "" || c.key == nameKey || c.key == Count && (i == 0 || text.Fold(c.heading) == "no"))) &&
			b.climbs(c, i == 0 || again) && len(columns) > 1 {
			columns[i].key = rollKey
			if c.key == Count {
				f.notef(b.header.Place,
					"the column %q counts up from 1, so it is taken as the roll, and not as how many appear", c.heading)
			}
		}
	}
	return columns
}

// climbs reports whether a column counts up from 1. If any start will do, it reports whether the column holds rolls at
// all.
func (b *block) climbs(c column, free bool) bool {
	rolls, counted, top := 0, 0, 0
	for _, r := range b.records {
		if read := ReadRolls(r.cell(c.index), top); read != nil {
			rolls++
			if read[0].Low == top+1 || read[0].Low == 1 && top > 1 {
				counted++
			}
			top = read[len(read)-1].High
		}
	}
	return 2*rolls >= len(b.records) && (counted == rolls && rolls > 1 || free && c.key != Count)
}

// readBlock adds the tables of a block, which take their title from a model.
func (f *File) readBlock(b *block, model Table) error {
	b.records = slices.DeleteFunc(b.records, func(r record) bool { return r.filled() == nil })
	if len(b.records) == 0 {
		return nil
	}
	// Each column of rolls begins a table. If its rolls follow on from the last table's, it continues that table.
	var groups [][]column
	all := f.columns(b)
	begins := func(c column) bool { return c.key == rollKey || c.key == lowKey }
	for i, c := range all {
		if i == 0 || begins(c) && begins(all[0]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	for i := len(groups) - 2; i >= 0; i-- {
		if len(groups[i]) == 1 { // Two dice for the same results.
			groups[i] = append(groups[i], groups[i+1][1:]...)
		}
	}
	if len(groups) == 1 {
		groups = f.splitColumns(b, groups[0])
	}
	var t *Table
	for _, group := range groups {
		var err error
		if t, err = f.readGroup(b, group, t, modelFor(model, group, len(groups) > 1)); err != nil {
			return err
		}
	}
	return nil
}

// splitColumns returns the groups of columns that are each a table, when no heading says which column has the result.
// Columns beside one roll are several tables, unless each row fills just one. Columns with no roll are several lists if
// their lengths differ.
func (f *File) splitColumns(b *block, all []column) (groups [][]column) {
	var roll []column
	results := all
	if all[0].key == rollKey {
		roll, results = all[:1], all[1:]
	}
	filled := func(r record) int {
		return len(slices.DeleteFunc(slices.Clone(results), func(c column) bool { return r.cell(c.index) == "" }))
	}
	last := b.records[len(b.records)-1]
	switch {
	case len(results) < 2, slices.ContainsFunc(results, func(c column) bool { return c.heading == "" }),
		roll != nil && slices.ContainsFunc(results, func(c column) bool { return c.key != "" }),
		roll == nil && (filled(last) == len(results) || slices.ContainsFunc(results, isDetail) || b.hasHoles(results)):
		return [][]column{all}
	case !slices.ContainsFunc(b.records, func(r record) bool { return filled(r) > 1 }):
		b.labelsAll = true
		return [][]column{all}
	case roll != nil:
		f.notef(b.header.Place, "each column after the roll is taken as a table of its own; if they are one, give "+
			"the first the heading name")
		b.blanksAreRows = true
	}
	for _, c := range results {
		groups = append(groups, append(slices.Clone(roll), column{index: c.index, heading: c.heading}))
	}
	return groups
}

// isDetail reports whether a column says something about another's result, and so is no list of its own.
func isDetail(c column) bool { return c.key != "" && c.key != nameKey && c.key != Treasure }

// hasHoles reports whether any of some columns has an empty cell above a filled one.
func (b *block) hasHoles(columns []column) bool {
	return slices.ContainsFunc(columns, func(c column) bool {
		firstEmpty := slices.IndexFunc(b.records, func(r record) bool { return r.cell(c.index) == "" })
		return firstEmpty >= 0 && slices.ContainsFunc(b.records[firstEmpty:], func(r record) bool {
			return r.cell(c.index) != ""
		})
	})
}

// modelFor adds to a table's title and dice what the headings of its columns say.
func modelFor(model Table, group []column, several bool) Table {
	named := false
	for _, c := range group {
		if c.key == rollKey || c.key == nameKey {
			model.Dice = cmp.Or(diceIn(c.heading), model.Dice)
		}
		if c.key == "" && !named && several {
			model.Title = Tidy(model.Title + " " + c.heading)
		}
		if isOnlyColumn := !several && c.key == "" && len(group) == 1; isOnlyColumn && model.Title == "" {
			model.Title = strings.TrimRight(c.heading, ".…: ")
		} else if isOnlyColumn && !strings.EqualFold(model.Title, c.heading) {
			model.About = Tidy(model.About + " " + c.heading)
		}
		named = named || c.key == "" || c.key == nameKey
	}
	return model
}

var date = Compile(`(?i)^\d+[-/. ` +
	`](?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\pL{3}\.?$|\d+[-/.]\d+)|^\pL{3}[- ]\d+$|^\d+/\d+$`)

// readGroup adds the rows of some columns to a table, or to new ones. It returns the last.
func (f *File) readGroup(b *block, group []column, t *Table, model Table) (*Table, error) {
	at := func(key string) int {
		if i := slices.IndexFunc(group, func(c column) bool { return c.key == key }); i >= 0 {
			return group[i].index
		}
		return -1
	}
	roll := at(rollKey)
	low := at(lowKey)
	high := at(highKey)
	weight := at(weightKey)
	level := at(Level)
	numbered := max(roll, low, weight, level) < 0
	if numbered {
		f.Routines[numberedList]++
	}
	name := at(nameKey)
	for _, key := range []string{"", Description, Treasure, Rank, Reactions} {
		if name < 0 {
			name = at(key)
		}
	}
	if b.labelsAll {
		name = -1
	}
	model.Heading = b.header.cell(name)
	if t != nil && t.Title != model.Title {
		t = nil
	}
	for _, r := range b.records {
		row := Row{Place: r.Place, Text: r.cell(name)}
		written := r.cell(roll)
		for _, c := range group {
			if cell := r.cell(c.index); cell != "" && !slices.Contains([]int{roll, low, high, weight, name}, c.index) {
				row.Cells = append(row.Cells, Cell{c.key, c.heading, cell})
			}
		}
		if share, _ := strconv.Atoi(Whole(r.cell(weight))); numbered || share > 0 {
			written = dice.Range{Low: t.top() + 1, High: t.top() + max(share, 1)}.String()
		} else if low >= 0 {
			written = strings.TrimSuffix(Whole(r.cell(low))+"-"+Whole(r.cell(high)), "-")
		}
		whole := Tidy(written + " " + row.Text +
			" " + strings.Join(text.Each(row.Cells, func(c Cell) string { return c.Text }), " "))
		row.Rolls = ReadRolls(written, t.top())
		switch {
		case whole == "", numbered && whole == written:
			continue
		case r.goesOn && written == "" && t != nil && r.cell(level) == "":
			t.Rows[len(t.Rows)-1].Cells = append(t.Rows[len(t.Rows)-1].Cells, Cell{Key: Description, Text: whole})
			continue
		case row.Rolls != nil && whole == written && (b.blanksAreRows || b.labelsAll):
		case row.Rolls == nil && date().MatchString(written):
			return nil, r.Notef("the roll %q looks like a date, which is what spreadsheets make of 2-4; format the "+
				"column as text, and type it again", written)
		case row.Rolls == nil && written != "" && r.cell(level) != "" && row.Text != "":
			return nil, r.Notef(`%q is not a roll; write one like 7, 2-4, "12+" or "4 or less"`, written)
		case row.Text == "" && (row.Cells == nil || r.cell(level) != ""), row.Rolls == nil && r.cell(level) == "":
			f.notef(r.Place, "this line has no name, or neither a roll nor a level, and was not imported: %s", whole)
			continue
		case row.Rolls == nil && max(roll, low, weight) >= 0:
			f.notef(r.Place, "%s has no roll, so no row of the table leads to it", row.Text)
		case r.cell(level) == "" && level >= 0 && r.cell(at(Count))+r.cell(at(Life))+r.cell(at(Attacks)) != "":
			f.notef(r.Place, "%s has a foe's numbers, but its level is empty; without one, only a foe that the game "+
				"already has is fought", row.Text)
		}
		if t == nil || t.restartedBy(row.Rolls) || r.Line < t.Rows[len(t.Rows)-1].Line && row.Rolls != nil &&
			row.Rolls[0].Low <= t.top() {
			t = new(model)
			f.Tables = append(f.Tables, t)
		}
		t.Rows = append(t.Rows, row)
	}
	return t, nil
}

// readBlocks reads the blocks of one sheet. The lines above each are its title.
func (f *File) readBlocks(blocks []*block, sheet string) error {
	for _, b := range blocks {
		model := titled(text.Each(b.above, record.String)...)
		if model.Title == "" {
			named := titled(sheet)
			model.Title = cmp.Or(named.Title, named.About)
			model.Dice = cmp.Or(model.Dice, named.Dice)
		}
		if sheet != "" {
			model.Within = []string{sheet}
		}
		if err := f.readBlock(b, *model); err != nil {
			return err
		}
	}
	return nil
}
