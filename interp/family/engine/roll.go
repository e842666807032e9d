package engine

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
)

// A Test is one roll, from its modifiers to its final total. Every die of the
// engine goes through one, so that any die can be changed.
type Test struct {
	scene
	kind *Roll
	dice *dice.Expr
	vars dice.Vars
	// purpose is its dice's, and what says what it is for.
	purpose, what string

	// A test passes at need or more, or if under is set, below it. One that is
	// not judged has only a total.
	need          int
	judged, under bool
	// against is the number shown for need, if that differs.
	against int
	// failureIsGrave and fumbleIsGrave say when a hero is at stake.
	failureIsGrave, fumbleIsGrave bool
	// failure, if set, describes what failing would do to the hero.
	failure func(*Game, *Test) string
	// outcome describes a total that is not judged, and says if it is a bad one.
	outcome func(total int) (text string, bad bool)

	bonus int
	terms []term // The bonus in detail, if anybody listens.
	// levelTerms explains the level that it is rolled against.
	levelTerms []string
	times      []applied
	auto       *HeldTrait
	// throw may be left out of a roll that nobody hears, unless keepsDice is set.
	throw     dice.Throw
	keepsDice bool

	Total, Natural int
	Passed, Fumble bool
}

// A term is one modifier of a test, as it is shown.
type term struct {
	amount        int
	label, source string
}

func (g *Game) addTerm(t *Test, amount int, label string, from *game.Entry) {
	t.bonus += amount
	if amount != 0 && g.Heard() {
		t.terms = append(t.terms, term{amount, label, from.Name + ", " + from.Source()})
	}
}

// prepare gathers a test's modifiers. Only a roll in earnest uses them up, or rolls for them.
func (g *Game) prepare(t *Test, inEarnest bool) {
	if !g.touches(t.kind.stat) {
		return
	}
	u, before := g.usualFor(t), t.bonus
	if u != nil && u.known && u.gear == t.gear && u.how == t.how {
		t.bonus += u.bonus
		return
	}
	steady := u != nil && t.hero.traits.steady(t.kind.stat)
	g.gather(t, inEarnest)
	if steady {
		*u = usual{true, t.gear, t.how, t.bonus - before}
	}
}

func (g *Game) gather(t *Test, inEarnest bool) {
	var room [8]applied
	found := g.modifiers(t.kind.stat, &t.scene, room[:0])
	if len(found) == 0 {
		return
	}
	set, count := lastSet(found), 0
	if set >= 0 {
		g.addModifier(t, found[set], &found[set].Set, inEarnest)
	}
	for _, m := range found {
		if m.Add.Given() {
			g.addModifier(t, m, &m.Add, inEarnest)
		}
		if m.Dice > count {
			count, t.dice = m.Dice, t.dice.With(m.Dice, m.Keep == "best")
		}
		if m.Auto != "" && t.judged && (t.auto == nil || m.Auto == "fail") {
			t.auto, t.Passed = m.from, m.Auto == "pass"
		}
		if m.Times.Under > 0 {
			t.times = append(t.times, m)
		}
		t.fumbleIsGrave = t.fumbleIsGrave || m.Perilous
		if used := m.from.gained; inEarnest && used != nil && used.Lasts == aRoll {
			g.drop(m.from.holder, func(gained Gained) bool { return gained.Trait == used })
		}
	}
}

func (g *Game) addModifier(t *Test, m applied, e *dice.Expr, inEarnest bool) {
	n, fixed := e.Fixed()
	switch {
	case fixed:
	case inEarnest:
		n = g.amount(e, "amount", m.Label, t.scene.vars())
	default:
		lowest, highest := e.Bounds(t.scene.vars())
		n = (lowest + highest) / 2
	}
	g.addTerm(t, n, m.Label, &m.from.Entry)
}

// roll takes a test to its final result, and tells nothing yet.
func (g *Game) roll(t *Test) {
	if t.dice == nil {
		t.dice = &t.kind.Dice
	}
	g.prepare(t, true)
	if t.judged && g.hears(beforeRoll, &t.scene) {
		*t = *g.hearRoll(beforeRoll, *t)
	}
	if t.auto != nil {
		return
	}
	if t.dice.Single() && g.Untaped() && !g.Heard() && !t.keepsDice {
		total, natural := g.RollSingle(t.dice)
		t.judgeDice(total, natural)
		if g.mayChange(t) {
			t.throw = t.dice.ThrowOf(total)
			*t = *g.offerChanges(*t)
		}
		return
	}
	t.throw = t.dice.Throw(g.Session, g.purposeOf(t), g.scratch[:0])
	t.judge()
	if g.mayChange(t) {
		*t = *g.offerChanges(*t)
	}
}

// hearRoll takes its test by value, so that an unheard one stays on the stack.
func (g *Game) hearRoll(h hook, t Test) *Test {
	t.throw = slices.Clone(t.throw)
	g.fire(h, &t.scene, &t)
	return &t
}

func (g *Game) purposeOf(t *Test) *dice.Purpose {
	if g.Untaped() {
		return nil
	}
	g.purpose = dice.Purpose{ID: t.purpose}
	if t.purpose == "" {
		g.purpose.ID = t.kind.ID
	}
	if t.hero != nil {
		g.purpose.Whose = t.hero.ID
	}
	if g.Manual {
		g.purpose.What = t.title()
		if t.hero != nil {
			g.purpose.What = t.hero.Name + ": " + g.purpose.What
		}
	}
	return &g.purpose
}

func (t *Test) title() string {
	if t.what != "" {
		return t.what
	}
	return strings.ToLower(t.kind.Name)
}

func (t *Test) judge() { t.judgeDice(t.dice.Total(t.throw, t.vars)) }

func (t *Test) judgeDice(total, natural int) {
	t.Total, t.Natural = total+t.bonus, natural
	if t.times != nil {
		t.Total = multiply(t.Total, t.times)
	}
	t.Fumble = t.kind.Fumbles && t.Natural == 1
	t.Passed = t.judged && t.passes(t.Total) && !t.Fumble
}

func (t *Test) passes(total int) bool {
	if t.under {
		return total < t.need
	}
	return total >= t.need
}

// grave reports whether the result as it stands puts a hero at stake.
func (t *Test) grave() bool { return t.Fumble && t.fumbleIsGrave || t.failureIsGrave && !t.Passed }

// settle tells a test's result, and lets hooks hear of it.
func (g *Game) settle(t *Test, verdict string) {
	if g.Heard() {
		g.Tell(session.Event{Kind: t.kind.ID, Text: t.line(verdict), Why: t.why()})
	}
	if t.judged && g.hears(afterRoll, &t.scene) {
		g.hearRoll(afterRoll, *t)
	}
}

// amount rolls a quantity, or just works it out if it has no dice.
func (g *Game) amount(e *dice.Expr, purpose, what string, vars dice.Vars) int {
	if n, fixed := e.Fixed(); fixed {
		return n
	}
	if !e.Rolled() {
		n, _ := e.Total(nil, vars)
		return n
	}
	t := Test{kind: &g.Rules.amount, dice: e, vars: vars, purpose: purpose, what: what}
	g.roll(&t)
	g.settle(&t, "")
	return t.Total
}

// Roll implements game.Engine.
func (g *Game) Roll(e *dice.Expr, p dice.Purpose, vars dice.Vars) (int, dice.Throw) {
	if !e.Rolled() {
		return g.amount(e, p.ID, p.What, vars), nil
	}
	t := Test{kind: &g.Rules.amount, dice: e, vars: vars, purpose: p.ID, what: p.What, keepsDice: true}
	g.roll(&t)
	g.settle(&t, "")
	return t.Total, slices.Clone(t.throw)
}

// test rolls a judged test and tells the result.
func (g *Game) test(t *Test, pass, fail string) bool {
	t.judged = true
	g.roll(t)
	if t.Passed {
		g.settle(t, pass)
	} else {
		g.settle(t, fail)
	}
	return t.Passed
}
