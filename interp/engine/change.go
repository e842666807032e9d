package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/dice"
	"norn/interp/session"
	"norn/interp/text"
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
	*Bearing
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
		for i := 0; a.stats&changes.bit() != 0 && i < len(a.list); i++ {
			if a.list[i].stats&changes.bit() == 0 {
				continue
			}
			if rule := a.list[i].Change; rule != nil && (rule.How != "replace" || len(g.Held) > 0) && (!rule.Own || rule.Cost <= g.purse(h)) {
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
		if r.hero != nil && r.kind == &g.Rules.Defence.Roll {
			q.Whose = r.hero.ID
		}
		if g.Heard() {
			q.Text = r.line(r.verdict()) + ". Change the roll?"
		}
		g.Ask(&q).Do()
	}
	g.busy--
	return &r.Test
}

func (r *revision) changers() []changer {
	var found []changer
	var room [8]*aura
	for _, a := range r.game.partyAuras(room[:0]) {
		for i := 0; a.stats&changes.bit() != 0 && i < len(a.list) && !r.final; i++ {
			c := changer{&a.list[i], a.list[i].hero}
			if c.Change != nil && c.Change.Own && c.user == nil {
				c.user = r.hero
			}
			if c.Change != nil && r.allows(c) {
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
		rule.How == "replace" && (len(g.Held) == 0 || !slices.ContainsFunc(r.throw, isD6)),
		rule.Cost > g.purse(c.user),
		rule.Uses.Given() && g.usesLeft(c.bearer, &rule.Uses, anOuting, c.ID, c.user) <= 0,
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
	case r.grave() && !r.failureIsGrave && r.kind == &r.game.Rules.Defence.Roll && r.game.Rules.Defence.FumbleWound != nil:
		return "a " + strings.ToLower(r.game.Rules.Defence.FumbleWound.Name)
	case r.grave():
		return map[bool]string{true: "a blow that could kill", false: "fails, with much at stake"}[r.kind == &r.game.Rules.Defence.Roll]
	case r.Passed:
		return "succeeds"
	case r.kind == &r.game.Rules.Defence.Roll:
		return "hit, with no lasting harm"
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
		if names = append(names, c.Name); c.Change.Rolls != nil && !c.Change.Own && r.game.AskingFor(c.ID) != AskNever {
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

// options lists what a changer can do. Those that could avert a grave result have advice.
func (r *revision) options(c changer) []session.Option {
	id := c.ID
	if c.user != nil && !c.Change.Own {
		id += " " + c.user.ID
	}
	var options []session.Option
	add := func(words, does string, after Test, sure bool, do func()) {
		option := session.Option{ID: strings.TrimSpace(id + " " + words), Text: does, Do: func() { r.apply(c, do) }}
		if sure && r.game.Heard() {
			option.Text += fmt.Sprintf(", for %d", after.Total)
			if verdict := (&revision{Test: after, game: r.game}).verdict(); verdict != "" {
				option.Text += ": " + verdict
			}
		}
		if c.Change.Cost > 0 {
			option.Text += fmt.Sprintf(" (%s)", r.game.money(c.Change.Cost))
		}
		if r.grave() && !after.grave() {
			option.Advice = AdviseAlways
		}
		if !slices.ContainsFunc(options, func(o session.Option) bool { return o.ID == option.ID }) {
			options = append(options, option)
		}
	}
	if c.Change.How == "nudge" {
		for _, by := range []int{1, -1} {
			after := r.Test
			after.bonus += by
			after.judge()
			word := map[int]string{1: "up", -1: "down"}[by]
			add(word, "one "+word, after, true, func() { r.game.addTerm(&r.Test, by, strings.ToLower(c.Name), &c.Entry) })
		}
		return options
	}
	for i, die := range r.throw {
		which := ""
		if len(r.throw) > 1 {
			which = " for " + strconv.Itoa(die.Face)
		}
		if c.Change.How == "reroll" {
			best := die.Sides
			if r.under {
				best = 1
			}
			add(strings.TrimPrefix(which, " for "), fmt.Sprintf("reroll the %d", die.Face), r.suppose(i, best), false, func() { r.reroll(i) })
			continue
		}
		for j, held := range r.game.Held {
			if isD6(die) && held.Face != die.Face {
				explodes := held.Face == 6 && r.dice.Explodes()
				add(strconv.Itoa(held.Face)+which, fmt.Sprintf("make the %d a %d", die.Face, held.Face), r.suppose(i, held.Face), !explodes, func() {
					r.game.Held = slices.Delete(r.game.Held, j, j+1)
					r.replace(i, held.Face)
				})
			}
		}
	}
	return options
}

// suppose returns the test as it would be at best if a die showed a face.
func (r *revision) suppose(i, face int) Test {
	after := r.Test
	after.throw = r.dice.Change(goodLuck{}, nil, r.throw, i, face)
	after.judge()
	return after
}

// goodLuck rolls the highest face that does not explode.
type goodLuck struct{}

func (goodLuck) Faces(_ *dice.Purpose, sides, _ int) []int { return []int{sides - 1} }

func (r *revision) reroll(i int) {
	r.replace(i, r.game.Faces(r.game.purposeOf(&r.Test), r.throw[i].Sides, 1)[0])
}

func (r *revision) replace(i, face int) {
	r.throw = r.dice.Change(r.game.Session, r.game.purposeOf(&r.Test), r.throw, i, face)
}

func (r *revision) apply(c changer, change func()) {
	g, rule := r.game, c.Change
	if g.Reach(&c.Head, "change"); g.Heard() {
		g.Tellf("change", "%s; changed by %s", r.line(r.verdict()), c.Name)
	}
	g.pay(c.user, rule.Cost)
	if rule.Uses.Given() {
		c.bearer.Used.Add(useKey(anOuting, c.ID), 1)
	}
	if rule.How == "nudge" || rule.free() {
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
