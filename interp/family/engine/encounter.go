package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxFoes is the most foes that an encounter can have.
const MaxFoes = 1000

// Encounters plays an encounter from its foes' coming to its treasure, but for any fight.
type Encounters struct {
	kit
	// Last is the present encounter with a monster, or else the one before.
	Last *state.Encounter
	// outer holds those that the present one has interrupted.
	outer []*state.Encounter
}

func (m *Encounters) open() *state.Encounter {
	if e := m.state.Encounter; e != nil {
		m.outer = append(m.outer, e)
	}
	m.state.Encounter, m.game.Travel.eventful = &state.Encounter{}, true
	return m.state.Encounter
}

// close pays for surviving, last of all, and ends what lasted for the encounter.
func (m *Encounters) close(e *state.Encounter) {
	g, s, outermost := m.game, m.state, len(m.outer) == 0
	g.Money.splitPot()
	e.Outcome, e.Closing = cmp.Or(e.Outcome, state.Passed), true
	if outermost {
		g.Gear.tidyAfterFight(e.Outcome == state.Ran)
	}
	if e.Outcome != state.Lost && e.Outcome != state.Void {
		g.Hooks.fire(rules.EncounterEnd, &roll.Scene{}, e)
		g.Money.splitPot()
	}
	if e.Outcome == state.Ran {
		s.Owed = s.Owed || s.Journey == nil && s.Town == nil && s.Region.Rows != nil
	} else if e.Outcome != state.Void {
		g.Money.EarnEach(Earned{Surviving: true}, s.Party, m.rules.Foes.Survival)
	}
	if outermost && e.Outcome != state.Void {
		m.endSpans()
	}
	s.Encounter = nil
	if last := len(m.outer) - 1; !outermost {
		s.Encounter, m.outer = m.outer[last], m.outer[:last]
	}
}

// loseAll ends every open encounter, for a party with no fighter left.
func (m *Encounters) loseAll() {
	for _, e := range append(m.outer, m.state.Encounter) {
		if e != nil {
			e.Outcome = state.Lost
		}
	}
}

// endSpans ends what lasted for an encounter, and starts what waited for its end.
func (m *Encounters) endSpans() {
	m.state.Lapse(m.base, rules.OneTurn, rules.OneRound, rules.OneEncounter)
	m.state.EachHolder(func(b *state.Holder) {
		for i := range b.Gained {
			b.Gained[i].Waiting = false
		}
	})
}

// meetRow plays an entry as an encounter, unless it is a town or part of one already.
func (m *Encounters) meetRow(entry game.Described) {
	if _, isTown := entry.(*rules.Town); isTown || m.state.Encounter != nil {
		m.game.Story.Play(entry)
		return
	}
	e := m.open()
	m.game.Story.Play(entry)
	if e.Monster == nil && m.state.Fighters() > 0 {
		m.game.Quests.siteVisited(entry)
	}
	m.close(e)
}

// Meet plays an encounter with a monster, and returns its outcome. It is part of the open
// encounter if that has had no foes yet.
func (m *Encounters) Meet(monster *rules.Monster) string {
	e := m.state.Encounter
	own := e == nil || e.Monster != nil
	if own {
		e = m.open()
	}
	m.bringOn(e, m.state.QuestMonster(monster))
	if e.Open() {
		m.react(e)
	}
	m.resolve(e)
	if own {
		m.close(e)
	}
	return e.Outcome
}

// Skirmish fights a monster with no reaction roll. The foes test morale unless their only
// reaction is to fight without.
func (m *Encounters) Skirmish(monster *rules.Monster) {
	e := m.open()
	e.Steady = !slices.ContainsFunc(monster.Reactions, func(row pack.Row[rules.ReactionUse]) bool { return row.Result.Does != rules.FightsToTheEnd })
	m.bringOn(e, monster)
	e.Hostile = true
	m.resolve(e)
	m.close(e)
}

// bringOn has a monster's foes appear.
func (m *Encounters) bringOn(e *state.Encounter, monster *rules.Monster) {
	e.Monster, m.Last = monster, e
	m.base.Reach(&monster.Head, "")
	members := m.state.Survivors(monster)
	if len(members) == 0 {
		members = monster.Group()
	}
	for _, member := range members {
		count := m.dice.Amount(&member.Count, roll.For{Role: roll.FoeCount, Purpose: "count", Name: member.Name}, dice.Vars{Level: m.state.PartyLevel()})
		m.AddFoes(e, member, max(count, 1), false)
	}
	tell(m.base, FoesAppeared{monster, e.Foes})
	tellText(m.base, &monster.Entry)
	m.game.Hooks.fire(rules.EncounterStart, &roll.Scene{}, e)
}

// resolve has the foes fight or leave, and rewards a victory.
func (m *Encounters) resolve(e *state.Encounter) {
	if e.Open() && e.Hostile {
		m.game.Fight.play(e)
		m.game.Hooks.fire(rules.FightEnd, &roll.Scene{}, e)
	} else if e.Open() {
		depart(e, state.Passed)
	}
	if e.Outcome == state.Won {
		m.victory(e)
	}
}

// AddFoes adds some of a monster to an encounter.
func (m *Encounters) AddFoes(e *state.Encounter, monster *rules.Monster, count int, summoned bool) {
	if e.Left()+count > MaxFoes {
		m.base.Fail(blame(&monster.Entry, "%d more of %s would be too many foes; the limit is %d", count, monster.ID, MaxFoes))
	}
	m.base.Reach(&monster.Head, "")
	// Newcomers share nothing that lies on those before them.
	alike := func(foe *state.Foe) bool { return foe.Monster == monster && foe.Summoned && len(foe.Gained) == 0 }
	if foe := state.First(e.Foes, alike); foe != nil && summoned && !monster.Rank.Single {
		foe.Count, foe.Left, foe.Shaken = foe.Count+count, foe.Left+count, min(foe.Shaken, foe.Left)
		return
	}
	for count > 0 {
		foe := m.NewFoe(monster, count)
		foe.Summoned = summoned
		if monster.Rank.Single {
			foe.Count, foe.Left = 1, 1
		}
		e.Foes, count = append(e.Foes, foe), count-foe.Count
	}
}

// NewFoe rolls up some of a monster.
func (m *Encounters) NewFoe(monster *rules.Monster, count int) *state.Foe {
	foe, vars := &state.Foe{Monster: monster, Count: count, Left: count}, dice.Vars{Level: m.state.PartyLevel(), Count: count}
	foe.Level = m.dice.Amount(&monster.Level, roll.For{Role: roll.FoeLevel, Purpose: "level", Name: monster.Name}, vars)
	foe.Life = max(m.dice.Amount(&monster.Life, roll.For{Role: roll.FoeLife, Purpose: "life", Name: monster.Name}, vars), 1)
	foe.Level = max(m.dice.Value(rules.FoeBaseLevel, foe.Level, &roll.Scene{Foe: foe}), 1)
	return foe
}

// depart ends an encounter with no foe left in it.
func depart(e *state.Encounter, outcome string) {
	for _, foe := range e.Foes {
		foe.Left, foe.Hurt = 0, 0
	}
	e.Outcome = outcome
}

// victory takes the treasure, and lets the world and the quests know.
func (m *Encounters) victory(e *state.Encounter) {
	g, monster := m.game, e.Monster
	if len(m.outer) == 0 && !g.Gear.LeavesLoot {
		g.Gear.tidyAfterFight(false) // Loot is fitted to the gear as it is held between fights.
	}
	tell(m.base, Won{monster})
	if monster.Becomes.Described != nil {
		m.state.Replace(monster, monster.Becomes.Described)
	}
	g.Story.Treasure(monster.Treasure)
	g.Story.apply(&monster.Reward, &monster.Entry, Use{})
	g.Money.splitPot()
	g.Quests.advanceAll(func(s *rules.Step) bool { return slices.ContainsFunc(s.Defeat, monster.Holds) })
}
