package rules

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// The tags that a room has because of how the game stands, and not because a pack gave them.
const (
	AnyTag      = "any"
	EntranceTag = "entrance"
	WayOutTag   = "way-out"
	DoorTag     = "door"
	SecretTag   = "secret"
	SearchedTag = "searched"
	LastTag     = "last"
	// SideTripTag is had by a dungeon that has no goal.
	SideTripTag = "side-trip"
)

// Visits holds the effects that are played in a room.
type Visits struct {
	Enter  *Effect `toml:"enter" doc:"What happens on coming in, until the party has once come through it without running."`
	Again  *Effect `toml:"again" doc:"What happens on later visits."`
	Search *Effect `toml:"search" doc:"What a search finds, besides any secret exits. A room can be searched once."`
}

// A Chamber is what a written room and a shape have in common.
type Chamber struct {
	Carrier
	Visits
}

func (c *Chamber) chamber() *Chamber { return c }

// A Room is part of a written dungeon. Its traits and actions work while the party is in the room.
type Room struct {
	Chamber
	Exits   map[string][]*Exit `toml:"exits" doc:"Its exits by direction: north, south, east, west, up or down. Each is a room's id, or a table of these keys. A list is several in one wall, from the left or the top, which are typed north, north-2 and so on."`
	Outline string             `toml:"outline" doc:"Its drawing, with north at the top: # is floor, and beside the floor + (a door) or o (an opening) shows where an exit is. If any room has one, the dungeon is drawn square by square."`
	At      []int              `toml:"at" min:"-1000" max:"1000" doc:"Where the top left of its outline lies, as [x, y] in squares. Left out, it adjoins the room that first leads to it."`

	Dungeon *Dungeon
	// Ways lists the room's exits, with those that were written in the room at the other end.
	Ways []Way
	// Floor and Level say where it lies, in a dungeon that is drawn square by square. The entrance's level is 0.
	Floor []Square
	Level int
}

// An Exit leads from one written room to another. It runs both ways unless it says not.
type Exit struct {
	To     string    `toml:"to,short" names:"room" doc:"The room that it leads to."`
	Door   bool      `toml:"door" doc:"It is a door. One that is secret, or that has a when, always is."`
	Secret bool      `toml:"secret" doc:"Only a search finds it."`
	OneWay bool      `toml:"one_way" doc:"It does not lead back."`
	When   Condition `toml:"when" doc:"It can be taken only while this holds. Once it has been, the way back is always open."`
	Unless Condition `toml:"unless" doc:"It cannot while this holds."`
	Closed string    `toml:"closed" doc:"Why it cannot be taken. With this it is shown barred, and not hidden."`
}

// A Way is one end of an exit.
type Way struct {
	Direction Direction `json:"way"`
	// To is the id of the room beyond. In a dungeon made of shapes, it is empty until that room has been made.
	To     string `json:"to,omitempty"`
	Door   bool   `json:"door,omitempty"`
	Secret bool   `json:"secret,omitempty"`
	// At is the square of a shape that it leads from.
	At Square `json:"at"`
	// Exit is the exit as a pack wrote it. Back is set if it was written in the room at the other end.
	Exit *Exit `json:"-"`
	Back bool  `json:"-"`
}

// A Dungeon is rooms to explore.
type Dungeon struct {
	Carrier
	Rooms     map[string]*Room `toml:"rooms" doc:"Its rooms by id. The first is the entrance."`
	Shapes    *game.Table      `toml:"shapes" doc:"In place of rooms: a table of shapes, which is rolled on for each new room."`
	Entrances *game.Table      `toml:"entrances" doc:"The table for its first room, if that is another."`
	Grid      []int            `toml:"grid" doc:"Its width and height in squares, if it is made of shapes. The entrance is in the middle of the bottom edge. Left out, [40, 40]."`
	EveryRoom Visits           `toml:"every_room" doc:"What happens in each of its rooms that does not say for itself."`
	Door      *Effect          `toml:"door" doc:"What happens the first time that each door is opened."`
	Goal      Condition        `toml:"goal" doc:"What the party must do in it. Left out, to come out is enough."`
	Region    *Region          `toml:"region" doc:"A region from whose map prompt the party can enter it at will."`
	Remade    bool             `toml:"remade" doc:"It is forgotten when the party leaves, and is new the next time."`

	// Written is Rooms, in the order written.
	Written []*Room
}

// The limits of a dungeon.
const maxRooms, maxGrid = 10_000, 100

// Check implements pack.Checker.
func (d *Dungeon) Check(b *pack.Binder, n *pack.Node) {
	switch made := n.Get("shapes") != nil; {
	case made && n.Get("rooms") != nil:
		b.Addf(n.At("shapes"), "a dungeon has rooms or shapes, not both; take one out")
	case made:
		d.checkShapes(b, n)
	case len(d.Rooms) > maxRooms:
		b.Addf(n.At("rooms"), "there are too many rooms; the limit is %d", maxRooms)
	case len(d.Rooms) == 0:
		b.Missingf(n.Pos, "a dungeon needs a room; add [dungeon.%s.rooms.entrance]", d.ID)
	default:
		d.nameRooms(b, n.Get("rooms"))
		d.linkRooms(b)
		d.survey(b)
		warnIdle(b, n, idleKey{"grid", true, "it is for a dungeon made of shapes"},
			idleKey{"entrances", true, "it is for a dungeon made of shapes"})
	}
}

func (d *Dungeon) nameRooms(b *pack.Binder, written *pack.Node) {
	for _, id := range written.Keys {
		room := d.Rooms[id]
		room.Head = pack.Head{Kind: d.Key(), ID: id, Pack: written.Get(id).File.Pack, Node: written.Get(id)}
		room.Dungeon = d
		room.Name = cmp.Or(room.Name, text.Title(id))
		d.Written = append(d.Written, room)
		if !text.IsID(id) {
			b.Addf(room.Node.Pos, "%q is not an id; use lower-case letters and hyphens, as in %q", id, text.Fold(id))
		}
	}
}

// linkRooms gives each room the exits that it names, and then those that lead back.
func (d *Dungeon) linkRooms(b *pack.Binder) {
	for _, room := range d.Written {
		for i := range len(room.Exits) {
			d.addWays(b, room, room.Node.Get("exits").Keys[i])
		}
	}
	for _, room := range d.Written {
		for _, way := range room.Ways {
			if !way.Back && !way.Exit.OneWay {
				d.linkBack(b, room, way)
			}
		}
	}
}

// addWays gives a room the exits that it lists for one side.
func (d *Dungeon) addWays(b *pack.Binder, room *Room, name string) {
	written := room.Node.Get("exits").Get(name)
	side := slices.Index(directionNames, name)
	switch {
	case side < 0:
		b.Addf(written.Pos, "%q is not a direction%s", name, text.Hint(name, directionNames))
		return
	case len(room.Exits[name]) > maxOnSide:
		b.Addf(written.Pos, "there are too many exits on this side; the limit is %d", maxOnSide)
		return
	}
	for i, exit := range room.Exits[name] {
		if at := written.Each()[i]; exit.Closed != "" && at.Get("when") == nil && at.Get("unless") == nil {
			b.Warnf(at.At("closed"), "closed is never shown, since nothing bars this exit; add a when, such as "+
				`when = { carrying = "ITEM" }`)
		}
		if d.Rooms[exit.To] != nil {
			room.Ways = append(room.Ways, Way{
				Direction: Direction(side).numbered(i + 1),
				To:        exit.To,
				Door:      exit.Door || exit.Secret || exit.When.Given || exit.Unless.Given,
				Secret:    exit.Secret,
				Exit:      exit,
			})
		} else if exit.To != "" && !written.File.Damaged() {
			b.Unknownf(written.Each()[i].At("to"), "%s has no room %q%s", d.ID, exit.To,
				cmp.Or(b.Hint(exit.To, func() []string { return d.Node.Get("rooms").Keys }), "; add it"))
		}
	}
}

// waysOn lists the room's exits on one side.
func (r *Room) waysOn(side Direction) (ways []*Way) {
	for i := range r.Ways {
		if r.Ways[i].Direction.Side() == side {
			ways = append(ways, &r.Ways[i])
		}
	}
	return ways
}

// wayBack returns the room's end of an exit that leads to it from another room, or nil.
func (r *Room) wayBack(from *Room, way Way) *Way {
	for _, back := range r.waysOn(way.Direction.Back()) {
		if back.To == from.ID && (back.Exit == way.Exit || !back.Back && !way.Back) {
			return back
		}
	}
	return nil
}

// linkBack gives an exit its other end. A wall takes a second exit only if a list or an outline shows that it is meant
// to, since otherwise that is more likely a slip.
func (d *Dungeon) linkBack(b *pack.Binder, from *Room, way Way) {
	to, side := d.Rooms[way.To], way.Direction.Back()
	others := to.waysOn(side)
	meant := to.Outline != "" || len(to.Exits[side.String()]) > 1 || len(from.Exits[side.Back().String()]) > 1
	switch written := to.wayBack(from, way); {
	case written != nil:
		written.Door = written.Door || way.Door
	case others == nil || meant && len(others) < maxOnSide:
		way.Direction, way.To, way.Back = side.numbered(len(others)+1), from.ID, true
		to.Ways = append(to.Ways, way)
	default:
		b.Addf(from.Node.Get("exits").At(side.Back().String()),
			"two exits clash: this one makes %s lead %s to %s, but %[2]s from there is already %[4]s; turn one of "+
				"them another way, add one_way = true, or give %[1]s exits.%[2]s = [%[4]q, %[3]q]",
			to.ID, side, from.ID, others[0].To)
	}
}

// Has reports whether the dungeon has an id or a tag.
func (d *Dungeon) Has(tag string) bool { return d.Is(tag) || tag == SideTripTag && !d.Goal.Given }

// RoomsCalled lists the written rooms that have an id, in any dungeon.
func (r *Rules) RoomsCalled(id string) []*Room { return r.tagSet.rooms[id] }

// isRoom reports whether a carrier is a dungeon, or part of one.
func (r *Rules) isRoom(c *Carrier) bool {
	kind, _, _ := strings.Cut(c.Kind, ".")
	return kind == r.Dungeons.Name || kind == r.Shapes.Name
}

// placeDungeons lists in each region the dungeons that can be entered there, the latest pack's first.
func (r *Rules) placeDungeons(b *pack.Binder) {
	for _, d := range slices.SortedStableFunc(slices.Values(r.Dungeons.All), func(x, y *Dungeon) int {
		return y.Pack.Order - x.Pack.Order
	}) {
		if d.Region == nil && !b.Named(d) {
			d.Region = r.Delving.Region
		}
		if d.Region != nil {
			d.Region.Dungeons = append(d.Region.Dungeons, d)
			b.Use(d)
		}
	}
}
