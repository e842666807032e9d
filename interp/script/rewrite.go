package script

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// maxNesting keeps the compiler's recursion short.
const maxNesting = 200

// concatName is the function that replaces the .. operator. No script can spell it.
const concatName = "(concat)"

// A rewriter mends two things in a syntax tree. gopher-lua miscompiles
// assignments to several locals, so those go through temporaries. And .. can
// double a string until memory runs out, so it becomes a call that is charged.
type rewriter struct {
	depth   int
	tooDeep int // The line at which nesting passed the limit.
}

func (r *rewriter) enter(line int) bool {
	r.depth++
	if r.depth > maxNesting && r.tooDeep == 0 {
		r.tooDeep = max(line, 1)
	}
	return r.tooDeep == 0
}

func (r *rewriter) block(stmts []ast.Stmt) {
	for i, stmt := range stmts {
		if r.enter(stmt.Line()) {
			stmts[i] = r.stmt(stmt)
		}
		r.depth--
	}
}

func (r *rewriter) stmt(stmt ast.Stmt) ast.Stmt {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		r.list(s.Lhs)
		r.list(s.Rhs)
		if len(s.Lhs) > 1 {
			return throughTemporaries(s)
		}
	case *ast.LocalAssignStmt:
		r.list(s.Exprs)
	case *ast.FuncCallStmt:
		r.exprs(&s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.WhileStmt:
		r.exprs(&s.Condition)
		r.block(s.Stmts)
	case *ast.RepeatStmt:
		r.exprs(&s.Condition)
		r.block(s.Stmts)
	case *ast.IfStmt:
		r.exprs(&s.Condition)
		r.block(s.Then)
		r.block(s.Else)
	case *ast.NumberForStmt:
		r.exprs(&s.Init, &s.Limit, &s.Step)
		r.block(s.Stmts)
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		r.block(s.Stmts)
	case *ast.FuncDefStmt:
		r.exprs(&s.Name.Func, &s.Name.Receiver)
		r.block(s.Func.Stmts)
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	}
	return stmt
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
		if r.enter((*e).Line()) {
			*e = r.expr(*e)
		}
		r.depth--
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.AttrGetExpr:
		r.exprs(&e.Object, &e.Key)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			r.exprs(&field.Key, &field.Value)
		}
	case *ast.FuncCallExpr:
		r.exprs(&e.Func, &e.Receiver)
		r.list(e.Args)
	case *ast.LogicalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
	case *ast.ArithmeticOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
	case *ast.UnaryMinusOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryNotOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.exprs(&e.Expr)
	case *ast.FunctionExpr:
		r.block(e.Stmts)
	case *ast.StringConcatOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		concat := placed(&ast.IdentExpr{Value: concatName}, e)
		return placed(&ast.FuncCallExpr{Func: concat, Args: []ast.Expr{e.Lhs, e.Rhs}, AdjustRet: true}, e)
	}
	return expr
}

// throughTemporaries turns `a, b = x, y` into `do local t0, t1 = x, y; a, b = t0, t1 end`.
func throughTemporaries(s *ast.AssignStmt) ast.Stmt {
	values := placed(&ast.LocalAssignStmt{Exprs: s.Rhs}, s)
	s.Rhs = nil
	for i := range s.Lhs {
		name := "(t" + strconv.Itoa(i) + ")"
		values.Names = append(values.Names, name)
		s.Rhs = append(s.Rhs, placed(&ast.IdentExpr{Value: name}, s))
	}
	return placed(&ast.DoBlockStmt{Stmts: []ast.Stmt{values, s}}, s)
}

func placed[N ast.PositionHolder](node N, at ast.PositionHolder) N {
	node.SetLine(at.Line())
	node.SetLastLine(at.LastLine())
	return node
}
