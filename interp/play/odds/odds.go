// Package odds weighs the options of a question, by playing each out many times on a copy of the game. It reads the
// game's tape and never its generator, so it neither reveals nor disturbs the dice to come.
package odds

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
	"norn/interp/family/worth"
	"norn/interp/play/sheets"
)

// rounds holds how many play-outs an option has had at the end of each round. The first only gives the first figures.
// After any other, an option that is clearly worse than another is dropped.
var rounds = []int{8, 64, 128, 256, 400}

const (
	// maxWeighed bounds the options that are weighed.
	maxWeighed = 12
	// These are numbers of standard errors. Within the first, a difference is too close to call. Past the second an
	// option is dropped, which is further because that is asked after every round.
	closeErrors, clearErrors = 2, 3.5
	// trifle is a difference, counted in wounds, that is not worth a word.
	trifle = 0.25
)

var errNothing = phrase.New("odds_nothing")

// Weigh weighs the options of the question at which a game stands. After each round but the last, it gives the figures
// so far to progress, which may be nil. If the context ends, it returns those of the last round that was finished.
func Weigh(ctx context.Context, g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet, error) {
	return weigh(ctx, g, q, progress, false)
}

// WeighButtons is Weigh for a screen with buttons. It names each option by its label, and sums each up in a line.
func WeighButtons(ctx context.Context, g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet,
	error) {
	return weigh(ctx, g, q, progress, true)
}

// CanWeigh reports whether a question has options to weigh.
func CanWeigh(g *game.Game, q *session.Question) bool { return len(weighable(g, q)) > 0 }

func weigh(ctx context.Context, g *game.Game, q *session.Question, progress func(game.Sheet),
	buttons bool) (game.Sheet, error) {
	forks, err := forksOf(g, q)
	if err != nil {
		return game.Sheet{}, err
	}
	for _, f := range forks {
		f.name = strings.TrimSuffix(f.sum.ID+", "+f.sum.Then, ", ")
		if buttons {
			f.name = f.label
		}
	}
	w := weighing{Book: g.Phrases, engine: engine.Of(g), forks: forks, usual: q.Default.Line(), buttons: buttons}
	contenders := forks
	for round, runs := range rounds {
		if err := playUntil(contenders, runs, func() bool { return round > 0 && ctx.Err() != nil }); err != nil {
			return game.Sheet{}, err
		}
		if ctx.Err() != nil {
			sheet := w.sheet(true)
			sheet.Text(w.Say("odds_stopped"))
			return sheet, nil //nolint:nilerr // To be stopped is no failure.
		}
		leader := slices.MaxFunc(contenders, byWorth)
		contenders = state.Only(contenders, func(f *fork) bool { return round == 0 || !leader.beats(f, clearErrors) })
		if progress != nil && round < len(rounds)-1 {
			progress(w.sheet(false))
		}
	}
	return w.sheet(true), nil
}

// playUntil plays some options out until each has had so many runs, or until it is stopped.
func playUntil(forks []*fork, runs int, stopped func() bool) error {
	failures := make([]error, len(forks))
	var playing sync.WaitGroup
	for i, f := range forks {
		playing.Go(func() {
			for failures[i] == nil && len(f.worths) < runs && !stopped() {
				failures[i] = f.playOnce()
			}
		})
	}
	playing.Wait()
	return cmp.Or(failures...)
}

func byWorth(a, b *fork) int { return cmp.Compare(mean(a.worths), mean(b.worths)) }

func mean(values []float64) (mean float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	return mean
}

// beats reports whether an option is better than another by more than some standard errors. The two have had the same
// dice in each run, so they are compared run by run.
func (f *fork) beats(other *fork, errors float64) bool {
	runs := min(len(f.worths), len(other.worths))
	gains := make([]float64, runs)
	for i := range gains {
		gains[i] = f.worths[i] - other.worths[i]
	}
	gain, squares := mean(gains), 0.0
	for _, one := range gains {
		squares += (one - gain) * (one - gain)
	}
	// A rare disaster may not have come up yet, so few runs prove little even if they all agree.
	unseen := worth.Hero / float64(runs)
	return gain > max(errors*math.Sqrt(squares/float64(runs-1)/float64(runs)), trifle, unseen)
}

// forksOf returns a fork for each option that is worth weighing, and for each change of a die that is on offer.
func forksOf(g *game.Game, q *session.Question) (forks []*fork, err error) {
	options := weighable(g, q)
	if len(options) == 0 {
		return nil, errNothing
	}
	add := func(at session.Position, question, line string) *fork {
		f, failed := newFork(g, at, question, line)
		forks, err = append(forks, f), cmp.Or(err, failed)
		return f
	}
	for _, option := range options {
		add(g.Position(), q.ID, option.Line()).label = sheets.For(g).Option(q, &option).Label
	}
	for i, past := range g.PastRolls() {
		if past.Hint == "" || q.ID == roll.ChangeQuestion {
			continue
		}
		for _, change := range changesAt(g, g.AtRoll(past)) {
			f := add(g.AtRoll(past), roll.ChangeQuestion, change.line)
			f.sum.ID, f.sum.Then, f.label = "change "+strconv.Itoa(i+1), change.line, change.label
		}
	}
	return forks, err
}

// weighable lists the options that are worth weighing. The many ways to attack, trade or carry things are left out,
// unless they have advice. What a room itself offers is kept.
func weighable(g *game.Game, q *session.Question) []session.Option {
	e := engine.Of(g)
	switch q.About.(type) {
	case session.Rolling, facts.Split, facts.Take, facts.Shopping, facts.Buying, facts.BuyingFor, facts.Equipping,
		facts.Lineup, facts.NextClass:
		return nil // No die decides these.
	}
	if e != nil && (len(e.State.Party)+len(e.State.Fallen) == 0 || q.Free && e.State.CurrentDungeon() == nil) {
		return nil
	}
	options := slices.DeleteFunc(q.Options(), func(o session.Option) bool {
		_, isAction := o.About.(facts.Using)
		ofPlace := q.Free && isAction && o.Hero == "" && o.Parse == nil
		routine := e == nil && q.Free || e != nil && facts.IsRoutine(q) && o.Group != "" && !ofPlace
		runs := isAction && o.About.(facts.Using).Action.Run != ""
		return routine && !runs && o.Advice == "" && o.Move != q.Default.Move || o.Verb == game.CancelOption
	})
	return options[:min(len(options), maxWeighed)]
}

// An offer is the line of an option, and the label of its button.
type offer struct{ line, label string }

// changesAt lists the options that would change the roll at a position.
func changesAt(g *game.Game, at session.Position) []offer {
	const most = 3
	f, err := newFork(g, at, roll.ChangeQuestion, "")
	if err != nil {
		return nil
	}
	_ = f.playOnce() // It stops at the question, having no line to answer with.
	return f.offered[:min(len(f.offered), most)]
}
