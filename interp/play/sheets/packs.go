package sheets

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// countedKinds lists the kinds of entry that a pack is said to add. Each has a phrase that counts it.
var countedKinds = strings.Fields("region town dungeon quest monster class item trait event table counter")

// Contribution says what a pack adds to a game and changes in it, and then each thing that it takes from another pack.
// It names only those entries that the catalogue knows.
func Contribution(c game.Catalogue, of pack.Contribution) []string {
	w := wordingOf(c.Content)
	var own []string
	for _, kind := range countedKinds {
		if count := of.Defines[kind]; count > 0 {
			own = append(own, w.Say("pack_has_"+kind, with("count", count)))
		}
	}
	said := w.clauses()
	said.add(own != nil, "pack_adds", with("entries", phrase.And(own)))
	if joined := namesOfKeys(c, of.AddsTo); joined != nil {
		said.add(true, "pack_adds_to", with("entries", phrase.And(joined)))
	}
	if changed := namesOfKeys(c, of.Changes); changed != nil {
		said.add(true, "pack_changes", with("entries", phrase.And(changed)))
	}
	lines := given(sentences(said.said...))
	for _, t := range of.Takes {
		lines = append(lines, w.Say("pack_takes", with("value", t.Path), with("pack", t.From.Name)))
	}
	return lines
}

// namesOfKeys names the first few known entries among some KIND.ID, and counts the rest.
func namesOfKeys(c game.Catalogue, keys []string) (names []string) {
	const most = 8
	for _, key := range keys {
		entry := c.Find(key)
		switch kind, id, _ := strings.Cut(key, "."); {
		case entry != nil && c.Knows(key):
			names = append(names, entry.About().Name)
		case kind == pack.RulesKind && id != "voice":
			names = append(names, c.Phrases.Say("pack_rules"))
		case entry == nil && kind != pack.RulesKind:
			names = append(names, text.Title(id))
		}
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	if len(names) > most+1 {
		return append(names[:most], c.Phrases.Say("pack_more", with("count", len(names)-most)))
	}
	return names
}
