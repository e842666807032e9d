// Package book lays packs out as a book for play on paper.
package book

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/family/rules"
	"norn/interp/family/view"
	"norn/interp/play/pages"
	"norn/interp/play/sheets"
)

// HTML returns a printable book of what some packs define or change.
func HTML(c *game.Content, title, lead string, includes func(*game.Entry) bool) (string, error) {
	p := pages.Page{Title: title, Lead: lead}
	if rules := rules.Of(c); rules != nil {
		p.Map = pages.NewChart(rules, nil, nil)
	}
	for _, chapter := range chapters(c) {
		name, s := chapter.kind, pages.Section{Title: chapter.title, Cards: true}
		for _, entry := range c.Entries() {
			if e := entry.About(); e.Kind == name && includes(e) && (e.Text != "" || name != "event" && name != "trait" || len(sheets.RulesOf(c, entry, true)) > 0) {
				s.Sheets = append(s.Sheets, pagesOf(c, entry)...)
			}
		}
		p.Sections = append(p.Sections, s)
	}
	if slices.ContainsFunc(c.Rulings.All, func(r *game.Ruling) bool { return includes(&r.Entry) }) {
		p.Sections = append(p.Sections, pages.Section{Sheets: []game.Sheet{sheets.Rulings(c)}})
	}
	return p.HTML()
}

// pagesOf describes an entry, and if it is a written dungeon, draws it and describes each room.
func pagesOf(c *game.Content, entry game.Described) []game.Sheet {
	all := []game.Sheet{sheets.Page(c, entry)}
	if d, is := entry.(*rules.Dungeon); is && d.Written != nil {
		sheets.DrawDungeon(&all[0], view.Whole(d), 100)
		for _, room := range d.Written {
			all = append(all, sheets.Page(c, room))
		}
	}
	return all
}

// A chapter of a book holds the entries of one kind.
type chapter struct{ kind, title string }

func chapters(c *game.Content) []chapter {
	all := []chapter{
		{"topic", "Rules"}, {"class", "Classes"}, {"region", "Regions"}, {"dungeon", "Dungeons"}, {"table", "Tables"}, {"monster", "Bestiary"},
		{"item", "Items"}, {"town", "Towns"}, {"event", "Events"}, {"quest", "Quests"}, {"trait", "Traits"},
	}
	for _, declared := range c.RecordKinds.All {
		all = append(all, chapter{declared.ID, declared.Name})
	}
	return append(all, chapter{"command", "Commands"}, chapter{"setting", "House rules"})
}
