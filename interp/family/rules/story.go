package rules

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
)

// checkStory reads the entries as a story, and finds its loose ends. It also names their questions.
func (r *Rules) checkStory(b *pack.Binder, entries []game.Described) {
	ends := ending(entries)
	all := newReach()
	ends.checkLoops(b, entries)
	for _, entry := range entries {
		for _, owned := range EffectsOf(entry) {
			owned.Identify(owned.Asks, strings.TrimSuffix(entry.Heading().Key()+"."+owned.Part, "."))
			owned.checkOwnCounters(b, hasHero(entry, owned))
			owned.Walk(func(e *Effect) {
				all.note(e)
				if e.Options == nil {
					return
				}
				ends.checkWayOut(b, e)
				if e.Asks == session.DiceQuestion {
					b.Addf(e.node.At("choices"),
						"the question %q is the one that asks for real dice; give this entry another id", e.Asks)
				}
			})
		}
	}
	for _, table := range r.Content.Tables.All {
		refuseOwnCounter(b, table.Node, "roll", &table.Roll)
	}
	for _, c := range r.conditions {
		r.checkAsked(b, c, all)
		r.Formation = r.Formation || c.Place != nil
	}
	for _, d := range r.Dungeons.All {
		if d.Written != nil {
			d.checkRooms(b, entries, all.rooms)
		}
	}
}

// checkAsked finds the marks that a condition asks for and nothing sets, and the items that
// nothing gives.
func (r *Rules) checkAsked(b *pack.Binder, c *Condition, all *reach) {
	for _, mark := range c.Marked {
		if !all.marks[mark] && !b.Quoted(mark) {
			hint := b.Hint(mark, func() []string { return slices.Sorted(maps.Keys(all.marks)) })
			b.Warnf(c.node.Where(mark, "marked"),
				"the mark %q is asked for, but never set; add mark = %[1]q to an effect%s", mark,
				strings.Replace(hint, ";", ", or", 1))
			all.marks[mark] = true // Once is enough.
		}
	}
	for _, tag := range c.Carrying {
		holds := func(item *Item) bool { return item.Holds(tag) }
		if slices.ContainsFunc(r.Items.All, holds) && !slices.ContainsFunc(r.Items.All, func(item *Item) bool {
			return holds(item) && b.Named(item)
		}) {
			b.Warnf(c.node.Where(tag, "carrying"),
				"%q is asked for, but never given; name it in a row, under give, or under then, as in then = %[1]q",
				tag)
		}
	}
}

// A reach is the set of entries, marks and items that some part of the story can lead to.
type reach struct {
	seen         map[game.Described]bool
	marks, rooms map[string]bool
	items        []*Item
	choices      []*Choice
}

func newReach() *reach {
	return &reach{seen: map[game.Described]bool{nil: true}, marks: map[string]bool{}, rooms: map[string]bool{}}
}

func (x *reach) note(e *Effect) {
	for _, mark := range e.Mark {
		x.marks[mark] = true
	}
	x.rooms[e.Go] = true
}

// add adds an entry, with all that it leads to but the rooms of dungeons.
func (x *reach) add(entry game.Described) {
	if x.seen[entry] {
		return
	}
	x.seen[entry] = true
	switch entry := entry.(type) {
	case *Item:
		x.items = append(x.items, entry)
	case *Class:
		addEach(x, entry.Gear)
	case *Region:
		x.add(&entry.Table)
	case *game.Table:
		for _, result := range entry.All() {
			x.add(result.To.Described)
		}
	}
	for _, owned := range EffectsOf(entry) {
		owned.Walk(x.addEffect)
	}
}

func addEach[T game.Described](x *reach, entries []T) {
	for _, entry := range entries {
		x.add(entry)
	}
}

func (x *reach) addEffect(e *Effect) {
	x.note(e)
	x.choices = append(x.choices, e.Options...)
	addEach(x, e.Give)
	addEach(x, e.Grant)
	for _, next := range e.Then {
		x.add(next.Described)
	}
	if e.Meet != nil {
		x.add(e.Meet.Foes.Described)
	}
	for i := 0; e.Shop != nil && i < len(e.Shop.Goods); i++ {
		x.add(e.Shop.Goods[i].What)
	}
}

// Choices lists the choices that a dungeon and its rooms can lead to.
func (d *Dungeon) Choices() []*Choice {
	x := newReach()
	x.add(d)
	addEach(x, d.Written)
	return x.choices
}

// opens reports whether the marks and the items within reach could open an exit.
func (x *reach) opens(b *pack.Binder, exit *Exit) bool {
	marked := func(mark string) bool { return x.marks[mark] || b.Quoted(mark) }
	carried := func(tag string) bool {
		return b.Quoted(tag) || slices.ContainsFunc(x.items, func(item *Item) bool { return item.Holds(tag) })
	}
	when := &exit.When
	return (when.Marked == nil || slices.ContainsFunc(when.Marked, marked)) &&
		(when.Carrying == nil || slices.ContainsFunc(when.Carrying, carried))
}

// explore returns the rooms that can be reached from some rooms by open exits. It reports each room as it is reached,
// since the room may open more exits.
func (d *Dungeon) explore(from []*Room, open func(Way) bool, visit func(*Room)) map[*Room]bool {
	reached := map[*Room]bool{}
	var shut []Way
	for queue := slices.Clone(from); len(queue) > 0; {
		for ; len(queue) > 0; queue = queue[1:] {
			if room := queue[0]; !reached[room] {
				reached[room] = true
				visit(room)
				for _, way := range room.Ways {
					if open(way) {
						queue = append(queue, d.Rooms[way.To])
					} else {
						shut = append(shut, way)
					}
				}
			}
		}
		shut = slices.DeleteFunc(shut, func(way Way) bool {
			if open(way) {
				queue = append(queue, d.Rooms[way.To])
			}
			return open(way)
		})
	}
	return reached
}

// checkRooms finds the rooms that nothing leads to, the keys that lie behind their own doors,
// and the rooms that send the party round for ever.
func (d *Dungeon) checkRooms(b *pack.Binder, entries []game.Described, sentTo map[string]bool) {
	starts := slices.DeleteFunc(slices.Clone(d.Written), func(room *Room) bool {
		return room != d.Written[0] && !sentTo[room.ID]
	})
	inside, locked := newReach(), false
	joined := d.explore(starts, func(way Way) bool {
		locked = locked || way.Exit.When.Marked != nil || way.Exit.When.Carrying != nil
		return true
	}, func(*Room) {})
	for _, room := range d.Written {
		if !joined[room] {
			b.Warnf(room.Node.Pos, "the room %s cannot be reached: no exit leads to it from the entrance; add one, "+
				"such as exits.south = %q", room.ID, d.Written[0].ID)
		}
		d.checkSending(b, room)
	}
	if !locked {
		return
	}
	addEach(inside, d.Written)
	known := newReach()
	for _, entry := range entries {
		if item, is := entry.(*Item); is && item.ForSale() || !is && !inside.seen[entry] {
			known.add(entry)
		}
	}
	opened := d.explore(starts, func(way Way) bool { return known.opens(b, way.Exit) },
		func(room *Room) { known.add(room) })
	for _, room := range d.Written {
		for _, way := range room.Ways {
			if opened[room] && !opened[d.Rooms[way.To]] && inside.opens(b, way.Exit) {
				b.Warnf(way.Exit.When.node.Pos,
					"the room %s cannot be reached: what opens the way to it lies only beyond; put that in a room "+
						"on this side", way.To)
			}
		}
	}
}

// checkSending follows the rooms that always send the party on, to see if they come back to one.
func (d *Dungeon) checkSending(b *pack.Binder, start *Room) {
	path := []string{start.ID}
	for room := start; len(path) <= MaxDepth; {
		e := room.Again
		if e == nil || e.When.Given || e.Unless.Given || e.Options != nil || e.Meet != nil || d.Rooms[e.Go] == nil {
			return
		}
		room = d.Rooms[e.Go]
		path = append(path, e.Go)
		if room == start {
			b.Addf(start.Again.node.At("go"), "these rooms loop without end: %s; take out a go, or put it in a choice",
				strings.Join(path, " → "))
			return
		}
	}
}
