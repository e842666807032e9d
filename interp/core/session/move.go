package session

import (
	"cmp"
	"slices"
	"strings"
)

// A Move is what an option does: who, which verb, and at what. Each part is an id, and
// any may be absent. The line that a player types is derived from it.
type Move struct {
	Hero   string `json:"hero"`
	Verb   string `json:"verb"`
	Target string `json:"target"`
	// Detail is whatever else it takes, such as a second item.
	Detail string `json:"detail"`
	Order  Order  `json:"order"`
}

// An Order is the order in which the parts of a move are typed.
type Order uint8

// The orders, with an example of each.
const (
	VerbFirst   Order = iota // orders ada throw
	HeroFirst                // ada swap axe shield
	ItemFirst                // pass axe ada bo
	DetailFirst              // ada throw offhand foes
)

// Given reports whether there is a move at all.
func (m Move) Given() bool { return m.Verb != "" || m.Hero != "" }

func (m Move) parts() [4]string {
	switch m.Order {
	case HeroFirst:
		return [...]string{m.Hero, m.Verb, m.Target, m.Detail}
	case ItemFirst:
		return [...]string{m.Verb, m.Target, m.Hero, m.Detail}
	case DetailFirst:
		return [...]string{m.Hero, m.Verb, m.Detail, m.Target}
	default:
		return [...]string{m.Verb, m.Hero, m.Target, m.Detail}
	}
}

// Line returns the move as it is typed.
func (m Move) Line() string {
	parts := m.parts()
	return strings.Join(slices.DeleteFunc(parts[:], func(part string) bool { return part == "" }), " ")
}

// Word returns the first word of its line.
func (m Move) Word() string {
	parts := m.parts()
	return cmp.Or(parts[:]...)
}

// cut reports whether a line begins with the move's own line, and returns the rest of it.
func (m Move) cut(line string) (rest string, is bool) {
	for _, part := range m.parts() {
		if part == "" {
			continue
		}
		line, is = strings.CutPrefix(line, part)
		if !is || line != "" && line[0] != ' ' {
			return "", false
		}
		line = strings.TrimPrefix(line, " ")
	}
	return line, true
}
