package script

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// assignment works out every table, key and value into temporaries, and then stores
// them one at a time, last first. gopher-lua builds a value in the very local that it
// is meant for, while that is still being read, and miscounts when there are several.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	held := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		held.Names = append(held.Names, "("+strconv.Itoa(len(held.Names))+")")
		return variable(s, held.Names[len(held.Names)-1])
	}
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			for _, part := range []*ast.Expr{&field.Object, &field.Key} {
				if _, constant := (*part).(*ast.StringExpr); !constant && (!r.isLocal(*part) || names(s.Lhs[i:], *part)) {
					held.Exprs, *part = append(held.Exprs, *part), temporary()
				}
			}
		}
	}
	held.Exprs = append(held.Exprs, s.Rhs...)
	stores := make([]ast.Stmt, len(s.Lhs))
	for i, target := range s.Lhs {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			stores[i] = perform(field, opSet, field.Object, field.Key, temporary())
		} else {
			stores[i] = assign(s, target, temporary())
		}
	}
	slices.Reverse(stores)
	return scope(s, slices.Insert(stores, 0, ast.Stmt(held))...)
}

// names reports whether a variable is among some targets.
func names(targets []ast.Expr, name ast.Expr) bool {
	return slices.ContainsFunc(targets, func(target ast.Expr) bool {
		other, ok := target.(*ast.IdentExpr)
		return ok && other.Value == name.(*ast.IdentExpr).Value
	})
}

// definitionAsAssignment turns `function t:f() end` into `t.f = function(self) end`.
func definitionAsAssignment(s *ast.FuncDefStmt) ast.Stmt {
	if s.Name.Func != nil {
		return assign(s, s.Name.Func, s.Func)
	}
	s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
	return assign(s, at(s, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(s, &ast.StringExpr{Value: s.Name.Method})}), s.Func)
}

// constructor leaves gopher-lua only what it builds right. It gives a keyed field all
// of a call's values, and loses its place when anything follows a batch of 50 items.
func constructor(e *ast.TableExpr) ast.Expr {
	if len(e.Fields) == 0 {
		return operate(e, opTable)
	}
	var rest ast.Expr
	if last := e.Fields[len(e.Fields)-1]; last.Key == nil && isMultiple(last.Value) {
		rest, e.Fields = last.Value, e.Fields[:len(e.Fields)-1]
	}
	items := 0
	for _, field := range e.Fields {
		field.Value = single(field.Value)
		if field.Key != nil {
			continue
		}
		if items++; items >= lua.FieldsPerFlush {
			field.Key = number(e, items)
		}
	}
	if rest != nil {
		return operate(e, opExtend, e, number(e, items), rest)
	}
	return operate(e, opMade, e)
}

// withIteratorInLocals hands a generic for exactly three values, as gopher-lua needs.
func withIteratorInLocals(s *ast.GenericForStmt) ast.Stmt {
	held := at(s, &ast.LocalAssignStmt{Names: []string{"(next)", "(state)", "(first)"}, Exprs: s.Exprs})
	s.Exprs = nil
	for _, name := range held.Names {
		s.Exprs = append(s.Exprs, variable(s, name))
	}
	return scope(s, held, s)
}

// gopher-lua goes astray when it jumps back to a jump. So every place that a loop or a
// goto can come back to starts with something else.

func landing(place ast.PositionHolder) ast.Stmt {
	return at(place, &ast.LocalAssignStmt{Names: []string{"(here)"}})
}

func loopCondition(e ast.Expr) ast.Expr {
	return at(e, &ast.LogicalOpExpr{Operator: "or", Lhs: at(e, &ast.FalseExpr{}), Rhs: e})
}

func loopBody(loop ast.Stmt, body []ast.Stmt, makesClosures bool) []ast.Stmt {
	if makesClosures {
		return append(closing(loop), body...)
	}
	return slices.Insert(body, 0, landing(loop))
}

func withSafeLabels(stmts []ast.Stmt) []ast.Stmt {
	var safe []ast.Stmt
	for i, stmt := range stmts {
		if i > 0 && isLabel(stmts[i-1]) && !isLabel(stmt) {
			safe = append(safe, scope(stmt, landing(stmt)))
		}
		safe = append(safe, stmt)
	}
	if len(safe) > len(stmts) {
		return append(closing(stmts[0]), safe...)
	}
	return stmts
}

// closing starts a block with a local that a closure, never made, would capture. Only
// then do gopher-lua's break and goto close the upvalues of just the blocks that they leave.
func closing(place ast.PositionHolder) []ast.Stmt {
	capture := at(place, &ast.FunctionExpr{
		ParList: &ast.ParList{},
		Stmts:   []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{variable(place, "(here)")}})},
	})
	return []ast.Stmt{landing(place), at(place, &ast.IfStmt{
		Condition: at(place, &ast.FalseExpr{}),
		Then:      []ast.Stmt{at(place, &ast.ReturnStmt{Exprs: []ast.Expr{capture}})},
	})}
}

// loopBound lets a numeric for count from or to text that spells a number.
func loopBound(e ast.Expr) ast.Expr {
	if e == nil || isNumeric(e) {
		return e
	}
	return operate(e, opNumber, e)
}

func isLabel(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.LabelStmt)
	return ok
}

func isMultiple(e ast.Expr) bool {
	call, ok := e.(*ast.FuncCallExpr)
	return ok && !call.AdjustRet
}

// single cuts a call to its first value.
func single(e ast.Expr) ast.Expr {
	if call, ok := e.(*ast.FuncCallExpr); ok {
		call.AdjustRet = true
	}
	return e
}

// at gives a new node the line of an old one.
func at[N ast.PositionHolder](place ast.PositionHolder, node N) N {
	node.SetLine(place.Line())
	return node
}

func variable(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

func number(place ast.PositionHolder, n int) ast.Expr {
	return at(place, &ast.NumberExpr{Value: strconv.Itoa(n)})
}

func assign(place ast.PositionHolder, target, value ast.Expr) ast.Stmt {
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{value}})
}

func scope(place ast.PositionHolder, stmts ...ast.Stmt) ast.Stmt {
	return at(place, &ast.DoBlockStmt{Stmts: stmts})
}

func operate(place ast.PositionHolder, operator string, args ...ast.Expr) *ast.FuncCallExpr {
	return at(place, &ast.FuncCallExpr{Func: variable(place, operator), Args: args, AdjustRet: true})
}

func perform(place ast.PositionHolder, operator string, args ...ast.Expr) ast.Stmt {
	return at(place, &ast.FuncCallStmt{Expr: operate(place, operator, args...)})
}
