package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"syscall"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/play/odds"
)

// signals hears the signals that stop the program. A signal that the caller ignores, as nohup does, stays ignored, and
// a second one ends the process at once.
type signals struct {
	ctx     context.Context
	release context.CancelFunc
	// interrupt, while it is set, is called for Ctrl-C in place of stopping.
	interrupt atomic.Pointer[context.CancelFunc]
}

// catchSignals returns a context that a signal to stop ends.
func catchSignals() (context.Context, *signals) {
	s, heard := &signals{}, make(chan os.Signal, 1)
	s.ctx, s.release = context.WithCancel(context.Background())
	caught := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	signal.Notify(heard, append(caught, syscall.SIGTERM)...)
	go func() {
		defer signal.Stop(heard)
		for s.ctx.Err() == nil {
			select {
			case <-s.ctx.Done():
			case sent := <-heard:
				if interrupt := s.interrupt.Swap(nil); interrupt != nil && sent == os.Interrupt {
					(*interrupt)()
				} else {
					s.release()
				}
			}
		}
	}()
	return s.ctx, s
}

// interruptible returns a context that a signal to stop ends, and the function that releases it.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, s := catchSignals()
	return ctx, s.release
}

// weighOptions is odds.Weigh, which Ctrl-C stops without ending the game. The garbage collector runs less often
// meanwhile, since the play-outs make much garbage and keep none of it.
func (s *signals) weighOptions(g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet, error) {
	usual := debug.SetGCPercent(800)
	defer debug.SetGCPercent(usual)
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	s.interrupt.Store(&stop)
	defer s.interrupt.Store(nil)
	return odds.Weigh(ctx, g, q, progress)
}
