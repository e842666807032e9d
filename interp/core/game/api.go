package game

import (
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// Self is what the script of a command, a sheet or the game's opening receives as self.
type Self struct {
	*Entry
	game *Game
}

func (g *Game) self(e *Entry) *Self { return &Self{e, g} }

// Class returns the class of the global `game`, to which an engine may add.
func (g *Game) Class() script.Class[*Game] {
	return script.Define[*Game](g.API, "Game", "The game being played.")
}

func (g *Game) defineAPI() {
	c := g.Class()
	c.Global("game", g)
	c.Field("store", "table",
		"What this script's pack keeps between turns: text, whole numbers, flags and tables of them.",
		(*Game).packStore)
	c.Action("say", "text: string", "Tells the player something.", func(g *Game, call script.Call) {
		g.Tell(Narration{Text: call.Arg(1).Text()})
	})
	c.Action("chronicle", "text: string", "Tells the player something, and writes it in the chronicle.",
		func(g *Game, call script.Call) {
			g.Tell(Chronicled{call.Arg(1).Text()})
		})
	c.Action("chapter", "title: string", "Begins a chapter of the chronicle.", func(g *Game, call script.Call) {
		g.Tell(Chapter{call.Arg(1).Text()})
	})
	c.Action("refuse", "reason: string",
		"Takes back the last typed line with all that it caused, and says why. It does not return.",
		(*Game).refuseFor)
	c.Action("finish", `result: "won"|"lost"`, "Ends the game. It does not return.", func(g *Game, call script.Call) {
		result := call.Arg(1).Text()
		if result != Won && result != Lost {
			call.Failf(`a game is "won" or "lost", not %q`, result)
		}
		g.Finish(result)
	})
	c.Action("outcome", "won: boolean, reward?: integer",
		"Says how a venture of several commands has ended, in a game with no party. It changes nothing: `odds` "+
			"plays the commands that have `advice` until it is called.",
		func(g *Game, call script.Call) {
			if won, reward := call.Arg(1).Bool(), call.Arg(2).IntOr(0); g.Ventured != nil {
				g.Ventured(won, reward)
			}
		})
	g.defineDice(c)
	g.defineLookUps(c)
	g.defineQuestions(c)
	definePage(g.API)

	self := script.Define[*Self](g.API, "Command", "The self of a command, a sheet or the opening script.")
	self.Field("id", "string", "Its id.", func(s *Self) any { return s.ID })
	self.Field("params", "table", "Its params.", func(s *Self) any { return Params(s.Params) })
}

func (g *Game) refuseFor(call script.Call) {
	switch reason := call.Arg(1).Text(); {
	case g.Unrecorded:
		g.EndTurn() // A bot keeps nothing to go back to, and just moves on.
	case !g.CanUndo():
		call.Failf("there is no typed line to refuse: %s", reason)
	default:
		g.Refuse(reason)
	}
}

// Params returns params as plain data, which is empty unless they are a table.
func Params(n *pack.Node) script.Params {
	if n == nil {
		return nil
	}
	params, _ := n.Plain().(map[string]any)
	return params
}

func (g *Game) packStore() any {
	vm := g.hookVM
	if g.viewVM.Busy() {
		vm = g.viewVM
	}
	return script.Store{In: &g.Progress.Stores, Name: g.Content.PackOf(vm.Running()).ID}
}

// Named returns the entry of some kind that a script names. It fails the script if there is none.
func Named[T any](shelf pack.Shelf[T], v script.Value) *T {
	entry := shelf.Get(v.Text())
	if entry == nil {
		v.Failf("there is no %s %q%s", shelf.Name, v.Text(), text.Hint(v.Text(), shelf.IDs()))
	}
	return entry
}

// MaybeNamed returns the entry that a script names, as Named does, or nil if the script gave no name.
func MaybeNamed[T any](shelf pack.Shelf[T], v script.Value) *T {
	if v.Nil() {
		return nil
	}
	return Named(shelf, v)
}

// rollFor rolls the dice that a script asks for.
func (g *Game) rollFor(call script.Call) (int, dice.Throw) {
	rolled, err := dice.Parse(call.Arg(1).Text())
	if err != nil {
		call.Failf("%v", err)
	}
	what := call.Arg(2).TextOr("roll")
	options := call.Arg(3).Only("purpose", "level")
	purpose := dice.Purpose{ID: options.Get("purpose").TextOr(""), What: what}
	if purpose.ID == "" {
		purpose.ID = text.Fold(what)
	}
	total, throw := g.Engine.Roll(&rolled, purpose, dice.Vars{Level: options.Get("level").IntOr(0)})
	call.Charge(stepsPerDie * len(throw))
	return total, throw
}

// stepsPerDie is what a die costs a script, since each is kept on the tape.
const stepsPerDie = 20

func (*Game) defineDice(c script.Class[*Game]) {
	const params = "dice: string|integer, what: string, options?: {purpose?: string, level?: integer}"
	c.Method("roll", params, "integer",
		"Rolls dice, shows the sum and returns it. The purpose, for rule cases, is `what` as an id unless given.",
		func(g *Game, call script.Call) any {
			total, _ := g.rollFor(call)
			return total
		})
	c.Method("roll_faces", params, "integer[]", "The same, but returns the face of each die.",
		func(g *Game, call script.Call) any {
			_, throw := g.rollFor(call)
			return throw.Faces()
		})
	c.Method("roll_on", "table: string, modifier?: integer", "string?",
		"Rolls on a table, and returns the id of the row's entry without playing it.",
		func(g *Game, call script.Call) any {
			if entry := g.Engine.Pick(Named(g.Content.Tables, call.Arg(1)), call.Arg(2).IntOr(0)); entry != nil {
				return entry.Heading().ID
			}
			return nil
		})
	c.Query("row", "table: string, total: integer", "string",
		"Returns the id of the entry that a total gives on a table, without rolling.",
		func(g *Game, call script.Call) any {
			table := Named(g.Content.Tables, call.Arg(1))
			row := table.Rows.For(call.Arg(2).Int())
			g.NoteReached(&table.Head, row.Range.String())
			return row.Result.Heading().ID
		})
	c.Method("pick", "choices: any[]", "any",
		"Picks at random for flavour, such as a name. It rolls none of the game's dice.",
		func(g *Game, call script.Call) any {
			if choices := call.Arg(1).Items(); len(choices) > 0 {
				return choices[g.Progress.Flavour.Face(len(choices))-1]
			}
			return nil
		})
}

func (*Game) defineLookUps(c script.Class[*Game]) {
	kind := func(g *Game, v script.Value) *pack.Kind {
		found := g.Content.Binder.Kind(v.Text())
		if found == nil {
			v.Failf("there is no kind of entry %q", v.Text())
		}
		return found
	}
	c.Query("entry", "kind: string, id: string", "table?",
		"Returns a copy of an entry's keys, with its id, its name and any defaults. A key that takes a list is "+
			"always one.",
		func(g *Game, call script.Call) any {
			if entry := kind(g, call.Arg(1)).Get(call.Arg(2).Text()); entry != nil {
				return g.plainEntry(entry)
			}
			return nil
		})
	c.Query("entries", "kind: string", "table[]", "Returns every entry of a kind, in the order written.",
		func(g *Game, call script.Call) any {
			var all []any
			for _, entry := range kind(g, call.Arg(1)).Entries {
				all = append(all, g.plainEntry(entry))
			}
			return all
		})
	c.Query("setting", "id: string", "boolean|integer|string", "Returns a house rule.",
		func(g *Game, call script.Call) any {
			setting := Named(g.Content.Settings, call.Arg(1))
			value := g.Setting(setting)
			if n, err := strconv.Atoi(value); err == nil && setting.Default.Type == pack.Integer {
				return n
			}
			if setting.Default.Type == pack.Boolean {
				return value == "true"
			}
			return value
		})
	c.Query("id", "name: string", "string", "Returns a name as an id: lower case, with hyphens and no accents.",
		func(_ *Game, call script.Call) any {
			return text.Fold(call.Arg(1).Text())
		})
}

// plainEntry returns an entry's keys as plain data. Scripts are given copies of it.
func (g *Game) plainEntry(entry pack.Headed) map[string]any {
	if plain, known := g.Content.plain.Load(entry); known {
		return plain.(map[string]any)
	}
	e := entry.(Described).About()
	plain := g.Content.Binder.Plain(entry)
	plain["id"], plain["name"] = e.ID, e.Name
	g.Content.plain.Store(entry, plain)
	return plain
}
