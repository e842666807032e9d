package session

import "strconv"

// A Sight is one thing that the player has been shown of the turn under way, such as a hero's life or how a roll
// went. A save keeps them, so that Norn can tell when changed rules would give the turn another outcome.
type Sight struct {
	// Of says what the sight is of, and Is holds ids and numbers that stay the same if the wording changes.
	Of string `json:"of"`
	Is string `json:"is"`
	// Words describes the sight for a player to read.
	Words string `json:"words"`
}

// maxRollSights bounds the rolls of one turn that a save remembers. The latest are kept.
const maxRollSights = 300

// RollSight is the prefix of Sight.Of for every sight of a roll.
const RollSight = "roll "

// NoteSeen records how the game stands on the player's screen, until the next answer.
func (s *Session) NoteSeen(standing []Sight) { s.seen = append(s.RollsSeen(), standing...) }

// RollsSeen returns a sight for each roll that this turn has told.
func (s *Session) RollsSeen() []Sight {
	rolls := s.turn.rollSights
	return append([]Sight{}, rolls[max(len(rolls)-maxRollSights, 0):]...)
}

// noteRoll keeps the sight of a roll. Rolls are numbered among those of their own sort, so that a rule can gain or
// lose a roll without moving the others.
func (t *turn) noteRoll(sight Sight) {
	if t.rollCounts == nil {
		t.rollCounts = map[string]int{}
	}
	t.rollCounts[sight.Of]++
	sight.Of = RollSight + sight.Of + " " + strconv.Itoa(t.rollCounts[sight.Of])
	t.rollSights = append(t.rollSights, sight)
}
