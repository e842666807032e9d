package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// EvenShares appends each hero's share of a pot. The first get what is left over.
func EvenShares(shares []int, pot, heroes int) []int {
	for i := range heroes {
		shares = append(shares, (pot+heroes-1-i)/heroes)
	}
	return shares
}

// Lacks returns how much a hero is short of the price of their next level.
func (s *State) Lacks(r *rules.Rules, h *Hero) int {
	return max(h.LevelCost(r)-s.Count(h, r.Party.Money), 0)
}

// LevelShares fills up the heroes nearest their next level first, and splits the rest evenly.
func (s *State) LevelShares(r *rules.Rules, heroes []*Hero, pot int) []int {
	shares := make([]int, len(heroes))
	for _, h := range slices.SortedStableFunc(slices.Values(heroes), func(a, b *Hero) int { return s.Lacks(r, a) - s.Lacks(r, b) }) {
		share := min(s.Lacks(r, h), pot)
		shares[slices.Index(heroes, h)], pot = share, pot-share
	}
	for i, share := range EvenShares(nil, pot, len(heroes)) {
		shares[i] += share
	}
	return shares
}

// ReadShares reads a split that a player has typed.
func ReadShares(line string, heroes, pot int) (shares []int, err error) {
	left := pot
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 0 || n > pot {
			return nil, fmt.Errorf("%q is not an amount from 0 to %d", text.Clip(word, 40), pot)
		}
		shares, left = append(shares, n), left-n
	}
	if len(shares) != heroes || left != 0 {
		return nil, fmt.Errorf("type %d amounts that add up to %d, in party order, as in: split %s", heroes, pot, strings.Join(text.Each(EvenShares(nil, pot, heroes), strconv.Itoa), " "))
	}
	return shares, nil
}
