package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// TurnedBack is the outcome of a party that comes out of a dungeon with more left to do.
const TurnedBack = "turned back"

// Dungeon plays a dungeon from its entrance, with a fresh party each time. To come through is to
// come out with its goal met, or if it has none, with no open exit untried and no foe left behind.
func (p *Plan) Dungeon(ctx context.Context, dungeon *rules.Dungeon) *Result {
	region := cmp.Or(dungeon.Region, rules.Of(p.Content).FirstRegion())
	return p.play(ctx, 4, func(w *worker, run int) (string, error) {
		g := engine.Of(w.game)
		outcome := TurnedBack
		rooms := 0
		out := false
		w.game.Observe = func(e *pack.Head, part string) {
			switch room := g.State.Room(); {
			case e == &dungeon.Head && part == state.QuestDone:
				out = true
				if dungeon.Goal.Given || exhausted(g) {
					outcome = state.Won
				}
			case e.Kind == g.Rules.Causes.Name && room != nil:
				w.DeathsByRoom[room.Chamber().ID]++
			case part != "":
				w.Reached[part] = true
			}
			if d := g.State.Known(dungeon); d != nil {
				rooms = max(rooms, len(d.Rooms))
			}
		}
		before, err := w.trial(run, region, func() {
			w.bot.dogged = true
			g.Dungeons.Enter(dungeon, nil)
			g.FinishTurn()
		})
		for err == nil && !out && len(g.State.Inside) > 0 && g.State.Fighters() > 0 && w.game.Result() == "" {
			err = w.game.Play(w.game.Turn)
		}
		if err != nil {
			return "", err
		}
		w.Losses.count(g, before)
		w.Length.add(rooms)
		for _, mark := range g.State.Marks {
			w.Marks[mark]++
		}
		switch {
		case g.State.Fighters() == 0:
			return state.Lost, nil
		case w.game.Result() == game.Won:
			return state.Won, nil
		case w.game.Result() == game.Lost && len(g.State.Inside) > 0 && !dungeon.Remade:
			return state.Lost, nil
		}
		return outcome, nil
	})
}

// exhausted reports whether the party has tried every open exit of its dungeon, and left no foes there.
func exhausted(g *engine.Engine) bool {
	return view.Onward(g.Traits, true) == nil &&
		!slices.ContainsFunc(g.State.CurrentDungeon().InOrder(), func(room *state.Room) bool {
			return room.Waiting != nil
		})
}

// StudyDungeon reports on a dungeon.
func (p *Plan) StudyDungeon(ctx context.Context, dungeon *rules.Dungeon) *Report {
	r := p.report(ctx, dungeon.Name, "Rooms seen", p.Dungeon(ctx, dungeon))
	r.dungeon = dungeon
	keys := append(text.Each(dungeon.Written, func(room *rules.Room) string { return room.Key() }),
		text.Each(dungeon.Choices(), func(c *rules.Choice) string { return c.Key })...)
	r.Unreached = slices.DeleteFunc(keys, func(key string) bool { return r.Reached[key] })
	return r
}

func (r *Report) writeDungeon(sheet *game.Sheet) {
	sheet.Text("To win is to come through: out again with " +
		map[bool]string{true: "its goal met", false: "every open exit tried, and no foe " +
			"left behind"}[r.dungeon.Goal.Given] + ".")
	var rows [][]string
	for _, id := range ranked(r.DeathsByRoom) {
		rows = append(rows, []string{
			id, strconv.Itoa(r.DeathsByRoom[id]), fmt.Sprintf("%.2f", float64(r.DeathsByRoom[id])/float64(r.Runs)),
		})
	}
	sheet.Table([]string{"Room", "Deaths", "In a run"}, rows)
	var marks [][]string
	for _, mark := range ranked(r.Marks)[:min(len(r.Marks), 30)] {
		marks = append(marks, []string{mark, text.Percent(float64(r.Marks[mark]) / float64(r.Runs))})
	}
	sheet.Table([]string{"Mark", "Runs that end with it"}, marks)
	var rooms, choices []string
	for _, key := range r.Unreached {
		if id, _ := strings.CutPrefix(key, r.dungeon.Key()+"."); r.dungeon.Rooms[id] != nil {
			rooms = append(rooms, id)
		} else {
			choices = append(choices, key)
		}
	}
	if r.dungeon.Written != nil {
		sheet.Text("Rooms never reached: " + cmp.Or(strings.Join(rooms, ", "), "none") + ".")
	}
	sheet.Text("Choices never taken: " + cmp.Or(strings.Join(choices, ", "), "none") + ".")
}
