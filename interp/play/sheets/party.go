// Package sheets writes what there is to look at in a game and its packs: the
// party, the map, quests, entries, rules. It writes plain sheets, which a terminal
// or a page then draws, and it changes nothing.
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
)

// Status returns the few lines that stand above a prompt: a row for each member,
// and a line for the party as a whole.
func Status(g *engine.Game) (members [][]string, common string) {
	for _, h := range g.Party {
		row := []string{h.Name, h.Title(), "life " + h.Health(), strings.Join(slices.Concat(counters(g, h), h.Statuses()), ", ")}
		members = append(members, row)
	}
	return members, commonLine(g)
}

// counters lists a hero's own counters, or with no hero the party's. Only money is shown at 0.
func counters(g *engine.Game, h *engine.Hero) []string {
	var shown []string
	for _, c := range g.Rules.Counters.All {
		switch n := g.Count(h, c); {
		case c.Shared != (h == nil), h != nil && !h.IsHero():
		case c == g.Rules.Party.Money:
			shown = append(shown, strconv.Itoa(n)+" "+c.Word())
		case n > 0:
			shown = append(shown, c.Word()+": "+strconv.Itoa(n))
		}
	}
	return shown
}

// commonLine says in a line what the party has in common, and how far the game has come.
func commonLine(g *engine.Game) string {
	parts := counters(g, nil)
	if len(g.Held) > 0 {
		name := "Held dice"
		if i := slices.IndexFunc(g.Rules.Changers(), func(c *engine.Carrier) bool { return c.Change.How == "replace" }); i >= 0 {
			name = g.Rules.Changers()[i].Name
		}
		parts = append(parts, name+": "+strings.Join(text.Each(g.Held, func(d engine.HeldDie) string { return strconv.Itoa(d.Face) }), " "))
	}
	for _, fate := range g.Rules.Fates.All {
		if fate.Places > 0 && g.Phase == nil {
			parts = append(parts, fmt.Sprintf("%s %d/%d", fate.Name, len(g.WithFate(fate)), fate.Places))
		}
	}
	if g.Phase != nil {
		parts = append(parts, g.Phase.Name)
	}
	return strings.Join(parts, "; ")
}

// Summary says in a line how a game stands.
func Summary(base *game.Game) string {
	g := engine.Of(base)
	if g == nil {
		return text.Count(len(base.Base.Chronicle), "line") + " of chronicle"
	}
	if len(g.Party) == 0 {
		return "no party"
	}
	names := text.And(text.Each(g.Party, func(h *engine.Hero) string { return h.Name }))
	return fmt.Sprintf("%s; %s, %s %d", names, g.Region.Name, g.Rules.Words.Outing, g.Outings)
}

// Party is the sheet of the whole party.
func Party(g *engine.Game) game.Sheet {
	sheet := game.Sheet{Title: "The party: " + g.Where()}
	var rows [][]string
	for _, h := range g.Party {
		notes := slices.Concat(counters(g, h), g.Powers(h), h.Statuses())
		rows = append(rows, []string{h.Name, h.Title(), h.Health(), h.Using(), strings.Join(notes, ", ")})
	}
	sheet.Table([]string{"Name", "Class", "Life", "Uses", "Has"}, rows)
	sheet.Text(commonLine(g))
	var common [][]string
	for _, gear := range g.Common.Gear {
		common = append(common, []string{gear.Title(), gear.Item.Text})
	}
	for _, gained := range slices.Concat(g.Common.Gained, g.World.Gained) {
		common = append(common, []string{gained.Trait.Name, gained.Trait.Text})
	}
	sheet.Table(nil, common)
	return sheet
}

// Hero is one member's sheet.
func Hero(g *engine.Game, h *engine.Hero) game.Sheet {
	sheet := game.Sheet{Title: h.Name + ", " + h.Title()}
	facts := append([]string{"Life " + h.Health()}, counters(g, h)...)
	if h.Level() != h.TrueLevel {
		facts = append(facts, fmt.Sprintf("counts as level %d for now", h.Level()))
	}
	if cost := g.LevelCost(h); cost > 0 && h.Active() {
		facts = append(facts, fmt.Sprintf("level %d costs %d", h.TrueLevel+1, cost))
	}
	if powers := g.Powers(h); powers != nil && h.Active() {
		facts = append(facts, "uses left: "+strings.Join(powers, ", "))
	}
	sheet.Text(strings.Join(facts, "; ") + ".")
	sheet.Text(bonuses(h.Class))
	traits := h.Class.Innate()
	for _, gained := range h.Gained {
		traits = append(append(traits, &gained.Trait.Carrier), gained.Trait.Innate()...)
	}
	sheet.Table([]string{"Trait", "What it does"}, traitRows(traits))
	var gear [][]string
	for _, item := range h.Gear {
		places := map[string]string{engine.MainHand: "in hand", engine.OffHand: "off hand", engine.Worn: "worn"}
		gear = append(gear, []string{item.Title(), cmp.Or(places[item.Place], "carried"), item.Item.Summary()})
	}
	sheet.Table([]string{"Gear", "Where", "What it does"}, gear)
	return sheet
}

func bonuses(c *engine.Class) string {
	line := "Class bonus to attack: " + cmp.Or(c.Attack.String(), "none") + "; to defence: " + cmp.Or(c.Defence.String(), "none") + "."
	if c.Forbid != nil {
		line += " May not use: " + text.Or(c.Forbid) + "."
	}
	return line
}

func traitRows(traits []*engine.Carrier) [][]string {
	var rows [][]string
	for _, trait := range traits {
		rows = append(rows, []string{trait.Name, trait.Text})
	}
	return rows
}

// Classes compares the classes that a party can be made of.
func Classes(r *engine.Rules) game.Sheet {
	sheet := game.Sheet{Title: "The classes"}
	var rows [][]string
	for _, c := range r.Playable() {
		rows = append(rows, []string{c.Name, c.Life.String(), cmp.Or(c.Attack.String(), "-"), cmp.Or(c.Defence.String(), "-"), c.Text})
	}
	sheet.Table([]string{"Class", "Life", "Attack", "Defence", "In short"}, rows)
	return sheet
}

// Fate lists the lost heroes who met one fate.
func Fate(g *engine.Game, fate *engine.Fate) game.Sheet {
	sheet := game.Sheet{Title: fate.Name}
	sheet.Text(fate.Text)
	var rows [][]string
	for _, h := range g.WithFate(fate) {
		rows = append(rows, []string{h.Name, h.Title(), h.Using(), h.Epitaph})
	}
	sheet.Table([]string{"Name", "Class", "Gear", "End"}, rows)
	if rows == nil {
		sheet.Text("Nobody is there now.")
	}
	return sheet
}

// Fallen is the roll of all who were lost.
func Fallen(g *engine.Game) game.Sheet {
	sheet := game.Sheet{Title: "The roll of the dead"}
	var rows [][]string
	for _, h := range g.Fallen {
		fate := ""
		if h.Fate != nil {
			fate = h.Fate.Name
		}
		rows = append(rows, []string{h.Name, h.Title(), h.Epitaph, fate})
	}
	sheet.Table([]string{"Name", "Class", "End", "Fate"}, rows)
	if rows == nil {
		sheet.Text("Nobody has been lost.")
	}
	return sheet
}

// Quests is the quest log.
func Quests(g *engine.Game) game.Sheet {
	sheet := game.Sheet{Title: "Quests"}
	for _, e := range g.Quests {
		step := e.Step()
		sheet.Heading(e.Quest.Name)
		sheet.Text(e.Quest.Text)
		rows := [][]string{{"Next", e.Task()}}
		if step.Times > 1 {
			rows = append(rows, []string{"So far", fmt.Sprintf("%d of %d", e.Met, step.Times)})
		}
		if region := e.Region(); region != nil {
			rows = append(rows, []string{"Route", g.Way(region)})
			if step.Site.Described != nil && g.TownChance(region) == 0 {
				rows = append(rows, []string{"Beware", region.Name + " offers no rest while this lasts."})
			}
		}
		sheet.Table(nil, rows)
	}
	if len(g.Quests) == 0 {
		sheet.Text("No quest is open.")
	}
	var over [][]string
	for _, q := range g.Rules.Quests.All {
		if ending := g.Ended[q.ID]; ending != "" {
			over = append(over, []string{q.Name, ending})
		}
	}
	sheet.Table([]string{"Over", "Ending"}, over)
	return sheet
}

// Orders shows the player's standing preferences, and how to change them.
func Orders(g *engine.Game) game.Sheet {
	sheet := game.Sheet{Title: "Standing orders"}
	var rows, asking [][]string
	for _, h := range g.Party {
		if h.Fights() {
			rows = append(rows, []string{"orders " + h.ID, h.StandingOrder(), strings.Join(g.Orders(h), ", ")})
		}
	}
	spare := engine.SpareSturdiest + ", " + engine.SpareInOrder + ", " + engine.SpareAsk + ", or a hero"
	sheet.Table([]string{"Type", "Now", "Choices"}, append(rows, []string{"orders spare", cmp.Or(g.Spare, engine.SpareSturdiest), spare}))
	sheet.Text("Any order but attack first draws a weapon for close combat, if none is in hand. A hero who cannot follow their order attacks.")
	for _, c := range g.Rules.Changers() {
		asking = append(asking, []string{"ask " + c.ID, g.AskingFor(c.ID), c.Text})
	}
	sheet.Table([]string{"Type", "Now", "Changing a die"}, asking)
	if asking != nil {
		sheet.Text("Each is offered always, never, or when it matters: when it could avert a death, a lasting wound or a hero's loss. `change` goes back to any other roll.")
	}
	return sheet
}
