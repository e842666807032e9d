package web

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/play/host"
	"norn/saves"
)

// Open goes on with a Save, or else begins a game. Settings are laid over those of a save.
type Open struct {
	Save     string            `json:"save,omitempty"`
	Game     string            `json:"game,omitempty"`
	Packs    []string          `json:"packs,omitempty"`
	Settings map[string]string `json:"settings,omitempty"`
	Seed     *uint64           `json:"seed,omitempty,string"`
	Party    string            `json:"party,omitempty"`
	Parties  int               `json:"parties,omitempty"`
	Ironman  bool              `json:"ironman,omitempty"`
	// UndoTo, if set, is an earlier save of the same game, to go back to.
	UndoTo string `json:"undo_to,omitempty"`
	// ForOdds is set in a second worker, which refines the odds while the first plays on.
	ForOdds bool `json:"for_odds,omitempty"`
}

func idsOf(packs []saves.Pack) []string {
	return text.Each(packs, func(p saves.Pack) string { return p.ID })
}

// An opening is a game that has been found fit to open, and is about to take the place of the one under way.
type opening struct {
	*Open
	zips    map[string][]byte
	content *game.Content
	save    *saves.Save
	lineup  []rules.Recruit
}

// prepare reads and checks all that a request to open a game gives. It leaves the game under way alone.
func (s *Server) prepare(request Request) (*opening, error) {
	o := &opening{Open: request.Open, zips: request.Zips}
	var err error
	if o.save, err = o.Open.asSave(); err != nil {
		return nil, err
	}
	if o.content, err = s.load(&o.save.Setup, o.zips); err != nil {
		return nil, err
	}
	settings, err := o.content.ReadSettings(o.Settings)
	if err != nil {
		return nil, err
	}
	for key, value := range o.save.Settings {
		settings[key] = cmp.Or(settings[key], value)
	}
	o.save.Settings = settings
	if err := host.CheckParties(o.content, cmp.Or(o.Parties, 1)); err != nil {
		return nil, err
	}
	if r := rules.Of(o.content); r != nil && o.Party != "" {
		o.lineup, err = r.ReadLineup(o.Party)
	}
	return o, err
}

// asSave returns the save to go on with, or for a new game one that has only its setup.
func (o *Open) asSave() (*saves.Save, error) {
	if o.Save == "" {
		setup := saves.Setup{Game: saves.Pack{ID: o.Game}, Seed: *cmp.Or(o.Seed, new(uint64)), Ironman: o.Ironman}
		for _, id := range o.Packs {
			setup.Packs = append(setup.Packs, saves.Pack{ID: id})
		}
		return &saves.Save{Setup: setup}, nil
	}
	save, err := saves.Decode([]byte(o.Save))
	if err == nil && o.UndoTo != "" {
		setup := save.Setup
		if save, err = saves.Decode([]byte(o.UndoTo)); err == nil {
			save.Setup = setup
		}
	}
	if err != nil {
		return nil, phrase.New("cannot_open", phrase.With("why", phrase.Of(err)))
	}
	return save, nil
}

// loaded is the content that was last loaded, with all that went into it.
type loaded struct {
	ids     []string
	zips    map[string][]byte
	content *game.Content
}

// load loads the packs of a game, unless they are those that were loaded last.
func (s *Server) load(setup *saves.Setup, zips map[string][]byte) (*game.Content, error) {
	ids := append([]string{setup.Game.ID}, idsOf(setup.Packs)...)
	if slices.Equal(ids, s.loaded.ids) && maps.EqualFunc(zips, s.loaded.zips, bytes.Equal) {
		return s.loaded.content, nil
	}
	c, faults, err := s.Load(ids, zips, nil)
	if err != nil {
		return nil, err
	} else if c == nil {
		return nil, faults
	}
	s.loaded = loaded{ids, zips, c}
	return c, nil
}

// play plays a game until it ends, or until another is opened.
func (s *Server) play(o *opening) error {
	s.sitting = &host.Sitting{
		Console: &host.Console{Input: s, Screen: screen{s}, Person: true, Draws: true},
		Store:   store{s}, Setup: o.save.Setup, UsualPace: host.Steady, UsualAdvice: host.AdviceShow,
		Odds: s.weigher(o.ForOdds), Parties: o.Parties,
		Load: func(setup *saves.Setup) (*game.Content, error) { return s.load(setup, o.zips) },
		WriteCase: func(*game.Game, string, *session.Question, map[string]string) (string, error) {
			return "", errors.New("cases are written in a terminal; the menu can give you the save to open there")
		},
	}
	s.sent = sent{met: -1}
	if !o.ForOdds {
		s.send(Message{Game: describeGame(o.content, o.save.Settings)})
	}
	if o.Save != "" {
		s.sitting.SaveSoon()
		return s.sitting.Resume(o.content, o.save)
	}
	s.sitting.Setup.Packs = nil
	for _, p := range host.Homebrew(o.content) {
		s.sitting.Setup.Packs = append(s.sitting.Setup.Packs, saves.Pack{ID: p.ID})
	}
	return s.sitting.Begin(o.content, o.lineup)
}
