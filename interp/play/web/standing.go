package web

import (
	"cmp"
	"fmt"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/state"
	"norn/interp/family/view"
	"norn/interp/family/worth"
	"norn/interp/play/sheets"
)

// draw sends how the game stands.
func (s *Server) draw() {
	if s.sitting == nil || s.sitting.Game() == nil {
		return
	}
	base, setup := s.sitting.Game(), &s.sitting.Setup
	s.sendKnown(base)
	standing := &Standing{
		Party: []Member{}, Foes: []Foe{}, Common: []Chip{}, Pace: cmp.Or(setup.Pace, s.sitting.UsualPace),
		Advice: s.sitting.AdviceMode(), Manual: setup.Manual, Undo: !setup.Ironman && base.CanUndo(),
	}
	standing.Turn = s.words().WhoseTurn()
	if g := engine.Of(base); g != nil && len(g.State.Party) > 0 {
		d := drawer{g, s.words()}
		d.fill(standing)
		s.sendAtlas(d)
	}
	s.send(Message{Standing: standing})
}

// A drawer gathers what the page shows of a game with a party.
type drawer struct {
	*engine.Engine
	words sheets.Narrator
}

func iconOf(entry game.Described) string { return game.PictureOf(entry).Icon }

func lookAt(entry game.Described) string { return "look " + entry.Heading().Key() }

func (d drawer) fill(standing *Standing) {
	s := d.State
	standing.Place, standing.Icon = d.words.Where(view.PlaceOf(s)), iconOf(s.Region)
	if s.Town != nil {
		standing.Icon = iconOf(s.Town)
	} else if s.Room() != nil {
		standing.Icon = iconOf(s.Room().Chamber())
	}
	fight := view.FightOf(d.Traits)
	for _, h := range s.Party {
		standing.Party = append(standing.Party, d.member(h, fight))
	}
	for _, foe := range view.Foes(d.Traits) {
		monster := d.Rules.Monsters.Get(foe.Monster)
		life, maxLife := foe.Life, foe.MaxLife
		foe.MaxLife = 0 // The page draws it.
		standing.Foes = append(standing.Foes, Foe{foe.ID, foe.Name, iconOf(monster), lookAt(monster),
			d.words.FoeFigures(foe), foe.Count, foe.Left, life, maxLife})
	}
	common := view.CommonOf(d.Traits)
	standing.HeldDice = common.HeldDice
	for i, words := range d.words.Counters(common.Counters) {
		standing.Common = append(standing.Common,
			Chip{Text: words, Icon: iconOf(d.Rules.Counters.Get(common.Counters[i].ID))})
	}
	for i, words := range d.words.Decks(common.Decks) {
		standing.Common = append(standing.Common, Chip{Text: words, Icon: "rolling-dices", Look: "look " +
			common.Decks[i].ID})
	}
	for _, fate := range common.Fates {
		count := fmt.Sprintf("%s %d/%d", fate.Name, fate.Count, fate.Of)
		standing.Common = append(standing.Common, Chip{Text: count, Icon: iconOf(d.Rules.Fates.Get(fate.ID)),
			Look: fate.ID})
	}
	for _, gear := range s.Common.Gear {
		standing.Common = append(standing.Common, Chip{Text: gear.Item.Name, Icon: iconOf(gear.Item),
			Look: lookAt(gear.Item)})
	}
	standing.Common = append(standing.Common, chipsOf(s.Common.Gained, false)...)
}

// chipsOf lists the traits that are shown, among some that were gained. It may be only the passing ones.
func chipsOf(gained []state.Gained, passing bool) []Chip {
	chips := []Chip{}
	for _, one := range gained {
		t := one.Trait
		// A trait that only gives an action, as a prepared spell does, is a power and not a state.
		isState := t.Lasts != "" && (t.Actions == nil || t.Modifiers != nil || t.On != nil || t.Script.Script != nil)
		if !t.Hidden && (isState || !passing) {
			chips = append(chips, Chip{Text: t.Name, Icon: iconOf(t), Harm: worth.Trait(t) < 0, Look: lookAt(t)})
		}
	}
	return chips
}

func (d drawer) member(h *state.Hero, fight *view.Fight) Member {
	m := Member{
		ID: h.ID, Name: h.Name, Title: d.words.Title(h), Icon: iconOf(h.Class), Life: d.Traits.Life(h),
		MaxLife: d.Traits.MaxLife(h),
		Lasting: h.Scars.Sum(), States: chipsOf(h.Gained, true), Marches: h.Fights(), Acted: h.Acted,
	}
	if money := d.Rules.Party.Money; h.IsHero() && !money.Shared && !money.Hidden {
		m.Purse = d.words.Money(d.Money.Of(h))
	}
	if fight == nil {
		return m
	}
	m.Frail = slices.Contains(fight.Frail, h.ID)
	if i := slices.IndexFunc(fight.Fighters, func(f view.Fighter) bool { return f.Hero == h.ID }); i >= 0 {
		attack, defence := d.words.Needs(fight.Fighters[i])
		m.Needs = state.Without([]string{attack, defence}, "")
		m.Order = d.words.Say("order_attack", phrase.With("weapon", fight.Fighters[i].Weapon))
		if h.Order != "" {
			m.Order = d.words.OrderName(h, h.Order)
		} else if fight.Fighters[i].Attack == nil {
			m.Order, m.Needs = text.Capital(attack), m.Needs[1:]
		}
	}
	return m
}
