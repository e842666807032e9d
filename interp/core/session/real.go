package session

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
)

// DiceQuestion asks for the faces of real dice.
const DiceQuestion = "dice"

// RollForMe is the answer to DiceQuestion that has the generator roll instead.
const RollForMe = "roll"

// A Rolling is the roll that DiceQuestion asks about.
type Rolling struct {
	Purpose dice.Purpose `json:"purpose"`
	Count   int          `json:"count"`
	Sides   int          `json:"sides"`
	// Next lists the rolls to come, whose faces may be typed on the same line.
	Next []Rolling `json:"next"`
}

func (Rolling) Kind() string { return DiceQuestion }

// A Foreseer is a Player that can tell which rolls are likely to follow the present one. A wrong guess is harmless,
// since a face typed ahead is used only by the roll that it was typed for.
type Foreseer interface{ Coming(now Rolling) []Rolling }

func (s *Session) askFaces(p *dice.Purpose, sides, wanted int) (faces []int) {
	now := Rolling{Purpose: *p, Count: wanted, Sides: sides}
	if seer, sees := s.player.(Foreseer); sees && s.replay == live && !p.Again {
		now.Next = seer.Coming(now)
	}
	typed := Option{Hidden: true, Tail: "FACES", Parse: func(line string) (func(), error) {
		own, ahead, err := now.Read(line)
		return func() {
			faces = own
			s.pending = append(s.pending, ahead...)
		}, err
	}}
	rolled := Option{
		Move:   Move{Verb: RollForMe},
		About:  Phrased{Label: phrase.New("label_roll_for_me"), Text: phrase.New("offer_roll_for_me")},
		Hidden: true,
		Do:     func() { faces = s.generator.Faces(p, sides, wanted) },
	}
	q := Question{ID: DiceQuestion, About: now, BetweenRolls: true, session: s, Menu: func(m *Menu) {
		m.Add(typed)
		m.Add(rolled)
	}}
	s.answer(&q).Option.Do()
	return faces
}

var twoDigits = regexp.MustCompile(`\b([1-6])([1-6])\b`)

// Read shares typed faces out between this roll and those to come.
func (r Rolling) Read(line string) (own []int, ahead []TapeItem, err error) {
	if r.Purpose.Paired {
		line = twoDigits.ReplaceAllString(line, "$1 $2")
	}
	faces, err := ParseFaces(line, r.Sides)
	own = faces[:min(r.Count, len(faces))]
	for _, next := range r.Next {
		for range next.Count {
			ahead = append(ahead, TapeItem{
				Purpose: next.Purpose.ID, Whose: next.Purpose.Whose, Sides: next.Sides, Ahead: true,
			})
		}
	}
	switch most := r.Count + len(ahead); {
	case len(faces) > most && r.Next == nil:
		return nil, nil, phrase.New("too_many_faces", phrase.With("faces", len(faces)), phrase.With("needed", most))
	case len(faces) > most:
		return nil, nil, phrase.New("too_many_faces_ahead", phrase.With("faces", len(faces)), phrase.With("needed",
			most))
	}
	for i, face := range faces[len(own):] {
		ahead[i].Face = face
	}
	return own, ahead[:len(faces)-len(own)], err
}

// dropAhead drops the faces typed for rolls that never came.
func (s *Session) dropAhead() {
	had := len(s.pending)
	s.pending = slices.DeleteFunc(s.pending, func(e TapeItem) bool { return e.Ahead })
	if len(s.pending) < had {
		s.Notify("faces_unused", phrase.With("faces", had-len(s.pending)))
	}
}

// ParseFaces reads faces such as "4" or "3 5". The highest of a d10 or a d100 may be typed as
// it shows, in noughts.
func ParseFaces(line string, sides int) ([]int, error) {
	var faces []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		face, err := strconv.Atoi(word)
		if strings.Trim(word, "0") == "" && (sides == 10 || sides == 100) {
			face = sides
		}
		if err != nil || face < 1 || face > sides {
			return nil, phrase.New("bad_face", phrase.Typed(word), phrase.With("sides", sides))
		}
		faces = append(faces, face)
	}
	if faces == nil {
		return nil, phrase.New("no_face", phrase.With("sides", sides))
	}
	return faces, nil
}
