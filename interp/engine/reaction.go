package engine

import (
	"slices"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/session"
	"norn/interp/text"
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
	if g.fire(reactionRolled, &scene{}, e); e.Outcome != "" {
		return
	}
	use := e.reaction
	switch g.Reach(&use.Head, ""); use.Does {
	case Fights, FightsToTheEnd:
		e.hostile, e.Steady = true, use.Does == FightsToTheEnd
	case fleesIfFewer:
		if e.hostile = !g.outnumbering(); e.hostile {
			g.Tellf("reaction", "They are not outnumbered, and so they fight.")
		} else {
			g.Tellf("reaction", "Outnumbered, they flee.")
		}
	case demands:
		d := g.rollDemand(use, e.Left())
		if e.Price = d.each; g.bribe(d, "They ask", "fight them") {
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

func (g *Game) rollDemand(use ReactionUse, count int) demand {
	return demand{max(g.amount(&use.Amount, "bribe", "the price", dice.Vars{Count: count}), 0), use.InWounds}
}

// bribe puts a demand to the party, and reports whether it paid. An action taken
// instead counts as not paying, and may settle the encounter itself.
func (g *Game) bribe(d demand, who, refusal string) (paid bool) {
	q := session.Question{ID: BribeQuestion, Text: g.sayf("%s %s.", who, g.describeDemand(d)), Notes: g.meetingNotes}
	pay := session.Option{ID: "pay", Text: "pay, and pass", Do: func() {
		g.meetDemand(d)
		paid = true
	}}
	if err := g.cannotMeet(d); err != nil {
		pay.Barred = err.Error()
	}
	actions := session.Menu{Whole: true}
	g.actionMenu(&actions, q.ID)
	if pay.Barred != "" && !slices.ContainsFunc(actions.Options, func(o session.Option) bool { return o.Barred == "" }) {
		g.Tellf("reaction", "%s %s.", q.Text, text.Capital(pay.Barred))
	}
	g.choose(&q, append([]session.Option{{ID: "refuse", Text: refusal, Do: func() {}}, pay}, actions.Options...)...)
	return paid
}
