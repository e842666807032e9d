package sheets

import (
	"cmp"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/roll"
	"norn/interp/family/view"
)

func (n Narrator) diceQuestion(r session.Rolling) string {
	switch purpose := n.purpose(r.Purpose); {
	case n.Cards:
		return n.Say("ask_dice_by_keypad", with("count", r.Count), with("sides", r.Sides), with("purpose", purpose),
			with("need", n.target(r)))
	case r.Purpose.Afresh:
		return n.Say("ask_die_afresh", with("sides", r.Sides), with("purpose", purpose))
	case r.Purpose.Again:
		return n.Say("ask_die_exploded", with("sides", r.Sides), with("purpose", purpose))
	default:
		return n.Say("ask_dice", with("count", r.Count), with("sides", r.Sides), with("purpose", purpose),
			with("need", n.target(r)))
	}
}

func (n Narrator) purpose(p dice.Purpose) string {
	t, isTest := p.About.(roll.Test)
	switch {
	case !isTest:
		return cmp.Or(p.What, p.ID)
	case t.Hero != nil:
		return t.Hero.Name + ": " + n.what(&t)
	}
	return cmp.Or(n.what(&t), p.ID)
}

// target says what the dice of a test must show. For a roll that is not a test, it says nothing.
func (n Narrator) target(r session.Rolling) string {
	t, isTest := r.Purpose.About.(roll.Test)
	if !isTest || !t.Judged || t.Times != nil {
		return ""
	}
	if t.Under {
		return n.Say("or_less", with("number", t.Need-t.Bonus-1))
	}
	if t.Role == roll.Attack && t.Foe != nil {
		t.Need *= n.traits.Toughness(&t.Scene)
	}
	return strconv.Itoa(view.FaceFor(&t)) + "+"
}

// diceNotes lists the rolls to come.
func (n Narrator) diceNotes(r session.Rolling) []string {
	hint := n.sayIf(!n.Cards, "dice_hint")
	if len(r.Next) == 0 || n.Cards {
		return given(hint)
	}
	faces := 0
	rolls := text.Each(append([]session.Rolling{r}, r.Next...), func(next session.Rolling) string {
		faces += next.Count
		return sentences(whoRolls(next), n.target(next))
	})
	return given(n.Say("dice_ahead", with("rolls", commas(rolls...)), with("faces", faces)), hint)
}

func whoRolls(r session.Rolling) string {
	if t, isTest := r.Purpose.About.(roll.Test); isTest && t.Hero != nil {
		return t.Hero.Name
	}
	return text.Title(r.Purpose.Whose)
}
