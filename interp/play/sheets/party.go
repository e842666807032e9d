package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Title says who a member is: "level 2 Scout".
func Title(h *state.Hero) string {
	return either(h.IsHero(), fmt.Sprintf("level %d %s", h.TrueLevel, h.Class.Name), h.Class.Role)
}

func title(m view.Member) string {
	return either(m.Role == rules.HeroRole, fmt.Sprintf("level %d %s", m.Level, m.ClassName), m.Role)
}

// health writes a member's life, with lasting wounds apart: "4/8, 2 deep".
func health(h view.Health) string {
	return strings.Join(append([]string{fmt.Sprintf("%d/%d", h.Life, h.MaxLife)}, lasting(h)...), ", ")
}

func lasting(h view.Health) []string {
	return text.Each(h.Lasting, func(c view.Count) string { return fmt.Sprintf("%d %s", c.Count, c.Name) })
}

func (n Narrator) health(h *state.Hero) string { return health(view.HealthOf(n.traits, h)) }

// using lists what a member has in hand and wears.
func using(m view.Member) string {
	var titles []string
	for _, place := range []string{state.MainHand, state.OffHand, state.Worn} {
		for _, item := range m.Gear {
			if item.Place == place {
				titles = append(titles, item.Name)
			}
		}
	}
	return cmp.Or(strings.Join(titles, ", "), "nothing")
}

// statuses names the traits that a member has only for a time.
func statuses(m view.Member) []string {
	return text.Each(state.Only(m.Traits, func(t view.Trait) bool { return t.Passing }), func(t view.Trait) string {
		return strings.ToLower(t.Name)
	})
}

func powers(all []view.Count) []string {
	return text.Each(all, func(p view.Count) string { return p.Name + " " + strconv.Itoa(p.Count) })
}

func (n Narrator) counters(all []view.Count) []string {
	return text.Each(all, func(c view.Count) string {
		return either(c.ID == n.rules.Party.Money.ID, n.money(c.Count),
			strings.ToLower(c.Name)+": "+strconv.Itoa(c.Count))
	})
}

// Status returns the few lines that stand above a prompt: a row for each member,
// and a line for the party as a whole.
func (n Narrator) Status() (members [][]string, common string) {
	if n.engine == nil || len(n.state.Party) == 0 {
		return nil, ""
	}
	for _, h := range n.state.Party {
		m := view.MemberOf(n.traits, h)
		members = append(members, []string{
			m.Name, title(m), "life " + health(m.Health),
			strings.Join(append(n.counters(m.Counters), statuses(m)...), ", "),
		})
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
			bracketed(strings.Join(slices.Concat(lasting(m.Health), n.counters(m.Counters), statuses(m)), ", "))
	})
}

// commonLine says in a line what the party has in common, and how far the game has come.
func (n Narrator) commonLine(c view.Common) string {
	parts := n.counters(c.Counters)
	if len(c.HeldDice) > 0 {
		name := "Held dice"
		by := state.First(n.rules.Changers(), func(c *rules.Carrier) bool { return c.Change.How == rules.ByReplace })
		if by != nil {
			name = by.Name
		}
		parts = append(parts, name+": "+strings.Join(text.Each(c.HeldDice, strconv.Itoa), " "))
	}
	for _, fate := range c.Fates {
		parts = append(parts, fmt.Sprintf("%s %d/%d", fate.Name, fate.Count, fate.Of))
	}
	if c.Phase != "" {
		parts = append(parts, c.Phase)
	}
	return strings.Join(parts, "; ")
}

// Summary says in a line how the game stands.
func (n Narrator) Summary() string {
	switch {
	case n.engine == nil:
		return text.Count(len(n.game.Progress.Chronicle), "line") + " of chronicle"
	case len(n.state.Party) == 0:
		return "no party"
	}
	return fmt.Sprintf("%s; %s, %s %d", names(n.state.Party), n.state.Region.Name, n.rules.Words.Outing,
		n.state.Outings)
}

// Where says where the party is.
func Where(p view.Place) string {
	switch {
	case p.Town != nil && p.Room != nil:
		return p.Town.Name + " in " + midSentence(p.Dungeon.Name)
	case p.Room != nil:
		return p.Room.Name + ", in " + midSentence(p.Dungeon.Name)
	case p.Town != nil && p.Towards != nil:
		return p.Town.Name + ", on the way to " + p.Towards.Name
	case p.Town != nil:
		return p.Town.Name + " in " + midSentence(p.Name)
	case p.Towards != nil:
		return either(p.BySea, "At sea", "On the road") + " from " + p.Name + " to " + p.Towards.Name
	}
	return p.Name
}

// Party is the sheet of the whole party.
func (n Narrator) Party() game.Sheet {
	v := view.Of(n.traits)
	sheet := game.Sheet{Title: "The party: " + Where(v.Place)}
	var rows, common [][]string
	for _, m := range v.Party {
		has := slices.Concat(n.counters(m.Counters), powers(m.Powers), statuses(m))
		rows = append(rows, []string{m.Name, title(m), health(m.Health), using(m), strings.Join(has, ", ")})
	}
	sheet.Table([]string{"Name", "Class", "Life", "Uses", "Has"}, rows)
	sheet.Text(n.commonLine(v.Common))
	for _, item := range v.Common.Gear {
		common = append(common, []string{item.Name, item.Text})
	}
	sheet.Table(nil, append(common, traitRows(v.Common.Traits)...))
	return sheet
}

// Hero is one member's sheet.
func (n Narrator) Hero(h *state.Hero) game.Sheet {
	m := view.MemberOf(n.traits, h)
	sheet := game.Sheet{Title: m.Name + ", " + title(m)}
	facts := append([]string{"Life " + health(m.Health)}, n.counters(m.Counters)...)
	if m.CountsAs != m.Level {
		facts = append(facts, fmt.Sprintf("counts as level %d for now", m.CountsAs))
	}
	if m.LevelCost > 0 {
		facts = append(facts, fmt.Sprintf("level %d costs %d", m.Level+1, m.LevelCost))
	}
	if len(m.Powers) > 0 {
		facts = append(facts, "uses left: "+strings.Join(powers(m.Powers), ", "))
	}
	sheet.Text(strings.Join(facts, "; ") + ".")
	sheet.Text(bonuses(h.Class))
	sheet.Table([]string{"Trait", "What it does"}, traitRows(m.Traits))
	var gear [][]string
	for _, item := range h.Gear {
		places := map[string]string{state.MainHand: "in hand", state.OffHand: "off hand", state.Worn: "worn"}
		gear = append(gear, []string{item.Title(), cmp.Or(places[item.Place], "carried"), ItemSummary(item.Item)})
	}
	sheet.Table([]string{"Gear", "Where", "What it does"}, gear)
	return sheet
}

func bonuses(c *rules.Class) string {
	line := "Class bonus to attack: " + cmp.Or(c.Attack.String(), "none") + "; to defence: " +
		cmp.Or(c.Defence.String(), "none") + "."
	return line + either(c.Forbid != nil, " May not use: "+text.Or(c.Forbid)+".", "")
}

func traitRows(traits []view.Trait) (rows [][]string) {
	for _, trait := range traits {
		rows = append(rows, []string{trait.Name, trait.Text})
	}
	return rows
}

// Classes compares the classes that a party can be made of.
func Classes(r *rules.Rules) game.Sheet {
	sheet := game.Sheet{Title: "The classes"}
	var rows [][]string
	for _, c := range r.Playable() {
		rows = append(rows, []string{
			c.Name, c.Life.String(), cmp.Or(c.Attack.String(), "-"), cmp.Or(c.Defence.String(), "-"), c.Text,
		})
	}
	sheet.Table([]string{"Class", "Life", "Attack", "Defence", "In short"}, rows)
	return sheet
}

// Fate lists the lost heroes who met one fate.
func (n Narrator) Fate(fate *rules.Fate) game.Sheet {
	sheet := game.Sheet{Title: fate.Name}
	sheet.Text(fate.Text)
	var rows [][]string
	for _, h := range n.state.WithFate(fate) {
		m := view.MemberOf(n.traits, h)
		rows = append(rows, []string{m.Name, title(m), using(m), m.Epitaph})
	}
	sheet.Table([]string{"Name", "Class", "Gear", "End"}, rows)
	sheet.Text(either(rows == nil, "Nobody is there now.", ""))
	return sheet
}

// Fallen is the roll of all who were lost.
func (n Narrator) Fallen() game.Sheet {
	sheet := game.Sheet{Title: "The roll of the dead"}
	var rows [][]string
	for _, h := range n.state.Fallen {
		m := view.MemberOf(n.traits, h)
		rows = append(rows, []string{m.Name, title(m), m.Epitaph, m.Fate})
	}
	sheet.Table([]string{"Name", "Class", "End", "Fate"}, rows)
	sheet.Text(either(rows == nil, "Nobody has been lost.", ""))
	return sheet
}

// Quests is the quest log.
func (n Narrator) Quests() game.Sheet {
	sheet := game.Sheet{Title: "Quests"}
	for _, q := range n.state.Quests {
		step := q.Step()
		sheet.Heading(q.Quest.Name)
		sheet.Text(q.Quest.Text)
		rows := [][]string{{"Next", task(q)}}
		if step.Times > 1 {
			rows = append(rows, []string{"So far", fmt.Sprintf("%d of %d", q.Met, step.Times)})
		}
		if region := q.Region(); region != nil {
			rows = append(rows, []string{"Route", n.way(region)})
			if step.Site.Described != nil && view.TownChance(n.traits, region) == 0 {
				rows = append(rows, []string{"Beware", region.Name + " offers no rest while this lasts."})
			}
		}
		sheet.Table(nil, rows)
	}
	sheet.Text(either(len(n.state.Quests) == 0, "No quest is open.", ""))
	var over [][]string
	for _, q := range view.Quests(n.traits)[len(n.state.Quests):] {
		over = append(over, []string{q.Name, q.State})
	}
	sheet.Table([]string{"Over", "Ending"}, over)
	return sheet
}

// Orders shows the player's standing preferences, and how to change them.
func (n Narrator) Orders() game.Sheet {
	sheet := game.Sheet{Title: "Standing orders"}
	var rows, asking [][]string
	for _, h := range state.Only(n.state.Party, (*state.Hero).Fights) {
		rows = append(rows, []string{
			"orders " + h.ID, cmp.Or(h.Order, engine.AttackOrder), strings.Join(engine.Orders(h), ", "),
		})
	}
	spare := state.SpareSturdiest + ", " + state.SpareInOrder + ", " + state.SpareAsk + ", or a hero"
	if n.rules.Foes.Spare != rules.Weakest {
		rows = append(rows, []string{"orders spare", cmp.Or(n.state.Spare, state.SpareSturdiest), spare})
	}
	sheet.Table([]string{"Type", "Now", "Choices"}, rows)
	sheet.Text("Any order but attack first draws a weapon for close combat, if none is in hand. A hero who cannot " +
		"follow their order attacks.")
	for _, c := range n.rules.Changers() {
		if n.game.Knows(c.Key()) {
			asking = append(asking, []string{"ask " + c.ID, n.state.AskingFor(c.ID), c.Text})
		}
	}
	sheet.Table([]string{"Type", "Now", "Changing a die"}, asking)
	if asking != nil {
		sheet.Text("Each is offered always, never, or when it matters: when it could avert a death, a lasting wound " +
			"or a hero's loss. `change` goes back to any other roll.")
	}
	return sheet
}

// Appendices are the sheets that follow the chronicle when it is exported.
func (n Narrator) Appendices() (all []game.Sheet) {
	if n.engine != nil {
		for _, h := range n.state.Party {
			all = append(all, n.Hero(h))
		}
		return append(all, n.Quests(), n.Stats(), n.Fallen())
	}
	for _, entry := range n.game.Content.Sheets.All {
		sheet, err := n.game.Show(entry, "")
		if err != nil {
			sheet.Text("Its script has failed: " + err.Error())
		}
		all = append(all, sheet)
	}
	return all
}

// View is a whole view, in short.
func View(v view.View) game.Sheet {
	sheet := game.Sheet{Title: Where(v.Place)}
	var party, quests [][]string
	for _, m := range v.Party {
		party = append(party, []string{m.Name, title(m), "life " + health(m.Health), using(m)})
	}
	for _, q := range v.Quests {
		quests = append(quests, []string{q.Name, cmp.Or(q.Task, q.State)})
	}
	sheet.Table(nil, party)
	sheet.Text(foeLine(v.Foes))
	sheet.Table(nil, quests)
	sheet.Text(either(party == nil, "There is no party to see.", ""))
	return sheet
}
