package engine

import (
	"math"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

func (g *Game) heroClass() script.Class[*Hero] {
	return script.Define[*Hero](g.API, "Hero", "A member of the party, or one who was.")
}

func (g *Game) defineHero() {
	c, r := g.heroClass(), g.Rules
	c.Field("id", "string", "The word that names them. Keep this in a store, not the hero.", func(h *Hero) any { return h.ID })
	c.Field("name", "string", "Their name.", func(h *Hero) any { return h.Name })
	c.Field("class", "string", "Their class's id.", func(h *Hero) any { return h.Class.ID })
	c.Field("role", `"hero"|"ally"|"escort"`, "Their class's role.", func(h *Hero) any { return h.Class.Role })
	c.Field("level", "integer", "Their level, as curses leave it.", func(h *Hero) any { return h.Level() })
	c.Field("true_level", "integer", "Their level, whatever curses.", func(h *Hero) any { return h.TrueLevel })
	c.Field("at_cap", "boolean", "Whether they have the game's highest level.", func(h *Hero) any { return h.TrueLevel >= r.Levels.Cap })
	c.Field("life", "integer", "The life that they have left.", func(h *Hero) any { return h.Life() })
	c.Field("max_life", "integer", "Their life when unhurt.", func(h *Hero) any { return h.MaxLife() })
	c.Field("wounds", "integer", "Their ordinary wounds.", func(h *Hero) any { return h.Wounds })
	c.Field("money", "integer", "The money that they can spend.", func(h *Hero) any { return g.purse(h) })
	c.Field("active", "boolean", "Whether they are still with the party.", func(h *Hero) any { return h.Active() })
	c.Field("weapon", "Item?", "What is in their main hand.", func(h *Hero) any { return h.In(MainHand) })
	c.Field("gear", "Item[]", "All that they carry.", func(h *Hero) any { return h.Gear })
	c.Query("holding", "tag: string", "boolean", "Whether they hold or wear an item with an id or tag.", func(h *Hero, call script.Call) any { return h.holding(g.tag(call, 1)) })
	c.Query("carries", "tag: string", "boolean", "Whether they have such an item at all.", func(h *Hero, call script.Call) any { return h.hasItem(g.tag(call, 1)) })
	c.Query("may", "deed: string", "boolean", "Whether nothing forbids them a deed, such as \"targeted\".", func(h *Hero, call script.Call) any {
		name := call.Arg(1).Text()
		deed, known := deedNamed(name)
		if !known {
			call.Failf("there is no deed %q%s", name, text.Hint(name, names(Deeds())))
		}
		return !g.forbids(deed, &scene{hero: h})
	})
}

func (g *Game) defineHeroChanges() {
	c, r := g.heroClass(), g.Rules
	c.Method("wound", "amount: integer, options?: {cause?: string, lasting?: string}", "integer", "Deals wounds, which may kill, and returns what they came to.", func(h *Hero, call script.Call) any {
		options := call.Arg(2).Only("cause", "lasting")
		harm := Harm{scene: scene{hero: h}, Wounds: call.Arg(1).Int(), Lasting: call.Arg(1).Int()}
		if cause := options.Get("cause"); !cause.Nil() {
			harm.Cause = game.Named(r.Causes, cause)
		}
		if kind := options.Get("lasting"); !kind.Nil() {
			harm.Kind = game.Named(r.Wounds, kind)
		}
		return g.wound(&harm, false)
	})
	c.Method("heal", "amount: integer", "integer", "Heals ordinary wounds, and returns how many.", func(h *Hero, call script.Call) any { return g.heal(h, call.Arg(1).Int()) })
	c.Action("cure", "", "Removes every wound, lasting ones too.", func(h *Hero, _ script.Call) { g.cure(h) })
	c.Action("lose", "cause: string", "Takes them out of the party for good.", func(h *Hero, call script.Call) { g.lose(h, game.Named(r.Causes, call.Arg(1)), nil) })
	c.Action("earn", "amount: integer, why?: string", "Gives them money, as modifiers to earnings change it.", func(h *Hero, call script.Call) {
		n := call.Arg(1).Int()
		g.earnAll([]*Hero{h}, func(int) int { return n }, call.Arg(2).TextOr("Earned"))
	})
	c.Method("spend", "amount: integer", "integer", "Takes their money, as far as they have it, and returns what was taken.", func(h *Hero, call script.Call) any {
		paid := g.pay(h, call.Arg(1).Int())
		if paid > 0 {
			g.Tellf("money", "%s -%s.", h.Name, g.money(paid))
		}
		return paid
	})
	c.Method("give", "item: string, wear?: boolean", "Item", "Gives them an item. If they cannot carry it, the party is asked who does. With `wear`, even a locked one goes on.",
		func(h *Hero, call script.Call) any {
			return g.bestow(h, game.Named(r.Items, call.Arg(1)), call.Arg(2).Bool())
		})
	c.Action("undergo", "entry: string", "Plays a table, event, trait or item for this hero alone.", func(h *Hero, call script.Call) {
		entry := g.rowEntry(call.Arg(1))
		g.nested(func() { g.undergo(h, entry) })
	})
	c.Action("gain_level", "", "Raises their level by one, up to the cap.", func(h *Hero, _ script.Call) {
		if h.IsHero() && h.Active() && h.TrueLevel < r.Levels.Cap {
			g.gainLevel(h, false)
		}
	})
	defineCounters(g, c, func(h *Hero) *Hero { return h })
	defineHolder(g, c, func(h *Hero) *Holder { return &h.Holder }, (*Hero).Is)
	c.Action("grant", "trait: string", "Gives them a trait, and says so.", func(h *Hero, call script.Call) { g.grantHero(h, game.Named(r.Traits, call.Arg(1))) })
}

const testKeys = `{roll?: string, what?: string, need?: integer, under?: integer, add?: integer|"level", label?: string, foe?: Foe, grave?: boolean, pass?: string, fail?: string}`

func (g *Game) defineHeroTests() {
	c := g.heroClass()
	c.Method("save", "need: integer, what?: string, options?: {roll?: string, grave?: boolean}", "boolean",
		"Rolls a save of `need` or more against `what`. Failing is taken to be grave if the hero has 1 life left, unless `grave` says.", func(h *Hero, call script.Call) any {
			options := call.Arg(3).Only("roll", "grave")
			t := Test{scene: scene{hero: h}, kind: g.rollKind(options.Get("roll")), need: call.Arg(1).Int(), what: call.Arg(2).TextOr("save")}
			t.failureIsGrave = options.Get("grave").Bool()
			if options.Get("grave").Nil() {
				t.failureIsGrave = h.Life() == 1
			}
			return g.test(&t, "safe", "fails")
		})
	c.Method("test", "test: "+testKeys, "Roll",
		"Rolls a test that passes at `need` or more, or below `under`; read the result's `passed`. With roll = \"attack\" and a foe, it is a power aimed at that foe's level, with no class or weapon bonus.",
		func(h *Hero, call script.Call) any {
			t := g.readTest(h, call.Arg(1))
			g.test(&t, call.Arg(1).Get("pass").TextOr("succeeds"), call.Arg(1).Get("fail").TextOr("fails"))
			t.throw = nil
			return &t
		})
	c.Query("chance", "test: "+testKeys, "integer", "Returns the chance in 100 that such a test would pass.", func(h *Hero, call script.Call) any {
		return int(math.Round(100 * g.chance(g.readTest(h, call.Arg(1)))))
	})
}

func (g *Game) rollKind(v script.Value) *Roll {
	if v.Nil() {
		return &g.Rules.Save
	}
	all := g.Rules.allRolls()
	if i := slices.IndexFunc(all, func(r *Roll) bool { return r.ID == v.Text() && r.Dice.Given() }); i >= 0 {
		return all[i]
	}
	return game.Named(g.Rules.Rolls, v)
}

func (g *Game) readTest(h *Hero, v script.Value) Test {
	v.Only("roll", "what", "need", "under", "add", "label", "foe", "grave", "pass", "fail")
	t := Test{scene: scene{hero: h, foe: script.Maybe[*Foe](v.Get("foe"))}, kind: g.rollKind(v.Get("roll"))}
	switch under := v.Get("under"); {
	case t.kind == &g.Rules.Attack.Roll && t.foe != nil:
		t.how = byPower
		g.aim(&t)
		t.levelTerms = g.levelTerms(&t.scene, foeLevel)
	case !under.Nil():
		t.need, t.under = under.Int(), true
	default:
		t.need = v.Get("need").Int()
	}
	t.what, t.failureIsGrave = v.Get("what").TextOr(t.title()), v.Get("grave").Bool()
	if add := v.Get("add"); add.Printed() == "level" {
		g.addTerm(&t, h.Level(), "level", &t.kind.Entry)
	} else {
		g.addTerm(&t, add.IntOr(0), v.Get("label").TextOr("bonus"), &t.kind.Entry)
	}
	return t
}
