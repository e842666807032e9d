package engine

import (
	"errors"
	"fmt"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A demand is a price on each hero's head, in money or in wounds.
type demand struct {
	each     int
	inWounds bool
}

func (g *Game) describeDemand(d demand) string {
	if d.inWounds {
		return text.Count(d.each, "wound") + " each"
	}
	return g.money(d.each) + " each"
}

// cannotMeet says why the party cannot pay, or returns nil.
func (g *Game) cannotMeet(d demand) error {
	heroes := g.Heroes()
	if !d.inWounds && (g.Rules.Party.Money.Shared || g.allows(toPool, &scene{})) {
		if total := d.each * len(heroes); g.Wealth() < total {
			return fmt.Errorf("it comes to %s, and the party has %d", g.money(total), g.Wealth())
		}
		return nil
	}
	able := func(h *Hero) bool { return d.inWounds && h.Life() > d.each || !d.inWounds && g.purse(h) >= d.each }
	short := text.And(text.Each(slices.DeleteFunc(heroes, able), func(h *Hero) string { return h.Name }))
	switch {
	case short == "":
		return nil
	case d.inWounds:
		return errors.New("it would kill " + short)
	}
	return errors.New("it is more than " + short + " can pay")
}

func (g *Game) meetDemand(d demand) {
	lack := 0
	for _, h := range g.Heroes() {
		if d.inWounds {
			h.Wounds += d.each
		} else {
			lack += d.each - g.pay(h, d.each)
		}
	}
	g.payTogether(lack)
	g.Tellf("money", "The party pays %s.", g.describeDemand(d))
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
