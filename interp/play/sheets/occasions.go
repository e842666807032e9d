package sheets

import (
	"cmp"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/rules"
)

// Rule is one rule of an entry, in words.
type Rule struct {
	// When says when it comes into play. It is empty for one that always does.
	When string `json:"when,omitempty"`
	What string `json:"what"`
}

func (r Rule) String() string { return either(r.When != "", r.When+": ", "") + r.What }

// RulesOf words an entry's modifiers, triggers, actions, effects and choices. Unless whole is set, it leaves out what
// a room hides from those who stand in it.
func RulesOf(c game.Catalogue, entry game.Described, whole bool) []Rule {
	return readerOf(c, nil).rulesOf(entry, whole)
}

func (r reader) ruleRows(all []Rule) (rows [][]string) {
	for _, rule := range all {
		rows = append(rows, []string{cmp.Or(rule.When, r.Say("when_always")), rule.What})
	}
	return rows
}

func (r reader) rulesOf(entry game.Described, whole bool) (all []Rule) {
	carrier := rules.CarrierOf(entry)
	for i := 0; carrier != nil && i < len(carrier.Modifiers); i++ {
		if m := &carrier.Modifiers[i]; !m.Shorthand {
			all = append(all, Rule{What: r.modifier(m)})
		}
	}
	if carrier != nil && carrier.Change != nil {
		all = append(all, Rule{What: r.change(carrier.Change)})
	}
	_, isDungeon := entry.(*rules.Dungeon)
	for _, owned := range rules.EffectsOf(entry) {
		part, name, _ := strings.Cut(owned.Part, ".")
		if owned.Trigger != nil {
			name = owned.Trigger.Hook.Name()
		}
		if !whole && part != "actions" && (isDungeon || part == "enter" || part == "again" || part == "search") {
			continue
		}
		who, what := r.subject(usualSubject(entry, owned)), ""
		if r.mayTell(owned.Effect, entry.Heading().Key()+"."+owned.Part) {
			what = r.sentence(owned.Effect, who)
			if t := owned.Trigger; t != nil {
				what = sentences(r.sayIf(t.Text != "", "effect_say", with("words", t.Text)), what)
			}
		}
		if part == "actions" && (what == "" || carrier.Actions[name].Script.Script != nil) {
			what = sentences(r.Sentence(carrier.Actions[name].Text), what)
		}
		if what != "" {
			all = append(all, Rule{r.occasion(entry, part, name), what})
		}
		all = append(all, r.choices(owned.Effect, who, "")...)
	}
	return all
}

// occasion says when an effect is played, by the part of its entry that it is written in.
func (r reader) occasion(entry game.Described, part, name string) string {
	switch part {
	case "":
		return ""
	case "actions":
		return name + bracketed(r.terms(rules.CarrierOf(entry).Actions[name])...)
	case "steps":
		return r.Say("when_step", with("step", entry.(*rules.Quest).StepIndex(name)+1))
	case "every_room":
		return r.Say("when_any_room", with("when", r.keyword("when_", name)))
	}
	return r.keyword("when_", cmp.Or(name, part))
}

// usualSubject returns the word for whom an effect applies to if it has no `who`.
func usualSubject(entry game.Described, owned rules.Owned) string {
	if owned.Action != nil && owned.Action.Target != "" {
		return "target"
	}
	switch entry := entry.(type) {
	case *rules.Class, *rules.Item, *rules.Trait:
		return rules.WhoUser
	case *rules.Counter:
		return either(entry.Shared, rules.WhoEach, rules.WhoUser)
	}
	if t := owned.Trigger; t != nil && t.Hook.AboutHero() && t.Hook != rules.HeroLost {
		return rules.WhoUser
	}
	return rules.WhoEach
}

// limits words a cost, and a number of uses in a span.
func (r reader) limits(cost int, uses *dice.Expr, per rules.Span) []string {
	return given(either(cost > 0, r.Money(cost), ""), r.sayIf(uses.Given(), "terms_uses",
		with("uses", r.dice(uses)), with("span", r.span(per))))
}

func (r reader) terms(a *rules.Action) []string {
	c := r.clauses()
	c.said = given(r.Or(r.keywords("at_", a.At)))
	if a.Target != "" {
		c.said = append(c.said, r.keyword("aimed_", a.Target))
	}
	c.said = append(c.said, r.limits(a.Cost, &a.Uses, a.Per)...)
	c.add(a.Uses.Given() && a.Pool != a.ID, "terms_pool", with("pool", a.Pool))
	c.add(a.Spends, "terms_spends")
	c.add(a.ThenAttack, "terms_then_attack")
	return c.said
}

func (r reader) once(once rules.Once) string {
	if once.Span == "" {
		return ""
	}
	return r.Say("terms_once", with("span", r.span(once.Span)))
}

// choices words the choices in an effect, numbered, and after each those that it leads to.
func (r reader) choices(e *rules.Effect, who, prefix string) (all []Rule) {
	if e == nil {
		return nil
	}
	all = append(r.choices(e.Pass, who, prefix), r.choices(e.Fail, who, prefix)...)
	who = either(e.Who == rules.WhoOne, r.subject("that"), who)
	for i, c := range e.Options {
		if !r.knows(c.Key) {
			continue
		}
		number := prefix + strconv.Itoa(i+1) + "."
		outcome := r.Say("choice_unmet")
		if r.mayTell(&c.Effect, c.Key) {
			outcome = cmp.Or(r.sentence(&c.Effect, who), r.Say("choice_idle"))
		}
		all = append(all, Rule{number + " " + c.Text + bracketed(either(c.Cost > 0, r.Money(c.Cost), ""),
			r.once(c.Once)), outcome})
		all = append(all, r.choices(&c.Effect, who, number)...)
	}
	return all
}

// mayTell reports whether the effect with a key is known to the reader, with all that it names.
func (r reader) mayTell(e *rules.Effect, key string) bool {
	return r.knows(key) && !r.rules.Spoils(e.Keys(), r.knows)
}
