package sim_test

import (
	"errors"
	"testing"

	"norn/interp/author/sim"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/play/odds"
	"norn/interp/testkit"
)

func benchmarkFight(b *testing.B, foe string, jobs int) {
	plan := testkit.Plan(b, "4ar", "", sim.Stand)
	plan.Content = testkit.Homebrew(b, hooked)
	plan.Lineup = testkit.Lineup(b, plan.Content, "warrior,warrior,warrior,warrior")
	plan.Runs, plan.Jobs = b.N, jobs
	sim.TuneCollector()
	b.ReportAllocs()
	b.ResetTimer()
	plan.Fight(b.Context(), rules.Of(plan.Content).Monsters.Get(foe))
}

func BenchmarkFight(b *testing.B)           { benchmarkFight(b, "human-warband", 1) }
func BenchmarkFightTwoThreads(b *testing.B) { benchmarkFight(b, "human-warband", 2) }

func BenchmarkFightWithHooks(b *testing.B)  { benchmarkFight(b, "gripping-warband", 1) }
func BenchmarkLegendWithHooks(b *testing.B) { benchmarkFight(b, "gripping-legend", 1) }

// hooked gives a warband, and a legend, Lua on every blow: the Bog Mother's rule.
var hooked = map[string]string{
	"a.toml": `
[monster.gripping-warband]
like = "human-warband"
script = "grip"

[monster.gripping-legend]
rank = "legend"
level = 5
life = 4
attacks = 2
treasure = [1, 1]
reactions = "fight-to-the-death"
script = "grip"`,
	"scripts/grip.lua": `
local grip = {}
function grip:after_defence(blow)
  if blow.wounded and not blow.hero:save(4, "the grip") then
    blow.hero:wound(1)
  end
end
return grip`,
}

func BenchmarkCarefulCampaign(b *testing.B)  { benchmarkCampaign(b, "4ar") }
func BenchmarkCarefulAdventure(b *testing.B) { benchmarkCampaign(b, "4ad") }

func benchmarkCampaign(b *testing.B, id string) {
	plan := testkit.Plan(b, id, "", sim.Careful)
	plan.Runs, plan.Jobs = b.N, 1
	sim.TuneCollector()
	b.ReportAllocs()
	b.ResetTimer()
	plan.Campaign(b.Context())
}

// A seat is a function that answers.
type seat func(*session.Question) session.Answer

func (s seat) Answer(q *session.Question) session.Answer { return s(q) }

// inFirstRound calls weigh where four level 3 heroes face a warband of twelve, in the first round.
func inFirstRound(tb testing.TB, weigh func(*game.Game, *session.Question)) {
	c := testkit.Homebrew(tb, map[string]string{
		"a.toml": "[monster.twelve]\nlike = 'human-warband'\ncount = 12\nreactions = 'fight'",
	})
	g, done := game.New(c, 1, nil), errors.New("done")
	engine.Of(g).State.Lineup = testkit.Lineup(tb, c, "warrior:3,dvergr:3,skald:3,wyrd:3")
	g.SetPlayer(seat(func(q *session.Question) (choice session.Answer) {
		if q.Free {
			choice, _ = q.Match("meet twelve")
		} else if q.ID == "round" {
			weigh(g, q)
			g.Stop(done)
		}
		return choice
	}))
	if err := g.Run(); !errors.Is(err, done) {
		tb.Fatal(err)
	}
}

// Run it with -cpu 1, for the time of one core.
func BenchmarkOdds(b *testing.B) {
	inFirstRound(b, func(g *game.Game, q *session.Question) {
		b.ReportAllocs()
		for b.Loop() {
			if _, err := odds.Weigh(b.Context(), g, q, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}
