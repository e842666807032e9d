package sheets

import (
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A reader words rules from their data, so that what it says cannot drift from what they do.
type reader struct {
	wording
	content *game.Content
	numbers Numbers
	// knows reports whether the reader may be told of the entry, room or choice with a key.
	knows func(key string) bool
	// playing, if set, has the game in which tables are to be described as they now stand.
	playing *Narrator
}

func readerOf(c game.Catalogue, numbers Numbers) reader {
	return reader{wordingOf(c.Content), c.Content, numbers, c.Knows, nil}
}

// Numbers gives the rooms and events of a book the numbers that a reader turns to.
type Numbers map[game.Described]int

func (w wording) unmet() string { return w.Say("unmet") }

// name returns an entry's name, with where to turn for it.
func (r reader) name(entry game.Described) string {
	if !r.knows(entry.Heading().Key()) {
		return r.unmet()
	}
	if n := r.numbers[entry]; n > 0 {
		return entry.About().Name + " (§" + strconv.Itoa(n) + ")"
	}
	return r.entryName(entry)
}

// roomName returns the name of the room with an id, with where to turn for it.
func (r reader) roomName(id string) string {
	if rooms := r.rules.RoomsCalled(id); len(rooms) > 0 {
		return r.name(rooms[0])
	}
	return text.Title(id)
}

// tags writes ids and tags as alternatives.
func tags(ids []string) phrase.List {
	return phrase.Or(text.Each(ids, func(id string) string { return strings.ReplaceAll(id, "-", " ") }))
}

func listOf[T game.Described](entries []T) phrase.List { return phrase.And(text.Each(entries, nameOf)) }

func (w wording) span(s rules.Span) string {
	if s == rules.OneOuting {
		return w.rules.Words.Outing
	}
	return w.keyword("span_", string(s))
}

// A clauses collects the parts of a sentence, each from a phrase.
type clauses struct {
	book *phrase.Book
	said []string
}

func (w wording) clauses() *clauses { return &clauses{book: w.Book} }

// add adds the words of a phrase, if something holds.
func (c *clauses) add(holds bool, id string, slots ...phrase.Slot) {
	if holds {
		c.said = append(c.said, c.book.Say(id, slots...))
	}
}
