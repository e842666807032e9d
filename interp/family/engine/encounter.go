package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
)

// maxFoes is the most foes that an encounter can have.
const maxFoes = 1000

// How an encounter ends.
const (
	Won    = "won"    // The foes were slain, routed or otherwise overcome.
	Lost   = "lost"   // No hero is left.
	Ran    = "ran"    // The party ran away.
	Paid   = "paid"   // The party paid to pass.
	Passed = "passed" // The foes left, or there were none.
	Void   = "void"   // It does not count as an encounter.
)

// An Encounter is one row of a region or a journey being played, with any foes.
type Encounter struct {
	Monster  *Monster `json:"monster,omitempty"`
	Foes     []*Foe   `json:"foes,omitempty"`
	Reaction string   `json:"reaction,omitempty"`
	// Price is what the foes demand of each hero.
	Price int `json:"price,omitempty"`
	// Round is 0 until the volley is over.
	Round  int  `json:"round"`
	Fought bool `json:"fought,omitempty"`
	// Steady is set if the foes will test their morale no more.
	Steady  bool   `json:"steady,omitempty"`
	Outcome string `json:"outcome,omitempty"`

	outer    *Encounter
	reaction ReactionUse
	// hostile is set once the reaction has come to a fight.
	hostile, running, mayRun bool
	// struck is set from when the foes' blows are counted to the end of the round.
	struck bool
	// readied lists those who have used a power for the volley.
	readied []*Hero
	// closing is set once gear has been put back.
	closing bool
	blows   []dealt // Those of this foes' turn that are not yet rolled.
}

// A Foe is a group of like foes, or a single one.
type Foe struct {
	Monster *Monster `json:"monster"`
	// Level is as printed or rolled, before anything in the fight changes it.
	Level int `json:"level"`
	Count int `json:"count"`
	Left  int `json:"left"`
	// Life is that of each, and Hurt the wounds of the one in front.
	Life int `json:"life"`
	Hurt int `json:"hurt,omitempty"`
	// Shaken counts those who will miss their next attacks.
	Shaken   int  `json:"shaken,omitempty"`
	Weakened bool `json:"weakened,omitempty"`
	// Summoned foes test no morale, and vanish with the others.
	Summoned bool `json:"summoned,omitempty"`
	Holder

	traits aura
}

// Is reports whether the foe's monster, its rank or one of its traits has a tag.
func (f *Foe) Is(tag string) bool {
	return f.Monster.Rank.Is(tag) || f.Monster.Holds(tag) || f.hasGained(tag)
}

// LifeLeft sums the life of all that stand.
func (f *Foe) LifeLeft() int { return max(f.Left*f.Life-f.Hurt, 0) }

// Standing lists the foes that are still in the encounter.
func (e *Encounter) Standing() []*Foe {
	return slices.DeleteFunc(slices.Clone(e.Foes), func(f *Foe) bool { return f.Left == 0 })
}

// Left counts the foes that stand.
func (e *Encounter) Left() (n int) {
	for _, f := range e.Foes {
		n += f.Left
	}
	return n
}

func (g *Game) fighting() bool {
	return g.Encounter != nil && g.Encounter.Fought && g.Encounter.Outcome == ""
}

func (g *Game) outnumbering() bool { return g.Encounter != nil && g.Encounter.Left() < g.Fighters() }

func (g *Game) openEncounter() *Encounter {
	e := g.pooledEncounter
	g.pooledEncounter = nil
	if e == nil {
		e = &Encounter{}
	}
	*e = Encounter{outer: g.Encounter, Foes: e.Foes[:0], blows: e.blows[:0]}
	g.Encounter, g.eventful = e, true
	return g.Encounter
}

// closeEncounter pays for surviving, last of all, and ends what lasted for it.
func (g *Game) closeEncounter(e *Encounter) {
	g.splitPot()
	e.Outcome, e.closing = cmp.Or(e.Outcome, Passed), true
	if e.outer == nil {
		g.tidyAfterFight(e.Outcome == Ran)
	}
	if e.Outcome != Lost && e.Outcome != Void {
		g.fire(encounterEnd, &scene{}, e)
		g.splitPot()
	}
	if e.Outcome == Ran {
		g.Owed = g.Owed || g.Journey == nil && g.Town == nil && g.Region.Rows != nil
	} else if survival := g.Rules.Foes.Survival; survival > 0 && e.Outcome != Void {
		g.earnAll(g.Party, func(int) int { return survival }, "For coming through")
	}
	if e.outer == nil && e.Outcome != Void {
		g.endEncounterSpans()
	}
	g.Encounter = e.outer
}

// loseEncounters ends every open encounter, for a party with no fighter left.
func (g *Game) loseEncounters() {
	for e := g.Encounter; e != nil; e = e.outer {
		e.Outcome = Lost
	}
}

// endEncounterSpans ends what lasted for an encounter, and starts what waited for its end.
func (g *Game) endEncounterSpans() {
	g.eachHolder(func(b *Holder) {
		g.lapseOn(b, aTurn, aRound, anEncounter)
		for i := range b.Gained {
			if b.Gained[i].Waiting {
				b.Gained[i].Waiting = false
				g.changed()
			}
		}
	})
}

// meet plays an encounter with a monster, from its count to its treasure. It is
// part of the open encounter if that has had no foes yet.
func (g *Game) meet(monster *Monster) string {
	e := g.Encounter
	if e == nil || e.Monster != nil {
		e = g.openEncounter()
		g.confront(e, g.questMonster(monster), nil)
		g.closeEncounter(e)
	} else {
		g.confront(e, g.questMonster(monster), nil)
	}
	return e.Outcome
}

// Skirmish fights a monster with no reaction roll, and returns the encounter. The
// foes test morale unless their only reaction is to fight without.
func (g *Game) Skirmish(monster *Monster) *Encounter {
	e := g.openEncounter()
	e.Steady = !slices.ContainsFunc(monster.Reactions, func(row reactionRow) bool { return row.Result.Does != FightsToTheEnd })
	g.confront(e, monster, func() { e.hostile = true })
	g.closeEncounter(e)
	return e
}

// confront brings on the foes, and plays their reaction or whatever stands for it.
func (g *Game) confront(e *Encounter, monster *Monster, react func()) {
	e.Monster, g.Last = monster, e
	g.Reach(&monster.Head, "")
	members := g.survivors(monster)
	if len(members) == 0 {
		members = monster.group()
	}
	for _, member := range members {
		count := g.amount(&member.Count, "count", g.about(member, &member.Count, "how many"), dice.Vars{Level: g.partyLevel()})
		g.addFoes(e, member, max(count, 1), false)
	}
	if g.Heard() {
		g.Tell(session.Event{Kind: "encounter", Text: strings.Join(g.foeLines(), " ")})
		g.tellText(&monster.Entry)
	}
	g.fire(encounterStart, &scene{}, e)
	if react != nil {
		react()
	} else if e.Outcome == "" {
		g.react(e)
	}
	if e.Outcome == "" && e.hostile {
		g.fight(e)
		g.fire(fightEnd, &scene{}, e)
	} else if e.Outcome == "" {
		g.depart(e)
	}
	if e.Outcome == Won {
		g.victory(e)
	}
}

// group lists the monsters that appear for this one.
func (m *Monster) group() []*Monster {
	if m.Members == nil {
		return m.alone[:]
	}
	return m.Members
}

// survivors lists those of a monster's group that have not been slain for good.
func (g *Game) survivors(m *Monster) []*Monster {
	if len(g.Slain) == 0 {
		return m.group()
	}
	return slices.DeleteFunc(slices.Clone(m.group()), func(member *Monster) bool { return member.Once && g.Slain.Get(member.ID) > 0 })
}

func (g *Game) addFoes(e *Encounter, m *Monster, count int, summoned bool) {
	if e.Left()+count > maxFoes {
		g.Fail(blame(&m.Entry, "%d more of %s would be too many foes; the limit is %d", count, m.ID, maxFoes))
	}
	g.Reach(&m.Head, "")
	// Newcomers share nothing that lies on those before them.
	alike := func(f *Foe) bool { return f.Monster == m && f.Summoned && len(f.Gained) == 0 }
	if i := slices.IndexFunc(e.Foes, alike); i >= 0 && summoned && !m.Rank.Single {
		f := e.Foes[i]
		f.Count, f.Left, f.Shaken = f.Count+count, f.Left+count, min(f.Shaken, f.Left)
		return
	}
	for count > 0 {
		f := g.newFoe(m, count)
		f.Summoned = summoned
		if m.Rank.Single {
			f.Count, f.Left = 1, 1
		}
		e.Foes, count = append(e.Foes, f), count-f.Count
	}
}

func (g *Game) newFoe(m *Monster, count int) *Foe {
	f := g.pooledFoe
	g.pooledFoe = nil
	if f == nil {
		f = &Foe{}
	}
	*f = Foe{Monster: m, Count: count, Left: count, traits: aura{list: f.traits.list[:0]}}
	g.foesInPlay = append(g.foesInPlay, f)
	g.include(g.foeAura(f))
	vars := dice.Vars{Level: g.partyLevel(), Count: count}
	f.Level = g.amount(&m.Level, "level", g.about(m, &m.Level, "level"), vars)
	f.Life = max(g.amount(&m.Life, "life", g.about(m, &m.Life, "life"), vars), 1)
	f.Level = max(g.value(foeBaseLevel, f.Level, &scene{foe: f}), 1)
	return f
}

// about names one of a monster's amounts, if it is rolled and anybody listens.
func (g *Game) about(m *Monster, e *dice.Expr, what string) string {
	if !g.Heard() || !e.Rolled() {
		return ""
	}
	return m.Name + ", " + what
}

// depart has the foes leave, with whatever they had.
func (g *Game) depart(e *Encounter) {
	for _, f := range e.Foes {
		f.Left, f.Hurt = 0, 0
	}
	e.Outcome = Passed
}

// victory takes the treasure, and lets the world and the quests know.
func (g *Game) victory(e *Encounter) {
	m := e.Monster
	if e.outer == nil && !g.LeavesLoot {
		g.tidyAfterFight(false) // Loot is fitted to the gear as it is usually held.
	}
	if m.Rank.Single && g.Heard() {
		g.Recordf("victory", "The party overcomes %s %s.", m.Name, g.nearby())
	} else if g.Heard() {
		g.Write(game.FoesDeed, m.Name)
	}
	if m.Becomes.Described != nil {
		g.Replace(m, m.Becomes.Described)
	}
	g.treasure(m.Treasure)
	g.apply(&m.Reward, &m.Entry, Use{})
	g.splitPot()
	g.questsAfterVictory(e)
}

// FoeLevel returns the total that wounds a foe now.
func (g *Game) FoeLevel(f *Foe) int { return g.foeLevel(f, f.Level, &scene{foe: f}) }

func (g *Game) foeLevel(f *Foe, base int, s *scene) int {
	level := g.most(foeLevel, base, s)
	if f.Weakened {
		level -= f.Monster.Rank.Weakens
	}
	return max(level, 1)
}

// threat returns the level that a defence must beat.
func (g *Game) threat(s *scene) int { return g.foeLevel(s.foe, g.most(foeThreat, s.foe.Level, s), s) }

// levelTerms explains why a foe's level is not as printed.
func (g *Game) levelTerms(s *scene, stats ...stat) []string {
	if !g.Heard() {
		return nil
	}
	m := s.foe.Monster
	lines := []string{"Against level " + strconv.Itoa(s.foe.Level) + " (" + m.Name + ", " + m.Source() + ")"}
	for _, st := range stats {
		for _, found := range g.modifiers(st, s, nil) {
			change := "set to " + found.Set.String()
			if found.Add.Given() {
				change = "changed by " + found.Add.String()
			}
			lines = append(lines, "  "+change+" ("+found.from.Name+", "+found.from.Source()+")")
		}
	}
	if s.foe.Weakened {
		lines = append(lines, "  lowered by "+strconv.Itoa(m.Rank.Weakens)+" at less than half life ("+m.Rank.Source()+")")
	}
	return lines
}

// FoeAttacks returns the most attacks that one of the foes makes in a round.
func (g *Game) FoeAttacks(f *Foe) int {
	_, most := f.Monster.Attacks.Bounds(dice.Vars{Level: f.Level, Count: f.Left})
	return max(g.most(foeAttacks, most, &scene{foe: f}), 0)
}

// Targets lists the foes that can be attacked: the guards, if any stand.
func (g *Game) Targets() []*Foe {
	standing := g.Encounter.Standing()
	if guards := slices.DeleteFunc(slices.Clone(standing), func(f *Foe) bool { return !g.allows(toGuard, &scene{foe: f}) }); len(guards) > 0 {
		return guards
	}
	return standing
}

// target returns the wanted foe if it can be attacked, or else the first that can,
// or else the first that there was.
func (g *Game) target(wanted *Foe) *Foe {
	if foes := g.Encounter.Foes; len(foes) == 1 || g.Encounter.Left() == 0 {
		return foes[0]
	}
	targets := g.Targets()
	if slices.Contains(targets, wanted) {
		return wanted
	}
	return targets[0]
}

// handle returns the word that names a foe in its encounter.
func (e *Encounter) handle(f *Foe) string {
	first := slices.IndexFunc(e.Foes, func(other *Foe) bool { return other.Monster == f.Monster })
	if n := slices.Index(e.Foes, f) - first + 1; n > 1 {
		return f.Monster.ID + "-" + strconv.Itoa(n)
	}
	return f.Monster.ID
}
