package rules

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Trigger is an effect that a hook sets off, with no script. Its user is the hero
// that the moment is about, or else the hero who holds it. At hero_lost it is the hero who holds it.
type Trigger struct {
	Text string `toml:"text" doc:"What the player is told when it happens, even if it then changes nothing."`
	Effect

	Hook Hook
}

// compileTriggers ties each key of on to its hook.
func (c *Carrier) compileTriggers(b *pack.Binder) {
	known := text.Each(hooks[:], func(h game.HookDoc) string { return h.Name })
	for n := 0; n < len(c.On); n++ {
		name := c.Node.Get("on").Keys[n]
		at := c.Node.Get("on").At(name)
		i := slices.Index(known, name)
		if i < 0 {
			b.Addf(at, "there is no hook %q%s", name, text.Hint(name, known))
			continue
		}
		for _, t := range c.On[name] {
			t.Hook = Hook(i)
			c.compileTrigger(b, t)
		}
	}
}

func (c *Carrier) compileTrigger(b *pack.Binder, t *Trigger) {
	if !t.Written() {
		return
	}
	at := t.node.Pos
	if t.Who == "" && t.Personal &&
		(t.Hook == FoeTurn || c.Kind == rulesOf(b).Monsters.Name && !t.Hook.AboutHero()) {
		b.Addf(at, `say who this falls on: who = "foe" for the monster, or who = "each" for the heroes`)
	}
	if why := t.neverFires(rulesOf(b), c); why != "" {
		b.Warnf(at, "this trigger can never fire: %s", why)
	}
	c.triggers = append(c.triggers, t)
	c.Own.Hooks |= t.Hook.Bit()
}

// HasTrigger reports whether the carrier has a trigger for a hook.
func (c *Carrier) HasTrigger(h Hook) bool {
	return slices.ContainsFunc(c.triggers, func(t *Trigger) bool { return t.Hook == h })
}

// Triggers returns the carrier's own triggers, in the order written.
func (c *Carrier) Triggers() []*Trigger { return c.triggers }

// neverFires says why a trigger can never be set off, with the cure, or else nothing.
func (t *Trigger) neverFires(r *Rules, c *Carrier) string {
	h, when := t.Hook, &t.When
	peaceful := slices.Contains([]Hook{
		GameStart, PhaseStart, OutingStart, OutingEnd, TownEnter, DungeonEnter, RoomEnter, DungeonDone, DungeonLeave,
	}, h)
	town := r.Towns.Get(c.ID)
	monster := r.Monsters.Get(c.ID)
	switch {
	case (c.Kind == r.Monsters.Name || c.Kind == r.Ranks.Name) && (peaceful || h == Arrived):
		return "a foe is there only in its own encounter, and " + h.Name() +
			" comes outside it; use encounter_start, or put the trigger in a trait that the foe grants"
	case c.Kind == r.Monsters.Name && monster.Attacks.String() == "0" && AfterDefence <= h && h <= FumbledDefence &&
		c.Script.Script == nil:
		return "this monster makes no attacks; give it some, or use foe_turn"
	case c.Kind == r.Towns.Name &&
		(h == GameStart && town != r.Party.Town || h == OutingStart || h == OutingEnd || h == Arrived):
		return "the party is not in the town at " + h.Name() + "; use town_enter"
	case c.Kind == r.Towns.Name && town.Roadside && h == TownEnter:
		return "a roadside stop brings no town_enter; leave roadside out, or use an action"
	case r.isRoom(c) && (h == GameStart || h == Arrived):
		return "the party is not in the dungeon at " + h.Name() + "; use room_enter"
	case peaceful && (when.Foe != nil || when.FoeLife != nil || when.Round > 0 || when.MaxRound != nil ||
		when.Outcome != nil || when.Manner != 0):
		return "its when asks about a fight, and there is none at " + h.Name() + "; take that out, or use fight_end"
	case when.Outcome != nil && (h == EncounterStart || h == ReactionRolled || h == FightStart || h == FoeTurn ||
		h == HeroTurn):
		return "the encounter has no outcome yet at " + h.Name() + "; use fight_end or encounter_end"
	case when.MaxRound != nil && when.Round > *when.MaxRound:
		return "its round is past its max_round; change one"
	case when.Given && t.Unless.Given && when.node.String() == t.Unless.node.String():
		return "its when and its unless are the same; take one out"
	}
	return ""
}
