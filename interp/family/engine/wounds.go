package engine

import (
	"cmp"
	"slices"

	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Harm is wounds about to be taken, as hooks see it.
type Harm struct {
	roll.Scene
	facts.Wounds
	// Cause is the cause of the hero's loss, if the wounds kill. If it is nil, causeNow decides.
	Cause *rules.Cause
	// Fumble is set if it comes of a natural 1 in defence.
	Fumble bool

	// told is set if the fact of the defence has already told the player of these wounds.
	told bool
}

// A Loss is a member leaving the party, as hooks see it.
type Loss struct {
	Hero *state.Hero
	Foe  *state.Foe
}

// lastingWounds returns how many of some wounds would last on a member.
func (p *Party) lastingWounds(h *state.Hero, w facts.Wounds) int {
	if w.LastingKind == nil || w.Lasting > 0 && !p.traits.CanScar(h) {
		return 0
	}
	return min(w.Lasting, w.Wounds)
}

// Wound has a hero take some harm, and returns the wounds that it came to.
func (p *Party) Wound(harm *Harm) int {
	h := harm.Hero
	if !h.Active() {
		return 0
	}
	harm.Lasting = p.lastingWounds(h, harm.Wounds)
	p.engine.Hooks.fire(rules.BeforeHeroWounded, &harm.Scene, harm)
	w := harm.Wounds
	if w.Wounds <= 0 || !h.Active() {
		return 0
	}
	w.Lasting = min(max(w.Lasting, 0), w.Wounds)
	if w.LastingKind == nil {
		w.Lasting = 0
	}
	scarred := func(other *state.Hero) bool { return len(other.Scars) > 0 }
	first := w.Lasting > 0 && !slices.ContainsFunc(p.state.Party, scarred) &&
		!slices.ContainsFunc(p.state.Fallen, scarred)
	h.Wounds += w.Wounds - w.Lasting
	if w.Lasting > 0 {
		h.Scars.Add(w.LastingKind.ID, w.Lasting)
	}
	h.Career.Wounds += w.Wounds
	if !harm.told {
		p.game.Tell(facts.Wounded{Hero: h, Wounds: w})
	}
	if first {
		tellText(p.game, &w.LastingKind.Entry)
	}
	if life := p.traits.Life(h); life == 0 {
		p.Lose(h, harm.Cause, harm.Foe)
	} else if life == 1 && p.state.Fighting() {
		p.game.Tell(facts.AtBrink{Hero: h, Monster: p.state.Encounter.Monster})
	}
	return w.Wounds
}

// Heal removes ordinary wounds, and returns how many.
func (p *Party) Heal(h *state.Hero, n int) int {
	n = min(n, h.Wounds)
	if n <= 0 || !h.Active() {
		return 0
	}
	h.Wounds -= n
	p.game.Tell(facts.Healed{Hero: h, Wounds: n})
	return n
}

// Cure removes every wound, lasting ones too.
func (p *Party) Cure(h *state.Hero) {
	if n := h.Wounds + h.Scars.Sum(); h.Active() && n > 0 {
		h.Wounds, h.Scars = 0, nil
		p.game.Tell(facts.Healed{Hero: h, Wounds: n, Whole: true})
	}
}

// causeNow returns the cause of a death from wounds at this moment: in flight, in a fight, or by mishap.
func (p *Party) causeNow() *rules.Cause {
	switch {
	case p.state.Encounter.Open() && p.state.Encounter.Running:
		return p.rules.Run.Cause
	case !p.state.Fighting():
		return p.rules.Party.Mishap
	}
	return p.rules.Defence.Cause
}

// Lose takes a member out of the party, and settles their fate. The cause and the foe may be nil.
func (p *Party) Lose(h *state.Hero, cause *rules.Cause, by *state.Foe) {
	if !h.Active() {
		return
	}
	s := p.state
	lost := facts.HeroLost{Hero: h, Cause: cmp.Or(cause, p.causeNow())}
	for _, gear := range h.Gear {
		gear.Place = gear.ReturnsTo
	}
	s.Dismiss(h)
	s.HeldDice = slices.DeleteFunc(s.HeldDice, func(d state.HeldDie) bool { return d.Owner == h.ID })
	p.game.NoteReached(&lost.Cause.Head, "")
	if s.Encounter != nil {
		lost.Monster = s.Encounter.Monster
	}
	p.game.Tell(lost)
	h.Cause = lost.Cause
	h.Fate = lost.Cause.Fate
	s.Fallen = append(s.Fallen, h)
	if s.Fighters() == 0 {
		p.engine.Encounters.loseAll()
	}
	listeners := p.engine.Hooks.listeners(rules.HeroLost, &roll.Scene{}, roll.OfHero(rules.HeroLost.Mask(), h)...)
	p.turn.losing++
	p.engine.Hooks.run(listeners, rules.HeroLost, &roll.Scene{Hero: h, Foe: by}, &Loss{h, by})
	p.turn.losing--
	p.engine.Quests.escortLost(h)
}

// Recall brings a lost hero back unhurt. The hero keeps only the permanent traits, and the epitaph.
func (p *Party) Recall(h *state.Hero) {
	if h.Active() {
		return
	}
	h.Acted, h.Unaided = false, false
	h.Fate = nil
	h.Cause = nil
	h.Wounds = 0
	h.Scars = nil
	h.Used = nil
	passing := func(gained state.Gained) bool { return gained.Trait.Lasts != "" && gained.Trait.Lasts != rules.OneGame }
	h.Drop(p.game, passing)
	for _, gear := range h.Gear {
		gear.Used = nil
		gear.Drop(p.game, passing)
	}
	p.state.Fallen = state.Without(p.state.Fallen, h)
	p.state.AddMember(h)
	p.traits.AddToMask(&h.Class.Carrier)
}
