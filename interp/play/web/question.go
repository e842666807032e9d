package web

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/play/host"
	"norn/interp/play/odds"
	"norn/interp/play/sheets"
)

// question describes a prompt, with a button for all that can be done at it.
func (s *Server) question(p host.Prompt) *Question {
	q := &Question{
		ID: p.ID, Text: text.Plain(p.Text), Notes: state.Without(text.Each(p.Notes, text.Plain), ""),
		Warning: text.Plain(p.Warning),
		Default: p.Default, Advice: p.Advice, Aside: !p.Asked.Played(), Fight: p.InFight, Free: p.Free,
		Options: []Option{}, Barred: []Option{}, Changes: []Option{},
	}
	if q.Aside {
		for _, o := range p.Options {
			q.Options = append(q.Options, Option{ID: o.ID, Label: text.Plain(o.Label), Text: text.Plain(o.Text)})
		}
	} else {
		s.addButtons(q, p)
	}
	s.addForm(q, p.Asked)
	q.CanWeigh = q.CanWeigh && q.Number == nil && q.Name == nil
	q.Notes = slices.DeleteFunc(q.Notes, func(note string) bool { return slices.Contains(s.told, note) })
	s.told = nil
	return q
}

func (s *Server) addButtons(q *Question, p host.Prompt) {
	g, words := s.sitting.Game(), s.words()
	q.At, q.CanWeigh = g.Moment(), odds.CanWeigh(g, p.Asked)
	for i, o := range p.Options {
		button := s.button(p.Asked, &o.Of, o.Offer)
		button.ID = o.ID
		if p.Numbered {
			button.Number = i + 1
		}
		if o.Move == p.Asked.Default.Move {
			button.Warning = strings.TrimSpace(button.Warning + " " + text.Plain(words.HarmOfDefault(p.Asked)))
		}
		q.Options = append(q.Options, button)
	}
	if p.Advice != nil && !slices.ContainsFunc(q.Options, func(o Option) bool { return o.ID == p.Advice.ID }) {
		advised := Option{ID: p.Advice.ID, Label: text.Plain(p.Advice.Label)}
		all := p.Asked.AllOptions()
		if i := slices.IndexFunc(all, func(o session.Option) bool { return o.Line() == advised.ID }); i >= 0 {
			advised = s.button(p.Asked, &all[i], words.Option(p.Asked, &all[i]))
		}
		q.Options = append(q.Options, advised)
	}
	for _, o := range p.Barred {
		button := s.button(p.Asked, &o, words.Option(p.Asked, &o))
		if !slices.ContainsFunc(q.Barred, func(other Option) bool {
			return other.Barred == button.Barred &&
				p.Routine
		}) {
			q.Barred = append(q.Barred, button)
		}
	}
	for i, past := range g.PastRolls() {
		change := Option{ID: "change " + strconv.Itoa(i+1), Label: words.Say("label_change"),
			Text: text.Plain(past.Text)}
		change.Minor = past.Hint == ""
		if p.ID != roll.ChangeQuestion {
			q.Changes = append(q.Changes, change)
		}
	}
}

// button returns the button of one of a question's options.
func (s *Server) button(q *session.Question, o *session.Option, offer sheets.Offer) Option {
	words := s.words()
	button := Option{ID: o.Line(), Label: text.Plain(offer.Label), Warning: text.Plain(offer.Warning)}
	if about, _ := o.About.(facts.Offer); !slices.Contains(saidByLabel, about) {
		button.Text = text.Plain(beyondLabel(offer))
	}
	if !o.Open() {
		button.Barred = s.sentence(words.Refusal(o.Barred))
	}
	button.Cost = words.Price(offer.Cost)
	button.Takes = o.Tail != "" && !strings.HasPrefix(o.Tail, "[")
	if g := engine.Of(s.sitting.Game()); g != nil {
		d := drawer{g, words}
		button.Icon = d.iconOfOption(o)
		d.place(&button, q, o)
	} else if command := s.sitting.Game().Content.Commands.Get(o.Verb); command != nil && q.Free {
		button.Icon = iconOf(command)
	}
	return button
}

// saidByLabel lists the offers whose text adds nothing to a button's label and cost.
var saidByLabel = []facts.Offer{facts.OfferLevel, facts.OfferBrowse, facts.OfferEquip}

// beyondLabel returns as much of an offer's text as its label does not say already.
func beyondLabel(offer sheets.Offer) string {
	more := text.Capital(offer.Text)
	if strings.Contains(strings.ToLower(offer.Label), strings.ToLower(more)) {
		return ""
	}
	more = strings.TrimPrefix(more, offer.Label+", ")
	return text.Capital(strings.TrimPrefix(more, offer.Label+": "))
}

func (d drawer) iconOfOption(o *session.Option) string {
	switch about := o.About.(type) {
	case facts.Recruitment:
		return iconOf(about.Class)
	case facts.Ware:
		return iconOf(about.Item)
	case facts.Using:
		return iconOf(about.Action.Of)
	}
	switch h := d.State.Member(o.Hero); {
	case o.About == facts.OfferLand, o.About == facts.OfferSea:
		return iconOf(d.Rules.Regions.Get(o.Target))
	case o.About == facts.OfferDelve:
		return iconOf(d.Rules.Dungeons.Get(o.Target))
	case o.About == facts.OfferBuy:
		return iconOf(d.Rules.Items.Get(o.Target))
	case o.About == facts.OfferClass:
		return iconOf(d.Rules.Classes.Get(o.Verb))
	case h != nil && (o.Verb == "" || o.About == facts.OfferLevel):
		return iconOf(h.Class)
	}
	return ""
}

// place says where a button stands: in a hero's row in a fight, or else under a heading.
func (d drawer) place(button *Option, q *session.Question, o *session.Option) {
	_, shopping := q.About.(facts.Shopping)
	section := ""
	switch about := o.About.(type) {
	case facts.Recruitment:
		section, button.Minor = "section_recruits", true
	case facts.Healing:
		section = "section_healing"
	case facts.Sale:
		section, button.Minor = "section_selling", true
	case facts.Using:
		section = "section_actions"
		if about.Action.Advice == rules.AdviseHeal {
			section = "section_healing"
		}
	case facts.Offer:
		section = map[facts.Offer]string{
			facts.OfferLand: "section_travel", facts.OfferSea: "section_travel", facts.OfferLevel: "section_levels",
			facts.OfferBrowse: "section_shop", facts.OfferHire: "section_recruits", facts.OfferEquip: "section_gear",
		}[about]
	}
	if o.About == facts.OfferBrowse {
		button.Opens = shopList
	}
	if facts.InFight(q) {
		button.Hero = o.Hero
	} else if section != "" && (q.Free || shopping) && o.Move != q.Default.Move {
		button.Section = d.words.Say(section)
	}
}

// addForm adds the form that a question is answered with, if it has one.
func (s *Server) addForm(q *Question, asked *session.Question) {
	switch about := asked.About.(type) {
	case session.Rolling:
		q.Dice = &DiceForm{about.Sides}
		q.Options = append(q.Options, Option{ID: session.RollForMe, Label: s.phrases.Say("label_roll_for_me")})
	case game.NumberWanted:
		q.Number = &about
		q.Options = state.Only(q.Options, func(o Option) bool { return o.ID == game.CancelOption })
	case facts.Lineup:
		if r := rules.Of(s.sitting.Game().Content); !about.Again {
			offered := text.Each(about.Offered, func(hero rules.Recruit) string { return hero.Class.ID })
			q.Party = &PartyForm{Size: r.Party.Size, Cap: r.Levels.Cap, Offered: offered}
			for _, class := range r.Playable() {
				q.Party.Classes = append(q.Party.Classes, Option{ID: class.ID, Label: class.Name, Text: class.Text,
					Icon: iconOf(class)})
			}
		}
	case facts.Split:
		q.Split = &SplitForm{Pot: about.Pot}
		for _, o := range asked.Options() {
			if shares, is := o.About.(facts.Shares); is && o.Hero != "" {
				q.Split.Heroes = append(q.Split.Heroes, o.Hero)
			} else if is && q.Split.Amounts == nil {
				q.Split.Amounts = shares.Amounts
			}
		}
	}
	if asked.Default.Verb == game.AcceptOption && asked.Mode == session.ScriptQuestion &&
		slices.ContainsFunc(asked.AllOptions(), func(o session.Option) bool { return !o.Given() }) {
		q.Name = new(asked.Default.Text)
	}
}
