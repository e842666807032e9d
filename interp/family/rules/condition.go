package rules

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Manner is how something is being done, as a set of bits.
type Manner uint16

// The manners.
const (
	InMelee Manner = 1 << iota
	ByShot
	ByThrow
	ByPower
	InVolley
	WithOffhand
	InFoeTurn
	InParting
	AtGate
	InChase
)

var mannerNames = [...]string{
	"melee", "shot", "thrown", "power", "volley", "offhand", "foe-turn", "parting", "gate", "chase",
}

// Manners lists the names of the manners.
func Manners() []string { return mannerNames[:] }

// MannerOf returns the manner that has all those names.
func MannerOf(names ...string) (m Manner) {
	for _, name := range names {
		if i := slices.Index(mannerNames[:], name); i >= 0 {
			m |= 1 << i
		}
	}
	return m
}

// Unarmed stands for the item of an attack made with none.
const Unarmed = "unarmed"

// A Condition holds if each of its keys does. A list holds if any tag in it does.
type Condition struct {
	Hero         []string              `toml:"hero" names:"class trait" doc:"The hero's class, role or one of their traits."`
	Foe          []string              `toml:"foe" names:"monster rank trait" doc:"The foe's monster, rank or one of its traits."`
	Item         []string              `toml:"item" names:"item trait" doc:"The weapon used or the item traded, or \"unarmed\"."`
	Holding      []string              `toml:"holding" names:"item trait" doc:"An item that the hero has in hand or wears, by id, tag or kind."`
	Party        []string              `toml:"party" names:"trait item quest phase" doc:"A trait of the party or the world, a party item, an open quest, or the phase."`
	Region       []string              `toml:"region" names:"region" doc:"The region that the party is in, and not on the road from. The party's home has the tag \"home\"."`
	Town         []string              `toml:"town" names:"town" doc:"The town that the party is in, or at the gate of."`
	Table        []string              `toml:"table" names:"table region" doc:"The table being rolled on. Every region's has the tag \"region\"."`
	How          []string              `toml:"how" oneof:"melee shot thrown power volley offhand foe-turn parting gate chase" doc:"How the roll is being made."`
	Level        int                   `toml:"min_level" min:"1" doc:"The hero's level is at least this."`
	PartyLevel   int                   `toml:"min_party_level" min:"1" doc:"Some hero's true level is at least this."`
	Round        int                   `toml:"round" min:"1" doc:"The fight is in this round. The volley comes before round 1."`
	MaxRound     *int                  `toml:"max_round" min:"0" doc:"The encounter has not gone past this round. At 0, no round has begun."`
	Outcome      []string              `toml:"outcome" oneof:"won ran paid passed" doc:"How the encounter has ended, for on.fight_end and on.encounter_end: its foes were overcome, the party ran or paid, or any foes left without a fight."`
	Outnumbering bool                  `toml:"outnumbering" doc:"The party has more fighters than there are foes."`
	Setting      string                `toml:"setting" doc:"A house rule is on, or with \"KEY=VALUE\" has that value."`
	Marked       []string              `toml:"marked" doc:"The world has one of these marks."`
	Carrying     []string              `toml:"carrying" names:"item trait" doc:"The party or any member has an item with one of these ids or tags."`
	Carries      map[string]dice.Range `toml:"carries" doc:"How many items the hero has with an id, tag or kind, as { weapon = \"4+\" }."`
	Members      map[string]dice.Range `toml:"members" doc:"How many members who take part have a class, role or trait, as { hero = \"2+\" }."`
	Money        *dice.Range           `toml:"money" doc:"The party's money in all is within these rolls, such as \"10+\"."`
	MoneyEach    *dice.Range           `toml:"money_each" doc:"The same for that money as split among the heroes who take part, rounded up."`
	Life         *dice.Range           `toml:"life" doc:"The same for the hero's life, such as \"2 or less\"."`
	FoeLife      *dice.Range           `toml:"foe_life" doc:"The same for the life of the foe, or of all that stand in its group."`
	Counter      map[string]dice.Range `toml:"counter" doc:"The same for counters, as { COUNTER = \"3+\" }: the hero's own, or the party's if it is shared."`
	Place        []dice.Range          `toml:"place" doc:"The hero's place in the marching order: \"1-2\" from the front, or [-1, -2] from the back."`
	Quest        []QuestTest           `toml:"quest" doc:"\"ID\" is open, is at \"ID.STEP\", or is \"ID.done\" or \"ID.failed\"."`
	Room         []string              `toml:"room" names:"dungeon shape" doc:"The party's room, or its dungeon. Rooms also have these tags when they apply: any, entrance, way-out, door or secret (how the party came in), searched, and last (no exit anywhere is left untried)."`
	Left         []string              `toml:"left" names:"dungeon" doc:"The dungeon that the party last came out of. One with no goal also has the tag side-trip."`
	Any          []Condition           `toml:"any" doc:"One of these conditions holds."`

	// Given is set if it has any key, and Personal if it asks about the hero.
	Given, Personal bool
	// Counts is the key Counter, with each id resolved.
	Counts []CountTest
	// Manner is How as bits. Rule and Value are Setting, resolved.
	Manner Manner
	Rule   *game.Setting
	Value  string

	node *pack.Node
}

// Keys implements game.Condition.
func (c *Condition) Keys() *pack.Node { return c.node }

// ReadCondition implements game.Rulebook.
func (*Rules) ReadCondition(b *pack.Binder, n *pack.Node) game.Condition {
	c := &Condition{}
	b.Bind(n, c)
	return c
}

// ConditionOf returns the condition of a table's result. It is the zero Condition if none was written.
func ConditionOf(g game.Guard) *Condition {
	if c, is := g.Condition.(*Condition); is {
		return c
	}
	return &noCondition
}

var noCondition Condition

// A CountTest asks that a counter's value be within a range.
type CountTest struct {
	Counter *Counter
	Within  dice.Range
}

// A QuestTest asks how a quest stands. With no stage, it asks that it be open.
type QuestTest struct {
	Quest *Quest
	// Stage is a step's id, or an ending.
	Stage string
}

// Read implements pack.Reader.
func (t *QuestTest) Read(b *pack.Binder, n *pack.Node) {
	if !b.Expect(n, pack.String) {
		return
	}
	r, id := rulesOf(b), *n
	id.Str, t.Stage, _ = strings.Cut(n.Str, ".")
	t.Quest = r.Quests.Get(b.Set.Resolve(r.Quests.Name, id.Str, n.File.Pack))
	if t.Quest == nil {
		b.Find(&id, r.Quests.Name)
		return
	}
	b.Later(func() {
		known := append(text.Each(t.Quest.Steps, func(s Step) string { return s.ID }), "done", "failed")
		if t.Stage != "" && !slices.Contains(known, t.Stage) {
			b.Addf(n.Pos, "the quest %s has no step %q%s", id.Str, t.Stage, text.Hint(t.Stage, known))
		}
	})
}

// Shape implements pack.Reader.
func (*QuestTest) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "quest", Names: []string{"quest"}, Types: []pack.Type{pack.String}}
}

// Check implements pack.Checker.
func (c *Condition) Check(b *pack.Binder, n *pack.Node) {
	c.node = n
	if n.Get("outnumbering") != nil && !c.Outnumbering {
		b.Addf(n.At("outnumbering"),
			"outnumbering can only be true; for the opposite, write unless = { outnumbering = true }")
	}
	r := rulesOf(b)
	tags := r.tags()
	asksOfStory := c.checkStory(b, r)
	lists := slices.Concat(c.Hero, c.Foe, c.Item, c.Holding, c.Party, c.Region, c.Town, c.Table)
	tags.check(b, c.node, "hero", "class", "trait")
	tags.check(b, c.node, "foe", "monster", "rank", "trait")
	tags.check(b, c.node, "item", "item", "trait")
	tags.check(b, c.node, "holding", "item", "trait")
	tags.check(b, c.node, "party", "trait", "item", "quest", "phase")
	tags.check(b, c.node, "region", "region")
	tags.check(b, c.node, "town", "town")
	tags.check(b, c.node, "table", "table", "region")
	c.Manner = MannerOf(c.How...)
	c.Given = len(lists) > 0 || asksOfStory || c.Setting != "" || c.Outnumbering || c.Outcome != nil ||
		c.Manner != 0 || c.Level+c.PartyLevel+c.Round > 0 || c.MaxRound != nil
	if c.Setting != "" {
		c.checkSetting(b, r)
	}
}

// checkStory checks the keys that ask what has happened and how the party stands, and reports whether there are any.
func (c *Condition) checkStory(b *pack.Binder, r *Rules) bool {
	r.tags().check(b, c.node, "carrying", "item", "trait")
	r.tags().check(b, c.node, "room", roomKind)
	r.tags().check(b, c.node, "left", roomKind)
	r.tags().checkKeys(b, c.node, "carries", "item", "trait")
	r.tags().checkKeys(b, c.node, "members", "class", "trait")
	given := len(c.Left)+len(c.Marked)+len(c.Carrying)+len(c.Counter)+len(c.Place)+len(c.Quest)+len(c.Room) > 0 ||
		len(c.Carries)+len(c.Members)+len(c.Any) > 0 || cmp.Or(c.Money, c.MoneyEach, c.Life, c.FoeLife) != nil
	c.Personal = len(c.Hero)+len(c.Holding)+len(c.Carries)+len(c.Place)+c.Level > 0 || c.Life != nil ||
		slices.ContainsFunc(c.Any, func(one Condition) bool { return one.Personal })
	for id, counter := range keysOf(b, c.node.Get("counter"), r.Counters) {
		c.Counts = append(c.Counts, CountTest{counter, c.Counter[id]})
		c.Personal = c.Personal || !counter.Shared
		b.Later(func() {
			if wanted := c.Counter[id]; counter.Max > 0 && wanted.Low > counter.Max {
				b.Warnf(c.node.At("counter"), "%s is never %s, since its max is %d; change one of them", id, wanted,
					counter.Max)
			}
		})
	}
	if given && !r.frozen {
		r.conditions = append(r.conditions, c)
	}
	return given
}

// keysOf visits the entries whose ids or tags are the keys of a table, which may be nil. Each comes with its key.
func keysOf[T any](b *pack.Binder, n *pack.Node, shelf pack.Shelf[T]) iter.Seq2[string, *T] {
	return func(yield func(string, *T) bool) {
		for i := 0; n != nil && i < len(n.Keys); i++ {
			key := n.Keys[i]
			for _, item := range b.Expand(&pack.Node{Pos: n.At(key), Type: pack.String, Str: key}, shelf.Name) {
				found := b.Find(item, shelf.Name)
				if found == nil || item.Str != key && n.Get(pack.BareID(item.Str)) != nil {
					continue // An entry's own key wins over its tag's.
				}
				if !yield(key, shelf.Get(found.Heading().ID)) {
					return
				}
			}
		}
	}
}

func (c *Condition) checkSetting(b *pack.Binder, r *Rules) {
	at := c.node.At("setting")
	id, value, valued := strings.Cut(c.Setting, "=")
	if !valued {
		value = "true"
	}
	setting := r.Content.Settings.Get(b.Set.Resolve(r.Content.Settings.Name, id, at.File.Pack))
	if setting == nil {
		b.Addf(at, "there is no setting %q%s", id, text.Hint(id, r.Content.Settings.IDs()))
	} else if setting.Default != nil {
		value, err := setting.Read(value)
		c.Rule, c.Value = setting, value
		if err != nil {
			b.Addf(at, "%v", err)
		}
	}
}
