package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Party is the sheet of the whole party.
func (n Narrator) Party() game.Sheet {
	v := view.Of(n.traits)
	sheet := game.Sheet{Title: n.Say("party_title", with("place", n.Where(v.Place)))}
	var rows, common [][]string
	for _, m := range v.Party {
		has := slices.Concat(n.Counters(m.Counters), powers(m.Powers), n.statuses(m))
		rows = append(rows, []string{m.Name, n.title(m), n.health(m.Health), n.using(m), commas(has...)})
	}
	sheet.Table(n.each("column_name", "column_class", "column_life", "column_uses", "column_has"), rows)
	sheet.Text(n.commonLine(v.Common))
	for _, gear := range n.state.Common.Gear {
		common = append(common, []string{gear.Title(n.Book), n.GearSummary(gear)})
	}
	sheet.Table(nil, append(common, n.traitRows(v.Common.Traits)...))
	return sheet
}

// gearPlaces holds the phrase for each place in which an item can be in use.
var gearPlaces = map[string]string{state.MainHand: "gear_place_main", state.OffHand: "gear_place_off",
	state.Worn: "gear_place_worn"}

// Hero is one member's sheet.
func (n Narrator) Hero(h *state.Hero) game.Sheet {
	m := view.MemberOf(n.traits, h)
	sheet := game.Sheet{Title: commas(m.Name, n.title(m)), Picture: game.PictureOf(h.Class)}
	c := n.clauses()
	c.add(true, "offer_life", with("life", n.health(m.Health)))
	c.said = append(c.said, n.Counters(m.Counters)...)
	c.add(m.CountsAs != m.Level, "hero_counts_as", with("level", m.CountsAs))
	c.add(m.LevelCost > 0, "hero_next_level", with("level", m.Level+1), with("price", m.LevelCost))
	c.add(len(m.Powers) > 0, "hero_uses", with("powers", commas(powers(m.Powers)...)))
	sheet.Text(n.Sentence(strings.Join(c.said, "; ")))
	if h.Fights() {
		for _, t := range view.Bonuses(n.traits, h) {
			sheet.Text(n.bonus(&t))
		}
	}
	sheet.Text(n.sayIf(h.Class.Forbid != nil, "class_forbid", with("items", tags(h.Class.Forbid))))
	sheet.Table(n.each("column_trait", "column_does"), n.traitRows(m.Traits))
	var gear [][]string
	for _, item := range h.Gear {
		gear = append(gear, []string{item.Title(n.Book),
			n.Say(cmp.Or(gearPlaces[item.Place], "gear_place_carried")), n.GearSummary(item)})
	}
	sheet.Table(n.each("column_gear", "column_where", "column_does"), gear)
	return sheet
}

// bonus gives what a hero adds to an attack or a defence, as a total with its parts.
func (n Narrator) bonus(t *roll.Test) string {
	weapon := ""
	if t.Gear != nil {
		weapon = n.Common(t.Gear.Item.Name)
	}
	return n.Say("hero_bonus", with("roll", t.Roll.Name), with("weapon", weapon),
		with("total", fmt.Sprintf("%+d", t.Bonus)), with("parts", commas(text.Each(t.Terms, n.term)...)))
}

// Difference says what using an item would do to a hero's attack and defence, or returns "" if it would do nothing.
func (n Narrator) Difference(h *state.Hero, item *rules.Item) string {
	gear, fitter := &state.Gear{Item: item}, n.engine.Fitter
	place := gear.PlaceOfUse()
	if place == "" || !fitter.CannotPlace(h, gear, place).None() {
		return ""
	}
	before := view.Bonuses(n.traits, h)
	var after []roll.Test
	n.traits.AddToMask(&item.Carrier)
	_ = fitter.Trying(h, func() { // A limit on gear is the option's to say.
		h.Gear = append(h.Gear, gear)
		fitter.Place(h, gear, place)
		after = view.Bonuses(n.traits, h)
	})
	c := n.clauses()
	for _, pair := range [][2]roll.Test{{before[0], after[0]}, {before[len(before)-1], after[len(after)-1]}} {
		c.add(pair[0].Bonus != pair[1].Bonus, "difference", with("roll", pair[0].Roll.Name),
			with("before", fmt.Sprintf("%+d", pair[0].Bonus)), with("after", fmt.Sprintf("%+d", pair[1].Bonus)))
	}
	return sentences(c.said...)
}

func (n Narrator) traitRows(traits []view.Trait) (rows [][]string) {
	for _, trait := range traits {
		if known := n.rules.Traits.Get(trait.ID); known != nil {
			trait.Text = n.reader().gist(&known.Carrier)
		}
		rows = append(rows, []string{trait.Name, trait.Text})
	}
	return rows
}

// Classes compares the classes that a party can be made of.
func (n Narrator) Classes() game.Sheet {
	sheet := game.Sheet{Title: n.Say("classes_title")}
	var rows [][]string
	for _, c := range n.rules.Playable() {
		rows = append(rows, []string{c.Name, n.dice(&c.Life).Text, cmp.Or(n.dice(&c.Attack).Text, "-"),
			cmp.Or(n.dice(&c.Defence).Text, "-"), c.Text})
	}
	sheet.Table(n.each("column_class", "column_life", "column_attack", "column_defence", "column_in_short"), rows)
	return sheet
}

// Fate lists the lost heroes who met one fate.
func (n Narrator) Fate(fate *rules.Fate) game.Sheet {
	sheet := game.Sheet{Title: fate.Name}
	sheet.Text(fate.Text)
	var rows [][]string
	for _, h := range n.state.WithFate(fate) {
		m := view.MemberOf(n.traits, h)
		rows = append(rows, []string{m.Name, n.title(m), n.using(m), m.Epitaph})
	}
	sheet.Table(n.each("column_name", "column_class", "column_gear", "column_end"), rows)
	sheet.Text(n.sayIf(rows == nil, "fate_empty"))
	return sheet
}

// Fallen is the roll of all who were lost, with those who have since come back.
func (n Narrator) Fallen() game.Sheet {
	sheet := game.Sheet{Title: n.Say("fallen_title")}
	var rows [][]string
	for _, h := range slices.Concat(n.state.Fallen, n.state.Retired, n.state.Party) {
		if h.Fate != nil {
			rows = append(rows, []string{h.Name, n.Title(h), h.Epitaph, h.Fate.Name})
		} else if n.hasReturned(h) {
			rows = append(rows, []string{h.Name, n.Title(h), h.Epitaph, n.Say("fallen_returned")})
		}
	}
	sheet.Table(n.each("column_name", "column_class", "column_end", "column_fate"), rows)
	sheet.Text(n.sayIf(rows == nil, "fallen_empty"))
	return sheet
}

// hasReturned reports whether a member was once lost, and has come back. An older save shows that only in its
// chronicle.
func (n Narrator) hasReturned(h *state.Hero) bool {
	died := func(d game.Deed) bool { return d.Kind == facts.HeroLost{}.Kind() && d.Hero == h.Name }
	namesake := func(other *state.Hero) bool { return other.Name == h.Name }
	return h.Fate == nil && (h.Epitaph != "" || slices.ContainsFunc(n.game.Progress.Chronicle, died) &&
		!slices.ContainsFunc(n.state.Fallen, namesake))
}

// Appendices are the sheets that follow the chronicle when it is exported.
func (n Narrator) Appendices() (all []game.Sheet) {
	if n.engine != nil {
		for _, h := range n.state.Party {
			all = append(all, n.Hero(h))
		}
		if len(n.rules.Quests.All) > 0 {
			all = append(all, n.Quests())
		}
		return append(all, n.Stats(), n.Fallen())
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
func (w wording) View(v view.View) game.Sheet {
	sheet := game.Sheet{Title: w.Where(v.Place)}
	var party, quests [][]string
	for _, m := range v.Party {
		party = append(party, []string{m.Name, w.title(m), w.Say("offer_life", with("life", w.health(m.Health))),
			w.using(m)})
	}
	for _, q := range v.Quests {
		quests = append(quests, []string{q.Name, cmp.Or(q.Task, w.keyword("quest_state_", q.State))})
	}
	sheet.Table(nil, party)
	sheet.Text(w.describeFoes(v.Foes))
	sheet.Table(nil, quests)
	sheet.Text(w.sayIf(party == nil, "view_empty"))
	return sheet
}
