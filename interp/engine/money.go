package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/dice"
	"norn/interp/session"
	"norn/interp/text"
)

// money writes an amount with the game's word for it.
func (g *Game) money(n int) string { return strconv.Itoa(n) + " " + g.Rules.Party.Money.Word() }

// counters returns the tally that holds a counter for a hero, who may be nil.
func (g *Game) counters(h *Hero, c *Counter) *Tally {
	if c.Shared || h == nil {
		return &g.Common.Counters
	}
	return &h.Counters
}

// Count returns a hero's counter, or the party's if it is shared.
func (g *Game) Count(h *Hero, c *Counter) int { return g.counters(h, c).Get(c.ID) }

// SetCount sets it.
func (g *Game) SetCount(h *Hero, c *Counter, n int) { g.counters(h, c).Add(c.ID, n-g.Count(h, c)) }

// purse returns the money that a hero can spend.
func (g *Game) purse(h *Hero) int { return g.Count(h, g.Rules.Party.Money) }

// Wealth returns all the party's money.
func (g *Game) Wealth() int {
	sum := g.purse(nil)
	for _, h := range g.Party {
		sum += h.Counters.Get(g.Rules.Party.Money.ID)
	}
	return sum
}

// pay takes money from a hero, as far as they have it, and returns what it took.
func (g *Game) pay(h *Hero, n int) int {
	n = min(max(n, 0), g.purse(h))
	g.credit(h, -n)
	return n
}

// payTogether takes money from whoever has most, a coin at a time, as far as the party has it.
func (g *Game) payTogether(n int) {
	n -= g.pay(nil, n)
	for n > 0 && g.Wealth() > 0 {
		richest := slices.MaxFunc(g.Party, func(a, b *Hero) int { return g.purse(a) - g.purse(b) })
		paid := g.pay(richest, max(n/1000, 1))
		if paid == 0 {
			return
		}
		n -= paid
	}
}

// credit gives money to a hero, or to the party, with no modifier.
func (g *Game) credit(h *Hero, n int) {
	g.counters(h, g.Rules.Party.Money).Add(g.Rules.Party.Money.ID, n)
}

// short says why a hero cannot pay, or returns "".
func (g *Game) short(h *Hero, cost int) string {
	if g.purse(h) >= cost {
		return ""
	}
	who := "the party"
	if h != nil && !g.Rules.Party.Money.Shared {
		who = h.Name
	}
	return "that costs " + g.money(cost) + ", and " + who + " has " + strconv.Itoa(g.purse(h))
}

// earn gives a hero money as modifiers change it, and returns what it came to.
func (g *Game) earn(h *Hero, n int) int {
	if n <= 0 || !h.Proper() {
		return 0
	}
	n = max(g.value(earnings, n, &scene{hero: h}), 0)
	g.credit(h, n)
	return n
}

// earnAll gives money to each of some heroes, and tells it in one line.
func (g *Game) earnAll(heroes []*Hero, share func(i int) int, why string) {
	var gains []string
	same := true
	for i, h := range heroes {
		if n := g.earn(h, share(i)); g.Heard() && h.Proper() {
			if same = same && n == share(0); n > 0 {
				gains = append(gains, fmt.Sprintf("%s +%d", h.Name, n))
			}
		}
	}
	switch {
	case len(gains) > 1 && same:
		g.Tellf("money", "%s: +%s each.", why, g.money(share(0)))
	case len(gains) > 0:
		g.Tellf("money", "%s: %s %s.", why, strings.Join(gains, ", "), g.Rules.Party.Money.Word())
	}
}

// LevelCost returns the price of a hero's next level, or 0 if there is none to buy.
func (g *Game) LevelCost(h *Hero) int {
	if h.TrueLevel >= g.Rules.Levels.Cap || !h.Proper() {
		return 0
	}
	cost, _ := g.Rules.Levels.Cost.Bounds(dice.Vars{Level: h.TrueLevel + 1})
	return cost
}

// splitPot shares out the money that was found.
func (g *Game) splitPot() {
	pot := g.pot
	if g.pot = 0; pot <= 0 || g.Fighters() == 0 {
		return
	}
	s := &g.split
	s.pot, s.shares, s.heroes = pot, nil, s.heroes[:0]
	for _, h := range g.Party {
		if h.Proper() {
			s.heroes = append(s.heroes, h)
		}
	}
	if g.Rules.Party.Money.Shared || len(s.heroes) == 0 {
		if g.Common.Counters.Add(g.Rules.Party.Money.ID, pot); g.Heard() {
			g.Tellf("money", "The party gains %s.", g.money(pot))
		}
		return
	}
	if g.Heard() {
		s.question.Text = "Split " + g.money(pot) + "."
	}
	if len(s.heroes) > 1 {
		g.Ask(&s.question).Do()
	}
	g.earnAll(s.heroes, s.share, "Treasure")
}

// A split is money being shared out. With no shares chosen, it goes evenly.
type split struct {
	question session.Question
	heroes   []*Hero
	pot      int
	shares   []int
}

func (s *split) share(i int) int {
	if s.shares != nil {
		return s.shares[i]
	}
	return evenShare(s.pot, len(s.heroes), i)
}

func (g *Game) splitQuestion() session.Question {
	s := &g.split
	return session.Question{
		ID: "split", Advice: "level", Default: session.Option{ID: "even", Do: func() {}},
		Menu:  func(m *session.Menu) { g.splitMenu(m, s.heroes, s.pot, &s.shares) },
		Notes: func() []string { return g.levelNotes(s.heroes) },
	}
}

func evenShare(pot, heroes, i int) int { return (pot + heroes - 1 - i) / heroes }

func evenShares(pot, heroes int) []int {
	shares := make([]int, heroes)
	for i := range shares {
		shares[i] = evenShare(pot, heroes, i)
	}
	return shares
}

// levelShares fills up those nearest their next level first, and splits the rest evenly.
func (g *Game) levelShares(heroes []*Hero, pot int) []int {
	lack := func(h *Hero) int { return max(g.LevelCost(h)-g.purse(h), 0) }
	shares := make([]int, len(heroes))
	for _, h := range slices.SortedStableFunc(slices.Values(heroes), func(a, b *Hero) int { return lack(a) - lack(b) }) {
		share := min(lack(h), pot)
		shares[slices.Index(heroes, h)], pot = share, pot-share
	}
	for i, share := range evenShares(pot, len(heroes)) {
		shares[i] += share
	}
	return shares
}

func (g *Game) splitMenu(m *session.Menu, heroes []*Hero, pot int, chosen *[]int) {
	offer := func(id, group, lead string, shares []int) {
		var parts []string
		for i := 0; i < len(heroes) && g.Heard(); i++ {
			if shares[i] > 0 {
				parts = append(parts, heroes[i].Name+" "+strconv.Itoa(shares[i]))
			}
		}
		m.Add(session.Option{ID: id, Group: group, Text: lead + strings.Join(parts, ", "), Do: func() { *chosen = shares }})
	}
	offer("even", "", "", evenShares(pot, len(heroes)))
	if g.Rules.Levels.Cost.Given() {
		offer("level", "", "towards the next level: ", g.levelShares(heroes, pot))
	}
	for i, h := range heroes {
		shares := make([]int, len(heroes))
		shares[i] = pot
		offer("all "+h.ID, "all HERO", "", shares)
	}
	m.Add(session.Option{ID: "split", Tail: "AMOUNTS", Text: "an amount for each hero, in party order", Hidden: true, Parse: func(line string) (func(), error) {
		shares, err := readShares(line, len(heroes), pot)
		return func() { *chosen = shares }, err
	}})
}

func readShares(line string, heroes, pot int) ([]int, error) {
	var shares []int
	left := pot
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > pot {
			return nil, fmt.Errorf("%q is not an amount from 0 to %d", text.Clip(word, 40), pot)
		}
		shares, left = append(shares, n), left-n
	}
	if len(shares) != heroes || left != 0 {
		return nil, fmt.Errorf("type %d amounts that add up to %d, in party order", heroes, pot)
	}
	return shares, nil
}

func (g *Game) levelNotes(heroes []*Hero) []string {
	var lacks []string
	for _, h := range heroes {
		if cost := g.LevelCost(h); cost > 0 {
			lacks = append(lacks, fmt.Sprintf("%s %d", h.Name, max(cost-g.purse(h), 0)))
		}
	}
	if lacks == nil {
		return nil
	}
	return []string{"Short of the next level: " + strings.Join(lacks, ", ") + "."}
}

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
