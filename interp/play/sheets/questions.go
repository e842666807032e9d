package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Question words a question.
func (n Narrator) Question(q *session.Question) string {
	switch a := q.About.(type) {
	case session.Rolling:
		return n.diceQuestion(a)
	case roll.Changing:
		return n.Event(a).Text + ". Change the roll?"
	case facts.Between:
		return Where(view.PlaceOf(n.state)) + "."
	case facts.Engage:
		return "Fight or run?" + n.foesInBrief()
	case facts.Round:
		return fmt.Sprintf("Round %d.", n.state.Encounter.Round) + n.foesInBrief()
	case facts.Aid:
		return fmt.Sprintf("The next blow could kill %s (%s). Help first?", a.Hero.Name, n.health(a.Hero))
	case facts.SpareBlow:
		return text.Count(a.Left, "blow") + " left over. Who takes the next?"
	case facts.LostBlow:
		return "One blow is lost. Who is spared?"
	case facts.Bribe:
		return cmp.Or(a.Who, "They ask") + " " + n.demand(a.Demand) + "."
	case facts.Gate:
		if a.Toll != nil {
			return a.Town.Name + ": the toll is " + n.demand(*a.Toll) + "."
		}
		return a.Town.Name + ": the gate is open."
	case facts.Who:
		return a.From.Name + ": who?"
	case facts.Approach:
		return "Attack first, or wait to see what they do?"
	case facts.Choosing:
		return cmp.Or(a.Question, a.From.Name+": what now?")
	case facts.Shopping:
		return a.From.Name + ": anything more?"
	case facts.Buying:
		return "Buy what?"
	case facts.BuyingFor:
		return a.Gear.Item.Name + ": for whom?"
	case facts.Equipping:
		return "Does " + a.Hero.Name + " use it now?"
	case facts.Take:
		return "Who takes this: " + a.Gear.Title() + "?"
	case facts.Split:
		return "Split " + n.money(a.Pot) + "."
	case facts.Lineup:
		return either(a.Again, "Who sets out next?", "Who sets out?")
	case facts.NextClass:
		return fmt.Sprintf("The class of hero %d?", a.Number)
	}
	return q.Text
}

// offers holds the words of the options that are always worded the same.
var offers = map[facts.Offer]string{
	facts.OfferExplore:      "roll on this region's table",
	facts.OfferLand:         "by land",
	facts.OfferSea:          "by sea",
	facts.OfferFar:          "make for a far region",
	facts.OfferJourneyRoll:  "roll for the journey",
	facts.OfferAbandon:      "give a quest up",
	facts.OfferMarch:        "set the marching order, from the front",
	facts.OfferGoFar:        "walk to a room that the party has seen",
	facts.OfferSearch:       "search this room, once",
	facts.OfferBrowse:       "see what is for sale",
	facts.OfferBuyNothing:   "buy nothing",
	facts.OfferCarry:        "carry it",
	facts.OfferLeaveShop:    "have done",
	facts.OfferStrikeFirst:  "strike before they can, and fight",
	facts.OfferAwait:        "roll their reaction; if it is to fight, they strike first",
	facts.OfferPassBy:       "pass by",
	facts.OfferLeaveTown:    "set out again",
	facts.OfferPay:          "pay, and pass",
	facts.OfferStand:        "stand your ground",
	facts.OfferOrders:       "follow standing orders",
	facts.OfferAttack:       "attack with what is held",
	facts.OfferThrow:        "throw a weapon, which leaves that hand empty",
	facts.OfferThrowOffhand: "throw the weapon in the off hand",
	facts.OfferSwap:         "take up other gear: swap WEAPON, or swap WEAPON SHIELD",
	facts.OfferWait:         "hold back, and do nothing this round",
	facts.OfferNoAid:        "take the chance, for the rest of this round",
	facts.OfferEquip:        "hold or wear an item",
	facts.OfferOffhand:      "hold a second weapon",
	facts.OfferStow:         "put an item away",
	facts.OfferDrop:         "throw an item away",
	facts.OfferPass:         "hand an item from one hero to another",
	facts.OfferMakeRoom:     "make room for it",
	facts.OfferLeaveItem:    "leave it",
	facts.OfferOwnSplit:     "your own split: an amount for each hero, in party order",
	facts.OfferClasses:      "compare the classes, and pick them one by one",
	facts.OfferFewer:        "set out with fewer",
	facts.OfferOrder:        "set what a hero does when you press Enter in a fight",
	facts.OfferSpare:        "set who takes leftover blows",
	facts.OfferAsking:       "set when you are offered a change of a die",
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
	"rename":  "give a hero another name",
}

// Option says what an option of a question does.
func (n Narrator) Option(q *session.Question, o *session.Option) string {
	words := o.Text
	switch a := o.About.(type) {
	case facts.Offer:
		return cmp.Or(offers[a], n.offer(q, o, a))
	case facts.Shares:
		return n.shares(a)
	case facts.Recruitment:
		return either(a.Class.Proper, "level "+a.Terms.Level.String(), "an "+a.Class.Role) +
			either(a.Terms.Need > 0, fmt.Sprintf(", if one is found on %d+", a.Terms.Need), "")
	case facts.Ware:
		return price(a) + " " + n.rules.Party.Money.Word() + ". " + ItemSummary(a.Item)
	case facts.Going:
		return n.going(a.Way)
	case facts.Healing:
		words = "heal " + text.Count(a.Wounds, "wound")
	case facts.Alternative:
		return words + bracketed(either(o.Cost > 0, n.money(o.Cost), ""), n.prospects(a))
	case roll.Alteration:
		words = n.alteration(&a)
	}
	if o.Cost > 0 {
		words += " (" + n.money(o.Cost) + ")"
	}
	return words
}

func (n Narrator) offer(q *session.Question, o *session.Option, offer facts.Offer) string {
	switch h := n.state.Member(o.Hero); offer {
	case facts.OfferGoal:
		return "go on towards " + n.state.Goal.Name
	case facts.OfferDelve:
		return "go into " + midSentence(n.rules.Dungeons.Get(o.Target).Name)
	case facts.OfferLeaveDungeon:
		return n.leaving()
	case facts.OfferHire:
		return n.money(o.Cost) + ". " + n.rules.Classes.Get(o.Target).Text
	case facts.OfferHome:
		return "go back to " + n.state.Home.Name
	case facts.OfferEnter:
		return either(q.About.(facts.Gate).Toll != nil, "pay, and go in", "go in")
	case facts.OfferLevel:
		warning := n.rules.Levels.Warnings[strconv.Itoa(h.TrueLevel+1)]
		return fmt.Sprintf("to level %d, for %s", h.TrueLevel+1, n.money(o.Cost)) +
			either(warning != "" && n.state.PartyLevel() == h.TrueLevel, ". "+warning, "")
	case facts.OfferBuy:
		return n.money(o.Cost) + ". " + ItemSummary(n.rules.Items.Get(o.Target))
	case facts.OfferBuyer:
		fit := n.fit(h, q.About.(facts.BuyingFor).Gear)
		return fmt.Sprintf("%s; pays %d of %s", fit, o.Cost, n.money(n.engine.Money.Of(h)))
	case facts.OfferUseNow:
		return inPlaceOf(q.About.(facts.Equipping))
	case facts.OfferSell:
		return h.Name + " parts with it, and earns " + n.money(o.Cost)
	case facts.OfferRefuse:
		return cmp.Or(q.About.(facts.Bribe).Refusal, "fight them")
	case facts.OfferRun:
		return "run away" + either(o.Cost > 0, ", at "+n.money(o.Cost)+" each", "") + n.escapeOdds()
	case facts.OfferTarget:
		return "life " + n.health(h)
	case facts.OfferHero:
		if test := q.About.(facts.Who).Effect.Test; test != nil {
			return fmt.Sprintf("%s, life %s; passes %.0f%% of the time", Title(h), n.health(h),
				100*n.traits.EffectTestChance(test, h))
		}
		return Title(h)
	case facts.OfferHeroAndLife:
		if h == nil {
			return "" // A script may offer one who has been let go.
		}
		return Title(h) + ", life " + n.health(h)
	case facts.OfferTake:
		return n.fit(h, q.About.(facts.Take).Gear)
	case facts.OfferLineup:
		lineup := q.About.(facts.Lineup)
		return either(lineup.Again, "as before: ", "a ready party: ") +
			text.And(text.Each(lineup.Offered, func(r rules.Recruit) string { return r.Class.Name }))
	case facts.OfferClass:
		return n.rules.Classes.Get(o.Verb).Name
	case facts.OfferEdit:
		return edits[o.Verb]
	default:
		return ""
	}
}

func (n Narrator) fit(h *state.Hero, gear *state.Gear) string {
	return [...]string{either(gear.PlaceOfUse() == "", "carries it",
		"can only carry it"), "keeps it as a spare", "has a use for it"}[n.engine.Fitter.Fit(h, gear)]
}

// inPlaceOf says which item in use a hero would put away to use another.
func inPlaceOf(e facts.Equipping) string {
	if rival := e.Hero.Rival(e.Gear, e.Gear.PlaceOfUse()); rival != nil {
		return "in place of: " + rival.Title()
	}
	return "use it"
}

// price writes what a ware costs, as a range if some heroes pay less than others.
func price(w facts.Ware) string {
	return strconv.Itoa(w.Lowest) + either(w.Highest > w.Lowest, " to "+strconv.Itoa(w.Highest), "")
}

// Price writes an amount of the game's money.
func (n Narrator) Price(cost int) string { return n.money(cost) }

// Forfeit asks whether the player means to give something up for good.
func (n Narrator) Forfeit(what session.Fact) string {
	if forfeit, is := what.(facts.DungeonForfeit); is {
		return "There is more to explore, and no coming back. Leave " + midSentence(forfeit.Dungeon.Name) + " for good?"
	}
	return "This ends the game as lost. Do you mean to?"
}

// prospects says what a choice calls on the heroes to roll, if anything, and if the party knows that.
func (n Narrator) prospects(a facts.Alternative) string {
	if a.Choice.Test == nil || len(a.Heroes) == 0 || !n.game.Knows(a.Choice.Key) {
		return ""
	}
	who := cmp.Or(subjects[a.Choice.Who], either(len(a.Heroes) == 1, a.Heroes[0].Name, "each hero"))
	return who + " " + testWords(a.Choice.Test)
}

func (n Narrator) shares(s facts.Shares) string {
	var parts []string
	for i, h := range n.state.Heroes() {
		if i < len(s.Amounts) && s.Amounts[i] > 0 {
			parts = append(parts, h.Name+" "+strconv.Itoa(s.Amounts[i]))
		}
	}
	return either(s.ForLevels, "towards the next level: ", "") + strings.Join(parts, ", ")
}

func (n Narrator) alteration(a *roll.Alteration) (words string) {
	switch a.How {
	case rules.ByNudge:
		words = either(a.By > 0, "one up", "one down")
	case rules.ByReroll:
		words = fmt.Sprintf("reroll the %d", a.Face)
	case rules.ByReplace:
		words = fmt.Sprintf("make the %d a %d", a.Face, a.To)
	default:
		return "let the roll stand"
	}
	if !a.Sure {
		return words
	}
	verdict := n.prospect(&a.After)
	if table := a.After.Table; table != nil {
		row := n.state.Expect(n.rules.Content, table, a.After.Total)
		if row != nil && !n.game.Knows(row.Heading().Key()) {
			verdict = unmet
		}
	}
	return words + fmt.Sprintf(", for %d", a.After.Total) + either(verdict != "", ": "+verdict, "")
}

func (n Narrator) escapeOdds() string {
	var odds, frail []string
	faced := view.PartingBlows(n.traits)
	for _, h := range state.Only(n.state.Party, (*state.Hero).Fights) {
		t := n.traits.EscapeTest(h)
		odds = append(odds, fmt.Sprintf("%s %.0f%%", h.Name, 100*n.traits.Chance(t)))
		if faced[h] > 0 && n.traits.Life(h) <= faced[h]*n.traits.WorstDamage(&t.Scene) {
			frail = append(frail, h.Name)
		}
	}
	price := either(n.rules.Run.Parting == rules.EachFoe, "each foe within reach strikes once",
		either(n.rules.Run.Need == 0, "each hero takes a parting blow", ""))
	return bracketed(price, either(n.rules.Run.Need > 0, "clean away: "+strings.Join(odds, ", "), "")) +
		either(frail != nil, ". A parting blow could kill "+text.Or(frail)+". "+n.rules.Run.Warning, "")
}
