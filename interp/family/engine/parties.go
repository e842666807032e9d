package engine

import (
	"slices"

	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// passPlay hands play to the next party. That takes a turn of its own, so no question's turn begins with another party
// than the one that answers it.
func (g *Engine) passPlay() {
	g.State.PassPlay()
	g.startAfresh()
	g.Game.Tell(facts.PlayPassed{Number: g.State.Number, Founder: g.State.Founder})
}

// OutlivesLoss implements game.Engine. A party that loses while another is still playing only drops out.
func (g *Engine) OutlivesLoss() bool {
	s := g.State
	if !s.HasRival() {
		return false
	}
	s.Lost = true
	s.LeaveDungeons()
	g.Game.Tell(facts.PartyOut{Number: s.Number, Founder: s.Founder})
	return true
}

// findsDead deals with a monster that another party may have slain for good. If it is gone, the quests that wanted it
// defeated go on, with no fight and no treasure.
func (m *Encounters) findsDead(monster *rules.Monster) bool {
	if m.state.Others == nil || len(m.state.Survivors(monster)) > 0 {
		return false
	}
	m.game.Tell(facts.FoundDead{Monster: monster})
	m.engine.Quests.advanceAll(func(s *rules.Step) bool { return slices.ContainsFunc(s.Defeat, monster.Holds) })
	return true
}
