package engine

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/script"
)

// State is all that the engine keeps. It is plain data, in which an entry is saved
// as its id.
type State struct {
	// Party holds heroes and allies in party order, then escorts.
	Party  []*Hero `json:"party"`
	Fallen []*Hero `json:"fallen,omitempty"`
	// Lineup is the party that the game began with.
	Lineup []Recruit `json:"lineup"`
	// Founder is the name of its first hero.
	Founder string `json:"founder,omitempty"`
	// Common is what belongs to the party as a whole, and is lost with it.
	Common Belongings `json:"common,omitzero"`
	Held   []HeldDie  `json:"held_dice,omitempty"`
	World  Holder     `json:"world,omitzero"`
	Phase  *Phase     `json:"phase,omitempty"`

	// Region is where the party is, or where its journey began.
	Region  *Region  `json:"region"`
	Home    *Region  `json:"home"`
	Journey *Journey `json:"journey,omitempty"`
	// Goal is the far region that the party is making for.
	Goal *Region `json:"goal,omitempty"`
	// Owed is set while the region must be explored before the party may leave.
	Owed bool  `json:"owed,omitempty"`
	Town *Town `json:"town,omitempty"`
	// Resting is set from the end of one outing to the start of the next.
	Resting bool `json:"resting,omitempty"`
	Outings int  `json:"outings"`
	// Trail lists the regions in the order that they were reached.
	Trail []string `json:"trail,omitempty"`

	Quests []*ActiveQuest `json:"quests,omitempty"`
	// Ended maps each quest that is over to its ending.
	Ended map[string]string `json:"ended,omitempty"`
	Slain Tally             `json:"slain,omitempty"`
	// Replaced maps the KIND.ID of a row's entry to what stands in its place.
	Replaced map[string]string `json:"replaced,omitempty"`
	// Next lists the KIND.ID of what the next turns play, with no prompt before them.
	Next []string `json:"next,omitempty"`

	// Spare is who takes leftover blows, and Asking when to offer each change of a die.
	Spare  string            `json:"spare,omitempty"`
	Asking map[string]string `json:"asking,omitempty"`
	// Encounter is nil between turns.
	Encounter *Encounter `json:"encounter,omitempty"`
}

// A Holder is anything that can gain traits and count their uses.
type Holder struct {
	Gained []Gained      `json:"traits,omitempty"`
	Used   Tally         `json:"used,omitempty"`
	Stores script.Stores `json:"stores,omitempty"`
}

// Gained is a trait that was gained in play.
type Gained struct {
	Trait   *Trait `json:"id"`
	Waiting bool   `json:"waiting,omitempty"`
	// late is set on a foe's trait for a round, if the foe has had its turn in that round.
	late bool
}

// Belongings is what a hero or the party has.
type Belongings struct {
	Holder
	Counters Tally   `json:"counters,omitempty"`
	Gear     []*Gear `json:"gear,omitempty"`
}

// A Recruit is a hero to be made.
type Recruit struct {
	Class *Class `json:"class"`
	Level int    `json:"level"`
	Name  string `json:"name,omitempty"`
	// Picked is set if the player is making the hero, and so makes its choices.
	Picked bool `json:"-"`
}

// A HeldDie is a face rolled ahead, which can replace any d6. One with an owner
// is lost with them.
type HeldDie struct {
	Face  int    `json:"face"`
	Owner string `json:"owner,omitempty"`
}

// A Journey is the way between two regions.
type Journey struct {
	To  *Region `json:"to"`
	Sea bool    `json:"sea,omitempty"`
}

// A Tally counts things by name. It is a slice because it is short and copied
// often, and is saved as an object.
type Tally []Count

// A Count is one name of a Tally.
type Count struct {
	Name string
	N    int
}

// Get returns the count of a name.
func (t Tally) Get(name string) int {
	for i := range t {
		if t[i].Name == name {
			return t[i].N
		}
	}
	return 0
}

// Add changes the count of a name, which stays between 0 and script.MaxNumber.
func (t *Tally) Add(name string, n int) {
	for i := range *t {
		if count := &(*t)[i]; count.Name == name {
			count.N = min(count.N+n, script.MaxNumber)
			if count.N <= 0 {
				*t = slices.Delete(*t, i, i+1)
			}
			return
		}
	}
	if n > 0 {
		*t = append(*t, Count{name, min(n, script.MaxNumber)})
	}
}

// Sum adds up all the counts.
func (t Tally) Sum() (sum int) {
	for i := range t {
		sum += t[i].N
	}
	return sum
}

func (t *Tally) forget(prefix string) {
	*t = slices.DeleteFunc(*t, func(c Count) bool { return strings.HasPrefix(c.Name, prefix) })
}

// MarshalJSON implements json.Marshaler.
func (t Tally) MarshalJSON() ([]byte, error) {
	counts := make(map[string]int, len(t))
	for _, count := range t {
		counts[count.Name] = count.N
	}
	return json.Marshal(counts)
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Tally) UnmarshalJSON(saved []byte) error {
	var counts map[string]int
	err := json.Unmarshal(saved, &counts)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		t.Add(name, counts[name])
	}
	return err
}

// turnState is what the engine need not save: it is made afresh within each turn.
type turnState struct {
	// Last is the present encounter, or else the one before.
	Last *Encounter
	// foesInPlay holds every foe of this turn, and leaving the member whose fate is being settled.
	foesInPlay []*Foe
	leaving    *Hero
	// gate is the town whose gate the party stands at.
	gate *Town
	// eventful is set once a journey has met with anything.
	eventful bool
	// pot is money found and not yet split.
	pot int
	// depth counts tables and events inside one another.
	depth int
	// busy counts rolls and deaths being settled, during which nobody can act.
	busy int
	// levelling is set while a hero's level is being worked out.
	levelling bool
	purpose   dice.Purpose
	scratch   [16]dice.Die
}
