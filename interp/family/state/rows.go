package state

import (
	"norn/interp/core/game"
	"norn/interp/family/rules"
)

// rerolled stands in State.Replaced for a row that is rolled again.
const rerolled = "reroll"

// Replace makes every row that gives one entry give another instead. If the other is nil, those rows are rolled again.
func (s *State) Replace(entry, other game.Described) {
	key := rerolled
	if other != nil {
		key = other.Heading().Key()
	}
	set(&s.Replaced, entry.Heading().Key(), key)
}

// IsOver reports whether an entry is an event that happens only once, and has happened.
func (s *State) IsOver(entry game.Described) bool {
	switch event, is := entry.(*rules.Event); {
	case !is || event.Once.Span == "":
		return false
	case event.Once.Span == rules.OneGame:
		return s.Replaced[event.Key()] == rerolled
	default:
		return s.WasUsed(event.Once, event.Key())
	}
}

// WasUsed reports whether a once-only event or choice, which is counted under a key, has happened.
func (s *State) WasUsed(once rules.Once, key string) bool {
	return once.Span != "" && s.World.Used[once.Span.UseKey(key)] > 0
}

// MarkUsed records that a once-only event or choice has happened.
func (s *State) MarkUsed(once rules.Once, key string) {
	if once.Span != "" {
		s.World.Used.Add(once.Span.UseKey(key), 1)
	}
}

// CurrentEntry returns the entry that now stands in the place of a row's printed entry, or nil if the row is used up.
func (s *State) CurrentEntry(c *game.Content, entry game.Described) game.Described {
	for i := 0; i < rules.MaxDepth && len(s.Replaced) > 0; i++ {
		other, replaced := s.Replaced[entry.Heading().Key()]
		if other == rerolled {
			return nil
		}
		if !replaced || c.Find(other) == nil {
			break
		}
		entry = c.Find(other)
	}
	switch entry := entry.(type) {
	case *game.Entry:
		return nil // It is game.Reroll.
	case *rules.Monster:
		if len(s.Survivors(entry)) == 0 {
			return nil
		}
	case *rules.Event:
		if s.IsOver(entry) {
			return nil
		}
	case *rules.Quest:
		if !entry.Repeats && s.QuestState(entry) != "" {
			return nil
		}
	}
	return entry
}

// Survivors lists the monsters of a group that have not been slain for good.
func (s *State) Survivors(m *rules.Monster) []*rules.Monster {
	if len(s.Slain) == 0 {
		return m.Group()
	}
	return Only(m.Group(), func(member *rules.Monster) bool { return !member.Once || s.Slain[member.ID] == 0 })
}
