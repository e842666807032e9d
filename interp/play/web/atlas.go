package web

import (
	"fmt"
	"slices"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
	"norn/interp/play/pages"
	"norn/interp/play/sheets"
)

// sendAtlas sends the map and the quests, if they have changed. A map does not change in the middle of an encounter.
func (s *Server) sendAtlas(d drawer) {
	if d.State.Encounter != nil && d.State.Encounter == s.sent.during {
		return
	}
	s.sent.during = d.State.Encounter
	atlas := &Atlas{Quests: []Chip{}}
	travels := pages.Travels{Trail: d.State.Trail, Line: d.regionLine}
	for _, q := range d.State.Quests {
		task := d.words.Say("note_quest", phrase.With("quest", q.Quest.Name), phrase.With("task", q.Step().Text))
		atlas.Quests = append(atlas.Quests, Chip{Text: text.Plain(task), Icon: iconOf(q.Quest), Look: "quests"})
		if goal := q.Region(); goal != nil {
			travels.Goals = append(travels.Goals, goal)
		}
	}
	shown := fmt.Sprint(atlas.Quests, len(travels.Trail), d.State.Region.ID, text.Each(travels.Goals,
		func(r *rules.Region) string { return r.ID }))
	if dungeon := view.DungeonOf(d.Traits); dungeon != nil {
		level := dungeon.Rooms[slices.IndexFunc(dungeon.Rooms, func(room view.Room) bool { return room.Here })].Level
		dungeon.Rooms = state.Only(dungeon.Rooms, func(room view.Room) bool { return room.Level == level })
		atlas.Map = &pages.Survey{Phrases: s.phrases, Line: d.roomLine}.Plans(dungeon)[0]
		shown += atlas.Map.SVG
	} else if shown != s.sent.atlas {
		atlas.Map = pages.Chart(d.Rules, travels)
	}
	if shown != s.sent.atlas {
		s.sent.atlas = shown
		s.send(Message{Atlas: atlas})
	}
}

func (d drawer) regionLine(region *rules.Region) (line, name string) {
	if region == d.State.Region {
		return lookAt(region), d.words.Say("map_here", phrase.With("place", region.Name))
	}
	return "travel " + region.ID, d.words.Say("map_go", phrase.With("place", d.words.Proper(region.Name)))
}

// roomLine takes the party through an exit of its own room, and otherwise walks it to the room that was tapped.
func (d drawer) roomLine(room *view.Room, exit *view.Exit) (line, name string) {
	switch {
	case room.Here && exit != nil:
		return "go " + exit.Way.String(), d.words.Say("label_go",
			phrase.With("way", sheets.Direction(d.words.Book, exit.Way)))
	case room.Here:
		return "look", d.words.Say("map_here", phrase.With("place", room.Name))
	}
	return "go " + room.ID, d.words.Say("map_go", phrase.With("place", d.words.Proper(room.Name)))
}
