package host

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/state"
)

// complete lists the words that could end what has been typed.
func (s *Sitting) complete(q *session.Question, typed string) []string {
	var lines []string
	for _, c := range s.commands(q) {
		lines = append(lines, c.word+" "+c.usage)
	}
	return completeOptions(q, typed, s.fill, lines...)
}

// completeOptions completes a line from a question's options and some further usages. fill lists the words that a
// placeholder such as HERO can stand for, and may be nil.
func completeOptions(
	q *session.Question, typed string, fill func(placeholder string, line []string) []string, usages ...string,
) []string {
	for _, option := range q.AllOptions() {
		if option.Open() {
			usages = append(usages, option.Usage())
		}
	}
	before := text.Each(strings.Split(strings.TrimLeft(typed, " "), " "), text.Fold)
	last := before[len(before)-1]
	before = slices.DeleteFunc(before[:len(before)-1], func(w string) bool { return w == "" })
	// A word that has been typed whole is not also the start of a longer one, as "go" is of "goto".
	if len(before) > 0 {
		begins := func(usage string) bool { return strings.HasPrefix(usage, before[0]+" ") }
		if slices.ContainsFunc(usages, begins) {
			usages = state.Only(usages, begins)
		}
	}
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

func (s *Sitting) fill(placeholder string, line []string) []string {
	c, g := s.game.Content, engine.Of(s.game)
	if command := c.Commands.Get(line[0]); command != nil {
		return s.game.Completions(command)
	}
	var words []string
	if g != nil && (placeholder == "HERO" || placeholder == "ANYTHING") {
		words = text.Each(g.State.Party, func(h *state.Hero) string { return h.ID })
	}
	if g != nil && placeholder == "ROOM" && g.State.CurrentDungeon() != nil {
		return text.Each(g.State.CurrentDungeon().InOrder(), func(room *state.Room) string { return room.ID })
	}
	kinds := map[string]string{"FOE": "monster", "CLASSES": "class", "ENTRY": "event"}
	for _, kind := range c.Binder.Kinds() {
		if kind.Name == cmp.Or(kinds[placeholder], strings.ToLower(placeholder)) ||
			placeholder == "ANYTHING" && kind.InRows != pack.NeverInRows {
			words = append(words, s.game.Known().IDs(kind.Name)...)
		}
	}
	return words
}
