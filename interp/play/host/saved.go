package host

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/saga"
	"norn/saves"
)

// newGame returns a game that is played as a save says, and has not begun.
func newGame(content *game.Content, setup *saves.Setup) *game.Game {
	g := game.New(content, setup.Seed, setup.Settings)
	g.Manual, g.Ironman, g.Skipped = setup.Manual, setup.Ironman, map[string]bool{}
	for _, name := range setup.Skipped {
		g.Skipped[name] = true
	}
	return g
}

// Missing lists what a save names and some content no longer has.
func Missing(content *game.Content, save *saves.Save) ([]string, error) {
	g := game.New(content, 0, nil)
	err := g.Restore(save.Snapshot)
	for _, key := range save.InPlay {
		name, id, _ := strings.Cut(key, ".")
		if kind := content.Binder.Kind(name); (kind == nil || kind.Get(content.Renamed(name, id)) == nil) && !slices.Contains(g.Missing, key) {
			g.Missing = append(g.Missing, key)
		}
	}
	return g.Missing, err
}

// Replay returns a saved game as it stands at its last question, to be looked at. If the
// last turn cannot be played again as it was, the game is as far as that goes, and the
// error says why. With any other error there is no game.
func Replay(content *game.Content, save *saves.Save) (*game.Game, error) {
	g := newGame(content, &save.Setup)
	g.Sit(onlooker{g})
	g.Resume(save.Position)
	switch err := g.Run(); {
	case err == nil, errors.Is(err, ErrQuit):
	case !g.Rewinding():
		return nil, err
	case len(save.Tape) > 0:
		return g, fmt.Errorf("its last turn cannot be played again: %w", err)
	}
	if lost := g.Astray(); len(lost) > 0 {
		return g, fmt.Errorf("its last turn has %s that no longer fit, from %q at %s on", text.Count(len(lost), "answer"), text.Clip(lost[0].Line, 40), lost[0].Question)
	}
	return g, nil
}

// An onlooker is a seat that stops at the first question. It listens, so that the
// chronicle is written.
type onlooker struct{ game *game.Game }

func (o onlooker) Word(fact session.Fact) session.Event {
	saga.Record(o.game, fact)
	return session.Event{}
}

func (onlooker) Hear(session.Event) {}

func (o onlooker) Answer(*session.Question) session.Choice {
	o.game.Stop(ErrQuit)
	return session.Choice{}
}

// autosave writes the game if it has changed. If that fails, play goes on.
func (s *Sitting) autosave() {
	if !s.unsaved {
		return
	}
	err := s.Store.Write(s.asSaved())
	switch {
	case err != nil && !s.warned:
		s.Notice("Warning: the game could not be saved (%v). The last good save is whole. Play goes on; `save FOLDER/NAME` saves elsewhere.", err)
	case err == nil && s.warned:
		s.Notice("Saving works again.")
	}
	s.warned, s.unsaved, s.quitting = err != nil, err != nil, s.quitting && err != nil
}

func (s *Sitting) asSaved() *saves.Save {
	s.Setup.Edited = s.Setup.Edited || s.game.Base.Edited
	return &saves.Save{Setup: s.Setup, Summary: s.words.Summary(), Result: s.game.Result(), InPlay: s.game.InPlay(), Position: s.game.Position()}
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
	if s.unsaved, s.quitting, s.warned = false, false, false; name == "" {
		s.Notice("Saved.")
	} else {
		s.Notice("Saved as %s, under which name the game now goes on.", name)
	}
	return nil
}

// quit stops play. A person whose last answers are not saved is first told so.
func (s *Sitting) quit(*session.Question, string) error {
	if s.Person && s.unsaved && !s.quitting {
		s.quitting = true
		return errors.New("the last answers are not saved; type `save FOLDER/NAME`, or `quit` again to lose them")
	}
	s.game.Stop(ErrQuit)
	return nil
}

// Homebrew lists the packs that a save must name, besides its game's.
func Homebrew(c *game.Content) []*pack.Pack {
	return slices.DeleteFunc(slices.Clone(c.Packs), func(p *pack.Pack) bool { return p == c.Game() || p.Source.Bundled && c.Game().Sees(p) })
}
