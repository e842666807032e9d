package engine

import (
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// maxRounds stops a fight in which neither side can harm the other.
const maxRounds = 1000

// Fight plays fights: the volley, the rounds, and running away.
type Fight struct{ kit }

// A fightState is what one fight keeps track of.
type fightState struct {
	mayRun bool
	// readied lists the heroes who have used a power for the volley.
	readied []*state.Hero
	// blows holds the blows of this foes' turn that have not been rolled.
	blows []pendingBlow
}

// askBeforeVolley lets the party run, or use powers for the volley, until it chooses to fight.
func (f *Fight) askBeforeVolley(e *state.Encounter) {
	ready := false
	q := questionAbout(facts.Engage{})
	q.Default = offer("fight", facts.OfferStand, func() { ready = true })
	q.Menu = func(m *session.Menu) {
		f.runMenu(m)
		f.engine.Actions.add(m, nil, func(a *rules.Action, _ *state.Hero) bool {
			return a.Run != "" && a.OfferedAt(atFight)
		})
		f.volleyPowers(m)
	}
	for !ready && e.Open() && (f.turn.mayRun && f.canRun() || f.hasVolleyPowers()) {
		f.game.Ask(q)
	}
}

// askRound asks for one hero's action, or for everyone to follow their orders.
func (f *Fight) askRound() {
	q := questionAbout(facts.Round{})
	q.Default = offer("fight", facts.OfferOrders, f.followOrders)
	q.Menu = func(m *session.Menu) {
		f.runMenu(m)
		for _, h := range f.state.Party {
			if h.Fights() {
				f.heroMenu(m, h)
			}
		}
		f.engine.Actions.menu(m, atFight)
	}
	f.game.Ask(q)
}

// play plays the volley, and then foes and heroes in turn, until one side is gone. If the
// party strikes first, the foes have no turn in the first round.
func (f *Fight) play(e *state.Encounter) {
	if len(f.turn.outer) > 0 {
		defer func(interrupted fightState) { f.turn.fightState = interrupted }(f.turn.fightState)
		f.turn.blows = nil
	}
	e.Fought = true
	f.turn.mayRun = e.First != rules.PartyFirst
	f.turn.readied = nil
	f.engine.Hooks.fire(rules.FightStart, &roll.Scene{}, e)
	f.askBeforeVolley(e)
	f.volley(e)
	for e.Open() {
		e.Round++
		if e.Round > maxRounds {
			f.game.Fail(blame(&e.Monster.Entry, "the fight with %s cannot end; the limit is %d rounds", e.Monster.ID,
				maxRounds))
		}
		if e.Round > 1 || e.First != rules.PartyFirst {
			f.foeTurn(e)
		}
		f.partyTurn(e)
		if f.traits.Touches(rules.ByRounds) || len(f.state.World.Used) > 0 {
			f.state.EndSpans(f.game, rules.OneRound)
		}
		e.Struck = false
	}
}

func (f *Fight) shoots(h *state.Hero) bool { return f.traits.Missile(h, f.traits.Target(nil)) != nil }

// volleyPowers adds the actions that end in an attack, for the heroes who are about to shoot. The shot is that attack,
// and each hero may take one such action.
func (f *Fight) volleyPowers(m *session.Menu) {
	f.engine.Actions.add(m, nil, func(a *rules.Action, user *state.Hero) bool {
		return a.ThenAttack && a.OfferedAt(atFight) && user != nil && f.shoots(user) &&
			!slices.Contains(f.turn.readied, user)
	})
}

func (f *Fight) hasVolleyPowers() bool {
	var m session.Menu
	f.volleyPowers(&m)
	return len(m.Options) > 0
}

func (f *Fight) volley(e *state.Encounter) {
	for _, h := range f.state.Party {
		if !e.Open() || !f.shoots(h) {
			continue
		}
		s := roll.Scene{Hero: h, Gear: f.traits.Missile(h, f.traits.Target(nil)), How: rules.ByShot | rules.InVolley}
		for shots := min(f.dice.Value(rules.HeroShots, 1, &s), maxAttacks); shots > 0 && e.Open() &&
			h.Active(); shots-- {
			s.Foe = f.traits.Target(nil)
			f.attack(&s, 1)
		}
	}
}

// partyTurn asks until everyone has acted.
func (f *Fight) partyTurn(e *state.Encounter) {
	for _, h := range f.state.Party {
		if !f.traits.Touches(rules.ToAct) || !e.Open() || !h.Waits() {
			continue
		}
		if by := f.traits.ForbiddenBy(rules.ToAct, &roll.Scene{Hero: h, Foe: f.traits.Target(nil)}); by != nil {
			if !f.traits.IsElsewhere(h) {
				f.game.Tell(facts.TurnLost{Hero: h, By: by})
			}
			f.act(Use{Hero: h}, func() {})
		}
	}
	f.turn.mayRun = true
	// Even if nobody can act, the party may run.
	for first := true; e.Open() &&
		(slices.ContainsFunc(f.state.Party, (*state.Hero).Waits) || first && f.canRun()); first = false {
		f.askRound()
	}
	for _, h := range f.state.Party {
		h.Acted, h.Unaided = false, false
	}
}

// act spends a hero's action in a fight, and ends what lasted for that turn.
func (f *Fight) act(use Use, do func()) {
	h, e := use.Hero, f.state.Encounter
	h.Acted, f.turn.mayRun = true, false
	var due []*rules.Trait
	for _, gained := range h.Gained {
		if gained.Trait.Lasts == rules.OneTurn && !gained.Waiting {
			due = append(due, gained.Trait)
		}
	}
	f.engine.Hooks.fire(rules.HeroTurn, &roll.Scene{Hero: h}, &use)
	if h.Active() && e.Open() {
		do()
	}
	if due != nil {
		h.Drop(f.game, func(gained state.Gained) bool { return slices.Contains(due, gained.Trait) })
	}
}
