package repl

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/play/pages"
	"norn/interp/play/sheets"
	"norn/saves/disk"
)

// showing returns a command that shows a sheet.
func (s *Seat) showing(word, usage, does string, sheet func(rest string) (game.Sheet, error)) command {
	return command{word: word, usage: usage, does: does, run: func(_ *session.Question, rest string) error {
		drawn, err := sheet(rest)
		if err == nil {
			s.Sheet(drawn)
		}
		return err
	}}
}

func (s *Seat) packSheets() (all []command) {
	for _, entry := range s.game.Content.Sheets.All {
		all = append(all, s.showing(entry.ID, entry.Usage, entry.Text, func(rest string) (game.Sheet, error) { return s.game.Show(entry, rest) }))
	}
	return all
}

// lookingCommands lists Norn's own that show a sheet.
func (s *Seat) lookingCommands() []command {
	show := s.showing
	always := func(sheet func() game.Sheet) func(string) (game.Sheet, error) {
		return func(string) (game.Sheet, error) { return sheet(), nil }
	}
	var all []command
	if g := engine.Of(s.game); g != nil {
		orders := show("orders", "", "see and set standing orders, and when you are asked about dice", always(func() game.Sheet { return sheets.Orders(g) }))
		orders.yields = true
		all = []command{
			show("party", "[HERO]", "see the party, or one hero's sheet", s.partySheet),
			show("map", "", "see the map", always(func() game.Sheet { return sheets.Map(g, s.Width()) })),
			show("quests", "", "see the quests, with the way to each", always(func() game.Sheet { return sheets.Quests(g) })),
			orders,
			show("fallen", "", "see the roll of the dead", always(func() game.Sheet { return sheets.Fallen(g) })),
		}
		for _, fate := range g.Rules.Fates.All {
			if fate.Places > 0 {
				all = append(all, show(fate.ID, "", "see who is in "+fate.Name, always(func() game.Sheet { return sheets.Fate(g, fate) })))
			}
		}
	}
	return append(all,
		show("look", "[ANYTHING]", "look at what is before you, or at anything by name", s.look),
		show("rules", "[TOPIC]", "read the rules", func(rest string) (game.Sheet, error) { return sheets.Rules(s.game.Content, rest) }))
}

func (s *Seat) partySheet(name string) (game.Sheet, error) {
	g := engine.Of(s.game)
	if name == "" {
		return sheets.Party(g), nil
	}
	h, err := g.FindMember(name)
	if lost := g.Member(text.Fold(name)); lost != nil {
		h, err = lost, nil
	}
	if err != nil {
		return game.Sheet{}, err
	}
	return sheets.Hero(g, h), nil
}

func (s *Seat) look(name string) (game.Sheet, error) {
	c, g := s.game.Content, engine.Of(s.game)
	found := slices.DeleteFunc(c.Search(name), func(e game.Described) bool {
		return e.Heading().Kind == c.Rulings.Name && e.Heading().ID != text.Fold(name)
	})
	if g != nil {
		h, err := g.FindMember(name)
		switch {
		case err == nil && (h.ID == text.Fold(name) || len(found) == 0):
			return sheets.Hero(g, h), nil
		case name != "":
		case g.Encounter != nil && g.Encounter.Monster != nil:
			return sheets.Look(c, g.Encounter.Monster), nil
		case g.Town != nil:
			return sheets.Look(c, g.Town), nil
		default:
			return sheets.Look(c, g.Region), nil
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(text.Each(found, func(e game.Described) string { return e.Heading().ID }))))
	if len(found) == 0 {
		known := text.Each(c.Entries(), func(e game.Described) string { return e.Heading().ID })
		return game.Sheet{}, fmt.Errorf("there is nothing called %q to look at%s", text.Clip(name, 40), text.Hint(name, known))
	}
	sameName := !slices.ContainsFunc(found, func(e game.Described) bool { return e.About().Name != found[0].About().Name })
	if len(names) > 1 && !sameName {
		return game.Sheet{}, fmt.Errorf("that could be %s; type more of it", text.Or(names[:min(len(names), 8)]))
	}
	return sheets.Look(c, found[0]), nil
}

func (s *Seat) chronicle(_ *session.Question, path string) error {
	path = strings.Trim(path, `"`)
	if path == "" {
		s.Sheet(sheets.Chronicle(s.game))
		return nil
	}
	document, err := pages.Chronicle(s.game, filepath.Ext(path))
	if err == nil {
		err = disk.WriteNew(path, document)
	}
	if err == nil {
		s.Notice("Wrote %s.", path)
	}
	return err
}
