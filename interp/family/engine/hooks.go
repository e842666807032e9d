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
	// selves gives each trait one address for a turn, by which scripts tell them apart.
	selves map[roll.Held]*roll.Held
	// entries holds the self of each entry that has a script, and is no carrier.
	entries map[*game.Entry]*roll.Held
}

// A Use is the occasion of an effect or a script: who does it, and to what.
type Use struct {
	// Hero is the user of an action.
	Hero *state.Hero
	// These are its target, if it has one. A weapon's owner is a Target too.
	Target *state.Hero
	Foe    *state.Foe
	Gear   *state.Gear
	// Action is the word of the action, and Amount that of a reaction.
	Action, Amount string
}

// fire runs the hooks of a moment. Its argument is an object of the Lua API, or nil.
func (k *Hooks) fire(h rules.Hook, s *roll.Scene, arg script.Object) {
	if k.traits.MayHear(h) {
		var room [4]roll.Held
		k.run(k.listeners(room[:0], h, s), h, s, arg)
	}
}

// revise is fire for a moment that is a plain value, which it returns as the hooks leave it.
// One that nobody hears stays on the stack.
func revise[T any](k *Hooks, h rules.Hook, s *roll.Scene, moment T) T {
	var room [4]roll.Held
	if listeners := k.listeners(room[:0], h, s); len(listeners) > 0 {
		heard := new(moment)
		k.run(listeners, h, s, heard)
		return *heard
	}
	return moment
}

func (k *Hooks) fireRoll(h rules.Hook, t roll.Test) roll.Test {
	t.Throw = slices.Clone(t.Throw)
	return revise(k, h, &t.Scene, t)
}

// hears reports whether any trait hears a moment.
func (k *Hooks) hears(h rules.Hook, s *roll.Scene) bool {
	return k.traits.MayHear(h) && len(k.listeners(nil, h, s)) > 0
}

// listeners lists the traits that hear a moment, in the order that they do. It may be
// given some that are no longer in play, and hear it too.
func (k *Hooks) listeners(room []roll.Held, h rules.Hook, s *roll.Scene, gone ...roll.Held) []roll.Held {
	if !k.traits.MayHear(h) {
		return nil
	}
	found, n := append(k.traits.Audience(room, h.Mask(), s), gone...), 0
	for i := range found {
		b := &found[i]
		otherWeapon := (h == rules.AttackDamage || h == rules.AfterAttack) && b.Gear != nil && k.traits.Idle(b.Gear, rules.HeroDamage, s)
		if !otherWeapon && (b.Trigger(h) != nil || k.scriptHears(b, h, s)) {
			found[n], n = *b, n+1
		}
	}
	if n > 1 {
		slices.SortStableFunc(found[:n], func(a, b roll.Held) int { return cmp.Or(b.Priority-a.Priority, a.HookOrder()-b.HookOrder()) })
	}
	return found[:n]
}

func (k *Hooks) scriptHears(b *roll.Held, h rules.Hook, s *roll.Scene) bool {
	if !b.ScriptHears(h) || !b.ScriptWhen.Given {
		return b.ScriptHears(h)
	}
	seen := k.sceneFor(b, s)
	return k.traits.Holds(&b.ScriptWhen, &seen)
}

// sceneFor fills in the hero and the foe that a moment leaves open, as a trait sees it.
func (k *Hooks) sceneFor(b *roll.Held, s *roll.Scene) roll.Scene {
	seen := *s
	seen.Hero, seen.Foe = cmp.Or(s.Hero, b.Hero), cmp.Or(s.Foe, b.Foe)
	if e := k.state.Encounter; seen.Foe == nil && e != nil && len(e.Foes) > 0 {
		seen.Foe = k.traits.Target(nil)
	}
	return seen
}

func (k *Hooks) run(listeners []roll.Held, h rules.Hook, s *roll.Scene, arg script.Object) {
	for i := range listeners {
		b := &listeners[i]
		if b.Hero != nil && !b.Hero.Active() && h != rules.HeroLost {
			continue
		}
		if t := b.Trigger(h); t != nil {
			k.setOff(t, b, k.sceneFor(b, s))
		}
		if k.scriptHears(b, h, s) {
			k.base.Call(b.Script.Script, h.Name(), k.self(*b), arg)
		}
	}
}

func (k *Hooks) setOff(t *rules.Trigger, b *roll.Held, s roll.Scene) {
	story, o := &k.game.Story, occasion{Use: Use{Hero: s.Hero}, from: &b.Entry, scene: s}
	if !story.applies(&t.Effect, &o) {
		return
	}
	story.descend(&b.Entry)
	k.base.Reach(&b.Head, t.Hook.Name())
	tell(k.base, game.Story{Text: t.Text})
	story.play(&t.Effect, o)
	story.depth--
}

// self returns what a trait's script gets as self.
func (k *Hooks) self(b roll.Held) *roll.Held {
	self := k.selves[b]
	if self == nil {
		self = new(b)
		k.selves[b] = self
	}
	return self
}

// callEntry runs a hook of an entry that is no carrier. The world keeps its store.
func (k *Hooks) callEntry(e *game.Entry, hook string, arg script.Object) {
	if k.entries[e] == nil {
		k.entries[e] = &roll.Held{Part: &rules.Part{Carrier: &rules.Carrier{Entry: *e}, Args: game.Params(e.Params)}, Holder: &k.state.World}
	}
	k.base.Call(e.Script.Script, hook, k.entries[e], arg)
}
