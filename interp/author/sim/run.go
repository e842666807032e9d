package sim

import (
	"context"
	"errors"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// A Plan says what to play, and how.
type Plan struct {
	Content  *game.Content
	Settings map[string]string
	// Lineup is the party that each run starts with. A game with no party has none.
	Lineup []rules.Recruit
	Policy Policy
	// Bold keeps a careful party from running, so that a worse foe always costs it more.
	Bold bool
	Seed uint64
	// Runs is how many to play, and Jobs on how many threads.
	Runs, Jobs int
	// Progress, if set, is told of runs as they finish, from any thread.
	Progress func(runs int)
	// Replay, if set, is told all that happens in the run numbered Only, and no other run is played.
	Replay func(line string)
	Only   int
}

// TuneCollector suits the garbage collector to a process that only simulates. Its
// live heap is a few megabytes of content, which is not worth marking as often as
// the default would. The heap still stays far below 100 MB.
func TuneCollector() {
	debug.SetGCPercent(1200)
	debug.SetMemoryLimit(64 << 20)
}

// maxQuestions ends a run that would go on for ever.
const maxQuestions = 50_000

var errEndless = errors.New("it never ends: it was stopped after 50,000 questions")

// A worker plays runs on one thread, and keeps its own counts.
type worker struct {
	*Plan
	*Result
	game *game.Game
	bot  *Bot
	// rewind puts the game back to its start, or to just after the party was made if that took no die and no question.
	rewind   func()
	mustered bool
}

// Answer implements session.Player.
func (w *worker) Answer(q *session.Question) session.Answer {
	if w.game.Questions() > w.bot.limit {
		w.game.Stop(errEndless)
	}
	return w.bot.Answer(q)
}

// A narrator is a worker that tells what it hears and says.
type narrator struct{ *worker }

func (n narrator) Word(fact session.Fact) session.Event { return sheets.For(n.game).Event(fact) }

func (n narrator) Hear(e session.Event) { n.Replay(e.Text) }

func (n narrator) Answer(q *session.Question) session.Answer {
	choice := n.worker.Answer(q)
	line := q.Default.Line()
	if choice.Option != nil {
		line = choice.Line()
	}
	n.Replay(q.ID + "> " + line)
	return choice
}

func (w *worker) newGame() {
	w.game = game.New(w.Content, 0, w.Settings)
	// A command that refuses needs a snapshot to go back to.
	w.game.Unrecorded = w.Content.Rulebook != nil
	w.bot = NewBot(w.game, w.Policy, dice.Generator{})
	w.game.SetPlayer(w)
	if w.Replay != nil {
		w.game.SetPlayer(narrator{w})
	}
}

// play shares the runs out in batches. If the context ends, it returns what it has.
func (p *Plan) play(ctx context.Context, batch int, one func(w *worker, run int) (outcome string, err error)) *Result {
	first, last := 1, p.Runs
	if p.Replay != nil {
		first, last = p.Only, p.Only
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	results := make([]*Result, max(min(p.Jobs, last-first+1), 1))
	for i := range results {
		workers.Go(func() {
			w := &worker{Plan: p, Result: newResult()}
			w.newGame()
			results[i] = w.Result
			for ctx.Err() == nil {
				from := first + int(taken.Add(int64(batch))) - batch
				if from > last {
					return
				}
				w.playBatch(from, min(from+batch-1, last), one)
			}
		})
	}
	workers.Wait()
	total := newResult()
	total.Outcomes[state.Won] = 0
	total.Outcomes[state.Lost] = 0
	for _, result := range results {
		total.merge(result)
	}
	return total
}

func (w *worker) playBatch(from, to int, one func(w *worker, run int) (string, error)) {
	for run := from; run <= to; run++ {
		w.Result.Runs++
		if outcome, err := one(w, run); err == nil {
			w.Outcomes[outcome]++
		} else {
			w.Errors++
			w.fail(Failure{Run: run, Message: err.Error() + script.Trace(err)})
		}
	}
	if w.Progress != nil {
		w.Progress(to - from + 1)
	}
}
