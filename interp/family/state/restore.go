package state

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/family/rules"
)

// A linker replaces the ids in a state that has been read from a save with the entries of a game.
type linker struct {
	*State
	game  *game.Game
	rules *rules.Rules
}

// Restore reads a saved state. Whatever the packs no longer have is dropped or replaced,
// and listed in the game's Missing.
func Restore(g *game.Game, saved json.RawMessage) (*State, error) {
	l := linker{&State{}, g, rules.Of(g.Content)}
	if err := json.Unmarshal(saved, l.State); err != nil {
		return nil, fmt.Errorf("the saved state cannot be read: %w", err)
	}
	l.Encounter = nil
	l.Others = slices.DeleteFunc(l.Others, func(c *Company) bool { return c == nil })
	var err error
	l.EachCompany(func() { err = cmp.Or(err, l.relinkCompany()) })
	return l.State, err
}

// relinkCompany relinks the party that is playing, and the world.
func (l linker) relinkCompany() error {
	l.relinkPlaces()
	l.relinkQuests()
	l.relinkDungeons()
	l.relinkHolder(&l.World)
	l.relinkBelongings(&l.Common)
	l.Party, l.Fallen, l.Retired = l.relinkHeroes(l.Party), l.relinkHeroes(l.Fallen), l.relinkHeroes(l.Retired)
	for _, h := range l.Fallen {
		h.Gone = true
		h.Fate = cmp.Or(h.Fate, l.rules.Party.Mishap.Fate)
	}
	for _, h := range l.Retired {
		h.Gone = true
	}
	for i, h := range l.Party {
		if h.ID == "" || slices.IndexFunc(l.Party, func(other *Hero) bool { return other.ID == h.ID }) != i {
			return fmt.Errorf("the saved state cannot be read: member %d of the party has no id of their own", i+1)
		}
	}
	for i := range l.Lineup {
		l.relinkClass(&l.Lineup[i].Class)
	}
	l.HeldDice = slices.DeleteFunc(l.HeldDice, func(d HeldDie) bool { return d.Face < 1 || d.Face > 6 })
	l.StartCounters(l.rules, nil)
	for _, h := range slices.Concat(l.Party, l.Fallen) {
		l.StartCounters(l.rules, h)
	}
	l.renameKeys()
	l.learnRemembered()
	return nil
}

func (l linker) relinkPlaces() {
	r := l.rules
	for _, region := range []**rules.Region{&l.Region, &l.Home, &l.Goal} {
		game.Relink(l.game, r.Regions, region)
	}
	game.Relink(l.game, r.Towns, &l.Town)
	game.Relink(l.game, r.Phases, &l.Phase)
	if l.Journey != nil {
		game.Relink(l.game, r.Regions, &l.Journey.To)
		if l.Journey.To == nil {
			l.Journey = nil
		}
	}
	if l.Home == nil {
		l.Home = r.FirstRegion()
	}
	if l.Region == nil {
		l.Region, l.Journey = l.Home, nil
	}
}

func (l linker) relinkQuests() {
	l.Quests = slices.DeleteFunc(l.Quests, func(e *Quest) bool {
		if e == nil {
			return true
		}
		game.Relink(l.game, l.rules.Quests, &e.Quest)
		if e.Quest == nil {
			return true
		}
		renamedStep := func(id string) string { return l.renamedPart(e.Quest.StepKey(id)) }
		e.StepID = renamedStep(e.StepID)
		e.Places = renamedKeys(e.Places, renamedStep)
		if e.Quest.StepIndex(e.StepID) < 0 {
			l.game.NoteMissing("quest step", e.StepID)
			e.StepID = e.Quest.Steps[0].ID
		}
		for step, region := range e.Places {
			game.Relink(l.game, l.rules.Regions, &region)
			e.Places[step] = region
		}
		l.relinkHolder(&e.Holder)
		return false
	})
}

func (l linker) relinkClass(class **rules.Class) {
	game.Relink(l.game, l.rules.Classes, class)
	if *class == nil {
		*class = l.rules.Playable()[0]
	}
}

func (l linker) relinkHeroes(heroes []*Hero) []*Hero {
	return slices.DeleteFunc(heroes, func(h *Hero) bool {
		if h != nil {
			h.TrueLevel = min(max(h.TrueLevel, 0), rules.MaxLevel)
			l.relinkClass(&h.Class)
			game.Relink(l.game, l.rules.Fates, &h.Fate)
			game.Relink(l.game, l.rules.Causes, &h.Cause)
			l.relinkBelongings(&h.Belongings)
			l.rename(l.rules.Wounds.Kind, &h.Scars)
		}
		return h == nil
	})
}

func (l linker) relinkBelongings(b *Belongings) {
	l.relinkHolder(&b.Holder)
	l.relinkCounts(&b.Counters)
	b.Gear = slices.DeleteFunc(b.Gear, func(gear *Gear) bool {
		if gear == nil {
			return true
		}
		game.Relink(l.game, l.rules.Items, &gear.Item)
		l.relinkHolder(&gear.Holder)
		if !gear.InUse() {
			gear.Place = ""
		}
		gear.ReturnsTo = gear.Place
		return gear.Item == nil
	})
}

func (l linker) relinkHolder(b *Holder) {
	for i := range b.Gained {
		game.Relink(l.game, l.rules.Traits, &b.Gained[i].Trait)
	}
	b.Gained = slices.DeleteFunc(b.Gained, func(gained Gained) bool { return gained.Trait == nil })
	b.Stores = renamedKeys(b.Stores, l.renamedKey)
}

// relinkCounts follows renames, and brings each count within its counter's range.
func (l linker) relinkCounts(counts *Counts) {
	*counts = renamedKeys(*counts, func(id string) string { return l.game.Content.Renamed(l.rules.Counters.Name, id) })
	for id, count := range *counts {
		most := script.MaxNumber
		if counter := l.rules.Counters.Get(id); counter != nil {
			most = counter.Most()
		}
		(*counts)[id] = min(max(count, 0), most)
	}
}

// rename brings up to date a tally of the entries of some kind.
func (l linker) rename(kind *pack.Kind, t *Tally) {
	*t = t.renamed(func(id string) string { return l.game.Content.Renamed(kind.Name, id) })
}

// renamedKey returns the present form of a key such as KIND.ID.
func (l linker) renamedKey(key string) string { return l.game.Content.RenamedKey(key) }

// renamedPart returns the present id of the room or the step that had a key.
func (l linker) renamedPart(key string) string {
	key = l.renamedKey(key)
	return key[strings.LastIndex(key, ".")+1:]
}

// renameKeys follows renames in the state that names entries by bare strings.
func (l linker) renameKeys() {
	l.rename(l.rules.Monsters.Kind, &l.Slain)
	for i, key := range l.Next {
		l.Next[i] = l.renamedKey(key)
	}
	l.Ended = renamedKeys(l.Ended, func(id string) string { return l.game.Content.Renamed(l.rules.Quests.Name, id) })
	l.Replaced = renamedKeys(l.Replaced, l.renamedKey)
	for key, other := range l.Replaced {
		l.Replaced[key] = l.renamedKey(other)
	}
	region := func(id string) string { return l.game.Content.Renamed(l.rules.Regions.Name, id) }
	for i, id := range l.Trail {
		l.Trail[i] = region(id)
	}
	for i := range l.game.Progress.Chronicle {
		deed := &l.game.Progress.Chronicle[i]
		deed.Place = region(deed.Place)
		deed.Towards = region(deed.Towards)
	}
	l.Asking = renamedKeys(l.Asking, func(id string) string { return l.game.Content.Renamed(l.rules.Traits.Name, id) })
	l.World.Used = l.World.Used.renamed(func(used string) string {
		span, key, _ := strings.Cut(used, "/")
		return rules.Span(span).UseKey(l.renamedKey(key))
	})
}

// learnRemembered marks as known every entry that the state shows the party has met. The save may be from before the
// pack had secrets.
func (l linker) learnRemembered() {
	for key := range l.Replaced {
		l.game.Learn(key)
	}
	for used := range l.World.Used {
		_, key, _ := strings.Cut(used, "/")
		l.game.Learn(key)
	}
	for _, q := range l.Quests {
		for i := range q.Quest.StepIndex(q.StepID) + 1 {
			l.game.Learn(q.Quest.StepKey(q.Quest.Steps[i].ID))
		}
	}
	for _, mark := range l.Marks {
		l.game.Learn(rules.MarkKey(mark))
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
