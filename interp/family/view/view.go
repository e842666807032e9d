// Package view is what a player may see of a game, as plain data: nothing of the dice to
// come, of scripts' stores, or of a quest's later steps. It changes nothing.
package view

import (
	"norn/interp/core/game"
	"norn/interp/family/roll"
	"norn/interp/family/state"
)

// A View is all that there is to see at one moment.
type View struct {
	Party  []Member `json:"party"`
	Common Common   `json:"common"`
	Fallen []Member `json:"fallen"`
	Foes   []Foe    `json:"foes"`
	// Fight is set while one is under way.
	Fight  *Fight  `json:"fight,omitempty"`
	Place  Place   `json:"place"`
	Quests []Quest `json:"quests"`
	Map    Map     `json:"map"`
	// TurnOf is the number of the party that all this is of, in a game with several.
	TurnOf int `json:"turn_of,omitempty"`
}

// A Named is an entry, with what a player is told of it.
type Named struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
}

func named(e *game.Entry) Named { return Named{e.ID, e.Name, e.Text} }

// each maps a list. The result is never nil, so that JSON has [] and not null.
func each[T, U any](list []T, see func(T) U) []U {
	seen := make([]U, len(list))
	for i, item := range list {
		seen[i] = see(item)
	}
	return seen
}

// Of returns the view of a game.
func Of(f *roll.InForce) View {
	member := func(h *state.Hero) Member { return MemberOf(f, h) }
	return View{
		Party: each(f.State.Party, member), Common: CommonOf(f), Fallen: each(f.State.Fallen, member),
		Foes: Foes(f), Fight: FightOf(f), Place: PlaceOf(f.State), Quests: Quests(f), Map: MapOf(f),
		TurnOf: f.State.Number,
	}
}

// Empty returns the view of a game that has no party and no map.
func Empty() View {
	return View{Party: []Member{}, Fallen: []Member{}, Foes: []Foe{}, Quests: []Quest{}, Map: Map{Regions: []Region{}}}
}

// A Place is where the party is.
type Place struct {
	// Named is the region that the party is in, or set out from.
	Named
	Town *Named `json:"town,omitempty"`
	// Dungeon and Room are set while it is in one.
	Dungeon *Named `json:"dungeon,omitempty"`
	Room    *Named `json:"room,omitempty"`
	// Towards is the far end of a journey, which may be BySea.
	Towards *Named `json:"towards,omitempty"`
	BySea   bool   `json:"by_sea,omitempty"`
	// MustExplore is set while the party may not move on.
	MustExplore bool `json:"must_explore,omitempty"`
}

// PlaceOf returns where the party is.
func PlaceOf(s *state.State) Place {
	p := Place{Named: named(&s.Region.Entry), MustExplore: s.Owed}
	if s.Town != nil {
		p.Town = new(named(&s.Town.Entry))
	}
	if room := s.Room(); room != nil {
		p.Dungeon = new(named(&s.CurrentDungeon().Dungeon.Entry))
		p.Room = new(namedRoom(room))
	}
	if s.Journey != nil {
		p.Towards = new(named(&s.Journey.To.Entry))
		p.BySea = s.Journey.Sea
	}
	return p
}

// A Quest is a quest that is open or over.
type Quest struct {
	Named
	State string `json:"state"`
	// Task describes the step that the party is at. Its goal must be met Times times, and Met counts those so far.
	Task   string `json:"task,omitempty"`
	Met    int    `json:"met,omitempty"`
	Times  int    `json:"times,omitempty"`
	Region string `json:"region,omitempty"`
}

// Quests lists the open quests, and then those that are over.
func Quests(f *roll.InForce) []Quest {
	all := each(f.State.Quests, func(q *state.Quest) Quest {
		seen := Quest{
			Named: named(&q.Quest.Entry),
			State: state.QuestOpen,
			Task:  q.Step().Text,
			Met:   q.Met,
			Times: q.Step().Times,
		}
		if region := q.Region(); region != nil {
			seen.Region = region.ID
		}
		return seen
	})
	for _, q := range f.Rules.Quests.All {
		if ending := f.State.Ended[q.ID]; ending != "" {
			all = append(all, Quest{Named: named(&q.Entry), State: ending})
		}
	}
	return all
}
