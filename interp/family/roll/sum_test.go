package roll_test

import (
	"errors"
	"reflect"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/testkit"
)

type seat func(*session.Question) session.Choice

func (s seat) Answer(q *session.Question) session.Choice { return s(q) }

// testsOf lists the attacks, with every item, and the defences that the party could make now.
func testsOf(g *engine.Game) (tests []roll.Test) {
	for _, h := range g.State.Party {
		for _, how := range []rules.Manner{rules.InMelee, rules.ByShot, rules.ByThrow, rules.ByPower, rules.InFoeTurn, rules.InParting} {
			for _, gear := range append([]*state.Gear{nil}, h.Gear...) {
				s := roll.Scene{Hero: h, Foe: g.Traits.Target(nil), Gear: gear, How: how}
				tests = append(tests, *g.Traits.Aim(&roll.Test{Scene: s}), *g.Traits.Brace(&roll.Test{Scene: s}))
			}
		}
	}
	return tests
}

func TestASumIsWhatTheWholeSearchFinds(t *testing.T) {
	enough := errors.New("enough")
	ways := map[bool]int{}
	for _, id := range []string{"4ar", "4at"} {
		for seed := range uint64(4) {
			base := game.New(testkit.Bundled(t, id), seed, nil)
			g, bot := engine.Of(base), sim.NewBot(base, sim.Careful, dice.NewSource(seed, 9))
			base.Unrecorded = true
			base.Sit(seat(func(q *session.Question) session.Choice {
				if base.Questions() > 1000 {
					base.Stop(enough)
				} else if !g.State.Fighting() {
					return bot.Answer(q)
				}
				for _, test := range testsOf(g) {
					summed, gathered, plain := g.Traits.BothWays(test)
					if ways[plain]++; !reflect.DeepEqual(summed, gathered) {
						t.Fatalf("%s, seed %d: the sum has %v, and the search %v", id, seed, summed.Terms(), gathered.Terms())
					}
				}
				return bot.Answer(q)
			}))
			if err := base.Run(); err != nil && !errors.Is(err, enough) {
				t.Fatal(err)
			}
		}
	}
	if ways[true] == 0 || ways[false] == 0 {
		t.Errorf("%d rolls were summed, and %d were not", ways[true], ways[false])
	}
}
