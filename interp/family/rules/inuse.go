package rules

import (
	"slices"
	"strings"
	"unicode"

	"norn/interp/core/game"
	"norn/interp/core/pack"
)

// CanMeet reports whether an entry can ever come into play. One of the base pack cannot, unless the game leads to it.
func (r *Rules) CanMeet(entry game.Described) bool {
	e := entry.Heading()
	if c := CarrierOf(entry); c != nil && c.Change != nil && c.Change.How == ByReplace && !r.wordsInUse()["hold_dice"] {
		return false // No script ever rolls a die ahead.
	}
	return !e.Pack.Engine || r.wordsInUse()[e.ID]
}

// CanChangeDice reports whether anything in this game can change a die.
func (r *Rules) CanChangeDice() bool {
	return slices.ContainsFunc(r.Changers(), func(c *Carrier) bool { return r.CanMeet(c) })
}

// findWordsInUse gathers the words of the game's own entries and scripts, and of all that those name in the base pack.
func (r *Rules) findWordsInUse() map[string]bool {
	u := wordsInUse{words: map[string]bool{}, unread: map[string][]*pack.Node{}}
	roots := []*pack.Node{r.Content.Root.Get("rules")}
	for _, entry := range r.Content.Entries() {
		if e := entry.Heading(); e.Pack.Engine {
			u.unread[e.ID] = append(u.unread[e.ID], e.Node)
		} else {
			roots = append(roots, e.Node)
		}
	}
	for _, root := range roots {
		u.read(root)
	}
	for _, p := range r.Content.Packs {
		for _, file := range p.Lua {
			if !p.Engine && file != nil {
				u.add(file.Text)
			}
		}
	}
	return u.words
}

type wordsInUse struct {
	words map[string]bool
	// unread holds the entries of the base pack that nothing has named yet, by id.
	unread map[string][]*pack.Node
}

func (u wordsInUse) read(n *pack.Node) {
	if n == nil {
		return
	}
	u.add(n.Str)
	for _, item := range n.Items {
		u.read(item)
	}
	for _, key := range n.Keys {
		value := n.Get(key)
		if file := value.File.Pack.Lua[value.Str]; key == "script" && file != nil {
			u.add(file.Text)
		} else if !slices.Contains(strings.Fields("name text say chronicle label why warning icon voice phrases"),
			key) {
			u.read(value)
		}
	}
}

func (u wordsInUse) add(written string) {
	between := func(c rune) bool { return c != '-' && c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for word := range strings.FieldsFuncSeq(written, between) {
		if !u.words[word] {
			u.words[word] = true
			for _, entry := range u.unread[word] {
				u.read(entry)
			}
		}
	}
}
