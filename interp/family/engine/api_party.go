package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/session"
)

// A party is the global of that name.
type party struct{ *Game }

func (g *Game) partyClass() script.Class[*party] {
	return script.Define[*party](g.API, "Party", "The party as a whole.")
}

func (g *Game) defineParty() {
	g.API.Global("party", &party{g})
	c, r := g.partyClass(), g.Rules
	type P = *party
	c.Field("heroes", "Hero[]", "Its heroes, in party order.", func(P) any { return g.Heroes() })
	c.Field("fighters", "Hero[]", "Its heroes and allies, in party order.", func(P) any { return g.members((*Hero).Fights) })
	c.Field("members", "Hero[]", "Its fighters, and then its escorts.", func(P) any { return g.Party })
	c.Field("vacancies", "integer", "How many heroes it is short of a full party. It is below 0 if it has more.", func(P) any { return g.Vacancies() })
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
}

func (g *Game) definePartyChanges() {
	c, r := g.partyClass(), g.Rules
	type P = *party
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
	defineTraits(g, c, "the party, until it is lost", func(P) *Holder { return &g.Common.Holder }, func(_ P, tag string) bool { return g.partyHas(tag) })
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
	q.Advice = id("advice")
	if game.Offer(q, options, id("default")) {
		g.ChooseForScript(q, false)
	}
	return chosen
}
