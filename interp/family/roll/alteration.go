package roll

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Alteration is one way to change a roll. The zero Alteration leaves the roll as it is.
type Alteration struct {
	// Power is the name of what changes the roll.
	Power string `json:"power"`
	// How is rules.ByReroll, rules.ByReplace or rules.ByNudge.
	How string `json:"how"`
	// Face is the present face of the die that is changed.
	Face int `json:"face"`
	// To is the die's new face.
	To int `json:"to"`
	// By is the step of a nudge.
	By int `json:"by"`
	// After is the test as it would be afterwards. Unless Sure is set, that is only the best that could come of it.
	After Test `json:"after"`
	Sure  bool `json:"sure"`

	die int
}

func (Alteration) Kind() string { return ChangeQuestion }

// eachAlteration visits each way in which a changer could change the roll, until visit returns false. It reuses one
// Alteration, so visit must copy any that it keeps.
func (v *changeableRoll) eachAlteration(c changer, visit func(*Alteration) bool) {
	a := Alteration{Power: c.Name, How: c.Change.How, After: v.Test, Sure: c.Change.How == rules.ByNudge}
	if a.How == rules.ByNudge {
		for _, a.By = range [...]int{1, -1} {
			a.After.Bonus = v.Bonus + a.By
			a.After.judge()
			if !visit(&a) {
				return
			}
		}
		return
	}
	for i, die := range v.Throw {
		a.die, a.Face = i, die.Face
		if a.How == rules.ByReroll && !visit(v.suppose(&a, v.bestFace(die))) {
			return
		}
		for _, held := range v.state.HeldDice {
			if a.How != rules.ByReplace || !isD6(die) || held.Face == die.Face {
				continue
			}
			a.To = held.Face
			a.Sure = !die.ExplodesOn(held.Face)
			if !visit(v.suppose(&a, held.Face)) {
				return
			}
		}
	}
}

func (v *changeableRoll) bestFace(die dice.Die) int {
	if v.Under {
		return 1
	}
	return die.Sides
}

// move returns how an alteration is typed. It names the die only if there are several.
func (v *changeableRoll) move(c changer, a *Alteration) session.Move {
	move := game.Verb(c.ID)
	several := len(v.Throw) > 1
	if c.user != nil && !c.Change.Own {
		move.Hero = c.user.ID
	}
	switch {
	case a.By > 0:
		move.Target = "up"
	case a.By < 0:
		move.Target = "down"
	case a.How == rules.ByReplace && several:
		move.Target = strconv.Itoa(a.To)
		move.Detail = "for " + strconv.Itoa(a.Face)
	case a.How == rules.ByReplace:
		move.Target = strconv.Itoa(a.To)
	case several:
		move.Target = strconv.Itoa(a.Face)
	}
	return move
}

// suppose sets an alteration's After to the best that the test could be if its die showed a face.
func (v *changeableRoll) suppose(a *Alteration, face int) *Alteration {
	a.After.Throw = v.Throw.Change(oneFace(v.Throw[a.die].HighestFinal()), nil, a.die, face)
	a.After.judge()
	return a
}

// A oneFace is a source of dice that always show the same face.
type oneFace int

func (face oneFace) Faces(*dice.Purpose, int, int) []int { return []int{int(face)} }

// apply pays for an alteration, and makes it.
func (v *changeableRoll) apply(c changer, a Alteration) {
	base, rule := v.traits.Game, c.Change
	base.NoteReached(&c.Head, "change")
	base.Tell(Changed{v.Test, c.Carrier})
	v.state.Add(c.user, v.traits.Rules.Party.Money, -rule.Cost)
	if rule.Uses.Given() {
		c.Holder.Used.Add(rule.Key, 1)
	}
	if rule.How == rules.ByNudge || rule.Free() {
		v.spent = append(v.spent, c)
	}
	switch a.How {
	case rules.ByNudge:
		v.Add(a.By, strings.ToLower(c.Name), &c.Entry)
	case rules.ByReroll:
		purpose := v.roller.purposeOf(&v.Test)
		purpose.Afresh = true
		v.replace(a.die, dice.Another(base.Session, purpose, v.Throw[a.die].Sides))
	default:
		used := slices.IndexFunc(v.state.HeldDice, func(d state.HeldDie) bool { return d.Face == a.To })
		v.state.HeldDice = slices.Delete(v.state.HeldDice, used, used+1)
		v.replace(a.die, a.To)
	}
	v.final = rule.Final
	v.judge()
}

func (v *changeableRoll) replace(i, face int) {
	v.Throw = v.Throw.Change(v.traits.Game.Session, v.roller.purposeOf(&v.Test), i, face)
}
