package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// editMenu adds the commands by which an author tries content out, and a player
// brings in a game from paper. All but rename mark the game as edited.
func (g *Game) editMenu(m *session.Menu) {
	r := g.Rules
	add := func(id, group, tail, does string, parse func(tail string) (func(), error)) {
		m.Add(session.Option{ID: id, Group: group + " " + tail, Tail: tail, Text: does, Hidden: true, Edits: true, Parse: func(tail string) (func(), error) {
			do, err := parse(tail)
			return func() {
				g.Base.Edited = true
				do()
			}, err
		}})
	}
	add("meet", "meet", "FOE", "start an encounter", entryTail(g, r.Monsters, func(monster *Monster) { g.meetRow(monster) }))
	add("goto", "goto", "REGION", "put the party in a region", entryTail(g, r.Regions, func(region *Region) { g.moveTo(region, false) }))
	add("enlist", "enlist", "CLASS", "add a hero", entryTail(g, r.Classes, func(class *Class) { g.play(class) }))
	add("trigger", "trigger", "ENTRY", "play an event, table, town or quest", func(tail string) (func(), error) {
		entry, err := g.Content.Pick(tail, r.Events.Name, g.Content.Tables.Name, r.Towns.Name, r.Quests.Name)
		if table, ok := entry.(*game.Table); ok {
			return func() { g.rollTable(table, 0) }, err
		}
		return func() { g.meetRow(entry) }, err
	})
	add("give", "give", "ITEM HERO", "give a hero an item", g.readGift)
	for _, h := range g.Party {
		add("grant "+h.ID, "grant HERO", "TRAIT", "give a hero a trait", entryTail(g, r.Traits, func(t *Trait) { g.grantHero(h, t) }))
		add("revoke "+h.ID, "revoke HERO", "TRAIT", "take a gained trait away", entryTail(g, r.Traits, func(t *Trait) { g.revoke(&h.Holder, t.ID) }))
		add("set "+h.ID, "set HERO", "KEY NUMBER", "set life, level, money or lasting wounds", func(tail string) (func(), error) { return g.readSet(h, tail) })
		m.Add(session.Option{ID: "rename " + h.ID, Group: "rename HERO NAME", Tail: "NAME", Text: "give a hero another name", Hidden: true, Parse: func(name string) (func(), error) {
			return func() {
				g.Recordf("name", "%s is now called %s.", h.Name, name)
				g.renameHero(h, name)
			}, g.checkName(name)
		}})
	}
}

// entryTail returns the parser of a tail that names one entry of a shelf.
func entryTail[T any](g *Game, shelf pack.Shelf[T], do func(*T)) func(string) (func(), error) {
	return func(tail string) (func(), error) {
		entry, err := g.Content.Pick(tail, shelf.Name)
		return func() { do(shelf.Get(entry.Heading().ID)) }, err
	}
}

// renameHero gives a hero another name, and the id that goes with it.
func (g *Game) renameHero(h *Hero, name string) {
	old := h.ID
	if g.Founder == h.Name {
		g.Founder = name
	}
	g.name(h, name)
	h.Former = append(h.Former, old)
	if g.Spare == old {
		g.Spare = h.ID
	}
	for _, e := range g.Quests {
		if e.Escort == old {
			e.Escort = h.ID
		}
	}
	for i := range g.Held {
		if g.Held[i].Owner == old {
			g.Held[i].Owner = h.ID
		}
	}
}

// FindMember returns the one member whose id or name begins as typed.
func (g *Game) FindMember(typed string) (*Hero, error) {
	id := text.Fold(typed)
	found := g.members(func(h *Hero) bool { return h.ID == id })
	if len(found) == 0 {
		found = g.members(func(h *Hero) bool { return id != "" && strings.HasPrefix(h.ID, id) })
	}
	if len(found) != 1 {
		return nil, fmt.Errorf("%q does not name one member of the party%s", text.Clip(typed, 40), text.Hint(typed, text.Each(g.Party, func(h *Hero) string { return h.ID })))
	}
	return found[0], nil
}

func (g *Game) readGift(tail string) (func(), error) {
	last := strings.LastIndex(tail, " ")
	h, err := g.FindMember(tail[last+1:])
	if err != nil || last < 0 {
		return nil, fmt.Errorf("type the item and then the hero, as in: give ITEM %s", g.Party[0].ID)
	}
	entry, err := g.Content.Pick(tail[:last], g.Rules.Items.Name)
	if err != nil {
		return nil, err
	}
	item := entry.(*Item)
	if item.Type == PartyKind {
		return func() { g.find(item) }, nil
	}
	if why := g.cannotCarry(h, &Gear{Item: item}); why != "" {
		return nil, errors.New(why)
	}
	return func() { g.receive(h, &Gear{Item: item}) }, nil
}

func (g *Game) readSet(h *Hero, tail string) (func(), error) {
	r := g.Rules
	key, number, _ := strings.Cut(strings.ToLower(tail), " ")
	var set func(n int)
	lowest, highest := 0, script.MaxNumber
	switch counter, wound := r.Counters.Get(key), r.Wounds.Get(key); {
	case key == "life":
		lowest, highest = 1, h.MaxLife()-h.Scars.Sum()
		set = func(n int) { h.Wounds = highest - n }
	case key == "level" && h.IsHero():
		lowest, highest = 1, r.Levels.Cap
		set = func(n int) {
			h.TrueLevel = min(h.TrueLevel, n)
			for h.TrueLevel < n {
				g.gainLevel(h, true)
			}
		}
	case counter != nil:
		set = func(n int) { g.SetCount(h, counter, n) }
	case wound != nil:
		highest = h.MaxLife() - 1 - h.Scars.Sum() + h.Scars.Get(key)
		set = func(n int) { h.Scars.Add(key, n-h.Scars.Get(key)) }
	default:
		return nil, fmt.Errorf("%q cannot be set%s", text.Clip(key, 40), text.Hint(key, slices.Concat([]string{"life", "level"}, r.Counters.IDs(), r.Wounds.IDs())))
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < lowest || n > highest {
		return nil, fmt.Errorf("%s must be a whole number from %d to %d", key, lowest, highest)
	}
	return func() {
		set(n)
		g.changed()
		if over := h.Scars.Sum() - h.MaxLife() + 1; over > 0 {
			h.Scars.Add(h.Scars[0].Name, -over)
		}
		h.Wounds = max(min(h.Wounds, h.MaxLife()-h.Scars.Sum()-1), 0)
		g.Tellf("edit", "%s: %s is now %d.", h.Name, key, n)
	}, nil
}
