package sheets

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// Question words a question.
func (n Narrator) Question(q *session.Question) string {
	switch a := q.About.(type) {
	case session.Rolling:
		return fmt.Sprintf("Roll %dd%d for %s, and type the %s.", a.Count, a.Sides, n.purpose(a.Purpose), either(a.Count > 1, "faces", "face"))
	case roll.Changing:
		return n.Event(a).Text + ". Change the roll?"
	case engine.Between:
		return Where(view.PlaceOf(n.state)) + "."
	case engine.Engage:
		return "Fight or run?"
	case engine.Round:
		return fmt.Sprintf("Round %d.", n.state.Encounter.Round)
	case engine.Aid:
		return fmt.Sprintf("The next blow could kill %s (%s). Help first?", a.Hero.Name, n.health(a.Hero))
	case engine.SpareBlow:
		return text.Count(a.Left, "blow") + " left over. Who takes the next?"
	case engine.LostBlow:
		return "One blow is lost. Who is spared?"
	case engine.Bribe:
		return cmp.Or(a.Who, "They ask") + " " + n.demand(a.Demand) + "."
	case engine.Gate:
		if a.Toll != nil {
			return a.Town.Name + ": the toll is " + n.demand(*a.Toll) + "."
		}
		return a.Town.Name + ": the gate is open."
	case engine.Who:
		return a.From.Name + ": who?"
	case engine.Take:
		return "Who takes this: " + a.Gear.Title() + "?"
	case engine.Split:
		return "Split " + n.money(a.Pot) + "."
	case engine.Lineup:
		return either(a.Again, "Who sets out next?", "Who sets out?")
	case engine.NextClass:
		return fmt.Sprintf("The class of hero %d?", a.Number)
	}
	return q.Text
}

func (n Narrator) purpose(p dice.Purpose) string {
	t, isTest := p.About.(roll.Test)
	switch {
	case !isTest:
		return cmp.Or(p.What, p.ID)
	case t.Hero != nil:
		return t.Hero.Name + ": " + n.title(&t)
	}
	return cmp.Or(n.title(&t), p.ID)
}

// offers holds the words of the options that are always worded the same.
var offers = map[engine.Offer]string{
	engine.OfferExplore:      "roll on this region's table",
	engine.OfferLand:         "by land",
	engine.OfferSea:          "by sea",
	engine.OfferFar:          "make for a far region",
	engine.OfferJourneyRoll:  "roll for the journey",
	engine.OfferAbandon:      "give a quest up",
	engine.OfferPassBy:       "pass by",
	engine.OfferLeaveTown:    "set out again",
	engine.OfferPay:          "pay, and pass",
	engine.OfferStand:        "stand your ground",
	engine.OfferOrders:       "follow standing orders",
	engine.OfferAttack:       "attack with what is held",
	engine.OfferThrow:        "throw a weapon, which leaves that hand empty",
	engine.OfferThrowOffhand: "throw the weapon in the off hand",
	engine.OfferSwap:         "take up other gear: swap WEAPON, or swap WEAPON SHIELD",
	engine.OfferNoAid:        "take the chance, for the rest of this round",
	engine.OfferEquip:        "hold or wear an item",
	engine.OfferOffhand:      "hold a second weapon",
	engine.OfferStow:         "put an item away",
	engine.OfferDrop:         "throw an item away",
	engine.OfferPass:         "hand an item from one hero to another",
	engine.OfferMakeRoom:     "make room for it",
	engine.OfferLeaveItem:    "leave it",
	engine.OfferOwnSplit:     "your own split: an amount for each hero, in party order",
	engine.OfferClasses:      "compare the classes, and pick them one by one",
	engine.OfferFewer:        "set out with fewer",
	engine.OfferOrder:        "set what a hero does when you press Enter in a fight",
	engine.OfferSpare:        "set who takes leftover blows",
	engine.OfferAsking:       "set when you are offered a change of a die",
}

// edits holds those of the author's commands, by verb.
var edits = map[string]string{
	"meet": "start an encounter", "goto": "put the party in a region", "enlist": "add a hero",
	"trigger": "play an event, table, town or quest", "give": "give a hero an item", "grant": "give a hero a trait",
	"revoke": "take a gained trait away", "set": "set life, level, money or lasting wounds", "rename": "give a hero another name",
}

// Option says what an option of a question does.
func (n Narrator) Option(q *session.Question, o *session.Option) string {
	words := o.Text
	switch a := o.About.(type) {
	case engine.Offer:
		return cmp.Or(offers[a], n.offer(q, o, a))
	case engine.Shares:
		return n.shares(a)
	case engine.Recruitment:
		return either(a.Class.Proper, "level "+a.Terms.Level.String(), "an "+a.Class.Role) + either(a.Terms.Need > 0, fmt.Sprintf(", if one is found on %d+", a.Terms.Need), "")
	case roll.Alteration:
		words = n.alteration(&a)
	}
	if o.Cost > 0 {
		words += " (" + n.money(o.Cost) + ")"
	}
	return words
}

func (n Narrator) offer(q *session.Question, o *session.Option, offer engine.Offer) string {
	switch h := n.state.Member(o.Hero); offer {
	case engine.OfferGoal:
		return "go on towards " + n.state.Goal.Name
	case engine.OfferHome:
		return "go back to " + n.state.Home.Name
	case engine.OfferEnter:
		return either(q.About.(engine.Gate).Toll != nil, "pay, and go in", "go in")
	case engine.OfferLevel:
		warning := n.rules.Levels.Warnings[strconv.Itoa(h.TrueLevel+1)]
		return fmt.Sprintf("to level %d, for %s", h.TrueLevel+1, n.money(o.Cost)) + either(warning != "" && n.state.PartyLevel() == h.TrueLevel, ". "+warning, "")
	case engine.OfferBuy:
		return n.money(o.Cost) + ". " + summary(n.rules.Items.Get(o.Target))
	case engine.OfferSell:
		return h.Name + " parts with it, and earns " + n.money(o.Cost)
	case engine.OfferRefuse:
		return cmp.Or(q.About.(engine.Bribe).Refusal, "fight them")
	case engine.OfferRun:
		return "run away" + either(o.Cost > 0, ", at "+n.money(o.Cost)+" each", "") + n.escapeOdds()
	case engine.OfferTarget:
		return "life " + n.health(h)
	case engine.OfferHero:
		return Title(h)
	case engine.OfferHeroAndLife:
		if h == nil {
			return "" // A script may offer one who has been let go.
		}
		return Title(h) + ", life " + n.health(h)
	case engine.OfferTake:
		gear := q.About.(engine.Take).Gear
		return [...]string{either(gear.PlaceOfUse() == "", "carries it", "can only carry it"), "keeps it as a spare", "has a use for it"}[n.game.Gear.Fit(h, gear)]
	case engine.OfferLineup:
		lineup := q.About.(engine.Lineup)
		return either(lineup.Again, "as before: ", "a ready party: ") + text.And(text.Each(lineup.Offered, func(r rules.Recruit) string { return r.Class.Name }))
	case engine.OfferClass:
		return n.rules.Classes.Get(o.Verb).Name
	case engine.OfferEdit:
		return edits[o.Verb]
	default:
		return ""
	}
}

func (n Narrator) shares(s engine.Shares) string {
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
	if verdict := n.prospect(&a.After); a.Sure {
		words += fmt.Sprintf(", for %d", a.After.Total) + either(verdict != "", ": "+verdict, "")
	}
	return words
}

func (n Narrator) escapeOdds() string {
	var odds, frail []string
	for _, h := range state.Only(n.state.Party, (*state.Hero).Fights) {
		t := n.traits.EscapeTest(h)
		odds = append(odds, fmt.Sprintf("%s %.0f%%", h.Name, 100*n.traits.Chance(t)))
		if t.Foe != nil && n.traits.Life(h) <= n.traits.WorstDamage(&t.Scene) {
			frail = append(frail, h.Name)
		}
	}
	return " (clean away: " + strings.Join(odds, ", ") + ")" + either(frail != nil, ". A parting blow could kill "+text.Or(frail)+". "+n.rules.Run.Warning, "")
}
