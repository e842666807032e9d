package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

func (g *Game) defineAPI() {
	g.defineWorld()
	g.defineWorldChanges()
	g.defineWorldQueries()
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
}](entry P) any {
	if entry == nil {
		return nil
	}
	return entry.Heading().ID
}

// rowEntry returns the entry that a script names as a row would.
func (g *Game) rowEntry(v script.Value) game.Described {
	entry := g.Content.Find(v.Text())
	if entry == nil {
		known := text.Each(g.Content.Entries(), func(e game.Described) string { return e.Heading().ID })
		v.Failf("there is no entry %q%s", v.Text(), text.Hint(v.Text(), known))
	}
	return entry
}

// nested plays something from within a script, which goes no further if no hero is left.
func (g *Game) nested(play func()) {
	if g.Fighters() > 0 {
		play()
	}
	if g.Fighters() == 0 {
		g.cutTurnShort()
	}
}

func (g *Game) defineWorld() {
	c, r := g.Class(), g.Rules
	type G = *game.Game
	c.Field("phase", "string?", "The id of the phase, once one has begun.", func(G) any { return idOf(g.Phase) })
	c.Field("region", "string", "The id of the region that the party is in, or set out from.", func(G) any { return g.Region.ID })
	c.Field("journey", `"land"|"sea"|nil`, "How the party is travelling, if it is.", func(G) any {
		if g.Journey == nil {
			return nil
		}
		return Route{Sea: g.Journey.Sea}.By()
	})
	c.Field("town", "string?", "The id of the town that the party is in.", func(G) any { return idOf(g.Town) })
	c.Field("encounter", "Encounter?", "The encounter under way.", func(G) any { return g.Encounter })
	c.Field("quests", "Quest[]", "The open quests.", func(G) any { return g.Quests })
	c.Variable("home", "string", "The id of the region in which a new party starts.", func(G) any { return g.Home.ID },
		func(_ G, v script.Value) { g.Home = game.Named(r.Regions, v) })
	c.Bool("must_explore", "Whether the region must be explored before the party may leave it.", func(G) *bool { return &g.Owed })
	defineTraits(g, c, "the world, for the rest of the game", func(G) *Holder { return &g.World }, func(_ G, tag string) bool { return g.partyHas(tag) })
}

func (g *Game) defineWorldChanges() {
	c, r := g.Class(), g.Rules
	type G = *game.Game
	c.Action("play", "entry: string, modifier?: integer", "Plays an entry as if a row had given it. A modifier is added to a table's roll.", func(_ G, call script.Call) {
		entry, modifier := g.rowEntry(call.Arg(1)), call.Arg(2).IntOr(0)
		if table, ok := entry.(*game.Table); ok && modifier != 0 {
			g.nested(func() { g.rollTable(table, modifier) })
		} else {
			g.nested(func() { g.play(entry) })
		}
	})
	c.Method("meet", "monster: string", "string", "Plays an encounter with a monster to its end, and returns the outcome.", func(_ G, call script.Call) (outcome any) {
		monster := game.Named(r.Monsters, call.Arg(1))
		g.nested(func() { outcome = g.meet(monster) })
		return outcome
	})
	c.Action("treasure", "modifier?: integer", "Makes a treasure roll.", func(_ G, call script.Call) {
		g.nested(func() { g.treasure(Treasure{dice.Number(call.Arg(1).IntOr(0))}) })
	})
	c.Action("play_next", "entry: string", "Plays an entry as a turn of its own after this one, with no prompt before it. A town is entered without its gate.", func(_ G, call script.Call) {
		g.queue(g.rowEntry(call.Arg(1)))
	})
	c.Action("move", "region: string, must_explore?: boolean", "Puts the party in a region, ending any journey or visit. It need not explore there, unless `must_explore` says.",
		func(_ G, call script.Call) { g.moveTo(game.Named(r.Regions, call.Arg(1)), call.Arg(2).Bool()) })
	c.Action("replace", "entry: string, other?: string", "From now on, rows that give an entry give another, or with none are rolled again.", func(_ G, call script.Call) {
		var other game.Described
		if !call.Arg(2).Nil() {
			other = g.rowEntry(call.Arg(2))
		}
		g.Replace(g.rowEntry(call.Arg(1)), other)
	})
	c.Action("start_phase", "phase: string", "Ends the turn, dropping any fight, and begins a phase. It does not return.",
		func(_ G, call script.Call) { g.startPhase(game.Named(r.Phases, call.Arg(1))) })
	c.Action("strike", "monster: string, hero: Hero", "Has a hero defend against one blow of a monster that is not in the encounter.", func(_ G, call script.Call) {
		if h := script.Must[*Hero](call.Arg(2)); h.Active() {
			g.defend(h, g.newFoe(game.Named(r.Monsters, call.Arg(1)), 1), 0)
		}
	})
}

func (g *Game) defineWorldQueries() {
	c, r := g.Class(), g.Rules
	type G = *game.Game
	c.Query("slain", "monster: string", "boolean", "Whether a monster with once = true has been slain.",
		func(_ G, call script.Call) any { return g.Slain.Get(game.Named(r.Monsters, call.Arg(1)).ID) > 0 })
	c.Query("finds", "region: string, tag: string", "boolean", "Whether any row of a region now gives an entry with an id or tag.", func(_ G, call script.Call) any {
		return slices.ContainsFunc(game.Named(r.Regions, call.Arg(1)).Rows, func(row pack.Row[game.Ref]) bool {
			entry := g.standing(row.Result.Described)
			return entry != nil && entry.About().Is(g.tag(call, 2))
		})
	})
	c.Method("start_quest", "quest: string", "Quest?", "Opens a quest.", func(_ G, call script.Call) any { return g.startQuest(game.Named(r.Quests, call.Arg(1))) })
	c.Query("quest", "quest: string", "Quest?", "Returns a quest, if it is open.", func(_ G, call script.Call) any { return g.Active(game.Named(r.Quests, call.Arg(1))) })
	c.Query("quest_state", "quest: string", `"open"|"done"|"failed"|nil`, "Returns how a quest stands, or nothing if it was never opened.", func(_ G, call script.Call) any {
		return orNil(g.QuestState(game.Named(r.Quests, call.Arg(1))))
	})
}

func orNil(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// defineHolder adds what every holder of traits can be asked, and can lose.
func defineHolder[T any](g *Game, c script.Class[T], holder func(T) *Holder, is func(T, string) bool) {
	c.Query("has", "tag: string", "boolean", "Whether it, or one of its traits, has an id or tag.", func(self T, call script.Call) any { return is(self, g.tag(call, 1)) })
	c.Action("revoke", "tag: string", "Takes away the gained traits that have an id or tag.", func(self T, call script.Call) {
		g.revoke(holder(self), g.tag(call, 1))
	})
}

// defineTraits is defineHolder, for one that gains traits without a word to the player.
func defineTraits[T any](g *Game, c script.Class[T], whom string, holder func(T) *Holder, is func(T, string) bool) {
	defineHolder(g, c, holder, is)
	c.Action("grant", "trait: string", "Gives a trait to "+whom+".", func(self T, call script.Call) {
		g.grant(holder(self), game.Named(g.Rules.Traits, call.Arg(1)))
	})
}
