package rules

import (
	"slices"

	"norn/interp/core/text"
)

// A Stat is something that modifiers can change: a value, or a kind of roll.
type Stat uint8

// The stats: first the values, then the deeds, and then some flags. The kinds of roll are numbered after them.
const (
	HeroLevel Stat = iota
	HeroLife
	HeroAttacks
	HeroShots
	HeroDamage
	Exposure
	FoeBaseLevel
	FoeLevel
	FoeThreat
	FoeAttacks
	FoeToughness
	FoeDamage
	FumbleWounds
	Price
	Sale
	Earnings
	FoeCount
	FoeLife
	FoeAttackers
	SpareBlows
	TreasureMoney
	TreasureRolls
	// The deeds that modifiers can forbid or allow.
	ToAct
	ToBeTargeted
	ToThrow
	ToShoot
	ToScar
	ToRun
	ToRecruit
	ToStartAgain
	ToUseOffhand
	ToShootAnyway
	ToPool
	ToEnterFree
	ToGuard
	ToTrade
	ToMelee
	ToShootStowed
	ToSearch
	ToBribe
	ToTakePart
	ToLinger
	// These flags mark the carriers that last for a round, forbid items, change dice, or offer actions.
	ByRounds
	Bans
	Changes
	FreeChanges
	Offers
	firstRoll
	// OtherRolls is shared by the kinds of roll for which a mask has no bit left.
	OtherRolls Stat = 63
)

// OfWeapons has a bit for each stat that a weapon changes only in its own attacks. The first roll is the attack.
const OfWeapons uint64 = 1<<firstRoll | 1<<HeroDamage | 1<<HeroAttacks | 1<<HeroShots

// Bit returns a stat's bit in a mask.
func (s Stat) Bit() uint64 { return 1 << (s & 63) }

// A Mask has a bit for each stat that something touches, and each hook that it hears.
type Mask struct{ Stats, Hooks uint64 }

// Everything is the mask that every carrier meets.
var Everything = Mask{Hooks: 1 << 63}

// Meets reports whether two masks share a bit.
func (m Mask) Meets(other Mask) bool { return m.Stats&other.Stats|m.Hooks&other.Hooks != 0 }

// Add sets the bits of another mask.
func (m *Mask) Add(other Mask) {
	m.Stats |= other.Stats
	m.Hooks |= other.Hooks
}

// Mask returns the mask of a stat alone.
func (s Stat) Mask() Mask { return Mask{Stats: s.Bit()} }

// A Keyword is a word of a closed list, for the reference.
type Keyword struct{ Name, Doc string }

var keywords = [...]Keyword{
	HeroLevel:    {"hero_level", "A hero's level, for bonuses and uses. It stops at 0."},
	HeroLife:     {"hero_life", "A hero's maximum life."},
	HeroAttacks:  {"hero_attacks", "A hero's attacks with the main hand in a round."},
	HeroShots:    {"hero_shots", "A hero's shots in the opening volley."},
	HeroDamage:   {"hero_damage", "The wounds dealt by a hero's attack that deals any."},
	Exposure:     {"exposure", "A hero's place when blows are dealt out. Those above 0 come first."},
	FoeBaseLevel: {"foe_base_level", "A foe's level for every purpose, awards too. It is fixed when the foe appears."},
	FoeLevel:     {"foe_level", "A foe's level in a fight. It stops at 1."},
	FoeThreat:    {"foe_threat", "The level that defences must beat, before foe_level changes it."},
	FoeAttacks:   {"foe_attacks", "Each foe's attacks in a round."},
	FoeToughness: {"foe_toughness", "How many wounds from one attack count as one."},
	FoeDamage:    {"foe_damage", "The wounds that a failed defence brings."},
	FumbleWounds: {"fumble_wounds", "How many of those are lasting after a natural 1."},
	Price:        {"price", "What an item costs a hero."},
	Sale:         {"sale", "What a hero gets for an item, starting from its price."},
	Earnings:     {"earnings", "Any money that a hero earns."},
	FoeCount:     {"foe_count", "How many foes appear."},
	FoeLife:      {"foe_life", "Each foe's life. It is fixed when the foe appears."},
	FoeAttackers: {"foe_attackers", "How many of a group of foes can attack in a round."},
	SpareBlows: {
		"spare_blows", "How many of the blows left over from an even deal a hero takes, before anyone else takes one.",
	},
	TreasureMoney: {"treasure", "The money that is found at one time, before it is split."},
	TreasureRolls: {"treasure_rolls", "How often a defeated foe's treasure is rolled. At 0 it has none."},
	ToAct:         {"act", "Forbid: the hero loses their action."},
	ToBeTargeted:  {"targeted", "Forbid: the hero is left out when blows are dealt."},
	ToThrow:       {"throw", "Forbid: the hero may not throw a weapon."},
	ToShoot:       {"shoot", "Forbid: the hero may not shoot."},
	ToScar:        {"lasting-wounds", "Forbid: the hero's lasting wounds are ordinary ones."},
	ToRun:         {"run", "Forbid: the party cannot run away."},
	ToRecruit:     {"recruit", "Forbid: towns offer no recruits."},
	ToStartAgain:  {"new-party", "Forbid: losing the whole party loses the game."},
	ToUseOffhand:  {"offhand", "Allow: the hero may hold a second weapon, and attack with it once a round."},
	ToShootAnyway: {"shoot-in-melee", "Allow: a weapon that shoots can be used in every round."},
	ToPool:        {"pool-money", "Allow: heroes cover each other's share of a bribe."},
	ToEnterFree:   {"free-entry", "Allow: the party is let into a town without a reaction roll."},
	ToGuard:       {"guard", "Allow: while this foe stands, foes without it cannot be attacked."},
	ToTrade:       {"trade", "Allow: the party can buy and sell on the map, as in a town."},
	ToMelee:       {"melee", "Forbid: the hero cannot reach the foes, and can only shoot, throw or use a power."},
	ToShootStowed: {"shoot-stowed", "Allow: the hero shoots with a weapon that is put away, with no need to swap."},
	ToSearch:      {"search", "Forbid: the room cannot be searched."},
	ToBribe:       {"bribe", "Forbid: the party cannot pay foes off with money or wounds."},
	ToTakePart: {
		"take-part", "Forbid: the hero is elsewhere. They have no place in the marching order, take no action, and " +
			"are left out of effects on the party. Forbid act, shoot and targeted too.",
	},
	ToLinger: {
		"linger", "Allow: this foe, if it was summoned, does not vanish with the others, and must be beaten too.",
	},
}

// Values lists what modifiers can change besides rolls.
func Values() []Keyword { return keywords[:ToAct] }

// Deeds lists what can be forbidden or allowed besides items.
func Deeds() []Keyword { return keywords[ToAct:] }

// KeywordNames lists the names of some keywords.
func KeywordNames(terms []Keyword) []string {
	return text.Each(terms, func(t Keyword) string { return t.Name })
}

// DeedNamed returns the stat of a deed, and whether there is one.
func DeedNamed(name string) (Stat, bool) {
	i := slices.Index(KeywordNames(Deeds()), name)
	return ToAct + Stat(i), i >= 0
}

// numberRolls gives each kind of roll its stat.
func (r *Rules) numberRolls() {
	r.TableRoll.ID = "table"
	r.Amount.ID = "amount"
	for i, roll := range r.AllRolls() {
		roll.Stat = Stat(min(int(firstRoll)+i, int(OtherRolls)))
	}
	r.Chance.ID = "chance"
	r.Chance.Stat = r.Amount.Stat
	for _, roll := range []*Roll{&r.TableRoll, &r.Amount, &r.Chance} {
		roll.Name = r.Content.Phrases.Say("name_" + roll.ID)
	}
	r.Draw = r.TableRoll
	r.Draw.Stat = r.Amount.Stat
}

// AllRolls lists the kinds of roll, with amount last.
func (r *Rules) AllRolls() []*Roll {
	if r.allRolls != nil {
		return r.allRolls
	}
	return slices.Concat(
		[]*Roll{&r.Attack.Roll, &r.Defence.Roll, &r.Run.Roll, &r.Morale.Roll, &r.Reaction, &r.Save, &r.TableRoll},
		r.Rolls.All, []*Roll{&r.Amount})
}
