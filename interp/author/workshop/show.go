package workshop

import (
	"fmt"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/pages"
	"norn/interp/play/sheets"
)

// show describes the entry with a key, which is KIND.ID, or dungeon.ID.ROOM for a room.
func show(c *game.Content, key string) (*Shown, error) {
	kind, rest, _ := strings.Cut(key, ".")
	id, roomID, _ := strings.Cut(rest, ".")
	entry := c.Find(kind + "." + id)
	shown := &Shown{}
	switch place := entry.(type) {
	case nil:
		return nil, fmt.Errorf("there is no %s", key)
	case *rules.Region:
		open := func(region *rules.Region) (line, name string) { return region.Key(), region.Name }
		if chart := pages.Chart(rules.Of(c), pages.Travels{Line: open}); chart != nil {
			shown.Maps = []pages.Map{*chart}
		}
	case *rules.Dungeon:
		shown.Maps = plansOf(c, place)
		if room := place.Rooms[roomID]; room != nil {
			entry = room
		}
	}
	shown.Sheet = sheets.Page(c, entry, sheets.Numbers{})
	shown.Image = c.Image(shown.Sheet.Image)
	return shown, nil
}

func plansOf(c *game.Content, d *rules.Dungeon) []pages.Map {
	if d.Written == nil {
		return nil
	}
	open := func(room *view.Room, exit *view.Exit) (line, name string) {
		if exit != nil {
			return "", ""
		}
		return d.Key() + "." + room.ID, room.Name
	}
	return pages.Survey{Phrases: c.Phrases, Line: open}.Plans(view.Whole(d))
}

// spreadOf works on a table as it is written, so that it can show a gap, which the loader would refuse.
func spreadOf(table *Rolls) (*Spread, error) {
	roll, err := dice.Parse(table.Dice)
	if err != nil {
		return nil, err
	}
	odds, err := roll.QuickOdds()
	if err != nil {
		return nil, err
	}
	spread := &Spread{Chances: make([]float64, len(table.Rows))}
	var rows pack.Rows[int]
	for i, key := range table.Rows {
		rolls, err := dice.ParseRange(key)
		if err != nil {
			continue // The check says what is wrong with it.
		}
		rows = append(rows, pack.Row[int]{Range: rolls})
		for _, outcome := range odds {
			if rolls.Has(outcome.Total) {
				spread.Chances[i] += outcome.Chance
			}
		}
	}
	spread.Gaps = text.Each(rows.Gaps(odds), dice.Range.String)
	return spread, nil
}
