package engine

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/worth"
)

// applyToTargets applies an effect's wounds, healing and gifts to its targets, which are members, foes or a weapon. It
// records the targets in the context, so that a later test or choice is about the same heroes.
func (s *Story) applyToTargets(e *rules.Effect, o *effectContext) {
	atFoes := e.Who == rules.WhoFoe || e.Who == rules.WhoFoes ||
		e.Who == "" && o.on == nil && o.Target == nil && o.Foe != nil
	atGear := e.Who == "" && o.on == nil && o.Gear != nil
	switch {
	case !e.Personal:
	case atGear:
		s.changeTraits(&o.Gear.Holder, e)
	case atFoes:
		s.applyToFoes(e, o)
	}
	if e.Test == nil && (atFoes || atGear || !e.Personal && e.Who == "" && o.only == nil) {
		return
	}
	subjects := s.pickTargets(e, o)
	switch {
	case !e.Personal || atFoes || atGear:
	case e.ReadsOwn && o.Hero == nil: // With no user, the amounts are each target's own.
		for _, h := range subjects {
			if h.Fights() {
				s.applyToMembers(e, new(o.about(h)), []*state.Hero{h})
			}
		}
	default:
		s.applyToMembers(e, o, subjects)
	}
	o.on = subjects
	if len(subjects) == 1 && (e.Who != "" || o.only != nil) {
		*o = o.about(subjects[0])
	}
}

// singleTarget returns the one member that an effect is aimed at, or nil.
func singleTarget(e *rules.Effect, use Use) *state.Hero {
	switch e.Who {
	case "":
		return cmp.Or(use.Target, use.Hero)
	case rules.WhoUser, rules.WhoFoe, rules.WhoFoes:
		return use.Hero
	}
	return nil
}

// targets returns the members that an effect applies to. If its `who` leaves a pick to the player or a die, it returns
// the members to pick among.
func (s *Story) targets(e *rules.Effect, o *effectContext) []*state.Hero {
	all := s.state.Party
	if o.only != nil && e.Who != rules.WhoParty && e.Who != rules.WhoWorld {
		all = o.only
	}
	all = s.traits.PresentAmong(all)
	fighters := state.Only(all, (*state.Hero).Fights)
	switch h, n := singleTarget(e, o.Use), max(e.Count, 1); {
	case e.Who == "" && o.on != nil && o.only == nil:
		return o.on
	case h != nil:
		return []*state.Hero{h}
	case e.Who == rules.WhoOthers:
		return state.Without(all, o.Hero)
	case e.Who == rules.WhoOne:
		return state.Only(all, (*state.Hero).IsHero)
	case e.Who == rules.WhoFirst:
		return fighters[:min(n, len(fighters))]
	case e.Who == rules.WhoLast:
		return fighters[max(len(fighters)-n, 0):]
	case e.Who == rules.WhoRandom:
		return fighters
	}
	return all
}

// pickTargets returns the members that an effect applies to, after the player or a die has made any pick.
func (s *Story) pickTargets(e *rules.Effect, o *effectContext) []*state.Hero {
	all := s.targets(e, o)
	picked := []*state.Hero{}
	switch e.Who {
	case rules.WhoOne:
		if best := (worth.Appraiser{InForce: s.traits}).BestFor(e, all); best != nil {
			all = slices.Insert(state.Without(all, best), 0, best)
		}
		if h := pickHero(s.game, questionAbout(facts.Who{From: o.from, Effect: e}), all, facts.OfferHero); h != nil {
			picked = append(picked, h)
		}
	case rules.WhoRandom:
		for len(all) > max(e.Count, 1)-len(picked) && len(picked) < max(e.Count, 1) {
			die, _ := dice.Parse("1d" + strconv.Itoa(len(all))) // There are 2 to 24.
			h := all[s.dice.Amount(&die, roll.For{Role: roll.Victim, Purpose: "who", Name: o.from.Name}, dice.Vars{})-1]
			all = state.Without(all, h)
			picked = append(picked, h)
		}
		picked = append(picked, all[:min(max(e.Count, 1)-len(picked), len(all))]...)
	default:
		return all
	}
	return picked
}

// A rolledAmounts holds an effect's quantities. Each is rolled once, and is the same for every target.
type rolledAmounts struct {
	earn, heal, wounds, pay int
	// items is how many more items the effect may take.
	items   int
	changes []int
}

// applyToMembers applies an effect to some members. An escort is only healed, unless the effect is aimed at that escort
// alone.
func (s *Story) applyToMembers(e *rules.Effect, o *effectContext, subjects []*state.Hero) {
	t := rolledAmounts{
		earn:   s.amount(o, &e.Earn, "reward"),
		heal:   s.amount(o, &e.Heal, "healing"),
		wounds: s.amount(o, &e.Wound, "wounds"),
		pay:    s.amount(o, &e.Pay, "amount"),
	}
	t.items = dice.Open
	if e.TakeMost.Given() {
		t.items = s.amount(o, &e.TakeMost, "amount")
	}
	for i := range e.Changes {
		t.changes = append(t.changes, s.amount(o, &e.Changes[i].By, "amount"))
	}
	var reached []*state.Hero
	for _, h := range subjects {
		isReached := h.Fights() || h == singleTarget(e, o.Use)
		if !h.Active() || isReached && e.Save > 0 && s.saves(e, o, h) {
			continue
		}
		s.engine.Party.Heal(h, t.heal)
		if e.Cure {
			s.engine.Party.Cure(h)
		}
		if isReached {
			s.applyHarmsAndGifts(e, h, &t)
			reached = append(reached, h)
		}
	}
	switch e.Who {
	case rules.WhoParty:
		s.changeTraits(&s.state.Common.Holder, e)
		s.engine.Gear.takeAll(nil, e.Take, &t.items)
	case rules.WhoWorld:
		s.changeTraits(&s.state.World, e)
	}
	s.engine.Money.EarnEach(facts.Earned{Why: o.from.Name}, reached, t.earn)
	s.takePayments(e, reached, &t)
}

// takePayments applies an effect's `pay` and `add` to the members that it has reached. A shared counter changes once,
// unless everyone has saved.
func (s *Story) takePayments(e *rules.Effect, reached []*state.Hero, t *rolledAmounts) {
	for _, h := range reached {
		if h.Active() && h.IsHero() {
			s.engine.Money.Spend(h, t.pay)
		}
	}
	for i, change := range e.Changes {
		if change.Counter.Shared && (len(reached) > 0 || e.Save == 0) {
			s.engine.Party.AddToCounter(nil, change.Counter, t.changes[i])
		}
		for _, h := range reached {
			if !change.Counter.Shared && h.Active() {
				s.engine.Party.AddToCounter(h, change.Counter, t.changes[i])
			}
		}
	}
}

// PlayLimits plays the effects of the counters that have reached 0 or their max.
func (s *Story) PlayLimits() {
	for len(s.state.Reached) > 0 {
		limit := s.state.Reached[0]
		s.state.Reached = s.state.Reached[1:]
		h := s.state.Member(limit.Hero)
		if limit.Counter.Shared || h != nil && h.Active() {
			s.game.NoteReached(&limit.Counter.Head, "")
			s.Nest(limit.Effect, &limit.Counter.Entry, Use{Hero: h})
		}
	}
}

// applyHarmsAndGifts applies an effect's wounds, traits, items, level and loss to one member. Escorts are skipped for
// these keys, unless the effect is aimed at one.
func (s *Story) applyHarmsAndGifts(e *rules.Effect, h *state.Hero, t *rolledAmounts) {
	party := &s.engine.Party
	if t.wounds > 0 {
		party.Wound(&Harm{
			Scene:  roll.Scene{Hero: h},
			Wounds: facts.Wounds{Wounds: t.wounds, Lasting: t.wounds, LastingKind: e.Lasting},
		})
	}
	if h.Active() {
		s.revoke(&h.Holder, e.Revoke, h)
	}
	if h.Fights() && e.Who != rules.WhoParty && e.Who != rules.WhoWorld {
		for _, trait := range e.Grant {
			party.Grant(h, trait)
		}
	}
	if h.Active() {
		s.engine.Gear.takeAll(h, e.Take, &t.items)
	}
	for _, item := range e.Give {
		if h.Active() && h.IsHero() && (item.Limit == 0 || h.Carries(item) < item.Limit) {
			s.engine.Gear.Give(h, item, false)
		}
	}
	if e.GainLevel {
		party.Promote(h)
	}
	if e.LostBy != nil {
		party.Lose(h, e.LostBy, nil)
	}
}

func (s *Story) saves(e *rules.Effect, o *effectContext, h *state.Hero) bool {
	return s.dice.Test(&roll.Test{
		Scene:          roll.Scene{Hero: h},
		For:            roll.For{Role: roll.Save, Name: cmp.Or(e.Against, o.from.Name)},
		Roll:           cmp.Or(e.Roll, &s.rules.Save),
		Need:           e.Save,
		FailureIsGrave: s.isGrave(e, h),
	})
}

// applyToFoes applies an effect to the present target, or to every foe. The effect's user earns the award for any foe
// that falls.
func (s *Story) applyToFoes(e *rules.Effect, o *effectContext) {
	if s.state.Encounter.Left() == 0 {
		return
	}
	foes := []*state.Foe{cmp.Or(o.Foe, s.sceneOf(o).Foe)}
	if e.Who == rules.WhoFoes {
		foes = s.state.Encounter.Standing()
	}
	heal := s.amount(o, &e.Heal, "healing")
	wounds := s.amount(o, &e.Wound, "wounds")
	for _, foe := range foes {
		s.engine.Fight.HealFoe(foe, heal)
		if wounds > 0 && foe.Stands() {
			s.game.Tell(facts.FoeWounded{Foe: foe, Wounds: wounds, By: o.from})
			s.engine.Fight.Hurt(&roll.Scene{Hero: o.Hero, Foe: foe, How: rules.ByPower}, wounds)
		}
		for _, tag := range e.Revoke {
			foe.Revoke(s.game, tag)
		}
		for _, trait := range e.Grant {
			if s.Grant(&foe.Holder, trait) && !trait.Hidden {
				s.game.Tell(facts.TraitGained{Trait: trait, Foe: foe})
			}
		}
	}
}

// Grant gives a holder a trait without telling the player, and reports whether the trait is new to that holder.
func (s *Story) Grant(b *state.Holder, t *rules.Trait) bool {
	if len(b.Gained) >= rules.MaxParts && (t.Stacks || !b.HasGained(t.ID)) {
		s.game.Tell(facts.LimitReached{Left: &t.Entry, Limit: rules.MaxParts, Of: facts.OfTraits})
	}
	granted := s.state.Grant(b, t)
	if granted {
		s.traits.AddToMask(&t.Carrier)
		s.game.NoteReached(&t.Head, "")
	}
	return granted
}

// changeTraits applies an effect's `revoke` and `grant` to an item, the party or the world.
func (s *Story) changeTraits(b *state.Holder, e *rules.Effect) {
	s.revoke(b, e.Revoke, nil)
	for _, trait := range e.Grant {
		if s.Grant(b, trait) && !trait.Hidden && (b == &s.state.World || b == &s.state.Common.Holder) {
			s.game.Tell(facts.TraitGained{Trait: trait})
		}
	}
}

// revoke takes away the gained traits that have some tags, and says so. The hero may be nil.
func (s *Story) revoke(b *state.Holder, tags []string, h *state.Hero) {
	for _, tag := range tags {
		for _, gained := range b.Gained {
			if gained.Trait.Is(tag) && !gained.Trait.Hidden {
				s.game.Tell(facts.TraitLost{Trait: gained.Trait, Hero: h})
			}
		}
		b.Revoke(s.game, tag)
	}
}
