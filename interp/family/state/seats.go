package state

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/family/rules"
)

// MaxParties is the most parties that can share a world.
const MaxParties = 2

// A Seat is a party's place among several. It is zero in a game with one.
type Seat struct {
	// Number counts the parties from 1.
	Number int `json:"number,omitempty"`
	// Unformed is set until its heroes have been chosen.
	Unformed bool `json:"unformed,omitempty"`
	// Moved is set once it has explored or travelled, until it has passed play on.
	Moved bool `json:"moved,omitempty"`
	// Lost is set once it is out of the game.
	Lost bool `json:"lost,omitempty"`
}

// SeatParties makes a game that has not begun one for several parties.
func (s *State) SeatParties(count int) {
	for number := 2; number <= count; number++ {
		other := new(s.Company)
		other.detach()
		other.Seat = Seat{Number: number, Unformed: true}
		other.Lineup = nil
		s.Others = append(s.Others, other)
		s.Number = 1
	}
}

// NoteMove records that the party has explored or travelled.
func (s *State) NoteMove() { s.Moved = s.Others != nil }

// Companies lists every party, by number.
func (s *State) Companies() []*Company {
	all := append([]*Company{&s.Company}, s.Others...)
	slices.SortFunc(all, func(a, b *Company) int { return a.Number - b.Number })
	return all
}

// HasRival reports whether another party is still in the game.
func (s *State) HasRival() bool {
	return slices.ContainsFunc(s.Others, func(c *Company) bool { return !c.Lost })
}

// MustPass reports whether it is time for another party to play. A party that has moved plays on until it is back on
// the map or the road, with nothing left that it is bound to do.
func (s *State) MustPass() bool {
	isBusy := s.Town != nil || len(s.Inside) > 0 || len(s.Next) > 0 || s.Fighters() == 0
	return s.HasRival() && (s.Lost || s.Moved && !isBusy || s.Others[0].Unformed)
}

// PassPlay makes the next party that is still in the game the one that plays.
func (s *State) PassPlay() {
	s.Moved = false
	for passed := false; !passed || s.Lost; passed = true {
		last := s.Company
		s.rotate()
		s.World.Stores = withShared(s.World.Stores, last.World.Stores)
		s.World.Used = withShared(s.World.Used, last.World.Used)
	}
}

// rotate makes the next party the one that plays, and puts the last at the back.
func (s *State) rotate() {
	last := s.Company
	s.Company = *s.Others[0]
	s.Others = append(slices.Clone(s.Others[1:]), &last)
}

// EachCompany makes each party the one that plays in turn, and then leaves the state as it was.
func (s *State) EachCompany(visit func()) {
	visit()
	for range s.Others {
		s.rotate()
		visit()
	}
	if len(s.Others) > 0 {
		s.rotate()
	}
}

// withShared returns one party's records, with those of the world's own entries taken from the party that played last.
func withShared[M ~map[string]V, V any](own, latest M) M {
	merged := M{}
	maps.Copy(merged, own)
	maps.DeleteFunc(merged, func(key string, _ V) bool { return isShared(key) })
	for key, value := range latest {
		if isShared(key) {
			merged[key] = value
		}
	}
	return merged
}

// isShared reports whether the key of a store, or of a use that never comes back, is that of an event or a place.
func isShared(key string) bool {
	kind, _, _ := strings.Cut(strings.TrimPrefix(key, rules.OneGame.UseKey("")), ".")
	return slices.Contains([]string{"event", "table", "dungeon", "room"}, kind)
}

// EveryFighter lists all the heroes and allies that any party has had, with the lost ones of each first.
func (s *State) EveryFighter() (all []*Hero) {
	for _, c := range s.Companies() {
		all = append(all, Only(slices.Concat(c.Fallen, c.Retired, c.Party), (*Hero).Fights)...)
	}
	return all
}
