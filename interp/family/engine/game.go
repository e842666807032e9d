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

// A Game is a campaign played by the family's rules. It takes turns, and each other job
// has an owner.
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
}

// A kit is what every owner works with. It has no methods.
type kit struct {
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
	k := kit{g, base, r, g.State, g.Traits, g.Dice, g.Fitter}
	g.Party.kit, g.Gear.kit, g.Money.kit, g.Encounters.kit, g.Fight.kit, g.Travel.kit = k, k, k, k, k, k
	g.Town.kit, g.Dungeons.kit, g.Quests.kit, g.Actions.kit, g.Story.kit, g.Hooks.kit = k, k, k, k, k, k
	g.Hooks.selves, g.Hooks.entries = map[roll.Held]*roll.Held{}, map[*game.Entry]*roll.Held{}
	g.Fight.makeQuestions()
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
		g.Base.Ask(g.freePrompt()).Do()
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

// clearTurn drops what the owners hold within a turn, which may have been cut short.
func (g *Game) clearTurn() {
	g.State.Encounter, g.State.Gate = nil, nil
	g.Encounters.outer, g.Fight.bout = nil, bout{blows: g.Fight.blows[:0]}
	g.Money.pot, g.Story.depth, g.Party.mourning = 0, 0, 0
	g.Encounters.staged, g.Dungeons.bound, g.Story.asking, g.Story.rows = nil, destination{}, nil, g.Story.rows[:0]
	clear(g.Hooks.selves)
	g.Traits.Survey()
}

// CutTurnShort ends the turn, from however deep. It does not return.
func (g *Game) CutTurnShort() {
	if g.State.Encounter != nil {
		g.Gear.tidyAfterFight(false)
		g.Encounters.endSpans()
	}
	g.Party.mourning = 0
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
	if g.Hooks.fire(rules.GameStart, &roll.Scene{}, nil); g.Rules.Party.Town == nil {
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
	kept, pool := g.State.Clone(), new(state.Pool)
	return func() {
		kept.CopyTo(g.State, pool)
		g.Encounters.spare = g.Encounters.Last
		g.startAfresh()
	}
}

// startAfresh follows the state's being replaced.
func (g *Game) startAfresh() {
	g.Encounters.Last, g.Travel.eventful, g.Story.unasked = nil, false, 0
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

// tell reports a fact.
func tell[F session.Fact](base *game.Game, fact F) { session.Tell(base.Session, fact) }

// tellText tells an entry's own text.
func tellText(base *game.Game, e *game.Entry) { tell(base, game.Story{Text: e.Text}) }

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
