// Package state is a game of the family as it stands: the party, the foes and the world.
// It is plain data, with no cache and no pointer to what holds it, so it can be saved and
// cloned. What modifiers make of it, such as a hero's life, is worked out in package roll.
package state

import (
	"cmp"

	"norn/interp/family/rules"
)

// State is all that the engine keeps. An entry is saved as its id. What is marked `json:"-"`
// lasts only within a turn.
type State struct {
	// Company is the party that is playing, and Others holds any that wait for their turns, the next one first.
	Company
	Others []*Company `json:"others,omitempty"`

	// Delves lists the dungeons that a party has left.
	Delves []*DungeonState `json:"delves,omitempty"`
	// Marks lists the words that the world remembers, sorted.
	Marks []string `json:"marks,omitempty"`
	Slain Tally    `json:"slain,omitempty"`
	// Replaced maps the KIND.ID of a row's entry to what stands in its place.
	Replaced map[string]string `json:"replaced,omitempty"`

	// Gate is the town whose gate the party stands at.
	Gate *rules.Town `json:"-"`
	// Reached lists the counters whose effects are due.
	Reached []Limit `json:"-"`
	// Encounter is nil between turns.
	Encounter *Encounter `json:"encounter,omitempty"`
}

// A Company is one player's party, with all that is its own: its past, its place and its quests.
type Company struct {
	Seat
	// Party holds heroes and allies in marching order, and then escorts. The slice is replaced and never changed in
	// place, so a loop over it survives a death.
	Party  []*Hero `json:"party"`
	Fallen []*Hero `json:"fallen,omitempty"`
	// Retired holds the heroes of a party that was put aside whole.
	Retired []*Hero `json:"retired,omitempty"`
	// Lineup is the party that the game began with.
	Lineup []rules.Recruit `json:"lineup"`
	// Founder is the name of its first hero.
	Founder string `json:"founder,omitempty"`
	// Common is what belongs to the party as a whole, and is lost with it.
	Common   Belongings `json:"common"`
	HeldDice []HeldDie  `json:"held_dice,omitempty"`
	// World is what outlasts the party's heroes.
	World Holder       `json:"world"`
	Phase *rules.Phase `json:"phase,omitempty"`

	// Region is where the party is, or where its journey began.
	Region  *rules.Region `json:"region"`
	Home    *rules.Region `json:"home"`
	Journey *Journey      `json:"journey,omitempty"`
	// Goal is the far region that the party is making for.
	Goal *rules.Region `json:"goal,omitempty"`
	// Owed is set while the region must be explored before the party may leave.
	Owed bool        `json:"owed,omitempty"`
	Town *rules.Town `json:"town,omitempty"`
	// Resting is set from the end of one outing to the start of the next.
	Resting bool `json:"resting,omitempty"`
	Outings int  `json:"outings"`
	// Trail lists the regions in the order that they were reached.
	Trail []string `json:"trail,omitempty"`
	// Inside lists the dungeons that the party is in, the innermost last.
	Inside []*DungeonState `json:"inside,omitempty"`

	Quests []*Quest `json:"quests,omitempty"`
	// Ended maps each quest that is over to its ending.
	Ended map[string]string `json:"ended,omitempty"`
	// Next lists the KIND.ID of what the next turns play, with no prompt before them.
	Next []string `json:"next,omitempty"`

	// Spare says who takes leftover blows. Asking says, for each trait that changes dice, when to offer it.
	Spare  string            `json:"spare,omitempty"`
	Asking map[string]string `json:"asking,omitempty"`
}

// A HeldDie is a face rolled ahead, which can replace any d6. If it has an owner, it is lost with that hero.
type HeldDie struct {
	Face  int    `json:"face"`
	Owner string `json:"owner,omitempty"`
}

// A Journey is the way between two regions.
type Journey struct {
	To  *rules.Region `json:"to"`
	Sea bool          `json:"sea,omitempty"`
}

// Here returns the region that the party is in, or nil on a journey.
func (s *State) Here() *rules.Region {
	if s.Journey != nil {
		return nil
	}
	return s.Region
}

// AtTown returns the town that the party is in or at the gate of, or nil.
func (s *State) AtTown() *rules.Town { return cmp.Or(s.Gate, s.Town) }

// Who takes the blows that are left over from an even deal. It may also be a hero's id.
const (
	SpareSturdiest = "sturdiest"
	SpareInOrder   = "in-order"
	SpareAsk       = "ask"
)

// When the player is asked about a way of changing dice.
const (
	AskAlways  = "always"
	AskMatters = "matters"
	AskNever   = "never"
)

// AskingFor returns when the player is asked about a trait that changes dice.
func (s *State) AskingFor(id string) string { return cmp.Or(s.Asking[id], AskMatters) }

// AlwaysAsks reports whether the player is asked at every roll about some trait that changes dice.
func (s *State) AlwaysAsks() bool {
	for _, when := range s.Asking {
		if when == AskAlways {
			return true
		}
	}
	return false
}

// SetAsking sets when the player is asked about a trait that changes dice.
func (s *State) SetAsking(id, when string) {
	set(&s.Asking, id, when)
	if when == AskMatters {
		delete(s.Asking, id)
	}
}

// set puts a value in a map that may be nil.
func set[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = value
}
