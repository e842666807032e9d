package importer

import (
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

var (
	listedChoice = tables.Compile(`(?:^|\s)(?:\(?[a-fA-F]\)|` + tables.Bullet + `)\s+`)
	// leadsToChoice matches the end of the words that introduce a list of choices.
	leadsToChoice = tables.Compile(
		`(?i)\b(?:(?:choose|pick)(?: one)?|(?:may|can|must)(?: either)?|do you(?: do)?)[:?.]?$`)
	// offer matches the start of a sentence that offers some choices.
	offer = tables.Compile(`(?i)^(?:(?:you|the party|the heroes) (?:may|can|must either)(?: either| choose to)?:?|` +
		`choose(?: one)?:) +`)
	orElse = tables.Compile(`(?i)([,;])? or (?:else )?(?:you (?:may|can) )?`)
	price  = tables.Compile(`(?i)^pay (\d+) ?(\pL+)(?: pieces)?\b`)
	// consequence matches what comes before the last part of a choice, which may be an effect.
	consequence = tables.Compile(`(?i)(?:,? and|,? to|:) (?:then )?`)
)

// deedWords lists verbs that are seldom anything else at the start of a choice.
var deedWords = strings.Fields(`accept approach ask attack bargain break bribe burn buy call carry climb continue cross
	decline descend destroy dig dive drink eat enter examine explore fight flee follow force ford free give go help hide
	ignore investigate jump keep kill knock leap leave let listen loot move offer open pass pay pick pray press pull
	push put read refuse rescue rest retreat return run search sell sleep smash sneak speak stay steal step swim take
	talk throw touch trade try turn use wade wait walk wear`)

// notDeeds lists words with which no choice begins.
var notDeeds = strings.Fields(`a an the any some no not none more less fewer perhaps maybe possibly rather so even just
	only at in on by of to with from it its they their he she you your is are be have see hear smell feel sense tell
	notice find make get become lose suffer one two three four five six`)

func firstWord(option string) string {
	word, _, _ := strings.Cut(text.Fold(option), "-")
	return word
}

func isDeed(option string) bool { return slices.Contains(deedWords, firstWord(option)) }

func mayBeDeed(option string) bool {
	word := firstWord(option)
	return word != "" && word[0] > '9' && !slices.Contains(notDeeds, word) && !strings.HasSuffix(word, "ly")
}

// optionsIn returns the choices that a row offers, and the words before them. They are a list inside the row, or its
// last sentence in the form "You may X, or Y". A list counts only if it is introduced as choices, or has only deeds.
func optionsIn(words string) (lead string, options []string) {
	if !mentions(words, ")", tables.Bullet, " or ") {
		return words, nil
	}
	if parts := listedChoice().Split(words, -1); len(parts) > 2 {
		options = text.Each(parts[1:], func(part string) string {
			return strings.TrimSuffix(strings.TrimSpace(part), " or")
		})
		allDeeds := !slices.ContainsFunc(options, func(option string) bool { return !isDeed(option) })
		if allDeeds || leadsToChoice().MatchString(strings.TrimSpace(parts[0])) {
			return parts[0], options
		}
		return words, nil
	}
	sentences := sentencesOf(words)
	last := sentences[len(sentences)-1]
	opening := offer().FindString(last)
	if opening == "" {
		return words, nil
	}
	options = alternatives(last[len(opening):])
	if len(options) < 2 || !mayBeDeed(options[0]) {
		return words, nil
	}
	return strings.TrimSuffix(words, last), options
}

// alternatives splits words at each "or" that begins another deed. The "or" that follows a save is the save's own.
func alternatives(words string) (options []string) {
	from := 0
	for _, at := range orElse().FindAllStringSubmatchIndex(words, -1) {
		before, after := words[from:at[0]], words[at[1]:]
		endsSave := mentions(strings.ToLower(before), "save", "saving") && !strings.Contains(before, " or ")
		if hasComma := at[2] >= 0; !endsSave && (isDeed(after) || hasComma && mayBeDeed(after)) {
			options = append(options, before)
			from = at[1]
		}
	}
	return append(options, words[from:])
}

// readChoices returns the choices that a row offers, as parts of an event, and the words before them.
func (im *importer) readChoices(words string) (lead string, choices keys) {
	lead, options := optionsIn(words)
	for i, option := range options {
		option = strings.Trim(option, " ,;.")
		word := firstWord(option)
		if !text.IsID(word) || len(word) < 2 || word[0] <= '9' || choices.get("choices."+word) != "" ||
			word == "quit" || word == "undo" {
			word = "choice-" + string(rune('a'+i%26)) + strings.Repeat("x", i/26)
		}
		own := append(keys{{"text", pack.Quote(text.Capital(option))}}, im.readChoice(option)...)
		choices.set("choices."+word, own.join("\n"))
	}
	return lead, choices
}

// readChoice returns the keys for a choice that begins with its price, or ends with a save, a wound or a healing.
func (im *importer) readChoice(option string) (does keys) {
	if m := price().FindStringSubmatch(option); m != nil && im.isMoney(m[2]) && !mentions(option, " each", " per ") {
		if cost, err := strconv.Atoi(m[1]); err == nil && cost <= dice.MaxNumber {
			return keys{{"cost", strconv.Itoa(cost)}}
		}
	}
	for _, at := range append([][]int{{0, 0}}, consequence().FindAllStringIndex(option, -1)...) {
		if qualifies().MatchString(option[:at[0]]) {
			return nil
		}
		clause := option[at[1]:]
		if does = im.readSentence(clause, nil); does == nil {
			does = im.readOutcome(clause)
		}
		if does != nil {
			return does
		}
	}
	return nil
}
