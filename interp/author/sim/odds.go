package sim

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
)

const (
	// playOuts is how often each option is played out.
	playOuts = 400
	// maxWeighed bounds the options that are weighed.
	maxWeighed = 12
)

// A Prospect is what comes of one option. Chances run from 0 to 1, and the rest are averages.
type Prospect struct {
	ID       string  `json:"id"`
	Win      float64 `json:"win"`
	LoseHero float64 `json:"lose_hero"`
	LoseAll  float64 `json:"lose_all"`
	// Lasting is the chance that someone lives on with a lasting wound or a curse.
	Lasting float64 `json:"lasting"`
	// Wounds counts all that are taken, whatever is healed.
	Wounds float64 `json:"wounds"`
	// Reward is money, and Finds the items and levels gained.
	Reward float64 `json:"reward"`
	Finds  float64 `json:"finds"`
	// Unseen is set if it leads to what the party has yet to see, which the figures leave out.
	Unseen bool `json:"unseen,omitempty"`
	Runs   int  `json:"runs"`

	// deaths counts the heroes lost, and progress is the worth of all else that has changed.
	deaths, progress float64
}

var errNoOdds = errors.New("odds weighs the options of an encounter, a choice, a dungeon or a raid; there is none now")

// Odds weighs the options of the question at which a game stands, by playing each out on a copy
// with fresh dice, which are the same for all. It reads the game's tape, and never its generator,
// so it neither reveals nor disturbs the dice to come.
func Odds(g *game.Game, q *session.Question) (game.Sheet, error) {
	e := engine.Of(g)
	options := weighable(g, q)
	if len(options) == 0 {
		return game.Sheet{}, errNoOdds
	}
	position := g.Position()
	var err error
	if position.Snapshot, err = game.WithoutChronicle(position.Snapshot); err != nil {
		return game.Sheet{}, err
	}
	prospects := make([]Prospect, len(options))
	failures := make([]error, len(options))
	var forks sync.WaitGroup
	for i, option := range options {
		forks.Go(func() {
			f := &fork{game: game.New(g.Content, 0, nil), question: q.ID, line: option.Line()}
			f.game.Skipped = g.Skipped
			f.game.Unrecorded = true
			prospects[i], failures[i] = f.weigh(position)
		})
	}
	forks.Wait()
	if cmp.Or(failures...) != nil {
		return game.Sheet{}, cmp.Or(failures...)
	}
	return adviser{game: e, prospects: prospects}.sheet()
}

// weighable lists the options that are worth weighing. The many ways to attack, trade or carry
// things are left out, unless they have advice. What a room itself offers is kept.
func weighable(g *game.Game, q *session.Question) []session.Option {
	e := engine.Of(g)
	if q.ID == session.DiceQuestion ||
		e != nil && (len(e.State.Party) == 0 || q.Free && e.State.CurrentDungeon() == nil) {
		return nil
	}
	options := slices.DeleteFunc(q.Options(), func(o session.Option) bool {
		ofPlace := q.Free && o.About == nil && o.Hero == "" && o.Parse == nil
		routine := e == nil && q.Free || e != nil && facts.IsRoutine(q) && o.Group != "" && !ofPlace
		return routine && o.Advice == "" && o.Move != q.Default.Move || o.Verb == game.CancelOption
	})
	return options[:min(len(options), maxWeighed)]
}
