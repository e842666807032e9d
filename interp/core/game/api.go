package game

import (
	"maps"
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
	c.Action("finish", `result: "won"|"lost", reason?: string`,
		"Ends the game, for a reason that the chronicle tells and the simulator counts. It does not return.",
		func(g *Game, call script.Call) {
			result := call.Arg(1).Text()
			if result != Won && result != Lost {
				call.Failf(`a game is "won" or "lost", not %q`, result)
			}
			g.Finish(result, call.Arg(2).TextOr(g.caller.Key()))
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
	self.Field("id", "string", "Its id.", func(s *Self) any { return g.IDFor(s) })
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

func (g *Game) packStore() any { return script.Store{In: &g.Progress.Stores, Name: g.runningPack().ID} }

// rollFor rolls the dice that a script asks for.
func (g *Game) rollFor(call script.Call) (int, dice.Throw) {
	rolled, err := g.Content.Binder.ParseDice(call.Arg(1).Text(), g.Speaker())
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
			if entry := g.Engine.Pick(Named(g, g.Content.Tables, call.Arg(1)), call.Arg(2).IntOr(0)); entry != nil {
				return g.IDFor(entry)
			}
			return nil
		})
	c.Query("row", "table: string, total: integer", "string",
		"Returns the id of the entry that a total gives on a table, without rolling. "+
			"Of a row with several results, it is the first.",
		func(g *Game, call script.Call) any {
			table, total := Named(g, g.Content.Tables, call.Arg(1)), call.Arg(2).Int()
			results := table.Rows.For(total).Result
			if len(results) == 0 {
				return Reroll.ID
			}
			result := results[0]
			if table.Drawn {
				result = results.At(total)
			}
			g.NoteReached(&table.Head, result.Part)
			return g.IDFor(result.To)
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
		found := g.Content.Binder.Kind(g.Content.Resolve(pack.RecordKind, v.Text(), g.Speaker()))
		if found == nil {
			v.Failf("there is no kind of entry %q", v.Text())
		}
		return found
	}
	c.Query("entry", "kind: string, id: string", "table?",
		"Returns a copy of an entry's keys, with its id, its name and any defaults. A key that takes a list is "+
			"always one.",
		func(g *Game, call script.Call) any {
			among := kind(g, call.Arg(1))
			if entry := among.Get(g.Content.Resolve(among.Name, call.Arg(2).Text(), g.Speaker())); entry != nil {
				return g.plainEntry(entry)
			}
			return nil
		})
	c.Query("entries", "kind: string, tag?: string", "table[]",
		"Returns every entry of a kind in the order written, or only those with an id or tag, from any pack.",
		func(g *Game, call script.Call) any {
			among := kind(g, call.Arg(1))
			entries := among.Entries
			if tag := call.Arg(2); !tag.Nil() {
				entries = g.listed(among, tag.Text())
			}
			var all []any
			for _, entry := range entries {
				all = append(all, g.plainEntry(entry))
			}
			return all
		})
	c.Query("setting", "id: string", "boolean|integer|string", "Returns a house rule.",
		func(g *Game, call script.Call) any {
			setting := Named(g, g.Content.Settings, call.Arg(1))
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

// listed returns the entries that a script means by an id or a tag, as a list in TOML would.
func (g *Game) listed(kind *pack.Kind, word string) []pack.Headed {
	b, from := g.Content.Binder, g.Speaker()
	if b.IsID(word, from, kind.Name) {
		return []pack.Headed{kind.Get(g.Content.Resolve(kind.Name, word, from))}
	}
	return b.Tagged(word, kind.Name)
}

// plainEntry returns an entry's keys as plain data. Scripts are given copies of it.
func (g *Game) plainEntry(entry pack.Headed) map[string]any {
	e := entry.(Described).About()
	cached, known := g.Content.plain.Load(entry)
	if !known {
		keys := g.Content.Binder.Plain(entry)
		keys["id"], keys["name"] = e.ID, e.Name
		cached, _ = g.Content.plain.LoadOrStore(entry, keys)
	}
	plain := cached.(map[string]any)
	if id := g.IDFor(entry); id != e.ID {
		plain = maps.Clone(plain)
		plain["id"] = id
	}
	return plain
}
