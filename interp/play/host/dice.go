package host

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/roll"
	"norn/interp/play/sheets"
)

// Coming implements session.Foreseer. It finds the rolls to come by playing the rest of the turn on a copy of the game,
// with made-up faces. It lists only the heroes' rolls that belong with the present one.
func (s *Sitting) Coming(now session.Rolling) []session.Rolling {
	position := s.game.Position()
	snapshot, err := game.WithoutChronicle(position.Snapshot)
	if now.Purpose.Whose == "" || err != nil {
		return nil
	}
	position.Snapshot = snapshot
	position.Past = nil
	p := &probe{game: newGame(s.game.Content, &s.Setup)}
	p.game.SetPlayer(p)
	p.game.Resume(position)
	_ = p.game.Play(p.game.Turn) // However it stops, it has seen what it can.
	return p.rolls[min(1, len(p.rolls)):]
}

// A probe is the player of the copy that Coming plays.
type probe struct {
	game  *game.Game
	rolls []session.Rolling
}

// Answer implements session.Player.
func (p *probe) Answer(q *session.Question) session.Answer {
	if !q.BetweenRolls && !q.Grave || len(p.rolls) == 0 {
		p.game.Stop(ErrQuit)
	}
	return session.Answer{}
}

// Faces implements dice.FaceSource. It gives the faces that change the turn least: attacks miss, and every other roll
// succeeds.
func (p *probe) Faces(purpose *dice.Purpose, sides, n int) []int {
	const most = 24
	t, _ := purpose.About.(roll.Test)
	if next := (session.Rolling{Purpose: *purpose, Count: n, Sides: sides}); purpose.Whose != "" && !purpose.Again {
		if len(p.rolls) > most || len(p.rolls) > 0 && !p.goesWith(next, &t) {
			p.game.Stop(ErrQuit)
		}
		p.rolls = append(p.rolls, next)
	}
	if t.Role == roll.Attack {
		return slices.Repeat([]int{1}, n)
	}
	return slices.Repeat([]int{max(sides-1, 1)}, n)
}

// goesWith reports whether a player would expect a roll to follow the first. To list any other roll could give away
// what is about to happen.
func (p *probe) goesWith(next session.Rolling, t *roll.Test) bool {
	first := p.rolls[0]
	opening, _ := first.Purpose.About.(roll.Test)
	again := slices.ContainsFunc(p.rolls, func(r session.Rolling) bool { return r.Purpose.Whose == next.Purpose.Whose })
	return next.Purpose.ID == first.Purpose.ID && next.Sides == first.Sides && t.Name == opening.Name &&
		(!again || t.Role == roll.Attack || t.Role == roll.Defence)
}

func (s *Sitting) setDice(q *session.Question, mode string) error {
	mode = strings.ToLower(mode)
	if mode != "manual" && mode != "auto" {
		return phrase.New("dice_usage")
	}
	s.Setup.Manual = mode == "manual"
	s.game.Manual = s.Setup.Manual
	s.unsaved = true
	s.confirm(map[bool]string{true: "dice_are_real", false: "dice_are_norns"}[s.Setup.Manual])
	if q.ID == session.DiceQuestion {
		s.game.Again()
	}
	return nil
}

func (s *Sitting) roll(_ *session.Question, written string) error {
	var roller dice.FaceSource = &s.loose
	if s.Setup.Manual {
		roller = realDice{s}
	}
	line, rolled, err := sheets.FreeRoll(s.game.Known(), written, roller)
	if err == nil {
		s.Event(session.Event{Kind: "roll", Text: line, Data: sheets.Data(rolled)})
	}
	return err
}

// realDice asks the player for the faces of a free roll.
type realDice struct{ sitting *Sitting }

// Faces implements dice.FaceSource.
func (r realDice) Faces(p *dice.Purpose, sides, n int) (faces []int) {
	s := r.sitting
	for again := false; len(faces) < n; {
		if !s.Setup.Manual {
			return append(faces, s.loose.Faces(p, sides, n-len(faces))...)
		}
		now := session.Rolling{Purpose: *p, Count: n - len(faces), Sides: sides}
		now.Purpose.What = s.words.Say("roll_for_player")
		prompt := promptOf(s.words, &session.Question{ID: session.DiceQuestion, About: now})
		prompt.Again = again
		line, err := s.read(prompt, func(string) []string { return nil })
		if err != nil || strings.EqualFold(line, Quit) {
			s.game.Stop(ErrQuit)
		}
		typed, _, err := now.Read(line)
		if strings.EqualFold(line, "dice auto") {
			line = session.RollForMe
			_ = s.setDice(&session.Question{}, "auto")
		}
		if strings.EqualFold(line, session.RollForMe) {
			typed = s.loose.Faces(p, sides, now.Count)
			err = nil
		}
		again = err != nil
		if again {
			s.refuse(nil, err)
		} else {
			faces = append(faces, typed...)
		}
	}
	return faces
}
