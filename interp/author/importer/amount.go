package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
)

const (
	// amount is a number, a range or dice, as in "1,000", "2-8" or "1d6 + 2".
	amount = term + `(?: ?[-+x×*] ?` + term + `)*`
	term   = `(?:\d*d\d+|\d{1,3}(?:,\d{3})+|\d+|` + partyLevel + `)`
	// partyLevel is how Darkness writes the highest hero's level.
	partyLevel = `(?-i:HCL)\b`
	// quantity matches an amount, or a number written as a word.
	quantity = `(?:` + amount + `|(?:an?|one|two|three|four|five|six|seven|eight|nine|ten)\b)`
)

var (
	numberWords = strings.Fields("no one two three four five six seven eight nine ten")
	plainRange  = tables.Compile(`^(\d+)-(\d+)$`)
	notation    = strings.NewReplacer("×", "x", "hcl", "HCL", "partylevel", "party level")
	thousands   = tables.Compile(`(\d),(\d{3})`)
)

// diceFor returns an amount as dice, with a note if it is a range that no real dice make.
func (im *importer) diceFor(written string) (dice.Expr, error) {
	if n, err := strconv.Atoi(written); err == nil && n >= 0 && n < 1000 {
		return dice.Number(n), nil
	}
	written = tables.Whole(strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(written, "*"), " ", "")))
	if n := slices.Index(numberWords, written); n >= 0 {
		return dice.Number(n), nil
	} else if written == "a" || written == "an" {
		return dice.Number(1), nil
	}
	for strings.Contains(written, ",") && thousands().MatchString(written) {
		written = thousands().ReplaceAllString(written, "$1$2")
	}
	if m := plainRange().FindStringSubmatch(written); m != nil {
		low, _ := strconv.Atoi(m[1])
		high, _ := strconv.Atoi(m[2])
		var held bool
		written, held = spanning(low, high)
		if !held {
			im.notef("no real dice make %s, so it is written as %s; check it", m[0], written)
		}
	}
	return dice.Parse(notation.Replace(written))
}

// spanning returns dice whose totals run from low to high, and whether they are dice that really exist.
func spanning(low, high int) (written string, held bool) {
	plus := func(count, sides int) string {
		return strings.TrimSuffix(fmt.Sprintf("%dd%d%+d", count, sides, low-count), "+0")
	}
	if low > 1 && high%low == 0 && slices.Contains(usualDice[1:8], high/low) && low <= 10 && low+1 < high-1 {
		return plus(low, high/low), true
	}
	for count := 1; count <= 3; count++ {
		if (high-low)%count == 0 && slices.Contains(usualDice[2*min(count-1, 1):], (high-low)/count+1) &&
			count <= max(low, 1) {
			return plus(count, (high-low)/count+1), true
		}
	}
	if high <= low {
		return strconv.Itoa(low), high == low
	}
	return plus(1, high-low+1), false
}

// tomlOf writes dice as a number if they are one.
func tomlOf(e dice.Expr) string {
	if n, fixed := e.Fixed(); fixed {
		return strconv.Itoa(n)
	}
	return pack.Quote(e.String())
}
