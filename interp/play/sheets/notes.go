package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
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
		return append(n.placeNotes(q.ID), n.priceNote(q)...)
	case facts.Engage, facts.Round:
		return n.fightNotes()
	case facts.Bribe:
		if e := n.state.Encounter; e != nil && e.Monster != nil {
			return []string{
				n.foeLine() + " Defeating them brings " + treasure(e.Monster.Treasure, "a treasure roll at ") + ".",
			}
		}
	case facts.Approach:
		return []string{n.foeLine(), reactions("Their reactions", n.state.Encounter.Monster.Reactions)}
	case facts.Shopping:
		return n.priceNote(q)
	case facts.Buying:
		return wareNote("Beyond the party's means or room: ", state.Only(q.AllOptions(), isBarred))
	case facts.BuyingFor:
		return n.barredBuyers(q)
	case session.Rolling:
		return n.diceNotes(a)
	case facts.Choosing:
		return n.closedNotes(q)
	case facts.Gate:
		return []string{a.Town.Text}
	case facts.Take:
		return []string{ItemSummary(a.Gear.Item)}
	case facts.Split:
		return n.levelNotes()
	case facts.Lineup:
		if !a.Again {
			return []string{
				"Or type your own, with levels and names if you like: " + a.Offered[0].Class.ID + ":2:Name, " +
					a.Offered[len(a.Offered)-1].Class.ID,
			}
		}
	}
	return q.Notes
}

// closedNotes shows the choices that are barred, and why.
func (n Narrator) closedNotes(q *session.Question) (notes []string) {
	for _, o := range q.AllOptions() {
		if _, is := o.About.(facts.Alternative); is && !o.Open() {
			notes = append(notes, "Not now: "+cmp.Or(o.Text, o.Verb)+
				bracketed(strings.TrimSuffix(n.Refusal(o.Barred), "."))+".")
		}
	}
	return notes
}

// foeLine describes each group of foes that stands.
func (n Narrator) foeLine() string { return foeLine(view.Foes(n.traits)) }

func foeLine(foes []view.Foe) string {
	return strings.Join(text.Each(foes, func(f view.Foe) string {
		return f.Name + either(f.Count > 1, fmt.Sprintf(" ×%d", f.Left), "") + fmt.Sprintf(": level %d", f.Level) +
			either(f.Level != f.BaseLevel, fmt.Sprintf(" (base %d)", f.BaseLevel), "") +
			either(f.MaxLife > 1, fmt.Sprintf(", life %d/%d", f.Life, f.MaxLife), "") +
			either(f.Attacks > 1, ", "+text.Count(f.Attacks, "attack"), "") +
			either(f.Damage != "1", ", "+f.Damage+" wounds a blow", "") + "."
	}), " ")
}

// foesInBrief describes the foes in a few words, for the text of a brief question in a fight.
func (n Narrator) foesInBrief() string {
	if !n.Brief {
		return ""
	}
	return strings.TrimRight(" "+n.foeLine()+" "+morale(view.FightOf(n.traits)), " ")
}

func (n Narrator) fightNotes() []string {
	fight := view.FightOf(n.traits)
	var notes []string
	if !n.Brief {
		notes = []string{n.foeLine() + " " + morale(fight)}
	}
	for _, f := range fight.Fighters {
		if !n.Cards {
			notes = append(notes, "  "+n.readiness(view.MemberOf(n.traits, n.state.Member(f.Hero)), f))
		}
	}
	if fight.Peril.Any() && !n.Brief {
		notes = append(notes, n.peril(fight.Peril))
	}
	return notes
}

// Warning says what is gravely at stake at a question of a fight, if anything is.
func (n Narrator) Warning(q *session.Question) string {
	if !facts.InFight(q) {
		return ""
	}
	return n.peril(view.PerilOf(n.traits))
}

func morale(fight *view.Fight) string {
	switch {
	case fight.Steady:
		return "No morale roll will come."
	case fight.MoraleWounds != nil:
		return "Morale after " + text.Count(*fight.MoraleWounds, "more wound") + "."
	case fight.MoraleKills != nil:
		return "Morale after " + text.Count(*fight.MoraleKills, "more kill") + "."
	}
	return ""
}

func needs(need *view.Need, on, sure, hopeless string) string {
	return either(need.Sure, sure, either(need.Hopeless, hopeless, fmt.Sprintf("%s %d+", on, need.Face)))
}

// readiness says what a hero needs to roll, holds, and has left.
func (n Narrator) readiness(m view.Member, f view.Fighter) string {
	attack := "cannot attack"
	if f.Attack != nil {
		attack = needs(f.Attack, "hits on", "always hits", "cannot hit")
	}
	line := fmt.Sprintf("%s: %s (%s)", m.Name+either(n.Brief, "", " "+health(m.Health)), attack,
		cmp.Or(f.Weapon, rules.Unarmed))
	if f.Defence != nil {
		line += ", " + needs(f.Defence, "safe on", "always safe", "cannot defend")
	} else if f.Unreachable {
		line += ", out of their reach"
	}
	extras := powers(state.Only(m.Powers, func(p view.Count) bool { return p.Count > 0 }))
	if m.Acted {
		extras = append(extras, "has acted")
	} else if m.Order != "" {
		extras = append(extras, "order: "+m.Order)
	}
	extras = append(extras, statuses(m)...)
	return line + either(len(extras) > 0, "; "+strings.Join(extras, ", "), "")
}

func (n Narrator) peril(p view.Peril) string {
	name := func(id string) string { return n.state.Member(id).Name }
	warnings := text.Each(p.Urgent, func(u view.Urgent) string {
		return fmt.Sprintf("%s: %s; see %s %s.", name(u.Hero), u.Trait, u.Hero, u.Action)
	})
	if p.Frail != nil {
		warnings = append(warnings, "The foes' next turn could kill "+text.Or(text.Each(p.Frail, name))+".")
	}
	return strings.Join(warnings, " ")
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
		notes = append(notes, fmt.Sprintf("Exploring finds a town, for rest and levels, %.0f%% of the time.",
			100*chance))
	} else if s.Region.Rows != nil {
		notes = append(notes, "There is no town to be found here now.")
	}
	if s.Owed {
		notes = append(notes, "The party must explore here once before it moves on.")
	}
	notes = append(notes, text.Each(s.Quests, n.questNote)...)
	if !s.Owed && slices.ContainsFunc(s.Region.Routes, func(r rules.Route) bool { return r.Sea }) {
		notes = append(notes, n.seaWarnings()...)
	}
	return notes
}

func (n Narrator) questNote(q *state.Quest) string {
	switch name, step, region := q.Quest.Name, q.Step(), q.Region(); {
	case region == nil:
		return name + ": " + step.Text
	case region != n.state.Region:
		if path := view.Path(n.traits, region); path != nil {
			return fmt.Sprintf("%s: %s, %s away%s.", name, region.Name, text.Count(len(path), "journey"),
				either(len(path) > 1, ", first "+path[0].To.Name, ""))
		}
		return name + ": " + region.Name + "."
	case step.Site.Described != nil && step.Replaces == nil && step.Rolls.Low > -dice.Open &&
		n.game.Knows(step.Site.Heading().Key()):
		return fmt.Sprintf("%s: a roll of %s here finds %s.", name, step.Rolls, step.Site.About().Name)
	default:
		return name + ", here: " + step.Text
	}
}

func (n Narrator) seaWarnings() (notes []string) {
	for _, item := range n.rules.Items.All {
		wearers := state.Only(n.state.Party, func(h *state.Hero) bool { return item.AtSea != "" && h.Holding(item.ID) })
		if len(wearers) > 0 {
			notes = append(notes, item.AtSea+" ("+names(wearers)+")")
		}
	}
	return notes
}

func names(heroes []*state.Hero) string {
	return text.And(text.Each(heroes, func(h *state.Hero) string { return h.Name }))
}

// priceNote lists what is for sale at a question, unless the prompt is brief.
func (n Narrator) priceNote(q *session.Question) []string {
	if n.Brief {
		return nil
	}
	return wareNote("For sale: ", q.Fill(&session.Menu{WithHidden: true, Seeking: "buy"}))
}

// wareNote lists the wares among some options, with their prices. It is empty if there are none.
func wareNote(lead string, options []session.Option) []string {
	var prices []string
	for _, o := range options {
		if ware, is := o.About.(facts.Ware); is {
			prices = append(prices, ware.Item.ID+" "+price(ware))
		}
	}
	if prices == nil {
		return nil
	}
	return []string{lead + strings.Join(prices, ", ") + "."}
}

func isBarred(o session.Option) bool { return !o.Open() }

// barredBuyers says why each hero who cannot buy an item cannot.
func (n Narrator) barredBuyers(q *session.Question) (notes []string) {
	for _, o := range state.Only(q.AllOptions(), isBarred) {
		if o.About == facts.OfferBuyer {
			notes = append(notes, "Not "+n.state.Member(o.Hero).Name+": "+n.Refusal(o.Barred)+".")
		}
	}
	return notes
}

func (n Narrator) townNotes() (notes []string) {
	if n.state.Town.Offers("level") {
		notes = append(notes, n.levelNotes()...)
	}
	if vacancies := n.state.Vacancies(n.rules); vacancies > 0 && !n.traits.Forbids(rules.ToRecruit, &roll.Scene{}) {
		notes = append(notes, "The party has room for "+text.Count(vacancies, "recruit")+".")
	}
	return notes
}

func (n Narrator) levelNotes() []string {
	rising := state.Only(n.state.Party, func(h *state.Hero) bool { return h.LevelCost(n.rules) > 0 })
	short := state.Only(rising, func(h *state.Hero) bool { return n.state.ShortOfLevel(n.engine.Rules, h) > 0 })
	if len(short) == 0 {
		return nil
	}
	lacks := text.Each(short, func(h *state.Hero) string {
		return h.Name + " " + strconv.Itoa(n.state.ShortOfLevel(n.engine.Rules, h))
	})
	return []string{"Short of the next level: " + strings.Join(lacks, ", ") + "."}
}
