package pack

import (
	"slices"
	"strings"
)

// A merger turns each entry's layers (its definition, then its patches) into one
// table. The same rule serves every kind.
type merger struct {
	*Set
	faults *Faults
	layers map[string][]*Node // By KIND.ID.
	ids    map[string][]string
	merged map[string]*Node
	trail  []string // The entries being merged, to catch a loop of likes.
	values int      // The size of all that is merged.
}

// openEntry belongs to no pack, so any pack may patch it, whatever that extends.
const openEntry = "rules.phrases"

// maxMerged is the most values that all entries may have together, counting those that each takes through `like`.
const maxMerged = 2_000_000

// merge merges every entry. It reports false if the entries are too large to go on with.
func (s *Set) merge(faults *Faults) bool {
	s.Root = NewTable(s.Game().Pos())
	s.removed = map[string]Pos{}
	s.copied = map[string]bool{}
	s.owners = map[string]*Pack{}
	s.replacing = map[replacement]bool{}
	s.namesakes = map[string][]string{}
	m := merger{
		Set: s, faults: faults, layers: map[string][]*Node{}, ids: map[string][]string{}, merged: map[string]*Node{},
	}
	for _, p := range s.Packs {
		for _, item := range p.node.Get("remove").Each() {
			m.remove(item)
		}
		s.claimIDs(p)
		for _, root := range p.roots {
			m.each(root.Without("patch"), "", m.define)
		}
		for _, root := range p.roots {
			if patches := root.Get("patch"); patches != nil {
				m.each(patches, "patch.", m.patch)
			}
		}
	}
	for _, kind := range s.Root.Keys {
		for _, id := range m.ids[kind] {
			if _, gone := s.removed[kind+"."+id]; gone {
				continue
			}
			entry := m.entry(kind, id)
			s.Root.Get(kind).Set(id, entry)
			m.values += entry.size()
			if m.values > maxMerged {
				faults.Addf(entry.Pos,
					"there are too many values, with those that entries take by like; the limit is 2,000,000")
				return false
			}
		}
	}
	return true
}

// each visits the entries of a file, or of its [patch] table.
func (m *merger) each(root *Node, prefix string, visit func(kind, id string, entry *Node)) {
	if root.Type != Table {
		m.faults.Addf(root.Pos, "a patch is written under a heading [patch.KIND.ID]")
	}
	for _, written := range root.Keys {
		entries := root.Get(written)
		kind := m.Resolve(RecordKind, written, entries.File.Pack)
		if entries.Type != Table {
			m.faults.Addf(entries.Pos, "%q needs a heading with an id and single brackets, such as [%sKIND.ID]", kind,
				prefix)
			continue
		}
		if m.Root.Get(kind) == nil && prefix == "" {
			m.Root.Set(kind, NewTable(entries.Pos))
		}
		for _, id := range entries.Keys {
			if entry := entries.Get(id); entry.Type == Table {
				if prefix == "" {
					checkID(id, entry.Pos, m.faults)
				}
				m.checkMeaning(kind, id, entry.Pos)
				visit(kind, m.Resolve(kind, id, entry.File.Pack), entry)
			} else {
				m.faults.Addf(entry.Pos,
					"%q belongs to an entry, under a heading with an id and single brackets: [%s%s.ID]", id, prefix,
					kind)
			}
		}
	}
}

func (m *merger) define(kind, id string, entry *Node) {
	key := kind + "." + id
	if _, gone := m.removed[key]; gone {
		delete(m.removed, key)
	} else if key == openEntry && m.layers[key] != nil {
		m.layers[key] = append(m.layers[key], entry)
		return
	} else if layers := m.layers[key]; layers != nil && !slices.ContainsFunc(layers, func(layer *Node) bool {
		return !continues(layer, entry)
	}) {
		m.layers[key] = append(layers, entry)
		slices.SortStableFunc(m.layers[key], func(a, b *Node) int { return len(ownKeys(b)) - len(ownKeys(a)) })
		return
	} else if layers != nil {
		m.faults.Addf(entry.Pos, "%s is already defined at %s; to change it, write [patch.%s]", key, layers[0].Pos, key)
		return
	} else {
		m.ids[kind] = append(m.ids[kind], id)
	}
	m.layers[key] = []*Node{entry}
	m.owners[key] = entry.File.Pack
}

// continues reports whether two files of a pack hold parts of one entry, such as its rooms. That is so if one of them
// has only tables, and no key is set in both.
func continues(a, b *Node) bool {
	return a.File.Pack == b.File.Pack && len(a.Keys) > 0 && len(b.Keys) > 0 &&
		min(len(ownKeys(a)), len(ownKeys(b))) == 0 && !overlap(a, b, 2)
}

// ownKeys lists the keys of a table that are not tables themselves.
func ownKeys(n *Node) []string {
	return slices.DeleteFunc(slices.Clone(n.Keys), func(key string) bool { return n.Get(key).Type == Table })
}

// overlap reports whether two tables have the same key, some levels down.
func overlap(a, b *Node, depth int) bool {
	return depth == 0 || a.Type != Table || b.Type != Table || isRows(a) ||
		slices.ContainsFunc(a.Keys, func(key string) bool {
			return b.Get(key) != nil && overlap(a.Get(key), b.Get(key), depth-1)
		})
}

func (m *merger) patch(kind, id string, patch *Node) {
	key := kind + "." + id
	if key == openEntry {
		if m.Root.Get(kind) == nil {
			m.Root.Set(kind, NewTable(patch.Pos))
		}
		m.define(kind, id, patch)
	} else if m.exists(kind, id, patch.Pos, "patch") {
		m.layers[key] = append(m.layers[key], patch)
	}
}

func (m *merger) remove(item *Node) {
	kind, id, dotted := strings.Cut(item.Str, ".")
	if !dotted {
		m.faults.Addf(item.Pos, `say which kind of entry to remove, as "KIND.%s"`, item.Str)
		return
	}
	m.checkMeaning(kind, id, item.Pos)
	id = m.Resolve(kind, id, item.File.Pack)
	if _, gone := m.removed[kind+"."+id]; gone || !m.exists(kind, id, item.Pos, "remove") {
		return
	}
	m.removed[kind+"."+id] = item.Pos
	for _, layer := range m.layers[kind+"."+id] {
		m.checkRivals(layer, item, kind+"."+id)
	}
}

// exists checks that an entry exists, and that the pack which is being read may change it.
func (m *merger) exists(kind, id string, at Pos, verb string) bool {
	key := kind + "." + id
	removedAt, gone := m.removed[key]
	switch owner := m.owners[key]; {
	case m.Unread(kind, id):
	case gone:
		m.faults.Addf(at, "cannot %s %s: it was removed at %s", verb, key, removedAt)
	case m.ids[kind] == nil:
		m.faults.Addf(at, "cannot %s %s: there is no kind %q%s", verb, key, kind, m.hint(kind, m.Root.Keys))
	case owner == nil:
		m.faults.Addf(at, "cannot %s %s: there is no such %s%s", verb, key, kind, m.hint(id, m.ids[kind]))
	case !at.File.Pack.Sees(owner):
		m.faults.Addf(at, "cannot %s %s: add its pack %q to extends", verb, key, owner.ID)
	default:
		return true
	}
	return false
}

func (m *merger) hint(typed string, known []string) string {
	return m.faults.Hint(typed, func() []string { return known })
}

func (m *merger) entry(kind, id string) *Node {
	key := kind + "." + id
	if entry := m.merged[key]; entry != nil {
		return entry
	}
	layers := m.layers[key]
	var like *Node
	for _, layer := range layers {
		if layer.Get("like") != nil {
			like = layer.Get("like")
		}
	}
	m.trail = append(m.trail, key)
	entry := m.model(kind, like)
	m.trail = m.trail[:len(m.trail)-1]
	for _, layer := range layers {
		entry = m.over(entry, layer.Without("like"), key)
	}
	entry.Pos = layers[0].Pos
	m.merged[key] = entry
	return entry
}

// model returns the entry that a `like` key names, or nil.
func (m *merger) model(kind string, like *Node) *Node {
	if like == nil {
		return nil
	}
	m.checkMeaning(kind, like.Str, like.Pos)
	id := m.Resolve(kind, like.Str, like.File.Pack)
	key := kind + "." + id
	switch {
	case like.Type != String:
		m.faults.Addf(like.Pos, "like takes the id of another %s, in quotes", kind)
	case m.Unread(kind, like.Str):
	case m.layers[key] == nil:
		m.faults.Addf(like.Pos, "there is no %s %q to be like%s", kind, like.Str, m.hint(like.Str, m.ids[kind]))
	case slices.Contains(m.trail, key):
		m.faults.Addf(like.Pos, "like goes round in a loop: %s; spell one of them out",
			strings.Join(append(m.trail, key), " → "))
	case len(m.trail) > maxDepth:
		m.faults.Addf(like.Pos, "too many entries are each like the next; the limit is %d", maxDepth)
	default:
		m.copied[key] = true
		if model := m.entry(kind, id); m.owners[key] == like.File.Pack {
			return model
		}
		return m.entry(kind, id).Without("page", "rulings", "aka") // Those speak of another's book.
	}
	like.File.damaged = true
	return nil
}
