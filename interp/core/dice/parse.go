package dice

import (
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// Parse reads an expression such as "d6", "2D6 + 2", "(1d6+1)x10", "2d6 x d6", "1d6!" (sixes explode), "1d8!>=7",
// "best of 3d6", "4d6kh3", "level + 1d3", "half level", "HCL+2", "foe level" or "count / 3".
func Parse(written string) (Expr, error) { return ParseWith(written, nil) }

// ParseWith reads an expression as Parse does, in which the id of a counter may also stand for its value.
func ParseWith(written string, counters Counters) (Expr, error) {
	p := parser{rest: spelling.Replace(strings.ToLower(text.Dashes(written))), counters: counters}
	e, err := p.sum()
	if err == nil && p.take(")") {
		err = errBrackets
	}
	if err != nil {
		return Expr{}, phrase.New("bad_dice", phrase.Typed(written), phrase.With("problem", phrase.Of(err)))
	}
	e.text = strings.TrimSpace(written)
	return e, nil
}

var spelling = strings.NewReplacer("×", " x ", "*", " x ", "d%", "d100", "≥", ">=")

var (
	errNotation = phrase.New("dice_notation")
	errBrackets = phrase.New("dice_brackets")
)

const maxTerms = 20

type parser struct {
	rest string
	// counters is nil if the dice can name none.
	counters Counters
	// These count what has been read so far.
	dice, handfuls, terms int
}

func (p *parser) take(word string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeft(p.rest, " \t"), word)
	if found {
		p.rest = rest
	}
	return found
}

// number returns -1 if no digits follow, and MaxNumber+1 for any greater number.
func (p *parser) number() int {
	start := strings.TrimLeft(p.rest, " \t")
	p.rest = strings.TrimLeft(start, "0123456789")
	digits := start[:len(start)-len(p.rest)]
	if digits == "" {
		return -1
	}
	n, _ := strconv.Atoi(digits) // On overflow, n is the greatest int.
	return min(n, MaxNumber+1)
}

// sum reads to the end, or to a closing bracket.
func (p *parser) sum() (Expr, error) {
	var e Expr
	for first := true; first || !p.atEnd(); first = false {
		sign, signed := 1, false
		for range 2 { // As in "1d6 + -1".
			if p.take("-") {
				sign, signed = -sign, true
			} else if p.take("+") {
				signed = true
			}
		}
		if !signed && !first {
			return e, errNotation
		}
		p.terms++
		if p.terms > maxTerms {
			return e, phrase.New("dice_terms", phrase.With("limit", maxTerms))
		}
		t, err := p.product()
		if err != nil {
			return e, err
		}
		t.times *= sign
		e.add(t)
	}
	return e, nil
}

func (p *parser) atEnd() bool {
	rest := strings.TrimSpace(p.rest)
	return rest == "" || rest[0] == ')'
}

func (e *Expr) add(t term) {
	if t.count == 0 && t.variable == noVariable && t.factors == nil {
		e.fixed += t.scale(1)
		return
	}
	e.terms = append(e.terms, t)
	e.rolled = e.rolled || t.count > 0
	e.varies = e.varies || t.variable != noVariable
	e.explodes = e.explodes || t.explodesAt > 0
	for _, factor := range t.product() {
		e.rolled = e.rolled || factor.rolled
		e.varies = e.varies || factor.varies
		e.explodes = e.explodes || factor.explodes
	}
}

func (p *parser) product() (term, error) {
	var factors []Expr
	times := 1
	for more := true; more; more = p.take("x") {
		factor, err := p.factor()
		if n, fixed := factor.Fixed(); err != nil {
			return term{}, err
		} else if !fixed {
			factors = append(factors, factor)
		} else {
			times *= max(min(n, MaxNumber+1), -MaxNumber-1)
			if max(times, -times) > MaxNumber {
				return term{}, phrase.New("dice_number", phrase.With("limit", MaxNumber))
			}
		}
	}
	t := term{times: 1, over: 1}
	switch {
	case len(factors) > maxTerms:
		return t, phrase.New("dice_terms", phrase.With("limit", maxTerms))
	case len(factors) == 1 && factors[0].text == "": // It stood in no brackets.
		t = factors[0].terms[0]
	case factors != nil:
		t.factors = &factors
	}
	t.times = times
	if p.take("/") {
		divisor := p.number()
		if divisor < 1 {
			return t, phrase.New("dice_divisor")
		}
		t.over *= divisor
	}
	return t, nil
}

func (p *parser) factor() (e Expr, err error) {
	if p.take("(") {
		if e, err = p.sum(); err == nil && !p.take(")") {
			err = errBrackets
		}
		e.text = "()"
		return e, err
	}
	t := term{times: 1, over: 1}
	if p.counters != nil {
		var named bool
		if t.counter, named = p.counter(); named {
			t.variable = counterVariable
			e.add(t)
			return e, nil
		}
	}
	best := p.take("best of")
	switch n := p.number(); {
	case p.take("d"):
		err = p.handful(&t, n, best)
	case best:
		err = errNotation
	case n >= 0:
		t.times = n
	case p.take("half level"):
		t.variable, t.over = levelVariable, 2
	case p.take("party level"), p.take("hcl"):
		t.variable = partyLevelVariable
	case p.take("foe level"):
		t.variable = foeLevelVariable
	case p.take("level"):
		t.variable = levelVariable
	case p.take("count"):
		t.variable = countVariable
	default:
		err = errNotation
	}
	e.add(t)
	return e, err
}

func (p *parser) handful(t *term, count int, best bool) error {
	t.count = count
	if count < 0 {
		t.count = 1
	}
	zeros := len(p.rest)
	t.sides = p.number()
	if t.sides == 0 && zeros-len(p.rest) == 2 {
		t.sides = 100 // A d00.
	}
	explodes := p.take("!")
	if explodes && p.take(">=") {
		t.explodesAt = p.number()
	} else if explodes {
		t.explodesAt = t.sides
	}
	t.handful = p.handfuls
	p.dice += t.count
	p.handfuls++
	switch {
	case t.sides < 0:
		return errNotation
	case t.count == 0:
		return phrase.New("dice_none")
	case t.sides < 2:
		return phrase.New("dice_few_sides")
	case p.dice > MaxDice:
		return phrase.New("dice_too_many", phrase.With("limit", MaxDice))
	case t.sides > MaxSides:
		return phrase.New("dice_many_sides", phrase.With("limit", MaxSides))
	case explodes && t.physical() != t.sides:
		return phrase.New("dice_cannot_explode", phrase.With("sides", t.sides))
	case explodes && (t.explodesAt < t.leastExplosion() || t.explodesAt > t.sides):
		return phrase.New("dice_explodes_at", phrase.With("sides", t.sides), phrase.With("lowest", t.leastExplosion()))
	case best:
		t.keep = 1
		return nil
	}
	return p.keep(t)
}

// leastExplosion returns the lowest face on which a die may be made to explode. It keeps a chain of dice short.
func (t *term) leastExplosion() int { return max(t.sides/6+1, 2) }

// keep reads which dice count: "kh3" keeps the highest three, and "dl1" drops the lowest.
func (p *parser) keep(t *term) error {
	for _, how := range []string{"kh", "kl", "k", "dh", "dl"} {
		if !p.take(how) {
			continue
		}
		t.keep = p.number()
		if t.keep < 0 {
			t.keep = 1
		}
		if how[0] == 'd' {
			t.keep = t.count - t.keep
		}
		t.lowest = how == "kl" || how == "dh"
		if t.keep < 1 || t.keep > t.count {
			return phrase.New("dice_keep", phrase.With("count", t.count))
		}
		break
	}
	return nil
}
