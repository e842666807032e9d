package game

import (
	"slices"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
)

// An Entry holds the keys that any entry may have.
type Entry struct {
	pack.Head
	Name     string     `toml:"name" doc:"What it is called on screen. Left out, its id with a capital."`
	Text     string     `toml:"text" doc:"Its description."`
	Tags     []string   `toml:"tags" doc:"Words by which conditions and scripts can pick it out. Its id always counts as one."`
	Aka      []string   `toml:"aka" doc:"Other names that a player may type for it."`
	Icon     Icon       `toml:"icon" doc:"Its picture in the page: one of [Norn's icons](icons.md), such as \"wolf-head\". Left out, one for its kind."`
	Image    Image      `toml:"image" doc:"A PNG, JPEG or WebP file in its pack, such as \"maps/cave.png\". It shows in the page, the book and the saga."`
	Page     int        `toml:"page" min:"1" doc:"Its page in its game's book."`
	Rulings  []*Ruling  `toml:"rulings" doc:"The rulings that apply to it."`
	Original Original   `toml:"original" doc:"Marks what is not from the book: true for the whole entry, or a list of its keys."`
	Script   ScriptName `toml:"script" doc:"A Lua file in scripts/, without .lua, that returns a table of hooks."`
	Params   *pack.Node `toml:"params" doc:"Values that its script reads as self.params."`
}

// A Described is an entry of any kind.
type Described interface {
	pack.Headed
	About() *Entry
}

// About implements Described.
func (e *Entry) About() *Entry { return e }

// MarshalText saves an entry as its id.
func (e *Entry) MarshalText() ([]byte, error) { return []byte(e.ID), nil }

// UnmarshalText makes a stand-in that has only an id, for Relink to replace.
func (e *Entry) UnmarshalText(id []byte) error {
	e.ID = string(id)
	return nil
}

// Relink replaces a stand-in from a save with the entry itself. If the packs no
// longer have that, it leaves nil and notes the loss in g.Missing.
func Relink[T any, P interface {
	*T
	pack.Headed
}](g *Game, shelf pack.Shelf[T], entry *P) {
	if *entry == nil {
		return
	}
	id := (*entry).Heading().ID
	*entry = shelf.Get(g.Content.Renamed(shelf.Name, id))
	if *entry == nil {
		g.NoteMissing(shelf.Name, id)
	} else {
		g.Learn((*entry).Heading().Key())
	}
}

// NoteMissing adds to g.Missing something that a save names and the packs no longer have.
func (g *Game) NoteMissing(kind, id string) {
	words := g.Phrases.Say("missing_entry", phrase.With("kind", kind), phrase.With("id", id))
	if !slices.Contains(g.Missing, words) {
		g.Missing = append(g.Missing, words)
	}
}

// Is reports whether tag is the entry's id or one of its tags.
func (e *Entry) Is(tag string) bool { return e.ID == tag || slices.Contains(e.Tags, tag) }

// Original says which parts of an entry its pack invented.
type Original struct {
	Whole bool
	Keys  []string
}

// Read implements pack.Reader.
func (o *Original) Read(b *pack.Binder, n *pack.Node) {
	if n.Type == pack.Boolean {
		o.Whole = n.Bool
	} else {
		b.Bind(n, &o.Keys)
	}
}

// Shape implements pack.Reader.
func (*Original) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "true, or a list of keys", Types: []pack.Type{pack.Boolean, pack.List, pack.String}}
}

// Reroll is the entry of a row that is rolled again.
var Reroll = &Entry{Head: pack.Head{ID: "reroll"}, Name: "Roll again"}

// A Ref names an entry of any kind that a row may lead to.
type Ref struct{ Described }

// Read implements pack.Reader.
func (r *Ref) Read(b *pack.Binder, n *pack.Node) {
	if b.Expect(n, pack.String) {
		r.Described, _ = b.Find(n, rollableKinds(b, n.Str)...).(Described)
	}
}

// Shape implements pack.Reader.
func (*Ref) Shape() pack.ValueShape {
	return pack.ValueShape{Name: "id", Types: []pack.Type{pack.String}}
}

// Kinds implements pack.Lister.
func (*Ref) Kinds(b *pack.Binder) []string { return RowKinds(b) }

// RowKinds lists the kinds of entry that a row may lead to.
func RowKinds(b *pack.Binder) []string { return rollableKinds(b, "") }

// rollableKinds returns the kinds among which to look for an id.
func rollableKinds(b *pack.Binder, id string) []string {
	var first, all []string
	found := false
	for _, kind := range b.Kinds() {
		if kind.InRows != pack.NeverInRows {
			all = append(all, kind.Name)
		}
		if kind.InRows == pack.UsualInRows {
			first = append(first, kind.Name)
			found = found || kind.Get(pack.BareID(id)) != nil
		}
	}
	if found {
		return first
	}
	return all
}

// A Tag is a word that the game's lists ask for, so that an entry of any pack can join them by having it.
type Tag struct{ Entry }

// A Topic is a summary of part of the rules, for the command `rules`.
type Topic struct{ Entry }

// A Ruling settles a point on which the book is silent or unclear. Its name is
// the question, and its text the answer.
type Ruling struct {
	Entry
	Pages []int  `toml:"pages" doc:"The pages that it is about."`
	Topic *Topic `toml:"topic" doc:"The topic that it is listed under."`
}

// A Command is something that a pack lets the player type at a free prompt.
type Command struct {
	Entry
	Usage    string   `toml:"usage" doc:"The words that may follow it, such as \"ITEM OWNER\". They answer its script's questions in order."`
	At       []string `toml:"at" oneof:"map road town room" doc:"The prompts at which it can be used. Left out, all."`
	Advice   string   `toml:"advice" oneof:"always heal never" doc:"When the careful policy takes it: whenever it can, or when someone is badly hurt. Left out, never; to say so has odds weigh it."`
	Complete []string `toml:"complete" doc:"What Tab offers after it: kinds of entry, or \"store.NAME\" for the ids in a list of the pack's store."`
}

// A SheetEntry is a command that only shows things, and so works at any prompt.
type SheetEntry struct {
	Entry
	Usage string `toml:"usage" doc:"The words that may follow it, which its script reads as page.words."`
}
