// Package book lays packs out as a book for play on paper.
package book

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/pages"
	"norn/interp/play/sheets"
)

// Papers lists the sizes that a book can be fixed to.
func Papers() []string { return []string{"a4", "letter", "a5"} }

// A Book is about one pack, and holds the entries that Includes picks. With no Paper, it fits the printer's.
type Book struct {
	Content  *game.Content
	Subject  *pack.Pack
	Includes func(*game.Entry) bool
	// Whole is set if the book has all of the game's standing rules, and not only those that homebrew has changed.
	Whole bool
	Paper string

	numbers sheets.Numbers
}

// Of returns the book of the pack that was chosen last. It has what homebrew adds or changes, or else the whole game.
func Of(c *game.Content, whole bool) *Book {
	subject := c.Chosen[len(c.Chosen)-1]
	whole = whole || subject == c.Game()
	return &Book{Content: c, Subject: subject, Whole: whole, Includes: func(e *game.Entry) bool {
		return whole || !c.Game().Sees(e.Pack) || len(sheets.Patchers(e)) > 0
	}}
}

// HTML returns the book as one page that prints.
func (b *Book) HTML() (string, error) {
	c := b.Content
	p := pages.Page{Content: c, Book: true, Paper: b.Paper, Title: b.Subject.Name, Lead: b.Subject.Text,
		Credits: b.credits()}
	if b.Subject != c.Game() {
		p.Kicker = c.Phrases.Say("book_supplement", phrase.With("game", c.Game().Name))
	}
	if r := rules.Of(c); r != nil && len(r.Regions.All) > 1 && b.entries(r.Regions.Name) != nil {
		p.Map = pages.Chart(r, pages.Travels{})
	}
	b.number()
	wanted := func(by *pack.Pack) bool { return b.Whole || !c.Game().Sees(by) }
	p.Sections = []pages.Section{{Title: c.Phrases.Say("figures_title"), Cards: true,
		Sheets: sheets.Figures(c.Whole(), b.numbers, wanted)}}
	for _, chapter := range chapters(c) {
		s := pages.Section{Title: chapter.title, Cards: true}
		for _, entry := range b.entries(chapter.kind) {
			if d, is := entry.(*rules.Dungeon); is && d.Written != nil {
				p.Sections = append(p.Sections, b.dungeon(d))
			} else {
				s.Sheets = append(s.Sheets, sheets.Page(c, entry, b.numbers))
			}
		}
		p.Sections = append(p.Sections, s)
	}
	p.Sections = append(p.Sections, b.marks(), b.rulings())
	return p.HTML()
}

func (b *Book) credits() (lines []string) {
	say := b.Content.Phrases.Say
	if b.Subject.Authors != nil {
		lines = append(lines, say("book_authors", phrase.With("authors", phrase.And(b.Subject.Authors))))
	}
	if b.Subject.Version != "" {
		lines = append(lines, say("book_version", phrase.With("version", b.Subject.Version)))
	}
	if played := b.Content.Game(); played != b.Subject {
		lines = append(lines,
			say("book_unofficial", phrase.With("game", played.Name), phrase.With("about", played.Text)))
	}
	return append(lines, say("book_credit"))
}

// entries lists those of a kind that have something to say.
func (b *Book) entries(kind string) (all []game.Described) {
	for _, entry := range b.Content.Entries() {
		e := entry.About()
		if e.Kind == kind && b.Includes(e) && b.hasWords(entry) {
			all = append(all, entry)
		}
	}
	return all
}

// hasWords reports whether an entry can come into play, and is worth a place in the book.
func (b *Book) hasWords(entry game.Described) bool {
	if r := rules.Of(b.Content); r != nil && !r.CanMeet(entry) {
		return false
	}
	switch entry := entry.(type) {
	case *rules.Counter:
		return !entry.Hidden
	case *rules.Event, *rules.Trait, *rules.Fate:
		return entry.About().Text != "" || len(sheets.RulesOf(b.Content.Whole(), entry, true)) > 0
	}
	return true
}

// number gives the rooms, and then the events, the numbers that a reader turns to.
func (b *Book) number() {
	b.numbers = sheets.Numbers{}
	for _, entry := range b.entries("dungeon") {
		for _, room := range entry.(*rules.Dungeon).Written {
			b.numbers[room] = len(b.numbers) + 1
		}
	}
	for _, event := range b.entries("event") {
		b.numbers[event] = len(b.numbers) + 1
	}
}

// dungeon draws a written dungeon, and describes each room.
func (b *Book) dungeon(d *rules.Dungeon) pages.Section {
	s := pages.Section{Title: d.Name, Cards: true, Sheets: []game.Sheet{sheets.Page(b.Content, d, b.numbers)}}
	s.Sheets[0].Title = b.Content.Phrases.Say("book_way_in")
	survey := pages.Survey{Phrases: b.Content.Phrases, Numbers: map[string]int{}}
	for _, room := range d.Written {
		survey.Numbers[room.ID] = b.numbers[room]
		s.Sheets = append(s.Sheets, sheets.Page(b.Content, room, b.numbers))
	}
	s.Plans = survey.Plans(view.Whole(d))
	return s
}

// marks lists what the world can come to remember, with a box to tick for each.
func (b *Book) marks() pages.Section {
	var marks []string
	var gather func(n *pack.Node)
	gather = func(n *pack.Node) {
		for _, key := range n.Keys {
			gather(n.Get(key))
			if key == "mark" {
				marks = append(marks, text.Each(n.Get(key).Each(), (*pack.Node).Word)...)
			}
		}
		for _, item := range n.Items {
			gather(item)
		}
	}
	for _, entry := range b.Content.Entries() {
		if b.Includes(entry.About()) {
			gather(entry.About().Node)
		}
	}
	s := pages.Section{Title: b.Content.Phrases.Say("book_marks"), Cards: true}
	slices.Sort(marks)
	if marks != nil {
		var sheet game.Sheet
		sheet.Text(b.Content.Phrases.Say("book_marks_note"))
		for _, mark := range slices.Compact(marks) {
			sheet.Text("☐ " + mark)
		}
		s.Sheets = []game.Sheet{sheet}
	}
	return s
}

func (b *Book) rulings() pages.Section {
	s := pages.Section{Title: b.Content.Phrases.Say("book_rulings"), Cards: true}
	for _, r := range b.Content.Rulings.All {
		if b.Includes(&r.Entry) {
			sheet := game.Sheet{Title: text.Capital(r.ID) + ". " + r.Name}
			sheet.Text(r.Text)
			s.Sheets = append(s.Sheets, sheet)
		}
	}
	return s
}

// A chapter of a book holds the entries of one kind, such as monsters.
type chapter struct{ kind, title string }

func chapters(c *game.Content) (all []chapter) {
	add := func(kinds string) {
		for kind := range strings.FieldsSeq(kinds) {
			all = append(all, chapter{kind, c.Phrases.Say("book_of_" + kind)})
		}
	}
	add("topic class phase quest region town dungeon shape table event monster rank reaction item trait")
	add("counter roll wound fate")
	for _, declared := range c.RecordKinds.All {
		all = append(all, chapter{declared.ID, declared.Name})
	}
	add("command setting")
	return all
}
