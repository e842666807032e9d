package engine

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// MaxMembers bounds a party that scripts keep adding to.
const MaxMembers = 24

// Party looks after the members: their joining, levels, wounds and loss.
type Party struct{ kit }

// A Gain is a level gained, or a member joining, as hooks see it.
type Gain struct {
	Hero *state.Hero
	// Recruit is set if the hero is being made at that level, and has not earned it.
	Recruit bool
}

// Full reports whether nobody more can join, whatever their role.
func (p *Party) Full() bool { return len(p.state.Party) >= MaxMembers }

// Assemble makes a party from a lineup. A hero whom the player has not picked takes the default at each choice.
func (p *Party) Assemble(lineup []rules.Recruit) {
	for _, recruit := range lineup {
		p.game.TakesDefaults = !recruit.Picked
		p.Join(recruit)
	}
	p.game.TakesDefaults = false
}

// Join makes a member with starting gear, and brings them up to their level.
func (p *Party) Join(r rules.Recruit) *state.Hero {
	h := p.Enlist(r.Class, r.Name, 1)
	p.engine.Gear.Outfit(h, r.Class.Gear)
	p.state.Add(h, p.rules.Party.Money, p.dice.Amount(&r.Class.Money, roll.For{
		Role: roll.StartingMoney, Purpose: "money", Name: h.Name,
	}, p.state.VarsOf(h, r.Level)))
	p.game.Tell(facts.Joined{Hero: h, Level: r.Level})
	revise(&p.engine.Hooks, rules.HeroJoined, &roll.Scene{Hero: h}, Gain{h, true})
	for h.IsHero() && h.TrueLevel < r.Level {
		p.GainLevel(h, true)
	}
	return h
}

// Enlist adds a member who has no gear and no money, and runs no hook. If name is empty, one is made up.
func (p *Party) Enlist(class *rules.Class, name string, level int) *state.Hero {
	h := &state.Hero{Class: class}
	if h.IsHero() {
		h.TrueLevel = level
	}
	if name == "" {
		name = p.state.MakeUpName(p.rules, class, &p.game.Progress.Flavour)
	}
	p.state.Name(h, name)
	p.state.StartCounters(p.rules, h)
	p.game.NoteReached(&class.Head, "")
	p.traits.AddToMask(&class.Carrier)
	p.state.AddMember(h)
	return h
}

// Rename gives a hero another name, and says so.
func (p *Party) Rename(h *state.Hero, name string) {
	p.game.Tell(facts.Renamed{Hero: h, Name: name})
	p.state.Rename(h, name)
}

// GainLevel raises a hero's level by one. recruit is set if the hero is being made at that level, and has not earned
// it.
func (p *Party) GainLevel(h *state.Hero, recruit bool) {
	h.TrueLevel++
	if p.rules.Levels.Heals {
		h.Wounds = 0
	}
	if !recruit {
		p.game.Tell(facts.Levelled{Hero: h})
	}
	revise(&p.engine.Hooks, rules.LevelGained, &roll.Scene{Hero: h}, Gain{h, recruit})
}

// Promote has a hero gain a level, if there is one to gain.
func (p *Party) Promote(h *state.Hero) {
	if h.IsHero() && h.Active() && h.TrueLevel < p.rules.Levels.Cap {
		p.GainLevel(h, false)
	}
}

// Demote has a hero lose a level, if there is one to lose. The life that goes with it is never the hero's last.
func (p *Party) Demote(h *state.Hero) {
	if !h.IsHero() || !h.Active() || h.TrueLevel <= 1 {
		return
	}
	h.TrueLevel--
	h.Wounds = max(min(h.Wounds, p.traits.MaxLife(h)-h.Scars.Sum()-1), 0)
}

// AddToCounter changes a hero's counter, or the party's if h is nil, and tells the player.
func (p *Party) AddToCounter(h *state.Hero, c *rules.Counter, by int) {
	before := p.state.Count(h, c)
	p.state.Add(h, c, by)
	if now := p.state.Count(h, c); now != before && !c.Hidden {
		p.game.Tell(facts.Counted{Hero: h, Counter: c, By: now - before, Now: now})
	}
}

// MarchOption returns the option that changes the marching order. It puts the fighters that are typed after it at the
// front, or else those in front.
func (p *Party) MarchOption(front []*state.Hero) session.Option {
	return session.Option{
		Move:   game.Verb("march"),
		Do:     func() { p.March(front) },
		About:  facts.OfferMarch,
		Group:  "march HERO…",
		Tail:   "HEROES",
		Hidden: true,
		Parse: func(line string) (func(), error) {
			var front []*state.Hero
			for name := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
				h, err := p.state.FindMember(name)
				switch {
				case err != nil:
					return nil, err
				case slices.Contains(front, h):
					return nil, phrase.New("march_twice", phrase.With("hero", h.Name))
				case !h.Fights():
					return nil, phrase.New("march_escort", phrase.With("hero", h.Name))
				}
				front = append(front, h)
			}
			if front == nil {
				ids := text.Each(p.state.Party, func(h *state.Hero) string { return h.ID })
				return nil, phrase.New("march_nobody", phrase.With("ids", strings.Join(ids, " ")))
			}
			return func() { p.March(front) }, nil
		},
	}
}

// March puts some fighters at the front, and says so.
func (p *Party) March(front []*state.Hero) {
	p.state.March(front)
	p.game.Tell(facts.Marched{Heroes: p.state.Party})
}

// Grant gives a hero a trait, and has them obey any bans that it brings.
func (p *Party) Grant(h *state.Hero, trait *rules.Trait) {
	if !h.Active() || h.Class.Holds(trait.ID) && !trait.Stacks || !p.engine.Story.Grant(&h.Holder, trait) {
		return
	}
	if !trait.Hidden {
		p.game.Tell(facts.TraitGained{Trait: trait, Hero: h})
		if trait.Lasting() {
			tellText(p.game, &trait.Entry)
		}
	}
	if !p.state.Fighting() {
		p.engine.Gear.obeyBans(h)
	}
	if p.traits.Life(h) == 0 {
		p.Lose(h, nil, nil)
	}
}

// reconcileMembers applies what the turn's changes of traits and gear mean for each member. Banned items are put away.
// A member whose maximum life has shrunk to their wounds keeps 1 life, unless lasting wounds leave none.
func (p *Party) reconcileMembers() {
	for _, h := range p.state.Party {
		p.engine.Gear.obeyBans(h)
		if p.traits.Life(h) > 0 {
			continue
		}
		h.Wounds = max(p.traits.MaxLife(h)-h.Scars.Sum()-1, 0)
		if p.traits.Life(h) == 0 {
			p.Lose(h, nil, nil)
		}
	}
}

// Disband drops the party, with all that it had and was doing.
func (p *Party) Disband() {
	s := p.state
	for _, h := range s.Party {
		h.Gone = true
	}
	s.Retired = append(s.Retired, s.Heroes()...)
	p.engine.Encounters.loseAll()
	s.LeaveDungeons()
	s.Party = nil
	s.Common = state.Belongings{}
	s.StartCounters(p.rules, nil)
	s.HeldDice = nil
	s.Next = nil
	s.Town = nil
	s.Journey = nil
	s.Goal = nil
	s.Owed = false
	s.Resting = false
	s.EndSpans(p.game, rules.OneRoll, rules.OneTurn, rules.OneRound, rules.OneEncounter, rules.OneOuting,
		rules.OneVisit)
}
