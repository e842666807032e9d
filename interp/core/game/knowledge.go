package game

import "slices"

// Knows reports whether the party knows of the entry, room, choice or mark with a key. It is the one test of what a
// player may be told.
func (g *Game) Knows(key string) bool {
	if _, hidden := g.Content.Hidden[key]; !hidden || g.KnowsAll {
		return true
	}
	_, met := slices.BinarySearch(g.Progress.Met, key)
	return met
}

// Learn has the party come to know of something, and of whatever is learnt along with it.
func (g *Game) Learn(key string) {
	if g.Knows(key) {
		return
	}
	at, _ := slices.BinarySearch(g.Progress.Met, key)
	g.Progress.Met = slices.Insert(slices.Clip(g.Progress.Met), at, key) // A checkpoint may share the old list.
	for _, other := range g.Content.Hidden[key] {
		g.Learn(other)
	}
}

// learnChronicled has the party know all that its chronicle names. A save may be older than the pack's secrets.
func (g *Game) learnChronicled() {
	for _, deed := range g.Progress.Chronicle {
		g.Learn(deed.Entry)
		g.Learn(deed.Foe)
	}
}
