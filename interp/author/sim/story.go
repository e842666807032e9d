package sim

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// patience is how often a bot gives one answer before it tries another, and how often it goes
// back to one room.
const patience = 3

// A memory is what a bot keeps of an adventure, so as not to go round in circles.
type memory struct {
	taken map[*rules.Choice]int
	rooms map[*state.Room]*visit
}

// A visit is what a bot has done in a room. The room is worth another visit if the party's progress has changed since.
type visit struct {
	progress, returns int
	tried             map[string]int
}

// retiring returns a choice that ends the game and that its pack advises, which every policy takes.
func retiring(options []session.Option) *session.Option {
	return first(options, func(o *session.Option) bool {
		a, is := o.About.(facts.Alternative)
		return is && a.Choice.Finish != "" && a.Choice.Advice == rules.AdviseAlways
	})
}

// choose answers an entry's own question.
func (b *Bot) choose(q *session.Question) *session.Option {
	options := b.options(q)
	picked := retiring(options)
	switch {
	case picked != nil:
	case b.policy == Careful:
		picked = b.best(options, b.rateChoice)
	case b.policy == Stand && q.Default.Given() &&
		b.taken[q.Default.About.(facts.Alternative).Choice]%patience < patience-1:
		picked = &options[0]
	default:
		picked = b.anyOf(options)
	}
	if a, is := picked.About.(facts.Alternative); is {
		if b.taken == nil {
			b.taken = map[*rules.Choice]int{}
		}
		b.taken[a.Choice]++
	}
	return picked
}

// best returns the option that rates highest. Between near equals it picks at random.
func (b *Bot) best(options []session.Option, rate func(*session.Option) float64) (best *session.Option) {
	most := math.Inf(-1)
	for i := range options {
		if rating := rate(&options[i]) + float64(b.whim.Face(10))/20; rating > most {
			best, most = &options[i], rating
		}
	}
	return best
}

func (b *Bot) rateChoice(o *session.Option) float64 {
	a := o.About.(facts.Alternative)
	appraiser := appraiser{Engine: b.game}
	worth := -appraiser.money(float64(o.Cost))
	if !a.Choice.Secret || b.taken[a.Choice] > 0 {
		worth += appraiser.played(&a.Choice.Effect, a.Heroes)
	}
	switch advice := a.Choice.Advice; {
	case advice == rules.AdviseNever, advice == rules.AdviseHeal && !b.hurt():
		worth -= 3 * heroWorth
	case advice != "" && (advice != rules.AdviseDanger || b.hurt()):
		worth += heroWorth
	}
	// An answer that may bring the question round again is worth less each time.
	if c, repeats := a.Choice, float64(b.taken[a.Choice]); c.Then != nil || c.Run != "" || c.Go != "" || c.Leave {
		return worth - repeats*repeats
	}
	return worth
}

// pickHero picks whom an effect would serve best.
func (b *Bot) pickHero(q *session.Question, who facts.Who) *session.Option {
	return b.best(b.options(q), func(o *session.Option) float64 {
		h := b.game.State.Member(o.Hero)
		return 10*appraiser{Engine: b.game}.onHero(who.Effect, h) + float64(b.game.Traits.Life(h))/4
	})
}

// progress sums up what could make a room worth another visit.
func (b *Bot) progress() int {
	s := b.game.State
	n := 1 + len(s.Marks) + 100*len(s.Common.Gear) + len(s.Ended)
	for _, h := range s.Party {
		n += 100 * len(h.Gear)
	}
	return n
}

func (b *Bot) visitTo(room *state.Room) *visit {
	if b.rooms == nil {
		b.rooms = map[*state.Room]*visit{}
	}
	if b.rooms[room] == nil {
		b.rooms[room] = &visit{progress: b.progress()}
	}
	return b.rooms[room]
}

// inRoom plays the prompt of a room, once any chores are done: the room's own actions, a search,
// and the way on.
func (b *Bot) inRoom(q *session.Question) *session.Option {
	g := b.game
	d := g.State.CurrentDungeon()
	here := g.State.Room()
	appraiser := appraiser{Engine: b.game}
	visit := b.visitTo(here)
	visit.progress = b.progress()
	if b.spent() || d.Dungeon.Goal.Given && g.Traits.HoldsForAnyone(&d.Dungeon.Goal) {
		if leave := offering(b.options(q), facts.OfferLeaveDungeon); leave != nil {
			return leave
		}
	}
	options := b.advised(q)
	if here.Chamber().Actions != nil || d.Dungeon.Actions != nil {
		options = b.options(q)
	}
	for _, a := range slices.Concat(here.Chamber().ActionList(), d.Dungeon.ActionList()) {
		option := first(options, func(o *session.Option) bool { return o.Verb == a.ID })
		if option != nil && a.Advice == "" && visit.tried[a.ID] != visit.progress && visit.tried[""] < 4*patience &&
			appraiser.played(&a.Effect, g.State.Party) >= 0 {
			if visit.tried == nil {
				visit.tried = map[string]int{}
			}
			visit.tried[a.ID] = visit.progress
			visit.tried[""]++
			return option
		}
	}
	stuck := q.Default.About == facts.OfferLeaveDungeon
	search := offering(options, facts.OfferSearch)
	if search != nil && (stuck ||
		appraiser.effect(cmp.Or(here.Chamber().Search, d.Dungeon.EveryRoom.Search), g.State.Party) >= 0) {
		return search
	}
	if !stuck {
		return nil
	}
	return b.goBack(options)
}

// goBack makes for a room that may have more to give: one with foes to try again, or with
// something new to offer. It returns nil if there is none.
func (b *Bot) goBack(options []session.Option) *session.Option {
	g, here := b.game, b.game.State.Room()
	path, _ := view.Walk(g.Traits, true, func(room *state.Room) bool {
		v := b.visitTo(room)
		plan := room.Chamber()
		news := v.progress != b.progress() && (plan.Again != nil || plan.Actions != nil)
		unsearched := !room.Searched && room.Cleared && room.Shape != nil && g.State.CurrentDungeon().Dungeon.Goal.Given
		return room != here && v.returns < patience && (news || unsearched || room.Waiting != nil && !b.hurt())
	})
	if path == nil {
		return nil
	}
	next := b.visitTo(g.State.CurrentDungeon().Rooms[path[0].To])
	if len(path) == 1 || g.State.CurrentDungeon().Rooms[path[0].To].Waiting != nil {
		next.returns++
		if next.returns > patience {
			return nil
		}
	}
	return first(options, func(o *session.Option) bool {
		going, is := o.About.(facts.Going)
		return is && going.Way.Direction == path[0].Direction
	})
}

// spent reports whether the party is too weak to go further.
func (b *Bot) spent() bool {
	life, whole := 0, 0
	for _, h := range b.game.State.Party {
		life += b.game.Traits.Life(h)
		whole += b.game.Traits.MaxLife(h)
	}
	return 4*life < whole
}

// march returns the answer that puts the sturdiest heroes at the front. It does so only in a game where the order
// matters, and only if someone at the front is badly hurt.
func (b *Bot) march() (session.Answer, bool) {
	g := b.game
	order := state.Only(g.State.Party, (*state.Hero).Fights)
	slices.SortStableFunc(order, func(x, y *state.Hero) int { return g.Traits.Life(y) - g.Traits.Life(x) })
	if len(order) < 3 || min(g.Traits.Life(g.State.Party[0]),
		g.Traits.Life(g.State.Party[1])) > g.Traits.Life(order[1])-
		3 {
		return session.Answer{}, false
	}
	ids := text.Each(order, func(h *state.Hero) string { return h.ID })
	return session.Answer{Option: new(g.Party.MarchOption(order)), Words: strings.Join(ids, " ")}, true
}
