package engine

import (
	"cmp"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
)

// askLineup asks for the first party.
func (p *Party) askLineup() []rules.Recruit {
	lineup := p.rules.ReadyLineup(1)
	p.game.Ask(offering(questionAbout(facts.Lineup{Offered: lineup}),
		offer("ready", facts.OfferLineup, func() {}),
		offer("choose", facts.OfferClasses, func() { lineup = p.askClasses() }),
		session.Option{Hidden: true, Tail: "CLASSES", Parse: func(line string) (func(), error) {
			typed, err := p.rules.ReadLineup(line)
			return func() { lineup = typed }, err
		}}))
	return lineup
}

func (p *Party) askClasses() (lineup []rules.Recruit) {
	for done := false; !done && len(lineup) < p.rules.Party.Size; {
		var options []session.Option
		for _, class := range p.rules.Playable() {
			options = append(options, p.naming(offer(class.ID, facts.OfferClass, nil), func(name string) {
				lineup = append(lineup, rules.Recruit{Class: class, Level: 1, Name: name, Picked: true})
			}))
		}
		if len(lineup) > 0 {
			options = append(options, offer("done", facts.OfferFewer, func() { done = true }))
		}
		p.game.Ask(offering(questionAbout(facts.NextClass{Number: len(lineup) + 1}), options...))
	}
	return lineup
}

// naming lets the player type a name after an option that makes a hero.
func (p *Party) naming(o session.Option, add func(name string)) session.Option {
	o.Tail, o.Do = "[NAME]", func() { add("") }
	o.Parse = func(name string) (do func(), err error) {
		if name != "" {
			err = p.CheckName(name)
		}
		return func() { add(name) }, err
	}
	return o
}

// CheckName says why a name will not do for a member.
func (p *Party) CheckName(name string) error {
	if p.state.HasName(name) {
		return phrase.New("name_taken")
	}
	return game.CheckName(name)
}

// lastLoss returns the reason for the end of a game that has lost its last party: the key of what took its last hero.
func (p *Party) lastLoss() string {
	cause := p.rules.Party.Mishap
	if fallen := p.state.Fallen; len(fallen) > 0 {
		cause = cmp.Or(fallen[len(fallen)-1].Cause, cause)
	}
	return cause.Key()
}

// startAgain follows the loss of the whole party. It ends the game, or makes a new party if the rules allow one.
func (p *Party) startAgain() {
	final := p.traits.Forbids(rules.ToStartAgain, &roll.Scene{})
	p.game.Tell(facts.PartyLost{Final: final, Home: p.state.Home})
	if final {
		p.game.Finish(game.Lost, p.lastLoss())
	}
	p.engine.Quests.afterWipe()
	p.Disband()
	var next []rules.Recruit
	for _, first := range p.state.Lineup {
		next = append(next, rules.Recruit{Class: first.Class, Level: 1})
	}
	p.game.Ask(offering(questionAbout(facts.Lineup{Offered: next, Again: true}),
		offer("same", facts.OfferLineup, func() {}), offer("choose", facts.OfferClasses, func() {
			next = p.askClasses()
		})))
	p.engine.Travel.MoveTo(p.state.Home, false)
	p.Assemble(next)
	p.engine.Travel.StartOuting()
}
