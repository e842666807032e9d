package script

import (
	"reflect"
	"slices"

	"norn/interp/core/script/lua"
	"norn/interp/core/text"
)

// A border is a VM as the host of its Lua.
type border struct{ *VM }

// Global implements lua.Host.
func (b border) Global(name string) lua.Value {
	if name == importName {
		return lua.Of(importer)
	}
	for i := range b.api.globals {
		if g := &b.api.globals[i]; g.name == name {
			return lua.Object(g.value, g.class.number)
		}
	}
	return lua.Value{}
}

// Index implements lua.Host.
func (b border) Index(object lua.Value, name lua.Word) lua.Value {
	m := b.member(object, name)
	if m.Method {
		return lua.Of(m.native)
	}
	return b.toLua(m.get(object.Ref()))
}

// Assign implements lua.Host.
func (b border) Assign(object lua.Value, name lua.Word, value lua.Value) {
	m := b.member(object, name)
	if m.set == nil || b.readOnly {
		b.Failf("%s.%s cannot be set here; one of its methods may do what you want", b.api.classes[object.Class()].name, m.Name)
	}
	m.set(object.Ref(), Value{vm: b.VM, lua: value, name: m.Name})
}

func (b border) member(object lua.Value, name lua.Word) *member {
	c := b.api.classes[object.Class()]
	m := c.member(name)
	if m == nil {
		b.Failf("%s has no field %q%s", c.name, name.Value(), text.Hint(name.Value(), text.Each(c.members, func(m *member) string { return m.Name })))
	}
	return m
}

// Params is plain data that hooks read. Each read gives a fresh copy.
type Params map[string]any

// toLua converts plain data, an API object, a slice of either, a Store or Params.
func (vm *VM) toLua(value any) lua.Value {
	switch plain := value.(type) {
	case nil, bool, string:
		return lua.Of(value)
	case int:
		return lua.Number(float64(plain))
	case float64:
		return lua.Number(plain)
	case Value:
		return plain.lua
	case Store:
		return lua.Of(vm.openStore(plain))
	case Params:
		return lua.Of(vm.tableOf(plain))
	case map[string]any:
		return lua.Of(vm.tableOf(plain))
	}
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.Slice {
		return lua.Of(vm.machine.NewList(v.Len(), func(i int) lua.Value { return vm.toLua(v.Index(i).Interface()) }))
	}
	if v.IsNil() {
		return lua.Value{}
	}
	if t := v.Type(); t != vm.lastType {
		vm.lastType, vm.lastClass = t, vm.api.byType[t].number
	}
	return lua.Object(value, vm.lastClass)
}

// tableOf fills a table in sorted order, so that pairs is repeatable.
func (vm *VM) tableOf(data map[string]any) *lua.Table {
	table, keys := vm.machine.NewTable(0, len(data)), make([]string, 0, 16)
	for key := range data {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	for _, key := range keys {
		if value := vm.toLua(data[key]); !value.Nil() {
			vm.machine.Add(table, lua.Of(key), value)
		}
	}
	return table
}
