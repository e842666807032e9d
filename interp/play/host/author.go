package host

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/sheets"
)

func (s *Sitting) authorCommands() []command {
	all := []command{
		{
			word:  "reload",
			usage: "[anyway]",
			does:  "read the packs again, and keep the game",
			run: func(_ *session.Question, how string) error {
				running := s.game
				err := s.reload(how == "anyway")
				if err == nil {
					running.Stop(errAgain)
				}
				return err
			},
		},
		{word: "force", usage: "FACES", does: "set the faces of the next dice", run: s.force},
		{word: "trace", usage: "[on|off]", does: "show each hook as it runs, and what scripts print", run: s.trace},
		{
			word:  "skip",
			usage: "[SCRIPT]",
			does:  "switch off the script that failed, or switch a named one off or on",
			run:   s.skipScript,
		},
		{
			word:  "case",
			usage: "[FILE]",
			does:  "write this turn out as a rule case, which is also a bug report",
			run:   s.writeCase,
		},
		{word: "state", does: "print the whole state of the game as JSON", run: s.state},
	}
	for i := range all {
		all[i].author = true
	}
	return all
}

// reload puts a game with fresh content in the place of the one running, at the
// same position. If that cannot be done, nothing changes.
func (s *Sitting) reload(anyway bool) error {
	content, err := s.Load(&s.Setup)
	if err == nil {
		_, err = content.ReadSettings(s.Setup.Settings)
	}
	if err != nil {
		return fmt.Errorf("the packs were not reloaded, and the game goes on with the old content:\n%w", err)
	}
	save := s.asSaved()
	review, err := ReviewTurn(content, save)
	switch {
	case err != nil:
		return err
	case anyway:
	case review.Missing != nil:
		return fmt.Errorf("this game uses %s, which the packs no longer have; "+
			"put that back, or `reload anyway` to go on without", text.And(review.Missing))
	case review.Failure != nil:
		return fmt.Errorf("the packs were not reloaded, since with them the last turn cannot be played again: %w; "+
			"mend that, or `reload anyway` to take the turn back", review.Failure)
	case review.Changes != nil:
		if !s.agrees(phrase.Plain("The packs have changed how this turn comes out."),
			phrase.Plain("keep the packs as they were"), review.Changes) {
			return errors.New("the packs were not reloaded; `reload` between turns changes nothing that you have seen")
		}
	}
	old := s.game
	s.adopt(content)
	s.game.Inherit(old.Session)
	s.game.Observe = old.Observe
	s.game.Print = old.Print
	s.game.Resume(withoutStalePast(content, &s.Setup, save.Position))
	s.mustAsk = true
	s.Remark("Reloaded.")
	return nil
}

func (s *Sitting) force(q *session.Question, line string) error {
	faces, err := session.ParseFaces(line, dice.MaxSides)
	if err != nil {
		return errors.New("type the faces of the next dice, one number for each die, as in force 6 6 1")
	}
	s.game.Force(faces)
	s.Setup.Edited, s.unsaved = true, true
	s.Remark("The next dice are set. A face too high for its die counts as the highest.")
	if q.ID == session.DiceQuestion {
		s.game.Again()
	}
	return nil
}

func (s *Sitting) trace(_ *session.Question, mode string) error {
	if mode != "" && mode != "on" && mode != "off" {
		return errors.New("type `trace on` or `trace off`")
	}
	if mode == "off" || mode == "" && s.game.Observe != nil {
		s.game.Observe, s.game.Print = nil, nil
		s.Remark("Tracing is off.")
		return nil
	}
	s.game.Observe = func(e *pack.Head, part string) {
		if slices.ContainsFunc(s.game.Content.Hooks, func(h game.HookDoc) bool { return h.Name == part }) &&
			part != game.BarredHook {
			s.game.Tell(sheets.Trace{Hook: part, Entry: e.Key()})
		}
	}
	s.game.Print = func(line string) { s.game.Tell(sheets.Printed{Text: line}) }
	s.Setup.Edited, s.unsaved = true, true
	s.Remark("Tracing is on.")
	return nil
}

func (s *Sitting) skipScript(_ *session.Question, name string) error {
	names := text.Each(s.game.Content.Scripts(), func(s *game.Script) string { return s.Name })
	name = cmp.Or(name, s.failed)
	if name == "" {
		return errors.New("no script has failed; to switch one off, name it as PACK/SCRIPT")
	}
	named := func(one *game.Script) bool {
		return strings.HasSuffix("/"+one.Name, "/"+name) || strings.HasSuffix("/"+filepath.ToSlash(one.Path), "/"+name)
	}
	if i := slices.IndexFunc(s.game.Content.Scripts(), named); i >= 0 {
		s.skip(names[i])
		return nil
	}
	return fmt.Errorf("there is no script %q%s", text.Clip(name, 40), text.Hint(name, names))
}

func (s *Sitting) skip(name string) {
	s.game.Skipped[name] = !s.game.Skipped[name]
	s.Setup.Skipped = slices.DeleteFunc(append(s.Setup.Skipped, name), func(n string) bool {
		return !s.game.Skipped[n]
	})
	s.Setup.Edited, s.unsaved = true, true
	if s.game.Skipped[name] {
		s.Remark("The script %s is off. `skip %[1]s` switches it on again.", name)
	} else {
		s.Remark("The script %s is on again.", name)
	}
}

func (s *Sitting) writeCase(q *session.Question, path string) error {
	path = strings.Trim(path, `"`)
	written, err := s.WriteCase(s.game, "A turn of "+s.game.Content.Game().Name, q, s.game.Settings())
	if err != nil {
		return err
	}
	if path, err = s.Store.Export(cmp.Or(path, "turn.toml"), written, path == ""); err != nil {
		return err
	}
	s.Remark("Wrote %s. Run it with `norn test`, and the --game and --pack of this game.", path)
	return nil
}

func (s *Sitting) state(*session.Question, string) error {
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
