package engine

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// moment defines the class of a hook's argument that is about a hero and a foe.
func moment[T any](g *Game, name, doc, heroType, foeType string, about func(T) *scene) script.Class[T] {
	c := script.Define[T](g.API, name, doc)
	c.Fleeting()
	c.Field("hero", heroType, "The hero concerned.", func(self T) any { return about(self).hero })
	c.Field("foe", foeType, "The foe concerned.", func(self T) any { return about(self).foe })
	c.Query("is", "how: string", "boolean", "Whether it is made in a way that a condition's `how` names, such as \"melee\".", func(self T, call script.Call) any {
		how := call.Arg(1).Text()
		if !slices.Contains(mannerNames[:], how) {
			call.Failf("there is no way called %q%s", how, text.Hint(how, mannerNames[:]))
		}
		return about(self).how&mannerOf(how) != 0
	})
	return c
}

func (g *Game) defineMoments() {
	g.defineFightMoments()
	g.defineRoll()

	use := script.Define[*Use](g.API, "Use", "The occasion of an action, a reaction or an event.")
	use.Field("hero", "Hero?", "Who takes the action.", func(u *Use) any { return u.Hero })
	use.Field("action", "string?", "Its word, such as \"attack\".", func(u *Use) any { return orNil(u.Action) })
	use.Field("target", "Hero?", "The hero that it is aimed at.", func(u *Use) any { return u.Target })
	use.Field("foe", "Foe?", "The foe that it is aimed at.", func(u *Use) any { return u.Foe })
	use.Field("item", "Item?", "The weapon that it is aimed at.", func(u *Use) any { return u.Gear })
	use.Field("amount", "string?", "The dice written after a reaction.", func(u *Use) any { return orNil(u.Amount) })

	result := script.Define[*Result](g.API, "Result", "A table's row, while it may be changed.")
	result.Field("table", "string", "The id of the table or region.", func(r *Result) any { return r.Table.ID })
	result.Field("total", "integer", "The total rolled.", func(r *Result) any { return r.Total })
	result.Bool("reroll", "Set it to roll again.", func(r *Result) *bool { return &r.Reroll })
	result.Variable("entry", "string?", "The id of what the row gives. Set it to another, or to nil for nothing.", func(r *Result) any {
		if r.Entry == nil {
			return nil
		}
		return r.Entry.Heading().ID
	}, func(r *Result, v script.Value) {
		r.Entry = nil
		if !v.Nil() {
			r.Entry = g.rowEntry(v)
		}
	})

	loss := script.Define[*Loss](g.API, "Loss", "A member who has left the party.")
	loss.Field("hero", "Hero", "Who it is.", func(l *Loss) any { return l.Hero })
	loss.Field("foe", "Foe?", "The foe whose blow it was.", func(l *Loss) any { return l.Foe })
	loss.Field("cause", "string", "The cause's id.", func(l *Loss) any { return idOf(l.Hero.Cause) })
	loss.Variable("fate", "string", "The id of their fate.", func(l *Loss) any { return idOf(l.Hero.Fate) }, func(l *Loss, v script.Value) {
		if fate := game.Named(g.Rules.Fates, v); !l.Hero.Active() {
			l.Hero.Fate = fate
		}
	})

	gain := script.Define[*Gain](g.API, "Gain", "A level gained, or a member joining.")
	gain.Field("hero", "Hero", "Who it is.", func(gain *Gain) any { return gain.Hero })
	gain.Field("recruit", "boolean", "Whether they are being made at that level, and have not earned it.", func(gain *Gain) any { return gain.Recruit })
}

func (g *Game) defineRoll() {
	c := moment(g, "Roll", "A test.", "Hero?", "Foe?", func(t *Test) *scene { return &t.scene })
	c.Field("kind", "string", "The id of its kind of roll.", func(t *Test) any { return t.kind.ID })
	c.Field("need", "integer", "The total that it is judged by.", func(t *Test) any { return t.need })
	c.Field("total", "integer", "Its total.", func(t *Test) any { return t.Total })
	c.Field("natural", "integer", "The first face of the die that counted, or 0 if none was rolled.", func(t *Test) any { return t.Natural })
	c.Field("passed", "boolean", "Whether it passed.", func(t *Test) any { return t.Passed })
	c.Field("fumble", "boolean", "Whether it failed on a natural 1.", func(t *Test) any { return t.Fumble })
	c.Field("wounds", "integer", "For an attack on a foe, the wounds that its total comes to.", func(t *Test) any { return g.woundsOf(t) })
	c.Action("add", "amount: integer, label: string", "Adds a modifier, in before_roll.", func(t *Test, call script.Call) {
		g.addTerm(t, call.Arg(1).Int(), call.Arg(2).Text(), &t.kind.Entry)
	})
}

func (g *Game) defineFightMoments() {
	attack := moment(g, "Attack", "One attack roll with a weapon or bare hands.", "Hero", "Foe", func(a *Attack) *scene { return &a.scene })
	attack.Field("weapon", "Item?", "The weapon used.", func(a *Attack) any { return a.gear })
	attack.Field("number", "integer", "Which of the hero's attacks with that hand it is in this action, from 1.", func(a *Attack) any { return a.Number })
	attack.Field("fumble", "boolean", "Whether it was a natural 1.", func(a *Attack) any { return a.Fumble })
	attack.Field("wounded", "boolean", "Whether it deals any wound.", func(a *Attack) any { return a.Wounds > 0 })
	attack.Int("wounds", "The wounds that it deals. The hook attack_damage may set it.", func(a *Attack) *int { return &a.Wounds })
	attack.Bool("again", "Set it in after_attack for one more attack with the main hand.", func(a *Attack) *bool { return &a.Again })

	blow := moment(g, "Blow", "One attack of a foe's, once it is resolved.", "Hero", "Foe", func(b *Blow) *scene { return &b.scene })
	blow.Field("wounded", "boolean", "Whether it wounded the hero.", func(b *Blow) any { return b.Wounds > 0 })
	blow.Field("wounds", "integer", "How many wounds it dealt.", func(b *Blow) any { return b.Wounds })
	blow.Field("fumble", "boolean", "Whether the defence was a natural 1.", func(b *Blow) any { return b.Fumble })

	harm := moment(g, "Harm", "Wounds about to be taken. It has a foe only if it comes from a blow.", "Hero", "Foe?", func(h *Harm) *scene { return &h.scene })
	harm.Int("wounds", "All the wounds.", func(h *Harm) *int { return &h.Wounds })
	harm.Int("lasting", "How many of them are lasting.", func(h *Harm) *int { return &h.Lasting })
	harm.Field("fumble", "boolean", "Whether it comes from a natural 1 in defence.", func(h *Harm) any { return h.Fumble })

	hit := moment(g, "Hit", "Wounds dealt to a foe, or its defeat. It may have no hero.", "Hero?", "Foe", func(h *Hit) *scene { return &h.scene })
	hit.Field("weapon", "Item?", "The weapon that dealt it.", func(h *Hit) any { return h.gear })
	hit.Field("outcome", "string?", "How the foe was defeated: \"slain\", \"routed\", or a script's own word.", func(h *Hit) any { return orNil(h.How) })
	hit.Int("wounds", "The wounds. The hook before_foe_wounded may set it.", func(h *Hit) *int { return &h.Wounds })
	hit.Bool("rout", "Set it in before_foe_wounded to have the foes flee instead, to the hero's credit.", func(h *Hit) *bool { return &h.Rout })

	turn := script.Define[*FoeTurn](g.API, "FoeTurn", "One foe's part in the foes' turn.")
	turn.Field("foe", "Foe", "The foe.", func(p *FoeTurn) any { return p.Foe })
	turn.Field("shaken", "boolean", "Whether all of its group are shaken, and so do nothing.", func(p *FoeTurn) any { return p.Foe.Shaken >= p.Foe.Left })
	turn.Bool("skip", "Set it to have the foe make no attacks.", func(p *FoeTurn) *bool { return &p.Skip })
}

func (g *Game) defineSelf() {
	c := script.Define[*HeldTrait](g.API, "Trait", "The self of a hook: the entry whose script it is, with its parameters and its holder.")
	c.Field("id", "string", "The entry's id.", func(b *HeldTrait) any { return b.ID })
	c.Field("name", "string", "Its name.", func(b *HeldTrait) any { return b.Name })
	c.Field("params", "table", "Its params, with those that its holder gave it.", func(b *HeldTrait) any { return b.params })
	c.Field("store", "table", "What it keeps between turns, for this holder alone.", func(b *HeldTrait) any { return script.Store{In: &b.holder.Stores, Name: b.Key()} })
	c.Field("hero", "Hero?", "The hero who holds it, or who carries the item that does.", func(b *HeldTrait) any { return b.hero })
	c.Field("item", "Item?", "The item that holds it.", func(b *HeldTrait) any { return b.gear })
	c.Field("foe", "Foe?", "The foe that holds it.", func(b *HeldTrait) any { return b.foe })
	c.Field("quest", "Quest?", "The quest that holds it.", func(b *HeldTrait) any { return b.quest })
	c.Action("remove", "", "Ends the trait if it was gained, or else takes away its item.", func(b *HeldTrait, _ script.Call) { g.remove(b) })
}
