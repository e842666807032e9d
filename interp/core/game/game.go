package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A Game is one campaign in play.
type Game struct {
	*session.Session
	Content  *Content
	Progress Progress
	// Engine is the rules of play.
	Engine Engine
	API    *script.API
	// Skipped holds the names of scripts that the player has switched off.
	Skipped map[string]bool
	// KnowsAll is set in a game that an author's tool plays, from which nothing is hidden.
	KnowsAll bool
	// Typist is the pack whose rule case is being played, if one is. An id in its lines means that pack's own entry.
	Typist *pack.Pack
	// TakesDefaults has questions take their defaults unasked, until the turn ends.
	TakesDefaults bool
	// Missing lists, in words, what a restored game names and its packs no longer have.
	Missing []string
	// Observe, if set, is told of each entry that comes into play, and of which
	// part: a row, a hook, an ending, or "" for the entry as a whole.
	Observe func(e *pack.Head, part string)

	// Print, if set, is given each line that a script prints, after the file and the line number.
	Print func(line string)
	// Ventured, if set, is called when a script calls game:outcome.
	Ventured func(won bool, reward int)

	settings map[string]string
	// hookVM runs the hooks that play. viewVM runs the hooks that may only look.
	hookVM, viewVM *script.VM
	command        *typedCommand
	// caller is the entry whose script is running, if one is.
	caller *pack.Head
	// reached holds the entries that have come into play in this turn.
	reached map[*pack.Head]bool
}

// An Engine is the part of a game that a Rulebook plays.
type Engine interface {
	// Turn plays one turn. first is set for the turn that begins the game.
	Turn(first bool)
	// Saved returns the engine's state, and Restore takes it back between turns.
	Saved() (json.RawMessage, error)
	Restore(json.RawMessage) error
	// Checkpoint returns a function that puts the state back as it is now, between turns.
	Checkpoint() (rewind func())
	// OutlivesLoss is told that the game is lost, and reports whether it goes on for another player.
	OutlivesLoss() bool
	Asides(*session.Question, *session.Menu)
	// Spellings lists the folded names that the player has given to an id.
	Spellings(id string) []string
	// Words lists the commands of the free prompts.
	Words() []string
	// Roll rolls dice for a script, and Pick rolls on a table.
	Roll(e *dice.Expr, p dice.Purpose, v dice.Vars) (int, dice.Throw)
	Pick(t *Table, modifier int) Described
}

// Progress is the state that every game has, whatever its engine.
type Progress struct {
	Begun  bool   `json:"begun"`
	Result string `json:"result,omitempty"`
	// Reason says why the game ended: in a pack's own words, or as the KIND.ID of the entry that ended it.
	Reason string `json:"reason,omitempty"`
	// Turns counts the turns that have begun, since Norn began to count them.
	Turns     int           `json:"turns,omitempty"`
	Edited    bool          `json:"edited,omitempty"`
	Stores    script.Stores `json:"stores,omitempty"`
	Chronicle []Deed        `json:"chronicle"`
	// Met lists the keys of Content.Hidden that the party has come to know, sorted.
	Met []string `json:"met,omitempty"`
	// Drawn lists the cards that are out of their decks, sorted. Each is the keys of the deck and of the card.
	Drawn []string `json:"drawn,omitempty"`
	// Flavour is a second generator for picking names and the like, so that those never change the dice.
	Flavour dice.Generator `json:"flavour"`
}

// The results of a game.
const (
	Won  = "won"
	Lost = "lost"
)

// New returns a game that has not begun. Settings come from ReadSettings.
func New(c *Content, seed uint64, settings map[string]string) *Game {
	g := &Game{
		Content:  c,
		settings: settings,
		API:      script.NewAPI(),
		reached:  map[*pack.Head]bool{},
		Progress: Progress{Flavour: dice.NewGenerator(seed, 1)},
	}
	g.Session = session.New(g, seed)
	g.Phrases = c.Phrases
	g.hookVM = script.NewVM(g.API, g)
	g.viewVM = script.NewViewer(g.API)
	g.hookVM.Print = g.showPrinted
	g.viewVM.Print = g.showPrinted
	g.defineAPI()
	g.Engine = (companion{g})
	if c.Rulebook != nil {
		g.Engine = c.Rulebook.Start(g)
	}
	return g
}

func (g *Game) showPrinted(path string, line int, printed string) {
	if g.Print != nil {
		g.Print(fmt.Sprintf("%s:%d: %s", path, line, printed))
	}
}

// Turn implements session.Game.
func (g *Game) Turn() {
	g.ForgetScripts()
	clear(g.reached)
	first := !g.Progress.Begun
	g.Progress.Begun = true
	g.Progress.Turns++
	g.Engine.Turn(first)
}

// Moment returns a number that grows as the game goes on, and goes back when play is taken back.
func (g *Game) Moment() int64 {
	const longestTape = 1_000_000
	return int64(g.Progress.Turns)*longestTape + int64(g.TapeLength())
}

// ForgetScripts clears what scripts remember from the last turn.
func (g *Game) ForgetScripts() {
	g.hookVM.Reset()
	g.command, g.TakesDefaults = nil, false
}

// RunOpening calls the script of [rules.game].
func (g *Game) RunOpening() {
	if s := g.Content.Opening.Script.Script; s != nil {
		g.Call(s, RunHook, &Self{Entry: &Entry{Head: pack.Head{Kind: pack.RulesKind, ID: "game"}}, game: g}, nil)
	}
}

// Result implements session.Game.
func (g *Game) Result() string { return g.Progress.Result }

// Finish ends the game as Won or Lost, for a reason as Progress has it. It does not return.
func (g *Game) Finish(result, reason string) {
	g.hookVM.Flush()
	if result != Lost || !g.Engine.OutlivesLoss() {
		g.Progress.Result = result
		g.Progress.Reason = reason
	}
	g.EndTurn()
}

// EndTurn abandons the rest of the turn, and keeps what scripts have stored.
func (g *Game) EndTurn() {
	g.hookVM.Flush()
	g.Session.EndTurn()
}

type snapshot struct {
	Progress
	// Settings is the house rules that the turn is played by.
	Settings map[string]string `json:"settings,omitempty"`
	Engine   json.RawMessage   `json:"engine,omitempty"`
}

// Snapshot implements session.Game.
func (g *Game) Snapshot() (json.RawMessage, error) {
	saved, err := g.Engine.Saved()
	if err != nil {
		return nil, err
	}
	return json.Marshal(snapshot{g.Progress, g.settings, saved})
}

// Restore implements session.Game.
func (g *Game) Restore(saved json.RawMessage) error {
	var s snapshot
	if err := json.Unmarshal(saved, &s); err != nil {
		return fmt.Errorf("the saved state cannot be read: %w", err)
	}
	g.Progress = s.Progress
	g.settings, _ = g.Content.KeepSettings(s.Settings)
	g.followRenames()
	g.learnChronicled()
	return g.Engine.Restore(s.Engine)
}

// Checkpoint returns a function that puts the game back as it is now, any number of times.
// It is for a simulator, between turns, and leaves the dice alone.
func (g *Game) Checkpoint() (rewind func()) {
	base := g.Progress
	rewindEngine := g.Engine.Checkpoint()
	base.Stores = maps.Clone(base.Stores)
	base.Chronicle = slices.Clip(base.Chronicle)
	return func() {
		g.ForgetScripts()
		g.Progress = base
		g.Progress.Stores = maps.Clone(base.Stores)
		rewindEngine()
	}
}

// Spellings implements session.Game.
func (g *Game) Spellings(id string) []string {
	return append(g.Engine.Spellings(id), g.Content.spellings[id]...)
}

// NoteReached tells the observer, if any, that part of an entry came into play.
func (g *Game) NoteReached(e *pack.Head, part string) {
	if g.Observe != nil {
		g.Observe(e, part)
	}
	if !g.Unrecorded && part == "" {
		g.reached[e] = true
	}
	if part == "" && len(g.Content.Hidden) > 0 {
		g.Learn(e.Key())
	}
}

// InPlay lists the KIND.ID of the entries that this turn has brought into play.
func (g *Game) InPlay() []string {
	if g.Rewinding() {
		return nil
	}
	return slices.Sorted(slices.Values(text.Each(slices.Collect(maps.Keys(g.reached)), (*pack.Head).Key)))
}

// Call runs a hook that s has, unless the player has skipped s.
func (g *Game) Call(s *Script, hook string, self Scripted, arg script.Object) {
	if !g.Skipped[s.Name] {
		g.NoteReached(self.Heading(), hook)
		defer g.calling(self)()
		g.hookVM.Call(&s.Script, hook, self, arg)
	}
}

// LookAfresh resets the scripts of the hooks that only look. Call it once for each menu, before any call of Barred.
func (g *Game) LookAfresh() { g.viewVM.Reset() }

// Barred runs a script's hook `barred`, and returns its reason if it gives one. If the hook fails, the failure is the
// reason, and the game is left as it was.
func (g *Game) Barred(s *Script, self Scripted, arg script.Object) session.Refusal {
	why, failure := g.look(s, BarredHook, self, arg)
	if failure == nil {
		return session.Because(why)
	}
	if !g.HasListener() {
		g.Fail(failure) // Nobody would read the reason.
	}
	return session.Because("its script has failed: " + withCure(failure).Error())
}

func withCure(failure *script.Failure) error {
	return fmt.Errorf("%w%s; mend it and `reload`, or `skip %s`", failure, calledFrom(failure), failure.Script.Name)
}

// look runs a hook that may only look, and returns its result as text.
func (g *Game) look(s *Script, hook string, self Scripted, arg script.Object) (result string, failure *script.Failure) {
	if g.Skipped[s.Name] {
		return "", nil
	}
	g.NoteReached(self.Heading(), hook)
	defer g.calling(self)()
	failure = g.viewVM.Try(func() { result = g.viewVM.Call(&s.Script, hook, self, arg).Printed() })
	return result, failure
}

// DropStore empties a store for good.
func (g *Game) DropStore(store script.Store) { g.hookVM.Drop(store) }

// A Scripted is what a hook receives as self.
type Scripted interface{ Heading() *pack.Head }
