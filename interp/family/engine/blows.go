package engine

import (
	"slices"

	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// maxBlows is the most blows that the foes can deal in one turn.
const maxBlows = 10 * MaxFoes

// A FoeTurn is one foe's part in the foes' turn, as hooks see it.
type FoeTurn struct {
	Foe *state.Foe
	// Skip is set by a hook to cancel the foe's attacks in this turn.
	Skip bool
}

// A pendingBlow is a foe's blow that has not been rolled yet. Its hero is nil until assignBlows picks one.
type pendingBlow struct {
	hero *state.Hero
	foe  *state.Foe
}

// foeTurn counts the foes' blows, assigns each to a member, and then rolls the defences. Afterwards the foes lose the
// traits that lasted for this turn.
func (f *Fight) foeTurn(e *state.Encounter) {
	f.turn.blows = nil
	for i := 0; i < len(e.Foes) && e.Open(); i++ { // A hook may summon more.
		if foe := e.Foes[i]; foe.Stands() {
			f.gatherBlows(e, foe)
		}
	}
	e.Struck = true
	var spend []func()
	for _, foe := range e.Foes {
		if len(foe.Gained) > 0 {
			due := state.Only(foe.Gained, func(g state.Gained) bool {
				return !g.Waiting && (g.Late || g.Trait.Lasts == rules.OneTurn)
			})
			spend = append(spend, func() {
				foe.Drop(f.game, func(g state.Gained) bool { return slices.Contains(due, g) })
			})
		}
	}
	if e.Open() && len(f.turn.blows) > 0 {
		f.game.Tell(facts.RoundBegun{Round: e.Round, Blows: len(f.turn.blows)})
		f.assignBlows()
		f.rollBlows(e, rules.InFoeTurn)
	}
	for _, drop := range spend {
		drop()
	}
}

func (f *Fight) gatherBlows(e *state.Encounter, foe *state.Foe) {
	attackers := max(foe.Left-foe.Shaken, 0)
	s := roll.Scene{Foe: foe}
	if revise(&f.engine.Hooks, rules.FoeTurn, &s, FoeTurn{Foe: foe}).Skip {
		attackers = 0
	}
	attackers = f.traits.Attackers(foe, min(attackers, foe.Left))
	foe.Shaken = 0
	if attackers == 0 || !e.Open() {
		return
	}
	each := f.dice.Amount(&foe.Monster.Attacks, roll.For{
		Role: roll.FoeAttacks, Purpose: "attacks", Name: foe.Monster.Name,
	}, f.traits.FoeVars(&foe.Monster.Attacks, &s))
	n := attackers * max(f.dice.Value(rules.FoeAttacks, each, &s), 0)
	for range min(n, maxBlows-len(f.turn.blows)) {
		f.turn.blows = append(f.turn.blows, pendingBlow{foe: foe})
	}
}

func (f *Fight) rollBlows(e *state.Encounter, how rules.Manner) {
	for len(f.turn.blows) > 0 && e.Open() {
		blow := f.turn.blows[0]
		f.turn.blows = f.turn.blows[1:]
		if blow.hero.Active() && blow.foe.Stands() {
			f.Defend(blow.hero, blow.foe, how)
		}
	}
	f.turn.blows = nil
}

// assignBlows picks a target for each blow. Foes that may strike different members have their blows assigned
// separately.
func (f *Fight) assignBlows() {
	for from, to := 0, 1; from < len(f.turn.blows); to++ {
		first := f.turn.blows[from].foe
		if to < len(f.turn.blows) && (f.turn.blows[to].foe == first || f.sameTargets(first, f.turn.blows[to].foe)) {
			continue
		}
		if !f.assignEvenly(f.turn.blows[from:to]) {
			f.turn.blows = slices.Delete(f.turn.blows, from, to)
			to = from
		}
		from = to
	}
}

func (f *Fight) sameTargets(a, b *state.Foe) bool {
	return !f.traits.Touches(rules.ToBeTargeted) || !slices.ContainsFunc(f.state.Party, func(h *state.Hero) bool {
		return f.traits.Forbids(rules.ToBeTargeted,
			&roll.Scene{Hero: h, Foe: a}) != f.traits.Forbids(rules.ToBeTargeted, &roll.Scene{Hero: h, Foe: b})
	})
}

// assignEvenly shares blows out in passes round the party. In each pass, the exposed members come first and escorts
// last. It reports false if no member can be struck.
func (f *Fight) assignEvenly(blows []pendingBlow) bool {
	var line []*state.Hero
	exposed := 0
	for _, h := range f.state.Party {
		switch s := (roll.Scene{Hero: h, Foe: blows[0].foe}); {
		case f.traits.Forbids(rules.ToBeTargeted, &s):
		case f.traits.MaxValue(rules.Exposure, 0, &s) > 0:
			line = slices.Insert(line, exposed, h)
			exposed++
		default:
			line = append(line, h)
		}
	}
	if len(line) == 0 {
		return false
	}
	spare, each := blows, 1
	for ; len(spare) >= len(line); spare, each = spare[len(line):], each+1 {
		for i, h := range line {
			spare[i].hero = h
		}
	}
	for i := 0; i < len(line) && len(spare) > 0 && f.traits.Touches(rules.SpareBlows); i++ {
		claimed := min(f.traits.MaxValue(rules.SpareBlows, 0, &roll.Scene{Hero: line[i], Foe: spare[0].foe}),
			len(spare))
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
	return true
}

// spareTakers returns the members of a line who take the blows that are left over from an even share. The first
// `exposed` members must take one. A member who takes one faces `each` blows in all, and if that could kill, the player
// chooses.
func (f *Fight) spareTakers(line []*state.Hero, exposed int, spare []pendingBlow, each int) []*state.Hero {
	n, foe := len(spare)-exposed, spare[len(spare)-1].foe
	if n <= 0 {
		return line[:len(spare)]
	}
	willing := slices.Clone(line[exposed:])
	chosen := f.rules.Foes.Spare != rules.Weakest
	if f.state.Encounter.Running && f.rules.Run.Spare != "" {
		chosen = f.rules.Run.Spare != rules.Weakest
	}
	if !chosen || f.state.Spare != state.SpareInOrder {
		f.traits.SortBySturdiness(willing, chosen)
	}
	for i := 0; i < n && chosen; i++ {
		if f.state.Spare == state.SpareAsk ||
			f.traits.Life(willing[i]) <= each*f.traits.WorstDamage(&roll.Scene{Hero: willing[i], Foe: foe}) {
			pick := f.askTarget(slices.Clone(willing[i:]), n-i)
			copy(willing[i+1:], willing[i:slices.Index(willing, pick)])
			willing[i] = pick
		}
	}
	takers := line[:exposed]
	for _, h := range line[exposed:] {
		if slices.Contains(willing[:n], h) {
			takers = append(takers, h)
		}
	}
	return takers
}

func (f *Fight) askTarget(willing []*state.Hero, left int) *state.Hero {
	q := questionAbout(facts.SpareBlow{Left: left})
	q.Grave = f.state.Spare != state.SpareAsk
	return pickHero(f.game, q, willing, facts.OfferTarget)
}

// CancelBlow cancels one blow of this foes' turn that has not been rolled. The player picks whom it spares.
func (f *Fight) CancelBlow() {
	var threatened []*state.Hero
	for _, blow := range f.turn.blows {
		if h := blow.hero; h != nil && h.Active() && !slices.Contains(threatened, h) {
			threatened = append(threatened, h)
		}
	}
	slices.SortStableFunc(threatened, func(a, b *state.Hero) int { return f.traits.Life(a) - f.traits.Life(b) })
	if h := pickHero(f.game, questionAbout(facts.LostBlow{}), threatened, facts.OfferTarget); h != nil {
		i := slices.IndexFunc(f.turn.blows, func(b pendingBlow) bool { return b.hero == h })
		f.turn.blows = slices.Delete(f.turn.blows, i, i+1)
		f.game.Tell(facts.BlowLost{Hero: h})
	}
}

// CancelBlows cancels every blow of this foes' turn that has not been rolled, and returns how many there were.
func (f *Fight) CancelBlows() int {
	n := len(f.turn.blows)
	f.turn.blows = nil
	return n
}
