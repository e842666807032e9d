package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/pack"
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
	m.dice.Roll(&t)
	roll.Settle(m.dice, &t, t)
	return rows.For(t.Total).Result
}

// react plays the foes' reaction, up to the point where a fight would start.
func (m *Encounters) react(e *state.Encounter) {
	use := m.rollReaction(&e.Monster.Reactions, 0)
	e.Reaction = use.Reaction
	if m.game.Hooks.fire(rules.ReactionRolled, &roll.Scene{}, e); !e.Open() {
		return
	}
	use.Reaction = e.Reaction
	m.base.Reach(&use.Head, "")
	switch use.Does {
	case rules.Fights, rules.FightsToTheEnd:
		e.Hostile, e.Steady = true, use.Does == rules.FightsToTheEnd
	case rules.FleesIfFewer:
		e.Hostile = !m.state.Outnumbering()
		tell(m.base, Outnumbered{!e.Hostile})
	case rules.Demands:
		d := m.game.Money.rollDemand(use, e.Left())
		e.Price = d.Each
		if m.game.Money.Bribe(Bribe{Demand: d}) {
			e.Outcome = state.Paid
		}
		e.Hostile = true
	}
	m.playReaction(use)
}

// playReaction plays a reaction's text, effects and script.
func (m *Encounters) playReaction(use rules.ReactionUse) {
	tellText(m.base, &use.Entry)
	m.game.Story.apply(&use.Effect, &use.Entry, Use{})
	if e := m.state.Encounter; use.Script.Script != nil && m.state.Fighters() > 0 && (e == nil || e.Open()) {
		m.game.Hooks.callEntry(&use.Entry, game.RunHook, &Use{Amount: use.Amount.String()})
	}
}
