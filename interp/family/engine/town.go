package engine

import (
	"cmp"
	"slices"
	"strconv"

	"norn/interp/core/dice"
	"norn/interp/core/session"
	"norn/interp/core/text"
)

// GateQuestion asks whether to enter a town.
const GateQuestion = "gate"

// approach plays a town's gate. Once let in, the party enters when the turn's
// encounter, if there is one, is over.
func (g *Game) approach(town *Town) {
	g.gate, g.eventful = town, true
	g.changed()
	admitted := town.Reactions == nil && town.Roadside || g.passGate(town) && g.Fighters() > 0
	g.gate = nil
	g.changed()
	if admitted && g.Encounter != nil {
		g.queue(town)
	} else if admitted {
		g.enter(town)
	}
}

func (g *Game) passGate(town *Town) (admitted bool) {
	q := &session.Question{ID: GateQuestion, Text: town.Name + ": the gate is open.", Advice: "enter", Notes: func() []string { return []string{town.Text} }}
	enter := session.Option{ID: "enter", Text: "go in", Do: func() { admitted = true }}
	pass := session.Option{ID: "pass", Text: "pass by", Do: func() {}}
	if town.Reactions == nil || g.allows(toEnterFree, &scene{}) {
		g.choose(q, enter, pass)
		return admitted
	}
	use := g.rollReaction(town.Reactions, scene{how: atGate})
	g.Reach(&use.Head, "")
	g.playReaction(use)
	if g.Fighters() == 0 {
		return false
	}
	switch use.Does {
	case letsThePartyIn:
		g.choose(q, enter, pass)
	case demands:
		toll := g.rollDemand(use, 0)
		q.Text = g.sayf("%s: the toll is %s.", town.Name, g.describeDemand(toll))
		if err := g.cannotMeet(toll); err != nil {
			g.Tellf("reaction", "%s %s.", q.Text, text.Capital(err.Error()))
			return false
		}
		enter.Text = "pay, and go in"
		g.choose(q, pass, enter)
		if admitted {
			g.meetDemand(toll)
		}
	}
	return admitted
}

// enter ends the outing and rests. Coming from another town with no outing between
// continues that visit.
func (g *Game) enter(town *Town) {
	fresh := !g.Resting && !town.Roadside
	if fresh {
		g.fire(outingEnd, &scene{}, nil)
		g.lapse(aRoll, anOuting, aVisit)
		g.Held, g.Resting = nil, true
	}
	g.Town = town
	g.changed()
	g.Reach(&town.Head, "")
	if fresh {
		g.Owed = false
		g.Recordf("town", "The party rests: %s.", g.Where())
	}
	if fresh || town.Roadside {
		g.rest(town)
	}
	if fresh {
		g.fire(townEnter, &scene{}, nil)
	}
	g.questsInTown(town)
}

func (g *Game) rest(town *Town) {
	healing := g.amount(&town.Heal, "healing", town.Name, dice.Vars{})
	for _, h := range g.Party {
		if town.HealAll {
			healing = h.Wounds
		}
		g.heal(h, healing)
	}
}

func (g *Game) leave() {
	g.Town = nil
	g.changed()
	if g.Resting {
		g.startOuting()
	}
}

// townVerbs lists the commands of every town.
func (g *Game) townVerbs() []string {
	verbs := []string{"level", "buy", g.Rules.Words.Sell, "recruit", "leave"}
	for _, town := range g.Rules.Towns.All {
		for _, p := range town.parts {
			verbs = append(verbs, text.Each(p.actions, func(a *Action) string { return a.ID })...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(verbs)))
}

func (g *Game) townMenu(m *session.Menu) {
	for _, h := range g.Heroes() {
		if g.Town.offers("level") {
			m.Add(g.levelOption(h))
		}
	}
	g.recruitMenu(m)
	for _, h := range g.Heroes() {
		g.tradeMenu(m, h, g.Town.offers("buy"), g.Town.offers("sell"))
	}
	if m.Whole {
		g.bar(m, "leave first", "explore", "travel", "onward")
		for _, verb := range g.townVerbs() {
			if !g.offersVerb(verb) {
				g.bar(m, "that cannot be done here: "+g.Town.Name+" does not offer it", verb)
			}
		}
	}
}

func (g *Game) offersVerb(verb string) bool {
	service := verb
	if verb == g.Rules.Words.Sell {
		service = "sell"
	}
	return verb == "leave" || verb == "recruit" && g.Town.Recruits != nil || g.Town.offers(service) ||
		slices.ContainsFunc(g.Town.parts, func(p part) bool { return p.Actions[verb] != nil && g.holds(&p.Actions[verb].When, &scene{}) })
}

func (g *Game) levelOption(h *Hero) session.Option {
	cost, used := g.LevelCost(h), useKey(aVisit, "level")
	option := session.Option{ID: "level " + h.ID, Advice: AdviseAlways, Barred: g.short(h, cost), Do: func() {
		g.pay(h, cost)
		h.Used.Add(used, 1)
		g.gainLevel(h, false)
	}}
	option.Text = g.sayf("to level %d, for %s", h.TrueLevel+1, g.money(cost))
	if h.TrueLevel >= g.Rules.Levels.Cap {
		option.Barred = h.Name + " is at the highest level"
	} else if h.Used.Get(used) > 0 {
		option.Barred = h.Name + " has already gained a level on this visit"
	}
	if warning := g.Rules.Levels.Warnings[strconv.Itoa(h.TrueLevel+1)]; warning != "" && g.partyLevel() == h.TrueLevel {
		option.Text += ". " + warning
	}
	return option
}

// priceFor returns what an item costs a hero.
func (g *Game) priceFor(h *Hero, item *Item) int {
	if !g.touches(price) {
		return item.Price
	}
	return max(g.most(price, item.Price, &scene{hero: h, gear: &Gear{Item: item}}), 0)
}

// saleValue never exceeds what was paid, unless the item has gained something for good.
func (g *Game) saleValue(h *Hero, gear *Gear) int {
	value := max(g.most(sale, gear.Item.Price, &scene{hero: h, gear: gear}), 0)
	if gear.Paid > 0 && !slices.ContainsFunc(gear.Gained, func(gained Gained) bool { return gained.Trait.Lasts == "" }) {
		return min(value, gear.Paid)
	}
	return value
}

func (g *Game) tradeMenu(m *session.Menu, h *Hero, buys, sells bool) {
	for _, item := range g.Rules.Items.All {
		if item.ForSale() && buys && (m.Whole || g.priceFor(h, item) <= g.purse(h)) {
			m.Add(g.buyOption(h, item))
		}
	}
	sell := g.Rules.Words.Sell
	if !sells {
		return
	}
	for _, gear := range h.Gear {
		value := g.saleValue(h, gear)
		option := session.Option{ID: sell + " " + h.handle(gear) + " " + h.ID, Group: sell + " ITEM HERO", Text: g.sayf("%s parts with it, and earns %s", h.Name, g.money(value))}
		option.Do = func() {
			g.takeAway(gear)
			g.credit(h, value)
			g.Tellf("money", "%s parts with: %s, for %s.", h.Name, gear.Title(), g.money(value))
		}
		if gear.Item.Price == 0 || gear.Item.Locked && gear.InUse() {
			option.Barred = gear.Item.Name + " cannot be parted with here"
		} else if !gear.working() && !g.wants(h, gear) {
			option.Advice = AdviseAlways
		}
		m.Add(option)
	}
}

// wants reports whether an item is better than what a hero uses, or is their only
// weapon for close combat.
func (g *Game) wants(h *Hero, gear *Gear) bool {
	otherBlade := slices.ContainsFunc(h.Gear, func(other *Gear) bool { return other != gear && other.Item.Can("melee") })
	suits := g.suits(h, gear)
	return !gear.Item.Locked && (suits == 2 || suits == 1 && gear.Item.Can("melee") && !otherBlade)
}

func (g *Game) buyOption(h *Hero, item *Item) session.Option {
	cost := g.priceFor(h, item)
	gear := &Gear{Item: item, Paid: cost}
	option := session.Option{ID: "buy " + item.ID + " " + h.ID, Group: "buy ITEM HERO", Text: g.sayf("%s. %s", g.money(cost), item.Summary()), Barred: g.short(h, cost), Do: func() {
		g.pay(h, cost)
		g.Reach(&item.Head, "")
		if item.Type == PartyKind {
			g.find(item)
		} else {
			g.receive(h, gear)
		}
	}}
	if option.Barred == "" {
		option.Barred = g.cannotCarry(h, gear)
	}
	if option.Barred == "" && h.carries(item) == 0 && (g.wants(h, gear) || item.Type == SupplyKind) {
		option.Advice = AdviseAlways
	}
	return option
}

// cannotRecruit says why one of a class cannot join, or returns "". An ally takes no
// hero's place, but the party has only one of a kind.
func (g *Game) cannotRecruit(class *Class) string {
	switch {
	case class.Role == HeroRole && g.Vacancies() <= 0, len(g.Party) >= maxMembers:
		return "the party is full"
	case class.Role != HeroRole && slices.ContainsFunc(g.Party, func(h *Hero) bool { return h.Class == class }):
		return "the party has one already"
	}
	if by := g.forbidder(toRecruit, &scene{}); by != nil {
		return "nobody can be recruited (" + by.Name + ")"
	}
	return ""
}

// offers reports whether the terms are for a class. A tag does not pick out one that a
// new party may not include, unless that is an ally.
func (r Recruits) offers(class *Class) bool {
	return slices.Contains(r.Classes, class.ID) || (class.Role == AllyRole || class.playable()) && slices.ContainsFunc(r.Classes, class.Is)
}

func (g *Game) recruitMenu(m *session.Menu) {
	if g.Town.Recruits == nil {
		return
	}
	for _, class := range g.Rules.Classes.All {
		barred := g.cannotRecruit(class)
		if barred != "" && !m.Whole {
			continue
		}
		option := session.Option{ID: "recruit " + class.ID, Group: "recruit CLASS [NAME]", Barred: cmp.Or(barred, "this town offers no "+class.Name)}
		i := slices.IndexFunc(g.Town.Recruits, func(r Recruits) bool { return r.offers(class) && g.holds(&r.When, &scene{}) })
		if i < 0 {
			if class.playable() {
				m.Add(g.naming(option, nil))
			}
			continue
		}
		offer := &g.Town.Recruits[i]
		option.Text, option.Barred = "level "+offer.Level.String(), barred
		if class.Role != HeroRole {
			option.Text = "an " + class.Role
		}
		if offer.Need > 0 {
			option.Text += ", if one is found on " + strconv.Itoa(offer.Need) + "+"
		}
		if offer.Pool != "" && g.Common.Used.Get(useKey(aVisit, offer.Pool)) > 0 {
			option.Barred = "that attempt has been made on this visit"
		}
		m.Add(g.naming(option, func(name string) { g.recruit(offer, class, name) }))
	}
}

func (g *Game) recruit(offer *Recruits, class *Class, name string) {
	if offer.Pool != "" {
		g.Common.Used.Add(useKey(aVisit, offer.Pool), 1)
	}
	search := Test{kind: &g.Rules.Save, purpose: "recruit", what: "the search for a " + class.Name, need: offer.Need}
	if offer.Need == 0 || g.test(&search, "one is found", "none is found") {
		g.join(Recruit{Class: class, Level: min(g.amount(&offer.Level, "level", "the recruit's level", dice.Vars{}), g.Rules.Levels.Cap), Name: name})
	}
}
