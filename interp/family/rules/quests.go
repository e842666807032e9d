package rules

import (
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// A Quest is a task in steps.
type Quest struct {
	Carrier
	Steps     []Step    `toml:"steps,required" doc:"Its steps, in order."`
	Reward    Effect    `toml:"reward" doc:"What finishing it brings."`
	Escort    *Class    `toml:"escort" doc:"Who joins the party for it. Losing them fails it."`
	Repeats   bool      `toml:"repeats" doc:"It can be opened again. Otherwise its rows are rolled again once it has been."`
	Main      bool      `toml:"main" doc:"The game turns on it: it cannot be abandoned, and the careful policy pursues it first."`
	FailsWhen Condition `toml:"fails_when" doc:"It fails once this holds at the end of a turn."`
	Wipe      string    `toml:"wipe" default:"fail" oneof:"fail restart keep" doc:"What becomes of it when the whole party is lost."`
}

// A Step is part of a quest. With no goal of its own, it is done when its site is
// dealt with, or else on reaching its region, or else when a script says so.
type Step struct {
	ID       string     `toml:"id,required" doc:"Its name within the quest, such as id = \"find\"."`
	Text     string     `toml:"text,required" doc:"What the quest log tells the player to do."`
	Region   *Region    `toml:"region" doc:"Where it takes place."`
	Site     game.Ref   `toml:"site" doc:"The monster, event or dungeon that the party finds by exploring there. A dungeon is dealt with once the party leaves it with its goal met."`
	Rolls    dice.Range `toml:"rolls" doc:"The rolls that find the site, such as \"9+\". Left out, any does."`
	Replaces []string   `toml:"replaces" names:"monster trait" doc:"Tags of monsters that the site takes the place of, wherever they are met."`
	Defeat   []string   `toml:"defeat" names:"monster rank trait" doc:"The goal: defeat a monster with one of these tags."`
	Enter    []string   `toml:"enter" names:"town" doc:"The goal: enter a town with one of these tags."`
	Until    Condition  `toml:"until" doc:"The goal: this holds at the end of a turn, or once a room is played."`
	Times    int        `toml:"times" default:"1" min:"1" doc:"How often the goal must be met."`
	Anywhere bool       `toml:"anywhere" doc:"The goal counts outside the region too."`
	Manual   bool       `toml:"manual" doc:"Its site does not finish it: a script does, with quest:advance."`
	Done     Effect     `toml:"done" doc:"What finishing the step brings."`
}

// Check implements pack.Checker.
func (s *Step) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("rolls") == nil {
		s.Rolls = dice.Range{Low: -dice.Open, High: dice.Open}
	}
	if monster, ok := s.Site.Described.(*Monster); ok && !s.HasGoal() {
		s.Defeat = []string{monster.ID}
	}
	if n.Get("site") == nil && (s.Replaces != nil || n.Get("rolls") != nil) {
		b.Missingf(n.Pos, "site is missing; say what the party finds, as in site = \"my-monster\"")
	}
}

// Check implements pack.Checker.
func (q *Quest) Check(b *pack.Binder, n *pack.Node) {
	if n.Get("steps") != nil && len(q.Steps) == 0 {
		b.Addf(n.At("steps"), "a quest needs at least one step; add [[quest.%s.steps]]", q.ID)
	}
	for i, step := range q.Steps {
		if step.ID != "" && q.StepIndex(step.ID) != i {
			b.Addf(n.Get("steps").Each()[i].At("id"), "this quest has two steps called %q; rename one", step.ID)
		}
	}
}

// StepIndex returns the index of a step, or -1.
func (q *Quest) StepIndex(id string) int {
	for i := range q.Steps { // A step is too large to copy for a look.
		if q.Steps[i].ID == id {
			return i
		}
	}
	return -1
}

// HasGoal reports whether the step has a goal of its own.
func (s *Step) HasGoal() bool { return s.Defeat != nil || s.Enter != nil || s.Until.Given }

// StepKey returns the key by which a step can be renamed.
func (q *Quest) StepKey(id string) string { return q.Key() + ".steps." + id }
