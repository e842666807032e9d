package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// write returns a table's TOML, and defines what its rows lead to.
func (im *importer) write(t *tables.Table) (string, error) {
	turnNoughts(t)
	var rows strings.Builder
	var span []dice.Range
	foes, rerolls, top := im.Foes, 0, -dice.Open-1
	for _, r := range t.Rows {
		im.at = r.Place
		id, err := im.entryOf(r)
		if err != nil {
			return "", err
		}
		for _, rolls := range r.Rolls {
			if rolls.Low <= top && slices.ContainsFunc(span, rolls.Overlaps) {
				im.notef("the roll %s already has a row, so this one is written as a comment", rolls)
				rows.WriteString("# ")
			} else {
				span = append(span, rolls)
				top = max(top, rolls.High)
				if id == game.Reroll.ID {
					rerolls++
				}
			}
			fmt.Fprintf(&rows, "%s = %s\n", pack.Key(rolls.String()), pack.Quote(id))
		}
		im.Rows += min(len(r.Rolls), 1)
	}
	im.at = t.Rows[0].Place
	if span == nil {
		return comment(strings.TrimSpace(t.Title + "\n" + t.About)), nil
	}
	if len(span) > pack.MaxRows {
		im.notef("this table has %d rows, and the limit is %d; split it in two", len(span), pack.MaxRows)
	} else if rerolls == len(span) {
		im.notef("every row is rolled again; give one of them a result")
	}
	if im.Patch != nil {
		return im.patch(t, span) + rows.String(), nil
	}
	head := keys{{"name", pack.Quote(cmp.Or(t.Title, text.Title(im.ID), "Table"))}}
	if t.About != "" {
		head.set("text", pack.Quote(t.About))
	}
	roll, beyond := im.rollFor(t.Dice, span)
	head.set("roll", pack.Quote(roll))
	if beyond && !im.Region {
		head.set("modified", "true")
	}
	if im.Region {
		head.set("land", "["+pack.Quote(im.rules.FirstRegion().ID)+"] # Name its real neighbours, under land or sea.")
	} else if im.Foes > foes {
		head.set("encounter", "true")
	}
	return fmt.Sprintf("\n[%s.%s]\n%s\n\n[%[1]s.%[2]s.rows]\n%[4]s", im.kind(), im.table, head.join("\n"), &rows), nil
}

// patch returns the first lines of a patch. The patched table keeps its dice unless the file states others.
func (im *importer) patch(t *tables.Table, span []dice.Range) string {
	heading := "\n[patch." + im.Patch.Heading().Key()
	head := comment(strings.TrimSpace(t.Title + "\n" + t.About))
	if t.Dice != "" {
		roll, _ := im.rollFor(t.Dice, span)
		head += heading + "]\nroll = " + pack.Quote(roll) + "\n"
	}
	return head + heading + ".rows]\n"
}

// turnNoughts makes the 0 that begins a table of 0 to 9, or of 00 to 99, the die's highest face.
func turnNoughts(t *tables.Table) {
	first, last := &t.Rows[0], t.Rows[len(t.Rows)-1]
	if first.Rolls == nil || last.Rolls == nil || first.Rolls[0].Low != 0 {
		return
	}
	sides := last.Rolls[len(last.Rolls)-1].High + 1
	stated := strings.TrimPrefix(t.Dice, "1")
	if !slices.Contains([]int{10, 100, 1000}, sides) ||
		stated != "" && stated != "d"+strconv.Itoa(sides) && stated != "d00" {
		return
	}
	first.Rolls[0].Low = 1
	first.Rolls = append(slices.DeleteFunc(first.Rolls, func(r dice.Range) bool { return r.High == 0 }),
		dice.Range{Low: sides, High: sides})
}

var usualDice = []int{2, 3, 4, 6, 8, 10, 12, 20, 100, 1000}

// rollFor returns the dice that are stated, or else those that the rows suggest, and whether a
// row lies beyond them. It notes any roll that has no row.
func (im *importer) rollFor(stated string, span []dice.Range) (roll string, beyond bool) {
	e, err := dice.Parse(stated)
	var odds dice.Odds
	if err == nil {
		odds, err = e.QuickOdds()
	}
	if sides, err := strconv.Atoi(strings.TrimPrefix(stated, "d")); err == nil && sides > 0 && e.Rolled() &&
		!e.Pairs() {
		stated = "1" + stated
	}
	roll = stated
	if err != nil || !e.Rolled() {
		var plain bool
		roll, plain = inferDice(span)
		if stated != "" {
			im.notef("its dice, %s, are not ones that a table can have, so %s is assumed", stated, roll)
		} else if !plain {
			im.notef("the table states no dice, so %s is assumed", roll)
		}
		e, _ = dice.Parse(roll) // It is well formed.
		odds, _ = e.Odds(dice.Vars{})
	}
	slices.SortFunc(span, func(a, b dice.Range) int { return a.Low - b.Low })
	var missing, unreached []string
	for _, r := range span {
		for ; len(odds) > 0 && odds[0].Total < r.Low; odds = odds[1:] {
			missing = append(missing, strconv.Itoa(odds[0].Total))
		}
		if len(odds) == 0 || odds[0].Total > r.High {
			unreached = append(unreached, r.String())
		}
		for len(odds) > 0 && odds[0].Total <= r.High {
			odds = odds[1:]
		}
	}
	missing = append(missing, text.Each(odds, func(o dice.Outcome) string { return strconv.Itoa(o.Total) })...)
	if len(missing) > 0 {
		im.notef("on %s, there is no row for %s; add what is missing", roll, text.Clip(text.Or(missing), 60))
	}
	if unreached != nil {
		im.notef("%s cannot roll %s without a modifier; check the rows and the dice", roll,
			text.Clip(text.Or(unreached), 60))
	}
	return roll, unreached != nil
}

// inferDice guesses the dice of some rows, and reports whether they could hardly be others.
func inferDice(span []dice.Range) (roll string, plain bool) {
	bottom := slices.MinFunc(span, func(a, b dice.Range) int { return a.Low - b.Low })
	top := slices.MaxFunc(span, func(a, b dice.Range) int { return a.High - b.High })
	lowest, highest := max(bottom.Low, 1), top.High
	if highest == dice.Open {
		highest = usualDice[max(slices.IndexFunc(usualDice, func(sides int) bool {
			return sides >= max(top.Low, 6*lowest)
		}), 3)]
	}
	tensAndOnes := !slices.ContainsFunc(span, func(r dice.Range) bool { return (r.Low+9)%10 > 5 || (r.High+9)%10 > 5 })
	switch {
	case lowest >= 11 && highest <= 66 && tensAndOnes:
		return "d66", lowest == 11 && highest == 66
	case lowest > 1 && lowest <= 6 && highest%lowest == 0 && slices.Contains(usualDice[2:8], highest/lowest):
		return fmt.Sprintf("%dd%d", lowest, highest/lowest), lowest == 2 && highest == 12
	case lowest >= 3 && highest > 12 && highest <= 18:
		return "3d6", false
	case lowest > 1 && highest <= 12:
		return "2d6", false
	}
	return "1d" + strconv.Itoa(min(max(highest, 2), dice.MaxSides)), bottom.Low == 1 && top.High == highest &&
		slices.Contains(usualDice, highest)
}
