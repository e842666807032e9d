package lua

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// A flow is how a statement ends.
type flow int

const (
	onward flow = iota
	broke
	returned
	tailCall
	// firstLabel, and each flow after it, is a goto.
	firstLabel
)

type statement func(*Machine) flow

// A block is some statements, each with its line and its cost in steps.
type block struct {
	steps []step
	// labels gives the step that each goto leads to, if that is in this block.
	labels map[flow]int
}

type step struct {
	run        statement
	line, cost int
}

func (b *block) run(m *Machine) flow {
	for i := 0; i < len(b.steps); i++ {
		s := &b.steps[i]
		m.Line = s.line
		m.Charge(s.cost)
		if end := s.run(m); end != onward {
			var own bool
			if i, own = b.labels[end]; !own {
				return end
			}
		}
	}
	return onward
}

// A scope is a block while it is compiled.
type scope struct {
	stmts []ast.Stmt
	// at is the statement at hand. If open is set, the block's locals outlast its last one.
	at     int
	open   bool
	labels map[string]flow
	*block
}

// block compiles statements in a scope of their own.
func (c *compiler) block(stmts []ast.Stmt) *block {
	defer func(outer []string) { c.locals = outer }(c.locals)
	return c.statements(&scope{stmts: stmts})
}

func (c *compiler) statements(s *scope) *block {
	s.block = &block{steps: make([]step, len(s.stmts))}
	for i, node := range s.stmts {
		if label, is := node.(*ast.LabelStmt); is {
			c.label(s, label, i)
		}
	}
	outerNodes := c.nodes
	c.blocks = append(c.blocks, s)
	for s.at = 0; s.at < len(s.stmts); s.at++ {
		node := s.stmts[s.at]
		if c.nodes = 0; c.descend(node) {
			s.steps[s.at] = step{run: c.statement(node), line: node.Line()}
			s.steps[s.at].cost = c.cost()
		}
		c.depth--
	}
	c.blocks, c.nodes = c.blocks[:len(c.blocks)-1], outerNodes
	return s.block
}

// cost returns the steps of the statement at hand, apart from any blocks that it has.
func (c *compiler) cost() int { return 1 + c.nodes/nodesPerStep }

func (c *compiler) label(s *scope, label *ast.LabelStmt, at int) {
	if s.labels == nil {
		s.labels, s.block.labels = map[string]flow{}, map[flow]int{}
	} else if s.labels[label.Name] != onward {
		c.failf(label.Line(), "this block already has the label %s", label.Name)
	}
	to := firstLabel + flow(c.labels)
	s.labels[label.Name], s.block.labels[to], c.labels = to, at, c.labels+1
}

func (c *compiler) jump(e *ast.GotoStmt) statement {
	for _, s := range slices.Backward(c.blocks) {
		to, found := s.labels[e.Label]
		if !found {
			continue
		}
		at := s.block.labels[to]
		ends := !s.open && !slices.ContainsFunc(s.stmts[at:], func(node ast.Stmt) bool { return !is[*ast.LabelStmt](node) })
		if at > s.at && !ends && slices.ContainsFunc(s.stmts[s.at:at], func(node ast.Stmt) bool { return is[*ast.LocalAssignStmt](node) }) {
			c.failf(e.Line(), "goto %s jumps into the scope of a local; declare that before the goto", e.Label)
		}
		return ending(to)
	}
	c.failf(e.Line(), "there is no label ::%s:: that this goto can reach", e.Label)
	return nil
}

func is[T ast.PositionHolder](node ast.PositionHolder) bool {
	_, is := node.(T)
	return is
}

func ending(end flow) statement { return func(*Machine) flow { return end } }

func (c *compiler) statement(node ast.Stmt) statement {
	switch s := node.(type) {
	case *ast.LocalAssignStmt:
		return c.declaration(s)
	case *ast.AssignStmt:
		return c.assignment(s.Lhs, s.Rhs, s.Line())
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
			target = &ast.AttrGetExpr{Object: s.Name.Receiver, Key: &ast.StringExpr{Value: s.Name.Method}}
		}
		return c.assignment([]ast.Expr{target}, []ast.Expr{s.Func}, s.Line())
	case *ast.FuncCallStmt:
		call := c.callee(s.Expr.(*ast.FuncCallExpr))
		return func(m *Machine) flow {
			base := call.push(m)
			m.run(base)
			m.stack = m.stack[:base]
			return onward
		}
	case *ast.DoBlockStmt:
		return c.block(s.Stmts).run
	case *ast.IfStmt:
		holds, then, otherwise := c.condition(s.Condition), c.block(s.Then), c.block(s.Else)
		return func(m *Machine) flow {
			if holds(m) {
				return then.run(m)
			}
			return otherwise.run(m)
		}
	case *ast.ReturnStmt:
		return c.result(s)
	case *ast.BreakStmt:
		if c.loops == 0 {
			c.failf(s.Line(), "there is no loop to break")
		}
		return ending(broke)
	case *ast.GotoStmt:
		return c.jump(s)
	case *ast.LabelStmt:
		return ending(onward)
	}
	return c.loop(node)
}

func (c *compiler) result(s *ast.ReturnStmt) statement {
	if len(s.Exprs) == 1 && spreads(s.Exprs[0]) && is[*ast.FuncCallExpr](s.Exprs[0]) {
		call := c.callee(s.Exprs[0].(*ast.FuncCallExpr))
		return func(m *Machine) flow {
			m.results = call.push(m)
			return tailCall
		}
	}
	values := c.list(s.Exprs)
	return func(m *Machine) flow {
		from := len(m.stack)
		values.push(m)
		m.results = from
		return returned
	}
}

func (c *compiler) declaration(s *ast.LocalAssignStmt) statement {
	// Only `local function f` has a last line. Unlike `local f = function`, it sees itself.
	if s.LastLine() > 0 {
		slot, function := c.declare(s.Names...), c.expr(s.Exprs[0])
		return func(m *Machine) flow {
			m.stack[m.base+slot] = Value{}
			f := function(m)
			*m.local(slot) = f
			return onward
		}
	}
	if len(s.Names) == 1 && len(s.Exprs) == 1 {
		value := c.expr(s.Exprs[0])
		slot := c.declare(s.Names...)
		return func(m *Machine) flow {
			v := value(m)
			m.stack[m.base+slot] = v
			return onward
		}
	}
	values := c.list(s.Exprs)
	slot, count := c.declare(s.Names...), len(s.Names)
	c.nodes += count
	return func(m *Machine) flow {
		from := len(m.stack)
		values.push(m)
		m.popInto(from, slot, count)
		return onward
	}
}

// popInto takes some values off the stack, as new locals.
func (m *Machine) popInto(from, slot, count int) {
	m.fit(from + count)
	for i := range count {
		m.stack[m.base+slot+i] = m.stack[from+i]
	}
	m.stack = m.stack[:from]
}

// assignment works out every table, key and value, and then stores them, last first. A table or a key that
// is a local is read only then, unless the statement assigns to it too.
func (c *compiler) assignment(targets, exprs []ast.Expr, line int) statement {
	var early []expr
	part := func(node ast.Expr, later []ast.Expr) func(m *Machine, from int) Value {
		value, at := c.expr(node), len(early)
		if c.isLocal(node) && !slices.ContainsFunc(later, func(target ast.Expr) bool { return c.isLocal(target) && nameOf(target) == nameOf(node) }) {
			return func(m *Machine, _ int) Value { return value(m) }
		}
		early = append(early, value)
		return func(m *Machine, from int) Value { return m.stack[from+at] }
	}
	stores := make([]func(m *Machine, from int, value Value), len(targets))
	for i, target := range targets {
		if field, is := target.(*ast.AttrGetExpr); is {
			object, key, name := part(field.Object, targets[i:]), part(field.Key, targets[i:]), nameOf(field.Object)
			stores[i] = func(m *Machine, from int, value Value) { m.assign(object(m, from), key(m, from), value, name) }
		} else {
			write := c.write(target.(*ast.IdentExpr))
			stores[i] = func(m *Machine, _ int, value Value) { write(m, value) }
		}
	}
	values := c.list(exprs)
	c.nodes += len(targets)
	return func(m *Machine) flow {
		from := len(m.stack)
		for _, e := range early {
			m.Return(e(m))
		}
		values.push(m)
		m.fit(from + len(early) + len(stores))
		m.Line = line
		for i, store := range slices.Backward(stores) {
			store(m, from, m.stack[from+len(early)+i])
		}
		m.stack = m.stack[:from]
		return onward
	}
}
