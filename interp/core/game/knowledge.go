package game

import "slices"

// Knows reports whether the party knows of the entry, room, choice or mark with a key. It is the one test of what a
// player may be told.
func (g *Game) Knows(key string) bool {
	if _, hidden := g.Content.Hidden[key]; !hidden || g.KnowsAll {
		return true
	}
	_, met := slices.BinarySearch(g.Base.Met, key)
	return met
}

// Meet has the party come to know of something, and of whatever is learnt along with it.
func (g *Game) Meet(key string) {
	if g.Knows(key) {
		return
	}
	at, _ := slices.BinarySearch(g.Base.Met, key)
	g.Base.Met = slices.Insert(slices.Clip(g.Base.Met), at, key) // A checkpoint may share the old list.
	for _, other := range g.Content.Hidden[key] {
		g.Meet(other)
	}
}

// meetChronicled has the party know all that its chronicle names. A save may be older than the pack's secrets.
func (g *Game) meetChronicled() {
	for _, deed := range g.Base.Chronicle {
		g.Meet(deed.Entry)
		g.Meet(deed.Foe)
	}
}
