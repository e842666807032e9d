package host

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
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
	// Phrases is nil until the game is known.
	Phrases *phrase.Book
	// Person is set if a person reads the screen, and not a program.
	Person bool
	// Draws is set if the screen draws the party, and has a button for everything.
	Draws bool

	// only, if set, is the start of the options that the next prompt lists.
	only []Option
	// numbering, if set, is the command whose list was just shown. A number typed next picks from that list.
	numbering string
}

// UsePhrases has the console speak in the words of a game.
func (c *Console) UsePhrases(book *phrase.Book) {
	c.Phrases = book
	c.Screen.UsePhrases(book)
}

// Notice tells the player something that is not part of the game, in the words of a phrase.
func (c *Console) Notice(id string, slots ...phrase.Slot) {
	c.Remark("%s", c.Phrases.Say(id, slots...))
}

// confirm says what a setting now is, unless the screen shows that on its buttons.
func (c *Console) confirm(id string) {
	if !c.Draws {
		c.Notice(id)
	}
}

// Remark is a notice for an author, which has no phrase.
func (c *Console) Remark(format string, args ...any) {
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
			c.Error(c.Phrases.Say("line_too_long", phrase.With("limit", MaxLine>>10)))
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
			c.Error(c.Phrases.Say("no_such_number", phrase.With("number", n), phrase.With("highest", len(rows))))
		case len(rows[n-1]) == 0:
			c.Error(c.Phrases.Say("number_not_offered", phrase.With("number", n)))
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
			err = phrase.New("needs_more_listed", phrase.With("begun", partial.Begun))
		}
	}
	message := c.Phrases.Explain(err)
	if first, _, _ := strings.Cut(message, " "); !strings.ContainsAny(first, `/\`) { // A path keeps its case.
		message = c.Phrases.Sentence(message)
	}
	c.Error(message)
}

// A SideOption is an option of a question outside any game: a word, the label of its button, and what it does.
type SideOption struct{ Word, Label, Text string }

// Choose asks a question outside any game, and returns the word chosen. The first is the default.
func (c *Console) Choose(id, question string, answers ...SideOption) (string, error) {
	return c.choose(&session.Question{ID: id, Text: question}, answers)
}

// choose asks a question that is on no tape, and returns the word chosen. The first answer is the default.
func (c *Console) choose(q *session.Question, answers []SideOption) (string, error) {
	options := make([]session.Option, len(answers))
	for i, a := range answers {
		options[i] = session.Option{Move: game.Verb(a.Word), Label: a.Label, Text: a.Text}
	}
	game.Offer(q, options, session.Move{})
	for p := promptOf(sheets.Outside(c.Phrases), q); ; {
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
