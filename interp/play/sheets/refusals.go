package sheets

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// refusals holds the words of each reason. WHO and WHAT stand for a refusal's names, NEED and
// HAVE for its numbers, and PRICE for NEED in money.
var refusals = map[session.Reason]string{
	facts.HasActed:     "WHO has acted in this round",
	facts.CannotAct:    "WHO cannot act in this round",
	facts.NotHere:      "that cannot be done here",
	facts.NoUses:       "there are no uses of WHO left for this WHAT",
	facts.NoWounds:     "WHO has no wounds that healing can mend",
	facts.CannotAfford: "that costs PRICE, and WHO has HAVE",

	facts.TooLateToRun:   "the party can run only at the start of its turn, before anyone acts",
	facts.NoRunning:      "there is no running from this fight",
	facts.MayNotThrow:    "WHO may not throw weapons",
	facts.NothingToThrow: "WHO holds nothing that can be thrown",
	facts.CannotReach:    "WHO cannot reach the foes from there, and has nothing to shoot",
	facts.NoOtherWeapon:  "WHO has no other weapon for close combat",
	facts.PartyTooPoor:   "it comes to PRICE, and the party has HAVE",
	facts.TooPoor:        "it is more than WHO can pay",
	facts.WouldKill:      "it would kill WHO",

	facts.Banned:         "WHO may not use that (WHAT)",
	facts.InUseAlready:   "that is already in use",
	facts.OutOfReach:     "that is out of reach",
	facts.PlaceLocked:    "what is in use there cannot be put away",
	facts.Stuck:          "WHAT cannot be put away",
	facts.NeedsBothHands: "WHAT needs both hands",
	facts.NotForOffhand:  "WHO cannot fight with that in the off hand",
	facts.MainHandFirst:  "the main hand needs a weapon for close combat first",
	facts.TakesNoGear:    "WHO takes no gear",
	facts.TooManyItems:   "WHO can carry only NEED items",
	facts.TooManyOfThat:  "WHO can carry only NEED of that",
	facts.TooManyWeapons: "WHO can carry only NEED weapons",
	facts.TooMuchArmour:  "WHO has no room for more spare armour",

	facts.MustExplore:     "the party must explore WHAT once before it moves on",
	facts.AlreadyThere:    "the party is already in WHAT",
	facts.NoRoute:         "no route leads to WHAT",
	facts.NotInTown:       "the party is not in a town",
	facts.NoJourney:       "the party is not on a journey; explore, or travel",
	facts.OnJourney:       "a journey cannot be broken off; go onward",
	facts.LeaveFirst:      "leave first",
	facts.SearchedAlready: "this room has been searched",
	facts.NoSearching:     "the rules allow no search in this room",
	facts.NoWayOut:        "no way out is known from here; go on, and look for one",
	facts.MainQuest:       "that quest cannot be given up",

	facts.NotOffered:    "that cannot be done here: WHAT does not offer it",
	facts.NotTraded:     "WHAT cannot be parted with here",
	facts.AtCap:         "WHO is at the highest level",
	facts.HasLevelled:   "WHO has already gained a level on this visit",
	facts.PartyFull:     "the party is full",
	facts.HasOneAlready: "the party has one already",
	facts.NoRecruits:    "nobody can be recruited (WHAT)",
	facts.NoSuchRecruit: "this town offers no WHAT",
	facts.AlreadyTried:  "that attempt has been made on this visit",
}

// Refusal says why something cannot be done.
func (n Narrator) Refusal(r session.Refusal) string {
	switch {
	case r.None(), r.Why == session.Said:
		return r.What
	case r.Why == facts.NoWounds && r.Who == "":
		return "there are no wounds that healing can mend"
	case r.Why == facts.NoUses && r.What == string(rules.OneOuting):
		r.What = n.rules.Words.Outing
	}
	return strings.NewReplacer("WHO", cmp.Or(r.Who, "the party"), "WHAT", r.What,
		"NEED", strconv.Itoa(r.Need), "HAVE", strconv.Itoa(r.Have), "PRICE", n.money(r.Need)).Replace(refusals[r.Why])
}

// Match finds the answer that a line means, as Question.Match does, and puts any refusal into words.
func (n Narrator) Match(q *session.Question, line string) (session.Answer, error) {
	choice, err := q.Match(line)
	if refusal, is := errors.AsType[session.Refusal](err); is {
		err = errors.New(n.Refusal(refusal))
	}
	return choice, err
}
