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
	"norn/interp/family/state"
)

// A placed is one range of rolls, and the id that it leads to.
type placed struct {
	dice.Range
	at tables.Place
	id string
	// clashes is set if an earlier row has one of its rolls, and rollsOnCopy if it rolls on its own table again.
	clashes, rollsOnCopy bool
}

// write returns a table's TOML, and defines what its rows lead to.
func (im *importer) write(t *tables.Table) (string, error) {
	turnNoughts(t)
	foes := im.Foes
	var rows []placed
	for _, r := range t.Rows {
		im.at = r.Place
		im.rollsOnCopy = false
		id, err := im.entryOf(r)
		if err != nil {
			return "", err
		}
		for _, rolls := range r.Rolls {
			rows = append(rows, placed{Range: rolls, at: r.Place, id: id, rollsOnCopy: im.rollsOnCopy})
		}
		im.Rows += min(len(r.Rolls), 1)
	}
	if t.DrawsAll {
		rows = im.drawTogether(rows)
	}
	span := im.markClashes(rows)
	im.at = t.Rows[0].Place
	im.noteNamesakes()
	if span == nil {
		return comment(strings.TrimSpace(t.Title + "\n" + t.About)), nil
	}
	if len(span) == 1 && span[0] == (dice.Range{Low: 1, High: 1}) &&
		slices.Contains([]string{"", "1", "1d1", "d1"}, t.Dice) {
		t.Dice, rows[0].High, span[0].High = "1d2", 2, 2 // Every die has two sides at least.
	}
	rows = joinEqual(rows)
	if len(rows) > pack.MaxRows {
		im.gapf("this table has %d rows, and the limit is %d; split it in two", len(rows), pack.MaxRows)
	} else if !slices.ContainsFunc(rows, func(r placed) bool { return r.id != game.Reroll.ID && !r.rollsOnCopy }) {
		im.gapf("every row is rolled again; give one of them a result")
	}
	head := im.headOf(t, span, im.Foes > foes)
	written := fmt.Sprintf("\n[%s.%s]\n%s\n\n[%[1]s.%[2]s.rows]\n", im.kind(), im.table, head.join("\n"))
	if im.Patch != nil {
		written = im.patch(t, head.get("roll"))
	}
	return written + rowsTOML(rows) + im.copyOf(head, rows), nil
}

// headOf returns the keys of a table or a region, but for its rows.
func (im *importer) headOf(t *tables.Table, span []dice.Range, hasFoes bool) keys {
	head := keys{{"name", pack.Quote(cmp.Or(t.Title, text.Title(im.ID), "Table"))}}
	if t.About != "" {
		head.set("text", pack.Quote(t.About))
	}
	if im.Patch != nil && t.Dice == "" && im.copyID == "" {
		return head
	}
	roll, beyond := im.rollFor(t.Dice, span)
	head.set("roll", pack.Quote(roll))
	if beyond && !im.Region {
		head.set("modified", "true")
	}
	if im.Region {
		head.set("land", "["+pack.Quote(im.rules.FirstRegion().ID)+"] # Name its real neighbours, under land or sea.")
	} else if hasFoes {
		head.set("encounter", "true")
	}
	return head
}

// copyOf returns the table that a row such as "roll twice" rolls on, if any row does.
func (im *importer) copyOf(head keys, rows []placed) string {
	if im.copyID == "" {
		return ""
	}
	head = slices.DeleteFunc(head, func(kv [2]string) bool { return kv[0] == "land" || kv[0] == "text" })
	for i := range rows {
		if rows[i].rollsOnCopy {
			rows[i].id = game.Reroll.ID
		}
	}
	return comment("The same rows, for rolling more than once.") +
		fmt.Sprintf("[table.%s]\n%s\n\n[table.%[1]s.rows]\n%[3]s", im.copyID, head.join("\n"), rowsTOML(rows))
}

func rowsTOML(rows []placed) string {
	var written strings.Builder
	for _, r := range rows {
		if r.clashes {
			written.WriteString("# ")
		}
		fmt.Fprintf(&written, "%s = %s\n", pack.Key(r.String()), pack.Quote(r.id))
	}
	return written.String()
}

// markClashes marks and notes each row whose rolls an earlier row has, and returns the rolls of the others.
func (im *importer) markClashes(rows []placed) (span []dice.Range) {
	top := -dice.Open - 1
	for i, r := range rows {
		if r.Low <= top && slices.ContainsFunc(span, r.Overlaps) {
			im.at = r.at
			im.gapf("the roll %s already has a row, so this one is written as a comment", r.Range)
			rows[i].clashes = true
		} else {
			span = append(span, r.Range)
			top = max(top, r.High)
		}
	}
	return span
}

// joinEqual makes one range of each run of rows that lead to the same entry.
func joinEqual(rows []placed) (joined []placed) {
	for _, r := range rows {
		last := len(joined) - 1
		if last >= 0 && joined[last].id == r.id && joined[last].High == r.Low-1 && !joined[last].clashes && !r.clashes {
			joined[last].High = r.High
		} else {
			joined = append(joined, r)
		}
	}
	return joined
}

// drawTogether cuts rows that overlap into ranges that do not. Where several rows had a roll, it gives them all.
func (im *importer) drawTogether(rows []placed) (apart []placed) {
	if len(rows) > pack.MaxRows {
		return rows // The table is refused for its size.
	}
	var starts []int
	for _, r := range rows {
		starts = append(starts, r.Low, r.High+1)
	}
	starts = slices.Compact(slices.Sorted(slices.Values(starts)))
	for i, low := range starts[:max(len(starts)-1, 0)] {
		drawn := slices.DeleteFunc(slices.Clone(rows), func(r placed) bool { return !r.Has(low) })
		if len(drawn) == 0 {
			continue
		}
		together := drawn[0]
		together.Range = dice.Range{Low: low, High: starts[i+1] - 1}
		together.rollsOnCopy = slices.ContainsFunc(drawn, func(r placed) bool { return r.rollsOnCopy })
		ids := state.Without(text.Each(drawn, func(r placed) string { return r.id }), game.Reroll.ID)
		if len(drawn) > 1 && len(ids) > 0 {
			own := keys{{"name", `"All of these"`}, {"then", listOf(ids)}}
			together.id = im.define("event", text.Clip(im.table, 24)+" all", own, nil)
		}
		apart = append(apart, together)
	}
	return apart
}

// patch returns the first lines of a patch. The patched table keeps its dice unless the file states others.
func (im *importer) patch(t *tables.Table, roll string) string {
	heading := "\n[patch." + im.Patch.Heading().Key()
	head := comment(strings.TrimSpace(t.Title + "\n" + t.About))
	if t.Dice != "" {
		head += heading + "]\nroll = " + roll + "\n"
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
	stated = cmp.Or(digitDice(stated, span), stated)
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
			im.noteAssumed(roll, span)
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
		im.gapf("on %s, there is no row for %s; add what is missing", roll, text.Clip(text.Or(missing), 60))
	}
	if unreached != nil {
		im.notef("%s cannot roll %s without a modifier; check the rows and the dice", roll,
			text.Clip(text.Or(unreached), 60))
	}
	return roll, unreached != nil
}

// noteAssumed says that a table's dice were worked out from its rows. That is routine if they simply count up from 1.
func (im *importer) noteAssumed(roll string, span []dice.Range) {
	if strings.HasPrefix(roll, "1d") && span[0].Low == 1 && span[len(span)-1].High < dice.Open {
		im.routines[assumedDice]++
	} else {
		im.notef("the table states no dice, so %s is assumed", roll)
	}
}

var digitDie = tables.Compile(`^1?d([2-9]{2,3})$`)

// digitDice returns the dice of a table such as a d44 or a d666, each of which gives one digit of a roll. It returns ""
// unless the rows begin at 11 or 111, and every roll has only digits that such dice show.
func digitDice(stated string, span []dice.Range) string {
	lowest := slices.MinFunc(span, func(a, b dice.Range) int { return a.Low - b.Low }).Low
	digits := strconv.Itoa(slices.MaxFunc(span, func(a, b dice.Range) int { return a.High - b.High }).High)
	if m := digitDie().FindStringSubmatch(stated); m != nil {
		digits = m[1]
	} else if stated != "" || !digitDie().MatchString("d"+digits) {
		return ""
	}
	shown := func(roll int) bool {
		written := strconv.Itoa(roll)
		for i := range min(len(written), len(digits)) {
			if written[i] < '1' || written[i] > digits[i] {
				return false
			}
		}
		return len(written) == len(digits)
	}
	if strconv.Itoa(lowest) != strings.Repeat("1", len(digits)) ||
		slices.ContainsFunc(span, func(r dice.Range) bool { return !shown(r.Low) || !shown(r.High) }) {
		return ""
	}
	var sides []int
	for _, digit := range digits {
		sides = append(sides, int(digit-'0'))
	}
	return tables.DigitDice(sides...)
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
