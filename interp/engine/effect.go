package engine

import (
	"slices"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/session"
	"norn/interp/text"
)

// An Effect is what happens, said without a script. Its keys work in the order
// in which they are listed here.
type Effect struct {
	Who      string     `toml:"who" oneof:"user each others one foe foes party world" doc:"Who it happens to: an action's user, each hero, all but the user, one that the player picks, the foe at hand, or all foes. party and world are as each, but hold what is granted. Left out: an action's target, or else its user, or else each."`
	Save     int        `toml:"save" min:"1" doc:"Each hero who rolls this or more is spared the keys from heal to earn."`
	Roll     *Roll      `toml:"save_roll" doc:"The kind of roll that the save is."`
	Heal     dice.Expr  `toml:"heal" min:"0" doc:"Wounds that each heals, rolled once. \"level\" is the user's. Escorts heal too."`
	Cure     bool       `toml:"cure" doc:"Every wound is removed, lasting ones too."`
	Wound    dice.Expr  `toml:"wound" min:"0" doc:"Wounds that each takes, rolled once."`
	Lasting  *WoundKind `toml:"lasting" doc:"The lasting kind that those wounds are."`
	Grant    []*Trait   `toml:"grant" doc:"Traits that are gained."`
	Take     []string   `toml:"take" doc:"Each loses all their items with one of these ids or tags."`
	Give     []*Item    `toml:"give" doc:"Items that each gains, unless they have as many as its limit."`
	LostBy   *Cause     `toml:"lost_by" doc:"Each is lost, by this cause."`
	Earn     dice.Expr  `toml:"earn" min:"0" doc:"Money for each, rolled once."`
	Share    dice.Expr  `toml:"share" min:"0" doc:"Money for the party to split."`
	Treasure Treasure   `toml:"treasure" doc:"Treasure rolls, by their modifiers."`
	Then     []game.Ref `toml:"then" doc:"Entries played in order, whatever who and save say, as if rows had given them: a table is rolled, a monster met, an item found, a quest opened, a region landed in, a class joins."`
	Arrive   string     `toml:"arrive" oneof:"destination origin" doc:"A journey ends, at one end or the other."`
	Finish   string     `toml:"finish" oneof:"won lost" doc:"The game ends."`
}

// The values of Effect.Who.
const (
	whoUser   = "user"
	whoEach   = "each"
	whoOthers = "others"
	whoOne    = "one"
	whoFoe    = "foe"
	whoFoes   = "foes"
	whoParty  = "party"
	whoWorld  = "world"
)

// Check implements pack.Checker.
func (e *Effect) Check(b *pack.Binder, n *pack.Node) {
	if e.Who == whoFoe || e.Who == whoFoes {
		refuseKeys(b, n, "a foe", "heal", "wound", "grant")
	}
	for _, key := range []string{"who", "save"} {
		if n.Get(key) != nil && !e.personal() {
			b.Addf(n.At(key), "%s does nothing here: it is for keys such as heal, wound, grant and earn; add one, or leave %[1]s out", key)
		}
	}
	rulesOf(b).tags().check(b, n.At("take"), e.Take, "item", "trait")
}

// refuseKeys reports the keys of an effect that mean nothing for its subject.
func refuseKeys(b *pack.Binder, n *pack.Node, subject string, allowed ...string) {
	for _, key := range []string{"save", "heal", "cure", "wound", "lasting", "grant", "take", "give", "lost_by", "earn"} {
		if n.Get(key) != nil && !slices.Contains(allowed, key) {
			b.Addf(n.At(key), `%s cannot happen to %s, only %s; for a hero, add who = "user" or who = "each"`, key, subject, text.And(allowed))
		}
	}
}

// personal reports whether any of the effect falls on its subjects one by one.
func (e *Effect) personal() bool {
	return e.Earn.Given() || e.Heal.Given() || e.Cure || e.Wound.Given() || e.Grant != nil || e.LostBy != nil || e.Give != nil || e.Take != nil
}

// A Use is the occasion of an effect or a script: who does it, and to what.
type Use struct {
	// Hero is the user of an action.
	Hero *Hero
	// These are its target, if it has one. A weapon's owner is a Target too.
	Target *Hero
	Foe    *Foe
	Gear   *Gear
	// Action is the word of the action, and Amount that of a reaction.
	Action, Amount string
}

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
		g.befall(e, from, g.pickHero(from), vars)
	default:
		g.befall(e, from, g.subjects(e, use), vars)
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

// subjects returns the members that an effect falls on, if the player does not pick one.
func (g *Game) subjects(e *Effect, use Use) []*Hero {
	switch {
	case e.Who == whoOthers:
		return g.members(func(h *Hero) bool { return h != use.Hero })
	case e.Who == "" && use.Target != nil:
		return []*Hero{use.Target}
	case (e.Who == "" || e.Who == whoUser) && use.Hero != nil:
		return []*Hero{use.Hero}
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
func (g *Game) befall(e *Effect, from *game.Entry, subjects []*Hero, vars dice.Vars) {
	earn := g.amount(&e.Earn, "reward", from.Name, vars)
	heal := g.amount(&e.Heal, "healing", from.Name, vars)
	wounds := g.amount(&e.Wound, "wounds", from.Name, vars)
	earners := make([]*Hero, 0, 8)
	for _, h := range subjects {
		exposed := h.Fights() || len(subjects) == 1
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
	for _, gear := range h.Gear {
		if h.Active() && slices.ContainsFunc(e.Take, gear.Is) {
			g.takeAway(gear)
			g.Tellf("gear", "%s loses: %s.", h.Name, gear.Title())
		}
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

func (g *Game) saves(h *Hero, e *Effect, from *game.Entry) bool {
	_, most := e.Wound.Bounds(dice.Vars{})
	t := Test{scene: scene{hero: h}, kind: e.Roll, what: from.Name, need: e.Save, failureIsGrave: e.LostBy != nil || e.Lasting != nil || most >= h.Life()}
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
		g.grantAll(&f.Holder, e.Grant)
	}
}
