package importer

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/text"
)

const howOften = `(once|twice|thrice|(?:two|three|2|3) (?:more )?times)`

var (
	rollsAgain = tables.Compile(`(?i)^(?:re-?roll|roll again)[.!]?$`)
	// rollsMore matches a row that says only to roll several times on its own table.
	rollsMore = tables.Compile(`(?i)^(?:re-?)?roll (?:again )?` + howOften + `(?: more| again)?(?: on this table)?` +
		`(?:[,.;]? \(?(?:and )?(?:ignor|re-?roll|combin|appl|us|keep both|take both)[^.]*)?[.!]?$`)
	// dependsOn matches the words by which a row says that a table is only sometimes rolled on.
	dependsOn = tables.Compile(`(?i)\b(?:if|unless|or|may|might|otherwise|instead|not|never|when|on an? \d)\b`)
	// rollsOn matches a sentence that says only to roll on another table, with groups for how often and its name.
	rollsOn = tables.Compile(`(?i)^(?:then )?(?:roll|see|go)(?: ` + howOften + `)? (?:on |to )?(?:the )?(.+?)(?: ` +
		howOften + `)?[.!]?$`)
)

// A looseLink is a link to a table that the file does not have.
type looseLink struct {
	at     tables.Place
	target string
}

// timesOf returns the number that a match of howOften says. With none, it is 1.
func timesOf(often string) int {
	switch often = strings.ToLower(often); {
	case strings.HasPrefix(often, "thr"), strings.HasPrefix(often, "3"):
		return 3
	case strings.HasPrefix(often, "tw"), strings.HasPrefix(often, "2"):
		return 2
	}
	return 1
}

// tablesRolled returns the ids of the tables that a row rolls on, by its links or by its words. It also reports whether
// the row says nothing else.
func (im *importer) tablesRolled(words string, links []tables.Link) (ids []string, onlyRolls bool) {
	if m := rollsMore().FindStringSubmatch(words); m != nil {
		return slices.Repeat([]string{im.idToRoll(im.current)}, timesOf(m[1])), true
	}
	sentences := sentencesOf(words)
	m := rollsOn().FindStringSubmatch(sentences[len(sentences)-1])
	times := 1
	if m != nil {
		times = timesOf(m[1] + m[3])
	}
	for _, link := range links {
		found := im.file.Find(link.Target)
		if link.Target == "" && link.ToTable {
			found = im.current
		}
		switch {
		case found != nil && (found != im.current || link.ToTable):
			ids = append(ids, im.idToRoll(found))
			onlyRolls = len(links) == 1 && (m != nil && len(sentences) == 1 || im.namesOnly(words, link, found))
		case link.ToTable:
			im.looseLinks = append(im.looseLinks, looseLink{im.at, link.Target})
		case link.Unlabelled:
			im.notef("the link to %s has no label, so a player would read \"(a link)\"; write its name in its place",
				text.Clip(link.Target, 70))
		}
	}
	if !onlyRolls && dependsOn().MatchString(words) {
		im.rollsOnCopy = false
		return nil, false
	}
	if len(ids) == 1 {
		return slices.Repeat(ids, times), onlyRolls
	}
	if ids != nil || m == nil {
		return ids, false
	}
	if found := im.file.Find(m[2]); found != nil && found != im.current {
		return slices.Repeat([]string{im.ids[found]}, times), len(sentences) == 1
	}
	return nil, false
}

// namesOnly reports whether a row's words are no more than the name of the table that it links to.
func (*importer) namesOnly(words string, link tables.Link, found *tables.Table) bool {
	return slices.Contains([]string{"", "a-link", text.Fold(link.Target), text.Fold(found.Title)}, text.Fold(words))
}

// idToRoll returns the id by which a row rolls on a table. A row that rolls on its own table rolls on a copy in which
// every such row is rolled again, so that it comes to an end.
func (im *importer) idToRoll(t *tables.Table) string {
	if t != im.current {
		return im.ids[t]
	}
	im.rollsOnCopy = true
	if im.copyID == "" {
		im.copyID = im.freeID(cmp.Or(im.table, "table")+" once", "table")
	}
	return im.copyID
}
