package engine

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A manner is how something is being done, as a set of bits.
type manner uint16

const (
	inMelee manner = 1 << iota
	byShot
	byThrow
	byPower
	inVolley
	withOffhand
	inFoeTurn
	inParting
	atGate
)

var mannerNames = [...]string{"melee", "shot", "thrown", "power", "volley", "offhand", "foe-turn", "parting", "gate"}

func mannerOf(names ...string) (m manner) {
	for _, name := range names {
		if i := slices.Index(mannerNames[:], name); i >= 0 {
			m |= 1 << i
		}
	}
	return m
}

// unarmedTag stands for the item of an attack made with none.
const unarmedTag = "unarmed"

// A scene is what a roll or a value is about. Any of it may be absent.
type scene struct {
	hero  *Hero
	foe   *Foe
	gear  *Gear // The weapon used, or the item traded.
	table *game.Table
	how   manner
}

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

	node          *pack.Node
	given, tagged bool
	how           manner
	setting       settingTest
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
	c.how = mannerOf(c.How...)
	c.tagged = len(lists) > 0 || c.Setting != "" || c.Outnumbering || c.Outcome != nil
	c.given = c.tagged || c.how != 0 || c.Level+c.PartyLevel+c.Round+c.MaxRound > 0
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
		c.setting = (settingTest{setting, value})
		if err != nil {
			b.Addf(at, "%v", err)
		}
	}
}

// applies reports whether when holds and unless does not.
func (g *Game) applies(when, unless *Condition, s *scene) bool {
	return (!when.given || g.holds(when, s)) && (!unless.given || !g.holds(unless, s))
}

func (g *Game) holds(c *Condition, s *scene) bool {
	switch {
	case c.how != 0 && c.how&s.how == 0,
		c.PartyLevel > 0 && g.partyLevel() < c.PartyLevel,
		c.Round > 0 && (g.Encounter == nil || g.Encounter.Round != c.Round),
		c.MaxRound > 0 && (g.Encounter == nil || g.Encounter.Round > c.MaxRound),
		c.Level > 0 && (s.hero == nil || g.levelOf(s.hero) < c.Level):
		return false
	}
	return !c.tagged || g.tagsHold(c, s)
}

func (g *Game) tagsHold(c *Condition, s *scene) bool {
	if !has(c.Foe, s.foe != nil, s.foe.Is) {
		return false
	}
	town, region := g.town(), g.here()
	return has(c.Hero, s.hero != nil, s.hero.Is) &&
		has(c.Holding, s.hero != nil, s.hero.holding) &&
		has(c.Item, true, s.gear.Is) &&
		has(c.Party, true, g.partyHas) &&
		has(c.Region, region != nil, func(tag string) bool { return region.Is(tag) || tag == homeTag && region == g.Home }) &&
		has(c.Town, town != nil, func(tag string) bool { return town.Is(tag) }) &&
		has(c.Table, s.table != nil, func(tag string) bool { return s.table.Is(tag) }) &&
		has(c.Outcome, g.Encounter != nil, func(outcome string) bool { return g.Encounter.Outcome == outcome }) &&
		(!c.Outnumbering || g.outnumbering()) &&
		(c.Setting == "" || g.Setting(c.setting.setting) == c.setting.value)
}

// has reports whether no tag is asked for, or something present has one of them.
func has(tags []string, present bool, is func(string) bool) bool {
	return len(tags) == 0 || present && slices.ContainsFunc(tags, is)
}

// settingTest is a condition's test of a house rule.
type settingTest struct {
	setting *game.Setting
	value   string
}
