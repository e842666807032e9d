package sheets

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A Shown is an entry as merged, with where each value came from.
type Shown struct {
	Kind     string       `json:"kind"`
	ID       string       `json:"id"`
	Name     string       `json:"name"`
	Pack     string       `json:"pack"`
	Original bool         `json:"original"`
	Values   []ShownValue `json:"values"`
	// Rules is what those values do, in words.
	Rules []Rule `json:"rules,omitempty"`

	entry  *game.Entry
	reader reader
}

// A ShownValue is one key of an entry, or one row.
type ShownValue struct {
	Key string `json:"key"`
	// Value is plain data, for JSON.
	Value    any     `json:"value"`
	Pack     string  `json:"pack"`
	File     string  `json:"file"`
	Line     int     `json:"line"`
	Chance   float64 `json:"chance,omitempty"`
	Original bool    `json:"original,omitempty"`

	written string
}

// Show describes an entry for an author. Its rows come lowest first, with their chances.
func Show(c *game.Content, entry game.Described) Shown {
	e := entry.About()
	shown := Shown{
		entry:    e,
		reader:   readerOf(c.Whole(), nil),
		Kind:     e.Kind,
		ID:       e.ID,
		Name:     e.Name,
		Pack:     e.Pack.ID,
		Original: e.Original.Whole,
		Values:   []ShownValue{},
	}
	var add func(key, top string, n *pack.Node, chance float64)
	add = func(key, top string, n *pack.Node, chance float64) {
		if n.Type == pack.Table && len(n.Keys) > 0 && chance == 0 {
			for _, inner := range n.Keys {
				add(key+"."+pack.Key(inner), top, n.Get(inner), 0)
			}
			return
		}
		ours := (e.Original.Whole || slices.Contains(e.Original.Keys, top)) &&
			e.Node.At("original").File.Pack.Sees(n.File.Pack)
		shown.Values = append(shown.Values, ShownValue{
			key, n.Plain(), n.File.Pack.ID, n.File.Path, n.Line, chance, ours, n.String(),
		})
	}
	rowsKey, rows := rowsOf(c, entry)
	for _, key := range e.Node.Keys {
		listsRows := key == rowsKey && e.Node.Get(key).Type == pack.Table
		if !listsRows {
			add(key, key, e.Node.Get(key), 0)
		}
		for i := 0; i < len(rows) && (listsRows || key == "from" && e.Node.Get(rowsKey) == nil); i++ {
			add(rowsKey+"."+pack.Key(rows[i].rolls), key, rows[i].node, rows[i].chance)
		}
	}
	shown.Rules = RulesOf(c.Whole(), entry, true)
	if d, is := entry.(*rules.Dungeon); is {
		for _, room := range d.Written {
			for _, rule := range RulesOf(c.Whole(), room, true) {
				shown.Rules = append(shown.Rules, Rule{strings.TrimSuffix(room.Name+": "+rule.When, ": "), rule.What})
			}
		}
	}
	return shown
}

type shownRow struct {
	rolls  string
	node   *pack.Node
	chance float64
}

func rowsOf(c *game.Content, entry game.Described) (key string, rows []shownRow) {
	switch entry := entry.(type) {
	case *game.Table:
		return "rows", shownResults(entry)
	case *rules.Region:
		return "rows", shownResults(&entry.Table)
	case *rules.Monster:
		return "reactions", shownRows(&rules.Of(c).Reaction.Dice, entry.Reactions)
	case *rules.Town:
		return "reactions", shownRows(&rules.Of(c).Reaction.Dice, entry.Reactions)
	}
	return "", nil
}

// shownResults lists each result of a table apart. Those that are drawn are numbered, and point to their own entries.
func shownResults(table *game.Table) (shown []shownRow) {
	var written []*pack.Node
	for _, row := range table.Rows {
		written = append(written, row.Node.Each()...)
	}
	prospects := table.Prospects(table.Roll.TableOdds(), nil)
	for i, p := range prospects {
		row := shownRow{p.Rolls.String(), &pack.Node{Pos: table.Node.Pos, Type: pack.String, Str: p.To.Heading().ID},
			p.Chance}
		switch {
		case table.Drawn:
			row.rolls = strconv.Itoa(i + 1)
			row.node.Pos = p.To.Heading().Node.Pos
		case len(written) == len(prospects): // Otherwise a tag stands for several.
			row.node = written[i]
		}
		shown = append(shown, row)
	}
	return shown
}

func shownRows[T any](roll *dice.Expr, rows pack.Rows[T]) []shownRow {
	shown := make([]shownRow, len(rows))
	for i, chance := range rows.Chances(roll.TableOdds()) {
		shown[i] = shownRow{rows[i].Range.String(), rows[i].Node, chance}
	}
	return shown
}

// Sheet writes the entry for a person.
func (s Shown) Sheet() game.Sheet {
	sheet := game.Sheet{Title: "[" + s.Kind + "." + s.ID + "]"}
	var rows [][]string
	for _, v := range s.Values {
		value := v.written
		if v.Chance > 0 {
			value += " (" + text.Percent(v.Chance) + ")"
		}
		if v.Original {
			value += " (original)"
		}
		rows = append(rows, []string{v.Key, value, v.Pack + " " + filepath.Base(v.File) + ":" + strconv.Itoa(v.Line)})
	}
	sheet.Table([]string{"Key", "Value", "Set by"}, rows)
	sheet.Table([]string{"When", "In words"}, s.reader.ruleRows(s.Rules))
	sheet.Text(s.reader.provenance(s.entry))
	return sheet
}
