package engine

import (
	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/session"
)

// An Effect is what happens, said without a script. Its keys work in the order
// in which they are listed here.
type Effect struct {
	Who      string     `toml:"who" oneof:"target each others one party world foes" doc:"Who it happens to: the hero that an action aims at or else its user, each hero, all but the user, or one that the player picks. Traits can also go to the party, the world or the foes. Left out, the target if there is one, else each."`
	Save     int        `toml:"save" min:"1" doc:"Each hero who rolls this or more is spared."`
	Roll     *Roll      `toml:"save_roll" doc:"The kind of roll that the save is."`
	Earn     dice.Expr  `toml:"earn" min:"0" doc:"Money for each, rolled once."`
	Heal     dice.Expr  `toml:"heal" min:"0" doc:"Wounds that each heals, rolled once. \"level\" is the user's. Escorts heal too."`
	Cure     bool       `toml:"cure" doc:"Every wound is removed, lasting ones too."`
	Wound    dice.Expr  `toml:"wound" min:"0" doc:"Wounds that each takes, rolled once."`
	Lasting  *WoundKind `toml:"lasting" doc:"The lasting kind that those wounds are."`
	Grant    []*Trait   `toml:"grant" doc:"Traits that are gained."`
	Lose     *Cause     `toml:"lose" doc:"Each is lost, by this cause."`
	Share    dice.Expr  `toml:"share" min:"0" doc:"Money for the party to split."`
	Treasure Treasure   `toml:"treasure" doc:"Treasure rolls, by their modifiers."`
	Then     []game.Ref `toml:"then" doc:"Entries played in order, as if rows had given them: a table is rolled, a monster met, an item found, a quest opened, a region landed in, a class joins."`
	Arrive   string     `toml:"arrive" oneof:"destination origin" doc:"A journey ends, at one end or the other."`
}

// A Use is the occasion of an effect or a script: who does it, and to what.
type Use struct {
	// Hero is the user of an action.
	Hero *Hero
	// One of these is its target, if it has one.
	Target *Hero
	Foe    *Foe
	Gear   *Gear
	// Action is the word of the action, and Amount that of a reaction.
	Action, Amount string
}

// personal reports whether any of the effect falls on heroes one by one.
func (e *Effect) personal() bool {
	return e.Earn.Given() || e.Heal.Given() || e.Cure || e.Wound.Given() || e.Grant != nil || e.Lose != nil
}

// apply carries out an effect that belongs to an entry.
func (g *Game) apply(e *Effect, from *game.Entry, use Use) {
	vars := dice.Vars{}
	if use.Hero != nil {
		vars.Level = use.Hero.Level()
	}
	switch {
	case e.Who == "party" || e.Who == "world" || e.Who == "foes" || e.Who == "" && (use.Gear != nil || use.Foe != nil):
		g.grantWidely(e, use)
	case e.personal():
		g.befall(e, from, g.subjects(e, from, use), vars)
	}
	if e.Share.Given() {
		g.pot += max(g.amount(&e.Share, "treasure", from.Name, vars), 0)
	}
	g.treasure(e.Treasure)
	for i := 0; i < len(e.Then) && g.Fighters() > 0; i++ {
		g.play(e.Then[i].Described)
	}
	if e.Arrive != "" && g.Fighters() > 0 {
		g.endJourney(e.Arrive == "destination")
	}
}

func (g *Game) grantWidely(e *Effect, use Use) {
	var bearers []*Bearer
	switch {
	case e.Who == "party":
		bearers = append(bearers, &g.Common.Bearer)
	case e.Who == "world":
		bearers = append(bearers, &g.World)
	case e.Who == "foes" && g.Encounter != nil:
		for _, f := range g.Encounter.Foes {
			bearers = append(bearers, &f.Bearer)
		}
	case use.Gear != nil:
		bearers = append(bearers, &use.Gear.Bearer)
	case use.Foe != nil:
		bearers = append(bearers, &use.Foe.Bearer)
	}
	for _, b := range bearers {
		for _, trait := range e.Grant {
			g.grant(b, trait)
		}
	}
}

func (g *Game) subjects(e *Effect, from *game.Entry, use Use) []*Hero {
	switch {
	case e.Who == "one":
		return g.pickHero(from)
	case e.Who == "others":
		return g.members(func(h *Hero) bool { return h != use.Hero })
	case e.Who == "each":
	case use.Target != nil:
		return []*Hero{use.Target}
	case use.Hero != nil:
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

func (g *Game) befall(e *Effect, from *game.Entry, subjects []*Hero, vars dice.Vars) {
	earn, heal := g.amount(&e.Earn, "reward", from.Name, vars), g.amount(&e.Heal, "healing", from.Name, vars)
	wounds := g.amount(&e.Wound, "wounds", from.Name, vars)
	var earners []*Hero
	for _, h := range subjects {
		if !h.Active() || h.Fights() && e.Save > 0 && g.saves(h, e, from) {
			continue
		}
		if g.heal(h, heal); e.Cure {
			g.cure(h)
		}
		if !h.Fights() {
			continue
		}
		earners = append(earners, h)
		if wounds > 0 {
			g.wound(&Harm{scene: scene{hero: h}, Amount: wounds, Lasting: wounds, Kind: e.Lasting}, false)
		}
		for _, trait := range e.Grant {
			g.grantHero(h, trait)
		}
		if e.Lose != nil {
			g.lose(h, e.Lose, nil)
		}
	}
	if earn > 0 {
		g.earnAll(earners, func(int) int { return earn }, from.Name)
	}
}

func (g *Game) saves(h *Hero, e *Effect, from *game.Entry) bool {
	_, most := e.Wound.Bounds(dice.Vars{})
	t := Test{scene: scene{hero: h}, kind: e.Roll, what: from.Name, need: e.Save, failureIsGrave: e.Lose != nil || e.Lasting != nil || most >= h.Life()}
	if t.kind == nil {
		t.kind = &g.Rules.Save
	}
	return g.test(&t, "safe", "fails")
}

// grantHero gives a hero a trait, and has them obey any bans that it brings.
func (g *Game) grantHero(h *Hero, trait *Trait) {
	if !h.Active() || h.Class.Holds(trait.ID) && !trait.Stacks || !g.grant(&h.Bearer, trait) {
		return
	}
	if trait.Lasts == "" || trait.Lasts == aLife {
		g.Recordf("trait", "%s gains: %s.", h.Name, trait.Name)
		g.tellText(&trait.Entry)
	} else if g.Heard() {
		g.Tellf("trait", "%s: %s. %s", h.Name, trait.Name, trait.Text)
	}
	if !g.fighting() {
		g.obeyBans(h)
	}
	if h.Life() == 0 {
		g.lose(h, g.usualCause(), nil)
	}
}

// Grant gives a hero a trait, or the world if the hero is nil, and runs no hook.
func (g *Game) Grant(h *Hero, trait *Trait) {
	if h == nil {
		g.grant(&g.World, trait)
	} else {
		g.grant(&h.Bearer, trait)
	}
}

// undergo plays an entry for one hero, who gains its traits and items and is the
// target of its effects.
func (g *Game) undergo(h *Hero, entry game.Described) {
	for range maxDepth {
		if table, ok := entry.(*game.Table); ok {
			g.Reach(&table.Head, "")
			entry = g.Pick(table, 0)
		}
	}
	switch entry := entry.(type) {
	case nil:
	case *Trait:
		g.grantHero(h, entry)
	case *Item:
		g.bestow(h, entry, true)
	case *Event:
		g.Reach(&entry.Head, "")
		g.happen(entry, Use{Hero: h, Target: h})
	default:
		g.play(entry)
	}
}

// happen plays an event.
func (g *Game) happen(event *Event, use Use) {
	g.tellText(&event.Entry)
	if g.apply(&event.Effect, &event.Entry, use); event.Script.Script != nil && g.Fighters() > 0 {
		heard := use
		g.Call(event.Script.Script, game.RunHook, g.self(&event.Entry), &heard)
	}
}

// blame makes an error of the engine's point at the entry that caused it.
func blame(e *game.Entry, format string, args ...any) error {
	var faults pack.Faults
	faults.Addf(e.Node.Pos, format, args...)
	return faults[0]
}
