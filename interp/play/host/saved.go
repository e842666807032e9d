package host

import (
	"encoding/json"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/saves"
)

// autosave writes the game if it has changed. If that fails, play goes on.
func (s *Sitting) autosave() {
	if !s.unsaved {
		return
	}
	err := s.Store.Write(s.asSaved())
	switch {
	case err != nil && !s.warned:
		s.Notice("save_failed", phrase.With("why", phrase.Of(err)))
	case err == nil && s.warned:
		s.Notice("save_works")
	}
	s.warned = err != nil
	s.unsaved = err != nil
	s.quitting = s.quitting && err != nil
}

func (s *Sitting) asSaved() *saves.Save {
	s.Setup.Edited = s.Setup.Edited || s.game.Progress.Edited
	memory, _ := json.Marshal(s.adviser.Memory) // It holds only numbers.
	return &saves.Save{
		Setup: s.Setup, Summary: s.words.Summary(), Result: s.game.Result(), InPlay: s.game.InPlay(),
		Pacing: s.pacing, Adviser: memory, Position: s.game.Position(),
	}
}

// SaveSoon has the game saved at its next prompt, for a change to its Setup.
func (s *Sitting) SaveSoon() { s.unsaved = true }

// Unsaved reports whether the game ended with changes that could not be written.
func (s *Sitting) Unsaved() bool { return s.unsaved }

func (s *Sitting) saveAs(_ *session.Question, typed string) error {
	name, err := s.Store.Move(strings.Trim(typed, `"`), s.warned, s.asSaved())
	if err != nil {
		return err
	}
	s.unsaved = false
	s.quitting = false
	s.warned = false
	if name == "" {
		s.Notice("saved")
	} else {
		s.Notice("saved_as", phrase.With("name", name))
	}
	return nil
}

// quit stops play. A person whose last answers are not saved is first told so.
func (s *Sitting) quit(*session.Question, string) error {
	if s.Person && s.unsaved && !s.quitting {
		s.quitting = true
		return phrase.New("quit_unsaved")
	}
	s.game.Stop(ErrQuit)
	return nil
}

// Homebrew lists the packs that a save must name, besides its game's.
func Homebrew(c *game.Content) []*pack.Pack {
	return slices.DeleteFunc(slices.Clone(c.Packs), func(p *pack.Pack) bool {
		return p == c.Game() || p.Source.Bundled && c.Game().Sees(p)
	})
}
