package roll

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Test is one roll, from its modifiers to its final total. Every die of the
// engine goes through one, so that any die can be changed.
type Test struct {
	Scene
	For
	// Roll is the kind of roll, such as attack. The test uses that kind's dice unless Dice is set.
	Roll *rules.Roll
	Dice *dice.Expr
	Vars dice.Vars

	// A test passes at Need or more, or if Under is set, below it. One that is not
	// Judged has only a total. Against is the foe's level, if Need comes from that.
	Need, Against int
	Judged, Under bool
	// FailureIsGrave and FumbleIsGrave say which results would lose a hero or leave a lasting wound.
	FailureIsGrave, FumbleIsGrave bool
	// Without names the items whose modifiers do not count for this test.
	Without []string
	// Reactions is set if this is a reaction roll, and holds the rows that it is read from.
	Reactions *pack.Rows[rules.ReactionUse]

	// Among is set if this is the die that picks among some results of a table.
	Among game.Results
	// Bonus sums the terms, and Times holds the multipliers.
	Bonus int
	Terms []Term
	Times []Applied
	// Auto is the trait that has passed or failed the test with no roll, if one has.
	Auto  *rules.Carrier
	Throw dice.Throw

	Total, Natural int
	Passed, Fumble bool
}

// A For says what a roll is for.
type For struct {
	Role Role
	// Purpose is the name by which rule cases and the tape know the dice. If it is empty, that is the id of the kind of
	// roll.
	Purpose string
	// Name is a pack's own words for the roll. For some roles it is the name of a monster, a hero or an item instead.
	Name string
}

// A Role is the part that a roll has in the rules.
type Role uint8

// The roles. For those from FoeCount to FoeDamage, For.Name is the monster's name.
const (
	Named Role = iota // Its name says it all.
	Attack
	Defence
	Escape
	Morale
	Save   // It names what is saved against.
	Search // It names the class of the recruit.
	FoeCount
	FoeLevel
	FoeLife
	FoeAttacks
	FoeDamage
	StartingMoney // It names the hero.
	RecruitLevel
	Price
	Award
	TreasureModifier
	Worth  // It names the item.
	Luck   // It names what the chance is of.
	Victim // It names what picks one.
)

// A Term is one modifier of a test.
type Term struct {
	Amount int         `json:"amount"`
	Label  string      `json:"label"`
	From   *game.Entry `json:"-"`
}

// Add adds a modifier.
func (t *Test) Add(amount int, label string, from *game.Entry) {
	if amount != 0 {
		t.Bonus += amount
		t.Terms = append(t.Terms, Term{amount, label, from})
	}
}

// Kind returns the id of its kind of roll, and makes a test a fact.
func (t Test) Kind() string { return t.Roll.ID }

// judge works out the total of the dice as they lie, and whether it passes.
func (t *Test) judge() {
	t.Total, t.Natural = t.Dice.Total(t.Throw, t.Vars)
	t.Total += t.Bonus
	if t.Times != nil {
		t.Total = multiply(t.Total, t.Times)
	}
	t.Fumble = t.Roll.Fumbles && t.Natural == 1
	crit := t.Roll.Crits && !t.Under && len(t.Throw) > 0 && t.Natural == t.Throw[0].Sides
	t.Passed = t.Judged && (crit || t.passes(t.Total)) && !t.Fumble
}

func (t *Test) passes(total int) bool {
	if t.Under {
		return total < t.Need
	}
	return total >= t.Need
}

// Grave reports whether the result as it stands puts a hero at stake.
func (t *Test) Grave() bool { return t.Fumble && t.FumbleIsGrave || t.FailureIsGrave && !t.Passed }

// Fatal reports whether the result is grave for any reason other than a lasting wound from a blow.
func (t *Test) Fatal() bool { return t.FailureIsGrave && !t.Passed || t.Grave() && t.Role != Defence }

// bad reports whether the result is one that a player would rather not have.
func (t *Test) bad() bool {
	if t.Reactions != nil {
		does := t.Reactions.For(t.Total).Result.Does
		return does != rules.Welcomes && does != rules.Flees
	}
	return t.Judged && !t.Passed && t.Role != Luck
}

// gather adds a test's modifiers. With a roller, their dice are rolled, and the traits that last for one roll are used
// up. If r is nil, their dice count as their average and nothing changes.
func (f *InForce) gather(t *Test, r *Roller) {
	found := f.Modifiers(t.Roll.Stat, &t.Scene)
	count := 0
	if t.Roll.Stat == rules.OtherRolls {
		found = slices.DeleteFunc(found, func(m Applied) bool { return !m.Changes(t.Roll) })
	}
	found = withoutItems(found, t.Without)
	t.Terms = slices.Grow(t.Terms, len(found))
	for i := range found {
		if found[i].Die.Given() {
			t.Dice = &found[i].Die
		}
	}
	if t.Dice.Varies() && t.Hero != nil && t.Vars.Level == 0 {
		t.Vars.Level = f.Level(t.Hero)
	}
	t.Vars = f.WithGame(t.Vars, t.Dice, &t.Scene)
	if set := lastSet(found); set >= 0 {
		f.addModifier(t, &found[set], &found[set].Set, r)
	}
	for i := range found {
		m := &found[i]
		if m.Add.Given() {
			f.addModifier(t, m, &m.Add, r)
		}
		if m.Dice > count {
			count = m.Dice
			t.Dice = t.Dice.With(m.Dice, m.Keep == "best")
		}
		if m.Auto != "" && t.Judged && (t.Auto == nil || m.Auto == "fail") {
			t.Auto, t.Passed = m.From, m.Auto == "pass"
		}
		if m.Times.Under > 0 {
			t.Times = append(t.Times, *m)
		}
		t.FumbleIsGrave = t.FumbleIsGrave || m.Perilous
		if used := m.gained; r != nil && used != nil && used.Lasts == rules.OneRoll {
			m.holder.Drop(f.Game, func(gained state.Gained) bool { return gained.Trait == used })
		}
	}
}

// withoutItems drops the modifiers that come from some items, and from the items that any modifier's `without` names.
func withoutItems(found []Applied, items []string) []Applied {
	for i := range found {
		if found[i].Without != nil {
			items = slices.Concat(items, found[i].Without)
		}
	}
	if items == nil {
		return found
	}
	return slices.DeleteFunc(found, func(m Applied) bool { return m.gear != nil && m.gear.Among(items) })
}

func (f *InForce) addModifier(t *Test, m *Applied, e *dice.Expr, r *Roller) {
	n, fixed := e.Fixed()
	switch {
	case fixed:
	case !e.Rolled():
		n = e.Value(f.varsFor(m, e, &t.Scene))
	case r != nil:
		n = r.Amount(e, For{Purpose: "amount", Name: m.Label}, f.varsFor(m, e, &t.Scene))
	default:
		n = e.Middle(f.varsFor(m, e, &t.Scene))
	}
	t.Add(m.multiple*n, m.Label, &m.From.Entry)
}

// Preview adds the modifiers that a test would have, leaving hooks aside, and returns it.
func (f *InForce) Preview(t *Test) *Test {
	t.Judged = true
	t.Dice = cmp.Or(t.Dice, &t.Roll.Dice)
	f.gather(t, nil)
	return t
}
