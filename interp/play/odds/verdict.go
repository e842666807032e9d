package odds

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/worth"
	"norn/interp/play/sheets"
)

// A weighing is the options of one question, as far as they have been played out.
type weighing struct {
	*phrase.Book
	// engine is nil in a game with no party.
	engine *engine.Engine
	forks  []*fork
	// usual is the line of the default.
	usual string
	// buttons is set if the options are shown as buttons.
	buttons bool
}

// A reason is one part of what a prospect is worth, counted in wounds.
type reason struct {
	worth float64
	// id is that of the phrase which compares the figure with another option's.
	id       string
	figure   float64
	isChance bool
}

func reasons(g *engine.Engine, p *Prospect) []reason {
	reward, win := p.Reward, *cmp.Or(p.Win, new(0.0))
	if g != nil {
		reward = math.Copysign(worth.Appraiser{InForce: g.Traits}.Money(math.Abs(reward)), reward)
	}
	return []reason{
		{-worth.Hero * p.deaths, "odds_why_hero", p.LoseHero, true},
		{-worth.Hero * p.LoseAll, "odds_why_party", p.LoseAll, true},
		{p.fates, "odds_why_fate", p.Fate, true},
		{winWorth * win, "odds_why_win", win, true},
		{-lastingWorth * p.Lasting, "odds_why_lasting", p.Lasting, true},
		{-woundWorth * p.Wounds, "odds_why_wounds", p.Wounds, false},
		{reward, "odds_why_reward", p.Reward, false},
		{worth.Item * p.Finds, "odds_why_finds", p.Finds, false},
		{p.progress, "odds_why_progress", 0, false},
	}
}

func (r reason) written() string {
	if r.isChance {
		return sheets.Percent(r.figure)
	}
	return tenths(r.figure)
}

func tenths(n float64) string { return strings.Replace(fmt.Sprintf("%.1f", n), "-0.0", "0.0", 1) }

// verdict returns the line that Norn would pick, and says why. The line is empty if it could only guess.
func (w weighing) verdict() (best, why string) {
	ranked := slices.SortedStableFunc(slices.Values(w.forks), func(a, b *fork) int {
		return cmp.Or(len(b.worths)-len(a.worths), byWorth(b, a))
	})
	leader := ranked[0]
	level := state.Only(ranked, func(f *fork) bool { return !leader.beats(f, closeErrors) })
	if usual := state.First(level, func(f *fork) bool { return f.sum.ID == w.usual }); usual != nil {
		leader = usual
	}
	switch {
	case slices.ContainsFunc(ranked, func(f *fork) bool { return f.sum.Unseen }):
		return "", w.Say("odds_unknown")
	case len(ranked) == 1:
		return leader.sum.ID, w.Say("odds_only", phrase.With("line", w.mention(leader)))
	case len(level) > 1:
		lines := text.Each(level, w.mention)
		return leader.sum.ID, w.Say("odds_too_close", phrase.With("lines", phrase.And(lines)))
	}
	rival := cmp.Or(state.First(ranked[1:], func(f *fork) bool { return f.sum.ID == w.usual }), ranked[1])
	return leader.sum.ID, w.Say("odds_pick", phrase.With("line", w.mention(leader)),
		phrase.With("why", w.advantage(leader, rival)))
}

// mention names an option inside a sentence.
func (w weighing) mention(f *fork) string {
	if w.buttons {
		return "“" + f.name + "”"
	}
	return "`" + f.name + "`"
}

// advantage names the greatest thing in which one option is better than another.
func (w weighing) advantage(best, rival *fork) string {
	ours, theirs := reasons(w.engine, new(best.sum.average())), reasons(w.engine, new(rival.sum.average()))
	most, why := 0.0, w.Say("odds_why_overall")
	for i, r := range ours {
		shows := r.written() != theirs[i].written() || i == len(ours)-1
		if gain := r.worth - theirs[i].worth; gain > most && shows {
			most = gain
			why = w.Say(r.id, phrase.With("figure", r.written()), phrase.With("other", theirs[i].written()),
				phrase.With("rival", w.mention(rival)), phrase.With("fate", w.fateName()))
		}
	}
	return why
}

// fateName names the fates that the pack says are worth having, if it has any.
func (w weighing) fateName() string {
	if w.engine == nil {
		return ""
	}
	wanted := state.Only(w.engine.Rules.Fates.All, func(f *rules.Fate) bool { return f.Worth > 0 })
	return w.Or(text.Each(wanted, func(f *rules.Fate) string { return f.Name }))
}
