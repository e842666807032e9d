package engine

import (
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// The roles of a party's members.
const (
	HeroRole   = "hero"
	AllyRole   = "ally"
	EscortRole = "escort"
)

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
	Forbid   []string  `toml:"forbid" doc:"Items that it may not use, by id, tag or kind."`
	Names    *Names    `toml:"names" doc:"Names for its heroes."`

	fights, proper bool
}

// Check implements pack.Checker.
func (c *Class) Check(b *pack.Binder, n *pack.Node) {
	c.fights, c.proper = c.Role != EscortRole, c.Role == HeroRole
	if c.Life.Rolled() {
		b.Addf(n.At("life"), `a class's life is not rolled; write a number, or one such as "6 + level"`)
	}
	c.shorthand("attack", Modifier{Set: c.Attack, Unless: Condition{How: []string{"power"}}})
	c.shorthand("defence", Modifier{Set: c.Defence})
	if c.Forbid != nil {
		c.Modifiers = append(c.Modifiers, Modifier{Forbid: c.Forbid, node: n})
	}
}

func (c *Class) playable() bool { return c.Role == HeroRole && c.Playable }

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
	Type        string    `toml:"kind" default:"trinket" oneof:"weapon shield armour trinket supply party" doc:"Weapons and shields work in hand, armour and trinkets when worn, supplies when carried. A party item belongs to no one hero."`
	Price       int       `toml:"price" min:"0" doc:"What it costs, and the base of what it sells for. With none, it is not traded."`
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

	melee, shot bool
}

// Check implements pack.Checker.
func (it *Item) Check(b *pack.Binder, _ *pack.Node) {
	it.melee, it.shot = it.Can("melee"), it.Can("shot")
	attack := Modifier{Add: it.Attack}
	if it.Type != WeaponKind {
		attack.Unless.How = []string{"power"}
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

// A Monster is a kind of foe.
type Monster struct {
	Carrier
	Rank      *Rank                  `toml:"rank" doc:"Its rank. Left out, the game's usual one."`
	Count     dice.Expr              `toml:"count" default:"1" min:"1" max:"1000" doc:"How many appear."`
	Level     dice.Expr              `toml:"level,required" min:"1" doc:"The total that wounds it, and that a defence must beat, such as level = 4."`
	Life      dice.Expr              `toml:"life" default:"1" min:"1" max:"10000" doc:"The life of each."`
	Attacks   dice.Expr              `toml:"attacks" default:"1" min:"0" max:"1000" doc:"The attacks of each in a round."`
	Damage    dice.Expr              `toml:"damage" default:"1" min:"0" doc:"The wounds that a failed defence brings."`
	Treasure  Treasure               `toml:"treasure" default:"0" doc:"The modifier to its treasure roll, a list of them for several rolls, or \"none\"."`
	Reactions pack.Rows[ReactionUse] `toml:"reactions,required" doc:"1d6 rows, or one reaction, such as reactions = \"fight\"."`
	Members   []*Monster             `toml:"members" doc:"Monsters that appear together in its place, each with its own life."`
	Reward    Effect                 `toml:"reward" doc:"What defeating it brings, after its treasure."`
	Once      bool                   `toml:"once" doc:"Once it is slain, its rows are rolled again."`
	Becomes   game.Ref               `toml:"becomes" doc:"What its rows lead to once it has been defeated."`

	alone [1]*Monster // The monster itself, as a group.
}

// Check implements pack.Checker.
func (m *Monster) Check(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	m.alone[0] = m
	if m.Rank == nil {
		m.Rank = r.Foes.Rank
	}
	if n.Get("reactions") != nil {
		m.Reactions.Cover(b, &r.Reaction.Dice, n.At("reactions"), false)
	}
}

// A Rank is a grade of foe. Its traits are those of every foe that has it.
type Rank struct {
	Carrier
	Award   dice.Expr `toml:"award" min:"0" doc:"The money earned for each foe overcome, where \"level\" is the foe's."`
	Single  bool      `toml:"single" doc:"Each foe stands alone: wounds do not spill over, and morale goes by its life."`
	Weakens int       `toml:"weakens" min:"0" doc:"The levels that a single foe loses once it has lost more than half its life."`
}

// Treasure is the modifiers of some treasure rolls.
type Treasure []dice.Expr

// Read implements pack.Reader.
func (t *Treasure) Read(b *pack.Binder, n *pack.Node) {
	if n.Str == "none" {
		return
	}
	if _, err := dice.Parse(n.Str); n.Type == pack.String && err != nil {
		b.Addf(n.Pos, `treasure is a modifier such as 0 or -1, a list of them, or "none"; not %s`, n)
		return
	}
	b.Bind(n, (*[]dice.Expr)(t))
}

// Shape implements pack.Reader.
func (*Treasure) Shape() pack.Shape {
	return pack.Shape{Name: `number, list or "none"`, Types: []pack.Type{pack.Integer, pack.List, pack.String}}
}

// What a reaction does by itself.
const (
	Fights         = "fight"
	FightsToTheEnd = "fight-to-the-death"
	flees          = "flee"
	fleesIfFewer   = "flee-if-outnumbered"
	demands        = "bribe"
	letsThePartyIn = "welcome"
)

// A Reaction is what foes or gatekeepers do on meeting the party.
type Reaction struct {
	game.Entry
	Effect
	Does string `toml:"does" oneof:"fight fight-to-the-death flee flee-if-outnumbered bribe welcome" doc:"What the engine does for it. With none, its effects and script run, and the foes then leave unless the script has settled it."`
}

// Check implements pack.Checker.
func (r *Reaction) Check(b *pack.Binder, n *pack.Node) {
	r.Effect.Check(b, n)
	if r.Script.Script != nil {
		game.NeedHook(b, n, r.Script.Script, game.RunHook)
	}
}

// TakesAmount reports whether dice may follow the reaction's id.
func (r *Reaction) TakesAmount() bool { return r.Does == demands || r.Script.Script != nil }

// A ReactionUse is a reaction with its amount, as in "bribe 1d3".
type ReactionUse struct {
	*Reaction
	Amount dice.Expr
	// InWounds is set if the amount is paid in wounds, not money.
	InWounds bool
}

// Read implements pack.Reader.
func (u *ReactionUse) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	r := rulesOf(b)
	word := *n
	id, amount, _ := strings.Cut(strings.TrimSpace(n.Str), " ")
	if whole := text.Fold(n.Str); whole != n.Str && r.Reactions.Get(whole) != nil {
		id, amount = n.Str, "" // Find will suggest the hyphens.
	}
	word.Str = id
	b.Bind(&word, &u.Reaction)
	if u.Reaction == nil {
		return
	}
	amount, u.InWounds = strings.CutSuffix(strings.TrimSuffix(amount, "s"), "wound")
	word.Str = strings.TrimSpace(amount)
	if word.Str != "" {
		b.Bind(&word, &u.Amount)
	}
	reaction := u.Reaction // Rows move as they are sorted, so u will not last.
	b.Later(func() {
		if reaction.Does == demands && word.Str == "" {
			b.Addf(n.Pos, `%s needs an amount for each hero, as in "%s 1d6" or "%s 1 wound"`, id, id, id)
		} else if !reaction.TakesAmount() && word.Str != "" {
			b.Addf(n.Pos, "%s takes no amount; leave out %q", id, word.Str)
		}
	})
}

// Shape implements pack.Reader.
func (*ReactionUse) Shape() pack.Shape {
	return pack.Shape{Name: "reaction", Types: []pack.Type{pack.String}}
}

// A Phase is a part of the game with rules of its own.
type Phase struct{ Carrier }

// A Counter is a number kept for each hero, or for the party.
type Counter struct {
	game.Entry
	Shared bool `toml:"shared" doc:"The party has one between them."`
}

// Word returns the counter's name as it stands in a sentence.
func (c *Counter) Word() string { return strings.ToLower(c.Name) }

// A WoundKind is a lasting kind of wound.
type WoundKind struct{ game.Entry }

// A Cause is a way to lose a hero.
type Cause struct {
	game.Entry
	Fate *Fate `toml:"fate,required" doc:"What becomes of the hero, unless a hook says otherwise."`
}

// A Fate is what becomes of a lost hero.
type Fate struct {
	game.Entry
	Places int `toml:"places" min:"1" doc:"How many heroes the player hopes to send there. If set, the count is always shown, and the fate's id is a command that lists them."`
}

// Check implements pack.Checker.
func (f *Fate) Check(b *pack.Binder, n *pack.Node) {
	if f.Places > 0 {
		game.CheckWord(b, n.Pos, f.ID)
	}
}

// Names is names for heroes.
type Names struct {
	game.Entry
	List    []string `toml:"list,required" doc:"Given names."`
	Bynames []string `toml:"bynames" doc:"Added to a name that has been used before."`
}
