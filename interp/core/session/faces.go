package session

import (
	"slices"

	"norn/interp/core/dice"
)

// Faces implements dice.FaceSource. Faces come first from the tape being replayed, and then from those that an author
// has forced. After that they come from a Player that supplies dice, from real dice, or from the generator.
func (s *Session) Faces(p *dice.Purpose, sides, n int) (faces []int) {
	s.thrown += n
	// Going back to a roll of an earlier turn would throw these dice afresh.
	if s.past != nil && s.past.turn != s.turn {
		s.past = nil
	}
	for len(faces) < n {
		for _, face := range s.nextFaces(p, sides, n-len(faces)) {
			faces = append(faces, face)
			s.record(TapeItem{Purpose: p.ID, Whose: p.Whose, Sides: sides, Face: face})
		}
	}
	return faces
}

// nextFaces returns up to wanted faces. It returns none if the player typed an aside in place of real dice.
func (s *Session) nextFaces(p *dice.Purpose, sides, wanted int) []int {
	if len(s.pending) > 0 && s.pending[0].Question == DiceQuestion {
		return s.askFaces(p, sides, wanted)
	}
	fits := func(e TapeItem) bool {
		return e.Purpose == p.ID && e.Whose == p.Whose && e.Sides == sides && 1 <= e.Face && e.Face <= sides &&
			(!e.Ahead || !p.Again)
	}
	if i := slices.IndexFunc(s.pending, fits); i >= 0 {
		return []int{s.take(i).Face}
	}
	if !slices.ContainsFunc(s.pending, TapeItem.isAnswer) {
		s.goLive(DiceQuestion) // A new die is news.
	}
	switch {
	case len(s.forced) > 0:
		face := min(max(s.forced[0], 1), sides)
		s.forced = s.forced[1:]
		return []int{face}
	case s.roller != nil:
		return s.roller.Faces(p, sides, wanted)
	case s.Manual:
		return s.askFaces(p, sides, wanted)
	}
	return s.generator.Faces(p, sides, wanted)
}

// Force sets the faces of the next dice.
func (s *Session) Force(faces []int) { s.forced = faces }

// Rewind goes back to a position, and tells nothing of what led up to it. It does not return.
func (s *Session) Rewind(to Position) { panic(unwind{to: &to}) }

// Again asks the pending question afresh, after Manual or the forced dice have changed. It does not return.
func (s *Session) Again() { s.Rewind(s.Position()) }
