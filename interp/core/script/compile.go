// Package script runs a stranger's Lua safely on gopher-lua's machine, through its public API alone. Scripts get a
// short list of functions, budgets on work and memory, and no state that outlives a turn. The package knows no game:
// callers describe their objects with an [API].
package script

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// A Script is compiled Lua. It is shared between VMs, and never changes.
type Script struct {
	// Name is "PACK/NAME", and Path is the file.
	Name, Path string
	// Import finds the script that import(name) means, or says why there is none.
	Import func(name string) (*Script, error)

	code   *lua.FunctionProto
	survey *survey
}

// Compile turns source into the script's code, or says why it cannot.
func (s *Script) Compile(source string) *Failure {
	if fault := s.compile(source); fault != nil {
		return &Failure{Script: s, Line: fault.line, Message: fault.message}
	}
	return nil
}

// Compiled reports whether the script has code to run.
func (s *Script) Compiled() bool { return s.code != nil }

func (s *Script) compile(source string) (fault *remark) {
	defer func() {
		if r := recover(); r != nil {
			fault = &remark{1, ownFault(r)}
		}
	}()
	source, fault = scannable(source)
	if fault != nil {
		return fault
	}
	stmts, err := parse.Parse(strings.NewReader(source), s.Name)
	if err != nil {
		return syntaxError(err, source)
	}
	stmts, s.survey, fault = rewrite(stmts)
	if fault != nil {
		return fault
	}
	s.code, err = lua.Compile(stmts, s.Name)
	if detail, is := errors.AsType[*lua.CompileError](err); is {
		message := detail.Message
		if named := lineInMessage.FindStringSubmatch(message); named != nil {
			detail.Line, _ = strconv.Atoi(named[1])
		}
		if strings.Contains(message, "register overflow") || strings.Contains(message, "too many local") {
			message = "this function has too many locals and values at once; split it, or keep some in a table"
		}
		return &remark{max(detail.Line, 1), message}
	} else if err != nil {
		return &remark{1, err.Error()}
	}
	s.code.IsVarArg &^= lua.VarArgNeedsArg // As in Lua 5.1, only a function has the table `arg`.
	return nil
}

// lineInMessage finds the line of a goto or a label. gopher-lua gives such an error the last line of its block.
var lineInMessage = regexp.MustCompile(`line (\d+)`)

// syntaxError puts a parser's error in words that say what to do.
func syntaxError(err error, source string) *remark {
	detail, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return &remark{1, err.Error()}
	}
	lines := strings.Split(strings.TrimRight(source, "\n"), "\n")
	if detail.Pos.Line == parse.EOF {
		return &remark{len(lines), "the script ends too soon; an `end`, a bracket or a quote is missing"}
	}
	line := min(max(detail.Pos.Line, 1), len(lines))
	if strings.Contains(detail.Message, "unterminated string") {
		return &remark{max(detail.Pos.Line-1, 1), "a closing quote is missing"}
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
	return &remark{line, message}
}
