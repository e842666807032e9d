// Package edit is the commands by which an author tries content out, and a player brings in a
// game from paper. All but rename mark the game as edited.
package edit

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

type editor struct{ *engine.Engine }

// Menu returns a function that adds the editing commands to the menu of a free prompt.
func Menu(g *engine.Engine) func(*session.Menu) { return editor{g}.menu }

// A parser reads the words after a command, and returns a function that carries the command out.
type parser = func(tail string) (func(), error)

func (e editor) menu(m *session.Menu) {
	g, r := e.Engine, e.Rules
	e.add(m, "meet", nil, "FOE", entryTail(r.Monsters, e, func(monster *rules.Monster) {
		g.Encounters.MeetRow(monster)
	}))
	e.add(m, "goto", nil, "REGION", e.readPlace)
	e.add(m, "enlist", nil, "CLASS", entryTail(r.Classes, e, func(class *rules.Class) { g.Story.Play(class) }))
	e.add(m, "trigger", nil, "ENTRY", func(tail string) (func(), error) {
		entry, err := e.pick(tail, r.Events.Name, r.Content.Tables.Name, r.Towns.Name, r.Quests.Name, r.Dungeons.Name)
		if table, ok := entry.(*game.Table); ok {
			return func() { g.Story.RollTable(table, 0) }, err
		}
		return func() { g.Encounters.MeetRow(entry) }, err
	})
	for _, verb := range []string{"mark", "unmark"} {
		e.add(m, verb, nil, "WORD", func(word string) (func(), error) {
			return func() { e.State.Mark(word, verb == "mark") }, game.CheckName(word)
		})
	}
	e.add(m, "give", nil, "ITEM HERO", e.readGift)
	if !m.Wants("grant", "revoke", "set", "rename") {
		return
	}
	for _, h := range e.State.Party {
		e.add(m, "grant", h, "TRAIT", entryTail(r.Traits, e, func(t *rules.Trait) { g.Party.Grant(h, t) }))
		e.add(m, "revoke", h, "TRAIT", entryTail(r.Traits, e, func(t *rules.Trait) { h.Revoke(e.Game, t.ID) }))
		e.add(m, "set", h, "KEY NUMBER", func(tail string) (func(), error) { return e.readSet(h, tail) })
		m.Add(session.Option{
			Move:   session.Move{Verb: "rename", Hero: h.ID},
			About:  facts.OfferEdit,
			Group:  "rename HERO NAME",
			Tail:   "NAME",
			Hidden: true,
			Parse: func(name string) (func(), error) {
				return func() { g.Party.Rename(h, name) }, g.Party.CheckName(name)
			},
		})
	}
}

func (e editor) add(m *session.Menu, verb string, h *state.Hero, tail string, parse parser) {
	if !m.Wants(verb) {
		return
	}
	option := session.Option{
		Move: game.Verb(verb), About: facts.OfferEdit, Group: verb + " " + tail, Tail: tail, Hidden: true, Edits: true,
	}
	if h != nil {
		option.Hero = h.ID
		option.Group = verb + " HERO " + tail
	}
	option.Parse = func(tail string) (func(), error) {
		do, err := parse(tail)
		return func() {
			e.Game.Progress.Edited = true
			do()
		}, err
	}
	m.Add(option)
}

// entryTail returns a parser for words that name one entry of some kind, such as a monster.
func entryTail[T any](shelf pack.Shelf[T], e editor, do func(*T)) parser {
	return func(tail string) (func(), error) {
		entry, err := e.pick(tail, shelf.Name)
		return func() { do(shelf.Get(entry.Heading().ID)) }, err
	}
}

// readPlace reads a region, or a room as DUNGEON.ROOM.
func (e editor) readPlace(tail string) (func(), error) {
	name, roomID, _ := strings.Cut(tail, ".")
	dungeon := e.Rules.Dungeons.Get(name)
	if dungeon == nil || roomID == "" {
		return entryTail(e.Rules.Regions, e, func(region *rules.Region) { e.Travel.MoveTo(region, false) })(tail)
	}
	room := dungeon.Rooms[roomID]
	if room == nil {
		return nil, fmt.Errorf("%s has no room %q", dungeon.ID, text.Clip(roomID, 40))
	}
	return func() {
		e.State.LeaveDungeons()
		e.Dungeons.Enter(dungeon, room)
	}, nil
}

func (e editor) readGift(tail string) (func(), error) {
	last := strings.LastIndex(tail, " ")
	h, err := e.State.FindMember(tail[last+1:])
	if err != nil || last < 0 {
		return nil, fmt.Errorf("type the item and then the hero, as in: give ITEM %s", e.State.Party[0].ID)
	}
	entry, err := e.pick(tail[:last], e.Rules.Items.Name)
	if err != nil {
		return nil, err
	}
	item := entry.(*rules.Item)
	if item.Type == rules.PartyKind {
		return func() { e.Gear.OfferFound(item) }, nil
	}
	if why := e.Fitter.CannotCarry(h, &state.Gear{Item: item}); !why.None() {
		return nil, why
	}
	return func() { e.Gear.Give(h, item, false) }, nil
}

func (e editor) readSet(h *state.Hero, tail string) (func(), error) {
	r := e.Rules
	key, number, _ := strings.Cut(strings.ToLower(tail), " ")
	unscarred := func() int { return e.Traits.MaxLife(h) - h.Scars.Sum() }
	var set func(n int)
	lowest, highest := 0, script.MaxNumber
	switch counter, wound := r.Counters.Get(r.Content.Resolve(r.Counters.Name, key, e.Game.Typist)),
		r.Wounds.Get(key); {
	case key == "life":
		lowest = 1
		highest = unscarred()
		set = func(n int) { h.Wounds = unscarred() - n }
	case key == "level" && h.IsHero():
		lowest = 1
		highest = r.Levels.Cap
		set = func(n int) {
			for h.TrueLevel = min(h.TrueLevel, n); h.TrueLevel < n; {
				e.Party.GainLevel(h, true)
			}
		}
	case counter != nil:
		set = func(n int) { e.State.Add(h, counter, n-e.State.Count(h, counter)) }
	case wound != nil:
		highest = unscarred() - 1 + h.Scars[key]
		set = func(n int) { h.Scars.Add(key, n-h.Scars[key]) }
	default:
		return nil, fmt.Errorf("%q cannot be set%s", text.Clip(key, 40),
			text.Hint(key, slices.Concat([]string{"life", "level"}, r.Counters.IDs(), r.Wounds.IDs())))
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < lowest || n > highest {
		return nil, fmt.Errorf("%s must be a whole number from %d to %d", key, lowest, highest)
	}
	return func() {
		set(n)
		for _, kind := range slices.Sorted(maps.Keys(h.Scars)) {
			h.Scars.Add(kind, min(unscarred()-1, 0))
		}
		h.Wounds = max(min(h.Wounds, unscarred()-1), 0)
		e.Game.Tell(facts.Edited{Hero: h, Key: key, Value: n})
	}, nil
}

// pick returns the entry that an author names. Any entry may be named, but an error suggests only those that the party
// knows of.
func (e editor) pick(typed string, kinds ...string) (game.Described, error) {
	typed = e.Rules.Content.ResolveAmong(kinds, typed, e.Game.Typist)
	if entry, err := e.Rules.Content.Whole().Pick(typed, kinds...); err == nil {
		return entry, nil
	}
	return e.Game.Known().Pick(typed, kinds...)
}
