package dice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// A Purpose says why dice are thrown. ID and Whose identify the dice on a tape or in a rule case. For a player with
// real dice, What names the roll, or else About describes it.
type Purpose struct {
	ID    string                     `json:"id"`
	Whose string                     `json:"whose"`
	What  string                     `json:"what"`
	About interface{ Kind() string } `json:"about"`
	// Again is set for a further die of a roll, which is an explosion or a reroll.
	Again bool `json:"again"`
	// Afresh is set if that further die is a reroll.
	Afresh bool `json:"afresh"`
	// Paired is set for the dice of a d66.
	Paired bool `json:"paired"`
}

// Another throws one more die for a roll. The purpose may be nil.
func Another(r FaceSource, p *Purpose, sides int) int {
	if p != nil {
		p.Again = true
		defer func() { p.Again = false }()
	}
	return r.Faces(p, sides, 1)[0]
}

// A FaceSource supplies the faces of dice.
type FaceSource interface {
	// Faces returns n faces of a physical die.
	Faces(p *Purpose, sides, n int) []int
}

// A Die is one physical die as it fell.
type Die struct {
	Face        int `json:"face"`
	Sides       int `json:"sides"`
	term, chain int // A chain is a die with its explosions, or the two dice of a d66.
	explodesAt  int
}

// ExplodesOn reports whether the die is rolled again and added if it shows some face.
func (d Die) ExplodesOn(face int) bool { return d.explodesAt > 0 && face >= d.explodesAt }

// HighestFinal returns its highest face that does not explode.
func (d Die) HighestFinal() int {
	if d.explodesAt > 0 {
		return d.explodesAt - 1
	}
	return d.Sides
}

// A Throw is the dice of one roll. An exploding die and the dice that it adds are a chain, and lie side by side.
type Throw []Die

// Throw rolls e, and returns its dice. Each handful is thrown together, and its explosions follow.
func (e *Expr) Throw(r FaceSource, p *Purpose) Throw { return e.appendThrow(r, p, nil) }

func (e *Expr) appendThrow(r FaceSource, p *Purpose, throw Throw) Throw {
	for i := range e.terms {
		t := &e.terms[i]
		for j := range t.product() {
			throw = t.product()[j].appendThrow(r, p, throw)
		}
		if t.count == 0 {
			continue
		}
		first := len(throw)
		pair := 0
		sides := t.physical()
		if t.isD66() {
			pair = 1
		}
		if p != nil {
			p.Paired = pair > 0
		}
		for j, face := range r.Faces(p, sides, t.count<<pair) {
			throw = append(throw, Die{face, sides, t.handful, j >> pair, t.explodesAt})
		}
		for j := first; t.explodesAt > 0 && j < len(throw); j++ {
			if throw[j].Face >= t.explodesAt {
				throw = explode(r, p, throw, j)
			}
		}
	}
	return throw
}

// explode adds one die after throw[i].
func explode(r FaceSource, p *Purpose, throw Throw, i int) Throw {
	extra := throw[i]
	extra.Face = Another(r, p, extra.Sides)
	return slices.Insert(throw, i+1, extra)
}

// Change returns a copy of the throw in which die i shows face. What that die had
// exploded into is dropped, and a new face that explodes does so with fresh dice.
func (t Throw) Change(r FaceSource, p *Purpose, i, face int) Throw {
	throw := slices.Clone(t)
	throw[i].Face = face
	if throw[i].explodesAt == 0 {
		return throw
	}
	throw = slices.Delete(throw, i+1, throw.chainEnd(i))
	for ; throw[i].ExplodesOn(throw[i].Face); i++ {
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

// Total adds up a throw of e. It also returns the natural face, which is the first die of the best chain that was kept,
// or the first of the throw if every die was kept.
func (e *Expr) Total(throw Throw, v Vars) (total, natural int) {
	total = e.fixed
	for i := range e.terms {
		t, n, face := &e.terms[i], 1, 0
		switch {
		case t.count > 0:
			n, face = t.total(throw.of(t))
		case t.factors == nil:
			n = t.value(v)
		}
		for j := range t.product() {
			factor, first := t.product()[j].Total(throw, v)
			n = multiply(n, factor)
			face = cmp.Or(face, first)
		}
		total += t.scale(n)
		if natural == 0 {
			natural = face
		}
	}
	return total, natural
}

// of returns the dice of one handful.
func (t Throw) of(handful *term) Throw {
	for len(t) > 0 && t[0].term != handful.handful {
		t = t[1:]
	}
	for len(t) > 0 && t[len(t)-1].term != handful.handful {
		t = t[:len(t)-1]
	}
	return t
}

// chains splits a throw into its chains.
func (t Throw) chains() (all []Throw) {
	for ; len(t) > 0; t = t[t.chainEnd(0):] {
		all = append(all, t[:t.chainEnd(0)])
	}
	return all
}

func (t *term) total(throw Throw) (total, natural int) {
	if len(throw) == 0 {
		return 0, 0
	}
	if t.keep == 0 && !t.isD66() {
		return t.sum(throw), throw[0].Face
	}
	chains := throw.chains()
	if t.keep > 0 {
		slices.SortStableFunc(chains, func(a, b Throw) int { return t.order(t.sum(a), t.sum(b)) })
	}
	for _, chain := range chains[:min(t.kept(), len(chains))] {
		total += t.sum(chain)
	}
	return total, chains[0][0].Face
}

// order compares two totals, so that the total which would be kept comes first.
func (t *term) order(a, b int) int {
	if t.lowest {
		return a - b
	}
	return b - a
}

func (t *term) sum(chain Throw) int {
	if t.isD66() {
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
		switch {
		case t.count > 0:
			parts = append(parts, sign+t.show(throw.of(&t), sign == "-")+t.showScale())
		case t.factors != nil:
			factors := text.Each(t.product(), func(factor Expr) string {
				shown := factor.Show(throw, v)
				if strings.ContainsAny(shown, "+- ") {
					return "(" + shown + ")"
				}
				return shown
			})
			parts = append(parts, sign+strings.Join(factors, " x ")+t.showScale())
		default:
			parts = append(parts, sign+strconv.Itoa(t.scale(t.value(v)))+t.label())
		}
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
	for _, chain := range throw.chains() {
		faces := []string{strconv.Itoa(t.sum(chain))}
		if t.explodesAt > 0 {
			faces = faces[:0]
			for _, die := range chain {
				faces = append(faces, strconv.Itoa(die.Face))
			}
		}
		chains = append(chains, strings.Join(faces, "+"))
	}
	switch shown := strings.Join(chains, "+"); {
	case t.keep > 0 && len(chains) > 1:
		which := map[bool]string{false: "best", true: "lowest"}[t.lowest]
		if t.keep > 1 {
			which += " " + strconv.Itoa(t.keep)
		}
		return which + " of (" + strings.Join(chains, ", ") + ")"
	case len(throw) > 1 && (negative || t.times != 1 || t.over != 1):
		return "(" + shown + ")"
	default:
		return shown
	}
}

func (t *term) showScale() (shown string) {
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

// AsRead returns the dice of a throw as the rules read them, so that a d3 is not the d6 that it was read off.
func (e *Expr) AsRead(throw Throw) (read []Die) {
	for i := range e.terms {
		t := &e.terms[i]
		for _, factor := range t.product() {
			read = append(read, factor.AsRead(throw)...)
		}
		for _, die := range throw.of(t) {
			if t.count > 0 {
				read = append(read, Die{Face: t.read(die.Face), Sides: min(t.sides, die.Sides)})
			}
		}
	}
	return read
}
