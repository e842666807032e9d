package sim

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
)

// A Report is a result with all that helps to read it.
type Report struct {
	Subject string `json:"subject"`
	Party   string `json:"party,omitempty"`
	Policy  Policy `json:"policy"`
	Seed    uint64 `json:"seed,string"`
	// Partial is set if the runs were interrupted.
	Partial bool `json:"partial,omitempty"`
	*Result
	Won Estimate `json:"win_rate"`

	// Levels and the rest are a fight's context.
	Levels []Level `json:"levels,omitempty"`
	Milder *Rival  `json:"milder,omitempty"`
	Worse  *Rival  `json:"worse,omitempty"`
	Rank   string  `json:"rank,omitempty"`

	Unreached []string `json:"unreached,omitempty"`
	// Without is the same study of the game with no homebrew and no house rule.
	Without *Report `json:"without,omitempty"`

	plan    *Plan
	region  *rules.Region
	dungeon *rules.Dungeon
	length  string // What Length counts.
}

// A Level is how a party fares when all of it is at one level.
type Level struct {
	Level  int      `json:"level"`
	Won    Estimate `json:"win_rate"`
	Deadly Estimate `json:"deadly"`
	Wounds Estimate `json:"wounds"`
}

// The most runs spent on each level of a sweep, and on each rival.
const (
	sweepRuns = 1000
	rivalRuns = 200
)

func (p *Plan) report(ctx context.Context, subject, length string, result *Result) *Report {
	party := text.Each(p.Lineup, func(r rules.Recruit) string { return r.Class.ID + ":" + strconv.Itoa(r.Level) })
	return &Report{
		Subject: subject, Party: strings.Join(party, ","), Policy: p.Policy, Seed: p.Seed, Partial: ctx.Err() != nil,
		Result: result, Won: result.Share(state.Won), plan: p, length: length,
	}
}

// StudyFight reports on a fight, and in context also sweeps the party's levels and
// ranks the foe.
func (p *Plan) StudyFight(ctx context.Context, m *rules.Monster, inContext bool) *Report {
	r := p.report(ctx, m.Name, "Rounds", p.Fight(ctx, m))
	if !inContext || r.Errors > 0 {
		return r
	}
	side := *p
	side.Progress = nil
	side.Runs = min(p.Runs, rivalRuns)
	if rivals := side.Rivals(ctx, m); ctx.Err() == nil {
		r.rank(rivals)
	}
	side.Runs = min(p.Runs, sweepRuns)
	for level := 1; level <= min(rules.Of(p.Content).Levels.Cap, 10); level++ {
		side.Lineup = slices.Clone(p.Lineup)
		for i := range side.Lineup {
			side.Lineup[i].Level = level
		}
		if result := side.Fight(ctx, m); ctx.Err() == nil {
			r.Levels = append(r.Levels, Level{level, result.Share(state.Won), result.Deadly(), result.Wounds.Mean()})
		}
	}
	return r
}

func (r *Report) rank(rivals []Rival) {
	at, _ := slices.BinarySearchFunc(rivals, r.Wounds.Mean().Value, func(rival Rival, wounds float64) int {
		return cmp.Compare(rival.Wounds, wounds)
	})
	switch {
	case len(rivals) == 0:
	case at == 0:
		r.Worse = &rivals[0]
		r.Rank = "milder than all, even " + rivals[0].Name
	case at == len(rivals):
		r.Milder = &rivals[at-1]
		r.Rank = "deadlier than all, even " + rivals[at-1].Name
	default:
		r.Milder = &rivals[at-1]
		r.Worse = &rivals[at]
		r.Rank = fmt.Sprintf("between %s and %s, and deadlier than %d of %d", r.Milder.Name, r.Worse.Name, at,
			len(rivals))
	}
}

// StudyRegion reports on a region.
func (p *Plan) StudyRegion(ctx context.Context, region *rules.Region) *Report {
	r := p.report(ctx, "One roll in "+region.Name, "", p.Region(ctx, region))
	r.region = region
	return r
}

// StudyCampaign reports on whole games.
func (p *Plan) StudyCampaign(ctx context.Context) *Report {
	r := p.report(ctx, "Campaigns of "+p.Content.Game().Name, "Turns", p.Campaign(ctx))
	r.Unreached = r.Result.findUnreached(p.Content)
	return r
}

func percent(e Estimate) string {
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*e.Value, 100*e.Low, 100*e.High)
}

func average(m *Measure) string {
	e := m.Mean()
	return fmt.Sprintf("%.2f (%.2f to %.2f)", e.Value, e.Low, e.High)
}

func (r *Report) moneyWord() string { return rules.Of(r.plan.Content).Party.Money.Name }

// figures returns the headline rows, for some outcomes.
func (r *Report) figures(outcomes []string) [][]string {
	var rows [][]string
	for _, outcome := range outcomes {
		rows = append(rows, []string{text.Capital(outcome), percent(r.Share(outcome))})
	}
	if r.length != "" {
		rows = append(rows, []string{r.length, average(&r.Length)})
	}
	rows = append(rows, []string{"Heroes lost", average(&r.Deaths)})
	if r.Wounds.n > 0 {
		rows = append(rows, []string{"Loses a hero", percent(r.Deadly())}, []string{"Life lost", average(&r.Wounds)},
			[]string{r.moneyWord() + " gained", average(&r.Money)})
	}
	return append(rows, []string{"Errors", strconv.Itoa(r.Errors)})
}

// Sheet writes the report for a person.
func (r *Report) Sheet() game.Sheet {
	sheet := game.Sheet{Title: r.Subject}
	sheet.Text(fmt.Sprintf("%s, policy %s, party %s, seed %d. In brackets: 95%% intervals.", text.Count(r.Runs, "run"),
		r.Policy, cmp.Or(r.Party, "none"), r.Seed))
	if r.Partial {
		sheet.Text("Interrupted: these are the runs that had finished.")
	}
	seen := maps.Clone(r.Outcomes)
	if r.Without != nil {
		maps.Copy(seen, r.Without.Outcomes)
	}
	outcomes := append([]string{state.Won}, slices.DeleteFunc(slices.Sorted(maps.Keys(seen)), func(o string) bool {
		return o == state.Won
	})...)
	if rows := r.figures(outcomes); r.Without == nil {
		sheet.Table(nil, rows)
	} else {
		for i, row := range r.Without.figures(outcomes)[:min(len(rows), len(r.Without.figures(outcomes)))] {
			rows[i] = append(rows[i], row[1])
		}
		sheet.Table([]string{"", "With", "Without"}, rows)
	}
	switch {
	case r.dungeon != nil:
		r.writeDungeon(&sheet)
	case r.region != nil:
		r.writeRows(&sheet)
	case r.Wounds.n > 0:
		r.writeFight(&sheet)
	default:
		r.writeCampaign(&sheet)
	}
	return sheet
}

func (r *Report) writeFight(sheet *game.Sheet) {
	const step = 3
	var bars, levels [][]string
	counts := r.Wounds.Histogram()
	for from := 0; from < len(counts); from += step {
		n := 0
		label := fmt.Sprintf("%d-%d", from, from+step-1)
		for _, count := range counts[from:min(from+step, len(counts))] {
			n += count
		}
		if from+step >= histogramSize {
			label = strconv.Itoa(from) + "+"
		}
		share := float64(n) / float64(r.Wounds.n)
		bars = append(bars, []string{label, text.Percent(share), strings.Repeat("#", int(share*40+0.5))})
	}
	sheet.Table([]string{"Life lost", "Runs", ""}, bars)
	for _, l := range r.Levels {
		levels = append(levels, []string{
			strconv.Itoa(l.Level), percent(l.Won), percent(l.Deadly), fmt.Sprintf("%.1f", l.Wounds.Value),
		})
	}
	sheet.Table([]string{"Party level", "Won", "Loses a hero", "Life lost"}, levels)
	if r.Rank != "" {
		sheet.Text("Among the game's own foes, by life lost, it ranks " + r.Rank + ".")
	}
}

func (r *Report) writeRows(sheet *game.Sheet) {
	var rows [][]string
	for _, p := range r.region.Table.Prospects(r.region.Roll.TableOdds(), nil) {
		line := []string{p.Rolls.String(), p.To.About().Name, text.Percent(p.Chance), "-", "-", "-"}
		if r.region.Drawn {
			line[0] = "-"
		}
		if toll := r.Rows[p.Part]; toll != nil {
			line = append(line[:3], text.Percent(toll.Deadly().Value), fmt.Sprintf("%.1f", toll.Wounds.Mean().Value),
				fmt.Sprintf("%.1f", toll.Money.Mean().Value))
		}
		rows = append(rows, line)
	}
	sheet.Table([]string{"Roll", "Result", "Chance", "Loses a hero", "Life lost", r.moneyWord()}, rows)
}

func (r *Report) writeCampaign(sheet *game.Sheet) {
	lost := 0
	for _, n := range r.Causes {
		lost += n
	}
	ranking := func(counts map[string]int) (rows [][]string) {
		ids := ranked(counts)
		for _, id := range ids[:min(len(ids), 8)] {
			rows = append(rows, []string{id, text.Percent(float64(counts[id]) / float64(lost))})
		}
		return rows
	}
	var endings [][]string
	for _, result := range []string{game.Won, game.Lost} {
		for _, reason := range ranked(r.Endings[result]) {
			share := float64(r.Endings[result][reason]) / float64(r.Runs)
			endings = append(endings, []string{text.Capital(result), r.reasonInWords(reason), text.Percent(share)})
		}
	}
	sheet.Table([]string{"Ending", "Reason", "Runs"}, endings)
	sheet.Table([]string{"How heroes were lost", "Share"}, ranking(r.Causes))
	sheet.Table([]string{"Worst foes", "Share"}, ranking(r.Killers))
	if len(r.Unreached) > 0 {
		sheet.Text("Never reached: " + strings.Join(r.Unreached, ", ") + ".")
	}
}

// reasonInWords names the entry that has ended some runs, unless its pack has given a sentence.
func (r *Report) reasonInWords(reason string) string {
	if entry := r.plan.Content.Find(reason); entry != nil {
		return entry.About().Name + " (" + reason + ")"
	}
	return reason
}

// ranked lists what is counted, the most first.
func ranked(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	})
}
