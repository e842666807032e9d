package script

import (
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The standard library is written here, not borrowed: gopher-lua's reads files,
// cannot be interrupted in a pattern match, and mishandles shortened lists.

type functions map[string]lua.LGFunction

func libraryNames() []string {
	return []string{
		concatName, "assert", "error", "import", "ipairs", "next", "pairs", "select", "tonumber", "tostring", "type", "unpack",
		"math", "string", "table",
	}
}

// Library lists the standard functions that scripts have.
func Library() []string {
	names := slices.DeleteFunc(libraryNames(), func(name string) bool {
		return slices.Contains([]string{concatName, "import", "math", "string", "table"}, name)
	})
	var vm VM
	for library, members := range map[string]functions{"math": mathFunctions(), "string": vm.stringFunctions(), "table": vm.tableFunctions()} {
		for name := range members {
			names = append(names, library+"."+name)
		}
	}
	return slices.Sorted(slices.Values(append(names, "math.huge")))
}

func (vm *VM) openLibrary() {
	for name, function := range vm.basics() {
		vm.state.SetGlobal(name, vm.state.NewFunction(function))
	}
	numbers := vm.state.SetFuncs(vm.state.NewTable(), mathFunctions())
	numbers.RawSetString("huge", lua.LNumber(math.Inf(1)))
	vm.library("math", numbers)
	vm.library("table", vm.state.SetFuncs(vm.state.NewTable(), vm.tableFunctions()))
	vm.state.SetMetatable(lua.LString(""), vm.library("string", vm.state.SetFuncs(vm.state.NewTable(), vm.stringFunctions())))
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

func (vm *VM) basics() functions {
	next := func(s *lua.LState) int {
		key, value := s.CheckTable(1).Next(s.Get(2))
		return push(s, key, value)
	}
	nextPair := vm.state.NewFunction(next)
	nextItem := vm.state.NewFunction(func(s *lua.LState) int {
		i := s.CheckInt(2) + 1
		if item := s.CheckTable(1).RawGetInt(i); item != lua.LNil {
			return push(s, lua.LNumber(i), item)
		}
		return 0
	})
	return functions{
		concatName: vm.concat,
		"import":   vm.importScript,
		"unpack":   unpack,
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
		"tonumber": func(s *lua.LState) int {
			if n, err := strconv.ParseFloat(strings.TrimSpace(describe(s.Get(1))), 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
				return push(s, lua.LNumber(n))
			}
			return push(s, lua.LNil)
		},
		"select": func(s *lua.LState) int {
			if s.Get(1) == lua.LString("#") {
				return push(s, lua.LNumber(s.GetTop()-1))
			}
			return max(s.GetTop()-max(s.CheckInt(1), 1), 0)
		},
	}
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

func unpack(s *lua.LState) int {
	list := s.CheckTable(1)
	first, last := s.OptInt(2, 1), s.OptInt(3, list.Len())
	for i := first; i <= last; i++ {
		s.Push(list.RawGetInt(i))
	}
	return max(last-first+1, 0)
}

func mathFunctions() functions {
	one := func(f func(float64) float64) lua.LGFunction {
		return func(s *lua.LState) int { return push(s, lua.LNumber(f(float64(s.CheckNumber(1))))) }
	}
	all := func(f func(a, b float64) float64) lua.LGFunction {
		return func(s *lua.LState) int {
			result := float64(s.CheckNumber(1))
			for i := 2; i <= s.GetTop(); i++ {
				result = f(result, float64(s.CheckNumber(i)))
			}
			return push(s, lua.LNumber(result))
		}
	}
	return functions{
		"abs": one(math.Abs), "ceil": one(math.Ceil), "floor": one(math.Floor), "sqrt": one(math.Sqrt),
		"min": all(math.Min), "max": all(math.Max),
	}
}
