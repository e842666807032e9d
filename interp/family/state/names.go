package state

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// besideHeroes lists the words that some question offers beside heroes' ids, so no hero may have one as an id.
var besideHeroes = []string{"leave", "nobody", "no", game.CancelOption, SpareSturdiest, SpareInOrder, SpareAsk}

// Name gives a new member a name that no other member has, and an id that nobody else has or had.
func (s *State) Name(h *Hero, name string) {
	h.Name, h.ID = "", ""
	wanted := name
	for n := 2; s.HasName(name); n++ {
		name = wanted + " " + strconv.Itoa(n)
	}
	stem := cmp.Or(text.Fold(wanted), h.Class.ID) // A pack's name may have nothing that can be typed.
	id := stem
	for n := 2; s.Member(id) != nil && s.Member(id) != h || slices.Contains(besideHeroes, id); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	h.Name, h.ID = name, id
}

// HasName reports whether any member of the party has a name.
func (s *State) HasName(name string) bool {
	return slices.ContainsFunc(s.Party, func(h *Hero) bool {
		return h.Name == name || text.Fold(name) != "" && text.Fold(h.Name) == text.Fold(name)
	})
}

// Rename gives a member another name and id, as Name does. Whatever referred to the old id is updated.
func (s *State) Rename(h *Hero, name string) {
	old := h.ID
	if s.Founder == h.Name {
		s.Founder = name
	}
	s.Name(h, name)
	h.Former = append(h.Former, old)
	ids := []*string{&s.Spare}
	for _, q := range s.Quests {
		ids = append(ids, &q.Escort)
	}
	for i := range s.HeldDice {
		ids = append(ids, &s.HeldDice[i].Owner)
	}
	for _, id := range ids {
		if *id == old {
			*id = h.ID
		}
	}
}

// MakeUpName returns a name for a new member. It prefers a name that nobody has had, and a first letter that no
// member's name has.
func (s *State) MakeUpName(r *rules.Rules, class *rules.Class, flavour *dice.Generator) string {
	names := class.Names
	if names == nil && class.Proper {
		names = r.Party.Names
	}
	if names == nil || len(names.List) == 0 {
		return class.Name
	}
	pick := func(list []string) string { return list[flavour.Face(len(list))-1] }
	name := pick(names.List)
	for range 20 {
		id := text.Fold(name)
		if id != "" && s.Member(id) == nil && !s.othersHave(id) && !slices.ContainsFunc(s.Party, func(h *Hero) bool {
			return h.ID[0] == id[0]
		}) {
			return name
		}
		name = pick(names.List)
	}
	if len(names.Bynames) > 0 {
		name += " " + pick(names.Bynames)
	}
	return name
}

// othersHave reports whether another party has a member with an id.
func (s *State) othersHave(id string) bool {
	return slices.ContainsFunc(s.Others, func(c *Company) bool {
		return slices.ContainsFunc(c.Party, func(h *Hero) bool { return h.ID == id })
	})
}
