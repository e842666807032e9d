package tables

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

const (
	oneRoll = `(?:[<>]=?|[≤≥])? ?\d{1,4}(?: ?(?:-|to) ?\d{1,4}|\+| (?:or|and) ` +
		`(?:less|lower|under|below|more|higher|over|above|up))?`
	rollList = oneRoll + `(?:(?: ?[,&] ?|,? or |,? and )` + oneRoll + `)*`
)

var (
	wholeList = Compile(`^` + rollList + `$`)
	eachRoll  = Compile(`([<>]=?|[≤≥])? ?(\d+)(?: ?(?:-|to) ?(\d+)|(\+)| (?:or|and) ` +
		`(?:(less|lower|under|below)|(more|higher|over|above|up)))?`)
	pointNought = Compile(`^([-+]?\d+)[.,]0{1,2}$`)
)

// Whole drops the noughts that a spreadsheet writes after a whole number.
func Whole(cell string) string {
	if !strings.HasSuffix(cell, "0") {
		return cell
	}
	return pointNought().ReplaceAllString(cell, "$1")
}

// ReadRolls reads "7", "01 - 49", "3, 4", "5 or 6", "12+" and the like, or returns nil. Noughts stand for a die's
// highest face if they come after the roll before it.
func ReadRolls(written string, after int) (rolls []dice.Range) {
	if n, err := strconv.Atoi(written); err == nil && n > 0 && n < 10_000 {
		return []dice.Range{{Low: n, High: n}}
	}
	if strings.Contains(written, ";") {
		return digitRolls(strings.Split(written, ";"))
	}
	written = strings.ToLower(strings.TrimRight(Whole(written), ".):"))
	if !wholeList().MatchString(written) {
		return nil
	}
	face := func(digits string, after int) int {
		n, _ := strconv.Atoi(digits)
		top := int(math.Pow10(len(digits)))
		if n == 0 && after > 0 && after < top && (len(digits) > 1 || after == top-1) {
			return top
		}
		return n
	}
	for _, m := range eachRoll().FindAllStringSubmatch(written, -1) {
		r := dice.Range{Low: face(m[2], after)}
		r.High = r.Low
		switch {
		case m[3] != "":
			r.Low = face(m[2], 0)
			r.High = face(m[3], r.Low)
			if r.High == 0 {
				r.High = 10
			}
		case m[1] == "<":
			r = dice.Range{Low: -dice.Open, High: r.Low - 1}
		case m[1] == ">":
			r = dice.Range{Low: r.Low + 1, High: dice.Open}
		case m[5] != "", m[1] == "<=", m[1] == "≤":
			r.Low = -dice.Open
		case m[4]+m[6]+m[1] != "":
			r.High = dice.Open
		}
		if last := len(rolls) - 1; r.High < r.Low || last >= 0 && r.Low <= after {
			return nil
		} else if last >= 0 && r.Low == after+1 {
			rolls[last].High = r.High
		} else {
			rolls = append(rolls, r)
		}
		after = r.High
	}
	return rolls
}

// digitRolls returns the totals of dice that are read side by side, such as "1-3;4-6". Each die is one digit of the
// total, which is written as the tens and the units of a d66 are.
func digitRolls(parts []string) []dice.Range {
	const mostDice = 3
	rolls := []dice.Range{{}}
	for _, part := range parts {
		digit := ReadRolls(strings.TrimSpace(part), 0)
		if len(parts) > mostDice || len(digit) != 1 || digit[0].Low < 1 || digit[0].High > 10 {
			return nil
		}
		var longer []dice.Range
		for _, r := range rolls {
			for before := r.Low; before <= r.High; before++ {
				longer = append(longer, dice.Range{Low: 10*before + digit[0].Low, High: 10*before + digit[0].High})
			}
		}
		rolls = longer
	}
	return rolls
}

// DigitDice returns the dice that give one digit each, for dice with some numbers of sides.
func DigitDice(sides ...int) string {
	if slices.Equal(sides, []int{6, 6}) {
		return "d66"
	}
	written := "1d" + strconv.Itoa(sides[len(sides)-1])
	for i := len(sides) - 2; i >= 0; i-- {
		written = fmt.Sprintf("1d%dx1%s+%s", sides[i], strings.Repeat("0", len(sides)-1-i), written)
	}
	return written
}

// top returns the highest roll of a table's last row, or 0.
func (t *Table) top() int {
	if t == nil || len(t.Rows) == 0 || t.Rows[len(t.Rows)-1].Rolls == nil {
		return 0
	}
	last := t.Rows[len(t.Rows)-1].Rolls
	return last[len(last)-1].High
}

// follows reports whether some rolls are the next that a table would have.
func (t *Table) follows(rolls []dice.Range) bool {
	top := t.top()
	return rolls[0].Low == top+1 || top > 10 && top < 88 && top%10 > 2 && rolls[0].Low == top-top%10+11
}

// restartedBy reports whether some rolls begin another table: they go back to where this one began,
// or before, and are not merely the last row's again.
func (t *Table) restartedBy(rolls []dice.Range) bool {
	if rolls == nil || t.top() == 0 || t.Rows[0].Rolls == nil {
		return false
	}
	low, first := rolls[0].Low, t.Rows[0].Rolls[0]
	taken := false
	for i := 0; i < len(t.Rows) && !taken && low <= max(first.Low, 11); i++ {
		taken = t.Rows[i].Rolls != nil && t.Rows[i].Rolls[0].Overlaps(rolls[0])
	}
	last := t.Rows[len(t.Rows)-1].Rolls[0]
	return taken && (low <= first.Low && (len(t.Rows) > 1 || first.High > first.Low) || low <= 3 && low < last.Low ||
		low == 11 && last.Low >= 16 && rolls[0].High <= 16)
}

const statedDice = `\d{0,2}d(?:\d{1,4}\b|%)(?:; ?1?d\d+)*(?: ?[-+] ?(?:\d{0,2}d)?\d{1,3}\b)*`

var (
	anyDice   = Compile(`(?i)\b` + statedDice)
	asideDice = Compile(`(?i)[(\[] ?(?:(?:roll|dice):? (?:an? |on )?)?` + statedDice +
		` ?[)\]]|^(?:(?:roll|dice):? (?:an? )?)?` + statedDice + `:?|[-,:]? ?(?:roll:? (?:an? )?)?\b` + statedDice +
		`:?$`)
	toldDice = Compile(`(?i)(?:\(|\b(?:roll|throw|dice):? (?:an? |on )?)(` + statedDice + `)`)
)

// diceIn returns the first dice that a title or a heading states, or "".
func diceIn(title string) string {
	written := strings.NewReplacer(" ", "", "%", "100").Replace(strings.ToLower(anyDice().FindString(title)))
	if strings.Contains(written, ";") {
		var sides []int
		for die := range strings.SplitSeq(written, ";") {
			n, _ := strconv.Atoi(die[strings.Index(die, "d")+1:]) // The pattern has found digits.
			sides = append(sides, n)
		}
		written = DigitDice(sides...)
	}
	if _, err := dice.Parse(written); err != nil {
		return ""
	}
	return written
}

// titled starts a table from the lines above it. A few words are its title; more are its
// description, which in a book begins with the name.
func titled(lines ...string) *Table {
	const few = 5
	t := &Table{}
	var about []string
	for i, line := range lines {
		bare := strings.Trim(Tidy(asideDice().ReplaceAllString(line, " ")), "#:-=_* ")
		words := strings.Fields(bare)
		switch told := toldDice().FindStringSubmatch(line); {
		case len(words) <= few && diceIn(line) != "":
			t.Dice = diceIn(line)
		case told != nil && t.Dice == "":
			t.Dice = diceIn(told[1])
		}
		switch {
		case bare == "" || i == len(lines)-1 && onlyHeadings(words) &&
			(t.Title != "" || len(words) > 1 || bare != line):
		case t.Title == "" && len(words) <= few && (about == nil || diceIn(line) != "") &&
			(i == len(lines)-1 || !startsLow(lines[i+1])):
			t.Title = bare
		default:
			about = append(about, line)
		}
	}
	t.About = Tidy(strings.Join(about, " "))
	if words := strings.Fields(t.About); t.Title == "" && len(words) > few && !startsLow(words[1]) {
		t.Title = words[0]
		t.About = strings.Join(words[1:], " ")
	}
	return t
}

func startsLow(s string) bool { return s != text.Capital(s) }
