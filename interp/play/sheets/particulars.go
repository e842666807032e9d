package sheets

import (
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// particulars words the keys that are particular to an entry's kind, in a paragraph.
func (r reader) particulars(entry game.Described) string {
	c := r.clauses()
	switch entry := entry.(type) {
	case *rules.Monster:
		r.addMonster(c, entry)
	case *rules.Item:
		r.addItem(c, entry)
	case *rules.Class:
		r.addClass(c, entry)
	case *rules.Region:
		r.addRegion(c, entry)
	case *rules.Town:
		r.addTown(c, entry)
	case *rules.Quest:
		r.addQuest(c, entry)
	case *rules.Room:
		c.said = append(c.said, r.writtenExits(entry))
	case *rules.Dungeon:
		r.addDungeon(c, entry)
	default:
		r.addLesser(c, entry)
	}
	c.add(len(entry.About().Tags) > 0, "counts_as", with("tags", strings.ReplaceAll(commas(entry.About().Tags...),
		"-", " ")))
	return sentences(c.said...)
}

// StatLine writes a monster's numbers as a book would.
func StatLine(c *game.Content, m *rules.Monster) string { return wordingOf(c).statLine(m) }

func (w wording) foeLevel(m *rules.Monster) string {
	if !m.Level.Varies() {
		return w.Say("stat_level", with("level", w.dice(&m.Level)))
	}
	level := strings.NewReplacer("party level", "party level", "foe level", "foe level", "level",
		"party level").Replace(m.Level.String())
	return w.Say("stat_level_varies", with("level", w.notation(level)))
}

func (w wording) statLine(m *rules.Monster) string {
	c := w.clauses()
	c.said = []string{m.Rank.Name, w.foeLevel(m)}
	c.add(m.Members != nil, "stat_members", with("monsters", listOf(m.Members)))
	c.add(m.Count.String() != "1", "stat_count", with("count", w.dice(&m.Count)))
	c.add(m.Life.String() != "1", "stat_life", with("life", w.dice(&m.Life)))
	c.add(m.Attacks.String() != "1", "stat_attacks", with("attacks", w.dice(&m.Attacks)))
	c.add(m.Damage.String() != "1", "foe_damage", with("wounds", w.dice(&m.Damage)))
	return w.Sentence(commas(append(c.said, either(w.rules.Foes.Treasure == nil, "", w.treasure(m.Treasure)))...))
}

func (r reader) addMonster(c *clauses, m *rules.Monster) {
	c.add(m.Reactions != nil, "monster_reactions", with("reactions", r.reactions(m.Reactions)))
	if m.First != "" {
		c.said = append(c.said, r.Sentence(r.keyword("first_", m.First)))
	}
	c.add(m.Once, "monster_once")
	if m.Becomes.Described != nil {
		c.add(true, "monster_becomes", with("entry", r.name(m.Becomes.Described)))
	}
}

func (w wording) reaction(use rules.ReactionUse) string {
	amount := w.dice(&use.Amount).Text
	if use.InWounds {
		amount = w.Say("wounds", with("wounds", w.dice(&use.Amount)))
	}
	return w.Common(use.Name) + bracketed(amount)
}

func (w wording) reactions(rows pack.Rows[rules.ReactionUse]) string {
	return strings.Join(text.Each(rows, func(row pack.Row[rules.ReactionUse]) string {
		if rows.Fixed() {
			return w.Say("reaction_always", with("reaction", w.reaction(row.Result)))
		}
		return w.Say("reaction_row", with("rolls", w.within(row.Range)), with("reaction", w.reaction(row.Result)))
	}), "; ")
}

// itemBonuses lists what an item adds to attack and to defence.
func (w wording) itemBonuses(it *rules.Item) string {
	return commas(w.sayIf(it.Attack.Given(), "item_attack", with("bonus", w.signed(&it.Attack))),
		w.sayIf(it.Defence.Given(), "item_defence", with("bonus", w.signed(&it.Defence))))
}

func (r reader) addItem(c *clauses, it *rules.Item) {
	isWeapon := it.Type == rules.WeaponKind
	c.said = append(c.said, r.Sentence(commas(
		r.keyword("item_", it.Type),
		r.sayIf(isWeapon, "item_hands", with("hands", it.Hands)),
		either(isWeapon, r.Or(r.keywords("use_", it.Use)), ""),
		r.itemBonuses(it),
		either(it.Worth.Given(), r.moneyDice(&it.Worth), ""))))
	c.add(it.Worth.Given() && !it.Sold, "item_not_sold")
	c.add(it.Node.Get("worn") != nil, "item_worn", with("place", it.Worn))
	c.add(it.Limit > 0, "item_limit", with("limit", it.Limit))
	c.add(it.Locked, "item_locked")
	c.add(it.WorksStowed, "item_works_stowed")
	c.said = append(c.said, it.AtSea)
}

// ItemSummary says what an item does: by its text, or else by its numbers and its rules.
func (n Narrator) ItemSummary(it *rules.Item) string {
	r := n.reader()
	does := it.Text
	if does == "" {
		innate := text.Each(r.rules.Shown(&it.Carrier), r.gist)
		does = sentences(append([]string{n.Sentence(n.keyword("item_", it.Type)), r.gist(&it.Carrier)}, innate...)...)
	}
	// A text with figures in it has said what the bonuses are.
	return sentences(does, either(strings.ContainsAny(it.Text, "+-−"), "", n.Sentence(n.itemBonuses(it))))
}

// GearSummary says what one of the party's items does, with all that it has gained.
func (n Narrator) GearSummary(gear *state.Gear) string {
	parts := []string{n.ItemSummary(gear.Item)}
	for _, gained := range gear.Gained {
		if t := gained.Trait; !t.Hidden {
			parts = append(parts, Rule{t.Name, n.reader().gist(&t.Carrier)}.String())
		}
	}
	return sentences(parts...)
}

func (r reader) addClass(c *clauses, class *rules.Class) {
	c.add(true, "class_life", with("life", r.dice(&class.Life)))
	c.add(class.Attack.Given(), "class_attack", with("bonus", r.dice(&class.Attack)))
	c.add(class.Defence.Given(), "class_defence", with("bonus", r.dice(&class.Defence)))
	c.add(class.Forbid != nil, "class_forbid", with("items", tags(class.Forbid)))
	start := text.Each(class.Gear, nameOf)
	if class.Money.Given() {
		start = append(start, r.moneyDice(&class.Money))
	}
	c.add(len(start) > 0, "class_gear", with("gear", phrase.And(start)))
	c.add(class.Price > 0, "class_price", with("price", r.Money(class.Price)))
	c.add(!class.Proper, "class_role", with("role", r.keyword("role_", class.Role)))
}

func (r reader) addRegion(c *clauses, region *rules.Region) {
	c.said = append(c.said, r.Sentence(r.routes(region)))
	c.add(region.Deck, "table_deck")
	if region.OpenWhen.Given && r.numbers != nil {
		c.add(true, "region_open", with("condition", r.condition(&region.OpenWhen)))
	}
}

func (r reader) addTown(c *clauses, town *rules.Town) {
	c.add(town.Reactions != nil, "town_gate", with("reactions", r.reactions(town.Reactions)))
	c.add(town.HealAll, "town_heals_all")
	c.add(town.Heal.Given() && !town.HealAll, "town_heals", with("wounds", r.dice(&town.Heal)))
	c.add(town.Services != nil, "town_services", with("services", phrase.And(r.keywords("service_", town.Services))))
	for i := range town.Recruits {
		terms := &town.Recruits[i]
		level := either(r.rules.HasLevels(), r.dice(&terms.Level).Text, "")
		c.add(true, "town_recruits", with("classes", tags(terms.Classes)), with("level", level),
			with("need", phrase.Positive(terms.Need)), with("condition", r.guard(&terms.When, &rules.Condition{})))
	}
	c.add(town.Roadside, "town_roadside")
}

func (r reader) addDungeon(c *clauses, d *rules.Dungeon) {
	if d.Region != nil {
		c.add(true, "dungeon_region", with("region", r.Proper(d.Region.Name)))
	}
	if r.numbers != nil && d.Written != nil {
		c.add(true, "dungeon_entrance", with("room", r.name(d.Written[0])))
	}
	if d.Shapes != nil {
		c.add(true, "dungeon_shapes", with("table", d.Shapes.Name))
	}
	c.add(r.numbers != nil && d.Goal.Given, "dungeon_goal", with("condition", r.condition(&d.Goal)))
	c.add(d.Remade, "dungeon_remade")
}

func (r reader) addQuest(c *clauses, q *rules.Quest) {
	c.add(q.Main, "quest_main")
	if q.Escort != nil {
		c.add(true, "quest_escort", with("escort", r.name(q.Escort)))
	}
	c.add(q.FailsWhen.Given && r.numbers != nil, "quest_fails", with("condition", r.condition(&q.FailsWhen)))
	c.said = append(c.said, r.keyword("wipe_", q.Wipe))
	c.add(q.Repeats, "quest_repeats")
}

func (r reader) steps(q *rules.Quest) (rows [][]string) {
	for i := range q.Steps {
		step := &q.Steps[i]
		if !r.knows(q.StepKey(step.ID)) {
			break
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), step.Text + bracketed(r.stepTerms(step)...)})
	}
	return rows
}

// stepTerms says just what a step asks. That is only for a book, since the step's text is all that the party is told.
func (r reader) stepTerms(s *rules.Step) []string {
	c := r.clauses()
	if r.numbers == nil {
		return nil
	}
	if s.Region != nil {
		c.add(true, "in_place", with("place", r.Proper(s.Region.Name)))
	}
	if s.Site.Described != nil {
		rolls := either(s.Rolls.Low > -dice.Open, r.within(s.Rolls), "")
		c.add(true, "step_site", with("site", r.name(s.Site.Described)), with("rolls", rolls),
			with("foes", tags(s.Replaces)))
	}
	c.add(s.Defeat != nil, "step_defeat", with("foes", tags(s.Defeat)))
	c.add(s.Enter != nil, "step_enter", with("towns", tags(s.Enter)))
	c.add(s.Until.Given, "step_until", with("condition", r.condition(&s.Until)))
	c.add(s.Times > 1, "step_times", with("times", s.Times))
	c.add(s.Anywhere, "step_anywhere")
	return c.said
}

func (r reader) addLesser(c *clauses, entry game.Described) {
	switch e := entry.(type) {
	case *rules.Event:
		c.add(e.Once.Span != "", "event_once", with("once", r.once(e.Once)))
	case *rules.Trait:
		if !e.Lasting() {
			c.add(true, "trait_lasts", with("span", r.span(e.Lasts)))
		}
		c.add(e.Waits, "trait_waits")
		c.add(e.Stacks, "trait_stacks")
	case *rules.Reaction:
		if e.Does != "" {
			c.said = append(c.said, r.keyword("does_", e.Does), either(e.Does == rules.Demands,
				r.keyword("bribe_per_", e.Per), ""))
		}
		c.add(e.First == rules.PartyFirst, "reaction_party_first")
		c.add(e.Chase, "reaction_chase")
	case *rules.Rank:
		c.add(e.Award.Given(), "rank_award", with("amount", r.moneyDice(&e.Award)))
		c.add(e.Single, "rank_single")
		c.add(e.Weakens > 0, "rank_weakens", with("levels", e.Weakens))
	case *rules.Counter:
		c.add(true, either(e.Shared, "counter_shared", "counter_own"))
		c.add(e.Start > 0, "counter_start", with("number", e.Start))
		c.add(e.Max > 0, "counter_max", with("number", e.Max))
	case *game.Table:
		c.add(e.Deck, "table_deck")
	case *rules.Roll:
		r.addRoll(c, e)
	case *game.Setting:
		c.add(true, "setting_default", with("value", e.Default.Word()), with("values", phrase.Or(e.Values)))
	}
}

func (r reader) addRoll(c *clauses, roll *rules.Roll) {
	c.add(true, "roll_dice", with("dice", r.dice(&roll.Dice)))
	c.add(roll.Fumbles, "roll_fumbles")
	c.add(roll.Crits, "roll_crits")
}
