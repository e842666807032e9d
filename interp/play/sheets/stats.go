package sheets

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"norn/interp/core/game"
	"norn/interp/family/state"
)

// Stats says how each hero has fared, living or lost.
func (n Narrator) Stats() game.Sheet {
	sheet := game.Sheet{Title: n.Say("stats_title")}
	var rows [][]string
	for _, h := range n.state.EveryFighter() {
		rows = append(rows, []string{h.Name, n.Title(h), strconv.Itoa(h.Career.Felled),
			strconv.Itoa(h.Career.Wounds), n.luck(h.Career), n.fate(h)})
	}
	sheet.Table(n.each("column_name", "column_class", "column_felled", "column_wounds", "column_luck",
		"column_fate"), rows)
	seen := len(slices.Compact(slices.Sorted(slices.Values(n.state.Trail))))
	sheet.Text(sentences(n.Say("stats_luck"),
		n.sayIf(len(n.rules.Regions.All) > 1, "stats_travels", with("outing", n.rules.Words.Outing),
			with("number", n.state.Outings), with("regions", seen))))
	return sheet
}

// luck gives the average die, scaled to a d6, and a word for how far that is from fair.
func (n Narrator) luck(c state.Career) string {
	const fair, spread = 3.5, 1.71 // Those of a d6.
	if c.Dice == 0 || c.Sides == c.Dice {
		return n.Say("luck_none")
	}
	average := 1 + 5*float64(c.Pips-c.Dice)/float64(c.Sides-c.Dice)
	off := (average - fair) * math.Sqrt(float64(c.Dice)) / spread
	words := []string{"luck_wretched", "luck_poor", "luck_fair", "luck_good", "luck_charmed"}
	return n.Say("luck", with("word", n.Say(words[min(max(int(off), -2), 2)+2])),
		with("average", fmt.Sprintf("%.2f", average)), with("rolls", c.Dice))
}

func (n Narrator) fate(h *state.Hero) string {
	switch {
	case h.Fate != nil:
		named := h.Cause != nil && h.Fate != h.Cause.Fate || h.Fate.Places > 0
		return n.Say("fate_lost", with("epitaph", cmp.Or(h.Epitaph, h.Fate.Name)),
			with("fate", either(named, h.Fate.Name, "")))
	case n.hasReturned(h):
		return n.Say("fate_returned")
	case !h.Active():
		return n.Say("fate_left")
	}
	return n.Say(either(n.game.Result() == "", "fate_present", "fate_survived"))
}
