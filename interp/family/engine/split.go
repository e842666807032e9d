package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A split is some money being shared out.
type split struct {
	heroes   []*state.Hero
	pot      int
	shares   []int
	question session.Question
}

// newSplit shares a pot evenly. The caller leaves it idle when done.
func (p *Purse) newSplit(heroes []*state.Hero, pot int) *split {
	s := p.idle
	if p.idle = nil; s == nil {
		s = &split{question: *about(facts.Split{})}
		s.question.Default, s.question.Advice = session.Option{Move: game.Verb("even"), Do: func() {}}, game.Verb("level")
		s.question.Menu = func(m *session.Menu) { p.splitMenu(m, s) }
	}
	s.heroes, s.pot, s.shares = heroes, pot, state.EvenShares(s.shares[:0], pot, len(heroes))
	return s
}

// splitPot shares out the money that was found.
func (p *Purse) splitPot() {
	if p.pot > 0 {
		p.splitHaul(nil)
	}
}

// A Haul is money that was found, as hooks see it. It is a foe's if that was just defeated.
type Haul struct {
	Foe   *state.Foe
	Money int
}

// splitHaul is splitPot, with whatever traits make of the money.
func (p *Purse) splitHaul(from *state.Foe) {
	found, s := p.pot, roll.Scene{Foe: from}
	if p.pot = 0; p.state.Fighters() == 0 {
		return
	}
	pot := p.dice.Value(rules.TreasureMoney, found, &s)
	if pot != found {
		tell(p.base, facts.HaulChanged{Scene: s, Found: found, Amount: pot})
	}
	if pot > 0 && p.traits.MayHear(rules.BeforeTreasure) {
		pot = revise(&p.game.Hooks, rules.BeforeTreasure, &s, Haul{from, pot}).Money
	}
	if pot <= 0 || p.state.Fighters() == 0 {
		return
	}
	heroes := p.state.Heroes()
	if p.rules.Party.Money.Shared || len(heroes) == 0 {
		p.state.Add(nil, p.rules.Party.Money, pot)
		tell(p.base, facts.MoneyMoved{Amount: pot})
		return
	}
	shared := p.newSplit(heroes, pot)
	if shared.question.About = (facts.Split{Pot: pot}); len(heroes) > 1 {
		p.base.Ask(&shared.question).Do()
	}
	p.earnShares(facts.Earned{Treasure: true}, shared)
}

// splitMenu adds the ways to split a pot. The one that is taken becomes its shares.
func (p *Purse) splitMenu(m *session.Menu, s *split) {
	heroes, pot, chosen := s.heroes, s.pot, s.shares
	add := func(move session.Move, group string, shares facts.Shares) {
		m.Add(session.Option{Move: move, About: shares, Group: group, Do: func() { copy(chosen, shares.Amounts) }})
	}
	add(game.Verb("even"), "", facts.Shares{Amounts: state.EvenShares(nil, pot, len(heroes))})
	if p.rules.Levels.Cost.Given() {
		add(game.Verb("level"), "", facts.Shares{Amounts: p.state.LevelShares(p.rules, heroes, pot), ForLevels: true})
	}
	for i, h := range heroes {
		all := make([]int, len(heroes))
		all[i] = pot
		add(session.Move{Verb: "all", Hero: h.ID}, "all HERO", facts.Shares{Amounts: all})
	}
	m.Add(session.Option{Move: game.Verb("split"), About: facts.OfferOwnSplit, Tail: "AMOUNTS", Hidden: true, Form: true, Parse: func(line string) (func(), error) {
		shares, err := state.ReadShares(line, len(heroes), pot)
		return func() { copy(chosen, shares) }, err
	}})
}
