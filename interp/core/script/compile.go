// Package script runs a stranger's Lua safely: with an allow-list of functions,
// budgets on work and memory, and no state that outlives a turn. It knows no
// game; callers describe their objects with an [API].
package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// A Script is compiled Lua. It is shared between machines and never changes.
type Script struct {
	// Name is "PACK/NAME", and Path is the file.
	Name, Path string
	// Import finds the script that import(name) means, or returns nil.
	Import func(name string) *Script
	proto  *lua.FunctionProto
	// remembers is set if it assigns to an outer local, or uses a global as it
	// loads, so that it must be run afresh each turn.
	remembers bool
	longest   int // The length of its longest string.
}

// A Failure is a script's error, at load or in play.
type Failure struct {
	Script  *Script
	Line    int
	Message string
}

// Error returns "path:line: message".
func (f *Failure) Error() string { return fmt.Sprintf("%s:%d: %s", f.Script.Path, f.Line, f.Message) }

// Compile turns source into s's code, or says why it cannot.
func (s *Script) Compile(source string) (failure *Failure) {
	defer func() {
		if r := recover(); r != nil {
			s.proto, failure = nil, &Failure{s, 1, ownFault(r)}
		}
	}()
	chunk, err := parse.Parse(strings.NewReader(source), s.Path)
	if err != nil {
		return s.syntaxFailure(err, source)
	}
	var r rewriter
	chunk = r.block(chunk)
	s.longest = r.longest
	if r.tooDeep > 0 {
		return &Failure{s, r.tooDeep, fmt.Sprintf("this is nested too deeply; the limit is %d levels", maxNesting)}
	}
	if s.proto, err = lua.Compile(chunk, s.Path); err != nil {
		failure = &Failure{s, 1, err.Error()}
		if detail, ok := errors.AsType[*lua.CompileError](err); ok {
			failure.Line, failure.Message = max(detail.Line, 1), detail.Message
		}
		return failure
	}
	eachInstruction(s.proto, nil, func(at instruction) {
		s.remembers = s.remembers || at.op == lua.OP_SETUPVAL || at.outer == nil && at.readsGlobal()
		switch {
		case failure != nil:
		case at.op == lua.OP_GETTABLEKS:
			// The general instruction does the same, without allocating its key for each read of an object.
			*at.code = *at.code&(1<<opShift-1) | uint32(lua.OP_GETTABLE)<<opShift
		case at.op == lua.OP_SETGLOBAL:
			failure = &Failure{s, at.line, fmt.Sprintf("%s is not a local; write `local` before its first use, or for a hook `function TABLE:%[1]s`", at.global())}
		case at.op == lua.OP_GETGLOBAL && at.global() == "self":
			failure = &Failure{s, max(at.in.LineDefined, 1), "this function uses self, so declare it with a colon: function TABLE:NAME(…)"}
		}
	})
	return failure
}

func (s *Script) syntaxFailure(err error, source string) *Failure {
	detail, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return &Failure{s, 1, err.Error()}
	}
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	if detail.Pos.Line == parse.EOF {
		return &Failure{s, len(lines), "the script ends too soon; an `end`, a bracket or a quote is missing"}
	}
	line := min(max(detail.Pos.Line, 1), len(lines))
	if strings.Contains(detail.Message, "unterminated string") {
		return &Failure{s, max(detail.Pos.Line-1, 1), "a closing quote is missing"}
	}
	message := fmt.Sprintf("%s near %q", detail.Message, detail.Token)
	switch code := lines[line-1]; {
	case strings.ContainsAny(code, "“”‘’"):
		message = `curly quotes are not Lua; use straight quotes: "`
	case strings.Contains(code, "!="):
		message += "; Lua writes != as ~="
	case strings.Contains(code, "+="), strings.Contains(code, "-="):
		message += "; Lua has no += or -=, so write n = n + 1"
	case detail.Token == "=":
		message += "; to compare two things, write =="
	case detail.Token == "#":
		message += "; a comment in Lua starts with --"
	case detail.Token == "[":
		message += "; a list in Lua is written { … }"
	default:
		message += "; look for a missing `then`, `do`, comma or bracket here or on the line before"
	}
	return &Failure{s, line, message}
}

// Lint returns what is legal but surely a mistake: a name that does not exist,
// and a change to a top-level local, which is forgotten when the turn ends.
func (s *Script) Lint(globals ...string) []Failure {
	globals = append(globals, libraryNames()...)
	var found []Failure
	eachInstruction(s.proto, nil, func(at instruction) {
		if at.readsGlobal() && !slices.Contains(globals, at.global()) {
			found = append(found, Failure{s, at.line, fmt.Sprintf("%s does not exist for scripts, and reads as nil", at.global())})
		}
		if at.op != lua.OP_SETUPVAL {
			return
		}
		name := at.in.DbgUpvalues[*at.code&0x1ff]
		declares := func(p *lua.FunctionProto) bool {
			return slices.ContainsFunc(p.DbgLocals, func(l *lua.DbgLocalInfo) bool { return l.Name == name })
		}
		if !slices.ContainsFunc(at.outer[1:], declares) {
			found = append(found, Failure{s, at.line, fmt.Sprintf("%s is forgotten when the turn ends; keep it in self.store", name)})
		}
	})
	return found
}

// opShift is where an instruction keeps its operation.
const opShift = 26

type instruction struct {
	in       *lua.FunctionProto
	outer    []*lua.FunctionProto
	code     *uint32
	op, line int
}

func (i instruction) global() string { return i.in.Constants[*i.code&0x3ffff].String() }

func (i instruction) readsGlobal() bool { return i.op == lua.OP_GETGLOBAL && !isOperator(i.global()) }

func eachInstruction(p *lua.FunctionProto, outer []*lua.FunctionProto, visit func(instruction)) {
	for pc := 0; pc < len(p.Code); pc++ {
		code := p.Code[pc]
		op := int(code >> opShift)
		visit(instruction{p, outer, &p.Code[pc], op, p.DbgSourcePositions[pc]})
	}
	for _, inner := range p.FunctionPrototypes {
		eachInstruction(inner, append(outer, p), visit)
	}
}
