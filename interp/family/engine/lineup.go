package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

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
	if len(classes) == 0 {
		for i := range r.Party.Size {
			classes = append(classes, r.Playable()[i%len(r.Playable())])
		}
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
