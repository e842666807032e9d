package dice

import (
	"slices"
	"strings"
)

// A variable is a word in dice that stands for a number.
type variable uint8

const (
	noVariable variable = iota
	levelVariable
	countVariable
	partyLevelVariable
	foeLevelVariable
	counterVariable
)

// variableLabels holds the words that follow a variable's value in arithmetic.
var variableLabels = map[variable]string{
	levelVariable: " level", partyLevelVariable: " party level", foeLevelVariable: " foe level",
}

// Vars gives values to the variables "level", "count", "party level" and "foe level", and to counters.
type Vars struct {
	Level, Count, PartyLevel, FoeLevel int
	// Own holds the counters of the hero concerned by id, and Shared those of the party. Either may be nil.
	Own, Shared map[string]int
}

// A Counter is a number that a game keeps, and that dice can name.
type Counter struct {
	ID     string
	Shared bool
}

// Counters finds the counter that a word names, if there is one.
type Counters func(word string) (Counter, bool)

func (t *term) value(v Vars) int {
	switch t.variable {
	case countVariable:
		return v.Count
	case partyLevelVariable:
		return v.PartyLevel
	case foeLevelVariable:
		return v.FoeLevel
	case counterVariable:
		if t.counter.Shared {
			return v.Shared[t.counter.ID]
		}
		return v.Own[t.counter.ID]
	default:
		return v.Level
	}
}

// label returns the words that follow a variable's value in arithmetic.
func (t *term) label() string {
	if t.variable == counterVariable {
		return " " + strings.ReplaceAll(t.counter.ID[strings.LastIndex(t.counter.ID, "/")+1:], "-", " ")
	}
	return variableLabels[t.variable]
}

// find returns the first term of e that is wanted, at any depth, or nil.
func (e *Expr) find(wanted func(*term) bool) *term {
	for i := range e.terms {
		t := &e.terms[i]
		if wanted(t) {
			return t
		}
		for j := range t.product() {
			if inner := t.product()[j].find(wanted); inner != nil {
				return inner
			}
		}
	}
	return nil
}

func (e *Expr) reads(wanted ...variable) bool {
	return e.varies && e.find(func(t *term) bool { return slices.Contains(wanted, t.variable) }) != nil
}

// ReadsGame reports whether e has a variable other than "level" and "count".
func (e *Expr) ReadsGame() bool {
	return e.reads(partyLevelVariable, foeLevelVariable, counterVariable)
}

// ReadsPartyLevel reports whether e has the variable "party level".
func (e *Expr) ReadsPartyLevel() bool { return e.reads(partyLevelVariable) }

// ReadsFoeLevel reports whether e has the variable "foe level".
func (e *Expr) ReadsFoeLevel() bool { return e.reads(foeLevelVariable) }

// OwnCounter returns the id of a counter in e that each hero keeps for themselves, or "" if it has none.
func (e *Expr) OwnCounter() string {
	if !e.varies {
		return ""
	}
	if t := e.find(func(t *term) bool { return t.variable == counterVariable && !t.counter.Shared }); t != nil {
		return t.counter.ID
	}
	return ""
}

// counter reads the longest id of a counter that the rest begins with. It passes over an id that is notation by itself,
// and one that is only the start of a longer word of the notation.
func (p *parser) counter() (Counter, bool) {
	rest := strings.TrimLeft(p.rest, " \t")
	word := rest[:len(rest)-len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz0123456789-/"))]
	for ; word != ""; word = word[:max(strings.LastIndexAny(word, "-/"), 0)] {
		found, known := p.counters(word)
		if !known || isNotation(word) || startsPhrase(rest) {
			continue
		}
		p.rest = rest[len(word):]
		return found, true
	}
	return Counter{}, false
}

func isNotation(word string) bool {
	_, err := Parse(word)
	return err == nil
}

func startsPhrase(rest string) bool {
	return slices.ContainsFunc([]string{"best of", "half level", "party level", "foe level"}, func(words string) bool {
		return strings.HasPrefix(rest, words)
	})
}
