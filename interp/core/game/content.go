// Package game brings packs to life: tables, records, settings, commands, sheets,
// stores, the chronicle and the base Lua API. It knows nothing of heroes or maps,
// which a [Rulebook] adds; a pack that needs none is played on this alone.
package game

import (
	"slices"
	"strings"
	"sync"

	"norn/interp/core/pack"
	"norn/interp/core/phrase"
	"norn/interp/core/script"
	"norn/interp/core/text"
)

// Content is a set of packs, bound and checked. It never changes, so any number
// of games may share it.
type Content struct {
	*pack.Set
	Binder *pack.Binder
	// Phrases has the words of all that a player reads.
	Phrases *phrase.Book

	Tables      pack.Shelf[Table]
	Settings    pack.Shelf[Setting]
	Commands    pack.Shelf[Command]
	Sheets      pack.Shelf[SheetEntry]
	Topics      pack.Shelf[Topic]
	Rulings     pack.Shelf[Ruling]
	RecordKinds pack.Shelf[RecordKind]
	Opening     Opening
	Sections    []Section
	Hooks       []HookDoc
	// Globals names the objects that every script has.
	Globals []string
	// Rulebook is nil for a game that is played by commands alone.
	Rulebook Rulebook
	// Hidden has a key for each thing that a player knows of only once the party has met it. The value lists the keys
	// that are learnt along with it, such as those of a monster's traits.
	Hidden map[string][]string
	// Parts has a key for each thing inside an entry that a save may name, such as a room or a choice.
	Parts map[string]bool

	images    map[string]*Image // By the keys of their entries.
	scripts   map[string]*Script
	spellings map[string][]string
	renames   map[string]string // The new ids, by the keys that saves may have.
	plain     sync.Map          // Of the entries that scripts have asked for.
	checker   *script.VM        // Runs the top level of scripts while loading.
	loadSteps int               // What the scripts have spent of maxLoadSteps.
}

// A Rulebook adds kinds of entry, hooks and rules of play to the content.
type Rulebook interface {
	// Declare runs before entries are bound, and Freeze once they are checked.
	Declare(*Content)
	Freeze()
	// ReadCondition binds a condition that stands in a table's result.
	ReadCondition(*pack.Binder, *pack.Node) Condition
	// Start brings the rules to a new game.
	Start(*Game) Engine
}

// Opening is [rules.game].
type Opening struct {
	Script ScriptName `toml:"script" doc:"A script whose run hook is called once, as a game begins."`
	Prompt string     `toml:"prompt" doc:"The free prompt of a game that is played by commands alone. Left out, the phrase ask_command."`
	Title  string     `toml:"chronicle" doc:"What the game calls its chronicle. Left out, the phrase chronicle_name."`
}

// A Section is one of the [rules.NAME] entries.
type Section struct {
	Name, Doc string
	// Target points to the struct that the section fills.
	Target any
}

// Bind binds a set to types, resolves its names and checks it. The content is
// fit for play only if no fault was added. The rulebook may be nil.
func Bind(set *pack.Set, rulebook Rulebook, faults *pack.Faults) *Content {
	b := pack.NewBinder(set, faults)
	c := &Content{Set: set, Binder: b, Rulebook: rulebook, Hooks: baseHooks(), Globals: []string{"game"}}
	c.Hidden = map[string][]string{}
	c.images = map[string]*Image{}
	c.Parts = map[string]bool{}
	c.Sections = []Section{{"game", "How a game opens.", &c.Opening}}
	if rulebook != nil {
		rulebook.Declare(c)
	}
	c.Tables = pack.Declare[Table](b, "table", "Rows to roll on.")
	c.Tables.InRows = pack.UsualInRows
	c.Tables.Needed = true
	c.Settings = pack.Declare[Setting](b, "setting", "A house rule, chosen with --set.")
	c.Commands = pack.Declare[Command](b, "command",
		"Something to type at a free prompt. Its script has the hook run, and may have barred.")
	c.Sheets = pack.Declare[SheetEntry](b, "sheet",
		"Something to look at, from any prompt. Its script has the hook show.")
	c.Topics = pack.Declare[Topic](b, "topic", "A summary of part of the rules, for the command `rules`.")
	c.Rulings = pack.Declare[Ruling](b, "ruling",
		"A decision where the book is unclear. Its name is the question, and its text the answer.")
	pack.Declare[Tag](b, pack.TagKind,
		"A tag that the game's lists ask for, even while nothing has it. Its text tells authors what it is for.")
	c.RecordKinds = pack.Declare[RecordKind](b, pack.RecordKind,
		"A new kind of entry, whose entries are written [ID.ENTRY].")
	c.declareRecords()

	c.compileScripts()
	b.Context = c
	c.bindPhrases()
	b.BindAll(pack.RulesKind)
	c.bindSections()
	c.nameOpening()
	c.nameEntries()
	b.CheckAll()
	c.checkScripted()
	if rulebook != nil {
		rulebook.Freeze()
	}
	for _, p := range c.Packs {
		if icon := p.Where("icon"); icon != nil {
			new(Icon).Read(b, icon) // This warns of one that Norn lacks.
		}
	}
	c.checkRenames()
	c.lintScripts()
	b.WarnUnused()
	return c
}

func (c *Content) bindSections() {
	rules := c.Root.Get(pack.RulesKind)
	known := text.Each(c.Sections, func(s Section) string { return s.Name })
	for _, section := range c.Sections {
		node := rules.Get(section.Name)
		if node == nil {
			node = &pack.Node{Pos: c.Game().Pos(), Type: pack.Table}
		}
		if described, ok := section.Target.(Described); ok {
			*described.Heading() = pack.Head{Kind: pack.RulesKind, ID: section.Name, Pack: c.Game(), Node: node}
			described.About().Name = c.Phrases.Say("name_" + section.Name)
		}
		c.Binder.Bind(node, section.Target)
	}
	if rules == nil {
		return
	}
	for _, name := range rules.Keys {
		if !slices.Contains(known, name) && name != phrasesSection {
			c.Binder.Addf(rules.At(name), "there are no rules called %q%s", name,
				text.Hint(name, append(known, phrasesSection)))
		}
	}
}

// Entries lists every entry of every kind.
func (c *Content) Entries() []Described {
	var all []Described
	for _, kind := range c.Binder.Kinds() {
		for _, entry := range kind.Entries {
			all = append(all, entry.(Described))
		}
	}
	return all
}

func (c *Content) nameEntries() {
	c.spellings = map[string][]string{}
	for _, entry := range c.Entries() {
		e := entry.About()
		c.AddImage(e)
		if e.Name == "" {
			e.Name = text.Title(pack.BareID(e.ID))
		}
		for _, name := range append([]string{e.Name, e.ID}, e.Aka...) {
			if folded := text.Fold(name); folded != e.ID && e.Kind != c.Rulings.Name {
				c.spellings[e.ID] = append(c.spellings[e.ID], folded)
			}
		}
		if !c.Game().Sees(e.Pack) {
			c.spellings[e.ID] = append(c.spellings[e.ID], text.Fold(e.Pack.ID+"/"+pack.BareID(e.ID)))
		}
		for _, key := range e.Original.Keys {
			if e.Node.Get(key) == nil {
				c.Binder.Addf(e.Node.Where(key, "original"), "this entry has no key %q to mark as original%s", key,
					text.Hint(key, e.Node.Keys))
			}
		}
	}
}

// Find returns the entry that "ID" or "KIND.ID" names among the kinds that rows
// may lead to, or nil.
func (c *Content) Find(name string) Described { return c.FindFor(nil, name) }

// FindFor returns the entry that a pack means by a name, as Find does. The pack may be nil.
func (c *Content) FindFor(from *pack.Pack, name string) Described {
	kinds := rollableKinds(c.Binder, name)
	if kind, id, dotted := strings.Cut(name, "."); dotted && c.Binder.Kind(kind) != nil {
		kinds, name = []string{kind}, id
	}
	var found Described
	for _, kind := range kinds {
		entry, ok := c.Binder.Kind(kind).Get(c.Resolve(kind, name, from)).(Described)
		if ok && (found == nil || entry.Heading().Pack.Order < found.Heading().Pack.Order) {
			found = entry
		}
	}
	return found
}
