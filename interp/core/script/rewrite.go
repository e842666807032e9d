package script

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// maxNesting keeps the compiler's recursion short.
const maxNesting = 200

// A rewriter turns a syntax tree into one that means the same in Lua 5.1, for two reasons. gopher-lua miscompiles
// several ordinary shapes, which the functions of miscompiles.go replace. And whatever could take much time or memory
// in one instruction becomes a call to one of the operators, which charge for it. On the way it fills in a survey.
type rewriter struct {
	*survey
	depth int
	// fault is the first reason found why the script cannot run.
	fault *remark
	// frames holds the functions that the walk is inside, the top level first.
	frames []*frame
}

// A frame is what is known of a function that is being rewritten.
type frame struct {
	function ast.PositionHolder // Nil for the top level.
	locals   []string           // Those in scope.
	closures int                // How many functions it has made so far.
	spreads  bool               // Whether it has used "...".
}

// rewrite rewrites a script's top level.
func rewrite(stmts []ast.Stmt) ([]ast.Stmt, *survey, *remark) {
	r := &rewriter{survey: &survey{functions: map[int]string{}, fields: map[string]bool{}}, frames: []*frame{{}}}
	stmts = r.block(stmts)
	return stmts, r.survey, r.fault
}

func (r *rewriter) frame() *frame { return r.frames[len(r.frames)-1] }

func (r *rewriter) refuse(place ast.PositionHolder, message string) {
	if r.fault == nil {
		r.fault = &remark{max(place.Line(), 1), message}
	}
}

// within visits a node, unless it is nested too deeply.
func (r *rewriter) within(node ast.PositionHolder, visit func()) {
	if r.depth == maxNesting {
		r.refuse(node, fmt.Sprintf("this is nested too deeply; the limit is %d levels", maxNesting))
		return
	}
	r.depth++
	visit()
	r.depth--
}

// frameOf returns the index of the innermost function that has a local with a name, or -1 for a global.
func (r *rewriter) frameOf(name string) int {
	for i, f := range slices.Backward(r.frames) {
		if slices.Contains(f.locals, name) {
			return i
		}
	}
	return -1
}

// globalName returns the name of the global that an expression is, or "".
func (r *rewriter) globalName(e ast.Expr) string {
	if name, isName := e.(*ast.IdentExpr); isName && r.frameOf(name.Value) < 0 {
		return name.Value
	}
	return ""
}

// isLocal reports whether an expression is a local of this very function. Lua reads such an operand only when it is
// needed, and so after any call to its right.
func (r *rewriter) isLocal(e ast.Expr) bool {
	name, isName := e.(*ast.IdentExpr)
	return isName && slices.Contains(r.frame().locals, name.Value)
}

// inScope runs visit in a scope of its own, which starts with some locals.
func (r *rewriter) inScope(locals []string, visit func()) {
	f := r.frame()
	outer := len(f.locals)
	f.locals = append(f.locals, locals...)
	visit()
	f.locals = f.locals[:outer]
}

// block rewrites statements in a scope of their own, which starts with some locals.
func (r *rewriter) block(stmts []ast.Stmt, locals ...string) []ast.Stmt {
	r.inScope(locals, func() { stmts = r.stmts(stmts) })
	return stmts
}

func (r *rewriter) stmts(stmts []ast.Stmt) (rewritten []ast.Stmt) {
	for _, stmt := range stmts {
		r.within(stmt, func() { rewritten = append(rewritten, r.stmt(stmt)...) })
	}
	return withSafeLabels(rewritten)
}

func (r *rewriter) stmt(stmt ast.Stmt) []ast.Stmt {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		stmt = r.assignment(s)
	case *ast.FuncDefStmt:
		stmt = r.assignment(definitionAsAssignment(s))
	case *ast.LocalAssignStmt:
		return r.declaration(s)
	case *ast.FuncCallStmt:
		r.exprs(&s.Expr)
	case *ast.ReturnStmt:
		r.list(s.Exprs)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		r.exprs(&s.Condition)
		s.Then = r.block(s.Then)
		s.Else = r.block(s.Else)
	case *ast.GotoStmt:
		stmt = scope(s, append(closingUpvalues(s), s)...)
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		stmt = r.loop(s)
	}
	return []ast.Stmt{stmt}
}

func (r *rewriter) loop(stmt ast.Stmt) ast.Stmt {
	closures := r.frame().closures
	safe := func(body []ast.Stmt) []ast.Stmt { return safeLoopBody(stmt, body, r.frame().closures > closures) }
	switch s := stmt.(type) {
	case *ast.WhileStmt:
		r.exprs(&s.Condition)
		s.Condition = safeLoopCondition(s.Condition)
		s.Stmts = safe(r.block(s.Stmts))
	case *ast.RepeatStmt:
		r.inScope(nil, func() {
			s.Stmts = r.stmts(s.Stmts)
			r.exprs(&s.Condition)
		})
		s.Stmts = safe(s.Stmts)
	case *ast.NumberForStmt:
		r.exprs(&s.Init, &s.Limit, &s.Step)
		s.Init = loopBound(s.Init)
		s.Limit = loopBound(s.Limit)
		s.Step = loopBound(s.Step)
		s.Stmts = safe(r.block(s.Stmts, s.Name))
	case *ast.GenericForStmt:
		r.list(s.Exprs)
		s.Stmts = safe(r.block(s.Stmts, s.Names...))
		return withIteratorInLocals(s)
	}
	return stmt
}

// declaration rewrites a `local`.
func (r *rewriter) declaration(s *ast.LocalAssignStmt) []ast.Stmt {
	f := r.frame()
	if s.LastLine() > 0 { // Only `local function f` has a last line. It sees itself, and `local f = function` does not.
		f.locals = append(f.locals, s.Names...)
		declared := at(s, &ast.LocalAssignStmt{Names: s.Names})
		return []ast.Stmt{declared, r.assignment(assign(s, variable(s, s.Names[0]), s.Exprs[0]))}
	}
	for i, value := range s.Exprs[:min(len(s.Exprs), len(s.Names))] {
		r.noteName(s.Names[i], value)
	}
	r.list(s.Exprs) // This puts any function inside a call, where gopher-lua does not let it see its own local.
	f.locals = append(f.locals, s.Names...)
	return []ast.Stmt{s}
}

// assignment rewrites an assignment. One to a global fails when it is reached.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	for i, target := range s.Lhs {
		value := s.Rhs[min(i, len(s.Rhs)-1)]
		switch target := target.(type) {
		case *ast.AttrGetExpr:
			r.noteField(target.Key, value)
			r.exprs(&target.Object, &target.Key)
		case *ast.IdentExpr:
			r.noteName(target.Value, value)
			if frame := r.frameOf(target.Value); frame < 0 {
				message := target.Value + " is not a local, and scripts cannot set globals; write local before it"
				r.warnings = append(r.warnings, remark{s.Line(), message})
				return perform(s, opFail, literal(s, message))
			} else if frame == 0 && len(r.frames) > 1 {
				message := target.Value + " is forgotten when the turn ends; keep it in self.store"
				r.warnings = append(r.warnings, remark{s.Line(), message})
			}
		}
	}
	r.list(s.Rhs)
	return throughTemporaries(s, r.isLocal)
}

func (r *rewriter) list(exprs []ast.Expr) {
	for i := range exprs {
		r.exprs(&exprs[i])
	}
}

// exprs rewrites some expressions in place. Any may be absent.
func (r *rewriter) exprs(exprs ...*ast.Expr) {
	for _, e := range exprs {
		if *e != nil {
			r.within(*e, func() { *e = r.expr(*e) })
		}
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		if name := r.globalName(e); name != "" {
			r.globals = append(r.globals, use{line: e.Line(), name: name})
			if e.Value == "self" {
				r.refuse(cmp.Or[ast.PositionHolder](r.frame().function, e),
					"this function uses self, so declare it with a colon: function TABLE:NAME(…)")
			}
		}
	case *ast.StringExpr:
		r.longest = max(r.longest, len(e.Value))
	case *ast.NumberExpr:
		if !respellNumber(e) {
			r.refuse(e, e.Value+" is not a number")
		}
	case *ast.Comma3Expr:
		r.frame().spreads = true
		all := operate(e, opSpread, at(e, &ast.Comma3Expr{}))
		all.AdjustRet = e.AdjustRet
		return all
	case *ast.AttrGetExpr:
		return r.index(e)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FunctionExpr:
		r.function(e)
		return operate(e, opFunction, e)
	case *ast.FuncCallExpr:
		if e.Receiver != nil {
			r.members = append(r.members, use{e.Line(), r.globalName(e.Receiver), e.Method})
		}
		if r.globalName(e.Func) == importName && len(e.Args) > 0 {
			if name, isConstant := e.Args[0].(*ast.StringExpr); isConstant {
				r.imports = append(r.imports, use{line: e.Line(), name: name.Value})
			}
		}
		r.exprs(&e.Func, &e.Receiver)
		r.list(e.Args)
	default:
		return r.operation(expr)
	}
	return expr
}

// operation rewrites an expression that has an operator.
func (r *rewriter) operation(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.LogicalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		if e.Operator != "==" && e.Operator != "~=" && !isNumeric(e.Lhs) && !isNumeric(e.Rhs) {
			e.Rhs = operate(e, opCompared, single(e.Rhs))
		}
	case *ast.ArithmeticOpExpr:
		r.exprs(&e.Lhs, &e.Rhs)
		if e.Operator == "%" {
			return asLuaModulo(e, r.isLocal(e.Lhs))
		}
	case *ast.StringConcatOpExpr:
		var pieces []ast.Expr
		for more := e; more != nil; more, _ = more.Rhs.(*ast.StringConcatOpExpr) {
			pieces = append(pieces[:max(len(pieces)-1, 0)], more.Lhs, more.Rhs)
		}
		r.list(pieces)
		single(pieces[len(pieces)-1])
		return operate(e, opConcat, pieces...)
	case *ast.UnaryMinusOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryNotOpExpr:
		r.exprs(&e.Expr)
	case *ast.UnaryLenOpExpr:
		r.exprs(&e.Expr)
		return operate(e, opLength, single(e.Expr))
	}
	return expr
}

// index rewrites t[k]. A member that a library lacks, such as math.random, fails when it is reached.
func (r *rewriter) index(e *ast.AttrGetExpr) ast.Expr {
	if key, isName := e.Key.(*ast.StringExpr); isName && r.globalName(e.Object) != "" {
		global := r.globalName(e.Object)
		library, isLibrary := standard[global].(*lua.LTable)
		if isLibrary && library.RawGetString(key.Value) == lua.LNil {
			message := missing(global + "." + key.Value)
			r.warnings = append(r.warnings, remark{e.Line(), message})
			return operate(e, opFail, literal(e, message))
		}
		r.members = append(r.members, use{e.Line(), global, key.Value})
	}
	r.exprs(&e.Object, &e.Key)
	return e
}

func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	for _, field := range e.Fields {
		r.noteField(field.Key, field.Value)
		r.exprs(&field.Key, &field.Value)
		if _, isName := field.Key.(*ast.StringExpr); field.Key != nil && !isName {
			field.Key = operate(field.Key, opKey, single(field.Key))
		}
	}
	return safeConstructor(e)
}

func (r *rewriter) function(e *ast.FunctionExpr) {
	f := &frame{function: e, locals: slices.Clone(e.ParList.Names)}
	if e.ParList.HasVargs {
		f.locals = append(f.locals, "arg")
	}
	r.frames = append(r.frames, f)
	e.Stmts = r.block(e.Stmts)
	r.frames = r.frames[:len(r.frames)-1]
	r.frame().closures++
	if e.ParList.HasVargs && !f.spreads { // Lua 5.1 then makes a table of the arguments, named arg.
		adopted := operate(e, opTable, variable(e, "arg"), number(e, 0))
		e.Stmts = slices.Insert(e.Stmts, 0, throughTemporaries(assign(e, variable(e, "arg"), adopted), r.isLocal))
	}
}

// definitionAsAssignment turns `function t:f() end` into `t.f = function(self) end`.
func definitionAsAssignment(s *ast.FuncDefStmt) *ast.AssignStmt {
	if s.Name.Func != nil {
		return assign(s, s.Name.Func, s.Func)
	}
	s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
	return assign(s, at(s, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: literal(s, s.Name.Method)}), s.Func)
}
