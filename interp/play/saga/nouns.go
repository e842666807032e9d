package saga

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"norn/interp/core/game"
	"norn/interp/core/phrase"
	"norn/interp/core/text"
	"norn/interp/family/rules"
)

// entry returns the entry of a KIND.ID, or a stand-in if the packs no longer have it.
func (t *teller) entry(key string) game.Described {
	name, id, _ := strings.Cut(key, ".")
	if kind := t.content.Binder.Kind(name); kind != nil {
		if entry, ok := kind.Get(t.content.Renamed(name, id)).(game.Described); ok {
			return entry
		}
	}
	return &game.Entry{Name: text.Title(id)}
}

// nouns returns the words that [rules.voice] has for an entry, unless a later pack has given the entry another name.
func (t *teller) nouns(key string) []string {
	e := t.entry(key).About()
	if t.voice.Nouns[e.ID] == nil ||
		e.Node.At("name").File.Pack.Order > t.voice.Node.Get("nouns").At(e.ID).File.Pack.Order {
		return nil
	}
	return t.voice.Nouns[e.ID]
}

// isTold reports whether a deed is told. The gain of an item or a trait is not, if [rules.voice] gives it an empty
// noun.
func (t *teller) isTold(d game.Deed) bool {
	return d.Kind != traitDeed && d.Kind != findDeed || d.Text != "" || t.name(d.Entry).Text != ""
}

// name returns what to call one of an entry.
func (t *teller) name(key string) phrase.Noun {
	if nouns := t.nouns(key); nouns != nil {
		return one(nouns[0])
	}
	return one(t.Proper(t.entry(key).About().Name))
}

func (t *teller) questName(key string) phrase.Noun {
	if t.nouns(key) != nil {
		return t.name(key)
	}
	return one(t.Say("noun_quest", with("name", t.entry(key).About().Name)))
}

// kindOf returns what to call an entry of which there are many alike, such as a class or a weapon.
func (t *teller) kindOf(key string) phrase.Noun {
	name := t.name(key).Text
	if item, is := t.entry(key).(*rules.Item); name == "" || t.nouns(key) != nil || is && item.Unique {
		return one(name)
	}
	name = t.Common(name)
	first, _ := utf8.DecodeRuneInString(name)
	if strings.ContainsRune(t.Say("noun_vowels"), first) {
		return one(t.Say("noun_one_before_vowel", with("name", name)))
	}
	return one(t.Say("noun_one", with("name", name)))
}

// bare returns a noun without its indefinite article, and reports whether it had one.
func (t *teller) bare(noun string) (string, bool) {
	article, rest, _ := strings.Cut(noun, " ")
	if slices.Contains(strings.Fields(t.Say("noun_indefinite_articles")), article) {
		return rest, true
	}
	return noun, false
}

func (t *teller) definite(noun string, count int) phrase.Noun {
	return phrase.Noun{Text: t.Say("noun_known", with("name", phrase.Noun{Text: noun, Count: count})), Count: count}
}

// foes returns what to call so many of a monster.
func (t *teller) foes(key string, count int) phrase.Noun {
	nouns, name := t.nouns(key), t.name(key).Text
	bare, indefinite := t.bare(name)
	monster, _ := t.entry(key).(*rules.Monster)
	count = max(count, 1)
	switch several := len(nouns) > 1 && count > 1; {
	case key == "":
		return phrase.Noun{}
	case several && key == t.named:
		return t.definite(nouns[1], count)
	case several:
		return phrase.Noun{Text: t.Say("noun_counted", with("number", t.number(count)), with("name", nouns[1])),
			Count: count}
	case indefinite && key == t.named:
		return t.definite(bare, 1)
	case monster != nil && monster.Members != nil:
		return phrase.Noun{Text: name, Count: count}
	case nouns != nil || monster == nil || monster.Rank.Single:
		return one(name)
	}
	if article, rest, _ := strings.Cut(name, " "); name != monster.Name && article != name {
		name = rest
	}
	return phrase.Noun{Text: t.Say("noun_some", with("number", t.number(count)), with("name", name)), Count: count}
}

// isGreat reports whether a fight with a monster is never routine.
func (t *teller) isGreat(key string) bool {
	monster, is := t.entry(key).(*rules.Monster)
	return is && monster.Rank.Single
}

// isNamed reports whether a monster is a great foe with a name of its own.
func (t *teller) isNamed(key string) bool {
	_, indefinite := t.bare(t.name(key).Text)
	return t.isGreat(key) && !indefinite
}

func (t *teller) number(n int) phrase.Noun {
	words := strings.Fields(t.Say("numbers"))
	if 0 <= n && n < len(words) {
		return phrase.Noun{Text: words[n], Count: n}
	}
	return phrase.Noun{Text: strconv.Itoa(n), Count: n}
}

// place names where a deed was done.
func (t *teller) place(d game.Deed) phrase.Noun { return t.name(cmp.Or(d.Inside, "region."+d.Place)) }

func (t *teller) within(place phrase.Noun) string { return t.Say("in_place", with("place", place)) }

// where returns the words for where a deed was done, or nothing if the last sentence has said the same.
func (t *teller) where(d game.Deed) phrase.Noun {
	where := t.within(t.place(d))
	if d.Towards != "" && d.Inside == "" {
		where = t.Say("between_places", with("from", t.place(d)), with("to", t.name("region."+d.Towards)))
	}
	if d.Place == "" || where == t.scene {
		return phrase.Noun{}
	}
	return one(where)
}

func (t *teller) heroes(deeds []game.Deed) phrase.Noun {
	return t.each(deeds, func(d game.Deed) phrase.Noun { return one(d.Hero) })
}

// each joins the nouns of some deeds.
func (t *teller) each(deeds []game.Deed, name func(game.Deed) phrase.Noun) phrase.Noun {
	var nouns []phrase.Noun
	for _, d := range deeds {
		nouns = append(nouns, name(d))
	}
	return t.all(nouns)
}

func (t *teller) entries(deeds []game.Deed) phrase.Noun {
	return t.each(deeds, func(d game.Deed) phrase.Noun { return t.name(d.Entry) })
}

// muster names the foes of several encounters, by monster. Foes that were not beaten may have been met twice, so they
// are not added up.
func (t *teller) muster(deeds []game.Deed) phrase.Noun {
	return t.each(deeds, func(d game.Deed) phrase.Noun {
		count := 0
		for _, other := range only(deeds, func(other game.Deed) bool { return other.Foe == d.Foe }) {
			if d.Kind == victoryDeed {
				count += other.Foes
			}
			count = max(count, other.Foes)
		}
		return t.foes(d.Foe, count)
	})
}

// title says what a member is. The class of an ally or an escort may be a secret.
func (t *teller) title(d game.Deed) string {
	if class, is := t.entry(d.Entry).(*rules.Class); is && !class.Proper {
		return t.Say("role_" + class.Role)
	}
	if t.nouns(d.Entry) == nil {
		return t.Common(t.name(d.Entry).Text)
	}
	title, _ := t.bare(t.name(d.Entry).Text)
	return title
}

// isNameless reports whether a member goes by the name of their class.
func (t *teller) isNameless(d game.Deed) bool {
	_, indefinite := t.bare(t.name(d.Entry).Text)
	return indefinite && d.Hero == t.entry(d.Entry).About().Name
}

// hasByname reports whether a member's name needs no title after it.
func (t *teller) hasByname(d game.Deed) bool {
	return strings.Count(d.Hero, " ") > 1 || strings.EqualFold(t.title(d), d.Hero)
}

func (t *teller) newcomer(d game.Deed) phrase.Noun {
	switch {
	case t.isNameless(d):
		return t.name(d.Entry)
	case t.hasByname(d), t.title(d) == t.Say("role_ally"):
		return one(d.Hero)
	}
	return one(t.Say("noun_hero", with("hero", d.Hero), with("title", t.title(d))))
}
