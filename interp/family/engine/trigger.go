package engine

import (
	"cmp"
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

	hook hook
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
		t.hook = hook(i)
		if t.Who == "" && t.personal() && (t.hook == foeTurn || c.Kind == rulesOf(b).Monsters.Name && !t.hook.aboutHero()) {
			b.Addf(at, `say who this falls on: who = "foe" for the monster, or who = "each" for the heroes`)
		}
		c.triggers, c.hooks = append(c.triggers, t), c.hooks|t.hook.bit()
	}
}

// trigger returns the carrier's trigger for a hook, or nil.
func (c *Carrier) trigger(h hook) *Trigger {
	for _, t := range c.triggers {
		if t.hook == h {
			return t
		}
	}
	return nil
}

// sceneFor fills in the hero and the foe that a moment leaves open, as a trait sees it.
func (g *Game) sceneFor(b *HeldTrait, s *scene) scene {
	seen := *s
	seen.hero, seen.foe = cmp.Or(s.hero, b.hero), cmp.Or(s.foe, b.foe)
	if seen.foe == nil && g.Encounter != nil && len(g.Encounter.Foes) > 0 {
		seen.foe = g.target(nil)
	}
	return seen
}

func (g *Game) setOff(t *Trigger, b *HeldTrait, s scene) {
	if !g.applies(&t.When, &t.Unless, &s) {
		return
	}
	g.descend(&b.Entry)
	g.Reach(&b.Head, hooks[t.hook].Name)
	if t.Text != "" {
		g.Tellf("story", "%s", t.Text)
	}
	use := Use{Hero: s.hero}
	if t.Who == whoFoe {
		use.Foe = s.foe
	}
	g.apply(&t.Effect, &b.Entry, use)
	g.depth--
}
