package web

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/play/host"
	"norn/interp/play/jsonl"
	"norn/interp/play/pages"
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
	Ironman  bool              `json:"ironman,omitempty"`
	// ForOdds is set in a second worker, which weighs the options while the first plays on.
	ForOdds bool `json:"for_odds,omitempty"`
}

func idsOf(packs []saves.Pack) []string {
	return text.Each(packs, func(p saves.Pack) string { return p.ID })
}

func (s *Server) open(o *Open, zips map[string][]byte) (err error) {
	save := &saves.Save{Setup: saves.Setup{Game: saves.Pack{ID: o.Game}, Seed: *cmp.Or(o.Seed, new(uint64)), Ironman: o.Ironman}}
	for _, id := range o.Packs {
		save.Packs = append(save.Packs, saves.Pack{ID: id})
	}
	if o.Save != "" {
		if save, err = saves.Decode([]byte(o.Save)); err != nil {
			return fmt.Errorf("This file cannot be opened: %w", err) //nolint:staticcheck // It is shown as it stands.
		}
	}
	load := func(setup *saves.Setup) (*game.Content, error) {
		c, faults, err := s.Load(append([]string{setup.Game.ID}, idsOf(setup.Packs)...), zips, nil)
		if err == nil && c == nil {
			err = faults
		}
		return c, err
	}
	c, err := load(&save.Setup)
	if err != nil {
		return err
	}
	settings, err := c.ReadSettings(o.Settings)
	if err != nil {
		return err
	}
	for key, value := range save.Settings {
		settings[key] = cmp.Or(settings[key], value)
	}
	s.sitting = &host.Sitting{
		Console: &host.Console{Input: s, Screen: screen{jsonl.New(&s.out), s}, Person: true, Draws: true},
		Store:   store{s}, Setup: save.Setup, UsualPace: host.Steady, Load: load, Odds: s.askForOdds,
		WriteCase: func(*game.Game, string, *session.Question, map[string]string) (string, error) {
			return "", errors.New("cases are written in a terminal; the menu can give you the save to open there")
		},
	}
	if s.sitting.Setup.Settings = settings; o.ForOdds {
		s.sitting.Odds = s.Odds
	}
	s.send("game", describeGame(c, settings))
	if o.Save != "" {
		s.sitting.SaveSoon()
		return s.sitting.Resume(c, save)
	}
	var lineup []rules.Recruit
	if r := rules.Of(c); r != nil && o.Party != "" {
		if lineup, err = r.ReadLineup(o.Party); err != nil {
			return err
		}
	}
	s.sitting.Setup.Packs = nil
	for _, p := range host.Homebrew(c) {
		s.sitting.Setup.Packs = append(s.sitting.Setup.Packs, saves.Pack{ID: p.ID})
	}
	return s.sitting.Begin(c, lineup)
}

// askForOdds has the page work them out elsewhere, so that they hold up no answer.
func (s *Server) askForOdds(*game.Game, *session.Question, map[string]string) (game.Sheet, error) {
	s.send("odds", struct {
		Wanted bool `json:"wanted"`
	}{true})
	return game.Sheet{}, nil
}

// aboutGame is all that stays the same through a sitting.
type aboutGame struct {
	Pack
	Settings []setting    `json:"settings"`
	Chart    *pages.Chart `json:"chart,omitempty"`
	// Names maps each name that can be looked at to the line that does so.
	Names map[string]string `json:"names"`
	// Sheets lists the words that show the packs' own.
	Sheets []string `json:"sheets"`
	// Party is set unless it is played by commands alone.
	Party bool `json:"party"`
}

// A setting with no Values is a number.
type setting struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Text   string   `json:"text"`
	Value  string   `json:"value"`
	Values []string `json:"values,omitempty"`
}

func describeGame(c *game.Content, chosen map[string]string) aboutGame {
	about := aboutGame{Pack: Describe(c, c.Packs[len(c.Packs)-1]), Settings: []setting{}, Names: map[string]string{}, Sheets: c.Sheets.IDs()}
	if r := rules.Of(c); r != nil {
		about.Chart, about.Party = pages.NewChart(r, nil, nil), true
	}
	for _, s := range c.Settings.All {
		described := setting{s.ID, s.Name, s.Text, cmp.Or(chosen[s.ID], s.Default.Word()), s.Values}
		if both := []string{"false", "true"}; s.Values == nil && slices.Contains(both, described.Value) {
			described.Values = both
		}
		about.Settings = append(about.Settings, described)
	}
	plain := strings.Fields("event table reaction roll ruling setting command sheet names cause shape phase rank record counter")
	for _, entry := range slices.Backward(c.Entries()) {
		if e := entry.About(); e.Kind == c.Topics.Name {
			about.Names["rules "+e.ID] = "rules " + e.ID
		} else if !slices.Contains(plain, e.Kind) {
			about.Names[e.Name] = "look " + e.Key()
		}
	}
	return about
}
