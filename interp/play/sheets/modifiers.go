package sheets

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// changed names a value or a roll that a modifier changes.
func (r reader) changed(id string) string {
	if slices.Contains(rules.KeywordNames(rules.Values()), id) {
		return r.keyword("value_", id)
	}
	if roll := state.First(r.rules.AllRolls(), func(roll *rules.Roll) bool { return roll.ID == id }); roll != nil {
		return r.Common(roll.Name)
	}
	return id
}

func (r reader) modifier(m *rules.Modifier) string {
	c, to := r.clauses(), phrase.And(text.Each(m.To, r.changed))
	c.add(m.Set.Given(), "modifier_set", with("to", to), with("amount", r.dice(&m.Set)))
	if m.Per != nil {
		c.add(m.Add.Given(), "modifier_add_per", with("amount", r.signed(&m.Add)), with("to", to),
			with("counter", r.Common(m.Per.Name)))
	} else {
		c.add(m.Add.Given(), "modifier_add", with("amount", r.signed(&m.Add)), with("to", to))
	}
	c.add(m.Times.Under == 1, "modifier_times", with("to", to), with("times", m.Times.Over))
	c.add(m.Times.Under > 1, either(m.Rounding == "up", "modifier_fraction_up", "modifier_fraction_down"),
		with("to", to), with("fraction", fraction(m.Times)))
	c.add(m.AtLeast > 0, "modifier_at_least", with("to", to), with("amount", m.AtLeast))
	c.add(m.Die.Given(), "modifier_die", with("to", to), with("dice", r.dice(&m.Die)))
	c.add(m.Dice > 0, either(m.Keep == "best", "modifier_best", "modifier_sum"), with("to", to), with("dice", m.Dice))
	c.add(m.Auto != "", either(m.Auto == "pass", "modifier_passes", "modifier_fails"), with("to", to))
	c.add(m.Perilous, "modifier_perilous", with("to", to))
	c.add(m.Without != nil, "modifier_without", with("items", tags(m.Without)), with("to", to))
	for _, word := range m.Forbid {
		_, isDeed := rules.DeedNamed(word)
		c.said = append(c.said, either(isDeed, r.deed("forbid_", word), r.Say("modifier_bans",
			with("items", tags([]string{word})))))
	}
	for _, word := range m.Allow {
		c.said = append(c.said, r.deed("allow_", word))
	}
	return r.Say("modifier", with("changes", strings.Join(given(c.said...), "; ")),
		with("condition", r.guard(&m.When, &m.Unless)))
}

func fraction(f rules.Fraction) string { return fmt.Sprintf("%d/%d", f.Over, f.Under) }

// deed words the forbidding or the allowing of a deed. To allow what is allowed anyway has no words.
func (r reader) deed(prefix, word string) string {
	id := prefix + strings.ReplaceAll(word, "-", "_")
	return r.sayIf(phrase.SourceOf(id) != nil, id)
}

func (r reader) change(c *rules.Change) string {
	terms := r.clauses()
	terms.add(c.Rolls != nil, "change_only", with("rolls", phrase.Or(text.Each(c.Rolls, r.changed))))
	terms.add(c.Own, "change_own")
	terms.add(c.Final, "change_final")
	return r.Say("change_rule", with("how", r.keyword("change_", c.How)),
		with("condition", r.guard(&c.When, &c.Unless)), with("terms",
			strings.Join(append(r.limits(c.Cost, &c.Uses, rules.OneOuting), terms.said...), "; ")))
}
