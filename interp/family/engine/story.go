package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

const (
	// maxRerolls bounds the search for a row that is not used up.
	maxRerolls = 1000
	// maxUnasked is the most entries that can be played between two questions. A whole turn counts as turnsWorth
	// entries.
	maxUnasked, turnsWorth = 10_000, 100
)

// Story plays entries: it rolls on tables, and does what their rows and effects say.
type Story struct {
	kit
	// unasked counts the entries played since the question numbered lastAsked.
	unasked, lastAsked int
}

// Treasure makes some treasure rolls. Money goes in the pot.
func (s *Story) Treasure(rolls rules.Treasure) {
	for i := range rolls {
		if table := s.rules.Foes.Treasure; table != nil && s.state.Fighters() > 0 {
			s.RollTable(table, s.treasureModifier(&rolls[i]))
		}
	}
}

func (s *Story) treasureModifier(written *dice.Expr) int {
	return s.dice.Amount(written, roll.For{Role: roll.TreasureModifier, Purpose: "treasure"}, dice.Vars{})
}

// Play plays an entry as a table's row would: a monster is met, an item is found, a quest begins, and so on.
func (s *Story) Play(entry game.Described) {
	s.within(entry.About(), func() { s.playByKind(entry) })
}

func (s *Story) playByKind(entry game.Described) {
	s.noteEntry(entry)
	switch g := s.engine; entry := entry.(type) {
	case *game.Table:
		s.RollTable(entry, 0)
	case *rules.Monster:
		g.Encounters.Meet(entry)
	case *rules.Event:
		s.playEvent(entry, contextOf(&entry.Entry, Use{}))
	case *rules.Dungeon:
		s.Queue(entry)
	case *rules.Town:
		g.Town.approach(entry)
	case *rules.Item:
		g.Gear.OfferFound(entry)
	case *rules.Quest:
		g.Quests.Start(entry)
	case *rules.Region:
		g.Travel.MoveTo(entry, true)
	case *rules.Class:
		if g.Party.Full() {
			s.game.Tell(facts.LimitReached{Left: &entry.Entry, Limit: MaxMembers, Of: facts.OfMembers})
		} else {
			g.Party.Join(rules.Recruit{Class: entry, Level: 1})
		}
	case *rules.Trait:
		s.Grant(&s.state.Common.Holder, entry)
	default:
		tellText(s.game, entry.About())
	}
}

// PlayFor plays an entry for one hero, who gains its traits and items and is the
// target of its effects.
func (s *Story) PlayFor(h *state.Hero, entry game.Described) { s.playFor(h, entry, false) }

// playFor plays an entry for one hero. If personal is set, the entries that it leads to are played for that hero too.
func (s *Story) playFor(h *state.Hero, entry game.Described, personal bool) {
	if entry != nil {
		s.within(entry.About(), func() { s.playByKindFor(h, entry, personal) })
	}
}

func (s *Story) playByKindFor(h *state.Hero, entry game.Described, personal bool) {
	s.noteEntry(entry)
	switch entry := entry.(type) {
	case *game.Table:
		s.playFor(h, s.rollRow(entry, 0), personal)
	case *rules.Trait:
		s.engine.Party.Grant(h, entry)
	case *rules.Item:
		s.engine.Gear.Give(h, entry, true)
	case *rules.Event:
		o := contextOf(&entry.Entry, Use{Hero: h, Target: h})
		o.personal = personal
		s.playEvent(entry, o)
	default:
		s.Play(entry)
	}
}

// noteEntry notes that an entry comes into play. An event does so only once its conditions are found to hold.
func (s *Story) noteEntry(entry game.Described) {
	if _, isEvent := entry.(*rules.Event); !isEvent {
		s.engine.reveal(entry.Heading().Key())
		s.game.NoteReached(entry.Heading(), "")
	}
}

func (s *Story) playEvent(event *rules.Event, o effectContext) {
	if !s.applies(&event.Effect, &o) {
		return
	}
	s.engine.reveal(event.Key())
	s.game.NoteReached(&event.Head, "")
	if event.Once.Span == rules.OneGame {
		s.state.Replace(event, nil)
	} else {
		s.state.MarkUsed(event.Once, event.Key())
	}
	tellText(s.game, &event.Entry)
	s.play(&event.Effect, o)
	if event.Script.Script != nil && s.state.Fighters() > 0 {
		s.engine.Hooks.callEntry(&event.Entry, game.RunHook, new(o.Use))
	}
}

// Queue has a later turn play an entry.
func (s *Story) Queue(entry game.Described) {
	if len(s.state.Next) < rules.MaxParts {
		s.state.Next = append(s.state.Next, entry.Heading().Key())
	}
}

// StartPhase ends the turn, and has the next begin a phase. It does not return.
func (s *Story) StartPhase(phase *rules.Phase) {
	s.state.Next = slices.Insert(s.state.Next, 0, phase.Key())
	s.engine.CutTurnShort()
}

// playNext plays the first entry that was queued.
func (s *Story) playNext() {
	next := s.rules.Content.Find(s.state.Next[0])
	s.state.Next = s.state.Next[1:]
	if next == nil {
		return // A pack has removed it since the game was saved.
	}
	s.guardAgainstLoop(next.About(), turnsWorth)
	switch next := next.(type) {
	case *rules.Phase:
		s.state.Phase = next
		s.traits.AddToMask(&next.Carrier)
		s.game.NoteReached(&next.Head, "")
		s.game.Tell(facts.ChapterBegun{Phase: next})
		tellText(s.game, &next.Entry)
		s.engine.Hooks.fire(rules.PhaseStart, &roll.Scene{}, nil)
	case *rules.Town:
		s.engine.Town.enter(next)
	case *rules.Dungeon:
		s.engine.Dungeons.Enter(next, nil)
	default:
		s.engine.Encounters.MeetRow(next)
	}
}

// within calls play, which plays an entry inside whatever is being played. It fails the turn if entries lead to each
// other without end.
func (s *Story) within(e *game.Entry, play func()) {
	s.guardAgainstLoop(e, 1)
	s.turn.depth++
	if s.turn.depth > rules.MaxDepth {
		s.game.Fail(blame(e, "tables and events lead to each other without end, at %s; the limit is %d deep", e.ID,
			rules.MaxDepth))
	}
	play()
	s.turn.depth--
}

// guardAgainstLoop counts some entries as played, and fails the turn if too many have been played since the last
// question. That catches the loops which branch or which queue new turns, and so never nest deeply.
func (s *Story) guardAgainstLoop(e *game.Entry, played int) {
	if s.game.Questions() != s.lastAsked {
		s.lastAsked = s.game.Questions()
		s.unasked = 0
	}
	s.unasked += played
	if s.unasked > maxUnasked {
		s.game.Fail(blame(e, "%s is played without end; the limit is %d entries, or %d turns, with no question", e.ID,
			maxUnasked, maxUnasked/turnsWorth))
	}
}
