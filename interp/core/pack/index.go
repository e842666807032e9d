package pack

import (
	"errors"
	"sort"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	tooDeep = "this is nested too deeply; the limit is 32 levels"
	tooMany = "there are too many values; the limit is 300,000 in a pack"
)

// An index knows where each key of a TOML file stands. The decoder cannot say:
// it gives every table of an array the line of the last.
type index struct {
	root     *place
	newlines []int
	problem  *syntaxProblem
	values   int
}

// A place is the offset of one value in a file, with the places of the values inside that one.
type place struct {
	offset, depth         int
	known, closed, headed bool
	tables                int // How many [[tables]] it holds so far.
	inner                 map[string]*place
}

func (p *place) get(key string) *place {
	if p == nil {
		return nil
	}
	return p.inner[key]
}

func (p *place) offsetOf(key string) int {
	if inner := p.get(key); inner != nil {
		return inner.offset
	}
	return 0
}

func newIndex(source []byte) (*index, *syntaxProblem) {
	x := &index{root: &place{}}
	for i, c := range source {
		if c == '\n' {
			x.newlines = append(x.newlines, i)
		}
	}
	var parser unstable.Parser
	parser.Reset(source)
	for table := x.root; x.problem == nil && parser.NextExpression(); {
		if e := parser.Expression(); e.Kind == unstable.KeyValue {
			x.assign(table, e)
		} else {
			table = x.walk(x.root, e)
		}
	}
	if err := parser.Error(); err != nil && x.problem == nil {
		offset := len(source)
		if detail, ok := errors.AsType[*unstable.ParserError](err); ok {
			offset = cap(source) - cap(detail.Highlight)
		}
		message := err.Error()
		if strings.Contains(message, "nest") {
			message = tooDeep
		}
		x.fail(max(min(offset, len(source)-1), 0), message)
	}
	return x, x.problem
}

func (x *index) line(offset int) int { return sort.SearchInts(x.newlines, offset) + 1 }

func (x *index) fail(offset int, message string) {
	if x.problem == nil {
		x.problem = &syntaxProblem{x.line(offset), message}
	}
}

func (x *index) enter(parent *place, key string, at *unstable.Node) *place {
	p := parent.inner[key]
	if p != nil {
		return p
	}
	p = &place{offset: parent.offset, depth: parent.depth + 1}
	if at.Raw.Length > 0 {
		p.offset, p.known = int(at.Raw.Offset), true
	}
	x.values++
	if x.values > maxValues {
		x.fail(p.offset, tooMany)
	}
	if parent.inner == nil {
		parent.inner = map[string]*place{}
	}
	parent.inner[key] = p
	if p.depth > maxDepth {
		x.fail(p.offset, tooDeep)
	}
	return p
}

// walk follows the dotted key of a heading or an assignment. It catches two
// kinds of repeated key that the decoder lets through.
func (x *index) walk(p *place, e *unstable.Node) *place {
	for parts := e.Key(); x.problem == nil && parts.Next(); {
		part := parts.Node()
		key := string(part.Data)
		if old := p.inner[key]; old != nil && (old.closed || parts.IsLast() && e.Kind == unstable.KeyValue) {
			x.fail(int(part.Raw.Offset), key+" is already set")
		}
		p = x.enter(p, key, part)
		if e.Kind == unstable.Table && parts.IsLast() {
			if p.headed {
				x.fail(int(part.Raw.Offset), key+" is already defined")
			}
			p.headed = true
		}
		if e.Kind == unstable.ArrayTable && parts.IsLast() {
			p.tables++
		}
		if p.tables > 0 {
			p = x.enter(p, strconv.Itoa(p.tables-1), part)
		}
	}
	return p
}

func (x *index) assign(table *place, e *unstable.Node) {
	p := x.walk(table, e)
	x.value(p, e.Value())
	p.closed = true
}

func (x *index) value(p *place, value *unstable.Node) {
	for children, i := value.Children(), 0; x.problem == nil && children.Next(); i++ {
		if child := children.Node(); value.Kind == unstable.Array {
			x.value(x.enter(p, strconv.Itoa(i), child), child)
		} else if child.Kind == unstable.KeyValue {
			x.assign(p, child)
		}
	}
}
