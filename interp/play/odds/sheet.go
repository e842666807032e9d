package odds

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/state"
	"norn/interp/play/sheets"
)

// A column is one figure of every prospect. It is left out if it would say next to nothing.
type column struct {
	head  string
	shown bool
	cell  func(*Prospect) string
}

func (w weighing) columns(all []Prospect) []column {
	some := func(has func(p Prospect) bool) bool { return slices.ContainsFunc(all, has) }
	party, money := w.engine != nil, w.Say("column_reward")
	if party {
		money = w.engine.Rules.Party.Money.Name
	}
	win := func(p *Prospect) string {
		if p.Win == nil {
			return "-"
		}
		return sheets.Percent(*p.Win)
	}
	return state.Only([]column{
		{w.Say("column_win"), some(func(p Prospect) bool { return p.Win != nil }), win},
		{w.Say("column_lose_hero"), party, func(p *Prospect) string { return sheets.Percent(p.LoseHero) }},
		{w.fateName(), some(func(p Prospect) bool { return p.Fate > 0 }),
			func(p *Prospect) string { return sheets.Percent(p.Fate) }},
		{w.Say("column_lose_all"), some(func(p Prospect) bool { return p.LoseAll >= 0.05 }),
			func(p *Prospect) string { return sheets.Percent(p.LoseAll) }},
		{w.Say("column_lasting"), some(func(p Prospect) bool { return p.Lasting > 0 }),
			func(p *Prospect) string { return sheets.Percent(p.Lasting) }},
		{w.Say("column_wounds"), party, func(p *Prospect) string { return tenths(p.Wounds) }},
		{money, some(func(p Prospect) bool { return p.Reward != 0 }),
			func(p *Prospect) string { return tenths(p.Reward) }},
		{w.Say("column_finds"), some(func(p Prospect) bool { return math.Abs(p.Finds-all[0].Finds) >= 0.25 }),
			func(p *Prospect) string { return tenths(p.Finds) }},
	}, func(c column) bool { return c.shown })
}

// row writes one prospect. Where an option leads into the unknown, to have found nothing yet means nothing.
func (w weighing) row(f *fork, p *Prospect, columns []column) []string {
	row := []string{f.name}
	if p.Unseen {
		row[0] += " *"
	}
	for _, c := range columns {
		cell := c.cell(p)
		if p.Unseen && strings.Trim(cell, "0.%-") == "" {
			cell = "?"
		}
		row = append(row, cell)
	}
	if !slices.ContainsFunc(row[1:], func(cell string) bool { return cell != "?" }) {
		return append(row, "?")
	}
	return append(row, fmt.Sprintf("±%.0f", 100*p.Error))
}

// Figures is what a sheet of odds says, for a program.
type Figures struct {
	Options []Prospect `json:"options"`
	// Best is the id of the option that Norn would pick, if it would pick any.
	Best string `json:"best,omitempty"`
	Why  string `json:"why,omitempty"`
}

func (w weighing) summary(p *Prospect) string {
	if p.Unseen {
		return w.Say("odds_summary_unknown")
	}
	var win, loss, fate string
	if p.Win != nil {
		win = sheets.Percent(*p.Win)
	}
	if w.engine != nil {
		loss = sheets.Percent(p.LoseHero)
	}
	if p.Fate > 0 {
		fate = sheets.Percent(p.Fate)
	}
	return w.Say("odds_summary", phrase.With("win", win), phrase.With("loss", loss),
		phrase.With("fate", w.fateName()), phrase.With("chance", fate),
		phrase.With("error", int(math.Round(100*p.Error))))
}

// sheet writes the figures so far. Only the final sheet has a verdict.
func (w weighing) sheet(final bool) game.Sheet {
	var figures Figures
	for _, f := range w.forks {
		p := f.sum.average()
		if p.Unseen {
			p.Win = nil
		}
		if w.buttons {
			p.Summary = w.summary(&p)
		}
		figures.Options = append(figures.Options, p)
	}
	columns := w.columns(figures.Options)
	var rows [][]string
	for i, f := range w.forks {
		rows = append(rows, w.row(f, &figures.Options[i], columns))
	}
	heads := text.Each(columns, func(c column) string { return c.head })
	sheet := game.Sheet{Title: w.Say("odds_title")}
	sheet.Table(slices.Concat([]string{w.Say("column_option")}, heads, []string{w.Say("column_error")}), rows)
	if !final {
		sheet.Text(w.Say("odds_working"))
	} else {
		figures.Best, figures.Why = w.verdict()
		sheet.Text(figures.Why)
		sheet.Text(w.method(heads))
	}
	sheet.Figures, _ = json.Marshal(figures) // It holds only finite numbers and text.
	return sheet
}

// method says how the figures were found, and what the less plain of their columns mean.
func (w weighing) method(heads []string) string {
	runs := 0
	for _, f := range w.forks {
		runs = max(runs, len(f.worths))
	}
	notes := []string{w.Say("odds_method", phrase.With("runs", runs))}
	for _, note := range [][2]string{
		{"column_win", "odds_note_win"},
		{"column_lasting", "odds_note_lasting"},
		{"column_finds", "odds_note_finds"},
	} {
		if w.engine != nil && slices.Contains(heads, w.Say(note[0])) {
			notes = append(notes, w.Say(note[1]))
		}
	}
	return strings.Join(notes, " ")
}
