package roll

import (
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// IsElsewhere reports whether a member, who may be nil, takes no part in what the party does. If the modifier that says
// so has a condition on places or members, the condition sees the whole party.
func (f *InForce) IsElsewhere(h *state.Hero) bool {
	if h == nil || !f.Touches(rules.ToTakePart) || f.placing {
		return false
	}
	f.placing = true
	elsewhere := f.Forbids(rules.ToTakePart, &Scene{Hero: h})
	f.placing = false
	return elsewhere
}

// Present lists the members who take part, in marching order. The list must not be changed.
func (f *InForce) Present() []*state.Hero { return f.PresentAmong(f.State.Party) }

// PresentAmong lists those of some members who take part. The list must not be changed.
func (f *InForce) PresentAmong(members []*state.Hero) []*state.Hero {
	if !f.Touches(rules.ToTakePart) {
		return members
	}
	return state.Only(members, func(h *state.Hero) bool { return !f.IsElsewhere(h) })
}

// Outnumbering reports whether more fighters take part than there are foes.
func (f *InForce) Outnumbering() bool {
	return f.State.Encounter != nil && f.State.Encounter.Left() < count(f.Present(), (*state.Hero).Fights)
}
