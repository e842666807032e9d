package importer

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// entryOf writes what a row leads to, and returns its id.
func (im *importer) entryOf(r tables.Row) (string, error) {
	if slices.ContainsFunc(r.Cells, func(c tables.Cell) bool { return c.Key == tables.Level }) &&
		trapIn(r.Text+", level 1") == nil {
		f, err := im.foeOf(r)
		if err != nil {
			return "", err
		}
		return im.defineFoe(f), nil
	}
	words := r.Text
	for _, c := range r.Cells {
		switch {
		case c.Key == tables.Count && words == r.Text:
			words = c.Text + " " + words
		case c.Key == tables.Level:
			words += ", level " + c.Text
		case words == "" || strings.ContainsAny(words[len(words)-1:], ".!?"):
			words += " " + labelled(c)
		default:
			words += ". " + labelled(c)
		}
	}
	words = strings.TrimSpace(words)
	if f := im.readFoe(words); f != nil {
		return im.defineFoe(f), nil
	}
	if id := im.link(words); id != "" {
		return id, nil
	}
	return im.defineEvent(words), nil
}

var (
	rollsAgain  = tables.Compile(`^(?:re-?roll|roll-again)$`)
	sentenceEnd = tables.Compile(`[.!?:] | \(|$`)
	rollsOn     = tables.Compile(`^(?:roll|see|go)-(?:once-)?(?:on-|to-)?(?:the-)?(.*?)(?:-table)?$`)
)

// find returns the entry of the game that some words name, and how a row would name it.
func (im *importer) find(words string) (entry game.Described, id string) {
	folded := text.Fold(words)
	entry = im.Content.Find(folded)
	if entry == nil {
		entry = im.named[folded]
	}
	if entry == nil || im.Content.Binder.OnlyModel(entry) && entry.Heading().Pack.Engine {
		return nil, ""
	}
	id = entry.Heading().ID
	if im.Content.Find(id) != entry {
		id = entry.Heading().Key()
	}
	return entry, id
}

// link returns the id of the entry that a row only names, or "". A row with the name of a class, a region or a table
// seldom means that entry, and is left as text.
func (im *importer) link(words string) string {
	switch entry, id := im.find(words); entry.(type) {
	case nil:
	case *rules.Monster, *rules.Town:
		return id
	case *rules.Item, *rules.Event:
		im.notef("%q is taken as the game's own %s; check it", words, entry.Heading().Key())
		return id
	default:
		im.notef("%q is also the game's %s; if you mean that, write the row as %q", words, entry.Heading().Kind, id)
		return ""
	}
	folded := text.Fold(words)
	if strings.HasPrefix(folded, "r") && rollsAgain().MatchString(folded) {
		return game.Reroll.ID
	}
	if m := rollsOn().FindStringSubmatch(folded); m != nil {
		if id := cmp.Or(im.titles[m[1]], im.titles[m[1]+"-table"]); m[1] != "" && id != "" && id != im.table {
			im.notef("%q is taken as a roll on the table %s", words, id)
			return id
		}
	}
	opening, _, _ := strings.Cut(words, ".")
	opening, gate, _ := strings.Cut(opening, "Reactions:")
	opening = "-" + text.Fold(opening)
	for _, town := range im.rules.Towns.All {
		if strings.HasSuffix(opening, "-"+town.ID) {
			im.notef("taken as the game's own %s; check it against: %s", town.ID,
				text.Clip(cmp.Or(strings.TrimSpace(gate), words), 70))
			im.entries.WriteString(comment(town.ID + " stands for: " + words))
			return town.ID
		}
	}
	return ""
}

// defineEvent writes a row as an event that shows all its words, and does what can be read from
// them. Its id begins with its table's, so that two imports may share a row.
func (im *importer) defineEvent(words string) string {
	opening := strings.Fields(words[:sentenceEnd().FindStringIndex(words)[0]])
	name := cmp.Or(strings.Trim(strings.Join(opening[:min(len(opening), 6)], " "), ",;:."), "Nothing")
	own := keys{{"name", pack.Quote(name)}, {"text", pack.Quote(words)}}
	lead, choices := im.readChoices(words)
	does := im.readEffect(lead)
	switch {
	case choices != nil:
		im.notef("read as a choice of %s; check what each does against: %s",
			text.Or(text.Each(choices, func(c [2]string) string { return strings.TrimPrefix(c[0], "choices.") })),
			text.Clip(words, 70))
	case does != nil:
		im.notef("read as %s; check it against: %s", does.join(", "), text.Clip(words, 70))
	default:
		im.notef("kept as an event that only shows its text: %s", text.Clip(words, 70))
	}
	return im.define("event", text.Clip(im.table, 24)+" "+name, append(own, does...), choices)
}
