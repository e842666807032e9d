// Package roll works out what the traits in force make of a game: the result of a roll, a hero's life, a foe's level,
// and which traits hear a hook. It also lets the player change a die. It decides nothing of what a result brings.
package roll

import (
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Scene is the hero, foe, item and table that a roll or a value is about. Any of them may be nil.
type Scene struct {
	Hero  *state.Hero  `json:"hero"`
	Foe   *state.Foe   `json:"foe"`
	Gear  *state.Gear  `json:"item"` // The weapon used, or the item traded.
	Table *game.Table  `json:"table"`
	How   rules.Manner `json:"-"`
}

// An ActiveTrait is a trait in force: a carrier with its parameters, and whoever holds it. A hook receives one as self.
type ActiveTrait struct {
	*rules.Part
	Holder *state.Holder
	Hero   *state.Hero
	Gear   *state.Gear
	Foe    *state.Foe
	Quest  *state.Quest
	// Gained is the trait, gained in play, that this one is part of. It is nil if the holder has always had this one.
	Gained *rules.Trait
}

// InForce finds the traits that are in force in a state, and works out the values that they change.
type InForce struct {
	Game  *game.Game
	Rules *rules.Rules
	State *state.State

	playMask
	// levelling and measuring are set while a hero's level or maximum life is being worked out, to stop a condition on
	// either from looping.
	levelling, measuring bool
	// sizing is set while a foe's level is.
	sizing bool
	// placing is set while it is asked whether a member takes part.
	placing bool
	// odds remembers the distribution of any dice that have been asked about.
	odds map[dice.Key]dice.Odds
}

// NewInForce returns the traits in force in a state.
func NewInForce(base *game.Game, r *rules.Rules, s *state.State) *InForce {
	f := &InForce{Game: base, Rules: r, State: s, odds: map[dice.Key]dice.Odds{}}
	f.RebuildMask()
	return f
}

// UsesLeft returns how many uses are left of an action or a change. The holder counts the spent uses under key.
func (f *InForce) UsesLeft(b *state.Holder, uses *dice.Expr, key string, user *state.Hero) int {
	limit, _ := uses.Bounds(f.Vars(uses, &Scene{Hero: user}))
	return limit - b.Used[key]
}
