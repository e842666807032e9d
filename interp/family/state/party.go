package state

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A Hero is any member of the party: a hero proper, an ally or an escort.
type Hero struct {
	ID        string       `json:"id"`
	Name      string       `json:"name"`
	Class     *rules.Class `json:"class"`
	TrueLevel int          `json:"level"`
	// Wounds counts the ordinary wounds, and Scars the lasting wounds by kind.
	Wounds int   `json:"wounds,omitempty"`
	Scars  Tally `json:"lasting,omitempty"`
	Belongings
	// Order is the hero's standing order in a fight. Empty, it is to attack.
	Order string `json:"order,omitempty"`

	Career Career `json:"career,omitzero"`

	// Former lists the ids that the hero had before being renamed, which scripts may have stored.
	Former []string `json:"former,omitempty"`

	// These are set once the hero is lost.
	Fate    *rules.Fate  `json:"fate,omitempty"`
	Cause   *rules.Cause `json:"cause,omitempty"`
	Epitaph string       `json:"epitaph,omitempty"`

	// Gone is set once the member has left, with a fate or without.
	Gone bool `json:"-"`
	// Acted and Unaided last for a round. Unaided is set once the player has declined help for this hero.
	Acted   bool `json:"-"`
	Unaided bool `json:"-"`
}

// A Career counts what a member has done and suffered.
type Career struct {
	Felled int `json:"felled,omitempty"`
	Wounds int `json:"wounds,omitempty"`
	// Dice counts the dice that the member has thrown for tests, before any change. Pips sums their faces, and Sides
	// their sides.
	Dice  int `json:"dice,omitempty"`
	Pips  int `json:"pips,omitempty"`
	Sides int `json:"sides,omitempty"`
}

// Threw adds some dice to the counts.
func (c *Career) Threw(throw dice.Throw) {
	c.Dice += len(throw)
	for i := range throw {
		c.Pips += throw[i].Face
		c.Sides += throw[i].Sides
	}
}

// Active reports whether the hero is still with the party.
func (h *Hero) Active() bool { return !h.Gone }

// Fights reports whether the member is a hero or an ally. Both attack, and both are among an effect's "each".
func (h *Hero) Fights() bool { return h.Class.Fights }

// IsHero reports whether the member is neither an ally nor an escort, and so has levels, money and gear.
func (h *Hero) IsHero() bool { return h.Class.Proper }

// Waits reports whether a member has yet to act in this round.
func (h *Hero) Waits() bool { return h.Fights() && !h.Acted && h.Active() }

// Is reports whether the hero's role, class or one of their traits has a tag.
func (h *Hero) Is(tag string) bool {
	return h.Class.Holds(tag) || h.HasGained(tag) || tag == h.Class.Role
}

// Without returns a copy of a list that lacks one item.
func Without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}

// Only returns a copy of a list that has just the wanted items.
func Only[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !wanted(item) })
}

// First returns the first wanted item of a list, or nil.
func First[T any](list []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return nil
}

// Heroes lists the members who are heroes, and not allies or escorts. The list must not be changed.
func (s *State) Heroes() []*Hero {
	for _, h := range s.Party {
		if !h.IsHero() {
			return Only(s.Party, (*Hero).IsHero)
		}
	}
	return slices.Clip(s.Party)
}

// Vacancies counts the heroes that the party is short of a full one.
func (s *State) Vacancies(r *rules.Rules) int { return r.Party.Size - len(s.Heroes()) }

// Fighters counts the heroes and allies.
func (s *State) Fighters() (n int) {
	for _, h := range s.Party {
		if h.Fights() {
			n++
		}
	}
	return n
}

// PartyLevel returns the highest true level in the party.
func (s *State) PartyLevel() (level int) {
	for _, h := range s.Party {
		level = max(level, h.TrueLevel)
	}
	return level
}

// Member returns the member or lost hero who has or had an id, or nil.
func (s *State) Member(id string) *Hero {
	is := func(h *Hero) bool { return h.ID == id || slices.Contains(h.Former, id) }
	if h := First(s.Party, is); h != nil {
		return h
	}
	return First(s.Fallen, is)
}

// FindMember returns the one member whose id begins as typed.
func (s *State) FindMember(typed string) (*Hero, error) {
	id := text.Fold(typed)
	found := Only(s.Party, func(h *Hero) bool { return h.ID == id })
	if len(found) == 0 {
		found = Only(s.Party, func(h *Hero) bool { return id != "" && strings.HasPrefix(h.ID, id) })
	}
	if len(found) != 1 {
		return nil, phrase.New("no_such_member", phrase.Typed(typed)).
			Suggesting(typed, text.Each(s.Party, func(h *Hero) string { return h.ID }))
	}
	return found[0], nil
}

// WithFate lists the lost heroes who met a fate.
func (s *State) WithFate(fate *rules.Fate) []*Hero {
	return Only(s.Fallen, func(h *Hero) bool { return h.Fate == fate })
}

// AddMember puts a member in the party: escorts stay last.
func (s *State) AddMember(h *Hero) {
	at := len(s.Party)
	if h.Fights() {
		at = s.Fighters()
	}
	h.Gone, s.Party = false, slices.Insert(slices.Clip(s.Party), at, h)
}

// March puts some fighters at the front, in that order. The rest follow as they were.
func (s *State) March(front []*Hero) {
	s.Party = append(slices.Clone(front), Only(s.Party, func(h *Hero) bool { return !slices.Contains(front, h) })...)
}

// Dismiss takes a member out of the party.
func (s *State) Dismiss(h *Hero) { h.Gone, s.Party = true, Without(s.Party, h) }

// LevelCost returns the price of a hero's next level, or 0 if there is none to buy.
func (s *State) LevelCost(r *rules.Rules, h *Hero) int {
	if h.TrueLevel >= r.Levels.Cap || !h.IsHero() {
		return 0
	}
	cost, _ := r.Levels.Cost.Bounds(s.VarsOf(h, h.TrueLevel+1))
	return max(cost, 0)
}

// ShortOfLevel returns how much a hero is short of the price of their next level.
func (s *State) ShortOfLevel(r *rules.Rules, h *Hero) int {
	return max(s.LevelCost(r, h)-s.Count(h, r.Party.Money), 0)
}
