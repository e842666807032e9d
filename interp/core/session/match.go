package session

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// An UnknownError says that a line's first word begins no option.
type UnknownError struct {
	Word string
	// Known lists the first words of the listed options, and Unlisted the first words of the hidden and barred ones.
	Known, Unlisted []string
}

func (e *UnknownError) Error() string { return e.Message().Error() }

// Message implements phrase.Worded.
func (e *UnknownError) Message() phrase.Message {
	return phrase.New("unknown_word", phrase.Typed(e.Word)).Suggesting(e.Word, e.Known)
}

// Match finds the option that a typed line means. Each word of an option may be
// typed as its id, as a name, or as a prefix of either, in any case and without
// accents. An empty line is the default. The error names the cause, and may be a Refusal.
func (q *Question) Match(line string) (Answer, error) {
	typed := strings.Fields(line)
	if len(typed) == 0 {
		if !q.Default.Given() {
			return Answer{}, phrase.New("no_default")
		}
		return withWords(q.Default, "")
	}
	if q.IsSentence(line) {
		all := q.AllOptions()
		return withWords(all[slices.IndexFunc(all, func(o Option) bool { return !o.Given() })],
			strings.Join(typed, " "))
	}
	choice, err := q.match(typed)
	// Who and what may come in either order.
	for i := 1; err != nil && i < min(len(typed), 3); i++ {
		swapped := slices.Clone(typed)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		if other, otherErr := q.match(swapped); otherErr == nil && other.Option.Parse == nil {
			return other, nil
		}
	}
	return choice, err
}

// IsSentence reports whether a line is the prose that the question asks for, whatever word it begins with.
func (q *Question) IsSentence(line string) bool {
	const longestCommand = 2
	return q.Prose && len(strings.Fields(line)) > longestCommand
}

func (q *Question) match(typed []string) (Answer, error) {
	m := matcher{q: q, typed: typed, folded: text.Each(typed, fold)}
	var fits []fit
	for _, option := range q.AllOptions() {
		words := strings.Fields(option.Line())
		f := m.fit(words, 0)
		f.option, f.words = option, words
		f.whole = f.matched == len(words) && (f.used == len(typed) || option.Parse != nil)
		if f.whole && len(words) == 0 {
			f.score = -1 // An option that takes any text is the last resort.
		}
		fits = append(fits, f)
	}
	best := bestFits(fits)
	if choice, ok := asText(fits, best, typed); ok {
		return choice, nil
	}
	if len(best) == 0 {
		return Answer{}, m.explain(fits)
	}
	if len(best) > 1 {
		return Answer{}, Ambiguous(text.Each(best, func(f fit) string { return f.option.Line() }))
	}
	if !best[0].option.Open() {
		return Answer{}, best[0].option.Barred
	}
	return withWords(best[0].option, strings.Join(typed[best[0].used:], " "))
}

// asText gives a line to the option that accepts any text, unless its first word is the whole word of another option.
// So "Can" is a name, although it begins "cancel".
func asText(fits, best []fit, typed []string) (Answer, bool) {
	i := slices.IndexFunc(fits, func(f fit) bool { return f.whole && len(f.words) == 0 })
	if i < 0 || slices.ContainsFunc(best, func(f fit) bool {
		return len(f.words) > 0 && f.words[0] == fold(typed[0])
	}) {
		return Answer{}, false
	}
	choice, err := withWords(fits[i].option, strings.Join(typed, " "))
	return choice, err == nil
}

// fold is text.Fold, but keeps the sign of a number.
func fold(word string) string {
	if _, err := strconv.Atoi(word); err == nil {
		return word
	}
	return text.Fold(word)
}

type matcher struct {
	q             *Question
	typed, folded []string
}

// A fit says how far a typed line follows an option.
type fit struct {
	option        Option
	words         []string
	matched, used int // Words of the option, and typed words.
	score         int
	whole         bool
}

// fit matches an option's words against the typed words from some index on. One name may take several typed words.
func (m *matcher) fit(words []string, from int) fit {
	best := fit{used: from}
	if len(words) == 0 {
		return best
	}
	for end := from + 1; end <= len(m.typed); end++ {
		score := m.score(words[0], strings.Join(m.folded[from:end], "-"), from == 0 && m.q.Free)
		if score == 0 {
			break
		}
		rest := m.fit(words[1:], end)
		rest.matched++
		rest.score += score
		if rest.matched >= best.matched {
			best = rest
		}
	}
	return best
}

// score rates how well typed spells word. From best to worst, it may be the id, a name, a prefix of the id, a prefix of
// a name, or a later part such as "ladder" for "rope-ladder". A later part never stands for a command.
func (m *matcher) score(word, typed string, command bool) int {
	const id, name, idPrefix, prefix, laterWord = 16, 12, 5, 4, 2
	if word == typed || strings.Contains(word, "/") && text.Fold(word) == typed {
		return id
	}
	if _, err := strconv.Atoi(word); err == nil || typed == "" {
		return 0
	}
	spellings := []string{word}
	if m.q.Spell != nil {
		spellings = append(spellings, m.q.Spell(word)...)
	}
	if slices.Contains(spellings, typed) {
		return name
	}
	if strings.HasPrefix(word, typed) {
		return idPrefix
	}
	if slices.ContainsFunc(spellings, func(s string) bool { return strings.HasPrefix(s, typed) }) {
		return prefix
	}
	if !command && len(typed) > 2 && strings.Contains(word, "-"+typed) {
		return laterWord
	}
	return 0
}

// bestFits returns the closest whole fits, preferring those that are on offer.
func bestFits(fits []fit) []fit {
	rank := func(f fit) int {
		rank := f.score * 4
		if f.option.Open() {
			rank += 2
		}
		if !f.option.Hidden {
			rank++
		}
		return rank
	}
	var best []fit
	for _, f := range fits {
		switch {
		case !f.whole:
		case best == nil || rank(f) > rank(best[0]):
			best = []fit{f}
		case rank(f) == rank(best[0]) && !slices.Equal(f.words, best[0].words):
			best = append(best, f)
		}
	}
	return best
}

// explain returns the error for a line that fits no option. It names the word at which the line left the options that
// it followed furthest.
func (m *matcher) explain(fits []fit) error {
	furthest := fit{}
	for _, f := range fits {
		if f.used > furthest.used || f.used == furthest.used && f.score > furthest.score {
			furthest = f
		}
	}
	var offered, next, unlisted []string
	var barred Refusal
	for _, f := range fits {
		if f.used != furthest.used || f.score != furthest.score || f.matched == len(f.words) {
			continue
		}
		if word := f.words[f.matched]; !slices.Contains(next, word) &&
			(f.used > 0 || f.option.Open() && (!f.option.Hidden || f.option.Form)) {
			next = append(next, word)
		} else if !slices.Contains(unlisted, word) {
			unlisted = append(unlisted, word)
		}
		if f.option.Open() {
			offered = append(offered, f.option.Usage())
		} else {
			barred = f.option.Barred
		}
	}
	sofar := strings.Join(furthest.words[:furthest.matched], " ")
	switch {
	case furthest.used == 0 && m.within(fits) != nil:
		return phrase.New("say_who", phrase.With("lines", some(m.within(fits))))
	case furthest.used == 0:
		return &UnknownError{m.typed[0], next, unlisted}
	case furthest.used < len(m.typed) && next == nil:
		return Surplus(sofar, strings.Join(m.typed[furthest.used:], " "))
	case furthest.used < len(m.typed):
		word := m.typed[furthest.used]
		return phrase.New("does_not_fit", phrase.Typed(word), phrase.With("begun", sofar)).Suggesting(word, next)
	case offered == nil:
		return barred
	}
	return &PartialError{Begun: sofar, Lines: offered}
}

// within lists the options whose second word is the line's first, as when the player types `attack` and not `ada
// attack`.
func (m *matcher) within(fits []fit) (lines []string) {
	for _, f := range fits {
		o := f.option
		if o.Open() && !o.Hidden && strings.Contains(o.Group, " "+m.folded[0]) && len(f.words) > 1 &&
			f.words[1] == m.folded[0] {
			lines = append(lines, o.Line())
		}
	}
	return lines
}

// A PartialError says that a line only begins some options.
type PartialError struct {
	Begun string
	Lines []string
}

func (e *PartialError) Error() string { return e.Message().Error() }

// Message implements phrase.Worded.
func (e *PartialError) Message() phrase.Message {
	return phrase.New("needs_more", phrase.With("begun", e.Begun), phrase.With("lines", some(e.Lines)))
}

// Ambiguous returns the error of a line that could mean any of several.
func Ambiguous(lines []string) error {
	return phrase.New("ambiguous", phrase.With("lines", some(lines)))
}

// Surplus returns the error of a line that goes on after it is complete.
func Surplus(complete, rest string) error {
	return phrase.New("nothing_follows", phrase.With("begun", complete), phrase.Typed(rest))
}

// some lists the first few of some lines.
func some(lines []string) phrase.Message {
	const most = 8
	if len(lines) > most {
		return phrase.New("many_lines", phrase.With("lines", strings.Join(lines[:most], ", ")),
			phrase.With("more", len(lines)-most))
	}
	return phrase.New("few_lines", phrase.With("lines", phrase.Or(lines)))
}
