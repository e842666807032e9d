package adviser

import (
	"cmp"
	"slices"

	"norn/interp/core/session"
	"norn/interp/family/facts"
	"norn/interp/family/rules"
)

// A Lesson is a reason for advice. It is the id of the phrase that gives the reason.
type Lesson string

// The lessons.
const (
	PackSaysSo Lesson = "advice_pack"
	WorthDoing Lesson = "advice_worth_doing"
	BestChoice Lesson = "advice_best_choice"
	TryAnother Lesson = "advice_try_another"

	GainLevel     Lesson = "advice_level"
	Recruit       Lesson = "advice_recruit"
	Equip         Lesson = "advice_equip"
	BuyGear       Lesson = "advice_buy_gear"
	BuySupply     Lesson = "advice_buy_supply"
	Sell          Lesson = "advice_sell"
	Heal          Lesson = "advice_heal"
	HealInTown    Lesson = "advice_heal_in_town"
	SplitForLevel Lesson = "advice_split"
	March         Lesson = "advice_march"

	UsePower   Lesson = "advice_power"
	DrawWeapon Lesson = "advice_draw"
	PickTarget Lesson = "advice_target"
	Run        Lesson = "advice_run"
	Await      Lesson = "advice_await"
	PayFoes    Lesson = "advice_pay"
	PayDemand  Lesson = "advice_pay_demand"
	SaveLife   Lesson = "advice_save_life"
	SpareWound Lesson = "advice_spare_wound"
	SeekFate   Lesson = "advice_seek_fate"
	GuardAgain Lesson = "advice_guard_again"

	EnterTown   Lesson = "advice_enter_town"
	SeekRest    Lesson = "advice_seek_rest"
	Explore     Lesson = "advice_explore"
	FollowQuest Lesson = "advice_quest"

	SearchRoom   Lesson = "advice_search"
	SearchForWay Lesson = "advice_search_for_way"
	TryAction    Lesson = "advice_try_action"
	GoBack       Lesson = "advice_go_back"
	LeaveWon     Lesson = "advice_leave_won"
	TurnBack     Lesson = "advice_turn_back"
)

// isGrave reports whether a lesson is about a life or the game, and so is worth hearing more often than others.
func (l Lesson) isGrave() bool {
	return slices.Contains([]Lesson{Run, Await, PayFoes, SaveLife, TurnBack, LeaveWon}, l)
}

// lessonOf returns the reason for taking an option that has advice.
func lessonOf(o *session.Option) Lesson {
	_, sells := o.About.(facts.Sale)
	switch {
	case o.Advice == rules.AdviseHeal:
		return Heal
	case o.Advice == rules.AdviseDanger:
		return UsePower
	case o.About == facts.OfferLevel:
		return GainLevel
	case o.About == facts.OfferEquip:
		return Equip
	case o.About == facts.OfferBuy:
		return BuyGear
	case sells:
		return Sell
	}
	return WorthDoing
}

// topic names what a player turns down with a piece of advice. A pack's advice has a topic for each action or question.
func topic(q *session.Question, advice Advice) string {
	switch advice.Lesson {
	case WorthDoing, UsePower, TryAction:
		return advice.Option.Verb
	case PackSaysSo, BestChoice:
		return q.ID
	}
	return string(advice.Lesson)
}

// A Declined records how often the player has turned a lesson down.
type Declined struct {
	Times int `json:"times"`
	// Until is the number of the last turn, for a grave lesson, or else of the last outing, in which it is not given.
	Until int  `json:"until"`
	Grave bool `json:"grave,omitempty"`
}

// NoteDeclined hears the answer to a question at which advice was shown. If the answer turns the advice down, its
// lesson is not given for a while, and after a few such times it is dropped.
func (a *Adviser) NoteDeclined(q *session.Question, advice Advice, answer session.Answer) {
	taken := cmp.Or(answer.Option, &q.Default)
	if taken.Aside || taken.Move == advice.Option.Move || isAskedAgain(q, taken) {
		return
	}
	if a.Memory.Declined == nil {
		a.Memory.Declined = map[string]Declined{}
	}
	declined := a.Memory.Declined[topic(q, advice)]
	declined.Times++
	declined.Grave = advice.Lesson.isGrave()
	declined.Until = a.now(declined.Grave)
	a.Memory.Declined[topic(q, advice)] = declined
}

// isAskedAgain reports whether much the same question will follow an answer, so that the advice can still be taken.
func isAskedAgain(q *session.Question, taken *session.Option) bool {
	_, shopping := q.About.(facts.Shopping)
	return taken.Move != q.Default.Move && !movesOn(taken) && (q.Free || shopping || q.About == facts.Round{})
}

func (a *Adviser) now(grave bool) int {
	if grave || a.engine == nil {
		return a.Memory.Turns
	}
	return a.engine.State.Outings
}

func (a *Adviser) isMuted(topic string) bool {
	const routineTimes, graveTimes = 2, 3
	declined, ever := a.Memory.Declined[topic]
	return ever && (declined.Times >= graveTimes || declined.Times >= routineTimes && !declined.Grave ||
		a.now(declined.Grave) <= declined.Until)
}

func (a *Adviser) unlessMuted(q *session.Question, advice Advice) Advice {
	if advice.Given() && a.Memory.Declined != nil && a.isMuted(topic(q, advice)) {
		return Advice{}
	}
	return advice
}
