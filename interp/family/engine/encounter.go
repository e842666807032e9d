package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxFoes is the most foes that an encounter can have.
const MaxFoes = 1000

// Encounters plays an encounter, from the appearance of its foes to their treasure. Fight plays any fighting in it.
type Encounters struct {
	kit
	// Last is the latest encounter that had a monster. It may be the present one.
	Last *state.Encounter
}

func (m *Encounters) open() *state.Encounter {
	if e := m.state.Encounter; e != nil {
		m.turn.outer = append(m.turn.outer, e)
	}
	e := new(state.Encounter)
	m.state.Encounter = e
	m.engine.Travel.eventful = true
	return e
}

// close ends an encounter. It splits the money found, pays for surviving, and ends the traits that lasted for the
// encounter.
func (m *Encounters) close(e *state.Encounter) {
	g := m.engine
	s := m.state
	outermost := len(m.turn.outer) == 0
	g.Money.splitPot()
	e.Outcome = cmp.Or(e.Outcome, state.Passed)
	e.Closing = true
	if outermost {
		g.Gear.tidyAfterFight(e.Outcome == state.Ran)
	}
	if e.Outcome != state.Lost && e.Outcome != state.Void {
		g.Hooks.fire(rules.EncounterEnd, &roll.Scene{}, e)
		g.Money.splitPot()
	}
	if e.Outcome == state.Ran {
		s.Owed = s.Owed || s.Journey == nil && s.Town == nil && s.CurrentDungeon() == nil && s.Region.Rows != nil
	} else if e.Outcome != state.Void {
		g.Money.EarnEach(facts.Earned{Surviving: true}, s.Party, m.rules.Foes.Survival)
	}
	if outermost && e.Outcome != state.Void {
		m.endSpans()
	}
	m.game.LockRolls()
	s.Encounter = nil
	if last := len(m.turn.outer) - 1; !outermost {
		s.Encounter = m.turn.outer[last]
		m.turn.outer = m.turn.outer[:last]
	}
}

// loseAll ends every open encounter, for a party with no fighter left.
func (m *Encounters) loseAll() {
	for _, e := range append(m.turn.outer, m.state.Encounter) {
		if e != nil {
			e.Outcome = state.Lost
		}
	}
}

// endSpans ends the traits that lasted for an encounter, and starts the traits that were waiting for its end.
func (m *Encounters) endSpans() {
	m.state.EachHolder(func(b *state.Holder) {
		b.EndSpans(m.game, rules.OneTurn, rules.OneRound, rules.OneEncounter)
		for i := range b.Gained {
			b.Gained[i].Waiting = false
		}
	})
}

// MeetRow plays an entry as an encounter of its own. A town or a dungeon is played without one, and so is any entry
// while an encounter is open.
func (m *Encounters) MeetRow(entry game.Described) {
	_, isDungeon := entry.(*rules.Dungeon)
	if _, isTown := entry.(*rules.Town); isTown || isDungeon || m.state.Encounter != nil {
		m.engine.Story.Play(entry)
		return
	}
	e := m.open()
	m.engine.Story.Play(entry)
	if e.Monster == nil && m.state.Fighters() > 0 {
		m.engine.Quests.siteVisited(entry)
	}
	m.close(e)
}

// Meet plays an encounter with a monster, and returns its outcome. It is part of the open
// encounter if that has had no foes yet.
func (m *Encounters) Meet(monster *rules.Monster) string {
	how := cmp.Or(m.turn.staged, unstaged)
	m.turn.staged = nil
	monster = m.state.QuestMonster(monster)
	if m.findsDead(monster) {
		return state.Won
	}
	e := m.state.Encounter
	own := e == nil || e.Monster != nil
	if own {
		e = m.open()
	}
	if waiting := m.engine.Dungeons.waiting(); waiting != nil && waiting.Monster == monster {
		e.Foes = waiting.Foes
		e.Steady = waiting.Steady
		m.state.Room().Waiting = nil
		for _, foe := range e.Foes {
			m.traits.AddFoeToMask(foe)
		}
		m.engage(e, monster)
	} else {
		m.introduceFoes(e, monster, how)
		if e.Open() {
			m.approach(e, how.Reaction)
		}
	}
	m.resolve(e)
	if e.Outcome == state.Ran && !slices.ContainsFunc(m.turn.outer, func(outer *state.Encounter) bool {
		return outer.Open() && outer.Monster != nil
	}) {
		m.engine.Dungeons.flee(e)
	}
	if own {
		m.close(e)
	}
	return e.Outcome
}

// unstaged is a meeting that changes nothing about its monster.
var unstaged = &rules.Meeting{}

// stage plays an effect's `meet`, and reports whether the party did not run from it.
func (m *Encounters) stage(meeting *rules.Meeting) bool {
	m.turn.staged = meeting
	if monster, is := meeting.Foes.Described.(*rules.Monster); is {
		var outcome string
		m.engine.Story.within(&monster.Entry, func() { outcome = m.Meet(monster) })
		return outcome != state.Ran
	}
	last := m.Last
	m.engine.Story.Play(meeting.Foes.Described)
	m.turn.staged = nil
	return m.Last == last || m.Last.Outcome != state.Ran
}

// Skirmish fights a monster with no reaction roll. The foes test morale unless their only reaction is to fight to the
// end.
func (m *Encounters) Skirmish(monster *rules.Monster) {
	e := m.open()
	e.Steady = unyielding(monster)
	m.engage(e, monster)
	m.resolve(e)
	m.close(e)
}

// engage introduces foes who fight with no reaction roll. If the party could choose to strike first, it does.
func (m *Encounters) engage(e *state.Encounter, monster *rules.Monster) {
	m.introduceFoes(e, monster, unstaged)
	if e.First == rules.FirstByChoice {
		e.First = rules.PartyFirst
	}
	e.Hostile = true
}

// introduceFoes has a monster's foes appear, unless the encounter has some already.
func (m *Encounters) introduceFoes(e *state.Encounter, monster *rules.Monster, how *rules.Meeting) {
	e.Monster = monster
	e.First = cmp.Or(how.First, monster.First, m.rules.Foes.First)
	m.Last = e
	m.engine.reveal(monster.Key())
	m.game.NoteReached(&monster.Head, "")
	fresh := len(e.Foes) == 0
	if fresh {
		m.rollFoes(e, how)
	}
	m.game.Tell(facts.FoesAppeared{Monster: monster, Foes: e.Foes})
	if fresh {
		tellText(m.game, &monster.Entry)
	}
	m.engine.Hooks.fire(rules.EncounterStart, &roll.Scene{}, e)
}

func (m *Encounters) rollFoes(e *state.Encounter, how *rules.Meeting) {
	members := m.state.Survivors(e.Monster)
	vars := dice.Vars{Level: m.state.PartyLevel()}
	if len(members) == 0 {
		members = e.Monster.Group()
	}
	for _, member := range members {
		written := &member.Count
		if how.Count.Given() {
			written = &how.Count
		}
		count := m.dice.Amount(written, roll.For{Role: roll.FoeCount, Purpose: "count", Name: member.Name}, vars)
		count = m.dice.Value(rules.FoeCount, count, &roll.Scene{Foe: m.unrolledFoe(member, count, how.Traits)})
		m.AddFoes(e, member, max(count, 1), false, how.Traits...)
	}
	if first := e.Foes[0]; how.Wounds.Given() {
		wounds := m.dice.Amount(&how.Wounds, roll.For{Purpose: "wounds", Name: e.Monster.Name}, vars)
		first.Hurt = min(max(wounds, 0), first.Life-1)
	}
}

// summon adds an effect's foes to the encounter, if it has any that stand.
func (m *Encounters) summon(summons *rules.Summons, by *game.Entry) {
	e := m.state.Encounter
	monster := summons.Monster
	written := &summons.Count
	if !e.Open() || e.Left() == 0 {
		return
	}
	if !written.Given() {
		written = &monster.Count
	}
	count := m.dice.Amount(written, roll.For{Role: roll.FoeCount, Purpose: "count", Name: monster.Name},
		dice.Vars{Level: m.state.PartyLevel(), Count: e.Left()})
	if count > 0 {
		m.AddFoes(e, monster, count, true)
		m.game.Tell(facts.Summoned{Monster: monster, Count: count, By: by})
	}
}

// resolve has the foes fight or leave, and rewards a victory.
func (m *Encounters) resolve(e *state.Encounter) {
	if e.Open() && e.Hostile {
		m.engine.Fight.play(e)
		m.engine.Hooks.fire(rules.FightEnd, &roll.Scene{}, e)
	} else if e.Open() {
		endWithoutFoes(e, state.Passed)
	}
	m.game.LockRolls()
	if e.Outcome == state.Won {
		m.victory(e)
	} else {
		m.game.Tell(facts.Parted{Monster: e.Monster, Count: e.Met(), Outcome: e.Outcome})
	}
}

// AddFoes adds a number of one monster to an encounter.
func (m *Encounters) AddFoes(
	e *state.Encounter, monster *rules.Monster, count int, summoned bool, traits ...*rules.Trait,
) {
	if e.Left()+count > MaxFoes {
		m.game.Fail(blame(&monster.Entry, "%d more of %s would be too many foes; the limit is %d", count, monster.ID,
			MaxFoes))
	}
	m.game.NoteReached(&monster.Head, "")
	// Summoned foes join an earlier group only if it has gained no trait, which they would otherwise share.
	alike := func(foe *state.Foe) bool { return foe.Monster == monster && foe.Summoned && len(foe.Gained) == 0 }
	if foe := state.First(e.Foes, alike); foe != nil && summoned && !monster.Rank.Single {
		foe.Count, foe.Left, foe.Shaken = foe.Count+count, foe.Left+count, min(foe.Shaken, foe.Left)
		return
	}
	for count > 0 {
		foe := m.NewFoe(monster, count, traits...)
		foe.Summoned = summoned
		if monster.Rank.Single {
			foe.Count, foe.Left = 1, 1
		}
		e.Foes = append(e.Foes, foe)
		count -= foe.Count
	}
}

// unrolledFoe returns a group of a monster, with some further traits. Its level and life are not rolled yet.
func (m *Encounters) unrolledFoe(monster *rules.Monster, count int, traits []*rules.Trait) *state.Foe {
	foe := &state.Foe{Monster: monster, Count: count, Left: count}
	m.traits.AddFoeToMask(foe)
	for _, trait := range traits {
		m.engine.Story.Grant(&foe.Holder, trait)
	}
	return foe
}

// NewFoe returns a group of a monster, with some further traits, and rolls its level and life.
func (m *Encounters) NewFoe(monster *rules.Monster, count int, traits ...*rules.Trait) *state.Foe {
	foe := m.unrolledFoe(monster, count, traits)
	vars := dice.Vars{Level: m.state.PartyLevel(), Count: count}
	foe.Level = m.dice.Amount(&monster.Level, roll.For{Role: roll.FoeLevel, Purpose: "level", Name: monster.Name}, vars)
	vars.FoeLevel = foe.Level
	foe.Life = m.dice.Amount(&monster.Life, roll.For{Role: roll.FoeLife, Purpose: "life", Name: monster.Name}, vars)
	foe.Life = max(m.dice.Value(rules.FoeLife, foe.Life, &roll.Scene{Foe: foe}), 1)
	foe.Level = max(m.dice.Value(rules.FoeBaseLevel, foe.Level, &roll.Scene{Foe: foe}), 1)
	return foe
}

// endWithoutFoes ends an encounter with no foe left in it.
func endWithoutFoes(e *state.Encounter, outcome string) {
	for _, foe := range e.Foes {
		foe.Left, foe.Hurt = 0, 0
	}
	e.Outcome = outcome
}

// victory gives the party a defeated monster's treasure and reward, and advances the quests that wanted it defeated.
func (m *Encounters) victory(e *state.Encounter) {
	g, monster := m.engine, e.Monster
	if len(m.turn.outer) == 0 && !g.Gear.LeavesLoot {
		g.Gear.tidyAfterFight(false) // Loot is fitted to the gear as it is held between fights.
	}
	m.game.Tell(facts.Won{Monster: monster, Count: e.Met(), FinalBlow: e.LastBlow})
	if monster.Becomes.Described != nil {
		m.state.Replace(monster, monster.Becomes.Described)
	}
	m.takeTreasure(e)
	g.Story.Apply(&monster.Reward, &monster.Entry, Use{})
	g.Money.splitHaul(e.Foes[0])
	g.Quests.advanceAll(func(s *rules.Step) bool { return slices.ContainsFunc(s.Defeat, monster.Holds) })
}

// treasureRolls lists the rolls that defeating an encounter's foes brings.
func (m *Encounters) treasureRolls(e *state.Encounter) rules.Treasure {
	times := m.dice.Value(rules.TreasureRolls, 1, &roll.Scene{Foe: e.Foes[0]})
	return slices.Repeat(e.Monster.Treasure, min(max(times, 0), rules.MaxParts))
}

// RollTreasureAhead rolls the rows of the foes' treasure, unless that has been done. They are played at the victory.
func (m *Encounters) RollTreasureAhead(e *state.Encounter) {
	foe, table := e.Foes[0], m.rules.Foes.Treasure
	if table == nil || foe.Hoard != nil {
		return
	}
	rolls := m.treasureRolls(e)
	for i := range rolls {
		key := ""
		if entry := m.engine.Story.rollRow(table, m.engine.Story.treasureModifier(&rolls[i])); entry != nil {
			key = entry.Heading().Key()
		}
		foe.Hoard = append(foe.Hoard, key)
	}
}

// takeTreasure plays the treasure of defeated foes, and rolls it unless it was rolled ahead.
func (m *Encounters) takeTreasure(e *state.Encounter) {
	hoard := e.Foes[0].Hoard
	if hoard == nil {
		m.engine.Story.Treasure(m.treasureRolls(e))
	}
	for _, key := range hoard {
		if entry := m.rules.Content.Find(key); entry != nil && m.state.Fighters() > 0 {
			m.engine.Story.Play(entry)
		}
	}
}
