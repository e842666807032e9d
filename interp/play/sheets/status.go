package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// health writes a member's life, with lasting wounds apart: "4/8, 2 deep".
func (w wording) health(h view.Health) string {
	return commas(append([]string{fmt.Sprintf("%d/%d", h.Life, h.MaxLife)}, w.lasting(h)...)...)
}

func (w wording) lasting(h view.Health) []string {
	return text.Each(h.Lasting, func(c view.Count) string {
		return w.Say("amount", with("amount", c.Count),
			with("name", c.Name))
	})
}

func (n Narrator) healthOf(h *state.Hero) string { return n.health(view.HealthOf(n.traits, h)) }

// using lists what a member has in hand and wears.
func (w wording) using(m view.Member) string {
	var titles []string
	for _, place := range []string{state.MainHand, state.OffHand, state.Worn} {
		for _, item := range m.Gear {
			if item.Place == place {
				titles = append(titles, item.Name)
			}
		}
	}
	return cmp.Or(commas(titles...), w.Say("nothing"))
}

// statuses names the traits that a member has only for a time.
func (w wording) statuses(m view.Member) []string {
	passing := state.Only(m.Traits, func(t view.Trait) bool { return t.Passing })
	return text.Each(passing, func(t view.Trait) string { return w.Common(t.Name) })
}

func powers(all []view.Count) []string {
	return text.Each(all, func(p view.Count) string { return p.Name + " " + strconv.Itoa(p.Count) })
}

// Counters writes the counts of some counters.
func (n Narrator) Counters(all []view.Count) []string {
	return text.Each(all, func(c view.Count) string {
		return n.counted(n.rules.Counters.Get(c.ID),
			strconv.Itoa(c.Count))
	})
}

// Status returns the few lines that stand above a prompt: a row for each member, and a line for the party as a whole.
func (n Narrator) Status() (members [][]string, common string) {
	if n.engine == nil || len(n.state.Party) == 0 {
		return nil, ""
	}
	for _, h := range n.state.Party {
		m := view.MemberOf(n.traits, h)
		has := commas(append(n.Counters(m.Counters), n.statuses(m)...)...)
		members = append(members, []string{m.Name, n.title(m),
			n.Say("offer_life", with("life", n.health(m.Health))), has})
	}
	return members, n.commonLine(view.CommonOf(n.traits))
}

// Lives says of each member how they stand, in a few words.
func (n Narrator) Lives() []string {
	if n.engine == nil {
		return nil
	}
	return text.Each(n.state.Party, func(h *state.Hero) string {
		m := view.MemberOf(n.traits, h)
		return fmt.Sprintf("%s %d/%d", m.Name, m.Life, m.MaxLife) +
			bracketed(commas(slices.Concat(n.lasting(m.Health), n.Counters(m.Counters), n.statuses(m))...))
	})
}

// commonLine says in a line what the party has in common, and how far the game has come.
func (n Narrator) commonLine(c view.Common) string {
	parts := n.Counters(c.Counters)
	if len(c.HeldDice) > 0 {
		name := n.Say("held_dice")
		by := state.First(n.rules.Changers(), func(c *rules.Carrier) bool { return c.Change.How == rules.ByReplace })
		if by != nil {
			name = by.Name
		}
		parts = append(parts, name+": "+strings.Join(text.Each(c.HeldDice, strconv.Itoa), " "))
	}
	parts = append(parts, n.Decks(c.Decks)...)
	for _, fate := range c.Fates {
		parts = append(parts, fmt.Sprintf("%s %d/%d", fate.Name, fate.Count, fate.Of))
	}
	return strings.Join(given(append(parts, c.Phase)...), "; ")
}

// Summary says in a line how the game stands.
func (n Narrator) Summary() string {
	switch {
	case n.engine == nil:
		return n.Say("summary_lines", with("lines", len(n.game.Progress.Chronicle)))
	case len(n.state.Party) == 0:
		return n.Say("summary_no_party")
	}
	return n.Say("summary", with("heroes", phrase.And(namesOf(n.state.Party))), with("place", n.state.Region.Name),
		with("outing", n.rules.Words.Outing), with("number", n.state.Outings))
}

// Standing says in a few lines who the party is, where, and what it is about.
func (n Narrator) Standing() string {
	if n.engine == nil || len(n.state.Party) == 0 {
		return ""
	}
	lines := []string{n.Say("standing", with("heroes", phrase.And(namesOf(n.state.Party))),
		with("place", n.Where(view.PlaceOf(n.state))))}
	for _, q := range n.state.Quests[:min(len(n.state.Quests), 3)] {
		lines = append(lines, n.Say("note_quest", with("quest", q.Quest.Name), with("task", task(q))))
	}
	return strings.Join(lines, "\n")
}
