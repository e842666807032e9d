package engine

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/state"
)

// evenShares returns each hero's share of a pot. The first heroes get what is left over.
func evenShares(pot, heroes int) (shares []int) {
	for i := range heroes {
		shares = append(shares, (pot+heroes-1-i)/heroes)
	}
	return shares
}

// levelShares fills up the heroes nearest their next level first, and splits the rest evenly.
func (p *Purse) levelShares(heroes []*state.Hero, pot int) []int {
	lacks := func(h *state.Hero) int { return p.state.ShortOfLevel(p.rules, h) }
	nearestFirst := slices.SortedStableFunc(slices.Values(heroes), func(a, b *state.Hero) int {
		return lacks(a) - lacks(b)
	})
	shares := make([]int, len(heroes))
	for _, h := range nearestFirst {
		share := min(lacks(h), pot)
		shares[slices.Index(heroes, h)] = share
		pot -= share
	}
	for i, share := range evenShares(pot, len(heroes)) {
		shares[i] += share
	}
	return shares
}

// readShares reads a split that a player has typed.
func readShares(line string, heroes, pot int) (shares []int, err error) {
	left := pot
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > pot {
			return nil, phrase.New("bad_share", phrase.Typed(word), phrase.With("most", pot))
		}
		shares, left = append(shares, n), left-n
	}
	if len(shares) != heroes || left != 0 {
		return nil, phrase.New("bad_split", phrase.With("heroes", heroes), phrase.With("pot", pot),
			phrase.With("example", strings.Join(text.Each(evenShares(pot, heroes), strconv.Itoa), " ")))
	}
	return shares, nil
}
