package pack

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"norn/interp/core/text"
)

// A Head is what every entry knows about itself. A kind's type embeds it.
type Head struct {
	Kind, ID string
	Pack     *Pack // The pack that defined the entry.
	Node     *Node // The entry as merged.

	key string
}

// Heading returns the head of any entry.
func (h *Head) Heading() *Head { return h }

// Key returns "KIND.ID".
func (h *Head) Key() string {
	if h.key == "" {
		return h.Kind + "." + h.ID
	}
	return h.key
}

// A Headed is a pointer to an entry of any kind, as the loader knows it: a struct that embeds a Head.
type Headed interface{ Heading() *Head }

// A Kind is one kind of entry, written [NAME.ID].
type Kind struct {
	Name, Doc string
	Type      reflect.Type
	Entries   []Headed // In the order defined.
	// Needed is set for a kind whose entries do nothing unless something names them.
	Needed bool
	// InRows says whether a row may name its entries.
	InRows InRows
	// Extra lists keys that the kind's owner reads for itself.
	Extra []string
	byID  map[string]Headed
	// byTag is made on first use, which may be by any of several games at once.
	byTag    map[string][]Headed
	indexing sync.Once
}

// InRows says whether a table's row can name the entries of a kind by a bare id.
type InRows uint8

// A bare id is looked for among the usual kinds first.
const (
	NeverInRows InRows = iota
	UsualInRows
	RareInRows
)

// Get returns the entry with that id, or nil.
func (k *Kind) Get(id string) Headed { return k.byID[id] }

// IDs lists the ids of the entries.
func (k *Kind) IDs() []string {
	return text.Each(k.Entries, func(e Headed) string { return e.Heading().ID })
}

// A Shelf holds all the entries of one kind, as their own Go type.
type Shelf[T any] struct {
	*Kind
	All []*T
}

// Get returns the entry with that id, or nil.
func (s Shelf[T]) Get(id string) *T {
	entry, _ := any(s.byID[id]).(*T)
	return entry
}

// Declare adds a kind and makes its entries, still empty, so that entries can
// name each other in any order. BindAll fills them.
func Declare[T any, P interface {
	*T
	Headed
}](b *Binder, name, doc string) Shelf[T] {
	shelf := Shelf[T]{Kind: &Kind{Name: name, Doc: doc, Type: reflect.TypeFor[T](), byID: map[string]Headed{}}}
	b.kinds = append(b.kinds, shelf.Kind)
	b.byType[shelf.Type] = shelf.Kind
	if nodes := b.Set.Root.Get(name); nodes != nil {
		for _, id := range nodes.Keys {
			entry := P(new(T))
			*entry.Heading() = Head{
				Kind: name, ID: id, Pack: b.Set.owner(name, id), Node: nodes.Get(id), key: name + "." + id,
			}
			shelf.byID[id] = entry
			shelf.Entries = append(shelf.Entries, entry)
			shelf.All = append(shelf.All, entry)
		}
	}
	return shelf
}

// Kinds lists the declared kinds.
func (b *Binder) Kinds() []*Kind { return b.kinds }

// Kind returns the kind with that name, or nil.
func (b *Binder) Kind(name string) *Kind {
	if i := slices.IndexFunc(b.kinds, func(k *Kind) bool { return k.Name == name }); i >= 0 {
		return b.kinds[i]
	}
	return nil
}

// KindOf returns the kind whose entries have type t, or nil.
func (b *Binder) KindOf(t reflect.Type) *Kind { return b.byType[t] }

// BindAll fills every entry. It reports each kind of entry that nobody has declared, except the kinds that the caller
// binds itself.
func (b *Binder) BindAll(elsewhere ...string) {
	known := append(text.Each(b.kinds, func(k *Kind) string { return k.Name }), elsewhere...)
	b.refused = map[string]bool{}
	for _, name := range b.Set.Root.Keys {
		if !slices.Contains(known, name) {
			b.refused[name] = true
			b.mentionAll(b.Set.Root.Get(name))
			b.Addf(b.Set.Root.At(name), "unknown kind of entry %q%s", name, b.otherKind(name, append(known, "patch")))
		}
	}
	for _, kind := range b.kinds {
		for _, entry := range kind.Entries {
			b.bindStruct(entry.Heading().Node, reflect.ValueOf(entry).Elem(), append(kind.Extra, "like")...)
		}
	}
}

// CheckAll runs the checks that were put off.
func (b *Binder) CheckAll() {
	for i := 0; i < len(b.later); i++ {
		b.later[i]()
	}
	b.later = nil
}

// Find returns the entry that n names, as "ID", "PACK/ID" or "KIND.ID", among some kinds.
// If there is not exactly one, it records a fault and returns nil.
func (b *Binder) Find(n *Node, kinds ...string) Headed {
	id := n.Str
	if kind, rest, dotted := strings.Cut(id, "."); dotted && slices.Contains(kinds, kind) {
		kinds, id = []string{kind}, rest
	}
	var found []Headed
	for _, kind := range kinds {
		meanings := b.Set.meanings(kind, id, n.File.Pack)
		if meanings == nil {
			meanings = []string{id}
		}
		for _, meant := range meanings {
			if entry := b.Kind(kind).Get(meant); entry != nil {
				found = append(found, entry)
			}
		}
	}
	// An id in one pack must not become ambiguous because of an entry in a pack that extends it.
	unseen := func(e Headed) bool { return n.File.Pack != nil && !n.File.Pack.Sees(e.Heading().Pack) }
	if seen := slices.DeleteFunc(slices.Clone(found), unseen); len(seen) > 0 {
		found = seen
	}
	switch len(found) {
	case 0:
		b.notFound(n.Pos, id, kinds)
		return nil
	case 1:
		b.Use(found[0])
		return found[0]
	}
	keys := text.Each(found, func(e Headed) string {
		b.Use(e)
		if head := e.Heading(); head.Kind == found[0].Heading().Kind && head.Kind == found[1].Heading().Kind {
			return Quote(head.Pack.ID + "/" + id)
		}
		return Quote(e.Heading().Key())
	})
	b.Addf(n.Pos, "%q is ambiguous; write %s", id, text.Or(keys))
	return nil
}

func (b *Binder) notFound(at Pos, id string, kinds []string) {
	for _, kind := range kinds {
		if b.Set.Unread(kind, id) || b.misfiled(id, kinds) {
			return
		}
		if removedAt, gone := b.Set.removed[kind+"."+id]; gone {
			b.Addf(removedAt, "%s.%s is removed, but %s still names it; patch that too", kind, id, at)
			return
		}
	}
	what := "entry"
	if len(kinds) == 1 {
		what = kinds[0]
	}
	hint := b.Hint(id, func() (known []string) {
		for _, kind := range kinds {
			known = append(known, b.Kind(kind).IDs()...)
		}
		b.Mention(text.Nearest(id, known))
		return known
	})
	if hint == "" {
		hint = "; define it, or look its id up with `norn show`"
	}
	b.Addf(at, "there is no %s %q%s", what, id, hint)
}
