// Package sim plays the real engine by policy, many times over, and counts what
// happens. It knows no game: what is particular to one comes from its pack's advice.
package sim

import (
	"fmt"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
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
	policy Policy
	game   *engine.Engine
	// whim is the bot's own generator, so that its choices never change the game's dice.
	whim dice.Generator
	// dawdling counts the choices since the game last moved on.
	dawdling int
	// trained counts the times that the bot has put off meeting a great foe.
	trained int
	menu    session.Menu
	memory
	// dogged is set if the bot never leaves a dungeon at random, and bold if it never runs.
	dogged, bold bool
	// idle is set once a game with no party has nothing left that is advised.
	idle bool
	// limit is the number of questions after which its run counts as endless.
	limit int
}

// NewBot returns a bot for a game. It does not make the bot the game's player.
func NewBot(g *game.Game, policy Policy, whim dice.Generator) *Bot {
	return &Bot{policy: policy, game: engine.Of(g), whim: whim}
}

// begin starts a run, with generators of its own, so that it is the same on any thread.
func (b *Bot) begin(g *game.Game, policy Policy, seed uint64, run int) {
	stream := 3 * uint64(run)
	g.Reseed(dice.NewGenerator(seed, stream))
	g.Progress.Flavour = dice.NewGenerator(seed, stream+1)
	*b = Bot{
		policy: policy,
		game:   engine.Of(g),
		whim:   dice.NewGenerator(seed, stream+2),
		menu:   b.menu,
		limit:  g.Questions() + maxQuestions,
	}
}

// Answer implements session.Player.
func (b *Bot) Answer(q *session.Question) session.Answer {
	if _, own := q.About.(facts.Choosing); own {
		return choice(b.choose(q))
	}
	switch {
	case b.policy == Careful && b.game != nil:
		if q.Free && b.game.Rules.Formation && b.game.State.CurrentDungeon() != nil && b.dawdling == 0 {
			if march, needed := b.march(); needed {
				b.dawdling++
				return march
			}
		}
		return choice(b.careful(q))
	case b.policy == Careful && q.Free:
		advised := first(b.advised(q), func(o *session.Option) bool { return o.Advice == rules.AdviseAlways })
		if advised != nil {
			return choice(advised)
		}
		b.idle = true
		return choice(b.anyOf(b.options(q)))
	case b.policy == Random || !q.Default.Given():
		return choice(b.anyOf(b.options(q)))
	}
	return session.Answer{}
}

// options lists a question's options. The list is overwritten by the next call.
func (b *Bot) options(q *session.Question) []session.Option {
	b.menu.Advised = false
	return q.Fill(&b.menu)
}

// advised lists a question's options as options does, but may leave out long lists that have no advice.
func (b *Bot) advised(q *session.Question, ignoring ...string) []session.Option {
	b.menu.Advised = true
	b.menu.Ignores = append(b.menu.Ignores[:0], ignoring...)
	return q.Fill(&b.menu)
}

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
