package cases

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A fact is the actual value of one key of `expect`, when a case stops.
type fact struct {
	values []string
	match  matching
}

// A matching says how an expectation is compared with a fact.
type matching uint8

const (
	exactly  matching = iota
	anyOrder          // The same items.
	among             // Each expected item is one of the fact's.
	notAmong
	within // Each expected item is part of one of the fact's.
	notWithin
)

func one[T string | int | bool](value T) fact { return fact{values: []string{fmt.Sprint(value)}} }

func (f fact) meets(want []string) bool {
	switch f.match {
	case exactly:
		return slices.Equal(f.values, want)
	case anyOrder:
		return slices.Equal(slices.Sorted(slices.Values(f.values)), slices.Sorted(slices.Values(want)))
	default:
		return !slices.ContainsFunc(want, func(item string) bool {
			found := slices.ContainsFunc(f.values, func(have string) bool {
				return have == item || f.match >= within && strings.Contains(have, item)
			})
			return found == (f.match == notAmong || f.match == notWithin)
		})
	}
}

func (p *casePlayer) checkExpectations() {
	if p.Expect == nil {
		return
	}
	truths := p.truths()
	var check func(key string, want *pack.Node)
	check = func(key string, want *pack.Node) {
		if want.Type == pack.Table {
			for _, inner := range want.Keys {
				check(strings.TrimPrefix(key+"."+inner, "."), want.Get(inner))
			}
			return
		}
		have, known := p.lookUp(truths, key)
		switch {
		case !known:
			p.faults.Addf(want.Pos, "there is nothing called %s to expect%s", key,
				text.Hint(key, slices.Sorted(maps.Keys(truths))))
		case have.meets(text.Each(want.Each(), (*pack.Node).Word)):
		case have.match == within && key != "refused", have.match == notWithin:
			p.faults.Addf(want.Pos, "expected %s = %s; --verbose shows what was said", key, want)
		default:
			p.faults.Addf(want.Pos, "expected %s = %s, but it is %s (stopped at %s)", key, want,
				cmp.Or(show(have.values), "empty"),
				p.next)
		}
	}
	check("", p.Expect)
}

func show(values []string) string {
	if len(values) == 1 {
		return values[0]
	}
	return "[" + strings.Join(values, ", ") + "]"
}

func (p *casePlayer) lookUp(truths map[string]fact, key string) (fact, bool) {
	if have, known := truths[key]; known {
		return have, true
	}
	subject, rest, _ := strings.Cut(key, ".")
	if subject == "store" {
		path := strings.Split(rest, ".")
		store := p.game.Progress.Stores[p.pack()]
		if store[path[0]] == nil {
			store = p.game.Progress.Stores[p.game.Content.Game().ID]
		}
		return storedFact(store, path)
	}
	have, known := truths[text.Fold(subject)+"."+rest]
	return have, known
}

// storedFact follows a path into a store. A list's items are numbered from 1, and
// also go by their ids; "length" counts them.
func storedFact(value any, path []string) (fact, bool) {
	switch value := value.(type) {
	case map[string]any:
		if len(path) > 0 && path[0] == "length" && value["length"] == nil {
			return one(len(value)), true
		} else if len(path) > 0 {
			return storedFact(value[path[0]], path[1:])
		}
		return fact{values: slices.Sorted(maps.Keys(value)), match: anyOrder}, true
	case []any:
		if len(path) == 0 {
			return fact{values: text.Each(value, func(item any) string { return fmt.Sprint(item) })}, true
		} else if path[0] == "length" {
			return one(len(value)), true
		}
		for i, item := range value {
			if record, _ := item.(map[string]any); path[0] == strconv.Itoa(i+1) || record["id"] == path[0] {
				return storedFact(item, path[1:])
			}
		}
		return fact{}, false
	case nil:
		return one("nil"), len(path) == 0
	case float64:
		return one(int(value)), len(path) == 0
	}
	return one(fmt.Sprint(value)), len(path) == 0
}

func (p *casePlayer) truths() map[string]fact {
	truths := map[string]fact{
		"next":        one(p.next),
		"result":      one(p.game.Result()),
		"reason":      one(p.game.Progress.Reason),
		"said":        {p.told, within},
		"not_said":    {p.told, notWithin},
		"refused":     {p.refusals, within},
		"options":     {p.options, among},
		"not_options": {p.options, notAmong},
	}
	if g := engine.Of(p.game); g != nil {
		worldFacts(truths, g)
		foeFacts(truths, g)
		for _, h := range slices.Concat(g.State.Fallen, g.State.Party) {
			heroFacts(truths, g, h)
		}
	}
	return truths
}

func itemIDs(gear []*state.Gear, wanted func(*state.Gear) bool) fact {
	gear = slices.DeleteFunc(slices.Clone(gear), func(item *state.Gear) bool { return wanted != nil && !wanted(item) })
	return fact{text.Each(gear, func(item *state.Gear) string { return item.Item.ID }), anyOrder}
}

func traitIDs(gained []state.Gained) []string {
	return text.Each(gained, func(g state.Gained) string { return g.Trait.ID })
}

func worldFacts(truths map[string]fact, g *engine.Engine) {
	truths["region"] = one(g.State.Region.ID)
	truths["home"] = one(g.State.Home.ID)
	truths["must_explore"] = one(g.State.Owed)
	truths["phase"] = one("")
	truths["town"] = one("")
	if g.State.Phase != nil {
		truths["phase"] = one(g.State.Phase.ID)
	}
	if g.State.Town != nil {
		truths["town"] = one(g.State.Town.ID)
	}
	truths["dungeon"] = one("")
	truths["room"] = one("")
	truths["marks"] = fact{g.State.Marks, anyOrder}
	if d := g.State.CurrentDungeon(); d != nil {
		truths["dungeon"] = one(d.Dungeon.ID)
		truths["room"] = one(d.At)
		truths["rooms"] = one(len(d.Rooms))
	}
	truths["party.order"] = fact{values: text.Each(g.State.Party, func(h *state.Hero) string { return h.ID })}
	truths["held_dice"] = fact{
		text.Each(g.State.HeldDice, func(d state.HeldDie) string { return strconv.Itoa(d.Face) }), anyOrder,
	}
	truths["world.traits"] = fact{traitIDs(g.State.World.Gained), anyOrder}
	truths["party.traits"] = fact{traitIDs(g.State.Common.Gained), anyOrder}
	truths["party.size"] = one(len(g.State.Party))
	truths["party.gear"] = itemIDs(g.State.Common.Gear, nil)
	truths["party.classes"] = fact{values: text.Each(g.State.Party, func(h *state.Hero) string { return h.Class.ID })}
	truths["party.levels"] = fact{
		values: text.Each(g.State.Party, func(h *state.Hero) string { return strconv.Itoa(h.TrueLevel) }),
	}
	for _, counter := range g.Rules.Counters.All {
		truths["party."+wordFor(g, &counter.Head)] = one(g.State.Count(nil, counter))
	}
	truths["party."+g.Rules.Party.Money.ID] = one(g.Money.Of(nil))
	for _, quest := range g.Rules.Quests.All {
		truths["quest."+quest.ID] = one(g.State.QuestState(quest))
		if taken := g.State.Active(quest); taken != nil {
			truths["step."+quest.ID] = one(taken.StepID)
			if region := taken.Region(); region != nil {
				truths["place."+quest.ID] = one(region.ID)
			}
		}
	}
}

func foeFacts(truths map[string]fact, g *engine.Engine) {
	e := g.Encounters.Last
	if e == nil {
		return
	}
	life := 0
	for _, f := range e.Foes {
		life += f.LifeLeft()
	}
	truths["foes.id"] = one(wordFor(g, &e.Monster.Head))
	truths["foes.left"] = one(e.Left())
	truths["foes.life"] = one(life)
	truths["foes.reaction"] = one("")
	truths["foes.outcome"] = one(e.Outcome)
	if e.Reaction != nil {
		truths["foes.reaction"] = one(e.Reaction.ID)
	}
	if len(e.Foes) > 0 {
		first := e.Foes[0]
		if e == g.State.Encounter && e.Left() > 0 {
			first = g.Traits.Targets()[0]
		}
		truths["foes.level"] = one(g.Traits.FoeLevel(first))
		truths["foes.attacks"] = one(g.Traits.FoeAttacks(first))
	}
}

func heroFacts(truths map[string]fact, g *engine.Engine, h *state.Hero) {
	set := func(key string, f fact) { truths[h.ID+"."+key] = f }
	set("life", one(g.Traits.Life(h)))
	set("max_life", one(g.Traits.MaxLife(h)))
	set("wounds", one(h.Wounds))
	set("level", one(h.TrueLevel))
	set("effective_level", one(g.Traits.Level(h)))
	set("class", one(h.Class.ID))
	set("traits", fact{traitIDs(h.Gained), anyOrder})
	set("gear", itemIDs(h.Gear, nil))
	set("using", itemIDs(h.Gear, (*state.Gear).InUse))
	set("gear_titles", fact{text.Each(h.Gear, func(gear *state.Gear) string { return gear.Title(nil) }), anyOrder})
	set("status", one("active"))
	if h.Fate != nil {
		set("status", one(h.Fate.ID))
	}
	for _, counter := range g.Rules.Counters.All {
		set(wordFor(g, &counter.Head), one(g.State.Count(h, counter)))
	}
	for _, kind := range g.Rules.Wounds.All {
		set(kind.ID, one(h.Scars[kind.ID]))
	}
}

// Expectations documents the keys of expect.
func Expectations() []rules.Keyword {
	return []rules.Keyword{
		{Name: "next", Doc: "The id of the question, or the purpose of the die, at which the case stopped; or `end`."},
		{Name: "result", Doc: "`won`, `lost`, or empty. The loss of the last hero ends a game only with `go_on`."},
		{Name: "reason", Doc: "Why the game ended: its `reason`, or else the KIND.ID of what ended it."},
		{Name: "said, not_said", Doc: "Pieces of text that were, or were not, told."},
		{
			Name: "refused",
			Doc:  "Pieces of the errors for refused lines. With this key, a refused line does not fail the case.",
		},
		{Name: "options, not_options", Doc: "Lines that are, or are not, on offer where the case stopped."},
		{
			Name: "store.PATH",
			Doc: "A value in the store of the case's pack, or else of the game. A list's items go by number or id, " +
				"and `length` counts them.",
		},
		{Name: "region, home, town, phase", Doc: "Ids. The last two are empty if there is none."},
		{
			Name: "dungeon, room, rooms",
			Doc:  "Ids, which are empty outside; and how many of the dungeon's rooms have been seen.",
		},
		{Name: "marks", Doc: "All that the world remembers, in any order."},
		{Name: "must_explore", Doc: "Whether the region must be explored before the party may leave."},
		{Name: "held_dice", Doc: "The faces held, in any order."},
		{
			Name: "quest.ID, step.ID, place.ID",
			Doc:  "A quest's state (`open`, `done`, `failed` or empty), its step, and that step's region.",
		},
		{
			Name: "party.size, .order, .classes, .levels, .gear, .traits, .COUNTER",
			Doc:  "The members, escorts included, and what the party has in common. Money is summed.",
		},
		{Name: "world.traits", Doc: "The traits that the world has gained."},
		{Name: "HERO.life, .max_life, .wounds, .level, .effective_level, .class", Doc: "`level` ignores curses."},
		{Name: "HERO.COUNTER, HERO.WOUND", Doc: "Each counter and each lasting kind of wound, by its id."},
		{Name: "HERO.status", Doc: "`active`, or the id of a fate."},
		{
			Name: "HERO.gear, .using, .gear_titles, .traits",
			Doc:  "All items, those in use, their names on screen, and gained traits; in any order.",
		},
		{
			Name: "foes.id, .left, .life, .reaction, .outcome",
			Doc:  "Of the present or last encounter. Foes who fled count as 0.",
		},
		{Name: "foes.level, .attacks", Doc: "The level to hit them now, and one foe's attacks in a round."},
	}
}

// wordFor returns the word by which the case's own pack names an entry.
func wordFor(g *engine.Engine, e *pack.Head) string { return g.Game.Content.WordFor(e, g.Game.Typist) }
