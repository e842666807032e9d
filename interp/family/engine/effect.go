package engine

import (
	"cmp"
	"slices"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/family/roll"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// An effectContext is the circumstances in which an effect is played: the entry that has the effect, who uses it on
// what, and the scene that its conditions see.
type effectContext struct {
	Use
	from  *game.Entry
	scene roll.Scene
	// on lists the effect's targets, unless its `who` key names others. only lists the members who meet its conditions.
	// Either may be nil.
	on, only []*state.Hero
	// personal is set in the branch that follows a hero's test. The entries that the branch leads to are then played
	// for that hero alone.
	personal bool
}

func contextOf(from *game.Entry, use Use) effectContext {
	return effectContext{Use: use, from: from, scene: roll.Scene{Hero: use.Hero, Foe: use.Foe, Gear: use.Gear}}
}

// Apply plays an effect that belongs to an entry, if its conditions hold.
func (s *Story) Apply(e *rules.Effect, from *game.Entry, use Use) {
	if e.Written() {
		s.apply(e, contextOf(from, use))
	}
}

// Nest plays an effect as Apply does, and counts it towards the limit on entries inside one another.
func (s *Story) Nest(e *rules.Effect, from *game.Entry, use Use) {
	s.within(from, func() { s.Apply(e, from, use) })
}

func (s *Story) apply(e *rules.Effect, o effectContext) {
	if e != nil && s.applies(e, &o) {
		s.play(e, o)
	}
}

// applies reports whether an effect's conditions hold. If they are about a hero, it records in the context the members
// who meet them.
func (s *Story) applies(e *rules.Effect, o *effectContext) (applies bool) {
	o.only = nil
	if !e.When.Given && !e.Unless.Given {
		return true
	}
	members := o.on
	if members == nil || e.Who != "" {
		members = s.state.Party
	}
	o.only, applies = s.traits.MembersFitting(&e.When, &e.Unless, s.sceneOf(o), members)
	return applies
}

// sceneOf returns the scene that an effect's conditions see. If that names no foe, it is given the party's present
// target.
func (s *Story) sceneOf(o *effectContext) roll.Scene {
	scene := o.scene
	scene.Foe = s.traits.FoeOf(&scene)
	return scene
}

// play plays an effect's keys in their documented order. Every effect goes through it, whatever kind of entry has the
// effect. If the party runs from a room, the remaining keys are skipped.
func (s *Story) play(e *rules.Effect, o effectContext) {
	flights := s.engine.Dungeons.retreats
	goesOn := func() bool { return s.state.Fighters() > 0 && s.engine.Dungeons.retreats == flights }
	if e.Say != "" {
		s.game.Tell(game.Narration{Text: e.Say})
	}
	if e.Chronicle != "" {
		s.game.Tell(game.Chronicled{Text: e.Chronicle})
	}
	s.applyToTargets(e, &o)
	s.PlayLimits()
	s.changeWorld(e, &o)
	s.engine.Money.AddToPot(s.amount(&o, &e.Share, "treasure"))
	s.Treasure(e.Treasure)
	if (e.Test != nil || e.Meet != nil || e.Chance.Die.Given()) && goesOn() {
		s.playBranch(e, o, goesOn)
	}
	for _, next := range e.Then {
		if goesOn() {
			s.playThen(next.Described, o)
		}
	}
	if e.Shop != nil && goesOn() {
		s.engine.Town.shop(e.Shop, o.from)
	}
	if goesOn() {
		s.moveParty(e)
	}
	if e.Finish != "" && s.engine.Dungeons.retreats == flights {
		s.game.Finish(e.Finish, cmp.Or(e.Reason, o.from.Key()))
	}
	if e.Options != nil && goesOn() {
		s.askChoices(e, o)
	}
}

// amount rolls one of an effect's quantities. In its dice, "level" is the level of the effect's user.
func (s *Story) amount(o *effectContext, e *dice.Expr, purpose string) int {
	if !e.Given() {
		return 0
	}
	if id := e.OwnCounter(); id != "" && o.Hero == nil {
		s.game.Fail(blame(o.from, "%s uses a hero's %s, and is played for no one hero; add who = \"one\"", e, id))
	} else if e.ReadsFoeLevel() && s.sceneOf(o).Foe == nil {
		s.game.Fail(blame(o.from, "%s uses the foe's level, and is played with no foe; use it only in an encounter", e))
	}
	return s.dice.Amount(e, roll.For{Purpose: purpose, Name: o.from.Name}, s.varsOf(o, e))
}

// varsOf returns the variables of an effect's dice.
func (s *Story) varsOf(o *effectContext, e *dice.Expr) dice.Vars {
	return s.traits.Vars(e, &roll.Scene{Hero: o.Hero, Foe: s.sceneOf(o).Foe})
}

// changeWorld plays the keys of an effect that have no target, such as mark and summon.
func (s *Story) changeWorld(e *rules.Effect, o *effectContext) {
	for _, mark := range e.Mark {
		s.Mark(mark, o.from)
	}
	for _, mark := range e.Unmark {
		s.state.Mark(mark, false)
	}
	if e.TagRoom != nil || e.SecretDoor {
		s.engine.Dungeons.changeRoom(e)
	}
	for _, deck := range e.Shuffle {
		s.game.Shuffle(deck.Table)
	}
	if e.Summon != nil {
		s.engine.Encounters.summon(e.Summon, o.from)
	}
	if e.Foes != "" {
		s.engine.Encounters.decideOutcome(e.Foes, o.Hero)
	}
}

// MaxMarks is the most marks that the world can have.
const MaxMarks = 10_000

// Mark has the world remember a word.
func (s *Story) Mark(mark string, by *game.Entry) {
	s.game.Learn(rules.MarkKey(mark))
	s.state.Mark(mark, true)
	if len(s.state.Marks) > MaxMarks {
		s.game.Fail(blame(by, "the world has too many marks; the limit is %d", MaxMarks))
	}
}

// playBranch rolls an effect's test or chance, or plays its meet, and then plays its pass or its fail.
func (s *Story) playBranch(e *rules.Effect, o effectContext, goesOn func() bool) {
	branch := func(passed bool, o effectContext) {
		next := e.Fail
		if passed {
			next = e.Pass
		}
		if s.state.Fighters() > 0 {
			s.apply(next, o)
		}
	}
	switch name := cmp.Or(e.Against, o.from.Name); {
	case e.Test != nil:
		need := 0
		if !isEachOwn(&e.Test.Need) {
			need = s.amount(&o, &e.Test.Need, "amount")
		}
		for _, h := range o.on {
			if own := o.about(h); h.Active() && (h.Fights() || len(o.on) == 1) && goesOn() {
				own.personal = true
				branch(s.rollTest(e, &own, name, need), own)
			}
		}
	case e.Chance.Die.Given():
		branch(s.dice.Test(&roll.Test{
			For:   roll.For{Role: roll.Luck, Name: name},
			Roll:  &s.rules.Chance,
			Dice:  &e.Chance.Die,
			Need:  e.Chance.In + 1,
			Under: true,
		}), o)
	default:
		branch(s.engine.Encounters.stage(e.Meet), o)
	}
}

// about returns a copy of the context in which one hero is both the user and the only target.
func (o effectContext) about(h *state.Hero) effectContext {
	o.Hero = h
	o.Target = h
	o.scene.Hero = h
	o.on = []*state.Hero{h}
	return o
}

// isEachOwn reports whether the need of a test is worked out for each hero, and not once for them all.
func isEachOwn(need *dice.Expr) bool {
	return need.Varies() && !need.Rolled() || need.OwnCounter() != ""
}

// rollTest rolls an effect's test for the context's hero, and reports whether it passed.
func (s *Story) rollTest(e *rules.Effect, o *effectContext, name string, need int) bool {
	if isEachOwn(&e.Test.Need) {
		need = s.amount(o, &e.Test.Need, "amount")
	}
	t := s.traits.EffectTest(e.Test, s.sceneOf(o), name, need, s.amount(o, &e.Test.Add, "amount"))
	t.FailureIsGrave = e.Fail != nil && s.isGrave(e.Fail, o.Hero)
	return s.dice.Test(&t)
}

// isGrave reports whether an effect could lose a hero, or leave a lasting wound.
func (s *Story) isGrave(e *rules.Effect, h *state.Hero) bool {
	_, most := e.Wound.Bounds(s.traits.Vars(&e.Wound, &roll.Scene{Hero: h}))
	return e.LostBy != nil || e.Lasting != nil || most >= s.traits.Life(h)
}

// playThen plays an entry that an effect leads to. An event that is over is skipped, unless one
// of its own choices leads back to it.
func (s *Story) playThen(entry game.Described, o effectContext) {
	event, isEvent := entry.(*rules.Event)
	_, isTable := entry.(*game.Table)
	_, isTrait := entry.(*rules.Trait)
	switch {
	case s.state.IsOver(entry) && !slices.Contains(s.turn.asking, &event.Entry):
	case o.personal && (isEvent && event.Options == nil || isTable || isTrait):
		s.playFor(o.Hero, entry, true)
	default:
		s.Play(entry)
	}
}

// moveParty plays the keys that take the party elsewhere.
func (s *Story) moveParty(e *rules.Effect) {
	if e.Run != "" {
		s.engine.Fight.flee(e.Run == "clean")
	}
	if e.Go != "" || e.Leave {
		s.engine.Dungeons.Send(e.Go, e.Keys().File.Pack)
	}
	if e.Arrive != "" {
		s.engine.Travel.endJourney(e.Arrive == "destination")
	}
}
