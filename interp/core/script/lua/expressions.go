package lua

import (
	"math"
	"unique"

	"github.com/yuin/gopher-lua/ast"
)

// An expr works out one value.
type expr func(*Machine) Value

// A list is some expressions, of which the last may give any number of values.
type list struct {
	each []expr
	rest func(*Machine)
}

// push puts the values on the stack.
func (l *list) push(m *Machine) {
	for _, e := range l.each {
		m.Return(e(m))
	}
	if l.rest != nil {
		l.rest(m)
	}
}

func constant(v Value) expr { return func(*Machine) Value { return v } }

func (c *compiler) expr(node ast.Expr) expr {
	defer func() { c.depth-- }()
	if !c.descend(node) {
		return nil
	}
	switch e := node.(type) {
	case *ast.TrueExpr:
		return constant(Of(true))
	case *ast.FalseExpr:
		return constant(Of(false))
	case *ast.NumberExpr:
		n, ok := parseNumber(e.Value)
		if !ok {
			n = math.NaN()
		}
		return constant(Number(n))
	case *ast.StringExpr:
		return constant(Of(e.Value))
	case *ast.IdentExpr:
		return c.read(e)
	case *ast.AttrGetExpr:
		return c.index(e)
	case *ast.TableExpr:
		if c.nodes += nodesPerStep * len(e.Fields); isRecord(e) {
			return c.record(e)
		}
		return c.constructor(e)
	case *ast.FunctionExpr:
		return c.function(e)
	case *ast.FuncCallExpr:
		call := c.callee(e)
		return func(m *Machine) Value {
			base := call.push(m)
			first := m.popFirst(m.run(base))
			m.stack = m.stack[:base]
			return first
		}
	case *ast.Comma3Expr:
		all := c.spread(e)
		return func(m *Machine) Value {
			base := len(m.stack)
			all(m)
			return m.popFirst(base)
		}
	case *ast.NilExpr:
		return constant(Value{})
	}
	return c.operator(node)
}

// spreads reports whether an expression gives all its values at the end of a list.
func spreads(node ast.Expr) bool {
	switch e := node.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// spread compiles a call or "...", for all its values.
func (c *compiler) spread(node ast.Expr) func(*Machine) {
	if e, is := node.(*ast.FuncCallExpr); is {
		call := c.callee(e)
		return func(m *Machine) { m.call(call.push(m)) }
	}
	if c.spreads = true; !c.variadic {
		c.failf(node.Line(), "cannot use '...' outside a vararg function")
	}
	return func(m *Machine) {
		m.Charge(len(m.extra))
		m.stack = append(m.stack, m.extra...)
	}
}

func (c *compiler) list(nodes []ast.Expr) (l list) {
	for i, node := range nodes {
		if i < len(nodes)-1 || !spreads(node) {
			l.each = append(l.each, c.expr(node))
			continue
		}
		if c.descend(node) {
			l.rest = c.spread(node)
		}
		c.depth--
	}
	return l
}

// A callee is a call as it was written: of a function, or of a method of some receiver.
type callee struct {
	function, receiver expr
	args               list
	line               int
	// name is the function's or the method's, and of is the receiver's.
	name Word
	of   string
}

func (c *compiler) callee(e *ast.FuncCallExpr) *callee {
	call := &callee{line: e.Line(), name: unique.Make(nameOf(e.Func) + e.Method), of: nameOf(e.Receiver)}
	if e.Func != nil {
		call.function = c.expr(e.Func)
	} else {
		call.receiver = c.expr(e.Receiver)
	}
	call.args = c.list(e.Args)
	c.nodes += nodesPerStep * (1 + len(e.Method)/lengthPerStep)
	return call
}

// push puts the function and its arguments on the stack, and returns where they start.
func (call *callee) push(m *Machine) (base int) {
	var f Value
	if base = len(m.stack); call.function != nil {
		f = call.function(m)
		m.Return(f)
	} else {
		self := call.receiver(m)
		m.Line = call.line
		f = m.field(self, call.name, call.of)
		m.stack = append(m.stack, f, self)
	}
	call.args.push(m)
	if m.Line = call.line; f.Nil() {
		m.Failf("attempt to call %s; check the name", naming(call.name.Value(), f))
	}
	return base
}

func (c *compiler) index(e *ast.AttrGetExpr) expr {
	line, of := e.Line(), nameOf(e.Object)
	if name, named := shortText(e.Key); named {
		object, name := c.expr(e.Object), unique.Make(name)
		if c.isLocal(e.Object) {
			v, _ := c.resolve(of)
			return func(m *Machine) Value {
				m.Line = line
				return m.field(*m.local(v.index), name, of)
			}
		}
		return func(m *Machine) Value {
			v := object(m)
			m.Line = line
			return m.field(v, name, of)
		}
	}
	both := c.operands(e.Object, e.Key, line)
	return func(m *Machine) Value {
		object, key := both(m)
		m.chargeKey(key)
		if t, is := object.ref.(*Table); is {
			return t.Get(key)
		}
		return m.field(object, unique.Make(key.String()), of)
	}
}

// shortText returns the string that an expression is, if it is too short to be charged for.
func shortText(node ast.Expr) (string, bool) {
	if e, is := node.(*ast.StringExpr); is && len(e.Value) < lengthPerStep {
		return e.Value, true
	}
	return "", false
}

// nameOf returns an expression as it was written, if it is a name or a field of one.
func nameOf(node ast.Expr) string {
	switch e := node.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if key, named := e.Key.(*ast.StringExpr); named && len(key.Value) < 40 {
			if object, is := e.Object.(*ast.IdentExpr); is {
				return object.Value + "." + key.Value
			}
			return key.Value
		}
	}
	return ""
}

// naming words a value that is of the wrong type, by its name if it has one.
func naming(name string, v Value) string {
	kind := "a " + v.Type()
	if v.Nil() || v.Type() == "userdata" {
		kind = v.String()
	}
	if name == "" {
		return kind
	}
	return name + ", which is " + kind
}
