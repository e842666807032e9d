package adviser

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// between advises at a free prompt or in a shop: first whatever is worth doing there, and then where to go.
func (a *Adviser) between(q *session.Question) (advice Advice) {
	if a.Memory.Dawdling < maxDawdling {
		advice = or(a.orderBlows(q), func() Advice { return a.chore(q) })
	}
	switch {
	case advice.Given():
		return advice
	case q.ID == facts.RoomPrompt:
		return a.inRoom(q)
	case q.ID == facts.MapPrompt && !a.engine.State.Owed:
		return a.onMap(q)
	}
	return Advice{}
}

func (a *Adviser) chore(q *session.Question) Advice {
	isHurt, lesson := a.needsHealing, Heal
	if q.ID == facts.TownPrompt && a.wear() > tired {
		isHurt, lesson = func(h *state.Hero) bool { return h.Wounds > 0 && !a.seeksFate(h) }, HealInTown
	}
	unneeded := rules.AdviseHeal
	if slices.ContainsFunc(a.engine.State.Party, isHurt) {
		unneeded = rules.AdviseNever
	}
	options := a.advised(q, rules.AdviseDanger, unneeded)
	advice := a.advise(a.recruit(options), Recruit, "")
	advice = or(advice, func() Advice { return a.heal(options, a.needsHealing, Heal) })
	// What a hero carries is put to use before anything is sold, or bought twice.
	advice = or(advice, func() Advice { return a.advise(offering(options, facts.OfferEquip), Equip, "") })
	advice = or(advice, func() Advice {
		return a.firstAdvised(q, options, func(o *session.Option) bool {
			return isAlwaysAdvised(o) &&
				o.About != facts.OfferBuy
		})
	})
	advice = or(advice, func() Advice {
		paid := state.Only(options, func(o session.Option) bool { return o.Cost > 0 })
		return a.heal(paid, isHurt, lesson)
	})
	return or(advice, func() Advice { return a.buy(options) })
}

// buy advises better gear before any supply.
func (a *Adviser) buy(options []session.Option) Advice {
	wares := func(supplies bool) *session.Option {
		return first(options, func(o *session.Option) bool {
			return o.About == facts.OfferBuy && isAlwaysAdvised(o) &&
				(a.engine.Rules.Items.Get(o.Target).Type == rules.SupplyKind) == supplies
		})
	}
	return or(a.advise(wares(false), BuyGear, ""), func() Advice { return a.advise(wares(true), BuySupply, "") })
}

// recruit prefers the classes of the game's ready party that this one lacks.
func (a *Adviser) recruit(options []session.Option) *session.Option {
	s := a.engine.State
	if s.Town == nil {
		return offering(options, facts.OfferHire)
	}
	of := func(class *rules.Class) *session.Option {
		return first(options, func(o *session.Option) bool {
			offer, recruits := o.About.(facts.Recruitment)
			return recruits && offer.Class.Proper && (class == nil || offer.Class == class)
		})
	}
	for _, class := range a.engine.Rules.Party.Ready {
		option := of(class)
		if option != nil && !slices.ContainsFunc(s.Party, func(h *state.Hero) bool { return h.Class == class }) {
			return option
		}
	}
	return of(nil)
}

// orderBlows has the leftover blows go to a hero who seeks a fate, if there is one. It leaves any other order of the
// player's alone, unless that names a hero.
func (a *Adviser) orderBlows(q *session.Question) Advice {
	s := a.engine.State
	order := func(who string) *session.Option {
		return first(q.Fill(&session.Menu{WithHidden: true, Seeking: "orders"}), func(o *session.Option) bool {
			return o.About == facts.OfferSpare && o.Detail == who
		})
	}
	taker := s.Member(s.Spare)
	switch seeker := state.First(s.Party, a.seeksFate); {
	case !q.Free || taker != nil && taker.Active() && a.seeksFate(taker):
	case seeker != nil:
		return a.adviseForFate(order(seeker.ID), seeker)
	case taker != nil && taker.ID == a.Memory.Seeker && taker.Active():
		return a.advise(order(state.SpareSturdiest), GuardAgain, "")
	}
	return Advice{}
}

func (a *Adviser) needsTown() bool {
	g := a.engine
	return a.hurt() || g.State.Vacancies(g.Rules) > 0 || !g.Rules.Levels.Cost.Given() ||
		slices.ContainsFunc(g.State.Heroes(), func(h *state.Hero) bool {
			return g.State.LevelCost(g.Rules, h) > 0 &&
				g.State.Count(h, g.Rules.Party.Money) > g.State.LevelCost(g.Rules, h)
		})
}

func (a *Adviser) atGate(q *session.Question) Advice {
	if a.needsTown() {
		return a.advise(offering(a.options(q), facts.OfferEnter), EnterTown, "")
	} else if seeker := state.First(a.engine.State.Party, a.seeksFate); seeker != nil {
		return a.adviseForFate(offering(a.options(q), facts.OfferPassBy), seeker)
	}
	return Advice{}
}

// atSplit advises a split for levels, if that brings a hero to a level which an even split would not.
func (a *Adviser) atSplit(q *session.Question) Advice {
	s := a.engine.State
	heroes, pot := s.Heroes(), q.About.(facts.Split).Pot
	rises := func(h *state.Hero, share int) bool {
		short := s.ShortOfLevel(a.engine.Rules, h)
		return a.engine.State.LevelCost(a.engine.Rules, h) > 0 && pot/len(heroes) < short && short <= share
	}
	if !slices.ContainsFunc(heroes, func(h *state.Hero) bool { return rises(h, pot) }) {
		return Advice{}
	}
	for _, o := range a.options(q) {
		for i, h := range heroes {
			if shares, is := o.About.(facts.Shares); is && shares.ForLevels && rises(h, shares.Amounts[i]) {
				return a.advise(&o, SplitForLevel, h.Name)
			}
		}
	}
	return Advice{}
}
