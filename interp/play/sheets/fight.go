package sheets

import (
	"cmp"
	"strconv"

	"norn/interp/core/text"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// foeLine describes each group of foes that stands.
func (n Narrator) foeLine() string { return n.describeFoes(view.Foes(n.traits)) }

func (w wording) describeFoes(foes []view.Foe) string {
	return sentences(text.Each(foes, func(f view.Foe) string {
		return w.Say("foes", with("foe", f.Name), with("count", either(f.Count > 1, strconv.Itoa(f.Left), "")),
			with("figures", w.FoeFigures(f)))
	})...)
}

// FoeFigures gives the numbers of some foes.
func (w wording) FoeFigures(f view.Foe) string {
	return commas(
		w.Say("foe_level", with("level", f.Level), with("base", either(f.Level != f.BaseLevel,
			strconv.Itoa(f.BaseLevel), ""))),
		w.sayIf(f.MaxLife > 1, "foe_life", with("life", f.Life), with("most", f.MaxLife)),
		w.sayIf(f.Attacks > 1, "foe_attacks", with("attacks", f.Attacks)),
		w.sayIf(f.Damage != "1", "foe_damage", with("wounds", w.notation(f.Damage))))
}

// foesInBrief describes the foes in a few words, for the text of a brief question in a fight.
func (n Narrator) foesInBrief() string {
	if !n.Brief || n.Cards {
		return ""
	}
	return sentences(n.foeLine(), n.morale(view.FightOf(n.traits)))
}

func (n Narrator) morale(fight *view.Fight) string {
	switch {
	case fight.Steady:
		return n.Say("morale_none")
	case fight.MoraleWounds != nil:
		return n.Say("morale_wounds", with("wounds", *fight.MoraleWounds))
	case fight.MoraleKills != nil:
		return n.Say("morale_kills", with("kills", *fight.MoraleKills))
	}
	return ""
}

func (n Narrator) fightNotes() (notes []string) {
	fight := view.FightOf(n.traits)
	if n.Cards {
		return given(n.morale(fight))
	} else if !n.Brief {
		notes = []string{sentences(n.foeLine(), n.morale(fight))}
	}
	for _, f := range fight.Fighters {
		notes = append(notes, "  "+n.readiness(view.MemberOf(n.traits, n.state.Member(f.Hero)), f))
	}
	return notes
}

func (n Narrator) needs(need *view.Need, on, sure, hopeless string) string {
	return n.Say(either(need.Sure, sure, either(need.Hopeless, hopeless, on)), with("face", need.Face))
}

// Needs says what a hero needs to roll to attack, and to defend if they can be struck.
func (n Narrator) Needs(f view.Fighter) (attack, defence string) {
	attack = n.Say("cannot_attack")
	if f.Attack != nil {
		attack = n.needs(f.Attack, "hits_on", "always_hits", "cannot_hit")
	}
	defence = n.sayIf(f.Unreachable, "out_of_reach")
	if f.Defence != nil {
		defence = n.needs(f.Defence, "safe_on", "always_safe", "cannot_defend")
	}
	return attack, defence
}

func (n Narrator) readiness(m view.Member, f view.Fighter) string {
	attack, defence := n.Needs(f)
	extras := powers(state.Only(m.Powers, func(p view.Count) bool { return p.Count > 0 }))
	if m.Acted {
		extras = append(extras, n.Say("has_acted"))
	} else if m.Order != "" {
		extras = append(extras, n.Say("has_order", with("order", m.Order)))
	}
	return n.Say("readiness", with("hero", m.Name), with("life", either(n.Brief, "", n.health(m.Health))),
		with("attack", attack), with("weapon", cmp.Or(f.Weapon, n.Say("unarmed"))), with("defence", defence),
		with("more", commas(append(extras, n.statuses(m)...)...)))
}
