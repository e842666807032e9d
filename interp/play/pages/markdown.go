// Package pages turns sheets into documents: Markdown, and self-contained HTML with
// an SVG map. Whatever a player or a pack wrote stays text in both.
package pages

import (
	"regexp"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/play/saga"
)

var (
	markup    = regexp.MustCompile("[\\\\`*_\\[\\]#|~$]")
	listStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
	autolink  = regexp.MustCompile(`(?i)(://|www\.|@)`)
)

// escape keeps text from being read as Markdown or as HTML.
func escape(s string) string {
	s = strings.Join(strings.Fields(text.Plain(s)), " ")
	s = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(markup.ReplaceAllString(s, `\$0`))
	s = autolink.ReplaceAllStringFunc(s, func(start string) string {
		return strings.NewReplacer(":", `\:`, ".", `\.`, "@", `\@`).Replace(start)
	})
	return listStart.ReplaceAllString(s, `$1\$2`)
}

// Markdown writes sheets as one document, whose title is that of the first.
func Markdown(sheets ...game.Sheet) string { return markdown(escape, sheets) }

// Manual is Markdown for sheets that the program itself wrote, whose text may use `code`.
func Manual(sheets ...game.Sheet) string {
	return markdown(strings.NewReplacer("|", `\|`, "\n", " ").Replace, sheets)
}

func markdown(escape func(string) string, sheets []game.Sheet) string {
	var parts []string
	for i, sheet := range sheets {
		level := strings.Repeat("#", min(i, 1)+1)
		parts = append(parts, level+" "+escape(sheet.Title))
		for _, block := range sheet.Blocks {
			switch {
			case block.Heading != "":
				parts = append(parts, level+"# "+escape(block.Heading))
			case block.Kind == saga.NoteDeed:
				parts = append(parts, "> "+escape(block.Text))
			case block.Text != "":
				parts = append(parts, text.Each(strings.Split(block.Text, "\n\n"), escape)...)
			case block.Rows != nil:
				parts = append(parts, markdownTable(escape, block))
			}
		}
	}
	return strings.Join(parts, "\n\n") + "\n"
}

func markdownTable(escape func(string) string, block game.Block) string {
	columns := block.Columns
	if columns == nil {
		columns = make([]string, len(block.Rows[0]))
	}
	row := func(cells []string) string { return "| " + strings.Join(text.Each(cells, escape), " | ") + " |" }
	return row(columns) + "\n|" + strings.Repeat("---|", len(columns)) + "\n" +
		strings.Join(text.Each(block.Rows, row), "\n")
}
