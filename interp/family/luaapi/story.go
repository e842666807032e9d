package luaapi

import (
	"path"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// keys is the Lua type of a table that has the keys of an effect or a condition.
const keys = "table<string, any>"

// defineStory gives scripts the effects and the conditions that packs have.
func (g api) defineStory() {
	c := g.Game.Class()
	type G = *game.Game
	c.Action("apply", "effect: "+keys+", hero?: Hero, name?: string",
		"Plays an [effect](reference.md#effect), written with the same keys as in TOML; `then` is written "+
			"`[\"then\"]`. The hero is its user, and the name that of its rolls and the id of its question.",
		func(_ G, call script.Call) {
			var e rules.Effect
			g.Game.ReadKeys(call, call.Arg(1), &e)
			name := call.Arg(3).TextOr(text.Title(path.Base(call.Running().Name)))
			from := &game.Entry{Head: pack.Head{Kind: "script", ID: call.Running().Name, Node: e.Keys()}, Name: name}
			from.Pack = g.Rules.Content.PackOf(call.Running())
			e.Identify(text.Fold(name), from.Key()+"."+text.Fold(name))
			if e.Asks == session.DiceQuestion || e.Asks == "" {
				call.Failf("%q cannot be the name of an effect; choose another", name)
			}
			g.nested(func() { g.Story.Nest(&e, from, engine.Use{Hero: script.Maybe[*state.Hero](call.Arg(2))}) })
		})
	c.Query("holds", "condition: "+keys+", hero?: Hero, foe?: Foe", "boolean",
		"Whether a [condition](reference.md#condition) holds, written with the same keys as in TOML.",
		func(_ G, call script.Call) any {
			var when rules.Condition
			g.Game.ReadKeys(call, call.Arg(1), &when)
			_, holds := g.Traits.MembersFitting(&when, &rules.Condition{}, roll.Scene{
				Hero: script.Maybe[*state.Hero](call.Arg(2)), Foe: script.Maybe[*state.Foe](call.Arg(3)),
			}, g.State.Party)
			return holds
		})
	c.Query("marked", "mark: string", "boolean", "Whether the world has a mark.", func(_ G, call script.Call) any {
		return g.State.Marked(call.Arg(1).Text())
	})
	c.Action("mark", "mark: string", "Has the world remember a word, for the rest of the game.",
		func(_ G, call script.Call) {
			mark := call.Arg(1).Text()
			if len(mark) > maxMark || len(g.State.Marks) >= engine.MaxMarks {
				call.Failf("a mark has at most %d bytes, and the world at most %d marks", maxMark, engine.MaxMarks)
			}
			g.State.Mark(mark, true)
		})
	c.Action("unmark", "mark: string", "Has it forget one.", func(_ G, call script.Call) {
		g.State.Mark(call.Arg(1).Text(), false)
	})
	c.Field("dungeon", "string?", "The id of the dungeon that the party is in.", func(G) any {
		if d := g.State.CurrentDungeon(); d != nil {
			return g.Game.IDFor(d.Dungeon)
		}
		return nil
	})
	c.Field("room", "string?", "The id of its room there.", func(G) any {
		if room := g.State.Room(); room != nil {
			return room.ID
		}
		return nil
	})
	c.Field("untried", "integer", "How many of that dungeon's known exits have yet to be taken.", func(G) any {
		if d := g.State.CurrentDungeon(); d != nil {
			return d.Untried()
		}
		return 0
	})

	haul := script.Define[*engine.Haul](g.Game.API, "Haul", "Money that was found, before it is told and split.")
	haul.Field("foe", "Foe?", "The defeated foe whose treasure it is.", func(h *engine.Haul) any { return h.Foe })
	haul.Int("money", "How much there is.", func(h *engine.Haul) *int { return &h.Money })
}

const maxMark = 200
