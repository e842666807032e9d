package importer

import (
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/game"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A subject is what a table is plainly about, if anything. It decides whether a name in a row can be a foe's.
type subject uint8

const (
	unclear subject = iota
	ofEncounters
	ofThings
)

var (
	encounterWords = tables.Compile(`(?i)\b(?:encounters?|monsters?|foes?|enem(?:y|ies)|creatures?|beasts?|bestiary)$`)
	// afterHeadNoun matches the end of a title that comes after the word for what its rows are.
	afterHeadNoun = tables.Compile(
		`(?i)(?: +(?:tables?|lists?|[a-z]|\d+))*(?:(?: +(?:in|at|on|of|by|near|for|from|-) |` +
			` *[(,]).*)?$`)
	// thingWords matches what has a name or a level, and is no foe.
	thingWords = tables.Compile(`(?i)\b(?:loot|treasures?|items?|gear|goods|wares|spells?|scrolls?|potions?|wands?|` +
		`staves|runes?|rituals?|cantrips?|prayers?|traps?|locks?|names?|titles?|ships?|omens?|totems?|signs?|` +
		`crests?|emblems?|taverns?|inns?|forms?|shapes?|aspects?)$`)
)

// subjectOf works out what a table is about: from its title or its heading, or else from its rows. Those are of
// encounters if one has a full stat line or dice before a monster's name, or if nearly all name the game's own
// monsters.
func (im *importer) subjectOf(t *tables.Table) subject {
	heading := afterHeadNoun().ReplaceAllString(t.Heading, "")
	if text.Fold(heading) == "name" {
		heading = ""
	}
	title := afterHeadNoun().ReplaceAllString(t.Title, "")
	if t.Title == "" {
		title = text.Title(im.ID)
	}
	switch {
	case im.Region || im.Patch != nil && im.Patch.Heading().Kind == im.rules.Regions.Name:
		return ofEncounters
	case thingWords().MatchString(heading), thingWords().MatchString(title) && !im.namesFoes(heading):
		return ofThings
	case im.namesFoes(heading), im.namesFoes(title):
		return ofEncounters
	}
	foes, others := 0, 0
	for _, r := range t.Rows {
		words := wordsOf(r)
		if hasLevelCell(r) || im.isFullStatLine(words) {
			return ofEncounters
		}
		if entry, count := im.gamesOwn(words); entry != nil && strings.Contains(strings.ToLower(count), "d") {
			return ofEncounters
		} else if entry != nil {
			foes++
		} else if len(r.Links) == 0 && !rollsAgain().MatchString(words) && text.Fold(words) != "nothing" {
			others++
		}
	}
	if foes > 2*others {
		return ofEncounters
	}
	return unclear
}

// namesFoes reports whether a title ends with a word for foes, or with one of the game's ranks of foe.
func (im *importer) namesFoes(title string) bool {
	folded := text.Fold(title)
	word := folded[strings.LastIndex(folded, "-")+1:]
	return encounterWords().MatchString(title) || slices.ContainsFunc(im.rules.Ranks.IDs(), func(rank string) bool {
		return slices.Contains([]string{rank, rank + "s", rank + "es", strings.TrimSuffix(rank, "s")}, word)
	})
}

func hasLevelCell(r tables.Row) bool {
	return slices.ContainsFunc(r.Cells, func(c tables.Cell) bool { return c.Key == tables.Level })
}

// gamesOwn returns the game's monster or town that is all that some words name, and any count before a monster's name.
func (im *importer) gamesOwn(words string) (entry game.Described, count string) {
	if m := countedName().FindStringSubmatch(words); m != nil && m[1]+m[2] == "" {
		words, count = m[4], m[3]
	}
	entry = im.Content.Find(text.Fold(words))
	if entry == nil {
		entry = im.named[text.Fold(words)]
	}
	_, isMonster := entry.(*rules.Monster)
	_, isTown := entry.(*rules.Town)
	if !isMonster && (!isTown || count != "") || im.Content.Binder.OnlyModel(entry) && entry.Heading().Pack.Engine {
		return nil, ""
	}
	return entry, count
}
