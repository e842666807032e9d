package roll

import (
	"cmp"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Roller rolls tests for real, with dice, hooks and the chance to change a die. InForce only previews them.
type Roller struct {
	Traits  *InForce
	Session *session.Session
	// Fire runs the hooks of a roll, and returns the test as the hooks leave it.
	Fire func(rules.Hook, Test) Test
}

// Roll takes a test to its final result, and tells nothing yet.
func (r *Roller) Roll(t *Test) {
	f := r.Traits
	if t.Dice == nil {
		t.Dice = &t.Roll.Dice
	}
	f.gather(t, r)
	if r.heard(rules.BeforeRoll, t) {
		*t = r.Fire(rules.BeforeRoll, *t)
	}
	if t.Auto != nil {
		return
	}
	t.Throw = t.Dice.Throw(r.Session, r.purposeOf(t))
	t.judge()
	if t.Hero != nil && t.Judged && !t.Under {
		t.Hero.Career.Threw(t.Throw)
	}
	if r.mayChange(t) {
		*t = r.offerChanges(*t)
	}
}

// heard reports whether a hook may hear of a roll. Hooks hear of a test, but not of a mere chance.
func (r *Roller) heard(h rules.Hook, t *Test) bool {
	return t.Judged && t.Role != Luck && r.Traits.MayHear(h)
}

func (r *Roller) purposeOf(t *Test) *dice.Purpose {
	purpose := &dice.Purpose{ID: cmp.Or(t.Purpose, t.Roll.ID)}
	if t.Hero != nil {
		purpose.Whose = t.Hero.ID
	}
	if r.Session.Manual {
		purpose.About = *t
	}
	return purpose
}

// Report tells a fact about a test whose result is final, and then lets hooks hear of the test.
func (r *Roller) Report(t *Test, fact session.Fact) {
	r.Session.Tell(fact)
	if r.heard(rules.AfterRoll, t) {
		r.Fire(rules.AfterRoll, *t)
	}
}

// RollAndTell takes a test to its final result, and tells that as it is.
func (r *Roller) RollAndTell(t *Test) {
	r.Roll(t)
	r.Report(t, *t)
}

// Test rolls a judged test, tells it, and reports whether it passed.
func (r *Roller) Test(t *Test) bool {
	t.Judged = true
	r.RollAndTell(t)
	return t.Passed
}

// Amount rolls a quantity, or just works it out if it has no dice.
func (r *Roller) Amount(e *dice.Expr, what For, vars dice.Vars) int {
	total, _ := r.Throw(e, what, vars)
	return total
}

// Throw rolls a quantity as Amount does, and also returns the dice.
func (r *Roller) Throw(e *dice.Expr, what For, vars dice.Vars) (int, dice.Throw) {
	if !e.Rolled() {
		return e.Value(r.Traits.WithGame(vars, e, &Scene{})), nil
	}
	t := Test{For: what, Roll: &r.Traits.Rules.Amount, Dice: e, Vars: vars}
	r.RollAndTell(&t)
	return t.Total, t.Throw
}

// Value returns a base value as modifiers change it, rolling any dice that they have.
func (r *Roller) Value(st rules.Stat, base int, s *Scene) int {
	found := r.Traits.Modifiers(st, s)
	if len(found) == 0 {
		return base
	}
	return combine(base, found, func(m *Applied, e *dice.Expr) int {
		return r.Amount(e, For{Purpose: "amount", Name: m.Label}, r.Traits.varsFor(m, e, s))
	})
}

// A Tested is a test with a pack's own words for its two results, either of which may be empty.
type Tested struct {
	Test
	Pass string `json:"-"`
	Fail string `json:"-"`
}

// DiceHeld is some dice that are rolled ahead, to replace other dice later.
type DiceHeld struct {
	What  string `json:"what"`
	Faces []int  `json:"faces"`
}

func (DiceHeld) Kind() string { return "roll" }

// RollAhead rolls dice ahead. They are not tests, so nothing can change them.
func (r *Roller) RollAhead(n int, what string, owner *state.Hero) {
	if n <= 0 {
		return
	}
	held, s := state.HeldDie{}, r.Traits.State
	if owner != nil {
		held.Owner = owner.ID
	}
	faces := r.Session.Faces(&dice.Purpose{ID: "held", What: what}, 6, n)
	for _, held.Face = range faces {
		s.HeldDice = append(s.HeldDice, held)
	}
	r.Session.Tell(DiceHeld{what, faces})
}
