// Package roll makes one test: it finds the traits in force, does the arithmetic, and lets
// the player change a die. It decides nothing of what a result brings.
package roll

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Scene is what a roll or a value is about. Any of it may be absent.
type Scene struct {
	Hero  *state.Hero
	Foe   *state.Foe
	Gear  *state.Gear `json:"item"` // The weapon used, or the item traded.
	Table *game.Table
	How   rules.Manner `json:"-"`
}

// A Held is a trait in force: a carrier with its parameters, and whoever holds it. It is
// the self of a hook.
type Held struct {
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
	Base  *game.Game
	Rules *rules.Rules
	State *state.State

	present
	// These are set while a hero's level, or their life when unhurt, is being worked out.
	levelling, measuring bool
	// odds remembers the distribution of any dice that have been asked about.
	odds map[dice.Key]dice.Odds
}

// NewInForce returns the traits in force in a state.
func NewInForce(base *game.Game, r *rules.Rules, s *state.State) *InForce {
	f := &InForce{Base: base, Rules: r, State: s, odds: map[dice.Key]dice.Odds{}}
	f.Survey()
	return f
}

// partsOf lists the parts of a carrier that meet a mask. Each is a copy of holder, with its Part filled in.
func partsOf(want rules.Mask, c *rules.Carrier, holder Held) (found []Held) {
	if !c.Whole.Meets(want) {
		return nil
	}
	for i := range c.Parts {
		if part := &c.Parts[i]; part.Own.Meets(want) {
			holder.Part = part
			found = append(found, holder)
		}
	}
	return found
}

// ofGained lists the traits that a holder has gained in play, except those that are waiting to begin.
func ofGained(want rules.Mask, holder Held) (found []Held) {
	for _, gained := range holder.Holder.Gained {
		if !gained.Waiting {
			holder.Gained = gained.Trait
			found = append(found, partsOf(want, &gained.Trait.Carrier, holder)...)
		}
	}
	return found
}

// ofItem lists the traits of one item. Its owner is nil if it belongs to the party.
func ofItem(want rules.Mask, owner *state.Hero, gear *state.Gear) []Held {
	holder := Held{Holder: &gear.Holder, Hero: owner, Gear: gear}
	return append(partsOf(want, &gear.Item.Carrier, holder), ofGained(want, holder)...)
}

// ofGear lists the traits of those of some items that are working.
func ofGear(want rules.Mask, owner *state.Hero, all []*state.Gear) (found []Held) {
	for _, gear := range all {
		if gear.Working() {
			found = append(found, ofItem(want, owner, gear)...)
		}
	}
	return found
}

// OfHero lists a hero's traits that meet a mask: those of their class, those gained, and their gear's.
func OfHero(want rules.Mask, h *state.Hero) []Held {
	holder := Held{Holder: &h.Holder, Hero: h}
	found := partsOf(want, &h.Class.Carrier, holder)
	found = append(found, ofGained(want, holder)...)
	return append(found, ofGear(want, h, h.Gear)...)
}

// OfFoe lists a foe's traits that meet a mask: those of its rank, those of its monster, and those gained.
func OfFoe(want rules.Mask, foe *state.Foe) []Held {
	holder := Held{Holder: &foe.Holder, Foe: foe}
	found := partsOf(want, &foe.Monster.Rank.Carrier, holder)
	found = append(found, partsOf(want, &foe.Monster.Carrier, holder)...)
	return append(found, ofGained(want, holder)...)
}

// OfQuest lists a quest's traits that meet a mask.
func OfQuest(want rules.Mask, q *state.Quest) []Held {
	return partsOf(want, &q.Quest.Carrier, Held{Holder: &q.Holder, Quest: q})
}

// OfWorld lists the traits that meet a mask and are no one member's: those of the world, the phase, the place, the
// party as a whole, and its quests.
func (f *InForce) OfWorld(want rules.Mask) (found []Held) {
	if !f.world.Meets(want) {
		return nil
	}
	s := f.State
	world := Held{Holder: &s.World}
	for _, c := range f.surroundings() {
		found = append(found, partsOf(want, c, world)...)
	}
	found = append(found, ofGained(want, world)...)
	found = append(found, ofGained(want, Held{Holder: &s.Common.Holder})...)
	found = append(found, ofGear(want, nil, s.Common.Gear)...)
	for _, q := range s.Quests {
		found = append(found, OfQuest(want, q)...)
	}
	return found
}

// surroundings lists the world, the phase, and each place that the party is in.
func (f *InForce) surroundings() []*rules.Carrier {
	all := []*rules.Carrier{&f.Rules.World.Carrier}
	if phase := f.State.Phase; phase != nil {
		all = append(all, &phase.Carrier)
	}
	if region := f.State.Here(); region != nil {
		all = append(all, &region.Carrier)
	}
	if town := f.State.AtTown(); town != nil {
		all = append(all, &town.Carrier)
	}
	if d := f.State.Delve(); d != nil {
		all = append(all, &d.Dungeon.Carrier, &d.Rooms[d.At].Chamber().Carrier)
	}
	return all
}

// OfParty lists the world's traits that meet a mask, and every member's.
func (f *InForce) OfParty(want rules.Mask) []Held {
	found := f.OfWorld(want)
	if f.members.Meets(want) {
		for _, h := range f.State.Party {
			found = append(found, OfHero(want, h)...)
		}
	}
	return found
}

// Audience lists the traits that meet a mask and hear a moment in a scene, as rules.Hook describes.
func (f *InForce) Audience(want rules.Mask, s *Scene) (found []Held) {
	if s.Hero == nil {
		found = f.OfParty(want)
	} else {
		found = append(f.OfWorld(want), OfHero(want, s.Hero)...)
	}
	if s.Foe != nil {
		return append(found, OfFoe(want, s.Foe)...)
	}
	if e := f.State.Encounter; e != nil && f.foes.Meets(want) {
		for _, foe := range e.Foes {
			if foe.Stands() || !e.Open() {
				found = append(found, OfFoe(want, foe)...)
			}
		}
	}
	return found
}

// PartyHas reports whether the world, the party, its items or its quests have a tag.
func (f *InForce) PartyHas(tag string) bool {
	return slices.ContainsFunc(f.OfWorld(rules.Everything), func(b Held) bool { return b.Is(tag) })
}

// UsesLeft returns how often something can still be used, whose uses a holder counts under a key.
func (f *InForce) UsesLeft(b *state.Holder, uses *dice.Expr, key string, user *state.Hero) int {
	limit, _ := uses.Bounds(f.Vars(&Scene{Hero: user}))
	return limit - b.Used[key]
}
