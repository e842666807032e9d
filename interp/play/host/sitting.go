package host

import (
	"errors"
	"fmt"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/saves"
)

// A Sitting is one game being played at a console. It is the game's seat.
type Sitting struct {
	*Console
	Store Store
	Setup saves.Setup
	// Load reads the game's packs again. Odds and WriteCase are the work of other seats.
	Load      func(*saves.Setup) (*game.Content, error)
	Odds      func(*game.Game, *session.Question, map[string]string) (game.Sheet, error)
	WriteCase func(g *game.Game, name string, now *session.Question, settings map[string]string) (string, error)

	game  *game.Game
	words sheets.Narrator
	// unsaved is set from a change until it is written, and warned once writing has failed.
	unsaved, warned bool
	// quitting is set once the player has tried to quit with the last answer unsaved.
	quitting bool
	// auto is set while a fight is played on unasked.
	auto bool
	// prompted is set once a prompt has been shown since the last failure.
	prompted bool
	// failed is the script that failed last.
	failed string
	// rolls holds the last events that have a why.
	rolls []session.Event
	// loose is the generator of free rolls, which never move the game's dice.
	loose dice.Source
	// lastQuestion is the id of the question before.
	lastQuestion string
}

// errAgain has the main loop run the game again, after a reload or a failure.
var errAgain = errors.New("again")

func (s *Sitting) play() error {
	s.prompted = true
	for {
		err := s.game.Run()
		if err != nil && !errors.Is(err, ErrQuit) && !errors.Is(err, errAgain) {
			err = s.explainFailure(err)
		}
		switch {
		case errors.Is(err, errAgain):
		case errors.Is(err, ErrQuit):
			s.autosave()
			s.End(Quit)
			return nil
		case err != nil:
			return err
		default:
			s.autosave()
			s.End(s.game.Result())
			return nil
		}
	}
}

// explainFailure tells of a failure, after which the turn has been taken back. If that
// brings no prompt before the same failure, it asks what to do.
func (s *Sitting) explainFailure(err error) error {
	if !s.game.Rewinding() {
		return err
	}
	message, cure := err.Error(), "Mend the pack and `reload`, or do something else."
	options := []Answer{{"reload", "read the packs again, and retry"}}
	if failure, ok := errors.AsType[*script.Failure](err); ok {
		s.failed, cure = failure.Script.Name, "Mend the script and `reload`, or `skip` it to play on without."
		message += "\n    " + s.game.Content.Locate(failure).Excerpt()
		options = append(options, Answer{"skip", "play on without " + s.failed})
	}
	options = append(options, Answer{"anyway", "reload, and drop from the game whatever the packs no longer have"})
	s.Error(message)
	s.auto, s.unsaved = false, true
	if s.prompted {
		s.prompted = false
		s.Notice("The turn has been taken back, and the same dice would fail again. %s", cure)
		return errAgain
	}
	switch choice, quit := s.Choose("failure", "Play cannot go on like this.", options...); {
	case quit != nil:
		return quit
	case choice == "skip":
		s.skip(s.failed)
	default:
		if err := s.reload(choice == "anyway"); err != nil {
			s.Error(err.Error())
		}
	}
	return errAgain
}

// Word implements session.Listener.
func (s *Sitting) Word(fact session.Fact) session.Event {
	e := s.words.Event(fact)
	if saga.Record(s.game, fact); !s.Person {
		e.Data = sheets.Data(fact)
	}
	return e
}

// Hear implements session.Listener.
func (s *Sitting) Hear(e session.Event) {
	if e.Why != nil {
		s.rolls = append(s.rolls[max(len(s.rolls)-99, 0):], e)
	}
	s.auto = s.auto && e.Kind != facts.HeroLost{}.Kind()
	if e.Kind == session.RefusedKind {
		s.refuse(nil, errors.New(e.Text))
	} else {
		s.Event(e)
	}
}

// Answer implements session.Seat.
func (s *Sitting) Answer(q *session.Question) session.Choice {
	if s.auto && facts.InFight(q) && !s.inPeril() {
		return session.Choice{Auto: true}
	}
	s.auto = s.auto && q.ID == session.DiceQuestion
	if _, picking := q.About.(facts.NextClass); picking && s.lastQuestion != q.ID {
		s.Sheet(sheets.Classes(rules.Of(s.game.Content)))
	}
	s.lastQuestion = q.ID
	for again := false; ; again = true {
		s.autosave()
		p := s.prompt(q, again)
		line, err := s.read(p, func(typed string) []string { return s.complete(q, typed) })
		if err != nil {
			s.game.Stop(err)
		}
		s.prompted = true
		choice, answered, err := s.interpret(q, line)
		if err != nil {
			s.refuse(p.Options, err)
		} else if answered {
			s.unsaved, s.quitting = true, false
			return choice
		}
	}
}

// inPeril reports whether anything is gravely at stake in the fight under way.
func (s *Sitting) inPeril() bool { return view.PerilOf(engine.Of(s.game).Traits).Any() }

func (s *Sitting) prompt(q *session.Question, again bool) Prompt {
	p := promptOf(s.words, q)
	p.Again, p.Notes = again, slices.Clip(p.Notes)
	p.Members, p.Common = s.words.Status()
	if q.About == (facts.Engage{}) && s.inPeril() {
		p.Notes = append(p.Notes, "`odds` weighs the two.")
	}
	// A reaction or a table is worth a second thought; every blow of a fight is not.
	for _, past := range s.game.PastRolls() {
		if past.Hint != "" && q.ID != roll.ChangeQuestion && !slices.Contains(p.Notes, past.Hint) {
			p.Notes = append(p.Notes, past.Hint)
		}
	}
	return p
}

// errShadowed stands for an option of Norn's whose word a pack's sheet has taken.
var errShadowed = errors.New("shadowed")

// interpret carries out a command, or else finds the answer that a line means. An
// option's word beats a command's, and a whole word beats a prefix.
func (s *Sitting) interpret(q *session.Question, line string) (choice session.Choice, answered bool, err error) {
	word, rest := cutWord(line)
	commands := s.commands(q)
	i := slices.IndexFunc(commands, func(c command) bool { return c.word == word })
	choice, err = s.words.Match(q, line)
	if s.game.Content.Sheets.Get(word) != nil && s.game.Content.Commands.Get(word) == nil && (q.Free || err == nil && choice.Option.Kept) {
		err = errShadowed
	}
	if err == nil && (i < 0 || choice.Option.Given() && choice.Option.Word() == word) {
		return choice, true, nil
	}
	unknown, isUnknown := errors.AsType[*session.UnknownError](err)
	if i < 0 && isUnknown {
		if !q.Free && slices.Contains(s.game.FreeWords(), word) {
			return choice, false, fmt.Errorf("%s must wait; answer this question first", word)
		}
		if i, err = findCommand(commands, word, unknown); err != nil {
			return choice, false, err
		}
	}
	if i < 0 || commands[i].yields && rest != "" && !isUnknown {
		return choice, false, err
	}
	if commands[i].usage == "" && rest != "" {
		return choice, false, fmt.Errorf("nothing follows %q; leave out %q", commands[i].word, text.Clip(rest, 40))
	}
	if err := commands[i].run(q, rest); err != nil {
		return choice, false, err
	}
	return session.Choice{}, commands[i].answers, nil
}
