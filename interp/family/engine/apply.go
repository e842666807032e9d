package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// apply carries out an effect that belongs to an entry.
func (g *Game) apply(e *Effect, from *game.Entry, use Use) {
	vars := dice.Vars{}
	if use.Hero != nil {
		vars.Level = use.Hero.Level()
	}
	switch {
	case !e.personal():
	case e.Who == "" && use.Gear != nil:
		g.grantAll(&use.Gear.Holder, e.Grant)
	case e.Who == whoFoe || e.Who == whoFoes || e.Who == "" && use.Target == nil && use.Foe != nil:
		g.befallFoes(e, from, use, vars)
	case e.Who == whoOne:
		g.befall(e, from, g.pickHero(from), nil, vars)
	default:
		g.befall(e, from, g.subjects(e, use), e.aim(use), vars)
	}
	if e.Share.Given() {
		g.pot += max(g.amount(&e.Share, "treasure", from.Name, vars), 0)
	}
	g.treasure(e.Treasure)
	for _, next := range e.Then {
		if g.Fighters() > 0 && !g.isOver(next.Described) {
			g.play(next.Described)
		}
	}
	if e.Arrive != "" && g.Fighters() > 0 {
		g.endJourney(e.Arrive == "destination")
	}
	if e.Finish != "" {
		g.Finish(e.Finish)
	}
}

// aim returns the one member that an effect is aimed at, or nil.
func (e *Effect) aim(use Use) *Hero {
	switch e.Who {
	case "":
		return cmp.Or(use.Target, use.Hero)
	case whoUser:
		return use.Hero
	}
	return nil
}

// subjects returns the members that an effect falls on, if the player does not pick one.
func (g *Game) subjects(e *Effect, use Use) []*Hero {
	if h := e.aim(use); h != nil {
		return []*Hero{h}
	}
	if e.Who == whoOthers {
		return g.members(func(h *Hero) bool { return h != use.Hero })
	}
	return g.Party
}

func (g *Game) pickHero(from *game.Entry) (picked []*Hero) {
	var options []session.Option
	for _, h := range g.Heroes() {
		options = append(options, session.Option{ID: h.ID, Text: h.Title(), Do: func() { picked = []*Hero{h} }})
	}
	g.choose(&session.Question{ID: "who", Text: from.Name + ": who?"}, options...)
	return picked
}

// befall has an effect fall on some members. Escorts only heal, unless it is aimed at one.
func (g *Game) befall(e *Effect, from *game.Entry, subjects []*Hero, aim *Hero, vars dice.Vars) {
	earn := g.amount(&e.Earn, "reward", from.Name, vars)
	heal := g.amount(&e.Heal, "healing", from.Name, vars)
	wounds := g.amount(&e.Wound, "wounds", from.Name, vars)
	earners := make([]*Hero, 0, 8)
	for _, h := range subjects {
		exposed := h.Fights() || h == aim
		if !h.Active() || exposed && e.Save > 0 && g.saves(h, e, from) {
			continue
		}
		g.heal(h, heal)
		if e.Cure {
			g.cure(h)
		}
		if exposed {
			g.afflict(h, e, wounds)
			earners = append(earners, h)
		}
	}
	switch e.Who {
	case whoParty:
		g.grantAll(&g.Common.Holder, e.Grant)
		g.takeFrom(&g.Common, "The party", e.Take)
	case whoWorld:
		g.grantAll(&g.World, e.Grant)
	}
	if earn > 0 {
		g.earnAll(earners, func(int) int { return earn }, from.Name)
	}
}

// afflict is the part of an effect that spares the escorts of a party.
func (g *Game) afflict(h *Hero, e *Effect, wounds int) {
	if wounds > 0 {
		g.wound(&Harm{scene: scene{hero: h}, Wounds: wounds, Lasting: wounds, Kind: e.Lasting}, false)
	}
	if h.Fights() && e.Who != whoParty && e.Who != whoWorld {
		for _, trait := range e.Grant {
			g.grantHero(h, trait)
		}
	}
	if h.Active() {
		g.takeFrom(&h.Belongings, h.Name, e.Take)
	}
	for _, item := range e.Give {
		if h.Active() && h.IsHero() && (item.Limit == 0 || h.carries(item) < item.Limit) {
			g.bestow(h, item, false)
		}
	}
	if e.LostBy != nil {
		g.lose(h, e.LostBy, nil)
	}
}

func (g *Game) takeFrom(b *Belongings, owner string, tags []string) {
	if tags == nil {
		return
	}
	for _, gear := range slices.Clone(b.Gear) {
		if slices.ContainsFunc(tags, gear.Is) || slices.Contains(tags, gear.Item.Type) {
			g.takeAway(gear)
			g.Tellf("gear", "%s loses: %s.", owner, gear.Title())
		}
	}
}

func (g *Game) saves(h *Hero, e *Effect, from *game.Entry) bool {
	_, most := e.Wound.Bounds(dice.Vars{})
	t := Test{scene: scene{hero: h}, kind: e.Roll, what: cmp.Or(e.Against, from.Name), need: e.Save, failureIsGrave: e.LostBy != nil || e.Lasting != nil || most >= h.Life()}
	if t.kind == nil {
		t.kind = &g.Rules.Save
	}
	return g.test(&t, "safe", "fails")
}

// befallFoes has an effect fall on the foe at hand, or on all. Its user earns for any that fall.
func (g *Game) befallFoes(e *Effect, from *game.Entry, use Use, vars dice.Vars) {
	if g.Encounter == nil || g.Encounter.Left() == 0 {
		return
	}
	foes := []*Foe{use.Foe}
	if e.Who == whoFoes {
		foes = g.Encounter.Standing()
	} else if use.Foe == nil {
		foes[0] = g.target(nil)
	}
	heal := g.amount(&e.Heal, "healing", from.Name, vars)
	wounds := g.amount(&e.Wound, "wounds", from.Name, vars)
	for _, f := range foes {
		g.healFoe(f, heal)
		if wounds > 0 && f.Left > 0 {
			g.Tellf("attack", "%s: %s to %s.", from.Name, text.Count(wounds, "wound"), f.Monster.Name)
			g.hurt(&Hit{scene: scene{hero: use.Hero, foe: f, how: byPower}, Wounds: wounds})
		}
		for _, trait := range e.Grant {
			if g.grant(&f.Holder, trait) && g.Heard() {
				g.Tellf("trait", "%s: %s.", f.Monster.Name, trait.Name)
			}
		}
	}
}
