package engine

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// This file works out what a player needs on screen for each decision. Nothing in
// it changes the game.

// foeLines describes each group of foes that stands.
func (g *Game) foeLines() []string {
	return text.Each(g.Encounter.Standing(), func(f *Foe) string {
		line := f.Monster.Name
		if f.Count > 1 {
			line += fmt.Sprintf(" ×%d", f.Left)
		}
		line += fmt.Sprintf(": level %d", g.FoeLevel(f))
		if g.FoeLevel(f) != f.Level {
			line += fmt.Sprintf(" (base %d)", f.Level)
		}
		if f.Life > 1 {
			line += fmt.Sprintf(", life %d/%d", f.Life-f.Hurt, f.Life)
		}
		if attacks := g.FoeAttacks(f); attacks > 1 {
			line += ", " + text.Count(attacks, "attack")
		}
		if damage := &f.Monster.Damage; damage.String() != "1" {
			line += ", " + damage.String() + " wounds a blow"
		}
		return line + "."
	})
}

// String describes treasure: "treasure +1".
func (t Treasure) String() string {
	if len(t) == 0 {
		return "no treasure"
	}
	return "treasure " + text.And(text.Each(t, func(e dice.Expr) string {
		if written := e.String(); !strings.HasPrefix(written, "-") {
			return "+" + strings.TrimPrefix(written, "+")
		}
		return e.String()
	}))
}

func (g *Game) meetingNotes() []string {
	if g.Encounter == nil || g.Encounter.Monster == nil {
		return nil
	}
	return []string{strings.Join(g.foeLines(), " ") + " Defeating them brings " + strings.Replace(g.Encounter.Monster.Treasure.String(), "treasure ", "a treasure roll at ", 1) + "."}
}

func (g *Game) fightNotes() []string {
	e := g.Encounter
	notes := []string{strings.Join(g.foeLines(), " ") + " " + g.moraleNote(e)}
	for _, h := range g.members((*Hero).Fights) {
		notes = append(notes, "  "+g.readiness(h))
	}
	if peril := g.peril(); peril != "" {
		notes = append(notes, peril)
	}
	return notes
}

func (g *Game) moraleNote(e *Encounter) string {
	f := e.Foes[0]
	switch {
	case e.Steady || f.Left == 0 || g.chance(Test{scene: scene{foe: f}, kind: &g.Rules.Morale.Roll, need: g.Rules.Morale.Need}) > 0.9999:
		return "No morale roll will come."
	case f.Monster.Rank.Single && f.Life > 2:
		return "Morale after " + text.Count(f.Life/2+1-f.Hurt, "more wound") + "."
	case f.Count > 2:
		return "Morale after " + text.Count(f.Count/2+1-(f.Count-f.Left), "more kill") + "."
	}
	return ""
}

// readiness says what a hero needs to roll, holds, and has left.
func (g *Game) readiness(h *Hero) string {
	s := g.wielding(h, g.target(nil), MainHand, "")
	if held := h.In(MainHand); g.Encounter.Round == 0 && held != nil && held.Item.Can("shot") {
		s.gear, s.how = held, byShot|inVolley
	}
	hit := *g.aim(&Test{scene: s})
	hit.need *= max(g.most(foeToughness, 1, &s), 1)
	weapon := unarmedTag
	if s.gear != nil {
		weapon = s.gear.Title()
	}
	attack := g.needs(hit, "hits on", "always hits", "cannot hit")
	if g.Encounter.Round > 0 && (g.forbids(toAct, &s) || g.most(heroAttacks, 1, &s) < 1) {
		attack = "cannot attack"
	}
	line := fmt.Sprintf("%s %s: %s (%s)", h.Name, h.Health(), attack, weapon)
	g.inNextRound(func() {
		if f := g.pursuer(); f != nil && g.exposed(h) {
			line += ", " + g.needs(*g.brace(&Test{scene: scene{hero: h, foe: f, how: inFoeTurn}}), "safe on", "always safe", "cannot defend")
		} else if f != nil {
			line += ", out of their reach"
		}
	})
	extras := slices.DeleteFunc(g.Powers(h), func(power string) bool { return strings.HasSuffix(power, " 0") })
	if h.acted {
		extras = append(extras, "has acted")
	} else if h.Order != "" {
		extras = append(extras, "order: "+h.Order)
	}
	extras = append(extras, h.Statuses()...)
	if len(extras) > 0 {
		line += "; " + strings.Join(extras, ", ")
	}
	return line
}

// Statuses names the traits that a hero has only for a time.
func (h *Hero) Statuses() []string {
	var names []string
	for _, gained := range h.Gained {
		if gained.Trait.Lasts != "" {
			names = append(names, strings.ToLower(gained.Trait.Name))
		}
	}
	return names
}

func (g *Game) escapeOdds() string {
	var odds, frail []string
	for _, h := range g.members((*Hero).Fights) {
		t := g.escape(h)
		odds = append(odds, fmt.Sprintf("%s %.0f%%", h.Name, 100*g.chance(t)))
		if t.foe != nil && h.Life() <= g.worstDamage(&t.scene) {
			frail = append(frail, h.Name)
		}
	}
	note := " (clean away: " + strings.Join(odds, ", ") + ")"
	if frail != nil {
		note += ". A parting blow could kill " + text.Or(frail) + ". " + g.Rules.Run.Warning
	}
	return note
}

// Way describes the route to a region: "by sea to A, then B".
func (g *Game) Way(to *Region) string {
	if to == g.Region {
		return "here"
	}
	path := g.Path(to)
	if path == nil {
		return "no route from here"
	}
	return strings.Join(text.Each(path, func(r Route) string {
		if r.Sea {
			return "sail to " + r.To.Name
		}
		return "walk to " + r.To.Name
	}), ", ")
}

func (g *Game) mapNotes() []string {
	var notes []string
	if chance := g.TownChance(g.Region); chance > 0 {
		notes = append(notes, fmt.Sprintf("Exploring finds a town, for rest and levels, %.0f%% of the time.", 100*chance))
	} else if g.Region.Rows != nil {
		notes = append(notes, "There is no town to be found here now.")
	}
	if g.Owed {
		notes = append(notes, "The party must explore here once before it moves on.")
	}
	for _, e := range g.Quests {
		notes = append(notes, g.questNote(e))
	}
	if g.allows(toTrade, &scene{}) {
		notes = append(notes, g.priceNote())
	}
	if !g.Owed && slices.ContainsFunc(g.Region.Routes, func(r Route) bool { return r.Sea }) {
		notes = append(notes, g.seaWarnings()...)
	}
	return notes
}

func (g *Game) questNote(e *ActiveQuest) string {
	step, region := e.Step(), e.Region()
	switch {
	case region == nil:
		return e.Quest.Name + ": " + step.Text
	case region != g.Region:
		if path := g.Path(region); len(path) == 1 {
			return fmt.Sprintf("%s: %s, 1 journey away.", e.Quest.Name, region.Name)
		} else if path != nil {
			return fmt.Sprintf("%s: %s, %s away, first %s.", e.Quest.Name, region.Name, text.Count(len(path), "journey"), path[0].To.Name)
		}
		return e.Quest.Name + ": " + region.Name + "."
	case step.Site.Described != nil && step.Replaces == nil && step.Rolls.Low > -dice.Open:
		return fmt.Sprintf("%s: a roll of %s here finds %s.", e.Quest.Name, step.Rolls, step.Site.About().Name)
	}
	return e.Quest.Name + ", here: " + step.Text
}

func (g *Game) seaWarnings() []string {
	var notes []string
	for _, item := range g.Rules.Items.All {
		wearers := g.members(func(h *Hero) bool { return item.AtSea != "" && h.holding(item.ID) })
		if len(wearers) > 0 {
			notes = append(notes, item.AtSea+" ("+text.And(text.Each(wearers, func(h *Hero) string { return h.Name }))+")")
		}
	}
	return notes
}

func (g *Game) priceNote() string {
	var prices []string
	for _, item := range g.Rules.Items.All {
		if item.ForSale() {
			prices = append(prices, fmt.Sprintf("%s %d", item.ID, item.Price))
		}
	}
	return "For sale: " + strings.Join(prices, ", ") + "."
}

func (g *Game) townNotes() []string {
	var notes []string
	if g.Town.offers("buy") {
		notes = append(notes, g.priceNote())
	}
	if g.Town.offers("level") {
		notes = append(notes, g.levelNotes(g.Heroes())...)
	}
	if vacancies := g.Vacancies(); vacancies > 0 && !g.forbids(toRecruit, &scene{}) {
		notes = append(notes, "The party has room for "+text.Count(vacancies, "recruit")+".")
	}
	return notes
}
