package rules

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// The values of the key `advice`, which says when a careful player takes an option.
const (
	AdviseAlways = "always"
	AdviseHeal   = "heal"
	AdviseDanger = "danger"
	AdviseNever  = "never"
)

// Two values of an action's key `at`: between any two rolls, and in a room of a dungeon.
const (
	AnyTime = "any"
	AtRoom  = "room"
)

// An Action is something that a trait lets the player do. A hero's is typed
// "HERO WORD [TARGET]", and any other "WORD [TARGET]", where a hero targeted is
// also its user.
type Action struct {
	Text       string          `toml:"text" doc:"What it does, in a few words."`
	Label      string          `toml:"label" doc:"The words for its button. Left out, its word with a capital."`
	Warning    string          `toml:"warning" doc:"What the player should know before taking it."`
	At         []string        `toml:"at" default:"fight" oneof:"fight map road town room bribe any" doc:"Where it is offered. Those of the map work in rooms too, and a room's own are offered there unless they say. In a fight it takes its user's turn; one that no hero holds or is the target of takes none. \"any\" also allows it between two blows, at the cost of the hero's next action."`
	Target     string          `toml:"target" oneof:"hero hurt foe weapon" doc:"What it is aimed at: any hero, a member with wounds to heal, a foe, or a weapon in the party."`
	Uses       dice.Expr       `toml:"uses" min:"0" doc:"How often it can be used, such as 1 or \"level\". Left out, without limit."`
	Per        Span            `toml:"per" default:"outing" doc:"When its uses come back: encounter, outing, visit, or game for never."`
	Pool       string          `toml:"pool" doc:"A name under which several actions share their uses."`
	Cost       int             `toml:"cost" min:"0" doc:"The money that its user pays."`
	Usage      string          `toml:"usage" doc:"The words that may follow it, such as \"SPELL\". They answer its choices and its script's questions in order."`
	Script     game.ScriptName `toml:"script" doc:"A script with the hook run, and perhaps barred. Left out, its entry's script, if that has the hook."`
	Params     *pack.Node      `toml:"params" doc:"Values that the script reads as self.params, over its entry's."`
	ThenAttack bool            `toml:"then_attack" doc:"The hero goes on to attack as usual. One who is about to shoot in the volley may use it for that shot."`
	Spends     bool            `toml:"spends" doc:"It uses up the item, or ends the gained trait, that gives it."`
	Urgent     bool            `toml:"urgent" doc:"While it is on offer, a fight is never played on unasked."`
	Advice     string          `toml:"advice" oneof:"always heal danger" doc:"When the careful policy takes it: whenever it can, when someone is badly hurt, or in a dangerous fight. Left out, never."`
	AdviceWhen Condition       `toml:"advice_when" doc:"It is advised only when this holds too, such as against foes of some kind."`
	Why        string          `toml:"why" doc:"The reason that Norn gives when it advises this."`
	Effect

	// ID is the word that is typed. Key is the name under which its uses are counted, and Args is its Params as plain
	// data.
	ID, Key string
	// Of is the carrier that has it.
	Of   *Carrier
	Args script.Params
}

// OfferedAt reports whether the action's key `at` includes a value.
func (a *Action) OfferedAt(occasion string) bool { return slices.Contains(a.At, occasion) }

// What an action can be aimed at.
const (
	AtHurt   = "hurt"
	AtFoe    = "foe"
	AtWeapon = "weapon"
)

// Check implements pack.Checker.
func (a *Action) Check(b *pack.Binder, n *pack.Node) {
	a.Effect.Check(b, n)
	warnIdle(b, n,
		idleKey{"per", !a.Uses.Given(), "it says when uses come back; add uses = 1"},
		idleKey{"pool", !a.Uses.Given(), "it shares uses; add uses = 1"},
		idleKey{"advice_when", a.Advice == "", `it narrows advice; add advice = "always"`})
	if a.Who == "" && a.Target == AtFoe {
		a.checkForFoes(b, n)
	} else if a.Who == "" && a.Target == AtWeapon {
		refuseKeys(b, n, "a weapon", "grant", "revoke")
	}
}

func (a *Action) compile(b *pack.Binder, owner *Carrier, id string) {
	node := owner.Node.Get("actions").Get(id)
	a.ID, a.Pool = id, cmp.Or(a.Pool, id)
	a.Of = owner
	a.Label = cmp.Or(a.Label, text.Title(id))
	a.Key = a.Per.UseKey(a.Pool)
	a.Args = mergeParams(b, a.Params)
	if node.Get("at") == nil && rulesOf(b).isRoom(owner) {
		a.At = []string{AtRoom}
	}
	if !text.IsID(id) {
		b.Addf(node.Pos, "%q cannot be typed as an action; use lower-case letters and hyphens, as in %q", id,
			text.Fold(id))
	}
	game.CheckWord(b, node.Pos, id)
	if a.Uses.Rolled() {
		b.Addf(node.At("uses"), `uses are not rolled; write a number or "level"`)
	}
	if a.Script.Script != nil {
		game.NeedHook(b, node, a.Script.Script, game.RunHook)
	} else if owner.Script.Hears(game.RunHook) {
		a.Script = owner.Script
	}
}
