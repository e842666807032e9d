package script

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// The functions of this file make and test the nodes of a syntax tree. Each new node has the line of an old one.

func at[N ast.PositionHolder](place ast.PositionHolder, node N) N {
	node.SetLine(place.Line())
	return node
}

func variable(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

func literal(place ast.PositionHolder, s string) ast.Expr {
	return at(place, &ast.StringExpr{Value: s})
}

func number(place ast.PositionHolder, n int) ast.Expr {
	return at(place, &ast.NumberExpr{Value: strconv.Itoa(n)})
}

func assign(place ast.PositionHolder, target, value ast.Expr) *ast.AssignStmt {
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

func scope(place ast.PositionHolder, stmts ...ast.Stmt) ast.Stmt {
	return at(place, &ast.DoBlockStmt{Stmts: stmts})
}

// operate returns a call of an operator, cut to one value.
func operate(place ast.PositionHolder, operator string, args ...ast.Expr) *ast.FuncCallExpr {
	return at(place, &ast.FuncCallExpr{Func: variable(place, operator), Args: args, AdjustRet: true})
}

// perform returns a call of an operator as a statement.
func perform(place ast.PositionHolder, operator string, args ...ast.Expr) ast.Stmt {
	return at(place, &ast.FuncCallStmt{Expr: operate(place, operator, args...)})
}

// single cuts an expression to its first value, if it is a call, and returns it.
func single(e ast.Expr) ast.Expr {
	if call, isCall := e.(*ast.FuncCallExpr); isCall {
		call.AdjustRet = true
	}
	return e
}

// isMultiple reports whether an expression may have several values.
func isMultiple(e ast.Expr) bool {
	call, isCall := e.(*ast.FuncCallExpr)
	return isCall && !call.AdjustRet
}

// isNumeric reports whether an expression is sure to be a number.
func isNumeric(e ast.Expr) bool {
	switch e.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr:
		return true
	}
	return false
}

func isLabel(stmt ast.Stmt) bool {
	_, is := stmt.(*ast.LabelStmt)
	return is
}
