package rules

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
)

// A Counter is a number kept for each hero, or for the party.
type Counter struct {
	game.Entry
	Singular string `toml:"singular" doc:"What one of it is called, such as \"coin\". Left out, its name."`
	Worth    int    `toml:"worth" doc:"What one more of it is worth to the party, counted in wounds, for advice and odds. It is below 0 for a bad thing."`
	Shared   bool   `toml:"shared" doc:"The party has one between them."`
	Hidden   bool   `toml:"hidden" doc:"It is for bookkeeping, and is never shown to the player."`
	Start    int    `toml:"start" min:"0" doc:"What a new hero or party has of it."`
	Max      int    `toml:"max" min:"1" doc:"The most that it can be."`
	On       Limits `toml:"on" doc:"What happens when a change brings it to an end of its range."`
}

// Limits holds the effects of a counter. Each is played for the hero whose counter it is, if it is not shared.
type Limits struct {
	Empty *Effect `toml:"empty" doc:"It has fallen to 0."`
	Full  *Effect `toml:"full" doc:"It has risen to its max."`
}

// Most returns the highest value that the counter can have.
func (c *Counter) Most() int { return cmp.Or(c.Max, script.MaxNumber) }

// EffectOf returns the effect that a change to some value would set off, or nil.
func (c *Counter) EffectOf(before, change int) *Effect {
	switch {
	case before > 0 && before+change <= 0:
		return c.On.Empty
	case before < c.Max && before+change >= c.Max:
		return c.On.Full
	}
	return nil
}

// IsLostBy reports whether a change to some value would lose the game for certain.
func (c *Counter) IsLostBy(before, change int) bool {
	e := c.EffectOf(before, change)
	return e != nil && e.Finish == game.Lost && !e.When.Given && !e.Unless.Given
}

// Check implements pack.Checker.
func (c *Counter) Check(b *pack.Binder, n *pack.Node) {
	if c.Start > c.Most() {
		b.Addf(n.At("start"), "start is above max; lower it, or raise max")
	}
	if c.On.Full != nil && n.Get("max") == nil {
		b.Missingf(n.Get("on").At("full"), "on.full comes when the counter reaches its max; add one, such as max = 10")
	}
}

// counterNamed finds the counter that a pack means by a word in dice. It reads the node, since that entry may have yet
// to be bound.
func (r *Rules) counterNamed(word string, from *pack.Pack) (dice.Counter, bool) {
	c := r.Counters.Get(r.Content.Resolve(r.Counters.Name, word, from))
	if c == nil {
		return dice.Counter{}, false
	}
	shared := c.Node.Get("shared")
	return dice.Counter{ID: c.ID, Shared: shared != nil && shared.Bool}, true
}

// refuseOwnCounter records a fault if dice that are rolled for no one hero name a hero's counter.
func refuseOwnCounter(b *pack.Binder, n *pack.Node, key string, e *dice.Expr) {
	if id := e.OwnCounter(); id != "" {
		b.Addf(n.At(key), "each hero has their own %s, and there is no hero here to take it from; give the counter "+
			"shared = true, or use it where a hero rolls or acts", id)
	}
}

// checkOwnCounters finds the dice in an effect that name a hero's counter where there is no hero.
func (e *Effect) checkOwnCounters(b *pack.Binder, hasHero bool) {
	if e == nil {
		return
	}
	picksOne := slices.Contains([]string{WhoUser, WhoOne, WhoFirst, WhoLast, WhoRandom}, e.Who) && e.Count <= 1
	hasHero = hasHero || picksOne
	e.Pass.checkOwnCounters(b, hasHero || e.Test != nil)
	e.Fail.checkOwnCounters(b, hasHero || e.Test != nil)
	for _, choice := range e.Options {
		choice.checkOwnCounters(b, hasHero)
	}
	if hasHero {
		return
	}
	refuseOwnCounter(b, e.node, "share", &e.Share)
	if e.Who == WhoFoe || e.Who == WhoFoes {
		refuseOwnCounter(b, e.node, "heal", &e.Heal)
		refuseOwnCounter(b, e.node, "wound", &e.Wound)
	}
}

// hasHero reports whether an effect of an entry may be played for one hero.
func hasHero(entry game.Described, owned Owned) bool {
	switch entry := entry.(type) {
	case *Class, *Trait:
		return true
	case *Item:
		if entry.Type != PartyKind {
			return true
		}
	case *Counter:
		return !entry.Shared
	}
	return owned.Trigger != nil && owned.Trigger.Hook.AboutHero() ||
		owned.Action != nil && owned.Action.Target != "" && owned.Action.Target != AtFoe
}
