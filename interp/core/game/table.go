package game

import (
	"cmp"
	"math"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
)

// A Table is rows to roll on, or entries to draw from.
type Table struct {
	Entry
	Roll dice.Expr `toml:"roll" default:"1d6" doc:"The dice rolled on it."`
	Contents
	Purpose   string `toml:"purpose" default:"table" doc:"The purpose of its dice, as rule cases name it."`
	Modified  bool   `toml:"modified" doc:"Modifiers can reach rows that its dice alone cannot."`
	Encounter bool   `toml:"encounter" doc:"Each of its rows is an encounter, as those of a region are."`
}

// Contents is what a table or a region can give.
type Contents struct {
	Rows pack.Rows[Results] `toml:"rows" doc:"What each roll leads to, such as 2-4 = \"my-monster\". A row of \"reroll\" is rolled again. A row can be a list of [results](#result), and a patch adds to one with 2-4.add = [\"my-monster\"]."`
	From []string           `toml:"from" doc:"In place of rows: it draws among every entry with this tag, from any pack."`
	Deck bool               `toml:"deck" doc:"No result comes again until all have come, or until the effect shuffle."`
	// Drawn is set if no dice are rolled for a row. Rows is then a single row, with every result.
	Drawn bool
}

// Results is all that one roll may lead to. If several can stand, a further die picks one.
type Results []Result

// A Result is one thing that a roll may lead to.
type Result struct {
	To     RowRef `toml:"to,short" doc:"The entry that it leads to."`
	Weight int    `toml:"weight" default:"1" min:"1" max:"1000" doc:"How many sides it has on the die that picks among the roll's results."`
	When   Guard  `toml:"when" doc:"It can be picked only while this holds."`
	Unless Guard  `toml:"unless" doc:"It cannot while this holds."`
	// Part names it among the table's results, for Game.Observe.
	Part string
	// ByTag is set if it is there because of the table's `from`.
	ByTag bool
}

// A RowRef is a Ref that may also be "reroll".
type RowRef struct{ Ref }

// Read implements pack.Reader.
func (r *RowRef) Read(b *pack.Binder, n *pack.Node) {
	if n.Str == Reroll.ID && b.Context.(*Content).Find(n.Str) == nil {
		r.Described = Reroll
	} else {
		r.Ref.Read(b, n)
	}
}

// Kinds implements pack.Lister.
func (*Result) Kinds(b *pack.Binder) []string { return RowKinds(b) }

// A Guard is a condition, as the rulebook has read it. Its Condition is nil if none was written.
type Guard struct{ Condition Condition }

// A Condition is a test of how a game stands, which only its rulebook can make.
type Condition interface{ Keys() *pack.Node }

// Read implements pack.Reader.
func (g *Guard) Read(b *pack.Binder, n *pack.Node) {
	if rulebook := b.Context.(*Content).Rulebook; rulebook != nil {
		g.Condition = rulebook.ReadCondition(b, n)
	} else {
		b.Addf(n.Pos, "a game with no party has no conditions; take this out, and let a script choose the table")
	}
}

// Shape implements pack.Reader.
func (*Guard) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "[condition](#condition)", Types: []pack.Type{pack.Table}}
}

// Weighted is for the kinds of entry that can say how often a table's `from` draws them.
type Weighted struct {
	Weight int `toml:"weight" min:"1" max:"1000" doc:"How many sides it has on the die of a table that draws it by tag. Left out, 1."`
}

func (w *Weighted) weight() int { return max(w.Weight, 1) }

// Check implements pack.Checker.
func (t *Table) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("rows") == nil && n.Get("from") == nil {
		b.Missingf(n.Pos, `rows is missing; add [table.%s.rows], with a line such as 2-4 = "my-monster" for each `+
			`roll, or write from = "TAG"`, t.ID)
		return
	}
	t.Arrange(b, n, &t.Roll, t.Modified)
}

// Arrange checks the contents of the entry that is written in n, and puts them in the form that play uses.
func (c *Contents) Arrange(b *pack.Binder, n *pack.Node, roll *dice.Expr, modified bool) {
	at := n.At("rows")
	if n.Get("from") != nil {
		at = n.At("from")
		c.drawFrom(b, n)
	} else {
		c.Rows.Cover(b, roll, at, modified)
	}
	if c.Deck && !c.Drawn {
		c.dealRows(roll)
	}
	for _, row := range c.Rows {
		if weight := row.Result.Weight(); weight > dice.MaxSides {
			b.Addf(at, "these results have a weight of %d together; the limit is %d", weight, dice.MaxSides)
		}
		for i := range row.Result {
			row.Result[i].Part = c.partOf(row, i)
		}
	}
	if c.From == nil && len(c.Rows) > 0 && !slices.ContainsFunc(c.All(), Result.stands) {
		b.Addf(at, "every row is rolled again; give one of them a result")
	}
}

func (r Result) stands() bool { return r.To.Described != Described(Reroll) }

func (c *Contents) partOf(row pack.Row[Results], i int) string {
	switch entry := row.Result[i].To.Described; {
	case entry == nil, len(row.Result) == 1 && !c.Drawn:
		return row.Range.String()
	case c.Drawn:
		return entry.Heading().ID
	default:
		return row.Range.String() + " " + entry.Heading().ID
	}
}

// drawFrom makes a result of each entry that has one of the tags. A row that a later pack has written takes the place
// of the result with that number, or adds to the results.
func (c *Contents) drawFrom(b *pack.Binder, n *pack.Node) {
	var all Results
	for _, tag := range n.Get("from").Each() {
		tagged := b.Tagged(tag.Str, RowKinds(b)...)
		tagged = slices.DeleteFunc(tagged, func(e pack.Headed) bool { return e.Heading().Node == n })
		if len(tagged) == 0 && !b.Set.Invites(tag.Str) {
			b.Missingf(tag.Pos, "nothing has the tag %q; add tags = [%[1]q] to the entries that this should draw",
				tag.Str)
		}
		for _, entry := range tagged {
			b.Use(entry)
			all = all.with(resultOf(entry.(Described)))
		}
	}
	from := n.At("from").File.Pack
	for _, row := range c.Rows {
		if writer := row.Node.File.Pack; writer == from && !from.Game {
			b.Warnf(row.Node.Pos, "from stands in place of rows; take out one or the other")
		}
		if writer := row.Node.File.Pack; writer == from || !from.Sees(writer) {
			all = all.patched(row)
		}
	}
	c.setDrawn(n.Get("from"), slices.DeleteFunc(all, func(r Result) bool { return !r.stands() }))
}

func resultOf(entry Described) Result {
	result := Result{To: RowRef{Ref{entry}}, Weight: 1, ByTag: true}
	if weighted, is := entry.(interface{ weight() int }); is {
		result.Weight = weighted.weight()
	}
	return result
}

// with returns the results with one more, unless they lead to its entry already.
func (all Results) with(result Result) Results {
	if slices.ContainsFunc(all, func(other Result) bool { return other.To.Described == result.To.Described }) {
		return all
	}
	return append(all, result)
}

// patched returns the results of a draw after one written row.
func (all Results) patched(row pack.Row[Results]) Results {
	added := row.Result
	if len(added) > 0 && !row.Node.Each()[0].Added && row.Low <= len(all) {
		for face := max(row.Low, 1); face <= min(row.High, len(all)); face++ {
			all[face-1] = added[0]
		}
		added = added[1:]
	}
	for _, result := range added {
		all = all.with(result)
	}
	return all
}

// dealRows turns rows into a deck. Each result is one card, whose weight keeps its chance of coming first.
func (c *Contents) dealRows(roll *dice.Expr) {
	if len(c.Rows) == 0 {
		return
	}
	var cards Results
	chances := c.Rows.Chances(roll.TableOdds())
	least := slices.MinFunc(chances, func(a, b float64) int { return cmp.Compare(cmp.Or(a, 1), cmp.Or(b, 1)) })
	for i, row := range c.Rows {
		for _, card := range row.Result {
			card.Weight *= max(int(math.Round(chances[i]/cmp.Or(least, 1))), 1)
			same := slices.IndexFunc(cards, func(other Result) bool { return other.To.Described == card.To.Described })
			if same >= 0 {
				cards[same].Weight += card.Weight
			} else if card.stands() {
				cards = append(cards, card)
			}
		}
	}
	c.setDrawn(c.Rows[0].Node, cards)
}

func (c *Contents) setDrawn(written *pack.Node, all Results) {
	c.Drawn = true
	c.Rows = pack.Rows[Results]{{Range: dice.Range{Low: -dice.Open, High: dice.Open}, Result: all, Node: written}}
}

// All lists the results of every row.
func (c *Contents) All() (all Results) {
	for _, row := range c.Rows {
		all = append(all, row.Result...)
	}
	return all
}

// Weight sums the weights of the results.
func (all Results) Weight() (sum int) {
	for i := range all {
		sum += all[i].Weight
	}
	return sum
}

// At returns the result that a face of their die picks. A face beyond either end picks the result at that end.
func (all Results) At(face int) Result {
	for _, result := range all {
		if face -= result.Weight; face <= 0 {
			return result
		}
	}
	return all[len(all)-1]
}

// Within returns a total, or the nearer end of the table if the total lies beyond it.
func (t *Table) Within(total int) int {
	return min(max(total, t.Rows[0].Low), t.Rows[len(t.Rows)-1].High)
}

// A Prospect is a result with its chance, and the rolls of its row.
type Prospect struct {
	Result
	Rolls  dice.Range
	Chance float64
}

// Prospects lists every result of the table, if its dice have some odds. Their chances share out each row's among the
// results that are open,
// which is all of them if open is nil.
func (t *Table) Prospects(odds dice.Odds, open func(Results) Results) (all []Prospect) {
	for i, chance := range t.Rows.Chances(odds) {
		row := t.Rows[i]
		among := row.Result
		if open != nil && (len(among) > 1 || t.Drawn) {
			among = open(among)
		}
		for _, result := range row.Result {
			p := Prospect{Result: result, Rolls: row.Range}
			if slices.ContainsFunc(among, func(other Result) bool { return other.Part == result.Part }) {
				p.Chance = chance * float64(result.Weight) / float64(among.Weight())
			}
			all = append(all, p)
		}
	}
	return all
}
