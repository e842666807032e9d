package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/core/pack"
)

func (a *app) checkCommand() *cobra.Command {
	return uses(&cobra.Command{
		Use:   "check [DIR]",
		Short: "Load a pack with what it extends, and report every fault",
		Long: "Load a pack with what it extends, and report every fault. With no DIR and no flag, check the pack " +
			"in this folder, or else the default game.",
		Args: cobra.MaximumNArgs(1),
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
		}{c != nil, jsonFaults(faults)})
	} else {
		fmt.Fprintln(a.stdout, faults.Report())
	}
	if err == nil && c == nil {
		return errReported
	}
	return err
}
