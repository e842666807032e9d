package rules

import "norn/interp/core/game"

// A Hook is a moment of play that traits can hear. A moment about a hero is heard by that hero's traits and gear and by
// no other hero's, and likewise for a foe. If the moment names no hero, every member hears it, and if it names no foe,
// every standing foe does. The party and the world hear every moment. Hooks run by priority, highest first; then in the
// order that their packs were loaded; and then in the order world, party, foes.
type Hook uint8

// The hooks.
const (
	GameStart Hook = iota
	PhaseStart
	OutingStart
	OutingEnd
	TableResult
	BeforeRoll
	AfterRoll
	EncounterStart
	ReactionRolled
	FightStart
	FoeTurn
	HeroTurn
	AttackDamage
	AfterAttack
	BeforeHeroWounded
	AfterDefence
	WoundingBlow
	FumbledDefence
	BeforeFoeWounded
	FoeDefeated
	HeroLost
	FightEnd
	EncounterEnd
	Arrived
	TownEnter
	LevelGained
	HeroJoined
	QuestStart
	QuestEnd
	BeforeTreasure
	DungeonEnter
	RoomEnter
	DungeonDone
	DungeonLeave
)

var hooks = [...]game.HookDoc{
	GameStart:   {Name: "game_start", Doc: "The first party is made and placed, and is about to set out."},
	PhaseStart:  {Name: "phase_start", Doc: "A phase has begun."},
	OutingStart: {Name: "outing_start", Doc: "The party sets out, at the start or from a town."},
	OutingEnd:   {Name: "outing_end", Doc: "The party is entering a town, and its statuses are about to lapse."},
	TableResult: {
		Name: "table_result",
		Arg:  "result: Result",
		Doc:  "A table has given a row, which may be changed. A table's own script hears this too.",
	},
	BeforeRoll: {
		Name: "before_roll", Arg: "roll: Roll", Doc: "A test is about to be rolled, and may be added to.",
	},
	AfterRoll: {Name: "after_roll", Arg: "roll: Roll", Doc: "A test is final, and has not yet had its effect."},
	EncounterStart: {
		Name: "encounter_start", Arg: "encounter: Encounter", Doc: "Foes have appeared, and have not yet reacted.",
	},
	ReactionRolled: {
		Name: "reaction", Arg: "encounter: Encounter", Doc: "The foes' reaction is known, and may be changed.",
	},
	FightStart: {Name: "fight_start", Arg: "encounter: Encounter", Doc: "A fight is about to start."},
	FoeTurn: {
		Name: "foe_turn", Arg: "turn: FoeTurn", Doc: "A foe is about to attack, and may do something else.",
	},
	HeroTurn: {Name: "hero_turn", Arg: "turn: Use", Doc: "A hero is about to take their action."},
	AttackDamage: {
		Name: "attack_damage",
		Arg:  "attack: Attack",
		Doc:  "An attack has wounded, and its wounds may be changed. Other weapons do not hear it.",
	},
	AfterAttack: {
		Name: "after_attack",
		Arg:  "attack: Attack",
		Doc:  "An attack is over, hit or miss. Other weapons do not hear it.",
	},
	BeforeHeroWounded: {
		Name: "before_hero_wounded",
		Arg:  "harm: Harm",
		Doc:  "A hero is about to be wounded, and the wounds may be changed.",
	},
	AfterDefence: {
		Name: "after_defence", Arg: "blow: Blow", Doc: "A hero has defended against a blow, and survived it.",
	},
	WoundingBlow:   {Name: "wounding_blow", Arg: "blow: Blow", Doc: "Then this, if the blow wounded."},
	FumbledDefence: {Name: "fumbled_defence", Arg: "blow: Blow", Doc: "Then this, if the defence was a natural 1."},
	BeforeFoeWounded: {
		Name: "before_foe_wounded",
		Arg:  "hit: Hit",
		Doc:  "A foe is about to be wounded. The wounds may be changed, or it may be put to flight.",
	},
	FoeDefeated: {
		Name: "foe_defeated",
		Arg:  "hit: Hit",
		Doc:  "The last of a group of foes is slain, routed or otherwise overcome.",
	},
	HeroLost: {
		Name: "hero_lost",
		Arg:  "loss: Loss",
		Doc:  "A member has left the party, and their fate may be changed. Everyone hears it, the lost one too.",
	},
	FightEnd: {
		Name: "fight_end",
		Arg:  "encounter: Encounter",
		Doc:  "A fight is over, however it ended. Gear is still as the fight left it.",
	},
	EncounterEnd: {
		Name: "encounter_end",
		Arg:  "encounter: Encounter",
		Doc:  "An encounter is over, with or without foes, and any treasure is taken.",
	},
	Arrived:     {Name: "arrive", Doc: "The party has reached a region."},
	TownEnter:   {Name: "town_enter", Doc: "The party has entered a town and rested."},
	LevelGained: {Name: "level_gained", Arg: "gain: Gain", Doc: "A hero has gained a level."},
	HeroJoined: {
		Name: "hero_joined", Arg: "gain: Gain", Doc: "A new member has joined the party, with their starting gear.",
	},
	QuestStart: {Name: "quest_start", Arg: "quest: Quest", Doc: "A quest has opened."},
	QuestEnd: {
		Name: "quest_end",
		Arg:  "quest: Quest",
		Doc:  "A quest has ended, and any reward is paid. Its own traits hear this too.",
	},
	BeforeTreasure: {
		Name: "before_treasure",
		Arg:  "haul: Haul",
		Doc:  "Money that was found is about to be told and split, and may be changed.",
	},
	DungeonEnter: {
		Name: "dungeon_enter", Doc: "The party has gone into a dungeon, and its entrance has yet to be played.",
	},
	RoomEnter: {
		Name: "room_enter", Doc: "The party has come into a room, whose enter or again has yet to be played.",
	},
	DungeonDone: {
		Name: "dungeon_done", Doc: "The party has left a dungeon whose goal is met. The dungeon hears this too.",
	},
	DungeonLeave: {Name: "dungeon_leave", Doc: "Then this, whether the goal is met or not."},
}

// AboutHero reports whether a moment has a hero of its own.
func (h Hook) AboutHero() bool {
	return h == BeforeRoll || h == AfterRoll || HeroTurn <= h && h <= HeroLost || h == LevelGained || h == HeroJoined
}

// Name returns what a script or a trigger calls it.
func (h Hook) Name() string { return hooks[h].Name }

// Mask returns the mask of a hook alone.
func (h Hook) Mask() Mask { return Mask{Hooks: h.Bit()} }

// Bit returns its bit in a mask.
func (h Hook) Bit() uint64 { return 1 << h }

// HookOrder is the place in the load order of the pack that gave a carrier its hooks.
func (c *Carrier) HookOrder() int {
	if c.Script.Script != nil {
		return c.Script.Pack.Order
	}
	return c.Pack.Order
}
