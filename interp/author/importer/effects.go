package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

const aLevel = `(?:level|lvl\.?|L) ?(\d{1,2})\b`

var (
	// Each of these patterns has three groups: what comes before the level, the level, and what follows.
	trapForms = []tables.Pattern{
		tables.Compile(`(?i)\b((?:sav(?:es?|ing)|tests?|rolls?|defends?|defen[cs]e)(?: rolls?| throws?)? ` +
			`\(?(?:vs\.?|versus|against|at) (?:an? |the )?(?:\pL+ (?:at |of )?\(?)??)` + aLevel + `( \pL+)?`),
		tables.Compile(`(?i)\b()` + aLevel + `((?: \pL+){0,2}? (?:save|saving|test|trap|pit|snare)\b)`),
		tables.Compile(`(?i)\b((?:\pL+ )?(?:trap|trapdoor|pit|snare|save))[,.:]? \(?` + aLevel + `()`),
		tables.Compile(`(?i)\b(save (?:vs\.? |on (?:an? )?)?\(?)(\d)\+()`),
	}
	chanceText = tables.Compile(`(?i)\b(\d{1,2})[- ]in[- ](\d{1,3}) chance`)
	woundText  = tables.Compile(`(?i)\b(?:(?:takes?|suffers?|loses?|deals?|inflicts?) (` + quantity +
		`) (?:points? of )?(?:wounds?|damage|life|hp)|(` + amount + `) damage)\b`)
	healText = tables.Compile(`(?i)\b(?:heals?|recovers?|regains?|restores?) (?:(` + amount + `)|(` + quantity +
		`) (?:wounds?|life|hp))`)
	moneyText = tables.Compile(
		`(?i)(\bpays? |\bloses? |\bcosts? |\bfor |\bfinds? |\bgains? |\bearns? |\bworth |\bholds? |\bwith |^)(` +
			amount + `) ?(\pL+)`)
	turnText = tables.Compile(`(?i)\b(?:(success|succeeds?|pass(?:es)?|otherwise)|fail(?:s|ure)?)\b`)
	whoText  = tables.Compile(`(?i)\b(?:(random)|(first|lead(?:ing)?|front)|(last|rear(?:most)?)|(each|every|all)|` +
		`(an?|one)) (?:hero|character|member|pc)|\b(everyone|the party)\b`)
)

// trapIn returns where some words ask for a roll against a level, with the groups of trapForms, or nil.
func trapIn(words string) []int {
	lower := strings.ToLower(words)
	if !mentions(lower, "sav", "test", "roll", "defen", "trap", "pit", "snare") ||
		!strings.ContainsAny(words, "0123456789") {
		return nil
	}
	for _, form := range trapForms {
		if at := form().FindStringSubmatchIndex(words); at != nil {
			return at
		}
	}
	return nil
}

func mentions(lower string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(lower, word) })
}

// readEffect returns the keys for what some words say happens.
func (im *importer) readEffect(words string) (does keys) {
	if m := countedName().FindStringSubmatch(words); m != nil && m[1]+m[2] == "" {
		entry, id := im.find(m[4])
		count, err := im.diceFor(m[3])
		if _, is := entry.(*rules.Monster); is && err == nil && positive(count) {
			return keys{{"meet", (&keys{{"monster", pack.Quote(id)}, {"count", tomlOf(count)}}).inline()}}
		}
	}
	if at := trapIn(words); at != nil {
		return im.readTrap(words, at)
	}
	if strings.Contains(words, "chance") {
		if at := chanceText().FindStringSubmatchIndex(words); at != nil {
			in, _ := strconv.Atoi(words[at[2]:at[3]])
			sides, _ := strconv.Atoi(words[at[4]:at[5]])
			if outcome := im.outcome(words[at[1]:], true); outcome != nil && 0 < in && in < sides {
				return append(im.outcome(words[:at[0]], true),
					[2]string{"chance", pack.Quote(strconv.Itoa(in) + " in " + strconv.Itoa(sides))},
					[2]string{"pass", outcome.inline()})
			}
			return nil
		}
	}
	return im.outcome(words, true)
}

func positive(e dice.Expr) bool {
	low, high := e.Bounds(dice.Vars{})
	return low > 0 && high <= 1000
}

// readTrap returns the keys of a test. Harm follows a failure, and gain follows a success, unless the words say
// otherwise.
func (im *importer) readTrap(words string, at []int) keys {
	need, _ := strconv.Atoi(words[at[4]:at[5]])
	asked := strings.Fields(strings.ToLower(words[at[2]:at[3]] + " " + words[at[6]:at[7]]))
	test := keys{{"need", strconv.Itoa(max(need, 1))}}
	against := ""
	for _, word := range asked {
		word = text.Fold(word)
		switch {
		case strings.HasPrefix(word, "defen"): // A defence must beat the level.
			test = keys{{"need", strconv.Itoa(need + 1)}, {"roll", `"defence"`}}
		case im.rules.Rolls.Get(word) != nil && len(test) == 1:
			test.set("roll", pack.Quote(word))
		case len(word) > 2 &&
			!slices.Contains(strings.Fields("save saves saving test tests roll rolls throw versus against the and"),
				word):
			against = strings.TrimSpace(against + " " + word)
		}
	}
	does := keys{{"who", pack.Quote(cmp.Or(whoIn(words), "each"))}, {"test", test.inline()}}
	if len(test) == 1 {
		does.set("test", test.get("need"))
	}
	if against != "" {
		does.set("save_against", pack.Quote(against))
	}
	rest := words[:at[0]] + " " + words[at[1]:]
	var pass, fail keys
	turns := turnText().FindAllStringSubmatchIndex(rest, -1)
	for _, kv := range im.outcome(rest[:append(turns, []int{len(rest)})[0][0]], false) {
		if kv[0] == "wound" || kv[0] == "pay" {
			fail.set(kv[0], kv[1])
		} else {
			pass.set(kv[0], kv[1])
		}
	}
	for i, turn := range turns {
		side := map[bool]*keys{true: &pass, false: &fail}[turn[2] >= 0 &&
			(pass == nil || !strings.EqualFold(rest[turn[2]:turn[3]], "otherwise"))]
		for _, kv := range im.outcome(rest[turn[1]:append(turns, []int{len(rest)})[i+1][0]], false) {
			side.set(kv[0], kv[1])
		}
	}
	if pass != nil {
		does.set("pass", pass.inline())
	} else if fail == nil {
		im.notef("what a failed roll does could not be read, so it is one wound for now")
		fail.set("wound", "1")
	}
	if fail != nil {
		does.set("fail", fail.inline())
	}
	return does
}

func whoIn(words string) string {
	if m := whoText().FindStringSubmatch(words); m != nil {
		return []string{"random", "first", "last", "each", "one", "each"}[slices.IndexFunc(m[1:],
			func(group string) bool { return group != "" })]
	}
	return ""
}

// outcome returns the wounds, healing and money that some words speak of. After a test they fall
// on the hero who rolled, and not on the party.
func (im *importer) outcome(words string, party bool) (does keys) {
	lower := strings.ToLower(words)
	set := func(key, written string) {
		if e, err := im.diceFor(written); err == nil {
			if low, _ := e.Bounds(dice.Vars{}); low >= 0 {
				does.set(key, tomlOf(e))
			}
		}
	}
	if mentions(lower, "wound", "damage", "life", "hp") {
		if m := woundText().FindStringSubmatch(words); m != nil {
			set("wound", m[1]+m[2])
		}
	}
	if mentions(lower, "heal", "recover", "regain", "restore") {
		if m := healText().FindStringSubmatch(words); m != nil {
			set("heal", m[1]+m[2])
		}
	}
	if who := ""; party && does != nil {
		who = whoIn(words)
		if who != "" {
			does = append(keys{{"who", pack.Quote(who)}}, does...)
		}
	}
	money := []string{"gp", "gold", "coin", "silver", strings.ToLower(im.rules.Party.Money.Name)}
	if mentions(lower, money...) {
		for _, m := range moneyText().FindAllStringSubmatch(lower, -1) {
			switch {
			case !slices.Contains(money, m[3]) && !slices.Contains(money, strings.TrimSuffix(m[3], "s")),
				m[1] == "for ":
			case mentions(m[1], "pay", "lose", "cost"):
				set("pay", m[2])
			case party:
				set("share", m[2])
			default:
				set("earn", m[2])
			}
		}
	}
	return does
}

var (
	listedChoice = tables.Compile(`(?:^|\s)(?:\(?[a-fA-F]\)|` + tables.Bullet + `)\s+`)
	offer        = tables.Compile(`(?i)\b(?:(?:you|the party|a hero|one hero|heroes|characters) (may|can|must)(?: ` +
		`either| choose to| choose)?:?|(choose(?: one)?:?|either|if you))\s+`)
	orElse = tables.Compile(`(?i)[,;.]? or (?:else )?(?:you (?:may|can) )?`)
)

// readChoices returns the choices that some words offer, as parts of an event, and what comes before them.
func (im *importer) readChoices(words string) (lead string, choices keys) {
	lead, options := optionsIn(words)
	var read []keys
	for _, option := range options {
		does := im.readEffect(option)
		if cost, err := strconv.Atoi(does.get("pay")); err == nil && does.get("test") == "" {
			does = slices.DeleteFunc(does, func(kv [2]string) bool { return kv[0] == "pay" })
			does.set("cost", strconv.Itoa(cost))
		}
		read = append(read, append(keys{{"text", pack.Quote(text.Capital(strings.Trim(option, " ,;.")))}}, does...))
	}
	if len(read) == 1 && len(read[0]) > 1 {
		options = append(options, "leave")
		read = append(read, keys{{"text", `"Leave it"`}})
	}
	if len(read) < 2 {
		return words, nil
	}
	for i, option := range options {
		word, _, _ := strings.Cut(text.Fold(option), "-")
		if !text.IsID(word) || len(word) < 2 || word[0] <= '9' || choices.get("choices."+word) != "" ||
			word == "quit" || word == "undo" {
			word = "choice-" + string(rune('a'+i%26)) + strings.Repeat("x", i/26)
		}
		choices.set("choices."+word, read[i].join("\n"))
	}
	return lead, choices
}

// optionsIn splits words at the letters or bullets of a list, or at each "or" after an offer. The
// "or" that follows a save is the save's own.
func optionsIn(words string) (lead string, options []string) {
	lower := strings.ToLower(words)
	if !mentions(lower, ")", tables.Bullet, " may", " can", " must", "choose", "either", "if you") {
		return words, nil
	}
	if parts := listedChoice().Split(words, -1); len(parts) > 2 {
		return parts[0], text.Each(parts[1:], func(part string) string {
			return strings.TrimSuffix(strings.TrimSpace(part), " or")
		})
	}
	at := offer().FindStringSubmatchIndex(words)
	if trap := trapIn(words); at == nil || trap != nil && trap[0] < at[0] {
		return words, nil
	}
	for _, part := range orElse().Split(words[at[1]:], -1) {
		last := len(options) - 1
		if last >= 0 && trapIn(options[last]) != nil && !strings.Contains(options[last], " or ") &&
			!strings.HasSuffix(options[last], ")") {
			options[last] += " or " + part
		} else {
			options = append(options, part)
		}
	}
	if len(options) == 1 && at[2] >= 0 && strings.EqualFold(words[at[2]:at[3]], "must") {
		return words, nil
	}
	return words[:at[0]], options
}
