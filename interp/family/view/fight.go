package view

import (
	"cmp"
	"slices"

	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Foe is a group of foes that stands. Its id is the word that names it in the encounter.
type Foe struct {
	Named
	Monster string `json:"monster"`
	Count   int    `json:"count"`
	Left    int    `json:"left"`
	// Level is as the fight has changed it from BaseLevel.
	Level     int `json:"level"`
	BaseLevel int `json:"base_level"`
	// Life is the life of the foe at the front of the group.
	Life    int    `json:"life"`
	MaxLife int    `json:"max_life"`
	Attacks int    `json:"attacks"`
	Damage  string `json:"damage"`
}

// Foes lists the foes that stand.
func Foes(f *roll.InForce) []Foe {
	e := f.State.Encounter
	if e == nil {
		return []Foe{}
	}
	return each(e.Standing(), func(foe *state.Foe) Foe {
		m := foe.Monster
		return Foe{
			Named{e.Handle(foe), m.Name, m.Text}, m.ID, foe.Count, foe.Left, f.FoeLevel(foe), foe.Level,
			foe.Life - foe.Hurt, foe.Life, f.FoeAttacks(foe), m.Damage.String(),
		}
	})
}

// A Fight is how a fight stands.
type Fight struct {
	Round int `json:"round"`
	// Steady is set if no morale roll will come. Otherwise the fields beside it say how many wounds or kills away the
	// roll is.
	Steady       bool `json:"steady,omitempty"`
	MoraleWounds *int `json:"morale_wounds,omitempty"`
	MoraleKills  *int `json:"morale_kills,omitempty"`

	Fighters []Fighter `json:"fighters"`
	Peril
}

// A Fighter is what one member needs to roll. A need is absent if there is no such roll to make.
type Fighter struct {
	Hero    string `json:"hero"`
	Weapon  string `json:"weapon,omitempty"`
	Attack  *Need  `json:"attack,omitempty"`
	Defence *Need  `json:"defence,omitempty"`
	// Unreachable is set if the foes attack, but cannot strike this one.
	Unreachable bool `json:"unreachable,omitempty"`
}

// A Need is the least that the dice must show, unless the result is Sure or Hopeless.
type Need struct {
	Face     int  `json:"face,omitempty"`
	Sure     bool `json:"sure,omitempty"`
	Hopeless bool `json:"hopeless,omitempty"`
}

// NeedOf returns the need of a test, leaving hooks aside.
func NeedOf(f *roll.InForce, t roll.Test) *Need {
	if f.Preview(&t).Auto != nil {
		return &Need{Sure: t.Passed, Hopeless: !t.Passed}
	}
	return &Need{Face: FaceFor(&t)}
}

// FaceFor returns the least that the dice of a test must show, once its modifiers are known.
func FaceFor(t *roll.Test) int {
	face, _ := t.Dice.Bounds(t.Vars)
	if t.Roll.Fumbles {
		face++
	}
	return max(face, min(t.Need-t.Bonus, t.Critical()))
}

// FightOf returns how the fight stands, or nil if there is none.
func FightOf(f *roll.InForce) *Fight {
	e := f.State.Encounter
	if !f.State.Fighting() {
		return nil
	}
	fight := &Fight{Round: e.Round, Peril: PerilOf(f)}
	switch foe := e.Foes[0]; {
	case e.Steady || !foe.Stands() || f.Chance(f.MoraleTest(foe)) > 0.9999:
		fight.Steady = true
	case foe.Monster.Rank.Single && foe.Life > 2:
		fight.MoraleWounds = new(f.UntilMorale(foe))
	case foe.Count > 2:
		fight.MoraleKills = new(f.UntilMorale(foe))
	}
	fight.Fighters = each(state.Only(f.State.Party, (*state.Hero).Fights), func(h *state.Hero) Fighter {
		return fighter(f, h)
	})
	return fight
}

func fighter(f *roll.InForce, h *state.Hero) Fighter {
	s := f.Wielding(h, f.Target(nil), state.MainHand)
	volley := f.State.Encounter.Round == 0
	if held := f.Missile(h, s.Foe); volley && held != nil {
		s.Gear = held
		s.How = rules.ByShot | rules.InVolley
	}
	seen := Fighter{Hero: h.ID}
	if s.Gear != nil {
		seen.Weapon = s.Gear.Title(f.Game.Phrases)
	}
	if s.How != 0 && (volley || !f.Forbids(rules.ToAct, &s) && f.MaxValue(rules.HeroAttacks, 1, &s) > 0) {
		seen.Attack = NeedOf(f, woundingTest(f, s))
	}
	inNextRound(f, func() {
		if foe := f.Pursuer(); foe != nil && exposed(f, h) {
			seen.Defence = NeedOf(f, defenceTest(f, h, foe))
		} else {
			seen.Unreachable = foe != nil
		}
	})
	return seen
}

// woundingTest returns an attack whose need is raised so that it passes only if it wounds.
func woundingTest(f *roll.InForce, s roll.Scene) roll.Test {
	t := roll.Test{Scene: s}
	f.AsAttack(&t).Need *= f.Toughness(&s)
	return t
}

func defenceTest(f *roll.InForce, h *state.Hero, foe *state.Foe) roll.Test {
	return *f.AsDefence(&roll.Test{Scene: roll.Scene{Hero: h, Foe: foe, How: rules.InFoeTurn}})
}

// inNextRound looks at the fight as it will be when the foes next attack.
func inNextRound(f *roll.InForce, look func()) {
	f.State.Encounter.Round++
	look()
	f.State.Encounter.Round--
}

// exposed reports whether any foe that attacks may strike a member.
func exposed(f *roll.InForce, h *state.Hero) bool {
	return slices.ContainsFunc(f.State.Encounter.Foes, func(foe *state.Foe) bool {
		return foe.Stands() && f.FoeAttacks(foe) > 0 && !f.Forbids(rules.ToBeTargeted, &roll.Scene{Hero: h, Foe: foe})
	})
}

// mostBlows counts the most blows that the foes can deal in a round.
func mostBlows(f *roll.InForce) (n int) {
	for _, foe := range f.State.Encounter.Foes {
		n += f.Attackers(foe, foe.Left) * f.FoeAttacks(foe)
	}
	return n
}

// Facing returns, for each member, the most that they could face out of some number of blows that were dealt now.
func Facing(f *roll.InForce, blows int) map[*state.Hero]int {
	line := state.Only(f.State.Party, func(h *state.Hero) bool { return exposed(f, h) })
	faced := map[*state.Hero]int{}
	spare := blows % max(len(line), 1)
	foe := f.Pursuer()
	var rest []*state.Hero
	for _, h := range line {
		claimed := min(max(f.MaxValue(rules.SpareBlows, 0, &roll.Scene{Hero: h, Foe: foe}), 0), spare)
		faced[h] = blows/len(line) + claimed
		spare -= claimed
		if claimed == 0 {
			rest = append(rest, h)
		}
	}
	if f.Rules.Foes.Spare == rules.Weakest {
		first := func(h *state.Hero) int {
			return min(max(f.MaxValue(rules.Exposure, 0, &roll.Scene{Hero: h, Foe: foe}), 0), 1)
		}
		slices.SortStableFunc(rest, func(a, b *state.Hero) int {
			return cmp.Or(first(b)-first(a), f.Life(a)-f.Life(b))
		})
		rest = rest[:min(spare, len(rest))]
	}
	for _, h := range rest {
		faced[h] += min(spare, 1)
	}
	return faced
}

// PartingBlows returns the most blows that each member could face if the party ran now.
func PartingBlows(f *roll.InForce) map[*state.Hero]int {
	faced, blows := map[*state.Hero]int{}, 0
	for _, foe := range f.State.Encounter.Foes {
		blows += f.Attackers(foe, foe.Left) * min(f.FoeAttacks(foe), 1)
	}
	if f.Rules.Run.Parting == rules.EachFoe {
		return Facing(f, blows)
	}
	for _, h := range state.Only(f.State.Party, (*state.Hero).Fights) {
		faced[h] = min(blows, 1)
	}
	return faced
}
