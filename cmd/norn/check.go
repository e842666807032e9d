package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/play/sheets"
)

func (a *app) checkCommand() *cobra.Command {
	return uses(&cobra.Command{
		Use:   "check [DIR…]",
		Short: "Load a pack with what it extends, and report every fault",
		Long: "Load a pack with what it extends, and report every fault. With no DIR and no flag, check the pack " +
			"in this folder, or else the default game. Of several packs, it says what each adds, and what one " +
			"takes from another.",
		RunE: func(_ *cobra.Command, args []string) error { return a.check(args) },
	}, "game pack json")
}

// A jsonFault is a fault for an editor.
type jsonFault struct {
	File     string `json:"file"`
	Line     int    `json:"line"`
	Severity string `json:"severity"`
	Message  string `json:"message"`
	Excerpt  string `json:"excerpt"`
}

func jsonFaults(faults pack.Faults) []jsonFault {
	list := make([]jsonFault, len(faults))
	for i, f := range faults {
		list[i] = (jsonFault{f.File.Path, f.Line, "error", f.Message, f.Excerpt()})
		if f.Warning {
			list[i].Severity = "warning"
		}
	}
	return list
}

func (a *app) check(dirs []string) error {
	c, faults, err := loadFaults(a.game, a.orThisFolder(slices.Concat(a.packs, dirs)))
	if err == nil && c != nil {
		err = a.checkValues(c)
	}
	if err != nil {
		return err
	}
	if a.json {
		err = a.writeJSON(struct {
			OK     bool        `json:"ok"`
			Faults []jsonFault `json:"faults"`
			Packs  []jsonPack  `json:"packs,omitempty"`
		}{c != nil, jsonFaults(faults), jsonPacks(c)})
	} else {
		a.listContributions(c)
		fmt.Fprintln(a.stdout, faults.Report())
	}
	if err == nil && c == nil {
		return errReported
	}
	return err
}

// listContributions says what each homebrew pack brings, if there are several. The content may be nil.
func (a *app) listContributions(c *game.Content) {
	if c == nil || len(c.Contributions()) < 2 {
		return
	}
	for _, of := range c.Contributions() {
		sheet := game.Sheet{Title: of.Pack.Name + " (" + of.Pack.ID + ")"}
		for _, line := range sheets.Contribution(c.Whole(), of) {
			sheet.Text(line)
		}
		for _, entry := range c.Entries() {
			if e := entry.Heading(); e.Pack == of.Pack && e.ID != pack.BareID(e.ID) {
				sheet.Text(fmt.Sprintf("Another pack has %s.%s too. Both load, and this one is %s.", e.Kind,
					pack.BareID(e.ID), e.ID))
			}
		}
		a.screen().Sheet(sheet)
	}
	fmt.Fprintln(a.stdout)
}

// A jsonPack is what a homebrew pack brings to its game.
type jsonPack struct {
	ID      string         `json:"id"`
	Adds    map[string]int `json:"adds"`
	AddsTo  []string       `json:"adds_to,omitempty"`
	Changes []string       `json:"changes,omitempty"`
	Takes   []jsonTaking   `json:"takes,omitempty"`
}

type jsonTaking struct {
	Value string `json:"value"`
	From  string `json:"from"`
}

func jsonPacks(c *game.Content) (all []jsonPack) {
	if c == nil {
		return nil
	}
	for _, of := range c.Contributions() {
		p := jsonPack{ID: of.Pack.ID, Adds: of.Defines, AddsTo: of.AddsTo, Changes: of.Changes}
		for _, taking := range of.Takes {
			p.Takes = append(p.Takes, jsonTaking{taking.Path, taking.From.ID})
		}
		all = append(all, p)
	}
	return all
}
