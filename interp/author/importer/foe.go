package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// A foe is a monster as a row describes it. Its prose is what could not be read as a rule.
type foe struct {
	name        string
	keys        keys
	tags, prose []string
	// isPlain is set if its level follows its name after a comma or a stop, or it has a count or a tag.
	isPlain bool
}

var (
	levelClause = tables.Compile(`(?i)\b(?:level|lvl\.?) ?:? ?(` + amount + `)\*?`)
	shortLevel  = tables.Compile(`[,(] ?L(\d+)\b`)
	bareLevel   = tables.Compile(`[,(.] ?(` + partyLevel + `(?: ?[-+] ?\d+)?)`)
	// levelCap matches a limit straight after a level, as in "HCL+1, max 4".
	levelCap    = tables.Compile(`(?i)^[,;]? ?\(?max(?:imum|\.)?:? (?:of )?(?:level |L)?(\d{1,2})\b\)?`)
	cappedLevel = tables.Compile(`^(` + partyLevel + `(?: ?[-+] ?\d+)?)([,;]? ?\(?[Mm]ax.*)$`)
	countedName = tables.Compile(`(?i)^(?:(\pL+) ?- +)?(?:(.*?) )??(` + amount + `) +(\pL.*)$`)
	rankedName  = tables.Compile(`(?i)^(?:(\pL+) ?- +)?(?:(two|three|four|five|six|seven|eight|nine|ten) )?(.+)$`)
	onlyCount   = tables.Compile(`(?i)^(` + quantity + `)?$`)
	// After these words, a level is not a monster's.
	notAName = tables.Compile(`(?i)(?:^| ` +
		`)(?:an?|the|one|to|of|at|on|in|is|your|their|per|vs|versus|against|trap|pit|snare|and|or|by|each|next)$`)
	// sentenceWords matches what a sentence has, and a foe's name has not.
	sentenceWords = tables.Compile(`(?i)\b(?:must|may|save|saves|saving|roll|rolls|gains?|if|unless)\b`)
	statText      = tables.Compile(`(?i)^(?:(` + quantity +
		`) (life|lives|hp|attacks?|damage)(?: points?)?|(life|hp|attacks?|damage)(?: points?)?:? ?(` + amount +
		`))(?: each| per (?:turn|round|hit))?\b`)
	treasureText = tables.Compile(`(?i)^(?:(no|normal|double|triple) treasure|(?:treasure:? ` +
		`?)?(?:(\d|two|three|four|five|six) (?:rolls on (?:the )?treasure(?: table)?|treasure ` +
		`rolls|rolls|treasures)|[x×] ?(\d))|treasure:? ?(none|normal|double|triple|0)?|([-+] ?\d+) (?:to ` +
		`)?treasure(?: rolls?)?)(?:(?: at| with|,)? ?\(?([-+] ?\d+)\)?)?`)
	reactionsText = tables.Compile(`(?i)\breactions?(?: ?\(1?d6\):?|:| (?:1?d6:?))? *([^.]*)\.?`)
)

// mostFoes is the most foes that an encounter can have.
const mostFoes = 1000

// readFoe reads a row's text as a foe, or returns nil unless it is a stat line. A name and a level alone are one only
// in a table of encounters, or if they are written as in "Imps, level 3" in a table that is not of things.
func (im *importer) readFoe(words string) *foe {
	notes := len(im.Notes)
	f := im.readStatLine(words)
	if f == nil || !f.isFull() && (im.subject == ofThings || im.subject == unclear && !f.isPlain) {
		im.Notes = im.Notes[:notes]
		return nil
	}
	return f
}

// isFullStatLine reports whether some words describe a foe in a way that nothing else is described.
func (im *importer) isFullStatLine(words string) bool {
	notes := len(im.Notes)
	f := im.readStatLine(words)
	im.Notes = im.Notes[:notes]
	return f != nil && f.isFull()
}

// isFull reports whether a foe has anything that only a foe can have.
func (f *foe) isFull() bool {
	return slices.ContainsFunc([]string{tables.Life, tables.Attacks, tables.Treasure, tables.Reactions, tables.Rank},
		func(key string) bool { return f.keys.get(key) != "" })
}

// readStatLine reads a name, a level and any other numbers, or returns nil.
func (im *importer) readStatLine(words string) *foe {
	var at []int
	if lower := strings.ToLower(words); strings.Contains(lower, "level") || strings.Contains(lower, "lvl") {
		at = levelClause().FindStringSubmatchIndex(words)
	}
	for _, form := range []tables.Pattern{shortLevel, bareLevel} {
		if strings.Contains(words, "L") && at == nil {
			at = form().FindStringSubmatchIndex(words)
		}
	}
	if bare := bareLevel().FindStringSubmatchIndex(words); at != nil && bare != nil && bare[0] < at[0] {
		at = bare // As in "HCL, max L3".
	}
	if at == nil {
		return nil
	}
	before := strings.TrimRight(words[:at[0]], " ,.:(-")
	rest := strings.TrimLeft(words[at[1]:], ")")
	cut := strings.LastIndexAny(before, ".!;:") + 1
	f := &foe{prose: []string{before[:cut]}}
	subject := strings.TrimSpace(before[cut:])
	end := strings.IndexAny(rest+".", ",.;:(")
	if onlyCount().MatchString(subject) && end > 1 && len(strings.Fields(rest[:end])) <= 3 {
		subject = strings.TrimPrefix(strings.TrimPrefix(subject+rest[:end], "A "), "An ")
		rest = rest[end:] // As in "2d6 level 3 imps".
	}
	if subject == "" || notAName().MatchString(subject) || sentenceWords().MatchString(subject) {
		return nil
	}
	im.readName(f, strings.TrimSpace(subject))
	rest, isLevel := im.setLevel(f, words[at[2]:at[3]], rest)
	if !isLevel {
		return nil
	}
	im.readClauses(f, im.readKind(f, rest))
	isThing := slices.ContainsFunc(append(strings.Split(f.name, " of "), f.tags...), thingWords().MatchString)
	if len(f.name) > 60 || !f.isFull() &&
		(isThing || len(f.keys) == 1 && (cut > 0 || len(strings.Fields(f.name)) > 5)) {
		return nil
	}
	between := strings.TrimSpace(words[len(before):at[2]])
	f.isPlain = len(f.keys) > 1 || f.tags != nil || strings.HasPrefix(between, ",") || strings.HasPrefix(between, ".")
	return f
}

// setLevel sets a foe's level, with any limit that the rest of its words begin with. It returns the words after that.
func (im *importer) setLevel(f *foe, written, rest string) (after string, isLevel bool) {
	if !im.setAmount(f, tables.Level, written) {
		return rest, false
	}
	level, _ := im.diceFor(written) // setAmount has read it.
	m := levelCap().FindStringSubmatch(rest)
	if m == nil || !level.ReadsPartyLevel() || level.Rolled() {
		return rest, true
	}
	most, _ := strconv.Atoi(m[1])
	from := 1
	for from <= rules.MaxLevel && level.Value(dice.Vars{PartyLevel: from}) <= most {
		from++
	}
	f.keys.set("modifiers", fmt.Sprintf(`[{ to = "foe_base_level", set = %d, when = { min_party_level = %d } }]`,
		max(most, 1), from))
	return rest[len(m[0]):], true
}

// readName reads what comes before a level: a name, and perhaps a rank and a count.
func (im *importer) readName(f *foe, subject string) {
	var rank, count string
	if m := countedName().FindStringSubmatch(subject); m != nil {
		rank = m[1]
		count = m[3]
		f.name = m[4]
		f.prose = append(f.prose, strings.TrimSpace(m[2]+" "+m[3]+" "+m[4]+"."))
		if m[2] == "" {
			f.prose = f.prose[:len(f.prose)-1]
		}
	} else if m := rankedName().FindStringSubmatch(subject); m != nil {
		rank = m[1]
		count = m[2]
		f.name = m[3]
	}
	if id := im.rank(rank); id != "" {
		f.keys.set(tables.Rank, pack.Quote(id))
	} else if rank != "" {
		f.name = rank + " " + f.name
	}
	f.name = text.Capital(f.name)
	if count != "" && count != "1" {
		im.setAmount(f, tables.Count, count)
	}
}

// readKind reads the words straight after a level, as in "level 5 undead", and returns the rest.
func (im *importer) readKind(f *foe, rest string) string {
	end := strings.IndexAny(rest+".", ",.;:()")
	words := strings.Fields(rest[:end])
	if len(words) > 2 && im.rank(words[0]) != "" {
		end = strings.Index(rest, words[0]) + len(words[0])
		words = words[:1]
	}
	if len(words) > 2 || strings.ContainsAny(rest[:end], "0123456789") ||
		statText().MatchString(strings.TrimSpace(rest)) || slices.ContainsFunc(words, func(word string) bool {
		word = strings.ToLower(word)
		return strings.HasPrefix(word, "reaction") || word == "treasure" || word == "each" || !text.IsID(word)
	}) {
		return rest
	}
	im.setKind(f, words)
	return strings.TrimLeft(rest[end:], ")")
}

// setKind takes each word as a rank if the game has it, or else as a tag.
func (im *importer) setKind(f *foe, words []string) {
	for _, word := range words {
		if rank := im.rank(word); rank != "" && f.keys.get(tables.Rank) == "" {
			f.keys.set(tables.Rank, pack.Quote(rank))
		} else if tag := text.Fold(word); text.IsID(tag) {
			f.tags = append(f.tags, tag)
		} else {
			f.prose = append(f.prose, word)
		}
	}
}

// rank returns the id of the rank that a word names, in the singular or plural.
func (im *importer) rank(word string) string {
	word = text.Fold(word)
	for _, id := range []string{word, strings.TrimSuffix(word, "s"), word + "s"} {
		if im.rules.Ranks.Get(id) != nil {
			return id
		}
	}
	return ""
}

// readClauses reads life, attacks, damage, treasure and reactions, wherever they begin a clause.
func (im *importer) readClauses(f *foe, rest string) {
	if at := strings.Index(strings.ToLower(rest), "reaction"); at >= 0 && at < len(rest) {
		m := reactionsText().FindStringSubmatchIndex(rest)
		if m != nil && (strings.ContainsAny(rest[m[0]:m[2]], ":6") || reactionStart().MatchString(rest[m[2]:m[3]])) {
			written := rest[m[2]:m[3]]
			rest = rest[:m[0]] + " " + rest[m[1]:]
			if !im.setReactions(f, written) {
				rest += " Reactions: " + written + "."
			}
		}
	}
	var prose strings.Builder
	for leading := true; rest != ""; {
		clause := strings.TrimLeft(rest, ",;. ()"+tables.Bullet)
		if n := im.readClause(f, clause, leading); n > 0 {
			rest = clause[n:]
			continue
		}
		end := len(rest) - len(clause) + strings.IndexAny(clause+".", ",;.")
		if leading {
			rest, end = clause, end-len(rest)+len(clause)
		}
		prose.WriteString(rest[:end])
		rest, leading = rest[end:], false
	}
	f.prose = append(f.prose, prose.String())
}

// readClause returns how much of some text it has read. After prose, it reads only a whole clause.
func (im *importer) readClause(f *foe, clause string, leading bool) int {
	ends := func(n int) bool {
		after := strings.TrimSpace(clause[n:])
		return after == "" || strings.ContainsAny(after[:1], ",;.)") || leading && after == text.Capital(after)
	}
	if m := statText().FindStringSubmatch(clause); m != nil && ends(len(m[0])) {
		byInitial := map[byte]string{'l': tables.Life, 'h': tables.Life, 'a': tables.Attacks, 'd': tables.Damage}
		key := byInitial[strings.ToLower(m[2] + m[3])[0]]
		if f.keys.get(key) == "" && im.setAmount(f, key, m[1]+m[4]) {
			return len(m[0])
		}
	}
	word := clause[:strings.IndexAny(clause+".", ",;.)")]
	if leading && text.IsID(word) && word[0] > '9' && im.reactionAt(word) == nil && word != tables.Treasure {
		im.setKind(f, []string{word})
		return len(word)
	}
	if value, n := treasureOf(clause); n > 0 && ends(n) &&
		strings.Contains(strings.ToLower(clause[:n]), tables.Treasure) && f.keys.get(tables.Treasure) == "" {
		f.keys.set(tables.Treasure, value)
		return n
	}
	return 0
}

// treasureOf returns the TOML for the treasure that some text begins with, and how long that is.
func treasureOf(written string) (value string, length int) {
	m := treasureText().FindStringSubmatch(written)
	if m == nil {
		return "", 0
	}
	how := strings.ToLower(m[1] + m[2] + m[3] + m[4])
	modifier, _ := strconv.Atoi(strings.ReplaceAll(cmp.Or(m[5], m[6]), " ", ""))
	rolls, _ := strconv.Atoi(how)
	rolls = max(rolls, slices.Index(numberWords, how), slices.Index([]string{"", "", "double", "triple"}, how))
	switch {
	case how == "no" || how == "none":
		return `"none"`, len(m[0])
	case rolls > 1:
		return "[" + strings.Join(slices.Repeat([]string{strconv.Itoa(modifier)}, rolls), ", ") + "]", len(m[0])
	}
	return strconv.Itoa(modifier), len(m[0])
}

// setAmount sets a number or dice, or notes that it cannot.
func (im *importer) setAmount(f *foe, key, written string) bool {
	e, err := im.diceFor(written)
	if err != nil {
		im.notef("%s: its %s, %s, was left out: %v", f.name, key, written, err)
		return false
	}
	least := 1
	most := map[string]int{tables.Count: mostFoes, tables.Life: 10_000, tables.Attacks: 1000}[key]
	if key == tables.Attacks || key == tables.Damage {
		least = 0
	}
	low, high := e.Bounds(dice.Vars{Level: 1, Count: 1, PartyLevel: 1})
	if low < least && !e.ReadsPartyLevel() || most > 0 && high > most {
		im.notef("%s: a monster's %s cannot be %s; check it", f.name, key, written)
	}
	f.keys.set(key, tomlOf(e))
	return true
}

// foeOf reads a row that has a cell for its level.
func (im *importer) foeOf(r tables.Row) (*foe, error) {
	f := &foe{}
	im.readName(f, r.Text)
	for _, c := range r.Cells {
		understood := f.keys.get(c.Key) == ""
		switch {
		case !understood:
		case c.Key == tables.Description:
			f.prose = append(f.prose, c.Text)
		case c.Key == tables.Rank || c.Key == tables.Tags:
			understood = len(strings.Fields(c.Text)) <= 3
			if understood {
				im.setKind(f, strings.Fields(c.Text))
			}
		case c.Key == tables.Treasure:
			understood = setTreasure(f, tables.Whole(c.Text))
		case c.Key == tables.Reactions:
			understood = im.setReactions(f, strings.TrimSuffix(c.Text, "."))
		case c.Key == tables.Level && cappedLevel().MatchString(c.Text):
			m := cappedLevel().FindStringSubmatch(c.Text)
			rest, _ := im.setLevel(f, m[1], m[2])
			understood = rest == ""
		case c.Key == tables.Count, c.Key == tables.Level, c.Key == tables.Life, c.Key == tables.Attacks,
			c.Key == tables.Damage:
			if !im.setAmount(f, c.Key, c.Text) {
				return nil, r.Notef("the %s %q is neither a whole number nor dice such as 1d6+2", c.Key, c.Text)
			}
		default:
			understood = false
		}
		if !understood {
			f.prose = append(f.prose, labelled(c))
		}
	}
	return f, nil
}

func setTreasure(f *foe, cell string) bool {
	if n, err := strconv.Atoi(cell); err == nil {
		f.keys.set(tables.Treasure, strconv.Itoa(n))
		return true
	}
	for _, written := range []string{cell, "treasure " + cell, cell + " treasure"} {
		if value, n := treasureOf(written); n == len(written) {
			f.keys.set(tables.Treasure, value)
			return true
		}
	}
	return false
}

// labelled writes a cell as a sentence.
func labelled(c tables.Cell) string {
	if c.Key == tables.Description || c.Heading == "" {
		return c.Text
	}
	return text.Capital(c.Heading) + ": " + strings.TrimSuffix(c.Text, ".") + "."
}

// defineFoe writes a monster, and returns its id.
func (im *importer) defineFoe(f *foe) string {
	if f.keys.get(tables.Reactions) == "" {
		im.routines[fightingFoe]++
	}
	f.keys.set(tables.Reactions, cmp.Or(f.keys.get(tables.Reactions), pack.Quote(fights)))
	own := keys{{"name", pack.Quote(f.name)}}
	if prose := tables.Tidy(strings.Join(f.prose, " ")); strings.Trim(prose, ",;.() ") != "" {
		own.set("text", pack.Quote(prose))
		im.notef("%s: kept as text, with no effect on play: %s", f.name, text.Clip(prose, 70))
	}
	if f.tags != nil {
		own.set("tags", listOf(f.tags))
	}
	im.Foes++
	return im.define("monster", f.name, append(own, f.keys...), nil)
}
