package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// When the player is asked about a way of changing dice.
const (
	AskAlways  = "always"
	AskMatters = "matters"
	AskNever   = "never"
)

// ChangeQuestion asks whether to change a die.
const ChangeQuestion = "change"

// AskingFor returns when the player is asked about a trait that changes dice.
func (g *Game) AskingFor(id string) string { return cmp.Or(g.Asking[id], AskMatters) }

// A changer is a trait that could change a roll, and the hero who would use it.
type changer struct {
	*HeldTrait
	user *Hero
}

// A revision is a test while the player may still change its dice.
type revision struct {
	Test
	game     *Game
	reopened bool
	final    bool
	// spent holds the changers that work once on a roll, and have.
	spent []changer
}

// mayChange is a quick check that lets a bot's ordinary rolls pass untouched.
func (g *Game) mayChange(t *Test) bool {
	if !g.Forgetful || len(g.Asking) > 0 || g.touches(freeChanges) {
		return true
	}
	return t.grave() && g.couldPay(t.hero)
}

// couldPay is a quick check of whether any changer at all may be within a hero's means.
func (g *Game) couldPay(h *Hero) bool {
	var room [6]*aura
	for _, a := range g.partyAuras(room[:0]) {
		for b := range a.having(changes) {
			if rule := b.Change; (rule.How != byReplace || len(g.Held) > 0) && (!rule.Own || rule.Cost <= g.purse(h)) {
				return true
			}
		}
	}
	return false
}

// offerChanges is the one mechanism by which any die is changed: rerolled,
// replaced or nudged. The test is final when it returns.
func (g *Game) offerChanges(t Test) *Test {
	r := &revision{Test: t, game: g}
	r.throw = slices.Clone(r.throw)
	g.busy++
	r.takeFreeReroll()
	r.reopened = !g.Forgetful && g.Reopened(r.describe)
	for kept := false; !kept && r.worthAsking(); {
		keep := session.Option{ID: "keep", Text: "let the roll stand", Do: func() { kept = true }}
		q := session.Question{ID: ChangeQuestion, Default: keep, Menu: r.menu, Grave: r.grave()}
		if r.failure != nil {
			q.Whose = r.hero.ID
		}
		if g.Heard() {
			q.Text = r.line(r.verdict()) + ". Change the roll?"
			q.Roll = &session.Event{Kind: r.kind.ID, Text: r.line(r.verdict()), Why: r.why()}
		}
		g.Ask(&q).Do()
	}
	g.busy--
	return &r.Test
}

func (r *revision) changers() []changer {
	if r.final {
		return nil
	}
	var found []changer
	var room [8]*aura
	for _, a := range r.game.partyAuras(room[:0]) {
		for b := range a.having(changes) {
			c := changer{b, b.hero}
			if c.Change.Own && c.user == nil {
				c.user = r.hero
			}
			if r.allows(c) {
				found = append(found, c)
			}
		}
	}
	return found
}

func (r *revision) allows(c changer) bool {
	g, rule, s := r.game, c.Change, r.scene
	if c.user != nil {
		s.hero = c.user
	}
	switch {
	case rule.Rolls != nil && !slices.Contains(rule.Rolls, r.kind.ID),
		rule.Own && (r.hero == nil || r.hero != c.user || !r.judged),
		rule.How == byReplace && (len(g.Held) == 0 || !slices.ContainsFunc(r.throw, isD6)),
		rule.Cost > g.purse(c.user),
		rule.Uses.Given() && g.usesLeft(c.holder, &rule.Uses, anOuting, c.ID, c.user) <= 0,
		slices.ContainsFunc(r.spent, func(used changer) bool { return used.Carrier == c.Carrier && used.user == c.user }):
		return false
	}
	return g.applies(&rule.When, &rule.Unless, &s)
}

func isD6(d dice.Die) bool { return d.Sides == 6 }

func (r *revision) bad() bool {
	if r.outcome != nil {
		_, bad := r.outcome(r.Total)
		return bad
	}
	return r.judged && !r.Passed
}

func (r *revision) verdict() string {
	switch {
	case r.outcome != nil:
		verdict, _ := r.outcome(r.Total)
		return verdict
	case r.Passed:
		return "succeeds"
	case r.failure != nil:
		return r.failure(r.game, &r.Test)
	case r.grave():
		return "fails, with much at stake"
	case r.judged:
		return "fails"
	}
	return ""
}

// takeFreeReroll makes a reroll that costs nothing, and so needs no asking.
func (r *revision) takeFreeReroll() {
	if !r.bad() {
		return
	}
	for _, c := range r.changers() {
		if c.Change.free() && r.game.AskingFor(c.ID) == AskMatters {
			byFace := func(a, b dice.Die) int { return a.Face - b.Face }
			worst := slices.MinFunc(r.throw, byFace)
			if r.under {
				worst = slices.MaxFunc(r.throw, byFace)
			}
			r.apply(c, func() { r.reroll(slices.Index(r.throw, worst)) })
			return
		}
	}
}

// describe lists the roll for the command `change`. A power that is made for just
// this kind of roll is pointed out.
func (r *revision) describe() (line, hint string) {
	if !r.game.Heard() {
		return "", ""
	}
	var names []string
	for _, c := range r.changers() {
		names = append(names, c.Name)
		if c.Change.Rolls != nil && !c.Change.Own && r.game.AskingFor(c.ID) != AskNever {
			hint = c.Name + " could change the " + r.kind.ID + " roll: type `change`."
		}
	}
	if names == nil {
		return "", ""
	}
	return r.line(r.verdict()) + " (" + strings.Join(slices.Compact(names), ", ") + ")", hint
}

func (r *revision) worthAsking() bool {
	if !r.reopened && !r.grave() && len(r.game.Asking) == 0 {
		return false
	}
	return slices.ContainsFunc(r.changers(), func(c changer) bool {
		asking := r.game.AskingFor(c.ID)
		return slices.ContainsFunc(r.options(c), func(o session.Option) bool {
			return r.reopened || asking == AskAlways || asking == AskMatters && o.Advice != ""
		})
	})
}

func (r *revision) menu(m *session.Menu) {
	for _, c := range r.changers() {
		if r.reopened || r.game.AskingFor(c.ID) != AskNever {
			for _, option := range r.options(c) {
				m.Add(option)
			}
		}
	}
}

func (r *revision) apply(c changer, change func()) {
	g, rule := r.game, c.Change
	g.Reach(&c.Head, "change")
	if g.Heard() {
		g.Tellf("change", "%s; changed by %s", r.line(r.verdict()), c.Name)
	}
	g.pay(c.user, rule.Cost)
	if rule.Uses.Given() {
		c.holder.Used.Add(useKey(anOuting, c.ID), 1)
	}
	if rule.How == byNudge || rule.free() {
		r.spent = append(r.spent, c)
	}
	change()
	r.final = rule.Final
	r.judge()
}

// holdDice rolls dice ahead. They are not tests, so nothing can change them.
func (g *Game) holdDice(n int, purpose, what string, owner *Hero) {
	if n <= 0 {
		return
	}
	held := HeldDie{}
	if owner != nil {
		held.Owner = owner.ID
	}
	faces := g.Faces(&dice.Purpose{ID: purpose, What: what}, 6, n)
	for _, held.Face = range faces {
		g.Held = append(g.Held, held)
	}
	if g.Heard() {
		g.Tellf("roll", "%s, %dd6: %s", text.Capital(what), n, strings.Join(text.Each(faces, strconv.Itoa), " "))
	}
}
