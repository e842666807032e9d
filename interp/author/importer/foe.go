package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
)

// amount is a number or dice, as in "3", "d6" or "1d6 + 2".
const amount = `(?:\d*d\d+|\d+)(?: ?[-+x×] ?(?:\d*d\d+|\d+))*`

var (
	statLine = regexp.MustCompile(`(?i)^\s*(?:(\pL+) ?- +)?(?:(` + amount + `) +)?([^,.;:]{1,60}?)[,.:]? +\(?(?:level|lvl\.?) ?:? ?(` + amount + `)\*?\)?`)
	// Each of these reads one clause after the level.
	lifeClause     = regexp.MustCompile(`(?i)^[,;.]? *(?:(` + amount + `) life(?: points)?|life:? (` + amount + `))(?: each)?`)
	attacksClause  = regexp.MustCompile(`(?i)^[,;.]? *(?:(` + amount + `) attacks?|attacks:? (` + amount + `))(?: each)?`)
	damageClause   = regexp.MustCompile(`(?i)^[,;.]? *(?:(` + amount + `) damage|damage:? (` + amount + `))`)
	treasureClause = regexp.MustCompile(`(?i)^[,;.]? *(no treasure|normal treasure|treasure:? ?(?:none|normal|[-+] ?\d+|0)|(?:two|three|\d) (?:rolls on (?:the )?treasure(?: table)?|treasure rolls)(?: at [-+]\d+)?)`)

	reactionsClause = regexp.MustCompile(`(?i)reactions?(?: \(1?d6\))?: *([^.]*)\.?`)
	reactionStart   = regexp.MustCompile(`(?:^|[,;] *)(\d(?: ?- ?\d|\+)?)[:)]? +`)
	nextWord        = regexp.MustCompile(`^,? *(\pL+)`)
	signed          = regexp.MustCompile(`[-+] ?\d+`)
	leadingAmount   = regexp.MustCompile(`(?i)` + amount)
)

// readFoe reads a row's text as a foe, and returns what is left over. The foe is nil
// if the text describes none.
func (im *importer) readFoe(body string, line int) (*foe, string) {
	match := statLine.FindStringSubmatch(body)
	if match == nil {
		return nil, body
	}
	f, rest := &foe{name: strings.TrimSpace(match[3])}, body[len(match[0]):]
	if rank := im.rank(match[1]); rank != "" {
		f.set("rank", pack.Quote(rank))
	} else if match[1] != "" {
		f.name = match[1] + " " + f.name
	}
	if match[2] != "" && match[2] != "1" {
		im.setAmount(f, "count", match[2], line)
	}
	if !im.setAmount(f, "level", match[4], line) {
		return nil, body
	}
	if word := nextWord.FindStringSubmatch(rest); word != nil && im.rank(word[1]) != "" {
		f.set("rank", pack.Quote(im.rank(word[1])))
		rest = rest[len(word[0]):]
	}
	rest = im.readClauses(f, rest, line)
	if found := reactionsClause.FindStringSubmatchIndex(rest); found != nil && im.setReactions(f, rest[found[2]:found[3]], line) {
		rest = rest[:found[0]] + rest[found[1]:]
	}
	return f, strings.Join(strings.Fields(strings.TrimLeft(rest, ",;. ")), " ")
}

func (im *importer) readClauses(f *foe, rest string, line int) string {
	for read := true; read; {
		read = false
		for i, clause := range []*regexp.Regexp{lifeClause, attacksClause, damageClause, treasureClause} {
			match := clause.FindStringSubmatch(rest)
			if key := [...]string{"life", "attacks", "damage", "treasure"}[i]; match == nil || f.has(key) {
				continue
			} else if key == "treasure" {
				f.set(key, treasure(match[1]))
			} else {
				im.setAmount(f, key, match[1]+match[2], line)
			}
			rest, read = rest[len(match[0]):], true
		}
	}
	return rest
}

// rank returns the id of the rank that a word names, in the singular or plural.
func (im *importer) rank(word string) string {
	for _, id := range []string{text.Fold(word), strings.TrimSuffix(text.Fold(word), "s")} {
		if im.rules.Ranks.Get(id) != nil {
			return id
		}
	}
	return ""
}

var wholeWithZeros = regexp.MustCompile(`^([-+]?\d+)[.,]0+$`)

// setAmount sets a number or dice, or notes that it cannot.
func (im *importer) setAmount(f *foe, key, written string, line int) bool {
	written = wholeWithZeros.ReplaceAllString(strings.ToLower(strings.ReplaceAll(strings.TrimSuffix(written, "*"), " ", "")), "$1")
	e, err := dice.Parse(written)
	if err != nil {
		im.notef(line, "%s: its %s was left out: %v", f.name, key, err)
	} else if n, fixed := e.Fixed(); fixed {
		f.set(key, strconv.Itoa(n))
	} else {
		f.set(key, pack.Quote(strings.ReplaceAll(written, "×", "x")))
	}
	return err == nil
}

// treasure turns a treasure clause or cell into its TOML, or returns "".
func treasure(written string) string {
	written = wholeWithZeros.ReplaceAllString(strings.ToLower(strings.TrimSpace(written)), "$1")
	modifier, _ := strconv.Atoi(strings.ReplaceAll(signed.FindString(written), " ", ""))
	first, _, _ := strings.Cut(written, " ")
	rolls := map[string]int{"two": 2, "2": 2, "three": 3, "3": 3}[first]
	switch n, err := strconv.Atoi(written); {
	case err == nil:
		return strconv.Itoa(n)
	case strings.Contains(written, "none") || first == "no":
		return `"none"`
	case rolls > 0 && strings.Contains(written, "roll"):
		return "[" + strings.Repeat(strconv.Itoa(modifier)+", ", rolls-1) + strconv.Itoa(modifier) + "]"
	case strings.Contains(written, "treasure") || written == "normal":
		return strconv.Itoa(modifier)
	}
	return ""
}

// setReactions sets a foe's reactions, and reports whether all of the text was understood.
// A row that is not becomes a fight, so that the foe still plays.
func (im *importer) setReactions(f *foe, written string, line int) (whole bool) {
	starts := reactionStart.FindAllStringSubmatchIndex(written, -1)
	if starts == nil {
		use, exact := im.reaction(strings.TrimPrefix(strings.ToLower(written), "always "))
		if use != "" {
			f.set("reactions", pack.Quote(use))
		}
		return exact
	}
	var rows []string
	var taken []dice.Range
	whole = starts[0][0] == 0
	for i, start := range starts {
		end := len(written)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		rolls, err := dice.ParseRange(written[start[2]:start[3]])
		rolls.High = min(rolls.High, max(rolls.Low, 6))
		if err != nil || slices.ContainsFunc(taken, rolls.Overlaps) {
			im.notef(line, "%s: the reaction %q has no roll of its own, and is left out; check it", f.name, written[start[2]:end])
			whole = false
			continue
		}
		use, exact := im.reaction(written[start[1]:end])
		if use == "" {
			use = "fight"
		}
		if !exact {
			im.notef(line, "%s: the reaction %q is written as %q; check it", f.name, written[start[2]:end], use)
		}
		whole = whole && exact
		taken, rows = append(taken, rolls), append(rows, pack.Key(rolls.String())+" = "+pack.Quote(use))
	}
	f.set("reactions", "{ "+strings.Join(rows, ", ")+" }")
	return whole
}

var perFoes = regexp.MustCompile(`(?i)for every (two|three|four|\d)`)

// reaction returns the game's reaction that some words begin with, and whether that
// says all that they do.
func (im *importer) reaction(written string) (use string, exact bool) {
	folded := text.Fold(written)
	for _, r := range im.rules.Reactions.All {
		for _, name := range append([]string{r.ID}, text.Each(r.Aka, text.Fold)...) {
			if strings.HasPrefix(folded+"-", name+"-") && len(r.ID) > len(use) {
				use = r.ID
			}
		}
	}
	amounts := leadingAmount.FindAllString(written, -1)
	if use == "" || amounts == nil || !im.rules.Reactions.Get(use).TakesAmount() {
		return use, use != "" && use == folded
	}
	price := strings.ToLower(strings.ReplaceAll(amounts[len(amounts)-1], " ", ""))
	if per := perFoes.FindStringSubmatch(written); per != nil {
		price = "count/" + strings.NewReplacer("two", "2", "three", "3", "four", "4").Replace(strings.ToLower(per[1]))
		if amounts[0] != "1" {
			price = amounts[0] + " x " + price
		}
	} else if len(amounts) == 1 && strings.Contains(folded, "wound") {
		price += " wounds"
	}
	return use + " " + price, len(amounts) == 1
}
