package state

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
)

// The states of a quest, besides never opened.
const (
	QuestOpen   = "open"
	QuestDone   = "done"
	QuestFailed = "failed"
)

// A Quest is one that the party has taken up.
type Quest struct {
	Quest  *rules.Quest `json:"id"`
	StepID string       `json:"step"`
	// Met counts how often the step's goal has been met.
	Met int `json:"met,omitempty"`
	// Places holds the regions that scripts chose for steps.
	Places map[string]*rules.Region `json:"places,omitempty"`
	Escort string                   `json:"escort,omitempty"`
	Holder

	// Ending is set once it is over.
	Ending string `json:"-"`
	// Finishing is set while the last step's effect plays, which must not meet its goal again.
	Finishing bool `json:"-"`
}

// Step returns the step that the party is at.
func (q *Quest) Step() *rules.Step { return &q.Quest.Steps[q.Quest.StepIndex(q.StepID)] }

// Region returns where that step takes place, or nil if that is anywhere.
func (q *Quest) Region() *rules.Region { return cmp.Or(q.Places[q.StepID], q.Step().Region) }

// PlaceStep sets where a step takes place.
func (q *Quest) PlaceStep(step string, region *rules.Region) { set(&q.Places, step, region) }

// Active returns a quest as the party has taken it up, or nil if it is not open.
func (s *State) Active(quest *rules.Quest) *Quest {
	return First(s.Quests, func(q *Quest) bool { return q.Quest == quest })
}

// QuestState returns a quest's state, or "" if it was never opened.
func (s *State) QuestState(quest *rules.Quest) string {
	if s.Active(quest) != nil {
		return QuestOpen
	}
	return s.Ended[quest.ID]
}

// SetEnded records how a quest ended.
func (s *State) SetEnded(quest *rules.Quest, ending string) { set(&s.Ended, quest.ID, ending) }

// AtGoal reports whether the party is where a quest's goal counts.
func (s *State) AtGoal(q *Quest) bool {
	return q.Region() == nil || q.Step().Anywhere || q.Region() == s.Here()
}

// site returns the site of the open quest of highest priority whose step passes a test, or nil.
func (s *State) site(claims func(*Quest, *rules.Step) bool) game.Described {
	var best *Quest
	for _, q := range s.Quests {
		step := q.Step()
		if step.Site.Described != nil && claims(q, step) && (best == nil || q.Quest.Priority > best.Quest.Priority) {
			best = q
		}
	}
	if best == nil {
		return nil
	}
	return best.Step().Site.Described
}

// SiteAt returns the quest site that replaces any of some totals on a region's table, or nil.
func (s *State) SiteAt(table *game.Table, totals dice.Range) game.Described {
	return s.site(func(q *Quest, step *rules.Step) bool {
		return step.Replaces == nil && q.Region() != nil && table == &q.Region().Table && step.Rolls.Overlaps(totals)
	})
}

// QuestMonster returns the monster that an open quest puts in the place of a given one. If no quest does, it returns
// the given monster.
func (s *State) QuestMonster(m *rules.Monster) *rules.Monster {
	other, _ := s.site(func(q *Quest, step *rules.Step) bool {
		return s.AtGoal(q) && slices.ContainsFunc(step.Replaces, m.Holds)
	}).(*rules.Monster)
	return cmp.Or(other, m)
}

// Meets reports whether a quest stands as a condition asks.
func (s *State) Meets(t rules.QuestTest) bool {
	if q := s.Active(t.Quest); q != nil {
		return t.Stage == "" || t.Stage == q.StepID
	}
	return t.Stage != "" && s.Ended[t.Quest.ID] == t.Stage
}
