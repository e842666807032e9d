package sheets

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// QuestionSight is the value of Sight.Of for the sight that says which question the game stands at.
const QuestionSight = "question"

// Sights lists how a game stands, as far as the player can see. The question is nil if the game is over.
func (n Narrator) Sights(q *session.Question) []session.Sight {
	sights := []session.Sight{n.questionSight(q)}
	if n.engine == nil {
		stores, _ := json.Marshal(n.game.Progress.Stores) // They hold only plain data.
		sum := strconv.FormatUint(uint64(crc32.ChecksumIEEE(stores)), 36)
		return append(sights, session.Sight{Of: "records", Is: sum, Words: n.Say("sight_records")})
	}
	s := n.state
	ids := text.Each(s.Party, func(h *state.Hero) string { return h.ID })
	party := n.Say(either(len(ids) > 0, "sight_party", "sight_no_party"), with("heroes", phrase.And(namesOf(s.Party))))
	sights = append(sights,
		session.Sight{Of: "party", Is: strings.Join(ids, " "), Words: party},
		n.placeSight(), n.foeSight(), n.questSight())
	sights = append(sights, n.belongingSights("common", n.whose(nil), &s.Common)...)
	for _, h := range s.Party {
		is := fmt.Sprint(h.TrueLevel, n.traits.Life(h), h.Scars.Sum())
		words := n.Say("sight_hero", with("hero", h.Name), with("title", n.Title(h)), with("life", n.healthOf(h)))
		sights = append(sights, session.Sight{Of: "life " + h.ID, Is: is, Words: words})
		sights = append(sights, n.belongingSights("of "+h.ID, h.Name, &h.Belongings)...)
	}
	return sights
}

func (n Narrator) questionSight(q *session.Question) session.Sight {
	if q == nil {
		return session.Sight{Of: QuestionSight, Is: n.game.Result(), Words: n.Result(n.game.Result())}
	}
	is := q.ID
	switch about := q.About.(type) {
	case facts.Choosing:
		is = about.From.Key()
	case facts.Take:
		is += " " + about.Gear.Item.Key()
	case facts.Split:
		is += " " + strconv.Itoa(about.Pot)
	case facts.Bribe:
		is += " " + strconv.Itoa(about.Each)
	case facts.Round:
		is += " " + strconv.Itoa(n.state.Encounter.Round)
	}
	return session.Sight{Of: QuestionSight, Is: is, Words: n.Say("sight_question", with("question", n.Question(q)))}
}

func (n Narrator) placeSight() session.Sight {
	s := n.state
	keys := []string{s.Region.Key()}
	if s.Journey != nil {
		keys = append(keys, s.Journey.To.Key())
	}
	if s.Town != nil {
		keys = append(keys, s.Town.Key())
	}
	if room := s.Room(); room != nil {
		keys = append(keys, room.Chamber().Key())
	}
	words := n.Say("sight_place", with("place", n.Where(view.PlaceOf(s))))
	return session.Sight{Of: "place", Is: strings.Join(keys, " "), Words: words}
}

func (n Narrator) foeSight() session.Sight {
	e := n.state.Encounter
	if e.Left() == 0 {
		return session.Sight{Of: "foes", Words: n.Say("sight_no_foes")}
	}
	is := text.Each(e.Standing(), func(foe *state.Foe) string {
		return fmt.Sprint(foe.Monster.Key(), " ", foe.Left, n.traits.FoeLevel(foe), foe.LifeLeft())
	})
	words := n.Say("sight_foes", with("foes", n.foeLine()))
	return session.Sight{Of: "foes", Is: strings.Join(is, " "), Words: words}
}

func (n Narrator) questSight() session.Sight {
	is := text.Each(n.state.Quests, func(q *state.Quest) string { return q.Quest.StepKey(q.StepID) })
	tasks := text.Each(n.state.Quests, func(q *state.Quest) string { return q.Quest.Name + bracketed(task(q)) })
	words := n.Say(either(len(tasks) > 0, "sight_quests", "quests_empty"), with("quests", phrase.And(tasks)))
	return session.Sight{Of: "quests", Is: strings.Join(is, " "), Words: words}
}

// belongingSights returns the counters, the gear and the gained traits of a hero or of the party.
func (n Narrator) belongingSights(whose, owner string, b *state.Belongings) []session.Sight {
	var counts, gear, traits listing
	for _, counter := range n.rules.Counters.All {
		if count := b.Counters[counter.ID]; count > 0 && !counter.Hidden {
			counts.add(counter.Key()+" "+strconv.Itoa(count), n.counted(counter, strconv.Itoa(count)))
		}
	}
	for _, item := range b.Gear {
		gear.add(item.Item.Key(), item.Title(n.Book))
	}
	for _, gained := range b.Gained {
		if !gained.Trait.Hidden {
			traits.add(gained.Trait.Key(), gained.Trait.Name)
		}
	}
	sight := func(of string, l listing, id string) session.Sight {
		words := n.Say(id, with("who", owner), with("things", cmp.Or(n.And(l.names), n.Say("nothing"))))
		return session.Sight{Of: of + " " + whose, Is: strings.Join(l.keys, " "), Words: words}
	}
	return []session.Sight{
		sight("counters", counts, "sight_counters"),
		sight("gear", gear, "sight_gear"),
		sight("traits", traits, "sight_traits"),
	}
}

// A listing gathers the keys and the names of what one sight is of.
type listing struct{ keys, names []string }

func (l *listing) add(key, name string) {
	l.keys = append(l.keys, key)
	l.names = append(l.names, name)
}

// rollSight returns how a roll went, or the zero Sight for any other fact. Only the result counts, and not the sum.
func (n Narrator) rollSight(fact session.Fact, words string) session.Sight {
	var t *roll.Test
	switch f := fact.(type) {
	case roll.Test:
		t = &f
	case roll.Tested:
		t = &f.Test
	case facts.Attacked:
		t = &f.Test
	case facts.Defended:
		t = &f.Test
	case game.Rolled:
		if f.Result != nil {
			return session.Sight{Of: f.Kind(), Is: f.Result.Heading().Key(), Words: words}
		}
		return session.Sight{Of: f.Kind(), Is: strconv.Itoa(f.Total), Words: words}
	default:
		return session.Sight{}
	}
	sight := session.Sight{Of: cmp.Or(t.Purpose, t.Roll.ID), Is: strconv.Itoa(t.Total), Words: words}
	if t.Hero != nil {
		sight.Of += " " + t.Hero.ID
	}
	switch {
	case t.Judged:
		sight.Is = strconv.FormatBool(t.Passed)
	case t.Reactions != nil:
		sight.Is = t.Reactions.For(t.Total).Result.Key()
	case t.Table != nil:
		sight.Is = game.Reroll.ID
		// A roll with several results is told apart by the die that picks among them.
		if entries := n.traits.Expect(t); len(entries) > 1 {
			sight.Is = "several"
		} else if len(entries) == 1 && entries[0].About() != game.Reroll {
			sight.Is = entries[0].Heading().Key()
		}
	}
	return sight
}
