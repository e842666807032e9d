package sheets

import (
	"cmp"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

func (r reader) subject(who string) string { return r.keyword("who_", who) }

// whom says whom an effect falls on. Unless it says, that is the usual subject.
func (r reader) whom(e *rules.Effect, usual string) string {
	switch {
	case e.Count > 1 && e.Who != "":
		return r.Say("several_"+e.Who, with("count", e.Count))
	case e.Who != "":
		return r.subject(e.Who)
	}
	return usual
}

// sentence words an effect as a sentence, or returns "" if it does nothing.
func (r reader) sentence(e *rules.Effect, who string) string { return r.Sentence(r.effect(e, who)) }

// effect words an effect, which may be nil, in the order that it plays.
func (r reader) effect(e *rules.Effect, who string) string {
	if e == nil {
		return ""
	}
	who = r.whom(e, who)
	c := r.clauses()
	c.add(e.Tells(), "effect_say", with("words", sentences(e.Say, e.Chronicle)))
	personal := r.personal(e)
	c.add(personal != nil, "effect_personal", with("who", who), with("happens", phrase.And(personal)),
		with("save", r.save(e)))
	for _, change := range e.Changes {
		c.add(change.Counter.Shared && r.save(e) == "", "effect_add_common",
			with("amount", r.counted(change.Counter, r.signed(&change.By))))
	}
	c.add(e.Mark != nil, "effect_mark", with("marks", phrase.And(e.Mark)))
	c.add(e.Unmark != nil, "effect_unmark", with("marks", phrase.And(e.Unmark)))
	c.add(e.TagRoom != nil, "effect_tag_room", with("tags", phrase.And(e.TagRoom)))
	c.add(e.SecretDoor, "effect_secret_door")
	c.add(e.Shuffle != nil, "effect_shuffle", with("decks", listOf(e.Shuffle)))
	if s := e.Summon; s != nil {
		count := either(s.Count.Given(), s.Count.String(), s.Monster.Count.String())
		c.add(true, "effect_summon", with("foe", s.Monster.Name), with("count", r.notation(count)))
	}
	if e.Foes != "" {
		c.said = append(c.said, r.keyword("foes_", e.Foes))
	}
	c.add(e.Share.Given(), "effect_share", with("amount", r.moneyDice(&e.Share)))
	c.add(e.Treasure != nil, "effect_treasure", with("treasure", r.treasure(e.Treasure)))
	if e.Test != nil || e.Chance.Die.Given() || e.Meet != nil {
		c.said = append(c.said, r.trial(e, who))
	}
	c.add(e.Then != nil, "effect_then",
		with("entries", phrase.And(text.Each(e.Then, func(next game.Ref) string { return r.name(next.Described) }))))
	if e.Shop != nil {
		r.addShop(c, e.Shop)
	}
	r.addMoves(c, e)
	c.add(e.Options != nil, "effect_choices", with("question", e.Question))
	if guard := r.guard(&e.When, &e.Unless); guard != "" {
		return r.Say("effect_guarded", with("condition", guard), with("happens", strings.Join(c.said, "; ")))
	}
	return strings.Join(c.said, "; ")
}

// addMoves adds the clauses for the keys that take the party elsewhere, or end the game.
func (r reader) addMoves(c *clauses, e *rules.Effect) {
	c.add(e.Run != "", either(e.Run == "clean", "effect_run_clean", "effect_run"))
	c.add(e.Go != "", "effect_go", with("room", r.roomName(e.Go)))
	c.add(e.Leave, "effect_leave")
	c.add(e.Arrive != "", either(e.Arrive == "origin", "effect_turn_back", "effect_arrive"))
	c.add(e.Finish != "", either(e.Finish == game.Won, "effect_won", "effect_lost"))
	c.add(e.Reason != "", "effect_say", with("words", e.Reason))
}

func (r reader) moneyDice(e *dice.Expr) string { return r.counted(r.rules.Party.Money, r.dice(e).Text) }

// treasure describes some treasure rolls.
func (w wording) treasure(rolls rules.Treasure) string {
	modifiers := text.Each(rolls, func(e dice.Expr) string { return w.signed(&e) })
	return w.Say(either(len(rolls) == 0, "no_treasure", "treasure_rolls"), with("modifiers", phrase.And(modifiers)))
}

func (r reader) addShop(c *clauses, s *rules.Shop) {
	goods := text.Each(s.Goods, func(g rules.Priced[rules.Item]) string {
		return r.Common(g.What.Name) + " " +
			strconv.Itoa(g.Price)
	})
	hirelings := text.Each(s.Hirelings, func(h rules.Priced[rules.Class]) string {
		return r.Common(h.What.Name) +
			" " + strconv.Itoa(h.Price)
	})
	c.add(len(goods) > 0, "shop_sells", with("wares", commas(goods...)))
	c.add(s.Each > 0, "shop_each", with("count", s.Each))
	for _, g := range s.Goods {
		stock, limited := s.Stocked[g.What]
		c.add(limited, "shop_stock", with("count", stock), with("item", r.Common(g.What.Name)))
	}
	c.add(s.OneWare, "shop_one_ware")
	c.add(s.Buys, "shop_buys")
	c.add(s.Healing > 0, "shop_heals", with("price", r.Money(s.Healing)))
	c.add(len(hirelings) > 0, "shop_hires", with("hirelings", commas(hirelings...)))
}

// personal words the keys that apply to each of an effect's targets.
func (r reader) personal(e *rules.Effect) []string {
	c, lasting := r.clauses(), ""
	if e.Lasting != nil {
		lasting = r.Common(e.Lasting.Name)
	}
	c.add(e.Heal.Given(), "effect_heal", with("wounds", r.dice(&e.Heal)))
	c.add(e.Cure, "effect_cure")
	c.add(e.Wound.Given(), "effect_wound", with("wounds", r.dice(&e.Wound)), with("kind", lasting))
	c.add(e.Revoke != nil, "effect_revoke", with("traits", tags(e.Revoke)))
	c.add(e.Grant != nil, "effect_grant", with("traits", listOf(e.Grant)))
	c.add(e.Take != nil, "effect_take", with("items", tags(e.Take)), with("most", r.dice(&e.TakeMost)))
	c.add(e.Give != nil, "effect_give", with("items", listOf(e.Give)))
	c.add(e.GainLevel, "effect_gain_level")
	if e.LostBy != nil {
		c.add(true, "effect_lost_by", with("cause", cmp.Or(e.LostBy.Text, e.LostBy.Name)))
	}
	c.add(e.Earn.Given(), "effect_earn", with("amount", r.moneyDice(&e.Earn)))
	c.add(e.Pay.Given(), "effect_pay", with("amount", r.moneyDice(&e.Pay)))
	for _, change := range e.Changes {
		amount := r.counted(change.Counter, r.signed(&change.By))
		c.add(!change.Counter.Shared || r.save(e) != "", either(change.Counter.Shared, "effect_add_shared",
			"effect_add"), with("amount", amount))
	}
	return c.said
}

// save words the save that spares a hero from an effect, if it has one.
func (r reader) save(e *rules.Effect) string {
	kind := ""
	if e.Roll != nil {
		kind = r.Common(e.Roll.Name)
	}
	return r.sayIf(e.Save > 0, "effect_save", with("need", e.Save), with("roll", kind), with("danger", e.Against))
}

func (r reader) test(e *rules.Effect, who string) string {
	t := e.Test
	kind := either(t.Roll.Roll == &r.rules.Save, "", r.Common(t.Roll.Name))
	return r.Say("effect_test", with("who", who), with("need", r.dice(&t.Need)), with("roll", kind),
		with("danger", e.Against), with("bonus", r.dice(&t.Add)), with("items", tags(t.Without)))
}

func (r reader) trial(e *rules.Effect, who string) string {
	if e.Test != nil {
		that := r.subject("that")
		return r.Say("trial_test", with("test", r.test(e, who)), with("pass", r.effect(e.Pass, that)),
			with("fail", r.effect(e.Fail, that)))
	}
	pass, fail := r.effect(e.Pass, who), r.effect(e.Fail, who)
	if m := e.Meet; m != nil {
		return r.Say("trial_meet", with("foe", r.Proper(m.Foes.About().Name)), with("how", r.meeting(m)),
			with("pass", pass), with("fail", fail))
	}
	_, sides := e.Chance.Die.Bounds(dice.Vars{})
	return r.Say("trial_chance", with("chances", e.Chance.In), with("sides", sides), with("pass", pass),
		with("fail", fail))
}

// meeting says how a meeting differs from the usual one with its monster.
func (r reader) meeting(m *rules.Meeting) string {
	c := r.clauses()
	c.add(m.Count.Given(), "meet_count", with("count", r.dice(&m.Count)))
	c.add(m.Wounds.Given(), "meet_wounded", with("wounds", r.dice(&m.Wounds)))
	c.add(m.Traits != nil, "meet_traits", with("traits", listOf(m.Traits)))
	if m.First != "" {
		c.said = append(c.said, r.keyword("first_", m.First))
	}
	if m.Reaction.Reaction != nil {
		c.said = append(c.said, r.reaction(m.Reaction))
	}
	return strings.Join(c.said, "; ")
}
