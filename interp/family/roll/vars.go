package roll

import (
	"norn/interp/core/dice"
	"norn/interp/family/state"
)

// Vars returns what the variables of some dice stand for in a scene.
func (f *InForce) Vars(e *dice.Expr, s *Scene) (v dice.Vars) {
	if !e.Varies() {
		return v
	}
	if s.Hero != nil {
		v.Level = f.Level(s.Hero)
	}
	if s.Foe != nil {
		v.Count = s.Foe.Left
	}
	return f.WithGame(v, e, s)
}

// WithGame returns some variables with those that e reads from the game: counters, and the levels of the party and of
// the foe. Any that are set already are kept.
func (f *InForce) WithGame(v dice.Vars, e *dice.Expr, s *Scene) dice.Vars {
	if !e.Varies() {
		return v
	}
	v.PartyLevel = f.State.PartyLevel()
	v.Shared = f.State.Common.Counters
	if v.Own == nil && s.Hero != nil {
		v.Own = s.Hero.Counters
	}
	if v.FoeLevel == 0 && e.ReadsFoeLevel() {
		v.FoeLevel = f.levelOf(f.FoeOf(s))
	}
	return v
}

// FoeOf returns the foe that a scene is about, or else the party's present target. It is nil if there is neither.
func (f *InForce) FoeOf(s *Scene) *state.Foe {
	if e := f.State.Encounter; s.Foe == nil && e != nil && len(e.Foes) > 0 {
		return f.Target(nil)
	}
	return s.Foe
}

// levelOf returns what "foe level" stands for. In a modifier to that very level, it is the level as printed.
func (f *InForce) levelOf(foe *state.Foe) int {
	switch {
	case foe == nil:
		return 0
	case f.sizing:
		return foe.Level
	}
	return f.FoeLevel(foe)
}

// varsFor returns the variables of a modifier's dice. A hero's counter is that of the hero who holds the modifier, if
// one does.
func (f *InForce) varsFor(m *Applied, e *dice.Expr, s *Scene) dice.Vars {
	vars := f.Vars(e, s)
	if m.hero != nil {
		vars.Own = m.hero.Counters
	}
	return vars
}
