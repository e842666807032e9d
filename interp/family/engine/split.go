package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
)

// splitPot shares out the money that was found.
func (g *Game) splitPot() {
	pot := g.pot
	g.pot = 0
	if pot <= 0 || g.Fighters() == 0 {
		return
	}
	s := &g.split
	s.pot, s.shares, s.heroes = pot, nil, s.heroes[:0]
	for _, h := range g.Party {
		if h.IsHero() {
			s.heroes = append(s.heroes, h)
		}
	}
	if g.Rules.Party.Money.Shared || len(s.heroes) == 0 {
		g.Common.Counters.Add(g.Rules.Party.Money.ID, pot)
		if g.Heard() {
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
		for i, h := range heroes {
			if shares[i] > 0 && g.Heard() {
				parts = append(parts, h.Name+" "+strconv.Itoa(shares[i]))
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
	m.Add(session.Option{ID: "split", Tail: "AMOUNTS", Text: "your own split: an amount for each hero, in party order", Hidden: true, Form: true, Parse: func(line string) (func(), error) {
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
		return nil, fmt.Errorf("type %d amounts that add up to %d, in party order, as in: split %s", heroes, pot, strings.Join(text.Each(evenShares(pot, heroes), strconv.Itoa), " "))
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
