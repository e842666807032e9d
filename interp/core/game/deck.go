package game

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
)

// drawnKey returns the word in Progress.Drawn for a card of a deck.
func drawnKey(deck *Table, card Result) string { return deck.Key() + " " + card.To.Heading().Key() }

// Undrawn returns those of some results that have not come since a table was shuffled. That is all of them, unless
// the table is a deck.
func (g *Game) Undrawn(t *Table, results Results) Results {
	if !t.Deck {
		return results
	}
	return slices.DeleteFunc(slices.Clone(results), func(card Result) bool {
		_, drawn := slices.BinarySearch(g.Progress.Drawn, drawnKey(t, card))
		return drawn
	})
}

// NextDraw returns those of some results that a table would draw among now. A deck with none of them left would be
// shuffled first.
func (g *Game) NextDraw(t *Table, results Results) Results {
	if left := g.Undrawn(t, results); len(left) > 0 {
		return left
	}
	return results
}

// A Shuffled is a deck that has all its cards again.
type Shuffled struct {
	Table *Table `json:"table"`
}

func (Shuffled) Kind() string { return "shuffle" }

// Shuffle puts every card back in a deck, and says so if any was out.
func (g *Game) Shuffle(deck *Table) {
	kept := slices.DeleteFunc(slices.Clone(g.Progress.Drawn), func(key string) bool {
		return strings.HasPrefix(key, deck.Key()+" ")
	})
	if len(kept) < len(g.Progress.Drawn) {
		g.Progress.Drawn = kept
		g.Tell(Shuffled{deck})
	}
}

// A Drew is the one result that a table could give, and so gave with no die.
type Drew struct {
	Table  *Table    `json:"table"`
	Result Described `json:"result"`
}

func (Drew) Kind() string { return "table" }

// Draw picks one of some results of a table, of which there is at least one. If several are left, throw rolls the die
// that picks among them.
func (g *Game) Draw(t *Table, results Results, throw func(die *dice.Expr, among Results) int) Result {
	if t.Deck && len(g.Undrawn(t, results)) == 0 {
		g.Shuffle(t)
	}
	among := g.Undrawn(t, results)
	picked := among[0]
	if len(among) > 1 {
		picked = among.At(throw(new(dice.OneDie(among.Weight())), among))
	} else if t.Drawn {
		g.Tell(Drew{t, picked.To.Described})
	}
	if t.Deck {
		g.Learn(t.Key()) // The party sees how much of it is left.
		at, _ := slices.BinarySearch(g.Progress.Drawn, drawnKey(t, picked))
		g.Progress.Drawn = slices.Insert(slices.Clip(g.Progress.Drawn), at,
			drawnKey(t, picked)) // A checkpoint may share it.
	}
	g.NoteReached(&t.Head, picked.Part)
	return picked
}

// DrawPurpose returns the purpose of the die that picks among several results. It is the table's own if that is its
// only die.
func (t *Table) DrawPurpose() string {
	if t.Drawn {
		return t.Purpose
	}
	return "table"
}
