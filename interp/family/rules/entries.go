package rules

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// The roles of a party's members.
const (
	HeroRole   = "hero"
	AllyRole   = "ally"
	EscortRole = "escort"
)

var byPower = Condition{How: []string{"power"}, Manner: ByPower, Given: true}

// A Class is a kind of party member.
type Class struct {
	Carrier
	Role     string    `toml:"role" default:"hero" oneof:"hero ally escort" doc:"An ally fights, but has no level, money or gear of note. An escort only defends."`
	Playable bool      `toml:"playable" default:"true" doc:"A new party may include it."`
	Life     dice.Expr `toml:"life,required" min:"1" doc:"Its life, such as \"6 + level\"."`
	Attack   dice.Expr `toml:"attack" doc:"Its bonus to attacks with weapons or bare hands, such as \"level\"."`
	Defence  dice.Expr `toml:"defence" doc:"Its bonus to defence, such as \"half level\"."`
	Gear     []*Item   `toml:"gear" doc:"Its starting gear. The first weapon is held."`
	Money    dice.Expr `toml:"money" min:"0" doc:"Its starting money."`
	Forbid   []string  `toml:"forbid" names:"item trait" doc:"Items that it may not use, by id, tag or kind."`
	Price    int       `toml:"price" min:"0" doc:"What it costs to recruit one in a town."`
	Names    *Names    `toml:"names" doc:"Names for its heroes."`

	// Fights is set unless the class is an escort's. Proper is set only if it is a hero's, and not an ally's.
	Fights, Proper bool
}

// Check implements pack.Checker.
func (c *Class) Check(b *pack.Binder, n *pack.Node) {
	c.Fights = c.Role != EscortRole
	c.Proper = c.Role == HeroRole
	refuseLevels(b, n, "life", &c.Life)
	if c.Life.Rolled() {
		b.Addf(n.At("life"), `a class's life is not rolled; write a number, or one such as "6 + level"`)
	}
	c.shorthand("attack", Modifier{Set: c.Attack, Unless: byPower})
	c.shorthand("defence", Modifier{Set: c.Defence})
	if c.Forbid != nil {
		c.Modifiers = append(c.Modifiers, Modifier{Forbid: c.Forbid, Shorthand: true, node: n})
	}
}

// IsPlayable reports whether a new party may include the class.
func (c *Class) IsPlayable() bool { return c.Role == HeroRole && c.Playable }

// The kinds of item.
const (
	WeaponKind  = "weapon"
	ShieldKind  = "shield"
	ArmourKind  = "armour"
	TrinketKind = "trinket"
	SupplyKind  = "supply"
	PartyKind   = "party"
)

func itemKinds() []string {
	return []string{WeaponKind, ShieldKind, ArmourKind, TrinketKind, SupplyKind, PartyKind}
}

// An Item is a kind of possession.
type Item struct {
	Carrier
	game.Weighted
	Type        string    `toml:"kind" default:"trinket" oneof:"weapon shield armour trinket supply party" doc:"Weapons and shields work in hand, armour and trinkets when worn, supplies when carried. A party item belongs to no one hero."`
	Worth       dice.Expr `toml:"price" min:"0" doc:"What it costs, and the base of what it sells for. With none, it is not traded. Dice are rolled for each one that is found, and no town offers it."`
	Sold        bool      `toml:"sold" default:"true" doc:"Towns offer it, if it has a price."`
	Attack      dice.Expr `toml:"attack" doc:"Its bonus to attacks: a weapon's to its own, any other item's to all but powers."`
	Defence     dice.Expr `toml:"defence" doc:"Its bonus to defence."`
	Hands       int       `toml:"hands" default:"1" min:"1" max:"2" doc:"The hands that a weapon needs."`
	Use         []string  `toml:"use" default:"melee" oneof:"melee shot thrown offhand" doc:"How a weapon can be used. Only a shot is made before the foes attack."`
	Worn        string    `toml:"worn" doc:"Where armour or a trinket is worn. A hero wears one item in each place."`
	Limit       int       `toml:"limit" min:"1" doc:"How many one hero can carry."`
	Locked      bool      `toml:"locked" doc:"Once in use it cannot be put away, so it is never put on unasked."`
	WorksStowed bool      `toml:"works_stowed" doc:"Its traits work even while it is put away."`
	Unique      bool      `toml:"unique" doc:"It is one of a kind, and its name keeps its capitals."`
	AtSea       string    `toml:"at_sea" doc:"A warning for those who use it, shown where the party could sail."`

	// Melee and Shot say whether the item is a weapon for close combat, and for shooting.
	Melee, Shot bool
	// Price is the item's Worth as a number, or 0 if that is rolled.
	Price int
}

// Check implements pack.Checker.
func (it *Item) Check(b *pack.Binder, n *pack.Node) {
	if !it.Worth.Rolled() {
		refuseVariables(b, n, "price", &it.Worth)
	}
	refuseOwnCounter(b, n, "price", &it.Worth)
	warnIdleWeight(b, n)
	warnIdle(b, n,
		idleKey{"hands", it.Type != WeaponKind, `it is for weapons; add kind = "weapon"`},
		idleKey{"use", it.Type != WeaponKind, `it is for weapons; add kind = "weapon"`},
		idleKey{"worn", it.Type != ArmourKind && it.Type != TrinketKind, "it is for armour and trinkets"})
	it.Melee, it.Shot = it.Can("melee"), it.Can("shot")
	if !it.Worth.Rolled() {
		it.Price, _ = it.Worth.Bounds(dice.Vars{})
	}
	attack := Modifier{Add: it.Attack}
	if it.Type != WeaponKind {
		attack.Unless = byPower
	}
	it.shorthand("attack", attack)
	it.shorthand("defence", Modifier{Add: it.Defence})
	if it.ForSale() {
		b.Use(it)
	}
}

// ForSale reports whether towns offer the item.
func (it *Item) ForSale() bool { return it.Price > 0 && it.Sold }

// Can reports whether the item is a weapon with that use.
func (it *Item) Can(use string) bool { return it.Type == WeaponKind && slices.Contains(it.Use, use) }

// A Phase is a part of the game with rules of its own.
type Phase struct{ Carrier }

// A WoundKind is a lasting kind of wound.
type WoundKind struct{ game.Entry }

// A Cause is a way to lose a hero.
type Cause struct {
	game.Entry
	Chronicle string `toml:"chronicle" doc:"How the chronicle tells of it, after the hero's name, such as \"falls in battle\". Left out, its text is quoted."`
	Fate      *Fate  `toml:"fate,required" doc:"What becomes of the hero, unless a hook says otherwise."`
}

// A Fate is what becomes of a lost hero.
type Fate struct {
	game.Entry
	Worth  int       `toml:"worth" min:"0" doc:"What it is worth to send a hero there, counted in wounds. A hero's life counts for 30, so with more than that Norn advises seeking this fate."`
	When   Condition `toml:"when" doc:"It has that worth only for a hero of whom this holds."`
	Unless Condition `toml:"unless" doc:"It does not for one of whom this holds."`
	Why    string    `toml:"why" doc:"The reason that Norn gives when it advises seeking it."`
	Places int       `toml:"places" min:"1" doc:"How many heroes the player hopes to send there. If set, the count is always shown, and the fate's id is a command that lists them."`
}

// Check implements pack.Checker.
func (f *Fate) Check(b *pack.Binder, n *pack.Node) {
	if f.Places > 0 {
		game.CheckWord(b, n.Pos, f.ID)
	}
}

// Names is a list of names for heroes.
type Names struct {
	game.Entry
	List    []string `toml:"list,required" doc:"Given names."`
	Bynames []string `toml:"bynames" doc:"Added to a name that has been used before."`
}
