package adviser

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

// maxDawdling is how many things the adviser suggests at one free prompt before it moves on.
const maxDawdling = 40

// A Memory is what an adviser keeps of a game, so as not to go round in circles, nor to nag.
type Memory struct {
	// Turns counts the times that the game has moved on from a free prompt, and Dawdling the answers there since.
	Turns    int `json:"turns,omitempty"`
	Dawdling int `json:"dawdling,omitempty"`
	// Asked counts the choices that have been taken since the last free prompt.
	Asked int `json:"asked,omitempty"`
	// Taken counts the times that each choice has been taken, by its key.
	Taken map[string]int `json:"taken,omitempty"`
	// Rooms holds the visits to rooms, by the id of the dungeon and then of the room.
	Rooms map[string]map[string]Visit `json:"rooms,omitempty"`
	// Seeker is the id of the hero who was last given the leftover blows so that they might meet a fate.
	Seeker string `json:"seeker,omitempty"`
	// Declined holds the lessons that the player has turned down, by topic.
	Declined map[string]Declined `json:"declined,omitempty"`
}

// A Visit is what the party has done in a room.
type Visit struct {
	// Progress is how far the party had come when it was last there. If that changes, the room is worth another visit.
	Progress int `json:"progress"`
	// Returns counts the times that it has gone back there with no exit left to try.
	Returns int `json:"returns,omitempty"`
	// Tried lists the room's actions that it has taken, each with its progress at the time.
	Tried []string `json:"tried,omitempty"`
}

// Clone returns a copy that shares nothing which Note changes.
func (m Memory) Clone() Memory {
	m.Taken, m.Declined, m.Rooms = maps.Clone(m.Taken), maps.Clone(m.Declined), maps.Clone(m.Rooms)
	for id, visits := range m.Rooms {
		m.Rooms[id] = maps.Clone(visits)
	}
	return m
}

// Note tells the adviser how a question is answered, whoever answers it.
func (a *Adviser) Note(q *session.Question, answer session.Answer) {
	if o := answer.Option; o != nil && o.About == facts.OfferSpare {
		a.Memory.Seeker = ""
		if h := a.engine.State.Member(o.Detail); h != nil && a.seeksFate(h) {
			a.Memory.Seeker = h.ID
		}
	}
	m, taken := &a.Memory, cmp.Or(answer.Option, &q.Default)
	_, shopping := q.About.(facts.Shopping)
	if alternative, is := taken.About.(facts.Alternative); is {
		if m.Taken == nil {
			m.Taken = map[string]int{}
		}
		m.Taken[alternative.Choice.Key]++
		m.Asked++
	} else if q.Free {
		m.Asked = 0
	}
	switch {
	case !q.Free && !shopping:
		return
	case taken.Move == q.Default.Move || movesOn(taken) || a.engine == nil && taken.Advice == "":
		m.Turns++
		m.Dawdling = 0
	default:
		m.Dawdling++
	}
	if a.engine != nil && q.Free {
		a.noteRoom(q, taken)
	}
}

// movesOn reports whether an option takes the party on, or away.
func movesOn(o *session.Option) bool {
	switch o.About {
	case facts.OfferExplore, facts.OfferLand, facts.OfferSea, facts.OfferFar, facts.OfferDelve, facts.OfferGoFar,
		facts.OfferLeaveDungeon, facts.OfferRun:
		return true
	}
	_, going := o.About.(facts.Going)
	return going
}

func (a *Adviser) noteRoom(q *session.Question, taken *session.Option) {
	d, here := a.engine.State.CurrentDungeon(), a.engine.State.Room()
	if d == nil {
		maps.DeleteFunc(a.Memory.Rooms, func(id string, _ map[string]Visit) bool {
			dungeon := a.engine.Rules.Dungeons.Get(id)
			return dungeon == nil || dungeon.Remade
		})
		return
	}
	if a.Memory.Rooms == nil {
		a.Memory.Rooms = map[string]map[string]Visit{}
	}
	if a.Memory.Rooms[d.Dungeon.ID] == nil {
		a.Memory.Rooms[d.Dungeon.ID] = map[string]Visit{}
	}
	visits, visit := a.Memory.Rooms[d.Dungeon.ID], a.visitTo(here)
	visit.Progress = a.progress()
	if _, using := taken.About.(facts.Using); using && taken.Hero == "" && taken.Advice == "" {
		visit.Tried = append(slices.Clip(visit.Tried), a.attempt(taken.Verb))
	}
	visits[here.ID] = visit
	going, is := taken.About.(facts.Going)
	if next := d.Rooms[going.Way.To]; is && next != nil && q.Default.About == facts.OfferLeaveDungeon {
		if visit = a.visitTo(next); a.hasMoreToGive(next) || next.Waiting != nil {
			visit.Returns++
		}
		visits[next.ID] = visit
	}
}

// visitTo returns what the party has done in a room of its dungeon.
func (a *Adviser) visitTo(room *state.Room) Visit {
	visit, known := a.Memory.Rooms[a.engine.State.CurrentDungeon().Dungeon.ID][room.ID]
	if !known {
		visit.Progress = a.progress()
	}
	return visit
}

// attempt names the taking of an action, as things now stand.
func (a *Adviser) attempt(action string) string { return action + " " + strconv.Itoa(a.progress()) }

// progress sums up what could make a room worth another visit.
func (a *Adviser) progress() int {
	s := a.engine.State
	n := 1 + len(s.Marks) + 100*len(s.Common.Gear) + len(s.Ended)
	for _, h := range s.Party {
		n += 100 * len(h.Gear)
	}
	return n
}
