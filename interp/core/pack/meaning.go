package pack

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"norn/interp/core/text"
)

// A Likely is a key, with the words that an author may try for it. The key may be "TYPE.KEY", for
// a table of that Go type alone.
type Likely struct {
	Key, Words string
	// Example is a line that shows how to use the key. If it has a %s, that stands for the value which the author
	// wrote. With no Words, the hint is for any key that belongs inside this key's table.
	Example string
}

// likelyAnywhere holds the words that are tried for the keys of any pack.
var likelyAnywhere = []Likely{
	{
		"text", "description desc flavour flavor flavour_text flavor_text summary about notes note lore label " +
			"message blurb", `text = "A few words."`,
	},
	{"name", "title label display_name", `name = "Its name"`},
	{"colours", "color theme", `colours = ["#8f2f1b"]`},
	{"authors", "author by creator credits", `authors = ["Your name"]`},
	{"extends", "requires depends dependencies base parent system", `extends = ["PACK"]`},
	{"like", "extends base inherits parent copy template based_on", `like = "ID"`},
	{"rows", "entries results table encounters outcomes rolls", `rows = { 1-3 = "ID", 4-6 = "ID" }`},
	{"roll", "die dice formula", `roll = "2d6"`},
	{"tags", "keywords type types category", `tags = ["WORD"]`},
}

// otherKind returns the hint for a kind of entry that nobody has declared.
func (b *Binder) otherKind(name string, known []string) string {
	for _, l := range b.LikelyKinds {
		words := strings.Fields(l.Words)
		if slices.Contains(words, name) || slices.Contains(words, strings.TrimSuffix(name, "s")) {
			return fmt.Sprintf("; did you mean %q? For example: %s", l.Key, l.Example)
		}
	}
	return text.Hint(name, known)
}

// stray reports a key that a table of type t does not have. It returns the key that was meant, if the value can be
// bound to that key as it stands.
func (b *Binder) stray(n *Node, key string, t reflect.Type, extra []string) (meant string) {
	if b.Many() {
		b.Addf(n.At(key), "unknown key %q", key)
		return ""
	}
	known := append(text.Each(b.Fields(t), func(f Field) string { return f.Key }), extra...)
	word := strings.ReplaceAll(text.Fold(key), "-", "_")
	written := text.Clip(Key(word)+" = "+n.Get(key).String(), 60)
	if n.Get(key).Type == Table || n.Get(key).Type == List {
		written = Key(word) + " = …"
	}
	fits := b.likelyIn(t, known)
	hint := ""
	if i := slices.IndexFunc(known,
		func(k string) bool { return k == word || k == word+"s" || k+"s" == word }); i >= 0 {
		meant = known[i]
	} else if i := slices.IndexFunc(fits, func(l Likely) bool { return b.means(l, word, t) }); i >= 0 &&
		strings.Contains(fits[i].Example, "%s") {
		if fits[i].Words != "" {
			written = text.Clip(n.Get(key).String(), 40)
		}
		hint = fmt.Sprintf("; it belongs under %q. For example: "+fits[i].Example, fits[i].Key, written)
	} else if i >= 0 {
		meant, fits = fits[i].Key, fits[i:]
	} else {
		hint = b.elsewhere(word, t, written)
		if hint == "" {
			meant = text.Nearest(key, known)
			hint = text.Hint(key, known)
		}
	}
	if meant != "" {
		hint = fmt.Sprintf("; did you mean %q?", meant)
		if i := slices.IndexFunc(fits,
			func(l Likely) bool { return l.Key == meant && !strings.Contains(l.Example, "%s") }); i >= 0 {
			hint += " For example: " + fits[i].Example
		}
	}
	b.slipf(n.At(key), "unknown key %q%s", key, cmp.Or(hint, "; docs/reference.md lists those that can stand here"))
	b.mentionAll(n.Get(key))
	return meant
}

// likelyIn lists the hints that apply to a table of some Go type, which has some keys.
func (b *Binder) likelyIn(t reflect.Type, known []string) (fits []Likely) {
	for _, l := range slices.Concat(b.Likely, likelyAnywhere) {
		l.Key = strings.TrimPrefix(l.Key, t.Name()+".")
		if slices.Contains(known, l.Key) {
			fits = append(fits, l)
		}
	}
	return fits
}

func (b *Binder) means(l Likely, word string, t reflect.Type) bool {
	if l.Words != "" {
		return slices.Contains(strings.Fields(l.Words), word) ||
			slices.Contains(strings.Fields(l.Words), strings.TrimSuffix(word, "s"))
	}
	fields := b.Fields(t)
	inner := fields[slices.IndexFunc(fields, func(f Field) bool { return f.Key == l.Key })].Type
	for inner.Kind() == reflect.Pointer || inner.Kind() == reflect.Slice || inner.Kind() == reflect.Map {
		inner = inner.Elem()
	}
	return inner.Kind() == reflect.Struct && b.hasKey(inner, word)
}

func (b *Binder) hasKey(t reflect.Type, key string) bool {
	return slices.ContainsFunc(b.Fields(t), func(f Field) bool { return f.Key == key })
}

// elsewhere returns a hint for a key that belongs to other kinds of entry, or "".
func (b *Binder) elsewhere(key string, t reflect.Type, written string) string {
	var kinds []string
	for _, kind := range b.kinds {
		if b.hasKey(kind.Type, key) && kind.Type != t {
			kinds = append(kinds, kind.Name)
		}
	}
	if kinds == nil {
		return ""
	}
	return fmt.Sprintf("; it is a key of %s entries, and cannot stand here. For example: %s under [%s.ID]",
		text.And(kinds[:min(len(kinds), 3)]), written, kinds[0])
}

// mentionAll marks every word in a value as used, so that a value which could not be bound causes no warning of an
// unused entry.
func (b *Binder) mentionAll(n *Node) {
	b.Mention(n.Str)
	for _, item := range n.Items {
		b.mentionAll(item)
	}
	for _, key := range n.Keys {
		b.mentionAll(n.Get(key))
	}
}

// misfiled reports whether an entry with some id has been refused already, for its kind or its spelling.
func (b *Binder) misfiled(id string, kinds []string) bool {
	for _, kind := range b.Set.Root.Keys {
		entries := b.Set.Root.Get(kind)
		if b.refused[kind] && entries.Get(id) != nil ||
			!b.Many() && slices.Contains(kinds, kind) && slices.ContainsFunc(entries.Keys, func(key string) bool {
				return !text.IsID(key) && text.Fold(key) == text.Fold(id)
			}) {
			return true
		}
	}
	return false
}
