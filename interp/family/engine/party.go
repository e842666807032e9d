package engine

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// maxMembers bounds a party that scripts keep adding to.
const maxMembers = 24

func (g *Game) members(is func(*Hero) bool) []*Hero {
	return slices.DeleteFunc(slices.Clone(g.Party), func(h *Hero) bool { return !is(h) })
}

// Heroes lists the heroes proper.
func (g *Game) Heroes() []*Hero { return g.members((*Hero).IsHero) }

// Vacancies counts the heroes that the party is short of a full one.
func (g *Game) Vacancies() int { return g.Rules.Party.Size - len(g.Heroes()) }

// Fighters counts the heroes and allies.
func (g *Game) Fighters() (n int) {
	for _, h := range g.Party {
		if h.Fights() {
			n++
		}
	}
	return n
}

// partyLevel returns the highest true level in the party.
func (g *Game) partyLevel() (level int) {
	for _, h := range g.Party {
		level = max(level, h.TrueLevel)
	}
	return level
}

// Member returns the member or lost hero who has or had an id, or nil.
func (g *Game) Member(id string) *Hero {
	for _, heroes := range [][]*Hero{g.Party, g.Fallen} {
		if i := slices.IndexFunc(heroes, func(h *Hero) bool { return h.ID == id || slices.Contains(h.Former, id) }); i >= 0 {
			return heroes[i]
		}
	}
	return nil
}

// WithFate lists the lost heroes who met a fate.
func (g *Game) WithFate(fate *Fate) []*Hero {
	return slices.DeleteFunc(slices.Clone(g.Fallen), func(h *Hero) bool { return h.Fate != fate })
}

// muster makes a party, whose heroes take the default at each choice on the way
// unless the player is picking them.
func (g *Game) muster(lineup []Recruit) {
	for _, recruit := range lineup {
		g.Hurried = !recruit.Picked
		g.join(recruit)
	}
	g.Hurried = false
}

// join makes a member with starting gear, and brings them up to their level.
func (g *Game) join(r Recruit) *Hero {
	h := g.Enlist(r.Class, r.Name, 1)
	g.Outfit(h, r.Class.Gear)
	if r.Class.Money.Given() {
		g.credit(h, g.amount(&r.Class.Money, "money", g.sayf("%s's starting %s", h.Name, g.Rules.Party.Money.Word()), dice.Vars{}))
	}
	if h.IsHero() && g.Heard() {
		g.Recordf("join", "%s, a level %d %s, joins the party.", h.Name, r.Level, h.Class.Name)
	} else if g.Heard() {
		g.Recordf("join", "%s joins the party.", h.Name)
	}
	hear(g, heroJoined, &scene{hero: h}, &Gain{h, true})
	for h.IsHero() && h.TrueLevel < r.Level {
		g.gainLevel(h, true)
	}
	return h
}

// Enlist adds a member with nothing, and runs no hook. An empty name is made up.
func (g *Game) Enlist(class *Class, name string, level int) *Hero {
	h := &Hero{Class: class, game: g}
	if h.IsHero() {
		h.TrueLevel = level
	}
	if name == "" {
		name = g.makeUpName(class)
	}
	g.name(h, name)
	g.Reach(&class.Head, "")
	g.seat(h)
	return h
}

// besideHeroes lists the options that stand beside heroes' ids in some question.
var besideHeroes = []string{"leave", "nobody", "no", game.CancelOption, SpareSturdiest, SpareInOrder, SpareAsk}

func (g *Game) name(h *Hero, name string) {
	stem := cmp.Or(text.Fold(name), h.Class.ID) // A pack's name may have nothing that can be typed.
	id := stem
	h.Name, h.ID = name, ""
	for n := 2; g.Member(id) != nil && g.Member(id) != h || slices.Contains(besideHeroes, id); n++ {
		id = stem + "-" + strconv.Itoa(n)
	}
	h.ID = id
}

// seat puts a member in the party: escorts stay last.
func (g *Game) seat(h *Hero) {
	at := len(g.Party)
	if h.Fights() {
		at = g.Fighters()
	}
	if at == len(g.Party) {
		g.Party = append(g.Party, h)
	} else {
		g.Party = slices.Insert(slices.Clip(g.Party), at, h)
	}
	g.changed()
}

// makeUpName prefers a name that is new, and whose first letter is new to the party.
func (g *Game) makeUpName(class *Class) string {
	names := class.Names
	if names == nil && class.Role == HeroRole {
		names = g.Rules.Party.Names
	}
	if names == nil || len(names.List) == 0 {
		return class.Name
	}
	pick := func(list []string) string { return list[g.Base.Flavour.Face(len(list))-1] }
	name := pick(names.List)
	for range 20 {
		id := text.Fold(name)
		alike := func(h *Hero) bool { return id != "" && h.ID[0] == id[0] }
		if id != "" && g.Member(id) == nil && !slices.ContainsFunc(g.Party, alike) {
			return name
		}
		name = pick(names.List)
	}
	if len(names.Bynames) > 0 {
		name += " " + pick(names.Bynames)
	}
	return name
}

// settleParty has each member live with what the turn did to their traits and gear.
// One whose maximum life has shrunk below their wounds keeps 1, if ordinary wounds allow.
func (g *Game) settleParty() {
	for _, h := range g.Party {
		g.obeyBans(h)
		if h.Life() == 0 {
			h.Wounds = max(h.MaxLife()-h.Scars.Sum()-1, 0)
		}
		if h.Life() == 0 {
			g.lose(h, g.usualCause(), nil)
		}
	}
}

// dismiss lets a member go, with no fate and no hook.
func (g *Game) dismiss(h *Hero) {
	h.gone = true
	g.Party = g.members(func(other *Hero) bool { return other != h })
	g.changed()
}

// Bury counts a member among the lost, and runs no hook.
func (g *Game) Bury(h *Hero, fate *Fate) {
	g.dismiss(h)
	h.Fate, g.Fallen = fate, append(g.Fallen, h)
}

// disband drops the party, with all that it had and was doing.
func (g *Game) disband() {
	for _, h := range g.Party {
		h.gone = true
	}
	g.loseEncounters()
	g.Party, g.Common, g.Held, g.Next = nil, Belongings{}, nil, nil
	g.Town, g.Journey, g.Goal, g.Owed, g.Resting = nil, nil, nil, false, false
	g.lapse(aRoll, aTurn, aRound, anEncounter, anOuting, aVisit)
	g.changed()
}

// startAgain follows the loss of the whole party.
func (g *Game) startAgain() {
	if g.forbids(toStartAgain, &scene{}) {
		g.Recordf("end", "No hero is left, and the game is lost.")
		g.Finish(game.Lost)
	}
	g.Recordf(game.DeathDeed, "The whole party is lost. Others take up the tale in %s.", g.Home.Name)
	g.questsAfterWipe()
	g.disband()
	first := slices.Clone(g.Lineup)
	for i := range first {
		first[i] = Recruit{Class: first[i].Class, Level: 1}
	}
	next := first
	names := text.Each(first, func(r Recruit) string { return r.Class.Name })
	g.choose(&session.Question{ID: "party", Text: "Who sets out next?"},
		session.Option{ID: "same", Text: "as before: " + text.And(names), Do: func() {}},
		session.Option{ID: "choose", Text: "compare the classes, and pick them one by one", Do: func() {
			began := g.Lineup
			g.Lineup = nil
			g.askClasses()
			next, g.Lineup = g.Lineup, began
		}})
	g.moveTo(g.Home, false)
	g.muster(next)
	g.startOuting()
}
