package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Purse handles the party's money: earning, paying, bribes and the splitting of treasure.
type Purse struct {
	kit
	// pot is money found and not yet split.
	pot int
	// idle is a split that is not in use, whose memory the next one takes.
	idle *split
}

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
		s.question.Menu = func(m *session.Menu) { p.splitMenu(m, s.heroes, s.pot, s.shares) }
	}
	s.heroes, s.pot, s.shares = heroes, pot, evenShares(s.shares[:0], pot, len(heroes))
	return s
}

// Of returns the money that a hero can spend, or with no hero all the party's.
func (p *Purse) Of(h *state.Hero) int {
	if h == nil {
		return p.state.Total(p.rules.Party.Money)
	}
	return p.state.Count(h, p.rules.Party.Money)
}

// Pay takes money from a hero as far as they have it, and returns what it took. With no hero
// it takes the party's, and then from whoever has most, a coin at a time.
func (p *Purse) Pay(h *state.Hero, n int) (paid int) {
	money := p.rules.Party.Money
	paid = min(max(n, 0), p.state.Count(h, money))
	p.state.Add(h, money, -paid)
	for h == nil && paid < n && p.Of(nil) > 0 {
		richest := slices.MaxFunc(p.state.Party, func(a, b *state.Hero) int { return p.Of(a) - p.Of(b) })
		coins := p.Pay(richest, max((n-paid)/1000, 1))
		if paid += coins; coins == 0 {
			break
		}
	}
	return paid
}

// Spend is Pay for a hero, and says so.
func (p *Purse) Spend(h *state.Hero, n int) (paid int) {
	if paid = p.Pay(h, n); paid > 0 {
		tell(p.base, facts.MoneyMoved{Hero: h, Amount: -paid})
	}
	return paid
}

// Charge has the party pay: from its common purse, and then each time whoever has most.
func (p *Purse) Charge(n int) {
	if common := min(n, p.state.Count(nil, p.rules.Party.Money)); common > 0 {
		n -= p.Spend(nil, common)
	}
	for n > 0 && p.Of(nil) > 0 {
		n -= p.Spend(slices.MaxFunc(p.state.Party, func(a, b *state.Hero) int { return p.Of(a) - p.Of(b) }), n)
	}
}

// cannotAfford says why a hero, or with none the party, cannot pay.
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

// EarnEach gives the same to each of some members. The fact says where it comes from.
func (p *Purse) EarnEach(fact facts.Earned, members []*state.Hero, n int) {
	if n > 0 {
		p.earnShares(fact, p.newSplit(members, n*len(members)))
	}
}

// earnShares gives each member their share.
func (p *Purse) earnShares(fact facts.Earned, s *split) {
	fact.Heroes, fact.Amounts, fact.Even = s.heroes, s.shares, true
	due := cmp.Or(s.shares[:min(len(s.shares), 1)]...)
	for i, h := range s.heroes {
		s.shares[i] = p.earn(h, s.shares[i])
		fact.Even = fact.Even && (s.shares[i] == due || !h.IsHero())
	}
	tell(p.base, fact)
	p.idle = s
}

// Award pays a hero, if there is one, for overcoming some foes.
func (p *Purse) Award(h *state.Hero, foe *state.Foe, foes int) {
	award := &foe.Monster.Rank.Award
	if h == nil || foes == 0 || !award.Given() {
		return
	}
	if earned := p.earn(h, foes*p.dice.Amount(award, roll.For{Role: roll.Award, Purpose: "reward"}, dice.Vars{Level: foe.Level})); earned > 0 {
		tell(p.base, facts.Awarded{Hero: h, Amount: earned})
	}
}

// Find adds money for the party to split.
func (p *Purse) Find(n int) { p.pot += max(n, 0) }

// Pot returns the money that is found and not yet split.
func (p *Purse) Pot() int { return p.pot }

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

// evenShares appends them. The first heroes get what is left over.
func evenShares(shares []int, pot, heroes int) []int {
	for i := range heroes {
		shares = append(shares, (pot+heroes-1-i)/heroes)
	}
	return shares
}

// Lacks returns how much a hero is short of the price of their next level.
func (p *Purse) Lacks(h *state.Hero) int { return max(h.LevelCost(p.rules)-p.Of(h), 0) }

// levelShares fills up those nearest their next level first, and splits the rest evenly.
func (p *Purse) levelShares(heroes []*state.Hero, pot int) []int {
	shares := make([]int, len(heroes))
	for _, h := range slices.SortedStableFunc(slices.Values(heroes), func(a, b *state.Hero) int { return p.Lacks(a) - p.Lacks(b) }) {
		share := min(p.Lacks(h), pot)
		shares[slices.Index(heroes, h)], pot = share, pot-share
	}
	for i, share := range evenShares(nil, pot, len(heroes)) {
		shares[i] += share
	}
	return shares
}

// splitMenu adds the ways to split a pot. The one that is taken is copied to chosen.
func (p *Purse) splitMenu(m *session.Menu, heroes []*state.Hero, pot int, chosen []int) {
	add := func(move session.Move, group string, shares facts.Shares) {
		m.Add(session.Option{Move: move, About: shares, Group: group, Do: func() { copy(chosen, shares.Amounts) }})
	}
	add(game.Verb("even"), "", facts.Shares{Amounts: evenShares(nil, pot, len(heroes))})
	if p.rules.Levels.Cost.Given() {
		add(game.Verb("level"), "", facts.Shares{Amounts: p.levelShares(heroes, pot), ForLevels: true})
	}
	for i, h := range heroes {
		all := make([]int, len(heroes))
		all[i] = pot
		add(session.Move{Verb: "all", Hero: h.ID}, "all HERO", facts.Shares{Amounts: all})
	}
	m.Add(session.Option{Move: game.Verb("split"), About: facts.OfferOwnSplit, Tail: "AMOUNTS", Hidden: true, Form: true, Parse: func(line string) (func(), error) {
		shares, err := readShares(line, len(heroes), pot)
		return func() { copy(chosen, shares) }, err
	}})
}

func readShares(line string, heroes, pot int) (shares []int, err error) {
	left := pot
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > pot {
			return nil, fmt.Errorf("%q is not an amount from 0 to %d", text.Clip(word, 40), pot)
		}
		shares, left = append(shares, n), left-n
	}
	if len(shares) != heroes || left != 0 {
		return nil, fmt.Errorf("type %d amounts that add up to %d, in party order, as in: split %s", heroes, pot, strings.Join(text.Each(evenShares(nil, pot, heroes), strconv.Itoa), " "))
	}
	return shares, nil
}
