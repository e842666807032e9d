package engine

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
)

// The states of a quest, besides never opened.
const (
	QuestOpen   = "open"
	QuestDone   = "done"
	QuestFailed = "failed"
)

// An ActiveQuest is a quest that the party has taken up.
type ActiveQuest struct {
	Quest  *Quest `json:"id"`
	StepID string `json:"step"`
	// Met counts how often the step's goal has been met.
	Met int `json:"met,omitempty"`
	// Places holds the regions that scripts chose for steps.
	Places map[string]*Region `json:"places,omitempty"`
	Escort string             `json:"escort,omitempty"`
	Holder

	ending string
	// finishing is set while the last step's effect plays, which must not meet its goal again.
	finishing bool
}

// Step returns the step that the party is at.
func (e *ActiveQuest) Step() *Step { return &e.Quest.Steps[e.Quest.step(e.StepID)] }

// Region returns where that step takes place, or nil if that is anywhere.
func (e *ActiveQuest) Region() *Region {
	if region := e.Places[e.StepID]; region != nil {
		return region
	}
	return e.Step().Region
}

// PlaceStep sets where a step takes place.
func (e *ActiveQuest) PlaceStep(step string, region *Region) {
	if e.Places == nil {
		e.Places = map[string]*Region{}
	}
	e.Places[step] = region
}

// Active returns a quest as the party has taken it up, or nil if it is not open.
func (g *Game) Active(q *Quest) *ActiveQuest {
	if i := slices.IndexFunc(g.Quests, func(e *ActiveQuest) bool { return e.Quest == q }); i >= 0 {
		return g.Quests[i]
	}
	return nil
}

// QuestState returns a quest's state, or "" if it was never opened.
func (g *Game) QuestState(q *Quest) string {
	if g.Active(q) != nil {
		return QuestOpen
	}
	return g.Ended[q.ID]
}

// OpenQuest opens a quest with its escort, and runs no hook.
func (g *Game) OpenQuest(q *Quest) *ActiveQuest {
	e := &ActiveQuest{Quest: q, StepID: q.Steps[0].ID}
	if q.Escort != nil {
		e.Escort = g.Enlist(q.Escort, "", 1).ID
	}
	g.Quests = append(g.Quests, e)
	g.changed()
	return e
}

func (g *Game) startQuest(q *Quest) *ActiveQuest {
	if open := g.Active(q); open != nil && !q.Repeats || len(g.Party) >= maxMembers || len(g.Quests) >= maxParts {
		return open
	}
	g.descend(&q.Entry)
	e := g.OpenQuest(q)
	g.Reach(&q.Head, "")
	g.Recordf("quest", "A quest begins: %s.", q.Name)
	g.tellText(&q.Entry)
	g.fire(questStart, &scene{}, e)
	g.beginStep(e)
	g.depth--
	return e
}

func (g *Game) beginStep(e *ActiveQuest) {
	if e.ending == "" {
		g.Tellf("quest", "Next: %s", e.Task())
		g.reachStep(e)
	}
}

// Task says what the party must do next, and where.
func (e *ActiveQuest) Task() string {
	if region := e.Places[e.StepID]; region != nil {
		return e.Step().Text + " (" + region.Name + ")"
	}
	return e.Step().Text
}

// advance counts the goal of a quest's step as met once.
func (g *Game) advance(e *ActiveQuest) {
	if e.ending != "" || e.finishing {
		return
	}
	step := e.Step()
	e.Met++
	if e.Met < step.Times {
		g.Tellf("quest", "%s: %d of %d.", e.Quest.Name, e.Met, step.Times)
		return
	}
	next := e.Quest.step(e.StepID) + 1
	if next == len(e.Quest.Steps) {
		e.finishing = true
		g.apply(&step.Done, &e.Quest.Entry, Use{})
		g.endQuest(e, QuestDone)
		return
	}
	e.StepID, e.Met = e.Quest.Steps[next].ID, 0
	g.Recordf("quest", "%s: a step is done.", e.Quest.Name)
	g.apply(&step.Done, &e.Quest.Entry, Use{})
	g.beginStep(e)
}

func (g *Game) endQuest(e *ActiveQuest, ending string) {
	if e.ending != "" {
		return
	}
	g.closeQuest(e, ending)
	if ending == QuestFailed {
		g.Recordf("quest", "The quest is over, and has failed: %s.", e.Quest.Name)
	} else {
		g.Recordf("quest", "The quest is done: %s.", e.Quest.Name)
		g.apply(&e.Quest.Reward, &e.Quest.Entry, Use{})
		g.splitPot()
	}
	var own aura
	own.add(&e.Quest.Carrier, HeldTrait{holder: &e.Holder, quest: e})
	g.fireAlso(questEnd, &scene{}, e, &own)
}

func (g *Game) closeQuest(e *ActiveQuest, ending string) {
	g.Quests = slices.DeleteFunc(slices.Clone(g.Quests), func(other *ActiveQuest) bool { return other == e })
	e.ending = ending
	g.SetEnded(e.Quest, ending)
	g.Reach(&e.Quest.Head, ending)
	if escort := g.Member(e.Escort); escort != nil && escort.Active() {
		g.dismiss(escort)
	}
	g.changed()
}

// SetEnded records how a quest ended.
func (g *Game) SetEnded(q *Quest, ending string) {
	if g.Ended == nil {
		g.Ended = map[string]string{}
	}
	g.Ended[q.ID] = ending
}

// at reports whether the party is where a quest's goal counts.
func (g *Game) at(e *ActiveQuest) bool {
	return e.Region() == nil || e.Step().Anywhere || e.Region() == g.here()
}

// advanceAll advances the quests whose step has just had its goal met.
func (g *Game) advanceAll(met func(*Step) bool) {
	for _, e := range g.Quests {
		if e.ending == "" && g.Fighters() > 0 && g.at(e) && met(e.Step()) {
			g.advance(e)
		}
	}
}

func (g *Game) questsAfterVictory(e *Encounter) {
	g.advanceAll(func(s *Step) bool { return slices.ContainsFunc(s.Defeat, e.Monster.Holds) })
}

func (g *Game) questsInTown(town *Town) {
	g.advanceAll(func(s *Step) bool { return slices.ContainsFunc(s.Enter, town.Is) })
}

// siteVisited finishes the steps whose site is all their goal.
func (g *Game) siteVisited(site game.Described) {
	g.advanceAll(func(s *Step) bool {
		return s.Site.Described == site && s.Defeat == nil && s.Enter == nil && !s.Manual
	})
}

func (g *Game) questsOnArrival() {
	for _, e := range g.Quests {
		g.reachStep(e)
	}
}

// reachStep finishes a step whose only goal is to be in its region.
func (g *Game) reachStep(e *ActiveQuest) {
	if s := e.Step(); s.Site.Described == nil && s.Defeat == nil && s.Enter == nil && e.Region() != nil && e.Region() == g.here() {
		g.advance(e)
	}
}

func (g *Game) escortLost(h *Hero) {
	for _, e := range g.Quests {
		if e.Escort == h.ID {
			g.endQuest(e, QuestFailed)
		}
	}
}

func (g *Game) questsAfterWipe() {
	for _, e := range g.Quests {
		if e.Quest.Wipe == "fail" || e.Escort != "" {
			g.endQuest(e, QuestFailed)
		} else if e.Quest.Wipe == "restart" {
			e.StepID, e.Met = e.Quest.Steps[0].ID, 0
		}
	}
}

// strongest returns the quest of highest priority that claims something, or nil.
func (g *Game) strongest(claims func(*ActiveQuest, *Step) bool) (best *ActiveQuest) {
	for _, e := range g.Quests {
		if step := e.Step(); step.Site.Described != nil && claims(e, step) && (best == nil || e.Quest.Priority > best.Quest.Priority) {
			best = e
		}
	}
	return best
}

// siteAt returns the quest whose site takes a total on a region's table, or any total.
func (g *Game) siteAt(table *game.Table, total int, anyTotal bool) *ActiveQuest {
	return g.strongest(func(e *ActiveQuest, s *Step) bool {
		return s.Replaces == nil && e.Region() != nil && table == &e.Region().Table && (anyTotal || s.Rolls.Has(total))
	})
}

// questMonster returns the monster that a quest puts in another's place, or that one.
func (g *Game) questMonster(m *Monster) *Monster {
	e := g.strongest(func(e *ActiveQuest, s *Step) bool { return g.at(e) && slices.ContainsFunc(s.Replaces, m.Holds) })
	if e != nil {
		if other, ok := e.Step().Site.Described.(*Monster); ok {
			return other
		}
	}
	return m
}

func (g *Game) questMenu(m *session.Menu) {
	for _, e := range g.Quests {
		option := session.Option{ID: "abandon " + e.Quest.ID, Group: "abandon QUEST", Text: "give a quest up", Hidden: true, Do: func() { g.endQuest(e, QuestFailed) }}
		if e.Quest.Main {
			option.Barred = "that quest cannot be given up"
		}
		m.Add(option)
	}
}
