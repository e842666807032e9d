package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
)

// A hook is a moment of play that traits can hear.
//
// A moment about a hero is heard by that hero's traits and gear and by no other's, and
// one about a foe likewise. Where it names no hero, every member hears it, and where it
// names no foe, every foe that stands. The party and the world hear all. Hooks run by
// priority, highest first; then in the order that their packs were loaded; then world,
// party order, foes.
type hook uint8

const (
	gameStart hook = iota
	phaseStart
	outingStart
	outingEnd
	tableResult
	beforeRoll
	afterRoll
	encounterStart
	reactionRolled
	fightStart
	foeTurn
	heroTurn
	attackDamage
	afterAttack
	beforeHeroWounded
	afterDefence
	woundingBlow
	fumbledDefence
	beforeFoeWounded
	foeDefeated
	heroLost
	fightEnd
	encounterEnd
	arrived
	townEnter
	levelGained
	heroJoined
	questStart
	questEnd
)

var hooks = [...]game.Hook{
	gameStart:         {Name: "game_start", Doc: "The first party is made and placed, and is about to set out."},
	phaseStart:        {Name: "phase_start", Doc: "A phase has begun."},
	outingStart:       {Name: "outing_start", Doc: "The party sets out, at the start or from a town."},
	outingEnd:         {Name: "outing_end", Doc: "The party is entering a town, and its statuses are about to lapse."},
	tableResult:       {Name: "table_result", Arg: "result: Result", Doc: "A table has given a row, which may be changed. A table's own script hears this too."},
	beforeRoll:        {Name: "before_roll", Arg: "roll: Roll", Doc: "A test is about to be rolled, and may be added to."},
	afterRoll:         {Name: "after_roll", Arg: "roll: Roll", Doc: "A test is final, and has not yet had its effect."},
	encounterStart:    {Name: "encounter_start", Arg: "encounter: Encounter", Doc: "Foes have appeared, and have not yet reacted."},
	reactionRolled:    {Name: "reaction", Arg: "encounter: Encounter", Doc: "The foes' reaction is known, and may be changed."},
	fightStart:        {Name: "fight_start", Arg: "encounter: Encounter", Doc: "A fight is about to start."},
	foeTurn:           {Name: "foe_turn", Arg: "turn: FoeTurn", Doc: "A foe is about to attack, and may do something else."},
	heroTurn:          {Name: "hero_turn", Arg: "turn: Use", Doc: "A hero is about to take their action."},
	attackDamage:      {Name: "attack_damage", Arg: "attack: Attack", Doc: "An attack has wounded, and its wounds may be changed. Other weapons do not hear it."},
	afterAttack:       {Name: "after_attack", Arg: "attack: Attack", Doc: "An attack is over, hit or miss. Other weapons do not hear it."},
	beforeHeroWounded: {Name: "before_hero_wounded", Arg: "harm: Harm", Doc: "A hero is about to be wounded, and the wounds may be changed."},
	afterDefence:      {Name: "after_defence", Arg: "blow: Blow", Doc: "A hero has defended against a blow, and survived it."},
	woundingBlow:      {Name: "wounding_blow", Arg: "blow: Blow", Doc: "Then this, if the blow wounded."},
	fumbledDefence:    {Name: "fumbled_defence", Arg: "blow: Blow", Doc: "Then this, if the defence was a natural 1."},
	beforeFoeWounded:  {Name: "before_foe_wounded", Arg: "hit: Hit", Doc: "A foe is about to be wounded. The wounds may be changed, or it may be put to flight."},
	foeDefeated:       {Name: "foe_defeated", Arg: "hit: Hit", Doc: "The last of a group of foes is slain, routed or otherwise overcome."},
	heroLost:          {Name: "hero_lost", Arg: "loss: Loss", Doc: "A member has left the party, and their fate may be changed. Everyone hears it, the lost one too."},
	fightEnd:          {Name: "fight_end", Arg: "encounter: Encounter", Doc: "A fight is over, however it ended. Gear is still as the fight left it."},
	encounterEnd:      {Name: "encounter_end", Arg: "encounter: Encounter", Doc: "An encounter is over, with or without foes, and any treasure is taken."},
	arrived:           {Name: "arrive", Doc: "The party has reached a region."},
	townEnter:         {Name: "town_enter", Doc: "The party has entered a town and rested."},
	levelGained:       {Name: "level_gained", Arg: "gain: Gain", Doc: "A hero has gained a level."},
	heroJoined:        {Name: "hero_joined", Arg: "gain: Gain", Doc: "A new member has joined the party, with their starting gear."},
	questStart:        {Name: "quest_start", Arg: "quest: Quest", Doc: "A quest has opened."},
	questEnd:          {Name: "quest_end", Arg: "quest: Quest", Doc: "A quest has ended, and any reward is paid. Its own traits hear this too."},
}

// aboutHero reports whether a moment has a hero of its own.
func (h hook) aboutHero() bool {
	return h == beforeRoll || h == afterRoll || heroTurn <= h && h <= heroLost || h == levelGained || h == heroJoined
}

func (h hook) bit() uint64 { return 1 << h }

// audience returns the auras that hear a moment.
func (g *Game) audience(s *scene, room []*aura) []*aura {
	room = append(room, g.worldAura())
	if s.hero != nil {
		room = append(room, s.hero.aura())
	} else {
		for _, h := range g.Party {
			room = append(room, h.aura())
		}
	}
	if s.foe != nil {
		room = append(room, g.foeAura(s.foe))
	} else if g.Encounter != nil {
		for _, f := range g.Encounter.Foes {
			if f.Left > 0 || g.Encounter.Outcome != "" {
				room = append(room, g.foeAura(f))
			}
		}
	}
	return room
}

// hears reports whether any trait hears a moment, so that a plain fight need not
// describe it.
func (g *Game) hears(h hook, s *scene) bool {
	return g.mayHear(h) && len(g.listeners(h, s, make([]*HeldTrait, 0, 4), nil)) > 0
}

// listeners appends the traits that hear a moment, in the order that they do. A
// further aura, which is no longer in play, may be given that hears it too.
func (g *Game) listeners(h hook, s *scene, found []*HeldTrait, further *aura) []*HeldTrait {
	if g.stale {
		g.refresh()
	}
	if g.anyHooks&h.bit() == 0 && further == nil {
		return found
	}
	var room [8]*aura
	auras := g.audience(s, room[:0])
	if further != nil {
		auras = append(auras, further)
	}
	for _, a := range auras {
		if a.hooks&h.bit() == 0 {
			continue
		}
		for i := range a.list {
			if b := &a.list[i]; b.hooks&h.bit() != 0 && g.attends(b, h, s) {
				found = append(found, b)
			}
		}
	}
	if len(found) > 1 {
		slices.SortStableFunc(found, func(a, b *HeldTrait) int { return cmp.Or(b.Priority-a.Priority, a.hookOrder()-b.hookOrder()) })
	}
	return found
}

// attends reports whether a trait that has a hook has anything to do at this moment.
func (g *Game) attends(b *HeldTrait, h hook, s *scene) bool {
	if (h == attackDamage || h == afterAttack) && b.gear != nil && g.idle(b.gear, heroDamage, s) {
		return false
	}
	return b.trigger(h) != nil || g.scriptHears(b, h, s)
}

func (g *Game) scriptHears(b *HeldTrait, h hook, s *scene) bool {
	if b.scriptHooks&h.bit() == 0 || !b.ScriptWhen.given {
		return b.scriptHooks&h.bit() != 0
	}
	seen := g.sceneFor(b, s)
	return g.holds(&b.ScriptWhen, &seen)
}

// hookOrder is the place in the load order of the pack that gave a carrier its hooks.
func (c *Carrier) hookOrder() int {
	if c.Script.Script != nil {
		return c.Script.Pack.Order
	}
	return c.Pack.Order
}

// fire runs the hooks of a moment. Its argument is an object of the Lua API, or nil.
func (g *Game) fire(h hook, s *scene, arg script.Object) {
	if g.mayHear(h) {
		g.fireAlso(h, s, arg, nil)
	}
}

// fireAlso is fire, for a moment that an aura no longer in play hears too.
func (g *Game) fireAlso(h hook, s *scene, arg script.Object, further *aura) {
	g.runHooks(g.listeners(h, s, make([]*HeldTrait, 0, 4), further), h, s, arg)
}

// hear is fire for the many moments of a fight. Hooks get a copy of the moment, which
// is then copied back, so that one that nobody hears can stay on the stack.
func hear[T any](g *Game, h hook, s *scene, moment *T) {
	if listeners := g.listeners(h, s, make([]*HeldTrait, 0, 4), nil); len(listeners) > 0 {
		heard := *moment
		g.runHooks(listeners, h, s, &heard)
		*moment = heard
	}
}

// mayHear is a quick check that spares most moments the call to hear.
func (g *Game) mayHear(h hook) bool { return g.anyHooks&h.bit() != 0 }

func (g *Game) runHooks(listeners []*HeldTrait, h hook, s *scene, arg script.Object) {
	for _, b := range listeners {
		if b.hero != nil && !b.hero.Active() && h != heroLost {
			continue
		}
		if t := b.trigger(h); t != nil {
			g.setOff(t, b, g.sceneFor(b, s))
		}
		if g.scriptHears(b, h, s) {
			g.Call(b.Script.Script, hooks[h].Name, b, arg)
		}
	}
}

// self returns the self of a script on an entry that is no carrier. Its store is
// kept by the world.
func (g *Game) self(e *game.Entry) *HeldTrait {
	return &HeldTrait{part: part{&Carrier{Entry: *e}, game.Params(e.Params)}, holder: &g.World}
}
