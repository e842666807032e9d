package rules

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// An Effect is what happens, said without a script. Its keys work in the order
// in which they are listed here.
type Effect struct {
	Who      string     `toml:"who" oneof:"user each others one foe foes party world" doc:"Who it falls on; see below."`
	Save     int        `toml:"save" min:"1" doc:"Each hero who rolls this or more is spared."`
	Roll     *Roll      `toml:"save_roll" doc:"The kind of roll that the save is."`
	Against  string     `toml:"save_against" doc:"What the save is called. Left out, the name of its entry."`
	Heal     dice.Expr  `toml:"heal" min:"0" doc:"Wounds that each heals, rolled once. \"level\" is the user's. Escorts heal too."`
	Cure     bool       `toml:"cure" doc:"Every wound is removed, lasting ones too."`
	Wound    dice.Expr  `toml:"wound" min:"0" doc:"Wounds that each takes, rolled once."`
	Lasting  *WoundKind `toml:"lasting" doc:"The lasting kind that those wounds are."`
	Grant    []*Trait   `toml:"grant" doc:"Traits that are gained. As a monster's own do, a foe's modifiers to attack, defence and act apply to the heroes who face it; to weaken a foe, change foe_level or foe_attacks."`
	Take     []string   `toml:"take" doc:"Each loses all their items with one of these ids, tags or kinds."`
	Give     []*Item    `toml:"give" doc:"Items that each gains, up to their limit. For one item between them, name it under the key then."`
	LostBy   *Cause     `toml:"lost_by" doc:"Each is lost, by this cause."`
	Earn     dice.Expr  `toml:"earn" min:"0" doc:"Money for each, rolled once. Taking money needs a script."`
	Share    dice.Expr  `toml:"share" min:"0" doc:"Money for the party to split."`
	Treasure Treasure   `toml:"treasure" doc:"Treasure rolls, by their modifiers."`
	Then     []game.Ref `toml:"then" doc:"Entries played in order, as if rows had given them: a table is rolled, a monster met, an item found, a quest opened, a region landed in, a class joins."`
	Arrive   string     `toml:"arrive" oneof:"destination origin" doc:"A journey ends, at one end or the other."`
	Finish   string     `toml:"finish" oneof:"won lost" doc:"The game ends."`
}

// The values of Effect.Who.
const (
	WhoUser   = "user"
	WhoEach   = "each"
	WhoOthers = "others"
	WhoOne    = "one"
	WhoFoe    = "foe"
	WhoFoes   = "foes"
	WhoParty  = "party"
	WhoWorld  = "world"
)

// Check implements pack.Checker.
func (e *Effect) Check(b *pack.Binder, n *pack.Node) {
	if e.Who == WhoFoe || e.Who == WhoFoes {
		e.checkForFoes(b, n)
	}
	for _, key := range []string{"who", "save"} {
		if n.Get(key) != nil && !e.Personal() {
			b.Addf(n.At(key), "%s does nothing here: it is for keys such as heal, wound, grant and earn; add one, or leave %[1]s out", key)
		}
	}
	if e.Lasting != nil && !e.Wound.Given() {
		b.Addf(n.At("lasting"), "lasting says what kind the wounds are; add wound, to say how many")
	}
	if i := slices.IndexFunc(e.Give, func(item *Item) bool { return item.Type == PartyKind }); i >= 0 {
		b.Addf(n.Where(e.Give[i].ID, "give"), "give hands an item to each hero, and this one is the whole party's; name it under then")
	}
	rulesOf(b).tags().check(b, n, "take", "item", "trait")
}

// checkForFoes is Check's part for an effect that falls on foes.
func (e *Effect) checkForFoes(b *pack.Binder, n *pack.Node) {
	refuseKeys(b, n, "a foe", "heal", "wound", "grant")
	for _, trait := range e.Grant {
		if slices.ContainsFunc(trait.Modifiers, func(m Modifier) bool { return slices.Contains(m.Forbid, terms[ToAct].Name) }) {
			b.Warnf(n.Where(trait.ID, "grant"), `on a foe, %s stops the heroes who face it; to stop the foe, grant a trait with { to = "foe_attacks", set = 0 }`, trait.ID)
		}
	}
}

// Subjects explains the values of who.
func Subjects() []Term {
	return []Term{
		{"(left out)", "An action's target, if it has one, and otherwise as user."},
		{WhoUser, "The hero who takes an action. In a trigger, the hero that the moment is about, or else the one who holds it. With no such hero, as in an event, each."},
		{WhoEach, "Every hero and ally. Escorts only heal."},
		{WhoOthers, "The same, but for the user."},
		{WhoOne, "One hero, whom the player picks."},
		{WhoFoe, "The foe that is aimed at, that the moment is about, or that holds it. Only heal, wound and grant work on foes, and wounds spill over as an attack's do."},
		{WhoFoes, "Each group of foes, once."},
		{WhoParty, "As each, but the party as a whole gains the traits, and loses its own items to take."},
		{WhoWorld, "As each, but the world gains the traits, so that they outlast the party."},
	}
}

// refuseKeys reports the keys of an effect that mean nothing for its subject.
func refuseKeys(b *pack.Binder, n *pack.Node, subject string, allowed ...string) {
	for _, key := range []string{"save", "heal", "cure", "wound", "lasting", "grant", "take", "give", "lost_by", "earn"} {
		if n.Get(key) != nil && !slices.Contains(allowed, key) {
			b.Addf(n.At(key), `%s cannot happen to %s, only %s; for a hero, add who = "user" or who = "each"`, key, subject, text.And(allowed))
		}
	}
}

// Personal reports whether any of the effect falls on its subjects one by one.
func (e *Effect) Personal() bool {
	return e.Earn.Given() || e.Heal.Given() || e.Cure || e.Wound.Given() || e.Grant != nil || e.LostBy != nil || e.Give != nil || e.Take != nil
}

// An Event is something that happens.
type Event struct {
	game.Entry
	Effect
	Once bool `toml:"once" doc:"It happens only once. After that, a row that names it is rolled again, and an effect that names it skips it."`
}

// Check implements pack.Checker.
func (e *Event) Check(b *pack.Binder, n *pack.Node) {
	e.Effect.Check(b, n)
	if e.Script.Script != nil {
		game.NeedHook(b, n, e.Script.Script, game.RunHook)
	}
}
