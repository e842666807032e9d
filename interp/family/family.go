// Package family loads packs with the rules that the Four Against games share. The
// packages below it know that family, and no one game of it.
package family

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/edit"
	"norn/interp/family/engine"
	"norn/interp/family/luaapi"
	"norn/interp/family/rules"
)

// Load reads, merges, binds and checks packs. The content is nil if there are
// faults other than warnings.
func Load(library pack.Library, sources []pack.Source, fallback string) (*game.Content, pack.Faults) {
	var faults pack.Faults
	set := pack.Load(library, sources, fallback, &faults)
	if set == nil {
		return nil, faults.Sorted()
	}
	var rulebook game.Rulebook
	if slices.ContainsFunc(set.Packs, func(p *pack.Pack) bool { return p.Engine }) {
		rulebook = &rules.Rules{NewEngine: start}
	}
	content := game.Bind(set, rulebook, &faults)
	set.Redirect(faults)
	if faults.Failed() {
		content = nil
	}
	return content, faults.Sorted()
}

func start(base *game.Game, r *rules.Rules) game.Engine {
	g := engine.New(base, r)
	g.Edits = edit.Menu(g)
	luaapi.Define(g)
	return g
}
