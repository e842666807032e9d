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
	"norn/interp/family/facts"
	"norn/interp/family/outfit"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An Engine is a campaign played by the family's rules. It takes turns. Its parts, from Party to Hooks, group the
// procedures by subject; they call each other freely, as the rules do.
type Engine struct {
	Game   *game.Game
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
	Town       TownVisit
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
	// fightState is what the present fight keeps track of.
	fightState
	// pot is money that has been found and not yet split.
	pot int
	// losing counts the losses of members whose hooks are running.
	losing int
	// destination is where in a dungeon the party is to be put, once what is being played is over.
	destination destination
	// depth counts the tables and events that are being played inside one another.
	depth int
	// asking lists the entries whose choices are being played.
	asking []*game.Entry
	// rows lists the results of tables that are being played.
	rows []RowResult
	// selves gives each trait one address, by which scripts tell traits apart.
	selves map[roll.ActiveTrait]*roll.ActiveTrait
}

// A kit holds the references that every part of the engine needs. Each part embeds one.
type kit struct {
	turn   *turnState
	engine *Engine
	game   *game.Game
	rules  *rules.Rules
	state  *state.State
	traits *roll.InForce
	dice   *roll.Roller
	fitter outfit.Fitter
}

// New brings the rules to a game that has not begun.
func New(base *game.Game, r *rules.Rules) *Engine {
	g := &Engine{Game: base, Rules: r, State: &state.State{}}
	g.State.Region, g.State.Home = r.FirstRegion(), r.FirstRegion()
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
	g.State.StartCounters(r, nil)
	g.Hooks.entries = map[*game.Entry]*roll.ActiveTrait{}
	g.clearTurn()
	return g
}

// Of returns the engine of a game, or nil if it is played by commands alone.
func Of(base *game.Game) *Engine {
	g, _ := base.Engine.(*Engine)
	return g
}

// Turn implements game.Engine.
func (g *Engine) Turn(first bool) {
	g.clearTurn()
	switch s := g.State; {
	case s.Unformed:
		g.open()
		g.FinishTurn()
		if s.HasRival() {
			g.passPlay() // The first party makes the first move.
		}
		return
	case first:
		g.open()
	case s.MustPass():
		g.passPlay()
		return
	case len(s.Next) > 0 && (s.Fighters() > 0 || strings.HasPrefix(s.Next[0], g.Rules.Phases.Name+".")):
		g.Story.playNext()
	case s.Fighters() == 0:
		g.Party.startAgain()
	default:
		g.Game.Ask(g.freePrompt())
	}
	g.FinishTurn()
}

// FinishTurn plays what waits for the end of a turn.
func (g *Engine) FinishTurn() {
	g.Story.PlayLimits()
	g.Dungeons.moveToDestination()
	g.Quests.checkConditions()
	g.Dungeons.moveToDestination()
	g.Money.splitPot()
	g.Story.PlayLimits()
	g.Dungeons.moveToDestination()
	g.Party.reconcileMembers()
}

// clearTurn drops all that belongs to a turn, which may have been cut short.
func (g *Engine) clearTurn() {
	g.State.Encounter, g.State.Gate, g.State.Reached = nil, nil, nil
	g.turn = turnState{selves: map[roll.ActiveTrait]*roll.ActiveTrait{}}
	g.Traits.RebuildMask()
}

// CutTurnShort ends the turn, from however deep. It does not return.
func (g *Engine) CutTurnShort() {
	if g.State.Encounter != nil {
		g.Gear.tidyAfterFight(false)
		g.Encounters.endSpans()
	}
	g.turn.losing = 0
	for _, q := range g.State.Quests {
		if q.Finishing {
			g.Quests.End(q, state.QuestDone)
		}
	}
	g.Money.splitPot()
	g.Story.PlayLimits()
	g.clearTurn()
	g.Game.EndTurn()
}

func (g *Engine) open() {
	s := g.State
	if s.Number == 1 {
		g.Game.Tell(facts.PlayPassed{Number: s.Number})
	}
	s.Unformed = false
	if s.Lineup == nil {
		s.Lineup = g.Party.askLineup()
	}
	g.Party.Assemble(s.Lineup)
	if len(s.Party) > 0 {
		s.Founder = s.Party[0].Name
	}
	g.Game.RunOpening()
	if s.Trail == nil {
		s.Trail = []string{s.Region.ID}
		g.Game.NoteReached(&s.Region.Head, "")
	}
	if town := g.Rules.Party.Town; town != nil {
		s.Town, s.Resting = town, true
		g.Game.NoteReached(&town.Head, "")
	}
	g.Hooks.fire(rules.GameStart, &roll.Scene{}, nil)
	if g.Rules.Party.Town == nil {
		g.Travel.StartOuting()
	}
}

// Saved implements game.Engine.
func (g *Engine) Saved() (json.RawMessage, error) { return json.Marshal(g.State) }

// Restore implements game.Engine.
func (g *Engine) Restore(saved json.RawMessage) error {
	s, err := state.Restore(g.Game, saved)
	if err == nil {
		*g.State = *s
		g.startAfresh()
	}
	return err
}

// Checkpoint implements game.Engine.
func (g *Engine) Checkpoint() (rewind func()) {
	kept := g.State.Clone()
	return func() {
		*g.State = *kept.Clone()
		g.startAfresh()
	}
}

// startAfresh resets all that the engine remembers outside the state. It is called once the state has been replaced.
func (g *Engine) startAfresh() {
	g.Encounters.Last = nil
	g.Travel.eventful = false
	g.Story.unasked = 0
	g.clearTurn()
}

// Roll implements game.Engine.
func (g *Engine) Roll(e *dice.Expr, p dice.Purpose, vars dice.Vars) (int, dice.Throw) {
	return g.Dice.Throw(e, roll.For{Purpose: p.ID, Name: p.What}, vars)
}

// Pick implements game.Engine.
func (g *Engine) Pick(table *game.Table, modifier int) game.Described {
	return g.Story.rollRow(table, modifier)
}

// tellText tells an entry's own text.
func tellText(base *game.Game, e *game.Entry) { base.Tell(game.Narration{Text: e.Text, Of: e}) }

// blame returns an error that points at the line of the entry which caused it.
func blame(e *game.Entry, format string, args ...any) error {
	var faults pack.Faults
	faults.Addf(e.Node.Pos, format, args...)
	return faults[0]
}

// reveal has the party come to know of the entry, room or choice with a key, which is about to be played.
func (g *Engine) reveal(key string) {
	if g.StopAtUnknown != nil && !g.Game.Knows(key) {
		g.StopAtUnknown()
	}
	g.Game.Learn(key)
}
