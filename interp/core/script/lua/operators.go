package lua

import (
	"math"
	"unique"

	"github.com/yuin/gopher-lua/ast"
)

// A condition is an expression of which only the truth matters.
type condition func(*Machine) bool

// operands works out the two sides of an operator on some line, in the order that Lua does.
func (c *compiler) operands(lhs, rhs ast.Expr, line int) func(*Machine) (a, b Value) {
	left, right := c.expr(lhs), c.expr(rhs)
	if c.isLocal(lhs) {
		return func(m *Machine) (a, b Value) {
			b = right(m)
			m.Line = line
			return left(m), b
		}
	}
	return func(m *Machine) (a, b Value) {
		a, b = left(m), right(m)
		m.Line = line
		return a, b
	}
}

func (c *compiler) operator(node ast.Expr) expr {
	line := node.Line()
	switch e := node.(type) {
	case *ast.LogicalOpExpr:
		left, right, stops := c.expr(e.Lhs), c.expr(e.Rhs), e.Operator == "or"
		return func(m *Machine) Value {
			if v := left(m); v.True() == stops {
				return v
			}
			return right(m)
		}
	case *ast.ArithmeticOpExpr:
		both, operate, left, right := c.operands(e.Lhs, e.Rhs, line), arithmetic[e.Operator], nameOf(e.Lhs), nameOf(e.Rhs)
		return func(m *Machine) Value {
			a, b := both(m)
			return Number(operate(m.operand(a, left), m.operand(b, right)) + 0) // Adding 0 takes the sign from a zero.
		}
	case *ast.UnaryMinusOpExpr:
		of, name := c.expr(e.Expr), nameOf(e.Expr)
		return func(m *Machine) Value {
			v := of(m)
			m.Line = line
			return Number(0 - m.operand(v, name))
		}
	case *ast.StringConcatOpExpr:
		left, right := c.expr(e.Lhs), c.expr(e.Rhs)
		c.nodes += nodesPerStep
		return func(m *Machine) Value {
			a, b := left(m), right(m)
			m.Line = line
			return m.built(m.piece(a) + m.piece(b))
		}
	case *ast.UnaryLenOpExpr:
		of := c.expr(e.Expr)
		return func(m *Machine) Value {
			v := of(m)
			m.Line = line
			return whole(m.size(v))
		}
	}
	holds := c.test(node)
	return func(m *Machine) Value { return Of(holds(m)) }
}

func (c *compiler) condition(node ast.Expr) condition {
	if !is[*ast.RelationalOpExpr](node) && !is[*ast.UnaryNotOpExpr](node) && !is[*ast.LogicalOpExpr](node) {
		value := c.expr(node)
		return func(m *Machine) bool { return value(m).True() }
	}
	defer func() { c.depth-- }()
	if !c.descend(node) {
		return nil
	}
	if e, joins := node.(*ast.LogicalOpExpr); joins {
		left, right := c.condition(e.Lhs), c.condition(e.Rhs)
		if e.Operator == "or" {
			return func(m *Machine) bool { return left(m) || right(m) }
		}
		return func(m *Machine) bool { return left(m) && right(m) }
	}
	return c.test(node)
}

// test compiles a comparison, or a not.
func (c *compiler) test(node ast.Expr) condition {
	e, compares := node.(*ast.RelationalOpExpr)
	if !compares {
		holds := c.condition(node.(*ast.UnaryNotOpExpr).Expr)
		return func(m *Machine) bool { return !holds(m) }
	}
	same := e.Operator == "=="
	if word, is := shortText(e.Rhs); is && (same || e.Operator == "~=") {
		value := c.expr(e.Lhs)
		return func(m *Machine) bool {
			s, is := value(m).ref.(string)
			return (is && s == word) == same
		}
	}
	both := c.operands(e.Lhs, e.Rhs, e.Line())
	if same || e.Operator == "~=" {
		return func(m *Machine) bool {
			a, b := both(m)
			m.chargeKey(a)
			return a == b == same
		}
	}
	reversed, orEqual := e.Operator[0] == '>', len(e.Operator) == 2
	return func(m *Machine) bool {
		a, b := both(m)
		if reversed {
			a, b = b, a
		}
		return m.less(a, b) || orEqual && a == b
	}
}

var arithmetic = map[string]func(a, b float64) float64{
	"+": func(a, b float64) float64 { return a + b },
	"-": func(a, b float64) float64 { return a - b },
	"*": func(a, b float64) float64 { return a * b },
	"/": func(a, b float64) float64 { return a / b },
	// The conversion stops a processor from fusing the last two steps.
	"%": func(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) },
	"^": math.Pow,
}

// operand returns a value as a number for arithmetic.
func (m *Machine) operand(v Value, name string) float64 {
	n, ok := m.toNumber(v)
	if !ok {
		hint := map[string]string{"nil": "; give a value that may be unset a start, as in (self.store.n or 0)", "string": "; text is joined with .."}
		m.Failf("attempt to perform arithmetic on %s%s", naming(name, v), hint[v.Type()])
	}
	return n
}

func (m *Machine) less(a, b Value) bool {
	x, xIs := a.Number()
	if y, yIs := b.Number(); xIs && yIs {
		return x < y
	}
	s, sIs := a.ref.(string)
	t, tIs := b.ref.(string)
	if !sIs || !tIs {
		m.Failf("attempt to compare %s with %s", a.Type(), b.Type())
	}
	m.chargeScan(min(len(s), len(t)))
	return s < t
}

// size is #v.
func (m *Machine) size(v Value) int {
	if t, is := v.ref.(*Table); is {
		return m.length(t)
	}
	s, is := v.ref.(string)
	if !is {
		m.Failf("only text and lists have a length, not %s", v)
	}
	return len(s)
}

// field returns object[name]. Of is the object's own name, if it has one.
func (m *Machine) field(object Value, name Word, of string) Value {
	if _, is := object.Number(); !is && object.Class() >= 0 {
		return m.Index(object, name)
	}
	switch ref := object.ref.(type) {
	case *Table:
		return ref.Field(name.Value())
	case string:
		return stringLibrary.member(m, name.Value())
	case *library:
		return ref.member(m, name.Value())
	}
	m.Failf("attempt to read %q of %s", name.Value(), naming(of, object))
	return Value{}
}

// assign does object[key] = value.
func (m *Machine) assign(object, key, value Value, name string) {
	switch m.chargeKey(key); ref := object.ref.(type) {
	case *Table:
		m.Set(ref, key, value)
	case *library:
		m.Failf("%s cannot be changed", ref.name)
	case nil, bool, number, string, *function, *Native:
		m.Failf("attempt to set %q of %s", key, naming(name, object))
	default:
		m.Assign(object, unique.Make(key.String()), value)
	}
}
