package facts

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// The ids of the questions that other packages name. The first four are the free prompts.
const (
	MapPrompt      = "map"
	RoadPrompt     = "road"
	TownPrompt     = "town"
	RoomPrompt     = rules.AtRoom
	BribeQuestion  = "bribe"
	GateQuestion   = "gate"
	EngageQuestion = "engage"
)

// What the engine's questions are about. The kind of each is the question's id.
type (
	// Between is any free prompt.
	Between struct{}
	// Engage comes before the volley, and Round in each of the party's turns.
	Engage struct{}
	// Round is the party's turn.
	Round struct{}
	// Aid comes before a blow that could kill, if anyone can help.
	Aid struct{ Hero *state.Hero }
	// SpareBlow asks who takes the next of the blows that are left over.
	SpareBlow struct{ Left int }
	// LostBlow asks who is spared one.
	LostBlow struct{}
	// Bribe is a demand. A script says who makes it, and what refusing means.
	Bribe struct {
		Demand
		Who, Refusal string
	}
	// Gate asks whether to enter a town, which may have a toll.
	Gate struct {
		Town *rules.Town
		Toll *Demand
	}
	// Who asks whom an entry's effect falls on.
	Who struct {
		From   *game.Entry
		Effect *rules.Effect
	}
	// Approach asks whether to strike first, or to wait for the foes' reaction.
	Approach struct{}
	// Choosing is an entry's own question, which has the entry's id.
	Choosing struct {
		From     *game.Entry
		Question string
	}
	// Shopping stands until the party has done with a shop.
	Shopping struct {
		From *game.Entry
		Shop *rules.Shop
	}
	// Buying asks what to buy.
	Buying struct{}
	// BuyingFor asks which hero buys an item.
	BuyingFor struct{ Gear *state.Gear }
	// Equipping asks whether a hero uses what they have just bought.
	Equipping struct {
		Hero *state.Hero
		Gear *state.Gear
	}
	// Take asks who takes an item.
	Take struct{ Gear *state.Gear }
	// Split asks how the heroes share some money.
	Split struct{ Pot int }
	// Lineup offers a party, at the start or Again after the last was lost.
	Lineup struct {
		Offered []rules.Recruit
		Again   bool
	}
	// NextClass asks for the class of one hero of a new party.
	NextClass struct{ Number int }
)

func (Between) Kind() string   { return MapPrompt }
func (Engage) Kind() string    { return EngageQuestion }
func (Round) Kind() string     { return "round" }
func (Aid) Kind() string       { return "aid" }
func (SpareBlow) Kind() string { return "target" }
func (LostBlow) Kind() string  { return "spare" }
func (Bribe) Kind() string     { return BribeQuestion }
func (Gate) Kind() string      { return GateQuestion }
func (Who) Kind() string       { return "who" }
func (Approach) Kind() string  { return "approach" }
func (Choosing) Kind() string  { return "choice" }
func (Shopping) Kind() string  { return "shop" }
func (Buying) Kind() string    { return "buy" }
func (BuyingFor) Kind() string { return "for" }
func (Equipping) Kind() string { return "equip" }
func (Take) Kind() string      { return "take" }
func (Split) Kind() string     { return "split" }
func (Lineup) Kind() string    { return "party" }
func (NextClass) Kind() string { return "class" }

// A Demand is a price on each hero's head, in money or in wounds, or money InAll.
type Demand struct {
	Each            int
	InWounds, InAll bool
}

// InFight reports whether a question is one of a fight's own two.
func InFight(q *session.Question) bool { return q.About == Engage{} || q.About == Round{} }

// IsRoutine reports whether a question is one that comes again and again with much the same options.
func IsRoutine(q *session.Question) bool {
	switch q.About.(type) {
	case Engage, Round, Split, Gate, Approach, Shopping:
		return true
	}
	return q.Free
}

// An Offer is what one of the engine's options is about. The rest is in its move.
type Offer uint8

// The offers.
const (
	OfferExplore Offer = iota
	OfferLand
	OfferSea
	OfferFar
	OfferGoal
	OfferJourneyRoll
	OfferHome
	OfferAbandon
	OfferMarch

	OfferDelve
	OfferGoFar
	OfferSearch
	OfferLeaveDungeon

	OfferEnter
	OfferPassBy
	OfferLeaveTown
	OfferLevel
	OfferBrowse
	OfferBuy
	OfferBuyer
	OfferBuyNothing
	OfferUseNow
	OfferCarry
	OfferSell
	OfferHire
	OfferLeaveShop

	OfferStrikeFirst
	OfferAwait
	OfferPay
	OfferRefuse
	OfferStand
	OfferOrders
	OfferRun
	OfferAttack
	OfferThrow
	OfferThrowOffhand
	OfferSwap
	OfferWait
	OfferNoAid
	OfferTarget

	OfferEquip
	OfferOffhand
	OfferStow
	OfferDrop
	OfferPass
	OfferTake
	OfferMakeRoom
	OfferLeaveItem
	OfferOwnSplit

	OfferHero
	OfferHeroAndLife
	OfferLineup
	OfferClasses
	OfferClass
	OfferFewer
	OfferOrder
	OfferSpare
	OfferAsking
	OfferEdit
)

// Shares is what a way to split money is about: an amount for each hero.
type Shares struct {
	Amounts []int
	// ForLevels is set if they go first to those nearest a level.
	ForLevels bool
}

// Recruitment is what an offer to recruit is about.
type Recruitment struct {
	Class *rules.Class
	Terms *rules.Recruits
}

// What some other options are about.
type (
	// An Alternative is a choice, and those whom it would fall on or be picked among.
	Alternative struct {
		Choice *rules.Choice
		Heroes []*state.Hero
	}
	// A Ware is an item for sale, with the lowest and the highest price that any hero would pay.
	Ware struct {
		Item            *rules.Item
		Lowest, Highest int
	}
	// Going is an exit.
	Going struct{ Way rules.Way }
	// Healing is wounds that a healer would heal.
	Healing struct{ Wounds int }
)

func (Alternative) Kind() string { return "alternative" }
func (Ware) Kind() string        { return "ware" }
func (Going) Kind() string       { return "going" }
func (Healing) Kind() string     { return "healing" }
func (Offer) Kind() string       { return "offer" }
func (Shares) Kind() string      { return "shares" }
func (Recruitment) Kind() string { return "recruitment" }

// What an option can give up for good.
type (
	// A GameForfeit is the game itself.
	GameForfeit struct{}
	// A DungeonForfeit is a dungeon that is made afresh each time, and has more to be found in it.
	DungeonForfeit struct{ Dungeon *rules.Dungeon }
)

func (GameForfeit) Kind() string    { return "forfeit" }
func (DungeonForfeit) Kind() string { return "forfeit" }
