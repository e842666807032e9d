package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A Change is a way to change a die once it is rolled.
type Change struct {
	How    string    `toml:"how,required" oneof:"reroll replace nudge" doc:"Reroll one die, replace it with one of the party's held dice, or nudge the total by 1."`
	Rolls  []string  `toml:"to" doc:"The rolls that it works on. Left out, all."`
	Own    bool      `toml:"own" doc:"It works only on tests of its holder, or, if the world has it, of the hero who pays."`
	Cost   int       `toml:"cost" min:"0" doc:"The money that each use costs."`
	Uses   dice.Expr `toml:"uses" min:"0" doc:"Its uses in an outing. A reroll with no cost and no limit is made unasked when a roll goes badly."`
	Final  bool      `toml:"final" doc:"Nothing can change the roll after it."`
	When   Condition `toml:"when" doc:"When it works."`
	Unless Condition `toml:"unless" doc:"When it does not."`
}

// The values of Change.How.
const (
	byReroll  = "reroll"
	byReplace = "replace"
	byNudge   = "nudge"
)

func (c *Change) free() bool { return c.How == byReroll && c.Cost == 0 && !c.Uses.Given() }

func (c *Change) compile(b *pack.Binder, n *pack.Node) {
	c.When.compile(b)
	c.Unless.compile(b)
	known := text.Each(rulesOf(b).allRolls(), func(roll *Roll) string { return roll.ID })
	for _, id := range c.Rolls {
		if !slices.Contains(known, id) {
			b.Addf(n.Where(id, "to"), "there is no roll %q%s", id, text.Hint(id, known))
		}
	}
}

// An alteration is one thing that a changer can do to a roll.
type alteration struct {
	words, does string
	// after is the test as it would then be: for sure, or else at best.
	after Test
	sure  bool
	do    func()
}

// options lists what a changer can do. Those that could avert a grave result have advice.
func (r *revision) options(c changer) (options []session.Option) {
	id := c.ID
	if c.user != nil && !c.Change.Own {
		id += " " + c.user.ID
	}
	for _, a := range r.alterations(c) {
		option := session.Option{ID: strings.TrimSpace(id + " " + a.words), Text: a.does, Do: func() { r.apply(c, a.do) }}
		if a.sure && r.game.Heard() {
			option.Text += fmt.Sprintf(", for %d", a.after.Total)
			if verdict := (&revision{Test: a.after, game: r.game}).verdict(); verdict != "" {
				option.Text += ": " + verdict
			}
		}
		if c.Change.Cost > 0 {
			option.Text += fmt.Sprintf(" (%s)", r.game.money(c.Change.Cost))
		}
		if r.grave() && !a.after.grave() {
			option.Advice = AdviseAlways
		}
		if !slices.ContainsFunc(options, func(o session.Option) bool { return o.ID == option.ID }) {
			options = append(options, option)
		}
	}
	return options
}

func (r *revision) alterations(c changer) (all []alteration) {
	if c.Change.How == byNudge {
		return []alteration{r.nudge(c, "up", 1), r.nudge(c, "down", -1)}
	}
	for i, die := range r.throw {
		if c.Change.How == byReroll {
			all = append(all, r.rerolling(i))
		} else if isD6(die) {
			all = append(all, r.replacements(i)...)
		}
	}
	return all
}

func (r *revision) nudge(c changer, word string, by int) alteration {
	after := r.Test
	after.bonus += by
	after.judge()
	return alteration{word, "one " + word, after, true, func() { r.game.addTerm(&r.Test, by, strings.ToLower(c.Name), &c.Entry) }}
}

func (r *revision) rerolling(i int) alteration {
	die, which := r.throw[i], ""
	if len(r.throw) > 1 {
		which = strconv.Itoa(die.Face)
	}
	best := die.Sides
	if r.under {
		best = 1
	}
	return alteration{which, fmt.Sprintf("reroll the %d", die.Face), r.suppose(i, best), false, func() { r.reroll(i) }}
}

func (r *revision) replacements(i int) (all []alteration) {
	die, which := r.throw[i], ""
	if len(r.throw) > 1 {
		which = " for " + strconv.Itoa(die.Face)
	}
	for j, held := range r.game.Held {
		if held.Face == die.Face {
			continue
		}
		explodes := held.Face == 6 && r.dice.Explodes()
		all = append(all, alteration{strconv.Itoa(held.Face) + which, fmt.Sprintf("make the %d a %d", die.Face, held.Face), r.suppose(i, held.Face), !explodes, func() {
			r.game.Held = slices.Delete(r.game.Held, j, j+1)
			r.replace(i, held.Face)
		}})
	}
	return all
}

// suppose returns the test as it would be at best if a die showed a face.
func (r *revision) suppose(i, face int) Test {
	after := r.Test
	after.throw = r.dice.Change(goodLuck{}, nil, r.throw, i, face)
	after.judge()
	return after
}

// goodLuck rolls the highest face that does not explode.
type goodLuck struct{}

func (goodLuck) Faces(_ *dice.Purpose, sides, _ int) []int { return []int{sides - 1} }

func (r *revision) reroll(i int) {
	r.replace(i, r.game.Faces(r.game.purposeOf(&r.Test), r.throw[i].Sides, 1)[0])
}

func (r *revision) replace(i, face int) {
	r.throw = r.dice.Change(r.game.Session, r.game.purposeOf(&r.Test), r.throw, i, face)
}
