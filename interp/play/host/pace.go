package host

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/family/engine"
	"norn/interp/family/facts"
	"norn/interp/family/roll"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// The paces.
const (
	// Steady asks every question, and shows only what has changed.
	Steady = "steady"
	// Brisk also takes the default of whatever is routine.
	Brisk = "brisk"
	// Full asks what Steady does, and shows everything at every prompt.
	Full = "full"
)

// Paces lists the names of the paces.
func Paces() []string { return []string{Steady, Brisk, Full} }

func (s *Sitting) pace() string { return cmp.Or(s.Setup.Pace, s.UsualPace, Full) }

func (s *Sitting) setPace(_ *session.Question, typed string) error {
	i := slices.IndexFunc(Paces(), func(pace string) bool { return strings.HasPrefix(pace, strings.ToLower(typed)) })
	if typed != "" && i < 0 {
		return phrase.New("no_such_pace", phrase.Typed(typed)).Suggesting(typed, Paces())
	} else if typed != "" {
		s.Setup.Pace, s.unsaved = Paces()[i], true
	}
	s.confirm(map[string]string{
		Steady: "pace_is_steady",
		Brisk:  "pace_is_brisk",
		Full:   "pace_is_full",
	}[s.pace()])
	return nil
}

// passesOver reports whether a question takes its default unasked.
func (s *Sitting) passesOver(q *session.Question) bool {
	if s.pacing.Auto && facts.InFight(q) && !s.inPeril() {
		return true
	}
	s.pacing.Auto = s.pacing.Auto && (q.ID == session.DiceQuestion || q.BetweenRolls || q.Grave)
	return s.pace() == Brisk && !s.mustAsk && s.isRoutine(q)
}

// isRoutine reports whether a question's default is what almost any player would take, or what this player has lately
// taken.
func (s *Sitting) isRoutine(q *session.Question) bool {
	g := engine.Of(s.game)
	switch about := q.About.(type) {
	case facts.Engage, facts.Approach:
		return !s.inPeril() && view.Danger(g.Traits, 1, nil) <= view.Deadly
	case facts.Round:
		peril := view.PerilOf(g.Traits)
		return peril.Urgent == nil && (peril.Frail == nil || s.hasWaived(s.risk()))
	case facts.Bribe:
		return g.State.Encounter.Left() > 0 && view.Danger(g.Traits, 1, nil) <= view.Deadly/2
	case facts.Aid:
		return s.hasWaived(q.ID)
	case roll.Changing:
		return s.hasWaived(q.ID) && about.Grave() && !about.Fatal() && len(g.State.Asking) == 0
	case facts.Gate:
		return about.Toll == nil
	case facts.Take:
		return q.Default.About == facts.OfferTake
	case facts.SpareBlow:
		return q.Grave
	case facts.Split, facts.LostBlow:
		return true
	}
	return false
}

// noteAnswer remembers the dangers that the player has chosen to run: until the next turn, or
// for a lasting wound until the next rest.
func (s *Sitting) noteAnswer(q *session.Question, choice session.Answer) {
	if g := engine.Of(s.game); g != nil && q.Free {
		s.pacing.Fallen = len(g.State.Fallen)
	}
	switch waives := choice.Option == nil || choice.Option.Move == q.Default.Move; {
	case q.ID == facts.TownPrompt, q.ID == facts.Lineup{}.Kind():
		s.pacing.Waived = nil
	case q.Free:
		s.pacing.Waived = state.Only(s.pacing.Waived, func(id string) bool { return id == roll.ChangeQuestion })
	case facts.InFight(q):
		s.waive(s.risk(), waives && s.inPeril())
	default:
		s.waive(q.ID, waives)
	}
}

// waive records whether the player has taken a question's default, or has chosen to run a risk, so that a brisk pace
// need not ask again.
func (s *Sitting) waive(id string, waived bool) {
	s.pacing.Waived = state.Without(s.pacing.Waived, id)
	if waived {
		s.pacing.Waived = append(s.pacing.Waived, id)
	}
}

func (s *Sitting) hasWaived(id string) bool { return slices.Contains(s.pacing.Waived, id) }

// risk returns a name for the danger of the fight under way. The name changes with the fight's first death, so that the
// player is asked again.
func (s *Sitting) risk() string {
	if len(engine.Of(s.game).State.Fallen) > s.pacing.Fallen {
		return "death"
	}
	return facts.EngageQuestion
}

// inPeril reports whether anything is gravely at stake in the encounter under way.
func (s *Sitting) inPeril() bool { return view.PerilOf(engine.Of(s.game).Traits).Any() }

// putUrgentFirst makes an action that a hero must not overlook the default of a round.
func (s *Sitting) putUrgentFirst(q *session.Question, p *Prompt) {
	if q.About != (facts.Round{}) {
		return
	}
	for _, urgent := range view.PerilOf(engine.Of(s.game).Traits).Urgent {
		i := slices.IndexFunc(p.Options, func(o Option) bool {
			return o.Hero == urgent.Hero && o.Verb == urgent.Action
		})
		if i >= 0 {
			first := p.Options[i]
			p.Options = slices.Insert(slices.Delete(p.Options, i, i+1), 0, first)
			p.Default = first.ID
			return
		}
	}
}
