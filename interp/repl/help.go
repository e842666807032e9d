package repl

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/engine"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/session"
	"norn/interp/sheets"
	"norn/interp/text"
)

// help lists what can be typed, or just what begins with a word. The author's
// commands are listed by `help author`.
func (s *Seat) help(q *session.Question, word string) error {
	word = text.Fold(word)
	var here, later, anywhere, author [][]string
	add := func(rows *[][]string, usage, does string) {
		listed := slices.ContainsFunc(*rows, func(row []string) bool { return row[0] == usage })
		if !listed && (word == "" || word == "author" || slices.ContainsFunc(strings.Fields(usage), func(w string) bool { return strings.HasPrefix(w, word) })) {
			*rows = append(*rows, []string{usage, does})
		}
	}
	for _, o := range q.AllOptions() {
		does := o.Text
		switch usage := cmp.Or(o.Group, o.Usage()); {
		case o.Barred != "" && s.game.Content.Commands.Get(o.ID) != nil:
			add(&later, usage, o.Text+" (not now: "+o.Barred+")")
		case o.Barred != "" && (!o.Hidden || o.Group == ""):
		case o.Edits:
			add(&author, usage, does)
		case o.Aside:
			add(&anywhere, usage, does)
		default:
			add(&here, usage, does)
		}
	}
	for _, c := range s.commands() {
		if c.author {
			add(&author, strings.TrimSpace(c.word+" "+c.usage), c.does)
		} else {
			add(&anywhere, strings.TrimSpace(c.word+" "+c.usage), c.does)
		}
	}
	switch word {
	case "":
		author = [][]string{{"help author", "commands for writing packs, and for correcting a game by hand"}}
	case "author":
		here, later, anywhere = nil, nil, nil
	}
	if here = append(here, later...); len(here)+len(anywhere)+len(author) == 0 {
		sheet, err := sheets.Rules(s.game.Content, word)
		s.Sheet(sheet)
		return err
	}
	var sheet game.Sheet
	for i, rows := range [][][]string{here, anywhere, author} {
		if rows != nil {
			sheet.Heading([]string{"At this prompt", "At any prompt", "For authors"}[i])
			sheet.Table(nil, rows)
		}
	}
	if word == "" {
		sheet.Text("Type an option's number, its words, or the first letters of each. Accents and capitals do not matter, and Tab completes.")
	}
	s.Sheet(sheet)
	return nil
}

// complete lists the words that could end what has been typed.
func (s *Seat) complete(q *session.Question, typed string) []string {
	var lines []string
	for _, c := range s.commands() {
		lines = append(lines, c.word+" "+c.usage)
	}
	return completeOptions(q, typed, s.fill, lines...)
}

// completeOptions completes from a question's options and some further usages. Fill,
// which may be nil, lists what a placeholder such as HERO can stand for.
func completeOptions(q *session.Question, typed string, fill func(placeholder string, line []string) []string, usages ...string) []string {
	for _, option := range q.AllOptions() {
		if option.Barred == "" {
			usages = append(usages, option.Usage())
		}
	}
	before := text.Each(strings.Split(strings.TrimLeft(typed, " "), " "), text.Fold)
	last, before := before[len(before)-1], slices.DeleteFunc(before[:len(before)-1], func(w string) bool { return w == "" })
	var found []string
	for _, usage := range usages {
		words := strings.Fields(usage)
		follows := len(words) > len(before)
		for i := 0; follows && i < len(before); i++ {
			follows = strings.HasPrefix(words[i], before[i]) || !text.IsID(words[i]) && i > 0
		}
		if !follows {
			continue
		}
		for next := range strings.SplitSeq(strings.Trim(words[len(before)], "[]"), "|") {
			if next != strings.ToUpper(next) || text.IsID(next) {
				found = append(found, next)
			} else if fill != nil {
				found = append(found, fill(next, words)...)
			}
		}
	}
	found = slices.DeleteFunc(found, func(word string) bool { return !strings.HasPrefix(word, last) })
	return slices.Compact(slices.Sorted(slices.Values(found)))
}

func (s *Seat) fill(placeholder string, line []string) []string {
	c, g := s.game.Content, engine.Of(s.game)
	if command := c.Commands.Get(line[0]); command != nil {
		return s.game.Completions(command)
	}
	var words []string
	if g != nil && (placeholder == "HERO" || placeholder == "ANYTHING") {
		words = text.Each(g.Party, func(h *engine.Hero) string { return h.ID })
	}
	kinds := map[string]string{"FOE": "monster", "CLASSES": "class", "ENTRY": "event"}
	for _, kind := range c.Binder.Kinds() {
		if kind.Name == cmp.Or(kinds[placeholder], strings.ToLower(placeholder)) || placeholder == "ANYTHING" && kind.InRows != pack.NeverInRows {
			words = append(words, kind.IDs()...)
		}
	}
	return words
}
