package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/session"
	"norn/interp/core/text"
)

// Prompt implements Screen.
func (t *Text) Prompt(p Prompt) []Row {
	rows := group(p.Question)
	if p.Only != nil {
		rows = nil
		for _, option := range p.Only {
			rows = append(rows, Row{option})
		}
		t.options(p, rows)
	}
	if p.Again {
		return rows
	}
	if p.ID != session.DiceQuestion {
		fmt.Fprintln(t.out)
		t.party(p)
	}
	t.print(p.Text, bold)
	for _, note := range p.notes() {
		if note != "" {
			t.print(note, untinted)
		}
	}
	t.menu(p, rows)
	return rows
}

// menu lists the options. Those of a long free prompt that the player has already
// seen explained are only named.
func (t *Text) menu(p Prompt, rows []Row) {
	const long = 6
	news := slices.ContainsFunc(rows, func(row Row) bool { return !t.explained[row[0].ID] })
	if p.Free && p.Default.ID == "" {
		for _, row := range rows {
			t.explained[row[0].ID] = true
		}
	}
	if news || len(rows) <= long {
		t.options(p, rows)
		return
	}
	names := text.Each(rows, func(row Row) string { return row[0].ID })
	for i := range names {
		names[i] = strconv.Itoa(i+1) + ":" + names[i]
	}
	t.print("  "+strings.Join(names, ", "), cyan)
}

// party shows the state of the party at a free prompt, and elsewhere if it is news.
// A fight's notes have the members already.
func (t *Text) party(p Prompt) {
	status := fmt.Sprint(p.Members, p.Common)
	if status == t.status && !p.Free {
		return
	}
	t.status = status
	if !p.InFight {
		t.table(nil, p.Members, untinted)
	}
	if p.Common != "" {
		t.print("  "+p.Common, faint)
	}
}

func (t *Text) options(p Prompt, rows []Row) {
	var lines [][]string
	numbers := numbered(p.Question)
	for i, row := range rows {
		usage, does := row[0].ID, row[0].Text
		if len(row) > 1 {
			usage = row[0].Group
			if slices.ContainsFunc(row, func(o session.Option) bool { return o.Text != does }) {
				does = text.Count(len(row), "choice") + "; type " + strconv.Itoa(i+1) + " to list them"
			}
		} else if row[0].Tail != "" {
			usage = row[0].Usage()
		}
		if row[0].ID == p.Default.ID && len(row) == 1 {
			does = strings.TrimSpace("[Enter] " + does)
		}
		if numbers {
			usage = fmt.Sprintf("%*d %s", len(strconv.Itoa(len(rows))), i+1, usage)
		}
		lines = append(lines, []string{usage, does})
	}
	for _, option := range p.AllOptions() {
		if option.Form && p.Only == nil || option.ID == "" && p.ID != session.DiceQuestion && numbers {
			lines = append(lines, []string{"  " + option.Usage(), cmp.Or(option.Text, "type your own")})
		}
	}
	t.table(nil, lines, cyan)
}

// group folds the options that share a group into one row each.
func group(q *session.Question) []Row {
	var rows []Row
	groups := map[string]int{}
	for _, option := range q.Options() {
		if at, known := groups[option.Group]; known {
			rows[at] = append(rows[at], option)
			continue
		}
		if option.Group != "" && option.ID != q.Default.ID {
			groups[option.Group] = len(rows)
		}
		rows = append(rows, Row{option})
	}
	return rows
}

// numbered reports whether a typed number picks a row, and is not itself an answer.
func numbered(q *session.Question) bool {
	return q.ID != session.DiceQuestion && !slices.ContainsFunc(q.Options(), func(o session.Option) bool {
		_, isNumber := number(o.ID)
		return isNumber
	})
}
