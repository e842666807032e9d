package game

import (
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// calling notes whose script is about to run, and returns a function to call once it has.
func (g *Game) calling(self Scripted) (done func()) {
	outer := g.caller
	g.caller = self.Heading()
	return func() { g.caller = outer }
}

// runningPack returns the pack of the script that is running.
func (g *Game) runningPack() *pack.Pack {
	vm := g.hookVM
	if g.viewVM.Busy() {
		vm = g.viewVM
	}
	return g.Content.PackOf(vm.Running())
}

// Speaker returns the pack whose ids a running script uses. That is the script's own pack, unless the script runs for
// an entry of a pack that extends it, and so may have ids from there in its params.
func (g *Game) Speaker() *pack.Pack {
	own := g.runningPack()
	if g.caller != nil && g.caller.Pack != nil && g.caller.Pack.Sees(own) {
		return g.caller.Pack
	}
	return own
}

// IDFor returns the id by which the running script knows an entry.
func (g *Game) IDFor(entry pack.Headed) string {
	return g.Content.WordFor(entry.Heading(), g.Speaker())
}

// Named returns the entry of some kind that a script names. It fails the script if there is none.
func Named[T any](g *Game, shelf pack.Shelf[T], v script.Value) *T {
	entry := shelf.Get(g.Content.Resolve(shelf.Name, v.Text(), g.Speaker()))
	if entry == nil {
		v.Failf("there is no %s %q%s", shelf.Name, v.Text(), text.Hint(v.Text(), shelf.IDs()))
	}
	return entry
}

// MaybeNamed returns the entry that a script names, as Named does, or nil if the script gave no name.
func MaybeNamed[T any](g *Game, shelf pack.Shelf[T], v script.Value) *T {
	if v.Nil() {
		return nil
	}
	return Named(g, shelf, v)
}
