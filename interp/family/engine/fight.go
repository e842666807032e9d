package engine

import (
	"slices"

	"norn/interp/core/session"
)

// The ids of a fight's questions, and of their two main options.
const (
	EngageQuestion = "engage"
	roundQuestion  = "round"
	fightOption    = "fight"
	RunOption      = "run"
)

// fight plays the volley, and then foes and heroes in turn, until one side is gone.
func (g *Game) fight(e *Encounter) {
	e.Fought, e.mayRun = true, true
	g.fire(fightStart, &scene{}, e)
	if e.Outcome != "" {
		return
	}
	g.engage.Grave = g.Heard() && g.peril() != ""
	for e.Outcome == "" && (g.canRun() && e.mayRun || len(g.volleyPowers(false)) > 0) {
		option := g.Ask(&g.engage)
		if option.ID == fightOption {
			break
		} else if option.ID == RunOption {
			g.run(e)
			return
		}
		option.Do()
	}
	g.volley(e)
	for e.Outcome == "" {
		e.Round++
		if e.Round > maxRounds {
			g.Fail(blame(&e.Monster.Entry, "the fight with %s cannot end; the limit is %d rounds", e.Monster.ID, maxRounds))
		}
		g.foeTurn(e)
		g.partyTurn(e)
		g.lapse(aRound)
		e.struck = false
	}
}

// InFight reports whether a question is one of a fight's own, and no script's of the same id.
func (g *Game) InFight(q *session.Question) bool {
	return g != nil && (q == &g.engage || q == &g.round)
}

// maxRounds stops a fight in which neither side can harm the other.
const maxRounds = 1000

func (g *Game) engageQuestion() session.Question {
	return session.Question{
		ID: EngageQuestion, Text: "Fight or run?", Notes: g.fightNotes,
		Default: session.Option{ID: fightOption, Text: "stand your ground"},
		Menu: func(m *session.Menu) {
			m.Add(g.runOption())
			m.Options = append(m.Options, g.volleyPowers(m.Whole)...)
		},
	}
}

func (g *Game) roundQuestion() session.Question {
	return session.Question{
		ID: roundQuestion, Text: "Your turn.", Notes: g.fightNotes,
		Default: session.Option{ID: fightOption, Text: "follow standing orders"},
		Menu: func(m *session.Menu) {
			m.Add(g.runOption())
			for _, h := range g.Party {
				if h.Fights() {
					g.heroMenu(m, h)
				}
			}
			g.actionMenu(m, fightOption)
		},
	}
}

func (g *Game) shoots(h *Hero) bool {
	weapon := h.In(MainHand)
	return weapon != nil && weapon.Item.shot && h.Fights() && !g.forbids(toShoot, &scene{hero: h})
}

// volleyPowers lists the actions that go on to an attack, for those about to shoot. The
// shot is that attack, and each hero may take one.
func (g *Game) volleyPowers(whole bool) []session.Option {
	m := session.Menu{Whole: whole}
	if g.touches(offers) {
		g.addActions(&m, nil, func(a *Action, user *Hero) bool {
			return a.ThenAttack && slices.Contains(a.At, fightOption) && user != nil && g.shoots(user) && !slices.Contains(g.Encounter.readied, user)
		})
	}
	return m.Options
}

func (g *Game) volley(e *Encounter) {
	for _, h := range g.Party {
		if !g.shoots(h) {
			continue
		}
		s := scene{hero: h, gear: h.In(MainHand), how: byShot | inVolley}
		for shots := min(g.value(heroShots, 1, &s), maxAttacks); shots > 0 && e.Outcome == "" && h.Active(); shots-- {
			s.foe = g.target(nil)
			g.attack(s)
		}
	}
}

// partyTurn asks until everyone has acted.
func (g *Game) partyTurn(e *Encounter) {
	for _, h := range g.Party {
		if !g.touches(toAct) || e.Outcome != "" || !h.Fights() || h.acted {
			continue
		}
		if by := g.forbidder(toAct, &scene{hero: h, foe: g.target(nil)}); by != nil {
			g.Tellf("trait", "%s loses the turn (%s).", h.Name, by.Name)
			g.act(Use{Hero: h}, func() {})
		}
	}
	e.mayRun = true
	// Even if nobody can act, the party may run.
	for first := true; e.Outcome == "" && (slices.ContainsFunc(g.Party, (*Hero).waits) || first && g.canRun()); first = false {
		if g.Heard() {
			g.round.Text, g.round.Grave = g.sayf("Round %d.", e.Round), g.peril() != ""
		}
		switch option := g.Ask(&g.round); option.ID {
		case RunOption:
			g.run(e)
		case fightOption:
			for _, h := range g.Party {
				if e.Outcome == "" && h.waits() {
					g.followOrder(h)
				}
			}
		default:
			option.Do()
		}
	}
	for _, h := range g.Party {
		h.acted, h.unaided = false, false
	}
}

// waits reports whether a member has yet to act in this round.
func (h *Hero) waits() bool { return h.Fights() && !h.acted && h.Active() }

// act spends a hero's action in a fight, and ends what lasted for that turn.
func (g *Game) act(use Use, do func()) {
	h, e := use.Hero, g.Encounter
	h.acted, e.mayRun = true, false
	var due []*Trait
	for _, gained := range h.Gained {
		if gained.Trait.Lasts == aTurn && !gained.Waiting {
			due = append(due, gained.Trait)
		}
	}
	if g.mayHear(heroTurn) {
		hear(g, heroTurn, &scene{hero: h}, &use)
	}
	if h.Active() && e.Outcome == "" {
		do()
	}
	if due != nil {
		g.drop(&h.Holder, func(gained Gained) bool { return slices.Contains(due, gained.Trait) })
	}
}

// heroMenu adds what any hero can do with their action.
func (g *Game) heroMenu(m *session.Menu, h *Hero) {
	if !m.Whole && !h.waits() {
		return
	}
	add := func(verb, rest, does, barred string, do func()) {
		if !h.waits() {
			barred = h.Name + " has acted in this round"
		}
		option := session.Option{ID: h.ID + " " + verb + rest, Group: "HERO " + verb, Text: does, Barred: barred}
		option.Do = func() { g.act(Use{Hero: h, Action: verb}, do) }
		m.Add(option)
	}
	g.eachTarget(func(word string, f *Foe) {
		add(attackOrder, word, "attack with what is held", "", func() { g.attackWithHands(h, f, "") })
		hand, barred := g.throwingHand(h)
		add(throwOrder, word, "throw a weapon, which leaves that hand empty", barred, func() { g.attackWithHands(h, f, hand) })
		if off := h.In(OffHand); hand == MainHand && off != nil && off.Item.Can("thrown") {
			add(throwOrder, " offhand"+word, "throw the weapon in the off hand", "", func() { g.attackWithHands(h, f, OffHand) })
		}
	})
	const swaps = "take up other gear: swap WEAPON, or swap WEAPON SHIELD"
	if best := g.bestWeapon(h); best == nil {
		add("swap", "", swaps, h.Name+" has no other weapon for close combat", nil)
	} else if m.Whole {
		add("swap", "", swaps, "", func() { g.swap(h, best, nil) })
	}
	for _, main := range h.Gear {
		if main.Item.Type != WeaponKind {
			continue
		}
		barred := g.cannotPlace(h, main, MainHand)
		add("swap", " "+h.handle(main), swaps, barred, func() { g.swap(h, main, nil) })
		for _, off := range h.Gear {
			if m.Whole && off != main && (off.Item.Type == ShieldKind || off.Item.Can("offhand")) && (barred == "" || main.Place == MainHand) {
				why := ""
				g.trying(h, func() {
					g.place(h, main, MainHand)
					why = g.cannotPlace(h, off, OffHand)
				})
				add("swap", " "+h.handle(main)+" "+h.handle(off), swaps, why, func() { g.swap(h, main, off) })
			}
		}
	}
}

// eachTarget visits the usual target with no word, and every target by name if there are several.
func (g *Game) eachTarget(visit func(word string, f *Foe)) {
	visit("", g.target(nil))
	if targets := g.Targets(); len(targets) > 1 {
		for _, f := range targets {
			visit(" "+g.Encounter.handle(f), f)
		}
	}
}

func (g *Game) throwingHand(h *Hero) (hand, barred string) {
	if g.forbids(toThrow, &scene{hero: h}) {
		return "", h.Name + " may not throw weapons"
	}
	for _, hand := range [...]string{MainHand, OffHand} {
		if gear := h.In(hand); gear != nil && gear.Item.Can("thrown") {
			return hand, ""
		}
	}
	return "", h.Name + " holds nothing that can be thrown"
}

// swap sets both hands. With nothing named for it, the off hand takes a shield if it can.
func (g *Game) swap(h *Hero, main, off *Gear) {
	g.place(h, main, MainHand)
	if off != nil {
		g.place(h, off, OffHand)
	}
	g.raiseShield(h)
	g.Tellf("gear", "%s now uses: %s.", h.Name, h.Using())
}
