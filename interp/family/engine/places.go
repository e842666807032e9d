package engine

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
	Closed   string              `toml:"closed" default:"The way there is closed." doc:"What to tell a player while it does not."`

	// Table is its rows as a table, and Routes its routes from both ends.
	Table  game.Table
	Routes []Route
}

// A Route leads to a neighbouring region.
type Route struct {
	To  *Region
	Sea bool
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
	homeTag   = "home"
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
	r.Table.Tags, r.Table.Script = append(slices.Clip(r.Tags), regionTag), game.ScriptName{}
}

// A Town is a place to rest and trade.
type Town struct {
	Carrier
	Reactions pack.Rows[ReactionUse] `toml:"reactions" doc:"What its gatekeepers do: a bribe is a toll. With none, the party walks in."`
	Heal      dice.Expr              `toml:"heal" min:"0" doc:"The wounds that each member heals on entering."`
	HealAll   bool                   `toml:"heal_all" doc:"Entering heals every ordinary wound."`
	Services  []string               `toml:"services" oneof:"level buy sell" doc:"The engine's services that it offers. Others are its actions."`
	Recruits  []Recruits             `toml:"recruits" doc:"Who can be recruited there."`
	Roadside  bool                   `toml:"roadside" doc:"It is only a stop on the way, which ends no outing, and so brings no town_enter."`
}

// Check implements pack.Checker.
func (t *Town) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("reactions") != nil {
		t.Reactions.Cover(b, &rulesOf(b).Reaction.Dice, n.At("reactions"), false)
	}
}

// offers reports whether the town has one of the engine's services.
func (t *Town) offers(service string) bool { return slices.Contains(t.Services, service) }

// Recruits is some classes that a town offers on the same terms.
type Recruits struct {
	Classes []string  `toml:"classes,required" doc:"The classes, by id or tag. An ally takes no hero's place, and the party can have one of each."`
	Level   dice.Expr `toml:"level" default:"1" min:"1" doc:"A recruit's level."`
	Need    int       `toml:"need" doc:"The save roll at which one is found, if it is not sure."`
	Pool    string    `toml:"pool" doc:"A name for the attempt: offers that share it allow one attempt a visit between them."`
	When    Condition `toml:"when" doc:"When the offer stands."`
}

// A Quest is a task in steps.
type Quest struct {
	Carrier
	Steps   []Step `toml:"steps,required" doc:"Its steps, in order."`
	Reward  Effect `toml:"reward" doc:"What finishing it brings."`
	Escort  *Class `toml:"escort" doc:"Who joins the party for it. Losing them fails it."`
	Repeats bool   `toml:"repeats" doc:"It can be opened again. Otherwise its rows are rolled again once it has been."`
	Main    bool   `toml:"main" doc:"The game turns on it: it cannot be abandoned, and the careful policy pursues it first."`
	Wipe    string `toml:"wipe" default:"fail" oneof:"fail restart keep" doc:"What becomes of it when the whole party is lost."`
}

// A Step is part of a quest. With no goal of its own, it is done when its site is
// dealt with, or else on reaching its region, or else when a script says so.
type Step struct {
	ID       string     `toml:"id,required" doc:"Its name within the quest, such as id = \"find\"."`
	Text     string     `toml:"text,required" doc:"What the quest log tells the player to do."`
	Region   *Region    `toml:"region" doc:"Where it takes place."`
	Site     game.Ref   `toml:"site" doc:"The monster or event that the party finds by exploring there."`
	Rolls    dice.Range `toml:"rolls" doc:"The rolls that find the site, such as \"9+\". Left out, any does."`
	Replaces []string   `toml:"replaces" doc:"Tags of monsters that the site takes the place of, wherever they are met."`
	Defeat   []string   `toml:"defeat" doc:"The goal: defeat a monster with one of these tags."`
	Enter    []string   `toml:"enter" doc:"The goal: enter a town with one of these tags."`
	Times    int        `toml:"times" default:"1" min:"1" doc:"How often the goal must be met."`
	Anywhere bool       `toml:"anywhere" doc:"The goal counts outside the region too."`
	Manual   bool       `toml:"manual" doc:"Its site does not finish it: a script does, with quest:advance."`
	Done     Effect     `toml:"done" doc:"What finishing the step brings."`
}

// Check implements pack.Checker.
func (s *Step) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("rolls") == nil {
		s.Rolls = dice.Range{Low: -dice.Open, High: dice.Open}
	}
	if monster, ok := s.Site.Described.(*Monster); ok && s.Defeat == nil && s.Enter == nil {
		s.Defeat = []string{monster.ID}
	}
	if n.Get("site") == nil && (s.Replaces != nil || n.Get("rolls") != nil) {
		b.Missingf(n.Pos, "site is missing; say what the party finds, as in site = \"my-monster\"")
	}
}

// Check implements pack.Checker.
func (q *Quest) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("steps") != nil && len(q.Steps) == 0 {
		b.Addf(n.At("steps"), "a quest needs at least one step; add [[quest.%s.steps]]", q.ID)
	}
	for i, step := range q.Steps {
		if step.ID != "" && q.step(step.ID) != i {
			b.Addf(n.Get("steps").Each()[i].At("id"), "this quest has two steps called %q; rename one", step.ID)
		}
	}
}

// step returns the index of a step, or -1.
func (q *Quest) step(id string) int {
	return slices.IndexFunc(q.Steps, func(s Step) bool { return s.ID == id })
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
			b.Addf(from.Node.Where(from.ID, route.By()), "a route cannot lead from %s to itself; name a neighbour", from.ID)
		} else if !cut(to, from, route.By()) && !slices.Contains(from.Routes, route) {
			from.Routes, to.Routes = append(from.Routes, route), append(to.Routes, Route{from, sea})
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
