package engine

import (
	"slices"

	"norn/interp/core/text"
)

// A stat is something that modifiers can change: a value, or a kind of roll.
type stat uint16

const (
	heroLevel stat = iota
	heroLife
	heroAttacks
	heroShots
	heroDamage
	exposure
	foeBaseLevel
	foeLevel
	foeThreat
	foeAttacks
	foeToughness
	foeDamage
	fumbleWounds
	price
	sale
	earnings
	// The deeds that modifiers can forbid or allow.
	toAct
	toBeTargeted
	toThrow
	toShoot
	toScar
	toRun
	toRecruit
	toStartAgain
	toUseOffhand
	toShootAnyway
	toPool
	toEnterFree
	toGuard
	toTrade
	// These mark carriers that forbid items, change dice, or offer actions.
	bans
	changes
	freeChanges
	offers
	firstRoll
)

// bit returns a stat's bit in a mask. Rolls past the 64th share the last.
func (s stat) bit() uint64 { return 1 << min(s, 63) }

// A Term is a word of a closed list, for the reference.
type Term struct{ Name, Doc string }

var terms = [...]Term{
	heroLevel:     {"hero_level", "A hero's level, for bonuses and uses. It stops at 0."},
	heroLife:      {"hero_life", "A hero's maximum life."},
	heroAttacks:   {"hero_attacks", "A hero's attacks with the main hand in a round."},
	heroShots:     {"hero_shots", "A hero's shots in the opening volley."},
	heroDamage:    {"hero_damage", "The wounds dealt by a hero's attack that deals any."},
	exposure:      {"exposure", "A hero's place when blows are dealt out. Those above 0 come first."},
	foeBaseLevel:  {"foe_base_level", "A foe's level for every purpose, awards too. It is fixed when the foe appears."},
	foeLevel:      {"foe_level", "A foe's level in a fight. It stops at 1."},
	foeThreat:     {"foe_threat", "The level that defences must beat, before foe_level changes it."},
	foeAttacks:    {"foe_attacks", "Each foe's attacks in a round."},
	foeToughness:  {"foe_toughness", "How many wounds from one attack count as one."},
	foeDamage:     {"foe_damage", "The wounds that a failed defence brings."},
	fumbleWounds:  {"fumble_wounds", "How many of those are lasting after a natural 1."},
	price:         {"price", "What an item costs a hero."},
	sale:          {"sale", "What a hero gets for an item, starting from its price."},
	earnings:      {"earnings", "Any money that a hero earns."},
	toAct:         {"act", "Forbid: the hero loses their action."},
	toBeTargeted:  {"targeted", "Forbid: the hero is left out when blows are dealt."},
	toThrow:       {"throw", "Forbid: the hero may not throw a weapon."},
	toShoot:       {"shoot", "Forbid: the hero may not shoot."},
	toScar:        {"lasting-wounds", "Forbid: the hero's lasting wounds are ordinary ones."},
	toRun:         {"run", "Forbid: the party cannot run away."},
	toRecruit:     {"recruit", "Forbid: towns offer no recruits."},
	toStartAgain:  {"new-party", "Forbid: losing the whole party loses the game."},
	toUseOffhand:  {"offhand", "Allow: the hero may hold a second weapon, and attack with it once a round."},
	toShootAnyway: {"shoot-in-melee", "Allow: a weapon that shoots can be used in every round."},
	toPool:        {"pool-money", "Allow: heroes cover each other's share of a bribe."},
	toEnterFree:   {"free-entry", "Allow: the party is let into a town without a reaction roll."},
	toGuard:       {"guard", "Allow: while this foe stands, foes without it cannot be attacked."},
	toTrade:       {"trade", "Allow: the party can buy and sell on the map, as in a town."},
}

// Values lists what modifiers can change besides rolls.
func Values() []Term { return terms[:toAct] }

// Deeds lists what can be forbidden or allowed besides items.
func Deeds() []Term { return terms[toAct:] }

func names(terms []Term) []string { return text.Each(terms, func(t Term) string { return t.Name }) }

// deedNamed returns the stat of a deed, and whether there is one.
func deedNamed(name string) (stat, bool) {
	i := slices.Index(names(Deeds()), name)
	return toAct + stat(i), i >= 0
}

// numberRolls gives each kind of roll its stat.
func (r *Rules) numberRolls() {
	r.table.ID, r.amount.ID = "table", "amount"
	for i, roll := range r.allRolls() {
		roll.stat = firstRoll + stat(i)
	}
}

// allRolls lists the kinds of roll, with amount last.
func (r *Rules) allRolls() []*Roll {
	return slices.Concat([]*Roll{&r.Attack.Roll, &r.Defence.Roll, &r.Run.Roll, &r.Morale.Roll, &r.Reaction, &r.Save, &r.table}, r.Rolls.All, []*Roll{&r.amount})
}
