package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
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
	if n <= 0 || !h.IsHero() {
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
		if n := g.earn(h, share(i)); g.Heard() && h.IsHero() {
			same = same && n == share(0)
			if n > 0 {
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
	if h.TrueLevel >= g.Rules.Levels.Cap || !h.IsHero() {
		return 0
	}
	cost, _ := g.Rules.Levels.Cost.Bounds(dice.Vars{Level: h.TrueLevel + 1})
	return cost
}
