package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// An Event is something that happens.
type Event struct {
	game.Entry
	Effect
	Once bool `toml:"once" doc:"It happens only once. After that, a row that names it is rolled again, and an effect that names it skips it."`
}

// Check implements pack.Checker.
func (e *Event) Check(b *pack.Binder, n *pack.Node) {
	e.Effect.Check(b, n)
	if e.Script.Script != nil {
		game.NeedHook(b, n, e.Script.Script, game.RunHook)
	}
}

// happen plays an event.
func (g *Game) happen(event *Event, use Use) {
	if event.Once {
		g.Replace(event, nil)
	}
	g.tellText(&event.Entry)
	g.apply(&event.Effect, &event.Entry, use)
	if event.Script.Script != nil && g.Fighters() > 0 {
		heard := use
		g.Call(event.Script.Script, game.RunHook, g.self(&event.Entry), &heard)
	}
}

// isOver reports whether an entry is an event that happens once, and has.
func (g *Game) isOver(entry game.Described) bool {
	event, ok := entry.(*Event)
	return ok && event.Once && g.Replaced[event.Key()] == rerolled
}

// undergo plays an entry for one hero, who gains its traits and items and is the
// target of its effects.
func (g *Game) undergo(h *Hero, entry game.Described) {
	if entry == nil {
		return
	}
	g.descend(entry.About())
	g.Reach(entry.Heading(), "")
	switch entry := entry.(type) {
	case *game.Table:
		g.undergo(h, g.Pick(entry, 0))
	case *Trait:
		g.grantHero(h, entry)
	case *Item:
		g.bestow(h, entry, true)
	case *Event:
		g.happen(entry, Use{Hero: h, Target: h})
	default:
		g.play(entry)
	}
	g.depth--
}
