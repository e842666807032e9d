// Package saga keeps a game's chronicle as facts, and tells them as a story.
package saga

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/play/sheets"
)

// The kinds of deed that are set apart from the rest.
const (
	chapterDeed = "chapter"
	// NoteDeed is the player's own line.
	NoteDeed  = "note"
	deathDeed = "death"
	// foesDeed is a lesser victory.
	foesDeed = "foes"
)

// Record writes a fact in a game's chronicle, if it is one worth keeping.
func Record(base *game.Game, fact session.Fact) {
	d := game.Deed{Kind: fact.Kind()}
	switch f := fact.(type) {
	case game.Chronicled:
		d.Text = f.Text
	case game.Chapter:
		d.Text = f.Text
	case game.Note:
		d.Text = f.Text
	default:
		if !describe(&d, fact) {
			return
		}
	}
	if g := engine.Of(base); g != nil && g.State.Trail != nil { // Or the opening has yet to place the party.
		if d.Place = g.State.Region.ID; g.State.Journey != nil {
			d.Towards = g.State.Journey.To.ID
		}
		if delve := g.State.Delve(); delve != nil {
			d.Inside = delve.Dungeon.Key()
		}
	}
	if lost, is := fact.(facts.HeroLost); is {
		lost.Hero.Epitaph = sheets.For(base).Epitaph(lost)
	}
	base.Base.Chronicle = append(base.Base.Chronicle, d)
}

// describe fills a deed in from one of the engine's facts, and reports whether to keep it.
func describe(d *game.Deed, fact session.Fact) bool {
	switch f := fact.(type) {
	case facts.ChapterBegun:
		if d.Count = f.Outing; f.Phase != nil {
			d.Entry = f.Phase.Key()
		}
	case facts.Joined:
		d.Hero, d.Entry, d.Count = f.Hero.Name, f.Hero.Class.Key(), f.Level
	case facts.Levelled:
		d.Hero, d.Count = f.Hero.Name, f.Hero.TrueLevel
	case facts.Renamed:
		d.Hero, d.How = f.Hero.Name, f.Name
	case facts.TraitGained:
		if f.Hero == nil || !f.Trait.Lasting() {
			return false
		}
		d.Hero, d.Entry = f.Hero.Name, f.Trait.Key()
	case facts.HeroLost:
		d.Hero, d.Entry, d.Count, d.How = f.Hero.Name, f.Hero.Class.Key(), f.Hero.TrueLevel, f.Cause.Key()
		if f.Monster != nil {
			d.Foe = f.Monster.Key()
		}
	case facts.PartyLost:
		d.Entry = f.Home.Key()
	case facts.Won:
		if d.Foe = f.Monster.Key(); !f.Monster.Rank.Single {
			d.Kind = foesDeed
		}
	case facts.Found:
		d.Entry = f.Item.Key()
	case facts.Arrived:
	case facts.Delved:
		d.Entry = f.Dungeon.Key()
	case facts.Surfaced:
		d.Entry = f.Dungeon.Key()
	case facts.Chose:
		d.Hero, d.How = f.From.Name, f.Text
	case facts.Rested:
		d.Entry = f.Town.Key()
	case facts.QuestMoved:
		d.Entry, d.How = f.Quest.Quest.Key(), string(f.How)
		return f.How != facts.StepBegun && f.How != facts.GoalMet
	default:
		return false
	}
	return true
}
