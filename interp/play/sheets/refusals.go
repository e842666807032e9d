package sheets

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
)

// refusals holds the words of each reason. WHO and WHAT stand for a refusal's names, NEED and
// HAVE for its numbers, and PRICE for NEED in money.
var refusals = map[session.Reason]string{
	engine.HasActed:     "WHO has acted in this round",
	engine.CannotAct:    "WHO cannot act in this round",
	engine.NotHere:      "that cannot be done here",
	engine.NoUses:       "there are no uses of WHO left for this WHAT",
	engine.NoWounds:     "WHO has no wounds that healing can mend",
	engine.CannotAfford: "that costs PRICE, and WHO has HAVE",

	engine.TooLateToRun:   "the party can run only at the start of its turn, before anyone acts",
	engine.NoRunning:      "there is no running from this fight",
	engine.MayNotThrow:    "WHO may not throw weapons",
	engine.NothingToThrow: "WHO holds nothing that can be thrown",
	engine.NoOtherWeapon:  "WHO has no other weapon for close combat",
	engine.PartyTooPoor:   "it comes to PRICE, and the party has HAVE",
	engine.TooPoor:        "it is more than WHO can pay",
	engine.WouldKill:      "it would kill WHO",

	engine.Banned:         "WHO may not use that (WHAT)",
	engine.InUseAlready:   "that is already in use",
	engine.OutOfReach:     "that is out of reach",
	engine.PlaceLocked:    "what is in use there cannot be put away",
	engine.Stuck:          "WHAT cannot be put away",
	engine.NeedsBothHands: "WHAT needs both hands",
	engine.NotForOffhand:  "WHO cannot fight with that in the off hand",
	engine.MainHandFirst:  "the main hand needs a weapon for close combat first",
	engine.TakesNoGear:    "WHO takes no gear",
	engine.TooManyItems:   "WHO can carry only NEED items",
	engine.TooManyOfThat:  "WHO can carry only NEED of that",
	engine.TooManyWeapons: "WHO can carry only NEED weapons",
	engine.TooMuchArmour:  "WHO has no room for more spare armour",

	engine.MustExplore:  "the party must explore WHAT once before it moves on",
	engine.AlreadyThere: "the party is already in WHAT",
	engine.NoRoute:      "no route leads to WHAT",
	engine.NotInTown:    "the party is not in a town",
	engine.NoJourney:    "the party is not on a journey; explore, or travel",
	engine.OnJourney:    "a journey cannot be broken off; go onward",
	engine.LeaveFirst:   "leave first",
	engine.MainQuest:    "that quest cannot be given up",

	engine.NotOffered:    "that cannot be done here: WHAT does not offer it",
	engine.NotTraded:     "WHAT cannot be parted with here",
	engine.AtCap:         "WHO is at the highest level",
	engine.HasLevelled:   "WHO has already gained a level on this visit",
	engine.PartyFull:     "the party is full",
	engine.HasOneAlready: "the party has one already",
	engine.NoRecruits:    "nobody can be recruited (WHAT)",
	engine.NoSuchRecruit: "this town offers no WHAT",
	engine.AlreadyTried:  "that attempt has been made on this visit",
}

// Refusal says why something cannot be done.
func (n Narrator) Refusal(r session.Refusal) string {
	switch {
	case r.None(), r.Why == session.Said:
		return r.What
	case r.Why == engine.NoWounds && r.Who == "":
		return "there are no wounds that healing can mend"
	case r.Why == engine.NoUses && r.What == string(rules.OneOuting):
		r.What = n.rules.Words.Outing
	}
	return strings.NewReplacer("WHO", cmp.Or(r.Who, "the party"), "WHAT", r.What,
		"NEED", strconv.Itoa(r.Need), "HAVE", strconv.Itoa(r.Have), "PRICE", n.money(r.Need)).Replace(refusals[r.Why])
}

// Match is a question's Match, with any refusal in words.
func (n Narrator) Match(q *session.Question, line string) (session.Choice, error) {
	choice, err := q.Match(line)
	if refusal, is := errors.AsType[session.Refusal](err); is {
		err = errors.New(n.Refusal(refusal))
	}
	return choice, err
}
