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
	Roll     dice.Expr           `toml:"roll" default:"2d6" doc:"The dice rolled to explore it."`
	Rows     pack.Rows[game.Ref] `toml:"rows" doc:"What each roll leads to, such as 2-4 = \"my-monster\"."`
	Land     []*Region           `toml:"land" doc:"Its neighbours by land. A route runs both ways."`
	Sea      []*Region           `toml:"sea" doc:"Its neighbours by sea."`
	At       []int               `toml:"at" min:"0" max:"100" doc:"Its place on the map, as [x, y], each from 0 (top left) to 100."`
	Waypoint bool                `toml:"waypoint" doc:"Only scripts lead there and away, so it needs no rows and no route."`
	OpenWhen Condition           `toml:"open_when" doc:"The party can travel there only while this holds."`
	Closed   string              `toml:"closed" doc:"What to tell a player while it does not."`

	// Table is the region's rows as a table. Routes lists its routes, with those that were written at the other end.
	Table  game.Table
	Routes []Route
	// Dungeons lists the dungeons that the party can enter from here at will.
	Dungeons []*Dungeon
}

// A Route leads to a neighbouring region.
type Route struct {
	To  *Region `json:"to"`
	Sea bool    `json:"sea"`
}

// By returns "land" or "sea".
func (r Route) By() string {
	if r.Sea {
		return "sea"
	}
	return "land"
}

// In a condition, these pick out every region's table, and the party's home.
const (
	regionTag = "region"
	HomeTag   = "home"
)

// Check implements pack.Checker.
func (r *Region) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("rows") != nil {
		r.Rows.Cover(b, &r.Roll, n.At("rows"), false)
	} else if !r.Waypoint {
		b.Missingf(n.Pos, "rows is missing; add [region.%s.rows], with a row for each roll of %s", r.ID, &r.Roll)
	}
	if n.Get("at") != nil && (len(r.At) != 2 || min(r.At[0], r.At[1]) < 0 || max(r.At[0], r.At[1]) > 100) {
		b.Addf(n.At("at"), "at takes two numbers from 0 to 100, as in at = [40, 75]")
	}
	r.Table = game.Table{Entry: r.Entry, Roll: r.Roll, Rows: r.Rows, Purpose: "table", Encounter: true}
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
	if n.Get("reactions") != nil {
		t.Reactions.Cover(b, &rulesOf(b).Reaction.Dice, n.At("reactions"), false)
	}
}

// Offers reports whether the town has one of the engine's services.
func (t *Town) Offers(service string) bool { return slices.Contains(t.Services, service) }

// Recruits is some classes that a town offers on the same terms.
type Recruits struct {
	Classes []string  `toml:"classes,required" doc:"The classes, by id or tag. An ally takes no hero's place, and the party can have one of each."`
	Level   dice.Expr `toml:"level" default:"1" min:"1" doc:"A recruit's level."`
	Need    int       `toml:"need" doc:"The save roll at which one is found, if it is not sure."`
	Pool    string    `toml:"pool" doc:"A name for the attempt: offers that share it allow one attempt a visit between them."`
	When    Condition `toml:"when" doc:"When the offer stands."`
}

// Offers reports whether these terms apply to a class. A class that a new party may not include must be named by its
// id, unless it is an ally's.
func (r Recruits) Offers(class *Class) bool {
	return slices.Contains(r.Classes, class.ID) ||
		(class.Role == AllyRole || class.IsPlayable()) && slices.ContainsFunc(r.Classes, class.Is)
}

// linkRoutes makes each route run both ways, unless a patch removed it at either end.
func (r *Rules) linkRoutes(b *pack.Binder) {
	cut := func(from, to *Region, by string) bool {
		list := from.Node.Get(by)
		return list != nil && slices.ContainsFunc(list.Removed, func(n *pack.Node) bool { return n.Str == to.ID })
	}
	link := func(from, to *Region, sea bool) {
		route := Route{to, sea}
		if from == to {
			b.Addf(from.Node.Where(from.ID, route.By()), "a route cannot lead from %s to itself; name a neighbour",
				from.ID)
		} else if !cut(to, from, route.By()) && !slices.Contains(from.Routes, route) {
			from.Routes = append(from.Routes, route)
			to.Routes = append(to.Routes, Route{from, sea})
		}
	}
	for _, from := range r.Regions.All {
		for _, to := range from.Land {
			link(from, to, false)
		}
	}
	for _, from := range r.Regions.All {
		for _, to := range from.Sea {
			link(from, to, true)
		}
	}
}

// Heals reports whether resting in the town heals any wound.
func (t *Town) Heals() bool { return t.HealAll || t.Heal.Given() && t.Heal.String() != "0" }
