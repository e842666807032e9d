package sim

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// What things are worth to a careful player, counted in wounds.
const (
	itemWorth, markWorth, levelWorth, heroWorth, gameWorth = 3.0, 1.0, 8.0, 30.0, 1000.0
	// foresight is how many entries deep an effect is followed.
	foresight = 3
)

// An appraiser says roughly what an effect would be worth to a party as it stands.
type appraiser struct {
	*engine.Engine
	depth int
}

func mean(e *dice.Expr) float64 {
	lowest, highest := e.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1})
	return float64(lowest+highest) / 2
}

// money rates an amount by how it compares with what the party has.
func (a appraiser) money(amount float64) float64 {
	return 4 * amount / (amount + float64(a.Money.Of(nil)) + 10)
}

// effect rates an effect, which may be nil. It applies to some heroes, unless its `who` says otherwise.
func (a appraiser) effect(e *rules.Effect, heroes []*state.Hero) float64 {
	if e == nil {
		return 0
	}
	if _, applies := a.Traits.MembersFitting(&e.When, &e.Unless, roll.Scene{}, heroes); !applies {
		return 0
	}
	return a.played(e, heroes)
}

func (a appraiser) played(e *rules.Effect, heroes []*state.Hero) float64 {
	if e.Who != "" && e.Who != rules.WhoUser {
		heroes = a.State.Party
	}
	worth := a.onHeroes(e, heroes) + a.money(mean(&e.Share)) + itemWorth*float64(len(e.Treasure))/2 + a.onFoes(e)
	for _, mark := range e.Mark {
		if !a.State.Marked(mark) {
			worth += markWorth
		}
	}
	if _, sides := e.Chance.Die.Bounds(dice.Vars{}); sides > 0 {
		p := float64(e.Chance.In) / float64(sides)
		worth += p*a.effect(e.Pass, heroes) + (1-p)*a.effect(e.Fail, heroes)
	} else if e.Meet != nil {
		worth += a.entry(e.Meet.Foes.Described, heroes) + a.effect(e.Pass, heroes)
	}
	for _, next := range e.Then {
		worth += a.entry(next.Described, heroes)
	}
	best := 0.0
	for i, choice := range e.Options {
		if one := a.effect(&choice.Effect, heroes) - a.money(float64(choice.Cost)); i == 0 || one > best {
			best = one
		}
	}
	if e.Leave || e.Run != "" {
		worth -= markWorth
	}
	return worth + best/2 + map[string]float64{game.Won: gameWorth, game.Lost: -gameWorth}[e.Finish]
}

// onHeroes rates the part of an effect that applies to heroes, with its test.
func (a appraiser) onHeroes(e *rules.Effect, heroes []*state.Hero) (worth float64) {
	if e.Who == rules.WhoFoe || e.Who == rules.WhoFoes {
		return mean(&e.Wound) - mean(&e.Heal)
	}
	best := -gameWorth
	for _, h := range heroes {
		one := a.onHero(e, h)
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

func (a appraiser) onHero(e *rules.Effect, h *state.Hero) (worth float64) {
	if e.Personal {
		worth = min(mean(&e.Heal), float64(h.Wounds)) - mean(&e.Wound)*(1+2*one(e.Lasting != nil)) +
			a.money(mean(&e.Earn)) - a.money(mean(&e.Pay)) +
			one(e.Cure)*float64(h.Wounds+3*h.Scars.Sum()) + itemWorth*float64(len(e.Give)) + levelWorth*
			one(e.GainLevel) - heroWorth*one(e.LostBy != nil || mean(&e.Wound) >= float64(a.Traits.Life(h))) -
			itemWorth/2*one(slices.ContainsFunc(h.Gear, func(gear *state.Gear) bool { return gear.Among(e.Take) }))
		for _, trait := range e.Grant {
			worth += traitWorth(trait)
		}
		worth *= 1 - one(e.Save > 0)*max(float64(7-e.Save)/6, 0)
	}
	if e.Test != nil && h.Fights() {
		p := a.Traits.EffectTestChance(e.Test, h)
		alone := []*state.Hero{h}
		worth += p*a.effect(e.Pass, alone) + (1-p)*a.effect(e.Fail, alone)
	}
	return worth
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

// traitWorth rates a trait. It counts as a boon, unless it lowers something or forbids something.
func traitWorth(t *rules.Trait) float64 {
	for _, part := range t.Parts {
		for i := range part.Modifiers {
			m := &part.Modifiers[i]
			againstFoes := slices.ContainsFunc(m.To, func(to string) bool { return strings.HasPrefix(to, "foe_") })
			added := mean(&m.Add)
			if m.Forbid != nil || m.Perilous || m.Auto == "fail" || added != 0 && (added < 0) != againstFoes {
				return -2
			}
		}
	}
	return 2
}

func (a appraiser) onFoes(e *rules.Effect) (worth float64) {
	if e.Summon != nil {
		worth -= a.threat(e.Summon.Monster)
	}
	if now := a.State.Encounter; e.Foes != "" && now.Open() && now.Monster != nil {
		worth += map[string]float64{rules.Fights: -1, rules.FightsToTheEnd: -1.2, "yield": 1}[e.Foes] *
			a.threat(now.Monster)
	}
	return worth
}

func (a appraiser) entry(entry game.Described, heroes []*state.Hero) (worth float64) {
	a.depth++
	if a.depth > foresight || a.State.IsOver(entry) {
		return 0
	}
	switch entry := entry.(type) {
	case *rules.Event:
		return a.effect(&entry.Effect, heroes)
	case *rules.Monster:
		return itemWorth*float64(len(entry.Treasure))/2 + a.effect(&entry.Reward, a.State.Party) - a.threat(entry)
	case *game.Table:
		odds := a.Traits.Odds(&entry.Roll)
		for _, row := range entry.Rows[:min(len(entry.Rows), 40)] {
			worth += odds.Within(row.Range) * a.entry(row.Result.Described, heroes)
		}
		return worth
	case *rules.Item, *rules.Class:
		return itemWorth
	case *rules.Trait:
		return traitWorth(entry)
	}
	return markWorth
}

// threat rates a fight with a monster by the wounds that it may cost, and more if the party
// has few to spare.
func (a appraiser) threat(m *rules.Monster) float64 {
	level := mean(&m.Level)
	count := mean(&m.Count)
	life := 0.0
	for _, h := range a.State.Party {
		life += float64(a.Traits.Life(h))
	}
	rounds := count * mean(&m.Life) * level / (4 * float64(max(a.State.Fighters(), 1)))
	wounds := count * mean(&m.Attacks) * mean(&m.Damage) * min(level/7, 0.9) * max(rounds*0.6, 0.5)
	return wounds * (1 + 3*wounds/max(life, 1))
}
