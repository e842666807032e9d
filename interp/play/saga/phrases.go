package saga

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A noun is what fills a slot of a phrase.
type noun struct {
	text string
	many bool
}

// slots holds the nouns of one sentence, by name.
type slots map[string]noun

func one(text string) noun { return noun{text: text} }

// all joins some nouns with "and". Any that repeat are said once.
func all(nouns []noun) noun {
	var texts []string
	many := false
	for _, n := range nouns {
		if !slices.Contains(texts, n.text) {
			texts = append(texts, n.text)
			many = many || n.many
		}
	}
	return noun{text.And(texts), many || len(texts) > 1}
}

// A speaker picks among phrases, and remembers what it has said so as to repeat itself little.
type speaker struct {
	// said counts the uses of each phrase. heard counts the uses of each run of four words.
	said, heard map[string]int
	// whim decides which phrase of each list is tried first, so that no two games open alike.
	whim int
}

// tries is how many wordings of each phrase are compared.
const tries = 3

// say fills in whichever of some phrases repeats least of what has been said. A phrase with an empty slot is passed
// over, unless every phrase has one.
func (s speaker) say(phrases rules.Phrases, with slots) string {
	const mostCompared = 24
	best, chosen, least := "", "", math.MaxInt
	first := s.whim % max(len(phrases), 1)
	phrases = slices.Concat(phrases[first:], phrases[:first])
	slices.SortStableFunc(phrases, func(a, b string) int { return s.said[a] - s.said[b] })
	for _, phrase := range phrases[:min(len(phrases), mostCompared)] {
		for try := range min(strings.Count(phrase, "[")*tries+1, tries) {
			sentence, whole := fill(phrase, with, s.said[phrase]+try)
			staleness := s.said[phrase]
			for _, run := range runsOf(sentence) {
				staleness = max(staleness, s.said[phrase]+2*s.heard[run])
			}
			if !whole {
				staleness += math.MaxInt32 / 2
			}
			if staleness < least {
				best = sentence
				chosen = phrase
				least = staleness
			}
		}
	}
	s.said[chosen]++
	for _, run := range runsOf(best) {
		s.heard[run]++
	}
	return text.Capital(best)
}

// runsOf lists each run of four words.
func runsOf(sentence string) (runs []string) {
	words := strings.FieldsFunc(strings.ToLower(sentence), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	for i := 4; i <= len(words); i++ {
		runs = append(runs, strings.Join(words[i-4:i], " "))
	}
	return runs
}

// alternative matches one side of [this|that], in which a slot may have a bar of its own.
var alternative = regexp.MustCompile(`(?:\{[^{}]*\}|[^|])*`)

// fill fills in a phrase's slots, and picks among its alternatives by a number. It reports whether every slot had a
// noun. A noun is never itself read for slots or alternatives.
func fill(phrase string, with slots, turn int) (sentence string, whole bool) {
	phrase = rules.OneOfMark.ReplaceAllStringFunc(phrase, func(mark string) string {
		sides := alternative.FindAllString(mark[1:len(mark)-1], -1)
		side := sides[turn%len(sides)]
		turn += turn / len(sides)
		return side
	})
	lacks := func(part string) bool {
		return slices.ContainsFunc(rules.SlotMark.FindAllStringSubmatch(part, -1), func(m []string) bool {
			return with[m[1]].text == ""
		})
	}
	phrase = rules.OptionalMark.ReplaceAllStringFunc(phrase, func(mark string) string {
		if lacks(mark) {
			return ""
		}
		return mark[1 : len(mark)-1]
	})
	return strings.TrimSpace(rules.SlotMark.ReplaceAllStringFunc(phrase, func(mark string) string {
		switch m := rules.SlotMark.FindStringSubmatch(mark); {
		case !strings.Contains(mark, ":"):
			return with[m[1]].text
		case with[m[1]].many:
			return m[3]
		default:
			return m[2]
		}
	})), !lacks(phrase)
}
