package host

import (
	"fmt"
	"maps"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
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

// Resume plays on from a save, as Setup now says. If that would change anything that the player has seen, it first
// says what, and asks. Any problems that the caller has found with the save are part of that one question.
func (s *Sitting) Resume(content *game.Content, save *saves.Save, problems ...string) error {
	var dropped []error
	s.Setup.Settings, dropped = content.KeepSettings(s.Setup.Settings)
	for _, why := range dropped {
		s.Notice("A house rule of this game is dropped: %v", why)
	}
	save.Setup = s.Setup
	review, err := ReviewTurn(content, save)
	if err != nil {
		return fmt.Errorf("%s:1: %w", s.Store.Place(), err)
	}
	problems = append(problems, review.Problems()...)
	if len(problems) == 0 {
		s.recap(review.Game)
	} else if !s.agrees("The rules have changed since this game was saved.", "leave the save as it is", problems) {
		s.End(Quit)
		return Declined{s.Store.Place(), problems}
	}
	if review.Unchecked {
		s.Notice("An older Norn saved this game in mid-turn. That turn has been played again, with the same dice and " +
			"answers, by the rules as they are now. If a rule has since been corrected, it may have come out " +
			"differently.")
	}
	if save.Seen != nil && !maps.Equal(review.Game.Settings(), s.Setup.Settings) {
		s.Notice("This turn is played out by the old house rules. The new ones hold from the next.")
	}
	s.adopt(content)
	s.game.Resume(withoutStalePast(content, &s.Setup, save.Position))
	s.pacing, s.mustAsk = save.Pacing, true
	return s.play()
}

// Declined is the error of a save that the player has chosen not to open, for some problems.
type Declined struct {
	Place    string
	Problems []string
}

func (d Declined) Error() string {
	return fmt.Sprintf("%s:1: the save is untouched. %s", d.Place, strings.Join(d.Problems, " "))
}

// recap reminds the player how a game stands.
func (s *Sitting) recap(g *game.Game) {
	if told := saga.Recap(g); told != "" && g.Result() == "" {
		s.Event(session.Event{
			Kind: "recap", Moment: "The story so far", Text: strings.TrimSpace(told + "\n" + sheets.For(g).Standing()),
		})
	}
}

// agrees lists what would change in a game, and asks whether to go on. It is also given the words for what stopping
// would do.
func (s *Sitting) agrees(cause, stop string, problems []string) bool {
	q := &session.Question{ID: "missing", Text: cause + " Go on, with these changes?", Notes: problems}
	answers := []SideOption{{"stop", stop}, {"continue", "go on, with these changes; your notes are kept"}}
	if word, _ := s.choose(q, answers); word != "continue" {
		return false
	}
	s.Notice("The game goes on by the rules as they are now.")
	s.unsaved = true
	return true
}

// adopt makes a new game of some content the one that this sitting plays.
func (s *Sitting) adopt(content *game.Content) {
	if s.game == nil {
		s.loose = dice.NewGenerator(s.Setup.Seed, 2)
	}
	s.game = newGame(content, &s.Setup)
	s.words = sheets.For(s.game)
	s.game.SetPlayer(s)
}
