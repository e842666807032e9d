package engine

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

const (
	// maxDepth bounds tables, events and traits inside one another.
	maxDepth = 32
	// maxRerolls bounds the search for a row that is not used up.
	maxRerolls = 1000
	// maxUnasked bounds the entries played between two questions, where a turn counts as turnsWorth.
	maxUnasked, turnsWorth = 10_000, 100
)

// rerolled stands in State.Replaced for a row that is rolled again.
const rerolled = "reroll"

// A Result is a table's row while hooks may change it.
type Result struct {
	Table  *game.Table
	Total  int
	Entry  game.Described // Nil if nothing happens.
	Reroll bool
}

// Pick implements game.Engine. What a roll gives is decided by, from strongest to
// weakest: the site of an open quest, hooks, lasting changes, the printed row.
func (g *Game) Pick(table *game.Table, modifier int) game.Described {
	if !slices.ContainsFunc(table.Rows, func(row pack.Row[game.Ref]) bool { return g.standing(row.Result.Described) != nil }) && g.siteAt(table, 0, true) == nil {
		g.Tellf("table", "%s has nothing left to give.", table.Name)
		return nil
	}
	for range maxRerolls {
		t := Test{scene: scene{table: table}, kind: &g.Rules.table, dice: &table.Roll, purpose: table.Purpose, what: table.Name}
		if g.Heard() {
			t.outcome = func(total int) (string, bool) { return g.foretell(table, total), false }
		}
		g.addTerm(&t, modifier, "modifier", &table.Entry)
		g.roll(&t)
		if g.Heard() {
			g.settle(&t, g.foretell(table, t.Total))
		}
		if result := g.consult(table, t.Total); !result.Reroll {
			return result.Entry
		}
	}
	g.Fail(blame(&table.Entry, "every roll on %s is rolled again; leave a row that can stand", table.ID))
	return nil
}

// within holds a total to the ends of a table.
func within(table *game.Table, total int) int {
	return min(max(total, table.Rows[0].Low), table.Rows[len(table.Rows)-1].High)
}

// expect returns what a total would give on a table, leaving hooks aside, or nil
// if it would be rolled again.
func (g *Game) expect(table *game.Table, total int) game.Described {
	if quest := g.siteAt(table, within(table, total), false); quest != nil {
		return quest.Step().Site.Described
	}
	return g.standing(table.Rows.For(total).Result.Described)
}

func (g *Game) foretell(table *game.Table, total int) string {
	if entry := g.expect(table, total); entry != nil {
		return entry.About().Name
	}
	return table.Rows.For(total).Result.About().Name + " no more, so roll again"
}

func (g *Game) consult(table *game.Table, total int) Result {
	total = within(table, total)
	if quest := g.siteAt(table, total, false); quest != nil {
		return Result{Entry: quest.Step().Site.Described}
	}
	row := table.Rows.For(total)
	if g.Observe != nil {
		g.Reach(&table.Head, row.Range.String())
	}
	entry := g.standing(row.Result.Described)
	own := table.Script.Hears(hooks[tableResult].Name)
	if entry == nil || !own && !g.hears(tableResult, &scene{}) {
		return Result{Entry: entry, Reroll: entry == nil}
	}
	result := &Result{Table: table, Total: total, Entry: entry}
	if own {
		g.Call(table.Script.Script, hooks[tableResult].Name, g.self(&table.Entry), result)
	}
	g.fire(tableResult, &scene{}, result)
	if result.Entry != entry && result.Entry != nil {
		g.Tellf("table", "In its place: %s", result.Entry.About().Name)
	}
	return *result
}

// standing returns what a printed entry has become, or nil if it is used up.
func (g *Game) standing(entry game.Described) game.Described {
	for i := 0; i < maxDepth && len(g.Replaced) > 0; i++ {
		other, replaced := g.Replaced[entry.Heading().Key()]
		if other == rerolled {
			return nil
		}
		if !replaced || g.Content.Find(other) == nil {
			break
		}
		entry = g.Content.Find(other)
	}
	switch entry := entry.(type) {
	case *Monster:
		if len(g.survivors(entry)) == 0 {
			return nil
		}
	case *Quest:
		if !entry.Repeats && g.QuestState(entry) != "" {
			return nil
		}
	}
	return entry
}

// Replace has the rows that give an entry give another, or be rolled again if that is nil.
func (g *Game) Replace(entry, other game.Described) {
	if g.Replaced == nil {
		g.Replaced = map[string]string{}
	}
	g.Replaced[entry.Heading().Key()] = rerolled
	if other != nil {
		g.Replaced[entry.Heading().Key()] = other.Heading().Key()
	}
}

// rollTable rolls on a table, and plays what it gives.
func (g *Game) rollTable(table *game.Table, modifier int) {
	entry := g.Pick(table, modifier)
	switch {
	case entry == nil:
	case table.Encounter:
		g.meetRow(entry)
	default:
		g.play(entry)
	}
}

// meetRow plays an entry as an encounter, unless it is a town or part of one already.
func (g *Game) meetRow(entry game.Described) {
	if _, isTown := entry.(*Town); isTown || g.Encounter != nil {
		g.play(entry)
		return
	}
	e := g.openEncounter()
	g.play(entry)
	if e.Monster == nil && g.Fighters() > 0 {
		g.siteVisited(entry)
	}
	g.closeEncounter(e)
}

// play does whatever an entry of its kind does when a row gives it.
func (g *Game) play(entry game.Described) {
	g.descend(entry.About())
	g.Reach(entry.Heading(), "")
	switch entry := entry.(type) {
	case *game.Table:
		g.rollTable(entry, 0)
	case *Monster:
		g.meet(entry)
	case *Event:
		g.happen(entry, Use{})
	case *Town:
		g.approach(entry)
	case *Item:
		g.find(entry)
	case *Quest:
		g.startQuest(entry)
	case *Region:
		g.moveTo(entry, true)
	case *Class:
		if len(g.Party) < maxMembers {
			g.join(Recruit{Class: entry, Level: 1})
		}
	case *Trait:
		g.grant(&g.Common.Holder, entry)
	default:
		g.tellText(entry.About())
	}
	g.depth--
}

// descend counts one more entry being played inside another. The caller counts it off.
func (g *Game) descend(e *game.Entry) {
	g.checkHeadway(e, 1)
	g.depth++
	if g.depth > maxDepth {
		g.Fail(blame(e, "tables and events lead to each other without end, at %s; the limit is %d deep", e.ID, maxDepth))
	}
}

// checkHeadway counts some entries as played, and stops those that go on and on with
// no question between: by branching, or by bringing on one turn after another.
func (g *Game) checkHeadway(e *game.Entry, played int) {
	if g.Questions() != g.lastAsked {
		g.lastAsked, g.unasked = g.Questions(), 0
	}
	g.unasked += played
	if g.unasked > maxUnasked {
		g.Fail(blame(e, "%s is played without end; the limit is %d entries, or %d turns, with no question", e.ID, maxUnasked, maxUnasked/turnsWorth))
	}
}

// blame makes an error of the engine's point at the entry that caused it.
func blame(e *game.Entry, format string, args ...any) error {
	var faults pack.Faults
	faults.Addf(e.Node.Pos, format, args...)
	return faults[0]
}
