package script

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// maxNesting keeps the compiler's recursion short.
const maxNesting = 200

// A rewriter turns a syntax tree into one that means the same in Lua 5.1, for two
// reasons. gopher-lua miscompiles several ordinary shapes, which the functions of
// shapes.go replace with shapes that it gets right. And whatever can take much time
// or memory in one instruction becomes a call to one of the operators, which charge for it.
type rewriter struct {
	depth   int
	tooDeep int // The line at which nesting passed the limit.
	longest int // The length of the longest string written.
	frame   frame
}

// A frame is what is known of the function being rewritten.
type frame struct {
	locals   []string // Those in scope.
	closures int      // How many functions it has made so far.
	spreads  bool     // Whether it has used "...".
}

func (r *rewriter) enter(node ast.PositionHolder) bool {
	r.depth++
	if r.depth > maxNesting && r.tooDeep == 0 {
		r.tooDeep = max(node.Line(), 1)
	}
	return r.tooDeep == 0
}

// isLocal reports whether e is a local of this very function. Lua reads such an
// operand only when it is needed, and so after any call to its right.
func (r *rewriter) isLocal(e ast.Expr) bool {
	name, ok := e.(*ast.IdentExpr)
	return ok && slices.Contains(r.frame.locals, name.Value)
}

// block rewrites statements in a scope of their own, which starts with some locals.
func (r *rewriter) block(stmts []ast.Stmt, locals ...string) []ast.Stmt {
	outer := len(r.frame.locals)
	r.frame.locals = append(r.frame.locals, locals...)
	stmts = r.stmts(stmts)
	r.frame.locals = r.frame.locals[:outer]
	return stmts
}

func (r *rewriter) stmts(stmts []ast.Stmt) []ast.Stmt {
	var rewritten []ast.Stmt
	for _, stmt := range stmts {
		if r.enter(stmt) {
			rewritten = append(rewritten, r.stmt(stmt)...)
		}
		r.depth--
	}
	return withSafeLabels(rewritten)
}

func (r *rewriter) stmt(stmt ast.Stmt) []ast.Stmt {
	closures := r.frame.closures
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		r.list(s.Lhs)
		r.list(s.Rhs)
		stmt = r.assignment(s)
	case *ast.FuncDefStmt:
		return r.stmt(definitionAsAssignment(s))
	case *ast.LocalAssignStmt:
		// Only `local function f` has a last line. Unlike `local f = function`, it sees itself.
		if s.LastLine() > 0 {
			declaration := at(s, &ast.LocalAssignStmt{Names: s.Names})
			return append(r.stmt(declaration), r.stmt(assign(s, variable(s, s.Names[0]), s.Exprs[0]))...)
		}
		r.list(s.Exprs)
		r.frame.locals = append(r.frame.locals, s.Names...)
	case *ast.FuncCallStmt:
		r.exprs(&s.Expr)
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		r.exprs(&s.Condition)
		s.Then, s.Else = r.block(s.Then), r.block(s.Else)
	case *ast.GotoStmt:
		stmt = scope(s, append(closing(s), s)...)
	case *ast.WhileStmt:
		r.exprs(&s.Condition)
		s.Condition, s.Stmts = loopCondition(s.Condition), r.block(s.Stmts)
		s.Stmts = loopBody(s, s.Stmts, r.frame.closures > closures)
	case *ast.RepeatStmt:
		outer := len(r.frame.locals)
		s.Stmts = r.stmts(s.Stmts)
		r.exprs(&s.Condition)
		r.frame.locals = r.frame.locals[:outer]
		s.Stmts = loopBody(s, s.Stmts, r.frame.closures > closures)
	case *ast.NumberForStmt:
		r.exprs(&s.Init, &s.Limit, &s.Step)
		s.Init, s.Limit, s.Step = loopBound(s.Init), loopBound(s.Limit), loopBound(s.Step)
		s.Stmts = r.block(s.Stmts, s.Name)
		s.Stmts = loopBody(s, s.Stmts, r.frame.closures > closures)
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		s.Stmts = r.block(s.Stmts, s.Names...)
		s.Stmts = loopBody(s, s.Stmts, r.frame.closures > closures)
		stmt = withIteratorInLocals(s)
	}
	return []ast.Stmt{stmt}
}

func (r *rewriter) list(exprs []ast.Expr) {
	for i := range exprs {
		r.exprs(&exprs[i])
	}
}

func (r *rewriter) exprs(exprs ...*ast.Expr) {
	for _, e := range exprs {
		if *e == nil {
			continue
		}
		if r.enter(*e) {
			*e = r.expr(*e)
		}
		r.depth--
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.StringExpr:
		r.longest = max(r.longest, len(e.Value))
	case *ast.NumberExpr:
		if n, ok := parseNumber(e.Value); ok { // gopher-lua would read 010 as octal.
			e.Value = strconv.FormatFloat(n, 'e', -1, 64)
		}
	case *ast.Comma3Expr:
		r.frame.spreads = true
		all := operate(e, opSpread, at(e, &ast.Comma3Expr{}))
		all.AdjustRet = e.AdjustRet
		return all
	case *ast.AttrGetExpr:
		r.exprs(&e.Object, &e.Key)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			r.exprs(&field.Key, &field.Value)
		}
		return constructor(e)
	case *ast.FunctionExpr:
		r.function(e)
		return operate(e, opMade, e)
	case *ast.FuncCallExpr:
		r.exprs(&e.Func, &e.Receiver)
		r.list(e.Args)
	case *ast.LogicalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		if e.Operator != "==" && e.Operator != "~=" && !isNumeric(e.Lhs) && !isNumeric(e.Rhs) {
			e.Rhs = operate(e, opCompared, e.Rhs)
		}
	case *ast.ArithmeticOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		if e.Operator == "%" && r.isLocal(e.Lhs) {
			return operate(e, opModuloOf, single(e.Rhs), e.Lhs)
		} else if e.Operator == "%" {
			return operate(e, opModulo, e.Lhs, e.Rhs)
		}
	case *ast.StringConcatOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		return operate(e, opConcat, e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryNotOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.exprs(&e.Expr)
		return operate(e, opLength, e.Expr)
	}
	return expr
}

func (r *rewriter) function(f *ast.FunctionExpr) {
	outer := r.frame
	r.frame = frame{}
	f.Stmts = r.block(f.Stmts, f.ParList.Names...)
	if f.ParList.HasVargs && !r.frame.spreads { // Lua 5.1 then makes a table of them, named arg.
		f.Stmts = slices.Insert(f.Stmts, 0, perform(f, opMade, variable(f, "arg")))
	}
	r.frame = outer
	r.frame.closures++
}

func isNumeric(e ast.Expr) bool {
	switch e.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr:
		return true
	}
	return false
}
