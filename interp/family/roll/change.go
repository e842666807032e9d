package roll

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// ChangeQuestion asks whether to change a die.
const ChangeQuestion = "change"

// The facts of changing a die.
type (
	// A Changing is a roll that the player is being asked whether to change.
	Changing struct{ Test }
	// A Changed is a roll as it was, before something changed it.
	Changed struct {
		Test
		By *rules.Carrier `json:"by"`
	}
	// A Changeable is a roll that the player could come back to, and what could change it.
	Changeable struct {
		Test
		By []*rules.Carrier `json:"by"`
	}
)

func (Changing) Kind() string { return ChangeQuestion }
func (Changed) Kind() string  { return ChangeQuestion }

// A changer is a trait that could change a roll, and the hero who would use it.
type changer struct {
	ActiveTrait
	user *state.Hero
}

// A changeableRoll is a test while the player may still change its dice.
type changeableRoll struct {
	Test
	roller   *Roller
	traits   *InForce
	state    *state.State
	reopened bool
	final    bool
	// spent holds the changers that work only once on each roll, and have been used on this one.
	spent []changer
}

// mayChange reports whether anything could come of offering to change a roll. A simulator never goes back to a roll,
// so it is offered only those where a hero is at stake or a free reroll is due.
func (r *Roller) mayChange(t *Test) bool {
	f := r.Traits
	return r.Session.MayReopen() || f.State.AlwaysAsks() ||
		t.Grave() && f.Touches(rules.Changes) || t.bad() && f.Touches(rules.FreeChanges)
}

// offerChanges is the one mechanism by which any die is changed: rerolled,
// replaced or nudged. It returns the test once that is final.
func (r *Roller) offerChanges(t Test) Test {
	v := &changeableRoll{Test: t, roller: r, traits: r.Traits, state: r.Traits.State}
	base := r.Traits.Game
	v.takeFreeReroll()
	v.reopened = base.Reopened(v.changeable())
	for kept := false; !kept && v.worthAsking(); {
		keep := session.Option{Move: game.Verb("keep"), About: Alteration{}, Do: func() { kept = true }}
		q := session.Question{
			ID:           ChangeQuestion,
			About:        Changing{v.Test},
			Default:      keep,
			Menu:         v.menu,
			Grave:        v.Grave(),
			BetweenRolls: true,
			ChangesRoll:  true,
		}
		if v.Role == Defence {
			q.Whose = v.Hero.ID
		}
		base.Ask(&q)
	}
	return v.Test
}

func (v *changeableRoll) changers() (found []changer) {
	if v.final {
		return nil
	}
	for _, b := range v.traits.OfParty(rules.Changes.Mask()) {
		c := changer{b, b.Hero}
		if c.Change.Own && c.user == nil {
			c.user = v.Hero
		}
		if v.allows(c) {
			found = append(found, c)
		}
	}
	return found
}

func (v *changeableRoll) allows(c changer) bool {
	rule, s := c.Change, v.Scene
	s.Hero = cmp.Or(c.user, s.Hero)
	switch {
	case rule.Rolls != nil && !slices.Contains(rule.Rolls, v.Roll.ID),
		rule.Own && (v.Hero == nil || v.Hero != c.user || !v.Judged),
		rule.How == rules.ByReplace && (len(v.state.HeldDice) == 0 || !slices.ContainsFunc(v.Throw, isD6)),
		rule.Cost > v.state.Count(c.user, v.traits.Rules.Party.Money),
		rule.Uses.Given() && v.traits.UsesLeft(c.Holder, &rule.Uses, rule.Key, c.user) <= 0,
		slices.ContainsFunc(v.spent, func(used changer) bool {
			return used.Carrier == c.Carrier && used.user == c.user
		}):
		return false
	}
	return v.traits.Applies(&rule.When, &rule.Unless, &s)
}

func isD6(d dice.Die) bool { return d.Sides == 6 }

// takeFreeReroll makes a reroll that costs nothing, and so needs no asking.
func (v *changeableRoll) takeFreeReroll() {
	if !v.bad() {
		return
	}
	for _, c := range v.changers() {
		if c.Change.Free() && v.state.AskingFor(c.ID) == state.AskMatters {
			byFace := func(a, b dice.Die) int { return a.Face - b.Face }
			worst := slices.MinFunc(v.Throw, byFace)
			if v.Under {
				worst = slices.MaxFunc(v.Throw, byFace)
			}
			v.apply(c, Alteration{How: rules.ByReroll, die: slices.Index(v.Throw, worst)})
			return
		}
	}
}

// changeable returns the fact that lists this roll for the command `change`, or nil if nothing could change it.
func (v *changeableRoll) changeable() session.Fact {
	if v.traits.Game.Unrecorded {
		return nil
	}
	var by []*rules.Carrier
	for _, c := range v.changers() {
		by = append(by, c.Carrier)
	}
	if by == nil {
		return nil
	}
	return Changeable{v.Test, by}
}

func (v *changeableRoll) worthAsking() bool {
	if !v.reopened && !v.Grave() && len(v.state.Asking) == 0 {
		return false
	}
	worth := false
	for _, c := range v.changers() {
		asking := v.state.AskingFor(c.ID)
		v.eachAlteration(c, func(a *Alteration) bool {
			worth = worth || v.reopened || asking == state.AskAlways ||
				asking == state.AskMatters && v.Grave() && !a.After.Grave()
			return !worth
		})
	}
	return worth
}

// menu lists what the changers can do. Those that could avert a grave result have advice.
func (v *changeableRoll) menu(m *session.Menu) {
	for _, c := range v.changers() {
		if !v.reopened && v.state.AskingFor(c.ID) == state.AskNever {
			continue
		}
		from := len(m.Options)
		v.eachAlteration(c, func(one *Alteration) bool {
			averts := v.Grave() && !one.After.Grave()
			move := v.move(c, one)
			if m.Advised && !averts || slices.ContainsFunc(m.Options[from:], func(o session.Option) bool {
				return o.Move == move
			}) {
				return true
			}
			alteration := *one
			option := session.Option{
				Move: move, About: alteration, Cost: c.Change.Cost, Do: func() { v.apply(c, alteration) },
			}
			if averts {
				option.Advice = rules.AdviseAlways
			}
			m.Add(option)
			return true
		})
	}
}
