// Package host runs one sitting at a game: its prompts, the commands that work at any of them, undo, reload and the
// autosave. It knows no terminal and no disk. A Console shows the game and reads lines, and a Store keeps it.
package host

import (
	"encoding/json"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/view"
	"norn/interp/play/sheets"
	"norn/saves"
)

// An Input supplies typed lines.
type Input interface {
	// ReadLine returns io.EOF when the player has gone. Complete lists the words that
	// could end what has been typed so far.
	ReadLine(prompt string, complete func(typed string) []string) (string, error)
}

// A Screen is where play is shown.
type Screen interface {
	// UsePhrases gives the screen the words of the game that is being played.
	UsePhrases(*phrase.Book)
	Event(session.Event)
	Error(message string)
	Sheet(game.Sheet)
	// Progress shows the first figures of a sheet that is still being worked out.
	Progress(game.Sheet)
	State(json.RawMessage)
	View(view.View)
	// Prompt shows a question, and returns what each number now stands for. A number that stands for nothing has an
	// empty row.
	Prompt(Prompt) []Row
	End(result string)
	// Width is the room for a drawing, or 0 if none should be drawn.
	Width() int
}

// A Store keeps a sitting's game, and the documents written from it.
type Store interface {
	// Place names the save, for messages.
	Place() string
	Write(*saves.Save) error
	// Move writes a save under a typed name, and keeps the game there from now on. It returns
	// that name, or "" if it is the old one. Only if anywhere is set may it name another folder.
	Move(typed string, anywhere bool, save *saves.Save) (name string, err error)
	// Export writes a new document. With numbered, it finds a name like that one which is free.
	Export(name, content string, numbered bool) (written string, err error)
}

// A Prompt is a question in words.
type Prompt struct {
	// Asked is the question itself.
	Asked    *session.Question
	ID, Text string
	Notes    []string
	// Options lists what can be answered. Default is the id of the one that Enter takes, if any does.
	Options []Option
	Default string
	// Advice is set if Norn would do something else than the question's own default.
	Advice *Advice
	// Forms lists the options that take words of the player's own.
	Forms []Option
	// Barred lists the options that would be listed if they could be taken.
	Barred []session.Option
	// Only, if set, narrows the options to those that the player has begun to type.
	Only []Option
	// Members and Common are the state of the party.
	Members [][]string
	Common  string
	// Free marks a prompt between turns. InFight marks a prompt whose notes already show the party.
	Free, InFight bool
	// Numbered is set if a typed number picks a row, and is not itself an answer.
	Numbered bool
	// Again is set when nothing has happened since the question was last shown.
	Again bool
	// Brief is set if it is enough to show what has changed. Lives then has a few words on each member. Routine says
	// that the options need explaining only once.
	Brief, Routine bool
	Lives          []string
	// Warning is what the player must not miss, and so is shown for as long as it is true.
	Warning string
}

// An Option is an answer in words.
type Option struct {
	session.Move
	// Of is the option itself.
	Of session.Option
	// ID is the line that chooses it, and Usage that line with any words that may follow.
	ID, Usage string
	sheets.Offer
	// Group is the usage under which this option and others like it are shown as one line.
	Group string
}

// A Row is one numbered line of a prompt: an option, or a group of them.
type Row []Option

// promptOf words a question.
func promptOf(n sheets.Narrator, q *session.Question) Prompt {
	p := Prompt{
		Asked:    q,
		ID:       q.ID,
		Text:     n.Question(q),
		Notes:    n.Notes(q),
		Warning:  n.Alerts(q),
		Default:  q.Default.Line(),
		Free:     q.Free,
		InFight:  facts.InFight(q),
		Numbered: q.ID != session.DiceQuestion,
	}
	for _, o := range q.Options() {
		_, isNumber := number(o.Line())
		p.Options = append(p.Options, worded(n, q, o))
		p.Numbered = p.Numbered && !isNumber
	}
	for _, o := range q.AllOptions() {
		if o.Form || !o.Given() {
			p.Forms = append(p.Forms, worded(n, q, o))
		} else if !o.Open() && !o.Hidden {
			p.Barred = append(p.Barred, o)
		}
	}
	return p
}

func worded(n sheets.Narrator, q *session.Question, o session.Option) Option {
	return Option{o.Move, o, o.Line(), o.Usage(), n.Option(q, &o), o.Group}
}
