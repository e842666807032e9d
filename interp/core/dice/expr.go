// Package dice reads dice as the books spell them, rolls them, and works out
// their exact odds. It does not know where faces come from.
package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// The limits of one expression.
const (
	MaxDice   = 1000
	MaxSides  = 1000
	MaxNumber = 1_000_000
)

// An Expr is a sum of dice, numbers and variables, such as "2d6 + level". The
// zero Expr is the number 0, and reports that it was never Given.
type Expr struct {
	text  string
	fixed int
	terms []term
	// rolled, varies and explodes say whether the expression has dice, variables and exploding dice, at any depth.
	rolled, varies, explodes bool
}

// A term is a handful of dice, a variable or a product, times a fraction.
type term struct {
	count, sides int
	// keep is how many of the dice count, if not all do. They are the highest dice if best is set, and otherwise the
	// lowest.
	keep   int
	lowest bool
	// explodesAt is the least face on which a die is rolled again and added, or 0 if none is.
	explodesAt int
	// exact is set for a die that is thrown as it is, even if one of its size is usually read off a d6.
	exact bool
	// handful is the position of these dice among all the handfuls of the whole expression.
	handful     int
	variable    variable
	counter     Counter
	factors     *[]Expr
	times, over int
}

// Number returns the expression that is always n.
func Number(n int) Expr { return Expr{text: strconv.Itoa(n), fixed: n} }

// OneDie returns a single die with just so many sides. It is never read off a d6, as a d2, a d3 and a d66 are.
func OneDie(sides int) Expr {
	die := term{count: 1, sides: sides, exact: true, times: 1, over: 1}
	return Expr{text: "1d" + strconv.Itoa(sides), terms: []term{die}, rolled: true}
}

// String returns the expression as it was written.
func (e *Expr) String() string { return e.text }

// Given reports whether e is anything but the zero Expr.
func (e *Expr) Given() bool { return e.text != "" }

// Fixed returns the value of an expression that has no dice and no variables.
func (e *Expr) Fixed() (n int, ok bool) { return e.fixed, len(e.terms) == 0 }

// Rolled reports whether e has dice.
func (e *Expr) Rolled() bool { return e.rolled }

// Varies reports whether e has variables.
func (e *Expr) Varies() bool { return e.varies }

// Value returns the total of an expression that has no dice.
func (e *Expr) Value(v Vars) int {
	if len(e.terms) == 1 && e.terms[0].factors == nil {
		return e.fixed + e.terms[0].scale(e.terms[0].value(v))
	}
	total, _ := e.Total(nil, v)
	return total
}

// Explodes reports whether e has no highest total.
func (e *Expr) Explodes() bool { return e.explodes }

// Pairs reports whether e is a d66 alone, whose two dice can be read out as one number.
func (e *Expr) Pairs() bool { return len(e.terms) == 1 && e.terms[0].isD66() }

// With returns e with count dice in its first handful, of which it keeps either
// the best or the sum.
func (e *Expr) With(count int, best bool) *Expr {
	changed := *e
	changed.terms = append([]term(nil), e.terms...)
	for i := range changed.terms {
		if t := &changed.terms[i]; t.count > 0 {
			t.count = count
			t.keep = 0
			t.lowest = false
			if best {
				t.keep = 1
			}
			break
		}
	}
	return &changed
}

// A Key identifies an expression. Two expressions have equal keys if they are written alike, and changed alike by With.
type Key struct {
	text  string
	first term
}

// Key returns e's key.
func (e *Expr) Key() Key {
	for _, t := range e.terms {
		if t.count > 0 {
			return Key{e.text, t}
		}
	}
	return Key{text: e.text}
}

// Bounds returns the lowest and highest totals, leaving explosions aside.
func (e *Expr) Bounds(v Vars) (lowest, highest int) {
	lowest, highest = e.fixed, e.fixed
	for i := range e.terms {
		t := &e.terms[i]
		low, high := t.bounds(v)
		low = t.scale(low)
		high = t.scale(high)
		lowest += min(low, high)
		highest += max(low, high)
	}
	return lowest, highest
}

// Middle returns the total halfway between its bounds.
func (e *Expr) Middle(v Vars) int {
	lowest, highest := e.Bounds(v)
	return (lowest + highest) / 2
}

func (t *term) bounds(v Vars) (low, high int) {
	switch {
	case t.count > 0 && t.isD66():
		return 11 * t.kept(), d66 * t.kept()
	case t.count > 0:
		return t.kept(), t.sides * t.kept()
	case t.factors == nil:
		return t.value(v), t.value(v)
	}
	low, high = 1, 1
	for _, factor := range t.product() {
		from, to := factor.Bounds(v)
		a := multiply(low, from)
		b := multiply(low, to)
		c := multiply(high, from)
		d := multiply(high, to)
		low, high = min(a, b, c, d), max(a, b, c, d)
	}
	return low, high
}

// multiply returns a product, limited so that it can still be scaled and summed without overflow.
func multiply(a, b int) int {
	const most = 1e11
	return int(max(-most, min(float64(a)*float64(b), most)))
}

// product returns the factors of a term, if it has any.
func (t *term) product() []Expr {
	if t.factors == nil {
		return nil
	}
	return *t.factors
}

// kept returns how many of a handful's dice count.
func (t *term) kept() int { return cmp.Or(t.keep, t.count) }

// d66 is two six-sided dice read as tens and units.
const d66 = 66

func (t *term) isD66() bool { return t.sides == d66 && !t.exact }

// physical returns the sides of the die that is really thrown.
func (t *term) physical() int {
	if !t.exact && (t.sides == 2 || t.sides == 3 || t.sides == d66) {
		return 6
	}
	return t.sides
}

// read converts a physical face: a d3 and a d2 are read off a d6.
func (t *term) read(face int) int {
	switch {
	case t.exact:
	case t.sides == 2:
		return (face + 2) / 3
	case t.sides == 3:
		return (face + 1) / 2
	}
	return face
}

func (t *term) scale(n int) int {
	if t.over == 1 {
		return n * t.times
	}
	return n * t.times / t.over
}

var lastNumber = regexp.MustCompile(`(^|\s*[-+]\s*)\d+$`)

// Plus returns e with a number added, written as a person would.
func (e *Expr) Plus(n int) Expr {
	written := e.text
	last := lastNumber.FindString(written)
	if last != "" && !strings.HasSuffix(strings.TrimSuffix(written, last), "+") {
		old, _ := strconv.Atoi(strings.ReplaceAll(last, " ", "")) // It has been read once.
		written = strings.TrimSuffix(written, last)
		n += old
	}
	if written == "" {
		written = strconv.Itoa(n)
	} else if n != 0 {
		written += fmt.Sprintf("%+d", n)
	}
	if sum, err := ParseWith(written, e.counterNamed); err == nil {
		return sum
	}
	return *e
}

// counterNamed finds a counter that e has, by the word that it was written as.
func (e *Expr) counterNamed(word string) (Counter, bool) {
	t := e.find(func(t *term) bool { return t.counter.ID == word || strings.HasSuffix(t.counter.ID, "/"+word) })
	if t == nil {
		return Counter{}, false
	}
	return t.counter, true
}
