package rules

import (
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

func (r *Rules) sections() []game.Section {
	return []game.Section{
		{Name: "world", Doc: "Traits and modifiers that are always in force.", Target: &r.World},
		{Name: "words", Doc: "The game's own words on screen.", Target: &r.Words},
		{
			Name:   "voice",
			Doc:    "The [phrases](homebrew.md#words-and-pictures) that the chronicle is told in.",
			Target: &r.Voice,
		},
		{Name: "map", Doc: "What the map shows besides regions.", Target: &r.Map},
		{Name: "party", Doc: "The party and its money.", Target: &r.Party},
		{Name: "levels", Doc: "Gaining levels.", Target: &r.Levels},
		{Name: "gear", Doc: "Carrying limits.", Target: &r.Gear},
		{Name: "travel", Doc: "Journeys.", Target: &r.Travel},
		{Name: "dungeons", Doc: "What all dungeons share.", Target: &r.Delving},
		{Name: "foes", Doc: "What all encounters share.", Target: &r.Foes},
		{Name: "reaction", Doc: "The reaction roll.", Target: &r.Reaction},
		{
			Name:   "attack",
			Doc:    "The attack roll. It deals a wound for each time that it reaches the foe's level.",
			Target: &r.Attack,
		},
		{Name: "defence", Doc: "The defence roll. It must beat the foe's level.", Target: &r.Defence},
		{Name: "morale", Doc: "The morale roll, made once, when foes have lost enough.", Target: &r.Morale},
		{Name: "run", Doc: "Running away.", Target: &r.Run},
		{Name: "save", Doc: "The roll of hero:save, and of an effect's save.", Target: &r.Save},
	}
}

// WorldRules is [rules.world].
type WorldRules struct{ Carrier }

// Words is [rules.words].
type Words struct {
	Outing string `toml:"outing" default:"outing" doc:"The time between two towns. It may also be written for \"outing\" in lasts and per."`
	Sell   string `toml:"sell" default:"sell" doc:"The command that parts with an item for money."`
	World  string `toml:"world" default:"the world" doc:"What the map shows."`
}

// PartyRules is [rules.party].
type PartyRules struct {
	Size   int      `toml:"size" default:"4" min:"1" max:"12" doc:"How many heroes a full party has."`
	Ready  []*Class `toml:"ready" doc:"The classes of the party that a new player is offered."`
	Money  *Counter `toml:"money,required" doc:"The counter that prices, bribes and treasure are in."`
	Town   *Town    `toml:"town" doc:"A town in which the game begins. The first outing starts on leaving it."`
	Names  *Names   `toml:"names" doc:"Names for heroes whose class has none of its own."`
	Mishap *Cause   `toml:"mishap,required" doc:"The cause of a death from wounds outside a fight."`
}

// LevelRules is [rules.levels].
type LevelRules struct {
	Cap      int               `toml:"cap" default:"5" min:"1" max:"100" doc:"The highest level."`
	Cost     dice.Expr         `toml:"cost" min:"0" doc:"The price of the town service level, where \"level\" is the new one."`
	Heals    bool              `toml:"heals" default:"true" doc:"A level heals every ordinary wound."`
	PerVisit int               `toml:"per_visit" default:"1" min:"1" doc:"How many levels a hero can buy on one visit."`
	Warnings map[string]string `toml:"warnings" doc:"What to tell a player whose first hero is about to reach a level, keyed by that level."`
}

// Check implements pack.Checker.
func (l *LevelRules) Check(b *pack.Binder, n *pack.Node) { refuseLevels(b, n, "cost", &l.Cost) }

// GearRules is [rules.gear].
type GearRules struct {
	Weapons int `toml:"weapons" default:"4" min:"1" doc:"How many weapons a hero can carry."`
	Spare   int `toml:"spare" default:"1" min:"0" doc:"How many shields and pieces of armour a hero can carry unused."`
}

// TravelRules is [rules.travel].
type TravelRules struct {
	Land *game.Table `toml:"land" doc:"The table rolled on a land route until a row arrives. Left out, journeys arrive at once."`
	Sea  *game.Table `toml:"sea" doc:"The same for a sea route."`
	Cost Toll        `toml:"cost" doc:"What setting out takes, on a route that has no cost of its own, as { COUNTER = 1 }. A party that lacks it cannot go, unless the counter has on.empty."`
}

// Weakest is the value of FoeRules.Spare that gives leftover blows to the members with least life.
const Weakest = "weakest"

// FoeRules is [rules.foes].
type FoeRules struct {
	Rank     *Rank       `toml:"rank,required" doc:"The rank of a monster that names none."`
	Treasure *game.Table `toml:"treasure" doc:"The table that defeated foes' treasure is rolled on."`
	Survival int         `toml:"survival" min:"0" doc:"The money that each hero earns for finishing an encounter without running."`
	First    string      `toml:"first" default:"foes" oneof:"foes party choice" doc:"Who strikes first. The foes do after their reaction, and the party does with no reaction rolled. With choice, the player picks."`
	Spare    string      `toml:"spare" default:"player" oneof:"player weakest" doc:"Who takes the blows left over from an even deal: whom the player orders, or those with least life."`
}

// DungeonRules is [rules.dungeons].
type DungeonRules struct {
	Region *Region `toml:"region" doc:"The region of every dungeon that nothing else leads to."`
}

// A Roll is a kind of test.
type Roll struct {
	game.Entry
	Dice    dice.Expr `toml:"dice" default:"1d6" doc:"Its dice. \"1d6!\" explodes."`
	Fumbles bool      `toml:"fumbles" doc:"A natural 1 always fails."`
	Crits   bool      `toml:"crits" doc:"A die that shows its highest face always passes."`
	// Stat is the stat that a modifier to this kind of roll touches.
	Stat Stat
}

// Check implements pack.Checker.
func (r *Roll) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("dice") != nil && !r.Dice.Rolled() {
		b.Addf(n.At("dice"), `a roll needs dice, such as "1d6"`)
	}
}

// AttackRules is [rules.attack].
type AttackRules struct {
	Roll
	Unarmed int `toml:"unarmed" doc:"The modifier for attacking with no weapon."`
}

// DefenceRules is [rules.defence].
type DefenceRules struct {
	Roll
	FumbleWound *WoundKind `toml:"fumble_wound" doc:"The lasting wound that a natural 1 brings."`
	Cause       *Cause     `toml:"cause,required" doc:"The cause of a death in a fight."`
}

// MoraleRules is [rules.morale].
type MoraleRules struct {
	Roll
	Need int      `toml:"need" default:"4" doc:"The total at which foes fight on."`
	At   Fraction `toml:"at" default:"1/2" doc:"The roll comes once foes have lost more than this much of their number, or a single foe of its life."`
}

// EachFoe is the kind of flight in which every foe deals a parting blow.
const EachFoe = "each-foe"

// RunRules is [rules.run].
type RunRules struct {
	Roll
	Need    int      `toml:"need" default:"8" doc:"The total at which a hero escapes without a parting blow. At 0 there is no roll, and nobody does."`
	Parting string   `toml:"parting" default:"each-hero" oneof:"each-hero each-foe" doc:"Whether each hero who is caught takes one parting blow, or each foe deals one among them."`
	Spare   string   `toml:"spare" oneof:"player weakest" doc:"Who takes the parting blows left over from an even deal. Left out, as [rules.foes] says."`
	Cost    int      `toml:"cost" min:"0" doc:"The money that each hero loses, as far as they have it."`
	Without []string `toml:"without" names:"item trait" doc:"Tags of items that give nothing against a parting blow."`
	Cause   *Cause   `toml:"cause,required" doc:"The cause of a death from a parting blow."`
	Warning string   `toml:"warning" doc:"What to tell a player when running could cost a life."`
}
