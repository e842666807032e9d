package sheets

import (
	"cmp"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/family/facts"
	"norn/interp/play/adviser"
)

// Reason says why some advice is given, in a sentence.
func (n Narrator) Reason(advice adviser.Advice) string {
	o := advice.Option
	hero, does, money := "", o.Text, ""
	if using, is := o.About.(facts.Using); is {
		does = using.Action.Text
	}
	if n.engine != nil {
		hero, money = n.heroName(o), n.moneyName()
	}
	name := cmp.Or(advice.About, n.whose(nil))
	slots := []phrase.Slot{with("hero", hero), with("name", name), with("does", strings.TrimSuffix(does, ".")),
		with("money", money)}
	if advice.Why != "" && advice.Lesson == adviser.SeekFate {
		return sentences(n.Say(string(advice.Lesson), slots...), n.Sentence(advice.Why))
	}
	return n.Sentence(cmp.Or(advice.Why, n.Say(string(advice.Lesson), slots...)))
}
