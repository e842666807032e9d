package roll

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// FoeLevel returns the total that wounds a foe now.
func (f *InForce) FoeLevel(foe *state.Foe) int { return f.foeLevel(foe.Level, &Scene{Foe: foe}) }

func (f *InForce) foeLevel(base int, s *Scene) int {
	outer := f.sizing
	f.sizing = true
	level := f.MaxValue(rules.FoeLevel, base, s)
	f.sizing = outer
	if s.Foe.Weakened {
		level -= s.Foe.Monster.Rank.Weakens
	}
	return max(level, 1)
}

// FoeVars returns what the variables stand for in one of a monster's own dice.
func (f *InForce) FoeVars(e *dice.Expr, s *Scene) dice.Vars { return f.WithGame(s.Foe.Vars(), e, s) }

// FoeAttacks returns the most attacks that one of the foes makes in a round.
func (f *InForce) FoeAttacks(foe *state.Foe) int {
	_, most := foe.Monster.Attacks.Bounds(f.FoeVars(&foe.Monster.Attacks, &Scene{Foe: foe}))
	return max(f.MaxValue(rules.FoeAttacks, most, &Scene{Foe: foe}), 0)
}

// WorstDamage returns the most wounds that a blow can deal.
func (f *InForce) WorstDamage(s *Scene) int {
	_, most := s.Foe.Monster.Damage.Bounds(f.FoeVars(&s.Foe.Monster.Damage, s))
	return f.MaxValue(rules.FoeDamage, most, s)
}

// Toughness returns how many wounds from one attack count as one.
func (f *InForce) Toughness(s *Scene) int { return max(f.MaxValue(rules.FoeToughness, 1, s), 1) }

// CanScar reports whether a member can take lasting wounds.
func (f *InForce) CanScar(h *state.Hero) bool {
	return h.Fights() && !f.Forbids(rules.ToScar, &Scene{Hero: h})
}

// Targets lists the foes that can be attacked: the guards, if any stand.
func (f *InForce) Targets() []*state.Foe {
	standing := f.State.Encounter.Standing()
	guards := state.Only(standing, func(foe *state.Foe) bool { return f.Allows(rules.ToGuard, &Scene{Foe: foe}) })
	if len(guards) > 0 {
		return guards
	}
	return standing
}

// Target returns the wanted foe if it can be attacked, or else the first foe that can. If none can, it returns the
// encounter's first foe.
func (f *InForce) Target(wanted *state.Foe) (target *state.Foe) {
	foes, guarded := f.State.Encounter.Foes, false
	for _, foe := range foes {
		if !foe.Stands() {
			continue
		}
		guards := f.Allows(rules.ToGuard, &Scene{Foe: foe})
		if target == nil || guards && !guarded || foe == wanted && guards == guarded {
			target, guarded = foe, guards
		}
	}
	return cmp.Or(target, foes[0])
}

// Pursuer returns the foe who deals parting blows, or nil if none attacks.
func (f *InForce) Pursuer() *state.Foe {
	return state.First(f.State.Encounter.Foes, func(foe *state.Foe) bool {
		return foe.Stands() && f.FoeAttacks(foe) > 0
	})
}

// Wield fills in how a scene's hero would attack its foe with a hand, and reports whether they can. A
// weapon that only shoots counts for nothing once the foes have closed in.
func (f *InForce) Wield(s *Scene, hand string) bool {
	s.Gear = s.Hero.In(hand)
	s.How = rules.InMelee
	switch {
	case f.Forbids(rules.ToMelee, s):
		s.How = 0
		missile := f.Missile(s.Hero, s.Foe)
		if missile != nil && hand == state.MainHand && f.Allows(rules.ToShootAnyway, s) {
			s.Gear, s.How = missile, rules.ByShot
		}
	case s.Gear == nil:
	case s.Gear.Item.Shot && f.Allows(rules.ToShootAnyway, s) && !f.Forbids(rules.ToShoot, s):
		// A weapon that serves both ways is shot only if that hits more easily.
		shot := *s
		shot.How = rules.ByShot
		attack := f.Rules.Attack.Stat
		if !s.Gear.Item.Melee || f.MaxValue(attack, 0, &shot) > f.MaxValue(attack, 0, s) {
			s.How = rules.ByShot
		}
	case !s.Gear.Item.Melee:
		s.Gear = nil
	}
	return s.How != 0
}

// Wielding returns the scene of a hero's attack on a foe with one hand. Its How is 0 if the attack cannot be made.
func (f *InForce) Wielding(h *state.Hero, foe *state.Foe, hand string) Scene {
	s := Scene{Hero: h, Foe: foe}
	f.Wield(&s, hand)
	return s
}

// Missile returns the weapon that a hero could shoot at a foe, or nil.
func (f *InForce) Missile(h *state.Hero, foe *state.Foe) *state.Gear {
	s := Scene{Hero: h, Foe: foe}
	gear := h.In(state.MainHand)
	if gear == nil || !gear.Item.Shot {
		gear = state.First(h.Gear, func(g *state.Gear) bool {
			return g.Item.Shot && g.Place == "" && f.Allows(rules.ToShootStowed, &s) && f.BannedBy(h, g) == nil
		})
	}
	if gear == nil || !h.Fights() || f.Forbids(rules.ToShoot, &s) {
		return nil
	}
	return gear
}

// Attackers returns how many of the ready foes of a group can reach the party in one round.
func (f *InForce) Attackers(foe *state.Foe, ready int) int {
	return max(min(f.MaxValue(rules.FoeAttackers, ready, &Scene{Foe: foe}), ready), 0)
}

// SortBySturdiness puts the sturdiest first, or else the weakest, and keeps equals in their order.
func (f *InForce) SortBySturdiness(heroes []*state.Hero, sturdiest bool) {
	worth := func(h *state.Hero) int {
		switch {
		case !sturdiest:
			return -f.Life(h)
		case h.ID == f.State.Spare:
			return dice.Open
		case !h.Fights():
			return 0
		}
		return f.Life(h)
	}
	slices.SortStableFunc(heroes, func(a, b *state.Hero) int { return cmp.Compare(worth(b), worth(a)) })
}

// UntilMorale returns how much more a foe must lose for its morale to be tested.
func (f *InForce) UntilMorale(foe *state.Foe) int {
	lost, whole := foe.Losses()
	return whole*f.Rules.Morale.At.Over/f.Rules.Morale.At.Under + 1 - lost
}

// Armed reports whether a hero holds something to attack with in this fight.
func (f *InForce) Armed(h *state.Hero) bool {
	return f.Wielding(h, f.Target(nil), state.MainHand).Gear != nil
}

// AsAttack fills in the roll and the need that make a test an attack on its scene's foe, and returns the test.
func (f *InForce) AsAttack(t *Test) *Test {
	level := f.foeLevel(t.Foe.Level, &t.Scene)
	t.Role = Attack
	t.Roll = &f.Rules.Attack.Roll
	t.Judged = true
	t.Need = level
	t.Against = level
	if t.Gear == nil && t.How&rules.ByPower == 0 {
		t.Add(f.Rules.Attack.Unarmed, rules.Unarmed, &f.Rules.Attack.Entry)
	}
	return t
}

// AsDefence fills in the roll and the need that make a test a defence against its scene's foe, and returns the test.
func (f *InForce) AsDefence(t *Test) *Test {
	threat := f.foeLevel(f.MaxValue(rules.FoeThreat, t.Foe.Level, &t.Scene), &t.Scene)
	t.Role = Defence
	t.Roll = &f.Rules.Defence.Roll
	t.Judged = true
	t.Need = threat + 1
	t.Against = threat
	return t
}

// WoundsOf returns the wounds of an attack roll: one for each time that it reaches
// the foe's level, as the foe's toughness counts them.
func (f *InForce) WoundsOf(t *Test) int {
	if !t.Passed || t.Foe == nil || t.Roll != &f.Rules.Attack.Roll {
		return 0
	}
	if t.Auto != nil {
		t.Total = t.Need
	}
	return max(t.Total, t.Need) / (t.Need * f.Toughness(&t.Scene))
}

// EffectTest returns the roll that the scene's hero makes for an effect's `test`.
func (f *InForce) EffectTest(test *rules.Test, s Scene, name string, need, add int) Test {
	t := Test{Scene: s, For: For{Role: Save, Name: name}, Roll: test.Roll.Roll, Need: need, Without: test.Without}
	t.Gear, t.How = nil, 0
	label := "bonus"
	if test.Add.Varies() {
		label = test.Add.String()
	}
	t.Add(add, label, &t.Roll.Entry)
	return t
}

// EffectTestChance returns a hero's chance to pass an effect's test, with its dice at their average.
func (f *InForce) EffectTestChance(test *rules.Test, h *state.Hero) float64 {
	s := Scene{Hero: h}
	need := test.Need.Middle(f.Vars(&test.Need, &s))
	add := test.Add.Middle(f.Vars(&test.Add, &s))
	return f.Chance(f.EffectTest(test, s, "", need, add))
}

// EscapeTest returns a hero's test to get away without a parting blow.
func (f *InForce) EscapeTest(h *state.Hero) Test {
	return Test{
		Scene: Scene{Hero: h, Foe: f.Pursuer()},
		For:   For{Role: Escape},
		Roll:  &f.Rules.Run.Roll,
		Need:  f.Rules.Run.Need,
	}
}

// MoraleTest returns some foes' test to fight on.
func (f *InForce) MoraleTest(foe *state.Foe) Test {
	return Test{Scene: Scene{Foe: foe}, For: For{Role: Morale}, Roll: &f.Rules.Morale.Roll, Need: f.Rules.Morale.Need}
}
