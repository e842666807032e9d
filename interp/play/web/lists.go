package web

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

// The values of Request.List.
const (
	shopList   = "shop"
	ordersList = "orders"
	marchList  = "march"
	gearList   = "gear"
	moreList   = "more"
)

// list sends some of the options that the present question does not show.
func (s *Server) list(of string) {
	listing := &Listing{Of: of, Groups: []Group{}}
	if s.sitting != nil && s.sitting.Game() != nil && s.sitting.Game().Result() == "" && s.asked.Played() {
		if g := engine.Of(s.sitting.Game()); g != nil {
			l := lister{s, drawer{g, s.words()}, s.asked.AllOptions()}
			listing.Groups = append(listing.Groups, l.groups(of)...)
		}
	}
	s.send(Message{Listing: listing})
}

// A lister sorts all the options of the present question into groups.
type lister struct {
	server *Server
	drawer
	all []session.Option
}

func (l lister) groups(of string) (groups []Group) {
	switch what, hero, _ := strings.Cut(of, " "); what {
	case shopList:
		for _, h := range l.State.Heroes() {
			groups = append(groups, l.wares(h))
		}
	case ordersList:
		groups = l.orders()
	case marchList:
		groups = l.marching()
	case gearList:
		groups = l.gear(l.State.Member(hero))
	case moreList:
		abandon := l.buttons(func(o *session.Option) bool { return o.About == facts.OfferAbandon && o.Open() })
		groups = []Group{{Title: l.words.Say("section_abandon"), Options: abandon}}
	}
	return state.Only(groups, func(g Group) bool { return len(g.Options) > 0 })
}

func (l lister) buttons(wanted func(*session.Option) bool) (buttons []Option) {
	for i := range l.all {
		if o := &l.all[i]; wanted(o) {
			buttons = append(buttons, l.server.button(l.server.asked, o, l.words.Option(l.server.asked, o)))
		}
	}
	return buttons
}

// wares lists what one hero could buy, at their own price, with what it would do for them.
func (l lister) wares(h *state.Hero) Group {
	purse := l.words.Say("shop_purse", phrase.With("hero", h.Name), phrase.With("amount", l.words.Money(l.Money.Of(h))))
	group := Group{Title: h.Name, Icon: iconOf(h.Class), Note: purse}
	for _, o := range l.all {
		if o.About == facts.OfferBuy && o.Hero == h.ID {
			item := l.Rules.Items.Get(o.Target)
			offer := l.words.Option(l.server.asked, &o)
			offer.Label = item.Name
			offer.Text = strings.TrimSpace(l.words.ItemSummary(item) + " " + l.words.Difference(h, item))
			group.Options = append(group.Options, l.server.button(l.server.asked, &o, offer))
		}
	}
	slices.SortStableFunc(group.Options, func(a, b Option) int { return min(len(a.Barred), 1) - min(len(b.Barred), 1) })
	return group
}

// gear lists what can be done with each of a hero's items, and with the hero.
func (l lister) gear(h *state.Hero) (groups []Group) {
	if h == nil {
		return nil
	}
	handling := []session.Fact{facts.OfferEquip, facts.OfferOffhand, facts.OfferStow, facts.OfferPass,
		facts.OfferDrop, facts.OfferSwap}
	for _, gear := range h.Gear {
		buttons := l.buttons(func(o *session.Option) bool {
			_, sells := o.About.(facts.Sale)
			return o.Hero == h.ID && o.Target == h.Handle(gear) && o.Open() &&
				(sells || slices.Contains(handling, o.About))
		})
		groups = append(groups, Group{Title: gear.Title(l.words.Book), Icon: iconOf(gear.Item), Options: buttons})
	}
	return append(groups, Group{Title: h.Name, Icon: iconOf(h.Class), Options: l.buttons(func(o *session.Option) bool {
		_, acts := o.About.(facts.Using)
		return o.Hero == h.ID && o.Open() && (acts || o.About == facts.OfferEdit && !o.Edits)
	})})
}

func (l lister) orders() (groups []Group) {
	add := func(group Group, now string, wanted func(*session.Option) bool, name func(value string) string) {
		for i := range l.all {
			if o := &l.all[i]; wanted(o) {
				value := cmp.Or(o.Detail, o.Target)
				group.Options = append(group.Options, Option{ID: o.Line(), Label: name(value), Chosen: value == now})
			}
		}
		groups = append(groups, group)
	}
	for _, h := range l.State.Party {
		add(Group{Title: h.Name, Icon: iconOf(h.Class)}, cmp.Or(h.Order, engine.AttackOrder),
			func(o *session.Option) bool { return o.About == facts.OfferOrder && o.Hero == h.ID },
			func(order string) string { return l.words.OrderName(h, order) })
	}
	add(Group{Title: l.words.Say("orders_leftover")}, cmp.Or(l.State.Spare, state.SpareSturdiest),
		func(o *session.Option) bool { return o.About == facts.OfferSpare }, l.words.SpareName)
	for _, c := range l.Rules.Changers() {
		add(Group{Title: c.Name, Note: c.Text, Icon: iconOf(c)}, l.State.AskingFor(c.ID),
			func(o *session.Option) bool {
				return o.About == facts.OfferAsking && o.Target == c.ID &&
					l.Rules.CanMeet(c)
			},
			func(when string) string { return l.words.Say("asking_" + when) })
	}
	return groups
}

// marching lists the moves of one place that each fighter can make in the marching order.
func (l lister) marching() (groups []Group) {
	if !slices.ContainsFunc(l.all, func(o session.Option) bool { return o.Verb == "march" && o.Open() }) {
		return nil
	}
	file := state.Only(l.State.Party, (*state.Hero).Fights)
	swapped := func(i int) string {
		ids := text.Each(file, func(h *state.Hero) string { return h.ID })
		ids[i], ids[i+1] = ids[i+1], ids[i]
		return "march " + strings.Join(ids, " ")
	}
	for i, h := range file {
		group := Group{Title: l.words.Say("march_place", phrase.With("place", i+1), phrase.With("hero", h.Name)),
			Icon: iconOf(h.Class)}
		if i > 0 {
			group.Options = append(group.Options, Option{ID: swapped(i - 1), Label: l.words.Say("label_move_up")})
		}
		if i < len(file)-1 {
			group.Options = append(group.Options, Option{ID: swapped(i), Label: l.words.Say("label_move_back")})
		}
		groups = append(groups, group)
	}
	return groups
}
