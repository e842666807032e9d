// Package roll makes one test: it finds the traits in force, does the arithmetic, and lets
// the player change a die. It decides nothing of what a result brings.
package roll

import (
	"math"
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

	// possible covers all that anything in play touches or hears. It is all ones, and so
	// spares no search, unless Narrow has been called.
	possible rules.Mask
	// These are Level and Life. Conditions call them through fields because a static cycle back
	// to Modifiers would move every roll's scratch space to the heap.
	levelOf, lifeOf func(*state.Hero) int
	// These are set while a hero's level, or their life when unhurt, is being worked out.
	levelling, measuring bool
	odds                 map[dice.Key]dice.Odds
}

// NewInForce returns the traits in force in a state.
func NewInForce(base *game.Game, r *rules.Rules, s *state.State) *InForce {
	f := &InForce{Base: base, Rules: r, State: s, odds: map[dice.Key]dice.Odds{}}
	f.levelOf, f.lifeOf = f.Level, f.Life
	f.Widen()
	return f
}

// Narrow notes what is in play, so that a search for anything else costs one test of a
// bit. Nothing may come into play until Widen.
func (f *InForce) Narrow() {
	s, all := f.State, f.Rules.World.Whole
	gained := func(b *state.Holder) {
		for _, gained := range b.Gained {
			all.Add(gained.Trait.Whole)
		}
	}
	owned := func(b *state.Belongings) {
		gained(&b.Holder)
		for _, gear := range b.Gear {
			all.Add(gear.Item.Whole)
			gained(&gear.Holder)
		}
	}
	for _, place := range f.places() {
		if place != nil {
			all.Add(place.Whole)
		}
	}
	gained(&s.World)
	owned(&s.Common)
	for _, q := range s.Quests {
		all.Add(q.Quest.Whole)
	}
	for _, h := range s.Party {
		all.Add(h.Class.Whole)
		owned(&h.Belongings)
	}
	for _, foe := range s.Encounter.Foes {
		all.Add(foe.Monster.Rank.Whole)
		all.Add(foe.Monster.Whole)
		gained(&foe.Holder)
	}
	f.possible = all
}

// Widen undoes Narrow, and reports whether there was one to undo.
func (f *InForce) Widen() (wasNarrow bool) {
	all := rules.Mask{Stats: math.MaxUint64, Hooks: math.MaxUint64}
	wasNarrow, f.possible = f.possible != all, all
	return wasNarrow
}

// Touches reports whether anything in play may change a stat.
func (f *InForce) Touches(st rules.Stat) bool { return f.possible.Stats&st.Bit() != 0 }

// MayHear reports whether anything in play may hear a hook.
func (f *InForce) MayHear(h rules.Hook) bool { return f.possible.Hooks&h.Bit() != 0 }

// places lists the carriers of where and when the party is. Any may be nil.
func (f *InForce) places() (all [5]*rules.Carrier) {
	if phase := f.State.Phase; phase != nil {
		all[0] = &phase.Carrier
	}
	if region := f.State.Here(); region != nil {
		all[1] = &region.Carrier
	}
	if town := f.State.AtTown(); town != nil {
		all[2] = &town.Carrier
	}
	if d := f.State.Delve(); d != nil {
		all[3], all[4] = &d.Dungeon.Carrier, &d.Rooms[d.At].Chamber().Carrier
	}
	return all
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
			found = append(found, *by)
			found[len(found)-1].Part = part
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
	s := f.State
	by := Held{Holder: &s.World}
	found = Of(found, want, &f.Rules.World.Carrier, &by)
	for _, place := range f.places() {
		if place != nil {
			found = Of(found, want, place, &by)
		}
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
	for _, h := range f.State.Party {
		found = OfHero(found, want, h)
	}
	return found
}

// Audience appends those that hear a moment, as rules.Hook describes.
func (f *InForce) Audience(found []Held, want rules.Mask, s *Scene) []Held {
	if s.Hero != nil {
		found = OfHero(f.OfWorld(found, want), want, s.Hero)
	} else {
		found = f.OfParty(found, want)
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
