package session

import (
	"slices"
	"strings"

	"norn/interp/core/phrase"
)

// A Question is a decision for the player. Its options are built only if a Player looks at them, so building them must
// change nothing.
type Question struct {
	ID string
	// About is what the rules ask about. A pack asks in its own Text and Notes instead.
	About Fact
	Text  string
	Notes []string
	// Default is what an empty line means. A question may have none.
	Default Option
	// Menu adds the options. It may repeat the default, but cannot bar it.
	Menu func(*Menu)
	// Whose is the id of the hero who is at stake, if there is one.
	Whose string
	// Advice is the move that a careful player would make, if the pack says, and Why is the pack's reason for it.
	Advice Move
	Why    string
	// Caution is a pack's warning, which Enter shows once before it takes the default.
	Caution string
	// Mode says when the question is not put to the player after all.
	Mode Mode
	// TakesRest is set if all the remaining words of a pack's command make one answer to it.
	TakesRest bool
	// Prose is set if the answer is the player's own words. A sentence is then never taken for a command.
	Prose bool
	// Free marks a prompt between turns. Grave marks a question at which a hero is at stake.
	Free, Grave bool
	// BetweenRolls marks a question that comes between rolls which belong together. Faces typed ahead are kept over it.
	BetweenRolls bool
	// ChangesRoll marks an offer to change a roll, whose answer leaves earlier rolls open to Reopen.
	ChangesRoll bool
	// Moot is set by an aside that has left nothing to decide. The default is then taken.
	Moot bool

	// Spell lists the other folded names of an id. Decide sets it.
	Spell func(id string) []string

	session *Session
}

// A Mode says when a question is answered without being put to the player.
type Mode uint8

const (
	// AlwaysPut is put even if it has only one answer.
	AlwaysPut Mode = iota
	// PutIfOpen is put only if there is more than one answer, and the party is not being made with its defaults.
	PutIfOpen
	// StoryChoice is put even if it has one answer, unless the words typed after a pack's command answer it.
	StoryChoice
	// ScriptQuestion is like PutIfOpen. The words typed after a pack's command answer it, and it can cancel that.
	ScriptQuestion
)

// An Option is one answer to a question.
type Option struct {
	Move
	// About is what the rules offer. A pack offers in its own Text instead, with the words for a button and any
	// warning.
	About                Fact
	Text, Label, Warning string
	// Cost is the money that it takes.
	Cost int
	// Group is a usage, such as "buy ITEM HERO". Options with the same group are shown as one line.
	Group string
	// Advice says when a careful player takes it.
	Advice string
	// Barred says why it cannot be taken now.
	Barred Refusal
	// Hidden options are accepted but not listed.
	Hidden bool
	// Edits marks an author's option, which steps outside the rules.
	Edits bool
	// An Aside is an option that does not answer the question. It is carried out, and the question is asked again.
	Aside bool
	// Kept marks an aside, such as a note, that stays in effect even if the turn is taken back.
	Kept bool
	// Form marks a hidden option that is shown all the same, as something to fill in.
	Form bool
	// Forfeits, if set, is what the option gives up for good. A person is asked whether they mean it.
	Forfeits Fact
	// Do carries the option out.
	Do func()
	// Parse is set if words may follow the move. It reads those words, and returns the function that carries the option
	// out.
	Parse func(tail string) (func(), error)
	// Tail names the words that may follow the move, in [brackets] if they can be left out.
	Tail string
}

// A Phrased describes an option of Norn's own that needs no more than a phrase for its label, and one for its text.
type Phrased struct {
	Label phrase.Message `json:"-"`
	Text  phrase.Message `json:"-"`
}

func (Phrased) Kind() string { return "offer" }

// Open reports whether the option can be taken now.
func (o *Option) Open() bool { return o.Barred.None() }

// Usage returns how the option is typed.
func (o *Option) Usage() string { return strings.TrimSpace(o.Line() + " " + o.Tail) }

// A Refusal says why something cannot be done. The zero Refusal is none.
type Refusal struct {
	Why Reason `json:"why"`
	// Who and What name those that it is about, and Need and Have are its numbers.
	Who  string `json:"who"`
	What string `json:"what"`
	Need int    `json:"need"`
	Have int    `json:"have"`
}

// A Reason is one of a closed list, which the rules declare. Its words are the phrase "refusal_REASON".
type Reason string

// Said is the reason of a refusal that a pack has worded itself. The words are in What.
const Said Reason = "said"

// Because returns a refusal in a pack's words, or none if there are none.
func Because(words string) Refusal {
	if words == "" {
		return Refusal{}
	}
	return Refusal{Why: Said, What: words}
}

// None reports whether nothing is refused.
func (r Refusal) None() bool { return r.Why == "" }

// Error lets a refusal be the error of a typed line. Unless its reason is Said, the text is only an id, which a screen
// must put into words.
func (r Refusal) Error() string {
	if r.Why == Said {
		return r.What
	}
	return string(r.Why)
}

// A Menu collects a question's options.
type Menu struct {
	// WithHidden is set when barred and hidden options are wanted too. Otherwise they
	// are dropped, and need not be built.
	WithHidden bool
	// Seeking, if set, is the first word of the only line that is wanted. Advised is set for a bot, which needs no long
	// list of options unless they have advice.
	Seeking string
	Advised bool
	// Ignores lists the values of advice that the bot would not follow just now.
	Ignores []string
	Options []Option
}

// Add adds an option.
func (m *Menu) Add(o Option) {
	if (m.WithHidden || o.Open() && !o.Hidden) && (m.Seeking == "" || !o.Given() || o.Word() == m.Seeking) {
		m.Options = append(m.Options, o)
	}
}

// Wants reports whether lines that begin with any of some words are worth building.
func (m *Menu) Wants(words ...string) bool {
	return m.Seeking == "" || slices.Contains(words, m.Seeking)
}

// WantsAdvice reports whether it is worth building a long list of options that have some value of advice, which may be
// empty.
func (m *Menu) WantsAdvice(advice string) bool {
	return !m.Advised || advice != "" && !slices.Contains(m.Ignores, advice)
}

// WantsReasons reports whether it is worth building options that can never be taken here, so that typing one gets a
// reason.
func (m *Menu) WantsReasons() bool { return m.WithHidden && m.Seeking == "" }

// Options lists what can be answered, with the default first.
func (q *Question) Options() []Option { return q.Fill(&Menu{}) }

// AllOptions also lists the barred and hidden ones.
func (q *Question) AllOptions() []Option { return q.Fill(&Menu{WithHidden: true}) }

// Fill lists the options in a menu, in place of any that it had.
func (q *Question) Fill(m *Menu) []Option {
	m.Options = m.Options[:0]
	if q.Default.Given() {
		m.Options = append(m.Options, q.Default)
	}
	if q.Menu != nil {
		q.Menu(m)
	}
	if q.session != nil {
		q.session.game.Asides(q, m)
	}
	for i := 1; i < len(m.Options) && q.Default.Given(); i++ {
		if repeat := &m.Options[i]; repeat.Move == q.Default.Move {
			if repeat.Open() {
				m.Options[0] = *repeat
			}
			m.Options = slices.Delete(m.Options, i, i+1)
			break
		}
	}
	return m.Options
}

// Find returns the answer whose Line is exactly this line, if its option can be taken.
func (q *Question) Find(line string) (Answer, bool) {
	if tail, is := q.Default.cut(line); is && tail == "" && q.Default.Given() && q.Default.Parse == nil {
		return Answer{Option: &q.Default}, true
	}
	m := &Menu{}
	m.Seeking, _, _ = strings.Cut(line, " ")
	for _, whole := range [...]bool{false, true} {
		var best *Option
		m.WithHidden = whole
		words, options := "", q.Fill(m)
		for i := range options {
			o := &options[i]
			if tail, is := o.cut(line); is && o.Open() && (tail == "" || whole && o.Parse != nil) &&
				(best == nil || len(tail) < len(words)) {
				best, words = o, tail
			}
		}
		if best != nil {
			choice, err := withWords(*best, words)
			return choice, err == nil
		}
	}
	return Answer{}, false
}

// An Answer is a Player's answer to a question. The zero Answer takes the default.
type Answer struct {
	Option *Option
	// Words is what followed the option's move.
	Words string
	// Auto marks an answer that the player did not type, so undo passes over it.
	Auto bool
}

// withWords returns the answer that takes an option, with the words that followed it.
func withWords(o Option, words string) (Answer, error) {
	if o.Parse != nil {
		var err error
		if o.Do, err = o.Parse(words); err != nil {
			return Answer{}, err
		}
	}
	return Answer{Option: &o, Words: words}, nil
}

// Line returns the answer as a line that Find would take back to it.
func (c Answer) Line() string { return strings.TrimSpace(c.Option.Line() + " " + c.Words) }

// Played reports whether the game asks the question. It is false for the host's own questions, such as whether to go on
// with a changed save.
func (q *Question) Played() bool { return q.session != nil }
