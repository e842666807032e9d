package view

import (
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// Peril is what is gravely at stake in a fight.
type Peril struct {
	// Frail lists those whom the foes' next turn could kill.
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
		for _, b := range roll.OfHero(nil, rules.Offers.Mask(), h) {
			if a := state.First(b.ActionList(), func(a *rules.Action) bool { return a.Urgent }); a != nil {
				p.Urgent = append(p.Urgent, Urgent{h.ID, b.Name, a.ID})
			}
		}
	}
	return p
}

// Risk returns the wounds that a hero can expect from the foes' next turn, and the
// most that one blow can deal.
func Risk(f *roll.InForce, h *state.Hero) (expected float64, worst int) {
	foe := f.Pursuer()
	reached := len(f.State.Party)
	if f.Touches(rules.ToBeTargeted) {
		reached = len(state.Only(f.State.Party, func(h *state.Hero) bool { return exposed(f, h) }))
	}
	if foe == nil || reached < len(f.State.Party) && !exposed(f, h) {
		return 0, 1
	}
	t := defenceTest(f, h, foe)
	worst = f.WorstDamage(&t.Scene)
	return float64(mostBlows(f)) / float64(reached) * (1 - f.Chance(t)) * float64(worst), worst
}

// Strength returns the wounds that a hero can expect to deal in a round.
func Strength(f *roll.InForce, h *state.Hero) float64 {
	t := woundingTest(f, f.Wielding(h, f.Target(nil), state.MainHand))
	if t.How == 0 {
		return 0
	}
	once := f.Chance(t)
	t.Need *= 2
	return (once*float64(f.Most(rules.HeroDamage, 1, &t.Scene)) + f.Chance(t)) * float64(f.Most(rules.HeroAttacks, 1, &t.Scene))
}

// Deadly is the Danger at which a fight is worth running from.
const Deadly = 1.2

// Danger returns the greatest share of a hero's life that the rest of a fight can be expected to
// take, given the foes' turns that come before the party's. Spared, if set, leaves some out.
func Danger(f *roll.InForce, turnsFirst float64, spared func(*state.Hero) bool) (danger float64) {
	strength, life, e := 0.01, 0.0, f.State.Encounter
	for _, h := range f.State.Party {
		if h.Fights() {
			strength += Strength(f, h)
		}
	}
	for _, foe := range e.Foes {
		life += float64(foe.LifeLeft())
	}
	turns := life / strength
	if !e.Steady {
		turns *= 0.8
	}
	if e.Left() > 2 {
		turns *= 0.6 // Their blows thin out as they fall.
	}
	for _, h := range f.State.Party {
		if spared == nil || !spared(h) {
			expected, worst := Risk(f, h)
			danger = max(danger, (expected*(turnsFirst+max(turns-0.5, 0.2))+float64(worst)/2)/float64(f.Life(h)))
		}
	}
	return danger
}
