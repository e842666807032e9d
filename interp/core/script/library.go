package script

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// The standard library is written here, not borrowed: gopher-lua's reads files,
// cannot be interrupted in a pattern match, and mishandles shortened lists.

type functions map[string]lua.LGFunction

func libraryNames() []string {
	return []string{
		"assert", "error", "import", "ipairs", "next", "pairs", "select", "tonumber", "tostring", "type", "unpack",
		"math", "string", "table",
	}
}

// Library lists the standard functions that scripts have.
func Library() []string {
	names := slices.DeleteFunc(libraryNames(), func(name string) bool {
		return slices.Contains([]string{"import", "math", "string", "table"}, name)
	})
	var vm VM
	for library, members := range map[string]functions{"math": vm.mathFunctions(), "string": vm.stringFunctions(), "table": vm.tableFunctions()} {
		for name := range members {
			names = append(names, library+"."+name)
		}
	}
	return slices.Sorted(slices.Values(append(names, "math.huge")))
}

func (vm *VM) openLibrary() {
	globals := vm.state.G.Global
	vm.state.SetFuncs(vm.state.SetFuncs(globals, vm.basics()), vm.operators())
	numbers := vm.state.SetFuncs(vm.state.NewTable(), vm.mathFunctions())
	numbers.RawSetString("huge", lua.LNumber(math.Inf(1)))
	vm.library("math", numbers)
	vm.library("table", vm.state.SetFuncs(vm.state.NewTable(), vm.tableFunctions()))
	text := vm.library("string", vm.state.SetFuncs(vm.state.NewTable(), vm.stringFunctions()))
	vm.state.SetMetatable(lua.LString(""), vm.state.SetFuncs(text, vm.textArithmetic()))
}

// library makes a global that scripts can read but not change, and returns its metatable.
func (vm *VM) library(name string, table *lua.LTable) *lua.LTable {
	index := func(state *lua.LState) int {
		member := table.RawGet(state.Get(2))
		if member == lua.LNil {
			vm.Failf("%s.%s does not exist for scripts; the reference lists what does", name, describe(state.Get(2)))
		}
		return push(state, member)
	}
	refuse := func(*lua.LState) int { vm.Failf("%s cannot be changed", name); return 0 }
	metatable := vm.metatable(index, refuse)
	vm.state.SetGlobal(name, &lua.LUserData{Metatable: metatable})
	return metatable
}

func push(state *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		state.Push(value)
	}
	return len(values)
}

// numberArg, intArg and textArg convert the arguments of a library function as Lua does.

func (vm *VM) numberArg(n int) float64 {
	number, ok := vm.toNumber(vm.state.Get(n))
	if !ok {
		vm.state.TypeError(n, lua.LTNumber)
	}
	return number
}

func (vm *VM) intArg(n int) int {
	number := vm.numberArg(n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -MaxNumber), MaxNumber))
}

func (vm *VM) intArgOr(n, otherwise int) int {
	if vm.state.Get(n) == lua.LNil {
		return otherwise
	}
	return vm.intArg(n)
}

func (vm *VM) textArg(n int) string {
	if !lua.LVCanConvToString(vm.state.Get(n)) {
		vm.state.TypeError(n, lua.LTString)
	}
	return describe(vm.state.Get(n))
}

func (vm *VM) basics() functions {
	next := func(s *lua.LState) int {
		if key, value := vm.next(s.CheckTable(1), s.Get(2)); key != lua.LNil {
			return push(s, key, value)
		}
		return push(s, lua.LNil)
	}
	nextPair := vm.state.NewFunction(next)
	nextItem := vm.state.NewFunction(func(s *lua.LState) int {
		i := vm.intArg(2) + 1
		if item := item(s.CheckTable(1), i); item != lua.LNil {
			return push(s, wholeNumber(i), item)
		}
		return 0
	})
	return functions{
		"import":   vm.importScript,
		"unpack":   vm.unpack,
		"tonumber": vm.tonumber,
		"select":   vm.selectArgs,
		"next":     next,
		"pairs":    func(s *lua.LState) int { return push(s, nextPair, s.CheckTable(1), lua.LNil) },
		"ipairs":   func(s *lua.LState) int { return push(s, nextItem, s.CheckTable(1), lua.LNumber(0)) },
		"type":     func(s *lua.LState) int { return push(s, lua.LString(s.Get(1).Type().String())) },
		"tostring": func(s *lua.LState) int { return push(s, lua.LString(describe(s.Get(1)))) },
		"error":    func(s *lua.LState) int { vm.Failf("%s", describe(s.Get(1))); return 0 },
		"assert": func(s *lua.LState) int {
			if !s.ToBool(1) {
				vm.Failf("%s", s.OptString(2, "assertion failed"))
			}
			return s.GetTop()
		},
	}
}

func (vm *VM) selectArgs(s *lua.LState) int {
	count := s.GetTop() - 1
	if s.Get(1) == lua.LString("#") {
		return push(s, lua.LNumber(count))
	}
	n := vm.intArg(1)
	if n == 0 || n < -count {
		s.ArgError(1, "index out of range")
	}
	if n < 0 {
		return -n
	}
	return max(count-n+1, 0)
}

func (vm *VM) importScript(s *lua.LState) int {
	imported := vm.Running().Import(s.CheckString(1))
	if imported == nil || imported.proto == nil {
		vm.Failf("there is no script %q to import", s.CheckString(1))
	}
	outer := vm.enter(imported)
	module := vm.module(imported)
	vm.stateless[imported] = false // Its table is now in a script's hands.
	vm.leave(outer)
	return push(s, module)
}
