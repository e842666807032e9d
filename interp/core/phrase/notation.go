package phrase

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"norn/interp/core/text"
)

// A Phrase is one sentence or label, parsed and ready to be filled in.
type Phrase struct {
	parts   []part
	plurals *plurals
}

// A part of a phrase is plain text, or one of the marks of the notation.
type part struct {
	mark mark
	// text is the words of plain text, or the name of a slot.
	text string
	// capital is set for a slot that is written {Name}.
	capital bool
	// sides holds the alternatives between the bars. An optional part has one.
	sides [][]part
}

type mark uint8

const (
	plainText  mark = iota
	slotMark        // {name}
	pluralMark      // {name:for one|for many}
	oneOfMark       // [this|that]
	optional        // <left out if a slot in it is empty>
)

// maxNesting is how deep the marks of a phrase can lie inside one another.
const maxNesting = 8

// Parse reads a phrase in a language, such as "en". The error is for the phrase's author.
func Parse(written, language string) (Phrase, error) {
	p := parser{rest: written}
	sides, err := p.sides(0, 0)
	if err != nil {
		return Phrase{}, err
	}
	return Phrase{sides[0], pluralsOf(language)}, nil
}

type parser struct{ rest string }

func stray(sign byte) error {
	return fmt.Errorf("this phrase has a stray %c; write {SLOT}, {SLOT:one|many}, [this|that] or <, if {SLOT}>", sign)
}

// sides reads up to the sign that closes an opening one. If opening is 0, it reads to the end.
func (p *parser) sides(opening byte, depth int) ([][]part, error) {
	closing := map[byte]byte{'{': '}', '[': ']', '<': '>'}[opening]
	sides := [][]part{nil}
	for {
		side := &sides[len(sides)-1]
		at := strings.IndexAny(p.rest, "{}[]<>|")
		if at < 0 && opening != 0 {
			return nil, stray(opening)
		} else if at < 0 {
			*side = append(*side, part{text: p.rest})
			return sides, nil
		}
		sign := p.rest[at]
		*side = append(*side, part{text: p.rest[:at]})
		p.rest = p.rest[at+1:]
		switch {
		case sign == closing:
			return sides, nil
		case sign == '|' && (opening == '{' || opening == '['):
			sides = append(sides, nil)
		default:
			inner, err := p.marked(sign, depth+1)
			if err != nil {
				return nil, err
			}
			*side = append(*side, inner)
		}
	}
}

var slotStart = regexp.MustCompile(`^(\w+)([:}])`)

// marked reads the part that a sign opens.
func (p *parser) marked(sign byte, depth int) (marked part, err error) {
	switch start := slotStart.FindStringSubmatch(p.rest); {
	case depth > maxNesting:
		return marked, fmt.Errorf("this phrase has marks inside marks too often; the limit is %d deep", maxNesting)
	case sign == '[':
		marked.mark = oneOfMark
	case sign == '<':
		marked.mark = optional
	case sign != '{' || start == nil:
		return marked, stray(sign)
	default:
		p.rest = p.rest[len(start[0]):]
		marked = part{mark: pluralMark, text: strings.ToLower(start[1])}
		if start[2] == "}" {
			marked.mark = slotMark
			marked.capital = marked.text != start[1]
			return marked, nil
		}
	}
	marked.sides, err = p.sides(sign, depth)
	return marked, err
}

// Slots lists the names of the phrase's slots, in the order that they first appear.
func (p Phrase) Slots() []string { return appendSlots(nil, p.parts) }

func appendSlots(names []string, parts []part) []string {
	for _, part := range parts {
		if (part.mark == slotMark || part.mark == pluralMark) && !slices.Contains(names, part.text) {
			names = append(names, part.text)
		}
		for _, side := range part.sides {
			names = appendSlots(names, side)
		}
	}
	return names
}

// CheckSlots returns an error for the author if the phrase has a slot that is not among those allowed.
func (p Phrase) CheckSlots(allowed []string) error {
	for _, name := range p.Slots() {
		if len(allowed) == 0 {
			return fmt.Errorf("this phrase cannot have {%s}; it has no slots", name)
		} else if !slices.Contains(allowed, name) {
			return fmt.Errorf("this phrase cannot have {%s}%s", name, text.Hint(name, allowed))
		}
	}
	return nil
}

// A filling is one use of a phrase. What fills a slot is never itself read for marks.
type filling struct {
	book    *Book
	plurals *plurals
	slots   []Slot
	// turn picks among alternatives.
	turn int
}

func (f *filling) noun(name string) Noun {
	for _, slot := range f.slots {
		if slot.name == name {
			return slot.filler.nounIn(f.book)
		}
	}
	return Noun{}
}

// write appends some parts to out, and reports whether every slot outside an optional part had words.
func (f *filling) write(out []byte, parts []part) (_ []byte, whole bool) {
	whole = true
	for _, part := range parts {
		filled := true
		switch part.mark {
		case plainText:
			out = append(out, part.text...)
		case slotMark:
			words := f.noun(part.text).Text
			if part.capital {
				words = text.Capital(words)
			}
			out, filled = append(out, words...), words != ""
		case pluralMark:
			noun := f.noun(part.text)
			out, filled = f.write(out, part.sides[min(f.plurals.form(noun.Count), len(part.sides)-1)])
			filled = filled && noun.Text != ""
		case oneOfMark:
			out, filled = f.write(out, part.sides[f.turn%len(part.sides)])
		case optional:
			if longer, wanted := f.write(out, part.sides[0]); wanted {
				out = longer
			}
		}
		whole = whole && filled
	}
	return out, whole
}

// A Part is a part of a phrase as plain data, for the page to fill in.
type Part struct {
	// Mark is "text", "slot", "plural", "one-of" or "optional".
	Mark    string   `json:"mark"`
	Text    string   `json:"text,omitempty"`
	Capital bool     `json:"capital,omitempty"`
	Sides   [][]Part `json:"sides,omitempty"`
}

// Parts returns the phrase as plain data.
func (p Phrase) Parts() []Part { return exported(p.parts) }

func exported(parts []part) []Part {
	all := []Part{}
	for _, p := range parts {
		one := Part{Mark: [...]string{"text", "slot", "plural", "one-of", "optional"}[p.mark], Text: p.text,
			Capital: p.capital}
		for _, side := range p.sides {
			one.Sides = append(one.Sides, exported(side))
		}
		if p.mark != plainText || p.text != "" {
			all = append(all, one)
		}
	}
	return all
}
