package state

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"norn/interp/family/rules"
)

// A DungeonState is a dungeon as far as the party has explored it.
type DungeonState struct {
	Dungeon *rules.Dungeon `json:"id"`
	// Rooms holds the rooms that the party has seen, by id. At is the id of the room that it is in.
	Rooms map[string]*Room `json:"rooms"`
	At    string           `json:"at,omitempty"`
}

// A Room is a room that the party has seen.
type Room struct {
	ID string `json:"-"`
	// Number counts the rooms in the order that they were seen, from 1.
	Number int `json:"number"`
	// A room is either Written by a pack, or made from a Shape. A made room has its own Floor and exits.
	Written *rules.Room    `json:"-"`
	Shape   *rules.Shape   `json:"shape,omitempty"`
	Floor   []rules.Square `json:"floor,omitempty"`
	Made    []rules.Way    `json:"ways,omitempty"`

	// From is the room that the party last walked in from. It is empty for outside.
	From string `json:"from,omitempty"`
	// Taken holds the exits that have been used in either direction. Found holds the secret exits that the party has
	// found.
	Taken Directions `json:"taken,omitempty"`
	Found Directions `json:"found,omitempty"`
	// Cleared is set once the party has come through it without running.
	Cleared  bool     `json:"cleared,omitempty"`
	Searched bool     `json:"searched,omitempty"`
	Tags     []string `json:"tags,omitempty"`
	Waiting  *Waiting `json:"waiting,omitempty"`
}

// Directions is a set of directions, as bits.
type Directions int

// Has reports whether a direction is in the set.
func (set Directions) Has(d rules.Direction) bool { return set&(1<<d) != 0 }

// Add puts a direction in the set.
func (set *Directions) Add(d rules.Direction) { *set |= 1 << d }

// Waiting is foes that the party has run from, as they were left.
type Waiting struct {
	Monster *rules.Monster `json:"monster"`
	Foes    []*Foe         `json:"foes"`
	Steady  bool           `json:"steady,omitempty"`
	// Rows maps each table that led to these foes to the KIND.ID that it gave. The table gives the same again when the
	// party returns.
	Rows map[string]string `json:"rows,omitempty"`
}

// Chamber returns the room as its pack has it.
func (r *Room) Chamber() *rules.Chamber {
	if r.Shape != nil {
		return &r.Shape.Chamber
	}
	return &r.Written.Chamber
}

// Name returns what the room is called. The name of a room that was made from a shape includes its number.
func (r *Room) Name() string {
	if r.Shape != nil {
		return r.Shape.Name + " " + r.ID
	}
	return r.Written.Name
}

// Ways lists all its exits, known or not.
func (r *Room) Ways() []rules.Way {
	if r.Shape != nil {
		return r.Made
	}
	return r.Written.Ways
}

// Knows reports whether one of its exits is no secret to the party.
func (r *Room) Knows(way rules.Way) bool {
	return !way.Secret || (r.Found | r.Taken).Has(way.Direction)
}

// Has reports whether the room was written with a tag, or has gained it.
func (r *Room) Has(tag string) bool { return r.Chamber().Is(tag) || slices.Contains(r.Tags, tag) }

// IsWayOut reports whether the party can leave from the room.
func (r *Room) IsWayOut() bool { return r.Has(rules.EntranceTag) || r.Has(rules.WayOutTag) }

// CurrentDungeon returns the dungeon that the party is in, or nil.
func (s *State) CurrentDungeon() *DungeonState {
	if len(s.Inside) == 0 {
		return nil
	}
	return s.Inside[len(s.Inside)-1]
}

// Room returns the room that the party is in, or nil.
func (s *State) Room() *Room {
	if d := s.CurrentDungeon(); d != nil {
		return d.Rooms[d.At]
	}
	return nil
}

// Is reports whether the party's room, or the dungeon, has a tag.
func (d *DungeonState) Is(tag string) bool {
	room := d.Rooms[d.At]
	switch {
	case tag == rules.AnyTag || room.Has(tag) || d.Dungeon.Has(tag):
		return true
	case tag == rules.LastTag:
		return d.Untried() == 0
	case tag == rules.DoorTag || tag == rules.SecretTag:
		return slices.ContainsFunc(room.Ways(), func(way rules.Way) bool {
			return way.To == room.From && way.To != "" && (way.Secret || way.Door && tag == rules.DoorTag)
		})
	}
	return tag == rules.SearchedTag && room.Searched || tag == rules.WayOutTag && room.IsWayOut()
}

// Untried counts the known exits that have yet to be taken.
func (d *DungeonState) Untried() (n int) {
	for _, room := range d.Rooms {
		for _, way := range room.Ways() {
			if room.Knows(way) && !room.Taken.Has(way.Direction) {
				n++
			}
		}
	}
	return n
}

// InOrder lists the rooms as they were seen.
func (d *DungeonState) InOrder() []*Room {
	return slices.SortedFunc(maps.Values(d.Rooms), func(a, b *Room) int {
		return cmp.Or(a.Number-b.Number, strings.Compare(a.ID, b.ID))
	})
}

// See returns the party's record of a written room, and makes one if this is the first sight of it.
func (d *DungeonState) See(written *rules.Room) *Room {
	if d.Rooms[written.ID] == nil {
		d.add(&Room{ID: written.ID, Written: written})
	}
	return d.Rooms[written.ID]
}

// Cross notes that the party has walked from this room to another, and returns the other room.
func (r *Room) Cross(way rules.Direction, to *Room) *Room {
	r.Taken.Add(way)
	taken := r.Ways()[slices.IndexFunc(r.Ways(), func(w rules.Way) bool { return w.Direction == way })]
	for _, back := range to.Ways() {
		sameDoor := back.Exit == taken.Exit || !back.Back && !taken.Back
		if back.To == r.ID && back.Direction.Side() == way.Back() && sameDoor {
			to.Taken.Add(back.Direction)
		}
	}
	to.From = r.ID
	return to
}

func (d *DungeonState) add(room *Room) {
	room.Number = len(d.Rooms) + 1
	if room.Shape != nil && room.Number == 1 || room.Shape == nil && room.Written == d.Dungeon.Written[0] {
		room.Tags = []string{rules.EntranceTag}
	}
	set(&d.Rooms, room.ID, room)
}

// Known returns a dungeon as the party knows it, or nil if it has never been there, or it
// will be made afresh.
func (s *State) Known(dungeon *rules.Dungeon) *DungeonState {
	is := func(d *DungeonState) bool { return d.Dungeon == dungeon }
	if dungeon.Remade {
		return First(s.Inside, is)
	}
	return cmp.Or(First(s.Inside, is), First(s.Delves, is))
}

// GoInto puts the party in a dungeon, and out of any that it had entered from there.
func (s *State) GoInto(d *DungeonState) {
	for slices.Contains(s.Inside, d) {
		s.ComeOut()
	}
	s.Delves = Only(s.Delves, func(left *DungeonState) bool { return left.Dungeon != d.Dungeon })
	s.Inside = append(s.Inside, d)
}

// ComeOut takes the party out of the dungeon that it is in.
func (s *State) ComeOut() {
	d := s.CurrentDungeon()
	s.Inside = s.Inside[:len(s.Inside)-1]
	s.Delves = append(s.Delves, d)
}

// LeaveDungeons takes the party out of every dungeon.
func (s *State) LeaveDungeons() {
	for len(s.Inside) > 0 {
		s.ComeOut()
	}
}

// Left reports whether the dungeon that the party last came out of has an id or a tag.
func (s *State) Left(tag string) bool {
	return len(s.Delves) > 0 && s.Delves[len(s.Delves)-1].Dungeon.Has(tag)
}

// Marked reports whether the world has a mark.
func (s *State) Marked(mark string) bool {
	_, found := slices.BinarySearch(s.Marks, mark)
	return found
}

// Mark has the world remember a word, or else forget it.
func (s *State) Mark(mark string, remembered bool) {
	if i, found := slices.BinarySearch(s.Marks, mark); remembered && !found {
		s.Marks = slices.Insert(s.Marks, i, mark)
	} else if found && !remembered {
		s.Marks = slices.Delete(s.Marks, i, i+1)
	}
}
