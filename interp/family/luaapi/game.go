// Package luaapi is the objects that scripts see of a game of the family: the party, its
// heroes and items, foes, quests, and the moments of play. Each member carries its own docs.
package luaapi

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An api gives the methods of the Lua classes their access to the game.
type api struct{ *engine.Engine }

// Define adds the classes to a game's API.
func Define(played *engine.Engine) {
	g := api{played}
	g.defineWorld()
	g.defineWorldChanges()
	g.defineWorldQueries()
	g.defineStory()
	g.defineParty()
	g.definePartyChanges()
	g.defineHero()
	g.defineHeroChanges()
	g.defineHeroTests()
	g.defineGear()
	g.defineSelf()
	g.defineEncounter()
	g.defineFoe()
	g.defineQuest()
	g.defineMoments()
}

// idOf returns an entry's id for a script, or nil.
func idOf[T any, P interface {
	*T
	game.Described
}](g api, entry P) any {
	if entry == nil {
		return nil
	}
	return g.Game.IDFor(entry)
}

// tag reads an id or a tag, and fails the script if nothing has it.
func (g api) tag(call script.Call, arg int) string {
	tag := g.Rules.Content.ResolveAmong(nil, call.Arg(arg).Text(), g.Game.Speaker())
	if !g.Rules.KnowsTag(tag, call.Running()) {
		call.Failf("nothing has the id or tag %q%s", tag, text.Hint(tag, g.Rules.Tags()))
	}
	return tag
}

// rowEntry returns the entry that a script names as a row would.
func (g api) rowEntry(v script.Value) game.Described {
	entry := g.Rules.Content.FindFor(g.Game.Speaker(), v.Text())
	if entry == nil {
		known := text.Each(g.Rules.Content.Entries(), func(e game.Described) string { return e.Heading().ID })
		v.Failf("there is no entry %q%s", v.Text(), text.Hint(v.Text(), known))
	}
	return entry
}

// nested calls a function that plays something for a script. If no hero is left afterwards, the rest of the script is
// skipped.
func (g api) nested(play func()) {
	if g.State.Fighters() > 0 {
		play()
	}
	if g.State.Fighters() == 0 {
		g.CutTurnShort()
	}
}

func (g api) defineWorld() {
	c, r := g.Game.Class(), g.Rules
	type G = *game.Game
	c.Field("phase", "string?", "The id of the phase, once one has begun.",
		func(G) any { return idOf(g, g.State.Phase) })
	c.Field("region", "string", "The id of the region that the party is in, or set out from.", func(G) any {
		return g.Game.IDFor(g.State.Region)
	})
	c.Field("journey", `"land"|"sea"|nil`, "How the party is travelling, if it is.", func(G) any {
		if g.State.Journey == nil {
			return nil
		}
		return rules.Route{Sea: g.State.Journey.Sea}.By()
	})
	c.Field("town", "string?", "The id of the town that the party is in.", func(G) any { return idOf(g, g.State.Town) })
	c.Field("encounter", "Encounter?", "The encounter under way.", func(G) any { return g.State.Encounter })
	c.Field("quests", "Quest[]", "The open quests.", func(G) any { return g.State.Quests })
	c.Variable("home", "string", "The id of the region in which a new party starts.", func(G) any {
		return g.Game.IDFor(g.State.Home)
	},
		func(_ G, v script.Value) { g.State.Home = game.Named(g.Game, r.Regions, v) })
	c.Bool("must_explore", "Whether the region must be explored before the party may leave it.", func(G) *bool {
		return &g.State.Owed
	})
	defineTraits(g, c, "the world, for the rest of the game", func(G) *state.Holder { return &g.State.World },
		func(_ G, tag string) bool { return g.Traits.PartyHas(tag) })
}

func (g api) defineWorldChanges() {
	c, r := g.Game.Class(), g.Rules
	type G = *game.Game
	c.Action("play", "entry: string, modifier?: integer",
		"Plays an entry as if a row had given it. A modifier is added to a table's roll.", func(_ G, call script.Call) {
			entry := g.rowEntry(call.Arg(1))
			modifier := call.Arg(2).IntOr(0)
			if table, ok := entry.(*game.Table); ok && modifier != 0 {
				g.nested(func() { g.Story.RollTable(table, modifier) })
			} else {
				g.nested(func() { g.Story.Play(entry) })
			}
		})
	c.Method("meet", "monster: string", "string",
		"Plays an encounter with a monster to its end, and returns the outcome.",
		func(_ G, call script.Call) (outcome any) {
			monster := game.Named(g.Game, r.Monsters, call.Arg(1))
			g.nested(func() { outcome = g.Encounters.Meet(monster) })
			return outcome
		})
	c.Action("treasure", "modifier?: integer", "Makes a treasure roll.", func(_ G, call script.Call) {
		g.nested(func() { g.Story.Treasure(rules.Treasure{dice.Number(call.Arg(1).IntOr(0))}) })
	})
	c.Action("play_next", "entry: string",
		"Plays an entry as a turn of its own after this one, with no prompt before it. A town is entered without "+
			"its gate.", func(_ G, call script.Call) {
			g.Story.Queue(g.rowEntry(call.Arg(1)))
		})
	c.Action("move", "region: string, must_explore?: boolean",
		"Puts the party in a region, ending any journey or visit. It need not explore there, unless "+
			"`must_explore` says.",
		func(_ G, call script.Call) {
			g.Travel.MoveTo(game.Named(g.Game, r.Regions, call.Arg(1)), call.Arg(2).Bool())
		})
	c.Action("replace", "entry: string, other?: string",
		"From now on, rows that give an entry give another, or with none are rolled again.",
		func(_ G, call script.Call) {
			var other game.Described
			if !call.Arg(2).Nil() {
				other = g.rowEntry(call.Arg(2))
			}
			g.State.Replace(g.rowEntry(call.Arg(1)), other)
		})
	c.Action("start_phase", "phase: string",
		"Ends the turn, dropping any fight, and begins a phase. It does not return.",
		func(_ G, call script.Call) { g.Story.StartPhase(game.Named(g.Game, r.Phases, call.Arg(1))) })
	c.Action("strike", "monster: string, hero: Hero",
		"Has a hero defend against one blow of a monster that is not in the encounter.", func(_ G, call script.Call) {
			if h := script.Must[*state.Hero](call.Arg(2)); h.Active() {
				g.Fight.Defend(h, g.Encounters.NewFoe(game.Named(g.Game, r.Monsters, call.Arg(1)), 1), 0)
			}
		})
}

func (g api) defineWorldQueries() {
	c, r := g.Game.Class(), g.Rules
	type G = *game.Game
	c.Query("slain", "monster: string", "boolean", "Whether a monster with once = true has been slain.",
		func(_ G, call script.Call) any {
			return g.State.Slain[game.Named(g.Game, r.Monsters, call.Arg(1)).ID] > 0
		})
	c.Query("finds", "region: string, tag: string", "boolean",
		"Whether any row of a region now gives an entry with an id or tag.", func(_ G, call script.Call) any {
			return slices.ContainsFunc(game.Named(g.Game, r.Regions, call.Arg(1)).All(), func(result game.Result) bool {
				entry := g.State.CurrentEntry(r.Content, result.To.Described)
				return entry != nil && entry.About().Is(g.tag(call, 2))
			})
		})
	c.Method("start_quest", "quest: string", "Quest?", "Opens a quest.", func(_ G, call script.Call) any {
		return g.Quests.Start(game.Named(g.Game, r.Quests, call.Arg(1)))
	})
	c.Query("quest", "quest: string", "Quest?", "Returns a quest, if it is open.", func(_ G, call script.Call) any {
		return g.State.Active(game.Named(g.Game, r.Quests, call.Arg(1)))
	})
	c.Query("quest_state", "quest: string", `"open"|"done"|"failed"|nil`,
		"Returns how a quest stands, or nothing if it was never opened.", func(_ G, call script.Call) any {
			return orNil(g.State.QuestState(game.Named(g.Game, r.Quests, call.Arg(1))))
		})
}

func orNil(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// defineHolder adds to a Lua class the members that ask about its traits, and take them away.
func defineHolder[T any](g api, c script.Class[T], holder func(T) *state.Holder, is func(T, string) bool) {
	c.Query("has", "tag: string", "boolean", "Whether it, or one of its traits, has an id or tag.",
		func(self T, call script.Call) any { return is(self, g.tag(call, 1)) })
	c.Action("revoke", "tag: string", "Takes away the gained traits that have an id or tag.",
		func(self T, call script.Call) {
			holder(self).Revoke(g.Game, g.tag(call, 1))
		})
}

// defineTraits adds what defineHolder does, and a way to grant a trait without telling the player.
func defineTraits[T any](g api, c script.Class[T], whom string, holder func(T) *state.Holder, is func(T, string) bool) {
	defineHolder(g, c, holder, is)
	c.Action("grant", "trait: string", "Gives a trait to "+whom+".", func(self T, call script.Call) {
		g.Story.Grant(holder(self), game.Named(g.Game, g.Rules.Traits, call.Arg(1)))
	})
}
