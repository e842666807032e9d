// Package dice reads dice as the books spell them, rolls them, and works out
// their exact odds. It does not know where faces come from.
package dice

import "strconv"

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
}

// A term is a handful of dice or a variable, times a fraction.
type term struct {
	count, sides  int
	explode, best bool
	variable      variable
	times, over   int
}

type variable uint8

const (
	noVariable variable = iota
	levelVariable
	countVariable
)

// Vars gives values to the variables "level" and "count".
type Vars struct{ Level, Count int }

// Number returns the expression that is always n.
func Number(n int) Expr { return Expr{text: strconv.Itoa(n), fixed: n} }

// String returns the expression as it was written.
func (e *Expr) String() string { return e.text }

// Given reports whether e is anything but the zero Expr.
func (e *Expr) Given() bool { return e.text != "" }

// Fixed returns the value of an expression that has no dice and no variables.
func (e *Expr) Fixed() (n int, ok bool) { return e.fixed, len(e.terms) == 0 }

// Rolled reports whether e has dice.
func (e *Expr) Rolled() bool {
	for i := range e.terms {
		if e.terms[i].count > 0 {
			return true
		}
	}
	return false
}

// Varies reports whether e has variables.
func (e *Expr) Varies() bool {
	for i := range e.terms {
		if e.terms[i].variable != noVariable {
			return true
		}
	}
	return false
}

// Explodes reports whether e has no highest total.
func (e *Expr) Explodes() bool {
	for i := range e.terms {
		if e.terms[i].explode {
			return true
		}
	}
	return false
}

// With returns e with count dice in its first handful, of which it keeps either
// the best or the sum.
func (e *Expr) With(count int, best bool) *Expr {
	changed := *e
	changed.terms = append([]term(nil), e.terms...)
	for i := range changed.terms {
		if t := &changed.terms[i]; t.count > 0 {
			t.count, t.best = count, best
			break
		}
	}
	return &changed
}

// A Key is equal for expressions that are written, and changed by With, alike.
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
		low, high := t.value(v), t.value(v)
		if t.count > 0 {
			low, high = 1, t.sides
			if t.sides == d66 {
				low = 11
			}
			if !t.best {
				low, high = low*t.count, high*t.count
			}
		}
		low, high = t.scale(low), t.scale(high)
		lowest, highest = lowest+min(low, high), highest+max(low, high)
	}
	return lowest, highest
}

// d66 is two six-sided dice read as tens and units.
const d66 = 66

// physical returns the sides of the die that is really thrown.
func (t *term) physical() int {
	if t.sides == 2 || t.sides == 3 || t.sides == d66 {
		return 6
	}
	return t.sides
}

// read converts a physical face: a d3 and a d2 are read off a d6.
func (t *term) read(face int) int {
	switch t.sides {
	case 2:
		return (face + 2) / 3
	case 3:
		return (face + 1) / 2
	}
	return face
}

func (t *term) value(v Vars) int {
	if t.variable == countVariable {
		return v.Count
	}
	return v.Level
}

func (t *term) scale(n int) int {
	if t.over == 1 {
		return n * t.times
	}
	return n * t.times / t.over
}
