// Package cases plays rule cases: tapes written by hand, which set a game up, feed
// it lines and dice, and say what must then be true.
package cases

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A Case is one [[case]].
type Case struct {
	Name    string         `toml:"name,required" doc:"What it shows."`
	Page    int            `toml:"page" doc:"The page of the book that it rests on."`
	Rulings []*game.Ruling `toml:"rulings" doc:"The rulings that it shows."`

	Party    []Hero                `toml:"party" doc:"The party, exactly as written. A hero with a status is among the lost."`
	Region   *rules.Region         `toml:"region" doc:"Where the party stands. Left out, the game's first region."`
	Home     *rules.Region         `toml:"home" doc:"Its home. Left out, where it stands."`
	Town     *rules.Town           `toml:"town" doc:"A town that it is in, already rested."`
	Dungeon  *rules.Dungeon        `toml:"dungeon" doc:"A dungeon that it is in. A made one begins as the first shape of its entrances."`
	Room     string                `toml:"room" doc:"Its room there, which it has come through, by the shortest way from the entrance. Left out, the entrance. In a made dungeon, the shape of that."`
	Marks    []string              `toml:"marks" doc:"What the world remembers."`
	Store    *pack.Node            `toml:"store" doc:"What the scripts of the case's own pack find in game.store."`
	Phase    *rules.Phase          `toml:"phase" doc:"The phase under way."`
	Quests   []Quest               `toml:"quests" doc:"Quests that are open or over."`
	Held     []int                 `toml:"held_dice" doc:"Faces rolled ahead."`
	World    []*rules.Trait        `toml:"world" doc:"Traits that the world has gained."`
	Slain    []*rules.Monster      `toml:"slain" doc:"Monsters slain for good."`
	Settings map[string]*pack.Node `toml:"settings" doc:"House rules."`
	Ask      map[string]string     `toml:"ask" doc:"When each way of changing a die is offered: always, matters or never."`
	Opening  bool                  `toml:"opening" doc:"Play the game's opening, with the party's classes and levels. A game with no party always does."`
	Snapshot string                `toml:"snapshot" doc:"A saved state to start from, in place of all the above."`

	Do      []string            `toml:"do" doc:"Lines typed at free prompts, in order. An author's commands work too, such as meet MONSTER and trigger EVENT."`
	Answers map[string][]string `toml:"answers" doc:"Lines for other questions, by the question's id. The rest take their defaults."`
	Dice    map[string][]int    `toml:"dice" doc:"Faces by purpose. A purpose with no list draws from other."`
	GoOn    bool                `toml:"go_on" doc:"Play on after the last hero is lost."`
	Expect  *pack.Node          `toml:"expect" doc:"What must be true when the case stops."`

	node   *pack.Node
	faults pack.Faults
}

// A Hero is a member of a case's party.
type Hero struct {
	Name    string         `toml:"name,required" doc:"The name by which lines and expectations know them."`
	Class   *rules.Class   `toml:"class,required" doc:"Their class."`
	Level   int            `toml:"level" default:"1" min:"1" max:"100" doc:"Their level. No choice or roll is made for it."`
	Wounds  int            `toml:"wounds" min:"0" doc:"Their ordinary wounds. Each counter and each lasting kind of wound is a key too."`
	Traits  []*rules.Trait `toml:"traits" doc:"Traits added to their class's."`
	Gear    []*rules.Item  `toml:"gear" doc:"Gear in place of their class's. The first weapon is held, and all that can be is worn."`
	Offhand *rules.Item    `toml:"offhand" doc:"A further weapon, held in the off hand."`
	Status  *rules.Fate    `toml:"status" doc:"The fate that they have already met."`

	node *pack.Node
}

// Extra implements pack.Extender: a game's counters and lasting wounds are keys too.
func (h *Hero) Extra(b *pack.Binder, n *pack.Node) []string {
	r := rules.Of(b.Context.(*game.Content))
	counters := text.Each(r.Counters.All, func(c *rules.Counter) string { return b.Set.WordFor(&c.Head, n.File.Pack) })
	keys := slices.Concat(counters, r.Wounds.IDs())
	for _, key := range keys {
		if value := n.Get(key); value != nil {
			b.ForKey(key).Expect(value, pack.Integer)
		}
	}
	h.node = n
	return keys
}

// A Quest is one that a case begins with.
type Quest struct {
	Quest  *rules.Quest             `toml:"id,required" doc:"The quest."`
	Step   string                   `toml:"step" doc:"The step that it is at. Left out, the first."`
	Places map[string]*rules.Region `toml:"places" doc:"The regions of steps that a script would have placed."`
	State  string                   `toml:"state" default:"open" oneof:"open done failed" doc:"How it stands."`
}

// A Verdict is how one case came out. It passed if it has no faults.
type Verdict struct {
	Faults pack.Faults
	// Log is what happened, for whoever must find out why.
	Log []string
	// Printed is the part of the log that scripts printed.
	Printed []string
	// Calls lists the calls that led to a script's failure, as script.Trace writes them.
	Calls string
}

// Read returns the cases of a file, and the faults that belong to none of them.
func Read(content *game.Content, file *pack.File) ([]*Case, pack.Faults) {
	var faults pack.Faults
	root := pack.Parse(file, &faults)
	if root == nil {
		return nil, faults
	}
	for _, key := range root.Without("case").Keys {
		faults.Addf(root.At(key), "unknown key %q; a case file holds only [[case]] tables", key)
	}
	if len(root.Keys) == 0 {
		faults.Addf(root.Pos, "this file has no [[case]] in it; add one, or delete the file")
	}
	var all []*Case
	for _, node := range root.Get("case").Each() {
		c := &Case{node: node}
		if key := partyKey(node); key != "" && content.Rulebook == nil {
			c.faults.Addf(node.At(key), "%s is played with no party or map, so a case has no %s", content.Game().ID,
				key)
		} else {
			content.Binder.Fork(&c.faults).Bind(node, c)
		}
		all = append(all, c)
	}
	return all, faults
}

func partyKey(n *pack.Node) string {
	for _, key := range strings.Fields(
		"party region home town dungeon room marks phase quests held_dice world slain ask") {
		if n.Get(key) != nil {
			return key
		}
	}
	return ""
}

// Run plays the case. The observer, which may be nil, is told what it reaches.
func (c *Case) Run(content *game.Content, observe func(*pack.Head, string)) Verdict {
	p := &casePlayer{Case: c, faults: c.faults, answered: map[string]int{}, rolled: map[string]int{}}
	if len(p.faults) == 0 {
		p.play(content, observe)
	}
	name := cmp.Or(c.Name, "a case with no name")
	verdict := Verdict{Log: p.log, Printed: p.printed, Calls: p.calls}
	for _, fault := range p.faults {
		fault.Message = fmt.Sprintf("%s: %s", name, fault.Message)
		verdict.Faults = append(verdict.Faults, fault)
	}
	return verdict
}
