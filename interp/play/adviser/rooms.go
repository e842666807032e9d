package adviser

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// patience is how often the party goes back to one room, or round one question.
const patience = 3

// inRoom advises at the prompt of a room, once any chores are done: the way out, the marching order, the room's own
// actions, a search, and the way on.
func (a *Adviser) inRoom(q *session.Question) (advice Advice) {
	if view.GoalMet(a.engine.Traits) {
		advice = a.leave(q, LeaveWon)
	} else if a.isSpent() {
		advice = a.leave(q, TurnBack)
	}
	advice = or(a.march(), func() Advice { return advice })
	advice = or(advice, func() Advice { return a.tryAction(q) })
	advice = or(advice, func() Advice { return a.search(q) })
	if !advice.Given() && q.Default.About == facts.OfferLeaveDungeon {
		return a.goBack(q)
	}
	return advice
}

func (a *Adviser) leave(q *session.Question, lesson Lesson) Advice {
	return a.advise(offering(q.Fill(&session.Menu{Seeking: "leave"}), facts.OfferLeaveDungeon), lesson, "")
}

// isSpent reports whether the party is too weak to go further. It turns back sooner if a town will make it whole.
func (a *Adviser) isSpent() bool {
	g, life, whole := a.engine, 0, 0
	for _, h := range g.State.Party {
		life += g.Traits.Life(h)
		whole += g.Traits.MaxLife(h)
	}
	if !g.State.CurrentDungeon().Dungeon.Remade || !g.Rules.HasTowns() {
		return 4*life < whole
	}
	return 3*life < 2*whole || a.needsArming() || g.State.Vacancies(g.Rules) > 1 && len(g.State.Fallen) > 0 &&
		len(g.State.Lineup) > len(g.State.Party)+1
}

// needsArming reports whether half the heroes have lost their weapons, and the party could pay for more in a town.
func (a *Adviser) needsArming() bool {
	s, r := a.engine.State, a.engine.Rules
	unarmed := state.Only(s.Heroes(), func(h *state.Hero) bool {
		return slices.ContainsFunc(h.Class.Gear, func(item *rules.Item) bool { return item.Melee }) &&
			!slices.ContainsFunc(h.Gear, func(gear *state.Gear) bool { return gear.Item.Melee })
	})
	return 2*len(unarmed) >= len(s.Heroes()) && slices.ContainsFunc(r.Wares, func(ware rules.Ware) bool {
		return ware.What.Melee && ware.Price*len(unarmed) <= s.Total(r.Party.Money) &&
			slices.ContainsFunc(unarmed, func(h *state.Hero) bool {
				return a.engine.Traits.BannedBy(h, &state.Gear{Item: ware.What}) == nil
			})
	})
}

// march advises putting the sturdiest heroes at the front. It does so only in a game where the order matters, and only
// if someone at the front is much frailer than they are.
func (a *Adviser) march() Advice {
	const front, muchFrailer = 2, 2
	g := a.engine
	if !g.Rules.Formation || g.State.Fighters() <= front || a.Memory.Dawdling >= patience || a.isMuted(string(March)) {
		return Advice{}
	}
	byLife := func(x, y *state.Hero) int { return g.Traits.Life(y) - g.Traits.Life(x) }
	order := slices.SortedStableFunc(slices.Values(state.Only(g.State.Party, (*state.Hero).Fights)), byLife)
	frailest := slices.MaxFunc(g.State.Party[:front], byLife)
	if g.Traits.Life(frailest) > g.Traits.Life(order[front-1])-muchFrailer {
		return Advice{}
	}
	advice := a.advise(new(g.Party.MarchOption(order)), March, frailest.Name)
	advice.Words = strings.Join(text.Each(order, func(h *state.Hero) string { return h.ID }), " ")
	return advice
}

// tryAction advises an action of the room or the dungeon that has not been tried since the party last made progress.
// One that the party does not know is advised only when there is nowhere else to go.
func (a *Adviser) tryAction(q *session.Question) Advice {
	s := a.engine.State
	room, dungeon := s.Room().Chamber(), s.CurrentDungeon().Dungeon
	tried := a.visitTo(s.Room()).Tried
	if room.Actions == nil && dungeon.Actions == nil {
		return Advice{}
	}
	options := a.options(q)
	for _, owner := range []*rules.Carrier{&room.Carrier, &dungeon.Carrier} {
		for _, action := range owner.ActionList() {
			wanted := q.Default.About == facts.OfferLeaveDungeon
			isFresh := len(tried) < 4*patience && !slices.Contains(tried, a.attempt(action.ID))
			if a.worth.Peeks || a.game.Knows(rules.ActionKey(&owner.Entry, action.ID)) {
				// A roll for the goal is tried again, and in the end at any risk.
				forGoal := a.rollsForGoal(owner, action)
				wanted = a.worth.Played(&action.Effect, s.Party) >= 0 || forGoal && a.Memory.Turns > mostTraining
				isFresh = isFresh || forGoal
			}
			option := first(options, func(o *session.Option) bool { return o.Verb == action.ID })
			if option != nil && wanted && action.Advice == "" && isFresh {
				return a.unlessMuted(q, a.advise(option, TryAction, ""))
			}
		}
	}
	return Advice{}
}

// rollsForGoal reports whether an action is known to set a mark that is a goal, if its roll passes.
func (a *Adviser) rollsForGoal(owner *rules.Carrier, action *rules.Action) bool {
	isKnown := a.worth.Peeks || a.game.Knows(rules.ActionKey(&owner.Entry, action.ID))
	return isKnown && action.Pass != nil && slices.ContainsFunc(action.Pass.Mark, a.worth.IsGoal)
}

// search advises a search if there is no other way on, or if what it finds is rolled on tables that favour the party.
// What the search of a written room finds is hidden.
func (a *Adviser) search(q *session.Question) Advice {
	s := a.engine.State
	lesson := SearchForWay
	if q.Default.About != facts.OfferLeaveDungeon {
		finds := cmp.Or(s.Room().Chamber().Search, s.CurrentDungeon().Dungeon.EveryRoom.Search)
		if s.Room().Searched || s.Room().Written != nil && !a.worth.Peeks || a.worth.Effect(finds, s.Party) < 0 {
			return Advice{}
		}
		lesson = SearchRoom
	}
	return a.advise(offering(a.advised(q), facts.OfferSearch), lesson, "")
}

// hasMoreToGive reports whether a room has foes to try again, may hide the way to the goal, or has things to do that
// the party's progress may have changed.
func (a *Adviser) hasMoreToGive(room *state.Room) bool {
	visit, plan := a.visitTo(room), room.Chamber()
	forGoal := func(action *rules.Action) bool { return a.rollsForGoal(&plan.Carrier, action) }
	if a.Memory.Turns > mostTraining && slices.ContainsFunc(plan.ActionList(), forGoal) {
		return true
	}
	news := visit.Progress != a.progress() && (plan.Actions != nil || plan.Again != nil && a.worth.Peeks)
	unsearched := !room.Searched && room.Cleared && a.engine.State.CurrentDungeon().Dungeon.Goal.Given
	return visit.Returns < patience && (news || unsearched && (room.Written != nil || !a.hurt()) ||
		room.Waiting != nil && !a.hurt())
}

// goBack advises the first step towards a room that may have more to give.
func (a *Adviser) goBack(q *session.Question) Advice {
	s := a.engine.State
	if view.GoalMet(a.engine.Traits) || a.isSpent() {
		return Advice{}
	}
	path, _ := view.Walk(a.engine.Traits, true, func(room *state.Room) bool {
		return room != s.Room() &&
			a.hasMoreToGive(room)
	})
	if path == nil {
		return Advice{}
	}
	if next := s.CurrentDungeon().Rooms[path[0].To]; next.Waiting != nil && a.visitTo(next).Returns >= patience {
		return Advice{}
	}
	return a.advise(first(a.advised(q), func(o *session.Option) bool {
		going, is := o.About.(facts.Going)
		return is && going.Way.Direction == path[0].Direction
	}), GoBack, "")
}
