package lua

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// maxNesting keeps recursion short.
const maxNesting = 200

// A Chunk is a compiled file: a tree of Go functions, one for each statement and expression.
// It is shared between machines, and never changes.
type Chunk struct {
	// Globals lists the reads of names that are neither locals nor the library's, and Outliving
	// the assignments that functions make to the file's own locals.
	Globals, Outliving []Name
	main               *prototype
}

// A Name is one use of a variable.
type Name struct {
	Name string
	Line int
}

// A Fault is why a chunk cannot be compiled.
type Fault struct {
	Line    int
	Message string
}

// A prototype is a function as it was written.
type prototype struct {
	Place
	body *block
	// slots counts the locals that it can have at once, of which the parameters come first.
	params, slots int
	// listsExtra is set if it names arg and never "...". Lua 5.1 then makes a table of those.
	variadic, listsExtra bool
	captures             []variable
}

// A variable is a local's slot, or if captured, its place among the function's cells.
type variable struct {
	index    int
	captured bool
}

// A compiler holds what is known of the function being compiled.
type compiler struct {
	*prototype
	outer *compiler
	// locals names those in scope, by slot, and cellNames the captures.
	locals, cellNames []string
	blocks            []*scope
	loops, labels     int
	spreads, namesArg bool
	// depth is that of the node at hand, and nodes counts those of its statement.
	depth, nodes int
	failure      *Fault
}

// Compile compiles a file's statements.
func Compile(stmts []ast.Stmt) (*Chunk, *Fault) {
	chunk := &Chunk{}
	c := &compiler{prototype: &prototype{Place: Place{chunk, 1}, variadic: true}, failure: &Fault{}}
	if c.body, chunk.main = c.block(stmts), c.prototype; c.failure.Line > 0 {
		return nil, c.failure
	}
	return chunk, nil
}

// failf records a fault, unless there was one before.
func (c *compiler) failf(line int, format string, args ...any) {
	if c.failure.Line == 0 {
		*c.failure = Fault{max(line, 1), fmt.Sprintf(format, args...)}
	}
}

// descend counts one more node inside another, which the caller counts off, and reports whether to compile it.
func (c *compiler) descend(node ast.PositionHolder) bool {
	if c.depth, c.nodes = c.depth+1, c.nodes+1; c.depth > maxNesting {
		c.failf(node.Line(), "this is nested too deeply; the limit is %d levels", maxNesting)
	}
	return c.failure.Line == 0
}

// declare brings some locals into scope, and returns the slot of the first.
func (c *compiler) declare(names ...string) int {
	c.locals = append(c.locals, names...)
	c.slots = max(c.slots, len(c.locals))
	return len(c.locals) - len(names)
}

// resolve finds a variable, and the function that declares it. That is nil for a global.
func (c *compiler) resolve(name string) (variable, *compiler) {
	for slot, local := range slices.Backward(c.locals) {
		if local == name {
			c.namesArg = c.namesArg || name == "arg" && slot == c.params
			return variable{index: slot}, c
		}
	}
	if c.outer == nil {
		return variable{}, nil
	}
	v, owner := c.outer.resolve(name)
	if owner != nil && !slices.Contains(c.cellNames, name) {
		c.cellNames, c.captures = append(c.cellNames, name), append(c.captures, v)
	}
	return variable{slices.Index(c.cellNames, name), true}, owner
}

// isLocal reports whether e is a local of this very function. Lua reads such an
// operand only when it is needed, and so after any call to its right.
func (c *compiler) isLocal(e ast.Expr) bool {
	name, is := e.(*ast.IdentExpr)
	return is && slices.Contains(c.locals, name.Value)
}

func (c *compiler) read(e *ast.IdentExpr) expr {
	name := e.Value
	switch v, owner := c.resolve(name); {
	case owner == c:
		return func(m *Machine) Value { return *m.local(v.index) }
	case owner != nil:
		return func(m *Machine) Value { return *m.cells[v.index] }
	case name == "self":
		c.failf(c.Line, "this function uses self, so declare it with a colon: function TABLE:NAME(…)")
	case !globals[name].Nil():
		return constant(globals[name])
	}
	c.Chunk.Globals = append(c.Chunk.Globals, Name{name, e.Line()})
	return func(m *Machine) Value { return m.Global(name) }
}

func (c *compiler) write(e *ast.IdentExpr) func(*Machine, Value) {
	v, owner := c.resolve(e.Value)
	switch {
	case owner == c:
		return func(m *Machine, value Value) { *m.local(v.index) = value }
	case owner == nil:
		c.failf(e.Line(), "%s is not a local; write `local` before its first use, or for a hook `function TABLE:%[1]s`", e.Value)
	case owner.outer == nil:
		c.Chunk.Outliving = append(c.Chunk.Outliving, Name{e.Value, e.Line()})
	}
	return func(m *Machine, value Value) { *m.cells[v.index] = value }
}

func (c *compiler) function(e *ast.FunctionExpr) expr {
	p := &prototype{Place: Place{c.Chunk, e.Line()}, params: len(e.ParList.Names), variadic: e.ParList.HasVargs}
	inner := &compiler{prototype: p, outer: c, depth: c.depth, failure: c.failure}
	if inner.declare(e.ParList.Names...); p.variadic {
		inner.declare("arg")
	}
	p.body = inner.block(e.Stmts)
	p.listsExtra, c.nodes = p.variadic && inner.namesArg && !inner.spreads, c.nodes+len(p.captures)
	return func(m *Machine) Value { return m.newFunction(p) }
}
