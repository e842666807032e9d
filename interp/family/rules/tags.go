package rules

import (
	"slices"

	"norn/interp/core/game"
	"norn/interp/core/pack"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// A tagSet knows every id and tag of some content, so that a misspelt tag in a condition is a fault, and not just a
// condition that never holds.
type tagSet struct {
	content *game.Content
	byKind  map[string][]string
	known   map[[2]string]bool
	all     map[string]bool
	// rooms lists the written rooms that have each id.
	rooms map[string][]*Room
}

// tags returns the content's tags. It is first called while loading, once all is bound.
func (r *Rules) tags() *tagSet {
	if r.tagSet != nil {
		return r.tagSet
	}
	t := &tagSet{
		content: r.Content,
		known:   map[[2]string]bool{},
		all:     map[string]bool{},
		rooms:   map[string][]*Room{},
		byKind: map[string][]string{
			r.Items.Name:   {Unarmed},
			r.Regions.Name: {regionTag, HomeTag},
			r.Classes.Name: {HeroRole, AllyRole, EscortRole},
			roomKind:       {AnyTag, EntranceTag, WayOutTag, DoorTag, SecretTag, SearchedTag, LastTag, SideTripTag},
		},
	}
	for _, entry := range r.Content.Entries() {
		e := entry.About()
		t.byKind[e.Kind] = append(append(t.byKind[e.Kind], e.Tags...), e.ID)
	}
	t.addRooms(r)
	for kind, list := range t.byKind {
		for _, tag := range list {
			t.known[[2]string{kind, tag}] = true
			t.all[tag] = true
		}
	}
	r.tagSet = t
	return t
}

// roomKind stands for the rooms, shapes and dungeons that a condition's key `room` can name.
const roomKind = "room or dungeon"

func (t *tagSet) addRooms(r *Rules) {
	tags := slices.Concat(t.byKind[roomKind], t.byKind[r.Dungeons.Name], t.byKind[r.Shapes.Name])
	for _, d := range r.Dungeons.All {
		for id, room := range d.Rooms {
			tags = append(append(tags, id), room.Tags...)
			t.rooms[id] = append(t.rooms[id], room)
		}
	}
	var gained func(n *pack.Node)
	gained = func(n *pack.Node) {
		for _, key := range n.Keys {
			gained(n.Get(key))
			if key == "tag_room" {
				tags = append(tags, text.Each(n.Get(key).Each(), (*pack.Node).Word)...)
			}
		}
		for _, item := range n.Items {
			gained(item)
		}
	}
	if len(r.Dungeons.All) > 0 {
		gained(r.Content.Root)
	}
	t.byKind[roomKind] = tags
}

// has reports whether an entry of some kinds may have a tag that a pack names. The
// base pack speaks of tags that only some games use, so its own are taken on trust.
func (t *tagSet) has(from *pack.Pack, tag string, kinds ...string) bool {
	return from.Engine || slices.ContainsFunc(kinds, func(kind string) bool { return t.known[[2]string{kind, tag}] }) ||
		t.excused(tag) || t.content.Invites(tag)
}

// marksItems reports whether a pack, or one that it extends, gives an item or a trait a word as its id or a tag.
func (t *tagSet) marksItems(from *pack.Pack, word string) bool {
	isGiven := func(tag *pack.Node) bool { return tag.Str == word && from.Sees(tag.File.Pack) }
	for _, kind := range []string{"item", "trait"} {
		for _, entry := range t.content.Binder.Kind(kind).Entries {
			e := entry.Heading()
			if e.ID == word && from.Sees(e.Pack) || slices.ContainsFunc(e.Node.Get("tags").Each(), isGiven) {
				return true
			}
		}
	}
	return false
}

// excused reports whether a tag is the id of an entry that was removed or could not be read.
func (t *tagSet) excused(tag string) bool {
	c := t.content
	return slices.ContainsFunc(c.Binder.Kinds(), func(k *pack.Kind) bool {
		return c.Unread(k.Name, tag) || c.Removed(k.Name, tag)
	})
}

func (t *tagSet) list(kinds ...string) (all []string) {
	for kind, tags := range t.byKind {
		if kinds == nil || slices.Contains(kinds, kind) {
			all = append(all, tags...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

// takesKinds lists the keys that name items by kind, as well as by id or tag.
var takesKinds = []string{"take", "without", "carries", "holding"}

// check checks the tags under a key of a table, which may be nil.
func (t *tagSet) check(b *pack.Binder, n *pack.Node, key string, kinds ...string) {
	t.checkWords(b, n, key, n.Get(key).Each(), kinds)
}

// checkKeys is check for a key whose value is a table that is keyed by tags.
func (t *tagSet) checkKeys(b *pack.Binder, n *pack.Node, key string, kinds ...string) {
	table := n.Get(key)
	if table == nil {
		return
	}
	var words []*pack.Node
	for _, tag := range table.Keys {
		words = append(words, &pack.Node{Pos: table.At(tag), Type: pack.String, Str: tag})
	}
	t.checkWords(b, n, key, words, kinds)
}

func (t *tagSet) checkWords(b *pack.Binder, n *pack.Node, key string, words []*pack.Node, kinds []string) {
	for _, item := range words {
		tag := b.Set.ResolveAmong(kinds, item.Str, item.File.Pack)
		b.Mention(pack.BareID(tag))
		if item.Type != pack.String || t.has(item.File.Pack, tag, kinds...) ||
			slices.Contains(takesKinds, key) && slices.Contains(itemKinds(), tag) {
			continue
		}
		report := b.Addf
		if n.File.Pack.Engine {
			report = b.Warnf // A pack that patches one of the base's conditions so must go on loading.
		}
		report(item.Pos, "no %s has the id or tag %q%s", text.Or(kinds), tag, b.Hint(tag, func() []string {
			return t.list(kinds...)
		}))
	}
}

// KnowsTag reports whether a script of some pack may name an id or a tag. The game's own
// scripts are taken on trust, since homebrew may have removed all that had one of their tags.
func (r *Rules) KnowsTag(tag string, by *script.Script) bool {
	if r.tagSet.all[tag] || r.Content.Invites(tag) {
		return true
	}
	from := r.Content.PackOf(by)
	return from.Engine || r.tagSet.excused(tag) || from.Game && len(r.Content.Packs) > from.Order+1
}

// Tags lists every id and tag.
func (r *Rules) Tags() []string { return r.tagSet.list() }
