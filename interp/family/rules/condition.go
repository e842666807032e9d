package rules

import (
	"slices"
	"strings"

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
)

var mannerNames = [...]string{"melee", "shot", "thrown", "power", "volley", "offhand", "foe-turn", "parting", "gate"}

// Manners lists their names.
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
	Hero         []string `toml:"hero" doc:"The hero's class, role or one of their traits."`
	Foe          []string `toml:"foe" doc:"The foe's monster, rank or one of its traits."`
	Item         []string `toml:"item" doc:"The weapon used or the item traded, or \"unarmed\"."`
	Holding      []string `toml:"holding" doc:"An item that the hero has in hand or wears."`
	Party        []string `toml:"party" doc:"A trait of the party or the world, a party item, an open quest, or the phase."`
	Region       []string `toml:"region" doc:"The region that the party is in, and not on the road from. The party's home has the tag \"home\"."`
	Town         []string `toml:"town" doc:"The town that the party is in, or at the gate of."`
	Table        []string `toml:"table" doc:"The table being rolled on. Every region's has the tag \"region\"."`
	How          []string `toml:"how" oneof:"melee shot thrown power volley offhand foe-turn parting gate" doc:"How the roll is being made."`
	Level        int      `toml:"min_level" min:"1" doc:"The hero's level is at least this."`
	PartyLevel   int      `toml:"min_party_level" min:"1" doc:"Some hero's true level is at least this."`
	Round        int      `toml:"round" min:"1" doc:"The fight is in this round. The volley comes before round 1."`
	MaxRound     int      `toml:"max_round" min:"1" doc:"The fight has not gone past this round."`
	Outcome      []string `toml:"outcome" oneof:"won ran paid passed" doc:"How the encounter has ended, for on.fight_end and on.encounter_end: its foes were overcome, the party ran or paid, or any foes left without a fight."`
	Outnumbering bool     `toml:"outnumbering" doc:"The party has more fighters than there are foes."`
	Setting      string   `toml:"setting" doc:"A house rule is on, or with \"KEY=VALUE\" has that value."`

	// Given is set if it has any key, and Tagged if it has one that is slow to test.
	Given, Tagged bool
	// Manner is How as bits. Rule and Value are Setting, resolved.
	Manner Manner
	Rule   *game.Setting
	Value  string

	node *pack.Node
}

// Check implements pack.Checker.
func (c *Condition) Check(b *pack.Binder, n *pack.Node) {
	c.node = n
	if n.Get("outnumbering") != nil && !c.Outnumbering {
		b.Addf(n.At("outnumbering"), "outnumbering can only be true; for the opposite, write unless = { outnumbering = true }")
	}
}

func (c *Condition) compile(b *pack.Binder) {
	r := rulesOf(b)
	tags := r.tags()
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
	c.Tagged = len(lists) > 0 || c.Setting != "" || c.Outnumbering || c.Outcome != nil
	c.Given = c.Tagged || c.Manner != 0 || c.Level+c.PartyLevel+c.Round+c.MaxRound > 0
	if c.Setting == "" {
		return
	}
	at := c.node.At("setting")
	id, value, valued := strings.Cut(c.Setting, "=")
	if !valued {
		value = "true"
	}
	setting := r.Content.Settings.Get(id)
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
