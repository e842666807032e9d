package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"norn/interp/author/book"
	"norn/interp/core/text"
)

func (a *app) bookCommand() *cobra.Command {
	var output, paper string
	var whole bool
	cmd := &cobra.Command{
		Use:   "book [DIR]",
		Short: "Write a printable HTML book of a game or a pack",
		Long: "Write a printable HTML book: title and credits, contents, maps, numbered rooms and events, tables, " +
			"stat lines and items. With a pack, it holds what that pack adds or changes.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.book(slices.Concat(a.packs, args), output, strings.ToLower(paper), whole)
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "",
		"the file to write (default: ID.html on a terminal, else standard output)")
	cmd.Flags().BoolVar(&whole, "whole", false, "include the game that the pack extends")
	cmd.Flags().StringVar(&paper, "paper", "", "a4, letter or a5 (default: it fits whichever the printer has)")
	a.addForceFlag(cmd)
	return uses(cmd, "game pack")
}

func (a *app) book(packs []string, output, paper string, whole bool) error {
	if paper != "" && !slices.Contains(book.Papers(), paper) {
		return usagef("--paper is %s, not %q", text.Or(book.Papers()), paper)
	}
	c, err := a.load(packs)
	if err != nil {
		return err
	}
	b := book.Of(c, whole)
	b.Paper = paper
	page, err := b.HTML()
	if err != nil {
		return err
	}
	if output == "" && terminal(a.stdout) != nil {
		output = b.Subject.ID + ".html"
	}
	if output != "" {
		return a.writeFile(output, page)
	}
	a.warnUnused("force", "without --output")
	_, err = fmt.Fprint(a.stdout, page)
	return err
}
