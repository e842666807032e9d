package lua

import "github.com/yuin/gopher-lua/ast"

// A pass is a loop's body, with the line and the steps of going round.
type pass struct {
	body       *block
	line, cost int
}

// run plays one pass, and reports whether the loop goes on, or else how it ends.
func (p *pass) run(m *Machine) (end flow, goesOn bool) {
	if end = p.body.run(m); end == broke {
		return onward, false
	} else if end == onward {
		m.Line = p.line
		m.Charge(p.cost)
	}
	return end, end == onward
}

// pass compiles a loop's body, once its heading has been.
func (c *compiler) pass(loop ast.Stmt, body *scope) *pass {
	c.loops++
	defer func() { c.loops-- }()
	return &pass{c.statements(body), loop.Line(), c.cost()}
}

func (c *compiler) loop(node ast.Stmt) statement {
	defer func(outer []string) { c.locals = outer }(c.locals)
	switch s := node.(type) {
	case *ast.WhileStmt:
		holds := c.condition(s.Condition)
		p := c.pass(s, &scope{stmts: s.Stmts})
		return func(m *Machine) (end flow) {
			for goesOn := true; goesOn && holds(m); {
				end, goesOn = p.run(m)
			}
			return end
		}
	case *ast.RepeatStmt:
		p := c.pass(s, &scope{stmts: s.Stmts, open: true})
		holds := c.condition(s.Condition)
		p.cost = c.cost()
		return func(m *Machine) flow {
			for {
				if end, goesOn := p.run(m); !goesOn || holds(m) {
					return end
				}
			}
		}
	case *ast.NumberForStmt:
		return c.count(s)
	default:
		return c.iterate(node.(*ast.GenericForStmt))
	}
}

func (c *compiler) count(s *ast.NumberForStmt) statement {
	start, limit, step := c.expr(s.Init), c.expr(s.Limit), constant(Number(1))
	if s.Step != nil {
		step = c.expr(s.Step)
	}
	slot := c.declare(s.Name)
	p := c.pass(s, &scope{stmts: s.Stmts})
	p.cost = 1
	return func(m *Machine) (end flow) {
		a, b, by := start(m), limit(m), step(m)
		m.Line = p.line
		n, last, stride := m.bound(a), m.bound(b), m.bound(by)
		n -= stride
		for goesOn := true; goesOn; end, goesOn = p.run(m) {
			n += stride
			if within := stride > 0 && n <= last || stride <= 0 && last <= n; !within {
				break
			}
			m.stack[m.base+slot] = Number(n)
		}
		return end
	}
}

func (m *Machine) bound(v Value) float64 {
	n, ok := m.toNumber(v)
	if !ok {
		m.Failf("a for loop counts with numbers, not %s", naming("", v))
	}
	return n
}

func (c *compiler) iterate(s *ast.GenericForStmt) statement {
	values := c.list(s.Exprs)
	slot, count := c.declare(s.Names...), len(s.Names)
	p := c.pass(s, &scope{stmts: s.Stmts})
	p.cost = 2 + count/nodesPerStep
	c.nodes += count
	return func(m *Machine) (end flow) {
		from := len(m.stack)
		values.push(m)
		m.fit(from + 3)
		next, state, control := m.stack[from], m.stack[from+1], m.stack[from+2]
		m.stack, m.Line = m.stack[:from], p.line
		if list, is := state.ref.(*Table); is && next.ref == nextItem && control == Number(0) && count == 2 {
			return p.overItems(m, list, slot)
		}
		for goesOn := true; goesOn; end, goesOn = p.run(m) {
			m.stack = append(m.stack, next, state, control)
			m.call(from)
			m.popInto(from, slot, count)
			if control = m.stack[m.base+slot]; control.Nil() {
				break
			}
		}
		return end
	}
}

// overItems is the commonest loop, `for i, item in ipairs(list)`, with no call for each item.
func (p *pass) overItems(m *Machine, list *Table, slot int) flow {
	for i := Number(1); ; i.n++ {
		item := list.Get(i)
		if item.Nil() {
			return onward
		}
		m.stack[m.base+slot], m.stack[m.base+slot+1] = i, item
		if end, goesOn := p.run(m); !goesOn {
			return end
		}
	}
}
