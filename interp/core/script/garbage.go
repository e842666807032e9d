package script

import (
	"maps"

	lua "github.com/yuin/gopher-lua"
)

// forgiveGarbage brings the turn's count of memory down to what scripts can still reach. It is for between hooks,
// when they can reach only the globals and their modules.
func (vm *VM) forgiveGarbage() {
	var todo []lua.LValue
	vm.environment().ForEach(func(_, global lua.LValue) { todo = append(todo, global) })
	for _, m := range vm.modules {
		todo = append(todo, m.result)
	}
	held, seen := 0, map[lua.LValue]bool{}
	for len(todo) > 0 {
		value := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if s, isString := value.(lua.LString); isString {
			held += stringSize + len(s) // Equal strings may be copies, so each counts.
			continue
		}
		if value.Type() == lua.LTNumber || seen[value] {
			continue
		}
		seen[value] = true
		switch value := value.(type) {
		case *lua.LTable:
			ledger := ledgerOf(value)
			held += ledger.size()
			todo = append(todo, ledger.keys...)
			value.ForEach(func(_, item lua.LValue) { todo = append(todo, item) })
		case *lua.LFunction:
			held += functionSize + upvalueSize*len(value.Upvalues)
			for _, upvalue := range value.Upvalues {
				todo = append(todo, upvalue.Value())
			}
		}
	}
	maps.DeleteFunc(vm.objects, func(_ Object, data *lua.LUserData) bool { return !seen[data] })
	held += objectSize * len(vm.objects)
	vm.state = nil // Its registers may hold garbage too.
	vm.used.memory = min(vm.used.memory, held)
	vm.surcharges += held / bytesPerStep
}
