package sheets

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Stats says how each hero has fared, living or lost.
func (n Narrator) Stats() game.Sheet {
	sheet := game.Sheet{Title: "The company's tally"}
	var rows [][]string
	for _, h := range state.Only(slices.Concat(n.state.Fallen, n.state.Retired, n.state.Party), (*state.Hero).Fights) {
		rows = append(rows, []string{
			h.Name, Title(h), strconv.Itoa(h.Career.Felled), strconv.Itoa(h.Career.Wounds), luck(h.Career), n.fate(h),
		})
	}
	sheet.Table([]string{"Name", "Class", "Felled", "Wounds", "Luck of the dice", "Fate"}, rows)
	sheet.Text(fmt.Sprintf("Luck is the average of a hero's own dice, where a fair d6 gives 3.50. This is %s %d, "+
		"and the party has seen %s.",
		n.rules.Words.Outing, n.state.Outings,
		text.Count(len(slices.Compact(slices.Sorted(slices.Values(n.state.Trail)))), "region")))
	return sheet
}

// luck gives the average die, scaled to a d6, and a word for how far that is from fair.
func luck(c state.Career) string {
	const fair, spread = 3.5, 1.71 // Those of a d6.
	if c.Dice == 0 || c.Sides == c.Dice {
		return "no dice yet"
	}
	average := 1 + 5*float64(c.Pips-c.Dice)/float64(c.Sides-c.Dice)
	off := (average - fair) * math.Sqrt(float64(c.Dice)) / spread
	word := []string{"wretched", "poor", "fair", "good", "charmed"}[min(max(int(off), -2), 2)+2]
	return fmt.Sprintf("%s: %.2f in %s", word, average, text.Count(c.Dice, "roll"))
}

func (n Narrator) fate(h *state.Hero) string {
	switch {
	case h.Fate != nil:
		return cmp.Or(h.Epitaph, "lost") +
			either(h.Cause != nil && h.Fate != h.Cause.Fate || h.Fate.Places > 0, "; "+h.Fate.Name, "")
	case !h.Active():
		return "left the tale"
	}
	return either(n.game.Result() == "", "with the party", "lived to the end")
}

// Standing says in a few lines who the party is, where, and what it is about.
func (n Narrator) Standing() string {
	if n.engine == nil || len(n.state.Party) == 0 {
		return ""
	}
	lines := []string{names(n.state.Party) + ": " + Where(view.PlaceOf(n.state)) + "."}
	for _, q := range n.state.Quests[:min(len(n.state.Quests), 3)] {
		lines = append(lines, q.Quest.Name+": "+task(q))
	}
	return strings.Join(lines, "\n")
}
