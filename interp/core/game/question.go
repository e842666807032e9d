package game

import (
	"slices"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
)

// Ask gets a question answered, and carries out the answer. It is the one way in which rules and scripts ask. The
// question's Mode says when the answer is found without troubling the player.
func (g *Game) Ask(q *session.Question) {
	fromPack := q.Mode == session.StoryChoice || q.Mode == session.ScriptQuestion
	inCommand := fromPack && g.command != nil && !g.TakesDefaults
	if inCommand && len(g.command.words) > 0 {
		g.answerAhead(q)
		return
	}
	if answer, found := g.foregone(q); found {
		answer()
		return
	}
	g.hookVM.Flush() // Whoever looks at the game meanwhile sees what scripts have stored.
	// Once the rules have asked a question of their own, it is too late to cancel the command.
	if !inCommand || q.Mode != session.ScriptQuestion || g.command.asked != g.Answers() {
		g.Decide(q).Do()
		return
	}
	command := g.command
	g.offerCancel(q, command)
	chosen := g.Decide(q)
	command.asked = g.Answers()
	chosen.Do()
}

// foregone returns what to do about a question that need not be put to the player, and whether it is such a question.
func (g *Game) foregone(q *session.Question) (answer func(), found bool) {
	if q.Mode == session.AlwaysPut || q.Mode == session.StoryChoice && !g.TakesDefaults {
		return nil, false
	}
	menu := session.Menu{WithHidden: true}
	q.Menu(&menu)
	open := slices.DeleteFunc(menu.Options, func(o session.Option) bool { return !o.Open() })
	switch {
	case len(open) == 0:
		return func() {}, true
	case len(open) == 1 && open[0].Parse == nil:
		return open[0].Do, true
	case !g.TakesDefaults || q.Default.Do == nil:
		return nil, false
	case len(open) > 1 && q.Default.Verb != AcceptOption:
		g.Tell(Defaulted{q})
	}
	return q.Default.Do, true
}

// A Defaulted is a question that took its default unasked.
type Defaulted struct {
	Question *session.Question `json:"-"`
}

func (Defaulted) Kind() string { return session.NoticeKind }

var cancelOffer session.Fact = session.Phrased{
	Label: phrase.New("label_cancel"),
	Text:  phrase.New("offer_cancel"),
}

// offerCancel adds to a question the option that takes back the command which asks it.
func (g *Game) offerCancel(q *session.Question, command *typedCommand) {
	cancel := session.Option{Move: Verb(CancelOption), About: cancelOffer}
	cancel.Do = func() { g.cancel(command) }
	if g.Ironman && g.Thrown() > command.thrown {
		cancel.Barred = session.Refusal{Why: HasRolled}
	}
	addOwnOptions := q.Menu
	q.Menu = func(m *session.Menu) {
		addOwnOptions(m)
		m.Add(cancel)
	}
}
