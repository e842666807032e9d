package session

import (
	"slices"
	"strings"
)

// A Question is a decision for the player. Its options and notes are worked out
// only for a seat that looks at them, so building them must change nothing.
type Question struct {
	ID, Text string
	// Default is what an empty line means. A question may have none.
	Default Option
	// Menu adds the options. It may repeat the default, but cannot bar it.
	Menu func(*Menu)
	// Notes says what the player needs to know in order to decide.
	Notes func() []string
	// Roll is the roll that the question is about, if it is not yet told.
	Roll *Event
	// Whose is the id of the one who is at stake, if there is one.
	Whose string
	// Advice is the option that a careful player would take, if the pack says.
	Advice string
	// Free marks a prompt between turns, and Grave one where a hero is at stake.
	Free, Grave bool
	// Moot is set by an aside that has left nothing to decide. The default is then taken.
	Moot bool

	// Spell lists the other folded names of an id. Ask sets it.
	Spell func(id string) []string

	session *Session
}

// An Option is one answer to a question.
type Option struct {
	// ID is the line that chooses it, in words that are ids.
	ID, Text string
	// Group is the usage, such as "buy ITEM HERO", under which it and its like are shown.
	Group string
	// Advice says when a careful player takes it.
	Advice string
	// Barred says why it cannot be taken now.
	Barred string
	// Hidden options are accepted but not listed.
	Hidden bool
	// Edits marks an author's option, which steps outside the rules.
	Edits bool
	// An Aside does its work without answering, and the question is asked again.
	Aside bool
	// Kept marks an aside that is the player's own, and stands even if the turn is taken back.
	Kept bool
	// Form marks a hidden option that is shown all the same, as something to fill in.
	Form bool
	// Do carries the option out.
	Do func()
	// Parse is set if words may follow the id. It reads them, and returns Do.
	Parse func(tail string) (func(), error)
	// Tail names those words, in [brackets] if they may be left out.
	Tail string
}

// Usage returns how the option is typed.
func (o *Option) Usage() string { return strings.TrimSpace(o.ID + " " + o.Tail) }

// A Menu collects a question's options.
type Menu struct {
	// Whole is set when barred and hidden options are wanted too. Otherwise they
	// are dropped, and need not be built.
	Whole   bool
	Options []Option
}

// Add adds an option.
func (m *Menu) Add(o Option) {
	if m.Whole || o.Barred == "" && !o.Hidden {
		m.Options = append(m.Options, o)
	}
}

// Options lists what can be answered, with the default first.
func (q *Question) Options() []Option { return q.options(false) }

// AllOptions also lists the barred and hidden ones.
func (q *Question) AllOptions() []Option { return q.options(true) }

func (q *Question) options(whole bool) []Option {
	m := Menu{Whole: whole}
	if q.Menu != nil {
		q.Menu(&m)
	}
	if q.session != nil {
		q.session.game.Asides(q, &m)
	}
	if q.Default.ID == "" {
		return m.Options
	}
	first := q.Default
	if i := slices.IndexFunc(m.Options, func(o Option) bool { return o.ID == first.ID }); i >= 0 {
		if m.Options[i].Barred == "" {
			first = m.Options[i]
		}
		m.Options = slices.Delete(m.Options, i, i+1)
	}
	return slices.Insert(m.Options, 0, first)
}

// A Choice is a seat's answer. The zero Choice takes the default.
type Choice struct {
	Option *Option
	// Words is what followed the option's id.
	Words string
	// Auto marks an answer that the player did not type, so undo passes over it.
	Auto bool
}

// withWords returns the choice of an option, with the words that followed it.
func withWords(o Option, words string) (Choice, error) {
	if o.Parse != nil {
		var err error
		if o.Do, err = o.Parse(words); err != nil {
			return Choice{}, err
		}
	}
	return Choice{Option: &o, Words: words}, nil
}

// Line returns the choice as a line that means just that.
func (c Choice) Line() string { return strings.TrimSpace(c.Option.ID + " " + c.Words) }

// An Event is something that happened, told in one line.
type Event struct {
	Kind, Text string
	// Why explains a roll: each modifier's source and page.
	Why []string
}

// The kinds of event that the session itself tells.
const (
	Notice  = "notice"
	Refused = "refused"
)
