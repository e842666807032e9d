package sim

import (
	"math"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
)

func (b *Bot) inFight(q *session.Question) *session.Option {
	if q.ID == facts.EngageQuestion {
		if b.danger(1) > b.dangerLimit() {
			return offering(b.options(q), facts.OfferRun)
		}
		return nil
	}
	const committed = 1.3 // Once blows have been taken, running saves less.
	danger := b.danger(0)
	ignoring := make([]string, 0, 2)
	if danger <= dangerous {
		ignoring = append(ignoring, rules.AdviseDanger)
	}
	if !slices.ContainsFunc(b.game.State.Party, b.needsHealing) {
		ignoring = append(ignoring, rules.AdviseHeal)
	}
	options := b.advised(q, ignoring...)
	power := first(options, func(o *session.Option) bool {
		return o.Advice == rules.AdviseAlways || o.Advice == rules.AdviseDanger ||
			o.Advice == rules.AdviseHeal && b.worthHealing(o)
	})
	if power == nil && danger > committed*b.dangerLimit() {
		return offering(options, facts.OfferRun)
	}
	if power == nil {
		power = first(options, b.drawsWeapon)
	}
	return power
}

// dangerLimit returns the danger at which the party runs. A foe that the game turns on
// must be faced some time, and running is a danger of its own to the frail.
func (b *Bot) dangerLimit() float64 {
	g := b.game
	if b.bold {
		return math.Inf(1)
	}
	for _, e := range g.State.Quests {
		if e.Quest.Main && slices.ContainsFunc(e.Step().Defeat, g.State.Encounter.Monster.Holds) {
			return hopeless
		}
	}
	return deadly + b.frailHeroes()/2
}

// drawsWeapon reports whether an option arms a hero who has nothing to fight with.
func (b *Bot) drawsWeapon(o *session.Option) bool {
	if o.About != facts.OfferSwap || b.game.Traits.Armed(b.game.State.Member(o.Hero)) {
		return false
	}
	weapon := b.game.Rules.Items.Get(o.Target)
	return weapon != nil && weapon.Can("melee")
}

// frailHeroes counts the heroes whom a parting blow could kill.
func (b *Bot) frailHeroes() (n float64) {
	g := b.game
	foe := g.Traits.Pursuer()
	for _, h := range g.State.Party {
		n += one(foe != nil && !b.expendable(h) &&
			g.Traits.Life(h) <= g.Traits.WorstDamage(&roll.Scene{Hero: h, Foe: foe}))
	}
	return n
}
