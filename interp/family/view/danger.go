package view

import (
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Peril is what is gravely at stake in a fight.
type Peril struct {
	// Frail lists the members whom the foes' next turn could kill.
	Frail  []string `json:"frail,omitempty"`
	Urgent []Urgent `json:"urgent,omitempty"`
}

// An Urgent is an action that a hero should not overlook, and the trait that gives it.
type Urgent struct {
	Hero   string `json:"hero"`
	Trait  string `json:"trait"`
	Action string `json:"action"`
}

// Any reports whether anything is at stake.
func (p Peril) Any() bool { return len(p.Frail)+len(p.Urgent) > 0 }

// PerilOf returns the peril of the fight under way.
func PerilOf(f *roll.InForce) (p Peril) {
	inNextRound(f, func() {
		faced := Facing(f, mostBlows(f))
		for _, h := range f.State.Party {
			if faced[h] > 0 && f.Life(h) <= faced[h]*f.WorstDamage(&roll.Scene{Hero: h, Foe: f.Pursuer()}) {
				p.Frail = append(p.Frail, h.ID)
			}
		}
	})
	for _, h := range f.State.Party {
		for _, b := range roll.OfHero(rules.Offers.Mask(), h) {
			if a := state.First(b.ActionList(), func(a *rules.Action) bool { return a.Urgent }); a != nil {
				p.Urgent = append(p.Urgent, Urgent{h.ID, b.Name, a.ID})
			}
		}
	}
	return p
}

// strength returns the wounds that a hero can expect to deal in a round.
func strength(f *roll.InForce, h *state.Hero, foe *state.Foe) float64 {
	t := roll.Test{Scene: f.Wielding(h, foe, state.MainHand)}
	if t.How == 0 {
		return 0
	}
	f.Preview(f.AsAttack(&t)).Need *= f.Toughness(&t.Scene)
	once := f.ChanceOf(&t)
	t.Need *= 2
	return (once*float64(f.MaxValue(rules.HeroDamage, 1, &t.Scene)) + f.ChanceOf(&t)) *
		float64(f.MaxValue(rules.HeroAttacks, 1, &t.Scene))
}

// Deadly is the Danger at which a fight is worth running from.
const Deadly = 1.2

// Danger returns the greatest share of any hero's life that the rest of a fight can be expected to take. turnsFirst is
// the number of foes' turns before the party's next. The heroes for whom spared returns true are left out, and it may
// be nil.
func Danger(f *roll.InForce, turnsFirst float64, spared func(*state.Hero) bool) (danger float64) {
	e, pursuer := f.State.Encounter, f.Pursuer()
	var reached []*state.Hero
	for _, h := range f.State.Party {
		if pursuer != nil && (!f.Touches(rules.ToBeTargeted) || exposed(f, h)) {
			reached = append(reached, h)
		}
	}
	if len(reached) == 0 {
		return 0
	}
	blows := float64(mostBlows(f)) / float64(len(reached)) * (turnsFirst + max(turnsLeft(f, e)-0.5, 0.2))
	menace := 0.0
	for _, h := range reached {
		if spared == nil || !spared(h) {
			menace = pursuer.Monster.WholeMenace()
			t := roll.Test{Scene: roll.Scene{Hero: h, Foe: pursuer, How: rules.InFoeTurn}}
			hits := blows * (1 - f.ChanceOf(f.Preview(f.AsDefence(&t))))
			danger = max(danger, (hits+0.5)*float64(f.WorstDamage(&t.Scene))/float64(f.Life(h)))
		}
	}
	return danger + menace
}

// turnsLeft returns about how many of their whole turns the foes will have.
func turnsLeft(f *roll.InForce, e *state.Encounter) float64 {
	dealt := 0.01
	life := 0
	target := f.Target(nil)
	for _, h := range f.Present() {
		if h.Fights() {
			dealt += strength(f, h, target)
		}
	}
	for _, foe := range e.Foes {
		life += foe.LifeLeft()
	}
	turns := float64(life) / dealt
	if !e.Steady {
		turns *= 0.8
	}
	if e.Left() > 2 {
		turns *= 0.6 // Their blows thin out as they fall.
	}
	return turns
}

// NearDeath lists the wounded members who have no more than a quarter of their life, or only one point of it.
func NearDeath(f *roll.InForce) []*state.Hero {
	return state.Only(f.State.Party, func(h *state.Hero) bool {
		life, whole := f.Life(h), f.MaxLife(h)
		return life < whole && life <= max(whole/4, 1)
	})
}
