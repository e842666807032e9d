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
	// Engage asks whether to fight or run, before the volley.
	Engage struct{}
	// Round is the party's turn.
	Round struct{}
	// Aid comes before a blow that could kill, if anyone can help.
	Aid struct {
		Hero *state.Hero `json:"hero"`
	}
	// SpareBlow asks who takes the next of the blows that are left over.
	SpareBlow struct {
		Left int `json:"left"`
	}
	// LostBlow asks which member a cancelled blow spares.
	LostBlow struct{}
	// Bribe is a demand. A script says who makes it, and what refusing means.
	Bribe struct {
		Demand
		Who     string `json:"who"`
		Refusal string `json:"refusal"`
	}
	// Gate asks whether to enter a town, which may have a toll.
	Gate struct {
		Town *rules.Town `json:"town"`
		Toll *Demand     `json:"toll"`
	}
	// Who asks which hero an entry's effect applies to.
	Who struct {
		From   *game.Entry   `json:"from"`
		Effect *rules.Effect `json:"effect"`
	}
	// Approach asks whether to strike first, or to wait for the foes' reaction.
	Approach struct{}
	// Choosing is an entry's own question, which has the entry's id.
	Choosing struct {
		From     *game.Entry `json:"from"`
		Question string      `json:"question"`
	}
	// Shopping is asked again and again until the party leaves a shop.
	Shopping struct {
		From *game.Entry `json:"from"`
		Shop *rules.Shop `json:"shop"`
	}
	// Buying asks what to buy.
	Buying struct{}
	// BuyingFor asks which hero buys an item.
	BuyingFor struct {
		Gear *state.Gear `json:"gear"`
	}
	// Equipping asks whether a hero uses what they have just bought.
	Equipping struct {
		Hero *state.Hero `json:"hero"`
		Gear *state.Gear `json:"gear"`
	}
	// Take asks who takes an item.
	Take struct {
		Gear *state.Gear `json:"gear"`
	}
	// Split asks how the heroes share some money.
	Split struct {
		Pot int `json:"pot"`
	}
	// Lineup offers a party, at the start or Again after the last was lost.
	Lineup struct {
		Offered []rules.Recruit `json:"offered"`
		Again   bool            `json:"again"`
	}
	// NextClass asks for the class of one hero of a new party.
	NextClass struct {
		Number int `json:"number"`
	}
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

// A Demand is a price for each hero, in money or in wounds. If InAll is set, it is one price in money for the whole
// party.
type Demand struct {
	Each     int  `json:"each"`
	InWounds bool `json:"in_wounds"`
	InAll    bool `json:"in_all"`
}

// InFight reports whether a question is Engage or Round.
func InFight(q *session.Question) bool { return q.About == Engage{} || q.About == Round{} }

// IsRoutine reports whether a question is one that comes again and again with much the same options.
func IsRoutine(q *session.Question) bool {
	switch q.About.(type) {
	case Engage, Round, Split, Gate, Approach, Shopping:
		return true
	}
	return q.Free
}

// An Offer says what sort of thing one of the engine's options does. The option's move says who does it, and to what.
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

// Shares describes an option that splits money. It has an amount for each hero.
type Shares struct {
	Amounts []int `json:"amounts"`
	// ForLevels is set if the money goes first to the heroes who are nearest a level.
	ForLevels bool `json:"for_levels"`
}

// Recruitment describes an option that recruits a member.
type Recruitment struct {
	Class *rules.Class    `json:"class"`
	Terms *rules.Recruits `json:"terms"`
}

// What some other options are about.
type (
	// An Alternative describes one of an effect's choices, with the members that it would apply to or pick among.
	Alternative struct {
		Choice *rules.Choice `json:"choice"`
		Heroes []*state.Hero `json:"heroes"`
	}
	// A Ware is an item for sale, with the lowest and the highest price that any hero would pay.
	Ware struct {
		Item    *rules.Item `json:"item"`
		Lowest  int         `json:"lowest"`
		Highest int         `json:"highest"`
	}
	// A Sale is an item parted with, for so much money.
	Sale struct {
		Value int `json:"value"`
	}
	// Using is one of the actions that traits give.
	Using struct {
		Action *rules.Action `json:"-"`
	}
	// Going is an exit.
	Going struct {
		Way rules.Way `json:"way"`
	}
	// Healing is wounds that a healer would heal.
	Healing struct {
		Wounds int `json:"wounds"`
	}
)

func (Alternative) Kind() string { return "alternative" }
func (Ware) Kind() string        { return "ware" }
func (Sale) Kind() string        { return "sale" }
func (Using) Kind() string       { return "using" }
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
	DungeonForfeit struct {
		Dungeon *rules.Dungeon `json:"dungeon"`
	}
)

func (GameForfeit) Kind() string    { return "forfeit" }
func (DungeonForfeit) Kind() string { return "forfeit" }
