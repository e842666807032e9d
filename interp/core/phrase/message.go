package phrase

import "norn/interp/core/text"

// A Message is a phrase with its slots filled, which has yet to be put into any book's words. As an error it reads in
// English.
type Message struct {
	id    string
	slots []Slot
	// plain is the text of a message that is no phrase, such as an author's error.
	plain string
}

// New returns the message of a phrase.
func New(id string, slots ...Slot) Message { return Message{id: id, slots: slots} }

// Given reports whether there is a message at all.
func (m Message) Given() bool { return m.id != "" || m.plain != "" }

// ID returns the id of the message's phrase.
func (m Message) ID() string { return m.id }

// Plain returns a message in words that are already chosen, such as a pack's own.
func Plain(words string) Message { return Message{plain: words} }

// In returns the message in the words of a book.
func (m Message) In(b *Book) string {
	if m.id == "" {
		return m.plain
	}
	return b.Say(m.id, m.slots...)
}

func (m Message) nounIn(b *Book) Noun { return Noun{m.In(b), 1} }

func (m Message) Error() string { return m.In(nil) }

// Message lets a Message stand wherever a Worded error is wanted.
func (m Message) Message() Message { return m }

// A Worded is an error that a player may read, and so has a phrase.
type Worded interface{ Message() Message }

// Of returns the message of any error. One that has no phrase keeps its own text.
func Of(err error) Message {
	if worded, is := err.(Worded); is { //nolint:errorlint // An error that wraps another has more to say than it.
		return worded.Message()
	}
	return Plain(err.Error())
}

// Explain returns an error in the words of the book.
func (b *Book) Explain(err error) string { return Of(err).In(b) }

// Typed fills the slot {typed} with what a player typed, cut short if it is long.
func Typed(words string) Slot { return With("typed", text.Clip(words, 40)) }

// Suggesting adds to a message the known word that is nearest to a typed one, or else all of them if they are few.
func (m Message) Suggesting(typed string, known []string) Message {
	const mostListed = 32
	if near := text.Nearest(typed, known); near != "" {
		return New("suggest_nearest", With("problem", m), With("word", near))
	} else if len(known) > 0 && len(known) <= mostListed {
		return New("suggest_all", With("problem", m), With("words", Or(known)))
	}
	return m
}
