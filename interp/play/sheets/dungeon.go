package sheets

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// exit describes one exit: "east to Mouth (a door)".
func (n Narrator) exit(e view.Exit) string {
	remarks := bracketed(either(e.Secret, "a secret door", either(e.Door, "a door", "")),
		either(e.To == "" && e.Closed == "", "untried", ""), strings.TrimSuffix(e.Closed, "."))
	if e.To == "" {
		return e.Way.String() + remarks
	}
	return e.Way.String() + " to " + n.state.CurrentDungeon().Rooms[e.To].Name() + remarks
}

// exits describes the exits of a room that the party has seen.
func (n Narrator) exits(room view.Room) string {
	ways := text.Each(room.Exits, n.exit)
	if room.WayOut {
		ways = append(ways, "the way out")
	}
	return either(len(ways) > 0, "Exits: "+strings.Join(ways, ", ")+".", "There is no exit to be seen.")
}

// writtenExits describes every exit of a room, for its author.
func (r reader) writtenExits(room *rules.Room) string {
	ways := text.Each(room.Ways, func(way rules.Way) string {
		guard := strings.TrimPrefix(r.guard(&way.Exit.When, &way.Exit.Unless), ", ")
		return way.Direction.String() + " to " + r.name(room.Dungeon.Rooms[way.To]) +
			bracketed(either(way.Secret, "secret", either(way.Door, "a door", "")),
				either(way.Exit.OneWay, "one way", ""), either(guard != "", "open "+guard, ""))
	})
	return either(len(ways) > 0, "Exits: "+strings.Join(ways, ", ")+".", "")
}

func (n Narrator) roomNotes() []string {
	room := view.RoomOf(n.traits, n.state.CurrentDungeon(), n.state.Room())
	notes := []string{room.Text, n.exits(room)}
	for _, q := range n.state.Quests {
		if q.Step().Until.Given || q.Step().Site.Described == game.Described(n.state.CurrentDungeon().Dungeon) {
			notes = append(notes, q.Quest.Name+": "+q.Step().Text)
		}
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// Room describes the room that the party is in.
func (n Narrator) Room() game.Sheet {
	sheet := game.Sheet{Title: Where(view.PlaceOf(n.state))}
	for _, note := range n.roomNotes() {
		sheet.Text(note)
	}
	sheet.Table(nil,
		ruleRows(slices.Concat(RulesOf(n.game.Known(), &n.state.CurrentDungeon().Dungeon.Carrier, false),
			RulesOf(n.game.Known(), &n.state.Room().Chamber().Carrier, false))))
	return sheet
}

// going says where an exit leads, if that is known.
func (n Narrator) going(way rules.Way) string {
	if beyond := n.state.CurrentDungeon().Rooms[way.To]; beyond != nil && n.state.Room().Taken.Has(way.Direction) {
		if beyond.Waiting != nil {
			return "to " + beyond.Name() + ", where the party ran from " + beyond.Waiting.Monster.Name
		}
		return "to " + beyond.Name()
	}
	return either(way.Door, "through the door",
		either(way.Direction >= rules.Up, "into the unknown", "explore that way"))
}

func (n Narrator) leaving() string {
	path, _ := view.WalkTo(n.traits, (*state.Room).IsWayOut)
	for _, way := range path {
		if room := n.state.CurrentDungeon().Rooms[way.To]; room.Waiting != nil {
			return "walk out, by way of " + room.Waiting.Monster.Name + " in " + room.Name()
		}
	}
	return either(len(path) > 0, "walk back through "+text.Count(len(path), "room")+", and out", "go out")
}

// dungeonMap draws the rooms that have been seen. With a width of 0 it says the same in words.
func (n Narrator) dungeonMap(width int) game.Sheet {
	d := view.DungeonOf(n.traits)
	sheet := game.Sheet{Title: d.Name}
	if width > 0 {
		drawDungeon(&sheet, d, width)
	}
	var rows [][]string
	for _, room := range d.Rooms {
		untried := slices.ContainsFunc(room.Exits, func(e view.Exit) bool { return e.To == "" })
		if width == 0 || room.Here || untried || room.Foes != "" {
			remarks := bracketed(either(room.Here, "the party is here", ""),
				either(room.Foes != "", "held by "+room.Foes, ""), either(room.Searched, "searched", ""))
			rows = append(rows, []string{room.Name + remarks, n.exits(room)})
		}
	}
	sheet.Table(nil, rows)
	return sheet
}
