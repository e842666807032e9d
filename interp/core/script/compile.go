// Package script runs a stranger's Lua safely: with an allow-list of functions,
// budgets on work and memory, and no state that outlives a turn. It knows no
// game; callers describe their objects with an [API].
package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/parse"

	"norn/interp/core/script/lua"
)

// A Script is compiled Lua. It is shared between machines and never changes.
type Script struct {
	// Name is "PACK/NAME", and Path is the file.
	Name, Path string
	// Import finds the script that import(name) means, or returns nil.
	Import func(name string) *Script
	chunk  *lua.Chunk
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
			failure = &Failure{s, 1, ownFault(r)}
		}
	}()
	stmts, err := parse.Parse(strings.NewReader(source), s.Path)
	if err != nil {
		return s.syntaxFailure(err, source)
	}
	chunk, fault := lua.Compile(stmts)
	if s.chunk = chunk; fault != nil {
		return &Failure{s, fault.Line, fault.Message}
	}
	return nil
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
func (s *Script) Lint(globals ...string) (found []Failure) {
	for _, use := range s.chunk.Globals {
		if use.Name != importName && !slices.Contains(globals, use.Name) {
			found = append(found, Failure{s, use.Line, use.Name + " does not exist for scripts, and reads as nil"})
		}
	}
	for _, use := range s.chunk.Outliving {
		found = append(found, Failure{s, use.Line, use.Name + " is forgotten when the turn ends; keep it in self.store"})
	}
	return found
}

// Library lists the standard functions that scripts have.
func Library() []string { return lua.Library() }
