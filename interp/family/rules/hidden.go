package rules

import (
	"slices"
	"strings"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// MarkKey returns the key that stands for a mark in Content.Hidden.
func MarkKey(mark string) string { return "mark." + mark }

// ActionKey returns the key that stands in Content.Hidden for what an action leads to.
func ActionKey(owner *game.Entry, id string) string { return owner.Key() + ".actions." + id }

// InBook reports whether a node was written by the game's own pack or its base, which players may read in full.
func (r *Rules) InBook(n *pack.Node) bool {
	return n.File.Pack == nil || r.Content.Game().Sees(n.File.Pack)
}

// hide works out what players know only once the party has met it. The game's own pack hides only its secret choices.
// Any other hides its rooms, its events, what its choices lead to, and every entry that appears only in those.
func (r *Rules) hide(entries []game.Described) {
	r.hiddenByWord = map[string][]string{}
	for _, entry := range entries {
		r.hideParts(entry)
	}
	web := r.weave()
	for _, entry := range web.hideable {
		if !web.open[entry] {
			r.addHidden(entry.Heading().Key(), pack.BareID(entry.Heading().ID), web.learntWith[entry]...)
		}
	}
}

// addHidden hides the entry, room, choice or mark with a key. word is how a pack names it.
func (r *Rules) addHidden(key, word string, learntWith ...string) {
	if _, listed := r.Content.Hidden[key]; !listed {
		r.Content.Hidden[key] = learntWith
		r.hiddenByWord[word] = append(r.hiddenByWord[word], key)
		r.hiddenByWord[key] = []string{key}
	}
}

// hideParts hides a room, a quest's later steps, and the choices and marks in an entry's effects. It also records their
// keys.
func (r *Rules) hideParts(entry game.Described) {
	e := entry.About()
	if _, isRoom := entry.(*Room); isRoom {
		r.Content.AddPart(e.Key())
		if !r.InBook(e.Node) {
			r.addHidden(e.Key(), e.ID)
		}
	}
	if quest, isQuest := entry.(*Quest); isQuest {
		for i := range quest.Steps {
			key := quest.StepKey(quest.Steps[i].ID)
			r.Content.AddPart(key)
			if i > 0 && !r.InBook(e.Node) {
				r.Content.Hidden[key] = nil
			}
		}
	}
	if c := CarrierOf(entry); c != nil && r.isRoom(c) {
		for _, a := range c.actions {
			if !r.InBook(a.node) {
				r.Content.Hidden[ActionKey(e, a.ID)] = nil
			}
		}
	}
	for _, owned := range EffectsOf(entry) {
		owned.Walk(r.hideEffect)
	}
}

func (r *Rules) hideEffect(e *Effect) {
	for _, choice := range e.Options {
		r.Content.AddPart(choice.Key)
		if choice.Secret || !r.InBook(choice.node) {
			r.Content.Hidden[choice.Key] = nil
		}
	}
	for _, mark := range e.Mark {
		if !r.InBook(e.node.Get("mark")) {
			r.addHidden(MarkKey(mark), mark)
		}
	}
}

// Spoils reports whether a rule names anything that its reader does not know of. The rule's choices are not looked at.
func (r *Rules) Spoils(rule *pack.Node, knows func(key string) bool) (spoils bool) {
	eachWord(rule, nil, func(word string, n *pack.Node, path []string) {
		if slices.Contains(path, "choices") || r.InBook(n) {
			return
		}
		spoils = spoils || slices.ContainsFunc(r.hiddenByWord[word], func(key string) bool { return !knows(key) })
	})
	return spoils
}

// prose lists the keys whose values are for reading, and so name nothing.
var prose = strings.Fields("name text say chronicle question closed reason " +
	"label why warning aka tags original icon image")

// eachWord visits every word under a node that could be an id, with the keys that lead down to it.
func eachWord(n *pack.Node, path []string, visit func(word string, n *pack.Node, path []string)) {
	if n.Type == pack.String {
		word, _, _ := strings.Cut(n.Str, " ") // A reaction may have an amount.
		visit(word, n, path)
	}
	for _, item := range n.Items {
		eachWord(item, path, visit)
	}
	for _, key := range n.Keys {
		if len(path) > 0 && (path[len(path)-1] == "prices" || path[len(path)-1] == "hires") {
			visit(key, n.Get(key), path)
		} else if !slices.Contains(prose, key) {
			eachWord(n.Get(key), append(path, key), visit)
		}
	}
}

// A web records which entries name which others, among the packs other than the game's own.
type web struct {
	rules *Rules
	// hideable lists the entries that could be hidden, and byWord finds them by id or key.
	hideable []game.Described
	byWord   map[string][]game.Described
	// named holds the entries that appear anywhere, and open those that a player may know from the start.
	named, open map[game.Described]bool
	// shows maps an entry to the entries that it names openly. learntWith maps it to the keys of the entries that are
	// part of it.
	shows      map[game.Described][]game.Described
	learntWith map[game.Described][]string
}

// weave builds the web, and works out which entries a player may know from the start.
func (r *Rules) weave() *web {
	w := &web{
		rules:      r,
		byWord:     map[string][]game.Described{},
		named:      map[game.Described]bool{},
		open:       map[game.Described]bool{},
		shows:      map[game.Described][]game.Described{},
		learntWith: map[game.Described][]string{},
	}
	entries := r.Content.Entries()
	for _, entry := range entries {
		if e := entry.Heading(); r.canHide(entry) {
			w.hideable = append(w.hideable, entry)
			words := append([]string{pack.BareID(e.ID), e.Pack.ID + "/" + pack.BareID(e.ID)}, entry.About().Tags...)
			for _, word := range words {
				w.byWord[word] = append(w.byWord[word], entry)
			}
			w.byWord[e.Key()] = []game.Described{entry}
		}
	}
	if w.hideable == nil {
		return w
	}
	for _, entry := range entries {
		w.read(entry, entry.Heading().Node)
	}
	if sections := r.Content.Root.Get("rules"); sections != nil {
		w.read(&r.World, sections)
	}
	w.reveal(&r.World)
	for _, entry := range entries {
		appears := w.named[entry] || r.Content.Binder.Quoted(pack.BareID(entry.Heading().ID))
		if !r.canHide(entry) || !appears {
			w.reveal(entry)
		}
	}
	return w
}

// canHide reports whether an entry is one that the party could have yet to meet.
func (r *Rules) canHide(entry game.Described) bool {
	if r.Content.Game().Sees(entry.Heading().Pack) {
		return false
	}
	switch entry := entry.(type) {
	case *Item:
		return !entry.ForSale()
	case *Class:
		return !entry.IsPlayable()
	case *Dungeon:
		return entry.Region == nil
	case *Event, *Monster, *Quest, *Town, *Trait, *Shape, *Reaction, *Cause, *Phase, *game.Table:
		return true
	}
	return false
}

// read notes the entries that one entry names.
func (w *web) read(from game.Described, node *pack.Node) {
	eachWord(node, nil, func(word string, n *pack.Node, path []string) {
		under := func(keys ...string) bool {
			return slices.ContainsFunc(path, func(key string) bool { return slices.Contains(keys, key) })
		}
		for _, entry := range w.byWord[word] {
			if under("when", "unless") || entry == from || n.File.Pack == nil ||
				!n.File.Pack.Sees(entry.Heading().Pack) {
				continue
			}
			w.named[entry] = true
			if !under("choices", "rooms", "every_room", "door", "shapes", "entrances") {
				w.shows[from] = append(w.shows[from], entry)
			}
			if slices.Contains([]string{"traits", "members", "reactions", "gear"}, path[0]) {
				w.learntWith[from] = append(w.learntWith[from], entry.Heading().Key())
			}
		}
	})
}

// reveal marks an entry as known from the start, with every entry that it names openly. An event is never so marked.
func (w *web) reveal(entry game.Described) {
	if _, isEvent := entry.(*Event); w.open[entry] || isEvent && w.rules.canHide(entry) {
		return
	}
	w.open[entry] = true
	for _, shown := range w.shows[entry] {
		w.reveal(shown)
	}
}
