package host

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/state"
)

// buyVerb begins the line of every purchase.
const buyVerb = "buy"

func isPurchase(o session.Option) bool { return o.About == facts.OfferBuy }

// foldPurchases lists the purchases of a prompt as the one word that opens the shop.
func foldPurchases(q *session.Question, p *Prompt) {
	buys := func(o Option) bool { return o.Verb == buyVerb && o.Target != "" && o.Hero != "" }
	if !slices.ContainsFunc(q.AllOptions(), isPurchase) {
		return
	}
	i := slices.IndexFunc(p.Options, buys)
	if p.Options = slices.DeleteFunc(p.Options, buys); i < 0 {
		i = len(p.Options)
	}
	p.Options = slices.Insert(p.Options, i, Option{Move: game.Verb(buyVerb), ID: buyVerb, Usage: buyVerb, Text: "see what is for sale"})
}

// shop asks for what a line that begins a purchase has left out: the item, and whom it is for.
// It returns the whole line, or false if the player thinks better of it.
func (s *Sitting) shop(q *session.Question, line string) (string, bool) {
	_, err := q.Match(line)
	word, item := cutWord(line)
	wares := state.Only(q.AllOptions(), isPurchase)
	if partial, is := errors.AsType[*session.PartialError](err); is {
		word, item = cutWord(partial.Begun)
	} else if err == nil || item != "" {
		return line, true
	}
	if word != buyVerb || len(wares) == 0 {
		return line, true
	}
	if item == "" {
		if item = s.pickWare(q, wares); item == "" {
			return "", false
		}
	}
	wares = state.Only(wares, func(o session.Option) bool { return o.Target == item })
	buyer := s.pickBuyer(q, wares)
	return buyVerb + " " + item + " " + buyer, buyer != ""
}

// pick asks a question on the side, and returns the answer's word, or "" if that is to cancel.
// The commands that only look work there too.
func (s *Sitting) pick(q *session.Question, id, question string, notes []string, answers []Answer) string {
	word, err := s.choose(&session.Question{ID: id, Text: question, Notes: notes}, answers, func(line string) bool {
		word, rest := cutWord(line)
		for _, c := range s.lookingCommands() {
			if c.word == word {
				if err := c.run(q, rest); err != nil {
					s.refuse(nil, err)
				}
				return true
			}
		}
		for _, o := range q.AllOptions() {
			if id == buyVerb && isPurchase(o) && o.Target == word {
				s.refuse(nil, errors.New(s.words.Refusal(o.Barred)))
				return true
			}
		}
		return false
	})
	if err != nil {
		s.game.Stop(err)
	}
	if word == game.CancelOption {
		return ""
	}
	return word
}

func (s *Sitting) pickWare(q *session.Question, wares []session.Option) string {
	answers := []Answer{{game.CancelOption, "buy nothing"}}
	slices.SortStableFunc(wares, func(a, b session.Option) int { return cmp.Compare(a.Barred.Why, b.Barred.Why) })
	var dear []string
	for i, o := range wares {
		switch {
		case slices.IndexFunc(wares, func(other session.Option) bool { return other.Target == o.Target }) < i:
		case o.Open():
			answers = append(answers, Answer{o.Target, s.words.Option(q, &o)})
		default:
			dear = append(dear, o.Target+" "+strconv.Itoa(o.Cost))
		}
	}
	var notes []string
	if dear != nil {
		notes = []string{"Beyond the party's means or room: " + strings.Join(dear, ", ") + "."}
	}
	if len(answers) == 1 {
		s.Notice("%s", notes[0])
		return ""
	}
	return s.pick(q, buyVerb, "Buy what?", notes, answers)
}

// pickBuyer offers first those who have most use for the item.
func (s *Sitting) pickBuyer(q *session.Question, wares []session.Option) string {
	g := engine.Of(s.game)
	gear := &state.Gear{Item: g.Rules.Items.Get(wares[0].Target)}
	slices.SortStableFunc(wares, func(a, b session.Option) int {
		return cmp.Compare(g.Fitter.Fit(g.State.Member(b.Hero), gear), g.Fitter.Fit(g.State.Member(a.Hero), gear))
	})
	var answers []Answer
	var notes []string
	for _, o := range wares {
		if o.Open() {
			answers = append(answers, Answer{o.Hero, s.words.Buyer(g.State.Member(o.Hero), gear, o.Cost)})
		} else {
			notes = append(notes, "Not "+g.State.Member(o.Hero).Name+": "+s.words.Refusal(o.Barred)+".")
		}
	}
	return s.pick(q, "for", gear.Item.Name+": for whom?", notes, append(answers, Answer{game.CancelOption, "buy nothing"}))
}

// offerToEquip asks whether to use what has just been bought, if that is not in use already.
func (s *Sitting) offerToEquip(q *session.Question, bought session.Move) (session.Choice, bool) {
	h := engine.Of(s.game).State.Member(bought.Hero)
	if h == nil || len(h.Gear) == 0 || h.Gear[len(h.Gear)-1].Item.ID != bought.Target {
		return session.Choice{}, false
	}
	gear := h.Gear[len(h.Gear)-1]
	choice, can := q.Find("equip " + h.Handle(gear) + " " + h.ID)
	if !can || choice.Option.About != facts.OfferEquip {
		return choice, false
	}
	s.autosave()
	answers := []Answer{{"yes", s.words.InPlaceOf(h, gear)}, {"no", "carry it"}}
	if choice.Option.Advice == "" {
		slices.Reverse(answers)
	}
	return choice, s.pick(q, "equip", "Does "+h.Name+" use it now?", nil, answers) == "yes"
}
