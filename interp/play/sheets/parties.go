package sheets

import (
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

// PartyName names one of several parties, by its number and its first hero.
func (w wording) PartyName(number int, founder string) string {
	return w.Say("party_name", with("number", number), with("hero", founder))
}

// ofParties words the facts of a game with several parties.
func (n Narrator) ofParties(fact session.Fact) string {
	switch f := fact.(type) {
	case facts.PlayPassed:
		return n.Say("play_passed", with("party", n.PartyName(f.Number, f.Founder)))
	case facts.PartyOut:
		return n.Say("party_out", with("party", n.PartyName(f.Number, f.Founder)))
	case facts.FoundDead:
		return n.Say("found_dead", with("foe", f.Monster.Name))
	}
	return ""
}

// WhoseTurn says which party is playing. It is empty in a game with one.
func (n Narrator) WhoseTurn() string {
	if n.engine == nil || n.state.Number == 0 {
		return ""
	}
	return n.Say("whose_turn", with("number", n.state.Number))
}

// turnNotes says which of several parties is playing, and where each other one waits.
func (n Narrator) turnNotes() []string {
	notes := given(either(n.Cards, "", n.Sentence(n.WhoseTurn())))
	for _, other := range state.Only(n.state.Others, func(c *state.Company) bool { return !c.Lost && !n.Brief }) {
		notes = append(notes, n.Say("note_other_party", with("party", n.PartyName(other.Number, other.Founder)),
			with("place", n.Proper(other.Region.Name))))
	}
	return notes
}
