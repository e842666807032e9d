package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// splitPot shares out the money that was found.
func (p *Purse) splitPot() {
	if p.turn.pot > 0 {
		p.splitHaul(nil)
	}
}

// A Haul is money that was found, as hooks see it. Foe is set if it is the treasure of a foe that was just defeated.
type Haul struct {
	Foe   *state.Foe
	Money int
}

// splitHaul lets traits change the money in the pot, and then shares it out. from is the defeated foe whose treasure it
// is, or nil.
func (p *Purse) splitHaul(from *state.Foe) {
	found, s := p.turn.pot, roll.Scene{Foe: from}
	p.turn.pot = 0
	if p.state.Fighters() == 0 {
		return
	}
	pot := p.dice.Value(rules.TreasureMoney, found, &s)
	if pot != found {
		p.game.Tell(facts.HaulChanged{Scene: s, Found: found, Amount: pot})
	}
	if pot > 0 {
		pot = revise(&p.engine.Hooks, rules.BeforeTreasure, &s, Haul{from, pot}).Money
	}
	if pot <= 0 || p.state.Fighters() == 0 {
		return
	}
	heroes := p.state.Heroes()
	if p.rules.Party.Money.Shared || len(heroes) == 0 {
		p.state.Add(nil, p.rules.Party.Money, pot)
		p.game.Tell(facts.MoneyMoved{Amount: pot})
		return
	}
	shares := evenShares(pot, len(heroes))
	if len(heroes) > 1 {
		q := questionAbout(facts.Split{Pot: pot})
		q.Default = session.Option{Move: game.Verb("even"), Do: func() {}}
		q.Menu = func(m *session.Menu) { p.splitMenu(m, heroes, pot, shares) }
		p.game.Ask(q)
	}
	p.earnShares(facts.Earned{Treasure: true}, heroes, shares)
}

// splitMenu adds the ways to split a pot. The one that is taken is copied into chosen.
func (p *Purse) splitMenu(m *session.Menu, heroes []*state.Hero, pot int, chosen []int) {
	add := func(move session.Move, group string, shares facts.Shares) {
		m.Add(session.Option{Move: move, About: shares, Group: group, Do: func() { copy(chosen, shares.Amounts) }})
	}
	add(game.Verb("even"), "", facts.Shares{Amounts: evenShares(pot, len(heroes))})
	if p.rules.Levels.Cost.Given() {
		add(game.Verb("level"), "", facts.Shares{Amounts: p.levelShares(heroes, pot), ForLevels: true})
	}
	for i, h := range heroes {
		all := make([]int, len(heroes))
		all[i] = pot
		add(session.Move{Verb: "all", Hero: h.ID}, "all HERO", facts.Shares{Amounts: all})
	}
	m.Add(session.Option{
		Move:   game.Verb("split"),
		About:  facts.OfferOwnSplit,
		Tail:   "AMOUNTS",
		Hidden: true,
		Form:   true,
		Parse: func(line string) (func(), error) {
			shares, err := readShares(line, len(heroes), pot)
			return func() { copy(chosen, shares) }, err
		},
	})
}
