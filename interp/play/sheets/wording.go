package sheets

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/dice"
	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
	"norn/interp/family/state"
	"norn/interp/family/view"
)

// A wording has a game's phrases, and the small turns of speech that every sheet shares.
type wording struct {
	*phrase.Book
	// rules is nil if the game is played by commands alone.
	rules *rules.Rules
}

func wordingOf(c *game.Content) wording { return wording{c.Phrases, rules.Of(c)} }

func with[T phrase.Filling](name string, filling T) phrase.Slot { return phrase.With(name, filling) }

func either(is bool, yes, no string) string {
	if is {
		return yes
	}
	return no
}

// given leaves out the empty ones among some texts.
func given(texts ...string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(s string) bool { return s == "" })
}

// sentences puts some sentences one after another.
func sentences(all ...string) string { return strings.Join(given(all...), " ") }

// commas lists some short items, with no word before the last.
func commas(items ...string) string { return strings.Join(given(items...), ", ") }

// bracketed puts some remarks in brackets, to follow other words. It leaves out the empty remarks.
func bracketed(remarks ...string) string {
	if remarks = given(remarks...); len(remarks) > 0 {
		return " (" + strings.Join(remarks, "; ") + ")"
	}
	return ""
}

// sayIf returns the words of a phrase if something holds, and otherwise nothing.
func (w wording) sayIf(holds bool, id string, slots ...phrase.Slot) string {
	if !holds {
		return ""
	}
	return w.Say(id, slots...)
}

// each words some phrases that have no slots, such as the heads of a table's columns.
func (w wording) each(ids ...string) []string {
	return text.Each(ids, func(id string) string { return w.Say(id) })
}

// keyword words one of a closed list of words of the pack format, whose phrases all begin alike.
func (w wording) keyword(prefix, word string) string {
	return w.Say(prefix + strings.ReplaceAll(word, "-", "_"))
}

func (w wording) keywords(prefix string, words []string) []string {
	return text.Each(words, func(word string) string { return w.keyword(prefix, word) })
}

// counted writes an amount of a counter, which may be dice.
func (w wording) counted(c *rules.Counter, amount string) string {
	name := c.Name
	if strings.TrimLeft(amount, "+-") == "1" {
		name = cmp.Or(c.Singular, name)
	}
	return w.Say("amount", with("amount", amount), with("name", w.Common(name)))
}

// Money writes an amount of the game's money.
func (w wording) Money(amount int) string {
	return w.counted(w.rules.Party.Money, strconv.Itoa(amount))
}

func (w wording) moneyName() string { return w.Common(w.rules.Party.Money.Name) }

// Percent writes a chance, to the nearest whole point.
func Percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

// diceWord matches the words of dice notation, and the label that the engine gives to a table's modifier.
var diceWord = regexp.MustCompile(`\b(party level|foe level|half level|level|count|best of|worst of|modifier)\b`)

// notation puts the words in some dice, or in their arithmetic, into the game's language.
func (w wording) notation(written string) string {
	return diceWord.ReplaceAllStringFunc(written, func(word string) string {
		return w.keyword("dice_", strings.ReplaceAll(word, " ", "_"))
	})
}

// dice fills a slot with some dice. They count as many, unless they are a plain number.
func (w wording) dice(e *dice.Expr) phrase.Noun {
	const many = 5
	if n, fixed := e.Fixed(); fixed {
		return phrase.Noun{Text: e.String(), Count: n}
	}
	return phrase.Noun{Text: w.notation(e.String()), Count: many}
}

func (w wording) signed(e *dice.Expr) string {
	written := strings.TrimPrefix(w.notation(e.String()), "+")
	return either(strings.HasPrefix(written, "-"), "", "+") + written
}

func (w wording) within(r dice.Range) string {
	switch {
	case r.High == dice.Open:
		return w.Say("or_more", with("number", r.Low))
	case r.Low == -dice.Open:
		return w.Say("or_less", with("number", r.High))
	}
	return r.String()
}

// Direction names the way that an exit leads.
func Direction(b *phrase.Book, way rules.Direction) string {
	side := b.Say("direction_" + way.Side().String())
	if way.Number() == 1 {
		return side
	}
	return b.Say("direction_numbered", with("way", side), with("number", way.Number()))
}

func (w wording) direction(way rules.Direction) string { return Direction(w.Book, way) }

// memberTitle says who a member is, as in "level 2 Scout".
func (w wording) memberTitle(role, class string, level int) string {
	switch {
	case role != rules.HeroRole:
		return w.keyword("role_", role)
	case w.rules != nil && !w.rules.HasLevels():
		return class
	}
	return w.Say("hero_title", with("level", level), with("class", class))
}

// Title says who a member is, as in "level 2 Scout".
func (w wording) Title(h *state.Hero) string {
	return w.memberTitle(h.Class.Role, h.Class.Name, h.TrueLevel)
}

func (w wording) title(m view.Member) string { return w.memberTitle(m.Role, m.ClassName, m.Level) }

func namesOf(heroes []*state.Hero) []string {
	return text.Each(heroes, func(h *state.Hero) string { return h.Name })
}

func nameOf[T game.Described](entry T) string { return entry.About().Name }

// Source says where an entry comes from: "p. 24, R45", or its pack.
func Source(b *phrase.Book, e *game.Entry) string {
	source := b.Say("source_pack", with("pack", e.Pack.ID))
	if e.Page > 0 {
		source = b.Say("source_page", with("page", e.Page))
	} else if e.Original.Whole {
		source = b.Say("source_original")
	}
	for _, ruling := range e.Rulings {
		source += ", " + text.Title(ruling.ID)
	}
	return source
}

func (w wording) source(e *game.Entry) string { return Source(w.Book, e) }

// Where says where the party is.
func (w wording) Where(p view.Place) string {
	switch {
	case p.Town != nil && p.Room != nil:
		return w.Say("where_town", with("town", p.Town.Name), with("place", w.Proper(p.Dungeon.Name)))
	case p.Room != nil:
		return w.Say("where_room", with("room", p.Room.Name), with("dungeon", w.Proper(p.Dungeon.Name)))
	case p.Town != nil && p.Towards != nil:
		return w.Say("where_wayside", with("town", p.Town.Name), with("to", w.Proper(p.Towards.Name)))
	case p.Town != nil:
		return w.Say("where_town", with("town", p.Town.Name), with("place", w.Proper(p.Name)))
	case p.Towards != nil:
		journey := either(p.BySea, "where_sea", "where_road")
		return w.Say(journey, with("from", w.Proper(p.Name)), with("to", w.Proper(p.Towards.Name)))
	}
	return p.Name
}
