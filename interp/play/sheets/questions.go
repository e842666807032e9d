package sheets

import (
	"cmp"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/view"
)

// Question words a question.
func (n Narrator) Question(q *session.Question) string {
	switch a := q.About.(type) {
	case session.Rolling:
		return n.diceQuestion(a)
	case facts.Between:
		return n.Sentence(n.Where(view.PlaceOf(n.state)))
	case roll.Changing:
		return n.Say("ask_change", with("roll", n.Event(a).Text))
	case facts.Engage:
		return sentences(n.Say("ask_engage"), n.foesInBrief())
	case facts.Round:
		return sentences(n.Say("ask_round", with("round", n.state.Encounter.Round)), n.foesInBrief())
	case facts.Aid:
		return n.Say("ask_aid", with("hero", a.Hero.Name), with("life", n.healthOf(a.Hero)))
	case facts.SpareBlow:
		return n.Say("ask_spare_blow", with("blows", a.Left))
	case facts.LostBlow:
		return n.Say("ask_lost_blow")
	case facts.Bribe:
		if a.Who != "" {
			return n.Say("ask_demand", with("asks", a.Who), with("price", n.demand(a.Demand)))
		}
		return n.Say("ask_bribe", with("price", n.demand(a.Demand)))
	case facts.Approach:
		return n.Say("ask_approach")
	case facts.Who:
		return n.Say("ask_who", with("source", a.From.Name))
	case facts.Choosing:
		return cmp.Or(a.Question, n.Say("ask_choice", with("source", a.From.Name)))
	case facts.Gate:
		if a.Toll != nil {
			return n.Say("ask_toll", with("town", a.Town.Name), with("price", n.demand(*a.Toll)))
		}
		return n.Say("ask_gate", with("town", a.Town.Name))
	case facts.Shopping:
		return n.Say("ask_shopping", with("shop", a.From.Name))
	case facts.Buying:
		return n.Say("ask_ware")
	case facts.BuyingFor:
		return n.Say("ask_buyer", with("item", a.Gear.Item.Name))
	case facts.Equipping:
		return n.Say("ask_equip", with("hero", a.Hero.Name))
	case facts.Take:
		return n.Say("ask_take", with("item", a.Gear.Title(n.Book)))
	case facts.Split:
		return n.Say("ask_split", with("amount", n.Money(a.Pot)))
	case facts.Lineup:
		return n.Say(either(a.Again, "ask_next_party", "ask_party"))
	case facts.NextClass:
		return n.Say("ask_class", with("number", a.Number))
	}
	return q.Text
}

// Forfeit asks whether the player means to give something up for good.
func (n Narrator) Forfeit(what session.Fact) string {
	return n.Say("ask_forfeit", with("warning", n.forfeited(what)))
}

// forfeited says what an option gives up for good, if anything.
func (n Narrator) forfeited(what session.Fact) string {
	if forfeit, is := what.(facts.DungeonForfeit); is {
		return n.Say("forfeit_dungeon", with("place", n.Proper(forfeit.Dungeon.Name)))
	}
	return n.sayIf(what != nil, "forfeit_game")
}

// Caution returns the warning that Enter gives once before it takes a question's default, or "" if there is none.
func (n Narrator) Caution(q *session.Question) string {
	warning := n.HarmOfDefault(q)
	return n.sayIf(warning != "", "caution", with("warning", warning), with("line", q.Default.Line()))
}

// HarmOfDefault says what needless harm a question's default would do, if any.
func (n Narrator) HarmOfDefault(q *session.Question) string {
	if changing, is := q.About.(roll.Changing); is && changing.Fatal() {
		for _, o := range q.Options() {
			if o.Advice != "" {
				return n.Say("caution_lifeline", with("line", n.mention(q, &o)), with("who", n.whose(changing.Hero)))
			}
		}
	} else if q.Default.About == facts.OfferLeaveTown {
		return n.unhealed(q)
	}
	return q.Caution
}

// mention names an option inside a sentence: by its label if it has a button, or else as it is typed.
func (n Narrator) mention(q *session.Question, o *session.Option) string {
	if n.Cards {
		return "“" + n.Option(q, o).Label + "”"
	}
	return "`" + o.Line() + "`"
}

// unhealed warns of wounds that the party could pay to heal before it leaves a town.
func (n Narrator) unhealed(q *session.Question) string {
	for _, o := range q.Options() {
		if hurt := n.engine.Actions.Heals(&o); o.Cost > 0 && hurt != nil {
			return n.Say("caution_unhealed", with("heroes", phrase.And(namesOf(hurt))), with("line", n.mention(q, &o)),
				with("cost", n.Money(o.Cost)))
		}
	}
	return ""
}
