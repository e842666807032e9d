package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/dice"
	"norn/interp/game"
	"norn/interp/pack"
	"norn/interp/text"
)

// A stat is something that modifiers can change: a value, or a kind of roll.
type stat uint16

const (
	heroLevel stat = iota
	heroLife
	heroAttacks
	heroShots
	heroDamage
	exposure
	foeBaseLevel
	foeLevel
	foeThreat
	foeAttacks
	foeToughness
	foeDamage
	fumbleWounds
	price
	sale
	earnings
	// The deeds that modifiers can forbid or allow.
	toAct
	toBeTargeted
	toThrow
	toShoot
	toScar
	toRun
	toRecruit
	toStartAgain
	toUseOffhand
	toShootAnyway
	toPool
	toEnterFree
	toGuard
	// These mark carriers that forbid items, change dice, or offer actions.
	bans
	changes
	freeChanges
	offers
	firstRoll
)

// bit returns a stat's bit in a mask. Rolls past the 64th share the last.
func (s stat) bit() uint64 { return 1 << min(s, 63) }

// A Term is a word of a closed list, for the reference.
type Term struct{ Name, Doc string }

// Values lists what modifiers can change besides rolls, in the order of the stats.
func Values() []Term {
	return []Term{
		{"hero_level", "A hero's level, for bonuses and uses. It stops at 0."},
		{"hero_life", "A hero's maximum life."},
		{"hero_attacks", "A hero's attacks with the main hand in a round."},
		{"hero_shots", "A hero's shots in the opening volley."},
		{"hero_damage", "The wounds dealt by a hero's attack that deals any."},
		{"exposure", "A hero's place when blows are dealt out. Those above 0 come first."},
		{"foe_base_level", "A foe's level for every purpose, awards too. It is fixed when the foe appears."},
		{"foe_level", "A foe's level in a fight. It stops at 1."},
		{"foe_threat", "The level that defences must beat, before foe_level changes it."},
		{"foe_attacks", "Each foe's attacks in a round."},
		{"foe_toughness", "How many wounds from one attack count as one."},
		{"foe_damage", "The wounds that a failed defence brings."},
		{"fumble_wounds", "How many of those are lasting after a natural 1."},
		{"price", "What an item costs a hero."},
		{"sale", "What a hero gets for an item, starting from its price."},
		{"earnings", "Any money that a hero earns."},
	}
}

// Deeds lists what can be forbidden or allowed besides items, in the order of the stats.
func Deeds() []Term {
	return []Term{
		{"act", "Forbid: the hero loses their action."},
		{"targeted", "Forbid: the hero is left out when blows are dealt."},
		{"throw", "Forbid: the hero may not throw a weapon."},
		{"shoot", "Forbid: the hero may not shoot."},
		{"lasting-wounds", "Forbid: the hero's lasting wounds are ordinary ones."},
		{"run", "Forbid: the party cannot run away."},
		{"recruit", "Forbid: towns offer no recruits."},
		{"new-party", "Forbid: losing the whole party loses the game."},
		{"offhand", "Allow: the hero may hold a second weapon, and attack with it once a round."},
		{"shoot-in-melee", "Allow: a weapon that shoots can be used in every round."},
		{"pool-money", "Allow: heroes cover each other's share of a bribe."},
		{"free-entry", "Allow: the party is let into a town without a reaction roll."},
		{"guard", "Allow: while this foe stands, foes without it cannot be attacked."},
	}
}

// A Modifier changes a roll or a value, or forbids or allows something. The order
// is set, add, multiply; an automatic result beats them all.
type Modifier struct {
	To       []string  `toml:"to" doc:"The rolls or values that it changes."`
	Add      dice.Expr `toml:"add" doc:"What to add: a number, dice, \"level\" or \"half level\"."`
	Set      dice.Expr `toml:"set" doc:"What replaces the value, or a roll's class bonus. The last one wins: world, class, traits, gear, foe."`
	Times    Fraction  `toml:"times" doc:"What to multiply by: 2, or \"3/4\"."`
	Rounding string    `toml:"rounding" default:"down" oneof:"down up" doc:"How to round after multiplying."`
	Dice     int       `toml:"dice" min:"1" max:"1000" doc:"How many dice the roll has. The highest such modifier wins."`
	Keep     string    `toml:"keep" default:"best" oneof:"best sum" doc:"Whether the best of those dice counts, or their sum."`
	Auto     string    `toml:"auto" oneof:"pass fail" doc:"The test has this result, and is not rolled."`
	Perilous bool      `toml:"perilous" doc:"A natural 1 on the roll could lose the hero, so it is worth changing."`
	Forbid   []string  `toml:"forbid" doc:"Deeds, or tags of items, that it forbids."`
	Allow    []string  `toml:"allow" doc:"Deeds that it allows."`
	When     Condition `toml:"when" doc:"It applies only if all of this holds."`
	Unless   Condition `toml:"unless" doc:"It does not apply if all of this holds."`
	Label    string    `toml:"label" doc:"Its word in a roll's arithmetic. Left out, the name of its entry."`

	at      pack.Pos
	targets []stat
	// stats has a bit for all that it touches, and forbids for the deeds that it forbids.
	stats, forbids uint64
	// steady is set if it only adds a number that the foe and the place do not change.
	steady bool
}

// Check implements pack.Checker.
func (m *Modifier) Check(b *pack.Binder, n *pack.Node) {
	m.at = n.Pos
	changes := slices.ContainsFunc([]string{"add", "set", "times", "dice", "auto", "perilous"}, func(key string) bool { return n.Get(key) != nil })
	if changes && n.Get("to") == nil {
		b.Missingf(n.Pos, `to is missing; say what this modifier changes, as in to = "attack"`)
	} else if !changes && m.Forbid == nil && m.Allow == nil && len(n.Without("to", "when", "unless", "label").Keys) == 0 {
		b.Missingf(n.Pos, "this modifier does nothing; give it add, set, times, dice, auto, forbid or allow")
	}
}

// numberRolls gives each kind of roll its stat.
func (r *Rules) numberRolls() {
	r.table.ID, r.amount.ID = "table", "amount"
	for i, roll := range r.allRolls() {
		roll.stat = firstRoll + stat(i)
	}
}

// allRolls lists the kinds of roll, with amount last.
func (r *Rules) allRolls() []*Roll {
	return slices.Concat([]*Roll{&r.Attack.Roll, &r.Defence.Roll, &r.Run.Roll, &r.Morale.Roll, &r.Reaction, &r.Save, &r.table}, r.Rolls.All, []*Roll{&r.amount})
}

func (m *Modifier) compile(b *pack.Binder, owner *Carrier) {
	r := rulesOf(b)
	tags := r.tags()
	m.When.compile(b, m.at)
	m.Unless.compile(b, m.at)
	m.steady = m.When.steady() && m.Unless.steady() && m.Dice+m.Times.Under == 0 && m.Auto == "" && !m.Perilous &&
		!m.Add.Rolled() && !m.Set.Rolled() && !strings.Contains(m.Add.String()+m.Set.String(), "count")
	name := func(t Term) string { return t.Name }
	values, rolls := text.Each(Values(), name), text.Each(r.allRolls(), func(roll *Roll) string { return roll.ID })
	rolls = rolls[:len(rolls)-1] // An amount is of too many things for one modifier to suit them all.
	for _, to := range m.To {
		if i := slices.Index(values, to); i >= 0 {
			m.targets = append(m.targets, stat(i))
			m.checkValue(b, stat(i))
		} else if i := slices.Index(rolls, to); i >= 0 {
			m.targets = append(m.targets, firstRoll+stat(i))
		} else if meant := slices.DeleteFunc([]string{"hero_" + to, "foe_" + to}, func(v string) bool { return !slices.Contains(values, v) }); len(meant) > 0 {
			b.Addf(m.at, "say whose %s this changes: write %s", to, text.Or(text.Each(meant, pack.Quote)))
		} else {
			b.Addf(m.at, "a modifier cannot change %q%s", to, text.Hint(to, append(rolls, values...)))
		}
	}
	deeds := text.Each(Deeds(), name)
	for _, word := range slices.Concat(m.Forbid, m.Allow) {
		deed := slices.Index(deeds, word)
		switch {
		case deed >= 0 && slices.Contains(m.Forbid, word):
			m.forbids |= (toAct + stat(deed)).bit()
		case deed >= 0:
			m.stats |= (toAct + stat(deed)).bit()
		case tags.has(m.at.File.Pack, word, "item", "trait"):
			m.stats |= bans.bit()
		default:
			b.Addf(m.at, "%q is neither a deed nor an item's id or tag%s", word, text.Hint(word, append(deeds, tags.list("item")...)))
		}
	}
	m.stats |= m.forbids
	for _, target := range m.targets {
		m.stats |= target.bit()
	}
	if item := r.Items.Get(owner.ID); m.Label == "" && item != nil && item.Unique {
		m.Label = owner.Name
	} else if m.Label == "" && owner.Kind == r.Classes.Name && m.Set.Varies() {
		m.Label = m.Set.String()
	}
	m.Label = cmp.Or(m.Label, strings.ToLower(owner.Name))
}

// checkValue refuses dice on the values that are looked at outside any roll.
func (m *Modifier) checkValue(b *pack.Binder, s stat) {
	rolled := []stat{heroDamage, foeDamage, fumbleWounds, foeAttacks, foeBaseLevel, earnings, heroAttacks, heroShots}
	if (m.Add.Rolled() || m.Set.Rolled()) && !slices.Contains(rolled, s) {
		b.Addf(m.at, "%s cannot be changed by dice; use a number, or grant traits from a table", Values()[s].Name)
	}
}

// A Fraction is a multiplier. The zero Fraction is absent.
type Fraction struct{ Over, Under int }

// Read implements pack.Reader.
func (f *Fraction) Read(b *pack.Binder, n *pack.Node) {
	over, under, divided := strings.Cut(n.Word(), "/")
	if !divided {
		under = "1"
	}
	top, errTop := strconv.Atoi(strings.TrimSpace(over))
	bottom, errBottom := strconv.Atoi(strings.TrimSpace(under))
	if errTop != nil || errBottom != nil || top < 0 || bottom < 1 || max(top, bottom) > 1000 {
		b.Addf(n.Pos, `times is a whole number or a fraction such as "3/4", of numbers up to 1000; not %s`, n)
		return
	}
	*f = Fraction{top, bottom}
}

// Shape implements pack.Reader.
func (*Fraction) Shape() pack.Shape {
	return pack.Shape{Name: "fraction", Types: []pack.Type{pack.Integer, pack.String}}
}

// settingTest is a condition's test of a house rule.
type settingTest struct {
	setting *game.Setting
	value   string
}
