package sim

import (
	"cmp"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// The measures of a careful player, which were found by trying others on the bundled games.
const (
	// These are shares of a hero's life that a fight may be expected to take. Past the first, the fight is worth a
	// power; past the second, a bribe; and past the third, running. Past the fourth, the party runs even from a foe
	// that the game turns on.
	dangerous, worthPaying, deadly, hopeless = 0.6, 1.2, 1.5, 12
	// These are levels of wear, which is wounds as a share of the life that is left. Past the first the party rests,
	// and past the second it seeks no great foe.
	worn, tired = 0.5, 0.15
	// badlyHurt is the share of their life at which a hero is healed.
	badlyHurt = 0.35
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
	case q.ID == facts.BribeQuestion &&
		(b.game.State.Encounter == nil || b.game.State.Encounter.Left() == 0 || b.danger(1) > worthPaying):
		return offering(b.options(q), facts.OfferPay)
	case q.ID == facts.GateQuestion && !b.needsTown():
		if slices.ContainsFunc(b.game.State.Party, b.expendable) {
			return offering(b.options(q), facts.OfferPassBy)
		}
		return nil
	case q.Advice.Given():
		return first(b.options(q), func(o *session.Option) bool { return o.Move == q.Advice })
	case !q.Default.Given():
		return b.anyOf(b.options(q))
	case q.Grave && (q.Whose == "" || !b.expendable(b.game.State.Member(q.Whose))):
		changing, is := q.About.(roll.Changing) // Money is spent only on a life.
		return first(b.advised(q), func(o *session.Option) bool {
			return o.Advice != "" && (o.Cost == 0 || !is || changing.Fatal())
		})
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

// danger returns view.Danger for the fight under way, leaving out the heroes who are expendable.
func (b *Bot) danger(turnsFirst float64) float64 {
	return view.Danger(b.game.Traits, turnsFirst, b.expendable)
}

// expendable reports whether a hero has nothing more to gain by living, in a game that has
// places to fill among the lost.
func (b *Bot) expendable(h *state.Hero) bool {
	g := b.game
	return h != nil && g.State.Phase == nil && h.TrueLevel >= g.Rules.Levels.Cap-1 &&
		slices.ContainsFunc(g.Rules.Fates.All, func(f *rules.Fate) bool { return f.Places > 0 })
}

func (b *Bot) needsHealing(h *state.Hero) bool {
	return float64(b.game.Traits.Life(h)) <= badlyHurt*float64(b.game.Traits.MaxLife(h)) && h.Wounds > 1 &&
		!b.expendable(h)
}

// worthHealing reports whether the hero that an option would heal is badly hurt.
func (b *Bot) worthHealing(o *session.Option) bool {
	if target := b.game.State.Member(o.Target); target != nil {
		return b.needsHealing(target)
	}
	return slices.ContainsFunc(b.game.State.Party, b.needsHealing)
}

func (b *Bot) hurt() bool { return b.wear() > worn }

// wear returns the party's wounds as a share of the life that it has left.
func (b *Bot) wear() float64 {
	wounds, life := 0, 0
	for _, h := range b.game.State.Party {
		if !b.expendable(h) {
			wounds += h.Wounds
			life += b.game.Traits.Life(h)
		}
	}
	return float64(wounds) / float64(max(life, 1))
}

func (b *Bot) needsTown() bool {
	g := b.game
	return b.hurt() || g.State.Vacancies(g.Rules) > 0 || !g.Rules.Levels.Cost.Given() ||
		slices.ContainsFunc(g.State.Heroes(), func(h *state.Hero) bool {
			return h.LevelCost(g.Rules) > 0 && g.State.Count(h, g.Rules.Party.Money) > h.LevelCost(g.Rules)
		})
}

// between answers a free prompt. The bot first does whatever is worth doing there, and then moves on.
func (b *Bot) between(q *session.Question) *session.Option {
	b.dawdling++
	if b.dawdling < maxDawdling {
		if option := b.volunteer(q); option != nil {
			return option
		}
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
	unneeded := rules.AdviseHeal
	if slices.ContainsFunc(b.game.State.Party, b.needsHealing) {
		unneeded = rules.AdviseNever
	}
	options := b.advised(q, rules.AdviseDanger, unneeded)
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
		option := of(class)
		if option != nil && !slices.ContainsFunc(b.game.State.Party, func(h *state.Hero) bool {
			return h.Class == class
		}) {
			return option
		}
	}
	return of(nil)
}

// volunteer orders the leftover blows to go to an expendable hero, if there is one.
func (b *Bot) volunteer(q *session.Question) *session.Option {
	s, wanted := b.game.State, state.SpareSturdiest
	if h := state.First(s.Party, b.expendable); h != nil {
		wanted = h.ID
	}
	if wanted == cmp.Or(s.Spare, state.SpareSturdiest) {
		return nil
	}
	return first(q.Fill(&session.Menu{WithHidden: true, Seeking: "orders"}), func(o *session.Option) bool {
		return o.About == facts.OfferSpare && o.Detail == wanted
	})
}
