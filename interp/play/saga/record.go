// Package saga keeps a game's chronicle as facts, and tells them as a story.
package saga

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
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
	}
	if lost, is := fact.(engine.HeroLost); is {
		lost.Hero.Epitaph = sheets.For(base).Epitaph(lost)
	}
	base.Base.Chronicle = append(base.Base.Chronicle, d)
}

// describe fills a deed in from one of the engine's facts, and reports whether to keep it.
func describe(d *game.Deed, fact session.Fact) bool {
	switch f := fact.(type) {
	case engine.ChapterBegun:
		if d.Count = f.Outing; f.Phase != nil {
			d.Entry = f.Phase.Key()
		}
	case engine.Joined:
		d.Hero, d.Entry, d.Count = f.Hero.Name, f.Hero.Class.Key(), f.Level
	case engine.Levelled:
		d.Hero, d.Count = f.Hero.Name, f.Hero.TrueLevel
	case engine.Renamed:
		d.Hero, d.How = f.Hero.Name, f.Name
	case engine.TraitGained:
		if f.Hero == nil || !f.Trait.Lasting() {
			return false
		}
		d.Hero, d.Entry = f.Hero.Name, f.Trait.Key()
	case engine.HeroLost:
		d.Hero, d.Entry, d.Count, d.How = f.Hero.Name, f.Hero.Class.Key(), f.Hero.TrueLevel, f.Cause.Key()
		if f.Monster != nil {
			d.Foe = f.Monster.Key()
		}
	case engine.PartyLost:
		d.Entry = f.Home.Key()
	case engine.Won:
		if d.Foe = f.Monster.Key(); !f.Monster.Rank.Single {
			d.Kind = foesDeed
		}
	case engine.Found:
		d.Entry = f.Item.Key()
	case engine.Arrived:
	case engine.Rested:
		d.Entry = f.Town.Key()
	case engine.QuestMoved:
		d.Entry, d.How = f.Quest.Quest.Key(), string(f.How)
		return f.How != engine.StepBegun && f.How != engine.GoalMet
	default:
		return false
	}
	return true
}
