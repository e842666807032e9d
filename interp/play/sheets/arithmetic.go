package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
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
		return session.Event{Text: n.line(t, verdict), Why: n.why(t), Dice: t.Dice.AsRead(t.Throw)}
	}
	switch f := fact.(type) {
	case roll.Test:
		e = told(&f, n.verdict(&f))
	case roll.Tested:
		e = told(&f.Test, cmp.Or(either(f.Passed, f.Pass, f.Fail), n.plainVerdict(f.Passed)))
	case facts.Attacked:
		e = told(&f.Test, n.attackVerdict(&f))
	case facts.Defended:
		e = told(&f.Test, n.defenceVerdict(&f))
	case roll.Changing:
		e = told(&f.Test, n.prospect(&f.Test))
	case roll.Changed:
		cost := either(f.By.Change.Cost > 0, n.Money(f.By.Change.Cost), "")
		e.Text = n.Say("roll_changed", with("roll", n.line(&f.Test, n.prospect(&f.Test))), with("power", f.By.Name),
			with("cost", cost))
	case roll.Changeable:
		e = n.changeable(&f)
	case roll.DiceHeld:
		for _, face := range f.Faces {
			e.Dice = append(e.Dice, dice.Die{Face: face, Sides: 6})
		}
		e.Text = n.Say("dice_held", with("what", f.What), with("count", len(f.Faces)),
			with("faces", strings.Join(text.Each(f.Faces, strconv.Itoa), " ")))
	case game.Rolled:
		e = n.plainRoll(&f)
	default:
		return e, false
	}
	return e, true
}

// changeable words a roll for the list of the command `change`. If a power is made for just this kind of roll, the
// event's hint points it out.
func (n Narrator) changeable(f *roll.Changeable) (e session.Event) {
	for _, c := range f.By {
		if c.Change.Rolls != nil && !c.Change.Own && n.state.AskingFor(c.ID) != state.AskNever {
			e.Hint = n.Say("change_hint", with("power", c.Name), with("roll", n.Common(f.Roll.Name)))
		}
	}
	e.Text = n.line(&f.Test, n.prospect(&f.Test)) + bracketed(commas(slices.Compact(text.Each(f.By, nameOf))...))
	return e
}

// plainRoll words a roll of a game that is played by commands alone.
func (n Narrator) plainRoll(f *game.Rolled) session.Event {
	sum := f.Dice.Show(f.Throw, f.Vars)
	if f.Modifier != 0 {
		sum += fmt.Sprintf(" %+d modifier", f.Modifier)
	}
	what, result, source := f.What, "", ""
	if f.Among > 1 {
		result, source = n.oneOf(f.Among), n.cited(&f.Table.Entry)
	} else if f.Table != nil {
		result, source = n.entryName(f.Result), n.cited(&f.Table.Entry)
	}
	rolled := n.notation(f.Dice.String())
	return session.Event{
		Dice: f.Dice.AsRead(f.Throw),
		Text: n.Say("roll_line", with("what", what), with("dice", rolled),
			with("sum", n.notation(dice.Equals(sum, f.Total))), with("need", ""), with("under", ""),
			with("verdict", result)),
		Why: []string{n.Say("why_dice", with("dice", rolled)) + source},
	}
}

// entryName returns the name of what a row leads to.
func (w wording) entryName(entry game.Described) string {
	if entry.About() == game.Reroll {
		return w.Say("roll_again")
	}
	return entry.About().Name
}

// rollPurposes holds the phrase for each role of a roll whose name does not say it all.
var rollPurposes = map[roll.Role]string{
	roll.Escape:           "roll_for_escape",
	roll.Search:           "roll_for_recruit",
	roll.FoeCount:         "roll_for_count",
	roll.FoeLevel:         "roll_for_level",
	roll.FoeLife:          "roll_for_life",
	roll.FoeAttacks:       "roll_for_attacks",
	roll.FoeDamage:        "roll_for_damage",
	roll.StartingMoney:    "roll_for_money",
	roll.RecruitLevel:     "roll_for_recruit_level",
	roll.Price:            "roll_for_price",
	roll.Worth:            "roll_for_worth",
	roll.Victim:           "roll_for_victim",
	roll.Award:            "roll_for_award",
	roll.TreasureModifier: "roll_for_treasure",
}

// what says what a roll is for.
func (n Narrator) what(t *roll.Test) string {
	if id := rollPurposes[t.Role]; id != "" {
		return n.Say(id, with("name", t.Name), with("money", n.moneyName()))
	}
	return cmp.Or(t.Name, n.Common(t.Roll.Name))
}

// sum writes a test's arithmetic, as in "4 +2 level +1 shield = 7".
func (n Narrator) sum(t *roll.Test) string {
	sum := n.notation(t.Dice.Show(t.Throw, t.Vars))
	for _, term := range t.Terms {
		sum += " " + n.term(term)
	}
	for _, m := range t.Times {
		sum += fmt.Sprintf(" x%d/%d %s", m.Times.Over, m.Times.Under, m.Label)
	}
	return dice.Equals(sum, t.Total)
}

func (n Narrator) term(term roll.Term) string {
	label := term.Label
	if label == rules.Unarmed {
		label = n.Say("unarmed")
	} else if diceWord.FindString(label) == label {
		label = n.notation(label)
	}
	return fmt.Sprintf("%+d %s", term.Amount, label)
}

func (n Narrator) line(t *roll.Test, verdict string) string {
	if t.Fumble {
		verdict = n.Say("fumble", with("verdict", verdict))
	}
	var sum, need, under string
	level := phrase.Positive(t.Against)
	switch {
	case t.Auto != nil:
		sum, level = n.Say("no_roll", with("cause", t.Auto.Name)), phrase.Noun{}
	case t.Under:
		under = strconv.Itoa(t.Need)
	case t.Judged && t.Against == 0:
		need = strconv.Itoa(t.Need)
	}
	sum = cmp.Or(sum, n.sum(t))
	switch {
	case t.Role == roll.Luck:
		_, sides := t.Dice.Bounds(t.Vars)
		return n.Say("chance_line", with("what", t.Name), with("chances", t.Need-1), with("sides", sides),
			with("sum", sum), with("verdict", verdict))
	case t.Hero == nil:
		return n.Say("roll_line", with("what", n.what(t)), with("dice", n.notation(t.Dice.String())),
			with("sum", sum), with("need", need), with("under", under), with("verdict", verdict))
	case t.Role == roll.Attack:
		return n.Say("attack_line", with("hero", t.Hero.Name), with("sum", sum), with("level", level),
			with("verdict", verdict))
	case t.Role == roll.Defence:
		return n.Say("defence_line", with("hero", t.Hero.Name), with("sum", sum), with("level", level),
			with("verdict", verdict))
	}
	return n.Say("hero_roll_line", with("hero", t.Hero.Name), with("what", n.what(t)), with("sum", sum),
		with("level", level), with("need", need), with("under", under), with("verdict", verdict))
}

func (n Narrator) plainVerdict(passed bool) string {
	return n.Say(either(passed, "verdict_passed", "verdict_failed"))
}

// verdicts holds the phrases for passing and for failing, by the role of the roll.
var verdicts = map[roll.Role][2]string{
	roll.Escape: {"verdict_escaped", "verdict_caught"},
	roll.Morale: {"verdict_steady", "verdict_routed"},
	roll.Search: {"verdict_found", "verdict_not_found"},
	roll.Luck:   {"verdict_happens", "verdict_does_not_happen"},
}

// verdict says what a test that is final has come to.
func (n Narrator) verdict(t *roll.Test) string {
	switch {
	case t.Reactions != nil:
		return t.Reactions.For(t.Total).Result.Name
	case t.Table != nil:
		return n.tableVerdict(t)
	case !t.Judged:
		return ""
	}
	if ids, own := verdicts[t.Role]; own {
		return n.Say(either(t.Passed, ids[0], ids[1]))
	}
	return n.plainVerdict(t.Passed)
}

func (n Narrator) attackVerdict(f *facts.Attacked) string {
	switch {
	case !f.Passed:
		return n.Say("verdict_miss")
	case f.Wounds == 0:
		return n.Say("verdict_light")
	case f.Foe.Life > 1:
		return n.Say("verdict_wounds", with("wounds", f.Wounds))
	}
	return n.Say("verdict_falls", with("foes", f.Falls))
}

func (n Narrator) defenceVerdict(f *facts.Defended) string {
	switch {
	case f.Passed:
		return n.Say("verdict_safe")
	case !f.Dealt:
		return n.Say("verdict_struck")
	case f.Wounds.Wounds <= 0:
		return n.Say("verdict_unharmed")
	}
	return n.Say("verdict_wounded", with("wounds", n.wounds(f.Wounds)),
		with("life", max(n.traits.Life(f.Hero)-f.Wounds.Wounds, 0)))
}

func (n Narrator) prospect(t *roll.Test) string {
	switch lasting := n.rules.Defence.FumbleWound; {
	case !t.Judged, t.Role == roll.Luck:
		return n.verdict(t)
	case t.Passed, t.Role != roll.Defence && !t.Grave():
		return n.plainVerdict(t.Passed)
	case t.Role != roll.Defence:
		return n.Say("prospect_grave")
	case t.FailureIsGrave:
		return n.Say("prospect_fatal")
	case !t.Grave():
		return n.Say("prospect_hit")
	case lasting != nil:
		return n.Say("prospect_lasting", with("kind", n.Common(lasting.Name)))
	}
	return n.Say("prospect_perilous")
}

func (n Narrator) cited(e *game.Entry) string { return bracketed(commas(e.Name, n.source(e))) }

func (n Narrator) why(t *roll.Test) []string {
	lines := []string{n.Say("why_dice", with("dice", n.notation(t.Dice.String())))}
	if t.Table != nil {
		lines[0] += n.cited(&t.Table.Entry)
	} else if t.Roll.Pack != nil {
		lines[0] += n.cited(&t.Roll.Entry)
	}
	lines = append(lines, given(t.Roll.Text)...)
	for _, term := range t.Terms {
		lines = append(lines, n.term(term)+n.cited(term.From))
	}
	if t.Auto != nil {
		lines = append(lines, n.Say("why_decided", with("cause", t.Auto.Name), with("source", n.source(&t.Auto.Entry))))
	}
	if t.Against > 0 && t.Foe != nil {
		lines = append(lines, n.whyLevel(t)...)
	}
	return lines
}

func (n Narrator) whyLevel(t *roll.Test) []string {
	m := t.Foe.Monster
	lines := []string{n.Say("why_level", with("level", t.Foe.Level)) + n.cited(&m.Entry)}
	var found []roll.Applied
	if t.Role == roll.Defence {
		found = n.traits.Modifiers(rules.FoeThreat, &t.Scene)
	}
	for _, by := range append(found, n.traits.Modifiers(rules.FoeLevel, &t.Scene)...) {
		change := n.Say("why_level_set", with("level", n.dice(&by.Set)))
		if by.Add.Given() {
			change = n.Say("why_level_changed", with("amount", n.dice(&by.Add)))
		}
		lines = append(lines, "  "+change+n.cited(&by.From.Entry))
	}
	if t.Foe.Weakened {
		lines = append(lines, "  "+n.Say("why_level_weakened", with("amount", m.Rank.Weakens),
			with("source", n.source(&m.Rank.Entry))))
	}
	return lines
}
