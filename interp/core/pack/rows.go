package pack

import (
	"cmp"
	"reflect"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// MaxRows is the most that a table may have.
const MaxRows = dice.MaxSides

// A Row is what some totals of a roll lead to.
type Row[T any] struct {
	dice.Range
	Result T
	Node   *Node
}

// Rows is a table's rows, lowest first. A single value instead of a table is one
// row that needs no roll.
type Rows[T any] []Row[T]

// Read implements Reader.
func (rows *Rows[T]) Read(b *Binder, n *Node) {
	add := func(r dice.Range, n *Node) {
		*rows = append(*rows, Row[T]{Range: r, Node: n})
		b.Bind(n, &(*rows)[len(*rows)-1].Result)
	}
	if n.Type != Table {
		add(dice.Range{Low: -dice.Open, High: dice.Open}, n)
		return
	}
	if len(n.Keys) > MaxRows {
		b.Addf(n.Pos, "there are too many rows; the limit is %d", MaxRows)
		n.File.damaged = true
		return
	}
	for _, key := range n.Keys {
		if r, ok := b.rolls(key, n.At(key)); ok {
			b.key = "row " + key
			add(r, n.Get(key))
		} else {
			n.At(key).File.damaged = true
		}
	}
	slices.SortStableFunc(*rows, func(a, b Row[T]) int { return cmp.Compare(a.Low, b.Low) })
}

// Shape implements Reader.
func (*Rows[T]) Shape() ValueShape {
	return ValueShape{Name: "rows", Types: []Type{Table, String}, Inner: reflect.TypeFor[T]()}
}

// Fixed reports whether the rows are a single value that needs no roll.
func (rows Rows[T]) Fixed() bool {
	return len(rows) == 1 && rows[0].Range == dice.Range{Low: -dice.Open, High: dice.Open}
}

// For returns the row of a total. One beyond either end gets the row at that end,
// and one between rows gets the next higher.
func (rows Rows[T]) For(total int) *Row[T] {
	for i := range rows {
		if total <= rows[i].High {
			return &rows[i]
		}
	}
	return &rows[len(rows)-1]
}

// Cover checks that each total of roll has exactly one row, and that each row can
// be rolled, unless modifiers may carry the roll beyond its dice.
func (rows *Rows[T]) Cover(b *Binder, roll *dice.Expr, at Pos, modified bool) {
	odds, err := b.tableOdds(roll)
	if err != nil {
		b.Addf(at, "%v", err)
		return
	}
	if roll.ReadsGame() && len(*rows) > 0 {
		// The total can be anything, so the rows need only leave no gap between them.
		modified, odds = true, rows.span()
	}
	*rows = slices.DeleteFunc(*rows, func(row Row[T]) bool {
		if modified || slices.ContainsFunc(odds, func(o dice.Outcome) bool { return row.Has(o.Total) }) {
			return false
		}
		if !row.Node.leftover {
			b.Addf(row.Node.Pos, "row %s cannot be rolled on %s, which gives %d to %d; change the row or the roll",
				row.Range, roll, odds[0].Total, odds[len(odds)-1].Total)
		}
		return true
	})
	widest := 0
	for i := 1; i < len(*rows); i++ {
		first, second := (*rows)[widest], (*rows)[i]
		if second.High > first.High {
			widest = i
		}
		if first.Overlaps(second.Range) {
			if first.Node.Line > second.Node.Line {
				first, second = second, first
			}
			b.Addf(second.Node.Pos, "rows %s and %s overlap; give each roll one row", first.Range, second.Range)
		}
	}
	if gaps := rows.Gaps(odds); len(gaps) > 0 {
		b.Missingf(at, "there is a gap: no row for a roll of %s on %s; add one",
			text.Or(text.Each(gaps, dice.Range.String)), roll)
	}
}

// span lists the totals at which each row but the last ends, and the next total after each.
func (rows Rows[T]) span() (totals dice.Odds) {
	for _, row := range rows[:len(rows)-1] {
		totals = append(totals, dice.Outcome{Total: row.High}, dice.Outcome{Total: row.High + 1})
	}
	return totals
}

// tableOdds works out the odds of a table's dice, once for all the tables that have them.
func (b *Binder) tableOdds(roll *dice.Expr) (odds dice.Odds, err error) {
	odds = b.odds[roll.Key()]
	if odds == nil {
		odds, err = roll.QuickOdds()
		b.odds[roll.Key()] = odds
	}
	return odds, err
}

// Chances returns the probability of each row, if the dice have some odds.
func (rows Rows[T]) Chances(odds dice.Odds) []float64 {
	if rows.Fixed() {
		return []float64{1}
	}
	chances := make([]float64, len(rows))
	for _, outcome := range odds {
		i := slices.IndexFunc(rows, func(row Row[T]) bool { return outcome.Total <= row.High })
		if i < 0 {
			i = len(rows) - 1
		}
		if i >= 0 {
			chances[i] += outcome.Chance
		}
	}
	return chances
}

// Gaps lists the totals that some dice can give, and that no row has.
func (rows Rows[T]) Gaps(odds dice.Odds) []dice.Range {
	var gaps []dice.Range
	inGap := false
	for _, outcome := range odds {
		switch {
		case slices.ContainsFunc(rows, func(row Row[T]) bool { return row.Has(outcome.Total) }):
			inGap = false
		case inGap:
			gaps[len(gaps)-1].High = outcome.Total
		default:
			gaps = append(gaps, dice.Range{Low: outcome.Total, High: outcome.Total})
			inGap = true
		}
	}
	return gaps
}
