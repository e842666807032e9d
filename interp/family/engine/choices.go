package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// askChoices asks an effect's question, unless no choice can be taken. A choice may lead back to the question any
// number of times, so the depth of nested entries starts again from zero with each answer.
func (s *Story) askChoices(e *rules.Effect, o effectContext) {
	q := &session.Question{
		ID: e.Asks, Mode: session.StoryChoice, About: facts.Choosing{From: o.from, Question: e.Question},
	}
	var options []session.Option
	for _, choice := range e.Options {
		if option, shown := s.choice(choice, o); shown {
			options = append(options, option)
		}
	}
	if !game.Offer(q, options, session.Move{}) {
		return
	}
	q.Default = defaultChoice(options)
	depth, asking := s.turn.depth, s.turn.asking
	if !slices.Contains(asking, o.from) {
		s.turn.asking = append(slices.Clip(asking), o.from)
	}
	if !s.game.TakesDefaults { // Otherwise nobody is there to break a loop.
		s.turn.depth = 0
	}
	s.game.Ask(q)
	s.turn.depth, s.turn.asking = depth, asking
}

// defaultChoice returns the open choice that says that it is the default, or else the first
// that costs nothing and is not known to lose the game, or else the first that costs nothing. There may be none.
func defaultChoice(options []session.Option) session.Option {
	i := slices.IndexFunc(options, func(o session.Option) bool {
		return o.Open() && o.About.(facts.Alternative).Choice.Default
	})
	isFree := func(o session.Option) bool { return o.Open() && o.Cost == 0 }
	if i < 0 {
		i = slices.IndexFunc(options, func(o session.Option) bool { return isFree(o) && o.Forfeits == nil })
	}
	if i < 0 {
		i = slices.IndexFunc(options, isFree)
	}
	if i < 0 {
		return session.Option{}
	}
	return options[i]
}

func (s *Story) choice(c *rules.Choice, o effectContext) (option session.Option, shown bool) {
	applies := s.applies(&c.Effect, &o)
	if s.state.WasUsed(c.Once, c.Key) || !applies && c.Closed == "" {
		return option, false
	}
	option = session.Option{
		Move:    game.Verb(c.ID),
		About:   facts.Alternative{Choice: c, Heroes: s.targets(&c.Effect, &o)},
		Text:    c.Text,
		Label:   cmp.Or(c.Label, c.Text),
		Warning: c.Warning,
		Cost:    c.Cost,
		Barred:  s.engine.Money.cannotAfford(nil, c.Cost),
	}
	if !applies {
		option.Barred = session.Because(c.Closed)
	}
	if (c.Finish == game.Lost || slices.ContainsFunc(c.Changes, s.losesGame)) && s.game.Knows(c.Key) {
		option.Forfeits = facts.GameForfeit{}
	}
	option.Do = func() {
		s.game.NoteReached(&o.from.Head, c.Key)
		s.state.MarkUsed(c.Once, c.Key)
		s.game.Tell(facts.Chose{From: o.from, Choice: c.ID, Text: c.Text})
		s.engine.Money.Charge(c.Cost)
		s.engine.reveal(c.Key)
		s.play(&c.Effect, o)
	}
	return option, true
}

// losesGame reports whether a change to a counter of the party's would lose the game for certain.
func (s *Story) losesGame(change rules.CountChange) bool {
	by, isFixed := change.By.Fixed()
	return isFixed && change.Counter.Shared && change.Counter.IsLostBy(s.state.Count(nil, change.Counter), by)
}
