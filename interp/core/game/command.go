package game

import (
	"errors"
	"slices"
	"strings"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
)

// CancelOption is offered at every question of a command, and takes the command back.
const CancelOption = "cancel"

// Why any game may refuse something.
const (
	NotHere session.Reason = "not-here"
	// HasRolled bars the cancelling of a command that has rolled dice in an ironman game.
	HasRolled session.Reason = "has-rolled"
)

// CheckWord records a fault if a pack would take over a command that a player must always have. A pack may take over
// any other of Norn's commands.
func CheckWord(b *pack.Binder, at pack.Pos, word string) {
	if slices.Contains([]string{"help", "quit", "undo", "save", "state"}, word) {
		b.Addf(at, "%q is one of Norn's own commands; choose another word", word)
	}
}

// A typedCommand is a pack's command while it runs. The words typed after it
// answer its questions in order, and the rest are asked.
type typedCommand struct {
	line  string
	words []string
	// asked is what Session.Answers returned after the command's last question.
	asked int
	// thrown is what Session.Thrown returned as the command began.
	thrown int
}

// AddUnlessTaken calls build to add Norn's own options to the menu of a free prompt. It then drops any of those options
// whose word a pack's command has taken.
func (g *Game) AddUnlessTaken(m *session.Menu, build func(*session.Menu)) {
	from := len(m.Options)
	build(m)
	if len(g.Content.Commands.All) > 0 {
		m.Options = m.Options[:from+len(slices.DeleteFunc(m.Options[from:], func(o session.Option) bool {
			return g.Content.Commands.Get(o.Word()) != nil
		}))]
	}
}

// Commands adds the packs' commands to the menu of a free prompt.
func (g *Game) Commands(m *session.Menu, prompt string) {
	if len(g.Content.Commands.All) > 0 {
		g.LookAfresh()
	}
	for _, command := range g.Content.Commands.All {
		if !m.Wants(command.ID) || !m.WantsAdvice(command.Advice) {
			continue
		}
		option := session.Option{Move: Verb(command.ID), Text: command.Text, Label: command.Name,
			Advice: command.Advice}
		g.TakeWords(&option, command.Usage, func() {
			g.Call(command.Script.Script, RunHook, g.self(&command.Entry), nil)
		})
		if command.At != nil && !slices.Contains(command.At, prompt) {
			option.Barred = session.Refusal{Why: NotHere}
		} else if command.Script.Hears(BarredHook) {
			option.Barred = g.Barred(command.Script.Script, g.self(&command.Entry), nil)
		}
		m.Add(option)
	}
}

// FreeWords lists the commands that work only between turns.
func (g *Game) FreeWords() []string { return append(g.Engine.Words(), g.Content.Commands.IDs()...) }

// TakeWords makes an option work like a pack's command: the words that are typed after it answer its script's questions
// in order.
func (g *Game) TakeWords(o *session.Option, usage string, run func()) {
	line := o.Line()
	typed := func(words []string) {
		outer := g.command
		g.command = &typedCommand{line, words, g.Answers(), g.Thrown()}
		run()
		if left := g.command.words; len(left) > 0 {
			g.refuseWords(g.Phrases.Say("too_many_words", phrase.Typed(strings.Join(left, " ")),
				phrase.With("command", line), phrase.With("usage", usage)))
		}
		g.command = outer
	}
	o.Do = func() { typed(nil) }
	if usage != "" {
		o.Tail = "[" + usage + "]"
		o.Parse = func(tail string) (func(), error) { return func() { typed(splitWords(tail)) }, nil }
	}
}

// refuseWords takes a command back because of the words that were typed after it. If the rules have since asked a
// question of their own, it is too late for that, and only the words are dropped.
func (g *Game) refuseWords(reason string) {
	if g.command.asked == g.Answers() {
		g.Refuse(reason)
	}
	g.command.words = nil
	g.Tell(session.Notice{Text: reason})
}

// splitWords splits at spaces, but keeps a "quoted name" together.
func splitWords(line string) []string {
	var words []string
	for i, part := range strings.Split(strings.NewReplacer("“", `"`, "”", `"`).Replace(line), `"`) {
		if i%2 == 0 {
			words = append(words, strings.Fields(part)...)
		} else {
			part = strings.TrimSpace(part)
			if part != "" {
				words = append(words, part)
			}
		}
	}
	return words
}

// answerAhead answers a question from the words that were typed after a command. It uses as many of them as make an
// answer.
func (g *Game) answerAhead(q *session.Question) {
	q.Spell = g.Spellings
	words := g.command.words
	takesAnything := slices.ContainsFunc(q.AllOptions(), func(o session.Option) bool { return !o.Given() })
	n := len(words)
	if takesAnything && !q.TakesRest {
		n = 1
	}
	var err error
	for ; n > 0; n-- {
		var choice session.Answer
		if choice, err = q.Match(strings.Join(words[:n], " ")); err == nil {
			g.command.words = words[n:]
			choice.Option.Do()
			return
		}
	}
	if _, unknown := errors.AsType[*session.UnknownError](err); unknown {
		err = phrase.New("bad_answer_ahead", phrase.With("question", q.Text), phrase.With("problem", phrase.Of(err)))
	}
	g.refuseWords(g.Phrases.Explain(err))
	g.Ask(q)
}

// Completions lists what Tab offers after a pack's command.
func (g *Game) Completions(command *Command) []string {
	var words []string
	for _, source := range command.Complete {
		if name, inStore := strings.CutPrefix(source, "store."); inStore {
			words = append(words, g.Progress.Stores.IDs(command.Pack.ID, name)...)
		} else if kind := g.Content.Binder.Kind(source); kind != nil {
			words = append(words, g.Known().IDs(kind.Name)...)
		}
	}
	return words
}

// cancel takes a command back, and says so. It does not return.
func (g *Game) cancel(command *typedCommand) {
	taken := "command_cancelled"
	if g.Thrown() > command.thrown {
		taken = "command_cancelled_with_dice"
	}
	g.Notify(taken, phrase.With("command", command.line))
	g.Fail(nil)
}
