package sheets

import (
	"norn/interp/core/game"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Quests is the quest log.
func (n Narrator) Quests() game.Sheet {
	sheet := game.Sheet{Title: n.Say("quests_title")}
	for _, q := range n.state.Quests {
		sheet.Heading(q.Quest.Name)
		sheet.Text(q.Quest.Text)
		sheet.Table(nil, n.questRows(q))
	}
	sheet.Text(n.sayIf(len(n.state.Quests) == 0, "quests_empty"))
	var over [][]string
	for _, q := range view.Quests(n.traits)[len(n.state.Quests):] {
		over = append(over, []string{q.Name, n.keyword("quest_state_", q.State)})
	}
	sheet.Table(n.each("column_over", "column_ending"), over)
	return sheet
}

func (n Narrator) questRows(q *state.Quest) [][]string {
	step := q.Step()
	rows := [][]string{{n.Say("quest_next"), task(q)}}
	if step.Times > 1 {
		rows = append(rows, []string{n.Say("quest_so_far"), n.Say("quest_count", with("met", q.Met),
			with("needed", step.Times))})
	}
	if region := q.Region(); region != nil {
		rows = append(rows, []string{n.Say("quest_route"), n.way(region)})
		if step.Site.Described != nil && n.rules.HasTowns() && view.TownChance(n.traits, region) == 0 {
			rows = append(rows, []string{n.Say("quest_beware"), n.Say("quest_no_rest", with("place", region.Name))})
		}
	}
	return rows
}
