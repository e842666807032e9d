package sheets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Offer is an option in words.
type Offer struct {
	// Label is the few words for a button, and Text says what the option does.
	Label, Text string
	// Cost is the money that it takes, or 0 if that is none or not known.
	Cost int
	// Warning is what the player should know before taking it, as whole sentences.
	Warning string
}

// Full returns the offer's text with its warning, for a screen that shows nothing else of it.
func (o Offer) Full() string {
	if o.Text != "" && o.Warning != "" {
		return strings.TrimSuffix(o.Text, ".") + ". " + o.Warning
	}
	return o.Text + o.Warning
}

// offers holds the phrases for the label and the text of each of the engine's options that needs no more.
var offers = map[facts.Offer][2]string{
	facts.OfferExplore:      {"label_explore", "offer_explore"},
	facts.OfferLand:         {"label_land", "offer_land"},
	facts.OfferSea:          {"label_sea", "offer_sea"},
	facts.OfferFar:          {"label_far", "offer_far"},
	facts.OfferGoal:         {"label_goal", "offer_goal"},
	facts.OfferJourneyRoll:  {"label_onward", "offer_onward"},
	facts.OfferHome:         {"label_home", "offer_home"},
	facts.OfferAbandon:      {"label_abandon", "offer_abandon"},
	facts.OfferMarch:        {"label_march", "offer_march"},
	facts.OfferDelve:        {"label_delve", "offer_delve"},
	facts.OfferGoFar:        {"label_go_far", "offer_go_far"},
	facts.OfferSearch:       {"label_search", "offer_search"},
	facts.OfferPassBy:       {"label_pass_by", "offer_pass_by"},
	facts.OfferLeaveTown:    {"label_leave_town", "offer_leave_town"},
	facts.OfferBrowse:       {"label_browse", "offer_browse"},
	facts.OfferBuyNothing:   {"label_buy_nothing", "offer_buy_nothing"},
	facts.OfferCarry:        {"label_carry", "offer_carry"},
	facts.OfferLeaveShop:    {"label_leave_shop", "offer_leave_shop"},
	facts.OfferStrikeFirst:  {"label_strike_first", "offer_strike_first"},
	facts.OfferAwait:        {"label_await", "offer_await"},
	facts.OfferStand:        {"label_stand", "offer_stand"},
	facts.OfferOrders:       {"label_orders", "offer_orders"},
	facts.OfferAttack:       {"label_attack", "offer_attack"},
	facts.OfferThrow:        {"label_throw", "offer_throw"},
	facts.OfferThrowOffhand: {"label_throw_offhand", "offer_throw_offhand"},
	facts.OfferSwap:         {"label_swap", "offer_swap"},
	facts.OfferWait:         {"label_wait", "offer_wait"},
	facts.OfferNoAid:        {"label_no_aid", "offer_no_aid"},
	facts.OfferEquip:        {"label_equip", "offer_equip"},
	facts.OfferOffhand:      {"label_offhand", "offer_offhand"},
	facts.OfferStow:         {"label_stow", "offer_stow"},
	facts.OfferDrop:         {"label_drop", "offer_drop"},
	facts.OfferPass:         {"label_pass", "offer_pass"},
	facts.OfferMakeRoom:     {"label_make_room", "offer_make_room"},
	facts.OfferLeaveItem:    {"label_leave_item", "offer_leave_item"},
	facts.OfferOwnSplit:     {"label_own_split", "offer_own_split"},
	facts.OfferClasses:      {"label_classes", "offer_classes"},
	facts.OfferFewer:        {"label_fewer", "offer_fewer"},
	facts.OfferOrder:        {"label_order", "offer_order"},
	facts.OfferSpare:        {"label_spare", "offer_spare"},
	facts.OfferAsking:       {"label_asking", "offer_asking"},
}

// edits holds the words of the author's commands, by verb.
var edits = map[string]string{
	"meet":    "start an encounter",
	"goto":    "put the party in a region",
	"enlist":  "add a hero",
	"trigger": "play an event, table, town, quest or dungeon",
	"give":    "give a hero an item",
	"grant":   "give a hero a trait",
	"revoke":  "take a gained trait away",
	"set":     "set life, level, money or lasting wounds",
	"mark":    "have the world remember a word",
	"unmark":  "have it forget one",
}

// Option words an option of a question.
func (n Narrator) Option(q *session.Question, o *session.Option) Offer {
	offer := n.describeOption(q, o)
	offer.Label = cmp.Or(o.Label, offer.Label, text.Title(o.Line()), o.Tail)
	offer.Cost = cmp.Or(offer.Cost, o.Cost)
	offer.Warning = sentences(n.Sentence(o.Warning), offer.Warning, n.forfeited(o.Forfeits))
	return offer
}

// Price writes what an option costs, or nothing if it is free.
func (n Narrator) Price(cost int) string {
	if cost <= 0 {
		return ""
	} else if n.rules == nil {
		return n.Say("plain_cost", with("cost", cost))
	}
	return n.Money(cost)
}

// priced adds an option's cost, and any remarks, to its text.
func (n Narrator) priced(words string, cost int, remarks ...string) string {
	if n.Cards {
		cost = 0 // Its button shows that.
	}
	return strings.TrimSpace(words + bracketed(append([]string{n.Price(cost)}, remarks...)...))
}

func (n Narrator) describeOption(q *session.Question, o *session.Option) Offer {
	switch a := o.About.(type) {
	case facts.Offer:
		return n.engineOffer(q, o, a)
	case session.Phrased:
		return Offer{Label: a.Label.In(n.Book), Text: n.priced(cmp.Or(o.Text, a.Text.In(n.Book)), o.Cost)}
	case facts.Using:
		return n.actionOffer(o, a.Action)
	case facts.Alternative:
		return Offer{Text: n.priced(o.Text, o.Cost, n.prospects(a))}
	case facts.Shares:
		return n.shares(o, a)
	case facts.Recruitment:
		who := either(a.Class.Proper, n.sayIf(n.rules.HasLevels(), "recruit_level",
			with("level", n.dice(&a.Terms.Level))), n.keyword("role_", a.Class.Role))
		return Offer{
			Label: n.Say("label_recruit", with("class", a.Class.Name)),
			Text:  n.priced(commas(who, n.sayIf(a.Terms.Need > 0, "recruit_need", with("need", a.Terms.Need))), o.Cost),
		}
	case facts.Ware:
		offer := Offer{Label: a.Item.Name,
			Text: sentences(n.Sentence(n.counted(n.rules.Party.Money, n.priceRange(a))), n.ItemSummary(a.Item))}
		if a.Lowest == a.Highest {
			offer.Cost = a.Lowest
		}
		return offer
	case facts.Sale:
		return Offer{
			Label: n.Say("label_sell", with("hero", n.heroName(o)), with("item", n.Common(n.targetName(o))),
				with("amount", n.Money(a.Value))),
			Text: n.Say("offer_sell", with("hero", n.heroName(o)), with("amount", n.Money(a.Value))),
		}
	case facts.Going:
		return n.going(a.Way)
	case facts.Healing:
		return Offer{
			Label: n.Say("label_heal", with("hero", n.targetName(o))),
			Text:  n.priced(n.Say("offer_heal", with("wounds", a.Wounds)), o.Cost),
		}
	case roll.Alteration:
		return n.alteration(o, &a)
	}
	return Offer{Text: n.priced(o.Text, o.Cost)}
}

func (n Narrator) actionOffer(o *session.Option, a *rules.Action) Offer {
	return Offer{
		Label: n.Say("label_action", with("hero", n.heroName(o)), with("action", a.Label),
			with("target", commas(n.targetName(o), text.Title(o.Detail)))),
		Text:    n.priced(a.Text, a.Cost),
		Warning: n.Sentence(a.Warning),
	}
}

func (n Narrator) heroName(o *session.Option) string {
	if h := n.state.Member(o.Hero); h != nil {
		return h.Name
	}
	return ""
}

// targetName returns the name of the item, member, foe or place that an option is aimed at.
func (n Narrator) targetName(o *session.Option) string {
	if h := n.state.Member(o.Hero); h != nil {
		if gear := state.First(h.Gear, func(gear *state.Gear) bool { return h.Handle(gear) == o.Target }); gear != nil {
			return gear.Title(n.Book)
		}
	}
	if h := n.state.Member(o.Target); h != nil {
		return h.Name
	}
	if e := n.state.Encounter; e != nil {
		if foe := state.First(e.Foes, func(foe *state.Foe) bool { return e.Handle(foe) == o.Target }); foe != nil {
			return n.foeName(foe) + strings.ReplaceAll(strings.TrimPrefix(o.Target, foe.Monster.ID), "-", " ")
		}
	}
	return text.Title(o.Target)
}

// offerTarget returns the name for the slot {target} in the phrases of an offer.
func (n Narrator) offerTarget(o *session.Option, offer facts.Offer) string {
	switch offer {
	case facts.OfferLand, facts.OfferSea, facts.OfferFar:
		return n.Proper(n.rules.Regions.Get(o.Target).Name)
	case facts.OfferGoal:
		return n.Proper(n.state.Goal.Name)
	case facts.OfferHome:
		return n.Proper(n.state.Home.Name)
	case facts.OfferAbandon:
		return n.rules.Quests.Get(o.Target).Name
	case facts.OfferDelve:
		return n.Proper(n.rules.Dungeons.Get(o.Target).Name)
	}
	return n.targetName(o)
}

func (n Narrator) engineOffer(q *session.Question, o *session.Option, offer facts.Offer) Offer {
	ids, plain := offers[offer]
	if !plain {
		return cmp.Or(n.tradeOffer(q, o, offer), n.encounterOffer(q, o, offer), n.otherOffer(q, o, offer))
	}
	other := o.Detail
	if h := n.state.Member(other); h != nil {
		other = h.Name
	}
	slots := []phrase.Slot{with("hero", n.heroName(o)), with("target", n.offerTarget(o, offer)), with("other", other)}
	worded := Offer{Label: n.Say(ids[0], slots...), Text: n.Say(ids[1], slots...)}
	if offer == facts.OfferLand || offer == facts.OfferSea {
		route := n.state.Region.RouteTo(n.rules.Regions.Get(o.Target), offer == facts.OfferSea)
		worded.Text += bracketed(n.toll(route.Cost))
	}
	if offer == facts.OfferSea {
		worded.Warning = sentences(n.seaWarnings()...)
	}
	return worded
}

func (n Narrator) otherOffer(q *session.Question, o *session.Option, offer facts.Offer) Offer {
	switch offer {
	case facts.OfferLeaveDungeon:
		return n.leaving()
	case facts.OfferLineup:
		lineup := q.About.(facts.Lineup)
		classes := phrase.And(text.Each(lineup.Offered, func(r rules.Recruit) string { return r.Class.Name }))
		if lineup.Again {
			return Offer{Label: n.Say("label_same_party"), Text: n.Say("offer_same_party", with("classes", classes))}
		}
		return Offer{Label: n.Say("label_ready_party"), Text: n.Say("offer_ready_party", with("classes", classes))}
	case facts.OfferClass:
		name := n.rules.Classes.Get(o.Verb).Name
		return Offer{Label: name, Text: either(n.Cards, n.rules.Classes.Get(o.Verb).Text, name)}
	case facts.OfferEdit:
		if o.Edits {
			return Offer{Text: edits[o.Verb]}
		}
		return Offer{Label: n.Say("label_rename", with("hero", n.heroName(o))), Text: n.Say("offer_rename")}
	default:
		return Offer{}
	}
}

// prospects says what a choice calls on the heroes to roll, if anything, and if the party knows that.
func (n Narrator) prospects(a facts.Alternative) string {
	if a.Choice.Test == nil || len(a.Heroes) == 0 || !n.game.Knows(a.Choice.Key) {
		return ""
	}
	r := n.reader()
	who := either(len(a.Heroes) == 1, a.Heroes[0].Name, r.subject(rules.WhoEach))
	return r.test(&a.Choice.Effect, r.whom(&a.Choice.Effect, who))
}

func (n Narrator) shares(o *session.Option, s facts.Shares) Offer {
	var parts []string
	for i, h := range n.state.Heroes() {
		if i < len(s.Amounts) && s.Amounts[i] > 0 {
			parts = append(parts, h.Name+" "+strconv.Itoa(s.Amounts[i]))
		}
	}
	switch shares := commas(parts...); {
	case s.ForLevels:
		return Offer{Label: n.Say("label_split_for_levels"), Text: n.Say("offer_split_for_levels",
			with("shares", shares))}
	case o.Hero != "":
		return Offer{Label: n.Say("label_split_all", with("hero", n.heroName(o))), Text: shares}
	default:
		return Offer{Label: n.Say("label_split_evenly"), Text: shares}
	}
}

func (n Narrator) alteration(o *session.Option, a *roll.Alteration) Offer {
	var change string
	switch a.How {
	case rules.ByNudge:
		change = n.Say(either(a.By > 0, "alter_up", "alter_down"))
	case rules.ByReroll:
		change = n.Say("alter_reroll", with("face", a.Face))
	case rules.ByReplace:
		change = n.Say("alter_replace", with("face", a.Face), with("other", a.To))
	default:
		return Offer{Label: n.Say("label_keep"), Text: n.Say("offer_keep")}
	}
	offer := Offer{Label: n.Say("label_alter", with("power", a.Power), with("hero", n.heroName(o)),
		with("change", change)), Text: change}
	if a.Sure {
		verdict := n.prospect(&a.After)
		unknown := func(entry game.Described) bool { return !n.game.Knows(entry.Heading().Key()) }
		if a.After.Table != nil && slices.ContainsFunc(n.traits.Expect(&a.After), unknown) {
			verdict = n.unmet()
		}
		offer.Text = n.Say("offer_alter", with("change", change), with("total", a.After.Total),
			with("verdict", verdict))
	}
	offer.Text = n.priced(offer.Text, o.Cost)
	return offer
}
