package engine

import (
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// The ids of the questions that other packages name. The first three are the free prompts.
const (
	MapPrompt      = "map"
	RoadPrompt     = "road"
	TownPrompt     = "town"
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
	Who struct{ From *game.Entry }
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
func (Take) Kind() string      { return "take" }
func (Split) Kind() string     { return "split" }
func (Lineup) Kind() string    { return "party" }
func (NextClass) Kind() string { return "class" }

// InFight reports whether a question is one of a fight's own two.
func InFight(q *session.Question) bool { return q.About == Engage{} || q.About == Round{} }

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

	OfferEnter
	OfferPassBy
	OfferLeaveTown
	OfferLevel
	OfferBuy
	OfferSell

	OfferPay
	OfferRefuse
	OfferStand
	OfferOrders
	OfferRun
	OfferAttack
	OfferThrow
	OfferThrowOffhand
	OfferSwap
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

func (Offer) Kind() string       { return "offer" }
func (Shares) Kind() string      { return "shares" }
func (Recruitment) Kind() string { return "recruitment" }

// Why the engine refuses something. Who is a hero, and What an entry, each by name.
const (
	HasActed     session.Reason = "has-acted"
	CannotAct    session.Reason = "cannot-act"
	NotHere      session.Reason = "not-here"
	NoUses       session.Reason = "no-uses" // Of the action Who, for the span What.
	NoWounds     session.Reason = "no-wounds"
	CannotAfford session.Reason = "cannot-afford"

	TooLateToRun   session.Reason = "too-late-to-run"
	NoRunning      session.Reason = "no-running"
	MayNotThrow    session.Reason = "may-not-throw"
	NothingToThrow session.Reason = "nothing-to-throw"
	NoOtherWeapon  session.Reason = "no-other-weapon"
	PartyTooPoor   session.Reason = "party-too-poor"
	TooPoor        session.Reason = "too-poor"
	WouldKill      session.Reason = "would-kill"

	Banned         session.Reason = "banned"
	InUseAlready   session.Reason = "in-use-already"
	OutOfReach     session.Reason = "out-of-reach"
	PlaceLocked    session.Reason = "place-locked"
	Stuck          session.Reason = "stuck"
	NeedsBothHands session.Reason = "needs-both-hands"
	NotForOffhand  session.Reason = "not-for-offhand"
	MainHandFirst  session.Reason = "main-hand-first"
	TakesNoGear    session.Reason = "takes-no-gear"
	TooManyItems   session.Reason = "too-many-items"
	TooManyOfThat  session.Reason = "too-many-of-that"
	TooManyWeapons session.Reason = "too-many-weapons"
	TooMuchArmour  session.Reason = "too-much-armour"

	MustExplore  session.Reason = "must-explore"
	AlreadyThere session.Reason = "already-there"
	NoRoute      session.Reason = "no-route"
	NotInTown    session.Reason = "not-in-town"
	NoJourney    session.Reason = "no-journey"
	OnJourney    session.Reason = "on-journey"
	LeaveFirst   session.Reason = "leave-first"
	MainQuest    session.Reason = "main-quest"

	NotOffered    session.Reason = "not-offered"
	NotTraded     session.Reason = "not-traded"
	AtCap         session.Reason = "at-cap"
	HasLevelled   session.Reason = "has-levelled"
	PartyFull     session.Reason = "party-full"
	HasOneAlready session.Reason = "has-one-already"
	NoRecruits    session.Reason = "no-recruits"
	NoSuchRecruit session.Reason = "no-such-recruit"
	AlreadyTried  session.Reason = "already-tried"
)

// allowed is no refusal.
var allowed session.Refusal

func refuse(why session.Reason) session.Refusal { return session.Refusal{Why: why} }

func refuseHero(why session.Reason, h *state.Hero) session.Refusal {
	return session.Refusal{Why: why, Who: h.Name}
}

func refuseFor(why session.Reason, e *game.Entry) session.Refusal {
	return session.Refusal{Why: why, What: e.Name}
}
