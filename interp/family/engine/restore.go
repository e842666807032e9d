package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// Saved implements game.Engine.
func (g *Game) Saved() (json.RawMessage, error) { return json.Marshal(&g.State) }

// Restore implements game.Engine. Whatever the packs no longer have is dropped or
// replaced, and listed in Missing.
func (g *Game) Restore(saved json.RawMessage) error {
	g.State, g.turnState = State{}, turnState{}
	if err := json.Unmarshal(saved, &g.State); err != nil {
		return fmt.Errorf("the saved state cannot be read: %w", err)
	}
	g.Encounter = nil
	g.relinkPlaces()
	g.relinkQuests()
	g.relinkHolder(&g.World)
	g.relinkBelongings(&g.Common)
	g.Party, g.Fallen = g.relinkHeroes(g.Party), g.relinkHeroes(g.Fallen)
	for _, h := range g.Fallen {
		h.gone, h.Fate = true, cmp.Or(h.Fate, g.Rules.Party.Mishap.Fate)
	}
	for i, h := range g.Party {
		if h.ID == "" || slices.IndexFunc(g.Party, func(other *Hero) bool { return other.ID == h.ID }) != i {
			return fmt.Errorf("the saved state cannot be read: member %d of the party has no id of their own", i+1)
		}
	}
	for i := range g.Lineup {
		g.relinkClass(&g.Lineup[i].Class)
	}
	g.Held = slices.DeleteFunc(g.Held, func(d HeldDie) bool { return d.Face < 1 || d.Face > 6 })
	g.renameKeys()
	g.changed()
	return nil
}

func (g *Game) relinkPlaces() {
	r := g.Rules
	for _, region := range []**Region{&g.Region, &g.Home, &g.Goal} {
		game.Relink(g.Game, r.Regions, region)
	}
	game.Relink(g.Game, r.Towns, &g.Town)
	game.Relink(g.Game, r.Phases, &g.Phase)
	if g.Journey != nil {
		game.Relink(g.Game, r.Regions, &g.Journey.To)
		if g.Journey.To == nil {
			g.Journey = nil
		}
	}
	if g.Home == nil {
		g.Home = r.FirstRegion()
	}
	if g.Region == nil {
		g.Region, g.Journey = g.Home, nil
	}
}

func (g *Game) relinkQuests() {
	g.Quests = slices.DeleteFunc(g.Quests, func(e *ActiveQuest) bool {
		if e == nil {
			return true
		}
		game.Relink(g.Game, g.Rules.Quests, &e.Quest)
		if e.Quest == nil {
			return true
		}
		if e.Quest.step(e.StepID) < 0 {
			g.Missing = append(g.Missing, "the step "+e.StepID+" of "+e.Quest.Key())
			e.StepID = e.Quest.Steps[0].ID
		}
		for step, region := range e.Places {
			game.Relink(g.Game, g.Rules.Regions, &region)
			e.Places[step] = region
		}
		g.relinkHolder(&e.Holder)
		return false
	})
}

func (g *Game) relinkClass(class **Class) {
	game.Relink(g.Game, g.Rules.Classes, class)
	if *class == nil {
		*class = g.Rules.Playable()[0]
	}
}

// maxLevel is the highest cap that a game can have.
const maxLevel = 100

func (g *Game) relinkHeroes(heroes []*Hero) []*Hero {
	return slices.DeleteFunc(heroes, func(h *Hero) bool {
		if h != nil {
			h.game, h.TrueLevel = g, min(max(h.TrueLevel, 0), maxLevel)
			g.relinkClass(&h.Class)
			game.Relink(g.Game, g.Rules.Fates, &h.Fate)
			game.Relink(g.Game, g.Rules.Causes, &h.Cause)
			g.relinkBelongings(&h.Belongings)
			g.rename(g.Rules.Wounds.Kind, h.Scars)
		}
		return h == nil
	})
}

func (g *Game) relinkBelongings(b *Belongings) {
	g.relinkHolder(&b.Holder)
	g.rename(g.Rules.Counters.Kind, b.Counters)
	b.Gear = slices.DeleteFunc(b.Gear, func(gear *Gear) bool {
		if gear == nil {
			return true
		}
		game.Relink(g.Game, g.Rules.Items, &gear.Item)
		g.relinkHolder(&gear.Holder)
		if !gear.InUse() {
			gear.Place = ""
		}
		gear.usual = gear.Place
		return gear.Item == nil
	})
}

func (g *Game) relinkHolder(b *Holder) {
	for i := range b.Gained {
		game.Relink(g.Game, g.Rules.Traits, &b.Gained[i].Trait)
	}
	b.Gained = slices.DeleteFunc(b.Gained, func(gained Gained) bool { return gained.Trait == nil })
	b.Stores = renamedKeys(b.Stores, g.renamedKey)
}

func (g *Game) rename(kind *pack.Kind, t Tally) {
	for i := range t {
		t[i].Name = g.Content.Renamed(kind.Name, t[i].Name)
	}
}

// renamedKey returns the present form of a KIND.ID.
func (g *Game) renamedKey(key string) string {
	if kind, id, dotted := strings.Cut(key, "."); dotted {
		return kind + "." + g.Content.Renamed(kind, id)
	}
	return key
}

// renameKeys follows renames in the state that names entries by bare strings.
func (g *Game) renameKeys() {
	g.rename(g.Rules.Monsters.Kind, g.Slain)
	for i, key := range g.Next {
		g.Next[i] = g.renamedKey(key)
	}
	g.Ended = renamedKeys(g.Ended, func(id string) string { return g.Content.Renamed(g.Rules.Quests.Name, id) })
	g.Replaced = renamedKeys(g.Replaced, g.renamedKey)
	for key, other := range g.Replaced {
		g.Replaced[key] = g.renamedKey(other)
	}
	for i, id := range g.Trail {
		g.Trail[i] = g.Content.Renamed(g.Rules.Regions.Name, id)
	}
}

func renamedKeys[M ~map[string]V, V any](m M, rename func(string) string) M {
	if len(m) == 0 {
		return nil
	}
	renamed := make(M, len(m))
	for key, value := range m {
		renamed[rename(key)] = value
	}
	return renamed
}
