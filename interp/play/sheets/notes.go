package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Notes says what the player needs to know in order to answer a question.
func (n Narrator) Notes(q *session.Question) []string {
	switch a := q.About.(type) {
	case facts.Between:
		return slices.Concat(n.turnNotes(), n.placeNotes(q.ID), n.unaffordableCures(q), n.priceNote(q))
	case facts.Engage, facts.Round:
		return n.fightNotes()
	case facts.Bribe:
		if e := n.state.Encounter; e != nil && e.Monster != nil {
			return []string{n.Say("note_bribe", with("foes", n.foeLine()),
				with("treasure", n.treasure(e.Monster.Treasure)))}
		}
	case facts.Approach:
		return []string{n.foeLine(), n.Say("note_reactions",
			with("reactions", n.reactions(n.state.Encounter.Monster.Reactions)))}
	case facts.Shopping:
		return n.priceNote(q)
	case facts.Buying:
		if n.Cards {
			return nil
		}
		wares := n.wares(state.Only(q.AllOptions(), isBarred))
		return given(n.sayIf(wares != "", "note_too_dear", with("wares", wares)))
	case facts.BuyingFor:
		return n.barredBuyers(q)
	case session.Rolling:
		return n.diceNotes(a)
	case facts.Choosing:
		if !n.Cards {
			return n.closedNotes(q)
		}
	case facts.Gate:
		return []string{a.Town.Text}
	case facts.Take:
		return []string{n.GearSummary(a.Gear)}
	case facts.Split:
		return n.levelNotes()
	case facts.Lineup:
		first, last := a.Offered[0].Class.ID, a.Offered[len(a.Offered)-1].Class.ID
		switch {
		case n.Cards, a.Again:
		case n.rules.HasLevels():
			return []string{n.Say("note_own_party", with("first", first), with("last", last))}
		default:
			return []string{n.Say("note_own_classes", with("first", first), with("last", last))}
		}
	}
	return q.Notes
}

// closedNotes shows the choices that are barred, and why.
func (n Narrator) closedNotes(q *session.Question) (notes []string) {
	for _, o := range q.AllOptions() {
		if _, is := o.About.(facts.Alternative); is && !o.Open() {
			notes = append(notes, n.Say("note_closed", with("choice", cmp.Or(o.Text, o.Verb)),
				with("why", strings.TrimSuffix(n.Refusal(o.Barred), "."))))
		}
	}
	return notes
}

// priceNote lists what is for sale at a question, unless the prompt is brief.
func (n Narrator) priceNote(q *session.Question) []string {
	if n.Brief || n.Cards {
		return nil
	}
	wares := n.wares(q.Fill(&session.Menu{WithHidden: true, Seeking: "buy"}))
	return given(n.sayIf(wares != "", "note_wares", with("wares", wares)))
}

// wares lists the wares among some options, with their prices.
func (n Narrator) wares(options []session.Option) string {
	var prices []string
	for _, o := range options {
		if ware, is := o.About.(facts.Ware); is {
			prices = append(prices, n.Common(ware.Item.Name)+" "+n.priceRange(ware))
		}
	}
	return commas(prices...)
}

func isBarred(o session.Option) bool { return !o.Open() }

// barredBuyers says why each hero who cannot buy an item cannot.
func (n Narrator) barredBuyers(q *session.Question) (notes []string) {
	for _, o := range state.Only(q.AllOptions(), isBarred) {
		if o.About == facts.OfferBuyer {
			notes = append(notes, n.Say("note_barred_buyer", with("hero", n.heroName(&o)),
				with("why", n.Refusal(o.Barred))))
		}
	}
	return notes
}

// unaffordableCures names the healing in a town that the party has a use for, and cannot pay for.
func (n Narrator) unaffordableCures(q *session.Question) (notes []string) {
	if q.ID != facts.TownPrompt || !slices.ContainsFunc(n.state.Party,
		func(h *state.Hero) bool { return h.Wounds > 0 }) {
		return nil
	}
	for _, o := range state.Only(q.AllOptions(), isBarred) {
		using, is := o.About.(facts.Using)
		if is && using.Action.Advice == rules.AdviseHeal && o.Cost > n.state.Total(n.rules.Party.Money) {
			notes = append(notes, n.Say("note_cure_too_dear", with("action", using.Action.Label),
				with("why", n.Refusal(o.Barred))))
		}
	}
	return slices.Compact(notes)
}

func (n Narrator) placeNotes(prompt string) []string {
	switch prompt {
	case facts.MapPrompt:
		return n.mapNotes()
	case facts.RoomPrompt:
		return n.roomNotes()
	case facts.TownPrompt:
		return n.townNotes()
	}
	return nil
}

func (n Narrator) mapNotes() (notes []string) {
	s := n.state
	if chance := view.TownChance(n.traits, s.Region); chance > 0 {
		notes = append(notes, n.Say("note_town_chance", with("chance", Percent(chance))))
	} else if s.Region.Rows != nil && n.rules.HasTowns() {
		notes = append(notes, n.Say("note_no_town"))
	}
	if s.Owed {
		notes = append(notes, n.Say("note_must_explore"))
	}
	return append(notes, text.Each(s.Quests, n.questNote)...)
}

func (n Narrator) questNote(q *state.Quest) string {
	switch quest, step, region := q.Quest.Name, q.Step(), q.Region(); {
	case region == nil:
		return n.Say("note_quest", with("quest", quest), with("task", step.Text))
	case region != n.state.Region:
		path, first := view.Path(n.traits, region), ""
		if len(path) > 1 {
			first = n.Proper(path[0].To.Name)
		}
		return n.Say("note_quest_far", with("quest", quest), with("place", n.Proper(region.Name)),
			with("journeys", phrase.Positive(len(path))), with("first", first))
	case step.Site.Described != nil && step.Replaces == nil && step.Rolls.Low > -dice.Open &&
		n.game.Knows(step.Site.Heading().Key()):
		return n.Say("note_quest_site", with("quest", quest), with("rolls", n.within(step.Rolls)),
			with("site", n.Proper(step.Site.About().Name)))
	default:
		return n.Say("note_quest_here", with("quest", quest), with("task", step.Text))
	}
}

func (n Narrator) seaWarnings() (warnings []string) {
	for _, item := range n.rules.Items.All {
		wearers := state.Only(n.state.Party, func(h *state.Hero) bool { return item.AtSea != "" && h.Holding(item.ID) })
		if len(wearers) > 0 {
			warnings = append(warnings, n.Say("warning_at_sea", with("heroes", phrase.And(namesOf(wearers))),
				with("warning", n.Sentence(item.AtSea))))
		}
	}
	return warnings
}

func (n Narrator) townNotes() (notes []string) {
	if n.state.Town.Offers("level") {
		notes = append(notes, n.levelNotes()...)
	}
	vacancies := n.state.Vacancies(n.rules)
	if vacancies > 0 && n.state.Town.Recruits != nil && !n.traits.Forbids(rules.ToRecruit, &roll.Scene{}) {
		notes = append(notes, n.Say("note_vacancies", with("recruits", vacancies)))
	}
	return notes
}

func (n Narrator) levelNotes() []string {
	var lacks []string
	for _, h := range n.state.Party {
		if short := n.state.ShortOfLevel(n.rules, h); n.state.LevelCost(n.rules, h) > 0 && short > 0 {
			lacks = append(lacks, h.Name+" "+strconv.Itoa(short))
		}
	}
	return given(n.sayIf(lacks != nil, "note_short_of_level", with("money", n.moneyName()),
		with("heroes", commas(lacks...))))
}

// Alerts says what a player must not miss at a question: a hero near death, or a goal that is met.
func (n Narrator) Alerts(q *session.Question) string {
	switch {
	case n.engine == nil || !q.Played():
		return ""
	case facts.InFight(q):
		return n.peril(view.PerilOf(n.traits))
	case !q.Free:
		return ""
	}
	dying, goal := view.NearDeath(n.traits), ""
	if view.GoalMet(n.traits) {
		goal = n.Say("alert_goal_met", with("place", n.Proper(n.state.CurrentDungeon().Dungeon.Name)))
	}
	return sentences(goal, n.sayIf(len(dying) > 0, "alert_near_death", with("heroes", phrase.And(namesOf(dying)))))
}

func (n Narrator) peril(p view.Peril) string {
	name := func(id string) string { return n.state.Member(id).Name }
	warnings := text.Each(p.Urgent, func(u view.Urgent) string {
		return n.Say("alert_urgent", with("hero", name(u.Hero)), with("trait", u.Trait),
			with("line", either(n.Cards, "“"+text.Title(u.Action)+"”", "`"+u.Hero+" "+u.Action+"`")))
	})
	return sentences(append(warnings, n.sayIf(p.Frail != nil, "alert_frail",
		with("heroes", phrase.Or(text.Each(p.Frail, name)))))...)
}
