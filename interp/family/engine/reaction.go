package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// BribeQuestion asks whether to pay, and is an occasion for actions.
const BribeQuestion = "bribe"

type reactionRow = pack.Row[ReactionUse]

// rollReaction returns what some foes or gatekeepers do. A single reaction is not rolled.
func (g *Game) rollReaction(rows pack.Rows[ReactionUse], s scene) ReactionUse {
	if rows.Fixed() {
		return rows[0].Result
	}
	outcome := func(total int) (string, bool) {
		use := rows.For(total).Result
		return use.Name, use.Does != letsThePartyIn && use.Does != flees
	}
	t := Test{scene: s, kind: &g.Rules.Reaction, outcome: outcome}
	g.roll(&t)
	verdict, _ := outcome(t.Total)
	g.settle(&t, verdict)
	return rows.For(t.Total).Result
}

// react plays the foes' reaction, up to the point where a fight would start.
func (g *Game) react(e *Encounter) {
	e.reaction = g.rollReaction(e.Monster.Reactions, scene{})
	e.Reaction = e.reaction.ID
	g.fire(reactionRolled, &scene{}, e)
	if e.Outcome != "" {
		return
	}
	use := e.reaction
	g.Reach(&use.Head, "")
	switch use.Does {
	case Fights, FightsToTheEnd:
		e.hostile, e.Steady = true, use.Does == FightsToTheEnd
	case fleesIfFewer:
		e.hostile = !g.outnumbering()
		if e.hostile {
			g.Tellf("reaction", "They are not outnumbered, and so they fight.")
		} else {
			g.Tellf("reaction", "Outnumbered, they flee.")
		}
	case demands:
		d := g.rollDemand(use, e.Left())
		e.Price = d.each
		if g.bribe(d, "They ask", "fight them") {
			e.Outcome = Paid
		}
		e.hostile = true
	}
	g.playReaction(use)
}

// playReaction plays a reaction's text, effects and script.
func (g *Game) playReaction(use ReactionUse) {
	g.tellText(&use.Entry)
	g.apply(&use.Effect, &use.Entry, Use{})
	if use.Script.Script != nil && g.Fighters() > 0 && (g.Encounter == nil || g.Encounter.Outcome == "") {
		g.Call(use.Script.Script, game.RunHook, g.self(&use.Entry), &Use{Amount: use.Amount.String()})
	}
}
