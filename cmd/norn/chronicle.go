package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/play/host"
	"norn/interp/play/pages"
	"norn/interp/play/saga"
	"norn/saves/disk"
)

func (a *app) chronicleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "chronicle NAME [FILE]",
		Short:             "Tell the story of a save, or export it as .md or .html",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: a.completeSaves,
		RunE: func(_ *cobra.Command, args []string) error {
			return a.chronicle(disk.NameOf(args[0]), args[1:])
		},
	}
	a.addForceFlag(cmd)
	return uses(cmd, "game pack saves")
}

func (a *app) chronicle(name string, file []string) error {
	if err := a.checkSaved(name); err != nil {
		return err
	}
	save, err := a.folder().Peek(name)
	if err != nil {
		return err
	}
	if _, err := a.relocate(&save.Setup, a.folder().Path(name)); err != nil {
		return err
	}
	c, err := loadSetup(&save.Setup)
	if err == nil {
		err = a.checkValues(c)
	}
	if err != nil {
		return err
	}
	review, err := host.ReviewTurn(c, save)
	if err != nil {
		return err
	}
	g := review.Game
	if problems := review.Problems(); problems != nil {
		a.remark("norn: warning: the rules have changed, so the story's last turn is not as it was played. %s",
			strings.Join(problems, " "))
	}
	if len(file) == 0 {
		a.screen().Sheet(saga.Chronicle(g))
		return nil
	}
	document, err := pages.Chronicle(g, filepath.Ext(file[0]))
	if err != nil {
		return usageError{err}
	}
	return a.writeFile(file[0], document)
}
