package host

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/adviser"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/saves"
)

// Begin plays a new game. A nil lineup is asked for.
func (s *Sitting) Begin(content *game.Content, lineup []rules.Recruit) error {
	s.adopt(content)
	if g := engine.Of(s.game); g != nil {
		g.State.Lineup = lineup
		g.State.SeatParties(s.Parties)
	}
	for _, p := range content.Packs {
		if p.Sees(content.Game()) && !s.Draws { // The page has a title of its own.
			sheet := game.Sheet{Title: p.Name}
			sheet.Text(p.Text)
			s.Sheet(sheet)
		}
	}
	s.tellPacks()
	if !s.Draws {
		s.Notice("welcome")
	}
	s.unsaved = true
	return s.play()
}

// tellPacks says what each homebrew pack brings, if there are several.
func (s *Sitting) tellPacks() {
	all := s.game.Content.Contributions()
	for i := 0; len(all) > 1 && i < len(all); i++ {
		if lines := sheets.Contribution(s.game.Known(), all[i]); lines != nil {
			s.Event(session.Event{Kind: session.NoticeKind, Text: all[i].Pack.Name + ": " + strings.Join(lines, " ")})
		}
	}
}

// Resume plays on from a save, as Setup now says. If that would change anything that the player has seen, it first
// says what, and asks. Any problems that the caller has found with the save are part of that one question.
func (s *Sitting) Resume(content *game.Content, save *saves.Save, problems ...string) error {
	s.UsePhrases(content.Phrases)
	var dropped []error
	s.Setup.Settings, dropped = content.KeepSettings(s.Setup.Settings)
	for _, why := range dropped {
		s.Notice("setting_dropped", phrase.With("why", phrase.Of(why)))
	}
	packsBefore := len(save.Packs)
	save.Setup = s.Setup
	review, err := ReviewTurn(content, save)
	if err != nil {
		return fmt.Errorf("%s:1: %w", s.Store.Place(), err)
	}
	problems = append(problems, review.Problems()...)
	cause := phrase.New("save_rules_changed")
	if len(problems) == 0 {
		s.recap(review.Game)
	} else if !s.agrees(cause, phrase.New("offer_leave_save"), problems) {
		s.End(Quit)
		return Declined{s.Store.Place(), problems}
	}
	if review.Unchecked {
		s.Notice("save_unchecked")
	}
	if save.Seen != nil && !maps.Equal(review.Game.Settings(), s.Setup.Settings) {
		s.Notice("old_house_rules")
	}
	s.adopt(content)
	if len(s.Setup.Packs) > packsBefore {
		s.tellPacks()
	}
	s.game.Resume(withoutStalePast(content, &s.Setup, save.Position))
	s.pacing, s.mustAsk = save.Pacing, true
	_ = json.Unmarshal(save.Adviser, &s.adviser.Memory) // Without its memory, the adviser starts afresh.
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
			Kind: "recap", Moment: s.Phrases.Say("moment_recap"), Text: strings.TrimSpace(told + "\n" +
				sheets.For(g).Standing()),
		})
	}
}

// agrees lists what would change in a game, and asks whether to go on. It is also given the words for what stopping
// would do.
func (s *Sitting) agrees(cause, stop phrase.Message, problems []string) bool {
	say := s.Phrases.Say
	q := &session.Question{ID: "missing", Text: say("ask_changes", phrase.With("cause", cause)), Notes: problems}
	answers := []SideOption{
		{"stop", say("label_stop"), stop.In(s.Phrases)},
		{"continue", say("label_go_on"), say("offer_accept_changes")},
	}
	if word, _ := s.choose(q, answers); word != "continue" {
		return false
	}
	s.Notice("changes_accepted")
	s.unsaved = true
	return true
}

// adopt makes a new game of some content the one that this sitting plays.
func (s *Sitting) adopt(content *game.Content) {
	var memory adviser.Memory
	if s.game == nil {
		s.loose = dice.NewGenerator(s.Setup.Seed, 2)
	} else {
		memory = s.adviser.Memory
	}
	s.game = newGame(content, &s.Setup)
	s.words = sheets.For(s.game)
	s.words.Cards = s.Draws
	s.adviser = adviser.New(s.game)
	s.adviser.Memory = memory
	s.UsePhrases(content.Phrases)
	s.game.SetPlayer(s)
}

// CheckParties says why a game cannot be played by some number of parties.
func CheckParties(content *game.Content, count int) error {
	r := rules.Of(content)
	isExplored := func(region *rules.Region) bool { return region.Rows != nil }
	switch {
	case count < 1 || count > state.MaxParties:
		return phrase.New("too_many_parties", phrase.With("count", count))
	case count > 1 && (r == nil || !slices.ContainsFunc(r.Regions.All, isExplored)):
		return phrase.New("no_map_to_share", phrase.With("game", content.Game().Name))
	}
	return nil
}
