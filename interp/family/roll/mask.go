package roll

import (
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// playMask has a bit for every stat and hook that a trait in play may touch, so that a search for any other costs one
// test of a bit. A trait that leaves play stays in the mask until RebuildMask, which costs only time.
type playMask struct {
	world, members, foes rules.Mask
	// all is the union of the three masks above.
	all rules.Mask
}

// Touches reports whether anything in play may change a stat.
func (p *playMask) Touches(st rules.Stat) bool { return p.all.Stats>>st&1 != 0 }

// MayHear reports whether anything in play may hear a hook.
func (p *playMask) MayHear(h rules.Hook) bool { return p.all.Hooks>>h&1 != 0 }

// AddToMask must be told of each class, item, trait or quest that comes into play within a turn, and
// of the class of a hero who comes back.
func (p *playMask) AddToMask(c *rules.Carrier) {
	p.world.Add(c.Whole)
	p.members.Add(c.Whole)
	p.foes.Add(c.Whole)
	p.all.Add(c.Whole)
}

// AddFoeToMask must be told of each foe that comes into play. It adds the foe's rank, monster and gained traits.
func (f *InForce) AddFoeToMask(foe *state.Foe) {
	f.foes.Add(foe.Monster.Rank.Whole)
	f.foes.Add(foe.Monster.Whole)
	addGained(&f.foes, &foe.Holder)
	f.all.Add(f.foes)
}

// RebuildMask works the mask out afresh from the state. Every place counts as in play, so that moving the party needs
// no AddToMask.
func (f *InForce) RebuildMask() {
	s, p := f.State, playMask{world: f.Rules.World.Whole}
	p.world.Add(f.Rules.Places)
	if s.Phase != nil {
		p.world.Add(s.Phase.Whole)
	}
	addGained(&p.world, &s.World)
	addOwned(&p.world, &s.Common)
	for _, q := range s.Quests {
		p.world.Add(q.Quest.Whole)
	}
	for _, heroes := range [...][]*state.Hero{s.Party, s.Fallen} {
		for _, h := range heroes {
			p.members.Add(h.Class.Whole)
			addOwned(&p.members, &h.Belongings)
		}
	}
	p.all.Add(p.world)
	p.all.Add(p.members)
	f.playMask = p
	for i := 0; s.Encounter != nil && i < len(s.Encounter.Foes); i++ {
		f.AddFoeToMask(s.Encounter.Foes[i])
	}
}

func addGained(m *rules.Mask, b *state.Holder) {
	for _, gained := range b.Gained {
		m.Add(gained.Trait.Whole)
	}
}

func addOwned(m *rules.Mask, b *state.Belongings) {
	addGained(m, &b.Holder)
	for _, gear := range b.Gear {
		m.Add(gear.Item.Whole)
		addGained(m, &gear.Holder)
	}
}

// MaskIsStale reports whether something has come into play with no AddToMask. That is a bug, so every rule case checks
// it.
func (f *InForce) MaskIsStale() bool {
	known, fresh := f.playMask, *f
	fresh.RebuildMask()
	known.world.Add(fresh.world)
	known.members.Add(fresh.members)
	known.foes.Add(fresh.foes)
	return known != f.playMask
}
