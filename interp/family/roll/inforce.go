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
	// These are Level and Life. Conditions call them through fields because a static cycle back
	// to Modifiers would move every roll's scratch space to the heap.
	levelOf, lifeOf func(*state.Hero) int
	// These are set while a hero's level, or their life when unhurt, is being worked out.
	levelling, measuring bool
	// odds remembers those of any dice, and lastOdds those that were last asked for.
	odds     map[dice.Key]dice.Odds
	lastDice *dice.Expr
	lastOdds dice.Odds
}

// NewInForce returns the traits in force in a state.
func NewInForce(base *game.Game, r *rules.Rules, s *state.State) *InForce {
	f := &InForce{Base: base, Rules: r, State: s, odds: map[dice.Key]dice.Odds{}}
	f.levelOf, f.lifeOf = f.Level, f.Life
	f.Survey()
	return f
}

// ofPlace appends the traits of where the party is.
func (f *InForce) ofPlace(found []Held, want rules.Mask, by *Held) []Held {
	if region := f.State.Here(); region != nil {
		found = Of(found, want, &region.Carrier, by)
	}
	if town := f.State.AtTown(); town != nil {
		found = Of(found, want, &town.Carrier, by)
	}
	if d := f.State.Delve(); d != nil {
		found = Of(Of(found, want, &d.Dungeon.Carrier, by), want, &d.Rooms[d.At].Chamber().Carrier, by)
	}
	return found
}

// Of appends the parts of a carrier that meet a mask, as held by someone. Like the methods
// below, it appends so that a caller can keep the result on its stack.
func Of(found []Held, want rules.Mask, c *rules.Carrier, by *Held) []Held {
	if c.Whole.Meets(want) {
		return partsOf(found, want, c, by)
	}
	return found
}

func partsOf(found []Held, want rules.Mask, c *rules.Carrier, by *Held) []Held {
	for i := range c.Parts {
		if part := &c.Parts[i]; part.Own.Meets(want) {
			found = append(found, Held{})
			b := &found[len(found)-1]
			b.Part, b.Holder, b.Hero, b.Gear, b.Foe, b.Quest, b.Gained = part, by.Holder, by.Hero, by.Gear, by.Foe, by.Quest, by.Gained
		}
	}
	return found
}

func ofGained(found []Held, want rules.Mask, by *Held) []Held {
	for _, gained := range by.Holder.Gained {
		if !gained.Waiting {
			by.Gained = gained.Trait
			found = Of(found, want, &gained.Trait.Carrier, by)
		}
	}
	return found
}

func ofGear(found []Held, want rules.Mask, owner *state.Hero, all []*state.Gear) []Held {
	for _, gear := range all {
		if (gear.Item.Whole.Meets(want) || len(gear.Gained) > 0) && gear.Working() {
			by := Held{Holder: &gear.Holder, Hero: owner, Gear: gear}
			found = ofGained(partsOf(found, want, &gear.Item.Carrier, &by), want, &by)
		}
	}
	return found
}

// OfHero appends a hero's traits: those of their class, those gained, and their gear's.
func OfHero(found []Held, want rules.Mask, h *state.Hero) []Held {
	by := Held{Holder: &h.Holder, Hero: h}
	return ofGear(ofGained(Of(found, want, &h.Class.Carrier, &by), want, &by), want, h, h.Gear)
}

// OfFoe appends a foe's.
func OfFoe(found []Held, want rules.Mask, foe *state.Foe) []Held {
	by := Held{Holder: &foe.Holder, Foe: foe}
	found = Of(found, want, &foe.Monster.Rank.Carrier, &by)
	return ofGained(Of(found, want, &foe.Monster.Carrier, &by), want, &by)
}

// OfWorld appends those of the world, the place, the party as a whole, and its quests.
func (f *InForce) OfWorld(found []Held, want rules.Mask) []Held {
	if f.world.Meets(want) {
		return f.ofWorld(found, want)
	}
	return found
}

func (f *InForce) ofWorld(found []Held, want rules.Mask) []Held {
	s := f.State
	by := Held{Holder: &s.World}
	found = Of(found, want, &f.Rules.World.Carrier, &by)
	if s.Phase != nil {
		found = Of(found, want, &s.Phase.Carrier, &by)
	}
	if f.Rules.Places.Meets(want) {
		found = f.ofPlace(found, want, &by)
	}
	found = ofGained(found, want, &by)
	by.Holder = &s.Common.Holder
	found = ofGear(ofGained(found, want, &by), want, nil, s.Common.Gear)
	for _, q := range s.Quests {
		found = Of(found, want, &q.Quest.Carrier, &Held{Holder: &q.Holder, Quest: q})
	}
	return found
}

// OfParty appends the world's, and every member's.
func (f *InForce) OfParty(found []Held, want rules.Mask) []Held {
	found = f.OfWorld(found, want)
	for i := 0; i < len(f.State.Party) && f.members.Meets(want); i++ {
		found = OfHero(found, want, f.State.Party[i])
	}
	return found
}

// Audience appends those that hear a moment, as rules.Hook describes.
func (f *InForce) Audience(found []Held, want rules.Mask, s *Scene) []Held {
	if s.Hero == nil {
		found = f.OfParty(found, want)
	} else if found = f.OfWorld(found, want); f.members.Meets(want) {
		found = OfHero(found, want, s.Hero)
	}
	if !f.foes.Meets(want) {
		return found
	}
	if s.Foe != nil {
		return OfFoe(found, want, s.Foe)
	}
	if e := f.State.Encounter; e != nil {
		for _, foe := range e.Foes {
			if foe.Stands() || !e.Open() {
				found = OfFoe(found, want, foe)
			}
		}
	}
	return found
}

// PartyHas reports whether the world, the party, its items or its quests have a tag.
func (f *InForce) PartyHas(tag string) bool {
	var room [16]Held
	return slices.ContainsFunc(f.OfWorld(room[:0], rules.Everything), func(b Held) bool { return b.Is(tag) })
}

// UsesLeft returns how often something can still be used, whose uses a holder counts under a key.
func (f *InForce) UsesLeft(b *state.Holder, uses *dice.Expr, key string, user *state.Hero) int {
	limit, _ := uses.Bounds(f.Vars(&Scene{Hero: user}))
	return limit - b.Used.Get(key)
}
