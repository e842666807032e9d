package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
	"norn/interp/play/host"
	"norn/interp/play/printer"
)

// Prompt implements host.Screen.
func (s *Screen) Prompt(p host.Prompt) []host.Row {
	rows := group(p)
	if p.Only != nil {
		rows = slices.Collect(slices.Chunk(host.Row(p.Only), 1))
		s.options(p, rows)
	}
	if p.Again {
		return rows
	}
	defer clear(s.told)
	if p.Brief {
		s.briefly(p, rows)
		return rows
	}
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
	s.menu(p, rows)
	return rows
}

// menu lists the options. At a long free prompt, it only names the options that the player has already seen explained.
func (s *Screen) menu(p host.Prompt, rows []host.Row) {
	const long = 6
	news := slices.ContainsFunc(rows, func(row host.Row) bool { return !s.explained[row[0].ID] })
	if p.Free && p.Default == "" {
		for _, row := range rows {
			s.explained[row[0].ID] = true
		}
	}
	if news || len(rows) <= long {
		s.options(p, rows)
		return
	}
	names := make([]string, len(rows))
	for i, row := range rows {
		names[i] = strconv.Itoa(i+1) + ":" + row[0].ID
	}
	s.Print("  "+strings.Join(names, ", "), printer.Cyan)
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
	s.Table(nil, optionLines(p, rows), printer.Cyan)
}

// optionLines returns the usage and the text of each row, and then of each form.
func optionLines(p host.Prompt, rows []host.Row) (lines [][]string) {
	for i, row := range rows {
		usage, does := row[0].Usage, row[0].Text
		if len(row) > 1 {
			usage = row[0].Group
			if slices.ContainsFunc(row, func(o host.Option) bool { return o.Text != does }) {
				does = text.Count(len(row), "choice") + "; type " + strconv.Itoa(i+1) + " to list them"
			}
		} else if row[0].ID == p.Default {
			does = strings.TrimSpace("[Enter] " + does)
		}
		if p.Numbered {
			usage = fmt.Sprintf("%*d %s", len(strconv.Itoa(len(rows))), i+1, usage)
		}
		lines = append(lines, []string{usage, does})
	}
	for _, form := range p.Forms {
		if form.Given() && p.Only == nil || !form.Given() && p.Numbered {
			lines = append(lines, []string{"  " + form.Usage, cmp.Or(form.Text, "type your own")})
		}
	}
	return lines
}

// group folds the options that share a group into one row each.
func group(p host.Prompt) (rows []host.Row) {
	groups := map[string]int{}
	for _, option := range p.Options {
		if at, known := groups[option.Group]; known {
			rows[at] = append(rows[at], option)
			continue
		}
		if option.Group != "" && option.ID != p.Default {
			groups[option.Group] = len(rows)
		}
		rows = append(rows, host.Row{option})
	}
	return rows
}
