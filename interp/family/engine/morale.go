package engine

// pastHalf reports whether foes have lost more than half: of their life if single,
// and otherwise of their number.
func (f *Foe) pastHalf() bool {
	if f.Monster.Rank.Single {
		return 2*f.Hurt > f.Life
	}
	return 2*(f.Count-f.Left) > f.Count
}

// waver weakens foes who have lost more than half, and tests their morale once.
func (g *Game) waver(e *Encounter, f *Foe, by *Hero) {
	if !f.pastHalf() {
		return
	}
	if !f.Weakened && f.Monster.Rank.Weakens > 0 {
		f.Weakened = true
		g.Tellf("morale", "%s weakens, to level %d.", f.Monster.Name, g.FoeLevel(f))
	}
	if e.Steady || f.Summoned {
		return
	}
	e.Steady = true
	if t := (Test{scene: scene{foe: f}, kind: &g.Rules.Morale.Roll, need: g.Rules.Morale.Need}); !g.test(&t, "they fight on", "they flee") {
		g.overcome(e, by, routed)
	}
}
