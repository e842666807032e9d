package rules

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A Change is a way to change a die once it is rolled.
type Change struct {
	How    string    `toml:"how,required" oneof:"reroll replace nudge" doc:"Reroll one die, replace it with one of the party's held dice, or nudge the total by 1."`
	Rolls  []string  `toml:"to" names:"roll" doc:"The rolls that it works on. Left out, all."`
	Own    bool      `toml:"own" doc:"It works only on tests of its holder, or, if the world has it, of the hero who pays."`
	Cost   int       `toml:"cost" min:"0" doc:"The money that each use costs."`
	Uses   dice.Expr `toml:"uses" min:"0" doc:"Its uses in an outing. A reroll with no cost and no limit is made unasked when a roll goes badly."`
	Pool   string    `toml:"pool" doc:"A name under which several changes share their uses."`
	Final  bool      `toml:"final" doc:"Nothing can change the roll after it."`
	When   Condition `toml:"when" doc:"When it works."`
	Unless Condition `toml:"unless" doc:"When it does not."`

	// Key is the name under which its uses are counted.
	Key string
}

// The values of Change.How.
const (
	ByReroll  = "reroll"
	ByReplace = "replace"
	ByNudge   = "nudge"
)

// Free reports whether it is a reroll that costs nothing.
func (c *Change) Free() bool { return c.How == ByReroll && c.Cost == 0 && !c.Uses.Given() }

func (c *Change) compile(b *pack.Binder, owner *Carrier) {
	c.Pool = cmp.Or(c.Pool, owner.ID)
	c.Key = OneOuting.UseKey(c.Pool)
	known := text.Each(rulesOf(b).AllRolls(), func(roll *Roll) string { return roll.ID })
	for _, id := range c.Rolls {
		if !slices.Contains(known, id) {
			b.Addf(owner.Node.Get("change").Where(id, "to"), "there is no roll %q%s", id, text.Hint(id, known))
		}
	}
}
