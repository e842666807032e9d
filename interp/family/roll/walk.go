package roll

import (
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A walk visits the traits in force that meet a mask. Hooks, actions and modifiers are all found by one.
type walk struct {
	want  rules.Mask
	visit func(ActiveTrait)
}

// collect lists what some steps of a walk visit.
func collect(want rules.Mask, steps func(walk)) (found []ActiveTrait) {
	steps(walk{want, func(trait ActiveTrait) { found = append(found, trait) }})
	return found
}

// carrier visits the parts of a carrier. Each is a copy of holder, with its Part filled in.
func (w walk) carrier(c *rules.Carrier, holder ActiveTrait) {
	if !c.Whole.Meets(w.want) {
		return
	}
	for i := range c.Parts {
		if part := &c.Parts[i]; part.Own.Meets(w.want) {
			holder.Part = part
			w.visit(holder)
		}
	}
}

// gained visits the traits that a holder has gained in play, except those that are waiting to begin.
func (w walk) gained(holder ActiveTrait) {
	for _, gained := range holder.Holder.Gained {
		if !gained.Waiting {
			holder.Gained = gained.Trait
			w.carrier(&gained.Trait.Carrier, holder)
		}
	}
}

// item visits the traits of one item. Its owner is nil if it belongs to the party.
func (w walk) item(owner *state.Hero, gear *state.Gear) {
	holder := ActiveTrait{Holder: &gear.Holder, Hero: owner, Gear: gear}
	w.carrier(&gear.Item.Carrier, holder)
	w.gained(holder)
}

// gear visits the traits of those of some items that are working.
func (w walk) gear(owner *state.Hero, all []*state.Gear) {
	for _, gear := range all {
		if (gear.Item.Whole.Meets(w.want) || gear.Gained != nil) && gear.Working() {
			w.item(owner, gear)
		}
	}
}

// hero visits the traits of a hero's class, those that the hero has gained, and those of their gear.
func (w walk) hero(h *state.Hero) {
	holder := ActiveTrait{Holder: &h.Holder, Hero: h}
	w.carrier(&h.Class.Carrier, holder)
	w.gained(holder)
	w.gear(h, h.Gear)
}

// foe visits the traits of a foe's rank, those of its monster, and those that it has gained.
func (w walk) foe(foe *state.Foe) {
	holder := ActiveTrait{Holder: &foe.Holder, Foe: foe}
	w.carrier(&foe.Monster.Rank.Carrier, holder)
	w.carrier(&foe.Monster.Carrier, holder)
	w.gained(holder)
}

func (w walk) quest(q *state.Quest) {
	w.carrier(&q.Quest.Carrier, ActiveTrait{Holder: &q.Holder, Quest: q})
}

// world visits the traits that are no one member's: those of the world, the phase, the place, the party as a whole,
// and its quests.
func (w walk) world(f *InForce) {
	if !f.world.Meets(w.want) {
		return
	}
	s := f.State
	world := ActiveTrait{Holder: &s.World}
	w.carrier(&f.Rules.World.Carrier, world)
	if s.Phase != nil {
		w.carrier(&s.Phase.Carrier, world)
	}
	if region := s.Here(); region != nil {
		w.carrier(&region.Carrier, world)
	}
	if town := s.AtTown(); town != nil {
		w.carrier(&town.Carrier, world)
	}
	if d := s.CurrentDungeon(); d != nil {
		w.carrier(&d.Dungeon.Carrier, world)
		w.carrier(&d.Rooms[d.At].Chamber().Carrier, world)
	}
	w.gained(world)
	w.gained(ActiveTrait{Holder: &s.Common.Holder})
	w.gear(nil, s.Common.Gear)
	for _, q := range s.Quests {
		w.quest(q)
	}
}

// members visits the traits of one member, or of every member if that is nil.
func (w walk) members(f *InForce, only *state.Hero) {
	if !f.members.Meets(w.want) {
		return
	}
	if only != nil {
		w.hero(only)
		return
	}
	for _, h := range f.State.Party {
		w.hero(h)
	}
}

// OfHero lists the traits of a hero, their class and their working gear that meet a mask.
func OfHero(want rules.Mask, h *state.Hero) []ActiveTrait {
	return collect(want, func(w walk) { w.hero(h) })
}

// OfFoe lists a foe's traits that meet a mask.
func OfFoe(want rules.Mask, foe *state.Foe) []ActiveTrait {
	return collect(want, func(w walk) { w.foe(foe) })
}

// OfQuest lists a quest's traits that meet a mask.
func OfQuest(want rules.Mask, q *state.Quest) []ActiveTrait {
	return collect(want, func(w walk) { w.quest(q) })
}

// OfWorld lists the traits that meet a mask and are no one member's or foe's.
func (f *InForce) OfWorld(want rules.Mask) []ActiveTrait {
	return collect(want, func(w walk) { w.world(f) })
}

// OfParty lists the world's traits that meet a mask, and every member's.
func (f *InForce) OfParty(want rules.Mask) []ActiveTrait {
	return collect(want, func(w walk) {
		w.world(f)
		w.members(f, nil)
	})
}

// Audience lists the traits that meet a mask and hear a moment in a scene, as rules.Hook describes.
func (f *InForce) Audience(want rules.Mask, s *Scene) []ActiveTrait {
	return collect(want, func(w walk) {
		w.world(f)
		w.members(f, s.Hero)
		if s.Foe != nil {
			w.foe(s.Foe)
		} else if e := f.State.Encounter; e != nil {
			for _, foe := range e.Foes {
				if foe.Stands() || !e.Open() {
					w.foe(foe)
				}
			}
		}
	})
}

// PartyHas reports whether the world, the party, its items or its quests have a tag.
func (f *InForce) PartyHas(tag string) (has bool) {
	walk{rules.Everything, func(trait ActiveTrait) { has = has || trait.Is(tag) }}.world(f)
	return has
}
