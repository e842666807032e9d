package roll

import (
	"cmp"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Roller rolls tests in earnest.
type Roller struct {
	Traits  *InForce
	Session *session.Session
	// Fire runs the hooks of a roll, and returns it as they leave it.
	Fire func(rules.Hook, Test) Test

	purpose dice.Purpose
	room    [16]dice.Die
}

// Roll takes a test to its final result, and tells nothing yet.
func (r *Roller) Roll(t *Test) {
	f := r.Traits
	if t.Dice == nil {
		t.Dice = &t.Roll.Dice
	}
	if f.Touches(t.Roll.Stat) && !f.sum(t) {
		f.gather(t, r)
	}
	if f.MayHear(rules.BeforeRoll) && t.heard() {
		*t = r.Fire(rules.BeforeRoll, *t)
	}
	if t.Auto != nil {
		return
	}
	untaped := r.Session.Untaped()
	if untaped && t.Dice.Simple() {
		t.Throw, t.Total = r.Session.Generator().Throw(t.Dice, r.room[:0])
		t.judgeAt(t.Total, t.Throw[0].Face)
	} else {
		t.Throw = t.Dice.Throw(r.Session, r.purposeOf(t), r.room[:0])
		t.judge()
	}
	if t.Hero != nil && t.Judged && !t.Under {
		t.Hero.Career.Threw(t.Throw)
	}
	// A bot's ordinary rolls pass untouched.
	asked := !untaped && r.Session.MayReopen() || f.State.Asking != nil && f.State.AlwaysAsks()
	if asked || (t.Grave() || f.Touches(rules.FreeChanges)) && r.mayChange(t) {
		*t = r.offerChanges(*t)
	}
}

// heard reports whether hooks hear of a roll. They do of a test, but not of a mere chance.
func (t *Test) heard() bool { return t.Judged && t.Role != Luck }

func (r *Roller) purposeOf(t *Test) *dice.Purpose {
	r.purpose = dice.Purpose{ID: cmp.Or(t.Purpose, t.Roll.ID)}
	if t.Hero != nil {
		r.purpose.Whose = t.Hero.ID
	}
	if r.Session.Manual {
		r.purpose.About = *t
	}
	return &r.purpose
}

// Settle tells a fact about a test that is final, and lets hooks hear of the test. The fact holds
// a copy of the test, and so is made only for a listener.
func (r *Roller) Settle(t *Test, fact func() session.Fact) {
	if r.Session.Heard() {
		session.Tell(r.Session, fact())
	}
	if r.Traits.MayHear(rules.AfterRoll) && t.heard() {
		r.Fire(rules.AfterRoll, *t)
	}
}

// RollAndTell takes a test to its final result, and tells that as it is.
func (r *Roller) RollAndTell(t *Test) {
	r.Roll(t)
	r.Settle(t, func() session.Fact { return *t })
}

// Test rolls a judged test, tells it, and reports whether it passed.
func (r *Roller) Test(t *Test) bool {
	t.Judged = true
	r.RollAndTell(t)
	return t.Passed
}

// Amount rolls a quantity, or just works it out if it has no dice.
func (r *Roller) Amount(e *dice.Expr, what For, vars dice.Vars) int {
	if n, fixed := e.Fixed(); fixed {
		return n
	} else if !e.Rolled() {
		return e.Value(vars)
	}
	total, _ := r.Throw(e, what, vars)
	return total
}

// Throw is Amount, but also returns the dice, which are good until the next roll.
func (r *Roller) Throw(e *dice.Expr, what For, vars dice.Vars) (int, dice.Throw) {
	if !e.Rolled() {
		return e.Value(vars), nil
	}
	var t Test
	t.For, t.Roll, t.Dice, t.Vars = what, &r.Traits.Rules.Amount, e, vars
	r.RollAndTell(&t)
	return t.Total, t.Throw
}

// Value returns a base value as modifiers change it, rolling any dice that they have.
func (r *Roller) Value(st rules.Stat, base int, s *Scene) int {
	if r.Traits.all.Stats>>st&1 != 0 { // As in Most.
		return r.value(st, base, s)
	}
	return base
}

func (r *Roller) value(st rules.Stat, base int, s *Scene) int {
	var room [4]Applied
	found := r.Traits.Modifiers(room[:0], st, s)
	if len(found) == 0 {
		return base
	}
	vars := r.Traits.Vars(s)
	return combine(base, found, func(m *rules.Modifier, e *dice.Expr) int {
		return r.Amount(e, For{Purpose: "amount", Name: m.Label}, vars)
	})
}

// A Tested is a test with a pack's own words for its two results, either of which may be empty.
type Tested struct {
	Test
	Pass, Fail string `json:"-"`
}

// DiceHeld is dice rolled ahead.
type DiceHeld struct {
	What  string
	Faces []int
}

func (DiceHeld) Kind() string { return "roll" }

// Hold rolls dice ahead. They are not tests, so nothing can change them.
func (r *Roller) Hold(n int, what string, owner *state.Hero) {
	if n <= 0 {
		return
	}
	held, s := state.HeldDie{}, r.Traits.State
	if owner != nil {
		held.Owner = owner.ID
	}
	faces := r.Session.Faces(&dice.Purpose{ID: "held", What: what}, 6, n)
	for _, held.Face = range faces {
		s.Held = append(s.Held, held)
	}
	session.Tell(r.Session, DiceHeld{what, faces})
}
