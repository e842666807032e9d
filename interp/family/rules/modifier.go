package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Modifier changes a roll or a value, or forbids or allows something. The order
// is set, add, multiply; an automatic result beats them all.
type Modifier struct {
	To       []string  `toml:"to" names:"roll" doc:"The rolls or values that it changes. If a word is both a roll and a value, write roll.WORD or value.WORD."`
	Add      dice.Expr `toml:"add" doc:"What to add: a number, dice, \"level\" or \"half level\"."`
	Set      dice.Expr `toml:"set" doc:"What replaces the value, or a roll's class bonus. The last one wins: world, class, traits, gear, foe."`
	Times    Fraction  `toml:"times" doc:"What to multiply by: 2, or \"3/4\"."`
	Rounding string    `toml:"rounding" default:"down" oneof:"down up" doc:"How to round after multiplying."`
	Per      *Counter  `toml:"per" doc:"What it adds counts once for each point of this counter."`
	AtLeast  int       `toml:"at_least" min:"1" doc:"The least that a value comes to, after all else."`
	Without  []string  `toml:"without" names:"item trait" doc:"Items that give nothing to the roll, by id, tag or kind."`
	Die      dice.Expr `toml:"die" doc:"What is rolled in place of the roll's own dice, such as \"1d8!>=7\". The last one wins, as with set."`
	Dice     int       `toml:"dice" min:"1" max:"1000" doc:"How many dice the roll has. The highest such modifier wins."`
	Keep     string    `toml:"keep" default:"best" oneof:"best sum" doc:"Whether the best of those dice counts, or their sum."`
	Auto     string    `toml:"auto" oneof:"pass fail" doc:"The test has this result, and is not rolled."`
	Perilous bool      `toml:"perilous" doc:"A natural 1 on the roll could lose the hero, so it is worth changing."`
	Forbid   []string  `toml:"forbid" names:"item trait" doc:"Deeds that it forbids, or items by id, tag or kind. The hero cannot take the actions of such an item, nor of a trait with such a tag. If a word is both, write deed.WORD or tag.WORD."`
	Allow    []string  `toml:"allow" doc:"Deeds that it allows."`
	When     Condition `toml:"when" doc:"It applies only if all of this holds."`
	Unless   Condition `toml:"unless" doc:"It does not apply if all of this holds."`
	Label    string    `toml:"label" doc:"Its word in a roll's arithmetic. Left out, the name of its entry."`

	// Shorthand is set if it stands for a key of its entry, such as attack = 1.
	Shorthand bool

	// From is the carrier that has it.
	From *Carrier

	node  *pack.Node
	rolls []*Roll
	// stats has a bit for each stat that the modifier touches, and forbids a bit for each deed that it forbids.
	stats, forbids uint64
}

// Touches reports whether it changes a stat.
func (m *Modifier) Touches(s Stat) bool { return m.stats&s.Bit() != 0 }

// Changes reports whether it changes a kind of roll.
func (m *Modifier) Changes(roll *Roll) bool { return slices.Contains(m.rolls, roll) }

// Forbids reports whether it forbids a deed.
func (m *Modifier) Forbids(deed Stat) bool { return m.forbids&deed.Bit() != 0 }

// Check implements pack.Checker.
func (m *Modifier) Check(b *pack.Binder, n *pack.Node) {
	m.node = n
	rulesOf(b).tags().check(b, n, "without", "item", "trait")
	warnIdle(b, n,
		idleKey{"keep", m.Dice == 0, "it says which of several dice count; add dice = 2"},
		idleKey{"rounding", m.Times.Under == 0, `it is for times; add one, such as times = "1/2"`},
		idleKey{"per", !m.Add.Given(), "it multiplies add; add one, such as add = 1"})
	if m.Die.Given() && !m.Die.Rolled() {
		b.Addf(n.At("die"), `die needs dice, such as "1d8!"; for a number, write add or set`)
	}
	changes := slices.ContainsFunc([]string{"add", "set", "times", "die", "dice", "auto", "perilous", "at_least",
		"without"},
		func(key string) bool { return n.Get(key) != nil })
	if changes && n.Get("to") == nil {
		b.Missingf(n.Pos, `to is missing; say what this modifier changes, as in to = "attack"`)
	} else if !changes && m.Forbid == nil && m.Allow == nil &&
		len(n.Without("to", "when", "unless", "label").Keys) == 0 {
		b.Missingf(n.Pos, "this modifier does nothing; give it add, set, times, die, dice, auto, forbid or allow")
	}
}

func (m *Modifier) compile(b *pack.Binder, owner *Carrier) {
	r := rulesOf(b)
	m.From = owner
	for i, to := range m.To {
		m.To[i] = bareName(to)
		m.compileTarget(b, to)
	}
	for i, word := range m.Forbid {
		m.Forbid[i] = bareName(word)
		m.compileForbidden(b, word)
	}
	for _, word := range m.Allow {
		m.compileAllowed(b, word)
	}
	if item := r.Items.Get(owner.ID); m.Label == "" && item != nil && item.Unique {
		m.Label = owner.Name
	} else if m.Label == "" && owner.Kind == r.Classes.Name && m.Set.Varies() {
		m.Label = m.Set.String()
	}
	m.Label = cmp.Or(m.Label, strings.ToLower(owner.Name))
}

func (m *Modifier) compileTarget(b *pack.Binder, to string) {
	values := KeywordNames(Values())
	rolls := text.Each(rulesOf(b).AllRolls(), func(roll *Roll) string { return roll.ID })
	rolls = rolls[:len(rolls)-1] // An amount is of too many things for one modifier to suit them all.
	meant := slices.DeleteFunc([]string{"hero_" + to, "foe_" + to}, func(value string) bool {
		return !slices.Contains(values, value)
	})
	var target Stat
	at := m.node.Where(to, "to", to)
	isValue := slices.Contains(values, strings.TrimPrefix(to, "value."))
	isRoll := slices.Contains(rolls, strings.TrimPrefix(to, "roll."))
	to = bareName(to)
	switch {
	case isValue && isRoll && at.File.Pack.Sees(rulesOf(b).Rolls.Get(to).Pack):
		b.Addf(at,
			`%q is both one of Norn's values and a roll; rename the roll, or write "roll.%[1]s" or "value.%[1]s"`, to)
		return
	case isValue:
		target = Stat(slices.Index(values, to))
		m.checkValue(b, target, at)
	case isRoll:
		roll := rulesOf(b).AllRolls()[slices.Index(rolls, to)]
		target = roll.Stat
		m.rolls = append(m.rolls, roll)
		m.checkRoll(b)
		if r := rulesOf(b); m.Auto != "" && (target == r.Reaction.Stat || target == r.TableRoll.Stat) {
			b.Warnf(at, "auto does nothing to a %s roll, which neither passes nor fails; use add, or change the rows",
				to)
		}
	case len(meant) > 0:
		b.Addf(at, "say whose %s this changes: write %s", to, text.Or(text.Each(meant, pack.Quote)))
		return
	default:
		b.Unknownf(at, "a modifier cannot change %q%s", to, text.Hint(to, append(rolls, values...)))
		return
	}
	m.stats |= target.Bit()
	if r := rulesOf(b); !m.From.mayBeHeros(r) && slices.Contains(r.heroless(), target) {
		refuseOwnCounter(b, m.node, "add", &m.Add)
		refuseOwnCounter(b, m.node, "set", &m.Set)
	}
}

// heroless lists the values and the rolls that are about no hero.
func (r *Rules) heroless() []Stat {
	return []Stat{
		FoeBaseLevel, FoeAttacks, FoeCount, FoeLife, FoeAttackers, TreasureMoney, TreasureRolls, r.Morale.Stat,
		r.Reaction.Stat, r.TableRoll.Stat,
	}
}

// mayBeHeros reports whether a hero can hold the carrier.
func (c *Carrier) mayBeHeros(r *Rules) bool {
	return c.Kind == r.Classes.Name || c.Kind == r.Items.Name || c.Kind == r.Traits.Name
}

// checkRoll warns of the keys that do not do to a roll what they seem to say.
func (m *Modifier) checkRoll(b *pack.Binder) {
	if m.Set.Rolled() && !m.Shorthand {
		b.Warnf(m.node.At("set"),
			"set replaces a roll's class bonus, and cannot replace its die; for that, write die = %q",
			&m.Set)
	}
	warnIdle(b, m.node, idleKey{"at_least", len(m.To) == 1, "it is for values, and not for rolls"})
}

// compileForbidden resolves a word of forbid, which is a deed or picks out items.
func (m *Modifier) compileForbidden(b *pack.Binder, written string) {
	tags := rulesOf(b).tags()
	at := m.node.Where(written, "forbid")
	word := bareName(written)
	deed, isDeed := DeedNamed(strings.TrimPrefix(written, "deed."))
	switch {
	case isDeed && tags.marksItems(at.File.Pack, written):
		b.Addf(at, `%q is both a deed and an id or a tag; rename that, or write "tag.%[1]s" or "deed.%[1]s"`, word)
	case isDeed:
		m.stats |= deed.Bit()
		m.forbids |= deed.Bit()
	case tags.has(at.File.Pack, word, "item", "trait"), slices.Contains(itemKinds(), word):
		m.stats |= Bans.Bit()
	default:
		unknownDeed(b, at, word)
	}
}

// compileAllowed resolves a word of allow.
func (m *Modifier) compileAllowed(b *pack.Binder, word string) {
	at := m.node.Where(word, "allow")
	switch deed, isDeed := DeedNamed(word); {
	case isDeed:
		m.stats |= deed.Bit()
	case rulesOf(b).tags().has(at.File.Pack, word, "item", "trait"), slices.Contains(itemKinds(), word):
		b.Warnf(at, "allow does nothing for items; to lift a ban, take %q out of the forbid that has it", word)
	default:
		unknownDeed(b, at, word)
	}
}

func unknownDeed(b *pack.Binder, at pack.Pos, word string) {
	known := func() []string {
		return slices.Concat(KeywordNames(Deeds()), rulesOf(b).tags().list("item"), itemKinds())
	}
	b.Addf(at, "%q is neither a deed nor an item's id, tag or kind%s", word, b.Hint(word, known))
}

// bareName drops the prefix that says which of two things with one name is meant.
func bareName(written string) string {
	prefix, name, has := strings.Cut(written, ".")
	if has && slices.Contains([]string{"value", "roll", "deed", "tag"}, prefix) {
		return name
	}
	return written
}

// checkValue reports a fault if the modifier rolls dice for a value that is only ever looked up, such as a hero's life.
func (m *Modifier) checkValue(b *pack.Binder, s Stat, at pack.Pos) {
	rolled := []Stat{
		HeroDamage, FoeDamage, FumbleWounds, FoeAttacks, FoeBaseLevel, Earnings, HeroAttacks, HeroShots, FoeCount,
		FoeLife, TreasureMoney, TreasureRolls,
	}
	if (m.Add.Rolled() || m.Set.Rolled()) && !slices.Contains(rolled, s) {
		b.Addf(at, "%s cannot be changed by dice; use a number, or grant traits from a table", Values()[s].Name)
	}
	if len(m.To) == 1 && (m.Auto != "" || m.Dice > 0 || m.Perilous || m.Die.Given() || m.Without != nil) {
		b.Warnf(at,
			"auto, die, dice, without and perilous do nothing to %s, which is not a roll; use add, set or times",
			Values()[s].Name)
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
func (*Fraction) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "fraction", Types: []pack.Type{pack.Integer, pack.String}}
}
