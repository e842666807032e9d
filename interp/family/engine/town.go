package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A TownVisit plays a town: its gate, its rest and its services.
type TownVisit struct {
	kit
	// stall is the shop that the party is trading at, or nil.
	stall *stall
}

// approach plays a town's gate. Once let in, the party enters when the turn's
// encounter, if there is one, is over.
func (v *TownVisit) approach(town *rules.Town) {
	v.state.Gate = town
	v.engine.Travel.eventful = true
	admitted := town.Reactions == nil && (town.Roadside || !town.Gate) || v.passGate(town) && v.state.Fighters() > 0
	v.state.Gate = nil
	if admitted && v.state.Encounter != nil {
		v.engine.Story.Queue(town)
	} else if admitted {
		v.enter(town)
	}
}

func (v *TownVisit) passGate(town *rules.Town) (admitted bool) {
	gate, money := facts.Gate{Town: town}, &v.engine.Money
	options := []session.Option{
		offer("enter", facts.OfferEnter, func() { admitted = true }), offer("pass", facts.OfferPassBy, func() {}),
	}
	if town.Reactions != nil && !v.traits.Allows(rules.ToEnterFree, &roll.Scene{}) {
		use := v.engine.Encounters.rollReaction(&town.Reactions, rules.AtGate)
		v.game.NoteReached(&use.Head, "")
		v.engine.Encounters.playReaction(use)
		if v.state.Fighters() == 0 || use.Does != rules.Welcomes && use.Does != rules.Demands {
			return false
		}
		if use.Does == rules.Demands {
			gate.Toll = new(money.rollDemand(use, 0))
			if why := money.cannotPayDemand(*gate.Toll); !why.None() {
				v.game.Tell(facts.Unaffordable{Demand: gate, Why: why})
				return false
			}
			slices.Reverse(options)
		}
	}
	v.game.Ask(offering(questionAbout(gate), options...))
	if admitted && gate.Toll != nil {
		money.payDemand(*gate.Toll)
	}
	return admitted
}

// enter ends the outing and rests. Coming from another town with no outing between
// continues that visit.
func (v *TownVisit) enter(town *rules.Town) {
	s, hooks := v.state, &v.engine.Hooks
	fresh := !s.Resting && !town.Roadside
	if fresh {
		hooks.fire(rules.OutingEnd, &roll.Scene{}, nil)
		s.EndSpans(v.game, rules.OneRoll, rules.OneOuting, rules.OneVisit)
		s.HeldDice = nil
		s.Resting = true
		s.Owed = false
	}
	s.Town = town
	v.game.NoteReached(&town.Head, "")
	if fresh {
		v.game.Tell(facts.Rested{Town: town})
	}
	if fresh || town.Roadside {
		v.rest(town)
	}
	if fresh {
		hooks.fire(rules.TownEnter, &roll.Scene{}, nil)
	}
	v.engine.Quests.advanceAll(func(step *rules.Step) bool { return slices.ContainsFunc(step.Enter, town.Is) })
}

func (v *TownVisit) rest(town *rules.Town) {
	healing := v.dice.Amount(&town.Heal, roll.For{Purpose: "healing", Name: town.Name}, dice.Vars{})
	for _, h := range v.state.Party {
		if town.HealAll {
			healing = h.Wounds
		}
		v.engine.Party.Heal(h, healing)
	}
}

func (v *TownVisit) leave() {
	v.state.Town = nil
	if v.state.Resting {
		v.engine.Travel.StartOuting()
	}
}

// verbs lists the commands of every town.
func (v *TownVisit) verbs() []string {
	verbs := []string{"level", "buy", v.rules.Words.Sell, "recruit", "leave"}
	for _, town := range v.rules.Towns.All {
		for _, p := range town.Parts {
			verbs = append(verbs, text.Each(p.ActionList(), func(a *rules.Action) string { return a.ID })...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(verbs)))
}

func (v *TownVisit) menu(m *session.Menu) {
	town := v.state.Town
	for _, h := range v.state.Party {
		if h.IsHero() && town.Offers("level") {
			m.Add(v.levelOption(h))
		}
	}
	v.recruitMenu(m, town)
	v.tradeMenu(m, town.Offers("buy"), town.Offers("sell"))
	if m.WantsReasons() {
		bar(m, refuse(facts.LeaveFirst), "explore", "travel", "onward")
		bar(m, refuseFor(facts.NotOffered, &town.Entry), slices.DeleteFunc(v.verbs(), v.offers)...)
	}
}

// offers reports whether the town has a use for a command.
func (v *TownVisit) offers(verb string) bool {
	town, service := v.state.Town, verb
	if verb == v.rules.Words.Sell {
		service = "sell"
	}
	return verb == "leave" || verb == "recruit" && town.Recruits != nil || town.Offers(service) ||
		slices.ContainsFunc(town.Parts, func(p rules.Part) bool {
			return p.Actions[verb] != nil && v.traits.Holds(&p.Actions[verb].When, &roll.Scene{})
		})
}

func (v *TownVisit) levelOption(h *state.Hero) session.Option {
	cost := v.state.LevelCost(v.rules, h)
	used := rules.OneVisit.UseKey("level")
	option := session.Option{
		Move:   session.Move{Verb: "level", Hero: h.ID},
		About:  facts.OfferLevel,
		Cost:   cost,
		Advice: rules.AdviseAlways,
		Do: func() {
			v.engine.Money.Spend(h, cost)
			h.Used.Add(used, 1)
			v.engine.Party.GainLevel(h, false)
		},
	}
	switch {
	case h.TrueLevel >= v.rules.Levels.Cap:
		option.Barred = refuseHero(facts.AtCap, h)
	case h.Used[used] >= v.rules.Levels.PerVisit:
		option.Barred = refuseHero(facts.HasLevelled, h)
	default:
		option.Barred = v.engine.Money.cannotAfford(h, cost)
	}
	return option
}

// cannotRecruit says why a member of some class cannot join. An ally takes no hero's place, but the party can have only
// one ally of each class.
func (v *TownVisit) cannotRecruit(class *rules.Class) session.Refusal {
	switch {
	case class.Proper && v.state.Vacancies(v.rules) <= 0, v.engine.Party.Full():
		return refuse(facts.PartyFull)
	case !class.Proper && slices.ContainsFunc(v.state.Party, func(h *state.Hero) bool { return h.Class == class }):
		return refuse(facts.HasOneAlready)
	}
	if by := v.traits.ForbiddenBy(rules.ToRecruit, &roll.Scene{}); by != nil {
		return refuseFor(facts.NoRecruits, &by.Entry)
	}
	return allowed
}

func (v *TownVisit) recruitMenu(m *session.Menu, town *rules.Town) {
	if town.Recruits == nil {
		return
	}
	for _, class := range v.rules.Classes.All {
		option := session.Option{
			Move:   session.Move{Verb: "recruit", Target: class.ID},
			Group:  "recruit CLASS [NAME]",
			Barred: v.cannotRecruit(class),
		}
		if !option.Open() && !m.WithHidden {
			continue
		}
		terms := v.termsFor(town, class)
		if terms == nil {
			option.Barred = cmp.Or(option.Barred, refuseFor(facts.NoSuchRecruit, &class.Entry))
			if class.IsPlayable() {
				m.Add(v.engine.Party.naming(option, nil))
			}
			continue
		}
		option.Cost = class.Price
		option.Barred = cmp.Or(option.Barred, v.engine.Money.cannotAfford(nil, class.Price))
		option.About = (facts.Recruitment{Class: class, Terms: terms})
		if terms.Pool != "" && v.state.Common.Used[rules.OneVisit.UseKey(terms.Pool)] > 0 {
			option.Barred = refuse(facts.AlreadyTried)
		}
		m.Add(v.engine.Party.naming(option, func(name string) { v.recruit(terms, class, name) }))
	}
}

// termsFor returns the terms on which a town now offers a class, or nil. Those that name it come before those for any
// hero.
func (v *TownVisit) termsFor(town *rules.Town, class *rules.Class) *rules.Recruits {
	for _, applies := range []func(*rules.Recruits, *rules.Class) bool{(*rules.Recruits).Names,
		(*rules.Recruits).Covers} {
		for i := range town.Recruits {
			if terms := &town.Recruits[i]; applies(terms, class) && v.traits.Holds(&terms.When, &roll.Scene{}) {
				return terms
			}
		}
	}
	return nil
}

func (v *TownVisit) recruit(terms *rules.Recruits, class *rules.Class, name string) {
	if terms.Pool != "" {
		v.state.Common.Used.Add(rules.OneVisit.UseKey(terms.Pool), 1)
	}
	if terms.Need == 0 ||
		v.dice.Test(&roll.Test{
			For:  roll.For{Role: roll.Search, Purpose: "recruit", Name: class.Name},
			Roll: &v.rules.Save,
			Need: terms.Need,
		}) {
		level := v.dice.Amount(&terms.Level, roll.For{Role: roll.RecruitLevel, Purpose: "level"}, dice.Vars{})
		v.engine.Money.Charge(class.Price)
		v.engine.Party.Join(rules.Recruit{Class: class, Level: min(max(level, 1), v.rules.Levels.Cap), Name: name})
	}
}
