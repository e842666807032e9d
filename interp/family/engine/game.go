// Package engine is the procedures that the Four Against games share: encounters, fights,
// travel, towns, dungeons and quests. Every name, number and special rule comes from a pack. It tells
// facts and offers moves, and leaves all wording to whoever listens.
package engine

import (
	"encoding/json"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/session"
	"norn/interp/family/outfit"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Game is a campaign played by the family's rules. It takes turns. Its parts, from Party to Hooks, group the
// procedures by subject; they call each other freely, as the rules do.
type Game struct {
	Base   *game.Game
	Rules  *rules.Rules
	State  *state.State
	Traits *roll.InForce
	Dice   *roll.Roller
	Fitter outfit.Fitter
	// Edits adds the options of an author, who may step outside the rules.
	Edits func(*session.Menu)
	// StopAtUnknown is set in a copy of the game that must learn nothing that the party does not know. It is called
	// in place of playing any such thing, and does not return.
	StopAtUnknown func()

	Party      Party
	Gear       Outfitter
	Money      Purse
	Encounters Encounters
	Fight      Fight
	Travel     Travel
	Town       Visit
	Dungeons   Dungeons
	Quests     QuestLog
	Actions    Actions
	Story      Story
	Hooks      Hooks

	turn turnState
}

// A turnState holds all that the engine remembers for one turn only. A turn can be cut short at any depth, so this is
// reset whole as the next begins.
type turnState struct {
	// outer holds the encounters that the present one has interrupted.
	outer []*state.Encounter
	// staged is how the next monster is to be met, if an effect has said.
	staged *rules.Meeting
	// bout is what the present fight keeps track of.
	bout
	// pot is money that has been found and not yet split.
	pot int
	// mourning counts the losses of members whose hooks are running.
	mourning int
	// bound is where in a dungeon the party is to be put, once what is being played is over.
	bound destination
	// depth counts the tables and events that are being played inside one another.
	depth int
	// asking lists the entries whose choices are being played.
	asking []*game.Entry
	// rows lists the results of tables that are being played.
	rows []Result
	// selves gives each trait one address, by which scripts tell traits apart.
	selves map[roll.Held]*roll.Held
}

// A kit is what every part of the engine works with. It has no methods.
type kit struct {
	turn   *turnState
	game   *Game
	base   *game.Game
	rules  *rules.Rules
	state  *state.State
	traits *roll.InForce
	dice   *roll.Roller
	fitter outfit.Fitter
}

// New brings the rules to a game that has not begun.
func New(base *game.Game, r *rules.Rules) *Game {
	g := &Game{Base: base, Rules: r, State: &state.State{Region: r.FirstRegion(), Home: r.FirstRegion()}}
	g.Traits = roll.NewInForce(base, r, g.State)
	g.Dice = &roll.Roller{Traits: g.Traits, Session: base.Session, Fire: g.Hooks.fireRoll}
	g.Fitter = outfit.Fitter{Traits: g.Traits}
	k := kit{&g.turn, g, base, r, g.State, g.Traits, g.Dice, g.Fitter}
	for _, part := range []*kit{
		&g.Party.kit, &g.Gear.kit, &g.Money.kit, &g.Encounters.kit, &g.Fight.kit, &g.Travel.kit,
		&g.Town.kit, &g.Dungeons.kit, &g.Quests.kit, &g.Actions.kit, &g.Story.kit, &g.Hooks.kit,
	} {
		*part = k
	}
	g.Hooks.entries = map[*game.Entry]*roll.Held{}
	g.clearTurn()
	return g
}

// Of returns the engine of a game, or nil if it is played by commands alone.
func Of(base *game.Game) *Game {
	g, _ := base.Engine.(*Game)
	return g
}

// Turn implements game.Engine.
func (g *Game) Turn(first bool) {
	g.clearTurn()
	switch s := g.State; {
	case first:
		g.open()
	case len(s.Next) > 0 && (s.Fighters() > 0 || strings.HasPrefix(s.Next[0], g.Rules.Phases.Name+".")):
		g.Story.playNext()
	case s.Fighters() == 0:
		g.Party.startAgain()
	default:
		g.Base.Ask(g.freePrompt())
	}
	g.Settle()
}

// Settle plays what waits for the end of a turn.
func (g *Game) Settle() {
	g.Dungeons.settle()
	g.Quests.review()
	g.Dungeons.settle()
	g.Money.splitPot()
	g.Party.settle()
}

// clearTurn drops all that belongs to a turn, which may have been cut short.
func (g *Game) clearTurn() {
	g.State.Encounter, g.State.Gate = nil, nil
	g.turn = turnState{selves: map[roll.Held]*roll.Held{}}
	g.Traits.Survey()
}

// CutTurnShort ends the turn, from however deep. It does not return.
func (g *Game) CutTurnShort() {
	if g.State.Encounter != nil {
		g.Gear.tidyAfterFight(false)
		g.Encounters.endSpans()
	}
	g.turn.mourning = 0
	for _, q := range g.State.Quests {
		if q.Finishing {
			g.Quests.End(q, state.QuestDone)
		}
	}
	g.Money.splitPot()
	g.clearTurn()
	g.Base.EndTurn()
}

func (g *Game) open() {
	s := g.State
	if s.Lineup == nil {
		s.Lineup = g.Party.askLineup()
	}
	g.Party.Muster(s.Lineup)
	if len(s.Party) > 0 {
		s.Founder = s.Party[0].Name
	}
	g.Base.RunOpening()
	if s.Trail == nil {
		s.Trail = []string{s.Region.ID}
	}
	if town := g.Rules.Party.Town; town != nil {
		s.Town, s.Resting = town, true
		g.Base.Reach(&town.Head, "")
	}
	g.Hooks.fire(rules.GameStart, &roll.Scene{}, nil)
	if g.Rules.Party.Town == nil {
		g.Travel.StartOuting()
	}
}

// Saved implements game.Engine.
func (g *Game) Saved() (json.RawMessage, error) { return json.Marshal(g.State) }

// Restore implements game.Engine.
func (g *Game) Restore(saved json.RawMessage) error {
	s, err := state.Restore(g.Base, saved)
	if err == nil {
		*g.State = *s
		g.startAfresh()
	}
	return err
}

// Checkpoint implements game.Engine.
func (g *Game) Checkpoint() (rewind func()) {
	kept := g.State.Clone()
	return func() {
		*g.State = *kept.Clone()
		g.startAfresh()
	}
}

// startAfresh follows the state's being replaced.
func (g *Game) startAfresh() {
	g.Encounters.Last = nil
	g.Travel.eventful = false
	g.Story.unasked = 0
	g.clearTurn()
}

// Roll implements game.Engine.
func (g *Game) Roll(e *dice.Expr, p dice.Purpose, vars dice.Vars) (int, dice.Throw) {
	return g.Dice.Throw(e, roll.For{Purpose: p.ID, Name: p.What}, vars)
}

// Pick implements game.Engine.
func (g *Game) Pick(table *game.Table, modifier int) game.Described {
	return g.Story.pick(table, modifier)
}

// tellText tells an entry's own text.
func tellText(base *game.Game, e *game.Entry) { base.Tell(game.Story{Text: e.Text}) }

// blame makes an error of the engine's point at the entry that caused it.
func blame(e *game.Entry, format string, args ...any) error {
	var faults pack.Faults
	faults.Addf(e.Node.Pos, format, args...)
	return faults[0]
}

// meet has the party come to know of the entry, room or choice with a key, which is about to be played.
func (g *Game) meet(key string) {
	if g.StopAtUnknown != nil && !g.Base.Knows(key) {
		g.StopAtUnknown()
	}
	g.Base.Meet(key)
}
