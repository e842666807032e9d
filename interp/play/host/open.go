package host

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/saves"
)

// Begin plays a new game. A nil lineup is asked for.
func (s *Sitting) Begin(content *game.Content, lineup []rules.Recruit) error {
	s.adopt(content)
	if g := engine.Of(s.game); g != nil {
		g.State.Lineup = lineup
	}
	for _, p := range content.Packs {
		if p.Sees(content.Game()) {
			sheet := game.Sheet{Title: p.Name}
			sheet.Text(p.Text)
			s.Sheet(sheet)
		}
	}
	s.Notice("Enter takes the default, and `help` lists all that you can type. Every answer is saved.")
	s.unsaved = true
	return s.play()
}

// Resume plays on from a save, as Setup now says. It first plays the last turn on a copy, and
// asks before anything of the game is dropped.
func (s *Sitting) Resume(content *game.Content, save *saves.Save) error {
	for _, key := range slices.Sorted(maps.Keys(s.Setup.Settings)) {
		if _, err := content.ReadSettings(map[string]string{key: s.Setup.Settings[key]}); err != nil {
			s.Notice("A house rule of this game is dropped: %v", err)
			delete(s.Setup.Settings, key)
		}
	}
	s.Setup.Settings, _ = content.ReadSettings(s.Setup.Settings) // Each has just been read.
	save.Setup = s.Setup
	missing, err := Missing(content, save)
	if err != nil {
		return fmt.Errorf("%s:1: %w", s.Store.Place(), err)
	}
	if len(missing) > 0 {
		err = s.Agree("This game uses "+text.And(missing)+", which its packs no longer have.",
			"drop what is missing, and any play that rests on it; a party in a missing region goes home")
	} else if stood, astray := Replay(content, save); astray == nil {
		s.recap(stood)
	} else {
		err = s.Agree(fmt.Sprintf("The rules have changed since this game was saved, and %v.", astray), "drop the play that cannot be kept")
	}
	if err != nil {
		return err
	}
	s.adopt(content)
	s.game.Resume(save.Position)
	s.held = true
	return s.play()
}

// recap reminds the player how a game stands.
func (s *Sitting) recap(g *game.Game) {
	if told := saga.Recap(g); told != "" && g.Result() == "" {
		s.Event(session.Event{Kind: "recap", Moment: "The story so far", Text: strings.TrimSpace(told + "\n" + sheets.For(g).Standing())})
	}
}

// Agree asks before going on with a game that has lost something. Unless the player agrees,
// the sitting is over, and the error says why.
func (s *Sitting) Agree(problem, remedy string) error {
	if choice, _ := s.Choose("missing", problem, Answer{"stop", "leave the save as it is"}, Answer{"continue", remedy}); choice == "continue" {
		return nil
	}
	s.End(Quit)
	return fmt.Errorf("%s:1: %s The save is untouched", s.Store.Place(), problem)
}

// adopt sits down at a new game of some content.
func (s *Sitting) adopt(content *game.Content) {
	if s.game == nil {
		s.loose, s.waived = dice.NewSource(s.Setup.Seed, 2), map[string]bool{}
	}
	s.game = newGame(content, &s.Setup)
	s.words = sheets.For(s.game)
	s.game.Sit(s)
}
