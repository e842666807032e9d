package view

import (
	"maps"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Member is a member of the party, or a lost one.
type Member struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Role string `json:"role"`
	// Class is set only for a hero, since the class of an ally or an escort may be a secret.
	Class     string `json:"class,omitempty"`
	ClassName string `json:"class_name,omitempty"`
	// Level is the unmodified level, and CountsAs is the level after curses and the like.
	Level     int `json:"level"`
	CountsAs  int `json:"counts_as"`
	LevelCost int `json:"level_cost,omitempty"`
	Health
	Counters []Count `json:"counters"`
	Gear     []Item  `json:"gear"`
	Traits   []Trait `json:"traits"`
	// Powers holds the uses that are left of each limited power.
	Powers []Count `json:"powers"`
	Order  string  `json:"order,omitempty"`
	Acted  bool    `json:"acted,omitempty"`

	Fate    string `json:"fate,omitempty"`
	Epitaph string `json:"epitaph,omitempty"`
}

// Health is a member's life, with their lasting wounds by kind.
type Health struct {
	Life    int     `json:"life"`
	MaxLife int     `json:"max_life"`
	Lasting []Count `json:"lasting,omitempty"`
}

// A Count is a number with a name. Of is the most that it can be, if there is a most.
type Count struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	Of    int    `json:"of,omitempty"`
}

// An Item is an item that somebody has. Its id is the word that names it among their gear.
type Item struct {
	Named
	Place string `json:"place,omitempty"`
}

// A Trait is a trait that somebody has. It is Passing if it lasts only for a time.
type Trait struct {
	Named
	Passing bool `json:"passing,omitempty"`
}

// HealthOf returns a member's health.
func HealthOf(f *roll.InForce, h *state.Hero) Health {
	return Health{f.Life(h), f.MaxLife(h), each(slices.Sorted(maps.Keys(h.Scars)), func(id string) Count {
		return Count{ID: id, Name: strings.ReplaceAll(id, "-", " "), Count: h.Scars[id]}
	})}
}

// MemberOf returns what can be seen of a member.
func MemberOf(f *roll.InForce, h *state.Hero) Member {
	m := Member{
		ID:       h.ID,
		Name:     h.Name,
		Role:     h.Class.Role,
		Level:    h.TrueLevel,
		CountsAs: f.Level(h),
		Health:   HealthOf(f, h),
		Counters: counters(f, h),
		Traits:   innate(f, &h.Class.Carrier),
		Powers:   []Count{},
		Order:    h.Order,
		Acted:    h.Acted,
		Gear: each(h.Gear, func(gear *state.Gear) Item {
			return Item{Named{h.Handle(gear), gear.Title(f.Game.Phrases), gear.Item.Text}, gear.Place}
		}),
	}
	for _, gained := range state.Only(h.Gained, shown) {
		m.Traits = append(append(m.Traits, gainedTrait(gained)), innate(f, &gained.Trait.Carrier)...)
	}
	if h.IsHero() {
		m.Class = h.Class.ID
		m.ClassName = h.Class.Name
	}
	if h.Active() {
		m.LevelCost = f.State.LevelCost(f.Rules, h)
		m.Powers = powers(f, h)
	} else if h.Fate != nil {
		m.Fate = h.Fate.Name
		m.Epitaph = h.Epitaph
	}
	return m
}

func innate(f *roll.InForce, of *rules.Carrier) []Trait {
	return each(f.Rules.Shown(of), func(c *rules.Carrier) Trait { return Trait{Named: named(&c.Entry)} })
}

func shown(g state.Gained) bool { return !g.Trait.Hidden }

func gainedTrait(g state.Gained) Trait { return Trait{named(&g.Trait.Entry), g.Trait.Lasts != ""} }

// counters lists a hero's own counters, or the party's if h is nil. One that is at 0 is listed only if it is
// money, or has a start or a max.
func counters(f *roll.InForce, h *state.Hero) []Count {
	seen := []Count{}
	for _, c := range f.Rules.Counters.All {
		n := f.State.Count(h, c)
		if !c.Hidden && c.Shared == (h == nil) && (h == nil || h.IsHero()) && (n+c.Start+c.Max > 0 ||
			c == f.Rules.Party.Money) {
			seen = append(seen, Count{ID: c.ID, Name: c.Name, Count: n, Of: c.Max})
		}
	}
	return seen
}

func powers(f *roll.InForce, h *state.Hero) []Count {
	all := []Count{}
	for _, b := range roll.OfHero(rules.Everything, h) {
		add := func(uses *dice.Expr, key, pool string) {
			power := Count{ID: pool, Name: pool, Count: max(f.UsesLeft(b.Holder, uses, key, h), 0)}
			if uses.Given() && !slices.Contains(all, power) {
				all = append(all, power)
			}
		}
		for _, a := range b.ActionList() {
			add(&a.Uses, a.Key, a.Pool)
		}
		if b.Change != nil {
			add(&b.Change.Uses, b.Change.Key, b.Change.Pool)
		}
	}
	return all
}

// Common is what the party has as a whole, and how far the game has come.
type Common struct {
	Counters []Count `json:"counters,omitempty"`
	Gear     []Item  `json:"gear,omitempty"`
	Traits   []Trait `json:"traits,omitempty"`
	HeldDice []int   `json:"held_dice,omitempty"`
	// Fates holds the fates that have places to fill.
	Fates []Count `json:"fates,omitempty"`
	// Decks holds the decks that have cards out, each with how many are left.
	Decks []Count `json:"decks,omitempty"`
	Phase string  `json:"phase,omitempty"`
}

// CommonOf returns what the party has as a whole.
func CommonOf(f *roll.InForce) Common {
	s := f.State
	c := Common{
		Counters: counters(f, nil),
		Traits:   each(state.Only(slices.Concat(s.Common.Gained, s.World.Gained), shown), gainedTrait),
		Gear: each(s.Common.Gear, func(gear *state.Gear) Item {
			return Item{Named: Named{gear.Item.ID, gear.Title(f.Game.Phrases), gear.Item.Text}}
		}),
		HeldDice: each(s.HeldDice, func(d state.HeldDie) int { return d.Face }),
	}
	if s.Phase != nil {
		c.Phase = s.Phase.Name
	}
	for _, deck := range f.Rules.Decks {
		cards := deck.Rows[0].Result
		if left := len(f.Game.Undrawn(deck, cards)); left < len(cards) {
			c.Decks = append(c.Decks, Count{deck.ID, deck.Name, left, len(cards)})
		}
	}
	for _, fate := range f.Rules.Fates.All {
		if fate.Places > 0 && s.Phase == nil {
			c.Fates = append(c.Fates, Count{fate.ID, fate.Name, len(s.WithFate(fate)), fate.Places})
		}
	}
	return c
}

// Bonuses returns a hero's attacks and defence as they would be rolled against no foe in particular, each with its
// modifiers. There is an attack for close combat, and another for any weapon that the hero could shoot.
func Bonuses(f *roll.InForce, h *state.Hero) (tests []roll.Test) {
	add := func(kind *rules.Roll, s roll.Scene) {
		t := roll.Test{Scene: s, Roll: kind}
		if s.Gear == nil && kind == &f.Rules.Attack.Roll {
			t.Add(f.Rules.Attack.Unarmed, rules.Unarmed, &kind.Entry)
		}
		tests = append(tests, *f.Preview(&t))
	}
	held, missile := h.In(state.MainHand), f.Missile(h, nil)
	if held != nil && held.Item.Melee {
		add(&f.Rules.Attack.Roll, roll.Scene{Hero: h, Gear: held, How: rules.InMelee})
	} else if missile == nil {
		add(&f.Rules.Attack.Roll, roll.Scene{Hero: h, How: rules.InMelee})
	}
	if missile != nil && len(tests) == 0 || missile != nil && missile != held {
		add(&f.Rules.Attack.Roll, roll.Scene{Hero: h, Gear: missile, How: rules.ByShot})
	}
	add(&f.Rules.Defence.Roll, roll.Scene{Hero: h, How: rules.InFoeTurn})
	return tests
}
