package luaapi

import (
	"math"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

func (g api) heroClass() script.Class[*state.Hero] {
	return script.Define[*state.Hero](g.Game.API, "Hero", "A member of the party, or one who was.")
}

func (g api) defineHero() {
	c, r := g.heroClass(), g.Rules
	c.Field("id", "string", "The word that names them. Keep this in a store, not the hero.",
		func(h *state.Hero) any { return h.ID })
	c.Field("name", "string", "Their name.", func(h *state.Hero) any { return h.Name })
	c.Field("class", "string", "Their class's id.", func(h *state.Hero) any { return g.Game.IDFor(h.Class) })
	c.Field("role", `"hero"|"ally"|"escort"`, "Their class's role.", func(h *state.Hero) any { return h.Class.Role })
	c.Field("level", "integer", "Their level, as curses leave it.", func(h *state.Hero) any {
		return g.Traits.Level(h)
	})
	c.Field("true_level", "integer", "Their level, whatever curses.", func(h *state.Hero) any { return h.TrueLevel })
	c.Field("at_cap", "boolean", "Whether they have the game's highest level.", func(h *state.Hero) any {
		return h.TrueLevel >= r.Levels.Cap
	})
	c.Field("life", "integer", "The life that they have left.", func(h *state.Hero) any { return g.Traits.Life(h) })
	c.Field("max_life", "integer", "Their life when unhurt.", func(h *state.Hero) any { return g.Traits.MaxLife(h) })
	c.Field("wounds", "integer", "Their ordinary wounds.", func(h *state.Hero) any { return h.Wounds })
	c.Field("money", "integer", "The money that they can spend.", func(h *state.Hero) any { return g.Money.Of(h) })
	c.Field("active", "boolean", "Whether they are still with the party.",
		func(h *state.Hero) any { return h.Active() })
	c.Field("place", "integer", "Their place in the marching order, from 1 at the front, or 0 if they are lost.",
		func(h *state.Hero) any { return slices.Index(g.State.Party, h) + 1 })
	c.Field("weapon", "Item?", "What is in their main hand.", func(h *state.Hero) any { return h.In(state.MainHand) })
	c.Field("gear", "Item[]", "All that they carry.", func(h *state.Hero) any { return h.Gear })
	c.Query("holding", "tag: string", "boolean", "Whether they hold or wear an item with an id or tag.",
		func(h *state.Hero, call script.Call) any { return h.Holding(g.tag(call, 1)) })
	c.Query("carries", "tag: string", "boolean", "Whether they have such an item at all.",
		func(h *state.Hero, call script.Call) any { return h.HasItem(g.tag(call, 1)) })
	c.Query("may", "deed: string, foe?: Foe", "boolean",
		"Whether nothing forbids them a deed, such as \"targeted\", against a foe if one is given.",
		func(h *state.Hero, call script.Call) any {
			name := call.Arg(1).Text()
			deed, known := rules.DeedNamed(name)
			if !known {
				call.Failf("there is no deed %q%s", name, text.Hint(name, rules.KeywordNames(rules.Deeds())))
			}
			return !g.Traits.Forbids(deed, &roll.Scene{Hero: h, Foe: script.Maybe[*state.Foe](call.Arg(2))})
		})
}

func (g api) defineHeroChanges() {
	c, r := g.heroClass(), g.Rules
	c.Method("wound", "amount: integer, options?: {cause?: string, lasting?: string}", "integer",
		"Deals wounds, which may kill, and returns what they came to.", func(h *state.Hero, call script.Call) any {
			var harm engine.Harm
			n := call.Arg(1).Int()
			harm.Hero = h
			harm.Wounds.Wounds = n
			harm.Lasting = n
			if options := call.Arg(2); !options.Nil() {
				harm.Cause = game.MaybeNamed(g.Game, r.Causes, options.Only("cause", "lasting").Get("cause"))
				harm.LastingKind = game.MaybeNamed(g.Game, r.Wounds, options.Get("lasting"))
			}
			return g.Party.Wound(&harm)
		})
	c.Method("heal", "amount: integer", "integer", "Heals ordinary wounds, and returns how many.",
		func(h *state.Hero, call script.Call) any { return g.Party.Heal(h, call.Arg(1).Int()) })
	c.Action("cure", "", "Removes every wound, lasting ones too.",
		func(h *state.Hero, _ script.Call) { g.Party.Cure(h) })
	c.Action("lose", "cause: string", "Takes them out of the party for good.", func(h *state.Hero, call script.Call) {
		g.Party.Lose(h, game.Named(g.Game, r.Causes, call.Arg(1)), nil)
	})
	c.Action("earn", "amount: integer, why?: string", "Gives them money, as modifiers to earnings change it.",
		func(h *state.Hero, call script.Call) {
			g.Money.EarnEach(facts.Earned{Why: call.Arg(2).TextOr("Earned")}, []*state.Hero{h}, call.Arg(1).Int())
		})
	c.Method("spend", "amount: integer", "integer",
		"Takes their money, as far as they have it, and returns what was taken.",
		func(h *state.Hero, call script.Call) any {
			return g.Money.Spend(h, call.Arg(1).Int())
		})
	c.Method("give", "item: string, wear?: boolean", "Item",
		"Gives them an item. If they cannot carry it, the party is asked who does. With `wear`, even a locked one "+
			"goes on.",
		func(h *state.Hero, call script.Call) any {
			return g.Gear.Give(h, game.Named(g.Game, r.Items, call.Arg(1)), call.Arg(2).Bool())
		})
	c.Action("undergo", "entry: string", "Plays a table, event, trait or item for this hero alone.",
		func(h *state.Hero, call script.Call) {
			entry := g.rowEntry(call.Arg(1))
			g.nested(func() { g.Story.PlayFor(h, entry) })
		})
	c.Action("gain_level", "", "Raises their level by one, up to the cap.",
		func(h *state.Hero, _ script.Call) { g.Party.Promote(h) })
	c.Action("lose_level", "", "Lowers their level by one, but not below 1. It never takes their last point of life.",
		func(h *state.Hero, _ script.Call) { g.Party.Demote(h) })
	defineCounters(g, c, func(h *state.Hero) *state.Hero { return h })
	defineHolder(g, c, func(h *state.Hero) *state.Holder { return &h.Holder }, (*state.Hero).Is)
	c.Action("grant", "trait: string", "Gives them a trait, and says so.", func(h *state.Hero, call script.Call) {
		g.Party.Grant(h, game.Named(g.Game, r.Traits, call.Arg(1)))
	})
}

const testKeys = `{roll?: string, what?: string, need?: integer, under?: integer, add?: integer|"level", label?: ` +
	`string, foe?: Foe, grave?: boolean, pass?: string, fail?: string}`

func (g api) defineHeroTests() {
	c := g.heroClass()
	c.Method("save", "need: integer, what?: string, options?: {roll?: string, grave?: boolean}", "boolean",
		"Rolls a save of `need` or more against `what`. Failing is taken to be grave if the hero has 1 life left, "+
			"unless `grave` says.", func(h *state.Hero, call script.Call) any {
			options := call.Arg(3).Only("roll", "grave")
			t := roll.Test{
				Scene: roll.Scene{Hero: h},
				Roll:  g.rollKind(options.Get("roll")),
				Need:  call.Arg(1).Int(),
				For:   roll.For{Role: roll.Save, Name: call.Arg(2).TextOr("save")},
			}
			t.FailureIsGrave = options.Get("grave").Bool()
			if options.Get("grave").Nil() {
				t.FailureIsGrave = g.Traits.Life(h) == 1
			}
			return g.Dice.Test(&t)
		})
	c.Method("test", "test: "+testKeys, "Roll",
		"Rolls a test that passes at `need` or more, or below `under`; read the result's `passed`. With roll = "+
			"\"attack\" and a foe, it is a power aimed at that foe's level, with no class or weapon bonus.",
		func(h *state.Hero, call script.Call) any {
			t := g.readTest(h, call.Arg(1))
			g.Dice.Roll(t)
			g.Dice.Report(t, roll.Tested{
				Test: *t, Pass: call.Arg(1).Get("pass").TextOr(""), Fail: call.Arg(1).Get("fail").TextOr(""),
			})
			return t
		})
	c.Query("chance", "test: "+testKeys, "integer", "Returns the chance in 100 that such a test would pass.",
		func(h *state.Hero, call script.Call) any {
			return int(math.Round(100 * g.Traits.ChanceOf(g.Traits.Preview(g.readTest(h, call.Arg(1))))))
		})
}

func (g api) rollKind(v script.Value) *rules.Roll {
	if v.Nil() {
		return &g.Rules.Save
	}
	id := g.Rules.Content.Resolve(g.Rules.Rolls.Name, v.Text(), g.Game.Speaker())
	i := slices.IndexFunc(g.Rules.AllRolls(), func(r *rules.Roll) bool { return r.ID == id && r.Dice.Given() })
	if i >= 0 {
		return g.Rules.AllRolls()[i]
	}
	return game.Named(g.Game, g.Rules.Rolls, v)
}

func (g api) readTest(h *state.Hero, v script.Value) *roll.Test {
	t := &roll.Test{Scene: roll.Scene{Hero: h}, Roll: &g.Rules.Save, Judged: true}
	add := 0
	label := "bonus"
	named, byLevel := false, false
	for key, field := range v.Named {
		switch key {
		case "roll":
			t.Roll = g.rollKind(field)
		case "what":
			t.Name, named = field.Text(), true
		case "under":
			t.Need, t.Under = field.Int(), true
		case "add":
			byLevel = field.IsText() && field.Text() == "level"
			if !byLevel {
				add = field.Int()
			}
		case "label":
			label = field.Printed()
		case "foe":
			t.Foe = script.Must[*state.Foe](field)
		case "grave":
			t.FailureIsGrave = field.Bool()
		case "need", "pass", "fail":
		default:
			v.Only("roll", "what", "need", "under", "add", "label", "foe", "grave", "pass", "fail")
		}
	}
	if t.Roll == &g.Rules.Attack.Roll && t.Foe != nil {
		t.How, t.Under = rules.ByPower, false
		g.Traits.AsAttack(t)
	} else if !t.Under {
		t.Need = v.Get("need").Int()
	}
	if !named {
		t.Name = strings.ToLower(t.Roll.Name)
	}
	if byLevel {
		add, label = g.Traits.Level(h), "level"
	}
	t.Add(add, label, &t.Roll.Entry)
	return t
}
