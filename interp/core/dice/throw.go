package dice

import (
	"slices"
	"strconv"
	"strings"
)

// A Purpose says why dice are thrown. ID and Whose identify them on a tape or
// in a rule case. For someone holding real dice, What names them, or About is the roll.
type Purpose struct {
	ID, Whose, What string
	About           interface{ Kind() string }
}

// A Roller supplies faces.
type Roller interface {
	// Faces returns n faces of a physical die, valid until the next call.
	Faces(p *Purpose, sides, n int) []int
}

// A Die is one physical die as it fell.
type Die struct {
	Face, Sides int
	term, chain int // A chain is a die with its explosions, or the two dice of a d66.
}

// A Throw is the dice of one roll, with those of each chain side by side.
type Throw []Die

// Throw rolls e, and appends its dice to the empty throw given for its room.
// Each handful is thrown together, and its explosions follow.
func (e *Expr) Throw(r Roller, p *Purpose, throw Throw) Throw {
	for i := range e.terms {
		t := &e.terms[i]
		if t.count == 0 {
			continue
		}
		first, pair, sides := len(throw), 0, t.physical()
		if t.sides == d66 {
			pair = 1
		}
		for j, face := range r.Faces(p, sides, t.count<<pair) {
			throw = append(throw, Die{Face: face, Sides: sides, term: i, chain: j >> pair})
		}
		if t.explode {
			for j := first; j < len(throw); j++ {
				throw = explode(r, p, throw, j)
			}
		}
	}
	return throw
}

// explode adds one die after throw[i] if that shows its highest face.
func explode(r Roller, p *Purpose, throw Throw, i int) Throw {
	extra := throw[i]
	if extra.Face < extra.Sides {
		return throw
	}
	extra.Face = r.Faces(p, extra.Sides, 1)[0]
	return slices.Insert(throw, i+1, extra)
}

// Change returns a copy of throw in which die i shows face. What that die had
// exploded into is dropped, and a new highest face explodes with fresh dice.
func (e *Expr) Change(r Roller, p *Purpose, throw Throw, i, face int) Throw {
	throw = slices.Clone(throw)
	throw[i].Face = face
	if !e.terms[throw[i].term].explode {
		return throw
	}
	throw = slices.Delete(throw, i+1, throw.chainEnd(i))
	for ; throw[i].Face == throw[i].Sides; i++ {
		throw = explode(r, p, throw, i)
	}
	return throw
}

func (t Throw) chainEnd(i int) int {
	end := i + 1
	for end < len(t) && t[end].term == t[i].term && t[end].chain == t[i].chain {
		end++
	}
	return end
}

// Total adds up a throw of e. The natural face is the first of the chain that
// was kept, or of the throw if all were.
func (e *Expr) Total(throw Throw, v Vars) (total, natural int) {
	total = e.fixed
	next := 0
	for i := range e.terms {
		t := &e.terms[i]
		if t.count == 0 {
			total += t.scale(t.value(v))
			continue
		}
		kept := 0
		for next < len(throw) && throw[next].term == i {
			end := throw.chainEnd(next)
			chain := t.sum(throw[next:end])
			if natural == 0 || t.best && chain > kept {
				natural = throw[next].Face
			}
			if t.best {
				kept = max(kept, chain)
			} else {
				kept += chain
			}
			next = end
		}
		total += t.scale(kept)
	}
	return total, natural
}

func (t *term) sum(chain Throw) int {
	if t.sides == d66 {
		return chain[0].Face*10 + chain[1].Face
	}
	sum := 0
	for i := range chain {
		sum += t.read(chain[i].Face)
	}
	return sum
}

// Show writes the arithmetic of a throw: "4", "6+2", "3+5 +2", "best of (6+1, 4)".
func (e *Expr) Show(throw Throw, v Vars) string {
	var parts []string
	for i := range e.terms {
		t := e.terms[i]
		sign := "+"
		if t.times < 0 {
			sign, t.times = "-", -t.times
		}
		if t.count == 0 {
			parts = append(parts, sign+strconv.Itoa(t.scale(t.value(v)))+[...]string{levelVariable: " level", countVariable: ""}[t.variable])
			continue
		}
		own := slices.DeleteFunc(slices.Clone(throw), func(d Die) bool { return d.term != i })
		parts = append(parts, sign+t.show(own, sign == "-"))
	}
	if e.fixed > 0 {
		parts = append(parts, "+"+strconv.Itoa(e.fixed))
	} else if e.fixed < 0 || len(parts) == 0 {
		parts = append(parts, strconv.Itoa(e.fixed))
	}
	return strings.TrimPrefix(strings.Join(parts, " "), "+")
}

func (t *term) show(throw Throw, negative bool) string {
	var chains []string
	for rest := throw; len(rest) > 0; rest = rest[rest.chainEnd(0):] {
		chain := rest[:rest.chainEnd(0)]
		faces := []string{strconv.Itoa(t.sum(chain))}
		if t.explode {
			faces = faces[:0]
			for _, die := range chain {
				faces = append(faces, strconv.Itoa(die.Face))
			}
		}
		chains = append(chains, strings.Join(faces, "+"))
	}
	shown := strings.Join(chains, "+")
	if t.best && len(chains) > 1 {
		shown = "best of (" + strings.Join(chains, ", ") + ")"
	} else if len(throw) > 1 && (negative || t.times != 1 || t.over != 1) {
		shown = "(" + shown + ")"
	}
	if t.times != 1 {
		shown += " x" + strconv.Itoa(t.times)
	}
	if t.over != 1 {
		shown += " /" + strconv.Itoa(t.over)
	}
	return shown
}

// Faces lists the faces of a throw.
func (t Throw) Faces() []int {
	faces := make([]int, len(t))
	for i, die := range t {
		faces[i] = die.Face
	}
	return faces
}

// Equals writes a sum and its total, or only the total if that says the same.
func Equals(sum string, total int) string {
	if sum == strconv.Itoa(total) {
		return sum
	}
	return sum + " = " + strconv.Itoa(total)
}
