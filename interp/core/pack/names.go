package pack

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"norn/interp/core/text"
)

// Packs that do not extend each other may each define an entry with the same id. The entry that is loaded first keeps
// the id, and each later one has the id "PACK/ID". A save lists its packs in the order of loading, and a pack that is
// added goes last, so an id in a save keeps its owner.

// The kinds of entry that this package must know of. The id of a record is the name of a new kind, a tag is a word that
// lists may ask for, and there is only one of each section of the rules.
const (
	RecordKind = "record"
	TagKind    = "tag"
	RulesKind  = "rules"
)

// BareID returns an id without any pack before it.
func BareID(id string) string { return id[strings.LastIndex(id, "/")+1:] }

// Resolve returns the id of the entry that a pack means by a word, which is "ID" or "PACK/ID". The pack may be nil. If
// no entry is meant, the word is returned as it is.
func (s *Set) Resolve(kind, word string, from *Pack) string {
	if ids := s.meanings(kind, word, from); len(ids) > 0 {
		return ids[0]
	}
	return word
}

// meanings lists the ids that a word may mean, if those are not just the word itself. There are several if a pack
// extends more than one pack with such an entry.
func (s *Set) meanings(kind, word string, from *Pack) (ids []string) {
	if packID, id, qualified := strings.Cut(word, "/"); qualified {
		if owner := s.owner(kind, id); owner != nil && owner.ID == packID {
			return []string{id}
		}
		return nil
	}
	if len(s.namesakes) == 0 || from == nil {
		return nil
	}
	for _, id := range s.namesakes[kind+"."+word] {
		if from.Sees(s.owner(kind, id)) {
			ids = append(ids, id)
		}
	}
	return ids
}

// checkMeaning records a fault if a word could mean the entries of several packs.
func (m *merger) checkMeaning(kind, word string, at Pos) {
	if ids := m.meanings(kind, word, at.File.Pack); len(ids) > 1 {
		words := text.Each(ids, func(id string) string { return Quote(m.owner(kind, id).ID + "/" + word) })
		m.faults.Addf(at, "%q is ambiguous; write %s", word, text.Or(words))
	}
}

// ResolveAmong resolves a word that may be an id of any of some kinds, or a tag. With no kinds, it tries them all.
func (s *Set) ResolveAmong(kinds []string, word string, from *Pack) string {
	if len(s.namesakes) == 0 && !strings.Contains(word, "/") {
		return word
	}
	if kinds == nil {
		kinds = s.Root.Keys
	}
	for _, kind := range kinds {
		if id := s.Resolve(kind, word, from); id != word {
			return id
		}
	}
	return word
}

// WordFor returns the word by which a pack names an entry. It undoes Resolve.
func (s *Set) WordFor(e *Head, from *Pack) string {
	id := BareID(e.ID)
	switch {
	case len(s.namesakes) == 0 || e.Pack == nil:
		return e.ID
	case s.Resolve(e.Kind, id, from) == e.ID:
		return id
	}
	return e.Pack.ID + "/" + id
}

// claimIDs gives an id of its own to each entry of a pack that an unrelated one has defined too.
func (s *Set) claimIDs(p *Pack) {
	for _, root := range p.roots {
		for _, kind := range root.Keys {
			for _, id := range root.Get(kind).Keys {
				s.claimID(s.Resolve(RecordKind, kind, p), id, p)
			}
		}
	}
}

func (s *Set) claimID(kind, id string, p *Pack) {
	key := kind + "." + id
	owner := s.owner(kind, s.Resolve(kind, id, p))
	if owner == nil || p.Sees(owner) || kind == RulesKind {
		return
	}
	if s.namesakes[key] == nil {
		s.namesakes[key] = []string{id}
	}
	own := p.ID + "/" + id
	s.namesakes[key] = append(s.namesakes[key], own)
	s.owners[kind+"."+own] = p
}

// Tagged lists the entries of some kinds that have a tag, in the order loaded. An entry's id counts as a tag, unless
// that entry is a model for others.
func (b *Binder) Tagged(tag string, kinds ...string) (found []Headed) {
	for _, kind := range kinds {
		found = append(found, b.Kind(kind).withTag(b.Set, tag)...)
	}
	slices.SortStableFunc(found, func(x, y Headed) int {
		first, second := x.Heading(), y.Heading()
		return cmp.Or(first.Pack.Order-second.Pack.Order, cmp.Compare(first.Node.File.Path, second.Node.File.Path),
			first.Node.Line-second.Node.Line)
	})
	return found
}

func (k *Kind) withTag(s *Set, tag string) []Headed {
	k.indexing.Do(func() {
		k.byTag = map[string][]Headed{}
		for _, entry := range k.Entries {
			head := entry.Heading()
			tags := append(text.Each(head.Node.Get("tags").Each(), (*Node).Word), head.ID)
			for _, tag := range slices.Compact(slices.Sorted(slices.Values(tags))) {
				if tag != head.ID || !s.copied[head.Key()] {
					k.byTag[tag] = append(k.byTag[tag], entry)
				}
			}
		}
	})
	return k.byTag[tag]
}

// Expand returns what one item of a list stands for: itself if it is an id, and otherwise the KIND.ID of every entry
// of some kinds that has it as a tag. An item that is neither is returned as it is, for Find to report.
func (b *Binder) Expand(item *Node, kinds ...string) []*Node {
	if item.Type != String || b.IsID(item.Str, item.File.Pack, kinds...) {
		return []*Node{item}
	}
	tagged := b.Tagged(item.Str, kinds...)
	if len(tagged) == 0 && !b.Set.Invites(item.Str) {
		return []*Node{item}
	}
	items := make([]*Node, len(tagged))
	for i, entry := range tagged {
		head := entry.Heading()
		items[i] = &Node{Pos: item.Pos, Type: String, Str: head.Kind + "." + head.Pack.ID + "/" + BareID(head.ID)}
	}
	return items
}

// IsID reports whether a word in a list means one entry, as it does whenever there is such an entry. But a declared tag
// stays a tag if the entry of that name is a stranger's, or is the model that others copy.
func (b *Binder) IsID(word string, from *Pack, kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool {
		entry := b.Kind(kind).Get(b.Set.Resolve(kind, word, from))
		if entry == nil || !b.Set.Invites(word) {
			return entry != nil
		}
		head := entry.Heading()
		return (from == nil || from.Sees(head.Pack)) && !b.Set.copied[head.Key()]
	})
}

// Invites reports whether a pack has declared a tag, so that lists may ask for it before anything has it.
func (s *Set) Invites(tag string) bool { return s.Root.Get(TagKind).Get(tag) != nil }

// A Lister is a Reader that names an entry. A list of such values also takes a tag.
type Lister interface {
	// Kinds lists the kinds of entry that it can name.
	Kinds(b *Binder) []string
}

// expandAll returns the items of a list of some type, with each tag replaced by the entries that have it, except those
// that a patch has taken out.
func (b *Binder) expandAll(list *Node, element reflect.Type) (items []*Node) {
	var kinds []string
	if lister, is := reflect.TypeAssert[Lister](reflect.New(element)); is {
		kinds = lister.Kinds(b)
	} else if element.Kind() == reflect.Pointer && b.byType[element.Elem()] != nil {
		kinds = []string{b.byType[element.Elem()].Name}
	} else {
		return list.Each()
	}
	for _, item := range list.Each() {
		items = append(items, slices.DeleteFunc(b.Expand(item, kinds...), func(n *Node) bool {
			isSame := func(other *Node) bool { return other.Str == BareID(n.Str) }
			return n != item && (slices.ContainsFunc(list.Removed, isSame) ||
				slices.ContainsFunc(list.Each(), func(other *Node) bool { return other != item && isSame(other) }))
		})...)
	}
	return items
}
