package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// maxBlows bounds one foes' turn.
const maxBlows = 10 * MaxFoes

// A FoeTurn is one foe's part in the foes' turn, as hooks see it.
type FoeTurn struct {
	Foe *state.Foe
	// Skip has it make no attacks.
	Skip bool
}

// A dealt is a blow, and once it has been given one, its target.
type dealt struct {
	hero *state.Hero
	foe  *state.Foe
}

// foeTurn gathers the foes' blows, deals them all out, and then rolls them. What the
// foes had gained for their turn then ends.
func (f *Fight) foeTurn(e *state.Encounter) {
	f.blows = f.blows[:0]
	for i := 0; i < len(e.Foes) && e.Open(); i++ { // A hook may summon more.
		if foe := e.Foes[i]; foe.Stands() {
			f.gatherBlows(e, foe)
		}
	}
	e.Struck = true
	var spend []func()
	for _, foe := range e.Foes {
		if len(foe.Gained) > 0 {
			due := state.Only(foe.Gained, func(g state.Gained) bool { return !g.Waiting && (g.Late || g.Trait.Lasts == rules.OneTurn) })
			spend = append(spend, func() { foe.Drop(f.base, func(g state.Gained) bool { return slices.Contains(due, g) }) })
		}
	}
	if e.Open() && len(f.blows) > 0 {
		tell(f.base, facts.RoundBegun{Round: e.Round, Blows: len(f.blows)})
		f.deal()
		f.rollBlows(e, rules.InFoeTurn)
	}
	for _, drop := range spend {
		drop()
	}
}

func (f *Fight) gatherBlows(e *state.Encounter, foe *state.Foe) {
	attackers, s := max(foe.Left-foe.Shaken, 0), roll.Scene{Foe: foe}
	if f.traits.MayHear(rules.FoeTurn) && revise(&f.game.Hooks, rules.FoeTurn, &s, FoeTurn{Foe: foe}).Skip {
		attackers = 0
	}
	attackers, foe.Shaken = f.traits.Attackers(foe, min(attackers, foe.Left)), 0
	if attackers == 0 || !e.Open() {
		return
	}
	each := f.dice.Amount(&foe.Monster.Attacks, roll.For{Role: roll.FoeAttacks, Purpose: "attacks", Name: foe.Monster.Name}, foe.Vars())
	for range min(attackers*max(f.dice.Value(rules.FoeAttacks, each, &s), 0), maxBlows-len(f.blows)) {
		f.blows = append(f.blows, dealt{foe: foe})
	}
}

func (f *Fight) rollBlows(e *state.Encounter, how rules.Manner) {
	room := f.blows[:0]
	for len(f.blows) > 0 && e.Open() {
		blow := f.blows[0]
		f.blows = f.blows[1:]
		if blow.hero.Active() && blow.foe.Stands() {
			f.Defend(blow.hero, blow.foe, how)
		}
	}
	f.blows = room
}

// deal gives the blows their targets. Foes who may not strike the same members deal apart.
func (f *Fight) deal() {
	for blows := f.blows; len(blows) > 0; {
		first := blows[0].foe
		n := slices.IndexFunc(blows, func(b dealt) bool { return b.foe != first && !f.sameTargets(first, b.foe) })
		if n < 0 {
			n = len(blows)
		}
		f.dealEvenly(blows[:n])
		blows = blows[n:]
	}
	f.blows = slices.DeleteFunc(f.blows, func(b dealt) bool { return b.hero == nil })
}

func (f *Fight) sameTargets(a, b *state.Foe) bool {
	return !slices.ContainsFunc(f.state.Party, func(h *state.Hero) bool {
		return f.traits.Forbids(rules.ToBeTargeted, &roll.Scene{Hero: h, Foe: a}) != f.traits.Forbids(rules.ToBeTargeted, &roll.Scene{Hero: h, Foe: b})
	})
}

// dealEvenly deals in passes round the party, with the most exposed first in each pass
// and escorts last.
func (f *Fight) dealEvenly(blows []dealt) {
	var room [8]*state.Hero
	line, exposed := room[:0], 0
	for _, h := range f.state.Party {
		switch s := (roll.Scene{Hero: h, Foe: blows[0].foe}); {
		case f.traits.Forbids(rules.ToBeTargeted, &s):
		case f.traits.Most(rules.Exposure, 0, &s) > 0:
			line, exposed = slices.Insert(line, exposed, h), exposed+1
		default:
			line = append(line, h)
		}
	}
	if len(line) == 0 {
		return
	}
	even := len(blows) / len(line) * len(line)
	for i := range blows[:even] {
		blows[i].hero = line[i%len(line)]
	}
	spare, each := blows[even:], even/len(line)+1
	for i := 0; i < len(line) && len(spare) > 0 && f.traits.Touches(rules.SpareBlows); i++ {
		claimed := min(f.traits.Most(rules.SpareBlows, 0, &roll.Scene{Hero: line[i], Foe: spare[0].foe}), len(spare))
		if claimed <= 0 {
			continue
		}
		for ; claimed > 0; claimed-- {
			spare[0].hero, spare = line[i], spare[1:]
		}
		if i < exposed {
			exposed--
		}
		line, i = slices.Delete(line, i, i+1), i-1
	}
	if len(spare) > 0 {
		for i, h := range f.spareTakers(line, exposed, spare, each) {
			spare[i].hero = h
		}
	}
}

// spareTakers cuts a line down to those who take the leftover blows, and so face
// each blows in all. The exposed have no choice. The player is asked if it could kill.
func (f *Fight) spareTakers(line []*state.Hero, exposed int, spare []dealt, each int) []*state.Hero {
	n, foe := len(spare)-exposed, spare[len(spare)-1].foe
	if n <= 0 {
		return line[:len(spare)]
	}
	var room [8]*state.Hero
	willing := append(room[:0], line[exposed:]...)
	chosen := f.rules.Foes.Spare != rules.Weakest
	if !chosen {
		slices.SortStableFunc(willing, func(a, b *state.Hero) int { return f.traits.Life(a) - f.traits.Life(b) })
	} else if f.state.Spare != state.SpareInOrder {
		slices.SortStableFunc(willing, func(a, b *state.Hero) int { return f.sturdiness(b) - f.sturdiness(a) })
	}
	for i := 0; i < n && chosen; i++ {
		if f.state.Spare == state.SpareAsk || f.traits.Life(willing[i]) <= each*f.traits.WorstDamage(&roll.Scene{Hero: willing[i], Foe: foe}) {
			pick := f.askTarget(slices.Clone(willing[i:]), n-i)
			copy(willing[i+1:], willing[i:slices.Index(willing, pick)])
			willing[i] = pick
		}
	}
	takers := slices.DeleteFunc(line[exposed:], func(h *state.Hero) bool { return !slices.Contains(willing[:n], h) })
	return line[:exposed+len(takers)]
}

func (f *Fight) sturdiness(h *state.Hero) int {
	switch {
	case h.ID == f.state.Spare:
		return dice.Open
	case !h.Fights():
		return 0
	}
	return f.traits.Life(h)
}

func (f *Fight) askTarget(willing []*state.Hero, left int) (pick *state.Hero) {
	q := about(facts.SpareBlow{Left: left})
	q.Grave = f.state.Spare != state.SpareAsk
	choose(f.base, q, offerHeroes(willing, facts.OfferTarget, func(h *state.Hero) { pick = h })...)
	return pick
}

// CancelBlow takes one of the blows not yet rolled out of this foes' turn.
func (f *Fight) CancelBlow() {
	var threatened []*state.Hero
	for _, blow := range f.blows {
		if h := blow.hero; h != nil && h.Active() && !slices.Contains(threatened, h) {
			threatened = append(threatened, h)
		}
	}
	slices.SortStableFunc(threatened, func(a, b *state.Hero) int { return f.traits.Life(a) - f.traits.Life(b) })
	choose(f.base, about(facts.LostBlow{}), offerHeroes(threatened, facts.OfferTarget, func(h *state.Hero) {
		i := slices.IndexFunc(f.blows, func(b dealt) bool { return b.hero == h })
		f.blows = slices.Delete(f.blows, i, i+1)
		tell(f.base, facts.BlowLost{Hero: h})
	})...)
}

// CancelBlows takes them all out, and returns how many there were.
func (f *Fight) CancelBlows() int {
	n := len(f.blows)
	f.blows = nil
	return n
}
