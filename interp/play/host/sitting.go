package host

import (
	"cmp"
	"errors"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/play/adviser"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/saves"
)

// A Sitting is one game being played at a console, from its opening until the player quits. It is the session's Player.
type Sitting struct {
	*Console
	Store Store
	Setup saves.Setup
	// UsualPace and UsualAdvice are for a player who has asked for no other.
	UsualPace, UsualAdvice string
	// Parties is how many share the world of a game that is about to begin, if that is several.
	Parties int
	// Load reads the game's packs again. Odds and WriteCase are supplied by the packages sim and cases, which this
	// package does not import.
	Load      func(*saves.Setup) (*game.Content, error)
	Odds      Odds
	WriteCase func(g *game.Game, name string, now *session.Question, settings map[string]string) (string, error)

	game  *game.Game
	words sheets.Narrator
	// advice is the adviser's view of the present question. memories lets undo take the adviser back too.
	adviser  *adviser.Adviser
	advice   adviser.Advice
	memories []memoryAt
	// unsaved is set from a change until it is written, and warned once writing has failed.
	unsaved, warned bool
	// quitting is set once the player has tried to quit with the last answer unsaved.
	quitting bool
	pacing   saves.Pacing
	// mustAsk is set if the next question is to be asked whatever the pace.
	mustAsk bool
	// whole is set if the next prompt is to be shown in full.
	whole bool
	// prompted is set once a prompt has been shown since the last failure.
	prompted bool
	// failed is the script that failed last.
	failed string
	// rolls holds the latest events that `why` can explain.
	rolls []session.Event
	// loose is the generator for the command `roll`, which must not change the game's dice.
	loose dice.Generator
	// shown is the last sheet that a command has shown.
	shown game.Sheet
	// lastQuestion is the id of the question before.
	lastQuestion string
}

// Odds weighs the options of the question at which a game stands. Meanwhile it gives its first figures to progress.
type Odds func(g *game.Game, q *session.Question, progress func(game.Sheet)) (game.Sheet, error)

// Game returns the game that is being played, to be looked at. It is nil until one has begun.
func (s *Sitting) Game() *game.Game { return s.game }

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
			s.showEnding()
			s.End(s.game.Result())
			return nil
		}
	}
}

// showEnding closes a game that has a party with its last words, and how each hero fared.
func (s *Sitting) showEnding() {
	if engine.Of(s.game) != nil {
		s.Event(session.Event{
			Kind:   "ending",
			Text:   cmp.Or(saga.Ending(s.game), s.words.Result(s.game.Result())),
			Moment: s.words.Say("moment_end"),
			Tone:   sheets.ToneOf(s.game.Result() == game.Won),
		})
		s.Sheet(s.words.Stats())
	}
}

// explainFailure tells of a failure, after which the turn has been taken back. If that
// brings no prompt before the same failure, it asks what to do.
func (s *Sitting) explainFailure(err error) error {
	if !s.game.Rewinding() {
		return err
	}
	message := err.Error()
	cure := "Mend the pack and `reload`, or do something else."
	options := []SideOption{{"reload", "Reload", "read the packs again, and retry"}}
	if failure, ok := errors.AsType[*script.Failure](err); ok {
		s.failed = failure.Script.Name
		cure = "Mend the script and `reload`, or `skip` it to play on without."
		message += "\n    " + s.game.Content.Locate(failure).Excerpt() + script.Trace(failure)
		options = append(options, SideOption{"skip", "Skip the script", "play on without " + s.failed})
	}
	options = append(options, SideOption{"anyway", "Reload anyway",
		"reload, and drop from the game whatever the packs no longer have"})
	s.Error(message)
	s.pacing.Auto, s.unsaved = false, true
	if s.prompted {
		s.prompted = false
		s.Remark("The turn has been taken back, and the same dice would fail again. %s", cure)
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
	saga.Record(s.game, fact)
	if !s.Person {
		e.Data = sheets.Data(fact)
	}
	return e
}

// Hear implements session.Listener.
func (s *Sitting) Hear(e session.Event) {
	if e.Why != nil {
		s.rolls = append(s.rolls[max(len(s.rolls)-99, 0):], e)
	}
	s.pacing.Auto = s.pacing.Auto && e.Kind != facts.HeroLost{}.Kind()
	if e.Kind == session.RefusedKind {
		s.refuse(nil, errors.New(e.Text))
	} else {
		s.Event(e)
	}
}
