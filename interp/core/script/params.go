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

const maxReusedParams = 32

type paramsCopy struct {
	// source keeps the map alive, since its address is the copy's key.
	source        Params
	table         *lua.LTable
	pairs         []lua.LValue // Each key, and then its value.
	size, longest int          // Of the table, and of its longest string.
}

// openParams charges nothing for a copy that can be reused, so that a turn costs the
// same whether or not an earlier one left the copy behind.
func (vm *VM) openParams(params Params) lua.LValue {
	address := reflect.ValueOf(params).Pointer()
	if c := vm.params[address]; c != nil && c.intact() {
		vm.meter.saw(c.longest)
		return c.table
	}
	before := vm.meter.usage
	c := &paramsCopy{source: params, table: vm.tableOf(params)}
	for key, value := range vm.pairs(c.table) {
		if value.Type() == lua.LTTable || len(params) > maxReusedParams {
			return c.table // A change inside it would go unseen, or be slow to see.
		}
		c.pairs, c.longest = append(c.pairs, key, value), max(c.longest, sizeOf(value))
	}
	c.size, vm.meter.usage = sizeOf(c.table), before
	if len(vm.params) == maxParamsCopies {
		clear(vm.params)
	}
	vm.params[address] = c
	return c.table
}

func (c *paramsCopy) intact() bool {
	if sizeOf(c.table) != c.size {
		return false
	}
	key, value := c.table.Next(lua.LNil)
	for i := 0; i < len(c.pairs); i += 2 {
		if key != c.pairs[i] || value != c.pairs[i+1] {
			return false
		}
		key, value = c.table.Next(key)
	}
	return key == lua.LNil
}
