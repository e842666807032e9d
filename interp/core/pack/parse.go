package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"norn/interp/core/dice"
	"norn/interp/core/text"
)

// The limits of a TOML file.
const (
	MaxFileSize = 4 << 20
	maxDepth    = 32
)

// maxValues bounds a pack's keys and items, which are what take memory. A whole game has some 10,000.
const maxValues = 300_000

// dashedRange finds a row's key written with a typographic dash. It matches strings and
// comments too, so as to pass over them.
var dashedRange = regexp.MustCompile(
	`(?s:""".*?""")|(?s:'''.*?''')|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|\d ?[‐-―−] ?\d+(?:\.add|\.remove)? *=`)

// Parse reads a TOML file. If that has a syntax error, it reports the first, with a cure, and returns nil.
func Parse(file *File, faults *Faults) *Node {
	source := file.Text
	if strings.ContainsAny(source, "‐‑‒–—―−") {
		source = dashedRange.ReplaceAllStringFunc(source, func(key string) string {
			if strings.ContainsAny(key[:1], `"'#`) {
				return key
			}
			return strings.ReplaceAll(text.Dashes(key), " ", "")
		})
	}
	root, problem := parse(file, source)
	if problem != nil {
		at := Pos{file, problem.line}
		faults.Addf(at, "%s", explain(strings.TrimSpace(at.text()), problem.message))
	}
	return root
}

type syntaxProblem struct {
	line    int
	message string
}

// parse indexes the file first, because the decoder has no guard against depth.
func parse(file *File, source string) (*Node, *syntaxProblem) {
	lines, problem := newIndex([]byte(source))
	if problem != nil {
		return nil, problem
	}
	file.values = lines.values
	var decoded map[string]any
	if _, err := toml.Decode(source, &decoded); err != nil {
		problem := &syntaxProblem{1, err.Error()}
		if detail, ok := errors.AsType[toml.ParseError](err); ok {
			problem = &syntaxProblem{max(detail.Position.Line, 1), detail.Message}
		}
		return nil, problem
	}
	return lines.node(decoded, lines.root, Pos{file, 1}), nil
}

// node converts a decoded value. One that the index missed takes its parent's line.
func (x *index) node(value any, place *place, at Pos) *Node {
	if place != nil && place.known {
		at.Line = x.line(place.offset)
	}
	switch value := value.(type) {
	case string:
		return &Node{Pos: at, Type: String, Str: value}
	case bool:
		return &Node{Pos: at, Type: Boolean, Bool: value}
	case int64:
		return &Node{Pos: at, Type: Integer, Int: int(max(-dice.Open, min(value, dice.Open)))}
	case []any:
		return listNode(x, value, place, at)
	case []map[string]any:
		return listNode(x, value, place, at)
	case map[string]any:
		table := NewTable(at)
		keys := slices.SortedFunc(maps.Keys(value), func(a, b string) int {
			return cmp.Or(place.offsetOf(a)-place.offsetOf(b), cmp.Compare(a, b))
		})
		for _, key := range keys {
			table.Set(key, x.node(value[key], place.get(key), at))
		}
		return table
	}
	return &Node{Pos: at, Type: Other, Str: fmt.Sprint(value)}
}

func listNode[T any](x *index, items []T, place *place, at Pos) *Node {
	list := &Node{Pos: at, Type: List}
	for i, item := range items {
		list.Items = append(list.Items, x.node(item, place.get(strconv.Itoa(i)), at))
	}
	return list
}
