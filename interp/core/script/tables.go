package script

import (
	"iter"
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// maxArray is the last index that gopher-lua keeps in a table's array, which it fills
// with nils up to any index assigned. Later items go with the named ones.
const maxArray = 1<<14 - 1

// The setting is the whole process's.
func init() { lua.MaxArrayIndex = maxArray + 1 }

// A table never gives back a slot, so its cost in memory, and in time to walk, is known
// only to its private fields. These read them, and change nothing.
var arrayField, keysField, placesField = tableField("array"), tableField("keys"), tableField("k2i")

func tableField(name string) func(*lua.LTable) reflect.Value {
	field, _ := reflect.TypeFor[lua.LTable]().FieldByName(name)
	index := field.Index[0]
	return func(table *lua.LTable) reflect.Value { return reflect.ValueOf(table).Elem().Field(index) }
}

// sizeOf estimates the bytes that a value takes, apart from what it holds. It is the same on every machine.
func sizeOf(value lua.LValue) int {
	switch value := value.(type) {
	case lua.LString:
		return len(value)
	case *lua.LFunction:
		return 64 + 64*len(value.Upvalues)
	case *lua.LTable:
		size := 128
		if items := arrayField(value).Len(); items > 0 {
			size += 256 + 24*items
		}
		if keys := keysField(value).Len(); keys > 0 {
			size += 512 + 128*keys
		}
		return size
	}
	return 0
}

// made charges for a value that is new, and returns it.
func (vm *VM) made(value lua.LValue) lua.LValue {
	vm.meter.chargeMemory(sizeOf(value))
	return value
}

// set does table[key] = value, and charges for any growth.
func (vm *VM) set(table *lua.LTable, key, value lua.LValue) {
	switch {
	case table.RawGet(key) != lua.LNil:
		table.RawSet(key, value)
	case value != lua.LNil || key == lua.LNil:
		before := sizeOf(table)
		vm.state.RawSet(table, key, value)
		vm.meter.chargeMemory(sizeOf(table) - before)
	}
}

func item(list *lua.LTable, i int) lua.LValue {
	if 0 < i && i <= maxArray {
		return list.RawGetInt(i)
	}
	return list.RawGetH(lua.LNumber(i))
}

// length is #list.
func (vm *VM) length(list *lua.LTable) int {
	n := list.Len()
	vm.meter.chargeScan(arrayField(list).Len() - n)
	if n < maxArray {
		return n
	}
	beyond := n + keysField(list).Len() + 1
	for beyond-n > 1 {
		if middle := (n + beyond) / 2; item(list, middle) == lua.LNil {
			beyond = middle
		} else {
			n = middle
		}
	}
	vm.meter.charge(callSteps)
	return n
}

func (vm *VM) items(list *lua.LTable) []lua.LValue {
	items := make([]lua.LValue, vm.length(list))
	vm.meter.chargeScan(len(items))
	for i := range items {
		items[i] = item(list, i+1)
	}
	return items
}

// next is Lua's, and charges for the empty slots that it passes over.
func (vm *VM) next(table *lua.LTable, key lua.LValue) (lua.LValue, lua.LValue) {
	following, value := table.Next(key)
	if slots := arrayField(table).Len() + keysField(table).Len(); slots > 32 {
		vm.meter.charge(max(slotOf(table, following, slots)-slotOf(table, key, 0), 1))
	}
	return following, value
}

// slotOf returns a key's place in the order of next, or otherwise if it has none.
func slotOf(table *lua.LTable, key lua.LValue, otherwise int) int {
	items := arrayField(table).Len()
	if n, ok := key.(lua.LNumber); ok && 1 <= n && n <= lua.LNumber(items) {
		return int(n)
	}
	if place := placesField(table).MapIndex(reflect.ValueOf(key)); place.IsValid() {
		return items + int(place.Int())
	}
	return otherwise
}

// pairs yields a table's list, and then its other keys in the order of their first use.
func (vm *VM) pairs(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		for key, value := vm.next(table, lua.LNil); key != lua.LNil && yield(key, value); {
			key, value = vm.next(table, key)
		}
	}
}
