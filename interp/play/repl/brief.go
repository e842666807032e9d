package repl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/printer"
)

// seen records what the player has been shown, so that a brief prompt need not show it again.
type seen struct {
	// question is the id and the text of the last prompt, if that was brief. rows holds the names of its options.
	question string
	rows     []string
	// events counts the events that have been shown since that prompt.
	events          int
	lives           []string
	common, warning string
	advice          host.Advice
	// menus holds the names of the options that each sort of question last had.
	menus map[string][]string
	// texts holds the descriptions of foes.
	texts map[string]bool
	// notes holds the last notes of each sort of prompt. options holds every option that has been explained.
	notes   map[string][]string
	options map[string]bool
}

func newSeen() seen {
	return seen{
		notes:   map[string][]string{},
		menus:   map[string][]string{},
		options: map[string]bool{},
		texts:   map[string]bool{},
	}
}

// repeats reports whether an event is the description of foes that have been described before.
func (s *seen) repeats(e, before session.Event) bool {
	if s.question == "" || e.Text != before.Introduces {
		return false
	}
	defer func() { s.texts[e.Text] = true }()
	return s.texts[e.Text]
}

// briefly shows only what is new in a prompt. After a line that changed little, such as a note, it shows nothing.
func (s *Screen) briefly(p host.Prompt, rows []host.Row) {
	const little = 1
	names := text.Each(rows, nameOf)
	same := s.seen.question == p.ID+p.Text && s.seen.events <= little && len(names) <= len(s.seen.rows) &&
		slices.Equal(names, s.seen.rows[:len(names)])
	s.seen.question = p.ID + p.Text
	s.seen.rows = names
	s.seen.events = 0
	if p.ID == session.DiceQuestion {
		s.Print(p.Text, printer.Bold)
		s.newNotes(p)
		return
	}
	if same {
		s.warning(p)
		return
	}
	if p.Free {
		s.newStatus(p)
	}
	s.Print(p.Text, printer.Bold)
	s.newNotes(p)
	s.warning(p)
	switch {
	case !p.Routine:
		s.options(p, rows)
	case !p.InFight || !slices.Equal(s.seen.menus[p.ID], names) || p.Warning != s.seen.warning:
		s.shortMenu(p, rows, names)
	}
	s.seen.menus[p.ID] = names
	if p.InFight {
		s.seen.warning = p.Warning
	} else if p.Free {
		s.seen.warning = ""
	}
}

// newStatus shows how the party stands as a turn begins, if that has changed.
func (s *Screen) newStatus(p host.Prompt) {
	fmt.Fprintln(s.out)
	clear(s.seen.menus)
	delete(s.seen.notes, fightNotes)
	if !slices.Equal(p.Lives, s.seen.lives) {
		s.Flow(p.Lives, printer.Untinted)
	}
	if p.Common != s.seen.common && p.Common != "" {
		s.Print("  "+p.Common, printer.Faint)
	}
	s.seen.lives = p.Lives
	s.seen.common = p.Common
}

// fightNotes is the key under which all the questions of a fight share their notes.
const fightNotes = "fight"

// newNotes shows the notes that the last prompt of the same sort did not have.
func (s *Screen) newNotes(p host.Prompt) {
	sort := p.ID
	if p.InFight {
		sort = fightNotes
	}
	for _, note := range p.Notes {
		if note != "" && !s.told[note] &&
			(!slices.Contains(s.seen.notes[sort], note) || !p.Routine && p.ID != session.DiceQuestion) {
			s.Print(note, printer.Untinted)
		}
	}
	s.seen.notes[sort] = p.Notes
}

// shortMenu explains the options that are new to the player, and only names the rest. All stand in the order of their
// numbers.
func (s *Screen) shortMenu(p host.Prompt, rows []host.Row, names []string) {
	var explained [][]string
	var named []string
	flush := func() {
		s.Table(nil, explained, printer.Cyan)
		s.Flow(named, printer.Cyan)
		explained, named = nil, nil
	}
	explain := func(key string, line []string) {
		if named != nil {
			flush()
		}
		explained = append(explained, line)
		s.seen.options[key] = true
	}
	for i, row := range rows {
		if row == nil {
			continue
		}
		key := p.ID + names[i]
		if len(row) == 1 && !p.InFight {
			key += row[0].Warning
		}
		// What the party can do as a whole is told again when danger first comes.
		switch warns := p.InFight && p.Warning != "" && s.seen.warning == "" && i > 0 && row[0].Hero == ""; {
		case !s.seen.options[key] || warns:
			explain(key, s.rowLine(p, rows, i))
		case row[0].ID == p.Default && len(row) == 1:
			named = append(named, s.enter()+" "+names[i])
		default:
			named = append(named, strconv.Itoa(i+1)+":"+names[i])
		}
	}
	for _, line := range s.formLines(p) {
		if !s.seen.options[p.ID+line[0]] {
			explain(p.ID+line[0], line)
		}
	}
	flush()
}

// nameOf returns the fewest words that say what a row is.
func nameOf(row host.Row) string {
	if row == nil {
		return ""
	} else if len(row) > 1 {
		return strings.TrimSpace(placeholders.Replace(" " + row[0].Group))
	}
	return row[0].ID
}

var placeholders = strings.NewReplacer(" HERO", "", " ITEM", "", " CLASS", "", " [NAME]", "")
