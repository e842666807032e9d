// Package sim plays the real engine by policy, many times over, and counts what
// happens. It knows no game: what is particular to one comes from its pack's advice.
package sim

import (
	"fmt"
	"math"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/state"
	"norn/interp/play/adviser"
)

// A Policy is a way of answering questions.
type Policy string

// The policies.
const (
	Careful Policy = "careful" // Plays to win.
	Stand   Policy = "stand"   // Takes every default.
	Random  Policy = "random"  // Takes any legal option.
)

// Policies lists their names.
func Policies() []string { return []string{string(Careful), string(Stand), string(Random)} }

// ParsePolicy reads a policy's name.
func ParsePolicy(name string) (Policy, error) {
	switch policy := Policy(name); policy {
	case Careful, Stand, Random:
		return policy, nil
	}
	return "", fmt.Errorf("there is no policy %q%s", name, text.Hint(name, Policies()))
}

// A Bot is a player that answers by a policy.
type Bot struct {
	policy  Policy
	game    *engine.Engine
	adviser *adviser.Adviser
	// whim is the bot's own generator, so that its choices never change the game's dice.
	whim dice.Generator
	menu session.Menu
	// dogged is set if the bot never leaves a dungeon at random.
	dogged bool
	// limit is the number of questions after which its run counts as endless.
	limit int
}

// NewBot returns a bot for a game. It does not make the bot the game's player.
func NewBot(g *game.Game, policy Policy, whim dice.Generator) *Bot {
	b := &Bot{policy: policy, game: engine.Of(g), adviser: adviser.New(g), whim: whim}
	b.adviser.Peek()
	return b
}

// begin starts a run, with generators of its own, so that it is the same on any thread.
func (b *Bot) begin(g *game.Game, seed uint64, run int) {
	stream := 3 * uint64(run)
	g.Reseed(dice.NewGenerator(seed, stream))
	g.Progress.Flavour = dice.NewGenerator(seed, stream+1)
	b.adviser.Memory = adviser.Memory{}
	b.whim = dice.NewGenerator(seed, stream+2)
	b.limit = g.Questions() + maxQuestions
}

// Answer implements session.Player.
func (b *Bot) Answer(q *session.Question) session.Answer {
	var answer session.Answer
	switch _, own := q.About.(facts.Choosing); {
	case own:
		answer = choice(b.choose(q))
	case b.policy == Careful:
		answer = b.careful(q)
	case b.policy == Random || !q.Default.Given():
		answer = choice(b.anyOf(b.options(q)))
	}
	b.adviser.Note(q, answer)
	return answer
}

// careful follows the adviser. Where that is silent it takes the default, or guesses if there is none.
func (b *Bot) careful(q *session.Question) session.Answer {
	advice := b.adviser.Advise(q)
	switch {
	case advice.Given():
		return advice.Answer
	case !q.Default.Given():
		return choice(b.anyOf(b.options(q)))
	case q.Default.About == facts.OfferExplore:
		return choice(b.wander(q))
	}
	return session.Answer{}
}

// wander now and then walks to a neighbour, if no main quest is open, so that no one table is the whole game.
func (b *Bot) wander(q *session.Question) *session.Option {
	const stays = 100
	if b.whim.Face(stays) > 1 || slices.ContainsFunc(b.game.State.Quests,
		func(q *state.Quest) bool { return q.Quest.Main }) {
		return nil
	}
	options := b.options(q)
	ways := state.Only(options, func(o session.Option) bool { return o.About == facts.OfferLand })
	if len(ways) == 0 {
		ways = state.Only(options, func(o session.Option) bool { return o.About == facts.OfferSea })
	}
	return b.anyOf(ways)
}

// choose answers an entry's own question. Every policy takes an ending that the pack advises.
func (b *Bot) choose(q *session.Question) *session.Option {
	const patience = 3 // How often Stand gives one answer before it tries another.
	options := b.options(q)
	switch ending := adviser.Retiring(options); {
	case ending != nil:
		return ending
	case b.policy == Careful:
		return b.bestChoice(options)
	case b.policy == Stand && q.Default.Given() &&
		b.adviser.Memory.Taken[q.Default.About.(facts.Alternative).Choice.Key]%patience < patience-1:
		return &options[0]
	}
	return b.anyOf(options)
}

// bestChoice returns the choice that the adviser rates highest. Between near equals it guesses.
func (b *Bot) bestChoice(options []session.Option) (best *session.Option) {
	most := math.Inf(-1)
	for i := range options {
		if rating := b.adviser.Rate(&options[i]) + float64(b.whim.Face(10))/20; rating > most {
			best, most = &options[i], rating
		}
	}
	return best
}

// options lists a question's options. The list is overwritten by the next call.
func (b *Bot) options(q *session.Question) []session.Option { return q.Fill(&b.menu) }

// choice copies an option out of the bot's menu.
func choice(option *session.Option) session.Answer {
	if option == nil {
		return session.Answer{}
	}
	return session.Answer{Option: new(*option)}
}

// anyOf picks a group of options first, so that forty things to buy do not drown
// out the one way to leave.
func (b *Bot) anyOf(options []session.Option) *session.Option {
	var groups [][]int
	index := map[string]int{}
	for i, option := range options {
		givesUp := option.About == facts.OfferLeaveDungeon && i > 0
		if (option.Verb == game.CancelOption || givesUp) && len(options) > 1 &&
			(givesUp && b.dogged || b.whim.Face(10) > 1) {
			continue
		}
		at, seen := index[option.Group]
		if !seen || option.Group == "" {
			at = len(groups)
			index[option.Group] = len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	if groups == nil {
		return nil
	}
	group := groups[b.whim.Face(len(groups))-1]
	return &options[group[b.whim.Face(len(group))-1]]
}
