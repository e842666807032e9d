package rules

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// leadsTo lists the tables and events that an entry may play. Those that come after a question or a fight are listed
// only if asking is set.
func leadsTo(entry game.Described, asking bool) (next []game.Described) {
	var follow func(e *Effect)
	follow = func(e *Effect) {
		if e == nil {
			return
		}
		if asking || e.Meet == nil {
			follow(e.Pass)
			follow(e.Fail)
		}
		for i := 0; (asking || e.Meet == nil) && i < len(e.Then); i++ {
			next = append(next, e.Then[i].Described)
		}
		for i := 0; asking && i < len(e.Options); i++ {
			follow(&e.Options[i].Effect)
		}
	}
	switch entry := entry.(type) {
	case *game.Table:
		for _, result := range entry.All() {
			next = append(next, result.To.Described)
		}
	case *Event:
		follow(&entry.Effect)
	}
	return next
}

// endings holds the entries from which play is known to come to an end.
type endings map[game.Described]bool

// ending finds every entry from which play can come to an end. It works back from the entries that lead nowhere.
func ending(entries []game.Described) endings {
	ends := endings{nil: true, game.Reroll: true}
	from := map[game.Described][]game.Described{}
	for _, entry := range entries {
		for _, result := range leadsTo(entry, true) {
			from[result] = append(from[result], entry)
		}
	}
	for queue := slices.Clone(entries); len(queue) > 0; queue = queue[1:] {
		if entry := queue[0]; !ends[entry] && ends.ofEntry(entry) {
			ends[entry] = true
			queue = append(queue, from[entry]...)
		}
	}
	return ends
}

func (ends endings) ofEntry(entry game.Described) bool {
	switch entry := entry.(type) {
	case *game.Table:
		results := entry.All()
		return len(results) == 0 || slices.ContainsFunc(results,
			func(r game.Result) bool { return ends[r.To.Described] })
	case *Event:
		return entry.Once.Span != "" && entry.Options == nil || ends.of(&entry.Effect)
	}
	return true
}

// of reports whether an effect, which may be nil, can come to an end.
func (ends endings) of(e *Effect) bool {
	return e == nil || e.When.Given || e.Unless.Given || ends.ofPlayed(e)
}

func (ends endings) ofPlayed(e *Effect) bool {
	if !ends.of(e.Pass) && !ends.of(e.Fail) || slices.ContainsFunc(e.Then, func(next game.Ref) bool {
		return !ends[next.Described]
	}) {
		return false
	}
	return e.Finish != "" || ends.ofQuestion(e)
}

// ofQuestion reports whether play can get past an effect's question: some choice can come to an end, or every choice
// may be closed.
func (ends endings) ofQuestion(e *Effect) bool {
	return !slices.ContainsFunc(e.Options, (*Choice).alwaysOpen) ||
		slices.ContainsFunc(e.Options, func(c *Choice) bool { return ends.ofPlayed(&c.Effect) })
}

func (c *Choice) alwaysOpen() bool {
	return c.Cost == 0 && c.Once.Span == "" && !c.When.Given && !c.Unless.Given
}

// checkWayOut checks that the player can get past an effect's question.
func (ends endings) checkWayOut(b *pack.Binder, e *Effect) {
	paired := slices.ContainsFunc(e.Options, func(c *Choice) bool {
		return c.When.Given && slices.ContainsFunc(e.Options, func(other *Choice) bool {
			return other.Unless.Given && other.Unless.node.String() == c.When.node.String()
		})
	})
	switch at := e.node.At("choices"); {
	case !ends.ofQuestion(e):
		b.Addf(at, "this question has no way out: every choice leads back round to a question like it; add one with "+
			"no then, such as choices.leave = { text = \"Leave\" }")
	case !paired && !slices.ContainsFunc(e.Options, (*Choice).alwaysOpen):
		b.Warnf(at, "this question may have no way out: every choice has a cost, a when or a once, and if none can "+
			"be taken it is skipped; add one that is always open, such as choices.leave = { text = \"Leave\" }")
	}
}

// checkLoops finds tables and events that lead back to themselves with no question. That is a fault
// if there is no way out, and otherwise worth a warning.
func (ends endings) checkLoops(b *pack.Binder, entries []game.Described) {
	visited := map[game.Described]bool{nil: true}
	var trail []game.Described
	onTrail := map[game.Described]int{}
	var visit func(game.Described)
	visit = func(entry game.Described) {
		if i, loops := onTrail[entry]; loops && len(trail)-i <= MaxDepth || loops && !b.Many() {
			reportLoop(b, append(slices.Clone(trail[i:]), entry), ends[entry])
		}
		if visited[entry] {
			return
		}
		visited[entry] = true
		onTrail[entry] = len(trail)
		trail = append(trail, entry)
		for _, result := range leadsTo(entry, false) {
			visit(result)
		}
		trail = trail[:len(trail)-1]
		delete(onTrail, entry)
	}
	for _, entry := range entries {
		visit(entry)
	}
}

func reportLoop(b *pack.Binder, loop []game.Described, hasWayOut bool) {
	path := strings.Join(text.Each(loop, func(e game.Described) string { return e.Heading().ID }), " → ")
	last := loop[len(loop)-2]
	at := last.Heading().Node.At("then")
	what := "events"
	cure := "take out a then, or put it in a choice"
	if table, ok := last.(*game.Table); ok {
		i := slices.IndexFunc(table.Rows, func(row pack.Row[game.Results]) bool {
			return slices.ContainsFunc(row.Result, func(r game.Result) bool { return r.To.Described == loop[0] })
		})
		at = table.Rows[i].Node.Pos
		what = "tables"
		cure = "give one of them a row that leads elsewhere"
	}
	if hasWayOut {
		b.Warnf(at, "these %s can loop: %s; play stops with an error if they go %d deep", what, path, MaxDepth)
	} else {
		b.Addf(at, "these %s loop without end: %s; %s", what, path, cure)
	}
}
