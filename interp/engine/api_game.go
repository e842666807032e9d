package engine

import (
	"slices"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/script"
	"norn/interp/session"
	"norn/interp/text"
)

func (g *Game) defineAPI() {
	g.defineWorld()
	g.defineParty()
	g.defineHero()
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
		g.endTurn()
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
	c.Action("move", "region: string, must_explore?: boolean", "Puts the party in a region, ending any journey or visit. No roll is owed there unless asked for.",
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
	c.Query("slain", "monster: string", "boolean", "Whether a monster with once = true has been slain.",
		func(_ G, call script.Call) any { return g.Slain.Get(game.Named(r.Monsters, call.Arg(1)).ID) > 0 })
	c.Query("finds", "region: string, tag: string", "boolean", "Whether any row of a region now gives an entry with an id or tag.", func(_ G, call script.Call) any {
		return slices.ContainsFunc(game.Named(r.Regions, call.Arg(1)).Rows, func(row pack.Row[game.Ref]) bool {
			entry := g.standing(row.Result.Described)
			return entry != nil && entry.About().Is(g.tag(call, 2))
		})
	})
	c.Method("start_quest", "quest: string", "Quest?", "Opens a quest.", func(_ G, call script.Call) any { return g.startQuest(game.Named(r.Quests, call.Arg(1))) })
	c.Query("quest", "quest: string", "Quest?", "Returns a quest, if it is open.", func(_ G, call script.Call) any { return g.Errand(game.Named(r.Quests, call.Arg(1))) })
	c.Query("quest_state", "quest: string", `"open"|"done"|"failed"|nil`, "Returns how a quest stands, or nothing if it was never opened.", func(_ G, call script.Call) any {
		return orNil(g.QuestState(game.Named(r.Quests, call.Arg(1))))
	})
	defineTraits(g, c, "the world, for the rest of the game", func(G) *Bearer { return &g.World }, func(_ G, tag string) bool { return g.PartyHas(tag) })
}

func orNil(s string) any {
	if s == "" {
		return nil
	}
	return s
}

// defineTraits adds what every holder of traits can do.
func defineTraits[T any](g *Game, c script.Class[T], holder string, bearer func(T) *Bearer, is func(T, string) bool) {
	c.Query("has", "tag: string", "boolean", "Whether it, or one of its traits, has an id or tag.", func(self T, call script.Call) any { return is(self, g.tag(call, 1)) })
	c.Action("grant", "trait: string", "Gives a trait to "+holder+".", func(self T, call script.Call) {
		g.grant(bearer(self), game.Named(g.Rules.Traits, call.Arg(1)))
	})
	c.Action("revoke", "tag: string", "Takes away the gained traits that have an id or tag.", func(self T, call script.Call) {
		g.revoke(bearer(self), g.tag(call, 1))
	})
}

// A party is the global of that name.
type party struct{ *Game }

func (g *Game) defineParty() {
	g.API.Global("party", &party{g})
	c, r := script.Define[*party](g.API, "Party", "The party as a whole."), g.Rules
	type P = *party
	c.Field("heroes", "Hero[]", "Its heroes, in party order.", func(P) any { return g.Heroes() })
	c.Field("fighters", "Hero[]", "Its heroes and allies, in party order.", func(P) any { return g.members((*Hero).Fights) })
	c.Field("members", "Hero[]", "Its fighters, and then its escorts.", func(P) any { return g.Party })
	c.Field("vacancies", "integer", "How many heroes it is short of a full party. It is below 0 if it has more.", func(P) any { return r.Party.Size - len(g.Heroes()) })
	c.Field("money", "integer", "All its money.", func(P) any { return g.Wealth() })
	c.Field("gear", "Item[]", "Every item that it or any member has.", func(P) any {
		gear := slices.Clone(g.Common.Gear)
		for _, h := range g.Party {
			gear = append(gear, h.Gear...)
		}
		return gear
	})
	c.Query("carries", "tag: string", "boolean", "Whether it or any member has an item with an id or tag.", func(_ P, call script.Call) any {
		tag := g.tag(call, 1)
		return g.Common.hasItem(tag) || slices.ContainsFunc(g.Party, func(h *Hero) bool { return h.hasItem(tag) })
	})
	c.Query("member", "id: string", "Hero?", "Returns the member or lost hero with an id.", func(_ P, call script.Call) any { return g.Member(call.Arg(1).Text()) })
	c.Query("fallen", "fate: string", "Hero[]", "Lists the lost heroes who met a fate.", func(_ P, call script.Call) any { return g.WithFate(game.Named(r.Fates, call.Arg(1))) })
	c.Method("choose", "question: {id: string, text: string, from?: Hero[], describe?: string[], optional?: boolean, default?: Hero, advice?: Hero, notes?: string[], grave?: boolean}", "Hero?",
		"Asks for one of some heroes, each with a line of description. If optional, nobody is the default; otherwise the first is.",
		func(_ P, call script.Call) any { return g.askHero(call.Arg(1)) })
	c.Method("bribe", "each: integer, who: string, refusal: string", "boolean", "Asks money of each hero, and returns whether they paid. `who` is as in \"The ferryman asks\".",
		func(_ P, call script.Call) any {
			return g.bribe(demand{each: max(call.Arg(1).Int(), 0)}, call.Arg(2).Text(), call.Arg(3).Text())
		})
	c.Action("share", "amount: integer", "Adds money for the party to split.", func(_ P, call script.Call) { g.pot += max(call.Arg(1).Int(), 0) })
	c.Action("spend", "amount: integer", "Takes money from whoever has most.", func(_ P, call script.Call) { g.payTogether(call.Arg(1).Int()) })
	c.Method("join", "class: string, options?: {level?: integer, name?: string}", "Hero", "Adds a member with their class's gear.", func(_ P, call script.Call) any {
		options := call.Arg(2).Only("level", "name")
		recruit := Recruit{Class: game.Named(r.Classes, call.Arg(1)), Level: min(options.Get("level").IntOr(1), r.Levels.Cap), Name: options.Get("name").TextOr("")}
		if err := game.CheckName(recruit.Name); recruit.Name != "" && err != nil || len(g.Party) >= maxMembers {
			call.Failf("a name has 1 to %d letters, and a party at most %d members", game.MaxName, maxMembers)
		}
		return g.join(recruit)
	})
	c.Action("recall", "hero: Hero", "Brings a lost hero back, unhurt, and without the traits that last only for a time or a life.",
		func(_ P, call script.Call) { g.recall(script.Must[*Hero](call.Arg(1))) })
	c.Action("disband", "", "Drops every member, with the party's items, traits and held dice. Open quests fail.", func(P, script.Call) {
		for _, e := range g.Quests {
			g.closeQuest(e, QuestFailed)
		}
		g.disband()
	})
	c.Action("hold_dice", "count: integer, what: string, owner?: Hero", "Rolls d6s ahead, to replace later dice in this outing. Those with an owner are lost with them.",
		func(_ P, call script.Call) {
			what := call.Arg(2).Text()
			g.holdDice(min(call.Arg(1).Int(), dice.MaxDice-len(g.Held)), "held", what, script.Maybe[*Hero](call.Arg(3)))
		})
	defineCounters(g, c, func(P) *Hero { return nil })
	defineTraits(g, c, "the party, until it is lost", func(P) *Bearer { return &g.Common.Bearer }, func(_ P, tag string) bool { return g.PartyHas(tag) })
}

func defineCounters[T any](g *Game, c script.Class[T], hero func(T) *Hero) {
	c.Query("count", "counter: string", "integer", "Returns a counter.", func(self T, call script.Call) any {
		return g.Count(hero(self), game.Named(g.Rules.Counters, call.Arg(1)))
	})
	c.Action("add", "counter: string, amount: integer", "Changes a counter, which stops at 0.", func(self T, call script.Call) {
		counter := game.Named(g.Rules.Counters, call.Arg(1))
		g.counters(hero(self), counter).Add(counter.ID, call.Arg(2).Int())
	})
}

func (g *Game) askHero(v script.Value) (chosen *Hero) {
	q := game.Question(v, "from", "describe", "optional", "advice")
	heroes, describe := g.Heroes(), v.Get("describe").Texts()
	if from := v.Get("from"); !from.Nil() {
		heroes = nil
		for _, item := range from.Items() {
			heroes = append(heroes, script.Must[*Hero](item))
		}
	}
	var options []session.Option
	if v.Get("optional").Bool() {
		options = append(options, session.Option{ID: "nobody", Do: func() {}})
	}
	for i, h := range heroes {
		option := session.Option{ID: h.ID, Text: g.sayf("%s, life %s", h.Title(), h.Health()), Do: func() { chosen = h }}
		if i < len(describe) {
			option.Text = describe[i]
		}
		options = append(options, option)
	}
	id := func(key string) string {
		if h := script.Maybe[*Hero](v.Get(key)); h != nil {
			return h.ID
		}
		return ""
	}
	if q.Advice = id("advice"); game.Offer(q, options, id("default")) {
		g.ChooseForScript(q, false)
	}
	return chosen
}
