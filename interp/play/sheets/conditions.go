package sheets

import (
	"cmp"
	"maps"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// guard words the conditions `when` and `unless`, or returns "" if there are none.
func (r reader) guard(when, unless *rules.Condition) string {
	c := r.clauses()
	c.add(when.Given, "if_condition", with("condition", r.condition(when)))
	c.add(unless.Given, "unless_condition", with("condition", r.condition(unless)))
	return commas(c.said...)
}

func (r reader) condition(k *rules.Condition) string {
	c := r.clauses()
	for _, tagged := range []struct {
		id   string
		tags []string
	}{
		{"if_hero", k.Hero}, {"if_foe", k.Foe}, {"if_item", k.Item},
		{"if_holding", k.Holding}, {"if_party", k.Party}, {"if_region", k.Region},
		{"if_town", k.Town}, {"if_table", k.Table}, {"if_room", k.Room},
		{"if_carrying", k.Carrying}, {"if_marked", k.Marked}, {"if_left", k.Left},
	} {
		c.add(len(tagged.tags) > 0, tagged.id, with("tags", tags(tagged.tags)))
	}
	c.add(k.Outcome != nil, "if_outcome", with("outcomes", phrase.Or(r.keywords("outcome_", k.Outcome))))
	c.add(k.How != nil, "if_how", with("manners", phrase.Or(r.keywords("how_", k.How))))
	c.add(k.Place != nil, "if_place", with("places", phrase.Or(text.Each(k.Place, r.place))))
	c.said = append(c.said, given(r.Or(text.Each(k.Quest, r.questStands)))...)
	c.add(k.Level > 0, "if_level", with("level", k.Level))
	c.add(k.PartyLevel > 0, "if_party_level", with("level", k.PartyLevel))
	c.add(k.Round > 0, "if_round", with("round", k.Round))
	if k.MaxRound != nil {
		c.add(*k.MaxRound == 0, "if_no_round")
		c.add(*k.MaxRound > 0, "if_max_round", with("round", *k.MaxRound))
	}
	r.addAmounts(c, k)
	c.add(k.Outnumbering, "if_outnumbering")
	if k.Rule != nil {
		c.add(true, "if_setting", with("setting", k.Rule.ID), with("value", k.Value))
	}
	if k.Any != nil {
		c.add(true, "if_any",
			with("conditions",
				phrase.Or(text.Each(k.Any, func(one rules.Condition) string { return r.condition(&one) }))))
	}
	return r.And(c.said)
}

// addAmounts adds the clauses of a condition that test money, life, counters and other numbers.
func (r reader) addAmounts(c *clauses, k *rules.Condition) {
	if k.Money != nil {
		c.add(true, "if_money", with("money", r.moneyName()), with("amount", r.within(*k.Money)))
	}
	if k.MoneyEach != nil {
		c.add(true, "if_money_each", with("money", r.moneyName()), with("amount", r.within(*k.MoneyEach)))
	}
	if k.Life != nil {
		c.add(true, "if_life", with("amount", r.within(*k.Life)))
	}
	if k.FoeLife != nil {
		c.add(true, "if_foe_life", with("amount", r.within(*k.FoeLife)))
	}
	for _, word := range slices.Sorted(maps.Keys(k.Carries)) {
		c.add(true, "if_carries", with("tags", tags([]string{word})), with("amount", r.within(k.Carries[word])))
	}
	for _, tag := range slices.Sorted(maps.Keys(k.Members)) {
		c.add(true, "if_members", with("tags", tags([]string{tag})), with("amount", r.within(k.Members[tag])))
	}
	for _, count := range k.Counts {
		c.add(true, "if_counter", with("counter", r.Common(count.Counter.Name)), with("amount", r.within(count.Within)))
	}
}

func (r reader) place(places dice.Range) string {
	if places.High < 0 {
		return r.Say("from_the_back", with("places", r.within(dice.Range{Low: -places.High, High: -places.Low})))
	}
	return r.within(places)
}

func (r reader) questStands(t rules.QuestTest) string {
	if step := t.Quest.StepIndex(t.Stage); step >= 0 {
		return r.Say("if_quest_step", with("quest", t.Quest.Name), with("step", step+1))
	}
	stage := map[string]string{state.QuestDone: "if_quest_done", state.QuestFailed: "if_quest_failed"}[t.Stage]
	return r.Say(cmp.Or(stage, "if_quest_open"), with("quest", t.Quest.Name))
}
