package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/saves"
	"norn/saves/disk"
)

func (a *app) folder() disk.Folder { return cmp.Or(disk.Folder(a.saves), disk.DefaultFolder()) }

// warnIfHomeless says where saves go for a user with no home folder.
func (a *app) warnIfHomeless() {
	if _, err := os.UserHomeDir(); err != nil && a.saves == "" && os.Getenv("XDG_DATA_HOME") == "" {
		a.remark("norn: warning: %v, so saves are in %s; set it, or choose a folder with --saves", err, a.folder())
	}
}

func (a *app) completeSaves(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	list, _ := a.folder().List() // With no list there is nothing to offer.
	return text.Each(list, func(l disk.Listing) string { return l.Name }), cobra.ShellCompDirectiveNoFileComp
}

// checkSaved checks that a name is that of a save.
func (a *app) checkSaved(name string) error {
	a.warnIfHomeless()
	if err := disk.CheckName(name); err != nil {
		return usageError{err}
	}
	if !a.folder().Has(name) {
		known, _ := a.completeSaves(nil, nil, "")
		return usagef("there is no save %q in %s%s", name, a.folder(), text.Hint(name, known))
	}
	return nil
}

func (a *app) copySave(names []string) error {
	if err := disk.CheckName(names[1]); err != nil {
		return usageError{err}
	}
	err := a.folder().Copy(names[0], names[1])
	if errors.Is(err, disk.ErrTaken) {
		return usageError{err}
	}
	return err
}

func (a *app) savesCommand() *cobra.Command {
	list := func(*cobra.Command, []string) error { return a.listSaves() }
	cmd := uses(&cobra.Command{
		Use: "saves", Short: "List, copy and delete saves", Args: cobra.NoArgs, RunE: list,
	}, "saves json")
	change := func(use, short string, args int, do func(names []string) error) *cobra.Command {
		return uses(&cobra.Command{
			Use:               use,
			Short:             short,
			Args:              cobra.ExactArgs(args),
			ValidArgsFunction: a.completeSaves,
			RunE: func(_ *cobra.Command, names []string) error {
				names = text.Each(names, disk.NameOf)
				if err := a.checkSaved(names[0]); err != nil {
					return err
				}
				return do(names)
			},
		}, "saves")
	}
	cmd.AddCommand(
		uses(&cobra.Command{
			Use: "list", Short: "List the saves, last played first", Args: cobra.NoArgs, RunE: list,
		}, "saves json"),
		change("copy FROM TO", "Copy a save to a new name", 2, a.copySave),
		change("delete NAME", "Delete a save and its backup", 1, func(names []string) error {
			return a.folder().Delete(names[0])
		}))
	return cmd
}

type listedSave struct {
	Name    string    `json:"name"`
	Game    string    `json:"game"`
	Played  time.Time `json:"played"`
	Summary string    `json:"summary"`
	// Notes may hold won, lost, ironman, edited, newer or damaged.
	Notes []string `json:"notes"`
}

func (a *app) listSaves() error {
	a.warnIfHomeless()
	list, err := a.folder().List()
	if err != nil {
		return err
	}
	listed := make([]listedSave, len(list))
	var rows [][]string
	for i, l := range list {
		s := listedSave{Name: l.Name, Played: l.Played, Notes: []string{}}
		switch {
		case errors.Is(l.Err, saves.ErrNewer):
			s.Summary = l.Err.Error()
			s.Notes = []string{"newer"}
		case l.Save == nil:
			s.Summary = l.Err.Error()
			s.Notes = []string{"damaged"}
		default:
			s.Game = l.Save.Game.ID
			s.Summary = l.Save.Summary
			s.Notes = saveNotes(l.Save)
		}
		listed[i] = s
		rows = append(rows, []string{
			s.Name, s.Game, s.Played.Format("2006-01-02 15:04"), strings.Join(append(s.Notes, s.Summary), "; "),
		})
	}
	if a.json {
		return a.writeJSON(listed)
	}
	var sheet game.Sheet
	sheet.Table([]string{"Name", "Game", "Played", "How it stands"}, rows)
	a.screen().Sheet(sheet)
	fmt.Fprintf(a.stdout, "%s in %s\n", text.Count(len(list), "save"), text.Plain(string(a.folder())))
	return nil
}

func saveNotes(s *saves.Save) []string {
	notes := strings.Fields(s.Result)
	if s.Ironman {
		notes = append(notes, "ironman")
	}
	if s.Edited {
		notes = append(notes, "edited")
	}
	return notes
}
