package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// rollEvent words a fact that is a roll.
func (n Narrator) rollEvent(fact session.Fact) (e session.Event, isRoll bool) {
	told := func(t *roll.Test, verdict string) session.Event {
		return session.Event{Text: n.line(t, verdict), Why: n.why(t)}
	}
	switch f := fact.(type) {
	case roll.Test:
		e = told(&f, n.verdict(&f))
	case roll.Tested:
		e = told(&f.Test, either(f.Passed, cmp.Or(f.Pass, "succeeds"), cmp.Or(f.Fail, "fails")))
	case facts.Attacked:
		e = told(&f.Test, attackVerdict(&f))
	case facts.Defended:
		e = told(&f.Test, n.defenceVerdict(&f))
	case roll.Changing:
		e = told(&f.Test, n.prospect(&f.Test))
	case roll.Changed:
		e.Text = n.line(&f.Test, n.prospect(&f.Test)) + "; changed by " + f.By.Name
	case roll.Changeable:
		e = n.changeable(&f)
	case roll.DiceHeld:
		e.Text = fmt.Sprintf("%s, %dd6: %s", text.Capital(f.What), len(f.Faces),
			strings.Join(text.Each(f.Faces, strconv.Itoa), " "))
	case game.Rolled:
		e = plainRoll(&f)
	default:
		return e, false
	}
	return e, true
}

// plainRoll words a roll of a game that is played by commands alone.
func plainRoll(f *game.Rolled) session.Event {
	sum := f.Dice.Show(f.Throw, f.Vars)
	if f.Modifier != 0 {
		sum += fmt.Sprintf(" %+d modifier", f.Modifier)
	}
	if t := f.Table; t != nil {
		return session.Event{
			Text: fmt.Sprintf("%s, %s: %s: %s", t.Name, f.Dice, dice.Equals(sum, f.Total), f.Result.About().Name),
			Why:  []string{fmt.Sprintf("Dice: %s (%s, %s)", f.Dice, t.Name, t.Source())},
		}
	}
	return session.Event{
		Text: fmt.Sprintf("%s, %s: %s", text.Capital(f.What), f.Dice, dice.Equals(sum, f.Total)),
		Why:  []string{"Dice: " + f.Dice.String()},
	}
}

// what says what a roll is for, or nothing if its kind says it all.
func (n Narrator) what(t *roll.Test) string {
	switch t.Role {
	case roll.Escape:
		return "running"
	case roll.Search:
		return "the search for a " + t.Name
	case roll.FoeCount:
		return t.Name + ", how many"
	case roll.FoeLevel, roll.FoeLife, roll.FoeAttacks, roll.FoeDamage:
		return t.Name + ", " + t.Purpose
	case roll.StartingMoney:
		return t.Name + "'s starting " + n.rules.Party.Money.Word()
	case roll.RecruitLevel:
		return "the recruit's level"
	case roll.Price:
		return "the price"
	case roll.Worth:
		return t.Name + ", its worth"
	case roll.Luck:
		return t.Name + ", by chance"
	case roll.Victim:
		return t.Name + ", on whom"
	case roll.Award:
		return "award"
	case roll.TreasureModifier:
		return "treasure modifier"
	default:
		return t.Name
	}
}

func (n Narrator) title(t *roll.Test) string { return cmp.Or(n.what(t), strings.ToLower(t.Roll.Name)) }

// line writes a test's arithmetic: "Ada 4 +2 level +1 shield = 7 against 5: safe".
func (n Narrator) line(t *roll.Test, verdict string) string {
	line := fmt.Sprintf("%s, %s: ", text.Capital(n.title(t)), t.Dice)
	if t.Hero != nil {
		line = t.Hero.Name + either(n.what(t) == "", " ", ", "+n.what(t)+": ")
	}
	if t.Auto != nil {
		return line + "does not roll (" + t.Auto.Name + "): " + verdict
	}
	sum := t.Dice.Show(t.Throw, t.Vars)
	for _, term := range t.Terms {
		sum += fmt.Sprintf(" %+d %s", term.Amount, term.Label)
	}
	for _, m := range t.Times {
		sum += fmt.Sprintf(" x%d/%d %s", m.Times.Over, m.Times.Under, m.Label)
	}
	line += dice.Equals(sum, t.Total)
	switch {
	case t.Against > 0:
		line += fmt.Sprintf(" against %d", t.Against)
	case t.Role == roll.Luck:
		line += fmt.Sprintf(", needs %d%s", t.Need-1, either(t.Need > 2, " or less", ""))
	case t.Under:
		line += fmt.Sprintf(", needs less than %d", t.Need)
	case t.Judged:
		line += fmt.Sprintf(", needs %d", t.Need)
	}
	if t.Fumble {
		verdict = "a natural 1, " + verdict
	}
	return line + either(verdict != "", ": "+verdict, "")
}

// verdict says what a test that is final has come to.
func (n Narrator) verdict(t *roll.Test) string {
	switch {
	case t.Reactions != nil:
		return t.Reactions.For(t.Total).Result.Name
	case t.Table != nil:
		if entry := n.state.Expect(n.rules.Content, t.Table, t.Total); entry != nil {
			return entry.About().Name
		}
		printed := t.Table.Rows.For(t.Total).Result.About()
		return either(printed == game.Reroll, "roll again", printed.Name+" no more, so roll again")
	case !t.Judged:
		return ""
	}
	words := map[roll.Role][2]string{
		roll.Escape: {"gets away", "is caught"}, roll.Morale: {"they fight on", "they flee"},
		roll.Save: {"safe", "fails"}, roll.Search: {"one is found", "none is found"}, roll.Luck: {"yes", "no"},
	}[t.Role]
	return either(t.Passed, cmp.Or(words[0], "succeeds"), cmp.Or(words[1], "fails"))
}

// prospect says what a test would come to, while it may still be changed.
func (n Narrator) prospect(t *roll.Test) string {
	switch lasting := n.rules.Defence.FumbleWound; {
	case !t.Judged, t.Role == roll.Luck:
		return n.verdict(t)
	case t.Passed:
		return "succeeds"
	case t.Role != roll.Defence:
		return either(t.Grave(), "fails, with much at stake", "fails")
	case t.FailureIsGrave:
		return "a blow that could kill"
	case !t.Grave():
		return "hit, with no lasting harm"
	case lasting != nil:
		return "a " + strings.ToLower(lasting.Name)
	}
	return "hit, with much at stake"
}

func attackVerdict(f *facts.Attacked) string {
	switch {
	case !f.Passed:
		return "a miss"
	case f.Wounds == 0:
		return "too light a blow to count"
	case f.Foe.Life > 1:
		return text.Count(f.Wounds, "wound")
	case f.Falls == 1:
		return "one falls"
	}
	return text.Count(f.Falls, "foe") + " fall"
}

func (n Narrator) defenceVerdict(f *facts.Defended) string {
	switch {
	case f.Passed:
		return "safe"
	case !f.Dealt:
		return "hit"
	case f.Wounds.Wounds <= 0:
		return "hit, but unharmed"
	}
	return fmt.Sprintf("%s, %d life left", wounds(f.Wounds), max(n.traits.Life(f.Hero)-f.Wounds.Wounds, 0))
}

// changeable words a roll for the list of the command `change`. If a power is made for just this kind of roll, the
// event's hint points it out.
func (n Narrator) changeable(f *roll.Changeable) (e session.Event) {
	for _, c := range f.By {
		if c.Change.Rolls != nil && !c.Change.Own && n.state.AskingFor(c.ID) != state.AskNever {
			e.Hint = c.Name + " could change the " + f.Roll.ID + " roll: type `change`."
		}
	}
	names := slices.Compact(text.Each(f.By, func(c *rules.Carrier) string { return c.Name }))
	e.Text = n.line(&f.Test, n.prospect(&f.Test)) + " (" + strings.Join(names, ", ") + ")"
	return e
}

func cited(e *game.Entry) string { return "(" + e.Name + ", " + e.Source() + ")" }

// why gives the source of a test's dice, of each modifier, and of the level that it is against.
func (n Narrator) why(t *roll.Test) []string {
	lines := []string{"Dice: " + t.Dice.String()}
	if t.Table != nil {
		lines[0] += " " + cited(&t.Table.Entry)
	} else if t.Roll.Pack != nil {
		lines[0] += " " + cited(&t.Roll.Entry)
	}
	if t.Roll.Text != "" {
		lines = append(lines, t.Roll.Text)
	}
	for _, term := range t.Terms {
		lines = append(lines, fmt.Sprintf("%+d %s %s", term.Amount, term.Label, cited(term.From)))
	}
	if t.Auto != nil {
		lines = append(lines, fmt.Sprintf("Decided by %s (%s)", t.Auto.Name, t.Auto.Source()))
	}
	if t.Against > 0 {
		lines = append(lines, n.whyLevel(t)...)
	}
	return lines
}

func (n Narrator) whyLevel(t *roll.Test) []string {
	m := t.Foe.Monster
	lines := []string{fmt.Sprintf("Against level %d %s", t.Foe.Level, cited(&m.Entry))}
	var found []roll.Applied
	if t.Role == roll.Defence {
		found = n.traits.Modifiers(rules.FoeThreat, &t.Scene)
	}
	for _, by := range append(found, n.traits.Modifiers(rules.FoeLevel, &t.Scene)...) {
		lines = append(lines, "  "+either(by.Add.Given(), "changed by "+by.Add.String(), "set to "+by.Set.String())+" "+
			cited(&by.From.Entry))
	}
	if t.Foe.Weakened {
		lines = append(lines, fmt.Sprintf("  lowered by %d at less than half life (%s)", m.Rank.Weakens,
			m.Rank.Source()))
	}
	return lines
}
