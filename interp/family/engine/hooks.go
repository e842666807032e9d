package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Hooks lets the traits in force hear the moments of play, by trigger or by script.
type Hooks struct {
	kit
	// entries holds what a script receives as self, for each entry that has a script and is not a carrier.
	entries map[*game.Entry]*roll.ActiveTrait
}

// A Use says who uses an effect or a script, and on what.
type Use struct {
	// Hero is the user of an action.
	Hero *state.Hero
	// Target, Foe and Gear are what it is aimed at, if anything. If that is a weapon, Target is the weapon's owner.
	Target *state.Hero
	Foe    *state.Foe
	Gear   *state.Gear
	// Action is the id of the action that is used. Amount is the dice that follow a reaction's id, as in "bribe 1d3".
	Action, Amount string
}

// fire runs the hooks of a moment. Its argument is an object of the Lua API, which they may change, or nil.
func (k *Hooks) fire(h rules.Hook, s *roll.Scene, arg script.Object) {
	k.run(k.listeners(h, s), h, s, arg)
}

// revise runs the hooks of a moment whose argument is a plain value, and returns the value as the hooks leave it.
func revise[T any](k *Hooks, h rules.Hook, s *roll.Scene, moment T) T {
	listeners := k.listeners(h, s)
	if len(listeners) == 0 {
		return moment
	}
	heard := new(moment)
	k.run(listeners, h, s, heard)
	return *heard
}

func (k *Hooks) fireRoll(h rules.Hook, t roll.Test) roll.Test { return revise(k, h, &t.Scene, t) }

// hears reports whether any trait hears a moment.
func (k *Hooks) hears(h rules.Hook, s *roll.Scene) bool {
	return len(k.listeners(h, s)) > 0
}

// listeners lists the traits that hear a moment, in the order that they do. Those that have just left play, and
// should hear it too, are given as gone.
func (k *Hooks) listeners(h rules.Hook, s *roll.Scene, gone ...roll.ActiveTrait) []roll.ActiveTrait {
	if !k.traits.MayHear(h) {
		return nil
	}
	aboutWeapon := h == rules.AttackDamage || h == rules.AfterAttack
	found := slices.DeleteFunc(append(k.traits.Audience(h.Mask(), s), gone...), func(b roll.ActiveTrait) bool {
		otherWeapon := aboutWeapon && b.Gear != nil && k.traits.HasNoSay(b.Gear, rules.HeroDamage, s)
		return otherWeapon || !b.HasTrigger(h) && !k.scriptHears(&b, h, s)
	})
	slices.SortStableFunc(found, func(a, b roll.ActiveTrait) int {
		return cmp.Or(b.Priority-a.Priority, a.HookOrder()-b.HookOrder())
	})
	return found
}

func (k *Hooks) scriptHears(b *roll.ActiveTrait, h rules.Hook, s *roll.Scene) bool {
	if !b.ScriptHears(h) || !b.ScriptWhen.Given {
		return b.ScriptHears(h)
	}
	seen := k.sceneFor(b, s)
	return k.traits.Holds(&b.ScriptWhen, &seen)
}

// sceneFor returns a moment's scene as one trait sees it. If the moment names no hero or no foe, the trait's own holder
// stands in.
func (k *Hooks) sceneFor(b *roll.ActiveTrait, s *roll.Scene) roll.Scene {
	seen := *s
	seen.Hero = cmp.Or(s.Hero, b.Hero)
	seen.Foe = cmp.Or(s.Foe, b.Foe)
	seen.Foe = k.traits.FoeOf(&seen)
	return seen
}

func (k *Hooks) run(listeners []roll.ActiveTrait, h rules.Hook, s *roll.Scene, arg script.Object) {
	for i := range listeners {
		b := &listeners[i]
		if b.Hero != nil && !b.Hero.Active() && h != rules.HeroLost {
			continue
		}
		for _, t := range b.Triggers() {
			if t.Hook == h {
				k.playTrigger(t, b, k.sceneFor(b, s))
			}
		}
		if k.scriptHears(b, h, s) {
			k.game.Call(b.Script.Script, h.Name(), k.self(*b), arg)
		}
	}
}

func (k *Hooks) playTrigger(t *rules.Trigger, b *roll.ActiveTrait, s roll.Scene) {
	story := &k.engine.Story
	o := effectContext{Use: Use{Hero: s.Hero}, from: &b.Entry, scene: s}
	if !story.applies(&t.Effect, &o) {
		return
	}
	if t.Hook == rules.HeroLost && t.Who != rules.WhoOthers {
		o.Hero = b.Hero // Nothing more can fall on the lost one, though conditions still ask about them.
	}
	story.within(&b.Entry, func() {
		k.game.NoteReached(&b.Head, t.Hook.Name())
		k.game.Tell(game.Narration{Text: t.Text})
		story.play(&t.Effect, o)
	})
}

// self returns what a trait's script gets as self.
func (k *Hooks) self(b roll.ActiveTrait) *roll.ActiveTrait {
	self := k.turn.selves[b]
	if self == nil {
		self = new(b)
		k.turn.selves[b] = self
	}
	return self
}

// callEntry runs a hook of an entry that is not a carrier, such as an event. The script's store belongs to the world.
func (k *Hooks) callEntry(e *game.Entry, hook string, arg script.Object) {
	if k.entries[e] == nil {
		k.entries[e] = &roll.ActiveTrait{
			Part: &rules.Part{Carrier: &rules.Carrier{Entry: *e}, Args: game.Params(e.Params)}, Holder: &k.state.World,
		}
	}
	k.game.Call(e.Script.Script, hook, k.entries[e], arg)
}
