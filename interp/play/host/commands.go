package host

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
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
	own := func(word, usage, does string, run func(*session.Question, string) error) command {
		return command{word: word, usage: usage, does: s.words.Say(does), run: run}
	}
	all, g := s.lookingCommands(), engine.Of(s.game)
	if g != nil || slices.ContainsFunc(s.game.Content.Commands.All,
		func(c *game.Command) bool { return c.Advice != "" }) {
		all = append(all, own("odds", "", "help_odds", s.odds))
	}
	if g != nil {
		auto := own("auto", "", "help_auto", s.startAuto)
		auto.answers = true
		all = append(all, auto)
	}
	if g != nil && g.Rules.CanChangeDice() {
		all = append(all, own("change", "[N]", "help_change", s.change))
	}
	return slices.Concat(all, []command{
		own("advice", "[off|show|follow]", "help_advice", s.setAdvice),
		own("why", "[N|all]", "help_why", s.why),
		own("undo", "", "help_undo", s.undo),
		own("pace", "[steady|brisk|full]", "help_pace", s.setPace),
		own("menu", "", "help_menu", s.showMenu),
		own("dice", "manual|auto", "help_dice", s.setDice),
		own("roll", "DICE|TABLE", "help_roll", s.roll),
		own("chronicle", "[FILE]", "help_chronicle", s.chronicle),
		own("print", "[COMMAND]", "help_print", s.print),
		own("save", "[NAME]", "help_save", s.saveAs),
		own("help", "[WORD]", "help_help", s.help),
		own("quit", "", "help_quit", s.quit),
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
		return -1, session.Ambiguous(begun)
	case near != "":
		return -1, phrase.New("unknown_word", phrase.Typed(unknown.Word)).Suggesting(word, []string{near})
	}
	return -1, phrase.New("help_lists_more", phrase.With("problem", unknown.Message()))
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
		return phrase.New("why_nothing")
	}
	if which != "all" {
		n, err := strconv.Atoi(cmp.Or(which, "1"))
		if err != nil || n < 1 || n > len(rolls) {
			return phrase.New("why_usage", phrase.With("rolls", len(rolls)))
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
	sheet, err := s.Odds(s.game, q, s.Progress)
	if err == nil {
		s.Sheet(sheet)
	}
	return err
}

func (s *Sitting) startAuto(q *session.Question, _ string) error {
	s.pacing.Auto = engine.Of(s.game).State.Fighting() && q.Default.Given()
	if !s.pacing.Auto {
		return phrase.New("auto_no_fight")
	}
	return nil
}

func (s *Sitting) change(_ *session.Question, which string) error {
	if s.Setup.Ironman {
		return phrase.New("change_ironman")
	}
	rolls := s.game.PastRolls()
	if len(rolls) == 0 {
		return phrase.New("change_nothing")
	}
	if which == "" {
		sheet := game.Sheet{Title: s.words.Say("change_title")}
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
		return phrase.New("change_usage", phrase.With("rolls", len(rolls)))
	}
	s.unsaved = true
	s.rolls = nil
	s.mustAsk = true
	s.game.Reopen(rolls[n-1])
	return nil
}

func (s *Sitting) undo(*session.Question, string) error {
	if s.Setup.Ironman {
		return phrase.New("undo_ironman")
	}
	if !s.game.CanUndo() {
		return phrase.New("undo_nothing")
	}
	review, err := ReviewTurn(s.game.Content, &saves.Save{Setup: s.Setup, Position: s.game.UndoesTo()})
	if err != nil {
		return err
	}
	cause := phrase.New("undo_rules_changed")
	stop := phrase.New("offer_undo_nothing")
	if problems := review.Problems(); problems != nil && !s.agrees(cause, stop, problems) {
		return nil
	}
	s.Notice("undone")
	s.unsaved = true
	s.rolls = nil
	s.mustAsk = true
	s.game.Undo()
	return nil
}
