// Package sheets finds the words for a game: for its facts, questions and options, and for
// what there is to look at in it and its packs. It writes plain text and sheets, which a
// terminal or a page then draws, and it changes nothing.
package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// A Narrator puts one game into words, as the game stands at the moment.
type Narrator struct {
	game *game.Game
	// engine is nil if the game is played by commands alone, and so are the fields after it.
	engine *engine.Engine
	rules  *rules.Rules
	state  *state.State
	traits *roll.InForce
	// Brief makes a prompt's notes leave out what Lives, Warning and the shop's question say.
	Brief bool
	// Cards makes the notes leave out what each hero needs to roll in a fight, for a screen that draws that itself.
	Cards bool
}

// For returns the narrator of a game.
func For(base *game.Game) Narrator {
	if g := engine.Of(base); g != nil {
		return Narrator{game: base, engine: g, rules: g.Rules, state: g.State, traits: g.Traits}
	}
	return Narrator{game: base}
}

// Event puts a fact into words. A few facts have no words, and are only for the chronicle.
func (n Narrator) Event(fact session.Fact) session.Event {
	e, isRoll := n.rollEvent(fact)
	if !isRoll {
		e.Text = cmp.Or(n.remark(fact), n.ofEncounter(fact), n.ofParty(fact), n.ofWorld(fact))
	}
	e.Kind = fact.Kind()
	e.Tone = tone(fact)
	e.Moment = moment(fact)
	e.Roll = n.rollSight(fact, e.Text)
	if met, is := fact.(facts.FoesAppeared); is {
		e.Introduces = met.Monster.Text
	}
	return e
}

func (n Narrator) remark(fact session.Fact) string {
	switch f := fact.(type) {
	case game.Narration:
		return f.Text
	case game.Chronicled:
		return f.Text
	case game.Note:
		return "Noted."
	case session.Notice:
		return f.Text
	case facts.LimitReached:
		return limitReached(f)
	case session.Refused:
		return f.Text
	case Printed:
		return f.Text
	case Trace:
		return "hook " + f.Hook + " of " + f.Entry
	case game.Defaulted:
		return fmt.Sprintf(
			"%s Norn takes the default, %s, for a party that is given whole. To choose, pick the heroes one by one.",
			n.Question(f.Question), f.Question.Default.Line())
	case facts.Ordered:
		return "From now on: " + strings.TrimPrefix(f.Line(), f.Verb+" ") + "."
	case facts.Edited:
		return fmt.Sprintf("%s: %s is now %d.", f.Hero.Name, f.Key, f.Value)
	}
	return ""
}

// A Trace is a hook that runs, for an author who has asked to see them.
type Trace struct {
	Hook  string `json:"hook"`
	Entry string `json:"entry"`
}

// A Printed is a line that a script prints, for an author who has asked to see them.
type Printed struct {
	Text string `json:"text"`
}

func (Trace) Kind() string   { return "trace" }
func (Printed) Kind() string { return "trace" }

func (n Narrator) ofEncounter(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.FoesAppeared:
		return n.foeLine()
	case facts.Outnumbered:
		return either(f.Fled, "Outnumbered, they flee.", "They are not outnumbered, and so they fight.")
	case facts.Unaffordable:
		return n.Question(&session.Question{About: f.Demand}) + " " + text.Capital(n.Refusal(f.Why)) + "."
	case facts.RoundBegun:
		return fmt.Sprintf("Round %d: %s to defend against.", f.Round, text.Count(f.Blows, "blow"))
	case facts.DamageChanged:
		sources := text.Each(n.traits.Modifiers(rules.HeroDamage, &f.Scene), func(m roll.Applied) string {
			return " (" + m.Label + ")"
		})
		return "That makes " + text.Count(f.Wounds, "wound") + text.And(sources) + "."
	case facts.BlowLost:
		return "A blow meant for " + f.Hero.Name + " never falls."
	case facts.TurnLost:
		if f.By == nil {
			return f.Hero.Name + " holds back."
		}
		return fmt.Sprintf("%s loses the turn (%s).", f.Hero.Name, f.By.Name)
	case facts.FoeWounded:
		return fmt.Sprintf("%s: %s to %s.", f.By.Name, text.Count(f.Wounds, "wound"), f.Foe.Monster.Name)
	case facts.FoeHealed:
		return fmt.Sprintf("%s heals %d (%d/%d).", f.Foe.Monster.Name, f.Wounds, f.Foe.Life-f.Foe.Hurt, f.Foe.Life)
	case facts.FoeWeakened:
		return fmt.Sprintf("%s weakens, to level %d.", f.Foe.Monster.Name, n.traits.FoeLevel(f.Foe))
	case facts.FoesFell:
		return either(!f.Foe.Stands() && f.Foe.Life > 1, f.Foe.Monster.Name+" falls.", "")
	case facts.Summoned:
		return fmt.Sprintf("More foes join the fight: %s ×%d.", f.Monster.Name, f.Count)
	case facts.Chased:
		return "The party strikes at them as they go."
	case facts.HaulChanged:
		sources := text.Each(n.traits.Modifiers(rules.TreasureMoney, &f.Scene),
			func(m roll.Applied) string { return m.Label })
		return "The treasure comes to " + n.money(f.Amount) + bracketed(slices.Compact(sources)...) + "."
	case facts.RanAway:
		return "The party runs."
	case facts.Won:
		return either(f.Monster.Rank.Single, "The party overcomes "+f.Monster.Name+" "+n.nearby()+".", "")
	}
	return ""
}

func (n Narrator) ofParty(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.Joined:
		return f.Hero.Name + either(f.Hero.IsHero(), fmt.Sprintf(", a level %d %s,", f.Level, f.Hero.Class.Name), "") +
			" joins the party."
	case facts.Levelled:
		return fmt.Sprintf("%s reaches level %d.", f.Hero.Name, f.Hero.TrueLevel)
	case facts.Renamed:
		return f.Hero.Name + " is now called " + f.Name + "."
	case facts.Wounded:
		return fmt.Sprintf("%s takes %s (%s).", f.Hero.Name, wounds(f.Wounds), n.health(f.Hero))
	case facts.Healed:
		return fmt.Sprintf("%s %s (%s).", f.Hero.Name,
			either(f.Whole, "is whole again", "heals "+strconv.Itoa(f.Wounds)), n.health(f.Hero))
	case facts.HeroLost:
		return fmt.Sprintf("%s, %s, %s.", f.Hero.Name, Title(f.Hero), n.Epitaph(f))
	case facts.PartyLost:
		return either(f.Final, "No hero is left, and the game is lost.",
			"The whole party is lost. Others take up the tale in "+f.Home.Name+".")
	case facts.TraitGained:
		return traitGained(f)
	case facts.TraitLost:
		return whose(f.Hero) + " is rid of: " + f.Trait.Name + "."
	case facts.Counted:
		return fmt.Sprintf("%s: %+d %s, now %d.", whose(f.Hero), f.By, f.Counter.Word(), f.Now)
	case facts.Marched:
		return "The marching order is now " + names(f.Heroes) + "."
	case facts.Acted:
		return fmt.Sprintf("%s uses %s (%s).", f.Hero.Name, f.Action, f.From.Name)
	case facts.GearMoved:
		return n.gearMoved(f)
	case facts.Found:
		return "The party gains " + f.Item.Name + "."
	case facts.Earned:
		return n.earned(f)
	case facts.Awarded:
		return f.Hero.Name + " +" + n.money(f.Amount) + "."
	case facts.MoneyMoved:
		return n.moneyMoved(f)
	case facts.DemandMet:
		return "The party pays " + n.demand(f.Demand) + "."
	}
	return ""
}

func (n Narrator) ofWorld(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.SetOut:
		return fmt.Sprintf("The party sets out for %s, by %s.", f.To.Name, f.By())
	case facts.Arrived:
		return "The party comes to " + f.Region.Name + "."
	case facts.Rested:
		return "The party rests: " + Where(view.PlaceOf(n.state)) + "."
	case facts.ChapterBegun:
		if f.Phase != nil {
			return f.Phase.Name + " has come."
		}
	case facts.QuestMoved:
		return questMoved(f)
	case facts.DungeonEntered:
		return "The party " + either(f.First, "enters ", "goes back into ") + midSentence(f.Dungeon.Name) + "."
	case facts.RoomEntered:
		return either(f.Fresh, "The party comes to: ", "Back in: ") + f.Room.Name() + "."
	case facts.ExitFound:
		return either(f.Way == "", "The search finds nothing.", "There is a secret way here, leading "+f.Way+".")
	case facts.DungeonLeft:
		return "The party comes out of " + midSentence(f.Dungeon.Name) + "."
	case facts.TableSpent:
		return f.Table.Name + " has nothing left to give."
	case facts.RowChanged:
		return "In its place: " + f.Entry.About().Name
	}
	return ""
}

// whose names a hero, or the party if the hero is nil.
func whose(h *state.Hero) string {
	if h == nil {
		return "The party"
	}
	return h.Name
}

// midSentence takes the capital from a name's article.
func midSentence(name string) string {
	if rest, has := strings.CutPrefix(name, "The "); has {
		return "the " + rest
	}
	return name
}

func either(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}

// Epitaph says how and where a member was lost.
func (n Narrator) Epitaph(f facts.HeroLost) string {
	if f.Monster != nil {
		return f.Cause.Text + " (" + f.Monster.Name + "), " + n.nearby()
	}
	return f.Cause.Text + ", " + n.nearby()
}

func (n Narrator) nearby() string {
	if d := n.state.CurrentDungeon(); d != nil {
		return "in " + midSentence(d.Dungeon.Name)
	}
	if journey := n.state.Journey; journey != nil {
		return "between " + n.state.Region.Name + " and " + journey.To.Name
	}
	return "in " + n.state.Region.Name
}

func wounds(w facts.Wounds) string {
	var parts []string
	if w.Lasting > 0 {
		parts = append(parts, text.Count(w.Lasting, strings.ToLower(w.LastingKind.Name)))
	}
	if ordinary := w.Wounds - w.Lasting; ordinary > 0 {
		parts = append(parts, text.Count(ordinary, "wound"))
	}
	return text.And(parts)
}

func traitGained(f facts.TraitGained) string {
	switch t := f.Trait; {
	case f.Foe != nil:
		return f.Foe.Monster.Name + ": " + t.Name + "."
	case f.Hero == nil:
		return either(t.Text != "", t.Name+": "+t.Text, "")
	case t.Lasting():
		return f.Hero.Name + " gains: " + t.Name + "."
	default:
		return f.Hero.Name + ": " + t.Name + ". " + t.Text
	}
}

func (n Narrator) gearMoved(f facts.GearMoved) string {
	who := whose(f.Hero)
	what := f.Gear.Title()
	hint := ""
	if f.How == facts.GearReadied {
		what = using(view.MemberOf(n.traits, f.Hero))
	} else if f.How == facts.GearTaken && f.Hero != nil && !f.Gear.InUse() &&
		n.engine.Fitter.Fit(f.Hero, f.Gear) == outfit.Better {
		hint = " To use it: equip " + f.Hero.Handle(f.Gear) + " " + f.Hero.ID
	}
	return who + " " + map[facts.GearMove]string{
		facts.GearTaken: "takes", facts.GearReadied: "now uses", facts.GearDropped: "drops", facts.GearLost: "loses",
		facts.GearBanned: "can no longer use", facts.GearLeftBehind: "leaves behind",
		facts.GearTooMuch: fmt.Sprintf("can carry only %d items, and leaves", outfit.MaxGear),
	}[f.How] + ": " + what + "." + hint
}

func (n Narrator) money(amount int) string {
	return strconv.Itoa(amount) + " " + n.rules.Party.Money.Word()
}

func (n Narrator) demand(d facts.Demand) string {
	return either(d.InWounds, text.Count(d.Each, "wound"), n.money(d.Each)) + either(d.InAll, "", " each")
}

func (n Narrator) earned(f facts.Earned) string {
	why := either(f.Treasure, "Treasure", either(f.Surviving, "For coming through", f.Why))
	last := 0
	var gains []string
	for i, h := range f.Heroes {
		if f.Amounts[i] > 0 {
			gains = append(gains, fmt.Sprintf("%s +%d", h.Name, f.Amounts[i]))
			last = f.Amounts[i]
		}
	}
	switch {
	case len(gains) > 1 && f.Even:
		return why + ": +" + n.money(last) + " each."
	case len(gains) > 0:
		return why + ": " + strings.Join(gains, ", ") + " " + n.rules.Party.Money.Word() + "."
	}
	return ""
}

func (n Narrator) moneyMoved(f facts.MoneyMoved) string {
	switch {
	case f.Hero == nil:
		return "The party " + either(f.Amount < 0, "pays "+n.money(-f.Amount), "gains "+n.money(f.Amount)) + "."
	case f.Gear != nil:
		return fmt.Sprintf("%s parts with: %s, for %s.", f.Hero.Name, f.Gear.Title(), n.money(f.Amount))
	}
	return f.Hero.Name + " " + n.money(f.Amount) + "."
}

func questMoved(f facts.QuestMoved) string {
	switch q, name := f.Quest, f.Quest.Quest.Name; f.How {
	case facts.QuestBegun:
		return "A quest begins: " + name + "."
	case facts.StepBegun:
		return "Next: " + task(q)
	case facts.GoalMet:
		return fmt.Sprintf("%s: %d of %d.", name, q.Met, q.Step().Times)
	case facts.StepDone:
		return name + ": a step is done."
	case facts.QuestDone:
		return "The quest is done: " + name + "."
	default:
		return "The quest is over, and has failed: " + name + "."
	}
}

// task says what the party must do next, and where if a script chose that.
func task(q *state.Quest) string {
	if region := q.Places[q.StepID]; region != nil {
		return q.Step().Text + " (" + region.Name + ")"
	}
	return q.Step().Text
}

func limitReached(f facts.LimitReached) string {
	limit := map[facts.Limited]string{
		facts.OfMembers: "a party can have only %d members",
		facts.OfQuests:  "only %d quests can be open",
		facts.OfTraits:  "nothing can gain more than %d traits",
		facts.OfAttacks: "a hero makes at most %d attacks in a round",
	}[f.Of]
	if f.Left == nil {
		return text.Capital(fmt.Sprintf(limit, f.Limit)) + "."
	}
	return f.Left.Name + " is left out, since " + fmt.Sprintf(limit, f.Limit) + "."
}
