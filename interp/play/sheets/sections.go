package sheets

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/rules"
)

// figuresTopic is the word after `rules` that shows Figures.
const figuresTopic = "figures"

// Figures words the sections of a game's rules, a sheet to each. It leaves out a section if wanted refuses every value
// written in it, and whatever rule the game does not have.
func Figures(c game.Catalogue, numbers Numbers, wanted func(*pack.Pack) bool) (all []game.Sheet) {
	r := readerOf(c, numbers)
	if r.rules == nil {
		return nil
	}
	add := func(section string, sheet game.Sheet) {
		if sheet.Blocks != nil && isWritten(c.Root.Get("rules").Get(section), wanted) {
			all = append(all, sheet)
		}
	}
	paragraph := func(section, title string, write func(*clauses)) {
		sheet, said := game.Sheet{Title: title}, r.clauses()
		write(said)
		sheet.Text(sentences(said.said...))
		add(section, sheet)
	}
	world := game.Sheet{Title: r.Say("figures_world")}
	world.Table(nil, append(r.innateRows(&r.rules.World.Carrier), r.ruleRows(r.rulesOf(&r.rules.World.Carrier,
		true))...))
	add("world", world)
	paragraph("party", r.Say("figures_party"), r.addParty)
	paragraph("levels", r.Say("figures_levels"), r.addLevels)
	paragraph("gear", r.Say("figures_gear"), r.addCarrying)
	paragraph("travel", r.Say("figures_travel"), r.addJourneys)
	paragraph("foes", r.Say("figures_foes"), r.addEncounters)
	for _, roll := range r.rules.AllRolls() {
		paragraph(roll.ID, roll.Name, func(said *clauses) { r.addRollSection(said, roll) })
	}
	return all
}

// isWritten reports whether a wanted pack has written any value in a table.
func isWritten(n *pack.Node, wanted func(*pack.Pack) bool) bool {
	return n != nil && (n.Type != pack.Table && wanted(n.File.Pack) ||
		slices.ContainsFunc(n.Keys, func(key string) bool { return isWritten(n.Get(key), wanted) }))
}

func (r reader) addParty(c *clauses) {
	p := &r.rules.Party
	c.add(true, "party_size", with("size", p.Size))
	c.add(!p.Money.Hidden, "party_money", with("money", r.moneyName()))
	if p.Town != nil {
		c.add(true, "party_town", with("town", r.Proper(p.Town.Name)))
	}
}

func (r reader) addLevels(c *clauses) {
	if l := &r.rules.Levels; r.rules.HasLevels() {
		c.add(true, "levels_cap", with("level", l.Cap))
		c.add(l.Cost.Given(), "levels_cost", with("price", r.moneyDice(&l.Cost)), with("most", l.PerVisit))
		c.add(l.Heals, "levels_heal")
	}
}

func (r reader) addCarrying(c *clauses) {
	c.add(true, "carrying", with("weapons", r.rules.Gear.Weapons), with("spare", r.rules.Gear.Spare))
}

func (r reader) addJourneys(c *clauses) {
	if land := r.rules.Travel.Land; land != nil {
		c.add(true, "journeys_land", with("table", land.Name))
	}
	if sea := r.rules.Travel.Sea; sea != nil {
		c.add(true, "journeys_sea", with("table", sea.Name))
	}
}

func (r reader) addEncounters(c *clauses) {
	f := &r.rules.Foes
	c.said = append(c.said, r.Sentence(r.keyword("first_", f.First)))
	c.add(true, either(f.Spare == rules.Weakest, "blows_weakest", "blows_chosen"))
	if f.Treasure != nil {
		c.add(true, "foes_treasure", with("table", f.Treasure.Name))
	}
	c.add(f.Survival > 0, "foes_survival", with("amount", r.Money(f.Survival)))
}

func (r reader) addRollSection(c *clauses, roll *rules.Roll) {
	c.said = append(c.said, roll.Text)
	r.addRoll(c, roll)
	switch all := r.rules; roll {
	case &all.Attack.Roll:
		c.add(all.Attack.Unarmed != 0, "attack_unarmed", with("modifier", all.Attack.Unarmed))
	case &all.Defence.Roll:
		if kind := all.Defence.FumbleWound; kind != nil {
			c.add(true, "defence_fumble", with("kind", r.Common(kind.Name)))
		}
	case &all.Morale.Roll:
		c.add(true, "morale_rule", with("share", fraction(all.Morale.At)), with("need", all.Morale.Need))
	case &all.Run.Roll:
		c.add(all.Run.Need > 0, "run_need", with("need", all.Run.Need))
		c.said = append(c.said, r.Sentence(r.sayIf(all.Run.Parting == rules.EachFoe, "run_each_foe")))
		c.add(all.Run.Spare != "", either(all.Run.Spare == rules.Weakest, "blows_weakest", "blows_chosen"))
		c.add(all.Run.Cost > 0, "run_cost", with("amount", r.Money(all.Run.Cost)))
		c.add(len(all.Run.Without) > 0, "run_without", with("items", tags(all.Run.Without)))
	}
}
