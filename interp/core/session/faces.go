package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// DiceQuestion asks for the faces of real dice.
const DiceQuestion = "dice"

// A Rolling is what that question is about.
type Rolling struct {
	Purpose      dice.Purpose
	Count, Sides int
}

func (Rolling) Kind() string { return DiceQuestion }

// Faces implements dice.Roller. Faces come from the tape being replayed, then
// from those an author forced, then from the seat, the player or the generator.
func (s *Session) Faces(p *dice.Purpose, sides, n int) []int {
	s.faces = s.faces[:0]
	s.thrown += n
	if s.Untaped() {
		for range n {
			s.faces = append(s.faces, s.generator.Face(sides))
		}
		return s.faces
	}
	// Going back to a roll of an earlier turn would throw these dice afresh.
	if s.past != nil && s.past.turn != s.turn {
		s.past = nil
	}
	for len(s.faces) < n {
		for _, face := range s.nextFaces(p, sides, n-len(s.faces)) {
			s.faces = append(s.faces, face)
			s.record(Entry{Purpose: p.ID, Whose: p.Whose, Sides: sides, Face: face})
		}
	}
	return s.faces
}

// Untaped reports whether dice come straight from the generator, and need no purpose.
func (s *Session) Untaped() bool {
	return s.Unrecorded && s.roller == nil && !s.Manual && len(s.pending) == 0
}

// nextFaces returns up to wanted faces, and none after an aside.
func (s *Session) nextFaces(p *dice.Purpose, sides, wanted int) []int {
	if len(s.pending) > 0 && s.pending[0].Question == DiceQuestion {
		return s.askFaces(p, sides, wanted)
	}
	fits := func(e Entry) bool {
		return e.Purpose == p.ID && e.Whose == p.Whose && e.Sides == sides && 1 <= e.Face && e.Face <= sides
	}
	if i := slices.IndexFunc(s.pending, fits); i >= 0 {
		return []int{s.take(i).Face}
	}
	if !slices.ContainsFunc(s.pending, Entry.isAnswer) {
		s.goLive(DiceQuestion) // A new die is news.
	}
	switch {
	case len(s.forced) > 0:
		face := min(max(s.forced[0], 1), sides)
		s.forced = s.forced[1:]
		return []int{face}
	case s.roller != nil:
		return s.roller.Faces(p, sides, 1)
	case s.Manual:
		return s.askFaces(p, sides, wanted)
	}
	return []int{s.generator.Face(sides)}
}

// Force sets the faces of the next dice.
func (s *Session) Force(faces []int) { s.forced = faces }

// Again asks the pending question afresh, after Manual or the forced dice have
// changed. It does not return.
func (s *Session) Again() {
	now := s.Position()
	panic(unwind{to: &now})
}

func (s *Session) askFaces(p *dice.Purpose, sides, wanted int) (faces []int) {
	typed := Option{Hidden: true, Tail: "FACES", Parse: func(line string) (func(), error) {
		read, err := ParseFaces(line, sides)
		if err == nil && len(read) > wanted {
			err = fmt.Errorf("that is %d faces, and this roll needs %d", len(read), wanted)
		}
		return func() { faces = read }, err
	}}
	q := Question{
		ID:      DiceQuestion,
		About:   Rolling{*p, wanted, sides},
		Menu:    func(m *Menu) { m.Add(typed) },
		session: s,
	}
	s.answer(&q).Option.Do()
	return faces
}

// ParseFaces reads faces such as "4" or "3 5".
func ParseFaces(line string, sides int) ([]int, error) {
	var faces []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		face, err := strconv.Atoi(word)
		if err != nil || face < 1 || face > sides {
			return nil, fmt.Errorf("%q is not a face of a d%d; type a number from 1 to %d", text.Clip(word, 40), sides, sides)
		}
		faces = append(faces, face)
	}
	if faces == nil {
		return nil, fmt.Errorf("type a face, from 1 to %d", sides)
	}
	return faces, nil
}
