package engine

import (
	"cmp"
	"maps"
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// atFight is the value of an action's `at` key that offers the action in each round of a fight.
const atFight = "fight"

// Actions offers the actions that traits give the player, and carries them out.
type Actions struct{ kit }

// An offered is an action, the trait that gives it, and one way to use it.
type offered struct {
	*rules.Action
	from roll.ActiveTrait
	use  Use
	// target and detail are the words that the player types after the action's own, such as a hero and an item.
	target, detail string
	// only lists the members who meet the action's conditions. It is nil if the conditions are about no member.
	only []*state.Hero
}

// menu adds the actions that are offered at the question with some id.
func (a *Actions) menu(m *session.Menu, at string) {
	a.add(m, nil, func(action *rules.Action, _ *state.Hero) bool {
		return action.OfferedAt(at) || at != facts.BribeQuestion && action.OfferedAt(rules.AnyTime) ||
			at == facts.RoomPrompt && action.OfferedAt(facts.MapPrompt) && a.state.Region.Actions[action.ID] != action
	})
}

// atAnyTime lists the actions that can be taken between two rolls. If healing is not nil, it lists only the actions
// that would heal that hero.
func (a *Actions) atAnyTime(healing *state.Hero) []session.Option {
	var m session.Menu
	a.add(&m, healing, func(action *rules.Action, _ *state.Hero) bool {
		return action.OfferedAt(rules.AnyTime) && (healing == nil || action.Advice == rules.AdviseHeal)
	})
	return m.Options
}

// add adds an option for each way to use each wanted action. If on is not nil, it adds only the uses that affect that
// hero.
func (a *Actions) add(m *session.Menu, on *state.Hero, wanted func(action *rules.Action, holder *state.Hero) bool) {
	if !a.traits.Touches(rules.Offers) {
		return
	}
	first := len(m.Options)
	a.game.LookAfresh()
	for _, from := range a.traits.Audience(rules.Offers.Mask(), &roll.Scene{}) {
		for _, action := range from.ActionList() {
			if !m.WantsAdvice(action.Advice) || !wanted(action, from.Hero) ||
				from.Hero != nil && !m.Wants(from.Hero.ID) || from.Foe != nil && !from.Foe.Stands() {
				continue
			}
			a.eachUse(offered{
				Action: action, from: from, use: Use{Hero: from.Hero, Action: action.ID},
			}, func(o offered) {
				if on == nil || slices.Contains(a.targets(&o), on) {
					a.addUse(m, first, o)
				}
			})
		}
	}
}

func (a *Actions) targets(o *offered) []*state.Hero {
	return a.engine.Story.targets(&o.Effect, &effectContext{Use: o.use})
}

// eachUse visits an action once for each target.
func (a *Actions) eachUse(o offered, visit func(offered)) {
	switch o.Target {
	case "":
		visit(o)
	case rules.AtFoe:
		if a.state.Encounter.Left() > 0 {
			a.engine.Fight.eachTarget(func(word string, foe *state.Foe) {
				o.use.Foe, o.target = foe, word
				visit(o)
			})
		}
	case rules.AtWeapon:
		for _, h := range a.state.Party {
			for _, gear := range h.Gear {
				o.use.Target = h
				o.use.Gear = gear
				o.target = h.ID
				o.detail = ""
				if gear.Place != state.MainHand {
					o.detail = h.Handle(gear)
				}
				if gear.IsWeapon() {
					visit(o)
				}
			}
		}
	default:
		for _, h := range a.state.Party {
			o.use.Hero = cmp.Or(o.from.Hero, h)
			o.use.Target = h
			o.target = h.ID
			if o.Target == rules.AtHurt || h.IsHero() {
				visit(o)
			}
		}
	}
}

// addUse adds the option for one use of an action. If two traits give the same move, the menu keeps the first that can
// be used.
func (a *Actions) addUse(m *session.Menu, first int, o offered) {
	barred := refuse(game.NotHere)
	played := contextOf(&o.from.Entry, o.use)
	if a.engine.Story.applies(&o.Effect, &played) {
		barred = a.barred(&o)
	} else if o.from.Hero == nil {
		return
	}
	if !barred.None() && !m.WithHidden {
		return
	}
	chosen := o
	chosen.only = played.only
	option := session.Option{
		Move: session.Move{Verb: o.ID, Target: o.target, Detail: o.detail, Order: session.HeroFirst}, Group: o.ID,
		About: facts.Using{Action: o.Action}, Cost: o.Cost, Advice: o.Advice, Barred: barred,
		Do: func() { a.perform(chosen) },
	}
	if o.AdviceWhen.Given && !a.traits.Holds(&o.AdviceWhen, new(a.engine.Story.sceneOf(&played))) {
		option.Advice = ""
	}
	if h := o.from.Hero; h != nil {
		option.Hero = h.ID
		option.Group = h.ID + " " + o.ID
	}
	if o.Usage != "" {
		a.game.TakeWords(&option, o.Usage, option.Do)
	}
	if o.Target != "" && o.Target != rules.AtFoe {
		option.Group += " HERO"
	}
	for i := first; i < len(m.Options); i++ {
		if other := &m.Options[i]; other.Move == option.Move {
			if !other.Open() {
				*other = option
			}
			return
		}
	}
	m.Add(option)
}

// counted returns the holder whose tally counts an action's uses. A hero's or an item's action is counted on that
// hero or item. A place's or the world's action is counted on the hero who uses it, if one does.
func (o *offered) counted() *state.Holder {
	if o.from.Hero == nil && o.use.Hero != nil {
		return &o.use.Hero.Holder
	}
	return o.from.Holder
}

func (a *Actions) barred(o *offered) session.Refusal {
	user := o.use.Hero
	hurt := func(h *state.Hero) bool { return h.Wounds > 0 }
	switch {
	case a.traits.IsElsewhere(user):
		return refuseHero(facts.Elsewhere, user)
	case a.traits.IsElsewhere(o.use.Target):
		return refuseHero(facts.Elsewhere, o.use.Target)
	case user != nil && a.state.Fighting() && user.Acted:
		return refuseHero(facts.HasActed, user)
	case user != nil && a.state.Fighting() && a.traits.Forbids(rules.ToAct, &roll.Scene{Hero: user}):
		return refuseHero(facts.CannotAct, user)
	case a.bannedBy(o) != nil:
		return session.Refusal{Why: facts.Banned, Who: user.Name, What: a.bannedBy(o).Name}
	case o.Run == "pursued" && a.state.Fighting() && !a.engine.Fight.cannotRun().None():
		return a.engine.Fight.cannotRun()
	case o.Uses.Given() && a.traits.UsesLeft(o.counted(), &o.Uses, o.Key, user) <= 0:
		return session.Refusal{Why: facts.NoUses, Who: o.ID, What: string(o.Per)}
	case o.Target == rules.AtHurt && !hurt(o.use.Target):
		return refuseHero(facts.NoWounds, o.use.Target)
	case o.Heal.Given() && o.Target == "" && o.Who != rules.WhoFoe && o.Who != rules.WhoFoes &&
		o.Changes == nil && o.Grant == nil && o.Then == nil && !slices.ContainsFunc(a.targets(o), hurt):
		return refuse(facts.NoWounds)
	case o.Cost > a.engine.Money.Of(user):
		return a.engine.Money.cannotAfford(user, o.Cost)
	case o.Script.Hears(game.BarredHook):
		return a.game.Barred(o.Script.Script, a.self(o), new(o.use))
	}
	return allowed
}

// bannedBy returns a trait that forbids a hero the item or the trait that gives them an action, or nil.
func (a *Actions) bannedBy(o *offered) *rules.Carrier {
	if o.from.Hero == nil {
		return nil
	}
	for _, m := range a.traits.Modifiers(rules.Bans, &roll.Scene{Hero: o.from.Hero, Foe: o.use.Foe}) {
		if slices.ContainsFunc(m.Forbid, o.from.Is) || o.from.Gear != nil && o.from.Gear.Among(m.Forbid) {
			return m.From
		}
	}
	return nil
}

// self returns what an action's script receives as self. The action's params override those of its entry.
func (a *Actions) self(o *offered) *roll.ActiveTrait {
	if o.Params == nil {
		return a.engine.Hooks.self(o.from)
	}
	self := o.from
	self.Part = &rules.Part{Carrier: self.Carrier, Args: maps.Clone(self.Args)}
	maps.Copy(self.Args, o.Args)
	return &self
}

// perform takes an action. In a fight, it is its user's action for the round.
func (a *Actions) perform(o offered) {
	switch f, user := &a.engine.Fight, o.use.Hero; {
	case user == nil || !a.state.Fighting():
		a.carryOut(&o)
	case o.ThenAttack && a.state.Encounter.Round == 0 && f.shoots(user):
		f.turn.readied = append(f.turn.readied, user)
		f.turn.mayRun = false
		a.carryOut(&o)
	default:
		f.act(o.use, func() {
			a.carryOut(&o)
			if o.ThenAttack && a.state.Fighting() && user.Active() {
				f.attackWithHands(user, o.use.Foe, "")
			}
		})
	}
}

func (a *Actions) carryOut(o *offered) {
	a.game.NoteReached(&o.from.Head, o.ID)
	paid := a.engine.Money.Pay(o.use.Hero, o.Cost)
	if o.use.Hero != nil {
		a.game.Tell(facts.Acted{Hero: o.use.Hero, Action: o.ID, From: o.from.Carrier, Cost: o.Cost})
	} else if paid > 0 {
		a.game.Tell(facts.MoneyMoved{Amount: -paid})
	}
	if o.Uses.Given() {
		o.counted().Used.Add(o.Key, 1)
	}
	if len(a.game.Content.Hidden) > 0 {
		a.engine.reveal(rules.ActionKey(&o.from.Entry, o.ID))
	}
	played := contextOf(&o.from.Entry, o.use)
	played.only = o.only
	a.engine.Story.play(&o.Effect, played)
	if o.Script.Script != nil && a.state.Fighters() > 0 {
		a.game.Call(o.Script.Script, game.RunHook, a.self(o), new(o.use))
	}
	if o.Spends {
		a.UseUp(&o.from)
	}
}

// UseUp removes a trait that was gained in play. If the trait is an item's own, it removes the item.
func (a *Actions) UseUp(b *roll.ActiveTrait) {
	if b.Gained != nil {
		b.Holder.DropOne(a.game, b.Gained)
	} else if b.Gear != nil {
		a.engine.Gear.Remove(b.Gear)
	}
}

// Heals lists the wounded members whom an option's action would heal. It is nil for any other option.
func (a *Actions) Heals(o *session.Option) []*state.Hero {
	using, is := o.About.(facts.Using)
	if !is || !using.Action.Heal.Given() && !using.Action.Cure && using.Action.Advice != rules.AdviseHeal {
		return nil
	}
	target := a.state.Member(o.Target)
	use := Use{Hero: cmp.Or(a.state.Member(o.Hero), target), Target: target}
	hurt := state.Only(a.targets(&offered{Action: using.Action, use: use}),
		func(h *state.Hero) bool { return h.Wounds > 0 })
	if len(hurt) == 0 {
		return nil
	}
	return hurt
}
