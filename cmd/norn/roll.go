package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/play/sheets"
)

func (a *app) rollCommand() *cobra.Command {
	var odds bool
	cmd := &cobra.Command{
		Use:     "roll EXPR",
		Short:   "Roll dice or a table, or print the exact odds",
		Example: "  norn roll 2d6+2\n  norn roll --odds '1d6!'\n  norn roll 'best of 3d6!'\n  norn roll vestfold",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.roll(strings.Join(args, " "), odds) },
	}
	cmd.Flags().BoolVar(&odds, "odds", false, "print the exact distribution, and roll nothing")
	return uses(cmd, "game pack seed json")
}

func (a *app) roll(written string, odds bool) error {
	var c *game.Content
	if _, err := dice.Parse(written); err != nil {
		if c, err = a.load(a.packs); err != nil {
			return err
		}
	}
	if odds {
		a.warnUnused("seed", "with --odds")
		return a.showOdds(c, written)
	}
	source := dice.NewGenerator(a.chosenSeed(), 0)
	line, rolled, err := sheets.FreeRoll(c.Whole(), written, &source)
	if err != nil {
		return usageError{err}
	}
	if a.json {
		return a.writeJSON(rolled)
	}
	fmt.Fprintln(a.stdout, text.Plain(line))
	return nil
}

func (a *app) showOdds(c *game.Content, written string) error {
	e, table, err := sheets.Rollable(c.Whole(), written)
	if err != nil {
		return usageError{err}
	}
	odds, err := e.Odds(dice.Vars{})
	switch {
	case err != nil:
		return usageError{err}
	case a.json:
		return a.writeJSON(struct {
			Dice string    `json:"dice"`
			Mean float64   `json:"mean"`
			Odds dice.Odds `json:"odds"`
		}{e.String(), odds.Mean(), odds})
	case table != nil:
		a.screen().Sheet(sheets.Look(c.Whole(), table))
		return nil
	}
	const shown = 1e-4 // The endless tail of an exploding die is cut here.
	var rows [][]string
	likeliest, atLeast := 0.0, 1.0
	for _, outcome := range odds {
		likeliest = max(likeliest, outcome.Chance)
	}
	for _, outcome := range odds {
		if e.Explodes() && atLeast < shown {
			rows = append(rows, []string{strconv.Itoa(outcome.Total) + "+", fmt.Sprintf("%.4f%%", 100*atLeast)})
			break
		}
		bar := strings.Repeat("#", int(40*outcome.Chance/likeliest+0.5))
		rows = append(rows, []string{
			strconv.Itoa(outcome.Total), fmt.Sprintf("%.4f%%", 100*outcome.Chance),
			fmt.Sprintf("%.4f%%", 100*max(atLeast, 0)), bar,
		})
		atLeast -= outcome.Chance
	}
	sheet := game.Sheet{Title: fmt.Sprintf("%s: mean %.4g", e, odds.Mean())}
	sheet.Table([]string{"Total", "Chance", "At least", ""}, rows)
	a.screen().Sheet(sheet)
	return nil
}
