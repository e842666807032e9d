package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A reader words rules from their data, so that what it says cannot drift from what they do.
type reader struct {
	*rules.Rules
	numbers Numbers
	// knows reports whether the reader may be told of the entry, room or choice with a key.
	knows func(key string) bool
}

// unmet stands for the name of something that the party has yet to meet.
const unmet = "something not yet met"

func readerOf(c game.Catalogue, numbers Numbers) reader {
	return reader{rules.Of(c.Content), numbers, c.Knows}
}

// Numbers gives the rooms and events of a book the numbers that a reader turns to.
type Numbers map[game.Described]int

// name returns an entry's name, with where to turn for it.
func (r reader) name(entry game.Described) string {
	if !r.knows(entry.Heading().Key()) {
		return unmet
	}
	if n := r.numbers[entry]; n > 0 {
		return entry.About().Name + " (§" + strconv.Itoa(n) + ")"
	}
	return entry.About().Name
}

// roomName returns the name of the room with an id, with where to turn for it.
func (r reader) roomName(id string) string {
	for _, d := range r.Dungeons.All {
		if room := d.Rooms[id]; room != nil {
			return r.name(room)
		}
	}
	return text.Title(id)
}

// words writes ids and tags as alternatives.
func words(ids []string) string { return strings.ReplaceAll(text.Or(ids), "-", " ") }

func nameOf[T game.Described](entry T) string { return entry.About().Name }

func within(r dice.Range) string {
	if r.High == dice.Open {
		return strconv.Itoa(r.Low) + " or more"
	}
	return r.String()
}

// guard words the conditions `when` and `unless`, as a clause to follow the rule that has them.
func (r reader) guard(when, unless *rules.Condition) string {
	return either(when.Given, ", if "+r.condition(when), "") + either(unless.Given, ", unless "+r.condition(unless), "")
}

func (r reader) condition(c *rules.Condition) string {
	var clauses []string
	for _, list := range []struct {
		lead string
		ids  []string
	}{
		{"the hero is ", c.Hero}, {"the foe is ", c.Foe}, {"the item is ", c.Item}, {"the hero uses ", c.Holding},
		{"the party has ", c.Party},
		{"the region is ", c.Region}, {"the town is ", c.Town}, {"the table is ", c.Table}, {"the room is ", c.Room},
		{"the party carries ", c.Carrying},
		{"the world remembers ", c.Marked}, {"the encounter ends as ", c.Outcome}, {
			"it is ", text.Each(c.How, func(how string) string { return manners[how] }),
		},
	} {
		if len(list.ids) > 0 {
			clauses = append(clauses, list.lead+words(list.ids))
		}
	}
	if c.Place != nil {
		clauses = append(clauses, "the hero's place is "+text.Or(text.Each(c.Place, place)))
	}
	if c.Quest != nil {
		clauses = append(clauses, text.Or(text.Each(c.Quest, questStands)))
	}
	for _, number := range []struct {
		words string
		n     int
	}{
		{"the hero is level %d or more", c.Level}, {"some hero is level %d or more", c.PartyLevel},
		{"it is round %d", c.Round},
	} {
		if number.n > 0 {
			clauses = append(clauses, fmt.Sprintf(number.words, number.n))
		}
	}
	for lead, amount := range []*dice.Range{c.Money, c.Life, c.FoeLife} {
		if amount != nil {
			clauses = append(clauses,
				[]string{"the party's " + r.Party.Money.Word(), "the hero's life", "the foe's life"}[lead]+" is "+
					within(*amount))
		}
	}
	for _, count := range c.Counts {
		clauses = append(clauses, "the count of "+count.Counter.Word()+" is "+within(count.Within))
	}
	if c.MaxRound != nil {
		clauses = append(clauses, either(*c.MaxRound == 0, "no round has begun",
			"the fight is not past round "+strconv.Itoa(*c.MaxRound)))
	}
	if c.Outnumbering {
		clauses = append(clauses, "the party outnumbers the foes")
	}
	if c.Rule != nil {
		clauses = append(clauses, "the house rule "+c.Rule.ID+" is "+c.Value)
	}
	if c.Any != nil {
		clauses = append(clauses, "either "+
			strings.Join(text.Each(c.Any, func(one rules.Condition) string { return r.condition(&one) }), ", or "))
	}
	return text.And(clauses)
}

var manners = map[string]string{
	"melee":    "in close combat",
	"shot":     "a shot",
	"thrown":   "a throw",
	"power":    "a power",
	"volley":   "in the volley",
	"offhand":  "with the off hand",
	"foe-turn": "in the foes' turn",
	"parting":  "a parting blow",
	"gate":     "at a gate",
	"chase":    "against fleeing foes",
}

func place(r dice.Range) string {
	if r.High < 0 {
		return dice.Range{Low: -r.High, High: -r.Low}.String() + " from the back"
	}
	return within(r)
}

func questStands(t rules.QuestTest) string {
	return t.Quest.Name + " is " + either(t.Quest.StepIndex(t.Stage) >= 0, "at the step ", "") + cmp.Or(t.Stage, "open")
}

func signed(e *dice.Expr) string {
	return either(strings.HasPrefix(e.String(), "-"), "", "+") + strings.TrimPrefix(e.String(), "+")
}

func (r reader) modifier(m *rules.Modifier) string {
	to := strings.NewReplacer("_", " ", "-", " ").Replace(text.And(m.To))
	var parts []string
	add := func(given bool, words string) {
		if given {
			parts = append(parts, words)
		}
	}
	add(m.Set.Given(), to+" is "+m.Set.String())
	if m.Per != nil {
		add(m.Add.Given(), signed(&m.Add)+" to "+to+" for each of "+m.Per.Word())
	} else {
		add(m.Add.Given(), signed(&m.Add)+" to "+to)
	}
	add(m.Times.Under > 0, fmt.Sprintf("%s is multiplied by %d%s", to, m.Times.Over,
		either(m.Times.Under > 1, fmt.Sprintf("/%d, rounded %s", m.Times.Under, m.Rounding), "")))
	add(m.AtLeast > 0, to+" is at least "+strconv.Itoa(m.AtLeast))
	add(m.Dice > 0, fmt.Sprintf("%s has the %s of %d dice", to, m.Keep, m.Dice))
	add(m.Auto != "", to+" always "+either(m.Auto == "pass", "passes", "fails"))
	add(m.Perilous, "a natural 1 on "+to+" could lose the hero")
	add(m.Without != nil, words(m.Without)+" gives nothing to "+to)
	for _, word := range m.Forbid {
		add(true, cmp.Or(deeds[word][0], "may not use "+words([]string{word})))
	}
	for _, word := range m.Allow {
		add(true, cmp.Or(deeds[word][1], "allows "+word))
	}
	return text.Capital(strings.Join(parts, "; ")) + r.guard(&m.When, &m.Unless) + "."
}

// deeds holds the words for forbidding each deed, and for allowing it.
var deeds = map[string][2]string{
	"act":            {"the hero cannot act"},
	"targeted":       {"the hero is not attacked"},
	"throw":          {"the hero may not throw weapons"},
	"shoot":          {"the hero may not shoot"},
	"lasting-wounds": {"no wound lasts"},
	"run":            {"the party cannot run"},
	"recruit":        {"nobody can be recruited"},
	"new-party":      {"losing the party loses the game"},
	"melee":          {"the hero cannot reach the foes"},
	"search":         {"the room cannot be searched"},
	"offhand":        {"no second weapon can be used", "a second weapon can be used"},
	"shoot-in-melee": {"shots come only in the volley", "shots can be made in every round"},
	"shoot-stowed":   {"a weapon must be in hand to be shot", "a weapon that is put away can be shot"},
	"pool-money":     {"each pays their own share", "heroes cover each other's share of a bribe"},
	"free-entry":     {"towns roll their reaction", "towns let the party in free"},
	"guard":          {"it guards nobody", "it must be beaten before the others"},
	"trade":          {"there is no trade", "the party can trade on the map"},
}
