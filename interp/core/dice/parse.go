package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// Parse reads an expression such as "d6", "2D6 + 2", "1d6x5", "1d6!" (sixes
// explode), "best of 3d6", "level + 1d3", "half level" or "count / 3".
func Parse(written string) (Expr, error) {
	p := parser{rest: spelling.Replace(strings.ToLower(text.Dashes(written)))}
	e, err := p.sum()
	if err != nil {
		return Expr{}, fmt.Errorf("bad dice %q: %w", text.Clip(written, 40), err)
	}
	e.text = strings.TrimSpace(written)
	return e, nil
}

var spelling = strings.NewReplacer("×", "x", "*", "x", "d%", "d100")

var errNotation = errors.New(`write dice like "2d6", "1d6+2" or "1d6x5"`)

const maxTerms = 20

type parser struct {
	rest string
	dice int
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

func (p *parser) sum() (Expr, error) {
	var e Expr
	for n := 0; n == 0 || strings.TrimSpace(p.rest) != ""; n++ {
		sign := 1
		if p.take("-") {
			sign = -1
		} else if !p.take("+") && n > 0 {
			return e, errNotation
		}
		if n == maxTerms {
			return e, fmt.Errorf("the limit is %d terms", maxTerms)
		}
		t, err := p.product()
		if err != nil {
			return e, err
		}
		t.times *= sign
		if t.count == 0 && t.variable == noVariable {
			e.fixed += t.scale(1)
		} else {
			e.terms = append(e.terms, t)
		}
	}
	return e, nil
}

func (p *parser) product() (term, error) {
	t := term{times: 1, over: 1}
	for more := true; more; more = p.take("x") {
		if err := p.factor(&t); err != nil {
			return t, err
		}
		if t.times > MaxNumber {
			return t, fmt.Errorf("the limit for a number is %d", MaxNumber)
		}
	}
	if p.take("/") {
		divisor := p.number()
		if divisor < 1 {
			return t, errors.New("divide by a whole number above 0")
		}
		t.over *= divisor
	}
	return t, nil
}

func (p *parser) factor(t *term) error {
	best := p.take("best of")
	n := p.number()
	taken := t.count > 0 || t.variable != noVariable
	switch {
	case !taken && p.take("d"):
		t.best = best
		return p.handful(t, n)
	case best, n < 0 && taken:
		return errNotation
	case n >= 0:
		t.times *= n
	case p.take("half level"):
		t.variable, t.over = levelVariable, 2
	case p.take("level"):
		t.variable = levelVariable
	case p.take("count"):
		t.variable = countVariable
	default:
		return errNotation
	}
	return nil
}

func (p *parser) handful(t *term, count int) error {
	if count < 0 {
		count = 1
	}
	t.count, t.sides, t.explode = count, p.number(), p.take("!")
	p.dice += count
	switch {
	case t.sides < 0:
		return errNotation
	case count == 0:
		return errors.New("roll at least one die")
	case t.sides < 2:
		return errors.New("a die has at least 2 sides")
	case p.dice > MaxDice:
		return fmt.Errorf("the limit is %d dice", MaxDice)
	case t.sides > MaxSides:
		return fmt.Errorf("the limit is %d sides", MaxSides)
	case t.explode && t.physical() != t.sides:
		return fmt.Errorf("a d%d cannot explode", t.sides)
	}
	return nil
}
