package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"norn/interp/game"
	"norn/interp/pages"
	"norn/interp/session"
	"norn/interp/sheets"
)

func (a *app) chronicleCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "chronicle NAME [FILE]",
		Short:             "Tell the story of a save, or export it as .md or .html",
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: a.completeSaves,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := a.existing(args[0]); err != nil {
				return err
			}
			return a.chronicle(args[0], args[1:])
		},
	}
}

// An onlooker is a seat that stops at the first question that it is asked.
type onlooker struct {
	game *game.Game
	look func()
}

var errLooked = errors.New("looked")

func (onlooker) Hear(session.Event) {}

func (o onlooker) Answer(*session.Question) session.Choice {
	o.look()
	o.game.Stop(errLooked)
	return session.Choice{}
}

func (a *app) chronicle(name string, file []string) error {
	save, err := a.folder().Peek(name)
	if err != nil {
		return err
	}
	c, err := load(save.Game, save.Packs)
	if err != nil {
		return err
	}
	g := game.New(c, save.Seed, save.Settings)
	var document string
	look := func() {
		if len(file) == 0 {
			a.screen().Sheet(sheets.Chronicle(g))
		} else if document, err = pages.Chronicle(g, filepath.Ext(file[0])); err != nil {
			err = usageError{err}
		}
	}
	g.Manual = save.Manual
	g.Sit(onlooker{g, look})
	g.Resume(save.Position)
	if ended := g.Run(); ended == nil {
		if ended = g.Aside(look); ended != nil {
			return ended
		}
	} else if !errors.Is(ended, errLooked) {
		return ended
	}
	if err != nil || len(file) == 0 {
		return err
	}
	return a.writeFile(file[0], document)
}

// writeFile writes a document that the caller asked for by name.
func (a *app) writeFile(path, document string) error {
	if err := os.WriteFile(path, []byte(document), 0o644); err != nil {
		return err
	}
	fmt.Fprintln(a.stderr, "Wrote", path)
	return nil
}
