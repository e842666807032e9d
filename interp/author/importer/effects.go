package importer

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// A row's words become an effect only where a whole sentence has a form that can mean only one thing.

const (
	aLevel = `(?:level|lvl\.?|L) ?(\d{1,2}|` + partyLevel + `(?: ?[-+] ?\d+)?)`
	// aSubject has one group for each of the values in subjects.
	aSubject = `(?:(an? random|one random)|(the (?:first|lead(?:ing)?|front))|(the (?:last|rear(?:most)?))|` +
		`(each|every|all(?: the)?)|(one)) (?:hero(?:es)?|characters?|(?:party )?members?|pcs?)|(everyone)`
)

var subjects = []string{"random", "first", "last", "each", "one", "each"}

var (
	sentenceBreak = tables.Compile(`([.!?]) +`)
	abbreviation  = tables.Compile(`(?i)\b(?:vs|lvl)\.$`)
	subjectFirst  = tables.Compile(`(?i)^(?:` + aSubject + `) (?:must )?`)
	woundClause   = tables.Compile(`(?i)^(?:takes?|suffers?|loses?) (` + quantity +
		`) (?:points? of )?(?:wounds?|damage|life(?: points?)?|hp)$`)
	healClause = tables.Compile(`(?i)^(?:heals?|recovers?|regains?) (` + quantity +
		`) (?:wounds?|life(?: points?)?|hp)$`)
	moneyClause = tables.Compile(`(?i)^(gains?|earns?|pays?|loses?) (` + amount + `) ?(\pL+(?: pieces)?)$`)
	findClause  = tables.Compile(`(?i)^(?:you|the party) finds? (` + amount + `) ?(\pL+(?: pieces)?)$`)
	// saveClause has groups for the verb, the words before the level, the level, the words after it, and the failure.
	saveClause = tables.Compile(`(?i)^(?:(?:makes?|rolls?) an? )?(sav(?:es?|ing)|defends?|defen[cs]e)` +
		`(?: rolls?| throws?)? (?:vs\.?|versus|against) (?:an? |the )?((?:\pL+ ){0,2}?)\(?` + aLevel +
		`\)?((?: \pL+){0,3}?),? or (.+)$`)
	afterSave = tables.Compile(`(?i)^(?:on a|with a) (success|failure)[,:]? (.+)$`)
	// qualifies matches the words by which one sentence can change what another means.
	qualifies = tables.Compile(`(?i)\b(?:if|unless|when(?:ever)?|whoever|may|might|can|could|must|otherwise|else|` +
		`instead|until|except|only|choose|rolls?|saves?|saving|tests?|checks?|chance|level|dc|fail\w*|succe\w+|` +
		`per|(?:each|every|next) (?:turn|round|day|time)|on an? \d)\b|\?`)
)

// sentencesOf splits words into sentences, which keep any mark at their end.
func sentencesOf(words string) (sentences []string) {
	for part := range strings.SplitSeq(sentenceBreak().ReplaceAllString(words, "$1\n"), "\n") {
		if last := len(sentences) - 1; last >= 0 && abbreviation().MatchString(sentences[last]) {
			sentences[last] += " " + part
		} else {
			sentences = append(sentences, part)
		}
	}
	return sentences
}

// readEffect returns the keys for what a row says happens. It returns none if any sentence that it cannot read could
// qualify the others, or if two sentences would need the same key.
func (im *importer) readEffect(words string) (does keys) {
	if !mentions(strings.ToLower(words), "wound", "damage", "life", "hp", " or ", "find", "gain", "earn", "pay",
		"lose") {
		return nil
	}
	for _, sentence := range sentencesOf(words) {
		read := im.readSentence(strings.TrimRight(sentence, ".!"), does)
		if read == nil && qualifies().MatchString(sentence) {
			return nil
		}
		for _, kv := range read {
			if had := does.get(kv[0]); had != "" && (kv[0] != "who" || had != kv[1]) {
				return nil
			}
			does.set(kv[0], kv[1])
		}
	}
	return does
}

func mentions(lower string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
}

// readSentence returns the keys of one whole sentence, or nil. before holds those of the sentences before it.
func (im *importer) readSentence(sentence string, before keys) keys {
	if m := findClause().FindStringSubmatch(sentence); m != nil && im.isMoney(m[2]) {
		return im.amountKey("share", m[1])
	}
	if m := afterSave().FindStringSubmatch(sentence); m != nil && before.get("test") != "" {
		side := map[string]string{"success": "pass", "failure": "fail"}[strings.ToLower(m[1])]
		if outcome := im.readOutcome(m[2]); outcome != nil {
			return keys{{side, outcome.inline()}}
		}
	}
	who, clause := "", sentence
	if m := subjectFirst().FindStringSubmatch(sentence); m != nil {
		who = subjects[slices.IndexFunc(m[1:], func(group string) bool { return group != "" })]
		clause = sentence[len(m[0]):]
	}
	does := im.readSave(clause)
	if does == nil && who != "" && before.get("test") == "" {
		does = im.readOutcome(clause)
	}
	if does == nil {
		return nil
	}
	return append(keys{{"who", pack.Quote(cmp.Or(who, "each"))}}, does...)
}

// readOutcome returns the key of a clause such as "takes 1 wound", or nil.
func (im *importer) readOutcome(clause string) keys {
	if m := woundClause().FindStringSubmatch(clause); m != nil {
		return im.amountKey("wound", m[1])
	}
	if m := healClause().FindStringSubmatch(clause); m != nil {
		return im.amountKey("heal", m[1])
	}
	m := moneyClause().FindStringSubmatch(clause)
	switch {
	case m == nil || !im.isMoney(m[3]):
		return nil
	case mentions(strings.ToLower(m[1]), "pay", "lose"):
		return im.amountKey("pay", m[2])
	}
	return im.amountKey("earn", m[2])
}

// amountKey returns a key with an amount, or nil if the amount is not one that an effect can have.
func (im *importer) amountKey(key, written string) keys {
	e, err := im.diceFor(written)
	if low, _ := e.Bounds(dice.Vars{PartyLevel: 1}); err != nil || low < 0 {
		return nil
	}
	return keys{{key, tomlOf(e)}}
}

// isMoney reports whether a word means the game's money.
func (im *importer) isMoney(word string) bool {
	word = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(word), " pieces"), "s")
	return word != "point" && word != "piece" && slices.Contains(strings.Fields(im.moneyWords()), word)
}

// readSave returns the keys of a clause such as "save versus level 3 cold or take a wound", or nil. A failure that is
// not in a form of its own is only said.
func (im *importer) readSave(clause string) keys {
	m := saveClause().FindStringSubmatch(clause)
	if m == nil {
		return nil
	}
	need, err := im.diceFor(m[3])
	if err != nil || need.String() == "0" {
		return nil
	}
	against := strings.ToLower(tables.Tidy(m[2] + m[4]))
	var does keys
	switch roll := im.rules.Rolls.Get(text.Fold(against)); {
	case strings.HasPrefix(strings.ToLower(m[1]), "defen"): // A defence must beat the level.
		does.set("test", (&keys{{"need", tomlOf(need.Plus(1))}, {"roll", `"defence"`}}).inline())
	case roll != nil:
		does.set("test", (&keys{{"need", tomlOf(need)}, {"roll", pack.Quote(roll.ID)}}).inline())
		against = ""
	case need.Varies():
		does.set("test", (&keys{{"need", tomlOf(need)}}).inline())
	default:
		does.set("test", tomlOf(need))
	}
	if against != "" {
		does.set("save_against", pack.Quote(against))
	}
	failure := im.readOutcome(m[5])
	if failure == nil {
		failure = keys{{"say", pack.Quote(text.Capital(m[5]) + ".")}}
		im.notef("a failed save only says %q; give its fail an effect", text.Clip(m[5], 70))
	}
	does.set("fail", failure.inline())
	return does
}
