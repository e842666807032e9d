package state

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/family/rules"
)

// How an encounter ends.
const (
	Won    = "won"    // The foes were slain, routed or otherwise overcome.
	Lost   = "lost"   // No hero is left.
	Ran    = "ran"    // The party ran away.
	Paid   = "paid"   // The party paid to pass.
	Passed = "passed" // The foes left, or there were none.
	Void   = "void"   // It does not count as an encounter.
)

// An Encounter is one row of a region or a journey being played, with any foes.
type Encounter struct {
	Monster  *rules.Monster  `json:"monster,omitempty"`
	Foes     []*Foe          `json:"foes,omitempty"`
	Reaction *rules.Reaction `json:"reaction,omitempty"`
	// Price is what the foes demand of each hero.
	Price int `json:"price,omitempty"`
	// First says who strikes first.
	First string `json:"-"`
	// Round is 0 until the volley is over.
	Round  int  `json:"round"`
	Fought bool `json:"fought,omitempty"`
	// Steady is set if the foes will test their morale no more.
	Steady  bool   `json:"steady,omitempty"`
	Outcome string `json:"outcome,omitempty"`

	// LastBlow is what last felled or overcame any of the foes.
	LastBlow FinalBlow `json:"-"`
	// Hostile is set once the reaction has come to a fight, and Running once the party runs.
	Hostile bool `json:"-"`
	Running bool `json:"-"`
	// Struck is set from when the foes' blows are counted to the end of the round.
	Struck bool `json:"-"`
	// Closing is set once gear has been put back.
	Closing bool `json:"-"`
}

// A FinalBlow says how some foes were beaten, and by which hero with which item, if that is known.
type FinalBlow struct {
	// Hero is an id.
	Hero string      `json:"hero"`
	Item *rules.Item `json:"item"`
	How  string      `json:"how"`
}

// Set records a blow by a hero with a weapon. Either may be nil.
func (b *FinalBlow) Set(h *Hero, weapon *Gear, how string) {
	b.Hero, b.Item, b.How = "", nil, how
	if h != nil {
		b.Hero = h.ID
	}
	if weapon != nil {
		b.Item = weapon.Item
	}
}

// The ways to beat a foe that the engine itself knows.
const (
	Slain  = "slain"
	Routed = "routed"
)

// Met counts the foes that the encounter has had, except the summoned ones.
func (e *Encounter) Met() (n int) {
	for _, f := range e.Foes {
		if !f.Summoned {
			n += f.Count
		}
	}
	return n
}

// A Foe is a group of foes of one monster, or a single foe.
type Foe struct {
	Monster *rules.Monster `json:"monster"`
	// Level is as printed or rolled, before anything in the fight changes it.
	Level int `json:"level"`
	Count int `json:"count"`
	Left  int `json:"left"`
	// Life is the life of each foe in the group. Hurt is the wounds of the foe at the front.
	Life int `json:"life"`
	Hurt int `json:"hurt,omitempty"`
	// Shaken counts the foes of the group that will miss their next attacks.
	Shaken   int  `json:"shaken,omitempty"`
	Weakened bool `json:"weakened,omitempty"`
	// Summoned foes test no morale, and vanish with the others unless they may linger.
	Summoned bool `json:"summoned,omitempty"`
	// Hoard is the group's treasure, if that was rolled ahead: the KIND.ID of each row, or "" for a row with nothing.
	Hoard []string `json:"hoard,omitempty"`
	Holder
}

// Is reports whether the foe's monster, its rank or one of its traits has a tag.
func (f *Foe) Is(tag string) bool {
	return f.Monster.Rank.Is(tag) || f.Monster.Holds(tag) || f.HasGained(tag)
}

// Stands reports whether any foe of the group is still in the encounter.
func (f *Foe) Stands() bool { return f.Left > 0 }

// LifeLeft sums the life of all that stand.
func (f *Foe) LifeLeft() int { return max(f.Left*f.Life-f.Hurt, 0) }

// Losses returns how much the foe has lost, and how much it began with. For a single foe that is life, and for a group
// it is their number.
func (f *Foe) Losses() (lost, whole int) {
	if f.Monster.Rank.Single {
		return f.Hurt, f.Life
	}
	return f.Count - f.Left, f.Count
}

// Vars returns what "level" and "count" stand for in the monster's own dice.
func (f *Foe) Vars() dice.Vars { return dice.Vars{Level: f.Level, Count: f.Left} }

// Standing lists the foes that are still in the encounter.
func (e *Encounter) Standing() []*Foe { return Only(e.Foes, (*Foe).Stands) }

// Left counts the foes that stand. It is safe on nil.
func (e *Encounter) Left() (n int) {
	if e != nil {
		for _, f := range e.Foes {
			n += f.Left
		}
	}
	return n
}

// Open reports whether it has yet to end. It is safe on nil.
func (e *Encounter) Open() bool { return e != nil && e.Outcome == "" }

// Handle returns the word that names a foe in its encounter.
func (e *Encounter) Handle(f *Foe) string {
	first := slices.IndexFunc(e.Foes, func(other *Foe) bool { return other.Monster == f.Monster })
	return numbered(f.Monster.ID, slices.Index(e.Foes, f)-first+1)
}

// Fighting reports whether a fight is under way.
func (s *State) Fighting() bool { return s.Encounter.Open() && s.Encounter.Fought }
