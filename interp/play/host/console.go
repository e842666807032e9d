package host

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// MaxLine is the most bytes that a typed line may have.
const MaxLine = 4 << 10

// Quit is the result of a sitting that ends before its game does.
const Quit = "quit"

// ErrQuit says that the player has quit, or that the input has ended.
var ErrQuit = errors.New(Quit)

// A Console is an input and a screen, such as a terminal or the page.
type Console struct {
	Input
	Screen
	// Person is set if a person reads the screen, and not a program.
	Person bool
	// Draws is set if the screen draws the party and the dice, and so needs the data of events.
	Draws bool

	// only, if set, is the start of the options that the next prompt lists.
	only []Option
	// numbering, if set, is the command whose list was just shown. A number typed next picks from that list.
	numbering string
}

// Notice tells the player something that is not part of the game.
func (c *Console) Notice(format string, args ...any) {
	c.Event(session.Event{Kind: session.NoticeKind, Text: fmt.Sprintf(format, args...)})
}

// read shows a prompt, and returns the next line with any number turned into its option.
func (c *Console) read(p Prompt, complete func(string) []string) (string, error) {
	for ; ; p.Again = true {
		p.Only, c.only = c.only, nil
		rows := c.Prompt(p)
		line, err := c.ReadLine(text.Clip(p.ID, 20)+"> ", complete)
		if errors.Is(err, io.EOF) {
			return "", ErrQuit
		}
		if len(line) > MaxLine {
			c.Error(fmt.Sprintf("That line is too long; the limit is %d KB.", MaxLine>>10))
			continue
		}
		line = strings.TrimSpace(text.Plain(strings.TrimPrefix(line, "\ufeff")))
		n, isNumber := number(line)
		command := c.numbering
		c.numbering = ""
		switch {
		case !isNumber || !p.Numbered:
			return line, nil
		case command != "":
			return command + line, nil
		case n < 1 || n > len(rows):
			c.Error(fmt.Sprintf("There is no option %d; type a number from 1 to %d, or a word.", n, len(rows)))
		case len(rows[n-1]) == 1:
			return rows[n-1][0].ID, nil
		default:
			c.only = rows[n-1]
		}
	}
}

func number(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// refuse says why a line will not do. If it begins some of the options, a person is shown those.
func (c *Console) refuse(options []Option, err error) {
	if partial, ok := errors.AsType[*session.PartialError](err); ok && c.Person {
		begun := state.Only(options, func(o Option) bool { return strings.HasPrefix(o.ID, partial.Begun+" ") })
		if len(begun) > 0 {
			c.only = begun
			err = fmt.Errorf("%q needs more; type one of these, or its number", partial.Begun)
		}
	}
	message := err.Error()
	if first, _, _ := strings.Cut(message, " "); !strings.ContainsAny(first, `/\`) { // A path keeps its case.
		message = text.Capital(message)
	}
	if !strings.HasSuffix(message, "?") && !strings.HasSuffix(message, ".") {
		message += "."
	}
	c.Error(message)
}

// A SideOption is an option of a question outside any game: a word, and what it does.
type SideOption struct{ Word, Text string }

// Choose asks a question outside any game, and returns the word chosen. The first is the default.
func (c *Console) Choose(id, question string, answers ...SideOption) (string, error) {
	return c.choose(&session.Question{ID: id, Text: question}, answers)
}

// choose asks a question that is on no tape, and returns the word chosen. The first answer is the default.
func (c *Console) choose(q *session.Question, answers []SideOption) (string, error) {
	options := make([]session.Option, len(answers))
	for i, a := range answers {
		options[i] = session.Option{Move: game.Verb(a.Word), Text: a.Text}
	}
	game.Offer(q, options, session.Move{})
	for p := promptOf(sheets.Narrator{}, q); ; {
		line, err := c.read(p, func(typed string) []string { return completeOptions(q, typed, nil) })
		if err != nil || strings.EqualFold(line, Quit) {
			return "", ErrQuit
		}
		p.Again = !strings.EqualFold(line, "help")
		if !p.Again {
			continue
		}
		choice, err := q.Match(line)
		if err == nil {
			return choice.Option.Verb, nil
		}
		c.refuse(p.Options, err)
	}
}
