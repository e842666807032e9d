package host

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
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
			s.shown = drawn
			s.Sheet(drawn)
		}
		return err
	}}
}

// print writes a sheet as a page for paper: the one that a typed command shows, or else the last that was shown.
func (s *Sitting) print(q *session.Question, line string) error {
	if word, rest := cutWord(line); word != "" {
		looking := append(s.packSheets(), s.lookingCommands()...)
		i := slices.IndexFunc(looking, func(c command) bool { return c.word == word && word != "view" })
		if i < 0 {
			return phrase.New("print_usage")
		} else if err := looking[i].run(q, rest); err != nil {
			return err
		}
	}
	if s.shown.Blocks == nil {
		return phrase.New("print_usage")
	}
	document, err := pages.Handout(s.game.Content, s.shown)
	if err != nil {
		return err
	}
	written, err := s.Store.Export(cmp.Or(text.Fold(s.shown.Title), "sheet")+".html", document, true)
	if err == nil {
		s.Notice("wrote", phrase.With("file", written))
	}
	return err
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
	say := s.words.Say
	return append(s.partyCommands(),
		s.showing("look", "[ANYTHING]", say("help_look"), s.look),
		command{word: "view", does: say("help_view"), run: s.view},
		s.showing("rules", "[TOPIC]", say("help_rules"), func(rest string) (game.Sheet, error) {
			return sheets.Rules(s.game.Known(), rest)
		}))
}

// partyCommands lists those of them that only a game with a party has, and that this game has a use for.
func (s *Sitting) partyCommands() []command {
	g, say := engine.Of(s.game), s.words.Say
	if g == nil {
		return nil
	}
	all := []command{s.showing("party", "[HERO]", say("help_party"), s.partySheet)}
	add := func(wanted bool, word, does string, sheet func() game.Sheet) {
		if wanted {
			all = append(all, s.showing(word, "", does, func(string) (game.Sheet, error) { return sheet(), nil }))
		}
	}
	add(len(g.Rules.Regions.All) > 1 || len(g.Rules.Dungeons.All) > 0, "map", say("help_map"),
		func() game.Sheet { return s.words.Map(s.Width()) })
	add(len(g.Rules.Quests.All) > 0, "quests", say("help_quests"), s.words.Quests)
	add(true, "orders", say("help_orders"), s.words.Orders)
	all[len(all)-1].yields = true
	add(true, "stats", say("help_stats"), s.words.Stats)
	add(true, "fallen", say("help_fallen"), s.words.Fallen)
	for _, fate := range g.Rules.Fates.All {
		add(fate.Places > 0, fate.ID, say("help_fate", phrase.With("fate", fate.Name)),
			func() game.Sheet { return s.words.Fate(fate) })
	}
	return all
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
	if g == nil && name == "" {
		return game.Sheet{}, phrase.New("look_at_what")
	}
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
			return s.words.Look(g.State.CurrentDungeon().Dungeon), nil
		case g.State.Encounter != nil && g.State.Encounter.Monster != nil &&
			pack.BareID(g.State.Encounter.Monster.ID) == text.Fold(name):
			return s.words.Look(g.State.Encounter.Monster), nil
		case name != "":
		case g.State.Encounter != nil && g.State.Encounter.Monster != nil:
			return s.words.Look(g.State.Encounter.Monster), nil
		case g.State.Town != nil:
			return s.words.Look(g.State.Town), nil
		case g.State.CurrentDungeon() != nil:
			return s.words.Room(), nil
		default:
			return s.words.Look(g.State.Region), nil
		}
	}
	names := slices.Compact(slices.Sorted(slices.Values(text.Each(found, func(e game.Described) string {
		return e.Heading().ID
	}))))
	if len(found) == 0 {
		return game.Sheet{}, phrase.New("look_unknown", phrase.Typed(name)).Suggesting(name, c.IDs())
	}
	sameName := !slices.ContainsFunc(found, func(e game.Described) bool {
		return e.About().Name != found[0].About().Name
	})
	if len(names) > 1 && !sameName {
		return game.Sheet{}, session.Ambiguous(names[:min(len(names), 8)])
	}
	return s.words.Look(found[0]), nil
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
		s.Notice("wrote", phrase.With("file", path))
	}
	return err
}
