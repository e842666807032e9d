package script

import (
	"maps"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"norn/interp/core/text"
)

// An instance is what a Lua value holds for an object of the API.
type instance struct {
	object Object
	class  *class
}

func newUserData(object Object, c *class) *lua.LUserData {
	return &lua.LUserData{Value: instance{object, c}, Metatable: typeMetatables.object}
}

// objectOf returns the object of the API that a value holds, or nil.
func objectOf(value lua.LValue) Object {
	if data, isObject := value.(*lua.LUserData); isObject {
		return data.Value.(instance).object
	}
	return nil
}

// member returns the object that is the call's first argument, and the member that its second names.
func (c call) member() (instance, *member) {
	self := c.arg(1).(*lua.LUserData).Value.(instance)
	name := describe(c.arg(2))
	m := self.class.byName[name]
	if m == nil {
		c.Failf("%s has no field %q%s", self.class.name, name, text.Hint(name, self.class.names()))
	}
	return self, m
}

// getMember is object.name.
func getMember(c call) {
	c.charge(1)
	if self, m := c.member(); m.Method {
		c.give(m.function)
	} else {
		c.give(c.toLua(m.get(self.object)))
	}
}

// setMember is object.name = value.
func setMember(c call) {
	self, m := c.member()
	if m.set == nil || c.readOnly {
		c.Failf("%s.%s cannot be set here; one of its methods may do what you want", self.class.name, m.Name)
	}
	m.set(self.object, Value{vm: c.VM, lua: c.arg(3), name: m.Name})
}

// nameOf returns what print shows for an object: its class, and its name or its id if it has one.
func (vm *VM) nameOf(data *lua.LUserData) string {
	self := data.Value.(instance)
	for _, field := range []string{"name", "id"} {
		if m := self.class.byName[field]; m != nil && !m.Method {
			return self.class.name + " " + describe(vm.toLua(m.get(self.object)))
		}
	}
	return self.class.name
}

// Params is plain data that hooks read. Each read gives a fresh copy.
type Params map[string]any

// toLua converts plain data, an object of the API, a slice of either, a Store or Params.
func (vm *VM) toLua(value any) lua.LValue {
	switch plain := value.(type) {
	case nil:
		return lua.LNil
	case bool:
		return lua.LBool(plain)
	case string:
		return vm.made(plain)
	case int:
		return whole(plain)
	case float64:
		return lua.LNumber(plain)
	case Value:
		return plain.lua
	case Store:
		return vm.openStore(plain)
	case Params:
		return vm.tableOf(plain)
	case map[string]any:
		return vm.tableOf(plain)
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.Slice:
		list := vm.newTable(v.Len(), 0)
		for i := range v.Len() {
			vm.set(list, whole(i+1), vm.toLua(v.Index(i).Interface()))
		}
		return list
	case v.IsNil():
		return lua.LNil
	}
	return vm.userDataOf(value)
}

// userDataOf returns the one Lua value of an object.
func (vm *VM) userDataOf(object Object) *lua.LUserData {
	if data := vm.objects[object]; data != nil {
		return data
	}
	for _, global := range vm.api.globals {
		if objectOf(global.value) == object {
			return global.value
		}
	}
	vm.chargeMemory(objectSize)
	data := newUserData(object, vm.api.byType[reflect.TypeOf(object)])
	vm.objects[object] = data
	return data
}

// tableOf fills a table in sorted order, so that pairs is repeatable.
func (vm *VM) tableOf(data map[string]any) *lua.LTable {
	table := vm.newTable(0, len(data))
	for _, key := range slices.Sorted(maps.Keys(data)) {
		vm.set(table, vm.made(key), vm.toLua(data[key]))
	}
	return table
}
