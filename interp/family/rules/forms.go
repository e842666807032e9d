package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Test is a roll that an effect calls for.
type Test struct {
	Need    dice.Expr `toml:"need,short" doc:"The total to reach, such as need = 4."`
	Add     dice.Expr `toml:"add" doc:"What each hero adds: a number, \"level\" or \"half level\"."`
	Roll    RollName  `toml:"roll" doc:"Its kind of roll, whose dice and modifiers it has: a [roll.ID], attack or defence. Left out, the save."`
	Without []string  `toml:"without" names:"item trait" doc:"Items that give nothing to it, by id, tag or kind."`
}

// Check implements pack.Checker.
func (t *Test) Check(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	t.Roll.Roll = cmp.Or(t.Roll.Roll, &r.Save)
	r.tags().check(b, n, "without", "item", "trait")
}

// A RollName is the id of a kind of roll that has dice of its own.
type RollName struct{ *Roll }

// Read implements pack.Reader.
func (name *RollName) Read(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	name.Roll = map[string]*Roll{
		"attack": &r.Attack.Roll, "defence": &r.Defence.Roll, "save": &r.Save, "run": &r.Run.Roll,
	}[n.Str]
	if name.Roll == nil {
		b.Bind(n, &name.Roll)
	}
}

// Shape implements pack.Reader.
func (*RollName) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "roll id", Names: []string{"roll"}, Types: []pack.Type{pack.String}}
}

// A Chance passes if its die shows at most In. The zero Chance is absent.
type Chance struct {
	In  int
	Die dice.Expr
}

var chanceForm = regexp.MustCompile(`(?i)^\s*(\d{1,4})\s*(?:%|(?:-?in-?|/)\s*(\d{1,4}))\s*$`)

// Read implements pack.Reader.
func (c *Chance) Read(b *pack.Binder, n *pack.Node) {
	parts := chanceForm.FindStringSubmatch(text.Dashes(n.Word()))
	if parts == nil {
		b.Addf(n.Pos, `a chance is written like "2 in 6" or "30%%", not %s`, text.Clip(n.String(), 40))
		return
	}
	c.In, _ = strconv.Atoi(parts[1]) // It is digits.
	var err error
	if c.Die, err = dice.Parse("1d" + cmp.Or(parts[2], "100")); err != nil {
		b.Addf(n.Pos, "%v", err)
	} else if _, sides := c.Die.Bounds(dice.Vars{}); c.In > sides {
		b.Addf(n.Pos, `%s is more than certain; the smaller number comes first, as in "2 in 6"`, n)
	}
}

// Shape implements pack.Reader.
func (*Chance) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "chance", Types: []pack.Type{pack.String}}
}

// String writes it as a pack would.
func (c *Chance) String() string {
	return strconv.Itoa(c.In) + " in " + strings.TrimPrefix(c.Die.String(), "1d")
}

// Who strikes first.
const (
	FoesFirst     = "foes"
	PartyFirst    = "party"
	FirstByChoice = "choice"
)

// A Meeting is an encounter that an effect brings on.
type Meeting struct {
	Foes     Foes        `toml:"monster,short" doc:"The monster, or a table that gives one."`
	Count    dice.Expr   `toml:"count" min:"1" max:"1000" doc:"How many appear, in place of the monster's own count."`
	Wounds   dice.Expr   `toml:"wounds" min:"0" doc:"The wounds that the one in front has already. They never kill."`
	Traits   []*Trait    `toml:"traits" doc:"Traits that they have besides their own."`
	First    string      `toml:"first" oneof:"foes party choice" doc:"Who strikes first, as in [rules.foes]."`
	Reaction ReactionUse `toml:"reaction" doc:"Their reaction, which is then not rolled."`
}

// Check implements pack.Checker.
func (m *Meeting) Check(b *pack.Binder, n *pack.Node) {
	refuseOwnCounter(b, n, "count", &m.Count)
	refuseOwnCounter(b, n, "wounds", &m.Wounds)
}

// Foes names a monster, or else a table.
type Foes struct{ game.Described }

// Read implements pack.Reader.
func (f *Foes) Read(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	kind := r.Monsters.Name
	if id := pack.BareID(strings.TrimPrefix(n.Str, "table.")); r.Content.Tables.Get(id) != nil &&
		(r.Monsters.Get(id) == nil || strings.HasPrefix(n.Str, "table.")) {
		kind = r.Content.Tables.Name
	}
	if b.Expect(n, pack.String) {
		f.Described, _ = b.Find(n, kind).(game.Described)
	}
}

// Shape implements pack.Reader.
func (*Foes) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "monster or table id", Names: []string{"monster", "table"},
		Types: []pack.Type{pack.String}}
}

// A Summons is foes who join a fight.
type Summons struct {
	Monster *Monster  `toml:"monster,short" doc:"The monster that comes."`
	Count   dice.Expr `toml:"count" min:"0" max:"1000" doc:"How many. Left out, the monster's own count."`
}

// Check implements pack.Checker.
func (s *Summons) Check(b *pack.Binder, n *pack.Node) { refuseOwnCounter(b, n, "count", &s.Count) }

// A Shop is a trader, a healer or a hireling, with no town around them.
type Shop struct {
	Sells   []*Item        `toml:"sells" doc:"The items on offer, at their own prices."`
	Prices  map[string]int `toml:"prices" doc:"More items on offer, at the shop's prices, as { ITEM = 5 }. A tag stands for every item that has it."`
	Each    int            `toml:"each" min:"1" doc:"The most of any one item that each hero can buy."`
	Stock   map[string]int `toml:"stock" doc:"How many there are of some items, as { ITEM = 1 }. A tag stands for every item that has it."`
	OneWare bool           `toml:"one_ware" doc:"Once the party has bought an item, no other kind is sold."`
	Buys    bool           `toml:"buys" doc:"Heroes can part with their gear for money, as in a town."`
	Healing int            `toml:"healing" min:"1" doc:"The price of healing one wound."`
	Hires   map[string]int `toml:"hires" doc:"Who will join the party, and for how much, as { CLASS = 10 }. A tag stands for every class that has it."`

	// Goods holds the items of both Sells and Prices, and Hirelings the classes of Hires, in the order written.
	Goods     []Priced[Item]
	Hirelings []Priced[Class]
	// Stocked is Stock, with each id and tag resolved.
	Stocked map[*Item]int
}

// A Ware is an item with the price that is asked for it.
type Ware = Priced[Item]

// A Priced is something with its price.
type Priced[T any] struct {
	What  *T
	Price int
}

// Check implements pack.Checker.
func (s *Shop) Check(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	for _, item := range s.Sells {
		price, fixed := item.Worth.Fixed()
		if _, priced := s.Prices[item.ID]; !priced && fixed && price > 0 {
			s.Goods = append(s.Goods, Priced[Item]{item, price})
		} else if !priced && !slices.ContainsFunc(item.Tags, func(tag string) bool { return s.Prices[tag] > 0 }) {
			b.Addf(n.Where(item.ID, "sells"),
				"%s has no price of its own; give it one here, as in prices = { %[1]s = 5 }", item.ID)
		}
	}
	for id, item := range keysOf(b, n.Get("prices"), r.Items) {
		s.Goods = append(s.Goods, Priced[Item]{item, min(max(s.Prices[id], 0), dice.MaxNumber)})
	}
	s.Stocked = map[*Item]int{}
	for id, item := range keysOf(b, n.Get("stock"), r.Items) {
		s.Stocked[item] = max(s.Stock[id], 0)
	}
	for id, class := range keysOf(b, n.Get("hires"), r.Classes) {
		s.Hirelings = append(s.Hirelings, Priced[Class]{class, min(max(s.Hires[id], 0), dice.MaxNumber)})
	}
}

// Once is the span in which something happens only once. It is empty if there is no limit.
type Once struct{ Span Span }

// Read implements pack.Reader.
func (o *Once) Read(b *pack.Binder, n *pack.Node) {
	if n.Type == pack.String && n.Str != "true" && n.Str != "false" {
		b.Bind(n, &o.Span)
	} else if b.Expect(n, pack.Boolean) && n.Bool {
		o.Span = OneGame
	}
}

// Shape implements pack.Reader.
func (*Once) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "true, or a span", Types: []pack.Type{pack.Boolean, pack.String}}
}

// A DeckName names a table or a region that is a deck.
type DeckName struct{ *game.Table }

// Read implements pack.Reader.
func (d *DeckName) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	switch entry := b.Find(n, d.Kinds(b)...).(type) {
	case *game.Table:
		d.Table = entry
	case *Region:
		d.Table = &entry.Table
	default:
		return
	}
	if deck := b.Find(n, d.Kinds(b)...).Heading().Node.Get("deck"); deck == nil || !deck.Bool {
		b.Addf(n.Pos, "%s is not a deck, so there is nothing to shuffle; give it deck = true", n)
	}
}

// Kinds implements pack.Lister.
func (*DeckName) Kinds(b *pack.Binder) []string {
	return []string{rulesOf(b).Content.Tables.Name, rulesOf(b).Regions.Name}
}

// Shape implements pack.Reader.
func (*DeckName) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "table id", Names: []string{"table"}, Types: []pack.Type{pack.String}}
}
