package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/saves"
)

// A command is something that can be typed at any prompt, and that does not answer the prompt.
type command struct {
	word, usage, does string
	run               func(q *session.Question, rest string) error
	// yields is set if the same word, with more words after it, is one of the game's own options.
	yields bool
	// answers is set if, after the command has run, the question takes its default.
	answers bool
	author  bool
}

// commands lists the commands that work at a question. A pack's own sheet or command takes the place of Norn's.
func (s *Sitting) commands(q *session.Question) []command {
	c := s.game.Content
	return append(s.packSheets(), slices.DeleteFunc(s.ownCommands(), func(own command) bool {
		return c.Sheets.Get(own.word) != nil || q.Free && c.Commands.Get(own.word) != nil
	})...)
}

func (s *Sitting) ownCommands() []command {
	weighing := command{word: "odds", does: "weigh the options, and hear what Norn would pick", run: s.odds}
	var fighting []command
	if slices.ContainsFunc(s.game.Content.Commands.All, func(c *game.Command) bool { return c.Advice != "" }) {
		fighting = []command{weighing}
	}
	if engine.Of(s.game) != nil {
		fighting = []command{
			weighing,
			{word: "auto", does: "fight on until something grave is at stake", run: s.startAuto, answers: true},
			{
				word:  "change",
				usage: "[N]",
				does:  "list the rolls that a power could still change, or go back to one",
				run:   s.change,
			},
		}
	}
	return slices.Concat(s.lookingCommands(), fighting, []command{
		{
			word:  "why",
			usage: "[N|all]",
			does:  "explain the last roll, the Nth last, or all since your last answer",
			run:   s.why,
		},
		{word: "undo", does: "take back the last line", run: s.undo},
		{word: "pace", usage: "[steady|brisk|full]", does: "choose how much is asked and shown", run: s.setPace},
		{word: "menu", does: "show the party and every option again", run: s.showMenu},
		{word: "dice", usage: "manual|auto", does: "roll real dice, or let Norn roll", run: s.setDice},
		{word: "roll", usage: "DICE|TABLE", does: "make a roll of your own, which changes nothing", run: s.roll},
		{
			word:  "chronicle",
			usage: "[FILE]",
			does:  "read the story so far, or export it as .md or .html",
			run:   s.chronicle,
		},
		{word: "save", usage: "[NAME]", does: "save now, or go on under another name or FOLDER/NAME", run: s.saveAs},
		{word: "help", usage: "[WORD]", does: "list what can be typed", run: s.help},
		{word: "quit", does: "stop; the game is saved", run: s.quit},
	}, s.authorCommands())
}

func cutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	if word == "?" {
		word = "help"
	}
	return text.Fold(word), strings.TrimSpace(rest)
}

// commandsBegun lists the words of the commands that begin with some letters.
func commandsBegun(commands []command, letters string) (words []string) {
	for _, c := range commands {
		if letters != "" && strings.HasPrefix(c.word, letters) {
			words = append(words, c.word)
		}
	}
	return words
}

// findCommand returns the one command that a word begins.
func findCommand(commands []command, word string, unknown *session.UnknownError) (int, error) {
	words := text.Each(commands, func(c command) string { return c.word })
	begun := commandsBegun(commands, word)
	switch near := text.Nearest(word, slices.Concat(unknown.Known, words, unknown.Unlisted)); {
	case len(begun) == 1:
		return slices.Index(words, begun[0]), nil
	case len(begun) > 1:
		return -1, fmt.Errorf("that could be %s; type more of it", text.Or(begun))
	case near != "":
		return -1, fmt.Errorf("%q is not something to type here; did you mean %q?", text.Clip(unknown.Word, 40), near)
	}
	return -1, fmt.Errorf("%w; `help` lists more", unknown)
}

func (s *Sitting) showMenu(*session.Question, string) error {
	s.whole = true
	return nil
}

func (s *Sitting) why(q *session.Question, which string) error {
	rolls := slices.DeleteFunc(slices.Clone(s.game.Recent()), func(e session.Event) bool { return e.Why == nil })
	if which != "all" && len(s.rolls) > len(rolls) {
		rolls = s.rolls
	}
	if changing, is := q.About.(roll.Changing); is {
		rolls = append(slices.Clip(rolls), s.words.Event(changing))
	}
	if len(rolls) == 0 {
		return errors.New("there is no roll to explain yet")
	}
	if which != "all" {
		n, err := strconv.Atoi(cmp.Or(which, "1"))
		if err != nil || n < 1 || n > len(rolls) {
			return fmt.Errorf("type why, why all, or why and a number from 1 to %d", len(rolls))
		}
		rolls = rolls[len(rolls)-n:][:1]
	}
	var sheet game.Sheet
	for _, roll := range rolls {
		sheet.Heading(roll.Text)
		for _, line := range roll.Why {
			sheet.Text("  " + line)
		}
	}
	s.Sheet(sheet)
	return nil
}

func (s *Sitting) odds(q *session.Question, _ string) error {
	sheet, err := s.Odds(s.game, q)
	if err == nil {
		s.Sheet(sheet)
	}
	return err
}

func (s *Sitting) startAuto(q *session.Question, _ string) error {
	s.pacing.Auto = engine.Of(s.game).State.Fighting() && q.Default.Given()
	if !s.pacing.Auto {
		return errors.New("auto plays a fight on, and none is waiting for you")
	}
	return nil
}

func (s *Sitting) change(_ *session.Question, which string) error {
	if s.Setup.Ironman {
		return errors.New("this is an ironman game, so a die can be changed only as it falls; " +
			"to be asked at every roll, see `orders`")
	}
	rolls := s.game.PastRolls()
	if len(rolls) == 0 {
		return errors.New("no roll is left that a power could change; each is settled by the next question, " +
			"or by the end of its encounter")
	}
	if which == "" {
		sheet := game.Sheet{Title: "Rolls that can be changed"}
		var rows [][]string
		for i, roll := range rolls {
			rows = append(rows, []string{"change " + strconv.Itoa(i+1), roll.Text})
		}
		sheet.Table(nil, rows)
		s.Sheet(sheet)
		s.numbering = "change "
		return nil
	}
	n, err := strconv.Atoi(which)
	if err != nil || n < 1 || n > len(rolls) {
		return fmt.Errorf("type change and a number from 1 to %d; `change` alone lists the rolls", len(rolls))
	}
	s.unsaved = true
	s.rolls = nil
	s.mustAsk = true
	s.game.Reopen(rolls[n-1])
	return nil
}

func (s *Sitting) undo(*session.Question, string) error {
	if s.Setup.Ironman {
		return errors.New("this is an ironman game, so there is no undo")
	}
	if !s.game.CanUndo() {
		return errors.New("there is nothing to undo in this sitting")
	}
	review, err := ReviewTurn(s.game.Content, &saves.Save{Setup: s.Setup, Position: s.game.UndoesTo()})
	if err != nil {
		return err
	}
	const cause = "The rules have changed since that line was typed."
	if problems := review.Problems(); problems != nil && !s.agrees(cause, "undo nothing", problems) {
		return nil
	}
	s.Notice("Undone.")
	s.unsaved = true
	s.rolls = nil
	s.mustAsk = true
	s.game.Undo()
	return nil
}
