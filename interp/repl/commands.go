package repl

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"norn/interp/engine"
	"norn/interp/game"
	"norn/interp/session"
	"norn/interp/sheets"
	"norn/interp/text"
	"norn/saves"
)

// A command is something that the seat does at any prompt, without answering it.
type command struct {
	word, usage, does string
	run               func(q *session.Question, rest string) error
	// yields is set if, with more words, it is one of the game's own options.
	yields bool
	author bool
}

func (s *Seat) commands() []command {
	var fighting []command
	if engine.Of(s.game) != nil {
		fighting = []command{
			{word: "odds", does: "weigh the options of an encounter", run: s.odds},
			{word: "auto", does: "fight on until something grave is at stake", run: s.startAuto},
			{word: "change", usage: "[N]", does: "list the rolls that a power could still change, or go back to one", run: s.change},
		}
	}
	return slices.Concat(s.lookingCommands(), fighting, []command{
		{word: "why", usage: "[N|all]", does: "explain the last roll, the Nth last, or all since your last answer", run: s.why},
		{word: "undo", does: "take back the last line", run: s.undo},
		{word: "dice", usage: "manual|auto", does: "roll real dice, or let Norn roll", run: s.setDice},
		{word: "roll", usage: "DICE|TABLE", does: "make a roll of your own, which changes nothing", run: s.roll},
		{word: "chronicle", usage: "[FILE]", does: "read the story so far, or export it as .md or .html", run: s.chronicle},
		{word: "save", usage: "[NAME]", does: "save now, or go on under another name or FOLDER/NAME", run: s.saveAs},
		{word: "help", usage: "[WORD]", does: "list what can be typed", run: s.help},
		{word: "quit", does: "stop; the game is saved", run: func(*session.Question, string) error { s.game.Stop(ErrQuit); return nil }},
	}, s.authorCommands())
}

func cutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(line, " ")
	if word == "?" {
		word = "help"
	}
	return text.Fold(word), strings.TrimSpace(rest)
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(line, " ")
	return word
}

// findCommand returns the one command that a word begins.
func findCommand(commands []command, word string, unknown *session.UnknownError) (int, error) {
	words := text.Each(commands, func(c command) string { return c.word })
	if slices.Contains([]string{"explore", "travel", "onward", "level", "buy", "recruit", "leave", "meet"}, word) {
		return -1, fmt.Errorf("%s must wait; answer this question first", word)
	}
	begun := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return word == "" || !strings.HasPrefix(w, word) })
	switch near := text.Nearest(word, slices.Concat(unknown.Known, words, unknown.Unlisted)); {
	case len(begun) == 1:
		return slices.Index(words, begun[0]), nil
	case len(begun) > 1:
		return -1, fmt.Errorf("that could be %s; type more of it", text.Or(begun))
	case near != "":
		return -1, fmt.Errorf("%q is not something to type here; did you mean %q?", text.Clip(unknown.Word, 40), near)
	}
	return -1, fmt.Errorf("%w; `help` lists more", unknown)
}

func (s *Seat) lookingCommands() []command {
	show := func(word, usage, does string, sheet func(rest string) (game.Sheet, error)) command {
		return command{word: word, usage: usage, does: does, yields: word == "orders", run: func(_ *session.Question, rest string) error {
			drawn, err := sheet(rest)
			if err == nil {
				s.Sheet(drawn)
			}
			return err
		}}
	}
	always := func(sheet func() game.Sheet) func(string) (game.Sheet, error) {
		return func(string) (game.Sheet, error) { return sheet(), nil }
	}
	var all []command
	if g := engine.Of(s.game); g != nil {
		all = []command{
			show("party", "[HERO]", "see the party, or one hero's sheet", s.partySheet),
			show("map", "", "see the map", always(func() game.Sheet { return sheets.Map(g, s.Width()) })),
			show("quests", "", "see the quests, with the way to each", always(func() game.Sheet { return sheets.Quests(g) })),
			show("orders", "", "see and set standing orders, and when you are asked about dice", always(func() game.Sheet { return sheets.Orders(g) })),
			show("fallen", "", "see the roll of the dead", always(func() game.Sheet { return sheets.Fallen(g) })),
		}
		for _, fate := range g.Rules.Fates.All {
			if fate.Places > 0 {
				all = append(all, show(fate.ID, "", "see who is in "+fate.Name, always(func() game.Sheet { return sheets.Fate(g, fate) })))
			}
		}
	}
	for _, entry := range s.game.Content.Sheets.All {
		all = append(all, show(entry.ID, entry.Usage, entry.Text, func(rest string) (game.Sheet, error) { return s.game.Show(entry, rest) }))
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

func (s *Seat) why(_ *session.Question, which string) error {
	rolls := slices.DeleteFunc(slices.Clone(s.game.Recent()), func(e session.Event) bool { return e.Why == nil })
	if which != "all" {
		n, err := strconv.Atoi(cmp.Or(which, "1"))
		if len(s.rolls) > len(rolls) {
			rolls = s.rolls
		}
		if len(rolls) > 0 && (err != nil || n < 1 || n > len(rolls)) {
			return fmt.Errorf("type why, why all, or why and a number from 1 to %d", len(rolls))
		}
		rolls = rolls[max(len(rolls)-n, 0):max(len(rolls)-n+1, 0)][:min(len(rolls), 1)]
	}
	if len(rolls) == 0 {
		return errors.New("there is no roll to explain yet")
	}
	var sheet game.Sheet
	for _, roll := range rolls {
		sheet.Heading(roll.Text)
		for _, line := range roll.Why {
			sheet.Text("  " + line)
		}
	}
	s.Sheet(sheet)
	return nil
}

func (s *Seat) odds(q *session.Question, _ string) error {
	sheet, err := s.Odds(s.game, q, s.Setup.Settings)
	if err == nil {
		s.Sheet(sheet)
	}
	return err
}

func (s *Seat) startAuto(q *session.Question, _ string) error {
	e := engine.Of(s.game).Encounter
	if s.auto = e != nil && e.Fought && e.Outcome == "" && q.Default.ID != ""; !s.auto {
		return errors.New("auto plays a fight on, and none is waiting for you")
	}
	return nil
}

func (s *Seat) change(_ *session.Question, which string) error {
	rolls := s.game.PastRolls()
	if len(rolls) == 0 {
		return errors.New("no power could change any roll since your last answer")
	}
	if which == "" {
		sheet := game.Sheet{Title: "Rolls that can be changed"}
		var rows [][]string
		for i, roll := range rolls {
			rows = append(rows, []string{"change " + strconv.Itoa(i+1), roll.Text})
		}
		sheet.Table(nil, rows)
		s.Sheet(sheet)
		s.numbering = "change "
		return nil
	}
	n, err := strconv.Atoi(which)
	if err != nil || n < 1 || n > len(rolls) {
		return fmt.Errorf("type change and a number from 1 to %d; `change` alone lists the rolls", len(rolls))
	}
	s.unsaved, s.rolls = true, nil
	s.game.Reopen(rolls[n-1])
	return nil
}

func (s *Seat) undo(*session.Question, string) error {
	if s.Setup.Ironman {
		return errors.New("this is an ironman game, so there is no undo")
	}
	if !s.game.CanUndo() {
		return errors.New("there is nothing to undo in this sitting")
	}
	s.Notice("Undone.")
	s.unsaved, s.rolls = true, nil
	s.game.Undo()
	return nil
}

func (s *Seat) setDice(q *session.Question, mode string) error {
	if mode = strings.ToLower(mode); mode != "manual" && mode != "auto" {
		return errors.New("type `dice manual` to roll real dice, or `dice auto` to let Norn roll")
	}
	s.Setup.Manual = mode == "manual"
	s.game.Manual, s.unsaved = s.Setup.Manual, true
	if s.Notice("Dice: %s.", mode); q.ID == session.DiceQuestion {
		s.game.Again()
	}
	return nil
}

func (s *Seat) roll(_ *session.Question, written string) error {
	line, _, err := sheets.FreeRoll(s.game.Content, written, &s.loose)
	if err == nil {
		s.Event(session.Event{Kind: "roll", Text: line})
	}
	return err
}

func (s *Seat) saveAs(_ *session.Question, name string) error {
	slot, folder := s.Slot, s.Folder
	if name = strings.TrimSuffix(strings.Trim(name, `"`), ".json"); name != "" && name != slot.Name {
		// Only a whole path, or one after a failed save, leaves the folder.
		if dir, base := filepath.Split(name); dir != "" && (filepath.IsAbs(name) || s.warned) {
			folder, name = saves.Folder(dir), base
		}
		var err error
		if slot, err = folder.Create(name); err != nil {
			return err
		}
	}
	if err := s.save(slot); err != nil {
		if slot != s.Slot {
			slot.Close()
		}
		return fmt.Errorf("the game could not be saved: %w", err)
	}
	if s.warned = false; slot == s.Slot {
		s.Notice("Saved.")
		return nil
	}
	s.Slot.Close()
	s.Slot, s.Folder = slot, folder
	s.Notice("Saved as %s, under which name the game now goes on.", name)
	return nil
}

func (s *Seat) state(*session.Question, string) error {
	snapshot, err := s.game.Snapshot()
	if err != nil {
		return err
	}
	var state map[string]json.RawMessage
	if err := json.Unmarshal(snapshot, &state); err != nil {
		return err
	}
	if state["generator"], err = json.Marshal(s.game.Position().Generator); err != nil {
		return err
	}
	whole, err := json.Marshal(state)
	s.State(whole)
	return err
}
