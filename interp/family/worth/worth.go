// Package worth says roughly what things are worth to a party as it stands, counted in wounds. The engine uses it to
// pick defaults, and the adviser to pick answers. It judges by a pack's keys, and cannot read a script.
package worth

import (
	"math"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// What things are worth, unless a pack says.
const (
	Item  = 3.0
	Mark  = 1.0
	Level = 8.0
	Hero  = 30.0
	Game  = 1000.0
)

// foresight is how many entries deep an effect is followed.
const foresight = 3

// An Appraiser says roughly what an effect would be worth to a party as it stands.
type Appraiser struct {
	*roll.InForce
	// Peeks is set if it may read what the party has yet to meet, as an author's simulation does.
	Peeks bool
	depth int
}

// Mean returns about the middle of what some dice can come to.
func Mean(e *dice.Expr) float64 {
	lowest, highest := e.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1})
	return float64(lowest+highest) / 2
}

// Money rates an amount by how it compares with what the party has.
func (a Appraiser) Money(amount float64) float64 {
	return 4 * amount / (amount + float64(a.State.Total(a.Rules.Party.Money)) + 10)
}

// Effect rates an effect, which may be nil. It applies to some heroes, unless its `who` says otherwise.
func (a Appraiser) Effect(e *rules.Effect, heroes []*state.Hero) float64 {
	if e == nil {
		return 0
	}
	if _, applies := a.MembersFitting(&e.When, &e.Unless, roll.Scene{}, heroes); !applies {
		return 0
	}
	return a.Played(e, heroes)
}

// Played rates an effect whose conditions are known to hold.
func (a Appraiser) Played(e *rules.Effect, heroes []*state.Hero) float64 {
	if e.Who != "" && e.Who != rules.WhoUser {
		heroes = a.State.Party
	}
	worth := a.onHeroes(e, heroes) + a.Money(Mean(&e.Share)) + Item*float64(len(e.Treasure))/2 + a.onFoes(e)
	for _, mark := range e.Mark {
		if !a.State.Marked(mark) {
			worth += a.mark(mark)
		}
	}
	if _, sides := e.Chance.Die.Bounds(dice.Vars{}); sides > 0 {
		p := float64(e.Chance.In) / float64(sides)
		worth += p*a.Effect(e.Pass, heroes) + (1-p)*a.Effect(e.Fail, heroes)
	} else if e.Meet != nil {
		worth += a.entry(e.Meet.Foes.Described, heroes) + a.Effect(e.Pass, heroes)
	}
	for _, next := range e.Then {
		worth += a.entry(next.Described, heroes)
	}
	best := 0.0
	for i, choice := range e.Options {
		if rating := a.Choice(choice, heroes); i == 0 || rating > best {
			best = rating
		}
	}
	if e.Leave || e.Run != "" {
		worth -= Mark
	}
	return worth + best/2 + map[string]float64{game.Won: Game, game.Lost: -Game}[e.Finish]
}

// Knows reports whether the appraiser may judge a choice by its keys.
func (a Appraiser) Knows(c *rules.Choice) bool {
	return a.Peeks && !c.Secret || a.Game.Knows(c.Key) && !a.Rules.Spoils(c.Keys(), a.Game.Knows)
}

// Choice rates a choice, with its cost. What an unknown one does counts for nothing.
func (a Appraiser) Choice(c *rules.Choice, heroes []*state.Hero) float64 {
	worth := -a.Money(float64(c.Cost))
	if a.Knows(c) {
		worth += a.Effect(&c.Effect, heroes)
	}
	return worth
}

// BestFor returns the hero, among some, whom an effect would serve best or harm least. Of equals it is the first.
func (a Appraiser) BestFor(e *rules.Effect, heroes []*state.Hero) (best *state.Hero) {
	most := math.Inf(-1)
	for _, h := range heroes {
		rating := a.OnHero(e, h)
		if e.Test != nil {
			rating += a.EffectTestChance(e.Test, h) // What follows the test may be unknown.
		}
		if e.Test != nil || e.Wound.Given() {
			rating += float64(a.Life(h)) / 1000
		}
		if rating > most {
			best, most = h, rating
		}
	}
	return best
}

// Sought returns the fate that a hero should now seek, if the pack says that one is worth more than living on.
func (a Appraiser) Sought(h *state.Hero) *rules.Fate {
	for _, fate := range a.Rules.Fates.All {
		if fate.Worth > Hero && h != nil && h.IsHero() && a.Applies(&fate.When, &fate.Unless, &roll.Scene{Hero: h}) {
			return fate
		}
	}
	return nil
}

// onHeroes rates the part of an effect that applies to heroes, with its test.
func (a Appraiser) onHeroes(e *rules.Effect, heroes []*state.Hero) (worth float64) {
	if e.Who == rules.WhoFoe || e.Who == rules.WhoFoes {
		return Mean(&e.Wound) - Mean(&e.Heal)
	}
	best := -Game
	for _, h := range heroes {
		one := a.OnHero(e, h)
		worth, best = worth+one, max(best, one)
	}
	switch e.Who {
	case rules.WhoOne:
		return best
	case rules.WhoFirst, rules.WhoLast, rules.WhoRandom:
		return worth * float64(max(e.Count, 1)) / float64(max(len(heroes), 1))
	}
	return worth
}

// OnHero rates what an effect would do to one hero, with its test.
func (a Appraiser) OnHero(e *rules.Effect, h *state.Hero) (worth float64) {
	if e.Personal {
		worth = min(Mean(&e.Heal), float64(h.Wounds)) - Mean(&e.Wound)*(1+2*one(e.Lasting != nil)) +
			a.Money(Mean(&e.Earn)) - a.Money(Mean(&e.Pay)) +
			one(e.Cure)*float64(h.Wounds+3*h.Scars.Sum()) + Item*float64(len(e.Give)) + Level*
			one(e.GainLevel) - Hero*one(e.LostBy != nil || Mean(&e.Wound) >= float64(a.Life(h))) -
			Item/2*one(slices.ContainsFunc(h.Gear, func(gear *state.Gear) bool { return gear.Among(e.Take) }))
		for _, trait := range e.Grant {
			worth += Trait(trait)
		}
		for _, change := range e.Changes {
			worth += float64(change.Counter.Worth) * Mean(&change.By)
			worth += a.limit(change.Counter, h, int(Mean(&change.By)))
		}
		worth *= 1 - one(e.Save > 0)*max(float64(7-e.Save)/6, 0)
	}
	if e.Test != nil && h.Fights() {
		p := a.EffectTestChance(e.Test, h)
		alone := []*state.Hero{h}
		worth += p*a.Effect(e.Pass, alone) + (1-p)*a.Effect(e.Fail, alone)
	}
	return worth
}

// limit rates whatever a change to a counter would set off.
func (a Appraiser) limit(c *rules.Counter, h *state.Hero, change int) float64 {
	a.depth++
	if c.On == (rules.Limits{}) || c.Hidden || a.depth > foresight {
		return 0
	}
	return a.Effect(c.EffectOf(a.State.Count(h, c), change), []*state.Hero{h})
}

// mark rates a mark that the world lacks. One that is a goal is worth a great risk.
func (a Appraiser) mark(mark string) float64 {
	if a.IsGoal(mark) {
		return Hero
	}
	return Mark
}

// IsGoal reports whether a written dungeon's goal, or a main quest's step, asks for a mark.
func (a Appraiser) IsGoal(mark string) bool {
	d := a.State.CurrentDungeon()
	return d != nil && d.Dungeon.Written != nil && slices.Contains(d.Dungeon.Goal.Marked, mark) ||
		slices.ContainsFunc(a.State.Quests, func(q *state.Quest) bool {
			return q.Quest.Main && slices.Contains(q.Step().Until.Marked, mark)
		})
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

// Trait rates a trait. Unless its pack says, it counts as a boon if it neither lowers nor forbids anything.
func Trait(t *rules.Trait) float64 {
	if t.Worth != nil {
		return float64(*t.Worth)
	}
	for _, part := range t.Parts {
		for i := range part.Modifiers {
			m := &part.Modifiers[i]
			againstFoes := slices.ContainsFunc(m.To, func(to string) bool { return strings.HasPrefix(to, "foe_") })
			added := Mean(&m.Add)
			if m.Forbid != nil || m.Perilous || m.Auto == "fail" || added != 0 && (added < 0) != againstFoes {
				return -2
			}
		}
	}
	return 2
}

func (a Appraiser) onFoes(e *rules.Effect) (worth float64) {
	if e.Summon != nil {
		worth -= a.Threat(e.Summon.Monster)
	}
	if now := a.State.Encounter; e.Foes != "" && now.Open() && now.Monster != nil {
		worth += map[string]float64{rules.Fights: -1, rules.FightsToTheEnd: -1.2, "yield": 1}[e.Foes] *
			a.Threat(now.Monster)
	}
	return worth
}

func (a Appraiser) entry(entry game.Described, heroes []*state.Hero) (worth float64) {
	a.depth++
	if a.depth > foresight || a.State.IsOver(entry) {
		return 0
	} else if !a.Peeks && !a.Game.Knows(entry.Heading().Key()) {
		return Mark
	}
	switch entry := entry.(type) {
	case *rules.Event:
		return a.Effect(&entry.Effect, heroes)
	case *rules.Monster:
		return Item*float64(len(entry.Treasure))/2 + a.Effect(&entry.Reward, a.State.Party) - a.Threat(entry)
	case *game.Table:
		prospects := a.Prospects(entry)
		for _, p := range prospects[:min(len(prospects), 40)] {
			worth += p.Chance * a.entry(p.To.Described, heroes)
		}
		return worth
	case *rules.Item, *rules.Class:
		return Item
	case *rules.Trait:
		return Trait(entry)
	}
	return Mark
}

// Threat rates a fight with a monster by the wounds that it may cost, and more if the party
// has few to spare.
func (a Appraiser) Threat(m *rules.Monster) float64 {
	level := Mean(&m.Level)
	count := Mean(&m.Count)
	life := 0.0
	for _, h := range a.State.Party {
		life += float64(a.Life(h))
	}
	rounds := count * Mean(&m.Life) * level / (4 * float64(max(a.State.Fighters(), 1)))
	wounds := count * Mean(&m.Attacks) * Mean(&m.Damage) * min(level/7, 0.9) * max(rounds*0.6, 0.5)
	wounds += m.WholeMenace() * life / float64(max(len(a.State.Party), 1))
	return wounds * (1 + 3*wounds/max(life, 1))
}
