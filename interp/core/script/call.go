package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// A call is a script's call of a function that is written in Go.
type call struct {
	*VM
	state *lua.LState
	name  string
	// count is the number of arguments.
	count int
}

// natives is some functions that are written in Go, by name.
type natives map[string]func(call)

// native returns a Go function as one that scripts can call. It holds no VM, and so can be shared between them.
func native(name string, run func(call)) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(state *lua.LState) int {
		c := call{state.Context().(counting).vm, state, name, state.GetTop()}
		run(c)
		return state.GetTop() - c.count
	}}
}

// give adds to the call's results.
func (c call) give(result lua.LValue) { c.state.Push(result) }

// arg returns an argument, counting from 1, or nil if it was left out.
func (c call) arg(n int) lua.LValue {
	if n > c.count {
		return lua.LNil
	}
	return c.state.Get(n)
}

// want fails the script unless an argument is of the kind that is wanted.
func (c call) want(ok bool, n int, kind string) {
	if !ok {
		c.Failf("bad argument #%d to %s (%s expected, got %s)", n, c.name, kind, c.arg(n).Type())
	}
}

// value returns an argument that may be nil, but cannot be left out.
func (c call) value(n int) lua.LValue {
	c.want(n <= c.count, n, "value")
	return c.arg(n)
}

// number returns an argument that is a number, or text that spells one.
func (c call) number(n int) float64 {
	number, ok := c.toNumber(c.arg(n))
	c.want(ok, n, "number")
	return number
}

// integer returns an argument that is a place or a count.
func (c call) integer(n int) int {
	number := c.number(n)
	if math.IsNaN(number) {
		return 0
	}
	return int(min(max(number, -MaxNumber), MaxNumber))
}

func (c call) integerOr(n, otherwise int) int {
	if c.arg(n) == lua.LNil {
		return otherwise
	}
	return c.integer(n)
}

// text returns an argument that is a string or a number.
func (c call) text(n int) string {
	s, ok := toText(c.arg(n))
	c.want(ok, n, "string")
	return s
}

func (c call) table(n int) *lua.LTable {
	t, ok := c.arg(n).(*lua.LTable)
	c.want(ok, n, "table")
	return t
}

// callFunction calls a Lua function, and returns its first result.
func (vm *VM) callFunction(function lua.LValue, args ...lua.LValue) lua.LValue {
	state := vm.lua()
	state.Push(function)
	for _, arg := range args {
		state.Push(arg)
	}
	state.Call(len(args), 1)
	result := state.Get(-1)
	state.Pop(1)
	return result
}
