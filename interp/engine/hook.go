package engine

import (
	"cmp"
	"slices"

	"norn/interp/game"
)

// A hook is a moment of play that traits can hear.
//
// A moment that is about one hero and one foe, such as a blow, is heard by that
// hero's traits and gear, that foe's traits, and those of the party and the world.
// Any other moment is heard by every member and every foe. Hooks run by priority,
// highest first; then in the order that their packs were loaded; then world,
// party order, foes.
type hook uint8

const (
	phaseStart hook = iota
	outingStart
	outingEnd
	tableResult
	beforeRoll
	afterRoll
	encounterStart
	reactionRolled
	combatStart
	foePhase
	heroTurn
	attackDamage
	afterAttack
	harmed
	afterDefence
	foeDamaged
	foeDefeated
	memberLost
	combatEnd
	encounterEnd
	arrived
	townEnter
	levelGained
	heroJoined
	questStart
	questEnd
)

var hooks = [...]game.Hook{
	{Name: "phase_start", Doc: "A phase has begun."},
	{Name: "outing_start", Doc: "The party sets out, at the start or from a town."},
	{Name: "outing_end", Doc: "The party is entering a town, and its statuses are about to lapse."},
	{Name: "table_result", Arg: "result: Result", Doc: "A table has given a row, which may be changed. A table's own script hears this too."},
	{Name: "before_roll", Arg: "roll: Roll", Doc: "A test is about to be rolled, and may be added to."},
	{Name: "after_roll", Arg: "roll: Roll", Doc: "A test is final, and has not yet had its effect."},
	{Name: "encounter_start", Arg: "encounter: Encounter", Doc: "Foes have appeared, and have not yet reacted."},
	{Name: "reaction", Arg: "encounter: Encounter", Doc: "The foes' reaction is known, and may be changed."},
	{Name: "combat_start", Arg: "encounter: Encounter", Doc: "A fight is about to start."},
	{Name: "foe_phase", Arg: "phase: FoePhase", Doc: "A foe is about to attack, and may do something else."},
	{Name: "hero_turn", Arg: "turn: Use", Doc: "A hero is about to take their action."},
	{Name: "attack_damage", Arg: "attack: Attack", Doc: "An attack has wounded, and its wounds may be changed."},
	{Name: "after_attack", Arg: "attack: Attack", Doc: "An attack is over, hit or miss."},
	{Name: "harm", Arg: "harm: Harm", Doc: "A hero is about to be wounded, and the wounds may be changed."},
	{Name: "after_defence", Arg: "blow: Blow", Doc: "A hero has defended against a blow, and survived it."},
	{Name: "foe_damaged", Arg: "hit: Hit", Doc: "A foe is about to be wounded. The wounds may be changed, or it may be put to flight."},
	{Name: "foe_defeated", Arg: "hit: Hit", Doc: "The last of a group of foes is slain, routed or otherwise overcome."},
	{Name: "member_lost", Arg: "loss: Loss", Doc: "A member has left the party, and their fate may be changed. Everyone hears it, the lost one too."},
	{Name: "combat_end", Arg: "encounter: Encounter", Doc: "A fight is over, however it ended. Gear is still as the fight left it."},
	{Name: "encounter_end", Arg: "encounter: Encounter", Doc: "An encounter is over, with or without foes, and any treasure is taken."},
	{Name: "arrive", Doc: "The party has reached a region."},
	{Name: "town_enter", Doc: "The party has entered a town and rested."},
	{Name: "level_gained", Arg: "gain: Gain", Doc: "A hero has gained a level."},
	{Name: "hero_joined", Arg: "gain: Gain", Doc: "A new member has joined the party, with their starting gear."},
	{Name: "quest_start", Arg: "quest: Quest", Doc: "A quest has opened."},
	{Name: "quest_end", Arg: "quest: Quest", Doc: "A quest has ended, and any reward is paid. Its own traits hear this too."},
}

func hookDocs() []game.Hook { return hooks[:] }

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
			room = append(room, g.foeAura(f))
		}
	}
	return room
}

// hears reports whether any trait hears a moment, so that a plain fight need not
// describe it.
func (g *Game) hears(h hook, s *scene) bool {
	return g.anyHooks&(1<<h) != 0 && g.hasListeners(h, s)
}

func (g *Game) hasListeners(h hook, s *scene) bool {
	if g.stale {
		g.refresh()
	}
	return g.anyHooks&(1<<h) != 0 && len(g.listeners(h, s, make([]*Bearing, 0, 4), nil)) > 0
}

// listeners appends the traits that hear a moment.
func (g *Game) listeners(h hook, s *scene, found []*Bearing, further []*aura) []*Bearing {
	var room [8]*aura
	for _, a := range append(g.audience(s, room[:0]), further...) {
		for i := 0; a.hooks&(1<<h) != 0 && i < len(a.list); i++ {
			b := &a.list[i]
			if b.hooks&(1<<h) == 0 {
				continue
			}
			otherWeapon := (h == attackDamage || h == afterAttack) && b.gear != nil && g.idle(b.gear, heroWounds, s)
			if !otherWeapon && (!b.Hears.given || g.holds(&b.Hears, s)) {
				found = append(found, b)
			}
		}
	}
	return found
}

// fire runs the hooks of a moment. Further auras may be given that hear it too.
func (g *Game) fire(h hook, s *scene, arg any, further ...*aura) {
	if further != nil || g.hears(h, s) {
		g.call(h, s, arg, further)
	}
}

func (g *Game) call(h hook, s *scene, arg any, further []*aura) {
	listeners := g.listeners(h, s, make([]*Bearing, 0, 4), further)
	slices.SortStableFunc(listeners, func(a, b *Bearing) int {
		return cmp.Or(b.Priority-a.Priority, a.Script.Pack.Order-b.Script.Pack.Order)
	})
	for _, b := range listeners {
		if b.hero == nil || b.hero.Active() || h == memberLost {
			g.Call(b.Script.Script, hooks[h].Name, b, arg)
		}
	}
}

// self returns the self of a script on an entry that is no carrier. Its store is
// kept by the world.
func (g *Game) self(e *game.Entry) *Bearing {
	params, _ := game.Params(e.Params).(map[string]any)
	return &Bearing{part: part{&Carrier{Entry: *e}, params}, bearer: &g.World}
}
