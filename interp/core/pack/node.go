// Package pack reads packs of TOML, merges them by one rule, and binds the
// result to Go types. Every value keeps the file and line that set it. The
// package knows no kind of entry: its callers declare those.
package pack

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"norn/interp/core/text"
)

// A Type is the shape of a Node.
type Type uint8

// The types of node. Other covers fractions and dates, which no pack needs.
const (
	Other Type = iota
	String
	Integer
	Boolean
	List
	Table
)

// String names the type for someone who has never programmed.
func (t Type) String() string {
	return [...]string{
		"a fraction or a date", "text in quotes", "a whole number", "true or false", "a [list]", "a {table}",
	}[t]
}

// A Node is a TOML value and the place where it was written. Nodes are shared
// between entries, and do not change once merged.
type Node struct {
	Pos
	Type  Type
	Str   string
	Int   int
	Bool  bool
	Items []*Node
	Keys  []string // The keys of a table, in the order written.
	// Removed holds what KEY.remove took, or tried to take, out of a list.
	Removed []*Node
	fields  map[string]*Node
	// leftover marks what remains of a row that a patch took rolls from.
	leftover bool
	// Added marks an item that KEY.add put in a row, beside whatever else the row has.
	Added bool
	// unliked is set on an entry whose `like` was misspelt, and which therefore lacks the keys that it would have
	// taken.
	unliked bool
	values  int // Its size, once that is counted.
}

// NewTable returns an empty table.
func NewTable(at Pos) *Node { return &Node{Pos: at, Type: Table, fields: map[string]*Node{}} }

// Get returns the value of a key, or nil. It is safe on nil and on any type.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	return n.fields[key]
}

// At returns where a key was set, or else where its table begins.
func (n *Node) At(key string) Pos {
	if field := n.Get(key); field != nil {
		return field.Pos
	}
	return n.Pos
}

// Where returns the line at which a word is written under some keys of a table, or else the line of the first of those
// keys. The items of one list may come from several packs.
func (n *Node) Where(word string, keys ...string) Pos {
	for _, key := range keys {
		for _, item := range n.Get(key).Each() {
			if item.Str == word {
				return item.Pos
			}
		}
	}
	return n.At(keys[0])
}

// size counts the values in a node, where 256 bytes of text count as one more.
func (n *Node) size() int {
	if n.values == 0 {
		n.values = 1 + len(n.Str)/256
		for _, item := range n.Items {
			n.values += item.size()
		}
		for _, field := range n.fields {
			n.values += field.size()
		}
	}
	return n.values
}

// Each returns the items of a list, or a single value as a list of one.
func (n *Node) Each() []*Node {
	switch {
	case n == nil:
		return nil
	case n.Type == List:
		return n.Items
	}
	return []*Node{n}
}

// Without returns a copy of a table that lacks the given keys.
func (n *Node) Without(keys ...string) *Node {
	rest := *n
	rest.fields = maps.Clone(n.fields)
	rest.values = 0
	rest.Keys = slices.DeleteFunc(slices.Clone(n.Keys), func(k string) bool { return slices.Contains(keys, k) })
	for _, key := range keys {
		delete(rest.fields, key)
	}
	return &rest
}

// Set gives a key of a table its value, while the table is being made.
func (n *Node) Set(key string, value *Node) {
	if n.fields[key] == nil {
		n.Keys = append(n.Keys, key)
	}
	n.fields[key] = value
}

// Plain returns the value as a string, int, bool, []any or map[string]any.
func (n *Node) Plain() any {
	switch n.Type {
	case Integer:
		return n.Int
	case Boolean:
		return n.Bool
	case List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Plain()
		}
		return items
	case Table:
		fields := make(map[string]any, len(n.Keys))
		for key, field := range n.fields {
			fields[key] = field.Plain()
		}
		return fields
	default:
		return n.Str
	}
}

// Word returns a single value as a player would type it, without quotes.
func (n *Node) Word() string {
	if n.Type == String {
		return n.Str
	}
	return n.String()
}

// String writes the value as TOML, on one line.
func (n *Node) String() string {
	switch n.Type {
	case String:
		return Quote(n.Str)
	case Integer:
		return strconv.Itoa(n.Int)
	case Boolean:
		return strconv.FormatBool(n.Bool)
	case List:
		return "[" + strings.Join(text.Each(n.Items, (*Node).String), ", ") + "]"
	case Table:
		pairs := text.Each(n.Keys, func(key string) string { return Key(key) + " = " + n.fields[key].String() })
		return "{ " + strings.Join(pairs, ", ") + " }"
	default:
		return n.Str
	}
}

// Quote writes s as a TOML string.
func Quote(s string) string { return `"` + text.Escaped(quoting.Replace(s)) + `"` }

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", `\n`)

// Key writes a TOML key, in quotes if it needs them.
func Key(key string) string {
	if text.IsID(strings.ToLower(strings.ReplaceAll(key, "_", "-"))) {
		return key
	}
	return Quote(key)
}
