package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// Rule is one rule of an entry, in words.
type Rule struct {
	// When says when it comes into play. It is empty for one that always does.
	When string `json:"when,omitempty"`
	What string `json:"what"`
}

func (r Rule) String() string { return either(r.When != "", r.When+": ", "") + r.What }

// RulesOf words an entry's modifiers, triggers, actions, effects and choices. Unless whole is
// set, it leaves out what a room hides from those who stand in it.
func RulesOf(c game.Catalogue, entry game.Described, whole bool) []Rule {
	return readerOf(c, nil).rulesOf(entry, whole)
}

func (r reader) rulesOf(entry game.Described, whole bool) (all []Rule) {
	carrier := rules.CarrierOf(entry)
	for i := 0; carrier != nil && i < len(carrier.Modifiers); i++ {
		if m := &carrier.Modifiers[i]; !m.Shorthand {
			all = append(all, Rule{What: r.modifier(m)})
		}
	}
	_, isDungeon := entry.(*rules.Dungeon)
	for _, owned := range rules.EffectsOf(entry) {
		part, name, _ := strings.Cut(owned.Part, ".")
		when := cmp.Or(occasions[owned.Part], occasions[name])
		switch {
		case part == "actions":
			when = name + r.terms(carrier.Actions[name])
		case part == "steps":
			when = "After the step " + name
		case !whole && (isDungeon || part == "enter" || part == "again" || part == "search"):
			continue
		case part == "every_room":
			when += ", in any room"
		}
		who := usualSubject(entry, owned)
		what := ""
		if r.mayTell(owned.Effect, entry.Heading().Key()+"."+owned.Part) {
			what = r.sentence(owned.Effect, who)
		}
		if part == "actions" && (what == "" || carrier.Actions[name].Script.Script != nil) {
			what = strings.TrimSpace(text.Capital(carrier.Actions[name].Text) + ". " + what)
		}
		if what != "" {
			all = append(all, Rule{when, what})
		}
		all = append(all, r.choices(owned.Effect, who, "")...)
	}
	return all
}

// usualSubject says whom an effect applies to if it has no `who`.
func usualSubject(entry game.Described, owned rules.Owned) string {
	part, name, _ := strings.Cut(owned.Part, ".")
	switch entry.(type) {
	case *rules.Class, *rules.Item, *rules.Trait:
		if part == "on" || rules.CarrierOf(entry).Actions[name].Target == "" {
			return "the hero"
		}
	}
	switch c := rules.CarrierOf(entry); {
	case part == "actions" && c.Actions[name].Target != "":
		return "the target"
	case part == "on" && c.On[name].Hook.AboutHero():
		return "the hero"
	}
	return "each hero"
}

// occasions holds the words for when an effect is played, by its hook or by the key that it is written under.
var occasions = map[string]string{
	"reward":              "As a reward",
	"enter":               "On entering",
	"again":               "On returning",
	"search":              "On searching",
	"door":                "On first opening a door",
	"game_start":          "As the game begins",
	"phase_start":         "As a phase begins",
	"outing_start":        "On setting out",
	"outing_end":          "On reaching a town",
	"table_result":        "When a table is rolled",
	"before_roll":         "Before a test",
	"after_roll":          "After a test",
	"encounter_start":     "As the foes appear",
	"reaction":            "As the foes react",
	"fight_start":         "As a fight begins",
	"foe_turn":            "On the foe's turn",
	"hero_turn":           "On a hero's turn",
	"attack_damage":       "When an attack wounds",
	"after_attack":        "After an attack",
	"before_hero_wounded": "Before a hero is wounded",
	"after_defence":       "After a defence",
	"wounding_blow":       "When a blow wounds",
	"fumbled_defence":     "On a natural 1 in defence",
	"before_foe_wounded":  "Before a foe is wounded",
	"foe_defeated":        "When a foe is defeated",
	"hero_lost":           "When a hero is lost",
	"fight_end":           "After a fight",
	"encounter_end":       "After an encounter",
	"arrive":              "On reaching a region",
	"town_enter":          "On entering a town",
	"level_gained":        "On gaining a level",
	"hero_joined":         "When a hero joins",
	"quest_start":         "As a quest opens",
	"quest_end":           "As a quest ends",
	"before_treasure":     "When money is found",
	"dungeon_enter":       "On entering a dungeon",
	"room_enter":          "On coming into a room",
	"dungeon_done":        "On leaving a dungeon with its goal met",
	"dungeon_leave":       "On leaving a dungeon",
}

func (r reader) money(amount string) string { return amount + " " + r.Party.Money.Word() }

func (r reader) span(s rules.Span) string {
	return either(s == rules.OneOuting, r.Words.Outing, string(s))
}

// terms words what an action costs, and how often it can be used.
func (r reader) terms(a *rules.Action) string {
	return bracketed(either(a.Cost > 0, r.money(strconv.Itoa(a.Cost)), ""),
		either(a.Uses.Given(), a.Uses.String()+" per "+r.span(a.Per), ""), either(a.Spends, "once", ""))
}

// bracketed puts some remarks in brackets, to follow other words. It leaves out the empty remarks.
func bracketed(remarks ...string) string {
	remarks = slices.DeleteFunc(remarks, func(remark string) bool { return remark == "" })
	return either(len(remarks) > 0, " ("+strings.Join(remarks, "; ")+")", "")
}

// choices words the choices in an effect, numbered, and after each those that it leads to.
func (r reader) choices(e *rules.Effect, who, prefix string) (all []Rule) {
	if e == nil {
		return nil
	}
	all = append(r.choices(e.Pass, who, prefix), r.choices(e.Fail, who, prefix)...)
	for i, c := range e.Options {
		who := either(e.Who == rules.WhoOne, "that hero", who)
		number := prefix + strconv.Itoa(i+1) + "."
		if !r.knows(c.Key) {
			continue
		}
		terms := bracketed(either(c.Cost > 0, r.money(strconv.Itoa(c.Cost)), ""),
			either(c.Once.Span != "", "once per "+r.span(c.Once.Span), ""))
		outcome := "It leads on to " + unmet + "."
		if r.mayTell(&c.Effect, c.Key) {
			outcome = cmp.Or(r.sentence(&c.Effect, who), "Nothing more happens.")
		}
		all = append(all, Rule{number + " " + c.Text + terms, outcome})
		all = append(all, r.choices(&c.Effect, who, number)...)
	}
	return all
}

// mayTell reports whether the effect with a key is known to the reader, with all that it names.
func (r reader) mayTell(e *rules.Effect, key string) bool {
	return r.knows(key) && !r.Spoils(e.Keys(), r.knows)
}

func (r reader) sentence(e *rules.Effect, who string) string {
	said := r.effect(e, who)
	return text.Capital(said) + either(said == "" || strings.HasSuffix(said, "”"), "", ".")
}

var subjects = map[string]string{
	rules.WhoUser:   "the hero",
	rules.WhoEach:   "each hero",
	rules.WhoOthers: "each of the others",
	rules.WhoOne:    "one hero",
	rules.WhoFirst:  "the first hero",
	rules.WhoLast:   "the last hero",
	rules.WhoRandom: "a random hero",
	rules.WhoFoe:    "the foe",
	rules.WhoFoes:   "each group of foes",
	rules.WhoParty:  "the party",
	rules.WhoWorld:  "the world",
}

// A clauses collects the parts of a sentence.
type clauses []string

func (c *clauses) add(given bool, words string) {
	if given {
		*c = append(*c, words)
	}
}

// effect words an effect, which may be nil, in the order that it plays.
func (r reader) effect(e *rules.Effect, who string) string {
	if e == nil {
		return ""
	}
	who = cmp.Or(subjects[e.Who], who)
	if e.Count > 1 {
		who = fmt.Sprintf("each of %s heroes",
			either(e.Who == rules.WhoRandom, fmt.Sprintf("%d random", e.Count),
				fmt.Sprintf("the %s %d", e.Who, e.Count)))
	}
	var c clauses
	c.add(e.Say+e.Chronicle != "", "“"+strings.TrimSpace(e.Say+" "+e.Chronicle)+"”")
	c.add(e.Personal, who+" "+r.personal(e)+saveWords(e))
	c.add(e.Mark != nil, "the world remembers "+text.And(e.Mark))
	c.add(e.Unmark != nil, "the world forgets "+text.And(e.Unmark))
	c.add(e.TagRoom != nil, "the room becomes "+text.And(e.TagRoom))
	c.add(e.SecretDoor, "a secret door is found")
	if e.Summon != nil {
		c.add(true, e.Summon.Monster.Name+" ("+cmp.Or(e.Summon.Count.String(), e.Summon.Monster.Count.String())+
			") join the fight")
	}
	c.add(e.Foes != "", "the foes "+
		either(e.Foes == "paid", "take it as payment", strings.ReplaceAll(e.Foes, "-", " ")))
	c.add(e.Share.Given(), "the party shares "+r.money(e.Share.String()))
	c.add(e.Treasure != nil, treasure(e.Treasure, "a treasure roll at "))
	c.add(e.Test != nil || e.Chance.Die.Given() || e.Meet != nil, r.trial(e, who))
	c.add(e.Then != nil, "then "+text.And(text.Each(e.Then, func(next game.Ref) string {
		return r.name(next.Described)
	})))
	if e.Shop != nil {
		c.add(true, r.shop(e.Shop))
	}
	c.add(e.Run != "", "the party runs"+either(e.Run == "clean", ", with no parting blow", ""))
	c.add(e.Go != "", "the party is put in "+r.roomName(e.Go))
	c.add(e.Leave, "the party is put out of the dungeon")
	c.add(e.Arrive != "", "the journey ends at its "+e.Arrive)
	c.add(e.Finish != "", "the game is "+e.Finish)
	c.add(e.Options != nil, "the player chooses"+bracketed(e.Question))
	if guard := strings.TrimPrefix(r.guard(&e.When, &e.Unless), ", "); guard != "" {
		return guard + either(c != nil, ": ", "") + strings.Join(c, "; ")
	}
	return strings.Join(c, "; ")
}

// saveWords words the save that spares a hero from an effect, if it has one.
func saveWords(e *rules.Effect) string {
	if e.Save == 0 {
		return ""
	}
	words := fmt.Sprintf(", unless they roll %d or more", e.Save)
	if e.Roll != nil {
		words += " on " + strings.ToLower(e.Roll.Name)
	}
	return words + either(e.Against != "", " against "+e.Against, "")
}

// personal words the keys that apply to each of an effect's targets.
func (r reader) personal(e *rules.Effect) string {
	var c clauses
	c.add(e.Heal.Given(), "heals "+e.Heal.String())
	c.add(e.Cure, "is cured of every wound")
	wounds := either(e.Wound.String() == "1", " wound", " wounds")
	if e.Lasting != nil {
		wounds += bracketed(strings.ToLower(e.Lasting.Name))
	}
	c.add(e.Wound.Given(), "takes "+e.Wound.String()+wounds)
	c.add(e.Revoke != nil, "is rid of "+words(e.Revoke))
	c.add(e.Grant != nil, "gains "+text.And(text.Each(e.Grant, nameOf)))
	c.add(e.Take != nil, "loses any "+words(e.Take)+
		either(e.TakeMost.Given(), " (at most "+e.TakeMost.String()+" in all)", ""))
	c.add(e.Give != nil, "is given "+text.And(text.Each(e.Give, nameOf)))
	c.add(e.GainLevel, "gains a level")
	if e.LostBy != nil {
		c.add(true, "is lost ("+cmp.Or(e.LostBy.Text, e.LostBy.Name)+")")
	}
	c.add(e.Earn.Given(), "earns "+r.money(e.Earn.String()))
	c.add(e.Pay.Given(), "pays "+r.money(e.Pay.String()))
	for _, change := range e.Changes {
		c.add(true, "gets "+signed(&change.By)+" "+change.Counter.Word()+
			either(change.Counter.Shared, " for the party, once", ""))
	}
	return text.And(c)
}

func (r reader) trial(e *rules.Effect, who string) string {
	lead, pass, fail := "", "on a success", "on a failure"
	switch {
	case e.Test != nil:
		lead = who + " " + testWords(e.Test)
		who = "that hero"
	case e.Meet != nil:
		lead = "the party meets " + e.Meet.Foes.About().Name +
			bracketed(e.Meet.Count.String(), text.And(text.Each(e.Meet.Traits, nameOf)))
		pass = "if it comes through"
		fail = "if it runs"
	default:
		lead = "there is a chance of " + e.Chance.String()
		pass = "if it comes up"
		fail = "if not"
	}
	passed := r.effect(e.Pass, who)
	failed := r.effect(e.Fail, who)
	return lead + bracketed(either(passed != "", pass+", "+passed, "")) +
		bracketed(either(failed != "", fail+", "+failed, ""))
}

func testWords(t *rules.Test) string {
	return "rolls " + t.Need.String() + " or more" +
		either(t.Roll.ID != "save", " on "+strings.ToLower(t.Roll.Name), "") +
		either(t.Add.Given(), ", adding "+t.Add.String(), "") +
		either(t.Without != nil, ", without "+words(t.Without), "")
}

func (r reader) shop(s *rules.Shop) string {
	var c clauses
	c.add(s.Goods != nil, "for sale: "+strings.Join(text.Each(s.Goods, func(g rules.Priced[rules.Item]) string {
		return g.What.ID + " " + strconv.Itoa(g.Price)
	}), ", "))
	c.add(s.Buys, "gear is bought")
	c.add(s.Healing > 0, "healing costs "+r.money(strconv.Itoa(s.Healing))+" a wound")
	c.add(s.Hirelings != nil, "for hire: "+
		strings.Join(text.Each(s.Hirelings, func(h rules.Priced[rules.Class]) string {
			return h.What.ID + " " + strconv.Itoa(h.Price)
		}), ", "))
	return strings.Join(c, "; ")
}

func ruleRows(all []Rule) (rows [][]string) {
	for _, rule := range all {
		rows = append(rows, []string{cmp.Or(rule.When, "Rule"), rule.What})
	}
	return rows
}
