package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/session"
	"norn/interp/text"
)

// maxMembers bounds a party that scripts keep adding to.
const maxMembers = 24

func (g *Game) members(is func(*Hero) bool) []*Hero {
	return slices.DeleteFunc(slices.Clone(g.Party), func(h *Hero) bool { return !is(h) })
}

// Heroes lists the heroes proper.
func (g *Game) Heroes() []*Hero { return g.members((*Hero).Proper) }

// Fighters counts the heroes and allies.
func (g *Game) Fighters() (n int) {
	for _, h := range g.Party {
		if h.Fights() {
			n++
		}
	}
	return n
}

// PartyLevel returns the highest true level in the party.
func (g *Game) PartyLevel() (level int) {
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

// ReadLineup reads a party such as "scout,scout:3,seer:2:Ada".
func (r *Rules) ReadLineup(written string) ([]Recruit, error) {
	var lineup []Recruit
	items := strings.Split(written, ",")
	if len(items) == 1 {
		items = strings.Fields(written)
	}
	for _, item := range items {
		recruit, err := r.readRecruit(strings.SplitN(strings.TrimSpace(item), ":", 3))
		if err != nil {
			return nil, err
		}
		lineup = append(lineup, recruit)
	}
	if len(lineup) == 0 || len(lineup) > r.Party.Size {
		return nil, fmt.Errorf("a party has 1 to %d heroes, not %d", r.Party.Size, len(lineup))
	}
	return lineup, nil
}

func (r *Rules) readRecruit(parts []string) (Recruit, error) {
	playable := text.Each(r.Playable(), func(c *Class) string { return c.ID })
	found := slices.DeleteFunc(r.Content.Search(parts[0], r.Classes.Name), func(c game.Described) bool { return !slices.Contains(playable, c.Heading().ID) })
	if len(found) != 1 {
		return Recruit{}, fmt.Errorf("%q does not name one class of hero%s", text.Clip(parts[0], 40), text.Hint(parts[0], playable))
	}
	recruit := Recruit{Class: found[0].(*Class), Level: 1}
	if len(parts) > 1 {
		var err error
		if recruit.Level, err = strconv.Atoi(parts[1]); err != nil || recruit.Level < 1 || recruit.Level > r.Levels.Cap {
			return recruit, fmt.Errorf("%q is not a level; levels run from 1 to %d", text.Clip(parts[1], 40), r.Levels.Cap)
		}
	}
	if len(parts) > 2 {
		recruit.Name = text.Plain(parts[2])
		return recruit, game.CheckName(recruit.Name)
	}
	return recruit, nil
}

// ReadyLineup returns the party that a new player is offered, at some level.
func (r *Rules) ReadyLineup(level int) []Recruit {
	classes := r.Party.Ready
	for i := 0; len(classes) < r.Party.Size && r.Party.Ready == nil; i++ {
		classes = append(classes, r.Playable()[i%len(r.Playable())])
	}
	lineup := make([]Recruit, len(classes))
	for i, class := range classes {
		lineup[i] = Recruit{Class: class, Level: level}
	}
	return lineup
}

// ClassQuestion asks for a new party's classes, and is shown with their comparison.
const ClassQuestion = "class"

func (g *Game) askLineup() {
	ready := g.Rules.ReadyLineup(1)
	names := text.Each(ready, func(r Recruit) string { return r.Class.Name })
	typed := session.Option{Hidden: true, Tail: "CLASSES", Parse: func(line string) (func(), error) {
		lineup, err := g.Rules.ReadLineup(line)
		return func() { g.Lineup = lineup }, err
	}}
	notes := []string{"Or type your own, with levels and names if you like: " + ready[0].Class.ID + ":2:Name, " + ready[len(ready)-1].Class.ID}
	g.choose(&session.Question{ID: "party", Text: "Who sets out?", Notes: func() []string { return notes }},
		session.Option{ID: "ready", Text: "a ready party: " + text.And(names), Do: func() { g.Lineup = ready }},
		session.Option{ID: "choose", Text: "compare the classes, and pick them one by one", Do: g.askClasses},
		typed)
}

func (g *Game) askClasses() {
	for done := false; !done && len(g.Lineup) < g.Rules.Party.Size; {
		var options []session.Option
		for _, class := range g.Rules.Playable() {
			add := func(name string) {
				g.Lineup = append(g.Lineup, Recruit{Class: class, Level: 1, Name: name, Picked: true})
			}
			options = append(options, g.naming(session.Option{ID: class.ID, Text: class.Name}, add))
		}
		if len(g.Lineup) > 0 {
			options = append(options, session.Option{ID: "done", Text: "set out with fewer", Do: func() { done = true }})
		}
		g.choose(&session.Question{ID: ClassQuestion, Text: g.sayf("The class of hero %d?", len(g.Lineup)+1)}, options...)
	}
}

// naming lets the player type a name after an option that makes a hero.
func (g *Game) naming(o session.Option, add func(name string)) session.Option {
	o.Tail, o.Do = "[NAME]", func() { add("") }
	o.Parse = func(name string) (func(), error) {
		if name == "" {
			return func() { add("") }, nil
		}
		return func() { add(name) }, g.checkName(name)
	}
	return o
}

func (g *Game) checkName(name string) error {
	if slices.ContainsFunc(g.Party, func(h *Hero) bool { return text.Fold(h.Name) == text.Fold(name) }) {
		return errors.New("someone in the party has that name; choose another")
	}
	return game.CheckName(name)
}

// Muster makes a party, whose heroes take the default at each choice on the way
// unless the player is picking them.
func (g *Game) Muster(lineup []Recruit) {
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
	if h.Proper() && g.Heard() {
		g.Recordf("join", "%s, a level %d %s, joins the party.", h.Name, r.Level, h.Class.Name)
	} else if g.Heard() {
		g.Recordf("join", "%s joins the party.", h.Name)
	}
	hear(g, heroJoined, &scene{hero: h}, &Gain{h, true})
	for h.Proper() && h.TrueLevel < r.Level {
		g.gainLevel(h, true)
	}
	return h
}

// Enlist adds a member with nothing, and runs no hook. An empty name is made up.
func (g *Game) Enlist(class *Class, name string, level int) *Hero {
	h := &Hero{Class: class, game: g}
	if h.Proper() {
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
	id := g.fold(name)
	h.Name, h.ID = name, ""
	for n := 2; g.Member(id) != nil && g.Member(id) != h || slices.Contains(besideHeroes, id); n++ {
		id = g.fold(name) + "-" + strconv.Itoa(n)
	}
	h.ID = id
}

// fold is text.Fold, remembered, because a simulator names heroes by the million.
func (g *Game) fold(name string) string {
	if g.folded[name] == "" {
		g.folded[name] = text.Fold(name)
	}
	return g.folded[name]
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
	pick := func(list []string) string { return list[g.Game.State.Flavour.Face(len(list))-1] }
	name := pick(names.List)
	for range 20 {
		id := g.fold(name)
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
	g.Muster(next)
	g.startOuting()
}
