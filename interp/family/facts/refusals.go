package facts

import "norn/interp/core/session"

// Why the engine refuses something. Who is a hero, and What an entry, each by name.
const (
	HasActed     session.Reason = "has-acted"
	CannotAct    session.Reason = "cannot-act"
	Elsewhere    session.Reason = "elsewhere"
	NoUses       session.Reason = "no-uses" // Of the action Who, for the span What.
	NoWounds     session.Reason = "no-wounds"
	CannotAfford session.Reason = "cannot-afford"

	// TooFewForRoute bars a route that costs Need of the counter What.
	TooFewForRoute session.Reason = "too-few-for-route"
	NoBribes       session.Reason = "no-bribes"

	TooLateToRun   session.Reason = "too-late-to-run"
	NoRunning      session.Reason = "no-running"
	MayNotThrow    session.Reason = "may-not-throw"
	NothingToThrow session.Reason = "nothing-to-throw"
	CannotReach    session.Reason = "cannot-reach"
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

	MustExplore     session.Reason = "must-explore"
	AlreadyThere    session.Reason = "already-there"
	NoRoute         session.Reason = "no-route"
	WayClosed       session.Reason = "way-closed"
	NotInTown       session.Reason = "not-in-town"
	NoJourney       session.Reason = "no-journey"
	OnJourney       session.Reason = "on-journey"
	LeaveFirst      session.Reason = "leave-first"
	SearchedAlready session.Reason = "searched-already"
	NoSearching     session.Reason = "no-searching"
	NoWayOut        session.Reason = "no-way-out"
	MainQuest       session.Reason = "main-quest"

	NotOffered    session.Reason = "not-offered"
	NotTraded     session.Reason = "not-traded"
	SoldOut       session.Reason = "sold-out"
	HasTheirShare session.Reason = "has-their-share"
	AtCap         session.Reason = "at-cap"
	HasLevelled   session.Reason = "has-levelled"
	PartyFull     session.Reason = "party-full"
	HasOneAlready session.Reason = "has-one-already"
	NoRecruits    session.Reason = "no-recruits"
	NoSuchRecruit session.Reason = "no-such-recruit"
	AlreadyTried  session.Reason = "already-tried"
)
