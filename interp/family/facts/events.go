// Package facts is all that the engine tells, asks and refuses, as plain data. It has no sentences: package sheets puts
// each fact into words.
package facts

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// The facts of an encounter.
type (
	// FoesAppeared opens an encounter.
	FoesAppeared struct {
		Monster *rules.Monster `json:"monster"`
		Foes    []*state.Foe   `json:"foes"`
	}
	// Outnumbered is the reaction of foes who flee if the party outnumbers them.
	Outnumbered struct {
		Fled bool `json:"fled"`
	}
	// Unaffordable is a demand that the party cannot meet, and so is not asked about.
	Unaffordable struct {
		Demand session.Fact    `json:"-"`
		Why    session.Refusal `json:"why"`
	}
	// RoundBegun opens the foes' turn.
	RoundBegun struct {
		Round int `json:"round"`
		Blows int `json:"blows"`
	}
	// Attacked is an attack roll, with the wounds that it deals and the number of foes that fall.
	Attacked struct {
		roll.Test
		Wounds int `json:"wounds"`
		Falls  int `json:"falls"`
	}
	// DamageChanged is an attack's wounds, once traits have changed them.
	DamageChanged struct {
		roll.Scene
		Wounds int `json:"wounds"`
	}
	// Defended is a defence roll. If Dealt is set, it also tells of the wounds, and no Wounded follows.
	Defended struct {
		roll.Test
		Wounds
		Dealt bool `json:"-"`
	}
	// BlowLost is a foe's blow that is cancelled.
	BlowLost struct {
		Hero *state.Hero `json:"hero"`
	}
	// TurnLost is a hero's lost action. By is the trait that forbids it, or nil if the hero chose to wait.
	TurnLost struct {
		Hero *state.Hero    `json:"hero"`
		By   *rules.Carrier `json:"by"`
	}
	// FoeWounded is wounds that an effect deals.
	FoeWounded struct {
		Foe    *state.Foe  `json:"foe"`
		Wounds int         `json:"wounds"`
		By     *game.Entry `json:"by"`
	}
	// FoeHealed is wounds that a foe heals.
	FoeHealed struct {
		Foe    *state.Foe `json:"foe"`
		Wounds int        `json:"wounds"`
	}
	// FoeWeakened is a foe's loss of levels, past half its life.
	FoeWeakened struct {
		Foe *state.Foe `json:"foe"`
	}
	// FoesFell is some foes slain. The scene's hero, if there is one, has the credit.
	FoesFell struct {
		roll.Scene
		Count int `json:"count"`
	}
	// Summoned is foes who join a fight.
	Summoned struct {
		Monster *rules.Monster `json:"monster"`
		Count   int            `json:"count"`
		By      *game.Entry    `json:"by"`
	}
	// Chased is the flight of foes whom the party can strike as they go.
	Chased struct{}
	// HaulChanged is treasure that traits have changed, from the money Found to an Amount.
	HaulChanged struct {
		roll.Scene
		Found  int `json:"found"`
		Amount int `json:"amount"`
	}
	// RanAway is the party's flight.
	RanAway struct {
		// Cost is the money that the heroes lose in all.
		Cost int `json:"cost"`
	}
	// Won is a victory over so many foes, and the blow that ended it.
	Won struct {
		Monster *rules.Monster `json:"monster"`
		Count   int            `json:"count"`
		state.FinalBlow
	}
	// Parted is any other end of an encounter with foes.
	Parted struct {
		Monster *rules.Monster `json:"monster"`
		Count   int            `json:"count"`
		Outcome string         `json:"outcome"`
	}
	// AtBrink is a member left with their last point of life.
	AtBrink struct {
		Hero    *state.Hero    `json:"hero"`
		Monster *rules.Monster `json:"monster"`
	}
)

// Wounds is a number of wounds. Lasting says how many of them are lasting wounds.
type Wounds struct {
	Wounds      int              `json:"wounds"`
	Lasting     int              `json:"lasting"`
	LastingKind *rules.WoundKind `json:"lasting_kind"`
}

func (FoesAppeared) Kind() string  { return "encounter" }
func (Outnumbered) Kind() string   { return "reaction" }
func (Unaffordable) Kind() string  { return "reaction" }
func (RoundBegun) Kind() string    { return "round" }
func (DamageChanged) Kind() string { return "attack" }
func (BlowLost) Kind() string      { return "defence" }
func (TurnLost) Kind() string      { return "trait" }
func (FoeWounded) Kind() string    { return "attack" }
func (FoeHealed) Kind() string     { return "heal" }
func (FoeWeakened) Kind() string   { return "morale" }
func (FoesFell) Kind() string      { return "fall" }
func (Summoned) Kind() string      { return "encounter" }
func (Chased) Kind() string        { return "reaction" }
func (HaulChanged) Kind() string   { return "money" }
func (RanAway) Kind() string       { return "run" }
func (Parted) Kind() string        { return "parted" }
func (AtBrink) Kind() string       { return "brink" }
func (Won) Kind() string           { return "victory" }

// The facts of the party.
type (
	// Joined is a new member, who is being brought up to a level.
	Joined struct {
		Hero  *state.Hero `json:"hero"`
		Level int         `json:"level"`
	}
	// Levelled is a level earned.
	Levelled struct {
		Hero *state.Hero `json:"hero"`
	}
	// Renamed is a hero's new name.
	Renamed struct {
		Hero *state.Hero `json:"hero"`
		Name string      `json:"name"`
	}
	// Wounded is wounds taken.
	Wounded struct {
		Hero *state.Hero `json:"hero"`
		Wounds
	}
	// Healed is wounds healed. Whole is set if lasting wounds were healed too.
	Healed struct {
		Hero   *state.Hero `json:"hero"`
		Wounds int         `json:"wounds"`
		Whole  bool        `json:"whole"`
	}
	// HeroLost is a member's end. Monster is nil unless it came in an encounter with one.
	HeroLost struct {
		Hero    *state.Hero    `json:"hero"`
		Cause   *rules.Cause   `json:"cause"`
		Monster *rules.Monster `json:"monster"`
	}
	// PartyLost is the loss of the last fighter. Unless it is Final, a new party sets out from Home.
	PartyLost struct {
		Final bool          `json:"final"`
		Home  *rules.Region `json:"home"`
	}
	// TraitGained is a trait gained by a hero or a foe. If both are nil, the party or the world has gained it.
	TraitGained struct {
		Trait *rules.Trait `json:"trait"`
		Hero  *state.Hero  `json:"hero"`
		Foe   *state.Foe   `json:"foe"`
	}
	// TraitLost is a trait taken away. Hero is nil unless it was a hero's.
	TraitLost struct {
		Trait *rules.Trait `json:"trait"`
		Hero  *state.Hero  `json:"hero"`
	}
	// Counted is a change to a hero's counter, or to the party's if Hero is nil.
	Counted struct {
		Hero    *state.Hero    `json:"hero"`
		Counter *rules.Counter `json:"counter"`
		By      int            `json:"by"`
		Now     int            `json:"now"`
	}
	// Marched is a new marching order.
	Marched struct {
		Heroes []*state.Hero `json:"heroes"`
	}
	// Acted is a hero's use of an action.
	Acted struct {
		Hero   *state.Hero    `json:"hero"`
		Action string         `json:"action"`
		From   *rules.Carrier `json:"from"`
		Cost   int            `json:"cost"`
	}
	// GearMoved is something that happened to a hero's item, or to one of the party's if Hero is nil.
	GearMoved struct {
		How  GearMove    `json:"how"`
		Hero *state.Hero `json:"hero"`
		Gear *state.Gear `json:"item"`
		// Price is what was paid, if the item has just been bought.
		Price int `json:"price"`
	}
	// Found is an item that is one of a kind.
	Found struct {
		Item *rules.Item `json:"item"`
	}
	// Earned is money for some heroes. Why names its source, unless it is Treasure or for Surviving.
	Earned struct {
		Why       string        `json:"why"`
		Treasure  bool          `json:"treasure"`
		Surviving bool          `json:"surviving"`
		Heroes    []*state.Hero `json:"heroes"`
		Amounts   []int         `json:"amounts"`
		// Even is set if every hero was due the same, and got just that.
		Even bool `json:"even"`
	}
	// Awarded is a hero's money for foes overcome.
	Awarded struct {
		Hero   *state.Hero `json:"hero"`
		Amount int         `json:"amount"`
	}
	// MoneyMoved is money that a hero spent, or got for an item. If Hero is nil, the money is the party's.
	MoneyMoved struct {
		Hero   *state.Hero `json:"hero"`
		Gear   *state.Gear `json:"item"`
		Amount int         `json:"amount"`
	}
	// DemandMet is a bribe or a toll paid.
	DemandMet struct{ Demand }
	// Ordered is a standing order given.
	Ordered struct{ session.Move }
	// Edited is a number set by hand.
	Edited struct {
		Hero  *state.Hero `json:"hero"`
		Key   string      `json:"key"`
		Value int         `json:"value"`
	}
)

// A GearMove is what can happen to an item.
type GearMove string

// The things that can happen to an item.
const (
	GearTaken      GearMove = "taken"
	GearReadied    GearMove = "readied"
	GearDropped    GearMove = "dropped"
	GearLost       GearMove = "lost"
	GearBanned     GearMove = "banned"
	GearLeftBehind GearMove = "left-behind"
	GearTooMuch    GearMove = "too-much"
)

func (Joined) Kind() string      { return "join" }
func (Levelled) Kind() string    { return "level" }
func (Renamed) Kind() string     { return "name" }
func (Wounded) Kind() string     { return "wound" }
func (Healed) Kind() string      { return "heal" }
func (HeroLost) Kind() string    { return "death" }
func (TraitGained) Kind() string { return "trait" }
func (TraitLost) Kind() string   { return "trait" }
func (Counted) Kind() string     { return "counter" }
func (Marched) Kind() string     { return "march" }
func (Acted) Kind() string       { return "action" }
func (GearMoved) Kind() string   { return "gear" }
func (Found) Kind() string       { return "find" }
func (Earned) Kind() string      { return "money" }
func (Awarded) Kind() string     { return "award" }
func (MoneyMoved) Kind() string  { return "money" }
func (DemandMet) Kind() string   { return "money" }
func (Ordered) Kind() string     { return "orders" }
func (Edited) Kind() string      { return "edit" }

func (p PartyLost) Kind() string {
	if p.Final {
		return "end"
	}
	return "death"
}

// The facts of the world.
type (
	// SetOut is the start of a journey.
	SetOut struct{ rules.Route }
	// Arrived is the party's coming to a region.
	Arrived struct {
		Region *rules.Region `json:"region"`
	}
	// Rested is the end of an outing.
	Rested struct {
		Town *rules.Town `json:"town"`
	}
	// ChapterBegun is the start of a phase, or else of an outing.
	ChapterBegun struct {
		Phase  *rules.Phase `json:"phase"`
		Outing int          `json:"outing"`
	}
	// PlayPassed is the start of a party's turn, in a game with several. Founder is empty until the party is made.
	PlayPassed struct {
		Number  int    `json:"party"`
		Founder string `json:"founder,omitempty"`
	}
	// PartyOut is the loss of the game for one party, while another plays on.
	PartyOut struct {
		Number  int    `json:"party"`
		Founder string `json:"founder"`
	}
	// FoundDead is a foe that another party has slain for good.
	FoundDead struct {
		Monster *rules.Monster `json:"monster"`
	}
	// QuestMoved is news of a quest.
	QuestMoved struct {
		Quest *state.Quest `json:"quest"`
		How   QuestMove    `json:"how"`
		// Step is the step that is done, if How is StepDone.
		Step *rules.Step `json:"-"`
	}
	// DungeonEntered is the party's going into a dungeon.
	DungeonEntered struct {
		Dungeon *rules.Dungeon `json:"dungeon"`
		First   bool           `json:"first"`
	}
	// RoomEntered is the party's coming into a room. The room is Fresh until the party has been through it without
	// running.
	RoomEntered struct {
		Room  *state.Room `json:"room"`
		Fresh bool        `json:"fresh"`
	}
	// ExitFound is the result of a search: the direction of a secret door, or an empty Way if nothing was found.
	ExitFound struct {
		Way *rules.Direction `json:"way"`
	}
	// DungeonLeft is the party's leaving a dungeon, which is Done if its goal is met.
	DungeonLeft struct {
		Dungeon *rules.Dungeon `json:"dungeon"`
		Done    bool           `json:"done"`
	}
	// Chose is a choice that the player has taken, with its id and its text.
	Chose struct {
		From   *game.Entry `json:"from"`
		Choice string      `json:"choice"`
		Text   string      `json:"text"`
	}
	// TableSpent is a table with no row left.
	TableSpent struct {
		Table *game.Table `json:"table"`
	}
	// RowChanged is what a hook has put in the place of a row.
	RowChanged struct {
		Entry game.Described `json:"entry"`
	}
)

// A QuestMove is what can happen to a quest.
type QuestMove string

// The things that can happen to a quest.
const (
	QuestBegun  QuestMove = "begun"
	StepBegun   QuestMove = "next"
	GoalMet     QuestMove = "met"
	StepDone    QuestMove = "step"
	QuestDone   QuestMove = state.QuestDone
	QuestFailed QuestMove = state.QuestFailed
)

func (SetOut) Kind() string         { return "travel" }
func (Arrived) Kind() string        { return "arrive" }
func (Rested) Kind() string         { return "town" }
func (ChapterBegun) Kind() string   { return "chapter" }
func (PlayPassed) Kind() string     { return "turn" }
func (PartyOut) Kind() string       { return "out" }
func (FoundDead) Kind() string      { return "gone" }
func (QuestMoved) Kind() string     { return "quest" }
func (DungeonEntered) Kind() string { return "dungeon" }
func (RoomEntered) Kind() string    { return "room" }
func (ExitFound) Kind() string      { return "search" }
func (DungeonLeft) Kind() string    { return "leave" }
func (Chose) Kind() string          { return "choice" }
func (TableSpent) Kind() string     { return "table" }
func (RowChanged) Kind() string     { return "table" }

// LimitReached says that something is left out, because Norn keeps no more of its kind.
type LimitReached struct {
	// Left is the entry that is left out, if it is one.
	Left  *game.Entry `json:"left"`
	Limit int         `json:"limit"`
	Of    Limited     `json:"of"`
}

// Limited is a kind of thing that Norn keeps only so many of.
type Limited string

// The kinds that are limited.
const (
	OfMembers Limited = "members"
	OfQuests  Limited = "quests"
	OfTraits  Limited = "traits"
	OfAttacks Limited = "attacks"
)

func (LimitReached) Kind() string { return session.NoticeKind }
