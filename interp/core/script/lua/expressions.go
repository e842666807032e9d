package lua

import (
	"math"

	"github.com/yuin/gopher-lua/ast"
)

// An expr works out one value, and a list pushes any number on the stack.
type (
	expr func(*Machine) Value
	list func(*Machine)
)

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
		return c.constructor(e)
	case *ast.FunctionExpr:
		return c.function(e)
	case *ast.FuncCallExpr, *ast.Comma3Expr:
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
func (c *compiler) spread(node ast.Expr) list {
	if e, is := node.(*ast.FuncCallExpr); is {
		push := c.callee(e)
		return func(m *Machine) {
			base := len(m.stack)
			push(m)
			m.call(base)
		}
	}
	if c.spreads = true; !c.variadic {
		c.failf(node.Line(), "cannot use '...' outside a vararg function")
	}
	return func(m *Machine) {
		m.Charge(len(m.extra))
		m.stack = append(m.stack, m.extra...)
	}
}

func (c *compiler) list(nodes []ast.Expr) list {
	var each []expr
	var rest list
	for i, node := range nodes {
		if i < len(nodes)-1 || !spreads(node) {
			each = append(each, c.expr(node))
			continue
		}
		if c.descend(node) {
			rest = c.spread(node)
		}
		c.depth--
	}
	return func(m *Machine) {
		for _, e := range each {
			m.Return(e(m))
		}
		if rest != nil {
			rest(m)
		}
	}
}

// callee pushes a call's function, and then its arguments.
func (c *compiler) callee(e *ast.FuncCallExpr) list {
	var function, receiver expr
	line, method := e.Line(), Of(e.Method)
	if e.Func != nil {
		function = c.expr(e.Func)
	} else {
		receiver = c.expr(e.Receiver)
	}
	args, called, of := c.list(e.Args), nameOf(e.Func)+e.Method, nameOf(e.Receiver)
	return func(m *Machine) {
		var f Value
		if function != nil {
			f = function(m)
			m.Return(f)
		} else {
			self := receiver(m)
			m.Line = line
			f = m.index(self, method, of)
			m.stack = append(m.stack, f, self)
		}
		args(m)
		if m.Line = line; f.Nil() {
			m.Failf("attempt to call %s; check the name", naming(called, f))
		}
	}
}

func (c *compiler) index(e *ast.AttrGetExpr) expr {
	line, name := e.Line(), nameOf(e.Object)
	if field, named := e.Key.(*ast.StringExpr); named {
		object, key := c.expr(e.Object), Of(field.Value)
		return func(m *Machine) Value {
			v := object(m)
			m.Line = line
			return m.index(v, key, name)
		}
	}
	both := c.operands(e.Object, e.Key, line)
	return func(m *Machine) Value {
		object, key := both(m)
		return m.index(object, key, name)
	}
}

// itemsPerBatch is how many of a constructor's items Lua stores at a time, after any keys among them.
const itemsPerBatch = 50

func (c *compiler) constructor(e *ast.TableExpr) expr {
	type entry struct {
		item  list
		keyed func(*Machine) (key, value Value)
	}
	entries, items, line := make([]entry, len(e.Fields)), 0, e.Line()
	for i, f := range e.Fields {
		switch {
		case f.Key != nil:
			entries[i].keyed = c.operands(f.Key, f.Value, max(f.Key.Line(), line))
		case i == len(e.Fields)-1:
			entries[i].item, items = c.list([]ast.Expr{f.Value}), items+1
		default:
			item := c.expr(f.Value)
			entries[i].item, items = func(m *Machine) { m.Return(item(m)) }, items+1
		}
	}
	c.nodes += nodesPerStep * len(entries)
	return func(m *Machine) Value {
		t, base, stored := m.NewTable(items, len(entries)-items), len(m.stack), 0
		for i, entry := range entries {
			if entry.item != nil {
				entry.item(m)
			} else {
				key, value := entry.keyed(m)
				m.chargeKey(key)
				m.Set(t, key, value)
			}
			if len(m.stack)-base < itemsPerBatch && i < len(entries)-1 {
				continue
			}
			for _, item := range m.stack[base:] {
				stored++
				m.Set(t, whole(stored), item)
			}
			m.stack = m.stack[:base]
		}
		return Of(t)
	}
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
