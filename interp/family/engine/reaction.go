package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// rollReaction returns what some foes or gatekeepers do. A single reaction is not rolled.
func (m *Encounters) rollReaction(rows *pack.Rows[rules.ReactionUse], how rules.Manner) rules.ReactionUse {
	if rows.Fixed() {
		return (*rows)[0].Result
	}
	t := roll.Test{Scene: roll.Scene{How: how}, Roll: &m.rules.Reaction, Reactions: rows}
	m.dice.RollAndTell(&t)
	return rows.For(t.Total).Result
}

// react plays the foes' reaction, up to the point where a fight would start. The reaction is rolled unless use already
// names one.
func (m *Encounters) react(e *state.Encounter, use rules.ReactionUse) {
	if use.Reaction == nil {
		use = m.rollReaction(&e.Monster.Reactions, 0)
	}
	e.Reaction = use.Reaction
	m.engine.Hooks.fire(rules.ReactionRolled, &roll.Scene{}, e)
	if !e.Open() {
		return
	}
	use.Reaction = e.Reaction
	e.First = cmp.Or(e.Reaction.First, e.First)
	m.game.NoteReached(&use.Head, "")
	switch use.Does {
	case rules.Fights, rules.FightsToTheEnd:
		e.Hostile = true
		e.Steady = use.Does == rules.FightsToTheEnd
	case rules.FleesIfFewer:
		e.Hostile = !m.traits.Outnumbering()
		m.game.Tell(facts.Outnumbered{Fled: !e.Hostile})
	case rules.Demands:
		d := m.engine.Money.rollDemand(use, e.Left())
		e.Price = d.Each
		if m.engine.Money.Bribe(facts.Bribe{Demand: d}) {
			e.Outcome = state.Paid
		}
		e.Hostile = true
	}
	m.playReaction(use)
	if use.Chase && e.Open() && !e.Hostile {
		m.engine.Fight.chase(e)
	}
}

// approach settles who strikes first, and has the foes react unless that is the party.
func (m *Encounters) approach(e *state.Encounter, given rules.ReactionUse) {
	peaceable := func(row pack.Row[rules.ReactionUse]) bool {
		return row.Result.Does != rules.Fights && row.Result.Does != rules.FightsToTheEnd ||
			row.Result.First == rules.PartyFirst
	}
	switch {
	case e.First != rules.FirstByChoice:
	case given.Reaction != nil:
		e.First = rules.FoesFirst
	case slices.ContainsFunc(e.Monster.Reactions, peaceable):
		m.game.Ask(offering(questionAbout(facts.Approach{}),
			offer("attack", facts.OfferStrikeFirst, func() { e.First = rules.PartyFirst }),
			offer("wait", facts.OfferAwait, func() { e.First = rules.FoesFirst })))
	default:
		e.First = rules.PartyFirst
	}
	if e.First == rules.PartyFirst && given.Reaction == nil {
		e.Hostile = true
		e.Steady = e.Steady || unyielding(e.Monster)
	} else if e.Open() {
		m.react(e, given)
	}
}

// unyielding reports whether a monster's only reaction is to fight to the end.
func unyielding(monster *rules.Monster) bool {
	return !slices.ContainsFunc(monster.Reactions, func(row pack.Row[rules.ReactionUse]) bool {
		return row.Result.Does != rules.FightsToTheEnd
	})
}

// decideOutcome plays an effect's `foes` key, which makes the foes of the open encounter fight, yield or leave. If they
// yield, the hero by has the credit.
func (m *Encounters) decideOutcome(how string, by *state.Hero) {
	switch e := m.state.Encounter; {
	case !e.Open() || e.Monster == nil:
	case how == rules.Fights, how == rules.FightsToTheEnd:
		e.Hostile = true
		e.Steady = e.Steady || how == rules.FightsToTheEnd
	case how == "yield":
		m.engine.Fight.Overcome(by, "overcome")
	case how == state.Paid:
		endWithoutFoes(e, state.Paid)
	default:
		endWithoutFoes(e, state.Passed)
	}
}

// playReaction plays a reaction's text, effects and script.
func (m *Encounters) playReaction(use rules.ReactionUse) {
	o := contextOf(&use.Entry, Use{})
	if !m.engine.Story.applies(&use.Effect, &o) {
		return
	}
	tellText(m.game, &use.Entry)
	m.engine.Story.play(&use.Effect, o)
	if e := m.state.Encounter; use.Script.Script != nil && m.state.Fighters() > 0 && (e == nil || e.Open()) {
		m.engine.Hooks.callEntry(&use.Entry, game.RunHook, &Use{Amount: use.Amount.String()})
	}
}
