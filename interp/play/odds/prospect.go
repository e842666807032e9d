package odds

import (
	"cmp"
	"math"
	"slices"

	"norn/interp/core/game"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/worth"
)

// What the parts of a prospect are worth, counted in wounds. A wound itself counts for less than one, since most heal.
const winWorth, lastingWorth, woundWorth = 3, 4, 0.4

// A Prospect is what comes of one option. Chances run from 0 to 1, and the rest are averages.
type Prospect struct {
	ID string `json:"id"`
	// Then is the line that follows, if ID goes back to a roll.
	Then string `json:"then,omitempty"`
	// Win is nil unless there are foes to beat, or a venture to win.
	Win      *float64 `json:"win,omitempty"`
	LoseHero float64  `json:"lose_hero"`
	LoseAll  float64  `json:"lose_all"`
	// Fate is the chance that a hero meets a fate which the pack says is worth having.
	Fate float64 `json:"fate"`
	// Lasting is the chance that someone lives on with a lasting wound or a curse.
	Lasting float64 `json:"lasting"`
	// Wounds counts all that are taken, whatever is healed.
	Wounds float64 `json:"wounds"`
	// Reward is money, and Finds the items and levels gained.
	Reward float64 `json:"reward"`
	Finds  float64 `json:"finds"`
	// Unseen is set if it leads to what the party has yet to see, which the figures leave out.
	Unseen bool `json:"unseen,omitempty"`
	Runs   int  `json:"runs"`
	// Error is the most by which its chances are likely to be off.
	Error float64 `json:"error"`

	// Summary gives the chief figures in words, for a button.
	Summary string `json:"summary,omitempty"`

	// deaths counts the heroes lost, fates is the worth of their fates, and progress that of all else that has changed.
	deaths, fates, progress float64
	// worth sums all of it up.
	worth float64
}

func (p *Prospect) figures() []*float64 {
	return []*float64{&p.LoseHero, &p.LoseAll, &p.Fate, &p.Lasting, &p.Wounds, &p.Reward, &p.Finds, &p.deaths,
		&p.fates, &p.progress, &p.worth}
}

// add adds one play-out to a sum.
func (p *Prospect) add(run *Prospect) {
	p.Runs++
	added := run.figures()
	for i, figure := range p.figures() {
		*figure += *added[i]
	}
	if run.Win != nil {
		p.Win = new(*cmp.Or(p.Win, new(0.0)) + *run.Win)
	}
}

// average returns the average of a sum.
func (p Prospect) average() Prospect {
	runs := float64(p.Runs)
	for _, figure := range p.figures() {
		*figure /= runs
	}
	if p.Win != nil {
		p.Win = new(*p.Win / runs)
	}
	p.Error = 1 / math.Sqrt(runs) // Two standard errors of an even chance.
	return p
}

func one(is bool) float64 {
	if is {
		return 1
	}
	return 0
}

// An outlook is what is compared, before and after.
type outlook struct {
	heroes []outlookOfHero
	// past is the last encounter with foes, if that was over.
	past         *state.Encounter
	money, finds int
	// progress is the worth of the party's marks, quests and counters.
	progress float64
}

type outlookOfHero struct {
	*state.Hero
	wounds, burdens int
	// fate is the one that the hero had, and sought the one that would be worth having.
	fate, sought *rules.Fate
}

func outlookOf(g *engine.Engine) outlook {
	s, appraiser := g.State, worth.Appraiser{InForce: g.Traits}
	o := outlook{money: g.Money.Of(nil) + g.Money.Pot(), finds: len(s.Common.Gear),
		progress: worth.Mark * float64(len(s.Marks))}
	if last := g.Encounters.Last; !last.Open() {
		o.past = last
	}
	for _, h := range slices.Concat(s.Party, s.Fallen) {
		o.finds += len(h.Gear) + h.TrueLevel
		if !h.Active() {
			o.money += h.Counters[g.Rules.Party.Money.ID]
		}
		// The fate of the last to fall may be what is being asked about.
		if h.Active() || h == s.Fallen[len(s.Fallen)-1] {
			o.heroes = append(o.heroes, outlookOfHero{h, h.Career.Wounds, burdens(h), h.Fate, appraiser.Sought(h)})
		}
	}
	for _, ending := range s.Ended {
		o.progress += worth.Level * (one(ending == state.QuestDone) - one(ending == state.QuestFailed))
	}
	for _, counter := range g.Rules.Counters.All {
		o.progress += float64(counter.Worth * s.Total(counter))
	}
	return o
}

// burdens counts what a hero suffers from that will outlast an encounter.
func burdens(h *state.Hero) int {
	n := h.Scars.Sum()
	for _, gained := range h.Gained {
		t := gained.Trait
		if !t.Hidden && (t.Lasting() || t.Lasts == rules.OneGame || t.Lasts == rules.OneOuting || t.Waits) &&
			worth.Trait(t) < 0 {
			n++
		}
	}
	return n
}

// compare returns what has come of a play-out. Won is nil if it had no foes.
func (before *outlook) compare(g *engine.Engine, won *float64) Prospect {
	after, result := outlookOf(g), g.Game.Result()
	p := Prospect{Win: won, Reward: float64(after.money - before.money), Finds: float64(after.finds - before.finds)}
	for _, h := range before.heroes {
		p.deaths += one(h.fate == nil && h.Fate != nil)
		p.Wounds += float64(h.Career.Wounds - h.wounds)
		p.Lasting = max(p.Lasting, one(h.Fate == nil && burdens(h.Hero) > h.burdens))
		if h.Fate != nil && h.Fate != h.fate && h.Fate.Worth > 0 {
			p.Fate = 1
			p.fates += fateWorth(h)
		}
	}
	p.LoseHero = one(p.deaths > 0)
	p.LoseAll = one(p.deaths > 0 && g.State.Fighters() == 0 || result == game.Lost)
	p.progress = after.progress - before.progress + worth.Game/10*(one(result == game.Won)-one(result == game.Lost))
	for _, r := range reasons(g, &p) {
		p.worth += r.worth
	}
	return p
}

// fateWorth returns the worth of a hero's fate. One that has only so many places is wasted on a hero who does not seek
// it.
func fateWorth(h outlookOfHero) float64 {
	switch {
	case h.Fate == h.sought || h.Fate.Worth <= worth.Hero:
		return float64(h.Fate.Worth)
	case h.Fate.Places > 0:
		return -worth.Level
	}
	return 0
}
