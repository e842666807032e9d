package engine

import (
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A Game is a campaign played by the family's rules.
type Game struct {
	*game.Game
	Rules *Rules
	State
	turnState

	reuse

	// unasked counts the entries played since the question numbered lastAsked.
	unasked, lastAsked int

	// version moves on whenever auras must be rebuilt.
	version int
	traits  aura
	// anyStats and anyHooks cover every aura in play, and are all ones while stale.
	anyStats, anyHooks uint64
	stale              bool
	// levelOf is Hero.Level. Conditions call it through this field because a static
	// cycle back to modifiers would move every roll's scratch space to the heap.
	levelOf   func(*Hero) int
	knownOdds map[dice.Key]dice.Odds
	// The questions of a fight are made once, since a simulator asks millions.
	engage, round session.Question
	split         split
}

// Start implements game.Rulebook.
func (r *Rules) Start(base *game.Game) game.Engine {
	g := &Game{Game: base, Rules: r, levelOf: (*Hero).Level, knownOdds: map[dice.Key]dice.Odds{}}
	g.changed()
	g.Region, g.Home = r.FirstRegion(), r.FirstRegion()
	g.engage, g.round, g.split.question = g.engageQuestion(), g.roundQuestion(), g.splitQuestion()
	g.defineAPI()
	return g
}

// Of returns the engine of a game, or nil if it is played by commands alone.
func Of(base *game.Game) *Game {
	g, _ := base.Engine.(*Game)
	return g
}

// The free prompts.
const (
	MapPrompt  = "map"
	RoadPrompt = "road"
	TownPrompt = "town"
)

// Turn implements game.Engine.
func (g *Game) Turn(first bool) {
	g.clearTurn()
	switch {
	case first:
		g.open()
	case len(g.Next) > 0 && (g.Fighters() > 0 || strings.HasPrefix(g.Next[0], g.Rules.Phases.Name+".")):
		g.playNext()
	case g.Fighters() == 0:
		g.startAgain()
	default:
		g.Ask(g.freePrompt()).Do()
	}
	g.splitPot()
	g.settleParty()
}

// clearTurn tidies up after a turn that a script or the end of a phase cut short.
func (g *Game) clearTurn() {
	if g.Encounter != nil || g.gate != nil {
		g.changed()
	}
	g.Encounter, g.gate, g.leaving, g.pot, g.depth, g.busy = nil, nil, nil, 0, 0, 0
	g.foesInPlay = g.foesInPlay[:0]
	g.goStale()
}

// cutTurnShort cuts the turn short, from however deep.
func (g *Game) cutTurnShort() {
	if g.Encounter != nil {
		g.tidyAfterFight(false)
		g.endEncounterSpans()
	}
	g.busy = 0
	for _, e := range g.Quests {
		if e.finishing {
			g.endQuest(e, QuestDone)
		}
	}
	g.splitPot()
	g.clearTurn()
	g.EndTurn()
}

func (g *Game) open() {
	if g.Lineup == nil {
		g.askLineup()
	}
	g.muster(g.Lineup)
	if len(g.Party) > 0 {
		g.Founder = g.Party[0].Name
	}
	g.RunOpening()
	if g.Trail == nil {
		g.Trail = []string{g.Region.ID}
	}
	g.fire(gameStart, &scene{}, nil)
	g.startOuting()
}

func (g *Game) playNext() {
	next := g.Content.Find(g.Next[0])
	g.Next = g.Next[1:]
	if next != nil {
		g.checkHeadway(next.About(), turnsWorth)
	}
	switch next := next.(type) {
	case nil: // A pack has removed it since the game was saved.
	case *Phase:
		g.Phase = next
		g.changed()
		g.Reach(&next.Head, "")
		g.Write(game.ChapterDeed, next.Name)
		g.tellText(&next.Entry)
		g.fire(phaseStart, &scene{}, nil)
	case *Town:
		g.enter(next)
	default:
		g.meetRow(next)
	}
}

// queue has a later turn play an entry.
func (g *Game) queue(entry game.Described) {
	if len(g.Next) < maxParts {
		g.Next = append(g.Next, entry.Heading().Key())
	}
}

// startPhase ends the turn, and has the next begin a phase.
func (g *Game) startPhase(phase *Phase) {
	g.Next = slices.Insert(g.Next, 0, phase.Key())
	g.cutTurnShort()
}

func (g *Game) tellText(e *game.Entry) {
	if e.Text != "" {
		g.Tell(session.Event{Kind: "story", Text: e.Text})
	}
}

func (g *Game) freePrompt() *session.Question {
	q := &session.Question{ID: MapPrompt, Free: true, Notes: g.mapNotes}
	own := g.mapMenu
	switch {
	case g.Town != nil:
		q.ID, q.Notes, own = TownPrompt, g.townNotes, g.townMenu
		q.Default = session.Option{ID: "leave", Text: "set out again", Do: g.leave}
	case g.Journey != nil:
		q.ID, q.Notes, own = RoadPrompt, nil, g.roadMenu
		q.Default = session.Option{ID: "onward", Text: "roll for the journey", Do: g.onward}
	default:
		q.Default = g.mapDefault()
	}
	if g.Heard() {
		q.Text = g.Where() + "."
	}
	q.Menu = func(m *session.Menu) {
		g.GiveWay(m, own)
		g.actionMenu(m, q.ID)
		g.GiveWay(m, g.gearMenu)
		g.Commands(m)
		if m.Whole {
			g.GiveWay(m, g.questMenu)
			g.GiveWay(m, g.editMenu)
		}
	}
	if word := q.Default.ID; g.Content.Commands.Get(word) != nil {
		q.Default = session.Option{}
		options := q.Options()
		if i := slices.IndexFunc(options, func(o session.Option) bool { return o.ID == word }); i >= 0 {
			q.Default = options[i]
		}
	}
	if q.Default.ID == "" {
		q.Default = g.wayOut(q)
	}
	return q
}

// wayOut is the default in a region with nothing to explore.
func (g *Game) wayOut(q *session.Question) session.Option {
	if options := q.Options(); len(options) > 0 {
		return options[0]
	}
	return session.Option{ID: "home", Text: "go back to " + g.Home.Name, Do: func() { g.moveTo(g.Home, false) }}
}

// Where says where the party is.
func (g *Game) Where() string {
	switch {
	case g.Town != nil && g.Journey != nil:
		return g.Town.Name + ", on the way to " + g.Journey.To.Name
	case g.Town != nil:
		return g.Town.Name + " in " + g.Region.Name
	case g.Journey != nil && g.Journey.Sea:
		return "At sea from " + g.Region.Name + " to " + g.Journey.To.Name
	case g.Journey != nil:
		return "On the road from " + g.Region.Name + " to " + g.Journey.To.Name
	}
	return g.Region.Name
}

// Words implements game.Engine.
func (g *Game) Words() []string {
	const always = "explore travel onward abandon equip offhand stow drop pass rename meet goto enlist trigger give grant revoke set"
	return append(g.townVerbs(), strings.Fields(always)...)
}

// Whereabouts implements game.Engine.
func (g *Game) Whereabouts() string {
	if g.Trail == nil {
		return "" // The opening has yet to place the party.
	}
	return g.Region.ID
}

// here returns the region that the party is in, or nil on a journey.
func (g *Game) here() *Region {
	if g.Journey != nil {
		return nil
	}
	return g.Region
}

// town returns the town that the party is in or at the gate of, or nil.
func (g *Game) town() *Town {
	if g.gate != nil {
		return g.gate
	}
	return g.Town
}

// Spellings implements game.Engine.
func (g *Game) Spellings(id string) []string {
	var names []string
	for _, h := range g.Party {
		if h.ID == id {
			names = append(names, text.Fold(h.Name))
		}
		for _, gear := range h.Gear {
			if h.handle(gear) == id {
				names = append(names, text.Fold(gear.Title()))
			}
		}
	}
	return names
}

// Asides implements game.Engine.
func (g *Game) Asides(q *session.Question, m *session.Menu) {
	if !m.Whole {
		return
	}
	g.ordersMenu(m)
	if !q.Free && q != &g.round && q.ID != aidQuestion && q.ID != session.DiceQuestion && g.busy == 0 {
		for _, option := range g.anyTimeActions(nil) {
			do := option.Do
			option.Aside, option.Hidden, option.Do = true, true, func() {
				underWay := g.Encounter != nil && g.Encounter.Outcome == ""
				do()
				q.Moot = underWay && g.Encounter.Outcome != "" || g.Fighters() == 0
			}
			m.Add(option)
		}
	}
}

// choose asks a question with a fixed list of options, and carries out the answer.
// The first option is the default. If it is the only one, nothing is asked.
func (g *Game) choose(q *session.Question, options ...session.Option) {
	if game.Offer(q, options, "") {
		g.Choose(q)
	}
}

// sayf returns formatted text if anybody listens, and otherwise spares the work.
func (g *Game) sayf(format string, args ...any) string {
	if !g.Heard() {
		return ""
	}
	return fmt.Sprintf(format, args...)
}
