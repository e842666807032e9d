package sim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/family/engine"
)

// An adviser picks the best of some prospects. The first prospect is that of the default.
type adviser struct {
	// game is nil for a game that has no party.
	game      *engine.Engine
	prospects []Prospect
}

// A reason is one part of what a prospect is worth, counted in wounds.
type reason struct {
	worth float64
	// words has a %s for the figure of the option that is picked.
	words, figure string
}

func rounded(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

func tenths(n float64) string { return strings.Replace(fmt.Sprintf("%.1f", n), "-0.0", "0.0", 1) }

func (a adviser) reasons(p *Prospect) []reason {
	const winWorth, lastingWorth, woundWorth = 3, 4, 0.4
	reward := p.Reward
	if a.game != nil {
		reward = math.Copysign(appraiser{Engine: a.game}.money(math.Abs(p.Reward)), p.Reward)
	}
	return []reason{
		{-heroWorth * p.deaths, "it loses a hero %s of the time", rounded(p.LoseHero)},
		{-heroWorth * p.LoseAll, "it loses the whole party %s of the time", rounded(p.LoseAll)},
		{winWorth * p.Win, "it wins %s of the time", rounded(p.Win)},
		{-lastingWorth * p.Lasting, "it leaves a lasting harm %s of the time", rounded(p.Lasting)},
		{-woundWorth * p.Wounds, "it costs %s wounds", tenths(p.Wounds)},
		{reward, "its reward is %s", tenths(p.Reward)},
		{itemWorth * p.Finds, "it brings %s finds", tenths(p.Finds)},
		{p.progress, "it moves the story on", ""},
	}
}

func (a adviser) worth(p *Prospect) (worth float64) {
	for _, r := range a.reasons(p) {
		worth += r.worth
	}
	return worth + markWorth*one(p.Unseen)
}

// pick returns the best prospect, and says why in a line. Another must beat the default by more
// than chance would.
func (a adviser) pick() (best *Prospect, why string) {
	const margin = 0.5
	ranked := make([]*Prospect, len(a.prospects))
	for i := range ranked {
		ranked[i] = &a.prospects[i]
	}
	usual := ranked[0]
	edge := func(p *Prospect) float64 { return a.worth(p) + margin*one(p == usual) }
	slices.SortStableFunc(ranked, func(x, y *Prospect) int { return cmp.Compare(edge(y), edge(x)) })
	best, rival := ranked[0], usual
	if best == usual {
		rival = ranked[min(1, len(ranked)-1)]
	}
	ours := a.reasons(best)
	theirs := a.reasons(rival)
	most := margin / 2
	why = "nothing else does clearly better"
	for i, r := range ours {
		if gain := r.worth - theirs[i].worth; gain > most && r.figure == "" {
			most, why = gain, r.words
		} else if gain > most && r.figure != theirs[i].figure {
			most = gain
			why = fmt.Sprintf(r.words+", against %s for `%s`", r.figure, theirs[i].figure, rival.ID)
		}
	}
	// Figures that stop at something unseen cannot be compared with figures that go on to the end.
	switch level := func(p *Prospect) bool { return p.Unseen && a.worth(p) == a.worth(best) }; {
	case best.Unseen && slices.ContainsFunc(ranked[1:], level):
		why = "it is a guess, for nothing that is known sets it apart from the others that lead on"
	case best.Unseen && (most == margin/2 || !rival.Unseen):
		why = "it leads on, and nothing that is known speaks against it"
	}
	return best, "Norn would pick `" + best.ID + "`: " + why + "."
}

func (a adviser) sheet() (sheet game.Sheet, err error) {
	best, why := a.pick()
	columns := []string{"Option", "Win", "Reward"}
	method := "to the end of the venture."
	if a.game != nil {
		columns = []string{
			"Option", "Win", "Lose a hero", "Lose all", "Lasting", "Wounds", a.game.Rules.Party.Money.Name, "Finds",
		}
		method = "to the end of the turn. To pay or to run is not to win; with no foes, to win is to come to no " +
			"harm. Lasting is a wound that stays, or a curse."
	}
	var rows [][]string
	for _, p := range a.prospects {
		row := []string{p.ID, rounded(p.Win), tenths(p.Reward)}
		if a.game != nil {
			row = []string{
				p.ID, rounded(p.Win), rounded(p.LoseHero), rounded(p.LoseAll), rounded(p.Lasting), tenths(p.Wounds),
				tenths(p.Reward), tenths(p.Finds),
			}
		}
		if p.Unseen {
			row[0] += " *"
		}
		rows = append(rows, row)
	}
	sheet.Title = "Odds"
	sheet.Table(columns, rows)
	sheet.Text(why)
	if slices.ContainsFunc(a.prospects, func(p Prospect) bool { return p.Unseen }) {
		sheet.Text("* This goes on into what the party has not seen, and the figures stop there.")
	}
	sheet.Text(fmt.Sprintf("From %d careful play-outs of each, good to about 5 points, %s", playOuts, method))
	sheet.Figures, err = json.Marshal(struct {
		Options []Prospect `json:"options"`
		Best    string     `json:"best"`
		Why     string     `json:"why"`
	}{a.prospects, best.ID, why})
	return sheet, err
}
