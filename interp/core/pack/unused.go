package pack

import (
	"slices"
	"strings"
)

// Use notes that something names an entry.
func (b *Binder) Use(e Headed) { b.used[e.Heading().Key()] = true }

// WarnUnused warns of the entries that can never come into play, because neither
// an entry nor a script of any pack names them.
func (b *Binder) WarnUnused() {
	for _, kind := range b.kinds {
		for _, entry := range kind.Entries {
			head := entry.Heading()
			library := head.Pack.Source.Bundled && !slices.Contains(b.Set.Chosen, head.Pack)
			if kind.Needed && !library && !b.Named(entry) && !b.used[BareID(head.ID)] && !b.Set.copied[head.Key()] {
				b.Warnf(head.Node.Pos, "%s is unused: nothing leads to it; name it in a row or another entry",
					head.Key())
			}
		}
	}
}

// Named reports whether an entry or a script of any pack leads to an entry. A word that
// is only mentioned does not.
func (b *Binder) Named(e Headed) bool {
	head := e.Heading()
	invited := func(tag *Node) bool { return b.Set.Invites(tag.Str) && b.Quoted(tag.Str) }
	return b.used[head.Key()] || b.Quoted(BareID(head.ID)) || b.Quoted(head.Key()) ||
		b.Quoted(head.Pack.ID+"/"+BareID(head.ID)) || slices.ContainsFunc(head.Node.Get("tags").Each(), invited)
}

// Quoted reports whether a word stands in quotes in a script, or in any params.
func (b *Binder) Quoted(word string) bool {
	if b.quoted == nil {
		b.quoted = b.Set.quotedWords()
	}
	return b.quoted[word]
}

// quotedWords returns the strings in scripts and in params, any of which may be an id.
func (s *Set) quotedWords() map[string]bool {
	quoted := map[string]bool{}
	for _, p := range s.Packs {
		for _, file := range p.Lua {
			if file != nil {
				for word := range strings.FieldsFuncSeq(file.Text, func(r rune) bool { return r == '"' || r == '\'' }) {
					quoted[word] = true
				}
			}
		}
	}
	var walk func(n *Node, inParams bool)
	walk = func(n *Node, inParams bool) {
		if inParams && n.Type == String {
			quoted[n.Str] = true
		}
		for _, item := range n.Items {
			walk(item, inParams)
		}
		for key, field := range n.fields {
			walk(field, inParams || key == "params")
		}
	}
	walk(s.Root, false)
	return quoted
}

// OnlyModel reports whether an entry exists only for others to name in `like`, or is in the base pack and unused by the
// game.
func (b *Binder) OnlyModel(e Headed) bool {
	head := e.Heading()
	return !b.used[head.Key()] && (b.Set.copied[head.Key()] || !head.Pack.Sees(b.Set.Game()))
}

// Mention notes that a word is used where it may stand for an entry of any kind.
func (b *Binder) Mention(word string) { b.used[word] = true }
