package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/roll"
	"norn/interp/family/view"
)

// diceQuestion asks for real dice.
func (n Narrator) diceQuestion(r session.Rolling) string {
	switch purpose := n.purpose(r.Purpose); {
	case r.Purpose.Afresh:
		return fmt.Sprintf("Roll that d%d again for %s, and type the face.", r.Sides, purpose)
	case r.Purpose.Again:
		return fmt.Sprintf("The %d explodes: roll another d%[1]d to add to it, for %s, and type the face.", r.Sides,
			purpose)
	default:
		return fmt.Sprintf("Roll %dd%d for %s%s, and type the %s.", r.Count, r.Sides, purpose,
			bracketed(either(n.target(r) == "", "", "needs "+n.target(r))), either(r.Count > 1, "faces", "face"))
	}
}

func (n Narrator) purpose(p dice.Purpose) string {
	t, isTest := p.About.(roll.Test)
	switch {
	case !isTest:
		return cmp.Or(p.What, p.ID)
	case t.Hero != nil:
		return t.Hero.Name + ": " + n.title(&t)
	}
	return cmp.Or(n.title(&t), p.ID)
}

// target says what the dice of a test must show. For a roll that is not a test, it says nothing.
func (n Narrator) target(r session.Rolling) string {
	t, isTest := r.Purpose.About.(roll.Test)
	if !isTest || !t.Judged || t.Times != nil {
		return ""
	}
	if t.Under {
		return strconv.Itoa(t.Need-t.Bonus-1) + " or less"
	}
	if t.Role == roll.Attack && t.Foe != nil {
		t.Need *= n.traits.Toughness(&t.Scene)
	}
	return strconv.Itoa(view.FaceFor(&t)) + "+"
}

// diceNotes lists the rolls to come.
func (n Narrator) diceNotes(r session.Rolling) []string {
	const hint = "`" + session.RollForMe + "` has Norn roll this one."
	if len(r.Next) == 0 {
		return []string{hint}
	}
	faces := 0
	rolls := text.Each(append([]session.Rolling{r}, r.Next...), func(next session.Rolling) string {
		faces += next.Count
		return strings.TrimSpace(whoRolls(next) + " " + n.target(next))
	})
	return []string{
		fmt.Sprintf("To roll, in order: %s. Type up to %d faces on one line.", strings.Join(rolls, ", "), faces), hint,
	}
}

func whoRolls(r session.Rolling) string {
	if t, isTest := r.Purpose.About.(roll.Test); isTest && t.Hero != nil {
		return t.Hero.Name
	}
	return text.Title(r.Purpose.Whose)
}
