package sheets

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// exit describes one exit, as in "east to Mouth (a door)".
func (w wording) exit(way rules.Direction, to string, secret, door bool, remarks ...string) string {
	kind := cmp.Or(w.sayIf(secret, "exit_secret"), w.sayIf(door, "exit_door"))
	return w.Say("exit", with("way", w.direction(way)), with("room", to)) +
		bracketed(append([]string{kind}, remarks...)...)
}

// exits describes the exits of a room that the party has seen.
func (n Narrator) exits(room view.Room) string {
	ways := text.Each(room.Exits, func(e view.Exit) string {
		to := ""
		if e.To != "" {
			to = n.Proper(n.state.CurrentDungeon().Rooms[e.To].Name())
		}
		untried := n.sayIf(e.To == "" && e.Closed == "", "exit_untried")
		return n.exit(e.Way, to, e.Secret, e.Door, untried, strings.TrimSuffix(e.Closed, "."))
	})
	if room.WayOut {
		ways = append(ways, n.Say("exit_way_out"))
	}
	return n.Say(either(len(ways) > 0, "exits", "no_exits"), with("exits", commas(ways...)))
}

// writtenExits describes every exit of a room, for its author.
func (r reader) writtenExits(room *rules.Room) string {
	ways := text.Each(room.Ways, func(way rules.Way) string {
		guard := r.guard(&way.Exit.When, &way.Exit.Unless)
		return r.exit(way.Direction, r.name(room.Dungeon.Rooms[way.To]), way.Secret, way.Door,
			r.sayIf(way.Exit.OneWay, "exit_one_way"), r.sayIf(guard != "", "exit_guarded", with("condition", guard)))
	})
	return r.sayIf(len(ways) > 0, "exits", with("exits", commas(ways...)))
}

func (n Narrator) roomNotes() []string {
	room := view.RoomOf(n.traits, n.state.CurrentDungeon(), n.state.Room())
	notes := []string{room.Text, n.exits(room)}
	for _, q := range n.state.Quests {
		if q.Step().Until.Given || q.Step().Site.Described == game.Described(n.state.CurrentDungeon().Dungeon) {
			notes = append(notes, n.Say("note_quest", with("quest", q.Quest.Name), with("task", q.Step().Text)))
		}
	}
	return given(notes...)
}

// Room describes the room that the party is in.
func (n Narrator) Room() game.Sheet {
	sheet := game.Sheet{Title: n.Where(view.PlaceOf(n.state)), Picture: game.PictureOf(n.state.Room().Chamber())}
	for _, note := range n.roomNotes() {
		sheet.Text(note)
	}
	r := n.reader()
	sheet.Table(nil, r.ruleRows(slices.Concat(r.rulesOf(&n.state.CurrentDungeon().Dungeon.Carrier, false),
		r.rulesOf(&n.state.Room().Chamber().Carrier, false))))
	return sheet
}

// going says where an exit leads, if that is known.
func (n Narrator) going(way rules.Way) Offer {
	offer := Offer{Label: n.Say("label_go", with("way", n.direction(way.Direction)))}
	beyond := n.state.CurrentDungeon().Rooms[way.To]
	switch {
	case beyond != nil && n.state.Room().Taken.Has(way.Direction):
		offer.Text = n.Say("offer_go_back", with("room", n.Proper(beyond.Name())))
		offer.Warning = n.foesLeftIn(beyond)
	case way.Door:
		offer.Text = n.Say("offer_go_door")
	default:
		offer.Text = n.Say(either(way.Direction.IsStairs(), "offer_go_stairs", "offer_go_on"))
	}
	return offer
}

func (n Narrator) foesLeftIn(room *state.Room) string {
	if room.Waiting == nil {
		return ""
	}
	return n.Say("warning_foes_wait", with("foe", n.Proper(room.Waiting.Monster.Name)),
		with("room", n.Proper(room.Name())))
}

func (n Narrator) leaving() Offer {
	path, _ := view.WalkTo(n.traits, (*state.Room).IsWayOut)
	offer := Offer{Label: n.Say("label_leave_dungeon", with("place", n.Proper(n.state.CurrentDungeon().Dungeon.Name)))}
	offer.Text = n.Say(either(len(path) > 0, "offer_walk_out", "offer_go_out"), with("rooms", len(path)))
	for _, way := range path {
		offer.Warning = cmp.Or(offer.Warning, n.foesLeftIn(n.state.CurrentDungeon().Rooms[way.To]))
	}
	return offer
}

// dungeonMap draws the rooms that have been seen. With a width of 0 it says the same in words.
func (n Narrator) dungeonMap(width int) game.Sheet {
	d := view.DungeonOf(n.traits)
	sheet := game.Sheet{Title: d.Name}
	if width > 0 {
		n.drawDungeon(&sheet, d, width)
	}
	var rows [][]string
	for _, room := range d.Rooms {
		untried := slices.ContainsFunc(room.Exits, func(e view.Exit) bool { return e.To == "" })
		if width == 0 || room.Here || untried || room.Foes != "" {
			remarks := bracketed(n.sayIf(room.Here, "room_here"), n.sayIf(room.Foes != "", "room_held",
				with("foe", room.Foes)), n.sayIf(room.Searched, "room_searched"))
			rows = append(rows, []string{room.Name + remarks, n.exits(room)})
		}
	}
	sheet.Table(nil, rows)
	return sheet
}
