package host

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/play/adviser"
)

// How much the player hears of the adviser.
const (
	AdviceOff = "off"
	// AdviceShow names any advice beside the prompt.
	AdviceShow = "show"
	// AdviceFollow also makes it the default.
	AdviceFollow = "follow"
)

// AdviceModes lists the values of the command `advice`.
func AdviceModes() []string { return []string{AdviceOff, AdviceShow, AdviceFollow} }

// TakeAdvice is the line that takes the advice.
const TakeAdvice = "!"

// Advice is a line that Norn would type, and its reason.
type Advice struct {
	ID  string `json:"id"`
	Why string `json:"why"`
	// Label is the words for its button.
	Label string `json:"-"`
}

// AdviceMode returns how much this sitting's player hears of the adviser.
func (s *Sitting) AdviceMode() string { return cmp.Or(s.Setup.Advice, s.UsualAdvice, AdviceOff) }

func (s *Sitting) isFollowing() bool { return s.AdviceMode() == AdviceFollow }

// followsAdvice reports whether advice has taken the place of the present question's default.
func (s *Sitting) followsAdvice() bool { return s.isFollowing() && s.advice.Given() }

func (s *Sitting) setAdvice(q *session.Question, typed string) error {
	i := slices.IndexFunc(AdviceModes(), func(mode string) bool {
		return strings.HasPrefix(mode,
			strings.ToLower(typed))
	})
	if typed != "" && i < 0 {
		return phrase.New("no_such_advice", phrase.Typed(typed)).Suggesting(typed, AdviceModes())
	} else if typed != "" {
		s.Setup.Advice, s.unsaved = AdviceModes()[i], true
		s.adviser.Memory.Declined = nil
		s.consult(q)
	}
	s.confirm(map[string]string{
		AdviceOff:    "advice_is_off",
		AdviceShow:   "advice_is_shown",
		AdviceFollow: "advice_is_followed",
	}[s.AdviceMode()])
	return nil
}

func (s *Sitting) noAdvice() error {
	if s.AdviceMode() == AdviceOff {
		return phrase.New("advice_is_off")
	}
	return phrase.New("no_advice")
}

// consult asks the adviser about a question. If lines have been undone, the adviser first forgets them too.
func (s *Sitting) consult(q *session.Question) {
	for last := len(s.memories) - 1; last >= 0 && s.memories[last].step >= s.game.Steps(); last-- {
		s.adviser.Memory, s.memories = s.memories[last].Memory, s.memories[:last]
	}
	s.advice = adviser.Advice{}
	if s.AdviceMode() != AdviceOff {
		s.advice = s.adviser.Advise(q)
	}
}

// A memoryAt is what the adviser remembered before some line was typed.
type memoryAt struct {
	adviser.Memory
	step int
}

// heed tells the adviser how a question was answered, and whether that turned its advice down.
func (s *Sitting) heed(q *session.Question, choice session.Answer) {
	const mostKept = 250 // More than undo reaches.
	s.memories = s.memories[max(len(s.memories)-mostKept, 0):]
	s.memories = append(s.memories, memoryAt{s.adviser.Memory.Clone(), s.game.Steps()})
	if s.advice.Given() && !s.isFollowing() {
		s.adviser.NoteDeclined(q, s.advice, choice)
	}
	s.adviser.Note(q, choice)
}

// addAdvice puts any advice in a prompt. If it is to be followed it becomes the default, and so is listed.
func (s *Sitting) addAdvice(q *session.Question, p *Prompt) {
	if !s.advice.Given() {
		return
	}
	option := worded(s.words, q, *s.advice.Option)
	option.ID = s.advice.Line()
	p.Advice = &Advice{option.ID, s.words.Reason(s.advice), option.Label}
	if !s.isFollowing() {
		return
	}
	p.Default = option.ID
	if !slices.ContainsFunc(p.Options, func(o Option) bool { return o.ID == option.ID }) {
		option.Usage, option.Group = option.ID, ""
		p.Options = append(p.Options, option)
	}
}
