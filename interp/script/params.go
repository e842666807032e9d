package script

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// Params is plain data that never changes, and that hooks read again and again.
// Scripts get a copy, which is reused for as long as they leave it as it was.
type Params map[string]any

// maxParamsCopies bounds the copies kept, since some Params are made for one call.
const maxParamsCopies = 512

type paramsCopy struct {
	// source keeps the map alive, since its address is the copy's key.
	source Params
	table  *lua.LTable
	pairs  []lua.LValue // Each key, and then its value.
}

func (vm *VM) openParams(params Params) lua.LValue {
	address := reflect.ValueOf(params).Pointer()
	if c := vm.params[address]; c != nil && c.intact() {
		return c.table
	}
	c := &paramsCopy{source: params, table: vm.tableOf(params)}
	for key, value := c.table.Next(lua.LNil); key != lua.LNil; key, value = c.table.Next(key) {
		if value.Type() == lua.LTTable {
			return c.table // A change inside it would go unseen.
		}
		c.pairs = append(c.pairs, key, value)
	}
	if len(vm.params) == maxParamsCopies {
		clear(vm.params)
	}
	vm.params[address] = c
	return c.table
}

func (c *paramsCopy) intact() bool {
	key, value := c.table.Next(lua.LNil)
	for i := 0; i < len(c.pairs); i += 2 {
		if key != c.pairs[i] || value != c.pairs[i+1] {
			return false
		}
		key, value = c.table.Next(key)
	}
	return key == lua.LNil
}
