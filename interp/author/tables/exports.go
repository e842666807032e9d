package tables

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// readExports reads the tables that Foundry, Datasworn, Dataforged or 5etools has written, as JSON or YAML.
func (f *File) readExports(format string, all []*value) error {
	for _, v := range all {
		if err := f.search(v, nil, nil); err != nil {
			return err
		}
	}
	if f.Tables == nil {
		return Place{}.Notef("found no table in this %s; Norn reads those of Foundry, Datasworn and 5etools, so save "+
			"any other as CSV", format)
	}
	return nil
}

// search reads the tables that a value holds, at any depth. within lists the names of the collections that it is in,
// and path the keys that lead to it.
func (f *File) search(v *value, within, path []string) error {
	name := wordsOf(v.get("canonical_name", "name", "caption").text())
	if rows := v.get("results", "rows", "table").list(); rows != nil {
		t := headed(name, nil)
		t.Within = within
		if name == "" && within != nil {
			t.Title, t.Within = within[len(within)-1], within[:len(within)-1]
		}
		t.About = wordsOf(v.get("description", "summary").text())
		t.Dice = cmp.Or(statedDiceOf(v.get("formula", "dice", "diceexpression").text()), t.Dice)
		t.Anchors = slices.DeleteFunc([]string{v.get("_id", "$id", "id").text(), strings.Join(path, "/")},
			func(anchor string) bool { return anchor == "" })
		t.DrawsAll = v.get("results") != nil
		if headings := v.get("collabels"); headings != nil {
			return f.readBlock(gridOf(headings, rows), *t)
		}
		if f.readResults(t, rows) {
			return nil
		}
	}
	if name != "" {
		within = append(slices.Clip(within), name)
	}
	for i, item := range v.items {
		inner := path
		if v.isObject {
			inner = append(slices.Clip(path), v.keys[i])
		}
		if err := f.search(item, within, inner); err != nil {
			return err
		}
	}
	return nil
}

// statedDiceOf returns a table's formula without Foundry's flavour text.
func statedDiceOf(formula string) string {
	return strings.TrimSpace(strings.ReplaceAll(rollFlavour().ReplaceAllString(formula, ""), "%", "100"))
}

// gridOf returns a table of 5etools', whose rows are lists of cells.
func gridOf(headings *value, rows []*value) *block {
	recordOfList := func(list *value) record {
		cells := text.Each(cmp.Or(list.get("row"), list).items, func(cell *value) string {
			if rolls := rollsOf(cell, 0); rolls != nil {
				return rolls[0].String()
			}
			return wordsOf(cmp.Or(cell.get("entry", "entries"), cell).String())
		})
		return recordOf(Place{Line: list.line}, cells)
	}
	b := &block{header: recordOfList(headings)}
	for _, row := range rows {
		b.records = append(b.records, recordOfList(row))
	}
	return b
}

// readResults adds a table, and reports whether any of some values was a row of it.
func (f *File) readResults(t *Table, results []*value) bool {
	var left []Note
	for _, result := range results {
		row := Row{Place: Place{Line: result.line}, Rolls: rollsOf(result, t.top())}
		row.readWords(result)
		if row.Rolls == nil {
			left = append(left, row.Notef("this row has no roll that could be read, and was not imported: %s", result))
		} else {
			t.Rows = append(t.Rows, row)
		}
	}
	if t.Rows != nil {
		f.Tables = append(f.Tables, t)
		f.Notes = append(f.Notes, left...)
	}
	return t.Rows != nil
}

// rollsOf returns the rolls of a row, or nil. A row that has only a weight follows on after some roll.
func rollsOf(result *value, after int) []dice.Range {
	holder := cmp.Or(result.get("roll"), result)
	from, to := holder.get("min", "floor", "exact"), holder.get("max", "ceiling", "exact")
	if pair := cmp.Or(result.get("range"), result).list(); len(pair) >= 2 {
		from, to = pair[0], pair[1]
	} else if holder != result && !holder.isObject {
		return ReadRolls(holder.text(), after)
	}
	low, hasLow := from.whole()
	high, hasHigh := to.whole()
	if weight, _ := result.get("weight").whole(); from == nil && weight > 0 {
		return []dice.Range{{Low: after + 1, High: after + weight}}
	} else if !hasLow || !hasHigh || low > high {
		return nil
	}
	return []dice.Range{{Low: low, High: high}}
}

// readWords fills in a row's text and links. Each further text of the row becomes a cell.
func (r *Row) readWords(result *value) {
	texts := result.list()[min(len(result.list()), 2):]
	for key := range strings.FieldsSeq("name text result text2 text3 description summary") {
		texts = append(slices.Clip(texts), result.get(key))
	}
	for _, written := range texts {
		if words := wordsOf(written.text()); r.Text == "" {
			r.Text = words
		} else if words != "" && words != r.Text {
			r.Cells = append(r.Cells, Cell{Key: Description, Text: words})
		}
	}
	if rolled := tablesRolledBy(result); rolled != nil {
		r.Text, _ = cutLinks(r.Text) // Its words may link to the same tables.
		r.Links = rolled
	}
}

// tablesRolledBy returns the links that a row has as data. A table that it rolls on twice is listed twice.
func tablesRolledBy(result *value) (links []Link) {
	const mostRolls = 10
	add := func(target string, times *value) {
		n, _ := times.whole()
		links = append(links, slices.Repeat([]Link{{Target: target, ToTable: true}}, min(max(n, 1), mostRolls))...)
	}
	for _, rolled := range result.get("oracle_rolls", "oracle rolls").list() {
		add(cmp.Or(rolled.get("oracle"), rolled).text(), rolled.get("number_of_rolls"))
	}
	if again := result.get("multiple rolls"); again != nil && links == nil {
		add("", again.get("amount"))
	}
	uuid := result.get("documentuuid").text()
	if strings.Contains(uuid, "RollTable.") {
		add(uuid[strings.LastIndex(uuid, ".")+1:], nil)
	} else if id := result.get("documentid", "resultid").text(); id != "" {
		links = append(links, Link{
			Target: id, ToTable: result.get("documentcollection", "collection").text() == "RollTable",
		})
	}
	return links
}
