package host

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
	"norn/saves"
)

// newGame returns a game that is played as a save says, and has not begun.
func newGame(content *game.Content, setup *saves.Setup) *game.Game {
	g := game.New(content, setup.Seed, setup.Settings)
	g.Manual = setup.Manual
	g.Ironman = setup.Ironman
	g.Skipped = map[string]bool{}
	for _, name := range setup.Skipped {
		g.Skipped[name] = true
	}
	return g
}

// A Review is a saved turn played again on a copy, by the rules as they are now.
type Review struct {
	// Game stands at the turn's last question, or as far as the turn can be played.
	Game *game.Game
	// Missing lists what the game uses and its packs no longer have.
	Missing []string
	// Failure is the script or the rule that now stops the turn, if one does.
	Failure error
	// Changes says, in sentences, what comes out differently from what the player saw.
	Changes []string
	// Unchecked is set if the turn was played again, and the save does not say what the player had seen of it.
	Unchecked bool
}

// ReviewTurn plays the turn of a save again. It fails only if the save's state cannot be read.
func ReviewTurn(content *game.Content, save *saves.Save) (*Review, error) {
	seat, err := replay(content, &save.Setup, save.Position)
	g := seat.game
	if err != nil && !g.Rewinding() {
		return nil, err
	}
	for _, key := range save.InPlay {
		name, id, _ := strings.Cut(key, ".")
		if kind := content.Binder.Kind(name); kind == nil || kind.Get(content.Renamed(name, id)) == nil {
			g.NoteMissing(name, id)
		}
	}
	r := &Review{Game: g, Missing: g.Missing}
	if err != nil {
		if len(save.Tape) > 0 || save.Seen != nil {
			r.Failure = err
		}
		return r, nil
	}
	if lost := g.DroppedAnswers(); len(lost) > 0 {
		r.Changes = append(r.Changes, g.Phrases.Say("answers_dropped", phrase.Typed(lost[0].Line),
			phrase.With("answers", len(lost))))
	}
	r.Changes = append(r.Changes, differences(content, save.Seen, seat.sights)...)
	r.Unchecked = save.Seen == nil && (seat.midTurn || slices.ContainsFunc(save.Tape, isDie))
	return r, nil
}

func isDie(e session.TapeItem) bool { return e.Sides > 0 }

// Problems says, in sentences, all that the player must agree to before play goes on.
func (r *Review) Problems() (problems []string) {
	if r.Missing != nil {
		problems = append(problems, r.Game.Phrases.Say("entries_missing", phrase.With("entries",
			phrase.And(r.Missing))))
	}
	if r.Failure != nil {
		problems = append(problems, r.Game.Phrases.Say("turn_fails", phrase.With("failure", r.Failure.Error())))
	}
	return append(problems, r.Changes...)
}

// differences says how some sights differ from those that the player saw. Of the rolls it names only the first.
func differences(content *game.Content, seen, now []session.Sight) (sentences []string) {
	const mostSentences = 12
	rollNamed := false
	for _, old := range seen {
		i := slices.IndexFunc(now, func(sight session.Sight) bool { return sight.Of == old.Of })
		isRoll := strings.HasPrefix(old.Of, session.RollSight)
		renamed := strings.Join(text.Each(strings.Fields(old.Is), content.RenamedKey), " ")
		if i < 0 || now[i].Is == renamed || isRoll && rollNamed {
			continue
		}
		rollNamed = rollNamed || isRoll
		was := strings.TrimSuffix(old.Words, ".")
		would := strings.TrimSuffix(now[i].Words, ".")
		if was == would {
			sentences = append(sentences, content.Phrases.Say("would_change", phrase.With("was", was)))
		} else {
			sentences = append(sentences, content.Phrases.Say("would_differ", phrase.With("was", was),
				phrase.With("would", would)))
		}
	}
	return sentences[:min(len(sentences), mostSentences)]
}

// replay plays a copy of a game from a position up to its next question. The copy is returned whatever the error.
func replay(content *game.Content, setup *saves.Setup, position session.Position) (*onlooker, error) {
	seat := &onlooker{game: newGame(content, setup)}
	if position.Seen != nil { // The copy must stop where the player did, however dice are rolled from now on.
		seat.game.Manual = slices.ContainsFunc(position.Seen, func(sight session.Sight) bool {
			return sight.Of == sheets.QuestionSight && sight.Is == session.DiceQuestion
		})
	}
	seat.game.SetPlayer(seat)
	seat.game.Resume(position)
	err := seat.game.Run()
	if err == nil {
		seat.sights = sheets.For(seat.game).Sights(nil)
	}
	if errors.Is(err, ErrQuit) {
		return seat, nil
	}
	return seat, err
}

// withoutStalePast returns a position with no earlier turn to go back to, if the rules would now change that turn.
func withoutStalePast(content *game.Content, setup *saves.Setup, position session.Position) session.Position {
	if past := position.Past; past != nil {
		start := session.Position{
			Snapshot: past.Snapshot, Tape: past.Tape, Opening: past.Opening, Generator: position.Opening,
		}
		seat, err := replay(content, setup, start)
		if err != nil || !bytes.Equal(seat.game.Position().Snapshot, position.Snapshot) {
			position.Past = nil
		}
	}
	return position
}

// An onlooker is a player that stops at the first question. It is a Listener, so that the chronicle is written.
type onlooker struct {
	game *game.Game
	// sights is how the game stands at that question. midTurn is set if anything has happened in the turn by then.
	sights  []session.Sight
	midTurn bool
}

func (o *onlooker) Word(fact session.Fact) session.Event {
	event := sheets.For(o.game).Event(fact)
	saga.Record(o.game, fact)
	return event
}

func (*onlooker) Hear(session.Event) {}

func (o *onlooker) Answer(q *session.Question) session.Answer {
	o.sights = append(o.game.RollsSeen(), sheets.For(o.game).Sights(q)...)
	o.midTurn = !opensTurn(q)
	o.game.Stop(ErrQuit)
	return session.Answer{}
}

// opensTurn reports whether nothing of the turn has happened before a question.
func opensTurn(q *session.Question) bool {
	lineup, isLineup := q.About.(facts.Lineup)
	return q.Free || isLineup && !lineup.Again
}
