package engine

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
)

// freePrompt returns the question that stands between turns.
func (g *Engine) freePrompt() *session.Question {
	q := &session.Question{ID: facts.MapPrompt, About: facts.Between{}, Free: true}
	own := g.Travel.mapMenu
	switch {
	case g.State.Town != nil:
		q.ID = facts.TownPrompt
		q.Default = offer("leave", facts.OfferLeaveTown, g.Town.leave)
		own = g.Town.menu
	case g.State.CurrentDungeon() != nil:
		q.ID = facts.RoomPrompt
		q.Default = g.Dungeons.roomDefault()
		own = g.Dungeons.menu
	case g.State.Journey != nil:
		q.ID = facts.RoadPrompt
		q.Default = offer("onward", facts.OfferJourneyRoll, g.Travel.onward)
		own = g.Travel.roadMenu
	default:
		q.Default = g.Travel.mapDefault()
	}
	q.Menu = func(m *session.Menu) {
		g.Game.AddUnlessTaken(m, own)
		g.Actions.menu(m, q.ID)
		g.Game.AddUnlessTaken(m, g.Gear.menu)
		g.Game.Commands(m, q.ID)
		if m.WithHidden {
			g.Game.AddUnlessTaken(m, g.Quests.menu)
			g.Game.AddUnlessTaken(m, func(m *session.Menu) { m.Add(g.Party.MarchOption(nil)) })
			g.Game.AddUnlessTaken(m, g.Edits)
		}
	}
	if move := q.Default.Move; !move.Given() || g.Game.Content.Commands.Get(move.Verb) != nil {
		q.Default = session.Option{}
		q.Default = g.fallbackDefault(q.Options(), move)
	}
	return q
}

// fallbackDefault returns the default of a free prompt whose usual default is missing, or whose word a pack's command
// has taken.
func (g *Engine) fallbackDefault(options []session.Option, move session.Move) session.Option {
	if len(options) == 0 {
		return offer("home", facts.OfferHome, func() { g.Travel.MoveTo(g.State.Home, false) })
	}
	return options[max(slices.IndexFunc(options, func(o session.Option) bool { return o.Move == move }), 0)]
}

// Words implements game.Engine.
func (g *Engine) Words() []string {
	const always = "explore travel onward go search march abandon equip offhand stow drop pass rename meet goto " +
		"enlist trigger give grant revoke set mark unmark"
	return append(g.Town.verbs(), strings.Fields(always)...)
}

// Spellings implements game.Engine.
func (g *Engine) Spellings(id string) (names []string) {
	for _, h := range g.State.Party {
		if h.ID == id {
			names = append(names, text.Fold(h.Name))
		}
		for _, gear := range h.Gear {
			if h.Handle(gear) == id {
				names = append(names, text.Fold(gear.Title(g.Game.Phrases)))
			}
		}
	}
	return names
}

// Asides implements game.Engine. It offers no action while a roll, a blow or a loss is being decided, nor at the
// questions that list the actions themselves.
func (g *Engine) Asides(q *session.Question, m *session.Menu) {
	g.Fight.ordersMenu(m)
	switch q.About.(type) {
	case facts.Between, facts.Round, facts.Aid, facts.SpareBlow, roll.Changing, session.Rolling:
		return
	}
	if g.turn.losing > 0 {
		return
	}
	for _, option := range g.Actions.atAnyTime(nil) {
		do := option.Do
		option.Aside = true
		option.Hidden = true
		option.Do = func() {
			underWay := g.State.Encounter.Open()
			do()
			q.Moot = underWay && !g.State.Encounter.Open() || g.State.Fighters() == 0
		}
		m.Add(option)
	}
}

// questionAbout returns a question about a subject. The subject's kind is the question's id.
func questionAbout(subject session.Fact) *session.Question {
	return &session.Question{
		ID:           subject.Kind(),
		About:        subject,
		BetweenRolls: subject == facts.LostBlow{} || subject.Kind() == facts.SpareBlow{}.Kind(),
	}
}

// offer returns an option that is one word.
func offer(verb string, what facts.Offer, do func()) session.Option {
	return session.Option{Move: game.Verb(verb), About: what, Do: do}
}

// pickHero asks a question whose answer is one of some heroes, the first by default. With none, it returns nil.
func pickHero(base *game.Game, q *session.Question, heroes []*state.Hero, what facts.Offer) (picked *state.Hero) {
	var options []session.Option
	for _, h := range heroes {
		options = append(options, session.Option{
			Move: session.Move{Hero: h.ID}, About: what, Do: func() { picked = h },
		})
	}
	base.Ask(offering(q, options...))
	return picked
}

// offering gives a question a fixed list of options, and returns it. The first that is open is the default, and if it
// is the only one, the question is not put.
func offering(q *session.Question, options ...session.Option) *session.Question {
	q.Mode = session.PutIfOpen
	game.Offer(q, options, session.Move{})
	return q
}

// bar adds hidden, barred options for some verbs of other prompts, so that typing one is answered with a reason.
func bar(m *session.Menu, why session.Refusal, verbs ...string) {
	for _, verb := range verbs {
		m.Add(session.Option{
			Move: game.Verb(verb), Barred: why, Hidden: true, Parse: func(string) (func(), error) { return nil, nil },
		})
	}
}

// allowed is the zero refusal, which refuses nothing.
var allowed session.Refusal

func refuse(why session.Reason) session.Refusal { return session.Refusal{Why: why} }

func refuseHero(why session.Reason, h *state.Hero) session.Refusal {
	return session.Refusal{Why: why, Who: h.Name}
}

func refuseFor(why session.Reason, e *game.Entry) session.Refusal {
	return session.Refusal{Why: why, What: e.Name}
}
