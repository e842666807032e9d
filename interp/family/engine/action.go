package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// When a careful player takes an option.
const (
	AdviseAlways = "always"
	AdviseHeal   = "heal"
	AdviseDanger = "danger"
)

// anyTime is the occasion of an action that can come between any two rolls.
const anyTime = "any"

// An Action is something that a trait lets the player do. A hero's is typed
// "HERO WORD [TARGET]", and any other "WORD [TARGET]", where a hero targeted is
// also its user.
type Action struct {
	Text       string          `toml:"text" doc:"What it does, in a few words."`
	At         []string        `toml:"at" default:"fight" oneof:"fight map road town bribe any" doc:"Where it is offered. In a fight it takes its user's turn; one that no hero holds or is the target of takes none. \"any\" also allows it between two blows, at the cost of the hero's next action."`
	Target     string          `toml:"target" oneof:"hero hurt foe weapon" doc:"What it is aimed at: any hero, a member with wounds to heal, a foe, or a weapon in the party."`
	Uses       dice.Expr       `toml:"uses" min:"0" doc:"How often it can be used, such as 1 or \"level\". Left out, without limit."`
	Per        Span            `toml:"per" default:"outing" doc:"When its uses come back: encounter, outing, visit, or game for never."`
	Pool       string          `toml:"pool" doc:"A name under which several actions share their uses."`
	Cost       int             `toml:"cost" min:"0" doc:"The money that its user pays."`
	When       Condition       `toml:"when" doc:"It is offered only if this holds."`
	Unless     Condition       `toml:"unless" doc:"It is not offered if this holds."`
	Script     game.ScriptName `toml:"script" doc:"A script with the hook run, and perhaps barred. Left out, its entry's script, if that has the hook."`
	Params     *pack.Node      `toml:"params" doc:"Values that the script reads as self.params, over its entry's."`
	ThenAttack bool            `toml:"then_attack" doc:"The hero goes on to attack as usual. One who is about to shoot in the volley may use it for that shot."`
	Spends     bool            `toml:"spends" doc:"It uses up the item, or ends the gained trait, that gives it."`
	Urgent     bool            `toml:"urgent" doc:"While it is on offer, a fight is never played on unasked."`
	Advice     string          `toml:"advice" oneof:"always heal danger" doc:"When the careful policy takes it: whenever it can, when someone is badly hurt, or in a dangerous fight. Left out, never."`
	Effect

	ID     string
	params script.Params
}

// What an action can be aimed at.
const (
	atHurt   = "hurt"
	atFoe    = "foe"
	atWeapon = "weapon"
)

// Check implements pack.Checker.
func (a *Action) Check(b *pack.Binder, n *pack.Node) {
	a.Effect.Check(b, n)
	if a.Who == "" && a.Target == atFoe {
		a.checkForFoes(b, n)
	} else if a.Who == "" && a.Target == atWeapon {
		refuseKeys(b, n, "a weapon", "grant")
	}
}

func (a *Action) compile(b *pack.Binder, owner *Carrier, id string) {
	node := owner.Node.Get("actions").Get(id)
	a.ID, a.Pool = id, cmp.Or(a.Pool, id)
	a.When.compile(b)
	a.Unless.compile(b)
	a.params = mergeParams(b, a.Params)
	if !text.IsID(id) {
		b.Addf(node.Pos, "%q cannot be typed as an action; use lower-case letters and hyphens, as in %q", id, text.Fold(id))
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

func useKey(per Span, pool string) string { return string(per) + "/" + pool }

func (g *Game) usesLeft(b *Holder, uses *dice.Expr, per Span, pool string, user *Hero) int {
	vars := dice.Vars{}
	if user != nil {
		vars.Level = user.Level()
	}
	limit, _ := uses.Bounds(vars)
	if len(b.Used) == 0 {
		return limit
	}
	return limit - b.Used.Get(useKey(per, pool))
}

// Powers lists a hero's limited powers with the uses left: "heal 2".
func (g *Game) Powers(h *Hero) []string {
	var powers []string
	add := func(b *HeldTrait, uses *dice.Expr, per Span, pool string) {
		power := pool + " " + strconv.Itoa(max(g.usesLeft(b.holder, uses, per, pool, h), 0))
		if uses.Given() && !slices.Contains(powers, power) {
			powers = append(powers, power)
		}
	}
	for i := range h.aura().list {
		b := &h.aura().list[i]
		for _, a := range b.actions {
			add(b, &a.Uses, a.Per, a.Pool)
		}
		if b.Change != nil {
			add(b, &b.Change.Uses, anOuting, b.ID)
		}
	}
	return powers
}

// An offered is an action, the trait that gives it, and one way to use it.
type offered struct {
	*Action
	from *HeldTrait
	use  Use
}

// actionMenu adds the actions that are offered at an occasion.
func (g *Game) actionMenu(m *session.Menu, at string) {
	g.addActions(m, nil, func(a *Action, _ *Hero) bool {
		return slices.Contains(a.At, at) || at != BribeQuestion && slices.Contains(a.At, anyTime)
	})
}

// anyTimeActions lists those that can come between two rolls: all, or those that would heal a hero.
func (g *Game) anyTimeActions(healing *Hero) []session.Option {
	if !g.touches(offers) {
		return nil
	}
	m := session.Menu{}
	g.addActions(&m, healing, func(a *Action, _ *Hero) bool {
		return slices.Contains(a.At, anyTime) && (healing == nil || a.Advice == AdviseHeal)
	})
	return m.Options
}

// addActions adds each use of the wanted actions, or only the uses that fall on one hero.
func (g *Game) addActions(m *session.Menu, on *Hero, wanted func(a *Action, holder *Hero) bool) {
	seen := len(m.Options)
	add := func(words string, o offered) {
		if on == nil || slices.Contains(g.subjects(&o.Effect, o.use), on) {
			g.addAction(m, seen, words, o)
		}
	}
	var room [8]*aura
	for _, aura := range g.audience(&scene{}, room[:0]) {
		for from := range aura.having(offers) {
			for _, a := range from.actions {
				if wanted(a, from.hero) && (from.foe == nil || from.foe.Left > 0) {
					g.eachUse(offered{a, from, Use{Hero: from.hero, Action: a.ID}}, add)
				}
			}
		}
	}
}

// eachUse visits an action once for each target, with the words that name it.
func (g *Game) eachUse(o offered, visit func(words string, o offered)) {
	switch o.Target {
	case "":
		visit("", o)
	case atFoe:
		if g.Encounter != nil && g.Encounter.Left() > 0 {
			g.eachTarget(func(word string, f *Foe) {
				o.use.Foe = f
				visit(word, o)
			})
		}
	case atWeapon:
		for _, h := range g.Party {
			for _, gear := range h.Gear {
				o.use.Target, o.use.Gear = h, gear
				if gear.Place == MainHand {
					visit(" "+h.ID, o)
				} else if gear.Item.Type == WeaponKind {
					visit(" "+h.ID+" "+h.handle(gear), o)
				}
			}
		}
	default:
		for _, h := range g.Party {
			o.use.Target = h
			if o.from.hero == nil {
				o.use.Hero = h
			}
			if o.Target == atHurt || h.IsHero() {
				visit(" "+h.ID, o)
			}
		}
	}
}

// addAction adds one use of an action. Of two traits that give the same line, the
// first that can be used stands.
func (g *Game) addAction(m *session.Menu, from int, words string, o offered) {
	s := scene{hero: o.use.Hero, foe: o.use.Foe, gear: o.use.Gear}
	if s.foe == nil && g.Encounter != nil && g.Encounter.Left() > 0 {
		s.foe = g.target(nil)
	}
	applies := g.applies(&o.When, &o.Unless, &s)
	if !applies && (o.from.hero == nil || !m.Whole) {
		return
	}
	barred := "that cannot be done here"
	if applies {
		barred = g.barred(o)
	}
	if barred != "" && !m.Whole {
		return
	}
	chosen := o
	option := session.Option{ID: o.ID + words, Group: o.ID, Text: o.Text, Advice: o.Advice, Barred: barred, Do: func() { g.perform(chosen) }}
	if o.from.hero != nil {
		option.ID, option.Group = o.from.hero.ID+" "+option.ID, o.from.hero.ID+" "+o.ID
	}
	if o.Target != "" && o.Target != atFoe {
		option.Group += " HERO"
	}
	if o.Cost > 0 && g.Heard() {
		option.Text += " (" + g.money(o.Cost) + ")"
	}
	i := slices.IndexFunc(m.Options[from:], func(other session.Option) bool { return other.ID == option.ID })
	if i < 0 {
		m.Add(option)
	} else if m.Options[from+i].Barred != "" {
		m.Options[from+i] = option
	}
}

// counted returns who counts an action's uses: its trait's holder, or else its user.
func (o *offered) counted() *Holder {
	if o.from.hero == nil && o.use.Hero != nil {
		return &o.use.Hero.Holder
	}
	return o.from.holder
}

func (g *Game) barred(o offered) string {
	user := o.use.Hero
	switch {
	case user != nil && g.fighting() && user.acted:
		return user.Name + " has acted in this round"
	case user != nil && g.fighting() && g.forbids(toAct, &scene{hero: user}):
		return user.Name + " cannot act in this round"
	case o.Uses.Given() && g.usesLeft(o.counted(), &o.Uses, o.Per, o.Pool, user) <= 0:
		return "there are no uses of " + o.ID + " left for this " + strings.Replace(string(o.Per), anOuting, g.Rules.Words.Outing, 1)
	case o.Target == atHurt && o.use.Target.Wounds == 0:
		return o.use.Target.Name + " has no wounds that healing can mend"
	case o.Heal.Given() && o.Target == "" && o.Who != whoFoe && o.Who != whoFoes && !slices.ContainsFunc(g.subjects(&o.Effect, o.use), func(h *Hero) bool { return h.Wounds > 0 }):
		return "there are no wounds that healing can mend"
	case o.Cost > g.spendable(user):
		return g.short(user, o.Cost)
	case o.Script.Hears(game.BarredHook):
		use := o.use
		return g.Barred(o.Script.Script, o.self(), &use)
	}
	return ""
}

// spendable returns a hero's money, or with no hero all the party's.
func (g *Game) spendable(h *Hero) int {
	if h == nil {
		return g.Wealth()
	}
	return g.purse(h)
}

func (o *offered) self() *HeldTrait {
	if o.Params == nil {
		return o.from
	}
	self := *o.from
	self.params = maps.Clone(self.params)
	maps.Copy(self.params, o.params)
	return &self
}

// perform takes an action. In a fight, it is its user's action for the round.
func (g *Game) perform(o offered) {
	switch e := g.Encounter; {
	case o.use.Hero == nil || !g.fighting():
		g.carryOut(o)
	case o.ThenAttack && e.Round == 0 && g.shoots(o.use.Hero):
		e.readied, e.mayRun = append(e.readied, o.use.Hero), false
		g.carryOut(o)
	default:
		g.act(o.use, func() {
			g.carryOut(o)
			if o.ThenAttack && g.fighting() && o.use.Hero.Active() {
				g.attackWithHands(o.use.Hero, o.use.Foe, "")
			}
		})
	}
}

func (g *Game) carryOut(o offered) {
	user := o.use.Hero
	g.Reach(&o.from.Head, o.ID)
	if user != nil {
		g.pay(user, o.Cost)
		g.Tellf("action", "%s uses %s (%s).", user.Name, o.ID, o.from.Name)
	} else {
		g.payTogether(o.Cost)
	}
	if o.Uses.Given() {
		o.counted().Used.Add(useKey(o.Per, o.Pool), 1)
	}
	g.apply(&o.Effect, &o.from.Entry, o.use)
	if o.Script.Script != nil && g.Fighters() > 0 {
		g.Call(o.Script.Script, game.RunHook, o.self(), &o.use)
	}
	if o.Spends {
		g.remove(o.from)
	}
}

// remove ends a gained trait, or else takes away the item that a trait belongs to.
func (g *Game) remove(b *HeldTrait) {
	if b.gained != nil {
		g.dropOne(b.holder, b.gained)
	} else if b.gear != nil {
		g.takeAway(b.gear)
	}
}
