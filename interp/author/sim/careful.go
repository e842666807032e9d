package sim

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// How much of a hero's life a fight may be expected to take before it is worth a
// power or a bribe, and before it is worth running from.
const (
	dangerous = 0.6
	deadly    = view.Deadly
)

// maxDawdling is how many things a bot does at one free prompt before it moves on.
const maxDawdling = 40

// careful returns the option that a player out to win would take. Nil is the default.
func (b *Bot) careful(q *session.Question) *session.Option {
	switch about := q.About.(type) {
	case facts.Who:
		return b.pickHero(q, about)
	case facts.Shopping:
		return b.between(q)
	case facts.Approach:
		if b.danger(0) > deadly {
			return offering(b.options(q), facts.OfferAwait)
		}
	}
	switch {
	case q.Free:
		return b.between(q)
	case facts.InFight(q):
		return b.inFight(q)
	case q.ID == facts.BribeQuestion && (b.game.State.Encounter == nil || b.game.State.Encounter.Left() == 0 || b.danger(1) > deadly):
		return offering(b.options(q), facts.OfferPay)
	case q.ID == facts.GateQuestion && !b.needsTown():
		if slices.ContainsFunc(b.game.State.Party, b.ripe) {
			return offering(b.options(q), facts.OfferPassBy)
		}
		return nil
	case q.Advice.Given():
		return first(b.options(q), func(o *session.Option) bool { return o.Move == q.Advice })
	case !q.Default.Given():
		return b.anyOf(b.options(q))
	case q.Grave && (q.Whose == "" || !b.ripe(b.game.State.Member(q.Whose))):
		return first(b.options(q), func(o *session.Option) bool { return o.Advice != "" })
	}
	return nil
}

func first(options []session.Option, wanted func(*session.Option) bool) *session.Option {
	for i := range options {
		if option := &options[i]; option.Open() && wanted(option) {
			return option
		}
	}
	return nil
}

func offering(options []session.Option, offer facts.Offer) *session.Option {
	return first(options, func(o *session.Option) bool { return o.About == offer })
}

// danger leaves out the heroes who are ready for the fate that the game wants for them.
func (b *Bot) danger(turnsFirst float64) float64 {
	return view.Danger(b.game.Traits, turnsFirst, b.ripe)
}

// ripe reports whether a hero has nothing more to gain by living, in a game that has
// places to fill among the lost.
func (b *Bot) ripe(h *state.Hero) bool {
	g := b.game
	return h != nil && g.State.Phase == nil && h.TrueLevel >= g.Rules.Levels.Cap-1 && slices.ContainsFunc(g.Rules.Fates.All, func(f *rules.Fate) bool { return f.Places > 0 })
}

func (b *Bot) inFight(q *session.Question) *session.Option {
	if q.ID == facts.EngageQuestion {
		if b.danger(1) > b.nerve() {
			return offering(b.options(q), facts.OfferRun)
		}
		return nil
	}
	danger, options := b.danger(0), b.options(q)
	power := first(options, func(o *session.Option) bool {
		return o.Advice == rules.AdviseAlways || o.Advice == rules.AdviseDanger && danger > dangerous || o.Advice == rules.AdviseHeal && b.worthHealing(o)
	})
	if power == nil && danger > b.nerve() {
		return offering(options, facts.OfferRun)
	}
	if power == nil {
		power = first(options, b.drawsWeapon)
	}
	return power
}

// nerve returns the danger at which the party runs. A foe that the game turns on
// must be faced some time.
func (b *Bot) nerve() float64 {
	g := b.game
	for _, e := range g.State.Quests {
		if e.Quest.Main && slices.ContainsFunc(e.Step().Defeat, g.State.Encounter.Monster.Holds) {
			return 10 * deadly
		}
	}
	return deadly
}

// drawsWeapon reports whether an option arms a hero who has nothing to fight with.
func (b *Bot) drawsWeapon(o *session.Option) bool {
	if o.About != facts.OfferSwap || b.game.Traits.Armed(b.game.State.Member(o.Hero)) {
		return false
	}
	weapon := b.game.Rules.Items.Get(o.Target)
	return weapon != nil && weapon.Can("melee")
}

func (b *Bot) needsHealing(h *state.Hero) bool {
	return 2*b.game.Traits.Life(h) <= b.game.Traits.MaxLife(h) && h.Wounds > 1 && !b.ripe(h)
}

// worthHealing reports whether the one whom an option would heal is badly hurt.
func (b *Bot) worthHealing(o *session.Option) bool {
	if target := b.game.State.Member(o.Target); target != nil {
		return b.needsHealing(target)
	}
	return slices.ContainsFunc(b.game.State.Party, b.needsHealing)
}

func (b *Bot) hurt() bool {
	wounds, life := 0, 0
	for _, h := range b.game.State.Party {
		if !b.ripe(h) {
			wounds, life = wounds+h.Wounds, life+b.game.Traits.Life(h)
		}
	}
	return 2*wounds > life
}

func (b *Bot) needsTown() bool {
	g := b.game
	return b.hurt() || g.State.Vacancies(g.Rules) > 0 || !g.Rules.Levels.Cost.Given() ||
		slices.ContainsFunc(g.State.Heroes(), func(h *state.Hero) bool {
			return h.LevelCost(g.Rules) > 0 && g.State.Count(h, g.Rules.Party.Money) > h.LevelCost(g.Rules)
		})
}

// between plays a free prompt: first whatever is worth doing there, then the way on.
func (b *Bot) between(q *session.Question) *session.Option {
	b.dawdling++
	if b.dawdling < maxDawdling {
		if option := b.chore(q); option != nil {
			return option
		}
	}
	b.dawdling = 0
	if q.ID == facts.RoomPrompt {
		return b.inRoom(q)
	}
	if q.ID != facts.MapPrompt || b.game.State.Owed {
		return nil
	}
	if next := b.heading(); next != nil {
		return first(b.options(q), func(o *session.Option) bool {
			return (o.About == facts.OfferLand || o.About == facts.OfferSea) && o.Target == next.ID && o.Detail == ""
		})
	}
	if q.Default.About == facts.OfferExplore {
		return nil
	}
	return offering(b.options(q), facts.OfferExplore)
}

func (b *Bot) chore(q *session.Question) *session.Option {
	options := b.options(q)
	if recruit := b.recruit(options); recruit != nil {
		return recruit
	}
	chore := first(options, func(o *session.Option) bool { return o.Advice == rules.AdviseHeal && b.worthHealing(o) })
	if chore == nil { // Before anything is sold, or bought twice.
		chore = offering(options, facts.OfferEquip)
	}
	if chore == nil {
		chore = first(options, func(o *session.Option) bool { return o.Advice == rules.AdviseAlways })
	}
	return chore
}

// recruit prefers the classes of the game's ready party that this one lacks.
func (b *Bot) recruit(options []session.Option) *session.Option {
	if b.game.State.Town == nil {
		return offering(options, facts.OfferHire)
	}
	of := func(class *rules.Class) *session.Option {
		return first(options, func(o *session.Option) bool {
			offer, recruits := o.About.(facts.Recruitment)
			return recruits && (class == nil || offer.Class == class)
		})
	}
	for _, class := range b.game.Rules.Party.Ready {
		if option := of(class); option != nil && !slices.ContainsFunc(b.game.State.Party, func(h *state.Hero) bool { return h.Class == class }) {
			return option
		}
	}
	return of(nil)
}

// heading returns the neighbour to travel to, or nil to stay and explore: towards
// rest if hurt, or else towards the nearest goal that the game turns on.
func (b *Bot) heading() *rules.Region {
	g := b.game
	restHere := view.TownChance(g.Traits, g.State.Region) > 0
	if b.hurt() && restHere {
		return nil
	}
	var nearest []rules.Route
	goalHere := false
	for _, e := range g.State.Quests {
		if region := e.Region(); e.Quest.Main && region != nil {
			goalHere = goalHere || region == g.State.Region
			if path := view.Path(g.Traits, region); path != nil && (nearest == nil || len(path) < len(nearest)) {
				nearest = path
			}
		}
	}
	if !goalHere && nearest != nil {
		return nearest[0].To
	}
	if goalHere && !b.hurt() {
		return nil
	}
	if restHere {
		return b.wander()
	}
	for _, route := range g.State.Region.Routes {
		if view.CanReach(g.Traits, route.To) && view.TownChance(g.Traits, route.To) > 0 && (!route.Sea || !goalHere) {
			return route.To
		}
	}
	return nil
}

// wander now and then picks a neighbour, by land if any is, so that no one table is the whole game.
func (b *Bot) wander() *rules.Region {
	const stays = 20
	if routes := b.game.State.Region.Routes; len(routes) > 0 && b.whim.Face(stays) == 1 {
		route := routes[b.whim.Face(len(routes))-1]
		if (!route.Sea || !slices.ContainsFunc(routes, func(r rules.Route) bool { return !r.Sea })) && view.CanReach(b.game.Traits, route.To) {
			return route.To
		}
	}
	return nil
}
