// Package roll makes one test: it finds the traits in force, does the arithmetic, and lets
// the player change a die. It decides nothing of what a result brings.
package roll

import (
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Scene is what a roll or a value is about. Any of it may be absent.
type Scene struct {
	Hero  *state.Hero  `json:"hero"`
	Foe   *state.Foe   `json:"foe"`
	Gear  *state.Gear  `json:"item"` // The weapon used, or the item traded.
	Table *game.Table  `json:"table"`
	How   rules.Manner `json:"-"`
}

// An ActiveTrait is a trait in force: a carrier with its parameters, and whoever holds it. It is
// the self of a hook.
type ActiveTrait struct {
	*rules.Part
	Holder *state.Holder
	Hero   *state.Hero
	Gear   *state.Gear
	Foe    *state.Foe
	Quest  *state.Quest
	// Gained is the trait that it came with, if that was gained in play.
	Gained *rules.Trait
}

// InForce reads off a state which traits are in force, and what they make of it.
type InForce struct {
	Game  *game.Game
	Rules *rules.Rules
	State *state.State

	playMask
	// These are set while a hero's level, or their life when unhurt, is being worked out.
	levelling, measuring bool
	// odds remembers the distribution of any dice that have been asked about.
	odds map[dice.Key]dice.Odds
}

// NewInForce returns the traits in force in a state.
func NewInForce(base *game.Game, r *rules.Rules, s *state.State) *InForce {
	f := &InForce{Game: base, Rules: r, State: s, odds: map[dice.Key]dice.Odds{}}
	f.RebuildMask()
	return f
}

// UsesLeft returns how often something can still be used, whose uses a holder counts under a key.
func (f *InForce) UsesLeft(b *state.Holder, uses *dice.Expr, key string, user *state.Hero) int {
	limit, _ := uses.Bounds(f.Vars(&Scene{Hero: user}))
	return limit - b.Used[key]
}
