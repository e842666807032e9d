package engine

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Purse handles the party's money: earning, paying, bribes and the splitting of treasure.
type Purse struct{ kit }

// Of returns the money that a hero can spend, or all of the party's money if h is nil.
func (p *Purse) Of(h *state.Hero) int {
	if h == nil {
		return p.state.Total(p.rules.Party.Money)
	}
	return p.state.Count(h, p.rules.Party.Money)
}

// Pay takes up to n money from a hero, and returns what it took. If h is nil, it takes from the common purse, and then
// a coin at a time from whoever has most.
func (p *Purse) Pay(h *state.Hero, n int) (paid int) {
	money := p.rules.Party.Money
	paid = min(max(n, 0), p.state.Count(h, money))
	p.state.Add(h, money, -paid)
	for h == nil && paid < n && p.Of(nil) > 0 {
		richest := slices.MaxFunc(p.state.Party, func(a, b *state.Hero) int { return p.Of(a) - p.Of(b) })
		coins := p.Pay(richest, max((n-paid)/1000, 1))
		paid += coins
		if coins == 0 {
			break
		}
	}
	return paid
}

// Spend takes money as Pay does, and tells the player.
func (p *Purse) Spend(h *state.Hero, n int) (paid int) {
	paid = p.Pay(h, n)
	if paid > 0 {
		p.game.Tell(facts.MoneyMoved{Hero: h, Amount: -paid})
	}
	return paid
}

// Charge takes money from the party, and tells the player. It empties the common purse first, and then the purse of
// whoever has most.
func (p *Purse) Charge(n int) {
	if common := min(n, p.state.Count(nil, p.rules.Party.Money)); common > 0 {
		n -= p.Spend(nil, common)
	}
	for n > 0 && p.Of(nil) > 0 {
		n -= p.Spend(slices.MaxFunc(p.state.Party, func(a, b *state.Hero) int { return p.Of(a) - p.Of(b) }), n)
	}
}

// cannotAfford says why a hero cannot pay a cost, or why the party cannot if h is nil.
func (p *Purse) cannotAfford(h *state.Hero, cost int) session.Refusal {
	why := session.Refusal{Why: facts.CannotAfford, Need: cost, Have: p.Of(h)}
	if why.Have >= cost {
		return allowed
	}
	if h != nil && !p.rules.Party.Money.Shared {
		why.Who = h.Name
	}
	return why
}

// earn gives a hero money as modifiers change it, and returns what it came to.
func (p *Purse) earn(h *state.Hero, n int) int {
	if n <= 0 || !h.IsHero() {
		return 0
	}
	n = max(p.dice.Value(rules.Earnings, n, &roll.Scene{Hero: h}), 0)
	p.state.Add(h, p.rules.Party.Money, n)
	return n
}

// EarnEach gives n money to each of some members. The fact says where the money comes from.
func (p *Purse) EarnEach(fact facts.Earned, members []*state.Hero, n int) {
	if n > 0 {
		p.earnShares(fact, members, slices.Repeat([]int{n}, len(members)))
	}
}

// earnShares gives each member their share.
func (p *Purse) earnShares(fact facts.Earned, members []*state.Hero, shares []int) {
	fact.Heroes = members
	fact.Even = true
	for i, h := range members {
		earned := p.earn(h, shares[i])
		fact.Amounts = append(fact.Amounts, earned)
		fact.Even = fact.Even && (earned == shares[0] || !h.IsHero())
	}
	p.game.Tell(fact)
}

// Award pays a hero, if there is one, for overcoming some foes.
func (p *Purse) Award(h *state.Hero, foe *state.Foe, foes int) {
	award := &foe.Monster.Rank.Award
	if h == nil || foes == 0 || !award.Given() {
		return
	}
	earned := p.earn(h, foes*p.dice.Amount(award, roll.For{Role: roll.Award, Purpose: "reward"},
		p.traits.FoeVars(award, &roll.Scene{Hero: h, Foe: foe})))
	if earned > 0 {
		p.game.Tell(facts.Awarded{Hero: h, Amount: earned})
	}
}

// AddToPot adds money for the party to split.
func (p *Purse) AddToPot(n int) { p.turn.pot += max(n, 0) }

// Pot returns the money that is found and not yet split.
func (p *Purse) Pot() int { return p.turn.pot }
