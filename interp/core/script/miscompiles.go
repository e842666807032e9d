package script

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Each function of this file replaces a shape that gopher-lua v1.1.2 gets wrong. TestGopherLuaStillHasEachFault has a
// program for each fault, under the function's name, and fails once the library is mended. Then delete the function.

// throughTemporaries works out every table, key and value of an assignment into temporaries, and then stores them one
// at a time, last first. gopher-lua builds a value in the very local that it is meant for, while that is still being
// read, and miscounts its registers when there are several. isLocal tells the locals of the function at hand.
func throughTemporaries(s *ast.AssignStmt, isLocal func(ast.Expr) bool) ast.Stmt {
	held := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		name := "(" + strconv.Itoa(len(held.Names)) + ")"
		held.Names = append(held.Names, name)
		return variable(s, name)
	}
	for i, target := range s.Lhs {
		field, isField := target.(*ast.AttrGetExpr)
		if !isField {
			continue
		}
		for _, part := range []*ast.Expr{&field.Object, &field.Key} {
			if _, constant := (*part).(*ast.StringExpr); !constant && (!isLocal(*part) || isAmong(*part, s.Lhs[i:])) {
				held.Exprs = append(held.Exprs, *part)
				*part = temporary()
			}
		}
	}
	held.Exprs = append(held.Exprs, s.Rhs...)
	stores := make([]ast.Stmt, len(s.Lhs))
	for i, target := range s.Lhs {
		if field, isField := target.(*ast.AttrGetExpr); isField {
			stores[i] = perform(field, opSet, field.Object, field.Key, temporary())
		} else {
			stores[i] = assign(s, target, temporary())
		}
	}
	slices.Reverse(stores)
	return scope(s, slices.Insert(stores, 0, ast.Stmt(held))...)
}

// isAmong reports whether a variable is among the targets of an assignment.
func isAmong(name ast.Expr, targets []ast.Expr) bool {
	return slices.ContainsFunc(targets, func(target ast.Expr) bool {
		other, isName := target.(*ast.IdentExpr)
		return isName && other.Value == name.(*ast.IdentExpr).Value
	})
}

// safeConstructor leaves gopher-lua only the part of a table that it builds right. It gives a keyed field all the
// values of a call, and loses its place when anything follows a batch of 50 items.
func safeConstructor(e *ast.TableExpr) ast.Expr {
	var rest []ast.Expr
	if n := len(e.Fields); n > 0 && e.Fields[n-1].Key == nil && isMultiple(e.Fields[n-1].Value) {
		rest = []ast.Expr{e.Fields[n-1].Value}
		e.Fields = e.Fields[:n-1]
	}
	items := 0
	for _, field := range e.Fields {
		single(field.Value)
		if field.Key != nil {
			continue
		}
		items++
		if items >= lua.FieldsPerFlush {
			field.Key = number(e, items)
		}
	}
	return operate(e, opTable, append([]ast.Expr{e, number(e, items)}, rest...)...)
}

// withIteratorInLocals hands a generic for exactly three values. gopher-lua mishandles anything but one call there.
func withIteratorInLocals(s *ast.GenericForStmt) ast.Stmt {
	held := at(s, &ast.LocalAssignStmt{Names: []string{"(next)", "(state)", "(first)"}, Exprs: s.Exprs})
	s.Exprs = nil
	for _, name := range held.Names {
		s.Exprs = append(s.Exprs, variable(s, name))
	}
	return scope(s, held, s)
}

// landing returns a statement that does nothing, and is no jump. gopher-lua goes astray when it jumps back to a jump,
// so every place that a loop or a goto can come back to starts with this.
func landing(place ast.PositionHolder) ast.Stmt {
	return at(place, &ast.LocalAssignStmt{Names: []string{"(here)"}})
}

// safeLoopCondition does for a while's condition what landing does for a body.
func safeLoopCondition(e ast.Expr) ast.Expr {
	return at(e, &ast.LogicalOpExpr{Operator: "or", Lhs: at(e, &ast.FalseExpr{}), Rhs: e})
}

// safeLoopBody starts a loop's body with a landing, and if it makes closures, has a break close their upvalues.
func safeLoopBody(loop ast.Stmt, body []ast.Stmt, makesClosures bool) []ast.Stmt {
	if makesClosures {
		return append(closingUpvalues(loop), body...)
	}
	return slices.Insert(body, 0, landing(loop))
}

// withSafeLabels puts a landing after each label of a block, and has a goto to one close the right upvalues.
func withSafeLabels(stmts []ast.Stmt) []ast.Stmt {
	var safe []ast.Stmt
	for i, stmt := range stmts {
		if i > 0 && isLabel(stmts[i-1]) && !isLabel(stmt) {
			safe = append(safe, scope(stmt, landing(stmt)))
		}
		safe = append(safe, stmt)
	}
	if len(safe) > len(stmts) {
		return append(closingUpvalues(stmts[0]), safe...)
	}
	return stmts
}

// closingUpvalues starts a block with a local that a closure would capture, though that closure is never made. Without
// one, gopher-lua's break leaves the upvalues of inner blocks open, and its goto closes those of outer blocks too.
func closingUpvalues(place ast.PositionHolder) []ast.Stmt {
	capture := at(place, &ast.FunctionExpr{
		ParList: &ast.ParList{},
		Stmts:   []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{variable(place, "(here)")}})},
	})
	return []ast.Stmt{landing(place), at(place, &ast.IfStmt{
		Condition: at(place, &ast.FalseExpr{}),
		Then:      []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{capture}})},
	})}
}

// loopBound lets a numeric for count from or to text that spells a number, which gopher-lua refuses.
func loopBound(e ast.Expr) ast.Expr {
	if e == nil || isNumeric(e) {
		return e
	}
	return operate(e, opNumber, single(e))
}

// respellNumber writes a number so that gopher-lua reads it right, and reports whether it is one. The library takes
// 0010 for octal, and 1e for NaN.
func respellNumber(e *ast.NumberExpr) bool {
	n, ok := parseNumber(e.Value)
	if ok {
		e.Value = strconv.FormatFloat(n, 'e', -1, 64)
	}
	return ok
}

// asLuaModulo has % follow Lua's formula. gopher-lua's differs for fractions, and can take thousands of steps.
func asLuaModulo(e *ast.ArithmeticOpExpr, leftIsLocal bool) ast.Expr {
	if leftIsLocal {
		return operate(e, opModuloOf, single(e.Rhs), e.Lhs)
	}
	return operate(e, opModulo, e.Lhs, single(e.Rhs))
}
