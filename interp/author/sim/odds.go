package sim

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

const (
	// playOuts is how often each option is played to the end of the turn.
	playOuts = 400
	// maxWeighed bounds the options that are weighed.
	maxWeighed = 8
)

// Odds weighs the options of the question at which a game stands, by playing the
// turn out on copies with fresh dice. It reads the game's tape, and never its
// generator, so it neither reveals nor disturbs the dice to come.
func Odds(g *game.Game, q *session.Question, settings map[string]string) (game.Sheet, error) {
	if e := engine.Of(g); e == nil || q.Free && e.State.Delve() == nil || q.ID == session.DiceQuestion {
		return game.Sheet{}, errors.New("odds weighs the choices of an encounter, such as a bribe, a riddle or a fight; there is none now")
	}
	options := slices.DeleteFunc(q.Options(), func(o session.Option) bool {
		return facts.InFight(q) && o.Group != "" && o.Advice == ""
	})
	options = options[:min(len(options), maxWeighed)]
	position := g.Position()
	var err error
	if position.Snapshot, err = game.WithoutChronicle(position.Snapshot); err != nil {
		return game.Sheet{}, err
	}
	rows, failures := make([][]string, len(options)), make([]error, len(options))
	var forks sync.WaitGroup
	for i, option := range options {
		forks.Go(func() {
			f := &fork{game: game.New(g.Content, 0, settings), question: q.ID, move: option.Move}
			f.game.Skipped, f.game.Unrecorded = g.Skipped, true
			rows[i], failures[i] = f.weigh(position)
		})
	}
	forks.Wait()
	sheet := game.Sheet{Title: "Odds"}
	sheet.Table([]string{"Option", "Win", "Lose a hero", "Lose all", "Wounds"}, rows)
	sheet.Text(fmt.Sprintf("From %d careful play-outs of each, good to about 5 points. To pay or to run is not to win.", playOuts))
	return sheet, errors.Join(failures...)
}

// A fork is the seat of a copy of the game: it takes one option, and then plays carefully.
type fork struct {
	game     *game.Game
	question string
	move     session.Move
	bot      *Bot
	run      int
	// before and party are as they stood at the question.
	before standing
	party  []*state.Hero
}

var errAstray = errors.New("the turn could not be played again up to this question")

// Answer implements session.Seat.
func (f *fork) Answer(q *session.Question) session.Choice {
	if f.bot != nil {
		return f.bot.Answer(q)
	}
	choice, found := q.Find(f.move.Line())
	if !found || q.ID != f.question {
		f.game.Stop(errAstray)
	}
	g := engine.Of(f.game)
	f.game.Reseed(dice.NewSource(uint64(f.run), 0))
	f.bot, f.before, f.party = NewBot(f.game, Careful, dice.NewSource(uint64(f.run), 1)), standingOf(g), slices.Clone(g.State.Party)
	return choice
}

func (f *fork) weigh(position session.Position) ([]string, error) {
	g := engine.Of(f.game)
	f.game.Sit(f)
	if err := f.game.Restore(position.Snapshot); err != nil {
		return nil, err
	}
	rewind := f.game.Checkpoint()
	var won, bereft, wiped, wounds int
	for f.run = range playOuts {
		f.bot = nil
		rewind()
		if err := f.game.Replay(position.Tape); err != nil {
			return nil, err
		}
		if g.Encounters.Last != nil && g.Encounters.Last.Outcome == state.Won {
			won++
		}
		if slices.ContainsFunc(f.party, func(h *state.Hero) bool { return h.Fate != nil }) {
			bereft++
		}
		if g.State.Fighters() == 0 {
			wiped++
		}
		wounds += standingOf(g).wounds - f.before.wounds
	}
	percent := func(n int) string { return fmt.Sprintf("%.0f%%", 100*float64(n)/playOuts) }
	return []string{f.move.Line(), percent(won), percent(bereft), percent(wiped), fmt.Sprintf("%.1f", float64(wounds)/playOuts)}, nil
}
