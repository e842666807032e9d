package host

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/sheets"
)

// A listing is the usages that help shows, each with what it does.
type listing struct {
	// word narrows it to the usages with a word that begins so.
	word                          string
	here, later, anywhere, author [][]string
}

func (l *listing) add(rows *[][]string, usage, does string) {
	listed := slices.ContainsFunc(*rows, func(row []string) bool { return row[0] == usage })
	begins := func(word string) bool { return strings.HasPrefix(word, l.word) }
	if !listed && (l.word == "" || l.word == "author" || slices.ContainsFunc(strings.Fields(usage), begins)) {
		*rows = append(*rows, []string{usage, does})
	}
}

func (s *Sitting) listing(q *session.Question, word string) *listing {
	l := &listing{word: word}
	for _, o := range q.AllOptions() {
		switch usage, does := cmp.Or(o.Group, o.Usage()), s.words.Option(q, &o).Text; {
		case !o.Open() && s.game.Content.Commands.Get(o.Line()) != nil:
			l.add(&l.later, usage, s.words.Say("help_not_now", phrase.With("does", does),
				phrase.With("why", s.words.Refusal(o.Barred))))
		case !o.Open() && (!o.Hidden || o.Group == ""):
		case o.Edits:
			l.add(&l.author, usage, does)
		case o.Aside:
			l.add(&l.anywhere, usage, does)
		default:
			l.add(&l.here, usage, does)
		}
	}
	for _, c := range s.commands(q) {
		rows := &l.anywhere
		if c.author {
			rows = &l.author
		}
		l.add(rows, strings.TrimSpace(c.word+" "+c.usage), c.does)
	}
	return l
}

// help lists what can be typed, or just what begins with a word. The author's
// commands are listed by `help author`.
func (s *Sitting) help(q *session.Question, word string) error {
	l := s.listing(q, text.Fold(word))
	switch l.word {
	case "":
		l.author = [][]string{{"help author", s.words.Say("help_author")}}
	case "author":
		l.here = nil
		l.later = nil
		l.anywhere = nil
	}
	var sheet game.Sheet
	for i, rows := range [][][]string{append(l.here, l.later...), l.anywhere, l.author} {
		if rows != nil {
			sheet.Heading(s.words.Say([]string{"help_here", "help_anywhere", "help_for_authors"}[i]))
			sheet.Table(nil, rows)
		}
	}
	var err error
	if sheet.Blocks == nil {
		sheet, err = sheets.Rules(s.game.Known(), l.word)
	} else if l.word == "" {
		sheet.Text(s.words.Say("help_note"))
	}
	s.Sheet(sheet)
	return err
}
