// Package phrase holds every sentence that a player reads. Each has an id, is written in content/phrases, and can be
// replaced by a pack. Go code names a phrase and fills its slots, and leaves all grammar to it. The package knows
// nothing of games.
package phrase

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"norn/interp/core/text"
)

// A Book is the phrases of one game: Norn's own, with those that its packs have replaced. A nil *Book has only Norn's
// own.
type Book struct {
	language string
	replaced map[string]Replacement
}

// A Replacement is a pack's own wording of a phrase.
type Replacement struct {
	Phrase
	Text, Language string
}

// NewBook returns a book in a language, which may be empty for English.
func NewBook(language string, replaced map[string]Replacement) *Book {
	return &Book{language, replaced}
}

// Language returns the code of the book's language, such as "en".
func (b *Book) Language() string {
	if b == nil {
		return English
	}
	return cmp.Or(b.language, English)
}

// Replaces reports whether a pack has replaced a phrase.
func (b *Book) Replaces(id string) bool {
	if b == nil {
		return false
	}
	_, replaced := b.replaced[id]
	return replaced
}

// Wording returns the phrase with an id, as this book has it. An id that Norn does not have is a bug, and panics.
func (b *Book) Wording(id string) Replacement {
	if b.Replaces(id) {
		return b.replaced[id]
	}
	source := SourceOf(id)
	if source == nil {
		panic("there is no phrase " + id)
	}
	return Replacement{source.Phrase, source.Text, English}
}

// Say fills in the phrase with an id. Among [this|that] it picks by what fills the slots, so that the same thing is
// always said in the same way.
func (b *Book) Say(id string, slots ...Slot) string {
	wording, turn := b.Wording(id), 0
	if strings.Contains(wording.Text, "[") {
		for _, slot := range slots {
			turn += int(crc32.ChecksumIEEE([]byte(slot.filler.nounIn(b).Text)) >> 16)
		}
	}
	said, _ := b.Fill(wording.Phrase, turn, slots...)
	return said
}

// Fill fills in any phrase, and picks among its alternatives by a number. It reports whether every slot that the
// phrase needs had words.
func (b *Book) Fill(p Phrase, turn int, slots ...Slot) (said string, whole bool) {
	f := filling{book: b, plurals: p.plurals, slots: slots, turn: turn}
	written, whole := f.write(make([]byte, 0, 64), p.parts)
	return strings.TrimSpace(string(written)), whole
}

// A Slot is a name in a phrase, with what fills it.
type Slot struct {
	name   string
	filler filler
}

// A filler finds the words for a slot, once the book is known.
type filler interface{ nounIn(*Book) Noun }

// A Filling is whatever can fill a slot. A string counts as one thing, and a number as that many.
type Filling interface {
	string | int | Noun | List | Message
}

// With fills the slot that has a name.
func With[T Filling](name string, filling T) Slot {
	switch value := any(filling).(type) {
	case string:
		return Slot{name, Noun{value, 1}}
	case int:
		return Slot{name, Noun{strconv.Itoa(value), value}}
	default:
		return Slot{name, value.(filler)}
	}
}

// A Noun is some words, and how many things they stand for.
type Noun struct {
	Text  string
	Count int
}

func (n Noun) nounIn(*Book) Noun { return n }

// Positive is a number that leaves its slot empty unless it is above zero.
func Positive(n int) Noun {
	if n <= 0 {
		return Noun{}
	}
	return Noun{strconv.Itoa(n), n}
}

// A List is some items, to be joined in the book's language.
type List struct {
	// id is that of the phrase which adds the last item.
	id    string
	items []string
}

// And lists items that go together, as in "a, b and c".
func And(items []string) List { return List{"list_and", items} }

// Or lists alternatives, as in "a, b or c".
func Or(items []string) List { return List{"list_or", items} }

func (l List) nounIn(b *Book) Noun {
	last := len(l.items) - 1
	if last < 1 {
		return Noun{strings.Join(l.items, ""), len(l.items)}
	}
	return Noun{b.Say(l.id, With("list", strings.Join(l.items[:last], ", ")), With("last", l.items[last])), last + 1}
}

// And returns the words of a list of items that go together.
func (b *Book) And(items []string) string { return And(items).nounIn(b).Text }

// Or returns the words of a list of alternatives.
func (b *Book) Or(items []string) string { return Or(items).nounIn(b).Text }

// Sentence makes a sentence of a clause, such as a refusal or a pack's label. It leaves a finished one as it is.
func (b *Book) Sentence(clause string) string {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(clause, "”’»"))
	if clause == "" || unicode.Is(unicode.Sentence_Terminal, last) {
		return text.Capital(clause)
	}
	return b.Say("sentence", With("clause", clause))
}

// Common returns a name as a common noun inside a sentence, as "deep wound" is for "Deep wound". A word that is all in
// capitals keeps them.
func (b *Book) Common(name string) string {
	if code, _, _ := strings.Cut(b.Language(), "-"); code == "de" || code == "lb" { // These keep a noun's capital.
		return name
	}
	return strings.Join(text.Each(strings.Split(name, " "), func(word string) string {
		if utf8.RuneCountInString(word) > 1 && word == strings.ToUpper(word) {
			return word
		}
		return strings.ToLower(word)
	}), " ")
}

// Proper returns a name as a proper noun inside a sentence, as "the Old Mill" is for "The Old Mill".
func (b *Book) Proper(name string) string {
	first, rest, several := strings.Cut(name, " ")
	if several && slices.Contains(strings.Fields(b.Say("articles")), first) {
		return strings.ToLower(first) + " " + rest
	}
	return name
}
