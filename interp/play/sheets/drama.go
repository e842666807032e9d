package sheets

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
)

// The tones of an event.
const (
	Hit   = "hit"   // The party strikes home.
	Miss  = "miss"  // Nothing comes of a roll.
	Wound = "wound" // It is hurt, or loses something.
	Dire  = "dire"  // A hero is lost, or may be.
	Find  = "find"  // It gains a thing.
	Good  = "good"  // It heals or grows.
	Scene = "scene" // It comes to a place, or meets foes.
)

// ToneOf returns the tone of a game's ending.
func ToneOf(won bool) string { return either(won, Good, Dire) }

func tone(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.Attacked:
		return either(f.Wounds > 0, Hit, Miss)
	case facts.Defended:
		return either(f.Passed, Miss, Wound)
	case roll.Test:
		return either(f.Judged && f.Hero != nil && !f.Passed, Wound, "")
	case facts.FoeWounded, facts.FoesFell, facts.DamageChanged, facts.Won:
		return Hit
	case facts.Wounded:
		return Wound
	case facts.HeroLost, facts.PartyLost:
		return Dire
	case facts.Found, facts.Earned, facts.Awarded:
		return Find
	case facts.MoneyMoved:
		return either(f.Amount > 0, Find, "")
	case facts.GearMoved:
		return either(f.How == facts.GearTaken, Find, either(f.How == facts.GearLost, Wound, ""))
	case facts.Healed, facts.Levelled, facts.Joined:
		return Good
	case facts.QuestMoved:
		return either(f.How == facts.QuestFailed, Wound, Good)
	case facts.FoesAppeared, facts.Summoned, facts.Arrived, facts.Rested, facts.DungeonEntered, facts.RoomEntered,
		facts.DungeonLeft, facts.ChapterBegun, facts.PlayPassed:
		return Scene
	}
	return ""
}

// moment returns the headline of a fact that deserves one.
func (n Narrator) moment(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.FoesAppeared:
		return either(f.Monster.Rank.Single, f.Monster.Name, "")
	case facts.Won:
		return n.sayIf(f.Monster.Rank.Single, "moment_victory", with("foe", n.Proper(f.Monster.Name)))
	case facts.HeroLost:
		return n.Say("moment_death", with("hero", f.Hero.Name))
	case facts.Levelled:
		return n.Say("moment_level", with("hero", f.Hero.Name), with("level", f.Hero.TrueLevel))
	case facts.QuestMoved:
		return n.sayIf(f.How == facts.QuestDone, "moment_quest", with("quest", f.Quest.Quest.Name))
	case facts.ChapterBegun:
		if f.Phase != nil {
			return f.Phase.Name
		}
	}
	return ""
}

// pictureOf returns the picture of whatever a fact brings into view. An entry's image comes with its own text, or if it
// has none, with the news of it.
func pictureOf(fact session.Fact) game.Picture {
	var entry game.Described
	switch f := fact.(type) {
	case game.Narration:
		if f.Of != nil {
			return game.Picture{Image: game.PictureOf(f.Of).Image}
		}
	case facts.FoesAppeared:
		entry = f.Monster
	case facts.Arrived:
		entry = f.Region
	case facts.Rested:
		entry = f.Town
	case facts.DungeonEntered:
		entry = f.Dungeon
	case facts.RoomEntered:
		entry = f.Room.Chamber()
	case facts.Found:
		entry = f.Item
	case facts.GearMoved:
		entry = f.Gear.Item
	case facts.Joined:
		entry = f.Hero.Class
	case facts.TraitGained:
		entry = f.Trait
	case facts.QuestMoved:
		return game.Picture{Icon: game.PictureOf(f.Quest.Quest).Icon}
	}
	if entry == nil {
		return game.Picture{}
	}
	picture := game.PictureOf(entry)
	if _, atTown := entry.(*rules.Town); entry.About().Text != "" && !atTown {
		picture.Image = ""
	}
	return picture
}
