// Package saga keeps a game's chronicle as facts, and tells them as a story in the voice of
// its packs. It throws no die, and tells nothing but what was recorded.
package saga

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// The kinds of deed.
const (
	chapterDeed = "chapter"
	// NoteDeed is the player's own line.
	NoteDeed  = "note"
	deathDeed = "death"
	// packDeed is a pack's own line. One that is said after a victory has the foe, and the turn as its count.
	packDeed = "deed"
	// endDeed is the loss of a game's last party.
	endDeed     = "end"
	joinDeed    = "join"
	levelDeed   = "level"
	traitDeed   = "trait"
	nameDeed    = "name"
	victoryDeed = "victory"
	partedDeed  = "parted"
	brinkDeed   = "brink"
	// savedDeed is a die that was changed in a defence. Its score becomes 1 if the change stopped the blow.
	savedDeed = "saved"
	findDeed  = "find"
	// saleDeed is the sale or the gift of an item that is one of a kind.
	saleDeed    = "sale"
	arriveDeed  = "arrive"
	dungeonDeed = "dungeon"
	leaveDeed   = "leave"
	choiceDeed  = "choice"
	townDeed    = "town"
	questDeed   = "quest"
	// foesDeed is a lesser victory in a save of format 1, whose text is the foes' name.
	foesDeed = "foes"
)

// frail is the most life with which a hero is near death too often for that to be a story.
const frail = 4

// Record writes a fact in a game's chronicle, if it is one worth keeping.
func Record(base *game.Game, fact session.Fact) {
	d := game.Deed{Kind: fact.Kind()}
	switch f := fact.(type) {
	case game.Chronicled:
		d.Text = f.Text
		if g := engine.Of(base); g != nil && g.State.Encounter != nil && g.State.Encounter.Outcome == state.Won {
			d.Foe, d.Count = g.State.Encounter.Monster.Key(), base.Progress.Turns
		}
	case game.Chapter:
		d.Text = f.Text
	case game.Note:
		d.Text = f.Text
	case facts.Defended:
		keepIfBlowStopped(&base.Progress, f.Passed)
		return
	default:
		if !ofFights(&d, base, fact) && !ofParty(&d, fact) && !ofWorld(&d, base, fact) {
			return
		}
	}
	if g := engine.Of(base); g != nil && g.State.Trail != nil { // Or the opening has yet to place the party.
		d.Place = g.State.Region.ID
		if g.State.Journey != nil {
			d.Towards = g.State.Journey.To.ID
		}
		if delve := g.State.CurrentDungeon(); delve != nil {
			d.Inside = delve.Dungeon.Key()
		}
	}
	if g := engine.Of(base); g != nil {
		d.Party = g.State.Number
	}
	if lost, is := fact.(facts.HeroLost); is {
		lost.Hero.Epitaph = sheets.For(base).Epitaph(lost)
	}
	if d.Kind == savedDeed {
		keepIfBlowStopped(&base.Progress, false) // The last change was not enough.
	}
	insert(&base.Progress, d)
}

// insert adds a deed. A victory goes before what a pack said as the last foe fell, which is its consequence.
func insert(s *game.Progress, d game.Deed) {
	at := len(s.Chronicle)
	follows := func(said game.Deed) bool { return said.Kind == packDeed && said.Foe == d.Foe && said.Count == s.Turns }
	for d.Kind == victoryDeed && at > 0 && follows(s.Chronicle[at-1]) {
		at--
	}
	if at < len(s.Chronicle) {
		s.Chronicle = slices.Clip(s.Chronicle) // A checkpoint may share the old list.
	}
	s.Chronicle = slices.Insert(s.Chronicle, at, d)
}

// keepIfBlowStopped keeps the deed of a changed die only if the change stopped the blow.
func keepIfBlowStopped(s *game.Progress, turned bool) {
	last := len(s.Chronicle) - 1
	switch {
	case last < 0 || s.Chronicle[last].Kind != savedDeed || s.Chronicle[last].Score > 0:
	case turned:
		s.Chronicle[last].Score = 1
	default:
		s.Chronicle = s.Chronicle[:last]
	}
}

// ofFights, ofParty and ofWorld fill a deed in from a fact, and report whether to keep it.
func ofFights(d *game.Deed, base *game.Game, fact session.Fact) bool {
	switch f := fact.(type) {
	case facts.Won:
		d.Foe = f.Monster.Key()
		d.Foes = f.Count
		d.How = f.How
		if h := engine.Of(base).State.Member(f.Hero); h != nil {
			d.Hero = h.Name
		}
		if f.Item != nil {
			d.Entry = f.Item.Key()
		}
		return true
	case facts.Parted:
		d.Foe = f.Monster.Key()
		d.Foes = f.Count
		d.How = f.Outcome
		return f.Outcome == state.Ran || f.Outcome == state.Paid
	case facts.AtBrink:
		d.Hero = f.Hero.Name
		d.Foe = f.Monster.Key()
		d.Foes = engine.Of(base).State.Encounter.Met()
		return f.Hero.IsHero() && (f.Monster.Rank.Single || engine.Of(base).Traits.MaxLife(f.Hero) > frail)
	case roll.Changed:
		if f.Role != roll.Defence || f.Passed || !f.FailureIsGrave {
			return false
		}
		d.Kind = savedDeed
		d.Hero = f.Hero.Name
		d.Entry = f.By.Key()
		d.Foe = f.Foe.Monster.Key()
		d.Foes = f.Foe.Count
		return true
	case facts.HeroLost:
		d.Hero = f.Hero.Name
		d.Entry = f.Hero.Class.Key()
		d.Count = f.Hero.TrueLevel
		d.How = f.Cause.Key()
		d.Score = f.Hero.Career.Felled
		if f.Monster != nil {
			d.Foe = f.Monster.Key()
			d.Foes = engine.Of(base).State.Encounter.Met()
		}
		return true
	}
	return false
}

func ofParty(d *game.Deed, fact session.Fact) bool {
	switch f := fact.(type) {
	case facts.Joined:
		d.Hero = f.Hero.Name
		d.Entry = f.Hero.Class.Key()
		d.Count = f.Level
	case facts.Levelled:
		d.Hero = f.Hero.Name
		d.Count = f.Hero.TrueLevel
	case facts.Renamed:
		d.Hero, d.How = f.Hero.Name, f.Name
	case facts.TraitGained:
		if f.Hero == nil || !f.Trait.Lasting() {
			return false
		}
		d.Hero, d.Entry = f.Hero.Name, f.Trait.Key()
	case facts.PartyLost:
		d.Entry = f.Home.Key()
	case facts.MoneyMoved:
		if f.Gear == nil || !f.Gear.Item.Unique || f.Hero == nil {
			return false
		}
		d.Kind, d.Hero, d.Entry = saleDeed, f.Hero.Name, f.Gear.Item.Key()
	case facts.Found:
		d.Entry = f.Item.Key()
	default:
		return false
	}
	return true
}

func ofWorld(d *game.Deed, base *game.Game, fact session.Fact) bool {
	switch f := fact.(type) {
	case facts.ChapterBegun:
		d.Count = f.Outing
		if f.Phase != nil {
			d.Entry = f.Phase.Key()
		}
	case facts.Arrived:
	case facts.FoundDead:
		d.Kind = packDeed
		d.Text = base.Phrases.Say("chronicle_found_dead", with("foe", f.Monster.Name))
	case facts.DungeonEntered:
		d.Entry = f.Dungeon.Key()
	case facts.DungeonLeft:
		d.Entry = f.Dungeon.Key()
	case facts.Chose:
		d.Hero, d.How = f.From.Name, f.Text
		return rules.Of(base.Content).Voice.Choice != nil
	case facts.Rested:
		d.Entry = f.Town.Key()
	case facts.QuestMoved:
		d.Entry = f.Quest.Quest.Key()
		d.How = string(f.How)
		if f.How == facts.StepDone {
			d.Count = f.Quest.Quest.StepIndex(f.Step.ID) + 1
			return f.Step.Done.Chronicle == ""
		}
		return f.How != facts.StepBegun && f.How != facts.GoalMet
	default:
		return false
	}
	return true
}
