package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"norn/interp/core/text"
)

// A survey is what the walk over a script's tree has found out about it.
type survey struct {
	// globals lists each read of a global. members lists each use of a global's member, and each call of a method.
	globals, members []use
	// imports lists each script that it imports by a constant name.
	imports []use
	// fields holds the name of every field that the script sets.
	fields map[string]bool
	// functions has the names of its functions, by the line on which each begins.
	functions map[int]string
	warnings  []remark
	// longest is the length of its longest string.
	longest int
}

// A use is of a name at a line. For a member of a global, that is its owner.
type use struct {
	line        int
	owner, name string
}

// A remark is something that is wrong at a line.
type remark struct {
	line    int
	message string
}

// noteName remembers what a value is called, if it is a function.
func (s *survey) noteName(name string, value ast.Expr) {
	if function, isFunction := value.(*ast.FunctionExpr); isFunction && s.functions[function.Line()] == "" {
		s.functions[function.Line()] = name
	}
}

// noteField remembers a field that is set, if its key is a name.
func (s *survey) noteField(key, value ast.Expr) {
	if name, isName := key.(*ast.StringExpr); isName {
		s.fields[name.Value] = true
		s.noteName(name.Value, value)
	}
}

// cures says what to write in place of the parts of Lua that scripts do not have.
var cures = []struct{ names, cure string }{
	{"require dofile loadfile", `use import("NAME") for another script`},
	{"math.random math.randomseed", `use game:roll("1d6", "what for"), or game:pick(list) for flavour`},
	{
		"string.match string.find string.gmatch string.gsub string.gfind",
		"there are no patterns, so use string.contains, string.sub or ==",
	},
	{"pcall xpcall", "a failure cannot be caught, so test for its cause first"},
	{"setmetatable getmetatable rawget rawset rawequal", "there are no metatables, so use plain tables and functions"},
	{"io os debug", "use game:say to tell the player, print to see a value, and self.store to keep one"},
	{"load loadstring coroutine getfenv setfenv _G", "write it with plain functions and locals"},
	{"table.getn table.maxn", "write #list"},
	{"math.pow", "write a ^ b"},
	{"math.fmod math.mod", "write a % b"},
}

// cureFor returns what to write in place of a part of Lua, or "".
func cureFor(name string) string {
	for _, row := range cures {
		if slices.Contains(strings.Fields(row.names), name) {
			return row.cure
		}
	}
	return ""
}

// missing says that scripts lack a global or a member of a library, and what to write in its place.
func missing(name string, globals ...string) string {
	cure := cureFor(name)
	if near := text.Nearest(name, append(Library(), globals...)); cure == "" && near != "" {
		cure = fmt.Sprintf("did you mean %q?", near)
	}
	return name + " does not exist for scripts; " + cmp.Or(cure, "the Lua reference lists what does")
}

// Lint returns what is legal Lua but surely a mistake, such as a name that does not exist.
func (s *Script) Lint(globals ...string) (found []Failure) {
	for _, global := range s.survey.globals {
		if standard[global.name] == nil && !slices.Contains(globals, global.name) {
			found = append(found, Failure{Script: s, Line: global.line, Message: missing(global.name, globals...)})
		}
	}
	for _, imported := range s.survey.imports {
		if _, err := s.Import(imported.name); err != nil {
			found = append(found, Failure{Script: s, Line: imported.line, Message: err.Error()})
		}
	}
	for _, warning := range s.survey.warnings {
		found = append(found, Failure{Script: s, Line: warning.line, Message: warning.message})
	}
	return found
}

// LintMembers returns the places where some scripts use a member that no object of the API has.
func (api *API) LintMembers(scripts []*Script) (found []Failure) {
	known := text.Each(ledgerOf(standard["string"].(*lua.LTable)).keys, lua.LValue.String)
	for _, c := range api.classes {
		known = append(known, c.names()...)
	}
	isOwn := func(name string) bool {
		return slices.ContainsFunc(scripts, func(s *Script) bool { return s.survey.fields[name] })
	}
	for _, s := range scripts {
		for _, member := range s.survey.members {
			message := ""
			switch c := api.classOfGlobal(member.owner); {
			case c != nil && c.byName[member.name] == nil:
				message = fmt.Sprintf("%s has no %q%s", member.owner, member.name, text.Hint(member.name, c.names()))
			case member.owner != "" || slices.Contains(known, member.name) || isOwn(member.name):
			case cureFor("string."+member.name) != "":
				message = missing("string." + member.name)
			case text.Nearest(member.name, known) != "":
				message = fmt.Sprintf("nothing has a method %q%s", member.name, text.Hint(member.name, known))
			}
			if message != "" {
				found = append(found, Failure{Script: s, Line: member.line, Message: message})
			}
		}
	}
	return found
}
