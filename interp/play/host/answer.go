package host

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// Answer implements session.Player.
func (s *Sitting) Answer(q *session.Question) session.Answer {
	if opensTurn(q) && !maps.Equal(s.game.Settings(), s.Setup.Settings) {
		s.game.AdoptSettings(s.Setup.Settings)
	}
	s.consult(q)
	if !s.followsAdvice() && s.passesOver(q) {
		s.adviser.Note(q, session.Answer{})
		return session.Answer{Auto: true}
	}
	if _, picking := q.About.(facts.NextClass); picking && !s.Draws && s.lastQuestion != q.ID {
		s.Sheet(s.words.Classes())
	}
	s.lastQuestion, s.mustAsk = q.ID, false
	if !opensTurn(q) {
		s.game.NoteSeen(s.words.Sights(q))
	}
	choice := s.ask(q)
	s.noteAnswer(q, choice)
	s.heed(q, choice)
	if o := choice.Option; o != nil {
		// After an aside, or one hero's action, the player has more to say.
		s.mustAsk = o.Aside || facts.InFight(q) && o.Hero != "" && s.othersWait(o.Hero)
	}
	s.unsaved, s.quitting = true, false
	return choice
}

func (s *Sitting) othersWait(hero string) bool {
	return slices.ContainsFunc(engine.Of(s.game).State.Party, func(h *state.Hero) bool {
		return h.ID != hero && h.Waits()
	})
}

// ask reads lines until one answers a question.
func (s *Sitting) ask(q *session.Question) session.Answer {
	again, caution := false, s.words.Caution(q)
	for {
		s.autosave()
		p := s.prompt(q, again)
		again = true
		line, err := s.read(p, func(typed string) []string { return s.complete(q, typed) })
		if err != nil {
			s.game.Stop(err)
		}
		s.prompted = true
		switch {
		case line == "" && p.Default != q.Default.Line():
			line = p.Default
		case line == "" && caution != "" && !s.isFollowing():
			s.Event(session.Event{Kind: session.NoticeKind, Text: caution, Tone: sheets.Dire})
			caution = ""
			continue
		case line == TakeAdvice && p.Advice == nil:
			s.refuse(nil, s.noAdvice())
			continue
		case line == TakeAdvice:
			line = p.Advice.ID
		}
		advised := p.Advice != nil && line == p.Advice.ID
		choice, answered, err := s.interpret(q, line)
		switch {
		case err != nil:
			s.refuse(p.Options, err)
		case answered && (advised || s.means(q, choice)):
			return choice
		case answered:
			again = false
		}
	}
}

// means reports whether the player means to give an answer. An answer that gives something up for good is confirmed
// first, unless it is the default.
func (s *Sitting) means(q *session.Question, choice session.Answer) bool {
	o := choice.Option
	if o == nil || o.Forfeits == nil || o.Move == q.Default.Move {
		return true
	}
	word, err := s.Choose("confirm", s.words.Forfeit(o.Forfeits),
		SideOption{"no", s.words.Say("label_play_on"), s.words.Say("offer_play_on")},
		SideOption{"yes", s.words.Option(q, o).Label, o.Line()})
	if err != nil {
		s.game.Stop(err)
	}
	return word == "yes"
}

func (s *Sitting) prompt(q *session.Question, again bool) Prompt {
	words := s.words
	words.Brief = s.pace() != Full && s.Person && !s.whole
	p := promptOf(words, q)
	p.Again = again && !s.whole
	p.Notes = slices.Clip(p.Notes)
	p.Brief = words.Brief
	s.whole = false
	p.Members, p.Common = words.Status()
	if p.Brief {
		p.Lives = words.Lives()
		p.Routine = facts.IsRoutine(q)
	}
	s.putUrgentFirst(q, &p)
	s.addAdvice(q, &p)
	if q.About == (facts.Engage{}) && s.inPeril() && !s.Draws {
		p.Notes = append(p.Notes, words.Say("note_odds"))
	}
	// A reaction or a table is worth a second thought; every blow of a fight is not.
	for _, past := range s.game.PastRolls() {
		if past.Hint != "" && !s.Draws && q.ID != roll.ChangeQuestion && !slices.Contains(p.Notes, past.Hint) {
			p.Notes = append(p.Notes, past.Hint)
		}
	}
	return p
}

// errShadowed is the error of a line that means one of Norn's options, when a pack's sheet has taken that word.
var errShadowed = errors.New("shadowed")

// rivalsFor lists the commands that some letters begin, with the options off the menu that they begin too. It returns
// nil if the letters begin no command, begin an option on the menu, or are a whole word. An author's edits make no
// claim, so that `u` is always undo.
func rivalsFor(q *session.Question, commands []command, letters string) []string {
	words := commandsBegun(commands, letters)
	if words == nil {
		return nil
	}
	for _, o := range q.AllOptions() {
		switch word := o.Word(); {
		case word == letters, strings.HasPrefix(word, letters) && !o.Hidden:
			return nil
		case strings.HasPrefix(word, letters) && o.Open() && !o.Edits:
			words = append(words, word)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// interpret carries out a command, or else finds the answer that a line means. An
// option's word beats a command's, and a whole word beats a prefix.
func (s *Sitting) interpret(q *session.Question, line string) (choice session.Answer, answered bool, err error) {
	if q.IsSentence(line) {
		choice, err = s.words.Match(q, line)
		return choice, err == nil, err
	}
	word, rest := cutWord(line)
	if !q.Free && word == q.ID && rest != "" && slices.Contains(s.game.FreeWords(), word) {
		line = rest // It repeats the command that has asked this question.
		word, rest = cutWord(line)
	}
	commands := s.commands(q)
	i := slices.IndexFunc(commands, func(c command) bool { return c.word == word })
	choice, err = s.words.Match(q, line)
	if s.game.Content.Sheets.Get(word) != nil && s.game.Content.Commands.Get(word) == nil &&
		(q.Free || err == nil && choice.Option.Kept) {
		err = errShadowed
	}
	if i < 0 && rest == "" && (err != nil || choice.Option.Hidden && choice.Option.Given()) {
		if rivals := rivalsFor(q, commands, word); len(rivals) > 1 {
			return choice, false, session.Ambiguous(rivals)
		} else if rivals != nil {
			i = slices.IndexFunc(commands, func(c command) bool { return c.word == rivals[0] })
		}
	}
	if err == nil && (i < 0 || choice.Option.Given() && choice.Option.Word() == word) {
		return choice, true, nil
	}
	unknown, isUnknown := errors.AsType[*session.UnknownError](err)
	if i < 0 && isUnknown {
		if !q.Free && slices.Contains(s.game.FreeWords(), word) {
			return choice, false, phrase.New("must_wait", phrase.With("command", word))
		}
		if i, err = findCommand(commands, word, unknown); err != nil {
			return choice, false, err
		}
	}
	if i < 0 || commands[i].yields && rest != "" && !isUnknown {
		return choice, false, err
	}
	if commands[i].usage == "" && rest != "" {
		return choice, false, session.Surplus(commands[i].word, rest)
	}
	if err := commands[i].run(q, rest); err != nil {
		return choice, false, err
	}
	return session.Answer{}, commands[i].answers, nil
}
