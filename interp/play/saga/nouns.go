package saga

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"norn/interp/core/game"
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
	return d.Kind != traitDeed && d.Kind != findDeed || d.Text != "" || t.name(d.Entry).text != ""
}

// name returns what to call one of an entry.
func (t *teller) name(key string) noun {
	if nouns := t.nouns(key); nouns != nil {
		return one(nouns[0])
	}
	return one(t.entry(key).About().Name)
}

// kindOf returns what to call an entry of which there are many alike, such as a class or a weapon.
func (t *teller) kindOf(key string) noun {
	name := t.name(key).text
	if item, is := t.entry(key).(*rules.Item); name == "" || t.nouns(key) != nil || is && item.Unique {
		return one(name)
	}
	name = strings.ToLower(name)
	if strings.ContainsAny(name[:1], "aeiou") {
		return one("an " + name)
	}
	return one("a " + name)
}

var article = regexp.MustCompile(`^an? `)

// foes returns what to call so many of a monster.
func (t *teller) foes(key string, count int) noun {
	nouns := t.nouns(key)
	name := t.name(key)
	monster, _ := t.entry(key).(*rules.Monster)
	switch {
	case key == "":
		return noun{}
	case key == t.named && len(nouns) > 1 && count > 1:
		return noun{"the " + nouns[1], true}
	case key == t.named && article.MatchString(name.text):
		return one(article.ReplaceAllString(name.text, "the "))
	case len(nouns) > 1 && count > 1:
		return noun{number(count) + " " + nouns[1], true}
	case nouns != nil || monster == nil || monster.Rank.Single || monster.Members != nil:
		return noun{name.text, count > 1 && monster != nil && monster.Members != nil}
	}
	return noun{number(max(count, 1)) + " of the " + strings.TrimPrefix(name.text, "The "), count > 1}
}

// isGreat reports whether a fight with a monster is never routine.
func (t *teller) isGreat(key string) bool {
	monster, is := t.entry(key).(*rules.Monster)
	return is && monster.Rank.Single
}

func number(n int) string {
	few := strings.Fields("no one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
		"fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	switch {
	case n < 0 || n > 99:
		return strconv.Itoa(n)
	case n < len(few):
		return few[n]
	}
	return strings.TrimSuffix(tens[n/10-2]+"-"+few[n%10], "-no")
}

// place names where a deed was done.
func (t *teller) place(d game.Deed) noun {
	return t.name(cmp.Or(d.Inside, "region."+d.Place))
}

// where returns a phrase that says where a deed was done, or nothing if the last sentence has said the same.
func (t *teller) where(d game.Deed) noun {
	where := "in " + t.place(d).text
	if d.Towards != "" && d.Inside == "" {
		where = "between " + t.place(d).text + " and " + t.name("region."+d.Towards).text
	}
	if d.Place == "" || where == t.scene {
		return noun{}
	}
	return one(where)
}

func heroes(deeds []game.Deed) noun {
	return all(each(deeds, func(d game.Deed) noun { return one(d.Hero) }))
}

func each(deeds []game.Deed, name func(game.Deed) noun) (nouns []noun) {
	for _, d := range deeds {
		nouns = append(nouns, name(d))
	}
	return nouns
}

// muster names the foes of several encounters, by monster. Foes that were not beaten may have been met twice, so they
// are not added up.
func (t *teller) muster(deeds []game.Deed) noun {
	return all(each(deeds, func(d game.Deed) noun {
		count := 0
		for _, other := range only(deeds, func(other game.Deed) bool { return other.Foe == d.Foe }) {
			if d.Kind == victoryDeed {
				count += other.Foes
			}
			count = max(count, other.Foes)
		}
		return t.foes(d.Foe, count)
	}))
}
