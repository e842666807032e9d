package rules

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// leadsTo lists the tables and events that an entry plays at once. It also reports
// whether it plays all of them, or only one.
func leadsTo(entry game.Described) (next []game.Described, all bool) {
	switch entry := entry.(type) {
	case *game.Table:
		for _, row := range entry.Rows {
			next = append(next, row.Result.Described)
		}
	case *Event:
		for _, ref := range entry.Then {
			next = append(next, ref.Described)
		}
		all = true
	}
	return next, all
}

// ending returns the entries from which play can come to an end. It works back from
// those that lead nowhere.
func ending(entries []game.Described) map[game.Described]bool {
	// waiting counts how many more of an entry's results must end, for it to.
	waiting, from := map[game.Described]int{}, map[game.Described][]game.Described{}
	queue := []game.Described{nil}
	for _, entry := range entries {
		next, all := leadsTo(entry)
		for _, result := range next {
			from[result] = append(from[result], entry)
		}
		switch {
		case len(next) == 0:
			queue = append(queue, entry)
		case all:
			waiting[entry] = len(next)
		default:
			waiting[entry] = 1
		}
	}
	ends := map[game.Described]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		ends[queue[0]] = true
		for _, entry := range from[queue[0]] {
			waiting[entry]--
			if waiting[entry] == 0 {
				queue = append(queue, entry)
			}
		}
	}
	return ends
}

// checkLoops finds tables and events that lead back to themselves. That is a fault
// if there is no way out, and otherwise worth a warning.
func (r *Rules) checkLoops(b *pack.Binder) {
	entries := r.Content.Entries()
	ends, visited := ending(entries), map[game.Described]bool{nil: true}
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
		visited[entry], onTrail[entry], trail = true, len(trail), append(trail, entry)
		next, _ := leadsTo(entry)
		for _, result := range next {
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
	at := last.Heading().Node.Pos
	if table, ok := last.(*game.Table); ok {
		i := slices.IndexFunc(table.Rows, func(row pack.Row[game.Ref]) bool { return row.Result.Described == loop[0] })
		at = table.Rows[i].Node.Pos
	}
	if hasWayOut {
		b.Warnf(at, "these tables can loop: %s; play stops with an error if they go %d deep", path, MaxDepth)
	} else {
		b.Addf(at, "these tables loop without end: %s; give one of them a row that leads elsewhere", path)
	}
}
