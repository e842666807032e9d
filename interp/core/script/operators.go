package script

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The operators are the functions that rewritten scripts call. No script can spell their names.
const (
	opCompared = "(compared)"  // (b) is b, the right side of < or its like.
	opConcat   = "(concat)"    // (a, b) is a .. b.
	opExtend   = "(extend)"    // (t, n, ...) is t, with more items after its first n.
	opLength   = "(length)"    // (a) is #a.
	opMade     = "(made)"      // (a) is a, a new table or function.
	opModulo   = "(modulo)"    // (a, b) is a % b.
	opModuloOf = "(modulo of)" // (b, a) is a % b.
	opNumber   = "(number)"    // (a) is a, as a number if it spells one.
	opSet      = "(set)"       // (t, k, v) does t[k] = v.
	opSpread   = "(spread)"    // (...) is all its arguments.
	opTable    = "(table)"     // () is {}.
)

func isOperator(global string) bool { return strings.HasPrefix(global, "(") }

func (vm *VM) operators() functions {
	return functions{
		opCompared: func(s *lua.LState) int {
			if text, ok := s.Get(1).(lua.LString); ok {
				vm.meter.chargeScan(len(text))
			}
			return push(s, s.Get(1))
		},
		opConcat: func(s *lua.LState) int { return vm.built(vm.piece(s.Get(1)) + vm.piece(s.Get(2))) },
		opExtend: func(s *lua.LState) int {
			table, items := s.CheckTable(1), s.CheckInt(2)
			for i := 3; i <= s.GetTop(); i++ {
				table.RawSetInt(items+i-2, s.Get(i))
			}
			return push(s, vm.made(table))
		},
		opLength:   vm.lengthOperator,
		opMade:     func(s *lua.LState) int { return push(s, vm.made(s.Get(1))) },
		opModulo:   func(s *lua.LState) int { return vm.calculate("mod", modulo, s.Get(1), s.Get(2)) },
		opModuloOf: func(s *lua.LState) int { return vm.calculate("mod", modulo, s.Get(2), s.Get(1)) },
		opNumber: func(s *lua.LState) int {
			if n, ok := vm.toNumber(s.Get(1)); ok {
				return push(s, lua.LNumber(n))
			}
			return push(s, s.Get(1))
		},
		opSet:    vm.setOperator,
		opSpread: func(s *lua.LState) int { vm.meter.charge(s.GetTop()); return s.GetTop() },
		// With no hint, a table's first name would make room for 32.
		opTable: func(s *lua.LState) int { return push(s, vm.made(s.CreateTable(0, 1))) },
	}
}

func (vm *VM) lengthOperator(s *lua.LState) int {
	switch value := s.Get(1).(type) {
	case lua.LString:
		return push(s, lua.LNumber(len(value)))
	case *lua.LTable:
		return push(s, wholeNumber(vm.length(value)))
	}
	vm.Failf("only text and lists have a length, not %s", describe(s.Get(1)))
	return 0
}

func (vm *VM) setOperator(s *lua.LState) int {
	if table, ok := s.Get(1).(*lua.LTable); ok {
		vm.set(table, s.Get(2), s.Get(3))
	} else {
		s.SetTable(s.Get(1), s.Get(2), s.Get(3))
	}
	return 0
}

// modulo is Lua 5.1's formula. The conversion stops a processor from fusing its last two steps.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// textArithmetic is the metamethods that read text as a number by Lua's rules, not Go's.
func (vm *VM) textArithmetic() functions {
	methods := functions{}
	for name, operation := range map[string]func(a, b float64) float64{
		"add": func(a, b float64) float64 { return a + b },
		"sub": func(a, b float64) float64 { return a - b },
		"mul": func(a, b float64) float64 { return a * b },
		"div": func(a, b float64) float64 { return a / b },
		"unm": func(a, _ float64) float64 { return -a },
		"pow": math.Pow,
	} {
		methods["__"+name] = func(s *lua.LState) int { return vm.calculate(name, operation, s.Get(1), s.Get(-1)) }
	}
	return methods
}

func (vm *VM) calculate(name string, operation func(a, b float64) float64, left, right lua.LValue) int {
	a, leftOK := vm.toNumber(left)
	b, rightOK := vm.toNumber(right)
	if !leftOK || !rightOK {
		vm.state.RaiseError("cannot perform %s operation between %s and %s", name, left.Type(), right.Type())
	}
	return push(vm.state, lua.LNumber(operation(a, b)))
}
