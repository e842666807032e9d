package rules

import (
	"maps"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// An Effect is what happens, said without a script. Its keys work in the order
// in which they are listed here.
type Effect struct {
	When      Condition `toml:"when" doc:"It happens, or is offered, only if all of this holds. If it has no one hero, it falls only on those of whom this holds."`
	Unless    Condition `toml:"unless" doc:"It does not if all of this holds."`
	Say       string    `toml:"say" doc:"Text for the player."`
	Chronicle string    `toml:"chronicle" doc:"Text for the player, which is also written in the chronicle."`

	Who       string               `toml:"who" oneof:"user each others one first last random foe foes party world" doc:"Who it falls on; see below."`
	Count     int                  `toml:"count" min:"1" max:"24" doc:"How many heroes first, last or random picks. Left out, one."`
	Save      int                  `toml:"save" min:"1" doc:"Each hero who rolls this or more is spared."`
	Roll      *Roll                `toml:"save_roll" doc:"The kind of roll that the save is."`
	Against   string               `toml:"save_against" doc:"What the save or the test is called. Left out, the name of its entry."`
	Heal      dice.Expr            `toml:"heal" min:"0" doc:"Wounds that each heals, rolled once. \"level\" is the user's. Escorts heal too."`
	Cure      bool                 `toml:"cure" doc:"Every wound is removed, lasting ones too."`
	Wound     dice.Expr            `toml:"wound" min:"0" doc:"Wounds that each takes, rolled once."`
	Lasting   *WoundKind           `toml:"lasting" doc:"The lasting kind that those wounds are."`
	Revoke    []string             `toml:"revoke" names:"trait" doc:"Gained traits that are taken away, by id or tag."`
	Grant     []*Trait             `toml:"grant" doc:"Traits that are gained. As a monster's own do, a foe's modifiers to attack, defence and act apply to the heroes who face it; to weaken a foe, change foe_level or foe_attacks."`
	Take      []string             `toml:"take" names:"item trait" doc:"Each loses all their items with one of these ids, tags or kinds."`
	TakeMost  dice.Expr            `toml:"take_most" min:"1" doc:"The most items that take takes, from all of them together."`
	Give      []*Item              `toml:"give" doc:"Items that each gains, up to their limit. For one item between them, name it under the key then."`
	GainLevel bool                 `toml:"gain_level" doc:"Each gains a level, up to the cap."`
	LostBy    *Cause               `toml:"lost_by" doc:"Each is lost, by this cause."`
	Earn      dice.Expr            `toml:"earn" min:"0" doc:"Money for each, rolled once."`
	Pay       dice.Expr            `toml:"pay" min:"0" doc:"Money taken from each, as far as they have it."`
	Add       map[string]dice.Expr `toml:"add" doc:"Counters changed, as { COUNTER = dice }. They stop at 0. A shared one changes once."`

	Mark       []string   `toml:"mark" doc:"Words that the world remembers for the rest of the game."`
	Unmark     []string   `toml:"unmark" doc:"Words that it forgets."`
	TagRoom    []string   `toml:"tag_room" doc:"Tags that the party's room gains. With way-out, the party can leave from there."`
	SecretDoor bool       `toml:"secret_door" doc:"In a dungeon made of shapes, the room gains a door, if a wall has space behind it."`
	Shuffle    []DeckName `toml:"shuffle" doc:"Decks that get all their cards back."`
	Summon     *Summons   `toml:"summon" doc:"Foes who join the fight. They test no morale, and vanish with the others."`
	Foes       string     `toml:"foes" oneof:"fight fight-to-the-death leave paid yield" doc:"Settles the encounter under way: its foes fight, leave, take their leave as if paid, or are overcome and give up their treasure."`
	Share      dice.Expr  `toml:"share" min:"0" doc:"Money for the party to split."`
	Treasure   Treasure   `toml:"treasure" doc:"Treasure rolls, by their modifiers."`

	Test   *Test    `toml:"test" doc:"A roll that each hero under who makes: a number to reach on the save roll, or a table of these keys."`
	Chance Chance   `toml:"chance" doc:"One die, such as \"2 in 6\", which passes on a 1 or a 2."`
	Meet   *Meeting `toml:"meet" doc:"A monster, or a table of these keys. It fails if the party runs, and passes however else the party comes through."`
	Pass   *Effect  `toml:"pass" doc:"What follows if the test, chance or meet passes. After a test it falls on the hero who rolled, as do the tables and the events without choices that it leads to."`
	Fail   *Effect  `toml:"fail" doc:"The same, if it fails."`

	Then     []game.Ref         `toml:"then" doc:"Entries played in order, as if rows had given them: a table is rolled, a monster met, an item found, a quest opened, a region landed in, a dungeon entered, a class joins."`
	Shop     *Shop              `toml:"shop" doc:"Someone to trade with, for as long as the player likes."`
	Run      string             `toml:"run" oneof:"pursued clean" doc:"The party runs from the fight: as usual, or with no cost and no parting blow."`
	Go       string             `toml:"go" names:"room" doc:"A room that the party is put in, once all else is over."`
	Leave    bool               `toml:"leave" doc:"The party is put out of its dungeon, once all else is over."`
	Arrive   string             `toml:"arrive" oneof:"destination origin" doc:"A journey ends, at one end or the other."`
	Finish   string             `toml:"finish" oneof:"won lost" doc:"The game ends."`
	Reason   string             `toml:"reason" doc:"Why it ends, as a sentence for the chronicle. The simulator counts endings by it, or else by their entry."`
	Question string             `toml:"question" doc:"What the player is asked, above the choices. Left out, the name of its entry."`
	Choices  map[string]*Choice `toml:"choices" doc:"A question, with a choice under each word that answers it."`

	// Changes is the key Add, with each id resolved. Options is the key Choices, in the order written.
	Changes []CountChange
	Options []*Choice
	// Personal is set if the effect has any of personalKeys, which apply to its targets one by one.
	Personal bool
	// ReadsOwn is set if the amount of any of those keys names a counter that each hero keeps.
	ReadsOwn bool
	// Asks is the id of its question.
	Asks string

	node *pack.Node
}

// A CountChange is an amount to add to a counter.
type CountChange struct {
	Counter *Counter
	By      dice.Expr
}

// The values of Effect.Who.
const (
	WhoUser   = "user"
	WhoEach   = "each"
	WhoOthers = "others"
	WhoOne    = "one"
	WhoFirst  = "first"
	WhoLast   = "last"
	WhoRandom = "random"
	WhoFoe    = "foe"
	WhoFoes   = "foes"
	WhoParty  = "party"
	WhoWorld  = "world"
)

// personalKeys lists the keys that apply to each of an effect's targets.
var personalKeys = []string{
	"heal", "cure", "wound", "revoke", "grant", "take", "give", "gain_level", "lost_by", "earn", "pay", "add",
}

// Check implements pack.Checker.
func (e *Effect) Check(b *pack.Binder, n *pack.Node) {
	r := rulesOf(b)
	e.node = n
	for id, counter := range keysOf(b, n.Get("add"), r.Counters) {
		e.Changes = append(e.Changes, CountChange{counter, e.Add[id]})
		e.ReadsOwn = e.ReadsOwn || new(e.Add[id]).OwnCounter() != ""
	}
	e.ReadsOwn = e.ReadsOwn || slices.ContainsFunc([]*dice.Expr{&e.Heal, &e.Wound, &e.TakeMost, &e.Earn, &e.Pay},
		func(amount *dice.Expr) bool { return amount.OwnCounter() != "" })
	e.Personal = slices.ContainsFunc(n.Keys, func(key string) bool {
		return slices.Contains(personalKeys, key) && n.Get(key).String() != "false"
	})
	if e.Who == WhoFoe || e.Who == WhoFoes {
		e.checkForFoes(b, n)
	}
	if i := slices.IndexFunc(e.Give, func(item *Item) bool { return item.Type == PartyKind }); i >= 0 {
		b.Addf(n.Where(e.Give[i].ID, "give"),
			"give hands an item to each hero, and this one is the whole party's; name it under then")
	}
	r.tags().check(b, n, "take", "item", "trait")
	r.tags().check(b, n, "revoke", "trait")
	if e.Go != "" && r.tags().rooms[e.Go] == nil {
		b.Unknownf(n.At("go"), "no dungeon has a room %q%s", e.Go, b.Hint(e.Go, func() []string {
			return slices.Sorted(maps.Keys(r.tags().rooms))
		}))
	}
	e.checkCompany(b, n)
	warnIdle(b, n,
		idleKey{"save_roll", e.Save == 0, `it is for save; for a test, write test = { need = 4, roll = "ROLL" }`},
		idleKey{"save_against", e.Save == 0 && e.Test == nil && !e.Chance.Die.Given(),
			"it names a save, a test or a chance; add one"},
		idleKey{"reason", e.Finish == "", `it says why the game ends; add finish = "won" or "lost"`})
	e.orderChoices(b)
}

// checkCompany checks the keys that mean something only beside another.
func (e *Effect) checkCompany(b *pack.Binder, n *pack.Node) {
	has := func(key string) bool { return slices.Contains(n.Keys, key) }
	trials := slices.DeleteFunc([]string{"test", "chance", "meet"}, func(key string) bool { return !has(key) })
	if len(trials) > 1 {
		b.Addf(n.At(trials[1]), "one effect takes only one of test, chance and meet; move %s inside pass or fail",
			trials[1])
	}
	for _, rule := range []struct {
		key  string
		idle bool
		cure string
	}{
		{
			"who", !e.Personal && len(trials) == 0 && !has("choices"),
			"who does nothing here: it is for keys such as heal, wound, grant and earn; add one, or leave who out",
		},
		{
			"save", !e.Personal, "save does nothing here: it is for keys such as heal, wound, grant and earn; add " +
				"one, or leave save out",
		},
		{
			"lasting", e.Lasting != nil && !has("wound"),
			"lasting says what kind the wounds are; add wound, to say how many",
		},
		{
			"count", e.Who != WhoFirst && e.Who != WhoLast && e.Who != WhoRandom,
			`count says how many heroes it falls on; add who = "first", "last" or "random". For the number of foes, ` +
				`write meet = { monster = "ID", count = 3 }`,
		},
		{"take_most", !has("take"), "take_most limits take; add take, to say which items"},
		{"pass", len(trials) == 0, "pass follows a test, a chance or a meet; add one beside it, such as test = 4"},
		{"fail", len(trials) == 0, "fail follows a test, a chance or a meet; add one beside it, such as test = 4"},
		{"question", !has("choices"), "question stands above some choices; add them, or write say in its place"},
	} {
		if rule.idle && has(rule.key) {
			b.Addf(n.At(rule.key), "%s", rule.cure)
		}
	}
}

// checkForFoes is Check's part for an effect that falls on foes.
func (e *Effect) checkForFoes(b *pack.Binder, n *pack.Node) {
	refuseKeys(b, n, "a foe", "heal", "wound", "grant", "revoke")
	for _, trait := range e.Grant {
		if slices.ContainsFunc(trait.Modifiers, func(m Modifier) bool {
			return slices.Contains(m.Forbid, keywords[ToAct].Name)
		}) {
			b.Warnf(n.Where(trait.ID, "grant"),
				`on a foe, %s stops the heroes who face it; to stop the foe, grant a trait with { to = `+
					`"foe_attacks", set = 0 }`, trait.ID)
		}
	}
}

// Walk visits the effect, which may be nil, and every effect written inside it.
func (e *Effect) Walk(visit func(*Effect)) {
	if e == nil {
		return
	}
	visit(e)
	e.Pass.Walk(visit)
	e.Fail.Walk(visit)
	for _, choice := range e.Options {
		choice.Walk(visit)
	}
}

// Tells reports whether the effect has words of its own for the player.
func (e *Effect) Tells() bool { return e.Say != "" || e.Chronicle != "" }

// Keys returns the effect as it was written.
func (e *Effect) Keys() *pack.Node { return e.node }

// Written reports whether a pack has written the effect, which may be nil.
func (e *Effect) Written() bool { return e != nil && e.node != nil }

// Subjects explains the values of the key `who`, for the reference.
func Subjects() []Keyword {
	return []Keyword{
		{
			"(left out)", "Inside another effect, those whom that falls on. Otherwise an action's target, if it has " +
				"one, or else as user.",
		},
		{
			WhoUser, "The hero who takes an action. In a trigger, the hero that the moment is about, or else the " +
				"one who holds it; at hero_lost, always the one who holds it. With no such hero, as in an event, each.",
		},
		{WhoEach, "Every hero and ally. Escorts only heal."},
		{WhoOthers, "The same, but for the user."},
		{WhoOne, "One hero, whom the player picks."},
		{
			WhoFirst + ", " + WhoLast,
			"The hero at the front of the marching order, or at the back; with count, that many.",
		},
		{WhoRandom, "A hero whom a die picks; with count, that many different ones."},
		{
			WhoFoe, "The foe that is aimed at, that the moment is about, or that holds it. Only heal, wound, revoke " +
				"and grant work on foes, and wounds spill over as an attack's do.",
		},
		{WhoFoes, "Each group of foes, once."},
		{WhoParty, "As each, but the party as a whole gains the traits, and loses its own items to take."},
		{WhoWorld, "As each, but the world gains the traits, so that they outlast the party."},
	}
}

// refuseKeys reports the keys of an effect that mean nothing for its kind of target.
func refuseKeys(b *pack.Binder, n *pack.Node, subject string, allowed ...string) {
	for _, key := range append([]string{"save", "lasting"}, personalKeys...) {
		if n.Get(key) != nil && !slices.Contains(allowed, key) {
			b.Addf(n.At(key), `%s cannot happen to %s, only %s; for a hero, add who = "user" or who = "each"`, key,
				subject, text.And(allowed))
		}
	}
}

// An Event is something that happens.
type Event struct {
	game.Entry
	game.Weighted
	Effect
	Once Once `toml:"once" doc:"It happens only once in the game, or once in a span such as \"outing\". After that, a row that names it is rolled again, and an effect that names it skips it."`
}

// Check implements pack.Checker.
func (e *Event) Check(b *pack.Binder, n *pack.Node) {
	e.Effect.Check(b, n)
	warnIdleWeight(b, n)
	if e.Script.Script != nil {
		game.NeedHook(b, n, e.Script.Script, game.RunHook)
	}
}
