package engine

import (
	"cmp"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An occasion is an effect being played: the entry that it belongs to, and its use.
type occasion struct {
	*rules.Effect
	Use
	from *game.Entry
}

// apply plays an effect that belongs to an entry.
func (s *Story) apply(e *rules.Effect, from *game.Entry, use Use) {
	o := &occasion{e, use, from}
	switch {
	case !e.Personal():
	case e.Who == "" && use.Gear != nil:
		s.grantAll(&use.Gear.Holder, e.Grant)
	case e.Who == rules.WhoFoe || e.Who == rules.WhoFoes || e.Who == "" && use.Target == nil && use.Foe != nil:
		s.affectFoes(o)
	case e.Who == rules.WhoOne:
		var picked []*state.Hero
		choose(s.base, about(Who{from}), offerHeroes(s.state.Heroes(), OfferHero, func(h *state.Hero) { picked = append(picked, h) })...)
		s.affect(o, picked)
	default:
		s.affect(o, s.subjects(e, use))
	}
	s.game.Money.Find(s.amount(o, &e.Share, "treasure"))
	s.Treasure(e.Treasure)
	for _, next := range e.Then {
		if s.state.Fighters() > 0 && !s.state.IsOver(next.Described) {
			s.Play(next.Described)
		}
	}
	if e.Arrive != "" && s.state.Fighters() > 0 {
		s.game.Travel.endJourney(e.Arrive == "destination")
	}
	if e.Finish != "" {
		s.base.Finish(e.Finish)
	}
}

// amount rolls one of an effect's quantities, in which "level" is its user's.
func (s *Story) amount(o *occasion, e *dice.Expr, purpose string) int {
	if !e.Given() {
		return 0
	}
	return s.dice.Amount(e, roll.For{Purpose: purpose, Name: o.from.Name}, s.traits.Vars(&roll.Scene{Hero: o.Hero}))
}

// aim returns the one member that an effect is aimed at, or nil.
func aim(e *rules.Effect, use Use) *state.Hero {
	switch e.Who {
	case "":
		return cmp.Or(use.Target, use.Hero)
	case rules.WhoUser:
		return use.Hero
	}
	return nil
}

// subjects returns the members that an effect falls on, if the player does not pick one.
func (s *Story) subjects(e *rules.Effect, use Use) []*state.Hero {
	if h := aim(e, use); h != nil {
		return []*state.Hero{h}
	}
	if e.Who == rules.WhoOthers {
		return state.Without(s.state.Party, use.Hero)
	}
	return s.state.Party
}

// affect has an effect fall on some members. Escorts only heal, unless it is aimed at one.
func (s *Story) affect(o *occasion, subjects []*state.Hero) {
	earn, heal, wounds := s.amount(o, &o.Earn, "reward"), s.amount(o, &o.Heal, "healing"), s.amount(o, &o.Wound, "wounds")
	var earners []*state.Hero
	for _, h := range subjects {
		exposed := h.Fights() || h == aim(o.Effect, o.Use)
		if !h.Active() || exposed && o.Save > 0 && s.saves(o, h) {
			continue
		}
		s.game.Party.Heal(h, heal)
		if o.Cure {
			s.game.Party.Cure(h)
		}
		if exposed {
			s.afflict(o, h, wounds)
			earners = append(earners, h)
		}
	}
	switch o.Who {
	case rules.WhoParty:
		s.grantAll(&s.state.Common.Holder, o.Grant)
		s.game.Gear.takeAll(nil, o.Take)
	case rules.WhoWorld:
		s.grantAll(&s.state.World, o.Grant)
	}
	s.game.Money.EarnEach(Earned{Why: o.from.Name}, earners, earn)
}

// afflict is the part of an effect that spares the escorts of a party.
func (s *Story) afflict(o *occasion, h *state.Hero, wounds int) {
	party := &s.game.Party
	if wounds > 0 {
		party.Wound(Harm{Scene: roll.Scene{Hero: h}, Wounds: Wounds{wounds, wounds, o.Lasting}})
	}
	if h.Fights() && o.Who != rules.WhoParty && o.Who != rules.WhoWorld {
		for _, trait := range o.Grant {
			party.Grant(h, trait)
		}
	}
	if h.Active() {
		s.game.Gear.takeAll(h, o.Take)
	}
	for _, item := range o.Give {
		if h.Active() && h.IsHero() && (item.Limit == 0 || h.Carries(item) < item.Limit) {
			s.game.Gear.Give(h, item, false)
		}
	}
	if o.LostBy != nil {
		party.Lose(h, o.LostBy, nil)
	}
}

func (s *Story) saves(o *occasion, h *state.Hero) bool {
	_, most := o.Wound.Bounds(dice.Vars{})
	return s.dice.Test(&roll.Test{
		Scene: roll.Scene{Hero: h}, For: roll.For{Role: roll.Save, Name: cmp.Or(o.Against, o.from.Name)}, Roll: cmp.Or(o.Roll, &s.rules.Save),
		Need: o.Save, FailureIsGrave: o.LostBy != nil || o.Lasting != nil || most >= s.traits.Life(h),
	})
}

// affectFoes has an effect fall on the foe at hand, or on all. Its user earns for any that fall.
func (s *Story) affectFoes(o *occasion) {
	if s.state.Encounter.Left() == 0 {
		return
	}
	foes := []*state.Foe{o.Foe}
	if o.Who == rules.WhoFoes {
		foes = s.state.Encounter.Standing()
	} else if o.Foe == nil {
		foes[0] = s.traits.Target(nil)
	}
	heal, wounds := s.amount(o, &o.Heal, "healing"), s.amount(o, &o.Wound, "wounds")
	for _, foe := range foes {
		s.game.Fight.HealFoe(foe, heal)
		if wounds > 0 && foe.Stands() {
			tell(s.base, FoeWounded{foe, wounds, o.from})
			s.game.Fight.Hurt(Hit{Scene: roll.Scene{Hero: o.Hero, Foe: foe, How: rules.ByPower}, Wounds: wounds})
		}
		for _, trait := range o.Grant {
			if s.Grant(&foe.Holder, trait) {
				tell(s.base, TraitGained{Trait: trait, Foe: foe})
			}
		}
	}
}

// Grant gives a holder a trait with no word to the player, and reports whether it is new.
func (s *Story) Grant(b *state.Holder, t *rules.Trait) bool {
	granted := s.state.Grant(b, t)
	if granted {
		s.base.Reach(&t.Head, "")
	}
	return granted
}

func (s *Story) grantAll(b *state.Holder, traits []*rules.Trait) {
	for _, trait := range traits {
		if s.Grant(b, trait) && (b == &s.state.World || b == &s.state.Common.Holder) {
			tell(s.base, TraitGained{Trait: trait})
		}
	}
}
