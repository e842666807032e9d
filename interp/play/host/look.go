package host

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/family/engine"
	"norn/interp/family/view"
	"norn/interp/play/pages"
	"norn/interp/play/saga"
	"norn/interp/play/sheets"
)

// showing returns a command that shows a sheet.
func (s *Sitting) showing(word, usage, does string, sheet func(rest string) (game.Sheet, error)) command {
	return command{word: word, usage: usage, does: does, run: func(_ *session.Question, rest string) error {
		drawn, err := sheet(rest)
		if err == nil {
			s.Sheet(drawn)
		}
		return err
	}}
}

func (s *Sitting) packSheets() (all []command) {
	for _, entry := range s.game.Content.Sheets.All {
		all = append(all, s.showing(entry.ID, entry.Usage, entry.Text, func(rest string) (game.Sheet, error) {
			return s.game.Show(entry, rest)
		}))
	}
	return all
}

// lookingCommands lists Norn's own commands that show a sheet.
func (s *Sitting) lookingCommands() []command {
	show := s.showing
	always := func(sheet func() game.Sheet) func(string) (game.Sheet, error) {
		return func(string) (game.Sheet, error) { return sheet(), nil }
	}
	var all []command
	if g := engine.Of(s.game); g != nil {
		orders := show("orders", "", "see and set standing orders, and when you are asked about dice",
			always(s.words.Orders))
		stats := show("stats", "", "see each hero's tally of foes, wounds and luck", always(s.words.Stats))
		orders.yields = true
		all = []command{
			show("party", "[HERO]", "see the party, or one hero's sheet", s.partySheet),
			show("map", "", "see the map", always(func() game.Sheet { return s.words.Map(s.Width()) })),
			show("quests", "", "see the quests, with the way to each", always(s.words.Quests)),
			orders, stats,
			show("fallen", "", "see the roll of the dead", always(s.words.Fallen)),
		}
		for _, fate := range g.Rules.Fates.All {
			if fate.Places > 0 {
				all = append(all, show(fate.ID, "", "see who is in "+fate.Name, always(func() game.Sheet {
					return s.words.Fate(fate)
				})))
			}
		}
	}
	return append(all,
		show("look", "[ANYTHING]", "look at what is before you, or at anything by name", s.look),
		command{word: "view", does: "see all that there is to see, in short", run: s.view},
		show("rules", "[TOPIC]", "read the rules", func(rest string) (game.Sheet, error) {
			return sheets.Rules(s.game.Known(), rest)
		}))
}

func (s *Sitting) view(*session.Question, string) error {
	if g := engine.Of(s.game); g != nil {
		s.View(view.Of(g.Traits))
	} else {
		s.View(view.Empty())
	}
	return nil
}

func (s *Sitting) partySheet(name string) (game.Sheet, error) {
	g := engine.Of(s.game)
	if name == "" {
		return s.words.Party(), nil
	}
	h, err := g.State.FindMember(name)
	if lost := g.State.Member(text.Fold(name)); lost != nil {
		h, err = lost, nil
	}
	if err != nil {
		return game.Sheet{}, err
	}
	return s.words.Hero(h), nil
}

func (s *Sitting) look(name string) (game.Sheet, error) {
	c := s.game.Known()
	g := engine.Of(s.game)
	found := slices.DeleteFunc(c.Search(name), func(e game.Described) bool {
		return e.Heading().Kind == c.Rulings.Name && e.Heading().ID != text.Fold(name)
	})
	if g != nil {
		h, err := g.State.FindMember(name)
		switch {
		case err == nil && (h.ID == text.Fold(name) || len(found) == 0):
			return s.words.Hero(h), nil
		case g.State.CurrentDungeon() != nil &&
			slices.Contains(found, game.Described(g.State.CurrentDungeon().Dungeon)):
			return sheets.Look(c, g.State.CurrentDungeon().Dungeon), nil
		case name != "":
		case g.State.Encounter != nil && g.State.Encounter.Monster != nil:
			return sheets.Look(c, g.State.Encounter.Monster), nil
		case g.State.Town != nil:
			return sheets.Look(c, g.State.Town), nil
		case g.State.CurrentDungeon() != nil:
			return s.words.Room(), nil
		default:
			return sheets.Look(c, g.State.Region), nil
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(text.Each(found, func(e game.Described) string {
		return e.Heading().ID
	}))))
	if len(found) == 0 {
		hint := text.Hint(name, c.IDs())
		return game.Sheet{}, fmt.Errorf("the party knows of nothing called %q%s", text.Clip(name, 40), hint)
	}
	sameName := !slices.ContainsFunc(found, func(e game.Described) bool {
		return e.About().Name != found[0].About().Name
	})
	if len(names) > 1 && !sameName {
		return game.Sheet{}, fmt.Errorf("that could be %s; type more of it", text.Or(names[:min(len(names), 8)]))
	}
	return sheets.Look(c, found[0]), nil
}

func (s *Sitting) chronicle(_ *session.Question, path string) error {
	path = strings.Trim(path, `"`)
	if path == "" {
		s.Sheet(saga.Chronicle(s.game))
		return nil
	}
	document, err := pages.Chronicle(s.game, filepath.Ext(path))
	if err == nil {
		_, err = s.Store.Export(path, document, false)
	}
	if err == nil {
		s.Notice("Wrote %s.", path)
	}
	return err
}
