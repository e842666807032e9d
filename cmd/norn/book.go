package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"norn/interp/author/book"
	"norn/interp/core/game"
	"norn/interp/play/sheets"
)

func (a *app) bookCommand() *cobra.Command {
	var output string
	var whole bool
	cmd := &cobra.Command{
		Use:   "book [DIR]",
		Short: "Write a printable HTML book of a game or a pack",
		Long:  "Write a printable HTML book: map, tables, bestiary and items. With a pack, it holds what that pack adds or changes.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.book(slices.Concat(a.packs, args), output, whole)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the file to write (default: ID.html on a terminal, else standard output)")
	cmd.Flags().BoolVar(&whole, "whole", false, "include the game that the pack extends")
	a.addForceFlag(cmd)
	return uses(cmd, "game pack")
}

func (a *app) book(packs []string, output string, whole bool) error {
	c, err := a.load(packs)
	if err != nil {
		return err
	}
	subject := c.Chosen[len(c.Chosen)-1]
	page, err := book.HTML(c, subject.Name, subject.Text, func(e *game.Entry) bool {
		if entry := c.Binder.Kind(e.Kind).Get(e.ID); c.Binder.OnlyModel(entry) && e.Pack.Engine {
			return false
		}
		return whole || subject == c.Game() || !c.Game().Sees(e.Pack) || len(sheets.Patchers(e)) > 0
	})
	if err != nil {
		return err
	}
	if output == "" && terminal(a.stdout) != nil {
		output = subject.ID + ".html"
	}
	if output != "" {
		return a.writeFile(output, page)
	}
	a.warnUnused("force", "without --output")
	_, err = fmt.Fprint(a.stdout, page)
	return err
}
