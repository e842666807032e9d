package luaapi

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
)

// moment defines the class of a hook's argument that is about a hero and a foe.
func moment[T any](g api, name, doc, heroType, foeType string, about func(T) *roll.Scene) script.Class[T] {
	c := script.Define[T](g.Game.API, name, doc)
	c.Field("hero", heroType, "The hero concerned.", func(self T) any { return about(self).Hero })
	c.Field("foe", foeType, "The foe concerned.", func(self T) any { return about(self).Foe })
	c.Query("is", "how: string", "boolean",
		"Whether it is made in a way that a condition's `how` names, such as \"melee\".",
		func(self T, call script.Call) any {
			how := call.Arg(1).Text()
			if !slices.Contains(rules.Manners(), how) {
				call.Failf("there is no way called %q%s", how, text.Hint(how, rules.Manners()))
			}
			return about(self).How&rules.MannerOf(how) != 0
		})
	return c
}

func (g api) defineMoments() {
	g.defineFightMoments()
	g.defineRoll()

	use := script.Define[*engine.Use](g.Game.API, "Use", "The occasion of an action, a reaction or an event.")
	use.Field("hero", "Hero?", "Who takes the action.", func(u *engine.Use) any { return u.Hero })
	use.Field("action", "string?", "Its word, such as \"attack\".", func(u *engine.Use) any { return orNil(u.Action) })
	use.Field("target", "Hero?", "The hero that it is aimed at.", func(u *engine.Use) any { return u.Target })
	use.Field("foe", "Foe?", "The foe that it is aimed at.", func(u *engine.Use) any { return u.Foe })
	use.Field("item", "Item?", "The weapon that it is aimed at.", func(u *engine.Use) any { return u.Gear })
	use.Field("amount", "string?", "The dice written after a reaction.", func(u *engine.Use) any {
		return orNil(u.Amount)
	})

	result := script.Define[*engine.RowResult](g.Game.API, "Result", "A table's row, while it may be changed.")
	result.Field("table", "string", "The id of the table or region.",
		func(r *engine.RowResult) any { return g.Game.IDFor(r.Table) })
	result.Field("total", "integer", "The total rolled.", func(r *engine.RowResult) any { return r.Total })
	result.Bool("reroll", "Set it to roll again.", func(r *engine.RowResult) *bool { return &r.Reroll })
	result.Variable("entry", "string?", "The id of what the row gives. Set it to another, or to nil for nothing.",
		func(r *engine.RowResult) any {
			if r.Entry == nil {
				return nil
			}
			return g.Game.IDFor(r.Entry)
		}, func(r *engine.RowResult, v script.Value) {
			r.Entry = nil
			if !v.Nil() {
				r.Entry = g.rowEntry(v)
			}
		})

	loss := script.Define[*engine.Loss](g.Game.API, "Loss", "A member who has left the party.")
	loss.Field("hero", "Hero", "Who it is.", func(l *engine.Loss) any { return l.Hero })
	loss.Field("foe", "Foe?", "The foe whose blow it was.", func(l *engine.Loss) any { return l.Foe })
	loss.Field("cause", "string", "The cause's id.", func(l *engine.Loss) any { return idOf(g, l.Hero.Cause) })
	loss.Variable("fate", "string", "The id of their fate.", func(l *engine.Loss) any { return idOf(g, l.Hero.Fate) },
		func(l *engine.Loss, v script.Value) {
			if fate := game.Named(g.Game, g.Rules.Fates, v); !l.Hero.Active() {
				l.Hero.Fate = fate
			}
		})

	gain := script.Define[*engine.Gain](g.Game.API, "Gain", "A level gained, or a member joining.")
	gain.Field("hero", "Hero", "Who it is.", func(gain *engine.Gain) any { return gain.Hero })
	gain.Field("recruit", "boolean", "Whether they are being made at that level, and have not earned it.",
		func(gain *engine.Gain) any { return gain.Recruit })
}

func (g api) defineRoll() {
	c := moment(g, "Roll", "A test.", "Hero?", "Foe?", func(t *roll.Test) *roll.Scene { return &t.Scene })
	c.Field("kind", "string", "The id of its kind of roll.", func(t *roll.Test) any { return g.Game.IDFor(t.Roll) })
	c.Field("need", "integer", "The total that it is judged by.", func(t *roll.Test) any { return t.Need })
	c.Field("total", "integer", "Its total.", func(t *roll.Test) any { return t.Total })
	c.Field("natural", "integer", "The first face of the die that counted, or 0 if none was rolled.",
		func(t *roll.Test) any { return t.Natural })
	c.Field("passed", "boolean", "Whether it passed.", func(t *roll.Test) any { return t.Passed })
	c.Field("fumble", "boolean", "Whether it failed on a natural 1.", func(t *roll.Test) any { return t.Fumble })
	c.Field("wounds", "integer", "For an attack on a foe, the wounds that its total comes to.", func(t *roll.Test) any {
		return g.Traits.WoundsOf(t)
	})
	c.Action("add", "amount: integer, label: string", "Adds a modifier, in before_roll.",
		func(t *roll.Test, call script.Call) {
			t.Add(call.Arg(1).Int(), call.Arg(2).Text(), &t.Roll.Entry)
		})
}

func (g api) defineFightMoments() {
	attack := moment(g, "Attack", "One attack roll with a weapon or bare hands.", "Hero", "Foe",
		func(a *engine.Attack) *roll.Scene { return &a.Scene })
	attack.Field("weapon", "Item?", "The weapon used.", func(a *engine.Attack) any { return a.Gear })
	attack.Field("number", "integer", "Which of the hero's attacks with that hand it is in this action, from 1.",
		func(a *engine.Attack) any { return a.Number })
	attack.Field("fumble", "boolean", "Whether it was a natural 1.", func(a *engine.Attack) any { return a.Fumble })
	attack.Field("wounded", "boolean", "Whether it deals any wound.",
		func(a *engine.Attack) any { return a.Wounds > 0 })
	attack.Int("wounds", "The wounds that it deals. The hook attack_damage may set it.",
		func(a *engine.Attack) *int { return &a.Wounds })
	attack.Bool("again", "Set it in after_attack for one more attack with the main hand.",
		func(a *engine.Attack) *bool { return &a.Again })

	blow := moment(g, "Blow", "One attack of a foe's, once it is resolved.", "Hero", "Foe",
		func(b *engine.Blow) *roll.Scene { return &b.Scene })
	blow.Field("wounded", "boolean", "Whether it wounded the hero.", func(b *engine.Blow) any { return b.Wounds > 0 })
	blow.Field("wounds", "integer", "How many wounds it dealt.", func(b *engine.Blow) any { return b.Wounds })
	blow.Field("fumble", "boolean", "Whether the defence was a natural 1.",
		func(b *engine.Blow) any { return b.Fumble })

	harm := moment(g, "Harm", "Wounds about to be taken. It has a foe only if it comes from a blow.", "Hero", "Foe?",
		func(h *engine.Harm) *roll.Scene { return &h.Scene })
	harm.Int("wounds", "All the wounds.", func(h *engine.Harm) *int { return &h.Wounds.Wounds })
	harm.Int("lasting", "How many of them are lasting.", func(h *engine.Harm) *int { return &h.Lasting })
	harm.Field("fumble", "boolean", "Whether it comes from a natural 1 in defence.",
		func(h *engine.Harm) any { return h.Fumble })

	hit := moment(g, "Hit", "Wounds dealt to a foe, or its defeat. It may have no hero.", "Hero?", "Foe",
		func(h *engine.Hit) *roll.Scene { return &h.Scene })
	hit.Field("weapon", "Item?", "The weapon that dealt it.", func(h *engine.Hit) any { return h.Gear })
	hit.Field("outcome", "string?", "How the foe was defeated: \"slain\", \"routed\", or a script's own word.",
		func(h *engine.Hit) any { return orNil(h.Outcome) })
	hit.Int("wounds", "The wounds. The hook before_foe_wounded may set it.",
		func(h *engine.Hit) *int { return &h.Wounds })
	hit.Bool("rout", "Set it in before_foe_wounded to have the foes flee instead, to the hero's credit.",
		func(h *engine.Hit) *bool { return &h.Rout })
	hit.Bool("morale", "Set it in before_foe_wounded to have any who are left make a morale roll, due or not.",
		func(h *engine.Hit) *bool { return &h.Morale })

	turn := script.Define[*engine.FoeTurn](g.Game.API, "FoeTurn", "One foe's part in the foes' turn.")
	turn.Field("foe", "Foe", "The foe.", func(p *engine.FoeTurn) any { return p.Foe })
	turn.Field("shaken", "boolean", "Whether all of its group are shaken, and so do nothing.",
		func(p *engine.FoeTurn) any { return p.Foe.Shaken >= p.Foe.Left })
	turn.Bool("skip", "Set it to have the foe make no attacks.", func(p *engine.FoeTurn) *bool { return &p.Skip })
}

func (g api) defineSelf() {
	c := script.Define[*roll.ActiveTrait](g.Game.API, "Trait",
		"The self of a hook: the entry whose script it is, with its parameters and its holder.")
	c.Field("id", "string", "The entry's id.", func(b *roll.ActiveTrait) any { return g.Game.IDFor(b) })
	c.Field("name", "string", "Its name.", func(b *roll.ActiveTrait) any { return b.Name })
	c.Field("params", "table", "Its params, with those that its holder gave it.",
		func(b *roll.ActiveTrait) any { return b.Args })
	c.Field("store", "table", "What it keeps between turns, for this holder alone.", func(b *roll.ActiveTrait) any {
		return script.Store{In: &b.Holder.Stores, Name: b.Key()}
	})
	c.Field("hero", "Hero?", "The hero who holds it, or who carries the item that does.",
		func(b *roll.ActiveTrait) any { return b.Hero })
	c.Field("item", "Item?", "The item that holds it.", func(b *roll.ActiveTrait) any { return b.Gear })
	c.Field("foe", "Foe?", "The foe that holds it.", func(b *roll.ActiveTrait) any { return b.Foe })
	c.Field("quest", "Quest?", "The quest that holds it.", func(b *roll.ActiveTrait) any { return b.Quest })
	c.Action("remove", "", "Ends the trait if it was gained, or else takes away its item.",
		func(b *roll.ActiveTrait, _ script.Call) { g.Actions.UseUp(b) })
}
