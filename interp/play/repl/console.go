// Package repl is the seat of a person or a program that types lines: the prompts,
// the commands that work at any of them, and the autosave.
package repl

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"norn/interp/core/session"
	"norn/interp/core/text"
)

const resultQuit = "quit"

// ErrQuit says that the player has quit, or that the input has ended.
var ErrQuit = errors.New("quit")

// A Console is an input and a screen.
type Console struct {
	Input
	Screen
	// Stop, once closed, ends the input: the game is then saved and left as by quit.
	Stop <-chan struct{}

	// rows is what the numbers stand for.
	rows []Row
	only []session.Option
	// numbering, if set, is the command whose list the next number picks from.
	numbering string
}

// Notice tells the player something that is not part of the game.
func (c *Console) Notice(format string, args ...any) {
	c.Event(session.Event{Kind: session.Notice, Text: fmt.Sprintf(format, args...)})
}

// read shows a prompt, and returns the next line with any number turned into its option.
func (c *Console) read(p Prompt, complete func(string) []string) (string, error) {
	for ; ; p.Again = true {
		p.Only, c.only = c.only, nil
		c.rows = c.Prompt(p)
		line, err := c.await(text.Clip(p.ID, 20)+"> ", complete)
		if errors.Is(err, io.EOF) {
			return "", ErrQuit
		}
		if len(line) > maxLine {
			c.Error(fmt.Sprintf("That line is too long; the limit is %d KB.", maxLine>>10))
			continue
		}
		line = strings.TrimSpace(text.Plain(ansi.Strip(strings.TrimPrefix(line, "\ufeff"))))
		n, isNumber := number(line)
		command := c.numbering
		c.numbering = ""
		switch {
		case isNumber && command != "" && numbered(p.Question):
			return command + line, nil
		case !isNumber || !numbered(p.Question):
			return line, nil
		case n < 1 || n > len(c.rows):
			c.Error(fmt.Sprintf("There is no option %d; type a number from 1 to %d, or a word.", n, len(c.rows)))
		case len(c.rows[n-1]) == 1:
			return c.rows[n-1][0].ID, nil
		default:
			c.only = c.rows[n-1]
		}
	}
}

// await reads a line, unless the console is stopped first.
func (c *Console) await(prompt string, complete func(string) []string) (string, error) {
	type typed struct {
		line string
		err  error
	}
	select {
	case <-c.Stop:
		return "", io.EOF
	default:
	}
	next := make(chan typed, 1)
	go func() {
		line, err := c.ReadLine(prompt, complete)
		next <- typed{line, err}
	}()
	select {
	case <-c.Stop:
		return "", io.EOF
	case t := <-next:
		return t.line, t.err
	}
}

func number(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil
}

// refuse says why a line will not do. If it begins some options, those are listed.
func (c *Console) refuse(q *session.Question, err error) {
	if partial, ok := errors.AsType[*session.PartialError](err); ok {
		begun := slices.DeleteFunc(q.Options(), func(o session.Option) bool { return !strings.HasPrefix(o.ID, partial.Begun+" ") })
		if _, isText := c.Screen.(*Text); isText && len(begun) > 0 {
			c.only, err = begun, fmt.Errorf("%q needs more; type one of these, or its number", partial.Begun)
		}
	}
	message := err.Error()
	if !strings.ContainsAny(firstWord(message), `/\`) { // A path keeps its case.
		message = text.Capital(message)
	}
	if !strings.HasSuffix(message, "?") && !strings.HasSuffix(message, ".") {
		message += "."
	}
	c.Error(message)
}

// Choose asks a question outside any game, and returns the id of the option chosen.
// The first is the default.
func (c *Console) Choose(id, question string, options ...session.Option) (string, error) {
	q := &session.Question{ID: id, Text: question, Default: options[0], Menu: func(m *session.Menu) { m.Options = slices.Clone(options) }}
	for again := false; ; {
		line, err := c.read(Prompt{Question: q, Again: again}, func(typed string) []string { return completeOptions(q, typed, nil) })
		if err != nil || strings.EqualFold(line, "quit") {
			return "", ErrQuit
		}
		again = !strings.EqualFold(line, "help")
		if !again {
			continue
		}
		choice, err := q.Match(line)
		if err == nil {
			return choice.Option.ID, nil
		}
		c.refuse(q, err)
	}
}
