package engine

import (
	"slices"

	"norn/interp/core/script"
)

// grant gives a trait, and reports whether it is new.
func (g *Game) grant(b *Holder, t *Trait) bool {
	if !t.Stacks && b.hasGained(t.ID) || len(b.Gained) >= maxParts {
		return false
	}
	e := g.Encounter
	late := t.Lasts == aRound && e != nil && e.struck && slices.ContainsFunc(e.Foes, func(f *Foe) bool { return &f.Holder == b })
	b.Gained = append(b.Gained, Gained{t, t.Waits && e != nil, late})
	g.Reach(&t.Head, "")
	g.retraited(b)
	return true
}

func (g *Game) grantAll(b *Holder, traits []*Trait) {
	for _, trait := range traits {
		if g.grant(b, trait) && (b == &g.World || b == &g.Common.Holder) && trait.Text != "" {
			g.Tellf("trait", "%s: %s", trait.Name, trait.Text)
		}
	}
}

// grantHero gives a hero a trait, and has them obey any bans that it brings.
func (g *Game) grantHero(h *Hero, trait *Trait) {
	if !h.Active() || h.Class.Holds(trait.ID) && !trait.Stacks || !g.grant(&h.Holder, trait) {
		return
	}
	if g.Heard() && (trait.Lasts == "" || trait.Lasts == aLife) {
		g.Recordf("trait", "%s gains: %s.", h.Name, trait.Name)
		g.tellText(&trait.Entry)
	} else if g.Heard() {
		g.Tellf("trait", "%s: %s. %s", h.Name, trait.Name, trait.Text)
	}
	if !g.fighting() {
		g.obeyBans(h)
	}
	if h.Life() == 0 {
		g.lose(h, g.usualCause(), nil)
	}
}

// Grant gives a hero a trait, or the world if the hero is nil, and runs no hook.
func (g *Game) Grant(h *Hero, trait *Trait) {
	if h == nil {
		g.grant(&g.World, trait)
	} else {
		g.grant(&h.Holder, trait)
	}
}

func (b *Holder) hasGained(tag string) bool {
	return slices.ContainsFunc(b.Gained, func(gained Gained) bool { return gained.Trait.Holds(tag) })
}

// drop takes away the gained traits that match, with their stores.
func (g *Game) drop(b *Holder, match func(Gained) bool) {
	if len(b.Gained) == 0 {
		return
	}
	b.Gained = slices.DeleteFunc(b.Gained, func(gained Gained) bool {
		if !match(gained) {
			return false
		}
		if gained.Trait.Script.Script != nil {
			g.DropStore(script.Store{In: &b.Stores, Name: gained.Trait.Key()})
		}
		g.retraited(b)
		return true
	})
}

// dropOne takes away one copy of a gained trait. Its store goes with the last.
func (g *Game) dropOne(b *Holder, t *Trait) {
	is := func(gained Gained) bool { return gained.Trait == t }
	if i := slices.IndexFunc(b.Gained, is); i >= 0 && slices.ContainsFunc(b.Gained[i+1:], is) {
		b.Gained = slices.Delete(b.Gained, i, i+1)
		g.retraited(b)
	} else {
		g.drop(b, is)
	}
}

func (g *Game) revoke(b *Holder, tag string) {
	g.drop(b, func(gained Gained) bool { return gained.Trait.Is(tag) })
}

// eachHolder visits everything in play that can have gained traits or spent uses.
func (g *Game) eachHolder(visit func(*Holder)) {
	g.World.ifLaden(visit)
	g.Common.eachHolder(visit)
	for _, h := range g.Party {
		h.eachHolder(visit)
	}
	for _, quest := range g.Quests {
		quest.ifLaden(visit)
	}
	if g.Encounter != nil {
		for _, f := range g.Encounter.Foes {
			f.ifLaden(visit)
		}
	}
}

func (b *Belongings) eachHolder(visit func(*Holder)) {
	b.ifLaden(visit)
	for _, gear := range b.Gear {
		gear.ifLaden(visit)
	}
}

func (b *Holder) ifLaden(visit func(*Holder)) {
	if len(b.Gained)+len(b.Used) > 0 {
		visit(b)
	}
}

// lapse ends the traits, and refills the uses, that go by some spans of time.
func (g *Game) lapse(spans ...Span) {
	g.eachHolder(func(b *Holder) { g.lapseOn(b, spans...) })
}

func (g *Game) lapseOn(b *Holder, spans ...Span) {
	g.drop(b, func(gained Gained) bool {
		return !gained.Waiting && slices.Contains(spans, gained.Trait.Lasts) && (!gained.late || len(spans) > 1)
	})
	if len(b.Used) > 0 {
		for _, span := range spans {
			b.Used.forget(string(span) + "/")
		}
	}
}
