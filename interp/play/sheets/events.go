package sheets

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

func (n Narrator) ofEncounter(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.FoesAppeared:
		return n.Say("foes_appear", with("foes", n.foeLine()))
	case facts.Outnumbered:
		return n.Say(either(f.Fled, "outnumbered", "not_outnumbered"))
	case facts.Unaffordable:
		return n.Say("unaffordable", with("demand", n.Question(&session.Question{About: f.Demand})),
			with("why", n.Refusal(f.Why)))
	case facts.Summoned:
		return n.Say("summoned", with("foe", f.Monster.Name), with("count", f.Count))
	case facts.Chased:
		return n.Say("chased")
	case facts.RoundBegun:
		return n.Say("round_begun", with("round", f.Round), with("blows", f.Blows))
	case facts.DamageChanged:
		return n.Say("damage_changed", with("wounds", f.Wounds), with("causes", n.causes(rules.HeroDamage, &f.Scene)))
	case facts.BlowLost:
		return n.Say("blow_lost", with("hero", f.Hero.Name))
	case facts.TurnLost:
		if f.By == nil {
			return n.Say("holds_back", with("hero", f.Hero.Name))
		}
		return n.Say("turn_lost", with("hero", f.Hero.Name), with("cause", f.By.Name))
	case facts.FoeWounded:
		return n.Say("foe_wounded", with("cause", f.By.Name), with("wounds", f.Wounds), with("foe", n.foeName(f.Foe)))
	case facts.FoeHealed:
		return n.Say("foe_healed", with("foe", n.foeName(f.Foe)), with("wounds", f.Wounds),
			with("life", f.Foe.Life-f.Foe.Hurt), with("most", f.Foe.Life))
	case facts.FoeWeakened:
		return n.Say("foe_weakened", with("foe", n.foeName(f.Foe)), with("level", n.traits.FoeLevel(f.Foe)))
	case facts.FoesFell:
		return n.sayIf(!f.Foe.Stands() && f.Foe.Life > 1 && f.Foe.Count == 1, "foe_falls",
			with("foe", n.foeName(f.Foe)))
	case facts.RanAway:
		return n.Say("ran_away", with("cost", either(f.Cost > 0, n.Money(f.Cost), "")))
	case facts.Won:
		return n.victory(f)
	}
	return ""
}

func (n Narrator) foeName(foe *state.Foe) string { return n.Proper(foe.Monster.Name) }

// causes lists what has changed a value in a scene.
func (n Narrator) causes(value rules.Stat, s *roll.Scene) phrase.List {
	return phrase.And(slices.Compact(text.Each(n.traits.Modifiers(value, s),
		func(m roll.Applied) string { return m.Label })))
}

func (n Narrator) victory(f facts.Won) string {
	if !f.Monster.Rank.Single {
		return n.Say("won")
	}
	striker := ""
	if h := n.state.Member(f.Hero); h != nil && f.How == state.Slain {
		striker = h.Name
	}
	return n.Say("won_great", with("hero", striker))
}

func (n Narrator) ofParty(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.Joined:
		title := either(f.Hero.IsHero(), n.memberTitle(rules.HeroRole, f.Hero.Class.Name, f.Level), "")
		return n.Say("joined", with("hero", f.Hero.Name), with("title", title))
	case facts.Levelled:
		return n.Say("levelled", with("hero", f.Hero.Name), with("level", f.Hero.TrueLevel))
	case facts.Renamed:
		return n.Say("renamed", with("hero", f.Hero.Name), with("name", f.Name))
	case facts.Marched:
		return n.Say("marched", with("heroes", phrase.And(namesOf(f.Heroes))))
	case facts.Acted:
		source := either(text.Fold(f.From.Name) == f.Action, "", f.From.Name)
		return n.Say("acted", with("hero", f.Hero.Name), with("action", f.From.Actions[f.Action].Label),
			with("source", source), with("cost", either(f.Cost > 0, n.Money(f.Cost), "")))
	case facts.TraitGained:
		return n.traitGained(f)
	case facts.TraitLost:
		return n.Say("trait_lost", with("who", n.whose(f.Hero)), with("trait", f.Trait.Name))
	case facts.Wounded:
		return n.Say("wounded", with("hero", f.Hero.Name), with("wounds", n.wounds(f.Wounds)),
			with("life", n.healthOf(f.Hero)))
	case facts.Healed:
		if f.Whole {
			return n.Say("cured", with("hero", f.Hero.Name), with("life", n.healthOf(f.Hero)))
		}
		return n.Say("healed", with("hero", f.Hero.Name), with("wounds", f.Wounds), with("life", n.healthOf(f.Hero)))
	case facts.HeroLost:
		return n.Say("hero_lost", with("hero", f.Hero.Name), with("title", n.Title(f.Hero)),
			with("epitaph", n.Epitaph(f)))
	case facts.PartyLost:
		if f.Final && n.state.HasRival() {
			return n.Say("party_lost_alone")
		} else if f.Final {
			return n.Say("party_lost_for_good")
		}
		return n.Say("party_lost", with("place", n.Proper(f.Home.Name)))
	}
	return ""
}

// Epitaph says how and where a member was lost.
func (n Narrator) Epitaph(f facts.HeroLost) string {
	foe := ""
	if f.Monster != nil {
		foe = n.Proper(f.Monster.Name)
	}
	return n.Say("epitaph", with("end", strings.TrimSuffix(cmp.Or(f.Cause.Text, f.Cause.Name), ".")),
		with("where", n.nearby()),
		with("foe", foe))
}

func (n Narrator) wounds(w facts.Wounds) phrase.List {
	var parts []string
	if w.Lasting > 0 {
		parts = append(parts, n.Say("lasting_wounds", with("wounds", w.Lasting),
			with("kind", n.Common(w.LastingKind.Name))))
	}
	if ordinary := w.Wounds - w.Lasting; ordinary > 0 {
		parts = append(parts, n.Say("wounds", with("wounds", ordinary)))
	}
	return phrase.And(parts)
}

func (n Narrator) nearby() string {
	if d := n.state.CurrentDungeon(); d != nil {
		return n.Say("in_place", with("place", n.Proper(d.Dungeon.Name)))
	}
	if journey := n.state.Journey; journey != nil {
		return n.Say("between_places", with("from", n.Proper(n.state.Region.Name)),
			with("to", n.Proper(journey.To.Name)))
	}
	return n.Say("in_place", with("place", n.Proper(n.state.Region.Name)))
}

// whose names a hero, or the party if the hero is nil.
func (n Narrator) whose(h *state.Hero) string {
	if h == nil {
		return n.Say("the_party")
	}
	return h.Name
}

func (n Narrator) traitGained(f facts.TraitGained) string {
	switch t := f.Trait; {
	case f.Foe != nil:
		return n.Say("foe_trait", with("foe", n.foeName(f.Foe)), with("trait", t.Name), with("text", t.Text))
	case f.Hero == nil:
		return n.sayIf(t.Text != "", "party_trait", with("trait", t.Name), with("text", t.Text))
	case t.Lasting():
		return n.Say("hero_trait", with("hero", f.Hero.Name), with("trait", t.Name))
	case len(state.Only(f.Hero.Gained, func(held state.Gained) bool { return held.Trait == t })) > 1:
		return n.Say("hero_status_again", with("hero", f.Hero.Name), with("trait", t.Name))
	default:
		return n.Say("hero_status", with("hero", f.Hero.Name), with("trait", t.Name), with("text", t.Text))
	}
}

func (n Narrator) ofWorld(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.SetOut:
		journey := either(f.Sea, "set_sail", "set_out")
		return n.Say(journey, with("place", n.Proper(f.To.Name)))
	case facts.Arrived:
		return n.Say("arrived", with("place", n.Proper(f.Region.Name)))
	case facts.Rested:
		stay := either(f.Town.Heals(), "rested", "reached_town")
		return n.Say(stay, with("place", n.Where(view.PlaceOf(n.state))))
	case facts.ChapterBegun:
		if f.Phase != nil {
			return n.Say("phase_begun", with("phase", f.Phase.Name))
		}
	case facts.TableSpent:
		return n.Say("table_spent", with("table", f.Table.Name))
	case facts.RowChanged:
		return n.Say("row_changed", with("result", f.Entry.About().Name))
	case facts.QuestMoved:
		return n.questMoved(f)
	case facts.DungeonEntered:
		entry := either(f.First, "dungeon_entered", "dungeon_again")
		return n.Say(entry, with("place", n.Proper(f.Dungeon.Name)))
	case facts.RoomEntered:
		return n.Say(either(f.Fresh, "room_entered", "room_again"), with("room", n.Proper(f.Room.Name())))
	case facts.ExitFound:
		if f.Way == nil {
			return n.Say("search_empty")
		}
		return n.Say("exit_found", with("way", n.direction(*f.Way)))
	case facts.DungeonLeft:
		return n.Say("dungeon_left", with("place", n.Proper(f.Dungeon.Name)))
	}
	return ""
}

func (n Narrator) questMoved(f facts.QuestMoved) string {
	switch q, quest := f.Quest, f.Quest.Quest.Name; f.How {
	case facts.QuestBegun:
		return n.Say("quest_begun", with("quest", quest))
	case facts.StepBegun:
		return n.Say("step_begun", with("task", task(q)))
	case facts.GoalMet:
		return n.Say("goal_met", with("quest", quest), with("met", q.Met), with("needed", q.Step().Times))
	case facts.StepDone:
		if f.Step.Done.Tells() {
			return n.Say("step_told", with("quest", quest))
		}
		return n.Say("step_done", with("quest", quest), with("task", f.Step.Text))
	case facts.QuestDone:
		return n.Say("quest_done", with("quest", quest))
	default:
		return n.Say("quest_failed", with("quest", quest))
	}
}

// task says what the party must do next, and where if a script chose that.
func task(q *state.Quest) string {
	if region := q.Places[q.StepID]; region != nil {
		return q.Step().Text + bracketed(region.Name)
	}
	return q.Step().Text
}
