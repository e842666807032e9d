package importer

import (
	"cmp"
	"slices"
	"strings"

	"norn/interp/author/tables"
	"norn/interp/core/dice"
	"norn/interp/core/pack"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// fights is the reaction that a foe is given if its own cannot be read, so that it still plays.
const fights = "fight"

var (
	reactionStart = tables.Compile(`(?:^|[,;` + tables.Bullet +
		`] *|\pL )(\d(?: ?- ?\d|\+|(?:, ?| or )\d)?)(?:[:)=] *| +)(?:- )?(\pL+)`)
	anAmount = tables.Compile(`(?i)\b` + amount)
	perOne   = tables.Compile(`(?i)(?:\b(?:per|x|for each)|×) \pL+(?: \pL+)?|\beach\b`)
	// leadIn matches the words that may come before a reaction's name, as in "ask for bribe".
	leadIn  = tables.Compile(`(?i)^ *(?:always |(?:asks? for|demands?|offers?|wants?) (?:an? )?)`)
	perHero = tables.Compile(`(?i)\b(?:hero|character|member|pc)`)
	perFoes = tables.Compile(`(?i)for every (two|three|four|\d)( \pL+)?`)
)

// setReactions sets a foe's reactions, and reports whether all of the text was understood.
func (im *importer) setReactions(f *foe, written string) (whole bool) {
	written = strings.Trim(written, " "+tables.Bullet)
	starts := slices.DeleteFunc(reactionStart().FindAllStringSubmatchIndex(written, -1), func(at []int) bool {
		inside := strings.Count(written[:at[2]], "(") > strings.Count(written[:at[2]], ")")
		afterWord := at[2] > 0 && !strings.ContainsAny(written[at[0]:at[2]], ",;"+tables.Bullet)
		return inside || afterWord && im.reactionAt(written[at[4]:]) == nil
	})
	if len(starts) == 0 {
		use, exact := im.reaction(written)
		if use != "" {
			f.keys.set(tables.Reactions, pack.Quote(use))
		}
		return exact
	}
	var rows keys
	left := []dice.Range{{Low: 1, High: 6}}
	whole = starts[0][2] == 0
	for i, start := range starts {
		end := len(written)
		if i+1 < len(starts) {
			end = starts[i+1][2]
		}
		row := strings.TrimRight(written[start[2]:end], " ,;"+tables.Bullet)
		use, exact := im.reaction(row[start[4]-start[2]:])
		rolls := tables.ReadRolls(written[start[2]:start[3]], 0)
		if len(rolls) == 1 && rolls[0].High == dice.Open {
			rolls[0].High = 6
		}
		at := slices.IndexFunc(left, func(r dice.Range) bool {
			return len(rolls) == 1 && r.Has(rolls[0].Low) && r.Has(rolls[0].High)
		})
		whole = whole && exact && at >= 0
		if at < 0 {
			im.notef("%s: the reaction %q has no roll of its own on 1d6, and is left out; check it", f.name, row)
			continue
		}
		use = cmp.Or(use, fights)
		if !exact {
			im.notef("%s: the reaction %q is written as %q; check it", f.name, row, use)
		}
		left = slices.Replace(left, at, at+1, left[at].Without(rolls[0])...)
		rows.set(pack.Key(rolls[0].String()), pack.Quote(use))
	}
	for _, gap := range left {
		im.notef("%s has no reaction for %s, so there it fights; check it", f.name, gap)
		rows.set(pack.Key(gap.String()), pack.Quote(fights))
	}
	f.keys.set(tables.Reactions, rows.inline())
	return whole
}

// reactionAt returns the game's reaction with the longest name that some words begin with.
func (im *importer) reactionAt(written string) (found *rules.Reaction) {
	folded := text.Fold(written) + "-"
	if bare := leadIn().ReplaceAllString(written, ""); bare != written && im.reactionAt(bare) != nil {
		return im.reactionAt(bare)
	}
	if first, rest, _ := strings.Cut(folded, "-"); im.rules.Reactions.Get(first) == nil {
		folded = strings.TrimSuffix(first, "s") + "-" + rest
	}
	for _, r := range im.rules.Reactions.All {
		for _, name := range append([]string{r.ID}, text.Each(r.Aka, text.Fold)...) {
			if strings.HasPrefix(folded, name+"-") && (found == nil || len(r.ID) > len(found.ID)) {
				found = r
			}
		}
	}
	return found
}

// reaction returns the game's reaction that some words begin with, and whether that says all that they do.
func (im *importer) reaction(written string) (use string, exact bool) {
	r := im.reactionAt(written)
	if r == nil {
		return "", false
	}
	written = leadIn().ReplaceAllString(written, "")
	known := strings.Split(text.Fold(r.ID+" "+strings.Join(r.Aka, " ")), "-")
	price := anAmount().FindString(written)
	e, err := im.diceFor(price)
	use = r.ID
	switch {
	case r.TakesAmount() && err == nil:
		written = strings.Replace(written, price, "", 1)
		price = e.String()
		known = append(known, strings.Fields("each per character hero member of "+im.moneyWords())...)
		if per := perFoes().FindStringSubmatch(written); per != nil {
			share, _ := im.diceFor(per[1])
			written = strings.Replace(written, per[0], "", 1)
			price = strings.TrimPrefix(price+" x count/"+share.String(), "1 x ")
		} else if strings.Contains(written, "wound") {
			price += " wounds"
			known = append(known, "wound")
		}
		if each := im.perFoe(r); each != nil && perOne().MatchString(written) && !perHero().MatchString(written) {
			use = each.ID
			written = perOne().ReplaceAllString(written, "")
		}
		use += " " + price
	case r.Does == rules.Demands:
		return "", false
	}
	return use, !slices.ContainsFunc(strings.Split(text.Fold(written), "-"), func(word string) bool {
		return !slices.Contains(known, word) && !slices.Contains(known, strings.TrimSuffix(word, "s"))
	})
}

// perFoe returns the game's bribe that is asked for each foe, if r is a bribe and it has one.
func (im *importer) perFoe(r *rules.Reaction) *rules.Reaction {
	for _, other := range im.rules.Reactions.All {
		if r.Does == rules.Demands && other.Does == r.Does && other.Per == "foe" {
			return other
		}
	}
	return nil
}

// moneyWords lists the words that mean the game's money.
func (im *importer) moneyWords() string {
	name := strings.ToLower(im.rules.Party.Money.Name)
	if strings.Contains(name, "gold") {
		name += " gp piece coin"
	}
	return name + " point"
}
