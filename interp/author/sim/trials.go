package sim

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Fight plays a fight with a monster, with a fresh party each time and no reaction roll.
func (p *Plan) Fight(ctx context.Context, monster *rules.Monster) *Result {
	region := rules.Of(p.Content).FirstRegion()
	return p.play(ctx, 128, func(w *worker, run int) (string, error) {
		g := engine.Of(w.game)
		g.Gear.LeavesLoot = true
		before, err := w.trial(run, region, func() { g.Encounters.Skirmish(monster) })
		if err != nil {
			return "", err
		}
		w.Losses.count(g, before)
		w.Length.add(g.Encounters.Last.Round)
		return cmp.Or(g.Encounters.Last.Outcome, state.Lost), nil
	})
}

// trial sets a fresh party in a region and plays a turn. It returns how the party stood at first.
func (w *worker) trial(run int, region *rules.Region, turn func()) (before standing, err error) {
	g := engine.Of(w.game)
	if w.rewind == nil {
		g.State.Region = region
		g.State.Home = region
		w.game.Progress.Begun = true
		w.rewind = w.game.Checkpoint()
	}
	w.rewind()
	w.bot.begin(w.game, w.Seed, run)
	w.bot.adviser.Bold = w.Bold
	err = w.game.Play(func() {
		if !w.mustered {
			w.muster(g)
		}
		g.Travel.StartOuting()
		before = standingOf(g)
		turn()
	})
	return before, err
}

// muster makes the party, and keeps it for later runs unless it took a die or a question to
// make. Its names are the same in every run.
func (w *worker) muster(g *engine.Engine) {
	flavour := w.game.Progress.Flavour
	thrown := w.game.Thrown()
	asked := w.game.Questions()
	w.game.Progress.Flavour = dice.NewGenerator(w.Seed, 0)
	g.Party.Assemble(w.Lineup)
	w.game.Progress.Flavour = flavour
	if w.game.Thrown() == thrown && w.game.Questions() == asked && g.Money.Pot() == 0 {
		w.rewind = w.game.Checkpoint()
		w.mustered = true
	}
}

// A standing is a party's wounds and money at one moment, with those of the lost.
type standing struct{ wounds, money int }

func standingOf(g *engine.Engine) standing {
	s := standing{money: g.Money.Of(nil)}
	for _, h := range g.State.Party {
		s.wounds += h.Wounds + h.Scars.Sum()
	}
	for _, h := range g.State.Fallen {
		s.wounds += g.Traits.MaxLife(h) - g.Traits.Life(h)
		s.money += h.Counters[g.Rules.Party.Money.ID]
	}
	return s
}

func (t *Losses) count(g *engine.Engine, before standing) {
	after := standingOf(g)
	t.Wounds.add(after.wounds - before.wounds)
	t.Money.add(after.money - before.money)
	t.Deaths.add(len(g.State.Fallen))
}

// Region plays one roll on a region's table, with a fresh party each time.
func (p *Plan) Region(ctx context.Context, region *rules.Region) *Result {
	return p.play(ctx, 64, func(w *worker, run int) (string, error) {
		g, rolls := engine.Of(w.game), ""
		w.game.Observe = func(e *pack.Head, part string) {
			if e == &region.Table.Head && rolls == "" {
				rolls = part
			}
		}
		before, err := w.trial(run, region, g.Travel.Explore)
		for err == nil && len(g.State.Next)+len(g.State.Inside) > 0 && g.State.Fighters() > 0 && w.game.Result() == "" {
			err = w.game.Play(w.game.Turn)
		}
		if err != nil {
			return "", err
		}
		w.Losses.count(g, before)
		w.row(rolls).count(g, before)
		if g.Encounters.Last == nil {
			return state.Passed, nil
		}
		return cmp.Or(g.Encounters.Last.Outcome, state.Lost), nil
	})
}

// A game that is played by commands alone need have no end, so a run of one stops
// after this many turns, as Played.
const companionTurns = 150

// Played is the outcome of such a run.
const Played = "played"

// Campaign plays whole games.
func (p *Plan) Campaign(ctx context.Context) *Result {
	return p.play(ctx, 1, func(w *worker, run int) (string, error) {
		w.newGame()
		w.bot.begin(w.game, w.Seed, run)
		g, deaths := engine.Of(w.game), 0
		seen := map[sight]bool{}
		w.game.Observe = func(e *pack.Head, part string) {
			seen[sight{e, part}] = true
			if g != nil && e.Kind == g.Rules.Causes.Name {
				deaths++
				w.Causes[e.ID]++
				if g.State.Encounter != nil && g.State.Encounter.Monster != nil {
					w.Killers[g.State.Encounter.Monster.ID]++
				}
			}
		}
		if g != nil {
			g.State.Lineup = slices.Clone(p.Lineup)
		}
		var err error
		turns := 0
		for ; err == nil && w.game.Result() == "" && (g != nil || turns < companionTurns); turns++ {
			if err = w.game.Play(w.game.Turn); turns > maxQuestions {
				err = errors.Join(err, errEndless)
			}
		}
		for s := range seen {
			w.Reached[ReachKey(s.entry, s.part)] = true
		}
		if err == nil {
			w.Length.add(turns)
			w.Deaths.add(deaths)
		}
		if err == nil && w.game.Result() != "" {
			w.countEnding(w.game.Result(), w.game.Progress.Reason, 1)
		}
		return cmp.Or(w.game.Result(), Played), err
	})
}

type sight struct {
	entry *pack.Head
	part  string
}

// ReachKey returns the key in Result.Reached of an entry, or of part of one.
func ReachKey(e *pack.Head, part string) string {
	if part == "" {
		return e.Key()
	}
	return e.Key() + " " + part
}

// findUnreached lists the places, foes, events, items and quests that no run met.
func (r *Result) findUnreached(c *game.Content) []string {
	var keys []string
	for _, kind := range c.Binder.Kinds() {
		if kind.InRows != pack.UsualInRows || kind == c.Tables.Kind {
			continue
		}
		for _, entry := range kind.Entries {
			if key := entry.Heading().Key(); !r.Reached[key] && !c.Binder.OnlyModel(entry) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// A Rival is one of the game's own monsters, and the life that a fight with it costs.
type Rival struct {
	ID     string  `json:"id"`
	Name   string  `json:"name"`
	Wounds float64 `json:"wounds"`
}

// Rivals fights each of the game's own monsters but one, and lists them from the
// mildest to the worst.
func (p *Plan) Rivals(ctx context.Context, but *rules.Monster) []Rival {
	var rivals []Rival
	for _, m := range rules.Of(p.Content).Monsters.All {
		if m != but && p.Content.Game().Sees(m.Pack) && ctx.Err() == nil {
			rivals = append(rivals, Rival{m.ID, m.Name, p.Fight(ctx, m).Wounds.Mean().Value})
		}
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int { return cmp.Compare(a.Wounds, b.Wounds) })
	return rivals
}
