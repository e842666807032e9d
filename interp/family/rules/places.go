package rules

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// A Region is a place on the map. Its traits work while the party is there.
type Region struct {
	Carrier
	Roll dice.Expr `toml:"roll" default:"2d6" doc:"The dice rolled to explore it."`
	game.Contents
	Land     []Link    `toml:"land" doc:"Its neighbours by land. A route runs both ways."`
	Sea      []Link    `toml:"sea" doc:"Its neighbours by sea."`
	At       []int     `toml:"at" min:"0" max:"100" doc:"Its place on the map, as [x, y], each from 0 (top left) to 100."`
	Waypoint bool      `toml:"waypoint" doc:"Only scripts lead there and away, so it needs no rows and no route."`
	OpenWhen Condition `toml:"open_when" doc:"The party can travel there only while this holds."`
	Closed   string    `toml:"closed" doc:"What to tell a player while it does not."`

	// Table is the region's rows as a table. Routes lists its routes, with those that were written at the other end.
	Table  game.Table
	Routes []Route
	// Dungeons lists the dungeons that the party can enter from here at will.
	Dungeons []*Dungeon
}

// In a condition, these pick out every region's table, and the party's home.
const (
	regionTag = "region"
	HomeTag   = "home"
)

// Check implements pack.Checker.
func (r *Region) Check(b *pack.Binder, n *pack.Node) {
	refuseOwnCounter(b, n, "roll", &r.Roll)
	if n.Get("rows") != nil || n.Get("from") != nil {
		r.Arrange(b, n, &r.Roll, false)
	} else if !r.Waypoint {
		b.Missingf(n.Pos, "rows is missing; add [region.%s.rows], with a row for each roll of %s", r.ID, &r.Roll)
	}
	if n.Get("at") != nil && (len(r.At) != 2 || min(r.At[0], r.At[1]) < 0 || max(r.At[0], r.At[1]) > 100) {
		b.Addf(n.At("at"), "at takes two numbers from 0 to 100, as in at = [40, 75]")
	}
	r.Table = game.Table{Entry: r.Entry, Roll: r.Roll, Contents: r.Contents, Purpose: "table", Encounter: true}
	r.Table.Tags = append(slices.Clip(r.Tags), regionTag)
	r.Table.Script = game.ScriptName{}
}

// A Town is a place to rest and trade.
type Town struct {
	Carrier
	Reactions pack.Rows[ReactionUse] `toml:"reactions" doc:"What its gatekeepers do: a bribe is a toll. With none, the party walks in."`
	Heal      dice.Expr              `toml:"heal" min:"0" doc:"The wounds that each member heals on entering."`
	HealAll   bool                   `toml:"heal_all" doc:"Entering heals every ordinary wound."`
	Services  []string               `toml:"services" oneof:"level buy sell" doc:"The engine's services that it offers. Others are its actions."`
	Recruits  []Recruits             `toml:"recruits" doc:"Who can be recruited there."`
	Gate      bool                   `toml:"gate" default:"true" doc:"The player is asked whether to go in. Without this or reactions, the party walks straight in."`
	Roadside  bool                   `toml:"roadside" doc:"It is only a stop on the way, which ends no outing, and so brings no town_enter."`
}

// Check implements pack.Checker.
func (t *Town) Check(b *pack.Binder, n *pack.Node) {
	refuseOwnCounter(b, n, "heal", &t.Heal)
	if n.Get("reactions") != nil {
		t.Reactions.Cover(b, &rulesOf(b).Reaction.Dice, n.At("reactions"), false)
	}
}

// Offers reports whether the town has one of the engine's services.
func (t *Town) Offers(service string) bool { return slices.Contains(t.Services, service) }

// Recruits is some classes that a town offers on the same terms.
type Recruits struct {
	Classes []string  `toml:"classes,required" names:"class" doc:"The classes, by id or tag; \"hero\" is every playable class that no other offer names. An ally takes no hero's place, and the party can have one of each."`
	Level   dice.Expr `toml:"level" default:"1" min:"1" doc:"A recruit's level."`
	Need    int       `toml:"need" doc:"The save roll at which one is found, if it is not sure."`
	Pool    string    `toml:"pool" doc:"A name for the attempt: offers that share it allow one attempt a visit between them."`
	When    Condition `toml:"when" doc:"When the offer stands."`
}

// Check implements pack.Checker.
func (r *Recruits) Check(b *pack.Binder, n *pack.Node) { refuseOwnCounter(b, n, "level", &r.Level) }

// Names reports whether these terms pick out a class by its id or a tag. A class that a new party may not include must
// be named by its id, unless it is an ally's.
func (r *Recruits) Names(class *Class) bool {
	return slices.Contains(r.Classes, class.ID) ||
		(class.Role == AllyRole || class.IsPlayable()) && slices.ContainsFunc(r.Classes, class.Is)
}

// Covers reports whether these terms are for any hero, and a class is one that a new party may include.
func (r *Recruits) Covers(class *Class) bool {
	return class.IsPlayable() && slices.Contains(r.Classes, HeroRole)
}

// Heals reports whether resting in the town heals any wound.
func (t *Town) Heals() bool { return t.HealAll || t.Heal.Given() && t.Heal.String() != "0" }
