package luaapi

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A party is the object behind the Lua global `party`.
type party struct{ api }

func (g api) partyClass() script.Class[*party] {
	return script.Define[*party](g.Game.API, "Party", "The party as a whole.")
}

func (g api) defineParty() {
	c, r := g.partyClass(), g.Rules
	c.Global("party", &party{g})
	type P = *party
	c.Field("heroes", "Hero[]", "Its heroes, in party order.", func(P) any { return g.State.Heroes() })
	c.Field("fighters", "Hero[]", "Its heroes and allies, in party order.", func(P) any {
		return g.State.Party[:g.State.Fighters()]
	})
	c.Field("members", "Hero[]", "Its fighters, and then its escorts.", func(P) any { return g.State.Party })
	c.Field("vacancies", "integer", "How many heroes it is short of a full party. It is below 0 if it has more.",
		func(P) any { return g.State.Vacancies(r) })
	c.Field("money", "integer", "All its money.", func(P) any { return g.Money.Of(nil) })
	c.Field("gear", "Item[]", "Every item that it or any member has.", func(P) any {
		gear := slices.Clone(g.State.Common.Gear)
		for _, h := range g.State.Party {
			gear = append(gear, h.Gear...)
		}
		return gear
	})
	c.Query("carries", "tag: string", "boolean", "Whether it or any member has an item with an id or tag.",
		func(_ P, call script.Call) any {
			return g.State.Carrying(g.tag(call, 1))
		})
	c.Query("with", "tag: string", "Hero[]", "Lists its heroes and allies who have an id or tag, as `has` tells.",
		func(_ P, call script.Call) any {
			var found []*state.Hero
			tag := g.tag(call, 1)
			for _, h := range g.State.Party {
				if h.Fights() && h.Is(tag) {
					found = append(found, h)
				}
			}
			return found
		})
	c.Query("member", "id: string", "Hero?", "Returns the member or lost hero with an id.",
		func(_ P, call script.Call) any { return g.State.Member(call.Arg(1).Text()) })
	c.Query("fallen", "fate: string", "Hero[]", "Lists the lost heroes who met a fate.",
		func(_ P, call script.Call) any { return g.State.WithFate(game.Named(g.Game, r.Fates, call.Arg(1))) })
	c.Method("choose", "question: {id: string, text: string, from?: Hero[], describe?: string[], optional?: "+
		"boolean, default?: Hero, advice?: Hero, why?: string, caution?: string, warning?: string, "+
		"notes?: string[], grave?: boolean}", "Hero?",
		"Asks for one of some heroes, each with a line of description. If optional, nobody is the default; "+
			"otherwise the first is. A `warning` goes with every hero, and the other keys are those of `game:ask`.",
		func(_ P, call script.Call) any { return g.askHero(call.Arg(1)) })
}

func (g api) definePartyChanges() {
	c, r := g.partyClass(), g.Rules
	type P = *party
	c.Method("bribe", "each: integer, who: string, refusal: string", "boolean",
		"Asks money of each hero, and returns whether they paid. `who` is as in \"The ferryman asks\".",
		func(_ P, call script.Call) any {
			return g.Money.Bribe(facts.Bribe{
				Demand:  facts.Demand{Each: max(call.Arg(1).Int(), 0)},
				Who:     call.Arg(2).Text(),
				Refusal: call.Arg(3).Text(),
			})
		})
	c.Action("share", "amount: integer", "Adds money for the party to split.", func(_ P, call script.Call) {
		g.Money.AddToPot(call.Arg(1).Int())
	})
	c.Action("spend", "amount: integer", "Takes money from whoever has most.", func(_ P, call script.Call) {
		g.Money.Pay(nil, call.Arg(1).Int())
	})
	c.Method("join", "class: string, options?: {level?: integer, name?: string}", "Hero",
		"Adds a member with their class's gear.", func(_ P, call script.Call) any {
			options := call.Arg(2).Only("level", "name")
			recruit := rules.Recruit{
				Class: game.Named(g.Game, r.Classes, call.Arg(1)),
				Level: min(options.Get("level").IntOr(1), r.Levels.Cap),
				Name:  options.Get("name").TextOr(""),
			}
			if err := game.CheckName(recruit.Name); recruit.Name != "" && err != nil || g.Party.Full() {
				call.Failf("a name has 1 to %d letters, and a party at most %d members", game.MaxName,
					engine.MaxMembers)
			}
			return g.Party.Join(recruit)
		})
	c.Action("recall", "hero: Hero",
		"Brings a lost hero back, unhurt, and without the traits that last only for a time or a life.",
		func(_ P, call script.Call) { g.Party.Recall(script.Must[*state.Hero](call.Arg(1))) })
	c.Action("march", "front: Hero[]",
		"Puts some fighters at the front of the marching order. The rest follow as they were.",
		func(_ P, call script.Call) {
			var front []*state.Hero
			for _, item := range call.Arg(1).Items() {
				if h := script.Must[*state.Hero](item); h.Active() && h.Fights() && !slices.Contains(front, h) {
					front = append(front, h)
				}
			}
			g.Party.March(front)
		})
	c.Action("set_fate", "hero: Hero, fate: string", "Changes what has become of a lost hero.",
		func(_ P, call script.Call) {
			if h, fate := script.Must[*state.Hero](call.Arg(1)), game.Named(g.Game, r.Fates, call.Arg(2)); !h.Active() {
				h.Fate = fate
			}
		})
	c.Action("disband", "", "Drops every member, with the party's items, traits and held dice. Open quests fail.",
		func(P, script.Call) {
			for _, e := range g.State.Quests {
				g.Quests.Close(e, state.QuestFailed)
			}
			g.Party.Disband()
		})
	c.Action("hold_dice", "count: integer, what: string, owner?: Hero",
		"Rolls d6s ahead, to replace later dice in this outing. Those with an owner are lost with them.",
		func(_ P, call script.Call) {
			what := call.Arg(2).Text()
			g.Dice.RollAhead(min(call.Arg(1).Int(), dice.MaxDice-len(g.State.HeldDice)), what,
				script.Maybe[*state.Hero](call.Arg(3)))
		})
	defineCounters(g, c, func(P) *state.Hero { return nil })
	defineTraits(g, c, "the party, until it is lost", func(P) *state.Holder { return &g.State.Common.Holder },
		func(_ P, tag string) bool { return g.Traits.PartyHas(tag) })
}

func defineCounters[T any](g api, c script.Class[T], hero func(T) *state.Hero) {
	c.Query("count", "counter: string", "integer", "Returns a counter.", func(self T, call script.Call) any {
		return g.State.Count(hero(self), game.Named(g.Game, g.Rules.Counters, call.Arg(1)))
	})
	c.Action("add", "counter: string, amount: integer", "Changes a counter, which stops at 0 and at its max.",
		func(self T, call script.Call) {
			counter := game.Named(g.Game, g.Rules.Counters, call.Arg(1))
			g.State.Add(hero(self), counter, call.Arg(2).Int())
			g.Story.PlayLimits()
		})
}

func (g api) askHero(v script.Value) (chosen *state.Hero) {
	q := game.Question(v, "from", "describe", "optional", "advice", "why", "warning")
	heroes := g.State.Heroes()
	describe := v.Get("describe").Texts()
	if from := v.Get("from"); !from.Nil() {
		heroes = nil
		for _, item := range from.Items() {
			heroes = append(heroes, script.Must[*state.Hero](item))
		}
	}
	var options []session.Option
	if v.Get("optional").Bool() {
		nobody := session.Phrased{Label: phrase.New("label_nobody")}
		options = append(options, session.Option{Move: game.Verb("nobody"), About: nobody, Do: func() {}})
	}
	for i, h := range heroes {
		option := session.Option{
			Move: session.Move{Hero: h.ID}, About: facts.OfferHeroAndLife, Do: func() { chosen = h },
			Label: h.Name, Warning: v.Get("warning").TextOr(""),
		}
		if i < len(describe) {
			option.About, option.Text = nil, describe[i]
		}
		options = append(options, option)
	}
	id := func(key string) (move session.Move) {
		if h := script.Maybe[*state.Hero](v.Get(key)); h != nil {
			move.Hero = h.ID
		}
		return move
	}
	q.Advice = id("advice")
	q.Why = v.Get("why").TextOr("")
	if game.Offer(q, options, id("default")) {
		g.Game.Ask(q)
	}
	return chosen
}
