package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A QuestLog opens quests, follows their steps, and ends them.
type QuestLog struct{ kit }

// Open opens a quest with its escort, and runs no hook.
func (l *QuestLog) Open(quest *rules.Quest) *state.Quest {
	q := &state.Quest{Quest: quest, StepID: quest.Steps[0].ID}
	if quest.Escort != nil {
		q.Escort = l.engine.Party.Enlist(quest.Escort, "", 1).ID
	}
	l.traits.AddToMask(&quest.Carrier)
	l.state.Quests = append(l.state.Quests, q)
	return q
}

// Start has the party take up a quest. It returns nil if that cannot be.
func (l *QuestLog) Start(quest *rules.Quest) *state.Quest {
	open := l.state.Active(quest)
	switch {
	case open != nil && !quest.Repeats:
		return open
	case quest.Escort != nil && l.engine.Party.Full():
		l.game.Tell(facts.LimitReached{Left: &quest.Entry, Limit: MaxMembers, Of: facts.OfMembers})
		return open
	case len(l.state.Quests) >= rules.MaxParts:
		l.game.Tell(facts.LimitReached{Left: &quest.Entry, Limit: rules.MaxParts, Of: facts.OfQuests})
		return open
	}
	var q *state.Quest
	l.engine.Story.within(&quest.Entry, func() {
		q = l.Open(quest)
		l.game.NoteReached(&quest.Head, "")
		l.game.Tell(facts.QuestMoved{Quest: q, How: facts.QuestBegun})
		tellText(l.game, &quest.Entry)
		l.engine.Hooks.fire(rules.QuestStart, &roll.Scene{}, q)
		l.beginStep(q)
	})
	return q
}

func (l *QuestLog) beginStep(q *state.Quest) {
	if q.Ending == "" {
		l.game.Learn(q.Quest.StepKey(q.StepID))
		l.game.Tell(facts.QuestMoved{Quest: q, How: facts.StepBegun})
		l.reachStep(q)
	}
}

// Advance counts the goal of a quest's step as met once.
func (l *QuestLog) Advance(q *state.Quest) {
	if q.Ending != "" || q.Finishing {
		return
	}
	step := q.Step()
	next := q.Quest.StepIndex(q.StepID) + 1
	q.Met++
	switch {
	case q.Met < step.Times:
		l.game.Tell(facts.QuestMoved{Quest: q, How: facts.GoalMet})
	case next == len(q.Quest.Steps):
		q.Finishing = true
		l.engine.Story.Apply(&step.Done, &q.Quest.Entry, Use{})
		l.End(q, state.QuestDone)
	default:
		q.StepID, q.Met = q.Quest.Steps[next].ID, 0
		l.game.Tell(facts.QuestMoved{Quest: q, How: facts.StepDone, Step: step})
		l.engine.Story.Apply(&step.Done, &q.Quest.Entry, Use{})
		l.beginStep(q)
	}
}

// End ends a quest, with its reward if it is done.
func (l *QuestLog) End(q *state.Quest, ending string) {
	if q.Ending != "" {
		return
	}
	l.Close(q, ending)
	l.game.Tell(facts.QuestMoved{Quest: q, How: facts.QuestMove(ending)})
	if ending == state.QuestDone {
		l.engine.Story.Apply(&q.Quest.Reward, &q.Quest.Entry, Use{})
		l.engine.Money.splitPot()
	}
	ended := roll.OfQuest(rules.QuestEnd.Mask(), q)
	listeners := l.engine.Hooks.listeners(rules.QuestEnd, &roll.Scene{}, ended...)
	l.engine.Hooks.run(listeners, rules.QuestEnd, &roll.Scene{}, q)
}

// Close ends a quest without telling the player, giving a reward or running a hook.
func (l *QuestLog) Close(q *state.Quest, ending string) {
	q.Ending, l.state.Quests = ending, state.Without(l.state.Quests, q)
	l.state.SetEnded(q.Quest, ending)
	l.game.NoteReached(&q.Quest.Head, ending)
	if escort := l.state.Member(q.Escort); escort != nil && escort.Active() {
		l.state.Dismiss(escort)
	}
}

// advanceAll advances the quests whose step has just had its goal met.
func (l *QuestLog) advanceAll(met func(*rules.Step) bool) {
	for _, q := range l.state.Quests {
		if q.Ending == "" && l.state.Fighters() > 0 && l.state.AtGoal(q) && met(q.Step()) {
			l.Advance(q)
		}
	}
}

// checkConditions advances each quest whose step's `until` condition holds, and ends each quest whose `fails_when`
// condition holds.
func (l *QuestLog) checkConditions() {
	for _, q := range l.state.Quests {
		if q.Quest.FailsWhen.Given && l.state.Fighters() > 0 && l.traits.HoldsForAnyone(&q.Quest.FailsWhen) {
			l.End(q, state.QuestFailed)
		}
		for step := q.Step(); q.Ending == "" && step.Until.Given && l.state.Fighters() > 0 && l.state.AtGoal(q) &&
			l.traits.HoldsForAnyone(&step.Until); step = q.Step() {
			l.Advance(q)
			if q.Step() == step {
				break
			}
		}
	}
}

// siteVisited finishes each step whose only goal is to visit this site.
func (l *QuestLog) siteVisited(site game.Described) {
	l.advanceAll(func(s *rules.Step) bool {
		return s.Site.Described == site && !s.HasGoal() && !s.Manual
	})
}

// reachStep finishes a step whose only goal is to be in its region.
func (l *QuestLog) reachStep(q *state.Quest) {
	if s := q.Step(); s.Site.Described == nil && !s.HasGoal() && q.Region() != nil && q.Region() == l.state.Here() {
		l.Advance(q)
	}
}

func (l *QuestLog) escortLost(h *state.Hero) {
	for _, q := range l.state.Quests {
		if q.Escort == h.ID {
			l.End(q, state.QuestFailed)
		}
	}
}

func (l *QuestLog) afterWipe() {
	for _, q := range l.state.Quests {
		if q.Quest.Wipe == "fail" || q.Escort != "" {
			l.End(q, state.QuestFailed)
		} else if q.Quest.Wipe == "restart" {
			q.StepID, q.Met = q.Quest.Steps[0].ID, 0
		}
	}
}

func (l *QuestLog) menu(m *session.Menu) {
	for _, q := range l.state.Quests {
		option := session.Option{
			Move:   session.Move{Verb: "abandon", Target: q.Quest.ID},
			About:  facts.OfferAbandon,
			Group:  "abandon QUEST",
			Hidden: true,
		}
		option.Do = func() { l.End(q, state.QuestFailed) }
		if q.Quest.Main {
			option.Barred = refuse(facts.MainQuest)
		}
		m.Add(option)
	}
}
