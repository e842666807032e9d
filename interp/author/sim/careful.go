package sim

import (
	"slices"
	"strings"

	"norn/interp/core/session"
	"norn/interp/family/engine"
)

// How much of a hero's life a fight may be expected to take before it is worth a
// power or a bribe, and before it is worth running from.
const (
	dangerous = 0.6
	deadly    = 1.2
)

// maxDawdling is how many things a bot does at one free prompt before it moves on.
const maxDawdling = 40

// careful returns the option that a player out to win would take. Nil is the default.
func (b *Bot) careful(q *session.Question) *session.Option {
	switch {
	case q.Free:
		return b.between(q)
	case b.game.InFight(q):
		return b.inFight(q)
	case q.ID == engine.BribeQuestion && (b.game.Encounter == nil || b.game.Encounter.Left() == 0 || b.danger(1) > deadly):
		return named(q.Options(), "pay")
	case q.ID == engine.GateQuestion && !b.needsTown():
		if slices.ContainsFunc(b.game.Party, b.ripe) {
			return named(q.Options(), "pass")
		}
		return nil
	case q.Advice != "":
		return named(q.Options(), q.Advice)
	case q.Default.ID == "":
		return b.anyOf(q.Options())
	case q.Grave && (q.Whose == "" || !b.ripe(b.game.Member(q.Whose))):
		return first(q.Options(), func(o *session.Option) bool { return o.Advice != "" })
	}
	return nil
}

func first(options []session.Option, wanted func(*session.Option) bool) *session.Option {
	for i := range options {
		if option := &options[i]; option.Barred == "" && wanted(option) {
			return option
		}
	}
	return nil
}

func named(options []session.Option, id string) *session.Option {
	return first(options, func(o *session.Option) bool { return o.ID == id })
}

// danger returns the greatest share of a hero's life that the rest of the fight can
// be expected to take, given the foes' turns that come before the party's. It leaves
// out heroes who are ready for the fate that the game wants for them.
func (b *Bot) danger(turnsFirst float64) float64 {
	g := b.game
	strength, life := 0.01, 0.0
	for _, h := range g.Party {
		if h.Fights() {
			strength += g.Strength(h)
		}
	}
	for _, f := range g.Encounter.Foes {
		life += float64(f.LifeLeft())
	}
	turns := life / strength
	if !g.Encounter.Steady {
		turns *= 0.8
	}
	if g.Encounter.Left() > 2 {
		turns *= 0.6 // Their blows thin out as they fall.
	}
	danger := 0.0
	for _, h := range g.Party {
		if expected, worst := g.Risk(h); !b.ripe(h) {
			danger = max(danger, (expected*(turnsFirst+max(turns-0.5, 0.2))+float64(worst)/2)/float64(h.Life()))
		}
	}
	return danger
}

// ripe reports whether a hero has nothing more to gain by living, in a game that has
// places to fill among the lost.
func (b *Bot) ripe(h *engine.Hero) bool {
	g := b.game
	return h != nil && g.Phase == nil && h.TrueLevel >= g.Rules.Levels.Cap-1 && slices.ContainsFunc(g.Rules.Fates.All, func(f *engine.Fate) bool { return f.Places > 0 })
}

func (b *Bot) inFight(q *session.Question) *session.Option {
	if q.ID == engine.EngageQuestion {
		if b.danger(1) > b.nerve() {
			return named(q.Options(), engine.RunOption)
		}
		return nil
	}
	danger, options := b.danger(0), q.Options()
	power := first(options, func(o *session.Option) bool {
		return o.Advice == engine.AdviseAlways || o.Advice == engine.AdviseDanger && danger > dangerous || o.Advice == engine.AdviseHeal && b.worthHealing(o)
	})
	if power == nil && danger > b.nerve() {
		return named(options, engine.RunOption)
	}
	if power == nil {
		power = first(options, b.drawsWeapon)
	}
	return power
}

// nerve returns the danger at which the party runs. A foe that the game turns on
// must be faced some time.
func (b *Bot) nerve() float64 {
	g := b.game
	for _, e := range g.Quests {
		if e.Quest.Main && slices.ContainsFunc(e.Step().Defeat, g.Encounter.Monster.Holds) {
			return 10 * deadly
		}
	}
	return deadly
}

// drawsWeapon reports whether an option arms a hero who has nothing to fight with.
func (b *Bot) drawsWeapon(o *session.Option) bool {
	id, rest, _ := strings.Cut(o.ID, " ")
	item, swaps := strings.CutPrefix(rest, "swap ")
	if !swaps || b.game.Armed(b.game.Member(id)) {
		return false
	}
	weapon := b.game.Rules.Items.Get(item)
	return weapon != nil && weapon.Can("melee")
}

func (b *Bot) needsHealing(h *engine.Hero) bool {
	return 2*h.Life() <= h.MaxLife() && h.Wounds > 1 && !b.ripe(h)
}

// worthHealing reports whether the one whom an option would heal is badly hurt.
func (b *Bot) worthHealing(o *session.Option) bool {
	words := strings.Fields(o.ID)
	if target := b.game.Member(words[len(words)-1]); target != nil {
		return b.needsHealing(target)
	}
	return slices.ContainsFunc(b.game.Party, b.needsHealing)
}

func (b *Bot) hurt() bool {
	wounds, life := 0, 0
	for _, h := range b.game.Party {
		if !b.ripe(h) {
			wounds, life = wounds+h.Wounds, life+h.Life()
		}
	}
	return 2*wounds > life
}

func (b *Bot) needsTown() bool {
	g := b.game
	return b.hurt() || g.Vacancies() > 0 || !g.Rules.Levels.Cost.Given() ||
		slices.ContainsFunc(g.Heroes(), func(h *engine.Hero) bool {
			return g.LevelCost(h) > 0 && g.Count(h, g.Rules.Party.Money) > g.LevelCost(h)
		})
}

// between plays a free prompt: first whatever is worth doing there, then the way on.
func (b *Bot) between(q *session.Question) *session.Option {
	b.dawdling++
	if b.dawdling < maxDawdling {
		if option := b.chore(q); option != nil {
			return option
		}
	}
	b.dawdling = 0
	if q.ID != engine.MapPrompt || b.game.Owed {
		return nil
	}
	if next := b.heading(); next != nil {
		return named(q.Options(), "travel "+next.ID)
	}
	if q.Default.ID == "explore" {
		return nil
	}
	return named(q.Options(), "explore")
}

func (b *Bot) chore(q *session.Question) *session.Option {
	options := q.Options()
	if recruit := b.recruit(options); recruit != nil {
		return recruit
	}
	chore := first(options, func(o *session.Option) bool { return o.Advice == engine.AdviseHeal && b.worthHealing(o) })
	if chore == nil { // Before anything is sold, or bought twice.
		chore = first(options, func(o *session.Option) bool { return strings.HasPrefix(o.ID, "equip ") })
	}
	if chore == nil {
		chore = first(options, func(o *session.Option) bool { return o.Advice == engine.AdviseAlways })
	}
	return chore
}

// recruit prefers the classes of the game's ready party that this one lacks.
func (b *Bot) recruit(options []session.Option) *session.Option {
	if b.game.Town == nil {
		return nil
	}
	for _, class := range b.game.Rules.Party.Ready {
		if option := named(options, "recruit "+class.ID); option != nil && !slices.ContainsFunc(b.game.Party, func(h *engine.Hero) bool { return h.Class == class }) {
			return option
		}
	}
	return first(options, func(o *session.Option) bool { return strings.HasPrefix(o.ID, "recruit ") })
}

// heading returns the neighbour to travel to, or nil to stay and explore: towards
// rest if hurt, or else towards the nearest goal that the game turns on.
func (b *Bot) heading() *engine.Region {
	g := b.game
	restHere := g.TownChance(g.Region) > 0
	if b.hurt() && restHere {
		return nil
	}
	var nearest []engine.Route
	goalHere := false
	for _, e := range g.Quests {
		if region := e.Region(); e.Quest.Main && region != nil {
			goalHere = goalHere || region == g.Region
			if path := g.Path(region); path != nil && (nearest == nil || len(path) < len(nearest)) {
				nearest = path
			}
		}
	}
	if !goalHere && nearest != nil {
		return nearest[0].To
	}
	if goalHere && !b.hurt() {
		return nil
	}
	if restHere {
		return b.wander()
	}
	for _, route := range g.Region.Routes {
		if g.CanReach(route.To) && g.TownChance(route.To) > 0 && (!route.Sea || !goalHere) {
			return route.To
		}
	}
	return nil
}

// wander now and then picks a neighbour, by land if any is, so that no one table is the whole game.
func (b *Bot) wander() *engine.Region {
	const stays = 20
	if routes := b.game.Region.Routes; len(routes) > 0 && b.whim.Face(stays) == 1 {
		route := routes[b.whim.Face(len(routes))-1]
		if (!route.Sea || !slices.ContainsFunc(routes, func(r engine.Route) bool { return !r.Sea })) && b.game.CanReach(route.To) {
			return route.To
		}
	}
	return nil
}
