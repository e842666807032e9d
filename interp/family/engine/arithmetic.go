package engine

import (
	"fmt"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// line writes a test's arithmetic: "Ada 4 +2 level +1 shield = 7 against 5: safe".
func (t *Test) line(verdict string) string {
	var line strings.Builder
	switch {
	case t.hero != nil && t.what == "":
		line.WriteString(t.hero.Name + " ")
	case t.hero != nil:
		line.WriteString(t.hero.Name + ", " + t.what + ": ")
	default:
		fmt.Fprintf(&line, "%s, %s: ", text.Capital(t.title()), t.dice)
	}
	if t.auto != nil {
		return line.String() + "does not roll (" + t.auto.Name + "): " + verdict
	}
	sum := t.dice.Show(t.throw, t.vars)
	for _, term := range t.terms {
		sum += fmt.Sprintf(" %+d %s", term.amount, term.label)
	}
	for _, m := range t.times {
		sum += fmt.Sprintf(" x%d/%d %s", m.Times.Over, m.Times.Under, m.Label)
	}
	line.WriteString(dice.Equals(sum, t.Total))
	switch {
	case t.against > 0:
		fmt.Fprintf(&line, " against %d", t.against)
	case t.under:
		fmt.Fprintf(&line, ", needs less than %d", t.need)
	case t.judged:
		fmt.Fprintf(&line, ", needs %d", t.need)
	}
	if t.Fumble {
		verdict = "a natural 1, " + verdict
	}
	if verdict != "" {
		line.WriteString(": " + verdict)
	}
	return line.String()
}

func (t *Test) why() []string {
	rule := "Dice: " + t.dice.String()
	if t.table != nil {
		rule += " (" + t.table.Name + ", " + t.table.Source() + ")"
	} else if t.kind.Pack != nil {
		rule += " (" + t.kind.Name + ", " + t.kind.Source() + ")"
	}
	lines := []string{rule}
	if t.kind.Text != "" {
		lines = append(lines, t.kind.Text)
	}
	for _, term := range t.terms {
		lines = append(lines, fmt.Sprintf("%+d %s (%s)", term.amount, term.label, term.source))
	}
	if t.auto != nil {
		lines = append(lines, fmt.Sprintf("Decided by %s (%s)", t.auto.Name, t.auto.Source()))
	}
	return append(lines, t.levelTerms...)
}
