package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/session"
	"norn/interp/play/host"
	"norn/interp/play/printer"
)

// Prompt implements host.Screen.
func (s *Screen) Prompt(p host.Prompt) (rows []host.Row) {
	pager, paged := s.out.(*Pager)
	if !paged {
		return s.prompt(p)
	}
	pager.together(func() { rows = s.prompt(p) })
	return rows
}

func (s *Screen) prompt(p host.Prompt) []host.Row {
	rows := s.number(p)
	if p.Only != nil {
		rows = slices.Collect(slices.Chunk(host.Row(p.Only), 1))
		s.options(p, rows)
	}
	if p.Again {
		if p.Advice != nil && s.seen.advice != *p.Advice {
			s.advice(p)
		}
		return rows
	}
	defer clear(s.told)
	if p.Brief {
		s.briefly(p, rows)
	} else {
		s.fully(p, rows)
	}
	s.advice(p)
	return rows
}

func (s *Screen) fully(p host.Prompt, rows []host.Row) {
	s.seen.question = ""
	if p.ID != session.DiceQuestion {
		fmt.Fprintln(s.out)
		s.party(p)
	}
	s.Print(p.Text, printer.Bold)
	for _, note := range p.Notes {
		if note != "" && !s.told[note] {
			s.Print(note, printer.Untinted)
		}
	}
	s.warning(p)
	s.menu(p, rows)
}

func (s *Screen) warning(p host.Prompt) {
	if p.Warning != "" {
		s.Print(p.Warning, printer.Red)
	}
}

func (s *Screen) advice(p host.Prompt) {
	s.seen.advice = host.Advice{}
	if p.Advice == nil {
		return
	}
	s.seen.advice = *p.Advice
	line := "advice_shown"
	if p.Default == p.Advice.ID {
		line = "advice_followed"
	}
	s.Print(s.phrases.Say(line, phrase.With("line", p.Advice.ID), phrase.With("why", p.Advice.Why)), printer.Yellow)
}

// menu lists the options. At a long free prompt, it only names the options that the player has already seen explained.
func (s *Screen) menu(p host.Prompt, rows []host.Row) {
	const long = 6
	if !p.Free || p.Default != "" {
		s.options(p, rows)
		return
	}
	news := false
	names := make([]string, len(rows))
	for i, row := range rows {
		news = news || !s.explained[row[0].ID]
		s.explained[row[0].ID] = true
		names[i] = strconv.Itoa(i+1) + ":" + row[0].ID
	}
	if news || len(rows) <= long {
		s.options(p, rows)
	} else {
		s.Print("  "+strings.Join(names, ", "), printer.Cyan)
	}
}

// party shows the state of the party at a free prompt, and elsewhere if it is news.
// A fight's notes have the members already.
func (s *Screen) party(p host.Prompt) {
	status := fmt.Sprint(p.Members, p.Common)
	if status == s.status && !p.Free {
		return
	}
	s.status = status
	if !p.InFight {
		s.Table(nil, p.Members, printer.Untinted)
	}
	if p.Common != "" {
		s.Print("  "+p.Common, printer.Faint)
	}
}

func (s *Screen) options(p host.Prompt, rows []host.Row) {
	var lines [][]string
	shared := sharedWarning(rows)
	for i, row := range rows {
		if row == nil {
			continue
		}
		line := s.rowLine(p, rows, i)
		if shared != "" && strings.HasSuffix(line[1], shared) {
			line[1] = strings.TrimSuffix(line[1], shared) + "*"
		}
		lines = append(lines, line)
	}
	s.Table(nil, append(lines, s.formLines(p)...), printer.Cyan)
	if shared != "" {
		s.Print("  * "+shared, printer.Untinted)
	}
}

// sharedWarning returns a warning that several rows have, which is printed once below them.
func sharedWarning(rows []host.Row) string {
	seen := map[string]bool{}
	for _, row := range rows {
		if len(row) != 1 || row[0].Warning == "" {
			continue
		} else if seen[row[0].Warning] {
			return row[0].Warning
		}
		seen[row[0].Warning] = true
	}
	return ""
}

// enter returns the mark of the option that Enter takes.
func (s *Screen) enter() string { return "[" + s.phrases.Say("key_enter") + "]" }

// rowLine returns the usage and the text of one of some rows.
func (s *Screen) rowLine(p host.Prompt, rows []host.Row, i int) []string {
	row := rows[i]
	usage, does := row[0].Usage, row[0].Full()
	if len(row) > 1 {
		usage = row[0].Group
		if slices.ContainsFunc(row, func(o host.Option) bool { return o.Full() != does }) {
			does = s.phrases.Say("row_of_several", phrase.With("choices", len(row)), phrase.With("number", i+1))
		}
	} else if row[0].ID == p.Default {
		does = strings.TrimSpace(s.enter() + " " + does)
	}
	if p.Numbered {
		usage = fmt.Sprintf("%*d %s", len(strconv.Itoa(len(rows))), i+1, usage)
	}
	return []string{usage, does}
}

// formLines returns the usage and the text of each form.
func (s *Screen) formLines(p host.Prompt) (lines [][]string) {
	for _, form := range p.Forms {
		if form.Given() && p.Only == nil || !form.Given() && p.Numbered {
			lines = append(lines, []string{"  " + form.Usage, cmp.Or(form.Text, s.phrases.Say("type_your_own"))})
		}
	}
	return lines
}

// number gives each row of a prompt its number. The options of one group share a row, unless one is the default. In a
// fight a row keeps the number that it first had, so some numbers may stand for nothing.
func (s *Screen) number(p host.Prompt) (rows []host.Row) {
	numbers := map[string]int{}
	if p.InFight {
		numbers = s.fightNumbers
	} else if p.Free {
		clear(s.fightNumbers)
	}
	for _, option := range p.Options {
		name := option.ID
		if option.Group != "" && (option.ID != p.Default || p.InFight && p.Advice != nil) {
			name = option.Group
		}
		if _, known := numbers[name]; !known {
			numbers[name] = len(numbers)
		}
		for len(rows) <= numbers[name] {
			rows = append(rows, nil)
		}
		rows[numbers[name]] = append(rows[numbers[name]], option)
	}
	return rows
}
