package importer

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// entryOf writes what a row leads to, and returns its id.
func (im *importer) entryOf(r tables.Row) (string, error) {
	if hasLevelCell(r) && im.subject != ofThings && !thingWords().MatchString(r.Text) {
		f, err := im.foeOf(r)
		if err != nil {
			return "", err
		}
		return im.defineFoe(f), nil
	}
	words := wordsOf(r)
	if f := im.readFoe(words); f != nil {
		return im.defineFoe(f), nil
	}
	if rollsAgain().MatchString(words) {
		return game.Reroll.ID, nil
	}
	rolled, onlyRolls := im.tablesRolled(words, r.Links)
	if len(rolled) == 1 && onlyRolls {
		return rolled[0], nil
	}
	if id := im.meeting(words); id != "" && rolled == nil {
		return id, nil
	}
	return im.defineEvent(words, rolled), nil
}

// wordsOf returns a row's text and its other cells as sentences.
func wordsOf(r tables.Row) string {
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
	return strings.TrimSpace(words)
}

var (
	sentenceEnd = tables.Compile(`[.!?:] | \(|$`)
	// arrival matches a row that says only that the party comes to a place, and how its gate is kept.
	arrival = tables.Compile(`(?i)^(?:(?:you|the party) (?:reach(?:es)?|comes? (?:to|upon|across)|finds?|` +
		`arrives? at) )?an? (?:\pL+ )?(\pL+)\.?(?: Reactions:.*)?$`)
)

// meeting returns the id that has the party meet the game's own monster or town, if a row only names one and its table
// is plainly of encounters. Otherwise it returns "".
func (im *importer) meeting(words string) string {
	entry, count := im.gamesOwn(words)
	if entry != nil && im.subject == unclear {
		im.namesakes = append(im.namesakes, words)
	}
	if im.subject != ofEncounters {
		return ""
	}
	m := arrival().FindStringSubmatch(words)
	if entry == nil && m != nil && im.rules.Towns.Get(text.Fold(m[1])) != nil {
		entry = im.rules.Towns.Get(text.Fold(m[1]))
		im.notef("%q is taken as the game's own %s; check it", text.Clip(words, 70), entry.Heading().ID)
		im.entries.WriteString(comment(entry.Heading().ID + " stands for: " + words))
	}
	if entry == nil {
		return ""
	}
	id := entry.Heading().ID
	if im.Content.Find(id) != entry {
		id = entry.Heading().Key()
	}
	if count == "" {
		return id
	}
	e, err := im.diceFor(count)
	if low, high := e.Bounds(dice.Vars{PartyLevel: 1}); err != nil || low < 1 || high > mostFoes {
		return ""
	}
	meet := keys{{"monster", pack.Quote(id)}, {"count", tomlOf(e)}}
	return im.writeEvent(words, keys{{"meet", meet.inline()}}, nil)
}

// defineEvent writes a row as an event that shows all its words, does what they plainly say, and then rolls on some
// tables.
func (im *importer) defineEvent(words string, rolled []string) string {
	var lead string
	var choices keys
	if rolled == nil {
		lead, choices = im.readChoices(words)
	}
	does := im.readEffect(cmp.Or(lead, words))
	if lead == "" && choices != nil {
		does = nil
	}
	switch {
	case rolled != nil:
		does.set("then", listOf(rolled))
	case choices != nil:
		im.routines[choiceRow]++
	case does != nil:
		im.routines[effectRow]++
	default:
		im.routines[textRow]++
	}
	return im.writeEvent(words, does, choices)
}

// writeEvent writes an event that shows some words. Its id begins with its table's, so that two imports may share a
// row.
func (im *importer) writeEvent(words string, does, choices keys) string {
	opening := strings.Fields(words[:sentenceEnd().FindStringIndex(words)[0]])
	name := cmp.Or(strings.Trim(strings.Join(opening[:min(len(opening), 6)], " "), ",;:."), "Nothing")
	own := keys{{"name", pack.Quote(name)}}
	if words != "" {
		own.set("text", pack.Quote(words))
	} else if nothing := im.rules.Events.Get("nothing"); nothing != nil && does == nil {
		return nothing.ID
	}
	return im.define("event", text.Clip(im.table, 24)+" "+name, slices.Concat(own, does), choices)
}

func listOf(ids []string) string { return "[" + strings.Join(text.Each(ids, pack.Quote), ", ") + "]" }
