package sheets

import (
	"cmp"
	"errors"
	"strings"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// Refusal says why something cannot be done.
func (n Narrator) Refusal(r session.Refusal) string {
	price := ""
	switch {
	case r.None(), r.Why == session.Said:
		return r.What
	case r.Why == facts.NoUses:
		r.What = n.span(rules.Span(r.What))
	case n.rules != nil:
		price = n.Money(r.Need)
	}
	return n.Say("refusal_"+strings.ReplaceAll(string(r.Why), "-", "_"), with("who", cmp.Or(r.Who, n.whose(nil))),
		with("what", r.What), with("need", r.Need), with("have", r.Have), with("price", price))
}

// Match finds the answer that a line means, as Question.Match does, and puts any refusal into words.
func (n Narrator) Match(q *session.Question, line string) (session.Answer, error) {
	choice, err := q.Match(line)
	if refusal, is := errors.AsType[session.Refusal](err); is {
		err = errors.New(n.Refusal(refusal))
	}
	return choice, err
}
