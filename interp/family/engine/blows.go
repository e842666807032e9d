package engine

import (
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// A FoeTurn is one foe's part in the foes' turn, as hooks see it.
type FoeTurn struct {
	Foe *Foe
	// Skip has it make no attacks.
	Skip bool
}

// A dealt is a blow that has been given a target.
type dealt struct {
	hero *Hero
	foe  *Foe
}

// foeTurn gathers the foes' blows, deals them all out, and then rolls them. What the
// foes had gained for their turn then ends.
func (g *Game) foeTurn(e *Encounter) {
	e.blows = e.blows[:0]
	for i := 0; i < len(e.Foes) && e.Outcome == ""; i++ { // A hook may summon more.
		f := e.Foes[i]
		if f.Left == 0 {
			continue
		}
		attackers, s := max(f.Left-f.Shaken, 0), scene{foe: f}
		if g.mayHear(foeTurn) {
			turn := FoeTurn{Foe: f}
			hear(g, foeTurn, &s, &turn)
			if turn.Skip {
				attackers = 0
			}
			attackers = min(attackers, f.Left)
		}
		f.Shaken = 0
		if attackers > 0 && e.Outcome == "" {
			each := g.amount(&f.Monster.Attacks, "attacks", g.about(f.Monster, &f.Monster.Attacks, "attacks"), dice.Vars{Level: f.Level, Count: f.Left})
			n := min(attackers*max(g.value(foeAttacks, each, &s), 0), maxBlows-len(e.blows))
			for range n {
				e.blows = append(e.blows, dealt{foe: f})
			}
		}
	}
	e.struck = true
	var due map[*Foe][]Gained
	for _, f := range e.Foes {
		for _, gained := range f.Gained {
			if !gained.Waiting && (gained.late || gained.Trait.Lasts == aTurn) {
				if due == nil {
					due = map[*Foe][]Gained{}
				}
				due[f] = append(due[f], gained)
			}
		}
	}
	if e.Outcome == "" && len(e.blows) > 0 {
		g.rollBlows(e)
	}
	for f, spent := range due {
		g.drop(&f.Holder, func(gained Gained) bool { return slices.Contains(spent, gained) })
	}
}

func (g *Game) rollBlows(e *Encounter) {
	if g.Heard() {
		g.Tellf("round", "Round %d: %s to defend against.", e.Round, text.Count(len(e.blows), "blow"))
	}
	room := e.blows[:0]
	g.deal(e)
	for len(e.blows) > 0 && e.Outcome == "" {
		blow := e.blows[0]
		e.blows = e.blows[1:]
		if blow.hero.Active() && blow.foe.Left > 0 {
			g.defend(blow.hero, blow.foe, inFoeTurn)
		}
	}
	e.blows = room
}

// maxBlows bounds one foes' turn.
const maxBlows = 10 * maxFoes

// deal gives the blows their targets. Foes who may not strike the same members deal apart.
func (g *Game) deal(e *Encounter) {
	if !g.touches(toBeTargeted) && len(g.Party) > 0 {
		g.dealEvenly(e.blows)
		return
	}
	for blows := e.blows; len(blows) > 0; {
		first := blows[0].foe
		n := slices.IndexFunc(blows, func(b dealt) bool { return b.foe != first && !g.sameTargets(first, b.foe) })
		if n < 0 {
			n = len(blows)
		}
		g.dealEvenly(blows[:n])
		blows = blows[n:]
	}
	e.blows = slices.DeleteFunc(e.blows, func(b dealt) bool { return b.hero == nil })
}

func (g *Game) sameTargets(a, b *Foe) bool {
	return !slices.ContainsFunc(g.Party, func(h *Hero) bool {
		return g.forbids(toBeTargeted, &scene{hero: h, foe: a}) != g.forbids(toBeTargeted, &scene{hero: h, foe: b})
	})
}

// dealEvenly deals in passes round the party, with the most exposed first in each pass
// and escorts last.
func (g *Game) dealEvenly(blows []dealt) {
	var room [8]*Hero
	line, exposed := room[:0], 0
	for _, h := range g.Party {
		s := scene{hero: h, foe: blows[0].foe}
		switch {
		case g.forbids(toBeTargeted, &s):
		case g.most(exposure, 0, &s) > 0:
			line, exposed = slices.Insert(line, exposed, h), exposed+1
		default:
			line = append(line, h)
		}
	}
	if len(line) == 0 {
		return
	}
	even := len(blows) / len(line) * len(line)
	for pass := range slices.Chunk(blows[:even], len(line)) {
		for i, h := range line {
			pass[i].hero = h
		}
	}
	if spare := blows[even:]; len(spare) > 0 {
		var takers [8]*Hero
		for i, h := range g.spareTakers(append(takers[:0], line...), exposed, spare, even/len(line)+1) {
			spare[i].hero = h
		}
	}
}

// Who takes the blows that are left over from an even deal. It may also be a hero's id.
const (
	SpareSturdiest = "sturdiest"
	SpareInOrder   = "in-order"
	SpareAsk       = "ask"
)

// spareTakers cuts a line down to those who take the leftover blows, and so face
// each blows in all. The exposed have no choice. The player is asked if it could kill.
func (g *Game) spareTakers(line []*Hero, exposed int, spare []dealt, each int) []*Hero {
	n, foe := len(spare), spare[len(spare)-1].foe
	if n <= exposed {
		return line[:n]
	}
	var room [8]*Hero
	willing := append(room[:0], line[exposed:]...)
	if g.Spare != SpareInOrder {
		g.sturdiestFirst(willing)
	}
	for i := range n - exposed {
		if g.Spare == SpareAsk || willing[i].Life() <= each*g.worstDamage(&scene{hero: willing[i], foe: foe}) {
			pick := g.askTarget(slices.Clone(willing[i:]), n-exposed-i)
			at := slices.Index(willing, pick)
			copy(willing[i+1:at+1], willing[i:at])
			willing[i] = pick
		}
	}
	takers := line[:exposed]
	for _, h := range line[exposed:] {
		if slices.Contains(willing[:n-exposed], h) {
			takers = append(takers, h)
		}
	}
	return takers
}

// sturdiestFirst is a stable insertion sort, which rates each hero once.
func (g *Game) sturdiestFirst(heroes []*Hero) {
	ratings := make([]int, 0, 8)
	for i, h := range heroes {
		ratings = append(ratings, g.sturdiness(h))
		for j := i; j > 0 && ratings[j] > ratings[j-1]; j-- {
			ratings[j], ratings[j-1], heroes[j], heroes[j-1] = ratings[j-1], ratings[j], heroes[j-1], heroes[j]
		}
	}
}

func (g *Game) sturdiness(h *Hero) int {
	switch {
	case h.ID == g.Spare:
		return dice.Open
	case !h.Fights():
		return 0
	}
	return h.Life()
}

func (g *Game) askTarget(willing []*Hero, left int) (pick *Hero) {
	options := make([]session.Option, len(willing))
	for i, h := range willing {
		options[i] = session.Option{ID: h.ID, Do: func() { pick = h }}
		if g.Heard() {
			options[i].Text = "life " + h.Health()
		}
	}
	g.busy++
	g.choose(&session.Question{ID: "target", Text: g.sayf("%s left over. Who takes the next?", text.Count(left, "blow")), Grave: g.Spare != SpareAsk}, options...)
	g.busy--
	return pick
}

// cancelBlow takes one of the blows not yet rolled out of this foes' turn.
func (g *Game) cancelBlow(e *Encounter) {
	var options []session.Option
	waiting := slices.DeleteFunc(slices.Clone(e.blows), func(b dealt) bool { return b.hero == nil || !b.hero.Active() })
	slices.SortStableFunc(waiting, func(a, b dealt) int { return a.hero.Life() - b.hero.Life() })
	for _, blow := range waiting {
		if h := blow.hero; !slices.ContainsFunc(options, func(o session.Option) bool { return o.ID == h.ID }) {
			options = append(options, session.Option{ID: h.ID, Text: "life " + h.Health(), Do: func() {
				i := slices.Index(e.blows, blow)
				e.blows = slices.Delete(e.blows, i, i+1)
				g.Tellf("defence", "A blow meant for %s never falls.", h.Name)
			}})
		}
	}
	g.choose(&session.Question{ID: "spare", Text: "One blow is lost. Who is spared?"}, options...)
}
