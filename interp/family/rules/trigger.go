package rules

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Trigger is an effect that a hook sets off, with no script. Its user is the hero
// that the moment is about, or else the hero who holds it.
type Trigger struct {
	Text   string    `toml:"text" doc:"What the player is told when it happens, even if it then changes nothing."`
	When   Condition `toml:"when" doc:"It happens only if all of this holds."`
	Unless Condition `toml:"unless" doc:"It does not happen if all of this holds."`
	Effect

	Hook Hook
}

// compileTriggers ties each key of on to its hook.
func (c *Carrier) compileTriggers(b *pack.Binder) {
	known := text.Each(hooks[:], func(h game.Hook) string { return h.Name })
	for name, t := range c.On {
		at := c.Node.Get("on").At(name)
		i := slices.Index(known, name)
		if i < 0 {
			b.Addf(at, "there is no hook %q%s", name, text.Hint(name, known))
			continue
		}
		t.When.compile(b)
		t.Unless.compile(b)
		t.Hook = Hook(i)
		if t.Who == "" && t.Personal() && (t.Hook == FoeTurn || c.Kind == rulesOf(b).Monsters.Name && !t.Hook.aboutHero()) {
			b.Addf(at, `say who this falls on: who = "foe" for the monster, or who = "each" for the heroes`)
		}
		c.triggers, c.Own.Hooks = append(c.triggers, t), c.Own.Hooks|t.Hook.Bit()
	}
}

// Trigger returns the carrier's trigger for a hook, or nil.
func (c *Carrier) Trigger(h Hook) *Trigger {
	for _, t := range c.triggers {
		if t.Hook == h {
			return t
		}
	}
	return nil
}
