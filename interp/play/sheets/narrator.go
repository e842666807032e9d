// Package sheets puts a game into words: its facts, questions and options, and what there is to look at in it and its
// packs. It picks the phrase for each and fills its slots. It writes plain text and sheets, which a terminal or a page
// then draws, and it changes nothing.
package sheets

import (
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
)

// A Narrator puts one game into words, as the game stands at the moment.
type Narrator struct {
	wording
	game *game.Game
	// engine is nil if the game is played by commands alone, and so are the fields after it.
	engine *engine.Engine
	state  *state.State
	traits *roll.InForce

	// Brief makes a prompt's notes leave out what Lives, Alerts and the shop's question say.
	Brief bool
	// Cards is set for a screen that draws the party, and has a button for everything. The words then leave out what
	// each hero needs to roll, and never say what to type.
	Cards bool
}

// For returns the narrator of a game.
func For(base *game.Game) Narrator {
	n := Narrator{wording: wordingOf(base.Content), game: base, engine: engine.Of(base)}
	if n.engine != nil {
		n.state, n.traits = n.engine.State, n.engine.Traits
	}
	return n
}

// Outside returns a narrator for the questions that are asked outside any game. The book may be nil.
func Outside(b *phrase.Book) Narrator { return Narrator{wording: wording{Book: b}} }

// reader returns the reader of the rules that the party knows.
func (n Narrator) reader() reader { return readerOf(n.game.Known(), nil) }

// Event puts a fact into words. A few facts have no words, and are only for the chronicle.
func (n Narrator) Event(fact session.Fact) session.Event {
	e, isRoll := n.rollEvent(fact)
	for _, words := range [...]func(session.Fact) string{n.remark, n.ofEncounter, n.ofParty, n.ofBelongings,
		n.ofWorld, n.ofTables, n.ofParties} {
		if !isRoll && e.Text == "" {
			e.Text = words(fact)
		}
	}
	e.Kind = fact.Kind()
	e.Tone = tone(fact)
	e.Moment = n.moment(fact)
	picture := pictureOf(fact)
	e.Icon, e.Image = picture.Icon, picture.Image
	e.Roll = n.rollSight(fact, e.Text)
	if met, is := fact.(facts.FoesAppeared); is {
		e.Introduces = met.Monster.Text
	}
	return e
}

func (n Narrator) remark(fact session.Fact) string {
	switch f := fact.(type) {
	case game.Narration:
		return f.Text
	case game.Chronicled:
		return f.Text
	case session.Notice:
		return f.Text
	case session.Refused:
		return f.Text
	case Printed:
		return f.Text
	case Trace:
		return "hook " + f.Hook + " of " + f.Entry
	case game.Note:
		return n.Say("noted")
	case facts.LimitReached:
		return n.limitReached(f)
	case game.Defaulted:
		return n.Say("defaulted", with("question", n.Question(f.Question)),
			with("answer", n.Option(f.Question, &f.Question.Default).Label))
	case facts.Ordered:
		return n.ordered(f.Move)
	case facts.Edited:
		return n.Say("edited", with("hero", f.Hero.Name), with("key", f.Key), with("value", f.Value))
	}
	return ""
}

// A Trace is a hook that runs, for an author who has asked to see them.
type Trace struct {
	Hook  string `json:"hook"`
	Entry string `json:"entry"`
}

// A Printed is a line that a script prints, for an author who has asked to see them.
type Printed struct {
	Text string `json:"text"`
}

func (Trace) Kind() string   { return "trace" }
func (Printed) Kind() string { return "trace" }

func (n Narrator) limitReached(f facts.LimitReached) string {
	limit := n.Say("limit_"+string(f.Of), with("limit", f.Limit))
	if f.Left == nil {
		return n.Sentence(limit)
	}
	return n.Say("left_out", with("name", f.Left.Name), with("limit", limit))
}

// Result says that a game is won or lost.
func (w wording) Result(result string) string {
	return w.Say(either(result == game.Won, "game_won", "game_lost"))
}
