package game

import (
	"slices"
	"strings"

	"norn/interp/core/phrase"
	"norn/interp/core/text"
)

// A Catalogue is the entries that somebody may know of, to be looked up by what they type.
type Catalogue struct {
	*Content
	// Knows reports whether the entry, room, choice or mark with a key may be told of.
	Knows func(key string) bool
}

// Whole returns the catalogue of an author, which has every entry.
func (c *Content) Whole() Catalogue { return Catalogue{c, func(string) bool { return true }} }

// Known returns the catalogue of the player, who knows only what the party knows.
func (g *Game) Known() Catalogue { return Catalogue{g.Content, g.Knows} }

// List returns the known entries of some kinds, or with no kinds of all.
func (c Catalogue) List(kinds ...string) (known []Described) {
	for _, kind := range c.Binder.Kinds() {
		if len(kinds) > 0 && !slices.Contains(kinds, kind.Name) {
			continue
		}
		for _, entry := range kind.Entries {
			if c.Knows(entry.Heading().Key()) {
				known = append(known, entry.(Described))
			}
		}
	}
	return known
}

// IDs returns the ids of the entries that List would.
func (c Catalogue) IDs(kinds ...string) []string { return IDsOf(c.List(kinds...)) }

// IDsOf returns the ids of some entries.
func IDsOf(entries []Described) []string {
	return text.Each(entries, func(e Described) string { return e.Heading().ID })
}

// Search returns the known entries that some typed words may mean. It tries ids first, then names, and then beginnings
// of either. With no kinds, it searches every kind.
func (c Catalogue) Search(typed string, kinds ...string) []Described {
	kind, id, dotted := strings.Cut(typed, ".")
	if dotted && c.Binder.Kind(kind) != nil && (len(kinds) == 0 || slices.Contains(kinds, kind)) {
		typed, kinds = id, []string{kind}
	}
	typed = c.ResolveAmong(kinds, typed, nil)
	typed = text.Fold(typed)
	if typed == "" {
		return nil
	}
	entries := c.List(kinds...)
	var byID, byName, begun []Described
	for _, entry := range entries {
		if text.Fold(entry.Heading().ID) == typed {
			byID = append(byID, entry)
		}
	}
	if byID != nil {
		return byID
	}
	for _, entry := range entries {
		e := entry.About()
		names := text.Each(append([]string{e.ID, e.Name}, e.Aka...), text.Fold)
		if slices.Contains(names, typed) {
			byName = append(byName, entry)
		} else if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, typed) }) {
			begun = append(begun, entry)
		}
	}
	if byName == nil {
		return begun
	}
	return byName
}

// Pick returns the one known entry that some typed words mean, or says why there is not one.
func (c Catalogue) Pick(typed string, kinds ...string) (Described, error) {
	const mostListed = 8
	switch found := c.Search(typed, kinds...); len(found) {
	case 0:
		return nil, phrase.New("no_such_entry", phrase.With("kinds", phrase.Or(kinds)),
			phrase.Typed(typed)).Suggesting(typed, c.IDs(kinds...))
	case 1:
		return found[0], nil
	default:
		listed := IDsOf(found[:min(len(found), mostListed)])
		return nil, phrase.New("ambiguous_entry", phrase.Typed(typed), phrase.With("ids", phrase.Or(listed)))
	}
}
