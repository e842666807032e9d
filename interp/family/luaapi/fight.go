package luaapi

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// live reports whether an encounter is still open. It fails a script that has kept an earlier encounter in a variable.
func (g api) live(e *state.Encounter, call script.Call) bool {
	if e != g.State.Encounter {
		call.Failf("that encounter is not the one under way")
	}
	return e.Outcome == ""
}

func (g api) defineEncounter() {
	c := script.Define[*state.Encounter](g.Game.API, "Encounter",
		"One row of a region or a journey being played, with any foes.")
	r := g.Rules
	c.Field("monster", "string?", "The id of the monster met.", func(e *state.Encounter) any {
		return idOf(g,
			e.Monster)
	})
	c.Field("foes", "Foe[]", "The groups of foes that stand.", func(e *state.Encounter) any { return e.Standing() })
	c.Field("left", "integer", "How many foes stand in all.", func(e *state.Encounter) any { return e.Left() })
	c.Field("round", "integer", "The round of the fight. The volley is in round 0.",
		func(e *state.Encounter) any { return e.Round })
	c.Field("fought", "boolean", "Whether it has come to a fight.", func(e *state.Encounter) any { return e.Fought })
	c.Field("steady", "boolean", "Whether the foes have made their morale roll, or will make none.",
		func(e *state.Encounter) any { return e.Steady })
	c.Field("price", "integer", "What the foes demand of each hero, or in all if their reaction says so.",
		func(e *state.Encounter) any { return e.Price })
	c.Field("outcome", `"won"|"lost"|"ran"|"paid"|"passed"|"void"|nil`, "How it ended, once it has.",
		func(e *state.Encounter) any { return orNil(e.Outcome) })
	c.Variable("reaction", "string?", "The id of the foes' reaction. The hook reaction may set it.",
		func(e *state.Encounter) any { return idOf(g, e.Reaction) },
		func(e *state.Encounter, v script.Value) {
			e.Reaction = game.Named(g.Game, r.Reactions, v)
		})
	c.Variable("first", `"foes"|"party"|"choice"|nil`, "Who strikes first. The hook encounter_start may set it.",
		func(e *state.Encounter) any { return orNil(e.First) },
		func(e *state.Encounter, v script.Value) {
			e.First = v.Text()
			if e.First != rules.FoesFirst && e.First != rules.PartyFirst && e.First != rules.FirstByChoice {
				v.Failf(`first is "foes", "party" or "choice", not %q`, e.First)
			}
		})
	c.Query("has", "tag: string", "boolean", "Whether any of its foes, standing or not, has an id, rank, tag or trait.",
		func(e *state.Encounter, call script.Call) any {
			return slices.ContainsFunc(e.Foes, func(f *state.Foe) bool { return f.Is(g.tag(call, 1)) })
		})
	c.Action("fight", "to_the_death?: boolean", "Has the foes fight once the reaction is over, with or without morale.",
		func(e *state.Encounter, call script.Call) {
			e.Hostile = e.Monster != nil
			e.Steady = call.Arg(1).Bool()
		})
	c.Action("overcome", "by?: Hero, outcome?: string",
		"Defeats every foe that stands. The hero earns for them all, and the treasure is taken.",
		func(e *state.Encounter, call script.Call) {
			if g.live(e, call) && e.Monster != nil {
				g.Fight.Overcome(script.Maybe[*state.Hero](call.Arg(1)), call.Arg(2).TextOr("overcome"))
			}
		})
	c.Action("finish", `outcome: "paid"|"passed"|"void"`,
		"Ends it with no victory. A void one earns nothing, and does not count as an encounter.",
		func(e *state.Encounter, call script.Call) {
			outcome := call.Arg(1).Text()
			if outcome != state.Paid && outcome != state.Passed && outcome != state.Void {
				call.Failf(`an encounter finishes as "paid", "passed" or "void", not %q`, outcome)
			}
			if g.live(e, call) {
				e.Outcome = outcome
			}
		})
	c.Action("summon", "monster: string, count: integer", "Adds foes, who test no morale and vanish with the others.",
		func(e *state.Encounter, call script.Call) {
			if g.live(e, call) && e.Monster != nil {
				g.Encounters.AddFoes(e, game.Named(g.Game, r.Monsters, call.Arg(1)), max(call.Arg(2).Int(), 0), true)
			}
		})
	c.Action("revive", "tag: string, count: integer",
		"Brings back some of the fallen of its first group of foes that has an id, rank, tag or trait.",
		func(e *state.Encounter, call script.Call) {
			foe := state.First(e.Foes, func(f *state.Foe) bool { return f.Is(g.tag(call, 1)) })
			if (g.live(e, call) || e.Outcome == state.Ran) && foe != nil {
				foe.Left = min(foe.Left+max(call.Arg(2).Int(), 0), foe.Count)
			}
		})
	c.Action("roll_treasure", "",
		"Rolls the rows of the foes' treasure now, for all to see. A victory brings just those.",
		func(e *state.Encounter, call script.Call) {
			if g.live(e, call) && len(e.Foes) > 0 {
				g.Encounters.RollTreasureAhead(e)
			}
		})
	c.Action("cancel_blow", "", "Takes one blow not yet rolled out of this foes' turn. The player picks whose.",
		func(e *state.Encounter, _ script.Call) {
			if e == g.State.Encounter {
				g.Fight.CancelBlow()
			}
		})
	c.Method("cancel_blows", "", "integer", "Takes them all out, and returns how many there were.",
		func(e *state.Encounter, _ script.Call) any {
			if e != g.State.Encounter {
				return 0
			}
			return g.Fight.CancelBlows()
		})
}

func (g api) defineFoe() {
	c := script.Define[*state.Foe](g.Game.API, "Foe", "A group of like foes, or a single one.")
	c.Field("id", "string", "Its monster's id.", func(f *state.Foe) any { return g.Game.IDFor(f.Monster) })
	c.Field("name", "string", "Its monster's name.", func(f *state.Foe) any { return f.Monster.Name })
	c.Field("level", "integer", "The total that wounds it now.", func(f *state.Foe) any { return g.Traits.FoeLevel(f) })
	c.Field("base_level", "integer", "Its level as printed or rolled.", func(f *state.Foe) any { return f.Level })
	c.Field("count", "integer", "How many there were.", func(f *state.Foe) any { return f.Count })
	c.Field("left", "integer", "How many stand.", func(f *state.Foe) any { return f.Left })
	c.Field("life", "integer", "The life of all that stand.", func(f *state.Foe) any { return f.LifeLeft() })
	c.Field("wounds", "integer", "The wounds of the one in front.", func(f *state.Foe) any { return f.Hurt })
	c.Variable("shaken", "integer", "How many will miss their next attacks.",
		func(f *state.Foe) any { return f.Shaken },
		func(f *state.Foe, v script.Value) { f.Shaken = min(max(v.Int(), 0), f.Left) })
	c.Action("wound", "amount: integer, by?: Hero", "Deals wounds, with awards and morale as for an attack.",
		func(f *state.Foe, call script.Call) {
			g.Fight.Hurt(&roll.Scene{
				Hero: script.Maybe[*state.Hero](call.Arg(2)), Foe: f, How: rules.ByPower,
			}, call.Arg(1).Int())
		})
	c.Action("slay", "count: integer, by?: Hero", "Deals just the wounds that fell some of them.",
		func(f *state.Foe, call script.Call) {
			g.Fight.Hurt(&roll.Scene{Hero: script.Maybe[*state.Hero](call.Arg(2)), Foe: f, How: rules.ByPower},
				min(call.Arg(1).Int(), f.Left)*f.Life-f.Hurt)
		})
	c.Action("heal", "amount: integer", "Heals the one in front.", func(f *state.Foe, call script.Call) {
		g.Fight.HealFoe(f, call.Arg(1).Int())
	})
	c.Action("dismiss", "", "Takes them all away, with no award. If no other foe must be beaten, the encounter is won.",
		func(f *state.Foe, _ script.Call) { g.Fight.Dismiss(f) })
	c.Action("strike", "hero: Hero",
		"Has a hero defend against one of its blows, at once. If it makes no attacks, another foe's will do.",
		func(f *state.Foe, call script.Call) {
			if h := script.Must[*state.Hero](call.Arg(1)); h.Active() && g.State.Fighting() {
				if f.Left == 0 || g.Traits.FoeAttacks(f) == 0 {
					f = g.Traits.Pursuer()
				}
				if f != nil {
					g.Fight.Defend(h, f, 0)
				}
			}
		})
	c.Action("award", "hero: Hero, count?: integer", "Pays a hero as for overcoming some of them, or one.",
		func(f *state.Foe, call script.Call) {
			g.Money.Award(script.Must[*state.Hero](call.Arg(1)), f, min(max(call.Arg(2).IntOr(1), 0), engine.MaxFoes))
		})
	defineTraits(g, c, "the foe", func(f *state.Foe) *state.Holder { return &f.Holder }, (*state.Foe).Is)
}

func (g api) defineQuest() {
	c := script.Define[*state.Quest](g.Game.API, "Quest", "A quest that the party has taken up.")
	c.Field("id", "string", "Its id.", func(e *state.Quest) any { return g.Game.IDFor(e.Quest) })
	c.Field("step", "string", "The id of the step that the party is at.", func(e *state.Quest) any { return e.StepID })
	c.Field("region", "string?", "Where that step takes place.",
		func(e *state.Quest) any { return idOf(g, e.Region()) })
	c.Field("state", `"open"|"done"|"failed"`, "How it stands.", func(e *state.Quest) any {
		return cmp.Or(e.Ending, state.QuestOpen)
	})
	c.Field("store", "table", "What it keeps while it is open.", func(e *state.Quest) any {
		return script.Store{In: &e.Stores, Name: e.Quest.Key()}
	})
	c.Query("has", "tag: string", "boolean", "Whether it has an id or tag.",
		func(e *state.Quest, call script.Call) any { return e.Quest.Is(g.tag(call, 1)) })
	c.Action("place", "step: string, region: string", "Sets where a step takes place.",
		func(e *state.Quest, call script.Call) {
			if e.Quest.StepIndex(call.Arg(1).Text()) < 0 {
				call.Failf("%s has no step %q", e.Quest.ID, call.Arg(1).Text())
			}
			e.PlaceStep(call.Arg(1).Text(), game.Named(g.Game, g.Rules.Regions, call.Arg(2)))
		})
	c.Action("advance", "", "Counts the step's goal as met.",
		func(e *state.Quest, _ script.Call) { g.Quests.Advance(e) })
	c.Action("fail", "", "Ends it in failure.", func(e *state.Quest, _ script.Call) {
		g.Quests.End(e, state.QuestFailed)
	})
}
